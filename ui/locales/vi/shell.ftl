language-name = Tiếng Việt
app-title = Tháp Hà Nội
app-short-title = Tháp Hà Nội
app-description = Chơi, học và dạy bài toán Tháp Hà Nội.
app-loading = Đang tải trò chơi…
app-views = Các mục
app-view =
    { $name ->
       *[play] Chơi
        [puzzles] Câu đố
        [learn] Học
        [teach] Dạy học
        [records] Thành tích
    }
teach-pages = Trang
teach-page =
    { $page ->
       *[class] Lớp học
        [checker] Soát lỗi
    }
app-tools = Tùy chọn
app-mute = Tắt tiếng
app-close = Đóng
app-thinking = Đang nghĩ…

not-loaded-title = Chưa tải được
not-loaded = Không tải được phần này của trò chơi. Hãy kiểm tra kết nối rồi thử lại, hoặc tải lại trang.
not-loaded-retry = Thử lại

not-shown-title = Đã xảy ra lỗi
not-shown = Không hiển thị được phần này của trò chơi. Hãy thử lại, hoặc chuyển sang trang khác.

failure-to-start = Không khởi động được trò chơi. Hãy kiểm tra kết nối rồi tải lại, hoặc thử dùng trình duyệt mới hơn.
failure-in-frame = Trò chơi có thể không được phép chạy bên trong một trang khác. Hãy mở riêng trò chơi.
failure-in-play = Trò chơi đã dừng đột ngột. Hãy tải lại để chơi tiếp từ lần lưu gần nhất.
failure-reload = Tải lại
failure-open = Mở trò chơi

help-title = Cách chơi
help-rule-goal = Đưa cả tháp sang cọc đích.
help-rule-one-disc = Mỗi lần chỉ chuyển một đĩa, là đĩa trên cùng của một cọc.
help-rule-smaller = Không được đặt đĩa lớn lên đĩa nhỏ.
help-moving =
    { $input ->
        [touch] Chạm vào một cọc để nhấc đĩa trên cùng, rồi chạm vào cọc khác để đặt xuống. Hoặc cứ kéo đĩa sang.
       *[mouse] Kéo đĩa sang cọc mới, hoặc nhấp vào một cọc rồi nhấp vào cọc khác. Bạn cũng có thể gõ nước đi vào ô phía trên lịch sử nước đi.
        [keys] Nhấn số của một cọc để nhấc đĩa trên cùng, rồi nhấn số của cọc khác để đặt xuống. Bạn cũng có thể gõ nước đi vào ô phía trên lịch sử nước đi.
    }
help-put-back = Muốn trả đĩa về chỗ cũ, hãy chọn lại đúng cọc đó.
help-scoring = Giải với số nước ít nhất, bạn được ba sao; không quá gấp rưỡi số đó thì được hai sao. “Gợi ý” và “Máy giải” luôn sẵn sàng giúp bạn, nhưng ván nào dùng đến chúng sẽ không có sao.
help-puzzles = Sau khi thắng, phần “Phân tích” cho thấy những chỗ bạn có thể bớt được nước đi. Mục “Câu đố” có nhiều trạng thái ban đầu và đích khác để bạn thử sức.

help-keys = Phím dùng trên bàn chơi
help-column-key = Phím
help-column-action = Thao tác
help-row-aloud = { $action }: { $keys }.
help-action-peg = Nhấc đĩa khỏi cọc hoặc đặt đĩa vào cọc (cũng có thể dùng A đến D)
help-action-choose = Chọn cọc, rồi nhấc hoặc đặt đĩa
help-action-put-back = Trả đĩa về chỗ cũ, dừng máy giải, hoặc trở lại bàn chơi
help-action-hint = Gợi ý
help-action-why = Vì sao? Các mục tiêu đằng sau gợi ý
help-action-nudge = Mách nhỏ: cho biết mục tiêu lớn tiếp theo, nhưng không chỉ nước đi
help-action-undo = Hoàn tác, làm lại (hoặc Ctrl+Z, Ctrl+Shift+Z)
help-action-restart = Ván mới
help-action-auto-solve = Máy giải, tạm dừng hoặc chạy tiếp
help-action-step = Lùi hoặc tiến một bước
help-action-board = Đọc toàn bộ bàn chơi
help-action-goal = Đọc trạng thái đích
help-action-status = Tình hình: số nước và thời gian
help-action-repeat = Nhắc lại thông báo vừa rồi
help-action-zoom = Phóng to hoặc thu nhỏ chữ
help-action-mute = Tắt tiếng
help-action-help = Mở hướng dẫn này
key-enter = Enter
key-escape = Esc
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }

key-left = mũi tên trái
key-right = mũi tên phải
key-comma = dấu phẩy
key-full-stop = dấu chấm
key-question-mark = dấu chấm hỏi
key-control-plus = Control và dấu cộng
key-control-minus = Control và dấu trừ
