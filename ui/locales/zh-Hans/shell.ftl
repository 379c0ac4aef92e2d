language-name = 简体中文
app-title = 汉诺塔
app-short-title = 汉诺塔
app-description = 玩汉诺塔，学汉诺塔，教汉诺塔。
app-loading = 正在加载游戏……
app-views = 栏目
app-view =
    { $name ->
       *[play] 游戏
        [puzzles] 谜题
        [learn] 学习
        [teach] 教学
        [records] 记录
    }
teach-pages = 页面
teach-page =
    { $page ->
       *[class] 班级
        [checker] 检查器
    }
app-tools = 选项
app-mute = 静音
app-close = 关闭
app-thinking = 思考中……

not-loaded-title = 加载失败
not-loaded = 游戏的这一部分没能加载。请检查网络后重试，或者重新加载。
not-loaded-retry = 重试

not-shown-title = 出错了
not-shown = 游戏的这一部分没能显示。请重试，或者前往其他页面。

failure-to-start = 游戏没能启动。请检查网络后重新加载，或者换用新版浏览器。
failure-in-frame = 嵌在其他网页里时，游戏可能无法运行。请单独打开。
failure-in-play = 游戏意外停止了。重新加载后，可以从上次保存的地方继续。
failure-reload = 重新加载
failure-open = 打开游戏

help-title = 怎么玩
help-rule-goal = 把整座塔搬到目标柱上。
help-rule-one-disc = 每次只能移动一个圆盘，而且要从柱子最上面拿。
help-rule-smaller = 大盘不能放在小盘上面。
help-moving =
    { $input ->
        [touch] 点一根柱子，拿起最上面的圆盘；再点另一根，把它放下。也可以直接拖动。
       *[mouse] 把圆盘拖到另一根柱子上，或者先点一根柱子，再点另一根。也可以在“走法记录”里输入走法。
        [keys] 按一根柱子的数字键，拿起最上面的圆盘；再按另一根的，把它放下。也可以在“走法记录”里输入走法。
    }
help-put-back = 想把圆盘放回去，再选一次原来的柱子就行。
help-scoring = 用最少步数解出，得三颗星；不超过最少步数的 1.5 倍，得两颗星。“提示”和“自动求解”可以帮你，不过用了它们，这一局就没有星星了。
help-puzzles = 解出之后，“复盘”会告诉你哪里可以少走几步。“谜题”里还有别的开局和目标等你挑战。

help-keys = 棋盘上的快捷键
help-column-key = 按键
help-column-action = 操作
help-row-aloud = { $action }：{ $keys }。
help-action-peg = 从柱子上拿起圆盘，或把圆盘放上去（也可以按 A 至 D）
help-action-choose = 选择柱子，再拿起或放下
help-action-put-back = 放回圆盘、停止自动求解，或回到棋盘
help-action-hint = 提示
help-action-why = 为什么？看看提示背后的目标
help-action-nudge = 点拨：只说下一个大目标，不说怎么走
help-action-undo = 撤销、恢复（也可以按 Ctrl+Z、Ctrl+Shift+Z）
help-action-restart = 重来
help-action-auto-solve = 自动求解、暂停或继续播放
help-action-step = 后退或前进一步
help-action-board = 朗读整个棋盘
help-action-goal = 朗读目标
help-action-status = 状态：步数和用时
help-action-repeat = 重复上一条消息
help-action-zoom = 放大或缩小文字
help-action-mute = 静音
help-action-help = 打开本说明
key-enter = Enter
key-escape = Esc
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }

key-left = 左方向键
key-right = 右方向键
key-comma = 逗号
key-full-stop = 句号
key-question-mark = 问号
key-control-plus = Ctrl 和加号
key-control-minus = Ctrl 和减号
