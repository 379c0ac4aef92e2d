review-title = Phân tích
review-heading = { $name }: { $moves } nước (ít nhất: { $par }).
review-progress = Đang phân tích: { $done } trên { $total } nước
review-chart = Số nước còn lại để tới đích
review-chart-name = Biểu đồ số nước còn lại để tới đích, từ { $par } lúc ban đầu đến { $left } sau { $moves } nước.
review-chart-name-dead-end = Biểu đồ số nước còn lại để tới đích, từ { $par } lúc ban đầu đến khi vào ngõ cụt sau { $moves } nước.
review-chart-par = ít nhất
review-chart-length = { $moves } nước
review-no-slips = Không có nước đi nhầm nào. Nước nào cũng là nước hay nhất!
review-no-slips-so-far = Đến chỗ đó chưa có nước đi nhầm nào.
review-cut-illegal = Danh sách phạm luật ở nước { $number }, nên phần phân tích dừng trước nước đó.
review-cut-at-goal = Danh sách kéo dài đến nước { $listed }, nhưng phần phân tích dừng khi tới đích, sau nước { $moves }.
review-cut-grade =
    { $grade ->
        [illegal] Xét toàn bộ, danh sách phạm luật.
        [unfinished] Xét toàn bộ, danh sách chưa xong: nó không kết thúc ở đích.
       *[solved] Xét toàn bộ, danh sách cũng kết thúc ở đích, nhưng dùng nhiều nước hơn mức cần thiết.
    }
review-lost = Đi nhầm { $slips } lần, tốn thêm { $lost } nước.
review-dead-end = Một nước đi nhầm đã dẫn vào ngõ cụt.
review-left = Còn { $left } nước nữa mới tới đích.
review-slips = Các nước đi nhầm, tốn nhất xếp trước
review-slip = Nước { $number }: đĩa { $disc } sang { $to }.
review-slip-mark = +{ $cost }
review-slip-cost = Đi vậy tốn thêm { $cost } nước.
review-slip-dead-end = Nước này dẫn vào ngõ cụt.
review-pitfall = Xem trong mục “Học”
review-retry = Thử lại từ đây
review-more = Nước đi nhầm khác ({ $hidden })
review-replay = Phát lại
