### The library's page, the explorer, and backups.

## Lists

library-mine = 我的對局
library-imported = 匯入的
library-collections = 棋譜集
library-opening-up = 正在開啟棋譜庫…
library-none-found = 沒有找到棋譜。
library-about-collections = 每次匯入都是一個棋譜集。選取幾局棋，就能自己新增一個。
library-unnamed = 匯入的棋譜
library-imported-on = 匯入於 { $date }

## Searching

library-search = 搜尋
library-search-hint = 棋手、賽事或年份
library-clear = 清除
library-quoted = 「{ $text }」
library-this-position = 棋盤上的局面
library-filters = 篩選與排序
library-any = 不限
library-result = 結果
library-rule = 規則
library-opening = 開局
library-order = 排序
library-by-added = 最近加入
library-by-newest = 日期最新
library-by-oldest = 日期最早
library-by-player = 黑方姓名
library-by-event = 賽事
library-by-longest = 手數最多
library-show = 查看 { $games } 局

## Selecting and editing

library-select = 選取
library-selected = 已選 { $count } 局，共 { $games } 局
library-select-all = 全選
library-select-none = 全不選
library-collect = 收藏
library-take-out = 移出
library-rename = 重新命名
library-name-hint = 名稱
library-name = 儲存
library-delete = 刪除
library-delete-title = 刪除這 { $games } 局棋譜？
library-delete-text = 刪除後無法找回，戰績不受影響。
library-collect-title = 加入棋譜集
library-create = 新增
library-create-hint = 新棋譜集的名稱
library-more = 更多
library-undo = 撤銷匯入
library-undo-title = 撤銷這次匯入？
library-undo-text = 其中的 { $games } 局棋將從棋譜庫中刪除。
library-discard = 刪除
library-discard-title = 刪除這個棋譜集？
library-discard-text =
    { $games ->
        [0] 它是空的。
       *[other] 其中的 { $games } 局棋仍留在棋譜庫中。
    }
library-deleted = 已刪除 { $games } 局
library-put-in = 已加入棋譜集
library-taken-out = 已移出棋譜集
library-renamed = 已重新命名
library-removed = 已刪除
library-needs-name = 請先輸入名稱
library-too-long = 太長了，最多 { $most } 個字元。

## Importing, and what can go wrong

library-duplicates = 有 { $games } 局已在棋譜庫中，已略過。
library-cancelled = 已取消匯入，沒有加入任何棋譜。
library-full = 未匯入任何棋譜：棋譜庫最多容納 { $games } 局、{ $millions }00 萬手。
library-failed = 無法寫入，沒有做任何變更。儲存空間可能已滿。
library-newer = 棋譜庫來自較新版本的應用程式，已原樣保留。請更新後再開啟。
library-unreadable = 暫時無法讀取棋譜庫，請返回後重新開啟。
library-blocked = 儲存空間可能已滿。最近的變更會等到可以寫入時再存入棋譜庫。
file-unreadable = 無法讀取這個檔案。
trouble-missing = 五子棋的部分存檔遺失，可能是備份不完整。完好的棋譜都在棋譜庫中。
trouble-library-damaged = 棋譜庫有一個檔案已損壞。完好的棋譜都已找回，損壞的檔案已另行保留。

## The explorer

gomoku-panel-games = 棋譜
explorer-empty = 下幾局或匯入一些棋譜，這裡就會顯示每個局面的後續著法和勝負。
explorer-none = 沒有棋譜下到過這個局面。
explorer-games = { $games } 局下到過這個局面
explorer-share = { $games } · { $percent }%
explorer-results = 黑勝 { $black }% · 和 { $draws }% · 白勝 { $white }%
explorer-no-results = 結果不詳
explorer-own = 你 { $won } 勝 { $lost } 負
explorer-worst = 你從這一手起輸得最多
explorer-same-rule = 只看{ $rule }規則的棋譜

## Backups

about-data = 你的資料
backup-title = 備份
backup-make = 備份全部資料
backup-make-detail = 把兩個遊戲、戰績和棋譜庫存成一個檔案
backup-pick = 從備份還原
backup-pick-detail = 會取代本機上的資料
backup-packing = 正在打包備份…
backup-unpacking = 正在檢查備份…
backup-restoring = 正在還原…
backup-ask = 這份備份製作於 { $date }。它將取代本機上所有的遊戲進度、戰績和研究，且無法復原。
backup-restore = 取代
backup-restored = 已從備份還原
backup-not-one = 這個檔案不是本應用程式的備份，沒有做任何變更。
backup-damaged = 這份備份已損壞或不完整，沒有做任何變更。
backup-newer = 這份備份來自較新版本的應用程式，請更新後再還原。
backup-too-large = 備份不能超過 { $megabytes } MB（解壓縮後 { $gigabytes } GB），沒有做任何變更。
backup-storage = 儲存空間可能已滿，沒有做任何變更。請騰出空間後重試。
