### What both games share, and the Records and About tabs.

app-name = 棋與地牢
tab-dungeon = 地牢
tab-gomoku = 五子棋
tab-records = 紀錄
tab-about = 關於
back = 返回
close = 關閉
cancel = 取消
understood = 知道了
page-previous = 上一頁
page-next = 下一頁
page-place = 第 { $page } 頁，共 { $pages } 頁
fault = 出了點問題，上次的存檔完好。
too-large = 內容太大，上限為 { $megabytes } MB。

trouble-title = 存檔提示
trouble-fell-back = 有一份存檔已損毀，已改用它的上一份。損毀的檔案已另行保留。
trouble-both-damaged = 有一份存檔和它的備份都已損毀，這部分將重新開始。兩個檔案都已另行保留。
trouble-newer-version = 有一份存檔來自較新的版本，已原樣保留。請更新應用程式後再開啟；在此之前，該遊戲的進度不會儲存。
trouble-cannot-write = 無法儲存，儲存空間可能已滿。上次的存檔完好，你可以繼續玩，恢復後會自動儲存。
trouble-in-use = 遊戲已在別處開啟，這裡的進度不會儲存。

about-version = 版本 { $version }
about-summary = 兩款隨身小遊戲，完全離線。免帳號，無廣告，無追蹤。
about-rules = 玩法
about-settings = 設定
about-credits = 致謝
rules-dungeon = 地牢規則
rules-gomoku = 五子棋規則
setting-sound = 音效
setting-haptics = 震動
credit-app = 自由軟體
credit-app-detail = 可任選 MIT 或 Apache-2.0 授權條款。
credit-art = 遊戲圖案
credit-art-detail = 由 Lorc、Delapouite 等 game-icons.net 的作者繪製，CC BY 3.0，已重新上色。
credit-icons = 介面圖示
credit-icons-detail = Pictogrammers 的 Material Design Icons，Apache-2.0。
credit-libraries = 程式庫
credit-libraries-detail = napi-ohos、Serde、Rand、Project Fluent 等 Rust 程式庫。
