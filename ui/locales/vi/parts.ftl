copy-button =
    { $kind ->
       *[code] Sao chép mã
        [link] Sao chép liên kết
    }
copy-done = Đã sao chép: { $content }
copy-refused = Ở đây không sao chép tự động được. Bạn có thể tự sao chép đoạn này: { $content }
save-failed = Không lưu được tệp: { $reason }.
