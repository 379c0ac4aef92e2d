copy-button =
    { $kind ->
       *[code] 复制谜题码
        [link] 复制链接
    }
copy-done = 已复制：{ $content }
copy-refused = 没能复制。你可以手动复制：{ $content }
save-failed = 文件没能保存：{ $reason }。
