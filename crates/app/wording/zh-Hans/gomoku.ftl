### The gomoku tab.

## The board and the game's terms

gomoku-black = 黑棋
gomoku-white = 白棋
gomoku-free = 空位
gomoku-forbidden = 黑棋禁手
gomoku-board = 五子棋棋盘
gomoku-board-after = 五子棋棋盘，上一手 { $point }
gomoku-freestyle = 无禁手
gomoku-standard = 标准
gomoku-renju = 连珠
gomoku-freestyle-detail = 连成五子或更多即胜。
gomoku-standard-detail = 恰好五子才胜，长连不算。
gomoku-renju-detail = 黑棋有禁手：三三、四四、长连。
gomoku-double-three = 三三（同时形成两个活三）
gomoku-double-four = 四四（同时形成两个四）
gomoku-overline = 长连（六子或更多相连）

## What the rules refuse

gomoku-off-board = 请点在棋盘内
gomoku-outside = { $point } 在棋盘之外
gomoku-taken = { $point } 已有棋子
gomoku-foul = { $point } 是黑棋禁手：{ $foul }
gomoku-over = 对局已经结束
gomoku-choice-due = 请先选择执黑还是执白
gomoku-both-won = 双方不能同时连成五子
gomoku-bad-size = 棋盘须为 15 至 20 路，不能是 { $size } 路
gomoku-not-allowed = 规则不允许这样下
gomoku-wait = 现在轮到电脑

## Playing

gomoku-black-to-move = 轮到黑棋
gomoku-white-to-move = 轮到白棋
gomoku-your-move = 轮到你了（{ $side }）
gomoku-thinking = 电脑正在思考…
gomoku-aim = { $turn } · 点 { $point } 确认落子
gomoku-black-wins = 黑棋获胜
gomoku-white-wins = 白棋获胜
gomoku-draw = 和棋
gomoku-you-win = 你赢了！
gomoku-you-lose = 电脑获胜
gomoku-end-five = { $side }在第 { $moves } 手连成五子。
gomoku-end-resigned = { $side }在第 { $moves } 手后认输。
gomoku-end-foul = 黑棋下出禁手告负：{ $foul }。
gomoku-end-full = 棋盘上已无处落子。
gomoku-two-players = 双人对弈
gomoku-against = 电脑 { $level } 级
gomoku-undo = 悔棋
gomoku-redo = 恢复
gomoku-resign = 认输
gomoku-resign-title = 确定认输吗？
gomoku-resign-text = 本局将判{ $side }获胜。
gomoku-again = 再来一局
gomoku-stay = 查看棋盘
gomoku-put-away = 未下完的对局已存入棋谱库
gomoku-options = 棋盘设置
gomoku-aiming = 先点选，再点一次落子
gomoku-numbers = 显示手数

## Swap2

gomoku-swap2 = Swap2 平衡开局
gomoku-swap2-you = 轮到你了
gomoku-swap2-first = 开局方
gomoku-swap2-second = 应对方
gomoku-swap2-place = { $who }：摆开局第 { $stone }/{ $total } 子
gomoku-swap2-choose = { $who }：选择执黑或执白，下一手白棋走
gomoku-take-black = 执黑
gomoku-take-white = 执白
gomoku-place-two = 再摆两子

## A new game

gomoku-new = 新对局
gomoku-start = 开始
gomoku-play-computer = 人机对弈
gomoku-level = { $level } 级

## Records and the widget

gomoku-games-played = 对局数
gomoku-best-level = 战胜最高级别
gomoku-draws = 和棋
gomoku-score = { $won } 胜 { $lost } 负 { $drawn } 和
gomoku-aided-wins = { $wins } 胜借助了提示或悔棋
gomoku-glance-level = 已战胜 { $level } 级
gomoku-glance-games = 已下 { $games } 局
gomoku-glance-invite = 来下一局
gomoku-glance-playing = 第 { $number } 手 · { $turn }

## The rules, in About

gomoku-rules-aim = 五子连珠
gomoku-rules-aim-text = 黑棋先行，双方轮流在空的交叉点上落子。先在横、竖或斜线上连成五子的一方获胜。棋盘下满则为和棋。
gomoku-rules-shapes = 基本棋形
gomoku-rules-shapes-text =
    冲四：再下一子就成五，必须马上挡住。
    活四：两端都能成五，已经挡不住了。
    活三：再下一子就成活四，要挡住它，或用冲四抢先。
    取胜的诀窍是一子形成两个威胁，比如冲四加活三，叫作“四三”。
gomoku-rules-variants = 三种规则
gomoku-rules-variants-text =
    无禁手：连成五子或更多即胜。
    标准：恰好五子才算胜。
    连珠（有禁手）：黑棋须恰好五子，且不得一子形成三三、四四或长连，同时成五则不算禁手。禁手点以叉号标出。白棋不受限制。
gomoku-rules-swap2 = Swap2 开局
gomoku-rules-swap2-text = 先手优势很大，Swap2 用来平衡它。开局方先摆两黑一白；应对方可以选择执黑或执白，也可以再摆一白一黑，交给开局方来选。之后由白棋落子。
gomoku-rules-controls = 操作
gomoku-rules-controls-text = 点交叉点即可落子。窄屏上第一次点选位置，第二次才落子，可在棋盘设置中关闭。使用键盘时，方向键选点，回车落子；U 悔棋，R 恢复，H 提示，N 新对局。
