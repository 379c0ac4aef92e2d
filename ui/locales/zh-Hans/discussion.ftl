discuss-title = 讨论
discuss-parts = 讨论的各个部分
discuss-part =
    { $part ->
       *[counts] 我们的步数
        [game] 最佳一局
        [rules] 我们的规律
        [predictions] 我们的预测
        [passes] 我们的程序
        [mistakes] 我们的错误
        [answer] 答案
    }
discuss-slide = { $title }（第 { $number } 页，共 { $count } 页）
discuss-previous = 上一页
discuss-next = 下一页
discuss-counts = 我们最少用了几步？
discuss-our-best = 全班最佳
discuss-count = { $pupils } 人用了 { $moves }
discuss-game = 我们的最佳一局：{ $puzzle }
discuss-move-number = 序号
discuss-move = 走法
discuss-rules = 哪些规律和步数对得上？
discuss-hide = 隐藏这条规律
discuss-predictions = 我们预测要几步？
discuss-other-answers = 其他
discuss-pupils = 人数
discuss-found-by = 做到的人数
discuss-passes = 我们有多少程序通过了？
discuss-mistake = { $exercise }：这里错在哪儿？
discuss-made-by = 有这个错误的程序：{ $count } 个
