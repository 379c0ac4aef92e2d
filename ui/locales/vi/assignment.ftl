pupil-views = Bài tập
pupil-bad-link = Không mở được liên kết này
pupil-puzzles = { $puzzles } câu đố
pupil-name = Tên
pupil-name-about = Tên hoặc số thứ tự của bạn. Thông tin này chỉ nằm trên thiết bị này cho đến khi bạn nộp bài.
pupil-begin = Bắt đầu
pupil-earlier = Bài đã bắt đầu trên thiết bị này
pupil-resume = Làm tiếp với tên { $name }
pupil-leave = Thoát
pupil-hand-in = Nộp bài
pupil-place = Câu { $number } trên { $puzzles }
pupil-previous = Câu đố trước
pupil-next = Câu đố tiếp theo

pupil-results = Kết quả của tôi
pupil-results-of = Kết quả của { $name }
pupil-column =
    { $column ->
       *[puzzle] Câu đố
        [discs] Số đĩa
        [tries] Lượt thử
        [best] Kỷ lục
    }
pupil-puzzle = Câu { $number }
pupil-unsolved = chưa xong
pupil-finish = Chọn một câu đố để quay lại câu đó. Khi làm xong, hãy nhấn “Nộp bài”.
pupil-predict-title = Bạn nghĩ sao?
pupil-predict-about = Hãy tìm quy luật trong các kỷ lục về số nước của bạn. Bạn chỉ được trả lời một lần.
pupil-predict-question = Số nước ít nhất cho { $discs } đĩa
pupil-predict = Kiểm tra câu trả lời
pupil-predicted =
    { $right ->
        [true] Bạn đoán tháp { $discs } đĩa cần { $answer } nước. Đúng rồi!
       *[false] Bạn đoán tháp { $discs } đĩa cần { $answer } nước. Số nước ít nhất là { $fewest }.
    }
pupil-pattern = Thêm một đĩa thì số nước gấp đôi rồi cộng một: chuyển tháp nhỏ, chuyển đĩa mới, rồi chuyển tháp nhỏ lần nữa.

hand-in-about = Hãy gửi nguyên dòng này cho thầy cô. Trong đó có tên và các nước đi của bạn. Bạn vẫn có thể làm tiếp rồi nộp lại.
hand-in-line = Bài nộp của bạn
hand-in-copy = Sao chép
hand-in-copied = Đã sao chép. Hãy dán vào tin nhắn gửi thầy cô.
hand-in-share = Chia sẻ
hand-in-save = Lưu thành tệp
hand-in-next-pupil = Học sinh tiếp theo
