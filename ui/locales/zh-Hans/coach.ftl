coach-cost = 这样要多走 { $cost } 步。
coach-dead-end = 这一步走进了死胡同。
coach-earlier-cost = 第 { $number } 步让你多走 { $cost } 步。
coach-earlier-dead-end = 第 { $number } 步走进了死胡同。
coach-better = 更好的走法：先撤销，再把 { $disc } 号盘从 { $from } 移到 { $to }。

slip-opening-odd = 圆盘个数是奇数时，1 号盘第一步要去目标柱。
slip-opening-even = 圆盘个数是偶数时，1 号盘第一步要去辅助柱。
slip-there-and-back = { $disc } 号盘连移两次，又回到了原处。
slip-settled = { $disc } 号盘本来已经到位，也没有更大的圆盘需要移动。
slip-way-was-clear = 当时路已经通了，{ $disc } 号盘可以直接去 { $to } 柱。
slip-set-back = 当时的目标是把 { $disc } 号盘移到 { $to } 柱，要先给它让路：{ $stacks }。
slip-better = 更好的走法是把 { $disc } 号盘从 { $from } 移到 { $to }。

why-title = 为什么这样走？
why-first = { $disc } 号盘要去 { $to } 柱。
why-next = 为此，{ $disc } 号盘要去 { $to } 柱。
why-now = 所以现在：把 { $disc } 号盘从 { $from } 移到 { $to }。
why-waits =
    { $count ->
        [1] 先让 { $discs } 号盘到 { $peg } 柱等着。
       *[other] 先让 { $discs } 号盘都到 { $peg } 柱等着。
    }
why-waits-apart = 先要做的是：{ $stacks }。
why-choose = 选一个目标，它的虚线框就会留在棋盘上，你可以照着走。
why-aim = 你的目标：把 { $disc } 号盘移到 { $to } 柱。
why-aim-ready = 看看 { $disc } 号盘：它去 { $to } 柱的路已经通了。
why-reached = { $disc } 号盘到 { $to } 柱了。目标达成，真棒！
