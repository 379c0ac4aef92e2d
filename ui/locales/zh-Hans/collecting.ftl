collect-title = 收作业
collect-about = 学生按“交作业”，再轮流把屏幕对准摄像头。不会保存任何画面。
collect-reading = 请拿稳：{ $have }/{ $count }
collect-got =
    { $isNew ->
       *[true] { $name }已交。
        [false] { $name }之前已经交过了。
    }
collect-foreign = 这个二维码不是答卷。
collect-trouble =
    { $trouble ->
       *[missing] 没有找到摄像头。
        [refused] 没有获得摄像头权限。请在浏览器或设备的设置中允许后重试。
        [busy] 无法启动摄像头，可能有其他应用正在使用。
        [insecure] 浏览器只允许以 https 开头的网址使用摄像头。
        [noReader] 无法加载二维码识别器。请检查网络连接。
    }
collect-without = 没有摄像头时，学生可以复制或保存答卷，你再粘贴或拖进来。
collect-done = 完成
collect-missing = 未交：{ $count }
collect-present = 已交：{ $count }
collect-others = 已交，但在名单里没找到：{ $count }
collect-list = 班级名单
collect-list-about = 粘贴姓名，每行一个，就能看到谁还没交。
