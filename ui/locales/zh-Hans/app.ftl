language-name = 简体中文
app-title = 汉诺塔
app-short-title = 汉诺塔
app-description = 玩汉诺塔，学汉诺塔，教汉诺塔。
app-loading = 正在加载游戏……
app-views = 栏目
app-view =
    { $name ->
       *[play] 游戏
        [learn] 学习
        [puzzles] 谜题
        [records] 记录
    }
app-tools = 选项
app-mute = 静音
app-close = 关闭
app-thinking = 思考中……

not-loaded-title = 加载失败
not-loaded = 游戏的这一部分没能加载。请检查网络后重试，或者重新加载。
not-loaded-retry = 重试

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

failure-to-start = 游戏没能启动。请检查网络后重新加载，或者换用新版浏览器。
failure-in-frame = 嵌在其他网页里时，游戏可能无法运行。请单独打开。
failure-in-play = 游戏意外停止了。重新加载后，可以从上次保存的地方继续。
failure-reload = 重新加载
failure-open = 打开游戏
