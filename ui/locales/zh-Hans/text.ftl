label-as-sentence = { $label }。
list-separator = 、
seconds-short = { $seconds } 秒
difficulty =
    { $difficulty ->
       *[easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
    }
stars-earned = 获得 { $stars } 颗星，共 3 颗
disc-count = { $discs } 个圆盘
discs-and-par = { $discs } 个圆盘，最少 { $par } 步
duration =
    { $minutes ->
        [0] { $seconds } 秒
       *[other] { $minutes } 分 { $seconds } 秒
    }

position-run = { $first } 至 { $last }
position-peg =
    { $count ->
        [0] { $peg } 柱，没有圆盘。
        [1] { $peg } 柱，{ $discs } 号盘。
       *[other] { $peg } 柱，{ $discs } 号盘。
    }
position-peg-from-top =
    { $count ->
        [0] { $peg } 柱，没有圆盘。
        [1] { $peg } 柱，{ $discs } 号盘。
       *[other] { $peg } 柱，从上往下是 { $discs } 号盘。
    }
position-line =
    { $count ->
        [0] { $peg }：空
       *[other] { $peg }：{ $discs }
    }
# Two of these are joined by 和 with no spaces, so each begins and ends with a Chinese character.
position-stack =
    { $count ->
        [1] 把 { $discs } 号盘放到 { $peg } 柱
       *[other] 把 { $discs } 号盘放到 { $peg } 柱
    }
position-stack-series = { $earlier }；{ $next }

coach-cost = 这样要多走 { $cost } 步。
coach-dead-end = 这一步走进了死胡同。
coach-earlier-cost = 第 { $number } 步让你多走 { $cost } 步。
coach-earlier-dead-end = 第 { $number } 步走进了死胡同。
coach-better = 更好的走法：先撤销，再把 { $disc } 号盘从 { $from } 移到 { $to }。

slip-opening-odd = 圆盘个数是奇数时，1 号盘第一步要去目标柱。
slip-opening-even = 圆盘个数是偶数时，1 号盘第一步要去辅助柱。
slip-there-and-back = { $disc } 号盘连移两次，又回到了原处。
slip-settled = { $disc } 号盘本来已经到位，也没有更大的圆盘需要移动。
slip-way-was-clear = 当时路已经通了，{ $disc } 号盘可以直接去 { $to } 柱。
slip-set-back = 当时的目标是把 { $disc } 号盘移到 { $to } 柱，要先给它让路：{ $stacks }。
slip-better = 更好的走法是把 { $disc } 号盘从 { $from } 移到 { $to }。

why-title = 为什么这样走？
why-first = { $disc } 号盘要去 { $to } 柱。
why-next = 为此，{ $disc } 号盘要去 { $to } 柱。
why-now = 所以现在：把 { $disc } 号盘从 { $from } 移到 { $to }。
why-waits =
    { $count ->
        [1] 先让 { $discs } 号盘到 { $peg } 柱等着。
       *[other] 先让 { $discs } 号盘都到 { $peg } 柱等着。
    }
why-waits-apart = 先要做的是：{ $stacks }。
why-choose = 选一个目标，它的虚线框就会留在棋盘上，你可以照着走。
why-aim = 你的目标：把 { $disc } 号盘移到 { $to } 柱。
why-aim-ready = 看看 { $disc } 号盘：它去 { $to } 柱的路已经通了。
why-reached = { $disc } 号盘到 { $to } 柱了。目标达成，真棒！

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

unplayable-not-a-code = 这不是谜题码。谜题码的样子像 classic-CCA-AAC，依次是规则、开局和目标。
unplayable-unknown-rules = 没有叫“{ $text }”的规则。谜题码要以 classic、reve、cyclic、anticyclic 或 adjacent 开头，也可以用禁止的走法开头，比如 noAC。
unplayable-not-a-position = 从“{ $text }”看不出圆盘放在哪里。请给每个圆盘写一个柱子的字母，比如 CCA；或者写成一座塔，比如 5A。
unplayable-disc-mismatch = 开局有 { $start } 个圆盘，目标却有 { $goal } 个。谜题码是不是少了一截？
unplayable-missing-peg = 这个谜题码用到了 { $peg } 柱，可它的规则里只有三根柱子。
unplayable-disc-count = 这类谜题可以有 1 至 { $most } 个圆盘。
unplayable-too-long = 这道题走 { $most } 步都走不完！少用几个圆盘试试吧。
unplayable-unreachable = 按这些规则，圆盘永远到不了目标位置。
unplayable-nothing-to-do = 开局和目标一模一样。请改动其中一个。
unplayable-search-failed = 游戏没能算出解法。请检查网络后重试，或者少用几个圆盘。

fault-puzzle-count = 一份作业可以有 1 至 { $most } 道题。
fault-puzzle = 第 { $number } 题无法布置。{ $why }
fault-title = 标题最多 { $most } 个字符。
fault-name = 请输入姓名或学号，最多 { $most } 个字符。
fault-not-a-number = 每个问题都请用整数回答。
fault-work-full = 这份作业记不下更多步了。请就这样交上去吧。
fault-device-full = 这台设备上已经有 { $most } 名学生的作业了。请到“教学”的“班级”中删除一些。
fault-too-much-text = 超过了 { $megabytes } MB。请分批添加答卷。
fault-address = 请输入以 https:// 开头的完整网址。

refused-empty-peg = { $peg } 柱上没有圆盘。
refused-onto-smaller = { $disc } 号盘太大，不能放在 { $smaller } 号盘上。
refused-forbidden = 从 { $from } 到 { $to } 的路不通。
refused-by-rules = “{ $rules }”规则不允许从 { $from } 移到 { $to }。
refused-not-a-move = 请输入两根不同的柱子，比如“a c”或“1 3”。
refused-no-such-move = 没有这一步。请输入从 0 到总步数的整数。
refused-ambiguous-number = 分不清这个符号是小数点还是千位分隔符。请去掉它再输入。
refused-bad-link = 链接的这一部分无法识别：{ $part }
refused-nothing-to-review = 先玩完一局，才能复盘。
refused-already-solved = 这道题你已经解出来了。想再玩一次，请按“重来”。
refused-only-try = 这道题你已经解出来了。
refused-nothing-to-undo = 没有可以撤销的操作。
refused-nothing-to-redo = 没有可以恢复的操作。
refused-not-allowed = 这里不能用这个功能。
refused-still-holding = 手里还拿着 { $disc } 号盘。

reading-holding = 正拿着从 { $from } 柱取下的 { $disc } 号盘。
reading-goal = 目标：{ $stacks }。
reading-solved = 已解出。
reading-count = 已走 { $moves } 步，最少步数是 { $par }，用时 { $time }。
reading-moves = 已走 { $moves } 步，用时 { $time }。
reading-tower = { $game }，移到 { $goal } 柱。
fault-too-many-classes = 这台设备上已有 { $most } 个班级。请先导出并删除一个旧班级。
name-with-class = { $title } · { $class }
