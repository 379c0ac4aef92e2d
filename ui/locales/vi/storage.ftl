data-title = Dữ liệu của bạn
data-about = Các ván chơi của bạn được lưu trên thiết bị này, và có thể có cả trong bản sao lưu của thiết bị. Hãy xuất ra để giữ một bản sao hoặc mang sang thiết bị khác.
data-at-risk = Trình duyệt này có thể xóa các ván chơi của bạn khi sắp hết dung lượng, hoặc sau một tuần bạn không ghé lại. Hãy xuất ra cho chắc.
data-install = Cài ứng dụng để giữ lại
data-install-by-hand = Hoặc cài trò chơi vào máy: chọn “Chia sẻ”, rồi “Thêm vào Màn hình chính” hoặc “Thêm vào Dock”. Sau đó nhập các ván chơi của bạn vào đó.
data-csv-limit = Tệp CSV dùng cho bảng tính, có mọi nước đi trong 200 ván gần nhất của bạn. Muốn lấy các ván cũ hơn, hãy chọn “Xuất tất cả”.
data-export = Xuất tất cả
data-export-games = Xuất các ván ra CSV
data-import = Nhập dữ liệu
data-clear = Xóa thành tích
data-restore = Khôi phục thành tích đã xóa
data-undo-import = Hoàn tác việc nhập
data-erase = Xóa vĩnh viễn

## Exporting, where the device holds pupils' work

export-about = Thiết bị này có bài làm hoặc bài nộp của học sinh. Nếu bạn xuất kèm, trong tệp sẽ có tên học sinh.
export-without = Không kèm bài của học sinh
export-with = Kèm bài của học sinh

## Erasing

erase-title = Xóa vĩnh viễn khỏi thiết bị này?
erase-warning = Không thể hoàn tác. Những gì bạn xóa ở đây sẽ mất hẳn.
erase-legend = Dữ liệu cần xóa
erase-what =
    { $what ->
       *[everything] Tất cả
        [pupils] Chỉ bài làm và bài nộp của học sinh
        [discarded] Chỉ những gì đã xóa trước đây
    }
erase-about = Các tệp hỏng mà trò chơi đã cất riêng cũng bị xóa. Cài đặt và các tệp bạn đã xuất vẫn còn.
erase-cancel = Hủy

import-title = Nhập tệp này?
import-games = Thành tích của bạn sẽ có thêm { $games } ván đã xong.
import-new-bests = Sẽ có thêm { $newBests } kỷ lục ở câu đố mới, kèm số sao.
import-beaten-bests = { $beatenBests } kỷ lục của bạn sẽ được thay bằng kỷ lục tốt hơn.
import-hand-ins = Sẽ có thêm { $handIns } bài nộp, kèm tên học sinh.
import-works = Sẽ thêm hoặc cập nhật { $works } bài làm, kèm tên học sinh.
import-no-room = Không còn chỗ cho { $noRoom } bài nộp hoặc bài làm, nên số bài đó bị bỏ qua.
import-settings-taken = Cài đặt trong tệp sẽ thay cho cài đặt của bạn.
import-settings-left = Cài đặt của bạn được giữ nguyên.
import-play-taken = Ván đang chơi dở trong tệp sẽ được đưa lên bàn chơi của bạn.
import-play-left = Ván đang chơi dở trong tệp sẽ được bỏ qua, để giữ lại ván của bạn.
import-course-taken = Bạn sẽ tiếp tục khóa học từ chỗ đã lưu trong tệp.
import-course-left = Tiến độ khóa học của bạn được giữ nguyên.
import-best-level = Kỷ lục Leo núi của bạn tăng lên cấp { $bestLevel }.
import-climb-taken = Bạn sẽ tiếp tục lượt leo đã lưu trong tệp.
import-climb-left = Lượt leo trong tệp được bỏ qua để giữ lượt của bạn.
import-programs-taken = Các chương trình và bài đã đạt trong tệp được thêm vào của bạn.
import-programs-left = Ở bài tập mà bạn đã bắt đầu, bạn giữ chương trình của mình.
import-editor-taken = Câu đố tự tạo trong tệp sẽ trở thành câu đố tự tạo của bạn.
import-editor-left = Câu đố tự tạo trong tệp được bỏ qua, để giữ lại câu đố của bạn.
import-draft-taken = Bản nháp bài tập trong tệp sẽ trở thành bản nháp của bạn.
import-draft-left = Bản nháp bài tập trong tệp được bỏ qua, để giữ lại bản nháp của bạn.
import-can-undo = Nếu đổi ý, bạn có thể hoàn tác.
import-accept = Nhập
import-cancel = Hủy

transfer-exported = Đã xuất xong.
transfer-imported = Đã nhập { $games } ván và { $bests } kỷ lục mới.
transfer-imported-class = Đã nhập { $handIns } bài nộp.
transfer-imported-works = Đã nhập { $works } bài làm của học sinh.
transfer-nothing-new = Bạn đã có đủ mọi ván và kỷ lục trong tệp đó.
transfer-took-settings = Cài đặt trong tệp đã được áp dụng.
transfer-took-play = Ván chơi dở trong tệp đang chờ bạn ở mục “Chơi”.
transfer-took-editor = Câu đố tự tạo trong tệp giờ là của bạn.
transfer-took-draft = Bản nháp bài tập trong tệp giờ là của bạn.
transfer-sheet-too-large = Tệp sẽ lớn hơn { $megabytes } MB nên không được tạo. “Xuất CSV” cho một bảng nhỏ hơn nhiều, có kết quả của từng học sinh.
transfer-table-gone = Bảng đó đã bị xóa trong một cửa sổ khác, nên không có tệp nào được tạo.
transfer-failed = Không dùng được tệp đó: { $reason }.
transfer-too-large = Tệp đó quá lớn. Tối đa là { $megabytes } MB.
transfer-foreign = Tệp đó không phải do Tháp Hà Nội xuất ra. Hãy chọn tệp được tạo bằng “Xuất tất cả”.
transfer-broken = Tệp đó bị cắt cụt hoặc bị hỏng ở dòng { $line }.
transfer-damaged-part = Tệp đó bị hỏng ở phần “{ $part }”.
transfer-damaged = Tệp đó bị hỏng: thiếu mất một phần.
transfer-newer = Tệp đó được tạo bằng phiên bản mới hơn. Hãy cập nhật trò chơi rồi thử lại.
transfer-nothing-changed = Không có gì bị thay đổi.

notices-name = Về dữ liệu đã lưu của bạn
notices-dismiss = Ẩn thông báo
notice =
    { $notice ->
        [recovered] Một tệp đã lưu bị hỏng, nhưng vẫn còn bản sao nguyên vẹn. Bạn cứ chơi tiếp nhé.
        [salvaged] Một tệp đã lưu bị hỏng. Trò chơi đã cứu những gì còn cứu được và cất riêng tệp đó.
       *[cannotSave] Các ván của bạn hiện không được lưu. Có thể thiết bị đã đầy hoặc bộ nhớ bị khóa. Trò chơi sẽ tiếp tục thử lưu.
        [newerVersion] Các ván của bạn hiện không được lưu, để bảo vệ những ván từ phiên bản mới hơn. Hãy cập nhật trò chơi để mở những ván đó.
        [openElsewhere] Các ván ở đây hiện không được lưu, vì trò chơi cũng đang mở trong một cửa sổ khác.
    }

event-records-cleared = Đã xóa thành tích.
event-records-restored = Đã khôi phục thành tích.
event-import-undone = Đã hoàn tác việc nhập. Những ván bạn tự chơi vẫn còn nguyên.
event-erased = Đã xóa vĩnh viễn.
import-register = Các lớp, danh sách lớp và tên đã sửa trong tệp được thêm vào dữ liệu của bạn.
notice-language = Không tải được ngôn ngữ đã yêu cầu. Hãy kiểm tra kết nối rồi tải lại.
