discuss-title = Thảo luận
discuss-parts = Các phần thảo luận
discuss-part =
    { $part ->
       *[counts] Số nước
        [game] Ván hay nhất
        [rules] Quy luật
        [predictions] Dự đoán
        [passes] Chương trình
        [mistakes] Lỗi sai
        [answer] Đáp án
    }
discuss-slide = { $title } (trang { $number } trên { $count })
discuss-previous = Trước
discuss-next = Tiếp
discuss-counts = Chúng ta cần ít nhất bao nhiêu nước?
discuss-our-best = Tốt nhất
discuss-count = { $pupils } học sinh đi { $moves }
discuss-game = Một ván hay nhất của lớp: { $puzzle }
discuss-move-number = Thứ tự
discuss-move = Nước đi
discuss-rules = Quy luật nào của lớp khớp với các con số?
discuss-hide = Ẩn quy luật này
discuss-predictions = Chúng ta dự đoán bao nhiêu nước?
discuss-other-answers = Khác
discuss-pupils = Học sinh
discuss-found-by = Số bạn tìm ra
discuss-passes = Bao nhiêu chương trình của lớp đã đạt?
discuss-mistake = { $exercise }: ở đây sai chỗ nào?
discuss-made-by = Số chương trình mắc lỗi này: { $count }
