ready-for =
    { $name ->
       *[pattern] Toán · 9–14 tuổi · 50 phút
        [recursion] Tin học · từ 14 tuổi · 50 phút
    }
ready-about =
    { $name ->
       *[pattern] Giải các tháp nhỏ, tìm quy luật và dự đoán cho tháp cao.
        [recursion] Sắp xếp các dòng, chọn cọc, rồi tự viết bằng Python.
    }
ready-plan = Giáo án và phiếu
ready-own = Của riêng bạn
ready-own-about = Câu đố hay bài tập tùy chọn, có hoặc không có trợ giúp.
ready-new = Bài tập mới
plan-sheet =
    { $sheet ->
       *[plan] Giáo án
        [worksheet] Phiếu bài tập
        [key] Đáp án
    }
plan-heading =
    { $heading ->
       *[aim] Mục tiêu
        [needs] Chuẩn bị
        [steps] Tiến trình
        [paper] Khi không có thiết bị
        [further] Cho học sinh làm xong sớm
    }
plan-minutes = { $minutes } phút
plan-aim =
    { $lesson ->
       *[pattern] Học sinh tìm ra số nước ít nhất tăng thế nào theo số đĩa, phát biểu quy luật bằng lời và dùng nó để dự đoán.
        [recursion] Học sinh giải một bài toán bằng cách giải hai lần bài toán nhỏ hơn, viết thành hàm đệ quy và rút kinh nghiệm từ lỗi sai.
    }
plan-needs =
    { $lesson ->
       *[pattern] Máy chiếu, thiết bị có máy ảnh của giáo viên, và một điện thoại, máy tính bảng hoặc máy tính cho mỗi học sinh hoặc mỗi cặp.
        [recursion] Máy chiếu, thiết bị có máy ảnh của giáo viên, và một thiết bị cho mỗi học sinh hoặc mỗi cặp. Học sinh cần biết hàm và “if” trong Python. Mỗi thiết bị tải Python ở lần chạy đầu, nên hãy tính đến mạng chậm.
    }
plan-pattern =
    { $step ->
       *[rules] Minh họa luật bằng vài nước: mỗi lần một đĩa, không đặt lên đĩa nhỏ hơn. Cho học sinh đoán năm đĩa cần bao nhiêu nước. Nhấn “Bắt đầu” để học sinh quét mã.
        [play] Học sinh giải từ 1 đến 5 đĩa, và thử lại khi biết còn có thể ít nước hơn. Hỏi em nào bị vướng: khi đĩa lớn nhất di chuyển, các đĩa nhỏ phải ở đâu?
        [think] Học sinh viết quy luật bằng lời và dự đoán cho 6 và 10 đĩa. Hỏi: mỗi số được tạo ra từ số trước đó thế nào? Thiết bị không cho các em biết đáp án.
        [collect] Học sinh nhấn “Nộp bài”. Nhấn “Thu bài” và để các em đưa mã trước máy ảnh. Tắt máy chiếu, đọc các quy luật và ẩn những gì không nên chiếu.
        [discuss] Nhấn “Thảo luận”. So sánh các con số, xem một ván hay nhất và dừng lại khi đĩa lớn nhất di chuyển. Cả lớp kiểm tra từng quy luật và bảo vệ dự đoán. Chiếu đáp án sau cùng.
    }
plan-recursion =
    { $step ->
       *[rules] Giải ba đĩa trên máy chiếu và dừng khi đĩa lớn nhất di chuyển. Hỏi: hai đĩa kia đã đi đâu, và tiếp theo phải làm gì? Nhấn “Bắt đầu” để học sinh quét mã.
        [play] Học sinh sắp xếp bốn dòng, rồi chọn cọc cho từng lời gọi. Khi chạy sai, cho các em lùi từng bước và nói chương trình đã làm gì trước khi sửa.
        [think] Học sinh tự viết hàm bằng Python từ đầu. Hỏi: khi nào hàm dừng, và cái gì nhỏ đi sau mỗi lời gọi?
        [collect] Học sinh nhấn “Nộp bài”, dù đã đạt hết hay chưa. Nhấn “Thu bài” và để các em đưa mã trước máy ảnh. Thiết bị của bạn chạy lại từng chương trình.
        [discuss] Nhấn “Thảo luận”. Xem bao nhiêu bài đạt, rồi đến các lỗi thường gặp. Hỏi mỗi chương trình sẽ làm gì, rồi bấm tiếp để chạy. Cần sửa dòng nào?
    }
plan-paper =
    { $lesson ->
       *[pattern] In phiếu bài tập cho mỗi cặp và mang theo kéo. Trang thứ hai có các đĩa để cắt và ba vị trí đặt đĩa. Một em di chuyển, một em đếm. Ghi các số tốt nhất lên bảng và kết thúc bằng đáp án.
        [recursion] In phiếu bài tập cho mỗi học sinh. Cho các em diễn lại các lời gọi bằng đồng xu ba cỡ, mỗi em một lời gọi, rồi so các nước đi với đáp án.
    }
plan-further =
    { $lesson ->
       *[pattern] Có thể tìm số nước cho 20 đĩa mà không tính hết các số trước đó không? Mỗi đĩa di chuyển bao nhiêu lần?
        [recursion] Tháp n đĩa cần bao nhiêu lời gọi? Sau đó thử bài thứ tư trong “Xưởng”, ở mục “Học”.
    }
sheet-rules = Chuyển cả tháp từ A sang C. Mỗi lần chỉ chuyển một đĩa, và không đặt đĩa lên đĩa nhỏ hơn.
sheet-pattern =
    { $question ->
       *[counts] Giải mỗi tháp với ít nước nhất có thể. Ghi lại kết quả tốt nhất của bạn.
        [largest] Ngay trước khi đĩa lớn nhất sang C, tất cả các đĩa khác ở đâu?
        [rule] Mỗi số được tạo ra từ số trước đó thế nào? Viết quy luật của bạn bằng lời.
        [predict] Dùng quy luật đó để dự đoán số nước ít nhất cho các tháp này.
        [why] Vì sao quy luật của bạn đúng? Hãy nghĩ về những gì xảy ra trước và sau khi đĩa lớn nhất di chuyển.
    }
sheet-pattern-key =
    { $question ->
       *[largest] Tất cả nằm ở B, thành một tháp.
        [rule] Gấp đôi số trước đó rồi cộng 1. Hoặc lấy 2 mũ số đĩa rồi trừ 1.
        [why] Tháp nhỏ hơn phải di chuyển hai lần: lần đầu để tránh đường, lần sau để trở lại bên trên. Ở giữa, đĩa lớn nhất đi một lần.
    }
sheet-cut = Cắt các đĩa này ra.
sheet-places = Xếp chúng lên A, đĩa lớn nhất ở dưới cùng.
sheet-recursion =
    { $question ->
       *[steps] Giả sử bạn đã biết chuyển tháp 3 đĩa đến cọc bất kỳ. Bạn chuyển 4 đĩa từ A sang C trong ba bước thế nào?
        [fill] Điền vào chỗ trống để hàm chuyển n đĩa từ src sang dst, với via là cọc trung gian.
        [trace] Viết lần lượt từng nước đi mà lời gọi này thực hiện.
        [stop] Điều gì xảy ra nếu không có dòng bắt đầu bằng “if”?
        [count] Hàm thực hiện bao nhiêu nước cho n đĩa? Vì sao?
    }
sheet-recursion-key =
    { $question ->
       *[steps] Chuyển 3 đĩa trên cùng từ A sang B. Chuyển đĩa 4 từ A sang C. Chuyển 3 đĩa từ B sang C.
        [stop] Các lời gọi sẽ tiếp tục với 0, −1, −2 và cứ thế, không bao giờ đến một nước đi. Python sẽ dừng với lỗi RecursionError.
        [count] 2 mũ n trừ 1. Một tháp cần gấp đôi số nước của tháp nhỏ hơn một đĩa, cộng thêm một; không có đĩa thì không có nước nào.
    }
