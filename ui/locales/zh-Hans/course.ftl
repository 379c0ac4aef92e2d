course-title =
    { $step ->
       *[1] 一个圆盘
        [2] 两个圆盘
        [3] 让一让路
        [4] 两个当一个
        [5] 动手搬三个
        [6] 三个当一个
        [7] 目标你来定
        [8] 收拾乱局
        [9] 自己搬五个
        [10] 你的发现
    }
course-place = 第 { $step } 节，共 { $steps } 节
course-previous = 上一节
course-repeat = 重学本节
course-skip = 跳过
course-continue = 继续
course-take-back = 退回这步

course-one-disc =
    { $input ->
        [touch] 把圆盘移到 C 柱。先点圆盘，再点 C 柱。
       *[mouse] 把圆盘移到 C 柱。可以直接拖过去，也可以先点圆盘，再点 C 柱。
        [keys] 把圆盘移到 C 柱。按 1 拿起，按 3 放下。
    }
course-two-discs = 把两个圆盘都移到 C 柱，但大的不能压在小的上面。B 柱是辅助柱，圆盘可以在那里等一等。
course-name-wait =
    { $disc ->
        [2] 2 号盘要去 { $to } 柱。1 号盘该在哪里等？
        [3] 3 号盘要去 { $to } 柱。1 号和 2 号盘该在哪里等？
       *[other] { $disc } 号盘要去 { $to } 柱。1 至 { $smaller } 号盘该在哪里等？
    }
course-name-largest = 所有圆盘都要去 { $goal } 柱。还没到位的圆盘里，哪个最大？
course-disc = { $disc } 号盘
course-block-aside =
    { $block ->
        [2] 你已经会搬两个圆盘了，现在把它们当成一摞一起搬。搬到 { $peg } 柱，把路让出来。
       *[other] 你已经会搬 { $block } 个圆盘了，现在把它们当成一摞一起搬。搬到 { $peg } 柱，把路让出来。
    }
course-way-clear = 现在路通了。把 { $disc } 号盘移到 { $to } 柱。
course-block-home = 再把那一摞搬到 { $goal } 柱，叠在上面。
course-watch = 看看这一摞是怎样一步步搬过去的。
course-outline = { $disc } 号盘要去 { $to } 柱，所以比它小的都到 { $peg } 柱等着。把圆盘放进虚线框里吧。
course-alone = 把五个圆盘都移到 C 柱。边走边想：没到位的圆盘里哪个最大？其余的该在哪里等？
course-predict = 搬每座塔，都要把前一座塔搬两次，再多走一步。{ $discs } 个圆盘要走多少步呢？

course-lands-on = 那样 { $disc } 号盘就会压到 1 号盘上。
course-buried = 那样 { $disc } 号盘就会被压在下面，动不了。
course-already-home = { $disc } 号盘已经到位了。
course-not-largest = { $disc } 号盘是没到位，不过还有更大的也没到位。
course-strayed = 这一步离目标更远了。你可以退回这步，也可以接着走。
course-mispredicted = 不太对哦。算一算：让路要 { $moves } 步，最大的圆盘要 1 步，然后又要 { $moves } 步。

course-done =
    { $step ->
       *[1] 这就是一步！每根柱子只有最上面的圆盘才能移动。
        [2] 真棒！小盘先等一等，大盘就能到 C 柱了。
        [3] 对！小盘都到 { $peg } 柱上，路就通了。
        [4] 搬一摞，移一个，再搬一摞。诀窍就这么简单！
        [5] 你亲手搬完了！小盘等一等，大盘先过去，小盘再跟上。
        [6] 还是搬一摞，移一个，再搬一摞。塔再高，办法也一样。
        [7] 每个目标都是你自己定的。不管有多少个圆盘，这个办法都管用。
        [8] 收拾好了！局面再乱，问这两个问题就行。
        [9] 五个圆盘都搬完了！你会解汉诺塔了。
        [10] 对，{ $moves } 步！现在多高的塔你都会算了。
    }
course-again = 做到了！再来一道类似的吧。
course-sum = { $turns } = { $total }
course-plus = { $sum } + { $next }

course-table = 你搬每座塔用的步数
course-discs = 圆盘数
course-own = 你的步数
course-fewest = 最少步数
course-skipped = –
course-on-method = 看看程序
course-on-puzzles = 挑战谜题
