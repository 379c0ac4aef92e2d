name-chapter =
    { $chapter ->
       *[gather] Gom lại
        [scatter] Tản ra
        [rearrange] Xếp lại
        [detour] Đường vòng
        [adjacent] Hàng xóm
        [cyclic] Vòng quanh
        [anticyclic] Ngược dòng
        [forbidden] Đường cấm
        [reve] Cọc thứ tư
    }
name-in-chapter = { $chapter } { $number }
name-daily = Câu đố hằng ngày
name-daily-of = Câu đố hằng ngày, { $date }
name-untitled = Câu đố
name-by-size = { $discs } đĩa, { $rules }
name-game = { $rules }, { $discs } đĩa
name-game-with-title = { $title }, { $rules }, { $discs } đĩa

name-assignment = Bài tập
name-restriction =
    { $condition ->
       *[help] không trợ giúp
        [par] ẩn số nước ít nhất
        [undo] không hoàn tác
        [retries] một lượt thử
    }
