checker-about = Dán các nước đi đúng như chương trình đã in ra, bằng ngôn ngữ hay cách trình bày nào cũng được. Không cần xóa lời nhắc và dòng tổng kết. Muốn kiểm tra cả lớp, hãy chọn các tệp của lớp. Đó cũng có thể là các chương trình Python, hoặc một tệp zip chứa chúng.
checker-list = Danh sách nước đi
checker-example =
    Chuyển đĩa 1 từ A sang C
    Chuyển đĩa 2 từ A sang B
    …
checker-pasted =
    Đã dán { $lines } dòng.
    Danh sách dài quá nên bị ẩn,
    nhưng vẫn kiểm tra được.
checker-code = Mã câu đố (không bắt buộc)
checker-options = Tùy chọn đọc
checker-peg-names = Tên các cọc
checker-peg-names-example = đỏ, vàng, xanh
checker-destination-first = Cọc đích ghi trước
checker-last = Chấm danh sách cuối
checker-check = Kiểm tra
checker-unopened = Không đọc được tệp này. Nếu đây là thư mục, hãy chọn các tệp bên trong.
checker-too-large = Đã vượt giới hạn { $megabytes } MB ở đây. Lệnh “hanoi check” xử lý được danh sách dài hơn.
checker-position =
    { $grade ->
       *[illegal] Trạng thái trước nước đi đó
        [unfinished] Trạng thái lúc dừng
    }
checker-task = Chấm theo đề
checker-discs = Số đĩa
checker-from = Cọc đầu
checker-to = Cọc đích
checker-from-peg = Từ { $peg }
checker-to-peg = Sang { $peg }
checker-read = Cách đọc văn bản
checker-read-marked = Các dòng được đánh dấu đã được đọc là nước đi.
checker-read-part = Đây là các dòng từ { $first } đến { $last } trong số { $lines } dòng.
checker-taken = Nước đi:
checker-replay = Phát lại và phân tích
checker-replay-unplayable = Không thể phát lại.
checker-replay-too-long = Không thể phát lại: giới hạn là { $most } nước.
checker-replay-stops = Phần phát lại dừng sau nước { $count }.

class-choose = Chọn tệp
class-limits = Hoặc thả tệp vào đây: tối đa { $files } tệp, mỗi tệp không quá { $megabytes } MB.
class-too-many = Đã vượt giới hạn { $files } tệp ở đây. Lệnh “hanoi check” xử lý bao nhiêu tệp cũng được.
class-check = Kiểm tra { $files } tệp
class-progress = Đang kiểm tra tệp { $number } trên { $files }
class-summary = { $files } tệp: { $optimal } tệp tối ưu, { $solved } tệp giải được, { $unfinished } tệp chưa xong, { $illegal } tệp phạm luật, { $unreadable } tệp không đọc được.
class-task = Chấm theo đề { $discs } đĩa từ { $from } sang { $to }.
class-zip =
    { $fault ->
       *[tooLarge] “{ $name }” giải nén ra quá giới hạn { $files } tệp hoặc { $megabytes } MB.
        [damaged] “{ $name }” bị hỏng, có mật khẩu, hoặc không phải tệp zip.
    }
class-no-files = Trong đó không có tệp nào.
class-caption = Chọn tên một tệp để xem chi tiết và phát lại.
class-file = Tệp
class-verdict = Kết luận
class-export = Xuất CSV
class-remove = Bỏ các tệp

verdict =
    { $grade ->
       *[optimal] Tối ưu
        [solved] Giải được
        [unfinished] Chưa xong
        [illegal] Phạm luật
    }: { $discs } đĩa từ { $from } sang { $to }.
verdict-optimal = { $moves } nước. Không thể ít hơn được nữa.
verdict-solved = { $moves } nước, thừa { $over } nước so với mức ít nhất là { $par }.
verdict-unfinished = { $moves } nước, đều hợp lệ; số nước ít nhất là { $par }.
verdict-other-size = Danh sách này giải { $discs } đĩa, không phải { $wanted }.
verdict-assumes-order = Kết luận này giả định rằng mỗi nước đi ghi cọc đích trước.

mistake =
    { $mistake ->
       *[movesReversed] Có thể là do cọc nguồn và cọc đích bị đảo ở mọi nước đi, nên đổi chỗ lại thì danh sách sẽ đúng. Hãy in cọc nguồn trước, hoặc bật “Cọc đích ghi trước” trong “Tùy chọn đọc”.
        [endsSwapped] Có thể là do cọc nguồn và cọc đích bị đảo ở lời gọi hàm ban đầu, nên tháp bị chuyển từ đích về chỗ xuất phát. Hãy đổi chỗ hai đối số đó.
        [spareAndGoalSwapped] Có thể là do cọc phụ và cọc đích bị đảo, nên cuối cùng tháp nằm ở cọc phụ. Hãy kiểm tra thứ tự các đối số ở lời gọi hàm ban đầu.
        [firstCallPegs] Có thể là do lời gọi đệ quy thứ nhất dùng sai cọc. Nó phải chuyển các đĩa nhỏ hơn từ cọc nguồn sang cọc phụ.
        [secondCallPegs] Có thể là do lời gọi đệ quy thứ hai dùng sai cọc. Nó phải chuyển các đĩa nhỏ hơn từ cọc phụ sang cọc đích.
        [moveBeforeCalls] Có thể là do nước đi được in trước cả hai lời gọi đệ quy. Hãy in nó ở giữa hai lời gọi.
        [moveAfterCalls] Có thể là do nước đi được in sau cả hai lời gọi đệ quy. Hãy in nó ở giữa hai lời gọi.
        [firstCallMissing] Có thể là do thiếu lời gọi đệ quy thứ nhất. Trước nước đi, hãy chuyển các đĩa nhỏ hơn sang cọc phụ.
        [secondCallMissing] Có thể là do thiếu lời gọi đệ quy thứ hai. Sau nước đi, hãy đưa các đĩa nhỏ hơn từ cọc phụ về.
        [emptyBaseCase] Có thể là do trường hợp cơ sở không chuyển đĩa nào. Khi còn một đĩa, hãy in nước đi của nó rồi mới trở về.
        [baseCaseTooDeep] Có thể là do trường hợp cơ sở nằm sâu quá một mức. Khi không còn đĩa nào, hãy trở về mà không in nước đi.
        [oneDiscTooFew] Có thể là do chương trình chuyển thiếu một đĩa. Hãy kiểm tra số đĩa truyền vào lời gọi hàm ban đầu.
    }

fault-empty-peg = Dòng { $line }, nước { $number }: cọc { $peg } đang trống.
fault-onto-smaller = Dòng { $line }, nước { $number }: đĩa { $disc } lớn hơn nên không đặt lên đĩa { $smaller } được.
fault-forbidden = Dòng { $line }, nước { $number }: luật không cho đi từ { $from } sang { $to }.
fault-wrong-disc = Dòng { $line }, nước { $number }: trên cùng cọc { $peg } là đĩa { $top }, không phải đĩa { $named }.
fault-detour = Nước đi nhầm đầu tiên ở dòng { $line }, nước { $number }: chuyển đĩa { $disc } từ { $from } sang { $to } thì tốt hơn.
fault-past-goal = Nước đi nhầm đầu tiên ở dòng { $line }, nước { $number }: trước đó đã tới đích rồi.

assumed-title = Giả định
assumed-aloud = Giả định:
assumed-peg-names = Các cọc { $names } lần lượt là { $pegs }.
assumed-four-pegs = Có bốn cọc.
assumed-destination-first = Mỗi nước đi ghi cọc đích trước.
assumed-discs = Câu đố có { $count } đĩa.
assumed-disc-names = Các đĩa, từ nhỏ đến lớn, là { $names }.
assumed-not-a-disc = Số { $text } trong mỗi nước đi không phải là số hiệu của đĩa.
assumed-start-tower = Trạng thái ban đầu là một tháp ở { $peg }.
assumed-start-board = Trạng thái ban đầu là bàn chơi đầu tiên, { $position }.
assumed-goal-tower = Đích là một tháp ở { $peg }.
assumed-first-move = Nước đầu tiên ở dòng { $line }.
assumed-last-move = Nước cuối cùng ở dòng { $line }.
assumed-skipped =
    { $count ->
        [1] Phần chữ khác ở dòng { $lines } không phải là nước đi.
       *[other] Phần chữ khác ở các dòng { $lines } không phải là nước đi.
    }
assumed-skipped-and-more =
    { $count ->
        [1] Phần chữ khác ở dòng { $lines } và một số dòng nữa không phải là nước đi.
       *[other] Phần chữ khác ở các dòng { $lines } và một số dòng nữa không phải là nước đi.
    }

unreadable-on-line = Dòng { $line }: { $cause }
unreadable-too-large = Danh sách quá lớn.
unreadable-no-moves = Không tìm thấy nước đi nào. Mỗi nước phải ghi hai cọc, ví dụ “A -> C” hoặc “1 3”.
unreadable-too-few-moves = Không phân biệt được các nước đi với phần chữ xung quanh. Hãy viết mỗi nước như “A -> C”.
unreadable-unlike-move = “{ $text }” được viết không giống các nước đi khác. Hãy viết lại cho giống, hoặc xóa đi.
unreadable-unlike-board = Từ bàn chơi ngay trước đó, không thể chuyển một đĩa mà được “{ $text }”.
unreadable-several-runs = Danh sách thứ hai bắt đầu từ đây. Hãy kiểm tra từng danh sách một, hoặc bật “Chấm danh sách cuối” trong “Tùy chọn đọc”.
unreadable-unordered-pegs = Không rõ trong { $names }, tên nào ứng với cọc nào. Hãy ghi chúng theo thứ tự vào ô “Tên các cọc” trong “Tùy chọn đọc”.
unreadable-bad-peg-names = Ô “Tên các cọc” cần ba hoặc bốn tên khác nhau, cách nhau bằng dấu phẩy, ví dụ “đỏ, vàng, xanh”.
unreadable-stray-text = “{ $text }” được viết không giống các nước đi xung quanh. Nếu nó ngăn cách hai danh sách, hãy bật “Chấm danh sách cuối” trong “Tùy chọn đọc”.
unreadable-disc-count = Không câu đố nào có { $count } đĩa.
unreadable-mismatch = Danh sách và câu đố không khớp nhau về đĩa hoặc cọc.
unreadable-past-limit = Đĩa { $disc } chưa đúng chỗ, nhưng loại câu đố bốn cọc này có giới hạn là { $limit } đĩa.
unreadable-not-text = Đây không phải văn bản thuần dạng UTF-8 hay UTF-16. Hãy lưu thành văn bản thuần, dạng UTF-8.
unreadable-long-gap = Từ đây có quá nhiều chữ mà không có nước đi nào. Hãy xóa phần đó.
unreadable-too-deep = JSON lồng quá sâu. Hãy chỉ đưa vào danh sách nước đi.
unreadable-other-pegs = Danh sách chuyển { $discs } đĩa từ { $from } sang { $to }, nhưng không có gì cho biết đó là đề bài.
unreadable-choose-pegs = Nếu đúng vậy, hãy chọn “Từ { $from }” và “Sang { $to }”.
unreadable-crash = “{ $text }” cho biết chương trình bị lỗi, nên danh sách có thể chưa đủ. Hãy chạy lại chương trình.
unreadable-false-count = “{ $text }” nêu một con số không khớp với các nước đi. Hãy sửa con số hoặc các nước đi.
unreadable-false-board = Không thể đi nước đầu tiên từ thế được ghi trước nó. Hãy xóa hoặc sửa thế đó.
unreadable-runs-together = Có vẻ danh sách thứ hai bắt đầu từ đây mà không có gì ngăn cách. Hãy kiểm tra từng danh sách một.
unreadable-no-common-size = Không có số đĩa nào xuất hiện trong quá nửa số tệp. Hãy chọn trong “Chấm theo đề”.
sheet-export = Xuất ra bảng tính
sheet-name =
    { $sheet ->
       *[class] Lớp
        [details] Chi tiết
    }
