checker-about = 把程序输出的走法原样粘贴进来，语言和格式不限，提示语和总步数也不用删。要检查全班的，请选择大家的文件。也可以是 Python 程序，或者装着它们的 zip 文件。
checker-list = 走法列表
checker-example =
    把 1 号盘从 A 移到 C
    把 2 号盘从 A 移到 B
    ……
checker-pasted =
    已粘贴 { $lines } 行。
    列表太长，无法显示，
    但可以直接检查。
checker-code = 谜题码（选填）
checker-options = 识别选项
checker-peg-names = 柱子名称
# The field takes full-width commas, but not 、.
checker-peg-names-example = 红，绿，蓝
checker-destination-first = 终点写在前面
checker-last = 只检查最后一个列表
checker-check = 检查
checker-unopened = 无法读取这个文件。如果它是文件夹，请选择里面的文件。
checker-too-large = 超过了这里 { $megabytes } MB 的上限。更长的列表可以用“hanoi check”命令检查。
checker-position =
    { $grade ->
       *[illegal] 走这一步之前的局面
        [unfinished] 停下时的局面
    }
checker-task = 评判依据
checker-discs = 圆盘数
checker-from = 起点
checker-to = 终点
checker-from-peg = 从 { $peg }
checker-to-peg = 到 { $peg }
checker-read = 识别结果
checker-read-marked = 标出的行被识别为走法。
checker-read-part = 这里是第 { $first } 至 { $last } 行，共 { $lines } 行。
checker-taken = 走法：
checker-replay = 回放并复盘
checker-replay-unplayable = 无法回放。
checker-replay-too-long = 无法回放：最多只能回放 { $most } 步。
checker-replay-stops = 回放到第 { $count } 步为止。

class-choose = 选择文件
class-limits = 也可以把文件拖到这里：最多 { $files } 个，每个不超过 { $megabytes } MB。
class-too-many = 超过了这里 { $files } 个文件的上限。“hanoi check”命令不限文件数量。
class-check = 检查 { $files } 个文件
class-progress = 正在检查第 { $number } 个文件，共 { $files } 个
class-summary = 共 { $files } 个文件：{ $optimal } 个最优，{ $solved } 个已解出，{ $unfinished } 个未完成，{ $illegal } 个违规，{ $unreadable } 个无法识别。
class-task = 评判依据：{ $discs } 个圆盘，从 { $from } 到 { $to }。
class-zip =
    { $fault ->
       *[tooLarge] “{ $name }”解压后超过了 { $files } 个文件或 { $megabytes } MB 的上限。
        [damaged] “{ $name }”已损坏、设有密码，或者不是 zip 文件。
    }
class-no-files = 里面没有文件。
class-caption = 选择文件名，可以查看详情和回放。
class-file = 文件
class-verdict = 结果
class-export = 导出 CSV
class-remove = 移除文件

verdict =
    { $grade ->
       *[optimal] 最优
        [solved] 已解出
        [unfinished] 未完成
        [illegal] 违规
    }：{ $discs } 个圆盘，从 { $from } 到 { $to }。
verdict-optimal = { $moves } 步，不可能更少了。
verdict-solved = 用了 { $moves } 步，比最少的 { $par } 步多 { $over } 步。
verdict-unfinished = 走了 { $moves } 步，都符合规则。最少步数是 { $par }。
verdict-other-size = 它解的是 { $discs } 个圆盘，而不是 { $wanted } 个。
verdict-assumes-order = 这个结果假定每一步都先写终点。

mistake =
    { $mistake ->
       *[movesReversed] 可能的原因：每一步的起点和终点都写反了，对调过来就对了。请先输出圆盘离开的那根柱子，或者在“识别选项”中开启“终点写在前面”。
        [endsSwapped] 可能的原因：最初调用函数时，起点和终点传反了，结果把塔从目标柱搬到了起始柱。请对调这两个参数。
        [spareAndGoalSwapped] 可能的原因：辅助柱和目标柱弄反了，结果塔搬到了辅助柱上。请检查最初调用函数时的参数顺序。
        [firstCallPegs] 可能的原因：第一个递归调用传错了柱子。它应该把较小的圆盘从起始柱搬到辅助柱。
        [secondCallPegs] 可能的原因：第二个递归调用传错了柱子。它应该把较小的圆盘从辅助柱搬到目标柱。
        [moveBeforeCalls] 可能的原因：输出走法的语句写在了两个递归调用之前。请把它放到两者之间。
        [moveAfterCalls] 可能的原因：输出走法的语句写在了两个递归调用之后。请把它放到两者之间。
        [firstCallMissing] 可能的原因：漏了第一个递归调用。移动之前，要先把较小的圆盘搬到辅助柱。
        [secondCallMissing] 可能的原因：漏了第二个递归调用。移动之后，要把较小的圆盘从辅助柱搬过来。
        [emptyBaseCase] 可能的原因：递归出口没有移动圆盘。只有一个圆盘时，要先输出它的走法再返回。
        [baseCaseTooDeep] 可能的原因：递归出口深了一层。没有圆盘时，应该直接返回，不输出走法。
        [oneDiscTooFew] 可能的原因：程序少搬了一个圆盘。请检查最初调用函数时传入的圆盘数。
    }

fault-empty-peg = 第 { $line } 行，第 { $number } 步：{ $peg } 柱上没有圆盘。
fault-onto-smaller = 第 { $line } 行，第 { $number } 步：{ $disc } 号盘不能放在更小的 { $smaller } 号盘上。
fault-forbidden = 第 { $line } 行，第 { $number } 步：规则不允许从 { $from } 移到 { $to }。
fault-wrong-disc = 第 { $line } 行，第 { $number } 步：{ $peg } 柱最上面是 { $top } 号盘，不是 { $named } 号盘。
fault-detour = 第一次失误在第 { $line } 行，第 { $number } 步：把 { $disc } 号盘从 { $from } 移到 { $to } 更好。
fault-past-goal = 第一次失误在第 { $line } 行，第 { $number } 步：这之前已经达成目标了。

assumed-title = 所作假定
assumed-aloud = 所作假定：
assumed-peg-names = 柱子“{ $names }”依次对应 { $pegs }。
assumed-four-pegs = 共有四根柱子。
assumed-destination-first = 每一步都先写终点。
assumed-discs = 这道题有 { $count } 个圆盘。
assumed-disc-names = 圆盘从小到大依次是：{ $names }。
assumed-not-a-disc = 每一步里的 { $text } 不是圆盘编号。
assumed-start-tower = 开局是 { $peg } 柱上的一座塔。
assumed-start-board = 开局是列出的第一个局面：{ $position }。
assumed-goal-tower = 目标是 { $peg } 柱上的一座塔。
assumed-first-move = 第一步在第 { $line } 行。
assumed-last-move = 最后一步在第 { $line } 行。
assumed-skipped =
    { $count ->
        [1] 第 { $lines } 行的其他文字不是走法。
       *[other] 第 { $lines } 行的其他文字都不是走法。
    }
assumed-skipped-and-more =
    { $count ->
        [1] 第 { $lines } 行等处的其他文字不是走法。
       *[other] 第 { $lines } 行等处的其他文字都不是走法。
    }

unreadable-on-line = 第 { $line } 行：{ $cause }
unreadable-too-large = 列表太大了。
unreadable-no-moves = 没有找到走法。每一步都要写出两根柱子，比如“A -> C”或“1 3”。
unreadable-too-few-moves = 分不清哪些是走法，哪些是其他文字。请把每一步写成“A -> C”这样。
unreadable-unlike-move = “{ $text }”的写法和其他各步不一样。请改成一样的写法，或者删掉。
unreadable-unlike-board = “{ $text }”不是上一个局面移动一个圆盘后的样子。
unreadable-several-runs = 从这里开始是第二个列表。请一次检查一个，或者在“识别选项”中开启“只检查最后一个列表”。
unreadable-unordered-pegs = 分不清“{ $names }”各是哪根柱子。请在“识别选项”的“柱子名称”中按顺序填写。
unreadable-bad-peg-names = “柱子名称”要填三个或四个不同的名称，用逗号隔开，比如“红，绿，蓝”。
unreadable-stray-text = “{ $text }”的写法和前后各步不一样。如果它是用来隔开两个列表的，请在“识别选项”中开启“只检查最后一个列表”。
unreadable-disc-count = 谜题的圆盘数不能是 { $count }。
unreadable-mismatch = 列表和谜题的圆盘或柱子对不上。
unreadable-past-limit = { $disc } 号盘还没到位，但这类四柱谜题最多只支持 { $limit } 个圆盘。
unreadable-not-text = 这不是 UTF-8 或 UTF-16 的纯文本。请另存为 UTF-8 的纯文本。
unreadable-long-gap = 从这里开始有太多不含走法的文字。请删掉。
unreadable-too-deep = JSON 嵌套太深。请只提供其中的走法列表。
unreadable-other-pegs = 这个列表把 { $discs } 个圆盘从 { $from } 移到 { $to }，但没有任何地方说明题目就是这样。
unreadable-choose-pegs = 如果确实如此，请选择“从 { $from }”和“到 { $to }”。
unreadable-crash = “{ $text }”表明程序出了错，列表可能不完整。请重新运行。
unreadable-false-count = “{ $text }”给出的数目和走法不符。请改正这个数目或走法。
unreadable-false-board = 在它前面的局面里，第一步无法走。请删掉或改正那个局面。
unreadable-runs-together = 这里似乎直接开始了第二个列表。请一次检查一个。
unreadable-no-common-size = 没有哪个圆盘数出现在超过一半的文件里。请在“评判依据”中选择。
sheet-export = 导出为电子表格
sheet-name =
    { $sheet ->
       *[class] 班级
        [details] 明细
    }
