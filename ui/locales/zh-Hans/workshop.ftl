workshop-invitation = 自己写一写
workshop-exercise = 练习
workshop-title =
    { $exercise ->
       *[order] 排好各行
        [arguments] 选择柱子
        [tower] 搬一座塔
        [adjacent] 只能去相邻柱
        [cyclic] 绕圈走
        [loop] 不用递归
        [gather] 聚拢圆盘
        [reve] 四根柱子
    }
workshop-option = { $number } · { $title }
workshop-option-passed = { $number } · { $title }（已通过）
workshop-task =
    { $exercise ->
       *[order] 排好这四行，把 n 个圆盘从 src 移到 dst。可以拖动一行，也可以先选它，再选新位置。
        [arguments] 为每次调用选好柱子，把 n 个圆盘从 src 移到 dst。
        [tower] 把 n 个圆盘从 src 移到 dst。每走一步就调用 move(disc, src, dst)。1 号盘最小，柱子是 "A", "B", "C"。
        [adjacent] 用最少次数的 move(disc, src, dst) 把 n 个圆盘从 src 移到 dst。每一步都必须从中间的 via 出发或到达 via。
        [cyclic] 用最少次数的 move(disc, src, dst) 把 n 个圆盘从 src 移到 dst。只能朝一个方向绕：src → via → dst → src。
        [loop] 用 move(disc, src, dst) 把 n 个圆盘从 src 移到 dst。函数不能调用自己。
        [gather] 用最少次数的 move(disc, src, dst) 把所有圆盘移到 dst。列表 pegs 从最小的盘起，依次给出每个盘所在的柱子。
        [reve] 用最少次数的 move(disc, src, dst) 把 n 个圆盘从 src 移到 dst。有两根辅助柱：via1 和 via2。
    }
workshop-hints = 提示
workshop-hint-1 =
    { $exercise ->
       *[order] 哪一行必须最先运行，调用才能结束？
        [arguments] 先看 move：n 号盘从哪里出发，要到哪里？
        [tower] 假设你已经会移动 n − 1 个盘。n 号盘能动之前，必须先做什么？
        [adjacent] n 号盘不能直接到 dst。它需要几步？
        [cyclic] 从 src 到 dst 要绕两步，从 src 到 via 只要一步。
        [loop] 在“讲解”里只看 1 号盘。它多久动一次？
        [gather] 先看最大的盘。如果它已经在 dst 上，还剩什么要做？
        [reve] 把最小的几个盘暂放在一根辅助柱上。其余的盘还有几根柱子可用？
    }
workshop-hint-2 =
    { $exercise ->
       *[order] 只有较小的盘都让开了，n 号盘才能动。
        [arguments] 较小的盘必须等在 n 号盘用不到的那根柱子上。
        [tower] n 为 0 时无事可做。先写这一点，否则调用永远不会结束。
        [adjacent] n 号盘每走一步之前，较小的盘都必须在它用不到的那根柱子上。
        [cyclic] 这是两件不同的事。试着各写一个函数，让它们可以互相调用。
        [loop] 1 号盘总是朝同一个方向绕，方向取决于 n 的奇偶。
        [gather] 如果不在，所有较小的盘必须先聚到第三根柱子上。
        [reve] 其余的盘像在三根柱子上那样移动。然后暂放的盘用四根柱子跟上。
    }
workshop-hint-3 =
    { $exercise ->
       *[order] 较小的盘最先去 via，最后才离开 via。
        [arguments] 每次调用里，柱子的顺序是：从哪里、到哪里、剩下的那根。
        [tower] 较小的盘要搬两次：先到辅助柱，再到 n 号盘上。每次哪根是辅助柱？
        [adjacent] 所以较小的盘要从一端到另一端走三趟。
        [cyclic] 在每件事里想一想：n 号盘每走一步时较小的盘必须在哪里，到那里要绕几步。
        [loop] 1 号盘的两步之间，只有另外一步是合法的。给每根柱子记一个列表就能找到它。
        [gather] 之后较小的盘就成了一座塔。每走一步，都要记下各个盘的位置。
        [reve] 暂放一半并不总是最好。算出每种选择的步数，并把结果记下来。
    }
workshop-program = 你的程序
workshop-editor-how = 按 Tab 离开编辑器。Control 加方括号调整缩进，Control 加回车运行程序。
workshop-order-how = 用上下方向键移动这一行。
workshop-argument =
    第 { $line } 行，作为 { $name ->
       *[src] src
        [dst] dst
        [via] via
    } 的柱子
workshop-indent = 增加缩进
workshop-outdent = 减少缩进
workshop-too-long = 程序最多 { $most } 个字符，所以这部分没有加入。
workshop-start-again = 重新开始
workshop-started-again = 已重新开始。你可以找回原来的程序。
workshop-take-back = 找回我的程序
workshop-run = 运行
workshop-stop = 停止
workshop-running = 正在运行…
workshop-stopped = 已停止。
workshop-downloading = 正在下载 Python。之后离线也能用。
workshop-unavailable = 程序无法运行。Python 第一次使用时需要联网，还需要较新的浏览器。请再试一次。
workshop-next = 下一个练习
workshop-passed = 通过：每次都是最少步数，最多试到 { $most } 个圆盘。
workshop-fails-with = 在 { $discs } 个圆盘时出错。
failure-onto-smaller = 第 { $line } 行把 { $disc } 号盘放到了 { $smaller } 号盘上。
failure-buried = 第 { $line } 行从 { $top } 号盘下面抽出了 { $disc } 号盘。
failure-elsewhere = 第 { $line } 行要从 { $from } 取 { $disc } 号盘，但它不在那里。
failure-empty-peg = 第 { $line } 行要从 { $from } 取盘，但那里是空的。
failure-forbidden = 第 { $line } 行从 { $from } 移到 { $to }，规则不允许这样走。
failure-not-a-move = 第 { $line } 行调用了 move({ $text })，但没有这样的盘或柱子。
failure-no-moves = 它一步也没有走。
failure-unfinished = 结束时 { $disc } 号盘在 { $from } 上，而不在 { $to } 上。
failure-longer = 每一步都合法，但一共走了 { $moves } 步，而最少只要 { $par } 步。
failure-recursive = 第 { $line } 行调用了一个还在运行的函数，这就是递归。
failure-blank = 第 { $line } 行还有柱子没选。
failure-error = Python 停在第 { $line } 行。{ $text }
failure-call = Python 无法执行调用 { $call }。{ $text }
failure-unread = 它从未调用 move，打印的内容也无法识别为走法：“{ $text }”。
failure-too-many-lines = 运行 100,000 步后仍未结束，当时在第 { $line } 行。
failure-too-deep = 递归停不下来：第 { $line } 行一直在调用。
failure-too-much-output = 打印的内容超过了 200,000 个字符的上限。
failure-too-much-memory = 需要的内存超过了 256 MB 的上限。
failure-too-slow = { $seconds } 秒内没有结束。
failure-crashed = 它让 Python 本身停止了。
workshop-mistake =
    { $mistake ->
       *[movesReversed] 每一步的起点和终点都写反了。
        [endsSwapped] 塔从目标柱移到了起始柱：这两根柱子写反了。
        [spareAndGoalSwapped] 辅助柱和目标柱写反了，所以塔停在辅助柱上。
        [firstCallPegs] 第一次递归调用的柱子不对。较小的盘应该等在哪里？
        [secondCallPegs] 第二次递归调用的柱子不对。较小的盘现在在哪里，又该去哪里？
        [moveBeforeCalls] 移动写在了两次递归调用之前。这个盘能动之前，必须先做什么？
        [moveAfterCalls] 移动写在了两次递归调用之后。这个盘什么时候能动？
        [firstCallMissing] 缺少第一次递归调用，较小的盘还挡着路。
        [secondCallMissing] 缺少第二次递归调用，较小的盘留在了辅助柱上。
        [emptyBaseCase] 基本情形什么也没移，所以 1 号盘从来不动。
        [baseCaseTooDeep] 基本情形多深入了一层：没有 0 号盘。
        [oneDiscTooFew] 程序少移了一个圆盘。
    }
workshop-habit =
    { $habit ->
       *[noBaseCase] 缺少基本情形，或者永远到不了它。什么时候就无事可做了？
        [pegsWrittenIn] 不管给它哪些柱子，走法都一样。请用参数，不要直接写字母。
        [movesWrittenOut] 不管有几个圆盘，走法都一样。走法必须由参数得出。
    }
workshop-watch = 播放
workshop-line = 第 { $line } 行
workshop-line-aloud = 第 { $line } 行：{ $code }
workshop-move-aloud = 第 { $number } 步：{ $disc } 号盘从 { $from } 到 { $to }。
workshop-printed = 打印的内容
workshop-back = 返回全班
workshop-visiting = 可以修改并运行这份副本。这里的内容不会保存，你自己的程序也不受影响。
marks-way-own =
    { $way ->
       *[call] 自己写调用
        [script] 读入 n 的脚本
    }
marks-call = 调用
marks-own-about = 塔必须从第一根柱子移到最后一根，例如从 A 到 C，或从 1 到 3。走法可以打印出来。
marks-again = 重新批改
marks-progress = 已批改 { $number } 个，共 { $files } 个。
marks-summary = 共 { $files } 个文件：{ $passed } 个通过，{ $failed } 个未通过，{ $unreadable } 个无法识别。
marks-caption = 选择文件名，即可在工坊中打开。
marks-skip =
    { $skip ->
       *[notPython] 这不是 .py 文件，所以没有运行。
        [tooLong] 超过了 { $most } 个字符的上限，所以没有运行。
        [unopened] 无法读取这个文件。
    }
workshop-finish = 完成
workshop-no-python = 这个文件保存时没有带 Python，因为它的作业用不到。
