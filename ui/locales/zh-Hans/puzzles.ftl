puzzles-pages = 页面
puzzles-page =
    { $page ->
       *[chapters] 章节
        [editor] 编辑器
    }
puzzles-continue = 继续
puzzles-all-won = 所有星星都到手了！
puzzles-all-won-next = 接下来是一道随机难题。
puzzles-helped = 用了帮助
puzzles-random = 随机谜题
puzzles-random-about = 每次都有惊喜。你想玩多难的？
puzzles-random-name =
    { $difficulty ->
       *[easy] 随机谜题：简单
        [medium] 随机谜题：中等
        [hard] 随机谜题：困难
        [expert] 随机谜题：专家
    }
puzzles-codes = 谜题码
puzzles-code = 谜题码
puzzles-open = 打开
puzzles-on-board = 棋盘上的谜题
puzzles-tally = 获得 { $stars } 颗星，共 { $most } 颗

editor-end =
    { $end ->
       *[start] 开局
        [goal] 目标
    }
editor-how = 点一下圆盘，它就会移到下一根柱子。
editor-disc =
    { $end ->
       *[start] 开局：{ $disc } 号盘，{ $peg } 柱
        [goal] 目标：{ $disc } 号盘，{ $peg } 柱
    }
editor-all = 全放 { $peg } 柱
editor-all-name =
    { $end ->
       *[start] 开局：全放 { $peg } 柱
        [goal] 目标：全放 { $peg } 柱
    }
editor-par = 最少步数：{ $par }
editor-load = 编辑棋盘上的谜题
editor-play = 玩这道题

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
daily-auto-solved = 自动求解不算数。轮到你了！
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
