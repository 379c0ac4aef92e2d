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

position-run = { $first } đến { $last }
position-peg =
    { $count ->
        [0] Cọc { $peg }, trống.
        [1] Cọc { $peg }, đĩa { $discs }.
       *[other] Cọc { $peg }, các đĩa { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Cọc { $peg }, trống.
        [1] Cọc { $peg }, đĩa { $discs }.
       *[other] Cọc { $peg }, từ trên xuống là các đĩa { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: trống
       *[other] { $peg }: { $discs }
    }
position-stack =
    { $count ->
        [1] đĩa { $discs } ở { $peg }
       *[other] các đĩa { $discs } ở { $peg }
    }
position-stack-series = { $earlier }; { $next }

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

name-chapter =
    { $chapter ->
       *[gather] Gom lại
        [scatter] Tản ra
        [rearrange] Xếp lại
        [detour] Đường vòng
        [adjacent] Hàng xóm
        [cyclic] Vòng quanh
        [anticyclic] Ngược dòng
        [forbidden] Đường cấm
        [reve] Cọc thứ tư
    }
name-in-chapter = { $chapter } { $number }
name-daily = Câu đố hằng ngày
name-daily-of = Câu đố hằng ngày, { $date }
name-untitled = Câu đố
name-by-size = { $discs } đĩa, { $rules }
name-game = { $rules }, { $discs } đĩa
name-game-with-title = { $title }, { $rules }, { $discs } đĩa

name-assignment = Bài tập
name-restriction =
    { $condition ->
       *[help] không trợ giúp
        [par] ẩn số nước ít nhất
        [undo] không hoàn tác
        [retries] một lượt thử
    }

unplayable-not-a-code = Đây không phải mã câu đố. Mã có dạng classic-CCA-AAC: luật, trạng thái ban đầu, rồi đến đích.
unplayable-unknown-rules = Không có luật nào tên là “{ $text }”. Hãy bắt đầu mã bằng classic, reve, cyclic, anticyclic hay adjacent, hoặc bằng một nước bị cấm như noAC.
unplayable-not-a-position = “{ $text }” không cho biết các đĩa nằm ở đâu. Hãy ghi chữ cái của cọc cho từng đĩa, như CCA, hoặc ghi một tháp, như 5A.
unplayable-disc-mismatch = Ban đầu có { $start } đĩa, nhưng đích lại có { $goal } đĩa. Mã có bị thiếu mất đoạn nào không?
unplayable-missing-peg = Mã này dùng cọc { $peg }, nhưng luật của nó chỉ có ba cọc.
unplayable-disc-count = Loại câu đố này có thể có từ 1 đến { $most } đĩa.
unplayable-too-long = Câu đố này cần hơn { $most } nước! Hãy thử bớt đĩa đi.
unplayable-unreachable = Với luật này, các đĩa không bao giờ tới đích được.
unplayable-nothing-to-do = Trạng thái ban đầu đã trùng với đích rồi. Hãy đổi một trong hai.
unplayable-search-failed = Trò chơi không tính ra được. Hãy kiểm tra kết nối rồi thử lại, hoặc dùng ít đĩa hơn.

fault-puzzle-count = Mỗi bài tập có từ 1 đến { $most } câu đố.
fault-puzzle = Không thể giao câu { $number }. { $why }
fault-title = Tiêu đề chỉ được dài tối đa { $most } ký tự.
fault-name = Hãy gõ tên hoặc số thứ tự của bạn, tối đa { $most } ký tự.
fault-not-a-number = Hãy trả lời mỗi câu hỏi bằng một số tự nhiên.
fault-work-full = Bài tập này không còn chỗ để ghi thêm nước đi. Bạn cứ nộp phần đã làm nhé.
fault-device-full = Thiết bị này đã có bài làm của { $most } học sinh. Hãy vào mục “Dạy học”, trang “Lớp học” để xóa bớt.
fault-too-much-text = Đã vượt quá { $megabytes } MB. Hãy thêm bài nộp thành từng đợt nhỏ hơn.
fault-address = Hãy gõ địa chỉ đầy đủ, bắt đầu bằng https://

refused-empty-peg = Cọc { $peg } đang trống.
refused-onto-smaller = Đĩa { $disc } lớn quá, không đặt lên đĩa { $smaller } được.
refused-forbidden = Đường từ { $from } sang { $to } bị cấm.
refused-by-rules = Luật { $rules } không cho đi từ { $from } sang { $to }.
refused-not-a-move = Hãy gõ hai cọc khác nhau, ví dụ “a c” hoặc “1 3”.
refused-no-such-move = Không có nước đó. Hãy nhập một số nguyên từ 0 đến số của nước cuối cùng.
refused-ambiguous-number = Không rõ dấu đó là dấu thập phân hay dấu phân cách hàng nghìn. Hãy gõ lại số mà không dùng dấu đó.
refused-bad-link = Không đọc được phần này của liên kết: { $part }
refused-nothing-to-review = Hãy chơi xong một ván đã, rồi bạn sẽ xem được phần phân tích.
refused-already-solved = Bạn đã giải xong câu này. Chọn “Ván mới” để chơi lại.
refused-only-try = Bạn đã giải xong câu này.
refused-nothing-to-undo = Không có gì để hoàn tác.
refused-nothing-to-redo = Không có gì để làm lại.
refused-not-allowed = Ở đây không dùng được chức năng đó.
refused-still-holding = Vẫn đang cầm đĩa { $disc }.

reading-holding = Đang cầm đĩa { $disc } lấy từ { $from }.
reading-goal = Đích: { $stacks }.
reading-solved = Đã giải xong.
reading-count = Đã đi { $moves } nước, số nước ít nhất là { $par }, thời gian { $time }.
reading-moves = Đã đi { $moves } nước, thời gian { $time }.
reading-tower = { $game }, đích là cọc { $goal }.
fault-too-many-classes = Thiết bị này đã có { $most } lớp. Hãy xuất rồi xóa một lớp cũ trước.
name-with-class = { $title } · { $class }
