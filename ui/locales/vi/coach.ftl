coach-cost = Đi vậy tốn thêm { $cost } nước.
coach-dead-end = Đi vậy là vào ngõ cụt rồi.
coach-earlier-cost = Nước { $number } làm tốn thêm { $cost } nước.
coach-earlier-dead-end = Nước { $number } đã dẫn vào ngõ cụt.
coach-better = Cách tốt hơn: hoàn tác, rồi chuyển đĩa { $disc } từ { $from } sang { $to }.

slip-opening-odd = Khi số đĩa lẻ, nước đầu tiên là đưa đĩa 1 sang cọc đích.
slip-opening-even = Khi số đĩa chẵn, nước đầu tiên là đưa đĩa 1 sang cọc phụ.
slip-there-and-back = Đĩa { $disc } đi hai nước liền mà lại về chỗ cũ.
slip-settled = Đĩa { $disc } vốn đã đúng chỗ, và không còn đĩa nào lớn hơn cần chuyển.
slip-way-was-clear = Lúc đó đường đã thông cho đĩa { $disc } sang { $to }.
slip-set-back = Mục tiêu lúc đó là đưa đĩa { $disc } sang { $to }, nên cần để { $stacks } cho khỏi vướng.
slip-better = Lẽ ra nên chuyển đĩa { $disc } từ { $from } sang { $to }.

why-title = Vì sao đi nước này?
why-first = Đĩa { $disc } cần sang { $to }.
why-next = Muốn vậy, đĩa { $disc } cần sang { $to }.
why-now = Vậy bây giờ: chuyển đĩa { $disc } từ { $from } sang { $to }.
why-waits =
    { $count ->
        [1] Trước hết, đĩa { $discs } phải chờ ở { $peg }.
       *[other] Trước hết, các đĩa { $discs } phải chờ ở { $peg }.
    }
why-waits-apart = Trước hết, hãy xếp { $stacks }.
why-choose = Chọn một mục tiêu để các ô nét đứt của nó hiện trên bàn chơi trong lúc bạn giải.
why-aim = Mục tiêu của bạn: đưa đĩa { $disc } sang { $to }.
why-aim-ready = Nhìn đĩa { $disc } kìa: đường sang { $to } đã thông.
why-reached = Đĩa { $disc } đã ở { $to }. Bạn đạt mục tiêu rồi, giỏi lắm!
