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
