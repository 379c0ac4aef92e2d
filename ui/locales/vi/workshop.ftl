workshop-invitation = Tự viết lấy
workshop-exercise = Bài tập
workshop-title =
    { $exercise ->
       *[order] Sắp xếp các dòng
        [arguments] Chọn cọc
        [tower] Chuyển một tháp
        [adjacent] Chỉ sang cọc kề
        [cyclic] Đi vòng tròn
        [loop] Không đệ quy
        [gather] Gom các đĩa
        [reve] Bốn cọc
    }
workshop-option = { $number } · { $title }
workshop-option-passed = { $number } · { $title } (đã đạt)
workshop-task =
    { $exercise ->
       *[order] Sắp xếp bốn dòng để chuyển n đĩa từ src sang dst. Hãy kéo một dòng, hoặc chọn nó rồi chọn chỗ mới.
        [arguments] Chọn các cọc cho từng lời gọi, để chuyển n đĩa từ src sang dst.
        [tower] Chuyển n đĩa từ src sang dst. Gọi move(disc, src, dst) cho mỗi nước đi. Đĩa 1 nhỏ nhất, và các cọc là "A", "B", "C".
        [adjacent] Chuyển n đĩa từ src sang dst với ít lần gọi move(disc, src, dst) nhất. Mỗi nước phải đi từ hoặc đi tới via, cọc ở giữa.
        [cyclic] Chuyển n đĩa từ src sang dst với ít lần gọi move(disc, src, dst) nhất. Đĩa chỉ đi theo một chiều: src → via → dst → src.
        [loop] Chuyển n đĩa từ src sang dst bằng move(disc, src, dst). Không hàm nào được gọi chính nó.
        [gather] Đưa mọi đĩa về dst với ít lần gọi move(disc, src, dst) nhất. Danh sách pegs cho biết cọc của từng đĩa, đĩa nhỏ nhất trước.
        [reve] Chuyển n đĩa từ src sang dst với ít lần gọi move(disc, src, dst) nhất. Có hai cọc phụ là via1 và via2.
    }
workshop-hints = Gợi ý
workshop-hint-1 =
    { $exercise ->
       *[order] Dòng nào phải chạy trước để các lời gọi có thể kết thúc?
        [arguments] Hãy bắt đầu với move: đĩa n rời cọc nào, và phải tới cọc nào?
        [tower] Giả sử bạn đã biết chuyển n − 1 đĩa. Điều gì phải xảy ra trước khi đĩa n đi được?
        [adjacent] Đĩa n không thể đi thẳng sang dst. Nó cần mấy nước?
        [cyclic] Từ src sang dst là hai bước trên vòng tròn. Từ src sang via là một bước.
        [loop] Trong Bài giảng, hãy chỉ nhìn đĩa 1. Cứ bao lâu nó lại đi?
        [gather] Hãy xét đĩa lớn nhất trước. Nếu nó đã ở dst thì còn phải làm gì?
        [reve] Hãy gửi vài đĩa nhỏ nhất ở một cọc phụ. Còn mấy cọc cho các đĩa kia?
    }
workshop-hint-2 =
    { $exercise ->
       *[order] Đĩa n chỉ đi được khi các đĩa nhỏ hơn không còn chắn đường.
        [arguments] Các đĩa nhỏ hơn phải chờ ở cọc mà đĩa n không dùng.
        [tower] Khi n bằng 0 thì không có gì để làm. Hãy viết điều đó trước, nếu không các lời gọi sẽ không dừng.
        [adjacent] Trước mỗi nước của đĩa n, mọi đĩa nhỏ hơn phải ở cọc mà nó không dùng.
        [cyclic] Đó là hai việc khác nhau. Hãy thử mỗi việc một hàm, hàm này có thể gọi hàm kia.
        [loop] Đĩa 1 luôn đi vòng theo một chiều. Chiều nào thì tùy n chẵn hay lẻ.
        [gather] Nếu chưa, mọi đĩa nhỏ hơn phải gom về cọc thứ ba trước.
        [reve] Các đĩa còn lại đi như khi có ba cọc. Rồi các đĩa đã gửi đi theo, dùng cả bốn cọc.
    }
workshop-hint-3 =
    { $exercise ->
       *[order] Các đĩa nhỏ hơn sang via đầu tiên, và rời via sau cùng.
        [arguments] Trong mỗi lời gọi, các cọc theo thứ tự: từ đâu, tới đâu, và cọc còn lại.
        [tower] Các đĩa nhỏ hơn chuyển hai lần: sang cọc phụ, rồi lên đĩa n. Mỗi lần, cọc nào là cọc phụ?
        [adjacent] Vậy các đĩa nhỏ hơn đi từ đầu này sang đầu kia ba lần.
        [cyclic] Với mỗi việc, hãy hỏi các đĩa nhỏ hơn phải ở đâu trong từng bước của đĩa n, và chỗ đó cách mấy bước.
        [loop] Giữa hai nước của đĩa 1 chỉ có một nước hợp lệ khác. Hãy giữ một danh sách cho mỗi cọc để tìm nó.
        [gather] Sau đó các đĩa nhỏ hơn thành một tháp. Hãy theo dõi vị trí của từng đĩa.
        [reve] Gửi một nửa không phải lúc nào cũng tốt nhất. Hãy đếm số nước cho từng cách, và ghi nhớ các số đó.
    }
workshop-program = Chương trình của bạn
workshop-editor-how = Phím Tab rời khỏi khung soạn. Control cùng dấu ngoặc vuông đổi thụt lề, còn Control Enter chạy chương trình.
workshop-order-how = Phím mũi tên lên và xuống di chuyển dòng này.
workshop-argument =
    Dòng { $line }, cọc cho { $name ->
       *[src] src
        [dst] dst
        [via] via
    }
workshop-indent = Thụt lề
workshop-outdent = Bỏ thụt lề
workshop-too-long = Một chương trình có tối đa { $most } ký tự, nên phần đó bị bỏ qua.
workshop-start-again = Làm lại từ đầu
workshop-started-again = Đã làm lại từ đầu. Bạn có thể lấy lại chương trình của mình.
workshop-take-back = Lấy lại chương trình
workshop-run = Chạy
workshop-stop = Dừng
workshop-running = Đang chạy…
workshop-stopped = Đã dừng.
workshop-downloading = Đang tải Python. Sau đó nó chạy được khi không có mạng.
workshop-unavailable = Không chạy được chương trình. Python cần có mạng ở lần đầu, và một trình duyệt mới. Hãy thử lại.
workshop-next = Bài tiếp theo
workshop-passed = Đạt: lần nào cũng ít nước nhất, tới { $most } đĩa.
workshop-fails-with = Chương trình sai với { $discs } đĩa.
failure-onto-smaller = Dòng { $line } đặt đĩa { $disc } lên đĩa { $smaller }.
failure-buried = Dòng { $line } rút đĩa { $disc } từ dưới đĩa { $top }.
failure-elsewhere = Dòng { $line } lấy đĩa { $disc } từ { $from }, nhưng nó không ở đó.
failure-empty-peg = Dòng { $line } lấy đĩa từ { $from }, nhưng cọc này trống.
failure-forbidden = Dòng { $line } đi từ { $from } sang { $to }, điều mà luật không cho phép.
failure-not-a-move = Dòng { $line } gọi move({ $text }), nhưng không có đĩa hay cọc như vậy.
failure-no-moves = Nó không đi nước nào.
failure-unfinished = Khi kết thúc, đĩa { $disc } ở { $from } chứ không ở { $to }.
failure-longer = Các nước đều hợp lệ, nhưng có tới { $moves } nước, trong khi ít nhất là { $par }.
failure-recursive = Dòng { $line } gọi một hàm vẫn đang chạy, và đó là đệ quy.
failure-blank = Dòng { $line } còn một cọc chưa chọn.
failure-error = Python dừng ở dòng { $line }. { $text }
failure-call = Python không thực hiện được lời gọi { $call }. { $text }
failure-unread = Nó không hề gọi move, và phần nó in ra không đọc được thành nước đi: “{ $text }”.
failure-too-many-lines = Nó chưa xong sau 100.000 bước, và đang ở dòng { $line }.
failure-too-deep = Đệ quy không bao giờ dừng: dòng { $line } cứ gọi mãi.
failure-too-much-output = Nó in quá giới hạn 200.000 ký tự.
failure-too-much-memory = Nó cần quá giới hạn 256 MB bộ nhớ.
failure-too-slow = Nó chưa xong sau { $seconds } giây.
failure-crashed = Nó làm chính Python bị dừng.
workshop-mistake =
    { $mistake ->
       *[movesReversed] Cọc đi và cọc đến bị đảo trong mọi nước.
        [endsSwapped] Tháp đi từ đích về cọc đầu: hai cọc đó bị đảo.
        [spareAndGoalSwapped] Cọc phụ và cọc đích bị đảo, nên tháp dừng ở cọc phụ.
        [firstCallPegs] Lời gọi đệ quy thứ nhất sai cọc. Các đĩa nhỏ hơn nên chờ ở đâu?
        [secondCallPegs] Lời gọi đệ quy thứ hai sai cọc. Các đĩa nhỏ hơn đang ở đâu, và phải tới đâu?
        [moveBeforeCalls] Nước đi đứng trước cả hai lời gọi đệ quy. Điều gì phải xảy ra trước khi đĩa đó đi được?
        [moveAfterCalls] Nước đi đứng sau cả hai lời gọi đệ quy. Khi nào đĩa đó được tự do?
        [firstCallMissing] Thiếu lời gọi đệ quy thứ nhất, nên các đĩa nhỏ hơn vẫn chắn đường.
        [secondCallMissing] Thiếu lời gọi đệ quy thứ hai, nên các đĩa nhỏ hơn ở lại cọc phụ.
        [emptyBaseCase] Trường hợp cơ sở không chuyển gì, nên đĩa 1 không bao giờ đi.
        [baseCaseTooDeep] Trường hợp cơ sở sâu quá một mức: không có đĩa 0.
        [oneDiscTooFew] Chương trình chuyển thiếu một đĩa.
    }
workshop-habit =
    { $habit ->
       *[noBaseCase] Thiếu trường hợp cơ sở, hoặc không bao giờ tới được nó. Khi nào thì không còn gì để làm?
        [pegsWrittenIn] Nó đi các nước y hệt dù nhận cọc nào. Hãy dùng các đối số thay vì chữ cái.
        [movesWrittenOut] Nó đi các nước y hệt với mọi số đĩa. Các nước phải suy ra từ các đối số.
    }
workshop-watch = Xem
workshop-line = dòng { $line }
workshop-line-aloud = Dòng { $line }: { $code }
workshop-move-aloud = Nước { $number }: đĩa { $disc } từ { $from } sang { $to }.
workshop-printed = Phần đã in ra
workshop-back = Về lại lớp
workshop-visiting = Bạn có thể sửa và chạy bản sao này. Không có gì ở đây được lưu, và các chương trình của bạn vẫn nguyên vẹn.
marks-way-own =
    { $way ->
       *[call] Lời gọi của tôi
        [script] Tập lệnh đọc n
    }
marks-call = Lời gọi
marks-own-about = Tháp phải đi từ cọc đầu sang cọc cuối, như từ A sang C hay từ 1 sang 3. Các nước đi có thể được in ra.
marks-again = Chấm lại
marks-progress = Đã chấm: { $number } trên { $files }.
marks-summary = { $files } tệp: { $passed } đạt, { $failed } không đạt, { $unreadable } không đọc được.
marks-caption = Chọn tên một tệp để mở nó trong Xưởng.
marks-skip =
    { $skip ->
       *[notPython] Đây không phải tệp .py, nên không được chạy.
        [tooLong] Tệp vượt giới hạn { $most } ký tự, nên không được chạy.
        [unopened] Không đọc được tệp này.
    }
workshop-finish = Hoàn thành
workshop-no-python = Tệp này được lưu không kèm Python, vì bài tập của nó không cần.
