set-heading = Giao bài tập
set-about = Bạn sẽ có một liên kết để gửi đi. Không cần tài khoản, và dữ liệu chỉ rời khỏi thiết bị khi người làm nộp bài.
set-back = Trở lại bản nháp của bạn
set-title = Tiêu đề
set-empty = Hãy thêm câu đố, tối đa 20 câu.
set-tower = Tháp
set-chapter = Câu đố trong chương
set-add =
    { $kind ->
       *[tower] Thêm tháp
        [chapter] Thêm câu đố
        [code] Thêm mã
        [editor] Thêm câu đố tự tạo
    }
set-added = Đã thêm làm câu { $number }.
set-raise = Đưa câu { $number } lên trên
set-remove = Bỏ câu { $number }
set-condition =
    { $condition ->
       *[help] Trợ giúp
        [par] Số nước ít nhất
        [undo] Hoàn tác
        [retries] Lượt thử
    }
set-allowed =
    { $condition ->
       *[help] Có trợ giúp
        [par] Hiện
        [undo] Được hoàn tác
        [retries] Nhiều lượt
    }
set-restricted =
    { $condition ->
       *[help] Không trợ giúp
        [par] Ẩn
        [undo] Không hoàn tác
        [retries] Một lượt
    }
set-link = Liên kết
set-qr = Hiện mã QR
set-qr-name = Mã QR của liên kết
set-try = Làm thử
set-site = Địa chỉ web của trò chơi
set-site-about = Để tạo liên kết và mã QR, hãy cho biết địa chỉ web của trò chơi. Nếu không có, học sinh có thể dán đoạn chữ này vào ô “Mã” trong ứng dụng, ở mục “Câu đố”, trang “Tự tạo”.
set-site-save = Dùng địa chỉ này
ready-title =
    { $name ->
       *[pattern] Tìm quy luật
        [planning] Bài lập kế hoạch
    }
ready-about =
    { $name ->
       *[pattern] Giải tháp từ 1 đến 5 đĩa mà không biết trước số nước ít nhất. Sau đó dự đoán cho 6 đĩa và 10 đĩa.
        [planning] Tám câu đố, câu sau dài hơn câu trước. Mỗi câu một lượt thử, không trợ giúp, không hoàn tác.
    }
ready-play = Làm bài
ready-set = Giao cho lớp
works-heading = Bài làm trên thiết bị này
works-open = Mở
works-open-name = Mở bài làm của { $name }
works-delete-name = Xóa bài làm của { $name }
works-undo-delete = Hoàn tác việc xóa bài làm

mark-heading = Chấm bài cả lớp
mark-field = Bài nộp
mark-placeholder = Dán các bài nộp vào đây, dán cả cuộc trò chuyện hay email cũng được.
mark-files = Hoặc thả tệp vào đây: mỗi lần tối đa { $megabytes } MB.
mark-unopened = Không mở được { $file }.
mark-none = Trong đó không có bài nộp nào. Mỗi bài nộp đều bắt đầu bằng HANOI.
mark-added = Đã thêm { $added } bài nộp.
mark-repeats = { $repeats } bài đã có từ trước.
mark-rejected = { $rejected } bài không dùng được.
mark-flaw =
    { $flaw ->
       *[damaged] { $which }: bị hỏng hoặc mất một đoạn. Hãy nhắc học sinh gửi lại.
        [impossible] { $which }: không thể chơi ra như vậy theo luật và điều kiện của bài.
        [newer] { $which }: được tạo bằng phiên bản mới hơn. Hãy cập nhật trò chơi để đọc.
        [tooLong] { $which }: vượt quá độ dài tối đa của một bài nộp.
        [noRoom] { $which }: đã hết chỗ. Hãy xuất rồi xóa một bảng cũ trước đã.
    }
mark-which = Bài nộp { $number }
mark-which-named = Bài nộp { $number }, của { $name }
mark-which-in-file = { $which }, trong { $file }
mark-pupils = { $pupils } học sinh
mark-export-events = Xuất các sự kiện ra CSV
mark-delete = Xóa bảng này
mark-delete-pupil = Xóa hàng của { $name }
mark-deleted = Đã xóa. Bạn vẫn có thể hoàn tác.
mark-undo-delete = Hoàn tác việc xóa
mark-restored = Đã khôi phục.
mark-caption = Chọn tiêu đề cột để sắp xếp, hoặc chọn một kết quả để phát lại và phân tích. Ngôi sao đánh dấu bài giải với số nước ít nhất mà không cần trợ giúp.
mark-column =
    { $column ->
       *[name] Tên
        [thought] Thời gian trung bình trước nước đầu
        [undos] Lần hoàn tác
        [refused] Nước bị từ chối
        [delete] Xóa
    }
mark-column-prediction = Dự đoán cho tháp { $discs } đĩa
mark-later = Bài nộp lại, mới nhất trong { $count } bài
mark-begun = Bắt đầu: { $date }
mark-moves = { $moves } nước
mark-perfect = ít nhất có thể
mark-unfinished = Dừng ở nước { $moves }
mark-untried = Chưa làm
mark-tries = { $time }, { $tries } lượt thử
mark-first-move = đi nước đầu sau { $time }
mark-undos = { $undos } lần hoàn tác
mark-refused = { $refused } nước bị từ chối
mark-right = { $answer }, đúng
mark-wrong = { $answer }, đúng ra là { $fewest }
mark-in-fewest = Đạt số nước ít nhất
mark-share = { $count } trên { $pupils }
mark-trouble-heading = Những chỗ lớp hay nhầm
mark-trouble = { $puzzle }: { $pupils } trong số { $all } học sinh bắt đầu đi nhầm ở nước { $number }, khi chuyển đĩa { $disc } từ { $from } sang { $to }.
