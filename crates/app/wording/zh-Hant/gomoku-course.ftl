### The gomoku course. Its positions are in `src/gomoku/course/lessons.json`.

gomoku-course = 課程
course-progress = 已完成 { $finished }/{ $total } 課
course-detail = 每一課都在棋盤上動手下，只需一兩分鐘。可以按順序學，也可以任選一課。
course-start = 開始學習
course-finished = 你已學完全部課程
course-finished-detail = 多做題鞏固所學，每輸一局都覆一次盤。
course-place = 第 { $lesson } 課 { $step }/{ $steps }
course-other-way = 你的下法也對。{ $why }
course-previous = 上一步
course-next = 下一步
course-next-lesson = 下一課
course-end = 完成
course-finished-count = 已學課程

## First steps

course-chapter-start = 入門

course-lesson-five = 五子連珠
course-lesson-five-1 = 兩人輪流落子，黑棋先下。棋子下在橫線與豎線的交叉點上，落下後不再移動。請把第一子下在棋盤中央。
course-lesson-five-1-why = 每個點用列的字母加行的數字表示，正中央是 h8，也叫天元。靠近中央的棋子，向哪個方向都有發展空間。
course-lesson-five-2 = 先把自己的五顆棋子連成一條直線，就贏了。你執黑，已經有四顆了。
course-lesson-five-2-why = 五子連成一線，對局結束。
course-lesson-five-3 = 橫著、豎著、斜著連成五子都算。斜線最容易看漏。
course-lesson-five-3-why = 每顆棋子都在四條線上：橫線、豎線和兩條斜線。四條都要看。
course-lesson-five-4 = 這次你執白。連成五子的最後一顆，不一定下在兩頭。
course-lesson-five-4-why = 填上中間的空位，同樣是五連。帶空位的棋形，以後每一課都會遇到。

course-lesson-block-four = 擋住對方的四
course-lesson-block-four-1 = 再下一子就能連成五子的棋形，叫作「四」。白棋已經有一個四，請搶先佔住它要的那個點。
course-lesson-block-four-1-why = 兩頭都被擋住，這四顆棋子再也連不成五了。
course-lesson-block-four-2 = 四的中間也可以有空位。白棋下在哪裡就能連成五子？
course-lesson-block-four-2-why = h8 堵住了白棋斜線上的空位。每次落子前先問自己：對方剛才那一手想做什麼？
course-lesson-block-four-3 = 你執白。找出黑棋的四。
course-lesson-block-four-3-why = 三顆相連，空一格，再一顆，這也是四。j9 是唯一的擋點。

course-lesson-win-first = 能贏就不用擋
course-lesson-win-first-1 = 白棋有一個四，你也有，而且輪到你下。
course-lesson-win-first-1-why = 先連成五子，對局就結束了，白棋的四也就不用管了。
course-lesson-win-first-2 = 黑棋下一手要在 k7 連成五子。先別急著擋，看看自己的棋。
course-lesson-win-first-2-why = g8 直接獲勝。每一手都按這個順序想：我能成五嗎？對方能成五嗎？
course-lesson-win-first-3 = 你有三子相連。數一數，誰需要的步數更少？
course-lesson-win-first-3-why = 你還差兩子，白棋只差一子，所以必須先擋。

course-lesson-four = 衝四：對方必須應
course-lesson-four-1 = 你做出一個四，對方就只能去擋，否則就輸。這叫「衝四」。試一試。
course-lesson-four-1-why = j8 和 k8 都是衝四。它只有一個成五點，一子就能擋住；不過對方下在哪裡，是由你決定的。
course-lesson-four-2 = 一條線上連續五個點裡有你的四顆子，剩下一點是空的，就是四。
course-lesson-four-2-why = 下 h8，白棋只能擋 j10；下 j10，白棋只能擋 h8。以後你會靠選對其中一個來贏棋。

course-lesson-open-four = 活四
course-lesson-open-four-1 = 四子相連、兩頭都空著，叫「活四」。先做出活四，再連成五子。「2 步獲勝」只數你自己的著數，含成五的一手。
course-lesson-open-four-1-why = 白棋一次只能擋一頭，所以活四必勝。
course-lesson-open-four-2 = 這裡只有一個點能做成活四。
course-lesson-open-four-2-why = h8 把棋子連起來，兩頭都空著。如果下在兩頭，就只是一個擋得住的衝四。
course-lesson-open-four-3 = 注意同一條橫線上的那顆白子。
course-lesson-open-four-3-why = 下 f8 會貼著白棋的 e8，只剩一頭是空的；下 j8 則兩頭都空。

course-lesson-open-three = 活三
course-lesson-open-three-1 = 再下一子就能成活四的三顆子，叫「活三」。它也是對方必須理會的威脅。請做出一個活三。
course-lesson-open-three-1-why = g8、j8 做成「連三」，f8、k8 做成「跳三」。對方不理，下一手都能變成活四。
course-lesson-open-three-2 = 中間隔著空位的兩顆子，同樣可以做成活三。
course-lesson-open-three-2-why = h8 做成連三，f6 或 j10 做成跳三。斜線上的跳三，最容易被人看漏。
course-lesson-open-three-3 = 你的三顆子兩兩相連，但其中兩條線已經被白棋擋住了。
course-lesson-open-three-3-why = 只有斜線的兩頭是空的。一頭被擋住的三，做不成活四。

course-lesson-block-three = 擋住活三
course-lesson-block-three-1 = 等活三變成活四就來不及了。現在就擋住黑棋的活三，要緊貼著擋。
course-lesson-block-three-1-why = 擋哪一頭都可以。隔開一格去擋卻不行：黑棋會在另一頭做成活四。
course-lesson-block-three-2 = 白棋的三中間有空位，同樣危險。
course-lesson-block-three-2-why = 跳三有三個擋點：中間的 h9，還有兩頭的 e9 和 j9。
course-lesson-block-three-3 = 這次沒有標記。沿著每顆白子的四條線找一找。
course-lesson-block-three-3-why = f6、g7、i9 是一個跳三。h8 擋住了它，還順便做出了你自己的活三。

course-lesson-closed-three = 眠三不用急著擋
course-lesson-closed-three-1 = 一頭被擋住的三叫「眠三」，它只能變成衝四。白棋有兩個三，哪一個才要緊？
course-lesson-closed-three-1-why = 斜線上的是活三。橫線上的已被 e10 擋住一頭，等它衝四時再擋也來得及。
course-lesson-closed-three-2 = 白棋有三子相連。你必須去擋嗎？
course-lesson-closed-three-2-why = 白棋的是眠三，你的是活三。去擋不成威脅的棋，等於白白讓一手。

course-lesson-faster = 比誰更快
course-lesson-faster-1 = 雙方各有一個活三，輪到你下。
course-lesson-faster-1-why = 你的活四下一手就成五，白棋來不及做自己的活四了。
course-lesson-faster-2 = 你自己也可以做一個活三。來得及嗎？
course-lesson-faster-2-why = 活三不能用活三來應：白棋會先做成活四。面對活三，要麼擋，要麼衝四。
course-lesson-faster-3 = 按順序問自己：我能成五嗎？對方能嗎？我能做活四嗎？對方能嗎？
course-lesson-faster-3-why = 答案就在第三問。每一手都問這四個問題，就能避開初學者的大多數敗局。

## Two threats at once

course-chapter-forks = 一子雙殺

course-lesson-four-three = 四三
course-lesson-four-three-1 = 單獨一個威脅總會被擋住，所以要一子做出兩個。找到眠三和另外兩顆子的交點，然後一直下到連成五子。
course-lesson-four-three-1-why = h8 同時做出衝四和活三，叫「四三」。一子兩個威脅就是「雙殺」：白棋只能擋衝四，活三就變成了活四。
course-lesson-four-three-2 = 白棋有活三，但衝四比活三更快。
course-lesson-four-three-2-why = i9 在斜線上衝四，在橫線上做活三。白棋始終騰不出手來。
course-lesson-four-three-3 = 實戰中的四三藏得更深。先找出所有的衝四點，再看哪一個同時做成活三。
course-lesson-four-three-3-why = f10 在 f 列衝四（空位在 f9），同時與 e11、g9 連成活三。

course-lesson-double-three = 雙活三
course-lesson-double-three-1 = 一顆子可以同時做出兩個活三，對方只擋得住一個。
course-lesson-double-three-1-why = h8 正好在兩條線的交點上。有兩對沒被擋住的棋子時，就找找它們的交點。
course-lesson-double-three-2 = 兩個活三里，也可以有跳三。
course-lesson-double-three-2-why = h8 在橫線上做成連三，又與 j10、k11 做成跳三。雙活三比四三慢一拍：對方還有機會衝四。

course-lesson-double-four = 雙四
course-lesson-double-four-1 = 兩個眠三看著沒什麼，可一旦兩條線相交就不同了。
course-lesson-double-four-1-why = h8 同時做出兩個衝四，一顆子擋不住兩處。它和活四一樣快。
course-lesson-double-four-2 = 黑棋有活三。看看你的兩條斜線。
course-lesson-double-four-2-why = 下 h8 之後，i9 和 g9 都能成五。兩個四都帶空位，所以不容易看出來。
course-lesson-double-four-3 = 兩個四甚至可以在同一條線上。
course-lesson-double-four-3-why = 下 h8 之後有 f8、i8 兩個空位，填哪一個都是五連。

course-lesson-stop-fork = 提前化解雙殺
course-lesson-stop-fork-1 = 黑棋沒有活三，卻已經在威脅獲勝。先找出黑棋最想下的點，再破壞它。
course-lesson-stop-fork-1-why = 黑棋想在 h8 做四三。直接佔住這個交點，兩條線就都斷了。
course-lesson-stop-fork-2 = 兩對沒被擋住的棋子，只要兩條線相交，也是威脅。
course-lesson-stop-fork-2-why = 黑棋下 h8 就是雙活三。雙殺必須在形成的前一手化解。
course-lesson-stop-fork-3 = 這是實戰局面。白棋在哪裡能做出四三？
course-lesson-stop-fork-3-why = 在 j8：第 8 行是衝四，i7 到 k9 是活三。

course-lesson-which-end = 擋哪一頭
course-lesson-which-end-1 = 黑棋有活三。你擋住一頭，黑棋還能在另一頭衝四。哪一頭對黑棋更有用？
course-lesson-which-end-1-why = 如果擋 g7，黑棋在 g11 衝四，就和 f11、i9 連上了，可以一路攻到贏。要擋在對方子多的一側。
course-lesson-which-end-2 = 想象黑棋分別下在兩頭，那顆子能和哪些棋子連上？
course-lesson-which-end-2-why = 如果擋 k11，黑棋先在 i7 活三，再下 g7 就是四三。而 k11 那一頭，黑棋沒有子力接應。
course-lesson-which-end-3 = 擋一頭守得住，擋另一頭必敗。
course-lesson-which-end-3-why = k7 封住了開闊的一側，那裡有黑棋的 k9 接應。另一側已經有你的棋子在把守。

course-lesson-block-and-hit = 連消帶打
course-lesson-block-and-hit-1 = 白棋的四必須擋。看看這一擋還有什麼用。
course-lesson-block-and-hit-1-why = 這一擋正好做成活四。白棋的衝四，等於逼著你贏。
course-lesson-block-and-hit-2 = 被迫下的棋也是棋。擋住，然後繼續進攻。
course-lesson-block-and-hit-2-why = j9 既擋住了四，又做成了四三。自己衝四之前，也要先看對方會擋在哪裡。
course-lesson-block-and-hit-3 = 活三有兩個擋點。選對自己也有用的那一個。
course-lesson-block-and-hit-3-why = j9 擋住活三，又做成你的雙活三。白棋的衝四只能拖延一手。

## Winning by fours

course-chapter-fours = 連續衝四勝（VCF）

course-lesson-run-of-fours = 連續衝四
course-lesson-run-of-fours-1 = 衝四時對方只能擋，等於你白得一顆子。你有兩個眠三：先用一個衝四，為另一個準備四三。
course-lesson-run-of-fours-1-why = h8 和 h11 都是衝四，又與 h10 連成活三。全靠連續衝四獲勝，叫作 VCF。
course-lesson-run-of-fours-2 = 先找出你所有的眠三。它們的衝四點裡，哪些在同一條線上？
course-lesson-run-of-fours-2-why = h7 和 k10 都在經過 j9 的斜線上。兩次衝四，就把一顆子變成了活三。
course-lesson-run-of-fours-3 = 先算清再落子：我衝四，對方擋，我再衝四。
course-lesson-run-of-fours-3-why = i11 和 k11 都是衝四，並與 h11 在第 11 行連成活三。

course-lesson-under-fire = 搶先一步
course-lesson-under-fire-1 = 白棋在第 6 行有跳三。只要你不停地衝四，白棋就永遠用不上它。
course-lesson-under-fire-1-why = i10 在橫線上衝四，同時給 i 列添了第三顆子。接著 i11 就是四三。
course-lesson-under-fire-2 = 擋活三之前，先看看自己有沒有連續衝四勝。一條線有時可以衝兩次四。
course-lesson-under-fire-2-why = j8 逼黑棋擋 j10，再從另一頭 j6 衝四，同時與 i7、g9 做成活三。

course-lesson-which-four = 選對衝四點
course-lesson-which-four-1 = 一個眠三有兩個衝四點：你得一個，對方得另一個。要選有後續的那個。
course-lesson-which-four-1-why = 下 i9 之後還能在 k9 衝四，接著 k7 就是四三。如果下 g9，就沒有第二個四了。
course-lesson-which-four-2 = g7 還是 g10？分別想一想，下一個衝四在哪裡。
course-lesson-which-four-2-why = g7 之後可以再衝 g5，給經過 j8 的斜線添上第三顆子。然後 i7 就是四三。

course-lesson-false-fork = 小心反四
course-lesson-false-fork-1 = h8 和 i8 都是四三。可是，如果白棋被迫去擋的那一手正好是衝四，你就得回頭去擋，進攻也就斷了。
course-lesson-false-fork-1-why = 下 h8，白棋擋在 i8 正好也是衝四，這叫「反四」；下 i8，白棋擋在 h8 則毫無威脅。
course-lesson-false-fork-2 = 現在換你執白。黑棋選了 h8。先別認輸。
course-lesson-false-fork-2-why = 你擋的一手正好是衝四，黑棋只得去應，於是你的活三搶到了前面。

course-lesson-long-run = 長距離 VCF
course-lesson-long-run-1 = 長的 VCF 並不更難下，只是更難在腦中擺出來。找一條能讓好幾個衝四點都落在上面的線。
course-lesson-long-run-1-why = g9、h9、k9 是三個互不相干的衝四，卻都落在第 9 行，於是 i9 成了四三。
course-lesson-long-run-2 = 試著倒過來想：先設想最後的四三在哪裡，再用衝四湊齊它需要的棋子。
course-lesson-long-run-2-why = k7、i9、g11 排在同一條斜線上。接著 h10 在這條線上衝四，又與 g9、f8 連成活三。

course-lesson-stop-run = 防住 VCF
course-lesson-stop-run-1 = 假設你停一手，替黑棋找找連續衝四勝。找到之後，佔住它必經的一點。
course-lesson-stop-run-1-why = 黑棋打算連衝 h8、h11，在中間做出活三。h8 既消掉了一個衝四，又破壞了那個活三。
course-lesson-stop-run-2 = 你曾執白贏過類似的局面。現在來防住它。
course-lesson-stop-run-2-why = 白棋想連衝 i11、k11。對方有兩個靠得很近的眠三時，每一手都要替他算一算 VCF。

## Winning by threats

course-chapter-threats = 連續進攻勝（VCT）

course-lesson-three-first = 用活三進攻
course-lesson-three-first-1 = 只要對方沒有衝四可用，活三同樣能讓你白得一子。做一個活三，為雙殺做準備。
course-lesson-three-first-1-why = j8 是跳三，又給第 8 行添了第二顆子。接著 h8 就是雙活三。
course-lesson-three-first-2 = 活三有兩到三種擋法。你的計劃必須對每一種都成立。
course-lesson-three-first-2-why = 不管黑棋擋 k 列的哪一頭，j8 都是雙活三。靠活三、衝四連續進攻獲勝，叫作 VCT。

course-lesson-quiet-threat = 做殺
course-lesson-quiet-threat-1 = 不做活三，也不衝四，同樣可以威脅獲勝，這叫「做殺」。請先下一子，讓 i8 成為四三點。
course-lesson-quiet-threat-1-why = 現在 i8 就是四三點了。白棋必須像應活三一樣應它，而且很可能看不出來。
course-lesson-quiet-threat-2 = 你的眠三可以在 i9 或 j10 衝四。先添一子，讓其中一個衝四同時做成活三。
course-lesson-quiet-threat-2-why = j9 準備了 i9 的四三。做殺既能保持進攻，又不消耗你的活三和衝四。
course-lesson-quiet-threat-3 = 白棋有活三。其中一個擋點同時是做殺，而且能贏。
course-lesson-quiet-threat-3-why = f10 擋住活三，同時與 h10、f9、f11 都連上了。白棋可以衝四搶一手，卻還是防不過來。

course-lesson-take-over = 反先
course-lesson-take-over-1 = 誰在不斷威脅，誰就說了算，這叫「先手」。擋的同時做出活三，就把先手奪了回來。
course-lesson-take-over-1-why = j7 擋住黑棋的活三，又做成你的活三。黑棋只得去應，接著 i6 就是雙活三。
course-lesson-take-over-2 = 白棋的跳三有三個擋點，只有一個同時也是進攻。
course-lesson-take-over-2-why = h7 與 g8、f9 連成活三，又與 h6 連成一對。接著 h9 就是雙活三。

course-lesson-mix = 活三與衝四的配合
course-lesson-mix-1 = 每一手進攻，都要給下一手留下可用的棋子。從 g 列開始。
course-lesson-mix-1-why = g6 和 g10 各給經過 i8 的一條斜線添了一子，隨後 j7、j9 把兩條斜線都用上了。
course-lesson-mix-2 = 白棋已經擺好了進攻的架勢，你一手也不能緩。
course-lesson-mix-2-why = 活三 i8 和衝四 g8 出自同一條橫線。活三被擋之後成了眠三，還能再衝一次四。

course-lesson-counter-four = 用衝四解圍
course-lesson-counter-four-1 = 黑棋做出了雙活三。你需要擋兩處，而衝四正好能讓你多下一子。
course-lesson-counter-four-1-why = h7 既是衝四，又擋住了一個活三；黑棋應完，你再擋另一個。所以雙活三並不總是必勝。
course-lesson-counter-four-2 = 還是同樣的辦法，不過黑棋被迫下的那顆子會改變局面。第二手要擋得仔細。
course-lesson-counter-four-2-why = j8 擋住了橫線。黑棋的 j9 與 i8 連上了，所以豎線必須擋在 h7，連那條斜線一起擋住。

## Shape and tempo

course-chapter-shape = 棋形與先後手

course-lesson-open-two = 活二
course-lesson-open-two-1 = 再下一子就能成活三的兩顆子，叫「活二」。所有的進攻都從它開始。請做出一個活二。
course-lesson-open-two-1-why = 兩顆子可以相連，也可以隔一兩格。沒有急事的時候，就多做自己的活二，多擋對方的活二。
course-lesson-open-two-2 = 一顆子可以同時做出兩個活二。如果還能妨礙黑棋，就更好了。
course-lesson-open-two-2-why = g9 與 h9、g8 各連成一個活二，還切斷了黑棋 f10 到 h8 的斜線。

course-lesson-triangle = 讓棋子互相配合
course-lesson-triangle-1 = 你的橫線已被擋住，再往上添子意義不大。不如另做兩個新的活二。
course-lesson-triangle-1-why = 三顆子擺成三角形，能組成三條線；排成一排，就只有一條。
course-lesson-triangle-2 = 離得遠的棋子也能配合。找到與三顆黑子都能連上的點。
course-lesson-triangle-2-why = h8 一子做出三個活二，對方一手棋擋不過來。

course-lesson-room = 成五的空間
course-lesson-room-1 = 做成活四需要六個點的空間。棋盤的邊，和對方的棋子一樣會擋路。
course-lesson-room-1-why = 從邊線到 f8 之間只有五個點，所以 d8 不是活三。要朝著中央發展。
course-lesson-room-2 = 白棋好像有兩個三。數一數每條線還有多少空間。
course-lesson-room-2-why = 第 8 行夾在兩顆黑子之間，只有四個點，永遠連不成五。真正的威脅在斜線上。

course-lesson-tempo = 算清快慢
course-lesson-tempo-1 = 只有對方沒有更快的手段時，活三才是先手。你做活三之後，白棋會怎麼下？
course-lesson-tempo-1-why = 白棋在 h8 有四三，根本不會理你的活三。h8 防住了它，還做出了你自己的活三。
course-lesson-tempo-2 = 你在 m5 可以做雙活三。夠快嗎？
course-lesson-tempo-2-why = 不夠：連續衝四比再多的活三都快。先防守，m5 留待以後。

course-lesson-save-fours = 保留衝四
course-lesson-save-fours-1 = 每個衝四只能用一次，還會送給對方一顆子。你在第 9 行可以衝四，先做好準備再用。
course-lesson-save-fours-1-why = 先在 f10 活三，g9 就成了四三。如果馬上下 g9，那只是一個普通的衝四。
course-lesson-save-fours-2 = 衝四什麼時候都能下，活三卻要趁對方沒有更快的手段時才有效。所以通常先活三，後衝四。
course-lesson-save-fours-2-why = 先在 i7 活三，i8 就是四三。算不到贏，就把衝四留著，以後也許能用來解圍。

## Renju and its fouls

course-chapter-renju = 連珠與禁手

course-lesson-exactly-five = 長連
course-lesson-exactly-five-1 = 到目前為止，連成六子也算贏，那是「無禁手」規則。而在「標準」規則下，必須恰好五子才算贏。
course-lesson-exactly-five-1-why = 下 h8 會連成六子，叫「長連」，在這裡不算贏。
course-lesson-exactly-five-2 = 先下的一方優勢很大，所以「連珠」規則禁止黑棋下三種棋，叫作「禁手」。第一種是長連。
course-lesson-exactly-five-2-why = 比賽中下出禁手就判負。在本 App 裡，禁手點會標上叉號，不能落子。
course-lesson-exactly-five-3 = 白棋沒有任何禁手。
course-lesson-exactly-five-3-why = 在連珠規則下，白棋長連也算贏。

course-lesson-foul-threes = 三三禁手
course-lesson-foul-threes-1 = 第二種禁手：黑棋不能一子同時做出兩個活三。
course-lesson-foul-threes-1-why = 在無禁手規則下能贏的這一手，在這裡是禁手。
course-lesson-foul-threes-2 = 跳三也算活三。
course-lesson-foul-threes-2-why = h8 會在橫線和斜線上各做成一個跳三。

course-lesson-foul-fours = 四四禁手
course-lesson-foul-fours-1 = 第三種禁手：黑棋不能一子同時做出兩個四，衝四也算。
course-lesson-foul-fours-1-why = 三三禁手只算活三，四四禁手卻不分活四和衝四。
course-lesson-foul-fours-2 = 四顆黑子都在一條線上，卻仍然有禁手。
course-lesson-foul-fours-2-why = 下 h8 之後，f8 和 j8 都能成五：這是同一條線上的兩個四。

course-lesson-allowed = 黑棋可以怎麼下
course-lesson-allowed-1 = 這兩個點都能一子做出兩個威脅，但有一個不是禁手。
course-lesson-allowed-1-why = 一個四加一個活三不是禁手。四三是黑棋在連珠中唯一可用的雙殺。
course-lesson-allowed-2 = h8 會做出兩個活三。它還會做出什麼？
course-lesson-allowed-2-why = 只要恰好連成五子就是贏，不管同時形成了什麼。

course-lesson-false-three = 假活三
course-lesson-false-three-1 = 這兩個點都會形成兩個三。但只有活三才算進禁手。
course-lesson-false-three-1-why = 橫線被 e8 擋住了一頭，所以 h8 只做成一個活三。
course-lesson-false-three-2 = 現在沒有白子貼著橫線了。可它還能變成活四嗎？
course-lesson-false-three-2-why = d8 和 j8 之間只有五個點，做不成活四，也就不是活三。
course-lesson-false-three-3 = 最難的一種：如果把三變成活四的那一手本身是禁手，這個三就不算活三。
course-lesson-false-three-3-why = 下 h8 之後，橫線要靠 g8 才能成活四，而 g8 是長連禁手。所以 h8 只有一個真活三。

course-lesson-black-wins = 黑棋的贏法
course-lesson-black-wins-1 = g9 是三三禁手。把其中一個三變成四，它就不是禁手了。
course-lesson-black-wins-1-why = 衝 j9、白棋擋住之後，g9 就成了四三。禁手點會隨著局面出現和消失。
course-lesson-black-wins-2 = 不能做雙活三，黑棋就要設法準備四三。看看斜線上那個眠三的兩個衝四點。
course-lesson-black-wins-2-why = i10 做殺，與 g10 連成活二，j10 就成了四三點。

course-lesson-trap = 抓禁手
course-lesson-trap-1 = 即使是為了擋四，黑棋也不能下禁手。圈出的點是黑棋的三三禁手。請衝一個只能擋在那裡的四。
course-lesson-trap-1-why = 一個普通的衝四就贏了，因為擋點是禁手。這是白棋在連珠中最有力的武器。
course-lesson-trap-2 = 黑棋有活三。先找出黑棋的禁手點，再讓你的衝四對準它。
course-lesson-trap-2-why = h8 是黑棋的三三禁手，所以衝 h9 就贏了。如果你自己下在 h8，黑棋就能擋在 h9。
course-lesson-trap-3 = 哪一種禁手都可以抓。
course-lesson-trap-3-why = h8 是四四禁手。黑棋的子越密集，可抓的禁手就越多。

course-lesson-build-trap = 逼出禁手
course-lesson-build-trap-1 = 黑棋現在還沒有禁手。不過你衝四時黑棋只能去擋，所以可以逼它自己造出一個來。
course-lesson-build-trap-1-why = g9 逼黑棋擋在 h9，h8 就成了三三禁手。再衝 i7 去抓它。
course-lesson-build-trap-2 = 你可以在 h 列衝四，讓黑棋只能擋 h7。黑棋再多哪一顆子，h7 就成了禁手？
course-lesson-build-trap-2-why = j8 逼黑棋擋在 i8，h7 就成了三三禁手。再衝 h9，收網。

course-lesson-escape-trap = 解禁
course-lesson-escape-trap-1 = 執黑時要留意：有沒有白棋的線正好穿過你的禁手點？這裡就有。
course-lesson-escape-trap-1-why = 白棋威脅衝 i7 抓禁。你可以擋住那條線，也可以改變自己的棋形，讓 h8 不再是禁手。
course-lesson-escape-trap-2 = 白棋的眠三正對著你的四四禁手點。
course-lesson-escape-trap-2-why = i7 擋死了這條線。先衝四只會把白棋逼到 h8，之後你還是得擋 i7。

## Fair openings

course-chapter-openings = 開局規則

course-lesson-swap2 = Swap2 開局
course-lesson-swap2-1 = 如果隨意開局，黑棋已被證明必勝。Swap2 規則是：一方先擺兩黑一白，另一方來選執黑還是執白。下一手輪到白棋。
course-lesson-swap2-1-why = 黑棋在中央有活二，白子卻遠在角上。擺出一邊倒的開局，吃虧的只會是擺的人。
course-lesson-swap2-2 = 黑棋的子更多，可其中有幾顆用得上？
course-lesson-swap2-2-why = 兩顆黑子都困在角上。白棋佔著中央，又輪到它下，等於白棋先行。
course-lesson-swap2-3 = 拿不定主意時，Swap2 還允許你再擺一白一黑，把選擇權交回去。對方剛剛就是這樣做的。
course-lesson-swap2-3-why = 白棋有活二，又輪到它下。輪到你擺的時候，要擺一個執哪一方你都願意下的局面。

course-lesson-pro = Pro 與 Long Pro
course-lesson-pro-1 = Pro 規則是限制黑棋最簡單的辦法：第一手下在天元，黑棋的第二手必須下在中央 5×5 之外。
course-lesson-pro-1-why = k8 是規則允許的最近距離，而且仍能與 h8 構成活二。
course-lesson-pro-2 = Long Pro 規則要求再遠一路。
course-lesson-pro-2-why = l8 已是規則允許的最近距離，卻也無法與 h8 構成活二了。

course-lesson-openings = 連珠的 26 種開局
course-lesson-openings-1 = 正式的連珠對局，第一手下在天元，白棋的第二手必須緊挨著它。
course-lesson-openings-1-why = 下在上下左右叫「直指」開局，下在斜角叫「斜指」開局。
course-lesson-openings-2 = 第三手要下在中央 5×5 之內。之後，另一方可以選擇交換黑白。
course-lesson-openings-2-why = 直指、斜指各有 13 種開局，都以「月」或「星」命名。下在 i9 叫「花月」，對黑棋非常有利。
course-lesson-openings-3 = 為什麼只有 26 種？因為旋轉或翻轉後相同的局面，只算一種。
course-lesson-openings-3-why = 這裡的對稱軸是穿過兩顆子的斜線。i7 和 g9 都是「浦月」。

course-lesson-offers = 交換與打點
course-lesson-offers-1 = RIF 規則要求黑棋給出兩個第五手，由白棋挑一個留下，叫「五手兩打」。兩個打點不能互相對稱。哪個點不能和 A 一起打？
course-lesson-offers-1-why = 白棋會留下較弱的那個，所以黑棋必須有兩手好棋。索索夫-8 規則下，由白棋規定打點的數量（最多八個），另一方則可以交換。
course-lesson-offers-2 = 塔拉山口-10 規則下，開頭每一手的範圍都比上一手大一圈，每一手之後對方都可以交換。請下第四手。
course-lesson-offers-2-why = 接下來黑棋可以下在 9×9 之內並允許再交換一次，也可以給出十個打點。這些規則的道理都一樣：下得太好的棋，會被對方換走。

## Club strength

course-chapter-club = 綜合練習

course-lesson-freestyle-test = 無禁手綜合題
course-lesson-freestyle-test-1 = 線索變少了。每一手都問自己：對方在威脅什麼？我有更快的手段嗎？
course-lesson-freestyle-test-1-why = 白棋有活三，而 j7 是靠近白子 i6 的那一頭。
course-lesson-freestyle-test-2 = 白棋馬上就要做成活四了。
course-lesson-freestyle-test-2-why = 只有衝四才來得及。i9、k9 填上第 9 行，j9 就是四三。
course-lesson-freestyle-test-3 = 沒有連續衝四，對方暫時也沒有威脅：該用活三了。
course-lesson-freestyle-test-3-why = f9、e10 是活三，f10 是衝四。它們一起鋪好了第 10 行，為 g10 的雙活三做準備。
course-lesson-freestyle-test-4 = 落下第一子之前，先一直算到底。
course-lesson-freestyle-test-4-why = 連續五次衝四，再做成活四。能算清這一題，你的計算力就夠得上棋社水平了。

course-lesson-renju-test = 連珠綜合題
course-lesson-renju-test-1 = 黑棋有活三。你執白。
course-lesson-renju-test-1-why = k9 逼黑棋擋 i9，g7 就成了三三禁手，再衝 g5 抓禁。
course-lesson-renju-test-2 = 黑棋不能下的棋，白棋可以下。
course-lesson-renju-test-2-why = h5、j5 在同一行連衝兩次，i6 就是雙四。
course-lesson-renju-test-3 = 執黑獲勝。記住：一次只能做一個活三。
course-lesson-renju-test-3-why = i9、g9 都是單個活三，j9 是四三。課程到此結束：接下來，多做題、多覆盤，你會越來越強。
