### Tournament play, the ladder of opponents, and playing with the coach.

## Opening rules

match-free = 自由开局
match-free-detail = 黑棋任意落子，不交换。
match-pro = Pro 规则
match-pro-detail = 第 1 手下在天元，第 3 手必须下在中央 5×5 之外。
match-swap1 = 一手交换
match-swap1-detail = 一方摆一颗黑子，另一方选择执黑或执白。
match-swap = 三手交换
match-swap-detail = 一方摆三颗棋子，另一方选择执黑或执白。
match-swap2 = Swap2
match-swap2-detail = 同三手交换，但应对方也可以再摆两子，把选择权交还对方。
match-rif = RIF 规则
match-rif-detail = 连珠。指定开局，三手交换；白棋下第 4 手后，黑棋给出两个第 5 手打点，由白棋留下一个。
match-yamaguchi = 山口规则
match-yamaguchi-detail = 连珠。同 RIF 规则，但开局方在交换前先声明打点数量。
match-soosyrv-8 = 索索夫-8
match-soosyrv-8-detail = 连珠。同 RIF 规则，但白棋下第 4 手时声明 1 至 8 个打点，对方可再次交换。
match-taraguchi-10 = 塔拉山口-10
match-taraguchi-10-detail = 连珠。前五手的范围逐手扩大，每手之后都可交换；黑棋也可改为给出十个第 5 手打点。

## Who is to do what

match-opponent-s-turn = 轮到{ $name }
match-place-centre =
    { $who }：摆第 { $stone } 手
    { $side }，下在天元
match-place-inside =
    { $who }：摆第 { $stone } 手
    { $side }，下在中央 { $width }×{ $width } 之内
match-place-outside =
    { $who }：摆第 { $stone } 手
    { $side }，下在中央 { $width }×{ $width } 之外
match-place-anywhere =
    { $who }：摆第 { $stone } 手
    { $side }，位置不限
match-may-swap =
    { $who }：是否交换？
    下一手由{ $side }来下
match-swap-with-offers =
    { $who }：是否交换？
    黑棋须给出 { $count } 个打点
match-one-or-ten =
    { $who }：交换，或继续执黑
    执黑可直接下第 5 手，或给出十个打点
match-count =
    { $who }：声明打点数量
    黑棋须给出几个第 5 手？
match-offer =
    { $who }：第 { $number }/{ $count } 个打点
    白棋将留下一个作为第 5 手
match-pick =
    { $who }：选择打点
    留下的一个就是黑棋的第 5 手
match-do-swap = 交换
match-keep = 不交换
match-play-one = 下一手
match-offer-ten = 十打
match-offered = 黑棋打点 { $point }
match-outside-zone = 这一手必须下在标出的范围内，{ $point } 不在其中
match-offered-already = { $point } 已经是打点
match-same-offer = { $point } 与 { $earlier } 对称，属于同一个打点
match-not-offered = { $point } 不是打点，请点选带编号的打点
match-count-due = 请先声明打点数量，再下 { $point }
match-computer-ten = 电脑继续执黑，并给出十个打点。
match-computer-count = 电脑声明 { $count } 个打点。
match-computer-picks = 电脑留下了 { $point }。

## Passes, draws and clocks

match-pass = 停一手
match-offer-draw = 提和
match-accept-draw = 同意和棋
match-offering-draw =
    { $turn }
    落子后即向对方提和
match-draw-offered =
    { $turn }
    { $side }提和，继续落子即为拒绝
match-passed =
    { $turn }
    { $side }停了一手，再停一手即为和棋
match-computer-declines = 电脑拒绝和棋。
match-end-time = { $side }在第 { $moves } 手后超时。
match-end-passes = 双方连续停一手。
match-end-agreed = 双方同意和棋。

## Setting up

match-tournament = 比赛规则与计时
match-own-rules = 或者自己搭配
match-opening-rule = 开局规则
match-opening = 起始局面
match-empty-board = 空棋盘
match-direct = 直指开局
match-indirect = 斜指开局
match-clock = 计时
match-no-clock = 不计时
match-time = { $minutes } 分钟 + { $seconds } 秒
match-clock-detail = 每方有这些分钟用于整局，每走完一轮再加秒。离开棋盘时计时暂停。
match-done = 完成
preset-casual = 休闲
preset-blitz = 快棋
preset-gomoku = 五子棋比赛
preset-first-renju = 连珠入门赛
preset-renju = 连珠锦标赛
gomoku-rules-tournament = 比赛规则
gomoku-rules-tournament-text =
    开局规则用来抵消先行的优势：一方摆出前几手，另一方可以交换黑白。连珠中，黑棋还可能要给出几个互不对称的第 5 手（打点），由白棋留下一个。
    从第 7 手起可以停一手或提和。双方连续停一手为和棋，超时判负。可在新对局中选择这些规则。

## The 26 openings

opening-d1 = 寒星
opening-d2 = 溪月
opening-d3 = 疏星
opening-d4 = 花月
opening-d5 = 残月
opening-d6 = 雨月
opening-d7 = 金星
opening-d8 = 松月
opening-d9 = 丘月
opening-d10 = 新月
opening-d11 = 瑞星
opening-d12 = 山月
opening-d13 = 游星
opening-i1 = 长星
opening-i2 = 峡月
opening-i3 = 恒星
opening-i4 = 水月
opening-i5 = 流星
opening-i6 = 云月
opening-i7 = 浦月
opening-i8 = 岚月
opening-i9 = 银月
opening-i10 = 明星
opening-i11 = 斜月
opening-i12 = 名月
opening-i13 = 彗星

## The ladder

ladder-choose = 选择对手
ladder-all = 全部 16 位
ladder-suggested = 推荐
ladder-advice = 推荐对手：{ $name }。每位对手都由电脑扮演，各有各的棋风。
ladder-advice-rated = 你的等级分（{ $rule }）为 { $rating }。推荐对手：{ $name }。
ladder-beaten = ✓ { $rating }
ladder-try = 推荐挑战：{ $name }
ladder-rating-in = { $rule }等级分
ladder-rated = 你的{ $rule }等级分：{ $rating }（{ $change }）
ladder-unrated-help = 借助了帮助的对局不计等级分。
ladder-unrated-start = 指定开局且不交换的对局不计等级分。
gomoku-rules-ladder = 对手与等级分
gomoku-rules-ladder-text = 电脑扮演十六位对手，从小鸡到龙王，每隔一位对应一个级别。不借助帮助的对局会为每种规则计算等级分，并考虑先行的优势。带问号表示对局还太少。这是本应用自己的分数，不能与棋院的等级分相比。
opponent-at-level = { $name }（{ $level } 级）
opponent-1 = 啾啾
opponent-1-manner = 爱乱跑的小鸡，连冲四都可能看不见。
opponent-2 = 麻薯
opponent-2-manner = 只凭第一眼落子的兔子，斜着的活三多半看不见。
opponent-3 = 饼干
opponent-3-manner = 只顾追自己棋的小狗，常常忘了防守。
opponent-4 = 汤圆
opponent-4-manner = 会想一想的小猪，常漏看跳活三。
opponent-5 = 栗子
opponent-5-manner = 刺猬，宁可堵你的棋，也不急着连自己的。
opponent-6 = 花卷
opponent-6-manner = 小猫，活三大多看得见，只是常走次好的一手。
opponent-7 = 火苗
opponent-7-manner = 狐狸，一有机会就进攻。
opponent-8 = 阿竹
opponent-8-manner = 稳稳当当的熊猫，只是偶尔失手。
opponent-9 = 跳跳
opponent-9-manner = 青蛙，总爱跳到远处落子。
opponent-10 = 阿灵
opponent-10-manner = 猴子，从不漏看活三。
opponent-11 = 老石
opponent-11-manner = 耐心的乌龟，先防守，再等机会。
opponent-12 = 夜先生
opponent-12-manner = 猫头鹰，善于计算连续的攻击。
opponent-13 = 虎将军
opponent-13-manner = 老虎，从开局起就猛攻。
opponent-14 = 鹤仙
opponent-14-manner = 仙鹤，算得很远，不走废棋。
opponent-15 = 铁牛
opponent-15-manner = 老牛，守得你无处可攻。
opponent-16 = 龙王
opponent-16-manner = 龙王，电脑算得最深的一位。

## Playing with the coach

coach-play = 教练在败着前提醒我
coach-checking = 教练正在看…
coach-look-again =
    再看看？
    下 { $point } 必败
coach-look-again-lost =
    再看看？
    下 { $point } 会输得更快
coach-again = 再看看
coach-why = 为什么
coach-see-loss = 看怎么输
coach-anyway = 仍然下
