time-span =
    { $unit ->
       *[second] { $amount } giây
        [minute] { $amount } phút
        [hour] { $amount } giờ
        [day] { $amount } ngày
        [year] { $amount } năm
        [millionYears] { $years } năm
        [billionYears] { $years } năm
    }

temple-title = Ngôi đền
temple-story = Chuyện kể rằng các tu sĩ đang chuyển một tòa tháp gồm 64 chiếc đĩa vàng, và khi họ chuyển xong thì ngày tận thế sẽ đến. Giả sử mỗi giây họ đi một nước và không bao giờ nhầm.
temple-after = Thời gian từ khi bắt đầu
temple-unit = Đơn vị
temple-unit-option =
    { $unit ->
       *[second] giây
        [minute] phút
        [hour] giờ
        [day] ngày
        [year] năm
        [millionYears] triệu năm
        [billionYears] tỷ năm
    }
temple-clock = Đồng hồ
temple-clock-option =
    { $state ->
       *[still] Đứng yên
        [running] Chạy
    }
temple-not-a-number = Hãy nhập một số, ví dụ 100 hoặc 13,8.
temple-made = Số nước đã đi
temple-left = Số nước còn lại
temple-time-left = Thời gian còn lại
temple-finished = Tòa tháp đã được chuyển xong.
temple-largest-moved =
    { $largestMoved ->
        [0] Chưa có đĩa nào được chuyển.
       *[other] Đĩa lớn nhất từng được chuyển là đĩa { $largestMoved }.
    }
temple-to-go = Còn { $span } nữa.

about-rules = Luật chơi
about-story = Lucas và truyền thuyết
about-story-words = Nhà toán học người Pháp Édouard Lucas công bố bài toán này năm 1883. Câu chuyện đi kèm cũng là của ông: trong một ngôi đền ở Benares, các tu sĩ đang chuyển một tòa tháp gồm 64 chiếc đĩa vàng, và khi chiếc cuối cùng vào đúng chỗ thì ngày tận thế sẽ đến.
about-example = Ba đĩa, từng nước một
about-example-words = Dọn hai đĩa nhỏ sang B, chuyển đĩa lớn, rồi đặt lại hai đĩa nhỏ lên trên nó.
about-example-start = Lúc ban đầu.
about-example-step = Nước { $number }: đĩa { $disc } từ { $from } sang { $to }.
about-example-previous = Nước trước
about-example-next = Nước tiếp theo
about-example-open = Xem trong bài giảng
about-minimum = Vì sao cần ít nhất 2ⁿ − 1 nước
about-minimum-largest = Đĩa lớn nhất phải được chuyển ít nhất một lần. Trước lần chuyển đầu tiên của nó, tất cả các đĩa còn lại phải dồn sang cùng một cọc khác. Sau lần chuyển cuối cùng của nó, tất cả lại phải được đặt lên trên nó. Mỗi việc ấy chính là bài toán ban đầu, nhưng bớt đi một đĩa.
about-minimum-doubling = Vậy số nước cho n đĩa ít nhất phải bằng hai lần số nước cho n − 1 đĩa, cộng thêm một; và cách giải đệ quy chỉ cần đúng chừng ấy. Một đĩa cần một nước. Cứ nhân đôi rồi cộng một như thế, ta được 2ⁿ − 1.
about-growth = Số nước tăng nhanh thế nào
about-growth-words = Thêm một đĩa, công việc tăng gấp đôi. Đó là ý nghĩa của O(2ⁿ), và là lý do một máy tính nhanh gấp đôi cũng chỉ giải thêm được một đĩa. Chương trình có thông minh hơn cũng chịu, vì bản thân danh sách nước đi đã dài đến thế.
about-growth-chart = Số nước theo số đĩa. Số liệu có trong bảng bên dưới.
about-growth-caption = Số lời gọi tính theo mã lệnh của bài giảng, vốn dừng khi còn một đĩa. Thời gian tính theo tốc độ mỗi giây một nước.
about-growth-discs = Số đĩa
about-growth-moves = Số nước
about-growth-calls = Số lời gọi
about-growth-time = Thời gian
about-variants = Các biến thể
about-variant-par = Ba đĩa cần { $par } nước.

pitfall-back = Về phần phân tích
pitfalls-title = Sáu lỗi hay gặp
pitfall-title =
    { $name ->
       *[bigOnSmall] Đặt đĩa lớn lên đĩa nhỏ
        [noHelper] Bỏ quên cọc phụ
        [twiceRunning] Chuyển một đĩa hai lần liền
        [wrongPeg] Đặt đĩa lớn nhất nhầm cọc
        [oddEven] Quên quy tắc chẵn lẻ
        [fastClicks] Tưởng bấm nhanh là đi ít nước
    }
pitfall-words =
    { $name ->
       *[bigOnSmall] Đĩa 2 không còn bị đè, nhưng không thể theo đĩa 1 sang C. Nó chỉ sang B được thôi.
        [noHelper] Đĩa 1 cứ đi qua đi lại trong khi B bỏ trống. Chưa dùng đến B thì chưa tiến thêm được.
        [twiceRunning] Đĩa 1 sang A rồi mới sang B. Lẽ ra chỉ cần một nước là tới.
        [wrongPeg] Đĩa 3 đang ở B, mà đích lại là C. Giờ phải dọn các đĩa nhỏ thêm lần nữa để nhường đường cho nó.
        [oddEven] Nếu số đĩa lẻ, đĩa 1 mở đầu bằng nước sang cọc đích; nếu số đĩa chẵn thì sang cọc phụ. Lỡ đi nhầm mà sửa ngay thì không tốn mấy.
        [fastClicks] Số nước đã bằng cả lời giải mà đĩa 3 vẫn chưa nhúc nhích. Số sao tính theo số nước đi, không theo tốc độ.
    }
pitfall-after = Sau khi đi { $moves }.
pitfall-wasted = Đi như vậy phí mất { $wasted } nước.

questions-title = Câu hỏi thường gặp
question-fewest = Cần ít nhất bao nhiêu nước?
answer-fewest = 2ⁿ − 1 nước cho n đĩa, theo luật cổ điển.
question-strategy = Có cách nào lúc nào cũng giải được không?
answer-strategy = Có. Muốn chuyển một tháp, hãy đưa mọi đĩa trừ đĩa lớn nhất sang cọc phụ (cọc trung gian), chuyển đĩa lớn nhất, rồi đưa các đĩa kia lên trên nó. Với mỗi tháp nhỏ hơn, cứ làm y như vậy.
question-no-recursion = Không dùng đệ quy thì có giải được không?
answer-no-recursion = Được. Cứ cách một nước lại chuyển đĩa nhỏ nhất, luôn vòng theo một chiều: A, C, B nếu số đĩa lẻ và A, B, C nếu số đĩa chẵn. Xen giữa các lần đó, hãy đi nước hợp lệ duy nhất không dùng đến đĩa ấy. Bài giảng trình bày cách này cùng hai cách nữa, và tất cả đều cho cùng một dãy nước đi.
question-legend = Truyền thuyết ấy có thật không?
answer-legend = Không. Lucas đã nghĩ ra nó để kể kèm bài toán của mình.
question-teaching = Bài toán này dạy ta điều gì về tin học?
answer-teaching = Đệ quy và trường hợp cơ sở, ngăn xếp lời gọi, chứng minh bằng quy nạp, sự tăng theo hàm mũ, và việc một chương trình ngắn vẫn có thể chạy lâu khủng khiếp.
question-moving = Chuyển đĩa bằng cách nào?
answer-moving = Trong mục “Chơi”, hãy kéo đĩa sang một cọc, hoặc chạm vào cọc có đĩa rồi chạm vào cọc khác, hoặc nhấn phím số của hai cọc đó.

about-app = Về ứng dụng này
about-app-words = Đây là Tháp Hà Nội, phiên bản { $version }. Ứng dụng có mã nguồn mở và được xây dựng nhờ công sức của nhiều người khác.
about-licences = Giấy phép
unfit-disk = Trang này chỉ chạy từ một trang web. Để chơi từ ổ đĩa, hãy mở tower-of-hanoi.html, là toàn bộ trò chơi trong một tệp.
unfit-old = Trình duyệt này quá cũ để chạy trò chơi. Cần Safari 15.4, Chrome 105, Firefox 121 hoặc mới hơn.
unfit-wasm = Trò chơi cần WebAssembly, nhưng trình duyệt này đã tắt nó. Nguyên nhân có thể là Chế độ phong tỏa hoặc cài đặt của trường.
