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
gomoku-against = 電腦 { $level } 級
gomoku-undo = 悔棋
gomoku-redo = 恢復
gomoku-resign = 認輸
gomoku-resign-title = 確定認輸嗎？
gomoku-resign-text = 本局將判{ $side }獲勝。
gomoku-again = 再來一局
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
gomoku-swap2-place = { $who }：擺開局第 { $stone }/{ $total } 子
gomoku-swap2-choose = { $who }：選擇執黑或執白，下一手白棋走
gomoku-take-black = 執黑
gomoku-take-white = 執白
gomoku-place-two = 再擺兩子

## A new game

gomoku-new = 新對局
gomoku-start = 開始
gomoku-play-computer = 人機對弈
gomoku-level = { $level } 級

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
gomoku-rules-controls = 操作
gomoku-rules-controls-text = 點交叉點即可落子。窄螢幕上第一次點選位置，第二次才落子，可在棋盤設定中關閉。使用鍵盤時，方向鍵選點，Enter 落子；U 悔棋，R 恢復，H 提示，N 新對局。
