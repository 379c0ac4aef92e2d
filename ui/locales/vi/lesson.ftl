learn-pages = Trang
# The four share one row of a phone, which has no room for “Ngôi đền”.
learn-page =
    { $page ->
        [course] Khóa học
       *[lesson] Bài giảng
        [workshop] Xưởng
        [temple] Đền
        [about] Tìm hiểu
    }

lesson-discs = Số đĩa
lesson-move = Nước đi
lesson-calls = Số lời gọi
lesson-total = trên { $total }
lesson-to-start = Về đầu
lesson-to-end = Đến cuối
lesson-run = Chạy
lesson-scrubber = Vị trí trong lời giải
lesson-place = Nước { $made } trên { $total }
lesson-go-to = Đến nước thứ
lesson-skip-call = Bỏ qua lời gọi này
lesson-step-by = Cách chạy
lesson-stride =
    { $stride ->
       *[move] Từng nước
        [call] Từng lời gọi
        [line] Từng dòng
    }
lesson-options = Tùy chọn khác
lesson-present = Trình chiếu
lesson-leave-present = Dừng trình chiếu
lesson-blank = Màn hình đang tối. Nhấn phím bất kỳ để hiện lại bài giảng.
lesson-panels = Hiển thị
lesson-panel =
    { $panel ->
       *[method] Cách giải
        [code] Mã lệnh
        [stack] Ngăn xếp
        [tree] Cây
        [map] Bản đồ
    }
lesson-stacks = Các đĩa trên từng cọc
lesson-methods = Cách giải
lesson-method =
    { $method ->
       *[recursive] Đệ quy
        [parity] Chẵn lẻ
        [pairs] Cặp cọc
        [binary] Nhị phân
    }
lesson-only-recursive = Các cách chẵn lẻ, cặp cọc và nhị phân chỉ dùng được với luật cổ điển.
lesson-no-method = Các cách giải này dùng để chuyển nguyên một tháp, trên ba cọc hoặc theo luật Reve. Không cách nào hợp với câu đố này.

predict = Đoán
predict-name = Đoán nước tiếp theo
predict-how = Bạn nghĩ nước tiếp theo là gì? Hãy đi nước đó trên bàn chơi.
predict-score = Đúng { $right } trên { $tried }
predict-next = tiếp theo
predict-parity =
    { $smallest ->
        [true] Nước tiếp theo là nước lẻ.
       *[false] Nước tiếp theo là nước chẵn.
    }
predict-pairs = Tiếp theo đến lượt cặp { $pair }.

lesson-started = { $game }: { $total } nước.
lesson-back = Đã quay về nước { $made }.
lesson-playing = Đang chạy.
lesson-paused = Đã tạm dừng.
lesson-guess-right = Đúng rồi, cách giải này cũng đi như vậy.
lesson-guess-wrong = Cách giải này không chuyển đĩa { $disc } sang { $to }.
lesson-last-move = Đó là nước cuối cùng.
lesson-over =
    { $touch ->
        [true] Vừa rồi là nước cuối cùng.
       *[false] Vừa rồi là nước cuối cùng. Nhấn N để bắt đầu lại.
    }

why-discs =
    { $count ->
        [0] 0 đĩa
        [1] đĩa { $top }
        [2] đĩa { $top } và đĩa { $base }
       *[other] các đĩa { $top } đến { $base }
    }
why-first-call = Lời gọi đầu tiên phải chuyển { $discs } từ { $from } sang { $to }.
why-new-call = Để chuyển { $callerDiscs } từ { $callerFrom } sang { $callerTo }, một lời gọi mới sẽ chuyển { $discs } từ { $from } sang { $to }.
why-test =
    { $isBase ->
        [true] Số đĩa là { $count }. Đây là trường hợp cơ sở, nên lời gọi này không tạo thêm lời gọi nào.
       *[false] Số đĩa là { $count }. Đây chưa phải trường hợp cơ sở, nên lời gọi này chạy tiếp.
    }
why-test-allowed = Lời gọi kiểm tra xem đĩa có được đi thẳng từ { $from } sang { $to } không.
why-calling = Đến đây, lời gọi đang chuyển { $discs } cần một lời gọi mới, và sẽ chờ lời gọi ấy chạy xong.
why-return = Lời gọi đã chuyển xong { $discs } từ { $from } sang { $to }. Nó trở về dòng { $line } của lời gọi đã tạo ra nó.
why-empty-return = Không có gì để chuyển, nên lời gọi này trở về ngay dòng { $line } của lời gọi đã tạo ra nó.
why-last-return = Lời gọi đầu tiên đã chuyển xong { $discs } từ { $from } sang { $to } và trở về. Chương trình kết thúc.
why-unhindered = Không có gì cản đường, nên đĩa { $disc } đi từ { $from } sang { $to }.
why-cross =
    { $stage ->
       *[none] Không còn vướng { $rest }, nên đĩa { $disc } đi từ { $from } sang { $to }.
        [park] Đang gửi tạm { $part } ở { $partTo }: không còn vướng { $rest }, nên đĩa { $disc } đi từ { $from } sang { $to }.
        [carry] Đang chuyển { $part } sang { $partTo } bằng ba cọc: không còn vướng { $rest }, nên đĩa { $disc } đi từ { $from } sang { $to }.
        [fetch] Đang lấy { $part } từ { $partFrom } về: không còn vướng { $rest }, nên đĩa { $disc } đi từ { $from } sang { $to }.
    }
why-lone =
    { $stage ->
       *[none] Tháp một đĩa không cần thêm lời gọi nào, nên đĩa { $disc } đi từ { $from } sang { $to }.
        [park] Đang gửi tạm { $part } ở { $partTo }: tháp một đĩa không cần thêm lời gọi nào, nên đĩa { $disc } đi từ { $from } sang { $to }.
        [carry] Đang chuyển { $part } sang { $partTo } bằng ba cọc: tháp một đĩa không cần thêm lời gọi nào, nên đĩa { $disc } đi từ { $from } sang { $to }.
        [fetch] Đang lấy { $part } từ { $partFrom } về: tháp một đĩa không cần thêm lời gọi nào, nên đĩa { $disc } đi từ { $from } sang { $to }.
    }
why-halfway = Không được đi thẳng từ { $from } sang { $goal }, nên đĩa { $disc } đi từ { $from } sang { $to } trước đã.
why-onward = Đường đã thông, nên đĩa { $disc } đi từ { $from } sang { $to }, kết thúc chuyến đi bắt đầu ở { $start }.
why-parity-start =
    { $odd ->
        [true] Số đĩa là số lẻ, nên đĩa 1 sẽ đi vòng từ { $first } sang { $second }, sang { $third }, rồi về { $first }.
       *[false] Số đĩa là số chẵn, nên đĩa 1 sẽ đi vòng từ { $first } sang { $second }, sang { $third }, rồi về { $first }.
    }
why-parity-odd-move = Ở nước lẻ, đĩa 1 tiến một bước theo vòng, nên nó đi từ { $from } sang { $to }.
why-parity-even-move = Ở nước chẵn, đĩa 1 đứng yên, và chỉ còn một nước đi được: đĩa { $disc } đi từ { $from } sang { $to }.
why-pairs-start = Các cặp cọc lần lượt thay phiên nhau, bắt đầu là cặp { $pair }.
why-pairs = Đến lượt cặp { $pair }, và giữa hai cọc này chỉ có một nước hợp lệ: đĩa { $disc } đi từ { $from } sang { $to }.
why-binary-start = Hãy đếm các nước đi trong hệ nhị phân: chữ số 1 ở hàng thấp nhất cho biết đĩa cần chuyển.
why-binary = Khi viết { $made } trong hệ nhị phân, chữ số 1 ở hàng thấp nhất là bit số { $disc }, cũng là bit bị đảo trong mã Gray, nên đĩa { $disc } đi từ { $from } sang { $to }.
why-search-start = Không cách giải nào hợp với câu đố này, nên máy đã tìm ra một đường ngắn nhất.
why-search = Máy tính được rằng nếu đĩa { $disc } đi từ { $from } sang { $to } thì sẽ gần đích hơn một nước.

code-title = Mã lệnh
code-language = Ngôn ngữ
code-language-option =
    { $language ->
       *[pseudocode] Mã giả
        [python] Python
        [java] Java
        [c] C
        [javascript] JavaScript
    }
code-base = Trường hợp cơ sở
code-base-option = Dừng khi n = { $discs }
code-copy = Sao chép
code-copied = Đã sao chép một chương trình hoàn chỉnh.
code-classic =
    tháp(n, nguồn, đích, phụ):
      nếu n = { $base }:
        chuyển 1 nguồn → đích
        trở về
      tháp(n−1, nguồn, phụ, đích)
      chuyển n nguồn → đích
      tháp(n−1, phụ, đích, nguồn)
code-restricted =
    tháp(n, nguồn, đích, phụ):
      nếu được đi nguồn → đích:
        còn_lại(nguồn, phụ)
        chuyển n nguồn → đích
        còn_lại(phụ, đích)
      ngược lại:
        còn_lại(nguồn, đích)
        chuyển n nguồn → phụ
        còn_lại(đích, nguồn)
        chuyển n phụ → đích
        còn_lại(nguồn, đích)
      trở về
    còn_lại(a, b):
      nếu n > 1: tháp(n−1, a, b)
code-frame-stewart =
    bốn(chồng, nguồn, đích):
      nếu một đĩa: chuyển; trở về
      tách chồng: trên và dưới
      bốn(trên, nguồn, tạm)
      ba(dưới, nguồn, đích)
      bốn(trên, tạm, đích)
    ba(chồng, nguồn, đích):
      nếu một đĩa: chuyển; trở về
      ba(nhỏ_hơn, nguồn, phụ)
      chuyển lớn_nhất nguồn → đích
      ba(nhỏ_hơn, phụ, đích)
code-keywords = nếu, ngược lại, trở về
code-current-line = (dòng hiện tại)
stack-title = Ngăn xếp lời gọi
stack-call-tower = tháp({ $base }, { $from }, { $to }, { $via })
stack-call-three = ba({ $discs }, { $from }, { $to })
stack-call-four = bốn({ $discs }, { $from }, { $to })
stack-call-aloud =
    { $count ->
        [0] Không có đĩa nào từ { $from } sang { $to }:
        [1] Đĩa { $top } từ { $from } sang { $to }:
        [2] Đĩa { $top } và đĩa { $base } từ { $from } sang { $to }:
       *[other] Các đĩa { $top } đến { $base } từ { $from } sang { $to }:
    }
stack-state =
    { $state ->
       *[waiting] chạy tiếp sau dòng { $line }
        [running] đang chạy
        [returning] trở về
    }
tree-title = Cây lời gọi
tree-state =
    { $state ->
       *[finished] đã xong
        [running] đang chạy
        [waiting] đang chờ
    }
tree-name = Các lời gọi được vẽ, kể từ lời gọi chuyển đĩa { $disc }: { $finished } đã xong, { $running } đang chạy, { $waiting } đang chờ.

parity-circuit = Đĩa 1 đi vòng từ { $first } sang { $second }, sang { $third }, rồi về { $first }.
parity-odd-moves =
    { $odd ->
        [true] Nước lẻ: đĩa 1 tiến một bước theo vòng { $first } → { $second } → { $third } → { $first }, vì số đĩa là số lẻ.
       *[false] Nước lẻ: đĩa 1 tiến một bước theo vòng { $first } → { $second } → { $third } → { $first }, vì số đĩa là số chẵn.
    }
parity-even-moves = Nước chẵn: đi nước hợp lệ duy nhất không đụng đến đĩa 1.
parity-otherwise =
    { $odd ->
        [true] Nếu số đĩa chẵn, nó sẽ đi vòng theo chiều ngược lại.
       *[false] Nếu số đĩa lẻ, nó sẽ đi vòng theo chiều ngược lại.
    }
pairs-rule =
    Lần lượt xét các cặp theo thứ tự này, hết vòng thì lặp lại, và đi nước hợp lệ duy nhất trong mỗi cặp. { $odd ->
        [true] Nếu số đĩa chẵn, hai cặp đầu đổi chỗ cho nhau.
       *[false] Nếu số đĩa lẻ, hai cặp đầu đổi chỗ cho nhau.
    }
binary-rule = Mỗi bit ứng với một đĩa, đĩa 1 ở ngoài cùng bên phải. Đĩa cần chuyển ứng với chữ số 1 ở hàng thấp nhất trong số thứ tự của nước đi. Trong mã Gray, đó là bit duy nhất thay đổi.
binary-pegs = Các cọc
binary-peg-rule = Lấy số thứ tự của nước đi, một lần trừ đi và một lần cộng thêm giá trị của chữ số 1 ở hàng thấp nhất. Chia mỗi kết quả cho 3. Dư 0 là { $first }, dư 1 là { $second }, dư 2 là { $third }.
binary-from = { $made } − { $bit } = { $sum }, dư { $remainder }: từ { $peg }
binary-to = { $made } + { $bit } = { $sum }, dư { $remainder }: sang { $peg }
binary-next = Số thứ tự của nước tiếp theo, dạng nhị phân
binary-row =
    { $row ->
       *[binary] Số thứ tự của nước đi, dạng nhị phân
        [grayBefore] Mã Gray của nước trước
        [gray] Mã Gray của nước này
    }
binary-marked = { $bits }; bit số { $disc } tính từ bên phải được đánh dấu
