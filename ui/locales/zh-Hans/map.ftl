map-name = 包含所有局面的状态图，形状是谢尔宾斯基三角形
map-none = 只有三根柱子、圆盘不超过 7 个时，才会画出状态图。
map-corner = 全在 { $peg } 柱
map-about = 共有 { $positions } 种局面，每种局面是一个点，每种走法是一条线。
map-arrows = 箭头表示只能单向走。
map-way = 虚线标出了每一条最短路径。
map-way-hidden = 解出或使用提示后，就会显示最短路径。
map-here =
    { $onShortest ->
        [true] 你正在最短路径上。
       *[false] 你不在最短路径上。
    }
map-strays = 你的路径有 { $strays } 步偏离了虚线。

history-map = 状态图
