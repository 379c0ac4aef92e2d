set-heading = 布置作业
set-about = 你会得到一个链接，发给学生就行。不需要账号；学生交作业之前，任何数据都不会离开他们的设备。
set-back = 回到你的草稿
set-title = 标题
set-empty = 最多可以添加 20 道题。
set-tower = 塔
set-chapter = 章节谜题
set-add =
    { $kind ->
       *[tower] 添加塔
        [chapter] 添加谜题
        [code] 添加谜题码
        [editor] 添加编辑器中的谜题
    }
set-added = 已添加为第 { $number } 题。
set-raise = 上移第 { $number } 题
set-remove = 移除第 { $number } 题
set-condition =
    { $condition ->
       *[help] 帮助
        [par] 最少步数
        [undo] 撤销
        [retries] 尝试次数
    }
set-allowed =
    { $condition ->
       *[help] 可用帮助
        [par] 显示
        [undo] 可以撤销
        [retries] 可试多次
    }
set-restricted =
    { $condition ->
       *[help] 禁用帮助
        [par] 隐藏
        [undo] 不能撤销
        [retries] 只试一次
    }
set-link = 链接
set-qr = 显示二维码
set-qr-name = 链接的二维码
set-try = 试做
set-site = 网页版游戏的网址
set-site-about = 要生成链接和二维码，请填写网页版游戏的网址。不填也可以，学生把这段文字粘贴到应用中“谜题”的“编辑器”页的“谜题码”输入框里就行。
set-site-save = 使用这个网址
ready-title =
    { $name ->
       *[pattern] 找规律
        [planning] 规划任务
    }
ready-about =
    { $name ->
       *[pattern] 先解 1 至 5 个圆盘的塔，不显示最少步数。再预测 6 个和 10 个圆盘各要几步。
        [planning] 八道题，步数一道比一道多。每题只试一次，不能用帮助，也不能撤销。
    }
ready-play = 玩一玩
ready-set = 布置给全班
works-heading = 这台设备上的作业
works-open = 打开
works-open-name = 打开“{ $name }”的作业
works-delete-name = 删除“{ $name }”的作业
works-undo-delete = 撤销删除作业

mark-heading = 批改作业
mark-field = 答卷
mark-placeholder = 把答卷粘贴到这里，整段聊天记录或整封邮件也行。
mark-files = 也可以把文件拖到这里：每次不超过 { $megabytes } MB。
mark-unopened = 无法打开“{ $file }”。
mark-none = 里面没有答卷。答卷以 HANOI 开头。
mark-added = 已添加 { $added } 份答卷。
mark-repeats = 有 { $repeats } 份之前已经添加过。
mark-rejected = 有 { $rejected } 份无法使用。
mark-flaw =
    { $flaw ->
       *[damaged] { $which }：已损坏或不完整。请让学生重新发一次。
        [impossible] { $which }：按作业的规则和要求，不可能这样走。
        [newer] { $which }：来自较新版本的游戏。请更新游戏后再读取。
        [tooLong] { $which }：超过了答卷的最大长度。
        [noRoom] { $which }：存不下了。请先导出并删除一张旧表格。
    }
mark-which = 第 { $number } 份答卷
mark-which-named = 第 { $number } 份答卷（{ $name }）
mark-which-in-file = “{ $file }”中的{ $which }
mark-pupils = { $pupils } 名学生
mark-export-events = 导出操作记录为 CSV
mark-delete = 删除这张表格
mark-delete-pupil = 删除“{ $name }”这一行
mark-deleted = 已删除。可以撤销。
mark-undo-delete = 撤销删除
mark-restored = 已还原。
mark-caption = 选择表头可以排序，选择成绩可以回放并复盘。星星表示没用帮助就做到了最少步数。
mark-column =
    { $column ->
       *[name] 姓名
        [thought] 第一步前平均用时
        [undos] 撤销次数
        [refused] 违规次数
        [delete] 删除
    }
mark-column-prediction = 对 { $discs } 层塔的预测
mark-later = 共交了 { $count } 次，这是最后一次
mark-begun = 开始时间：{ $date }
mark-moves = { $moves } 步
mark-perfect = 步数最少
mark-unfinished = 停在第 { $moves } 步
mark-untried = 未尝试
mark-tries = { $time }，尝试 { $tries } 次
mark-first-move = 第一步前用时 { $time }
mark-undos = 撤销 { $undos } 次
mark-refused = 违规 { $refused } 次
mark-right = { $answer }，正确
mark-wrong = { $answer }，应为 { $fewest }
mark-in-fewest = 做到最少步数
mark-share = { $pupils } 人中有 { $count } 人
mark-trouble-heading = 全班的易错点
mark-trouble = { $puzzle }：{ $all } 人中有 { $pupils } 人的第一次失误在第 { $number } 步，把 { $disc } 号盘从 { $from } 移到了 { $to }。
