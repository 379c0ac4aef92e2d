course-title =
    { $step ->
       *[1] Một đĩa
        [2] Hai đĩa
        [3] Dọn chỗ
        [4] Hai đĩa, một khối
        [5] Tự tay chuyển ba đĩa
        [6] Ba đĩa, một khối
        [7] Bạn tự nêu mục tiêu
        [8] Giải cứu
        [9] Tự giải năm đĩa
        [10] Điều bạn đã khám phá
    }
course-place = Bước { $step } trên { $steps }
course-previous = Bước trước
course-repeat = Học lại bước này
course-skip = Bỏ qua
course-continue = Tiếp tục
course-take-back = Rút lại nước đi

course-one-disc =
    { $input ->
        [touch] Hãy đưa đĩa sang C. Chạm vào đĩa, rồi chạm vào cọc C.
       *[mouse] Hãy đưa đĩa sang C. Kéo đĩa sang đó, hoặc nhấp vào đĩa rồi nhấp vào cọc C.
        [keys] Hãy đưa đĩa sang C. Nhấn 1 để nhấc lên, nhấn 3 để đặt xuống.
    }
course-two-discs = Hãy đưa cả hai đĩa sang C, nhưng đừng đặt đĩa lớn lên đĩa nhỏ. B là cọc phụ: đĩa có thể chờ ở đó.
course-name-wait =
    { $disc ->
        [2] Đĩa 2 cần sang { $to }. Đĩa 1 phải chờ ở đâu?
        [3] Đĩa 3 cần sang { $to }. Đĩa 1 và đĩa 2 phải chờ ở đâu?
       *[other] Đĩa { $disc } cần sang { $to }. Các đĩa từ 1 đến { $smaller } phải chờ ở đâu?
    }
course-name-largest = Mọi đĩa đều phải về { $goal }. Trong các đĩa chưa đúng chỗ, đĩa nào lớn nhất?
course-disc = Đĩa { $disc }
course-block-aside =
    { $block ->
        [2] Bạn đã biết cách chuyển hai đĩa, nên hãy coi chúng là một khối. Đưa cả khối sang { $peg } cho khỏi vướng.
       *[other] Bạn đã biết cách chuyển { $block } đĩa, nên hãy coi chúng là một khối. Đưa cả khối sang { $peg } cho khỏi vướng.
    }
course-way-clear = Giờ đường đã thông. Hãy đưa đĩa { $disc } sang { $to }.
course-block-home = Giờ hãy đưa cả khối sang { $goal }, đặt lên trên cùng.
course-watch = Hãy xem khối đĩa đi từng nước.
course-outline = Đĩa { $disc } cần sang { $to }, nên các đĩa nhỏ hơn phải chờ ở { $peg }. Hãy xếp đĩa vào các ô nét đứt.
course-alone = Hãy đưa cả năm đĩa sang C. Luôn tự hỏi: đĩa lớn nhất chưa đúng chỗ là đĩa nào, và các đĩa còn lại phải chờ ở đâu?
course-predict = Mỗi tháp cần gấp đôi số nước của tháp trước, cộng thêm một nước. Vậy { $discs } đĩa cần bao nhiêu nước?

course-lands-on = Thế thì đĩa { $disc } sẽ đè lên đĩa 1 mất.
course-buried = Thế thì đĩa { $disc } sẽ kẹt dưới các đĩa khác.
course-already-home = Đĩa { $disc } đã đúng chỗ rồi.
course-not-largest = Đĩa { $disc } chưa đúng chỗ, nhưng một đĩa lớn hơn cũng vậy.
course-strayed = Nước này đưa bạn ra xa mục tiêu. Bạn có thể rút lại nước đi, hoặc cứ chơi tiếp.
course-mispredicted = Chưa đúng rồi. Hãy tính { $moves } nước để dọn đường, 1 nước cho đĩa lớn nhất, rồi thêm { $moves } nước nữa.

course-done =
    { $step ->
       *[1] Đó là một nước đi! Chỉ đĩa trên cùng của mỗi cọc mới được đi.
        [2] Giỏi lắm! Đĩa nhỏ đã đứng chờ để đĩa lớn sang được C.
        [3] Đúng rồi! Khi các đĩa nhỏ ở cọc { $peg }, đường sẽ thông.
        [4] Khối, đĩa, khối. Bí quyết chỉ có vậy thôi!
        [5] Bạn đã tự tay làm được! Đĩa nhỏ chờ, đĩa lớn đi, rồi đĩa nhỏ theo sau.
        [6] Lại là khối, đĩa, khối. Tháp cao hơn cũng làm y như vậy.
        [7] Bạn đã tự nêu được mọi mục tiêu. Bao nhiêu đĩa cũng dùng được cách này.
        [8] Giải cứu thành công! Dù đĩa lộn xộn đến đâu, vẫn chỉ cần hai câu hỏi ấy.
        [9] Năm đĩa! Bạn đã biết giải Tháp Hà Nội rồi.
        [10] Đúng rồi, { $moves } nước! Giờ tháp nào bạn cũng tính được.
    }
course-again = Bạn làm được rồi! Thử thêm một bài tương tự nhé.
course-sum = { $turns } = { $total }
course-plus = { $sum } + { $next }

course-table = Số nước của bạn với từng tháp
course-discs = Số đĩa
course-own = Bạn
course-fewest = Ít nhất
course-skipped = –
course-on-method = Xem mã lệnh
course-on-puzzles = Thử câu đố
