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

daily-auto-solved = 自动求解不算数。轮到你了！
