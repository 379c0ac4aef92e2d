chapter-idea =
    { $chapter ->
       *[gather] Đĩa nằm lung tung khắp nơi. Hãy tìm đĩa lớn nhất chưa về đúng chỗ và dọn đường cho nó.
        [scatter] Lần này đích không phải là một tháp. Hãy đưa đĩa lớn nhất về chỗ trước, rồi coi nó như mặt sàn.
        [rearrange] Biến cách xếp này thành cách xếp khác. Dồn các đĩa nhỏ lại để nhường đường cho đĩa lớn, rồi chia chúng ra.
        [detour] Cách bạn nghĩ ra đầu tiên sẽ dài quá đấy. Thử chuyển đĩa lớn nhất hai lần xem!
        [adjacent] Đĩa chỉ nhảy được sang cọc bên cạnh, nên chỉ có một con đường. Bạn sẽ đi hướng nào?
        [cyclic] Đĩa đi vòng tròn: A sang B, sang C, rồi về A. Tiến một bước mất một nước, nhưng lùi một bước mất hai nước.
        [anticyclic] Giờ vòng tròn quay ngược lại: A sang C, sang B, rồi về A. Lỡ đi quá là phải vòng lại đấy.
        [forbidden] Một số con đường đã bị cấm. Hãy đọc biển báo dưới các cọc và tìm đường vòng cho từng đĩa.
        [reve] Có hai cọc phụ, các đĩa nhỏ có thể chia thành hai chồng để chờ. Bạn sẽ xếp mỗi chồng mấy đĩa?
    }
