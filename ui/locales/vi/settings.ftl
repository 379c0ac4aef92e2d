settings-title = Cài đặt
settings-switch =
    { $name ->
       *[sound] Âm thanh
        [haptics] Rung
        [coach] Cố vấn
    }
settings-switch-option =
    { $state ->
       *[on] Bật
        [off] Tắt
    }
settings-sound-about = Nếu bạn không nghe thấy gì, có thể thiết bị đang ở chế độ im lặng hoặc đang có cuộc gọi.
settings-coach-about = Cố vấn sẽ nhắc ngay khi bạn đi một nước chưa phải hay nhất. Ván có cố vấn sẽ không có sao.
settings-language = Ngôn ngữ
settings-language-system = Theo thiết bị
settings-language-about = Ngoài tiếng Anh, các ngôn ngữ khác đều do mô hình AI dịch.
settings-language-failed = Không tải được ngôn ngữ đó. Hãy kiểm tra kết nối rồi thử lại.
settings-theme = Giao diện
settings-theme-option =
    { $theme ->
       *[system] Hệ thống
        [light] Sáng
        [dark] Tối
    }
settings-motion = Chuyển động
settings-motion-option =
    { $motion ->
       *[system] Hệ thống
        [full] Đầy đủ
        [reduced] Giảm bớt
    }
settings-wording = Thông báo
settings-wording-option =
    { $wording ->
       *[brief] Ngắn gọn
        [full] Chi tiết
    }
