language-name = Tiếng Việt
app-title = Tháp Hà Nội
app-short-title = Tháp Hà Nội
app-description = Chơi, học và dạy bài toán Tháp Hà Nội.
app-loading = Đang tải trò chơi…
app-views = Các mục
app-view =
    { $name ->
       *[play] Chơi
        [learn] Học
        [puzzles] Câu đố
        [records] Thành tích
    }
app-tools = Tùy chọn
app-mute = Tắt tiếng
app-close = Đóng
app-thinking = Đang nghĩ…

not-loaded-title = Chưa tải được
not-loaded = Không tải được phần này của trò chơi. Hãy kiểm tra kết nối rồi thử lại, hoặc tải lại trang.
not-loaded-retry = Thử lại

label-as-sentence = { $label }.
list-separator = { ", " }
seconds-short = { $seconds } giây
difficulty =
    { $difficulty ->
       *[easy] Dễ
        [medium] Vừa
        [hard] Khó
        [expert] Cực khó
    }
stars-earned = { $stars } trên 3 sao
disc-count = { $discs } đĩa
discs-and-par = { $discs } đĩa, ít nhất { $par } nước
duration =
    { $minutes ->
        [0] { "" }
       *[other] { $minutes } phút{ " " }
    }{ $seconds } giây

failure-to-start = Không khởi động được trò chơi. Hãy kiểm tra kết nối rồi tải lại, hoặc thử dùng trình duyệt mới hơn.
failure-in-frame = Trò chơi có thể không được phép chạy bên trong một trang khác. Hãy mở riêng trò chơi.
failure-in-play = Trò chơi đã dừng đột ngột. Hãy tải lại để chơi tiếp từ lần lưu gần nhất.
failure-reload = Tải lại
failure-open = Mở trò chơi
