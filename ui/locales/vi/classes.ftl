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
set-qr-name = Mã QR của liên kết
set-try = Làm thử
set-site = Địa chỉ web của trò chơi
set-site-about = Nếu trò chơi có trên một trang web mà học sinh vào được, hãy nhập địa chỉ để có mã QR.
set-site-save = Dùng địa chỉ này
works-heading = Bài làm trên thiết bị này
works-open = Mở
works-open-name = Mở bài làm của { $name }
works-delete-name = Xóa bài làm của { $name }
works-undo-delete = Hoàn tác việc xóa bài làm

mark-field = Bài nộp
mark-placeholder = Dán các bài nộp vào đây, dán cả cuộc trò chuyện hay email cũng được.
mark-files = Hoặc thả vào đây, tệp zip cũng được: tối đa { $megabytes } MB mỗi lần.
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
mark-caption = Chọn tiêu đề cột để sắp xếp, chọn tên để xem chi tiết, hoặc chọn kết quả để phát lại.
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
mark-share = { $count } trên { $pupils }
mark-trouble-heading = Những chỗ lớp hay nhầm
mark-trouble = { $puzzle }: { $pupils } trong số { $all } học sinh bắt đầu đi nhầm ở nước { $number }, khi chuyển đĩa { $disc } từ { $from } sang { $to }.
teach-back = Quay lại
teach-print = In
teach-no-printer = Ứng dụng không in được trên điện thoại hay máy tính bảng. Hãy dùng bản web hoặc máy tính.
ready-title =
    { $name ->
       *[pattern] Tìm quy luật
        [recursion] Viết đệ quy
        [planning] Bài lập kế hoạch
    }
set-templates = Bắt đầu từ mẫu
set-planning-about = Bài lập kế hoạch có tám câu đố, câu sau dài hơn câu trước, mỗi câu một lượt thử. Đây không phải bài kiểm tra lâm sàng.
set-exercises = Bài tập lập trình
start-lesson = Bắt đầu
start-class = Tên lớp
start-class-about = Mỗi lớp có một bảng riêng. Bạn có thể để trống.
start-scan = Hãy quét mã này bằng máy ảnh trên thiết bị của bạn.
start-copied = Đã sao chép. Hãy gửi cho học sinh.
start-other-ways = Cách khác
start-no-address = Bản trò chơi này không có địa chỉ mà thiết bị của học sinh vào được, nên không có liên kết hay mã QR. Các cách sau vẫn dùng được:
ways-here = Trên thiết bị này
ways-here-about = Học sinh lần lượt làm tại đây. Bạn cũng có thể tự làm thử theo cách này.
ways-here-open = Mở tại đây
ways-app = Trong ứng dụng đã cài
ways-app-about = Học sinh dán mã vào ô “Mã” ở mục “Câu đố”, trang “Tự tạo”.
ways-site = Trên một trang web
ways-site-local = Địa chỉ đó chỉ dẫn đến thiết bị này.
classes-heading = Các lớp
classes-none = Mỗi lớp bạn bắt đầu sẽ hiện ở đây, cùng kết quả.
classes-handed-in = { $pupils } đã nộp
classes-handed-in-of = { $pupils } trên { $all } đã nộp
class-pass-on = Giao cho học sinh
mark-barren = { $file } không chứa bài nộp nào.
mark-no-room = { $file } chưa được đọc, vì mỗi lần chỉ nhận { $megabytes } MB.
mark-mixed = Một số bài nằm trong bảng của lớp khác.
mark-judging = Đang chạy các chương trình. Còn lại: { $waiting }.
mark-verdict =
    { $verdict ->
       *[passed] Đạt
        [failed] Chưa đạt
        [waiting] Đang chờ
    }
mark-stopped = ({ $moves })
mark-is-right = đúng
mark-best = Tốt nhất có thể
mark-key = Ngôi sao là số nước ít nhất, bóng đèn là có trợ giúp, dấu ngoặc là câu đố chưa xong.
mark-rename = Sửa tên
mark-open-program = Xem chạy
mark-predicted =
    { $right ->
       *[true] Dự đoán { $answer } cho tháp { $discs } đĩa, đúng.
        [false] Dự đoán { $answer } cho tháp { $discs } đĩa, thay vì { $fewest }.
    }
words-heading = Theo lời học sinh
words-about = “Thảo luận” hiện những nội dung này mà không kèm tên. Hãy ẩn những gì cả lớp không nên thấy.
words-hide = Ẩn
words-hide-of = Ẩn lời của { $name }
ways-file = Dạng tệp
ways-file-about = Đặt vào ổ dùng chung hoặc USB. Trên máy tính, nhấp đúp để mở, không cần mạng.
ways-file-save = Lưu thành tệp cho học sinh
ways-lms = Trên hệ thống học tập
ways-lms-about = Gói SCORM 1.2, ghi điểm vào sổ điểm. Câu đố giải với số nước ít nhất không cần trợ giúp, hoặc bài tập đã đạt, được trọn điểm. Các lời giải khác của học sinh được nửa điểm.
ways-lms-save = Lưu cho LMS
ways-offline = cần có kết nối tới trang web này
ways-no-python = các bài tập cần Python mà bản trò chơi này không có
