### Game records: importing, exporting, and what they say of a game.

## Reading

gomoku-formats = 支援著法列表、連結、SGF、RenLib、RenjuNet、Piskvork、弈心、PlayOK 等格式
gomoku-cause-no-game = 無法辨識這種格式。請使用 h8 i9 這樣的著法列表、SGF 或 RenLib
gomoku-cause-truncated = 棋譜不完整
gomoku-cause-other-game = 這是其他棋類（「{ $text }」）的棋譜，不是五子棋
gomoku-cause-larger = 檔案或其中一部分超過了 { $megabytes } MB
gomoku-cause-moves = 棋譜超過了 { $moves } 手
gomoku-cause-packed = 檔案解壓縮後超過原本的 100 倍，不是正常的棋譜
gomoku-cause-unreadable = 檔案已損毀
gomoku-in-games = { $games } 局 · { $text }

## What was assumed or left out

gomoku-note-usual-rule = 棋譜未註明規則，依這類檔案的慣例採用{ $rule }。
gomoku-note-bad-variations = 有 { $dropped } 個分支在無法落子處被截斷。
gomoku-note-result-differs = 棋譜所寫的結果與盤面不符，以盤面為準。
gomoku-note-taken = 最後一手下在已有棋子處，判負。
gomoku-note-unicode = 部分文字只能以 Unicode 儲存，在 RenLib 軟體中會顯示為亂碼。
gomoku-note-left-out = 未保留：{ $parts }。
gomoku-list-comma = 、
gomoku-part-rule = 規則
gomoku-part-players = 棋手姓名
gomoku-part-result = 對局結果
gomoku-part-opening = 交換與打點
gomoku-part-tags = 標題、日期等資訊
gomoku-part-comments = 註解
gomoku-part-labels = 標註與記號
gomoku-part-times = 每手用時
gomoku-part-other = 棋譜之後的內容

## What a record says of its game

gomoku-stated-won = 據棋譜記載，{ $side }獲勝。
gomoku-stated-time = 對方超時，{ $side }獲勝。
gomoku-stated-forfeit = 對方被判負，{ $side }獲勝。
gomoku-stated-draw = 本局和棋。
gomoku-stated-offers = 未被選中的五手打點：{ $offers }
gomoku-stated-swaps = 交換：{ $swaps }

## Writing

gomoku-as-link = 連結
gomoku-as-link-detail = 在 gomocalc.com 上開啟這個局面，對方不必安裝本 App。
gomoku-as-picture = 圖片
gomoku-as-picture-detail = 標有手數的棋盤圖，SVG 格式。
gomoku-as-lib = RenLib
gomoku-as-lib-detail = 所有分支及其註解和標註。
gomoku-needs-fifteen = RenLib 只支援 15 路棋盤，請改用 SGF。
gomoku-needs-no-pass = 這種格式無法記錄虛手，請改用 SGF。
