records-title = 记录
records-bests = 你的最佳成绩
records-bests-caption = 只统计没用帮助就解出的对局。
records-empty = 还没有记录。自己解出一道题，就有第一条啦！
records-puzzle = 谜题
records-game = 对局
records-moves = 步数
records-time = 用时
records-stars = 星星
records-par = 最少步数：{ $par }
records-game-par = 最少 { $par } 步
records-best = 最佳
records-mean = 近五局平均
records-move-count = { $moves } 步
records-so-far =
    { $games ->
        [0] 再玩一局就能看到
       *[other] 已玩 { $games } 局
    }
records-trend =
    { $trend ->
        [fewerMoves] 最近步数少了
        [moreMoves] 最近步数多了
        [faster] 最近变快了
        [slower] 最近变慢了
       *[steady] 发挥稳定
    }
records-helped = 用了帮助
records-games = 历史对局
records-games-caption = 第 { $first } 至 { $last } 局，共 { $total } 局，最新的在前。
records-all-puzzles = 全部谜题
records-review = 复盘：{ $name }，{ $when }
records-newer = 较新
records-older = 较早

records-moves-chart = 步数与最少步数对比
records-chart-name = { $title }，逐局显示。具体数字见下表。
records-times-par =
    { $ratio ->
        [1] 最少
       *[other] { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } 倍
    }
records-legend = 最早的一局在最左边。空心圆点表示那一局用了帮助。
