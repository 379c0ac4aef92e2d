unplayable-not-a-code = Đây không phải mã câu đố. Mã có dạng classic-CCA-AAC: luật, trạng thái ban đầu, rồi đến đích.
unplayable-unknown-rules = Không có luật nào tên là “{ $text }”. Hãy bắt đầu mã bằng classic, reve, cyclic, anticyclic hay adjacent, hoặc bằng một nước bị cấm như noAC.
unplayable-not-a-position = “{ $text }” không cho biết các đĩa nằm ở đâu. Hãy ghi chữ cái của cọc cho từng đĩa, như CCA, hoặc ghi một tháp, như 5A.
unplayable-disc-mismatch = Ban đầu có { $start } đĩa, nhưng đích lại có { $goal } đĩa. Mã có bị thiếu mất đoạn nào không?
unplayable-missing-peg = Mã này dùng cọc { $peg }, nhưng luật của nó chỉ có ba cọc.
unplayable-disc-count = Loại câu đố này có thể có từ 1 đến { $most } đĩa.
unplayable-too-long = Câu đố này cần hơn { $most } nước! Hãy thử bớt đĩa đi.
unplayable-unreachable = Với luật này, các đĩa không bao giờ tới đích được.
unplayable-nothing-to-do = Trạng thái ban đầu đã trùng với đích rồi. Hãy đổi một trong hai.
unplayable-search-failed = Trò chơi không tính ra được. Hãy kiểm tra kết nối rồi thử lại, hoặc dùng ít đĩa hơn.

copy-button =
    { $kind ->
       *[code] Sao chép mã
        [link] Sao chép liên kết
    }
copy-done = Đã sao chép: { $content }
copy-refused = Ở đây không sao chép tự động được. Bạn có thể tự sao chép đoạn này: { $content }
save-failed = Không lưu được tệp: { $reason }.

fault-puzzle-count = Mỗi bài tập có từ 1 đến { $most } câu đố.
fault-puzzle = Không thể giao câu { $number }. { $why }
fault-title = Tiêu đề chỉ được dài tối đa { $most } ký tự.
fault-name = Hãy gõ tên hoặc số thứ tự của bạn, tối đa { $most } ký tự.
fault-not-a-number = Hãy trả lời mỗi câu hỏi bằng một số tự nhiên.
fault-work-full = Bài tập này không còn chỗ để ghi thêm nước đi. Bạn cứ nộp phần đã làm nhé.
fault-device-full = Thiết bị này đã có bài làm của { $most } học sinh. Hãy vào mục “Câu đố”, trang “Lớp học” để xóa bớt.
fault-too-much-text = Đã vượt quá { $megabytes } MB. Hãy thêm bài nộp thành từng đợt nhỏ hơn.
fault-address = Hãy gõ địa chỉ đầy đủ, bắt đầu bằng https://
