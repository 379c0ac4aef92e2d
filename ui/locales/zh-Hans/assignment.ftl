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
pupil-finish = 选一行，就能回去接着做。全部做完后，请按“交作业”。
pupil-predict-title = 想一想
pupil-predict-about = 看看你每道题的最佳步数，找找规律。
pupil-predict-question = { $discs } 个圆盘的最少步数
pupil-predict = 核对答案
pupil-predicted =
    { $right ->
        [true] { $discs } 层的塔，你的答案是 { $answer } 步，答对了！
       *[false] { $discs } 层的塔，你的答案是 { $answer } 步。其实最少是 { $fewest } 步。
    }
pupil-pattern = 每多一个圆盘，步数就乘 2 再加 1：先搬小塔，再移新加的圆盘，然后再搬一次小塔。

hand-in-about = 这一行里有你的姓名和答卷。你还可以接着做，做完再交一次。
hand-in-line = 显示为文字
hand-in-copy = 复制
hand-in-copied = 已复制。粘贴到消息里，发给老师吧。
hand-in-share = 分享
hand-in-save = 保存为文件
hand-in-next-pupil = 下一位学生
pupil-exercises = { $exercises } 个练习
pupil-place-exercise = 练习 { $number }，共 { $exercises } 个
pupil-previous-exercise = 上一个练习
pupil-skip = 往下做
pupil-fewer = 还可以用更少的步数。
pupil-try-again = 再试一次
pupil-can-be-fewer = 还能更少
pupil-passes = 结果
pupil-passed = 已通过
pupil-predict-once = 只能回答一次。
pupil-rule = 用自己的话写出规律
pupil-predict-keep = 保存我的答案
pupil-solve-first = 已保存。解出所有题之后，就能看到对不对。
pupil-teacher-reveals = 已保存。老师会公布答案。现在请按“交作业”。
hand-in-show = 把它对准老师的摄像头。
hand-in-too-long = 你的答卷太长，摄像头读不了。请复制或保存后发给老师。
hand-in-code = 你的答卷二维码
lms-trouble =
    { $trouble ->
       *[absent] 没有找到学习平台，你的分数不会传过去。做完后请按“交作业”。
        [refused] 学习平台没有接收你的分数。离开前请按“交作业”。
    }
lms-score = 你的分数是 { $score } 分（满分 100），已记入成绩册。选一行，就能回去接着做。
