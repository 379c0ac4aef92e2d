climb-title = 攀登
climb-invitation = 你能登多高？
climb-best = 最佳：第 { $bestLevel } 关
climb-level = 第 { $level } 关
climb-leave = 退出攀登
climb-make = 摆成这样
climb-exactly = 正好用 { $par } 步
climb-to-go = 还剩 { $left } 步。
climb-hearts =
    { $hearts ->
        [0] 没有心了。
       *[other] 还剩 { $hearts } 颗心。
    }
climb-stakes = 先想一想：失误一次扣一颗心。
climb-no-stakes = 这里不扣心。
climb-new-rules = 新规则！
climb-slip = 这步失误扣一颗心，并会撤销。
climb-slip-free = 这步失误会撤销。
climb-reached = 你登到了第 { $level } 关
climb-new-best = 新的最佳成绩！
climb-new = 再登一次
climb-retries = 重试你的失误
climb-retry = 第 { $level } 关，第 { $number } 步
climb-friend = 朋友打开链接，就能玩同样的关卡。
climb-resume = 回到你的攀登（第 { $level } 关）
