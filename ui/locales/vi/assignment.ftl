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
pupil-finish = Chọn một dòng để quay lại phần đó. Khi làm xong, hãy nhấn “Nộp bài”.
pupil-predict-title = Bạn nghĩ sao?
pupil-predict-about = Hãy tìm quy luật trong các kỷ lục về số nước của bạn.
pupil-predict-question = Số nước ít nhất cho { $discs } đĩa
pupil-predict = Kiểm tra câu trả lời
pupil-predicted =
    { $right ->
        [true] Bạn đoán tháp { $discs } đĩa cần { $answer } nước. Đúng rồi!
       *[false] Bạn đoán tháp { $discs } đĩa cần { $answer } nước. Số nước ít nhất là { $fewest }.
    }
pupil-pattern = Thêm một đĩa thì số nước gấp đôi rồi cộng một: chuyển tháp nhỏ, chuyển đĩa mới, rồi chuyển tháp nhỏ lần nữa.

hand-in-about = Dòng này có tên và bài làm của bạn. Bạn vẫn có thể làm tiếp rồi nộp lại.
hand-in-line = Xem dạng chữ
hand-in-copy = Sao chép
hand-in-copied = Đã sao chép. Hãy dán vào tin nhắn gửi thầy cô.
hand-in-share = Chia sẻ
hand-in-save = Lưu thành tệp
hand-in-next-pupil = Học sinh tiếp theo
pupil-exercises = { $exercises } bài tập
pupil-place-exercise = Bài { $number } trên { $exercises }
pupil-previous-exercise = Bài trước
pupil-skip = Đi tiếp
pupil-fewer = Có thể giải với ít nước hơn.
pupil-try-again = Thử ít hơn
pupil-can-be-fewer = có thể ít hơn
pupil-passes = Kết quả
pupil-passed = đã đạt
pupil-predict-once = Bạn chỉ được trả lời một lần.
pupil-rule = Quy luật của tôi, theo lời của tôi
pupil-predict-keep = Lưu câu trả lời
pupil-solve-first = Đã lưu. Bạn sẽ biết đúng hay sai khi giải xong mọi câu đố.
pupil-teacher-reveals = Đã lưu. Thầy cô sẽ cho xem đáp án. Giờ hãy nhấn “Nộp bài”.
hand-in-show = Hãy đưa mã này trước máy ảnh của thầy cô.
hand-in-too-long = Bài của bạn quá dài để máy ảnh đọc. Hãy sao chép hoặc lưu lại rồi gửi cho thầy cô.
hand-in-code = Mã QR bài làm của bạn
lms-trouble =
    { $trouble ->
       *[absent] Không tìm thấy hệ thống học tập, nên điểm của bạn sẽ không được gửi. Khi làm xong, hãy nhấn “Nộp bài”.
        [refused] Hệ thống học tập không nhận điểm của bạn. Hãy nhấn “Nộp bài” trước khi rời đi.
    }
lms-score = Điểm của bạn, { $score } trên 100, đã vào sổ điểm. Chọn một dòng để quay lại phần đó.
