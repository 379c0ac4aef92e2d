learn-pages = 页面
learn-page =
    { $page ->
        [course] 教程
       *[lesson] 讲解
        [workshop] 工坊
        [temple] 神庙
        [about] 关于
    }

lesson-discs = 圆盘数
lesson-move = 步数
lesson-calls = 已调用次数
lesson-total = （共 { $total }）
lesson-to-start = 回到开头
lesson-to-end = 跳到结尾
lesson-run = 运行
lesson-scrubber = 解法进度
lesson-place = 第 { $made } 步，共 { $total } 步
lesson-go-to = 跳到第几步
lesson-skip-call = 跳过本次调用
lesson-step-by = 单步方式
lesson-stride =
    { $stride ->
       *[move] 逐步
        [call] 逐个调用
        [line] 逐行
    }
lesson-options = 更多选项
lesson-present = 演示
lesson-leave-present = 退出演示
lesson-blank = 屏幕已变黑。按任意键恢复显示。
lesson-panels = 显示
lesson-panel =
    { $panel ->
       *[method] 方法
        [code] 代码
        [stack] 调用栈
        [tree] 调用树
        [map] 状态图
    }
lesson-stacks = 每根柱子上的圆盘
lesson-methods = 方法
lesson-method =
    { $method ->
       *[recursive] 递归
        [parity] 奇偶
        [pairs] 配对
        [binary] 二进制
    }
lesson-only-recursive = 奇偶法、配对法和二进制法只适用于经典规则。
lesson-no-method = 这些方法都是用来搬整座塔的，适用于三根柱子或“四柱”规则。它们都不适合这道题。

predict = 预测
predict-name = 预测下一步
predict-how = 你觉得下一步该怎么走？在棋盘上走走看。
predict-score = 预测 { $tried } 次，对了 { $right } 次
predict-next = 下一步
predict-parity =
    { $smallest ->
        [true] 下一步是奇数步。
       *[false] 下一步是偶数步。
    }
predict-pairs = 接下来轮到 { $pair } 这一对。

lesson-started = { $game }：共 { $total } 步。
lesson-back = 回到第 { $made } 步。
lesson-playing = 正在播放。
lesson-paused = 已暂停。
lesson-guess-right = 对，这种方法也是这样走的。
lesson-guess-wrong = 按这种方法，这一步不是把 { $disc } 号盘移到 { $to } 柱。
lesson-last-move = 这是最后一步。
lesson-over =
    { $touch ->
        [true] 最后一步已经走完。
       *[false] 最后一步已经走完。按 N 重来。
    }

# Every case begins with a digit and ends in Chinese, so the sentences have a space only before it.
why-discs =
    { $count ->
        [0] 0 个圆盘
        [1] { $top } 号盘
        [2] { $top } 号和 { $base } 号盘
       *[other] { $top } 至 { $base } 号盘
    }
why-first-call = 最初的调用要把 { $discs }从 { $from } 搬到 { $to }。
why-new-call = 为了把 { $callerDiscs }从 { $callerFrom } 搬到 { $callerTo }，要由一个新的调用把 { $discs }从 { $from } 搬到 { $to }。
why-test =
    { $isBase ->
        [true] 圆盘数是 { $count }，到了递归出口，所以不再发起新的调用。
       *[false] 圆盘数是 { $count }，还没到递归出口，所以继续往下执行。
    }
why-test-allowed = 这次调用先判断圆盘能不能从 { $from } 直接移到 { $to }。
why-calling = 负责搬 { $discs }的调用要在这里发起新的调用，并等它完成。
why-return = 这次调用已经把 { $discs }从 { $from } 搬到了 { $to }，返回上一层调用的第 { $line } 行。
why-empty-return = 没有圆盘要搬，这次调用立即返回上一层调用的第 { $line } 行。
why-last-return = 最初的调用已经把 { $discs }从 { $from } 搬到了 { $to }，随后返回。程序结束。
why-unhindered = 没有圆盘挡路，所以 { $disc } 号盘从 { $from } 移到 { $to }。
why-cross =
    { $stage ->
       *[none] { $rest }已经让开，{ $disc } 号盘从 { $from } 移到 { $to }。
        [park] 正在把 { $part }暂放到 { $partTo } 柱：{ $rest }已经让开，{ $disc } 号盘从 { $from } 移到 { $to }。
        [carry] 正在用三根柱子把 { $part }搬到 { $partTo } 柱：{ $rest }已经让开，{ $disc } 号盘从 { $from } 移到 { $to }。
        [fetch] 正在从 { $partFrom } 柱取回 { $part }：{ $rest }已经让开，{ $disc } 号盘从 { $from } 移到 { $to }。
    }
why-lone =
    { $stage ->
       *[none] 只有一个圆盘的塔不用再递归，所以 { $disc } 号盘从 { $from } 移到 { $to }。
        [park] 正在把 { $part }暂放到 { $partTo } 柱：只有一个圆盘的塔不用再递归，所以 { $disc } 号盘从 { $from } 移到 { $to }。
        [carry] 正在用三根柱子把 { $part }搬到 { $partTo } 柱：只有一个圆盘的塔不用再递归，所以 { $disc } 号盘从 { $from } 移到 { $to }。
        [fetch] 正在从 { $partFrom } 柱取回 { $part }：只有一个圆盘的塔不用再递归，所以 { $disc } 号盘从 { $from } 移到 { $to }。
    }
why-halfway = 不允许从 { $from } 直接移到 { $goal }，所以 { $disc } 号盘先从 { $from } 移到 { $to } 中转。
why-onward = 路通了，{ $disc } 号盘从 { $from } 移到 { $to }，走完从 { $start } 出发的这段路。
why-parity-start =
    { $odd ->
        [true] 圆盘个数是奇数，所以 1 号盘会这样绕圈：从 { $first } 到 { $second }，到 { $third }，再回到 { $first }。
       *[false] 圆盘个数是偶数，所以 1 号盘会这样绕圈：从 { $first } 到 { $second }，到 { $third }，再回到 { $first }。
    }
why-parity-odd-move = 每逢奇数步，1 号盘绕圈前进一格，所以它从 { $from } 移到 { $to }。
why-parity-even-move = 每逢偶数步，1 号盘不动，剩下的走法只有一种：{ $disc } 号盘从 { $from } 移到 { $to }。
why-pairs-start = 柱子两两配对，轮流来，从 { $pair } 这一对开始。
why-pairs = 轮到 { $pair } 这一对，它们之间符合规则的走法只有一种：{ $disc } 号盘从 { $from } 移到 { $to }。
why-binary-start = 把每一步的序号写成二进制：最靠右的 1 在右起第几位，就移几号盘。
why-binary = { $made } 写成二进制，最靠右的 1 在右起第 { $disc } 位，格雷码翻转的也是这一位，所以 { $disc } 号盘从 { $from } 移到 { $to }。
why-search-start = 这些方法都不适合这道题，所以由求解器找出了一条最短路径。
why-search = 求解器算出，把 { $disc } 号盘从 { $from } 移到 { $to }，就离目标近一步。

code-title = 代码
code-language = 编程语言
code-language-option =
    { $language ->
       *[pseudocode] 伪代码
        [python] Python
        [java] Java
        [c] C
        [javascript] JavaScript
    }
code-base = 递归出口
code-base-option = n = { $discs } 时停止
code-copy = 复制
code-copied = 已复制完整的程序。
code-classic =
    搬塔(n, 起点, 终点, 中转):
      如果 n = { $base }:
        移 1 号盘 起点 → 终点
        返回
      搬塔(n−1, 起点, 中转, 终点)
      移 n 号盘 起点 → 终点
      搬塔(n−1, 中转, 终点, 起点)
code-restricted =
    搬塔(n, 起点, 终点, 中转):
      如果允许 起点 → 终点:
        搬其余(起点, 中转)
        移 n 号盘 起点 → 终点
        搬其余(中转, 终点)
      否则:
        搬其余(起点, 终点)
        移 n 号盘 起点 → 中转
        搬其余(终点, 起点)
        移 n 号盘 中转 → 终点
        搬其余(起点, 终点)
      返回
    搬其余(a, b):
      如果 n > 1: 搬塔(n−1, a, b)
code-frame-stewart =
    四柱(圆盘, 起点, 终点):
      如果只有一个: 移过去; 返回
      分成两部分: 上层和下层
      四柱(上层, 起点, 辅助柱)
      三柱(下层, 起点, 终点)
      四柱(上层, 辅助柱, 终点)
    三柱(圆盘, 起点, 终点):
      如果只有一个: 移过去; 返回
      三柱(较小的盘, 起点, 中转)
      移最大的盘 起点 → 终点
      三柱(较小的盘, 中转, 终点)
code-keywords = 如果, 否则, 返回
code-current-line = （当前行）
stack-title = 调用栈
stack-call-tower = 搬塔({ $base }, { $from }, { $to }, { $via })
stack-call-three = 三柱({ $discs }, { $from }, { $to })
stack-call-four = 四柱({ $discs }, { $from }, { $to })
stack-call-aloud =
    { $count ->
        [0] 0 个圆盘，从 { $from } 到 { $to }：
        [1] { $top } 号盘，从 { $from } 到 { $to }：
        [2] { $top } 号和 { $base } 号盘，从 { $from } 到 { $to }：
       *[other] { $top } 至 { $base } 号盘，从 { $from } 到 { $to }：
    }
stack-state =
    { $state ->
       *[waiting] 将从第 { $line } 行之后继续
        [running] 运行中
        [returning] 返回
    }
tree-title = 调用树
tree-state =
    { $state ->
       *[finished] 已完成
        [running] 运行中
        [waiting] 等待中
    }
tree-name = 图中从移动 { $disc } 号盘的那次调用画起：{ $finished } 个已完成，{ $running } 个运行中，{ $waiting } 个等待中。

parity-circuit = 1 号盘这样绕圈：从 { $first } 到 { $second }，到 { $third }，再回到 { $first }。
parity-odd-moves =
    { $odd ->
        [true] 奇数步：因为圆盘个数是奇数，1 号盘沿 { $first } → { $second } → { $third } → { $first } 前进一格。
       *[false] 奇数步：因为圆盘个数是偶数，1 号盘沿 { $first } → { $second } → { $third } → { $first } 前进一格。
    }
parity-even-moves = 偶数步：不动 1 号盘，走剩下唯一符合规则的那一步。
parity-otherwise =
    { $odd ->
        [true] 如果圆盘个数是偶数，它就反着绕圈。
       *[false] 如果圆盘个数是奇数，它就反着绕圈。
    }
pairs-rule =
    按这个顺序一轮轮地选取每对柱子，在两根柱子之间走唯一符合规则的那一步。{ $odd ->
        [true] 如果圆盘个数是偶数，前两对的顺序要对调。
       *[false] 如果圆盘个数是奇数，前两对的顺序要对调。
    }
binary-rule = 每一位代表一个圆盘，最右边是 1 号盘。这一步的序号中，最靠右的 1 对应哪个圆盘，就移哪个。在格雷码中，它就是唯一发生变化的那一位。
binary-pegs = 确定柱子
binary-peg-rule = 用这一步的序号分别减去、加上最靠右的 1 所表示的值，再把两个结果各除以 3。余 0 表示 { $first } 柱，余 1 表示 { $second } 柱，余 2 表示 { $third } 柱。
binary-from = { $made } − { $bit } = { $sum }，余 { $remainder }：从 { $peg } 柱
binary-to = { $made } + { $bit } = { $sum }，余 { $remainder }：到 { $peg } 柱
binary-next = 下一步的序号（二进制）
binary-row =
    { $row ->
       *[binary] 这一步的序号（二进制）
        [grayBefore] 上一步的格雷码
        [gray] 这一步的格雷码
    }
binary-marked = { $bits }；标出的是右起第 { $disc } 位
