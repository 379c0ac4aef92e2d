pupil-views = 作业
pupil-bad-link = 这个链接打不开
pupil-puzzles = { $puzzles } 道题
pupil-name = 姓名
pupil-name-about = 填姓名或学号。交作业之前，它只保存在这台设备上。
pupil-begin = 开始
pupil-earlier = 这台设备上已开始的作业
pupil-resume = 我是“{ $name }”，继续
pupil-leave = 离开
pupil-hand-in = 交作业
pupil-place = 第 { $number } 题，共 { $puzzles } 题
pupil-previous = 上一题
pupil-next = 下一题

pupil-results = 我的成绩
pupil-results-of = “{ $name }”的成绩
pupil-column =
    { $column ->
       *[puzzle] 谜题
        [discs] 圆盘数
        [tries] 尝试次数
        [best] 我的最佳
    }
pupil-puzzle = 第 { $number } 题
pupil-unsolved = 还没解出
pupil-finish = 选一道题，就能回去接着做。全部做完后，请按“交作业”。
pupil-predict-title = 想一想
pupil-predict-about = 看看你每道题的最佳步数，找找规律。只能回答一次。
pupil-predict-question = { $discs } 个圆盘的最少步数
pupil-predict = 核对答案
pupil-predicted =
    { $right ->
        [true] { $discs } 层的塔，你的答案是 { $answer } 步，答对了！
       *[false] { $discs } 层的塔，你的答案是 { $answer } 步。其实最少是 { $fewest } 步。
    }
pupil-pattern = 每多一个圆盘，步数就乘 2 再加 1：先搬小塔，再移新加的圆盘，然后再搬一次小塔。

hand-in-about = 把这一整行发给老师，里面有你的姓名和走法。你还可以接着做，做完再交一次。
hand-in-line = 你的答卷
hand-in-copy = 复制
hand-in-copied = 已复制。粘贴到消息里，发给老师吧。
hand-in-share = 分享
hand-in-save = 保存为文件
hand-in-next-pupil = 下一位学生
