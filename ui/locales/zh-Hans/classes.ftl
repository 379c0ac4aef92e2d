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
set-qr-name = 链接的二维码
set-try = 试做
set-site = 网页版游戏的网址
set-site-about = 如果游戏放在学生能访问的网站上，填写网址就能生成二维码。
set-site-save = 使用这个网址
works-heading = 这台设备上的作业
works-open = 打开
works-open-name = 打开“{ $name }”的作业
works-delete-name = 删除“{ $name }”的作业
works-undo-delete = 撤销删除作业

mark-field = 答卷
mark-placeholder = 把答卷粘贴到这里，整段聊天记录或整封邮件也行。
mark-files = 也可以拖到这里，zip 也行：每次最多 { $megabytes } MB。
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
mark-caption = 选择表头可以排序，选择姓名可以看详情，选择成绩可以回放。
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
mark-share = { $pupils } 人中有 { $count } 人
mark-trouble-heading = 全班的易错点
mark-trouble = { $puzzle }：{ $all } 人中有 { $pupils } 人的第一次失误在第 { $number } 步，把 { $disc } 号盘从 { $from } 移到了 { $to }。
teach-back = 返回
teach-print = 打印
teach-no-printer = 应用在手机和平板上不能打印。请使用网页版或电脑。
ready-title =
    { $name ->
       *[pattern] 找规律
        [recursion] 写递归
        [planning] 规划任务
    }
set-templates = 从模板开始
set-planning-about = 规划任务有八道题，步数一道比一道多，每题只试一次。它不是临床测验。
set-exercises = 编程练习
start-lesson = 开始
start-class = 班级名称
start-class-about = 每个班级有自己的表格。也可以不填。
start-scan = 用你的设备扫一扫。
start-copied = 已复制。请发给学生。
start-other-ways = 其他方式
start-no-address = 这份游戏没有学生设备能访问的网址，所以没有链接和二维码。可以用这些方式：
ways-here = 在这台设备上
ways-here-about = 学生在这里轮流做。你也可以这样自己试一试。
ways-here-open = 在这里打开
ways-app = 在已安装的应用里
ways-app-about = 学生把代码粘贴到“谜题”的“编辑器”页的“谜题码”输入框里。
ways-site = 在网站上
ways-site-local = 这个网址只指向这台设备。
classes-heading = 班级
classes-none = 开始上课的班级和成绩都会列在这里。
classes-handed-in = { $pupils } 人已交
classes-handed-in-of = { $all } 人中 { $pupils } 人已交
class-pass-on = 发给学生
mark-barren = { $file } 里没有答卷。
mark-no-room = 没有读取 { $file }，因为每次最多 { $megabytes } MB。
mark-mixed = 有些在其他班级的表格里。
mark-judging = 正在运行程序，还剩 { $waiting } 个。
mark-verdict =
    { $verdict ->
       *[passed] 通过
        [failed] 未通过
        [waiting] 等待中
    }
mark-stopped = （{ $moves }）
mark-is-right = 正确
mark-best = 做到最好
mark-key = 星星表示步数最少，灯泡表示用了帮助，括号表示没有做完。
mark-rename = 更正姓名
mark-open-program = 查看运行
mark-predicted =
    { $right ->
       *[true] 预测 { $discs } 个圆盘要 { $answer } 步，正确。
        [false] 预测 { $discs } 个圆盘要 { $answer } 步，应为 { $fewest } 步。
    }
words-heading = 学生写的话
words-about = “讨论”会展示这些内容，不带姓名。不适合给全班看的请隐藏。
words-hide = 隐藏
words-hide-of = 隐藏{ $name }写的话
ways-file = 作为文件
ways-file-about = 放到共享盘或 U 盘里。在电脑上双击就能打开，不需要网络。
ways-file-save = 保存为学生用的文件
ways-lms = 在学习平台上
ways-lms-about = SCORM 1.2 课件包，会把分数记入成绩册。不用帮助以最少步数解出的题和通过的练习得满分，学生自己解出的其他情况得一半。
ways-lms-save = 保存为 LMS 课件包
ways-offline = 需要连接到本网站
ways-no-python = 练习需要 Python，而这份游戏里没有
