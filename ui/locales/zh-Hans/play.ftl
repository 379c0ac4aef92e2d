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
play-coach = 教练
play-review = 复盘
play-replay = 回放
play-end-practice = 结束练习
play-leave-puzzle = 回到经典汉诺塔
play-undo = 撤销
# Not 重做, which a child would read as “start again”.
play-redo = 恢复
play-restart = 重来
play-hint = 提示
play-nudge = 点拨
play-why = 为什么？
play-auto-solve =
    { $playback ->
       *[off] 自动求解
        [playing] 暂停
        [paused] 继续播放
    }

invitation-title = 第一次玩？
invitation-about = 十分钟就能学会。
invitation-start = 开始教程
invitation-dismiss = 不用了

playback-name = 播放控制
playback-step-back = 后退一步
playback-step-forward = 前进一步
playback-stop = 停止
playback-speed = 速度
playback-rate = { $moves } 步/秒
playback-rate-aloud = 每秒 { $moves } 步

history-title = 走法记录
history-start = 开局
history-map = 状态图
history-type = 输入走法
history-type-example = a c
history-empty = 你走的每一步都会显示在这里。选一步，就能回到那里。
history-row = 第 { $number } 步：{ $disc } 号盘，从 { $from } 到 { $to }
