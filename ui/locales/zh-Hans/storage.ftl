data-title = 你的数据
data-about = 你的对局保存在这台设备上，设备的备份里也可能有。导出后可以留作副本，也可以转到其他设备上。
data-at-risk = 空间不足或一周没来访问时，这个浏览器可能会删除你的对局。保险起见，请导出一份。
data-install = 安装游戏以保留数据
data-install-by-hand = 也可以安装游戏：选择“共享”，再选“添加到主屏幕”或“添加到程序坞”，然后在装好的游戏里导入你的对局。
data-csv-limit = CSV 文件供电子表格使用，包含最近 200 局的每一步。需要更早的对局，请用“全部导出”。
data-export = 全部导出
data-export-games = 导出对局为 CSV
data-import = 导入
data-clear = 清空记录
data-restore = 还原清空的记录
data-undo-import = 撤销导入
data-erase = 彻底删除

## Exporting, where the device holds pupils' work

export-about = 这台设备上有学生的作业或答卷。如果一起导出，文件里会有学生的姓名。
export-without = 不含学生作业
export-with = 包含学生作业

## Erasing

erase-title = 从这台设备上彻底删除？
erase-warning = 此操作无法撤销。删除的内容再也找不回来。
erase-legend = 要删除的内容
erase-what =
    { $what ->
       *[everything] 全部
        [pupils] 仅学生的作业和答卷
        [discarded] 仅已清空或已删除的内容
    }
erase-about = 游戏另行存放的损坏文件也会一并删除。你的设置和已导出的文件会保留。
erase-cancel = 取消

import-title = 要导入这个文件吗？
import-games = 你的记录中将增加 { $games } 场已完成的对局。
import-new-bests = 将增加 { $newBests } 道新谜题的最佳成绩和星星。
import-beaten-bests = 你的 { $beatenBests } 项最佳成绩将换成更好的成绩。
import-hand-ins = 将增加 { $handIns } 份答卷，其中有学生的姓名。
import-works = 将增加或更新 { $works } 份学生作业，其中有学生的姓名。
import-no-room = 空间不够，有 { $noRoom } 份答卷或作业无法导入。
import-settings-taken = 文件中的设置将替换你的设置。
import-settings-left = 你的设置保持不变。
import-play-taken = 文件中没玩完的那一局将摆到你的棋盘上。
import-play-left = 不导入文件中没玩完的那一局，保留你自己的。
import-course-taken = 教程将从文件中的进度继续。
import-course-left = 你的教程进度保持不变。
import-best-level = 你的攀登最佳成绩升至第 { $bestLevel } 关。
import-climb-taken = 攀登将从文件中的进度继续。
import-climb-left = 文件中的攀登不导入，你的进度保持不变。
import-programs-taken = 文件中工坊的程序和通过记录会并入你的。
import-programs-left = 同一个练习你已经开始写的，保留你自己的程序。
import-editor-taken = 文件中的谜题将放入编辑器。
import-editor-left = 不导入文件中编辑器里的谜题，保留你自己的。
import-draft-taken = 文件中的作业草稿将成为你的草稿。
import-draft-left = 不导入文件中的作业草稿，保留你自己的。
import-can-undo = 如果改变主意，可以撤销。
import-accept = 导入
import-cancel = 取消

transfer-exported = 已导出。
transfer-imported = 已导入 { $games } 场对局和 { $bests } 项新的最佳成绩。
transfer-imported-class = 已导入 { $handIns } 份答卷。
transfer-imported-works = 已导入 { $works } 份学生作业。
transfer-nothing-new = 文件里的对局和最佳成绩，你都已经有了。
transfer-took-settings = 已改用文件中的设置。
transfer-took-play = 文件中没玩完的那一局，正在“游戏”里等着你。
transfer-took-editor = 文件中的谜题已放入编辑器。
transfer-took-draft = 已改用文件中的作业草稿。
transfer-sheet-too-large = 文件会超过 { $megabytes } MB，所以没有生成。用“导出 CSV”可以得到小得多的表格，里面有每位学生的成绩。
transfer-table-gone = 这张表格已在另一个窗口中删除，所以没有生成文件。
transfer-failed = 无法使用这个文件：{ $reason }。
transfer-too-large = 文件太大了，不能超过 { $megabytes } MB。
transfer-foreign = 这不是汉诺塔导出的文件。请选择用“全部导出”生成的文件。
transfer-broken = 文件在第 { $line } 行中断或损坏了。
transfer-damaged-part = 文件的“{ $part }”部分已损坏。
transfer-damaged = 文件已损坏：缺了一部分内容。
transfer-newer = 这个文件来自较新版本的游戏。请更新游戏后再试。
transfer-nothing-changed = 没有做任何更改。

notices-name = 存档通知
notices-dismiss = 知道了
notice =
    { $notice ->
        [recovered] 有个存档文件损坏了，好在还有完好的副本。你可以接着玩。
        [salvaged] 有个存档文件损坏了。游戏已尽量找回其中的内容，并把原文件另外存放。
       *[cannotSave] 你的对局现在无法保存。可能是设备空间已满，或者存储被锁定了。游戏会继续尝试保存。
        [newerVersion] 为了保护新版本留下的存档，你的对局现在不会保存。更新游戏后就能打开那些存档。
        [openElsewhere] 游戏在另一个窗口里也开着，所以这里的对局不会保存。
    }

event-records-cleared = 记录已清空。
event-records-restored = 记录已还原。
event-import-undone = 已撤销导入。你自己玩过的对局都还在。
event-erased = 已彻底删除。
import-register = 文件中的班级、名单和更正过的姓名并入现有数据。
notice-language = 无法加载所需的语言。请检查网络连接后重新加载。
