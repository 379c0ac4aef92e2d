time-span =
    { $unit ->
       *[second] { $amount } 秒
        [minute] { $amount } 分钟
        [hour] { $amount } 小时
        [day] { $amount } 天
        [year] { $amount } 年
        [millionYears] { $years }年
        [billionYears] { $years }年
    }

temple-title = 神庙
temple-story = 传说中，僧侣们在搬一座由 64 个金盘叠成的塔，搬完的那一刻，世界就会终结。假设他们每秒移一步，而且从不出错。
temple-after = 已经过去的时间
temple-unit = 单位
temple-unit-option =
    { $unit ->
       *[second] 秒
        [minute] 分钟
        [hour] 小时
        [day] 天
        [year] 年
        [millionYears] 百万年
        [billionYears] 十亿年
    }
temple-clock = 时钟
temple-clock-option =
    { $state ->
       *[still] 静止
        [running] 走动
    }
temple-not-a-number = 请输入一个数，比如 100 或 13.8。
temple-made = 已走步数
temple-left = 剩余步数
temple-time-left = 剩余时间
temple-finished = 塔已经搬完了。
temple-largest-moved =
    { $largestMoved ->
        [0] 还没有圆盘移动过。
       *[other] 移动过的圆盘中，最大的是 { $largestMoved } 号盘。
    }
temple-to-go = 还需要 { $span }。

about-rules = 规则
about-story = 卢卡斯与传说
about-story-words = 1883 年，法国数学家爱德华·卢卡斯发表了这个谜题。那个传说也出自他的笔下：在贝拿勒斯的一座神庙里，僧侣们在搬一座由 64 个金盘叠成的塔，等最后一个金盘放好，世界就会终结。
about-example = 三个圆盘，一步步看
about-example-words = 先把两个小盘挪到 B 柱，再移大盘，最后把小盘叠回大盘上。
about-example-start = 开局。
about-example-step = 第 { $number } 步：{ $disc } 号盘从 { $from } 移到 { $to }。
about-example-previous = 上一步
about-example-next = 下一步
about-example-open = 在讲解中播放
about-minimum = 为什么最少是 2ⁿ − 1 步
about-minimum-largest = 最大的圆盘至少要移动一次。它第一次移动之前，其余圆盘必须全都集中到另一根柱子上；它最后一次移动之后，其余圆盘又必须全都叠回它上面。这两件事，每一件都是少了一个圆盘的汉诺塔问题。
about-minimum-doubling = 所以，n 个圆盘所需的步数，至少是 n − 1 个圆盘所需步数的两倍再加一，而递归法恰好只用这么多步。一个圆盘要一步，不断地乘 2 再加 1，就得到 2ⁿ − 1。
about-growth = 增长有多快
about-growth-words = 每多一个圆盘，工作量就翻一倍。这就是 O(2ⁿ) 的含义，所以计算机的速度就算翻倍，也只能多搬一个圆盘。程序再巧妙也没用，因为光是把走法列出来就有这么长。
about-growth-chart = 不同圆盘数所需的步数。具体数字见下表。
about-growth-caption = 调用次数按讲解中的代码计算，递归到一个圆盘为止。时间按每秒一步计算。
about-growth-discs = 圆盘数
about-growth-moves = 步数
about-growth-calls = 调用次数
about-growth-time = 时间
about-variants = 其他玩法
about-variant-par = 三个圆盘需要 { $par } 步。

pitfall-back = 返回复盘
pitfalls-title = 六个常见错误
pitfall-title =
    { $name ->
       *[bigOnSmall] 大盘压小盘
        [noHelper] 忘了辅助柱
        [twiceRunning] 同一个圆盘连移两次
        [wrongPeg] 最大的圆盘放错柱子
        [oddEven] 忽略奇偶规律
        [fastClicks] 以为点得快就是步数少
    }
pitfall-words =
    { $name ->
       *[bigOnSmall] 2 号盘可以动了，但不能跟着 1 号盘去 C 柱，只能去 B 柱。
        [noHelper] 1 号盘来回跑，B 柱却一直空着。不用上 B 柱，就不会有进展。
        [twiceRunning] 1 号盘先到 A 柱，又到 B 柱。其实一步就能到。
        [wrongPeg] 3 号盘到了 B 柱，可目标是 C 柱。这下小盘得再给它让一次路。
        [oddEven] 圆盘个数是奇数时，1 号盘第一步去目标柱；是偶数时，去辅助柱。走错了马上改，损失就不大。
        [fastClicks] 用掉的步数都够解完整道题了，3 号盘却还没动过。星星看的是步数，不是速度。
    }
pitfall-after = 走完 { $moves } 之后。
pitfall-wasted = 这样会多走 { $wasted } 步。

questions-title = 常见问题
question-fewest = 最少要走多少步？
answer-fewest = 按经典规则，n 个圆盘最少要走 2ⁿ − 1 步。
question-strategy = 有没有一定能成功的方法？
answer-strategy = 有。要搬一座塔，先把除最大圆盘以外的圆盘都移到辅助柱，再移最大的圆盘，最后把其余圆盘叠到它上面。每座小一些的塔也照这样搬。
question-no-recursion = 不用递归也能解吗？
answer-no-recursion = 能。每隔一步移一次最小的圆盘，让它始终朝同一个方向绕圈：圆盘个数是奇数时按 A、C、B 的顺序，是偶数时按 A、B、C 的顺序。其余各步不动这个圆盘，符合规则的走法就只剩一种，照着走即可。讲解里有这种方法，还有另外两种，它们的走法完全相同。
question-legend = 传说是真的吗？
answer-legend = 不是。那是卢卡斯为自己的谜题编的故事。
question-teaching = 从中能学到哪些计算机科学知识？
answer-teaching = 递归和递归出口、调用栈、数学归纳法、指数增长，还有一个道理：很短的程序也可能要运行极长的时间。
question-moving = 怎样移动圆盘？
answer-moving = 在“游戏”中，把圆盘拖到一根柱子上；或者先点它所在的柱子，再点另一根；也可以依次按两根柱子对应的数字键。

about-app = 关于本应用
about-app-words = 这是汉诺塔 { $version } 版。它是开源软件，用到了许多人的成果。
about-licences = 许可证
unfit-disk = 此页面只能从网站打开。要从磁盘上玩，请打开 tower-of-hanoi.html，整个游戏都在这一个文件里。
unfit-old = 这个浏览器太旧，无法运行游戏。需要 Safari 15.4、Chrome 105、Firefox 121 或更新的版本。
unfit-wasm = 游戏需要 WebAssembly，但这个浏览器把它关闭了。锁定模式或学校的设置都可能造成这种情况。
