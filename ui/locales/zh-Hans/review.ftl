review-title = 复盘
review-heading = { $name }：{ $moves } 步，最少 { $par } 步。
review-progress = 正在复盘：已看 { $done } 步，共 { $total } 步
review-chart = 离目标还差几步
review-chart-name = 图中显示离目标还差几步：开局时差 { $par } 步，走了 { $moves } 步后差 { $left } 步。
review-chart-name-dead-end = 图中显示离目标还差几步：开局时差 { $par } 步，走了 { $moves } 步后进了死胡同。
review-chart-par = 最少步数
review-chart-length = { $moves } 步
review-no-slips = 没有失误。每一步都是最好的走法！
review-no-slips-so-far = 到那里为止，没有失误。
review-cut-illegal = 列表的第 { $number } 步违规，复盘只到这一步之前。
review-cut-at-goal = 列表一直写到第 { $listed } 步，但第 { $moves } 步就达成了目标，复盘到此为止。
review-cut-grade =
    { $grade ->
        [illegal] 整个列表判为违规。
        [unfinished] 整个列表判为未完成：最后没有停在目标局面。
       *[solved] 整个列表最后也停在目标局面，只是走了弯路。
    }
review-lost = { $slips } 次失误，共多走 { $lost } 步。
review-dead-end = 有一次失误走进了死胡同。
review-left = 离目标还差 { $left } 步。
review-slips = 失误（损失大的在前）
review-slip = 第 { $number } 步：{ $disc } 号盘移到 { $to } 柱。
review-slip-mark = +{ $cost }
review-slip-cost = 因此多走了 { $cost } 步。
review-slip-dead-end = 因此走进了死胡同。
review-pitfall = 去“学习”里看看
review-retry = 从这里重试
review-more = 更多失误（{ $hidden }）
review-replay = 回放
