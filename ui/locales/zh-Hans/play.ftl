invitation-title = 第一次玩？
invitation-about = 十分钟就能学会。
invitation-start = 开始教程
invitation-dismiss = 不用了

history-title = 走法记录
history-start = 开局
history-empty = 你走的每一步都会显示在这里。选一步，就能回到那里。
history-row = 第 { $number } 步：{ $disc } 号盘，从 { $from } 到 { $to }

result-title =
    { $kind ->
        [perfect] 完美！
       *[solved] 真棒！
        [helped] 在帮助下解出了
        [auto] 自动求解完成
        [practice] 练得不错！
    }
result-title-aloud =
    { $kind ->
        [perfect] 完美！
       *[solved] 真棒！
        [helped] 在帮助下解出了。
        [auto] 自动求解完成。
        [practice] 练得不错！
    }
result-stars = { $stars } 颗星。
result-perfect = { $moves } 步解出，正是最少步数，用时 { $time }。
result-solved = { $moves } 步解出，用时 { $time }。
result-by-solver = 一共用了 { $moves } 步。现在你来试试！
result-try-fewer = 你能只用 { $par } 步吗？
result-no-record =
    { $kind ->
       *[helped] 自己解出来，就能得到星星。
        [practice] 从头玩一局，就能得到星星。
    }
result-uncounted = 这一局不计入连续天数。
result-first-record = 你在本题的第一个成绩
result-best-moves = 刷新最佳成绩，少了 { $moves } 步
result-best-both = 刷新最佳成绩，少了 { $moves } 步，快了 { $time }
result-best-time = 刷新最短用时，快了 { $time }

result-next-chapter = 接下来是新的一章：“{ $chapter }”。
result-next = 下一题
result-play-again = 再玩一次
result-try-discs = 试试 { $discs } 个圆盘
result-way-on =
    { $input ->
        [keys] 按 Enter：{ $label }。
        [touch] 接下来：{ $label }。
       *[mouse] 接下来：{ $label }。
    }

pace-title = 速度与分段用时
pace-rate = 每秒步数
pace-average = { $games } 局平均
pace-missing = 还差 { $missing } 局
pace-arrival = 到位
pace-disc = { $disc } 号盘
pace-finish = 完成
pace-against-best = 比最佳
pace-against-kept = 比近期最佳
pace-unkept = 最佳一局（{ $time }）的走法已不再保存。
pace-faster = 快 { $time }
pace-slower = 慢 { $time }
pace-level = 持平

play-coach = 教练
play-end-practice = 结束练习
play-leave-puzzle = 回到经典汉诺塔

## What Play shows of a chapter and of the daily puzzle

chapter-idea =
    { $chapter ->
       *[gather] 圆盘散得到处都是。找出还没到位的圆盘里最大的那个，给它让出路来。
        [scatter] 这次的目标不是一座塔。先把最大的圆盘放到位，然后就当它是地板。
        [rearrange] 把一种摆法变成另一种。先把小盘叠到一边，给大盘让路，再把它们分开摆好。
        [detour] 你最先想到的办法，步数太多了。试试让最大的圆盘移动两次！
        [adjacent] 圆盘只能跳到隔壁，所以只有一条路。你要往哪头走呢？
        [cyclic] 圆盘绕着圈走：从 A 到 B，到 C，再回到 A。前进一格只要一步，后退一格却要两步。
        [anticyclic] 现在反着绕圈：从 A 到 C，到 B，再回到 A。走过了头，就得再绕一圈。
        [forbidden] 有些路不通。看看柱子下面的路标，帮每个圆盘绕过去。
        [reve] 有了两根辅助柱，小盘就能分成两摞等着。每摞放几个好呢？
    }
daily-streak =
    { $streak ->
        [0] 暂无连续记录
       *[other] 已连续 { $streak } 天
    }
daily-week =
    { $count ->
        [0] 最近七天一题也没解出
        [7] 最近七天每天都解出了
       *[other] 最近七天里，{ $days }解出了谜题
    }
daily-share = 分享
daily-copied = 已复制
daily-copied-aloud = 成绩已复制。粘贴发给朋友吧。
daily-by-hand = 复制这段文字来分享
daily-shared-title = 汉诺塔每日一题（{ $date }）
daily-shared-score = { $stars } { $moves } 步，用时 { $time }（最少 { $par } 步）
daily-shared-helped = { $moves } 步，用了帮助（最少 { $par } 步）
daily-shared-streak =
    { $streak ->
        [0] { $marks }
       *[other] { $marks } 已连续 { $streak } 天
    }
