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
