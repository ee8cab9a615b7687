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
gomoku-stone-played = { $side }下在 { $point }
gomoku-aim-first =
    { $turn }
    点 { $point } 落子，或另选一点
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
gomoku-undo = 悔棋
gomoku-redo = 恢复
gomoku-resign = 认输
gomoku-confirm-resign = 认输
gomoku-resign-title = 确定认输吗？
gomoku-resign-text = 本局将判{ $side }获胜。
gomoku-again = 再来一局
gomoku-see-review = 复盘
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
gomoku-seated = { $standing }（{ $who }）
gomoku-swap2-place = { $who }：摆开局第 { $stone }/{ $total } 子
gomoku-swap2-choose =
    { $who }：选择执黑或执白
    下一手白棋走
gomoku-take-black = 执黑
gomoku-take-white = 执白
gomoku-place-two = 再摆两子

## A new game

gomoku-new = 新对局
gomoku-change-rules = 更改
gomoku-new-title = 新对局
gomoku-start = 开始
gomoku-play-computer = 人机对弈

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
gomoku-rules-coach = 提高棋力
gomoku-rules-coach-text = 提示会给出一手棋并说明理由。对局结束后，复盘会给每一手评级、讲解关键的几手，还可以从那里重下；你的失误会收入错题。“3 步胜”只数胜方自己的着数，含成五的一手，而且都经过严格证明。不借助帮助的胜局，才计入最高级别和推荐级别。
gomoku-rules-controls = 操作
gomoku-rules-controls-text = 点交叉点即可落子。窄屏上第一次点选位置，第二次才落子，可在棋盘设置中关闭。使用键盘时，方向键选点，回车落子；U 悔棋，R 恢复，H 提示，N 新对局。

## What a move does

gomoku-deed = 第 { $number } 手 { $side } { $point } { $deed }
gomoku-makes-five = 连成五子
gomoku-makes-open-four = 形成活四
gomoku-makes-two-fours = 形成双四
gomoku-makes-four-three = 形成四三
gomoku-makes-four = 冲四
gomoku-makes-two-threes = 形成双活三
gomoku-makes-three = 形成活三
gomoku-keeps-threat = 做杀
gomoku-defends = 防守
gomoku-cannot-block = 挡不住两个成五点
gomoku-may-not-block =
    第 { $number } 手 黑棋不能挡在 { $block }：那是禁手
    下在别处（如 { $point }）就输了

## The library

gomoku-library = 棋谱库
gomoku-library-count = 共 { $games } 局
gomoku-library-empty = 你下过的对局都会保存在这里，也可以导入别处的棋谱。
gomoku-entry =
    { $rule } · { $moves } 手
    { $date }
gomoku-versus = { $black } 对 { $white }
gomoku-imported-game = 导入的棋谱
gomoku-won = 胜
gomoku-lost = 负
gomoku-unfinished = 未终局
gomoku-delete = 删除
gomoku-confirm-delete = 删除
gomoku-delete-title = 删除这局棋谱？
gomoku-delete-text = 删除后无法找回，战绩不受影响。

## Import and export

gomoku-import = 导入
gomoku-paste-hint = 粘贴或输入，例如 h8 i9 j10
gomoku-read = 读取
gomoku-pick = 选择文件
gomoku-assume = 棋谱未注明规则或路数时按：
gomoku-reading = 正在读取…
gomoku-imported = 已导入 { $games } 局
gomoku-first-only = 这是 { $games } 局中的第一局，可在棋谱库中全部导入。
gomoku-in-game = 第 { $number } 局 · { $text }
gomoku-at-move = 第 { $number } 手：{ $cause }
gomoku-at-line = 第 { $number } 行：{ $cause }
gomoku-and-more = …另有 { $more } 条
gomoku-cause-empty = 内容是空的
gomoku-cause-deep = 分支嵌套超过 { $depth } 层
gomoku-cause-unexpected = 这里不应出现“{ $text }”
gomoku-cause-size = 棋盘须为 15 至 20 路的正方形，不能是“{ $text }”
gomoku-cause-point = “{ $text }”不是棋盘上的点
gomoku-cause-number = 序号是 { $text }，前面有遗漏或重复
gomoku-cause-turn = 这一手应轮到另一方
gomoku-cause-pass = 不支持对局中途停一手
gomoku-cause-setup = 对局开始后又增减了棋子
gomoku-cause-title = “{ $text }”可能是一步棋。请把它另起一行，或在标题前加上 #
gomoku-cause-bracketed = “{ $text }”可能是变化图，请删去它或它的括号
gomoku-note-variations = 只读取了主线，略去 { $skipped } 个分支。
gomoku-note-title = 着法前面的文字已用作标题。
gomoku-note-size = 未注明棋盘大小，按 { $size } 路读取。
gomoku-note-rule = 未注明规则，根据着法按{ $rule }规则读取。
gomoku-note-unknown-rule = 无法识别棋谱注明的规则，按{ $rule }规则读取。
gomoku-note-pass = 已略去末尾的停着。
gomoku-note-white-first = 本局由白棋先行。
gomoku-note-cut = 过长的名称或评注已截短。
gomoku-note-setup = 预先摆放的棋子将写成着法。
gomoku-note-no-size = 它不会注明棋盘是 { $size } 路。
gomoku-export = 导出
gomoku-as-moves = 着法列表
gomoku-as-moves-detail = 只有着法，适合发给朋友。
gomoku-as-sgf = SGF
gomoku-as-sgf-detail = 完整棋谱，含对局者和评注。
gomoku-as-psq = PSQ
gomoku-as-psq-detail = 供 Piskvork 和 Gomocup 工具使用。
gomoku-needs-sgf = 这个摆出的局面只能用 SGF 保存。
gomoku-copy = 复制
gomoku-save = 存为文件
gomoku-copied = 已复制

## The analysis board

gomoku-analysis = 分析
gomoku-depth = { $turn } · 深度 { $depth }
gomoku-chance = 胜率 { $percent }%
gomoku-wins-in = { $moves } 步胜
gomoku-loses-in = { $moves } 步负
gomoku-prove = 算杀
gomoku-halt = 停止
gomoku-proving = 正在为{ $side }算杀…
gomoku-no-win = { $side }在此没有连续进攻的杀法
gomoku-no-win-found = 没有算出{ $side }的杀法，也可能藏得很深
gomoku-deep-win = { $side }下在 A（{ $point }）必胜，落子即可看到后续
gomoku-from-game = 当前对局
gomoku-set-up = 摆棋
gomoku-setting-up = 点棋盘摆放或拿走棋子 · { $turn }
gomoku-erase = 擦除
gomoku-clear = 清空
gomoku-done = 完成
gomoku-size = { $size } 路

## A forced win, step by step

gomoku-line-title = 必胜走法
gomoku-side-wins-in = { $side } { $moves } 步取胜
gomoku-first = 开头
gomoku-previous = 上一手
gomoku-next = 下一手
gomoku-last = 结尾

## The computer

gomoku-computer = 人机对弈
gomoku-with-computer = 人机对弈
gomoku-with-friend = 双人对弈
gomoku-level-1 = 1 入门
gomoku-level-2 = 2 初学
gomoku-level-3 = 3 业余
gomoku-level-4 = 4 熟练
gomoku-level-5 = 5 棋手
gomoku-level-6 = 6 高手
gomoku-level-7 = 7 专家
gomoku-level-8 = 8 大师
gomoku-you-black = 我执黑先行
gomoku-you-white = 我执白后行
gomoku-you-open = 我摆开局
gomoku-computer-opens = 电脑摆开局
gomoku-computer-black = 电脑选择执黑，你执白。
gomoku-computer-white = 电脑选择执白，你执黑。
gomoku-computer-two = 电脑再摆两子，然后由你来选。

## Hints

gomoku-hint = 提示
gomoku-show-win = 看杀法
gomoku-finding-hint = 正在寻找好棋…
gomoku-hint-plain = 下在 { $point }：{ $deed }
gomoku-hint-wins = 下在 { $point }：{ $deed }，{ $moves } 步必胜
gomoku-hint-loses = 下在 { $point }：{ $deed }，但对方已有必胜走法
gomoku-wins-by-force = { $moves } 步必胜
gomoku-blocks-four = 挡住对方的四
gomoku-blocks-three = 挡住活三
gomoku-forces-foul = 冲四抓禁手
gomoku-stops-fours = 化解对方的连续冲四
gomoku-threatens-fours = 做杀，接着可连续冲四取胜
gomoku-prevents-three = 抢占对方的活三点
gomoku-makes-two = 形成活二
gomoku-engine-choice = 这是电脑的首选

## The review

gomoku-review = 复盘
gomoku-reviewing = 正在复盘
gomoku-review-stopped = 已停止
gomoku-review-tap = 点棋子可跳到那一手；想接着下请点“重下”
gomoku-chart = 每一手的形势图
gomoku-ahead = { $side }占优
gomoku-mistake = 关键手
gomoku-is-foul = 是禁手，判负
gomoku-no-findings = 这局棋没有发现明显的失误。
gomoku-retry = 重下
gomoku-retrying = 你执{ $side }，从第 { $number } 手重下
gomoku-resume = 继续下
gomoku-latest = 最近的棋谱

## Puzzles

gomoku-puzzles = 残局题
gomoku-puzzles-solved = 已解题数
gomoku-puzzles-help = 连续下出对方必须应对的棋，直到连成五子。只要能证明必胜，哪种走法都算对。
gomoku-daily = 每日一题
gomoku-daily-of = { $date } 的题
gomoku-todays-puzzle = 今日题
gomoku-daily-solved = 今天已完成
gomoku-streak = 已坚持 { $days } 天
gomoku-win-in = { $moves } 步胜
gomoku-win-in-more = { $moves } 步及以上
gomoku-own-missed = 我的错题
gomoku-own-missed-detail = 你在对局中错过的胜机和防守。
gomoku-puzzle-place = 第 { $number }/{ $total } 题
gomoku-was-solved = 已解
gomoku-task = { $side }先行，{ $moves } 步取胜
gomoku-right = 正确！{ $side }再走 { $moves } 步取胜
gomoku-slower =
    这样也能赢，但还需 { $moves } 步
    可以重做，找更快的走法
gomoku-wrong = 下 { $point } 会被 { $reply } 化解，换一手试试
gomoku-unproven = 下 { $point } 算不出必胜，试试更紧的棋
gomoku-judging = 正在验算…
gomoku-clue = 留意圈出的位置
gomoku-solved = 解出来了！
gomoku-solved-peeked = 就是这样。下次不看答案解出才算完成。
gomoku-previous-puzzle = 上一题
gomoku-next-puzzle = 下一题
gomoku-more-puzzles = 更多题
gomoku-restart = 重做
gomoku-solution = 答案
