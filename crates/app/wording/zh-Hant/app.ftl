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

privacy = 隱私權政策
privacy-date = 更新及生效日期：{ $date }。日後的版本若修改本頁，會標示新的日期。
privacy-summary = 《棋與地牢》不蒐集任何個人資料。本應用程式沒有帳號、廣告和數據分析，也無法連上網際網路。
privacy-stored = 留在裝置上的內容
privacy-stored-text = 你的對局、進度和設定，以及你匯入的棋譜和其中的姓名，都存放在本應用程式自己的儲存空間。應用程式會讀取日期和語言，用於每日內容和介面文字。錯誤訊息會寫入本機的系統記錄檔。如果加入了小工具，主畫面上會顯示你的進度。
privacy-shared = 可能離開裝置的內容
privacy-shared-text = 本應用程式不會向發行者或任何第三方傳送資料。只有在你複製或另存成檔案時，棋譜和重播碼才會離開本應用程式。如果你使用系統的備份或換機功能，系統會依它自己的隱私權政策複製你的對局和設定。你允許系統傳送的當機報告，同樣適用該政策。
privacy-permissions = 權限
privacy-permissions-text = 本應用程式只使用「震動」一項權限，可在「設定」中關閉震動。只有在你貼上時才讀取剪貼簿，只有在你選擇檔案時才讀取該檔案。
privacy-control = 查看和刪除資料
privacy-control-text = 你的成績可在「紀錄」頁查看。解除安裝本應用程式，即可刪除它存在本機的所有資料。備份和你另存的檔案會保留，需自行刪除。
privacy-children = 兒童
privacy-children-text = 不論玩家年齡大小，本應用程式都不蒐集其任何資料。
privacy-publisher = 發行者
privacy-publisher-text = 本應用程式由{ $name }發行。有關隱私權的疑問或申訴，請聯絡：{ $contact }
privacy-unpublished = 此副本由原始碼建置，未註明發行者。如有疑問，請聯絡提供給你的人。
