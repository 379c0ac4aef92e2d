board-name = 棋盘
board-peg-label =
    { $role ->
       *[goal] { $peg } · 目标
        [source] { $peg } · 起始
        [helper] { $peg } · 辅助
    }
board-peg-parameter =
    { $role ->
       *[from] 起点
        [to] 终点
        [via] 中转
    }
board-peg-name =
    { $peg } 柱，{ $discs ->
        [0] 没有圆盘
       *[other] { $discs } 个圆盘，最上面是 { $top } 号盘
    }{ $isGoal ->
        [true] ，目标柱
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] ，通往 { $exits }
        [none] ，没有出路
    }
board-exits = → { $exits }
board-no-exit = 没有出路

play-aim-tower =
    { $input ->
        [touch] 点按或拖动圆盘，一个一个移到 { $goal } 柱。
       *[mouse] 把圆盘一个一个拖到 { $goal } 柱。
        [keys] 用数字键 1 至 { $pegs } 把塔搬到 { $goal } 柱。
    }
play-aim-puzzle =
    { $input ->
        [touch] 点按或拖动圆盘，放进各自的虚线框里。
       *[mouse] 把圆盘拖进各自的虚线框里。
        [keys] 用数字键 1 至 { $pegs } 把圆盘放进虚线框里。
    }
play-put-down =
    { $input ->
        [touch] 再点一根柱子，把它放下。
       *[mouse] 现在把它放到另一根柱子上。
        [keys] 再按一根柱子的数字键，把它放下。
    }
play-size-rule = 大盘不能放在小盘上面。
play-keys-away = 按 Esc，就能继续用键盘操作棋盘。

play-more-discs = 增加圆盘
play-fewer-discs = 减少圆盘
play-moves = 步数
play-par = 最少步数
play-time = 用时
play-goal = 目标
play-helped = 用了帮助
play-practice = 练习
play-review = 复盘
play-replay = 回放
play-undo = 撤销
# Not 重做, which a child would read as “start again”.
play-redo = 恢复
play-restart = 重来
play-hint = 提示
play-nudge = 点拨
play-why = 为什么？
play-more = 更多
play-auto-solve =
    { $playback ->
       *[off] 自动求解
        [playing] 暂停
        [paused] 继续播放
    }

playback-name = 播放控制
playback-step-back = 后退一步
playback-step-forward = 前进一步
playback-stop = 停止
playback-speed = 速度
playback-rate = { $moves } 步/秒
playback-rate-aloud = 每秒 { $moves } 步

rules-title = 规则
rules-button = 规则：{ $rules }
# Chinese textbooks know Reve's puzzle as 四柱汉诺塔.
rules-name =
    { $name ->
       *[classic] 经典
        [reve] 四柱
        [cyclic] 循环
        [anticyclic] 反向循环
        [adjacent] 相邻
        [forbidden] 禁行
    }
rules-name-in-full = { $pegs } 根柱子，禁止 { $moves }
rules-about =
    { $name ->
       *[classic] 三根柱子，圆盘可以移到任意一根上。
        [reve] 四根柱子。多一根，能省下好多步。
        [cyclic] 圆盘只能朝一个方向绕圈：A 到 B，B 到 C，C 到 A。
        [anticyclic] 圆盘只能反着绕圈：A 到 C，C 到 B，B 到 A。
        [adjacent] 圆盘只能跳到隔壁，不能在 A 和 C 之间直接跳。
        [forbidden] 允许哪些走法，由你来定。
    }
rules-limit = 按这种规则，最多能用 { $mostDiscs } 个圆盘。
rules-unsolvable = 按这些规则，谁也解不出来。请再允许一种走法。
rules-pegs = 柱子数
rules-pegs-option =
    { $pegs ->
       *[3] 三根
        [4] 四根
    }
rules-allowed = 允许的走法
rules-move = { $from } 到 { $to }
rules-switched =
    { $allowed ->
        [true] 已允许从 { $from } 到 { $to }。
       *[false] 已禁止从 { $from } 到 { $to }。
    }
rules-start = 按这个规则玩

history-type = 输入走法
history-type-example = a c
