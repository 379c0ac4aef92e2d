map-name = Bản đồ mọi trạng thái, có hình tam giác Sierpiński
map-none = Bản đồ chỉ được vẽ cho ba cọc và tối đa 7 đĩa.
map-corner = Tất cả ở { $peg }
map-about = Có { $positions } trạng thái. Mỗi trạng thái là một điểm, mỗi nước đi là một đoạn thẳng.
map-arrows = Mũi tên là nước chỉ đi được một chiều.
map-way = Mỗi đường ngắn nhất được vẽ bằng nét đứt.
map-way-hidden = Đường ngắn nhất sẽ hiện ra khi bạn giải xong hoặc dùng gợi ý.
map-here =
    { $onShortest ->
        [true] Bạn đang ở trên một đường ngắn nhất.
       *[false] Bạn đang ở ngoài các đường ngắn nhất.
    }
map-strays = Đường bạn đi có { $strays } bước lệch khỏi nét đứt.

history-map = Bản đồ
