### Adventure's pages. What it shares with Classic is in dungeon.ftl.

## Joining words

adventure-comma = ，
adventure-sentences = { $first }{ $second }

## The board

adventure-practice = 練習
adventure-rank = 第 { $rank } 階
adventure-act = 第 { $act } 幕
adventure-wave-in = 援軍倒數
adventure-roof-in = 塌頂倒數
adventure-rescue-in = 營救倒數
adventure-flawless = 無傷
adventure-flawless-possible = 可行
adventure-race-turns = 回合/機器人
adventure-race = 得分：你 { $own }，機器人 { $bot }。
adventure-marked = 將受 { $damage } 點傷害
adventure-marked-text = 本回合這一格將受到 { $damage } 點傷害。
adventure-arrival = { $name }將在 { $turns } 回合後出現
adventure-arrival-rule = 回合結束時有人站在這一格，它就不會出現。
adventure-intent-attack = 即將攻擊，傷害 { $damage }
adventure-intent-summon = 即將召喚{ $name }
adventure-intent-ward = 即將給同伴加護
adventure-monster-now = 生命 { $hp } · { $intent } · 你的打擊造成 { $takes }

## The line under the board

adventure-danger-fatal = 留在原地會喪命。
adventure-danger-shield = 留在原地會損失護盾。
adventure-attackers = 瞄準你的：{ $list }
adventure-boss-open = { $name }被眩暈，護甲失效。趁現在猛攻！
adventure-unpaid = { $name }需要 { $cost } { $resource }。{ $income }
adventure-useless = 現在用不了。{ $rule }
adventure-wrong-way = 那個方向沒有{ $name }的目標，已取消。
adventure-repeat = 再操作一次即可執行。
adventure-confirm = 執行
adventure-cleared = 本層已清空。
adventure-cleared-hurt = 本層已清空，損失 { $harm } 點生命。
adventure-medal = 無傷透過！獲得一枚勳章，得分 +{ $UNHURT_SCORE }。
adventure-choose-stairs =
    { $count ->
        [1] 點選樓梯下樓。
       *[other] 選一條路下樓。
    }
adventure-proof = 看看如何無傷透過

## What an action would do

adventure-you-die = 你會喪命
adventure-you-safe = 你不會損失生命
adventure-you-lose = 你會損失 { $harm } 點生命
adventure-you-heal = 你會恢復 { $hp } 點生命
adventure-fate-blocked = 擋下 { $amount } 點
adventure-fate-moved = 被推開
adventure-fate-webbed = 被網住
adventure-fate-drained = 能量被吸乾
adventure-fate-potion = 浪費一瓶藥水
adventure-fate-slain = { $name }死亡
adventure-fate-unhurt = 不受傷
adventure-fate-stunned = 眩暈
adventure-warning-hope =
    { $action }：你會{ $death }。
    換一種走法可以活過這一回合。
adventure-warning-doom =
    { $action }：你會{ $death }。
    其他走法也都難逃一死。

## The log

adventure-log-blocked = 你擋下了 { $amount } 點傷害。
adventure-log-resisted = { $name }抵消了 { $amount } 點傷害。
adventure-log-warded = { $name }受到了加護。
adventure-log-enraged = { $name }暴怒，進入第 { $phase } 階段！
adventure-log-coming = { $name }即將出現。
adventure-log-shielded = 你獲得了 { $amount } 點護盾。
adventure-log-drained = 你的能量被吸乾了。
adventure-log-rescued = 俘虜獲救了。生命和生命上限 +{ $RESCUE_HP }。
adventure-log-lost = 俘虜沒能獲救。
adventure-source-slam = 撞擊
adventure-source-fall = 墜落
adventure-source-lightning = 閃電
adventure-source-blast = 爆炸
adventure-source-roof = 塌頂
adventure-death-slam = 被撞死
adventure-death-fall = 摔死
adventure-death-lightning = 被閃電擊倒
adventure-death-blast = 被炸死
adventure-death-roof = 被塌頂掩埋

## The hero

adventure-has-shield = 護盾會擋下本層接下來的 { $amount } 點傷害。
adventure-has-edge = 你的下一次打擊 +{ $amount }。
adventure-is-empowered = 你的下一次打擊已蓄力。
adventure-is-hasted = 你下一次攻擊相鄰的怪物不消耗回合。
adventure-spent = 已用掉
adventure-countdown = 還差 { $count }
adventure-near-feats = 接近完成的成就

## Offers

adventure-shrine = 神龕：任選一項
adventure-decline = 都不要
adventure-decline-text = 都不要：恢復 { $DECLINE_HP } 點生命，得 { $DECLINE_GOLD } 金幣。
adventure-leave = 離開
adventure-untaken = 你還沒有拿這一件
adventure-capstone =
    集齊 { $count } 件
    的至寶
adventure-capstone-near =
    { $more ->
        [0] 拿下它就集齊{ $family }流派，獲得至寶「{ $name }」：{ $rule }
       *[other] 之後再拿 { $more } 件{ $family }遺物，可得至寶「{ $name }」：{ $rule }
    }

## Lessons

adventure-lessons = 新手教學
adventure-lesson-number = 第 { $number } 課，共 { $count } 課
adventure-lesson-done = 清空了，毫髮無傷。
adventure-lessons-done = 要學的就這些。長按任何東西，都能檢視它的規則。
adventure-lesson-hurt = 清空了，損失 { $harm } 點生命。其實可以無傷透過。
adventure-lesson-died = 教學裡倒下沒有任何損失。
adventure-retry = 重來
adventure-next = 下一課
adventure-begin = 進入地牢
adventure-skip = 跳過教學

## The end of a run

adventure-medals = 勳章
adventure-new-best = 這是你的最高得分。
adventure-practice-text = 練習不計入紀錄。
adventure-practise = 再練一次
adventure-unlocked = 新解鎖
adventure-feat-done = 達成成就「{ $name }」，解鎖{ $unlock }。
adventure-feat-detail =
    { $rule }
    解鎖{ $unlock }。
adventure-unlock-hero = 英雄：{ $name }
adventure-unlock-biome = 區域：{ $name }
adventure-unlock-relic = 遺物：{ $name }
adventure-unlock-upgrade = 技能強化：{ $name }
adventure-bot-beaten = 每日挑戰通關，還超過了機器人的 { $par } 分。
adventure-bot-unbeaten = 每日挑戰通關。機器人得了 { $par } 分。
adventure-race-heading = 與機器人的分差
adventure-split-own = 你：{ $turns } 回合，損失 { $harm } 點生命
adventure-split-bot = 機器人：{ $turns } 回合，損失 { $harm } 點生命
adventure-copied = 代碼已複製

## Playing a death again

adventure-searching = 正在尋找你本可以活下來的走法……
adventure-escape = 你本可以活下來。倒數第 { $moves } 步時，還有一條生路。
adventure-no-escape = 沒有找到能活著清空那一層的走法。
adventure-no-puzzle = 這段代碼裡的局面，沒有找到生路。
adventure-find-it = 找出生路
adventure-solution = 看答案
adventure-verdict-start = 你本可以活下來。找出生路，清空這一層。
adventure-verdict-pending = 正在判斷你的這一步……
adventure-verdict-open = 從這裡仍有生路，繼續。
adventure-verdict-lost = 這樣走必死無疑。可以重來，或看答案。
adventure-verdict-unclear = 從這裡沒有找到生路，但也許仍然存在。
adventure-verdict-lived = 你活下來了！這就是一條生路。
adventure-book = 生路簿
adventure-book-text = 每一次本可避免的死亡，都會作為謎題收在這裡。把代碼發給朋友，對方也能試試。
adventure-book-count = 已解 { $solved } / { $all }
adventure-death-detail = 剩餘生命 { $hp } · { $date }
adventure-solved = 已解
adventure-unsolved = 未解
adventure-proof-subtitle = 無傷的走法
adventure-proof-end = 用 { $steps } 步無傷清空。
adventure-to-start = 開頭
adventure-to-end = 結尾

## The menu

adventure-seed-hint = 輸入種子來練習
adventure-previews = 每一步都先預覽
adventure-locked = 解鎖條件（單局內）：{ $rule }
adventure-rank-won =
    已通關
    第 { $rank } 階
adventure-rank-plain = 沒有附加規則。
adventure-easier = 降低一階
adventure-harder = 提高一階
adventure-par = 機器人得分
adventure-daily-text = 今天所有人玩的都是這一局：內容全部解鎖，而且機器人已經通關過。只有第一次嘗試計分；任何一次通關都能延續連勝，每七天可以漏一天。
adventure-daily-open = { $date }：還沒有嘗試。
adventure-daily-tried = { $date }：第一次嘗試得了 { $score } 分。
adventure-daily-won = { $date }：已通關。第一次嘗試得了 { $score } 分。
adventure-watch-bot = 觀看機器人的通關
adventure-codex = 圖鑑與成就
adventure-codex-feats = 成就
adventure-codex-monsters = 怪物
adventure-codex-relics = 遺物
adventure-codex-heroes = 英雄
adventure-feats-text = 每項成就都須在一局之內完成（練習不算），併為之後的冒險增加一種選擇。
adventure-biomes = 區域

## Records and the widget

adventure-best-medals = 最多勳章
adventure-history = 過往的冒險
adventure-run-detail =
    { $mode }
    得分 { $score } · { $date }
adventure-glance-record = 最佳：第 { $floor } 層，{ $score } 分

## The rules, for the About tab

adventure-rules-goal = 目標
adventure-rules-goal-text = 清空 { $FLOORS } 層，打敗地牢魔王。你不動，一切就不動；沒有隱藏的資訊，戰鬥也不靠運氣。死亡不可挽回。
adventure-rules-turn = 一個回合
adventure-rules-turn-text = 你先行動。然後怪物按預告行事：先攻擊，再移動。最後陷阱彈起，火焰灼燒。攻擊會命中屆時站在標記格上的任何人，包括怪物。「打擊」指你的攻擊，以及寫明是打擊的技能。距離按步數計算，斜對角的格子相距兩格。
adventure-rules-controls = 操作
adventure-rules-controls-text = 滑動或點選相鄰的格子來移動或攻擊。使用技能，或走會受傷的一步時，會先顯示完整的結果，再操作一次才執行。會喪命的一步會先詢問你。長按任意格子，可檢視它的規則，以及走過去的結果。
adventure-rules-position = 走位就是武器
adventure-rules-position-text = 從標記格移到未標記的格子，就是閃避。近戰打空的怪物大多會眩暈：它失去一回合，你對它的打擊 +{ $OPENING }。怪物被推到障礙上就是撞擊：它受 { $SLAM } 點傷害並眩暈，被它撞到的怪物也一樣。每點護盾擋下一點傷害，最多持有 { $MOST_SHIELD } 點，清空本層後消失。蛛網不會連續兩回合纏住你。
adventure-rules-time = 時間
adventure-rules-time-text = 敵群的一部分會晚些登場：在第 { $RESERVE_TURN } 回合，或場上只剩 { $RESERVE_LEFT } 隻時；場上滿 { $FULL_FLOOR } 隻時，其餘的會先等著。再拖下去就會有援軍，它們不計擊殺。即將出現的怪物會提前 { $ARRIVAL_TURNS } 回合標出位置，站上去就能擋住。從第 { $ROOF_TURN } 回合起開始塌頂，每回合造成 { $ROOF } 點傷害。敵群只剩最後一隻且它不是精英時，它會帶著爪牙逃走，戰利品全歸你。此時你會得到喘息，恢復本層所失生命的一半（向上取整）。
adventure-rules-builds = 構築
adventure-rules-builds-text = 樓梯會標明下一層的風險與回報。遺物分為不同流派，同一流派集齊 { $CAPSTONE_RELICS } 件可獲得至寶。神龕能強化技能，商店收取擊殺點。休息、炸彈和卷軸可以再買，價格每次翻倍。遺物該發動卻沒有可作用的怪物時，會留到下一次。
adventure-rules-score = 得分
adventure-rules-score-text = 金幣，加上每次擊殺 { $KILL_SCORE } 分、每層 { $FLOOR_SCORE } 分；無傷清空一層再加 { $UNHURT_SCORE } 分，並獲得勳章。通關加 { $WIN_SCORE } 分，每點剩餘生命加 { $HP_SCORE } 分，每一階加 { $RANK_SCORE } 分。「無傷可行」表示程式已用你當前的構築無傷清空了這一層，事後可以觀看。
adventure-rules-again = 再來一局
adventure-rules-again-text = 通關會開啟該英雄的下一階，每階多一條規則。成就能解鎖英雄、區域、遺物和技能強化。輸入種子開始的是練習：內容全部解鎖，但不計入紀錄。本可避免的死亡會變成一道謎題。
adventure-rules-keys = 鍵盤
adventure-rules-keys-text = 方向鍵移動和瞄準，回車確認，空格等待。數字鍵使用技能、選擇獎勵和樓梯。B 投炸彈，R 讀卷軸。X 列出本層的一切，I 檢視英雄，M 開啟選單。
adventure-terrain = 地形
adventure-reserve = 尚未登場
adventure-incoming = 還有怪物正在趕來。回合結束時站在標記處，就能擋住一隻。
