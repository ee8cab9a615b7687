### The dungeon tab.

## Modes and figures

dungeon-adventure = 冒險
dungeon-daily = 每日挑戰
dungeon-classic = 經典
dungeon-title = 第 { $floor } 層
dungeon-title-zone = 第 { $floor } 層 · { $zone }
dungeon-subtitle = { $mode } · 種子 { $seed }
dungeon-subtitle-daily = 每日 { $date } · 標準分 { $par }
dungeon-floor = 層數
dungeon-hp = 生命
dungeon-atk = 攻擊
dungeon-def = 防禦
dungeon-level = 等級
dungeon-xp = 經驗
dungeon-kills = 擊殺
dungeon-purse = 可用擊殺點
dungeon-score = 得分
dungeon-torch = 火把
dungeon-streak = 連勝天數
dungeon-best-streak = 最長連勝
dungeon-best-floor = 最深層數
dungeon-best-kills = 最多擊殺
dungeon-best-score = 最高得分
dungeon-wins = 通關
dungeon-you = 你

## Controls

dungeon-up = 向上
dungeon-down = 向下
dungeon-left = 向左
dungeon-right = 向右
dungeon-wait = 等待
dungeon-explore = 探索
dungeon-stairs = 下樓
dungeon-bomb = 炸彈
dungeon-look = 視野之內
dungeon-hero = 你的英雄
dungeon-menu = 新遊戲及更多
dungeon-empty-slot = 未習得
dungeon-floors-left = { $floors }層
dungeon-board = 第 { $floor } 層。你在第 { $column } 欄第 { $row } 列，生命 { $hp }。視野內有 { $monsters } 隻怪物。
dungeon-mark-threat = 將受攻擊
dungeon-mark-target = 可選目標

## The line under the board

dungeon-aim = 點一個圓圈。{ $rule }
dungeon-no-target = { $name }在這裡用不上。
dungeon-not-ready = { $name }還要等 { $count } 回合。
dungeon-not-ready-floors = { $name }要再下 { $count } 層才能用。
dungeon-not-now = 現在不能這樣做。
dungeon-danger = 留在原地會損失 { $damage } 點生命。
dungeon-danger-webbed = 被蛛網纏住，將受 { $damage } 點傷害。
dungeon-attacker = { $name }剩 { $hp } 血，你一擊 { $takes }。
dungeon-danger-fatal = 留在原地可能喪命：{ $damage } 點傷害。
dungeon-webbed = 你被蛛網纏住了：只能攻擊、用技能或等待。
dungeon-dark = 火把已熄滅，每回合的傷害越來越重。快找樓梯！
dungeon-about = { $name }：{ $rule }
dungeon-boss-1 = 地牢魔王，生命 { $hp }。橫掃兩次，猛砸四周，隨後暈眩。
dungeon-boss-2 = 地牢魔王，生命 { $hp }。他開始召喚骷髏兵了。
dungeon-boss-3 = 地牢魔王，生命 { $hp }。他會焚燒所在的整欄整列。
dungeon-seek = 去找樓梯吧。長按任何東西可以查看說明。
dungeon-seek-boss = 地牢魔王就在這一層，擊敗他即可通關。
dungeon-stairs-known = 樓梯已經找到，準備好了就下樓吧。
dungeon-halt-threat = 附近有危險，請一步一步走。
dungeon-halt-explored = 這一層沒有可撿的東西，地圖也走全了。
dungeon-halt-no-way = 還不知道去那裡的路。
dungeon-halt-harm = 下一步會受傷。仍要走，請滑動。
dungeon-halt-monster = 有怪物擋路。要攻擊，請朝牠滑動。
dungeon-halt-trap = 下一步會觸發陷阱。仍要走，請滑動。
dungeon-halt-sleeper = 下一步會驚醒怪物。仍要走，請滑動。
dungeon-halt-potion = 下一步會浪費藥水。仍要走，請滑動。
dungeon-over = 這一局已經結束。
lesson-move = 滑動走一步，點格子直接走過去。去找樓梯吧。
lesson-intent = 怪物會預告下一步。等它走過來，你就能先出手。
lesson-strike = 你能搶先殺死它。點怪物！
lesson-dodge = 點怪物硬拚，或閃開。
lesson-trap = 快離開陷阱，讓追兵去挨尖刺。
lesson-skill = 技能正用得上，點下方試試。
lesson-chest = 寶箱裡有整局生效的遺物。點它去拿。
lesson-stairs = 下樓會恢復一些生命並換上新火把，但不能回頭。
lesson-torch = 火把快燒完了。熄滅之後，每回合都會受傷。

## Dialogs

dungeon-warning = 這一步必死無疑
dungeon-warning-text = 你會受到 { $damage } 點傷害，而生命只剩 { $hp } 點。
dungeon-warning-hope = 換一種走法還有生機。
dungeon-warning-doom = 其他走法也都難逃一死。
dungeon-think-again = 再想想
dungeon-go-ahead = 仍然這樣走
dungeon-abandon = 放棄這一局？
dungeon-abandon-text = 你的{ $mode }進度在第 { $floor } 層，開始新的一局後將無法找回。
dungeon-abandon-yes = 重新開始
dungeon-learn-title = 升到 { $level } 級：學一個技能
dungeon-chest-title = 選一件遺物
dungeon-shop-title = 商店
dungeon-learn = 學習
dungeon-take = 拿走
dungeon-buy = 購買
dungeon-leave = 繼續下樓
dungeon-unbought = 這件還沒有買
dungeon-leave-without = 不買了
dungeon-buy-and-leave = 買下再走
dungeon-sold = 已售出
dungeon-price = { $price } 點
dungeon-cooldown = { $rule }冷卻 { $count } 回合。
dungeon-cooldown-floors = { $rule }冷卻 { $count } 層。
dungeon-skills = 技能
dungeon-relics = 遺物
dungeon-no-relics = 還沒有。寶箱和商店裡可以找到。
dungeon-copy-seed = 複製種子
dungeon-seed-copied = 種子已複製
dungeon-nothing = 視野內什麼也沒有。
dungeon-log = 戰鬥紀錄
dungeon-inspect = 仔細查看
dungeon-unexplored = 未探索
dungeon-unexplored-rule = 你還沒見過這一格。
dungeon-you-deal = 你的傷害
dungeon-it-deals = 它的傷害
dungeon-monster-label = { $name }，生命 { $hp }，{ $intent }
dungeon-monster-detail = { $rule }生命 { $hp }，{ $intent }。你打它 { $takes }，它打你 { $deals }。
dungeon-stone = 它現在是石化狀態。
dungeon-phase = 第 { $phase } 階段，共 3 個階段。
dungeon-loot = 它身上有你的 { $gold } 枚金幣。
dungeon-threatened = 這一格本回合會受到攻擊。
dungeon-classic-rule = 原地不動，挨打後會反擊。

## The end of a run

dungeon-died = 你倒下了
dungeon-won = 勝利！
dungeon-died-text = 在第 { $floor } 層{ $cause }。
dungeon-won-text = 地牢魔王倒下了，地牢從此歸你。
dungeon-won-classic = 你活著抵達了第十層。
dungeon-par-beaten = 每日挑戰通關，還超過了標準分 { $par }。
dungeon-par-missed = 每日挑戰通關。標準分是 { $par }。
dungeon-again = 再來一局
dungeon-result = 戰績
dungeon-change = 選單
dungeon-watch = 重播
dungeon-copy = 複製重播碼
dungeon-copied = 重播碼已複製
dungeon-searching = 正在尋找能救你一命的那一步…
dungeon-rescue = 倒數第 { $turns } 回合如果選擇「{ $action }」，你就能活下來。
dungeon-no-rescue = 沒有找到能撐過這場戰鬥的走法。
dungeon-show-rescue = 看看那一步
dungeon-post-mortem = 覆盤
dungeon-rescue-here = 你選了「{ $played }」，而「{ $action }」能活下來。
dungeon-rescue-next = 接著：{ $action }。
dungeon-rescue-end = 這樣就能撐過這場戰鬥。
dungeon-rescue-subtitle = 覆盤：另一種結局
dungeon-abandoned = 中途放棄
cause-monster = 被{ $name }擊敗
cause-fire = 葬身火海
cause-trap = 死於陷阱
cause-bomb = 被炸彈炸死
cause-darkness = 被黑暗吞噬
cause-other = 倒下

## The menu

dungeon-menu-title = 進入地牢
dungeon-classic-text = 怪物原地不動，只會反擊。挑好對手，抵達第 10 層。
dungeon-daily-finding = 正在尋找今天的地牢…
dungeon-daily-won = { $date }：已按舊規則通關，最高得分 { $score }。
dungeon-continue = 繼續第 { $floor } 層
dungeon-continue-day = 繼續 { $date }
dungeon-continue-first = 繼續舊規則的一局：第 { $floor } 層
dungeon-continue-first-day = 繼續 { $date } 的舊規則挑戰
dungeon-other-day = 日期變了
dungeon-other-day-text = 這是 { $date } 的挑戰，通關記在那一天。今天另有一局。
dungeon-play-on = 接著玩
dungeon-todays-run = 今日挑戰
dungeon-start = 開始新的一局
dungeon-start-daily = 開始今日挑戰
dungeon-seed-hint = 輸入種子開局
dungeon-start-seed = 開始
dungeon-seed-blank = 請輸入一個數字或幾個字作為種子。
dungeon-seed-long = 種子最多 { $longest } 個字元。
dungeon-signs = 用經典符號代替圖案
dungeon-bestiary = 舊規則的圖鑑
dungeon-monsters = 怪物
dungeon-unknown = 還有 { $count } 種未發現
dungeon-slain = 擊殺 { $count }
dungeon-paste = 開啟重播碼或謎題碼
dungeon-paste-text = 貼上重播碼，可以逐步觀看別人的一局，或試著找出對方的生路。內容會透過重新演算來核實。
dungeon-paste-hint = 重播碼
dungeon-paste-open = 開啟
dungeon-checking = 正在核實重播…
dungeon-code-blank = 這不是重播碼。重播碼以「SS」開頭。
dungeon-code-damaged = 重播碼已損壞或不完整，請完整複製後再試。
dungeon-code-long = 內容太長，不可能是重播碼。
dungeon-code-newer = 這段重播來自更新的版本，請更新應用程式後再看。
dungeon-code-false = 這段重播的結局與重播碼所記的不符。

## Replays

dungeon-replay-subtitle = 重播 · 已核實得分 { $score }
dungeon-replay-next = 第 { $step } 步，共 { $steps } 步。下一步：{ $action }。
dungeon-replay-end = 重播結束，共 { $steps } 步。
dungeon-floor-back = 上一層
dungeon-step-back = 上一步
dungeon-play = 播放
dungeon-pause = 暫停
dungeon-step-on = 下一步
dungeon-floor-on = 下一層
dungeon-play-seed = 玩這個種子
dungeon-action = { $verb }：{ $object }
dungeon-move = { $way }走
dungeon-strike = { $way }攻擊

## Records and the widget

dungeon-history = 其他過往對局
dungeon-no-history = 結束的每一局都會記在這裡。
dungeon-run-detail =
    { $mode } · 擊殺 { $kills }
    種子 { $seed } · { $date }
dungeon-glance-record = 最深 { $floor } 層，擊殺 { $kills }
dungeon-glance-none = 還沒有紀錄
dungeon-glance-progress = 第 { $floor } 層 · 生命 { $hp }
dungeon-glance-idle = 點一下，開始冒險

## The log

log-strike = 你對{ $name }造成 { $amount } 點傷害。
log-struck = { $name }對你造成 { $amount } 點傷害。
log-counter = { $name }反擊，造成 { $amount } 點傷害。
log-hurt = { $source }使你損失 { $amount } 點生命。
log-harmed = { $source }對{ $name }造成 { $amount } 點傷害。
log-killed = { $name }被消滅，經驗 +{ $xp }。
log-destroyed = { $name }被消滅。
log-healed = 你恢復了 { $amount } 點生命。
log-mended = { $name }恢復了 { $amount } 點生命。
log-levelled = 你升到了 { $level } 級！
log-used = 你使用了{ $name }。
log-exploded = 炸彈爆炸了。
log-stunned = { $name }暈了過去。
log-appeared = 又出現了一隻{ $name }。
log-door = 一扇門被撞破了。
log-armed = 陷阱咔噠一響。
log-robbed = 你被偷走了 { $amount } 枚金幣！
log-webbed = 你被蛛網纏住了。
log-drained = 火把少了 { $turns } 回合。
log-torch-out = 火把熄滅了！
log-enraged = 地牢魔王暴怒，進入第 { $phase } 階段！
log-saved = { $name }救了你一命！
log-learnt = 你學會了{ $name }。
log-gained = 你獲得了{ $name }。
log-descended = 你下到第 { $floor } 層，生命 +{ $healed }。
log-arrived = 你來到了第 { $floor } 層。
log-died = 你{ $cause }。
log-won = 你征服了地牢！
source-darkness = 黑暗

## Heroes and skills

hero-knight = 騎士
hero-knight-rule = 攻擊會同時掃到目標兩側的格子。
hero-rogue = 遊俠
hero-rogue-rule = 移動或衝刺後若正對著怪物，會順勢給它一擊。
hero-witch = 女巫
hero-witch-rule = 每次擊殺都會讓治療以外的技能立刻就緒。
skill-dash = 衝刺
skill-dash-rule = 沿直線躍出兩格，可以越過怪物、火焰和岩漿。
skill-heal = 治療
skill-heal-rule = 恢復生命上限的一半。
skill-empower = 蓄力
skill-empower-rule = 下一擊傷害翻倍。
skill-shove = 猛推
skill-shove-rule = 把怪物推開兩格並擊暈，撞上東西它還會受傷。
skill-firebolt = 火焰箭
skill-firebolt-rule = 攻擊直線四格內的第一隻怪物，並點燃它腳下。
skill-swap = 換位
skill-swap-rule = 與直線四格內的怪物交換位置，並將它擊暈。
skill-whirlwind = 旋風斬
skill-whirlwind-rule = 攻擊周圍八格，並擊暈緊鄰的怪物。

## Monsters. A rule fits in the two lines under the board.

monster-slime = 史萊姆
monster-slime-rule = 第一擊沒打死它，它就一分為二。
monster-skeleton = 骷髏兵
monster-skeleton-rule = 不及時踩碎它的骨頭，它就會復活一次。
monster-goblin = 哥布林
monster-goblin-rule = 偷了金幣就跑，殺掉它可以雙倍拿回。
monster-bat = 蝙蝠
monster-bat-rule = 每回合飛兩格。
monster-gargoyle = 石像鬼
monster-gargoyle-rule = 堅如磐石，只在暈眩時或剛出手後才打得動。
monster-assassin = 暗影刺客
monster-assassin-rule = 只從斜角出手，讓你無法還擊。
monster-fire_demon = 火焰魔
monster-fire_demon-rule = 從遠處擲火，點燃你腳下和兩側的格子。
monster-dragon = 龍
monster-dragon-rule = 沿直線噴火，燒穿沿途的一切。
monster-rat = 巨鼠
monster-rat-rule = 你身邊的怪物越多，它咬得越狠。
monster-archer = 弓箭手
monster-archer-rule = 沿直線射箭，但射不到緊鄰的目標。
monster-boar = 野豬
monster-boar-rule = 沿直線衝撞，撞空了會把自己撞暈。
monster-spider = 蜘蛛
monster-spider-rule = 被它咬中會遭蛛網纏住，下回合無法移動。
monster-toad = 蟾蜍
monster-toad-rule = 能用舌頭把三格內的你拉到面前。
monster-puffball = 爆裂菇
monster-puffball-rule = 靠近你就自爆，波及周圍八格。
monster-shaman = 薩滿
monster-shaman-rule = 優先治療附近的怪物，而不是攻擊。
monster-wraith = 幽魂
monster-wraith-rule = 會飛，被它碰到，火把就會變短。
monster-ogre = 食人魔
monster-ogre-rule = 一棒能把你打退兩格。
monster-demon_king = 地牢魔王
monster-demon_king-rule = 橫掃兩次後猛砸四周，隨後暈眩。受傷後會召喚，瀕死時焚燒整欄整列。
intent-idle = 原地不動
intent-sleep = 沉睡中
intent-stunned = 暈眩中
intent-move = 即將移動
intent-strike = 即將攻擊
intent-stab = 即將斜刺
intent-shoot = 即將射箭
intent-charge = 即將衝撞
intent-tongue = 即將吐舌
intent-burst = 即將自爆
intent-hurl = 即將擲火
intent-breathe = 即將噴火
intent-slam = 即將猛砸
intent-mend = 即將治療同伴
intent-summon = 即將召喚

## Places and things

zone-crypt = 墓穴
zone-caves = 洞窟
zone-forge = 熔爐
terrain-floor = 地面
terrain-floor-rule = 普通的地面。
terrain-wall = 牆壁
terrain-wall-rule = 擋住去路和視線，可以用炸彈炸開。
terrain-stairs = 樓梯
terrain-stairs-rule = 通往下一層，並恢復一些生命。
terrain-door = 門
terrain-door-rule = 擋住視線和射擊。你能直接穿過，怪物要花一回合撞開。
terrain-water = 水潭
terrain-water-rule = 怪物走進來會暈眩；你站在水中時傷害減半。
terrain-grass = 草叢
terrain-grass-rule = 會被相鄰格子的火引燃。
terrain-trap = 陷阱
terrain-trap-rule = 回合結束時有人站在上面就會觸發，下一回合彈出尖刺。
terrain-armed_trap = 已觸發的陷阱
terrain-armed_trap-rule = 本回合結束時，誰站在上面就刺誰。
terrain-fire = 火焰
terrain-fire-rule = 灼傷回合結束時站在其中的人，不久便會熄滅。
terrain-lava = 岩漿
terrain-lava-rule = 無法行走。怪物被推進去就會喪命，會飛的和火屬性的除外。
item-health = 藥水
item-health-rule = 生命 +{ $value }。
item-health-taken =
    { $value ->
        [0] 你喝下藥水，但生命本來就是滿的。
       *[other] 你喝下藥水，生命 +{ $value }。
    }
item-weapon = 武器
item-weapon-rule = 攻擊 +{ $value }。
item-weapon-taken = 你撿到武器，攻擊 +{ $value }。
item-armor = 護甲
item-armor-rule = 防禦 +{ $value }。
item-armor-taken = 你撿到護甲，防禦 +{ $value }。
item-scroll = 卷軸
item-scroll-rule = 顯示整層地圖。
item-scroll-taken = 卷軸顯出了整層地圖。
item-bomb = 炸彈
item-bomb-rule = 擲出後波及九格，還能炸開牆壁。小心別炸到自己。
item-bomb-taken = 你撿到一枚炸彈。
item-gold = 金幣
item-gold-rule = 得分 +{ $value }。
item-gold-taken = 你撿到 { $value } 枚金幣。
item-chest = 寶箱
item-chest-rule = 三件遺物，任選其一。
item-chest-taken = 你打開了寶箱。
item-bones = 骨堆
item-bones-rule = 不先踩碎它，它就會變回骷髏兵。
item-bones-taken = 你踩碎了骨堆。

## Relics

relic-hunter_knife = 獵刀
relic-hunter_knife-rule = 對滿血怪物的傷害 +{ $amount }。
relic-vampire_fang = 吸血獠牙
relic-vampire_fang-rule = 每次擊殺恢復 { $amount } 點生命。
relic-thorn_mail = 荊棘甲
relic-thorn_mail-rule = 緊鄰的怪物傷到你時，自己也受 { $amount } 點傷害。
relic-long_spear = 長矛
relic-long_spear-rule = 普通攻擊還會刺中目標身後的格子。
relic-war_hammer = 戰錘
relic-war_hammer-rule = 目標身後是牆或怪物時，傷害 +{ $amount }。
relic-matador_cape = 鬥牛士披風
relic-matador_cape-rule = 離開斜紋格後，下一擊傷害 +{ $amount }。
relic-ember_ring = 餘燼之戒
relic-ember_ring-rule = 地上的火傷不到你，站在火中時傷害 +{ $amount }。
relic-tinderbox = 火絨盒
relic-tinderbox-rule = 普通攻擊會點燃目標腳下。
relic-bellows = 風箱
relic-bellows-rule = 地上的火和炸彈對怪物的傷害翻倍。
relic-eel_skin = 鰻魚皮
relic-eel_skin-rule = 站在水中時，傷害不再減半，而是翻倍。
relic-storm_charm = 風暴護符
relic-storm_charm-rule = 每一擊還會對目標周圍的怪物造成 { $amount } 點傷害。
relic-hourglass = 沙漏
relic-hourglass-rule = 技能冷卻減半，治療提前一層就緒。
relic-lantern = 提燈
relic-lantern-rule = 每到一層就顯示整層地圖，火把多燃 { $amount } 回合。
relic-powder_horn = 火藥角
relic-powder_horn-rule = 每到一層獲得一枚炸彈，炸彈傷不到你。
relic-phoenix_feather = 鳳凰羽毛
relic-phoenix_feather-rule = 免死一次，並留下 { $amount } 點生命。
relic-berserker_mask = 狂戰士面具
relic-berserker_mask-rule = 生命不超過一半時，傷害 +{ $amount }。
relic-tower_shield = 塔盾
relic-tower_shield-rule = 等待時所受攻擊減半，傷到你的怪物會暈眩。
relic-herb_pouch = 草藥包
relic-herb_pouch-rule = 每瓶藥水還會使生命上限 +{ $amount }。
relic-trapper_kit = 獵人工具
relic-trapper_kit-rule = 陷阱傷不到你，而且可以反覆觸發。
relic-thunder_boots = 雷霆之靴
relic-thunder_boots-rule = 衝刺和換位會擊暈落點周圍的怪物。同時學會衝刺。
relic-dread_mask = 恐懼面具
relic-dread_mask-rule = 在你的行動中完成擊殺時，擊暈周圍的怪物。
relic-discord_bell = 離間之鈴
relic-discord_bell-rule = 怪物之間的誤傷變為三倍。
relic-glass_amulet = 琉璃護符
relic-glass_amulet-rule = 每層第一次擊中你的攻擊不造成傷害。
relic-cruel_dagger = 殘忍匕首
relic-cruel_dagger-rule = 對暈眩或沉睡的怪物傷害翻倍。

## The rules, for the About tab

dungeon-rules-goal = 冒險的舊規則
dungeon-rules-goal-text = 在冒險模式中，深入十層地牢，擊敗地牢魔王。你不動，一切都不會動。死亡無法復原；相同的種子總會產生相同的地牢。
dungeon-rules-moving = 移動
dungeon-rules-moving-text = 滑動走一步，點格子直接走過去；朝怪物走就是攻擊。「探索」會自動走向戰利品和沒去過的地方，一有危險就停下。長按任何東西，可以查看它的規則和準確傷害。
dungeon-rules-fighting = 戰鬥
dungeon-rules-fighting-text = 怪物會預告你行動之後它要做什麼。箭頭表示移動；斜紋表示攻擊的落點，到時誰在那裡就打誰。你可以閃開，可以搶先擊殺，也可以讓它誤傷別的怪物。被圍攻時，其餘怪物會瞄準你的退路。
dungeon-rules-torch = 火把
dungeon-rules-torch-text = 每到一層都會點燃新的火把，每回合燒掉一點。熄滅之後，每回合都會受傷，而且越來越重。
dungeon-rules-growing = 成長
dungeon-rules-growing-text = 每升兩級學一個技能；每到新的一層，治療以外的技能都會就緒。寶箱裡的遺物會在整局中改變一條規則。每三層的盡頭有一家商店，用擊殺點付帳。金幣只計入得分。
dungeon-rules-classic = 經典模式
dungeon-rules-classic-text = 抵達第 10 層即獲勝。怪物原地不動。你的傷害是你的攻擊減去它的防禦，再加 0 到 2；它若沒死就會反擊，傷害是它的攻擊減去你的防禦，再加 0 到 1。每一擊至少造成 1 點傷害。下樓恢復 10 點生命。升級時生命上限 +5，恢復 10 點生命，攻擊和防禦各 +1。
dungeon-rules-keys = 鍵盤
dungeon-rules-keys-text = 方向鍵移動和瞄準。空白鍵等待，E 探索，S 走向樓梯，B 擲炸彈，1 到 7 使用技能。X 列出視野內的東西，I 查看英雄，M 開啟選單。
dungeon-first-rules = 舊規則的冒險
