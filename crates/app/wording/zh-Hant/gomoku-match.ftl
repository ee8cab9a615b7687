### Tournament play, the ladder of opponents, and playing with the coach.

## Opening rules

match-free = 自由開局
match-free-detail = 黑棋任意落子，不交換。
match-pro = Pro 規則
match-pro-detail = 第 1 手下在天元，第 3 手必須下在中央 5×5 之外。
match-swap1 = 一手交換
match-swap1-detail = 一方擺一顆黑子，另一方選擇執黑或執白。
match-swap = 三手交換
match-swap-detail = 一方擺三顆棋子，另一方選擇執黑或執白。
match-swap2 = Swap2
match-swap2-detail = 同三手交換，但應對方也可以再擺兩子，把選擇權交還對方。
match-rif = RIF 規則
match-rif-detail = 連珠。指定開局，三手交換；白棋下第 4 手後，黑棋給出兩個第 5 手打點，由白棋留下一個。
match-yamaguchi = 山口規則
match-yamaguchi-detail = 連珠。同 RIF 規則，但開局方在交換前先宣告打點數量。
match-soosyrv-8 = 索索夫-8
match-soosyrv-8-detail = 連珠。同 RIF 規則，但白棋下第 4 手時宣告 1 至 8 個打點，對方可再次交換。
match-taraguchi-10 = 塔拉山口-10
match-taraguchi-10-detail = 連珠。前五手的範圍逐手擴大，每手之後都可交換；黑棋也可改為給出十個第 5 手打點。

## Who is to do what

match-opponent-s-turn = 輪到{ $name }
match-place-centre =
    { $who }：擺第 { $stone } 手
    { $side }，下在天元
match-place-inside =
    { $who }：擺第 { $stone } 手
    { $side }，下在中央 { $width }×{ $width } 之內
match-place-outside =
    { $who }：擺第 { $stone } 手
    { $side }，下在中央 { $width }×{ $width } 之外
match-place-anywhere =
    { $who }：擺第 { $stone } 手
    { $side }，位置不限
match-may-swap =
    { $who }：是否交換？
    下一手由{ $side }來下
match-swap-with-offers =
    { $who }：是否交換？
    黑棋須給出 { $count } 個打點
match-one-or-ten =
    { $who }：交換，或繼續執黑
    執黑可直接下第 5 手，或給出十個打點
match-count =
    { $who }：宣告打點數量
    黑棋須給出幾個第 5 手？
match-offer =
    { $who }：第 { $number }/{ $count } 個打點
    白棋將留下一個作為第 5 手
match-pick =
    { $who }：選擇打點
    留下的一個就是黑棋的第 5 手
match-do-swap = 交換
match-keep = 不交換
match-play-one = 下一手
match-offer-ten = 十打
match-offered = 黑棋打點 { $point }
match-outside-zone = 這一手必須下在標出的範圍內，{ $point } 不在其中
match-offered-already = { $point } 已經是打點
match-same-offer = { $point } 與 { $earlier } 對稱，屬於同一個打點
match-not-offered = { $point } 不是打點，請點選帶編號的打點
match-count-due = 請先宣告打點數量，再下 { $point }
match-computer-ten = 電腦繼續執黑，並給出十個打點。
match-computer-count = 電腦宣告 { $count } 個打點。
match-computer-picks = 電腦留下了 { $point }。

## Passes, draws and clocks

match-pass = 停一手
match-offer-draw = 提和
match-accept-draw = 同意和棋
match-offering-draw =
    { $turn }
    落子後即向對方提和
match-draw-offered =
    { $turn }
    { $side }提和，繼續落子即為拒絕
match-passed =
    { $turn }
    { $side }停了一手，再停一手即為和棋
match-computer-declines = 電腦拒絕和棋。
match-end-time = { $side }在第 { $moves } 手後超時。
match-end-passes = 雙方連續停一手。
match-end-agreed = 雙方同意和棋。

## Setting up

match-tournament = 比賽規則與計時
match-own-rules = 或者自己搭配
match-opening-rule = 開局規則
match-opening = 起始局面
match-empty-board = 空棋盤
match-direct = 直指開局
match-indirect = 斜指開局
match-clock = 計時
match-no-clock = 不計時
match-time = { $minutes } 分鐘 + { $seconds } 秒
match-clock-detail = 每方有這些分鐘用於整局，每走完一輪再加秒。離開棋盤時計時暫停。
match-done = 完成
preset-casual = 休閒
preset-blitz = 快棋
preset-gomoku = 五子棋比賽
preset-first-renju = 連珠入門賽
preset-renju = 連珠錦標賽
gomoku-rules-tournament = 比賽規則
gomoku-rules-tournament-text =
    開局規則用來抵消先行的優勢：一方擺出前幾手，另一方可以交換黑白。連珠中，黑棋還可能要給出幾個互不對稱的第 5 手（打點），由白棋留下一個。
    從第 7 手起可以停一手或提和。雙方連續停一手為和棋，超時判負。可在新對局中選擇這些規則。

## The 26 openings

opening-d1 = 寒星
opening-d2 = 溪月
opening-d3 = 疏星
opening-d4 = 花月
opening-d5 = 殘月
opening-d6 = 雨月
opening-d7 = 金星
opening-d8 = 松月
opening-d9 = 丘月
opening-d10 = 新月
opening-d11 = 瑞星
opening-d12 = 山月
opening-d13 = 遊星
opening-i1 = 長星
opening-i2 = 峽月
opening-i3 = 恆星
opening-i4 = 水月
opening-i5 = 流星
opening-i6 = 雲月
opening-i7 = 浦月
opening-i8 = 嵐月
opening-i9 = 銀月
opening-i10 = 明星
opening-i11 = 斜月
opening-i12 = 名月
opening-i13 = 彗星

## The ladder

ladder-choose = 選擇對手
ladder-all = 全部 16 位
ladder-suggested = 推薦
ladder-advice = 推薦對手：{ $name }。每位對手都由電腦扮演，各有各的棋風。
ladder-advice-rated = 你的等級分（{ $rule }）為 { $rating }。推薦對手：{ $name }。
ladder-beaten = ✓ { $rating }
ladder-try = 推薦挑戰：{ $name }
ladder-rating-in = { $rule }等級分
ladder-rated = 你的{ $rule }等級分：{ $rating }（{ $change }）
ladder-unrated-help = 借助了幫助的對局不計等級分。
ladder-unrated-start = 指定開局且不交換的對局不計等級分。
gomoku-rules-ladder = 對手與等級分
gomoku-rules-ladder-text = 電腦扮演十六位對手，從小雞到龍王，每隔一位對應一個級別。不借助幫助的對局會為每種規則計算等級分，並考慮先行的優勢。帶問號表示對局還太少。這是本應用自己的分數，不能與棋院的等級分相比。
opponent-at-level = { $name }（{ $level } 級）
opponent-1 = 啾啾
opponent-1-manner = 愛亂跑的小雞，連衝四都可能看不見。
opponent-2 = 麻薯
opponent-2-manner = 只憑第一眼落子的兔子，斜著的活三多半看不見。
opponent-3 = 餅乾
opponent-3-manner = 只顧追自己棋的小狗，常常忘了防守。
opponent-4 = 湯圓
opponent-4-manner = 會想一想的小豬，常漏看跳活三。
opponent-5 = 栗子
opponent-5-manner = 刺蝟，寧可堵你的棋，也不急著連自己的。
opponent-6 = 花卷
opponent-6-manner = 小貓，活三大多看得見，只是常走次好的一手。
opponent-7 = 火苗
opponent-7-manner = 狐狸，一有機會就進攻。
opponent-8 = 阿竹
opponent-8-manner = 穩穩當當的熊貓，只是偶爾失手。
opponent-9 = 跳跳
opponent-9-manner = 青蛙，總愛跳到遠處落子。
opponent-10 = 阿靈
opponent-10-manner = 猴子，從不漏看活三。
opponent-11 = 老石
opponent-11-manner = 耐心的烏龜，先防守，再等機會。
opponent-12 = 夜先生
opponent-12-manner = 貓頭鷹，善於計算連續的攻擊。
opponent-13 = 虎將軍
opponent-13-manner = 老虎，從開局起就猛攻。
opponent-14 = 鶴仙
opponent-14-manner = 仙鶴，算得很遠，不走廢棋。
opponent-15 = 鐵牛
opponent-15-manner = 老牛，守得你無處可攻。
opponent-16 = 龍王
opponent-16-manner = 龍王，電腦算得最深的一位。

## Playing with the coach

coach-play = 教練在敗著前提醒我
coach-checking = 教練正在看…
coach-look-again =
    再看看？
    下 { $point } 必敗
coach-look-again-lost =
    再看看？
    下 { $point } 會輸得更快
coach-again = 再看看
coach-why = 為什麼
coach-see-loss = 看怎麼輸
coach-anyway = 仍然下
