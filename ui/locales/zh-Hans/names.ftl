name-chapter =
    { $chapter ->
       *[gather] 聚成一塔
        [scatter] 各就各位
        [rearrange] 变换队形
        [detour] 绕道而行
        [adjacent] 左邻右舍
        [cyclic] 转圈圈
        [anticyclic] 逆流而上
        [forbidden] 此路不通
        [reve] 第四根柱子
    }
name-in-chapter = { $chapter } { $number }
name-daily = 每日一题
name-daily-of = 每日一题（{ $date }）
name-untitled = 谜题
name-by-size = { $discs } 个圆盘，{ $rules }
name-game = { $rules }，{ $discs } 个圆盘
name-game-with-title = { $title }，{ $rules }，{ $discs } 个圆盘

name-assignment = 作业
name-restriction =
    { $condition ->
       *[help] 禁用帮助
        [par] 隐藏最少步数
        [undo] 不能撤销
        [retries] 只试一次
    }
