collect-title = Thu bài
collect-about = Học sinh nhấn “Nộp bài” rồi lần lượt đưa màn hình trước máy ảnh. Không hình ảnh nào được lưu.
collect-reading = Giữ yên: { $have } trên { $count }
collect-got =
    { $isNew ->
       *[true] { $name } đã nộp bài.
        [false] { $name } đã nộp từ trước.
    }
collect-foreign = Mã đó không phải bài nộp.
collect-trouble =
    { $trouble ->
       *[missing] Không tìm thấy máy ảnh.
        [refused] Máy ảnh chưa được cho phép. Hãy cho phép trong cài đặt của trình duyệt hoặc thiết bị rồi thử lại.
        [busy] Không bật được máy ảnh. Có thể ứng dụng khác đang dùng.
        [insecure] Trình duyệt chỉ cho dùng máy ảnh ở địa chỉ bắt đầu bằng https.
        [noReader] Không tải được bộ đọc mã QR. Hãy kiểm tra kết nối.
    }
collect-without = Không có máy ảnh, học sinh có thể sao chép hoặc lưu bài nộp, rồi bạn dán hoặc thả vào.
collect-done = Xong
collect-missing = Chưa nộp: { $count }
collect-present = Đã nộp: { $count }
collect-others = Đã nộp nhưng không thấy trong danh sách: { $count }
collect-list = Danh sách lớp
collect-list-about = Dán các tên, mỗi dòng một tên, để biết ai chưa nộp.
