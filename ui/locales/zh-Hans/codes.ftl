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

copy-button =
    { $kind ->
       *[code] 复制谜题码
        [link] 复制链接
    }
copy-done = 已复制：{ $content }
copy-refused = 没能复制。你可以手动复制：{ $content }
save-failed = 文件没能保存：{ $reason }。

fault-puzzle-count = 一份作业可以有 1 至 { $most } 道题。
fault-puzzle = 第 { $number } 题无法布置。{ $why }
fault-title = 标题最多 { $most } 个字符。
fault-name = 请输入姓名或学号，最多 { $most } 个字符。
fault-not-a-number = 每个问题都请用整数回答。
fault-work-full = 这份作业记不下更多步了。请就这样交上去吧。
fault-device-full = 这台设备上已经有 { $most } 名学生的作业了。请到“谜题”的“班级”中删除一些。
fault-too-much-text = 超过了 { $megabytes } MB。请分批添加答卷。
fault-address = 请输入以 https:// 开头的完整网址。
