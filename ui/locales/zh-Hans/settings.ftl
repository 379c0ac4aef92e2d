settings-title = 设置
settings-switch =
    { $name ->
       *[sound] 声音
        [haptics] 振动
        [coach] 教练
    }
settings-switch-option =
    { $state ->
       *[on] 开
        [off] 关
    }
settings-sound-about = 如果听不到声音，可能是设备开了静音，或者正在通话。
settings-coach-about = 只要有更好的走法，教练就会马上告诉你。开着教练玩，得不到星星。
settings-language = 语言
settings-language-system = 跟随设备
settings-language-about = 除英语外，其他语言都由 AI 模型翻译。
settings-language-failed = 这种语言没能加载。请检查网络后重试。
settings-theme = 主题
settings-theme-option =
    { $theme ->
       *[system] 跟随系统
        [light] 浅色
        [dark] 深色
    }
settings-motion = 动画
settings-motion-option =
    { $motion ->
       *[system] 跟随系统
        [full] 完整
        [reduced] 减弱
    }
settings-wording = 消息
settings-wording-option =
    { $wording ->
       *[brief] 简短
        [full] 详细
    }
