### The gomoku course. Its positions are in `src/gomoku/course/lessons.json`.

gomoku-course = 课程
course-progress = 已完成 { $finished }/{ $total } 课
course-detail = 每一课都在棋盘上动手下，只需一两分钟。可以按顺序学，也可以任选一课。
course-start = 开始学习
course-finished = 你已学完全部课程
course-finished-detail = 多做题巩固所学，每输一局都复一次盘。
course-place = 第 { $lesson } 课 { $step }/{ $steps }
course-other-way = 你的下法也对。{ $why }
course-previous = 上一步
course-next = 下一步
course-next-lesson = 下一课
course-end = 完成
course-finished-count = 已学课程

## First steps

course-chapter-start = 入门

course-lesson-five = 五子连珠
course-lesson-five-1 = 两人轮流落子，黑棋先下。棋子下在横线与竖线的交叉点上，落下后不再移动。请把第一子下在棋盘中央。
course-lesson-five-1-why = 每个点用列的字母加行的数字表示，正中央是 h8，也叫天元。靠近中央的棋子，向哪个方向都有发展空间。
course-lesson-five-2 = 先把自己的五颗棋子连成一条直线，就赢了。你执黑，已经有四颗了。
course-lesson-five-2-why = 五子连成一线，对局结束。
course-lesson-five-3 = 横着、竖着、斜着连成五子都算。斜线最容易看漏。
course-lesson-five-3-why = 每颗棋子都在四条线上：横线、竖线和两条斜线。四条都要看。
course-lesson-five-4 = 这次你执白。连成五子的最后一颗，不一定下在两头。
course-lesson-five-4-why = 填上中间的空位，同样是五连。带空位的棋形，以后每一课都会遇到。

course-lesson-block-four = 挡住对方的四
course-lesson-block-four-1 = 再下一子就能连成五子的棋形，叫作“四”。白棋已经有一个四，请抢先占住它要的那个点。
course-lesson-block-four-1-why = 两头都被挡住，这四颗棋子再也连不成五了。
course-lesson-block-four-2 = 四的中间也可以有空位。白棋下在哪里就能连成五子？
course-lesson-block-four-2-why = h8 堵住了白棋斜线上的空位。每次落子前先问自己：对方刚才那一手想干什么？
course-lesson-block-four-3 = 你执白。找出黑棋的四。
course-lesson-block-four-3-why = 三颗相连，空一格，再一颗，这也是四。j9 是唯一的挡点。

course-lesson-win-first = 能赢就不用挡
course-lesson-win-first-1 = 白棋有一个四，你也有，而且轮到你下。
course-lesson-win-first-1-why = 先连成五子，对局就结束了，白棋的四也就不用管了。
course-lesson-win-first-2 = 黑棋下一手要在 k7 连成五子。先别急着挡，看看自己的棋。
course-lesson-win-first-2-why = g8 直接获胜。每一手都按这个顺序想：我能成五吗？对方能成五吗？
course-lesson-win-first-3 = 你有三子相连。数一数，谁需要的步数更少？
course-lesson-win-first-3-why = 你还差两子，白棋只差一子，所以必须先挡。

course-lesson-four = 冲四：对方必须应
course-lesson-four-1 = 你做出一个四，对方就只能去挡，否则就输。这叫“冲四”。试一试。
course-lesson-four-1-why = j8 和 k8 都是冲四。它只有一个成五点，一子就能挡住；不过对方下在哪里，是由你决定的。
course-lesson-four-2 = 一条线上连续五个点里有你的四颗子，剩下一点是空的，就是四。
course-lesson-four-2-why = 下 h8，白棋只能挡 j10；下 j10，白棋只能挡 h8。以后你会靠选对其中一个来赢棋。

course-lesson-open-four = 活四
course-lesson-open-four-1 = 四子相连、两头都空着，叫“活四”。先做出活四，再连成五子。“2 步取胜”只数你自己的着数，含成五的一手。
course-lesson-open-four-1-why = 白棋一次只能挡一头，所以活四必胜。
course-lesson-open-four-2 = 这里只有一个点能做成活四。
course-lesson-open-four-2-why = h8 把棋子连起来，两头都空着。如果下在两头，就只是一个挡得住的冲四。
course-lesson-open-four-3 = 注意同一条横线上的那颗白子。
course-lesson-open-four-3-why = 下 f8 会贴着白棋的 e8，只剩一头是空的；下 j8 则两头都空。

course-lesson-open-three = 活三
course-lesson-open-three-1 = 再下一子就能成活四的三颗子，叫“活三”。它也是对方必须理会的威胁。请做出一个活三。
course-lesson-open-three-1-why = g8、j8 做成“连三”，f8、k8 做成“跳三”。对方不理，下一手都能变成活四。
course-lesson-open-three-2 = 中间隔着空位的两颗子，同样可以做成活三。
course-lesson-open-three-2-why = h8 做成连三，f6 或 j10 做成跳三。斜线上的跳三，最容易被人看漏。
course-lesson-open-three-3 = 你的三颗子两两相连，但其中两条线已经被白棋挡住了。
course-lesson-open-three-3-why = 只有斜线的两头是空的。一头被挡住的三，做不成活四。

course-lesson-block-three = 挡住活三
course-lesson-block-three-1 = 等活三变成活四就来不及了。现在就挡住黑棋的活三，要紧贴着挡。
course-lesson-block-three-1-why = 挡哪一头都可以。隔开一格去挡却不行：黑棋会在另一头做成活四。
course-lesson-block-three-2 = 白棋的三中间有空位，同样危险。
course-lesson-block-three-2-why = 跳三有三个挡点：中间的 h9，还有两头的 e9 和 j9。
course-lesson-block-three-3 = 这次没有标记。沿着每颗白子的四条线找一找。
course-lesson-block-three-3-why = f6、g7、i9 是一个跳三。h8 挡住了它，还顺便做出了你自己的活三。

course-lesson-closed-three = 眠三不用急着挡
course-lesson-closed-three-1 = 一头被挡住的三叫“眠三”，它只能变成冲四。白棋有两个三，哪一个才要紧？
course-lesson-closed-three-1-why = 斜线上的是活三。横线上的已被 e10 挡住一头，等它冲四时再挡也来得及。
course-lesson-closed-three-2 = 白棋有三子相连。你必须去挡吗？
course-lesson-closed-three-2-why = 白棋的是眠三，你的是活三。去挡不成威胁的棋，等于白白让一手。

course-lesson-faster = 比谁更快
course-lesson-faster-1 = 双方各有一个活三，轮到你下。
course-lesson-faster-1-why = 你的活四下一手就成五，白棋来不及做自己的活四了。
course-lesson-faster-2 = 你自己也可以做一个活三。来得及吗？
course-lesson-faster-2-why = 活三不能用活三来应：白棋会先做成活四。面对活三，要么挡，要么冲四。
course-lesson-faster-3 = 按顺序问自己：我能成五吗？对方能吗？我能做活四吗？对方能吗？
course-lesson-faster-3-why = 答案就在第三问。每一手都问这四个问题，就能避开初学者的大多数败局。

## Two threats at once

course-chapter-forks = 一子双杀

course-lesson-four-three = 四三
course-lesson-four-three-1 = 单独一个威胁总会被挡住，所以要一子做出两个。找到眠三和另外两颗子的交点，然后一直下到连成五子。
course-lesson-four-three-1-why = h8 同时做出冲四和活三，叫“四三”。一子两个威胁就是“双杀”：白棋只能挡冲四，活三就变成了活四。
course-lesson-four-three-2 = 白棋有活三，但冲四比活三更快。
course-lesson-four-three-2-why = i9 在斜线上冲四，在横线上做活三。白棋始终腾不出手来。
course-lesson-four-three-3 = 实战中的四三藏得更深。先找出所有的冲四点，再看哪一个同时做成活三。
course-lesson-four-three-3-why = f10 在 f 列冲四（空位在 f9），同时与 e11、g9 连成活三。

course-lesson-double-three = 双活三
course-lesson-double-three-1 = 一颗子可以同时做出两个活三，对方只挡得住一个。
course-lesson-double-three-1-why = h8 正好在两条线的交点上。有两对没被挡住的棋子时，就找找它们的交点。
course-lesson-double-three-2 = 两个活三里，也可以有跳三。
course-lesson-double-three-2-why = h8 在横线上做成连三，又与 j10、k11 做成跳三。双活三比四三慢一拍：对方还有机会冲四。

course-lesson-double-four = 双四
course-lesson-double-four-1 = 两个眠三看着没什么，可一旦两条线相交就不同了。
course-lesson-double-four-1-why = h8 同时做出两个冲四，一颗子挡不住两处。它和活四一样快。
course-lesson-double-four-2 = 黑棋有活三。看看你的两条斜线。
course-lesson-double-four-2-why = 下 h8 之后，i9 和 g9 都能成五。两个四都带空位，所以不容易看出来。
course-lesson-double-four-3 = 两个四甚至可以在同一条线上。
course-lesson-double-four-3-why = 下 h8 之后有 f8、i8 两个空位，填哪一个都是五连。

course-lesson-stop-fork = 提前化解双杀
course-lesson-stop-fork-1 = 黑棋没有活三，却已经在威胁取胜。先找出黑棋最想下的点，再破坏它。
course-lesson-stop-fork-1-why = 黑棋想在 h8 做四三。直接占住这个交点，两条线就都断了。
course-lesson-stop-fork-2 = 两对没被挡住的棋子，只要两条线相交，也是威胁。
course-lesson-stop-fork-2-why = 黑棋下 h8 就是双活三。双杀必须在形成的前一手化解。
course-lesson-stop-fork-3 = 这是实战局面。白棋在哪里能做出四三？
course-lesson-stop-fork-3-why = 在 j8：第 8 行是冲四，i7 到 k9 是活三。

course-lesson-which-end = 挡哪一头
course-lesson-which-end-1 = 黑棋有活三。你挡住一头，黑棋还能在另一头冲四。哪一头对黑棋更有用？
course-lesson-which-end-1-why = 如果挡 g7，黑棋在 g11 冲四，就和 f11、i9 连上了，可以一路攻到赢。要挡在对方子多的一侧。
course-lesson-which-end-2 = 想象黑棋分别下在两头，那颗子能和哪些棋子连上？
course-lesson-which-end-2-why = 如果挡 k11，黑棋先在 i7 活三，再下 g7 就是四三。而 k11 那一头，黑棋没有子力接应。
course-lesson-which-end-3 = 挡一头守得住，挡另一头必败。
course-lesson-which-end-3-why = k7 封住了开阔的一侧，那里有黑棋的 k9 接应。另一侧已经有你的棋子在把守。

course-lesson-block-and-hit = 连消带打
course-lesson-block-and-hit-1 = 白棋的四必须挡。看看这一挡还有什么用。
course-lesson-block-and-hit-1-why = 这一挡正好做成活四。白棋的冲四，等于逼着你赢。
course-lesson-block-and-hit-2 = 被迫下的棋也是棋。挡住，然后继续进攻。
course-lesson-block-and-hit-2-why = j9 既挡住了四，又做成了四三。自己冲四之前，也要先看对方会挡在哪里。
course-lesson-block-and-hit-3 = 活三有两个挡点。选对自己也有用的那一个。
course-lesson-block-and-hit-3-why = j9 挡住活三，又做成你的双活三。白棋的冲四只能拖延一手。

## Winning by fours

course-chapter-fours = 连续冲四胜（VCF）

course-lesson-run-of-fours = 连续冲四
course-lesson-run-of-fours-1 = 冲四时对方只能挡，等于你白得一颗子。你有两个眠三：先用一个冲四，为另一个准备四三。
course-lesson-run-of-fours-1-why = h8 和 h11 都是冲四，又与 h10 连成活三。全靠连续冲四取胜，叫作 VCF。
course-lesson-run-of-fours-2 = 先找出你所有的眠三。它们的冲四点里，哪些在同一条线上？
course-lesson-run-of-fours-2-why = h7 和 k10 都在经过 j9 的斜线上。两次冲四，就把一颗子变成了活三。
course-lesson-run-of-fours-3 = 先算清再落子：我冲四，对方挡，我再冲四。
course-lesson-run-of-fours-3-why = i11 和 k11 都是冲四，并与 h11 在第 11 行连成活三。

course-lesson-under-fire = 抢先一步
course-lesson-under-fire-1 = 白棋在第 6 行有跳三。只要你不停地冲四，白棋就永远用不上它。
course-lesson-under-fire-1-why = i10 在横线上冲四，同时给 i 列添了第三颗子。接着 i11 就是四三。
course-lesson-under-fire-2 = 挡活三之前，先看看自己有没有连续冲四胜。一条线有时可以冲两次四。
course-lesson-under-fire-2-why = j8 逼黑棋挡 j10，再从另一头 j6 冲四，同时与 i7、g9 做成活三。

course-lesson-which-four = 选对冲四点
course-lesson-which-four-1 = 一个眠三有两个冲四点：你得一个，对方得另一个。要选有后续的那个。
course-lesson-which-four-1-why = 下 i9 之后还能在 k9 冲四，接着 k7 就是四三。如果下 g9，就没有第二个四了。
course-lesson-which-four-2 = g7 还是 g10？分别想一想，下一个冲四在哪里。
course-lesson-which-four-2-why = g7 之后可以再冲 g5，给经过 j8 的斜线添上第三颗子。然后 i7 就是四三。

course-lesson-false-fork = 小心反四
course-lesson-false-fork-1 = h8 和 i8 都是四三。可是，如果白棋被迫去挡的那一手正好是冲四，你就得回头去挡，进攻也就断了。
course-lesson-false-fork-1-why = 下 h8，白棋挡在 i8 正好也是冲四，这叫“反四”；下 i8，白棋挡在 h8 则毫无威胁。
course-lesson-false-fork-2 = 现在换你执白。黑棋选了 h8。先别认输。
course-lesson-false-fork-2-why = 你挡的一手正好是冲四，黑棋只得去应，于是你的活三抢到了前面。

course-lesson-long-run = 长距离 VCF
course-lesson-long-run-1 = 长的 VCF 并不更难下，只是更难在脑中摆出来。找一条能让好几个冲四点都落在上面的线。
course-lesson-long-run-1-why = g9、h9、k9 是三个互不相干的冲四，却都落在第 9 行，于是 i9 成了四三。
course-lesson-long-run-2 = 试着倒过来想：先设想最后的四三在哪里，再用冲四凑齐它需要的棋子。
course-lesson-long-run-2-why = k7、i9、g11 排在同一条斜线上。接着 h10 在这条线上冲四，又与 g9、f8 连成活三。

course-lesson-stop-run = 防住 VCF
course-lesson-stop-run-1 = 假设你停一手，替黑棋找找连续冲四胜。找到之后，占住它必经的一点。
course-lesson-stop-run-1-why = 黑棋打算连冲 h8、h11，在中间做出活三。h8 既消掉了一个冲四，又破坏了那个活三。
course-lesson-stop-run-2 = 你曾执白赢过类似的局面。现在来防住它。
course-lesson-stop-run-2-why = 白棋想连冲 i11、k11。对方有两个靠得很近的眠三时，每一手都要替他算一算 VCF。

## Winning by threats

course-chapter-threats = 连续进攻胜（VCT）

course-lesson-three-first = 用活三进攻
course-lesson-three-first-1 = 只要对方没有冲四可用，活三同样能让你白得一子。做一个活三，为双杀做准备。
course-lesson-three-first-1-why = j8 是跳三，又给第 8 行添了第二颗子。接着 h8 就是双活三。
course-lesson-three-first-2 = 活三有两到三种挡法。你的计划必须对每一种都成立。
course-lesson-three-first-2-why = 不管黑棋挡 k 列的哪一头，j8 都是双活三。靠活三、冲四连续进攻取胜，叫作 VCT。

course-lesson-quiet-threat = 做杀
course-lesson-quiet-threat-1 = 不做活三，也不冲四，同样可以威胁取胜，这叫“做杀”。请先下一子，让 i8 成为四三点。
course-lesson-quiet-threat-1-why = 现在 i8 就是四三点了。白棋必须像应活三一样应它，而且很可能看不出来。
course-lesson-quiet-threat-2 = 你的眠三可以在 i9 或 j10 冲四。先添一子，让其中一个冲四同时做成活三。
course-lesson-quiet-threat-2-why = j9 准备了 i9 的四三。做杀既能保持进攻，又不消耗你的活三和冲四。
course-lesson-quiet-threat-3 = 白棋有活三。其中一个挡点同时是做杀，而且能赢。
course-lesson-quiet-threat-3-why = f10 挡住活三，同时与 h10、f9、f11 都连上了。白棋可以冲四抢一手，却还是防不过来。

course-lesson-take-over = 反先
course-lesson-take-over-1 = 谁在不断威胁，谁就说了算，这叫“先手”。挡的同时做出活三，就把先手夺了回来。
course-lesson-take-over-1-why = j7 挡住黑棋的活三，又做成你的活三。黑棋只得去应，接着 i6 就是双活三。
course-lesson-take-over-2 = 白棋的跳三有三个挡点，只有一个同时也是进攻。
course-lesson-take-over-2-why = h7 与 g8、f9 连成活三，又与 h6 连成一对。接着 h9 就是双活三。

course-lesson-mix = 活三与冲四的配合
course-lesson-mix-1 = 每一手进攻，都要给下一手留下可用的棋子。从 g 列开始。
course-lesson-mix-1-why = g6 和 g10 各给经过 i8 的一条斜线添了一子，随后 j7、j9 把两条斜线都用上了。
course-lesson-mix-2 = 白棋已经摆好了进攻的架势，你一手也不能缓。
course-lesson-mix-2-why = 活三 i8 和冲四 g8 出自同一条横线。活三被挡之后成了眠三，还能再冲一次四。

course-lesson-counter-four = 用冲四解围
course-lesson-counter-four-1 = 黑棋做出了双活三。你需要挡两处，而冲四正好能让你多下一子。
course-lesson-counter-four-1-why = h7 既是冲四，又挡住了一个活三；黑棋应完，你再挡另一个。所以双活三并不总是必胜。
course-lesson-counter-four-2 = 还是同样的办法，不过黑棋被迫下的那颗子会改变局面。第二手要挡得仔细。
course-lesson-counter-four-2-why = j8 挡住了横线。黑棋的 j9 与 i8 连上了，所以竖线必须挡在 h7，连那条斜线一起挡住。

## Shape and tempo

course-chapter-shape = 棋形与先后手

course-lesson-open-two = 活二
course-lesson-open-two-1 = 再下一子就能成活三的两颗子，叫“活二”。所有的进攻都从它开始。请做出一个活二。
course-lesson-open-two-1-why = 两颗子可以相连，也可以隔一两格。没有急事的时候，就多做自己的活二，多挡对方的活二。
course-lesson-open-two-2 = 一颗子可以同时做出两个活二。如果还能妨碍黑棋，就更好了。
course-lesson-open-two-2-why = g9 与 h9、g8 各连成一个活二，还切断了黑棋 f10 到 h8 的斜线。

course-lesson-triangle = 让棋子互相配合
course-lesson-triangle-1 = 你的横线已被挡住，再往上添子意义不大。不如另做两个新的活二。
course-lesson-triangle-1-why = 三颗子摆成三角形，能组成三条线；排成一排，就只有一条。
course-lesson-triangle-2 = 离得远的棋子也能配合。找到与三颗黑子都能连上的点。
course-lesson-triangle-2-why = h8 一子做出三个活二，对方一手棋挡不过来。

course-lesson-room = 成五的空间
course-lesson-room-1 = 做成活四需要六个点的空间。棋盘的边，和对方的棋子一样会挡路。
course-lesson-room-1-why = 从边线到 f8 之间只有五个点，所以 d8 不是活三。要朝着中央发展。
course-lesson-room-2 = 白棋好像有两个三。数一数每条线还有多少空间。
course-lesson-room-2-why = 第 8 行夹在两颗黑子之间，只有四个点，永远连不成五。真正的威胁在斜线上。

course-lesson-tempo = 算清快慢
course-lesson-tempo-1 = 只有对方没有更快的手段时，活三才是先手。你做活三之后，白棋会怎么下？
course-lesson-tempo-1-why = 白棋在 h8 有四三，根本不会理你的活三。h8 防住了它，还做出了你自己的活三。
course-lesson-tempo-2 = 你在 m5 可以做双活三。够快吗？
course-lesson-tempo-2-why = 不够：连续冲四比再多的活三都快。先防守，m5 留待以后。

course-lesson-save-fours = 保留冲四
course-lesson-save-fours-1 = 每个冲四只能用一次，还会送给对方一颗子。你在第 9 行可以冲四，先做好准备再用。
course-lesson-save-fours-1-why = 先在 f10 活三，g9 就成了四三。如果马上下 g9，那只是一个普通的冲四。
course-lesson-save-fours-2 = 冲四什么时候都能下，活三却要趁对方没有更快的手段时才有效。所以通常先活三，后冲四。
course-lesson-save-fours-2-why = 先在 i7 活三，i8 就是四三。算不到赢，就把冲四留着，以后也许能用来解围。

## Renju and its fouls

course-chapter-renju = 连珠与禁手

course-lesson-exactly-five = 长连
course-lesson-exactly-five-1 = 到目前为止，连成六子也算赢，那是“无禁手”规则。而在“标准”规则下，必须恰好五子才算赢。
course-lesson-exactly-five-1-why = 下 h8 会连成六子，叫“长连”，在这里不算赢。
course-lesson-exactly-five-2 = 先下的一方优势很大，所以“连珠”规则禁止黑棋下三种棋，叫作“禁手”。第一种是长连。
course-lesson-exactly-five-2-why = 比赛中下出禁手就判负。在本应用里，禁手点会标上叉号，不能落子。
course-lesson-exactly-five-3 = 白棋没有任何禁手。
course-lesson-exactly-five-3-why = 在连珠规则下，白棋长连也算赢。

course-lesson-foul-threes = 三三禁手
course-lesson-foul-threes-1 = 第二种禁手：黑棋不能一子同时做出两个活三。
course-lesson-foul-threes-1-why = 在无禁手规则下能赢的这一手，在这里是禁手。
course-lesson-foul-threes-2 = 跳三也算活三。
course-lesson-foul-threes-2-why = h8 会在横线和斜线上各做成一个跳三。

course-lesson-foul-fours = 四四禁手
course-lesson-foul-fours-1 = 第三种禁手：黑棋不能一子同时做出两个四，冲四也算。
course-lesson-foul-fours-1-why = 三三禁手只算活三，四四禁手却不分活四和冲四。
course-lesson-foul-fours-2 = 四颗黑子都在一条线上，却仍然有禁手。
course-lesson-foul-fours-2-why = 下 h8 之后，f8 和 j8 都能成五：这是同一条线上的两个四。

course-lesson-allowed = 黑棋可以怎么下
course-lesson-allowed-1 = 这两个点都能一子做出两个威胁，但有一个不是禁手。
course-lesson-allowed-1-why = 一个四加一个活三不是禁手。四三是黑棋在连珠中唯一可用的双杀。
course-lesson-allowed-2 = h8 会做出两个活三。它还会做出什么？
course-lesson-allowed-2-why = 只要恰好连成五子就是赢，不管同时形成了什么。

course-lesson-false-three = 假活三
course-lesson-false-three-1 = 这两个点都会形成两个三。但只有活三才算进禁手。
course-lesson-false-three-1-why = 横线被 e8 挡住了一头，所以 h8 只做成一个活三。
course-lesson-false-three-2 = 现在没有白子贴着横线了。可它还能变成活四吗？
course-lesson-false-three-2-why = d8 和 j8 之间只有五个点，做不成活四，也就不是活三。
course-lesson-false-three-3 = 最难的一种：如果把三变成活四的那一手本身是禁手，这个三就不算活三。
course-lesson-false-three-3-why = 下 h8 之后，横线要靠 g8 才能成活四，而 g8 是长连禁手。所以 h8 只有一个真活三。

course-lesson-black-wins = 黑棋的赢法
course-lesson-black-wins-1 = g9 是三三禁手。把其中一个三变成四，它就不是禁手了。
course-lesson-black-wins-1-why = 冲 j9、白棋挡住之后，g9 就成了四三。禁手点会随着局面出现和消失。
course-lesson-black-wins-2 = 不能做双活三，黑棋就要设法准备四三。看看斜线上那个眠三的两个冲四点。
course-lesson-black-wins-2-why = i10 做杀，与 g10 连成活二，j10 就成了四三点。

course-lesson-trap = 抓禁手
course-lesson-trap-1 = 即使是为了挡四，黑棋也不能下禁手。圈出的点是黑棋的三三禁手。请冲一个只能挡在那里的四。
course-lesson-trap-1-why = 一个普通的冲四就赢了，因为挡点是禁手。这是白棋在连珠中最有力的武器。
course-lesson-trap-2 = 黑棋有活三。先找出黑棋的禁手点，再让你的冲四对准它。
course-lesson-trap-2-why = h8 是黑棋的三三禁手，所以冲 h9 就赢了。如果你自己下在 h8，黑棋就能挡在 h9。
course-lesson-trap-3 = 哪一种禁手都可以抓。
course-lesson-trap-3-why = h8 是四四禁手。黑棋的子越密集，可抓的禁手就越多。

course-lesson-build-trap = 逼出禁手
course-lesson-build-trap-1 = 黑棋现在还没有禁手。不过你冲四时黑棋只能去挡，所以可以逼它自己造出一个来。
course-lesson-build-trap-1-why = g9 逼黑棋挡在 h9，h8 就成了三三禁手。再冲 i7 去抓它。
course-lesson-build-trap-2 = 你可以在 h 列冲四，让黑棋只能挡 h7。黑棋再多哪一颗子，h7 就成了禁手？
course-lesson-build-trap-2-why = j8 逼黑棋挡在 i8，h7 就成了三三禁手。再冲 h9，收网。

course-lesson-escape-trap = 解禁
course-lesson-escape-trap-1 = 执黑时要留意：有没有白棋的线正好穿过你的禁手点？这里就有。
course-lesson-escape-trap-1-why = 白棋威胁冲 i7 抓禁。你可以挡住那条线，也可以改变自己的棋形，让 h8 不再是禁手。
course-lesson-escape-trap-2 = 白棋的眠三正对着你的四四禁手点。
course-lesson-escape-trap-2-why = i7 挡死了这条线。先冲四只会把白棋逼到 h8，之后你还是得挡 i7。

## Fair openings

course-chapter-openings = 开局规则

course-lesson-swap2 = Swap2 开局
course-lesson-swap2-1 = 如果随意开局，黑棋已被证明必胜。Swap2 规则是：一方先摆两黑一白，另一方来选执黑还是执白。下一手轮到白棋。
course-lesson-swap2-1-why = 黑棋在中央有活二，白子却远在角上。摆出一边倒的开局，吃亏的只会是摆的人。
course-lesson-swap2-2 = 黑棋的子更多，可其中有几颗用得上？
course-lesson-swap2-2-why = 两颗黑子都困在角上。白棋占着中央，又轮到它下，等于白棋先行。
course-lesson-swap2-3 = 拿不定主意时，Swap2 还允许你再摆一白一黑，把选择权交回去。对方刚刚就是这样做的。
course-lesson-swap2-3-why = 白棋有活二，又轮到它下。轮到你摆的时候，要摆一个执哪一方你都愿意下的局面。

course-lesson-pro = Pro 与 Long Pro
course-lesson-pro-1 = Pro 规则是限制黑棋最简单的办法：第一手下在天元，黑棋的第二手必须下在中央 5×5 之外。
course-lesson-pro-1-why = k8 是规则允许的最近距离，而且仍能与 h8 构成活二。
course-lesson-pro-2 = Long Pro 规则要求再远一路。
course-lesson-pro-2-why = l8 已是规则允许的最近距离，却也无法与 h8 构成活二了。

course-lesson-openings = 连珠的 26 种开局
course-lesson-openings-1 = 正式的连珠对局，第一手下在天元，白棋的第二手必须紧挨着它。
course-lesson-openings-1-why = 下在上下左右叫“直指”开局，下在斜角叫“斜指”开局。
course-lesson-openings-2 = 第三手要下在中央 5×5 之内。之后，另一方可以选择交换黑白。
course-lesson-openings-2-why = 直指、斜指各有 13 种开局，都以“月”或“星”命名。下在 i9 叫“花月”，对黑棋非常有利。
course-lesson-openings-3 = 为什么只有 26 种？因为旋转或翻转后相同的局面，只算一种。
course-lesson-openings-3-why = 这里的对称轴是穿过两颗子的斜线。i7 和 g9 都是“浦月”。

course-lesson-offers = 交换与打点
course-lesson-offers-1 = RIF 规则要求黑棋给出两个第五手，由白棋挑一个留下，叫“五手两打”。两个打点不能互相对称。哪个点不能和 A 一起打？
course-lesson-offers-1-why = 白棋会留下较弱的那个，所以黑棋必须有两手好棋。索索夫-8 规则下，由白棋规定打点的数量（最多八个），另一方则可以交换。
course-lesson-offers-2 = 塔拉山口-10 规则下，开头每一手的范围都比上一手大一圈，每一手之后对方都可以交换。请下第四手。
course-lesson-offers-2-why = 接下来黑棋可以下在 9×9 之内并允许再交换一次，也可以给出十个打点。这些规则的道理都一样：下得太好的棋，会被对方换走。

## Club strength

course-chapter-club = 综合练习

course-lesson-freestyle-test = 无禁手综合题
course-lesson-freestyle-test-1 = 线索变少了。每一手都问自己：对方在威胁什么？我有更快的手段吗？
course-lesson-freestyle-test-1-why = 白棋有活三，而 j7 是靠近白子 i6 的那一头。
course-lesson-freestyle-test-2 = 白棋马上就要做成活四了。
course-lesson-freestyle-test-2-why = 只有冲四才来得及。i9、k9 填上第 9 行，j9 就是四三。
course-lesson-freestyle-test-3 = 没有连续冲四，对方暂时也没有威胁：该用活三了。
course-lesson-freestyle-test-3-why = f9、e10 是活三，f10 是冲四。它们一起铺好了第 10 行，为 g10 的双活三做准备。
course-lesson-freestyle-test-4 = 落下第一子之前，先一直算到底。
course-lesson-freestyle-test-4-why = 连续五次冲四，再做成活四。能算清这一题，你的计算力就够得上棋社水平了。

course-lesson-renju-test = 连珠综合题
course-lesson-renju-test-1 = 黑棋有活三。你执白。
course-lesson-renju-test-1-why = k9 逼黑棋挡 i9，g7 就成了三三禁手，再冲 g5 抓禁。
course-lesson-renju-test-2 = 黑棋不能下的棋，白棋可以下。
course-lesson-renju-test-2-why = h5、j5 在同一行连冲两次，i6 就是双四。
course-lesson-renju-test-3 = 执黑取胜。记住：一次只能做一个活三。
course-lesson-renju-test-3-why = i9、g9 都是单个活三，j9 是四三。课程到此结束：接下来，多做题、多复盘，你会越来越强。
