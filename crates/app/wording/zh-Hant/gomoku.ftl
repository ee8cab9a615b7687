### The gomoku tab.

## The board and the game's terms

gomoku-black = 黑棋
gomoku-white = 白棋
gomoku-free = 空位
gomoku-forbidden = 黑棋禁手
gomoku-board = 五子棋棋盤
gomoku-board-after = 五子棋棋盤，上一手 { $point }
gomoku-freestyle = 無禁手
gomoku-standard = 標準
gomoku-renju = 連珠
gomoku-freestyle-detail = 連成五子或更多即勝。
gomoku-standard-detail = 恰好五子才勝，長連不算。
gomoku-renju-detail = 黑棋有禁手：三三、四四、長連。
gomoku-double-three = 三三（同時形成兩個活三）
gomoku-double-four = 四四（同時形成兩個四）
gomoku-overline = 長連（六子或更多相連）

## What the rules refuse

gomoku-off-board = 請點在棋盤內
gomoku-outside = { $point } 在棋盤之外
gomoku-taken = { $point } 已有棋子
gomoku-foul = { $point } 是黑棋禁手：{ $foul }
gomoku-over = 對局已經結束
gomoku-choice-due = 請先選擇執黑還是執白
gomoku-both-won = 雙方不能同時連成五子
gomoku-bad-size = 棋盤須為 15 至 20 路，不能是 { $size } 路
gomoku-not-allowed = 規則不允許這樣下
gomoku-wait = 現在輪到電腦

## Playing

gomoku-black-to-move = 輪到黑棋
gomoku-white-to-move = 輪到白棋
gomoku-your-move = 輪到你了（{ $side }）
gomoku-thinking = 電腦正在思考…
gomoku-aim = { $turn } · 點 { $point } 確認落子
gomoku-stone-played = { $side }下在 { $point }
gomoku-aim-first =
    { $turn }
    點 { $point } 落子，或另選一點
gomoku-black-wins = 黑棋獲勝
gomoku-white-wins = 白棋獲勝
gomoku-draw = 和棋
gomoku-you-win = 你贏了！
gomoku-you-lose = 電腦獲勝
gomoku-end-five = { $side }在第 { $moves } 手連成五子。
gomoku-end-resigned = { $side }在第 { $moves } 手後認輸。
gomoku-end-foul = 黑棋下出禁手告負：{ $foul }。
gomoku-end-full = 棋盤上已無處落子。
gomoku-two-players = 雙人對弈
gomoku-undo = 悔棋
gomoku-redo = 恢復
gomoku-resign = 認輸
gomoku-confirm-resign = 認輸
gomoku-resign-title = 確定認輸嗎？
gomoku-resign-text = 本局將判{ $side }獲勝。
gomoku-again = 再來一局
gomoku-see-review = 覆盤
gomoku-stay = 查看棋盤
gomoku-put-away = 未下完的對局已存入棋譜庫
gomoku-options = 棋盤設定
gomoku-aiming = 先點選，再點一次落子
gomoku-numbers = 顯示手數

## Swap2

gomoku-swap2 = Swap2 平衡開局
gomoku-swap2-you = 輪到你了
gomoku-swap2-first = 開局方
gomoku-swap2-second = 應對方
gomoku-seated = { $standing }（{ $who }）
gomoku-swap2-place = { $who }：擺開局第 { $stone }/{ $total } 子
gomoku-swap2-choose =
    { $who }：選擇執黑或執白
    下一手白棋走
gomoku-take-black = 執黑
gomoku-take-white = 執白
gomoku-place-two = 再擺兩子

## A new game

gomoku-new = 新對局
gomoku-change-rules = 更改
gomoku-new-title = 新對局
gomoku-start = 開始
gomoku-play-computer = 人機對弈

## Records and the widget

gomoku-games-played = 對局數
gomoku-best-level = 戰勝最高級別
gomoku-draws = 和棋
gomoku-score = { $won } 勝 { $lost } 負 { $drawn } 和
gomoku-aided-wins = { $wins } 勝借助了提示或悔棋
gomoku-glance-level = 已戰勝 { $level } 級
gomoku-glance-games = 已下 { $games } 局
gomoku-glance-invite = 來下一局
gomoku-glance-playing = 第 { $number } 手 · { $turn }

## The rules, in About

gomoku-rules-aim = 五子連珠
gomoku-rules-aim-text = 黑棋先行，雙方輪流在空的交叉點上落子。先在橫、直或斜線上連成五子的一方獲勝。棋盤下滿則為和棋。
gomoku-rules-shapes = 基本棋形
gomoku-rules-shapes-text =
    衝四：再下一子就成五，必須馬上擋住。
    活四：兩端都能成五，已經擋不住了。
    活三：再下一子就成活四，要擋住它，或用衝四搶先。
    取勝的訣竅是一子形成兩個威脅，比如衝四加活三，叫作「四三」。
gomoku-rules-variants = 三種規則
gomoku-rules-variants-text =
    無禁手：連成五子或更多即勝。
    標準：恰好五子才算勝。
    連珠（有禁手）：黑棋須恰好五子，且不得一子形成三三、四四或長連，同時成五則不算禁手。禁手點以叉號標出。白棋不受限制。
gomoku-rules-swap2 = Swap2 開局
gomoku-rules-swap2-text = 先手優勢很大，Swap2 用來平衡它。開局方先擺兩黑一白；應對方可以選擇執黑或執白，也可以再擺一白一黑，交給開局方來選。之後由白棋落子。
gomoku-rules-coach = 提高棋力
gomoku-rules-coach-text = 提示會給出一手棋並說明理由。對局結束後，覆盤會替每一手評級、講解關鍵的幾手，還可以從那裡重下；你的失誤會收進錯題。「3 步勝」只數勝方自己的著數，含成五的一手，而且都經過嚴格證明。不靠協助的勝局，才計入最高級別和推薦級別。
gomoku-rules-controls = 操作
gomoku-rules-controls-text = 點交叉點即可落子。窄螢幕上第一次點選位置，第二次才落子，可在棋盤設定中關閉。使用鍵盤時，方向鍵選點，Enter 落子；U 悔棋，R 恢復，H 提示，N 新對局。

## What a move does

gomoku-deed = 第 { $number } 手 { $side } { $point } { $deed }
gomoku-makes-five = 連成五子
gomoku-makes-open-four = 形成活四
gomoku-makes-two-fours = 形成雙四
gomoku-makes-four-three = 形成四三
gomoku-makes-four = 衝四
gomoku-makes-two-threes = 形成雙活三
gomoku-makes-three = 形成活三
gomoku-keeps-threat = 做殺
gomoku-defends = 防守
gomoku-cannot-block = 擋不住兩個成五點
gomoku-may-not-block =
    第 { $number } 手 黑棋不能擋在 { $block }：那是禁手
    下在別處（如 { $point }）就輸了

## The library

gomoku-library = 棋譜庫
gomoku-library-count = 共 { $games } 局
gomoku-library-empty = 你下過的對局都會儲存在這裡，也可以匯入別處的棋譜。
gomoku-entry =
    { $rule } · { $moves } 手
    { $date }
gomoku-versus = { $black } 對 { $white }
gomoku-imported-game = 匯入的棋譜
gomoku-won = 勝
gomoku-lost = 負
gomoku-unfinished = 未終局
gomoku-delete = 刪除
gomoku-confirm-delete = 刪除
gomoku-delete-title = 刪除這局棋譜？
gomoku-delete-text = 刪除後無法找回，戰績不受影響。

## Import and export

gomoku-import = 匯入
gomoku-paste-hint = 貼上或輸入，例如 h8 i9 j10
gomoku-read = 讀取
gomoku-pick = 選擇檔案
gomoku-assume = 棋譜未註明規則或路數時按：
gomoku-reading = 正在讀取…
gomoku-imported = 已匯入 { $games } 局
gomoku-first-only = 這是 { $games } 局中的第一局，可在棋譜庫中全部匯入。
gomoku-in-game = 第 { $number } 局 · { $text }
gomoku-at-move = 第 { $number } 手：{ $cause }
gomoku-at-line = 第 { $number } 行：{ $cause }
gomoku-and-more = …另有 { $more } 則
gomoku-cause-empty = 內容是空的
gomoku-cause-deep = 分支巢狀超過 { $depth } 層
gomoku-cause-unexpected = 這裡不應出現「{ $text }」
gomoku-cause-size = 棋盤須為 15 至 20 路的正方形，不能是「{ $text }」
gomoku-cause-point = 「{ $text }」不是棋盤上的點
gomoku-cause-number = 序號是 { $text }，前面有遺漏或重複
gomoku-cause-turn = 這一手應輪到另一方
gomoku-cause-pass = 不支援對局中途停一手
gomoku-cause-setup = 對局開始後又增減了棋子
gomoku-cause-title = 「{ $text }」可能是一步棋。請把它另起一行，或在標題前加上 #
gomoku-cause-bracketed = 「{ $text }」可能是變化圖，請刪去它或它的括號
gomoku-note-variations = 只讀取了主線，略去 { $skipped } 個分支。
gomoku-note-title = 著法前面的文字已用作標題。
gomoku-note-size = 未註明棋盤大小，按 { $size } 路讀取。
gomoku-note-rule = 未註明規則，根據著法按{ $rule }規則讀取。
gomoku-note-unknown-rule = 無法識別棋譜註明的規則，按{ $rule }規則讀取。
gomoku-note-pass = 已略去末尾的停著。
gomoku-note-white-first = 本局由白棋先行。
gomoku-note-cut = 過長的名稱或評註已截短。
gomoku-note-setup = 預先擺放的棋子將寫成著法。
gomoku-note-no-size = 它不會註明棋盤是 { $size } 路。
gomoku-export = 匯出
gomoku-as-moves = 著法列表
gomoku-as-moves-detail = 只有著法，適合傳給朋友。
gomoku-as-sgf = SGF
gomoku-as-sgf-detail = 完整棋譜，含對局者和評註。
gomoku-as-psq = PSQ
gomoku-as-psq-detail = 供 Piskvork 和 Gomocup 工具使用。
gomoku-needs-sgf = 這個擺出的局面只能用 SGF 儲存。
gomoku-copy = 複製
gomoku-save = 存為檔案
gomoku-copied = 已複製

## The analysis board

gomoku-analysis = 分析
gomoku-depth = { $turn } · 深度 { $depth }
gomoku-chance = 勝率 { $percent }%
gomoku-wins-in = { $moves } 步勝
gomoku-loses-in = { $moves } 步負
gomoku-prove = 算殺
gomoku-halt = 停止
gomoku-proving = 正在為{ $side }算殺…
gomoku-no-win = { $side }在此沒有連續進攻的殺法
gomoku-no-win-found = 沒有算出{ $side }的殺法，也可能藏得很深
gomoku-deep-win = { $side }下在 A（{ $point }）必勝，落子即可看到後續
gomoku-from-game = 目前對局
gomoku-set-up = 擺棋
gomoku-setting-up = 點棋盤擺放或拿走棋子 · { $turn }
gomoku-erase = 擦除
gomoku-clear = 清空
gomoku-done = 完成
gomoku-size = { $size } 路

## A forced win, step by step

gomoku-line-title = 必勝走法
gomoku-side-wins-in = { $side } { $moves } 步取勝
gomoku-first = 開頭
gomoku-previous = 上一手
gomoku-next = 下一手
gomoku-last = 結尾

## The computer

gomoku-computer = 人機對弈
gomoku-with-computer = 人機對弈
gomoku-with-friend = 雙人對弈
gomoku-level-1 = 1 入門
gomoku-level-2 = 2 初學
gomoku-level-3 = 3 業餘
gomoku-level-4 = 4 熟練
gomoku-level-5 = 5 棋手
gomoku-level-6 = 6 高手
gomoku-level-7 = 7 專家
gomoku-level-8 = 8 大師
gomoku-you-black = 我執黑先行
gomoku-you-white = 我執白後行
gomoku-you-open = 我擺開局
gomoku-computer-opens = 電腦擺開局
gomoku-computer-black = 電腦選擇執黑，你執白。
gomoku-computer-white = 電腦選擇執白，你執黑。
gomoku-computer-two = 電腦再擺兩子，然後由你來選。

## Hints

gomoku-hint = 提示
gomoku-show-win = 看殺法
gomoku-finding-hint = 正在尋找好棋…
gomoku-hint-plain = 下在 { $point }：{ $deed }
gomoku-hint-wins = 下在 { $point }：{ $deed }，{ $moves } 步必勝
gomoku-hint-loses = 下在 { $point }：{ $deed }，但對方已有必勝走法
gomoku-wins-by-force = { $moves } 步必勝
gomoku-blocks-four = 擋住對方的四
gomoku-blocks-three = 擋住活三
gomoku-forces-foul = 衝四抓禁手
gomoku-stops-fours = 化解對方的連續衝四
gomoku-threatens-fours = 做殺，接著可連續衝四取勝
gomoku-prevents-three = 搶佔對方的活三點
gomoku-makes-two = 形成活二
gomoku-engine-choice = 這是電腦的首選

## The review

gomoku-review = 覆盤
gomoku-reviewing = 正在覆盤
gomoku-review-stopped = 已停止
gomoku-review-tap = 點棋子可跳到那一手；想接著下請點「重下」
gomoku-chart = 每一手的形勢圖
gomoku-ahead = { $side }佔優
gomoku-mistake = 關鍵手
gomoku-is-foul = 是禁手，判負
gomoku-no-findings = 這局棋沒有發現明顯的失誤。
gomoku-retry = 重下
gomoku-retrying = 你執{ $side }，從第 { $number } 手重下
gomoku-resume = 繼續下
gomoku-latest = 最近的棋譜

## Puzzles

gomoku-puzzles = 殘局題
gomoku-puzzles-solved = 已解題數
gomoku-puzzles-help = 連續下出對方必須應對的棋，直到連成五子。只要能證明必勝，哪種走法都算對。
gomoku-daily = 每日一題
gomoku-daily-of = { $date } 的題
gomoku-todays-puzzle = 今日題
gomoku-daily-solved = 今天已完成
gomoku-streak = 已持續 { $days } 天
gomoku-win-in = { $moves } 步勝
gomoku-win-in-more = { $moves } 步及以上
gomoku-own-missed = 我的錯題
gomoku-own-missed-detail = 你在對局中錯過的勝機和防守。
gomoku-puzzle-place = 第 { $number }/{ $total } 題
gomoku-was-solved = 已解
gomoku-task = { $side }先行，{ $moves } 步取勝
gomoku-right = 正確！{ $side }再走 { $moves } 步取勝
gomoku-slower =
    這樣也能贏，但還需 { $moves } 步
    可以重做，找更快的走法
gomoku-wrong = 下 { $point } 會被 { $reply } 化解，換一手試試
gomoku-unproven = 下 { $point } 算不出必勝，試試更緊的棋
gomoku-judging = 正在驗算…
gomoku-clue = 留意圈出的位置
gomoku-solved = 解出來了！
gomoku-solved-peeked = 就是這樣。下次不看答案解出才算完成。
gomoku-previous-puzzle = 上一題
gomoku-next-puzzle = 下一題
gomoku-more-puzzles = 更多題
gomoku-restart = 重做
gomoku-solution = 答案
