### The dungeon tab.

## Modes and figures

dungeon-adventure = 冒险
dungeon-daily = 每日挑战
dungeon-classic = 经典
dungeon-title = 第 { $floor } 层
dungeon-title-zone = 第 { $floor } 层 · { $zone }
dungeon-subtitle = { $mode } · 种子 { $seed }
dungeon-subtitle-daily = 每日 { $date } · 标准分 { $par }
dungeon-floor = 层数
dungeon-hp = 生命
dungeon-atk = 攻击
dungeon-def = 防御
dungeon-level = 等级
dungeon-xp = 经验
dungeon-kills = 击杀
dungeon-purse = 可用击杀点
dungeon-score = 得分
dungeon-torch = 火把
dungeon-streak = 连胜天数
dungeon-best-streak = 最长连胜
dungeon-best-floor = 最深层数
dungeon-best-kills = 最多击杀
dungeon-best-score = 最高得分
dungeon-wins = 通关
dungeon-you = 你

## Controls

dungeon-up = 向上
dungeon-down = 向下
dungeon-left = 向左
dungeon-right = 向右
dungeon-wait = 等待
dungeon-explore = 探索
dungeon-stairs = 下楼
dungeon-bomb = 炸弹
dungeon-look = 视野之内
dungeon-hero = 你的英雄
dungeon-menu = 新游戏及更多
dungeon-empty-slot = 未习得
dungeon-floors-left = { $floors }层
dungeon-board = 第 { $floor } 层。你在第 { $column } 列第 { $row } 行，生命 { $hp }。视野内有 { $monsters } 只怪物。
dungeon-mark-threat = 将受攻击
dungeon-mark-target = 可选目标

## The line under the board

dungeon-aim = 点一个圆圈。{ $rule }
dungeon-no-target = { $name }在这里用不上。
dungeon-not-ready = { $name }还要等 { $count } 回合。
dungeon-not-ready-floors = { $name }要再下 { $count } 层才能用。
dungeon-not-now = 现在不能这样做。
dungeon-danger = 留在原地会损失 { $damage } 点生命。
dungeon-danger-webbed = 被蛛网缠住，将受 { $damage } 点伤害。
dungeon-attacker = { $name }剩 { $hp } 血，你一击 { $takes }。
dungeon-danger-fatal = 留在原地可能丧命：{ $damage } 点伤害。
dungeon-webbed = 你被蛛网缠住了：只能攻击、用技能或等待。
dungeon-dark = 火把已熄灭，每回合的伤害越来越重。快找楼梯！
dungeon-about = { $name }：{ $rule }
dungeon-boss-1 = 地牢魔王，生命 { $hp }。横扫两次，猛砸四周，随后晕眩。
dungeon-boss-2 = 地牢魔王，生命 { $hp }。他开始召唤骷髅兵了。
dungeon-boss-3 = 地牢魔王，生命 { $hp }。他会焚烧所在的整行整列。
dungeon-seek = 去找楼梯吧。长按任何东西可以查看说明。
dungeon-seek-boss = 地牢魔王就在这一层，击败他即可通关。
dungeon-stairs-known = 楼梯已经找到，准备好了就下楼吧。
dungeon-halt-threat = 附近有危险，请一步一步走。
dungeon-halt-explored = 这一层没有可捡的东西，地图也走全了。
dungeon-halt-no-way = 还不知道去那里的路。
dungeon-halt-harm = 下一步会受伤。仍要走，请滑动。
dungeon-halt-monster = 有怪物挡路。要攻击，请朝它滑动。
dungeon-halt-trap = 下一步会触发陷阱。仍要走，请滑动。
dungeon-halt-sleeper = 下一步会惊醒怪物。仍要走，请滑动。
dungeon-halt-potion = 下一步会浪费药水。仍要走，请滑动。
dungeon-over = 这一局已经结束。
lesson-move = 滑动走一步，点格子直接走过去。去找楼梯吧。
lesson-intent = 怪物会预告下一步。等它走过来，你就能先出手。
lesson-strike = 你能抢先杀死它。点怪物！
lesson-dodge = 点怪物硬拼，或闪开。
lesson-trap = 快离开陷阱，让追兵去挨尖刺。
lesson-skill = 技能正用得上，点下方试试。
lesson-chest = 宝箱里有整局生效的遗物。点它去拿。
lesson-stairs = 下楼会恢复一些生命并换上新火把，但不能回头。
lesson-torch = 火把快烧完了。熄灭之后，每回合都会受伤。

## Dialogs

dungeon-warning = 这一步必死无疑
dungeon-warning-text = 你会受到 { $damage } 点伤害，而生命只剩 { $hp } 点。
dungeon-warning-hope = 换一种走法还有生机。
dungeon-warning-doom = 其他走法也都难逃一死。
dungeon-think-again = 再想想
dungeon-go-ahead = 仍然这样走
dungeon-abandon = 放弃这一局？
dungeon-abandon-text = 你的{ $mode }进度在第 { $floor } 层，开始新的一局后将无法找回。
dungeon-abandon-yes = 重新开始
dungeon-learn-title = 升到 { $level } 级：学一个技能
dungeon-chest-title = 选一件遗物
dungeon-shop-title = 商店
dungeon-learn = 学习
dungeon-take = 拿走
dungeon-buy = 购买
dungeon-leave = 继续下楼
dungeon-unbought = 这件还没有买
dungeon-leave-without = 不买了
dungeon-buy-and-leave = 买下再走
dungeon-sold = 已售出
dungeon-price = { $price } 点
dungeon-cooldown = { $rule }冷却 { $count } 回合。
dungeon-cooldown-floors = { $rule }冷却 { $count } 层。
dungeon-skills = 技能
dungeon-relics = 遗物
dungeon-no-relics = 还没有。宝箱和商店里可以找到。
dungeon-copy-seed = 复制种子
dungeon-seed-copied = 种子已复制
dungeon-nothing = 视野内什么也没有。
dungeon-log = 战斗记录
dungeon-inspect = 仔细查看
dungeon-unexplored = 未探索
dungeon-unexplored-rule = 你还没见过这一格。
dungeon-you-deal = 你的伤害
dungeon-it-deals = 它的伤害
dungeon-monster-label = { $name }，生命 { $hp }，{ $intent }
dungeon-monster-detail = { $rule }生命 { $hp }，{ $intent }。你打它 { $takes }，它打你 { $deals }。
dungeon-stone = 它现在是石化状态。
dungeon-phase = 第 { $phase } 阶段，共 3 个阶段。
dungeon-loot = 它身上有你的 { $gold } 枚金币。
dungeon-threatened = 这一格本回合会受到攻击。
dungeon-classic-rule = 原地不动，挨打后会反击。

## The end of a run

dungeon-died = 你倒下了
dungeon-won = 胜利！
dungeon-died-text = 在第 { $floor } 层{ $cause }。
dungeon-won-text = 地牢魔王倒下了，地牢从此归你。
dungeon-won-classic = 你活着抵达了第十层。
dungeon-par-beaten = 每日挑战通关，还超过了标准分 { $par }。
dungeon-par-missed = 每日挑战通关。标准分是 { $par }。
dungeon-again = 再来一局
dungeon-result = 战绩
dungeon-change = 菜单
dungeon-watch = 回放
dungeon-copy = 复制回放码
dungeon-copied = 回放码已复制
dungeon-searching = 正在寻找能救你一命的那一步…
dungeon-rescue = 倒数第 { $turns } 回合如果选择“{ $action }”，你就能活下来。
dungeon-no-rescue = 没有找到能撑过这场战斗的走法。
dungeon-show-rescue = 看看那一步
dungeon-post-mortem = 复盘
dungeon-rescue-here = 你选了“{ $played }”，而“{ $action }”能活下来。
dungeon-rescue-next = 接着：{ $action }。
dungeon-rescue-end = 这样就能撑过这场战斗。
dungeon-rescue-subtitle = 复盘：另一种结局
dungeon-abandoned = 中途放弃
cause-monster = 被{ $name }击败
cause-fire = 葬身火海
cause-trap = 死于陷阱
cause-bomb = 被炸弹炸死
cause-darkness = 被黑暗吞噬
cause-other = 倒下

## The menu

dungeon-menu-title = 进入地牢
dungeon-classic-text = 怪物原地不动，只会反击。挑好对手，抵达第 10 层。
dungeon-daily-finding = 正在寻找今天的地牢…
dungeon-daily-won = { $date }：已按旧规则通关，最高得分 { $score }。
dungeon-continue = 继续第 { $floor } 层
dungeon-continue-day = 继续 { $date }
dungeon-continue-first = 继续旧规则的一局：第 { $floor } 层
dungeon-continue-first-day = 继续 { $date } 的旧规则挑战
dungeon-other-day = 日期变了
dungeon-other-day-text = 这是 { $date } 的挑战，通关记在那一天。今天另有一局。
dungeon-play-on = 接着玩
dungeon-todays-run = 今日挑战
dungeon-start = 开始新的一局
dungeon-start-daily = 开始今日挑战
dungeon-seed-hint = 输入种子开局
dungeon-start-seed = 开始
dungeon-seed-blank = 请输入一个数字或几个字作为种子。
dungeon-seed-long = 种子最多 { $longest } 个字符。
dungeon-signs = 用经典字符代替图案
dungeon-bestiary = 旧规则的图鉴
dungeon-monsters = 怪物
dungeon-unknown = 还有 { $count } 种未发现
dungeon-slain = 击杀 { $count }
dungeon-paste = 打开回放码或谜题码
dungeon-paste-text = 粘贴回放码，可以逐步观看别人的一局，或试着找出对方的生路。内容会通过重新演算来核实。
dungeon-paste-hint = 回放码
dungeon-paste-open = 打开
dungeon-checking = 正在核实回放…
dungeon-code-blank = 这不是回放码。回放码以“SS”开头。
dungeon-code-damaged = 回放码已损坏或不完整，请完整复制后再试。
dungeon-code-long = 内容太长，不可能是回放码。
dungeon-code-newer = 这段回放来自更新的版本，请更新应用后再看。
dungeon-code-false = 这段回放的结局与回放码所记的不符。

## Replays

dungeon-replay-subtitle = 回放 · 已核实得分 { $score }
dungeon-replay-next = 第 { $step } 步，共 { $steps } 步。下一步：{ $action }。
dungeon-replay-end = 回放结束，共 { $steps } 步。
dungeon-floor-back = 上一层
dungeon-step-back = 上一步
dungeon-play = 播放
dungeon-pause = 暂停
dungeon-step-on = 下一步
dungeon-floor-on = 下一层
dungeon-play-seed = 玩这个种子
dungeon-action = { $verb }：{ $object }
dungeon-move = { $way }走
dungeon-strike = { $way }攻击

## Records and the widget

dungeon-history = 其他过往对局
dungeon-no-history = 结束的每一局都会记在这里。
dungeon-run-detail =
    { $mode } · 击杀 { $kills }
    种子 { $seed } · { $date }
dungeon-glance-record = 最深 { $floor } 层，击杀 { $kills }
dungeon-glance-none = 还没有纪录
dungeon-glance-progress = 第 { $floor } 层 · 生命 { $hp }
dungeon-glance-idle = 点一下，开始冒险

## The log

log-strike = 你对{ $name }造成 { $amount } 点伤害。
log-struck = { $name }对你造成 { $amount } 点伤害。
log-counter = { $name }反击，造成 { $amount } 点伤害。
log-hurt = { $source }使你损失 { $amount } 点生命。
log-harmed = { $source }对{ $name }造成 { $amount } 点伤害。
log-killed = { $name }被消灭，经验 +{ $xp }。
log-destroyed = { $name }被消灭。
log-healed = 你恢复了 { $amount } 点生命。
log-mended = { $name }恢复了 { $amount } 点生命。
log-levelled = 你升到了 { $level } 级！
log-used = 你使用了{ $name }。
log-exploded = 炸弹爆炸了。
log-stunned = { $name }晕了过去。
log-appeared = 又出现了一只{ $name }。
log-door = 一扇门被撞破了。
log-armed = 陷阱咔哒一响。
log-robbed = 你被偷走了 { $amount } 枚金币！
log-webbed = 你被蛛网缠住了。
log-drained = 火把少了 { $turns } 回合。
log-torch-out = 火把熄灭了！
log-enraged = 地牢魔王暴怒，进入第 { $phase } 阶段！
log-saved = { $name }救了你一命！
log-learnt = 你学会了{ $name }。
log-gained = 你获得了{ $name }。
log-descended = 你下到第 { $floor } 层，生命 +{ $healed }。
log-arrived = 你来到了第 { $floor } 层。
log-died = 你{ $cause }。
log-won = 你征服了地牢！
source-darkness = 黑暗

## Heroes and skills

hero-knight = 骑士
hero-knight-rule = 攻击会同时扫到目标两侧的格子。
hero-rogue = 游侠
hero-rogue-rule = 移动或冲刺后若正对着怪物，会顺势给它一击。
hero-witch = 女巫
hero-witch-rule = 每次击杀都会让治疗以外的技能立刻就绪。
skill-dash = 冲刺
skill-dash-rule = 沿直线跃出两格，可以越过怪物、火焰和岩浆。
skill-heal = 治疗
skill-heal-rule = 恢复生命上限的一半。
skill-empower = 蓄力
skill-empower-rule = 下一击伤害翻倍。
skill-shove = 猛推
skill-shove-rule = 把怪物推开两格并击晕，撞上东西它还会受伤。
skill-firebolt = 火焰箭
skill-firebolt-rule = 攻击直线四格内的第一只怪物，并点燃它脚下。
skill-swap = 换位
skill-swap-rule = 与直线四格内的怪物交换位置，并将它击晕。
skill-whirlwind = 旋风斩
skill-whirlwind-rule = 攻击周围八格，并击晕紧邻的怪物。

## Monsters. A rule fits in the two lines under the board.

monster-slime = 史莱姆
monster-slime-rule = 第一击没打死它，它就一分为二。
monster-skeleton = 骷髅兵
monster-skeleton-rule = 不及时踩碎它的骨头，它就会复活一次。
monster-goblin = 哥布林
monster-goblin-rule = 偷了金币就跑，杀掉它可以双倍拿回。
monster-bat = 蝙蝠
monster-bat-rule = 每回合飞两格。
monster-gargoyle = 石像鬼
monster-gargoyle-rule = 坚如磐石，只在晕眩时或刚出手后才打得动。
monster-assassin = 暗影刺客
monster-assassin-rule = 只从斜角出手，让你无法还击。
monster-fire_demon = 火焰魔
monster-fire_demon-rule = 从远处掷火，点燃你脚下和两侧的格子。
monster-dragon = 龙
monster-dragon-rule = 沿直线喷火，烧穿沿途的一切。
monster-rat = 巨鼠
monster-rat-rule = 你身边的怪物越多，它咬得越狠。
monster-archer = 弓箭手
monster-archer-rule = 沿直线射箭，但射不到紧邻的目标。
monster-boar = 野猪
monster-boar-rule = 沿直线冲撞，撞空了会把自己撞晕。
monster-spider = 蜘蛛
monster-spider-rule = 被它咬中会遭蛛网缠住，下回合无法移动。
monster-toad = 蟾蜍
monster-toad-rule = 能用舌头把三格内的你拉到面前。
monster-puffball = 爆裂菇
monster-puffball-rule = 靠近你就自爆，波及周围八格。
monster-shaman = 萨满
monster-shaman-rule = 优先治疗附近的怪物，而不是攻击。
monster-wraith = 幽魂
monster-wraith-rule = 会飞，被它碰到，火把就会变短。
monster-ogre = 食人魔
monster-ogre-rule = 一棒能把你打退两格。
monster-demon_king = 地牢魔王
monster-demon_king-rule = 横扫两次后猛砸四周，随后晕眩。受伤后会召唤，濒死时焚烧整行整列。
intent-idle = 原地不动
intent-sleep = 沉睡中
intent-stunned = 晕眩中
intent-move = 即将移动
intent-strike = 即将攻击
intent-stab = 即将斜刺
intent-shoot = 即将射箭
intent-charge = 即将冲撞
intent-tongue = 即将吐舌
intent-burst = 即将自爆
intent-hurl = 即将掷火
intent-breathe = 即将喷火
intent-slam = 即将猛砸
intent-mend = 即将治疗同伴
intent-summon = 即将召唤

## Places and things

zone-crypt = 墓穴
zone-caves = 洞窟
zone-forge = 熔炉
terrain-floor = 地面
terrain-floor-rule = 普通的地面。
terrain-wall = 墙壁
terrain-wall-rule = 挡住去路和视线，可以用炸弹炸开。
terrain-stairs = 楼梯
terrain-stairs-rule = 通往下一层，并恢复一些生命。
terrain-door = 门
terrain-door-rule = 挡住视线和射击。你能直接穿过，怪物要花一回合撞开。
terrain-water = 水潭
terrain-water-rule = 怪物走进来会晕眩；你站在水中时伤害减半。
terrain-grass = 草丛
terrain-grass-rule = 会被相邻格子的火引燃。
terrain-trap = 陷阱
terrain-trap-rule = 回合结束时有人站在上面就会触发，下一回合弹出尖刺。
terrain-armed_trap = 已触发的陷阱
terrain-armed_trap-rule = 本回合结束时，谁站在上面就刺谁。
terrain-fire = 火焰
terrain-fire-rule = 灼伤回合结束时站在其中的人，不久便会熄灭。
terrain-lava = 岩浆
terrain-lava-rule = 无法行走。怪物被推进去就会丧命，会飞的和火属性的除外。
item-health = 药水
item-health-rule = 生命 +{ $value }。
item-health-taken =
    { $value ->
        [0] 你喝下药水，但生命本来就是满的。
       *[other] 你喝下药水，生命 +{ $value }。
    }
item-weapon = 武器
item-weapon-rule = 攻击 +{ $value }。
item-weapon-taken = 你捡到武器，攻击 +{ $value }。
item-armor = 护甲
item-armor-rule = 防御 +{ $value }。
item-armor-taken = 你捡到护甲，防御 +{ $value }。
item-scroll = 卷轴
item-scroll-rule = 显示整层地图。
item-scroll-taken = 卷轴显出了整层地图。
item-bomb = 炸弹
item-bomb-rule = 掷出后波及九格，还能炸开墙壁。小心别炸到自己。
item-bomb-taken = 你捡到一枚炸弹。
item-gold = 金币
item-gold-rule = 得分 +{ $value }。
item-gold-taken = 你捡到 { $value } 枚金币。
item-chest = 宝箱
item-chest-rule = 三件遗物，任选其一。
item-chest-taken = 你打开了宝箱。
item-bones = 骨堆
item-bones-rule = 不先踩碎它，它就会变回骷髅兵。
item-bones-taken = 你踩碎了骨堆。

## Relics

relic-hunter_knife = 猎刀
relic-hunter_knife-rule = 对满血怪物的伤害 +{ $amount }。
relic-vampire_fang = 吸血獠牙
relic-vampire_fang-rule = 每次击杀恢复 { $amount } 点生命。
relic-thorn_mail = 荆棘甲
relic-thorn_mail-rule = 紧邻的怪物伤到你时，自己也受 { $amount } 点伤害。
relic-long_spear = 长矛
relic-long_spear-rule = 普通攻击还会刺中目标身后的格子。
relic-war_hammer = 战锤
relic-war_hammer-rule = 目标身后是墙或怪物时，伤害 +{ $amount }。
relic-matador_cape = 斗牛士披风
relic-matador_cape-rule = 离开斜纹格后，下一击伤害 +{ $amount }。
relic-ember_ring = 余烬之戒
relic-ember_ring-rule = 地上的火伤不到你，站在火中时伤害 +{ $amount }。
relic-tinderbox = 火绒盒
relic-tinderbox-rule = 普通攻击会点燃目标脚下。
relic-bellows = 风箱
relic-bellows-rule = 地上的火和炸弹对怪物的伤害翻倍。
relic-eel_skin = 鳗鱼皮
relic-eel_skin-rule = 站在水中时，伤害不再减半，而是翻倍。
relic-storm_charm = 风暴护符
relic-storm_charm-rule = 每一击还会对目标周围的怪物造成 { $amount } 点伤害。
relic-hourglass = 沙漏
relic-hourglass-rule = 技能冷却减半，治疗提前一层就绪。
relic-lantern = 提灯
relic-lantern-rule = 每到一层就显示整层地图，火把多燃 { $amount } 回合。
relic-powder_horn = 火药角
relic-powder_horn-rule = 每到一层获得一枚炸弹，炸弹伤不到你。
relic-phoenix_feather = 凤凰羽毛
relic-phoenix_feather-rule = 免死一次，并留下 { $amount } 点生命。
relic-berserker_mask = 狂战士面具
relic-berserker_mask-rule = 生命不超过一半时，伤害 +{ $amount }。
relic-tower_shield = 塔盾
relic-tower_shield-rule = 等待时所受攻击减半，伤到你的怪物会晕眩。
relic-herb_pouch = 草药包
relic-herb_pouch-rule = 每瓶药水还会使生命上限 +{ $amount }。
relic-trapper_kit = 猎人工具
relic-trapper_kit-rule = 陷阱伤不到你，而且可以反复触发。
relic-thunder_boots = 雷霆之靴
relic-thunder_boots-rule = 冲刺和换位会击晕落点周围的怪物。同时学会冲刺。
relic-dread_mask = 恐惧面具
relic-dread_mask-rule = 在你的行动中完成击杀时，击晕周围的怪物。
relic-discord_bell = 离间之铃
relic-discord_bell-rule = 怪物之间的误伤变为三倍。
relic-glass_amulet = 琉璃护符
relic-glass_amulet-rule = 每层第一次击中你的攻击不造成伤害。
relic-cruel_dagger = 残忍匕首
relic-cruel_dagger-rule = 对晕眩或沉睡的怪物伤害翻倍。

## The rules, for the About tab

dungeon-rules-goal = 冒险的旧规则
dungeon-rules-goal-text = 在冒险模式中，深入十层地牢，击败地牢魔王。你不动，一切都不会动。死亡无法撤销；相同的种子总会生成相同的地牢。
dungeon-rules-moving = 移动
dungeon-rules-moving-text = 滑动走一步，点格子直接走过去；朝怪物走就是攻击。“探索”会自动走向战利品和没去过的地方，一有危险就停下。长按任何东西，可以查看它的规则和准确伤害。
dungeon-rules-fighting = 战斗
dungeon-rules-fighting-text = 怪物会预告你行动之后它要做什么。箭头表示移动；斜纹表示攻击的落点，到时谁在那里就打谁。你可以闪开，可以抢先击杀，也可以让它误伤别的怪物。被围攻时，其余怪物会瞄准你的退路。
dungeon-rules-torch = 火把
dungeon-rules-torch-text = 每到一层都会点燃新的火把，每回合烧掉一点。熄灭之后，每回合都会受伤，而且越来越重。
dungeon-rules-growing = 成长
dungeon-rules-growing-text = 每升两级学一个技能；每到新的一层，治疗以外的技能都会就绪。宝箱里的遗物会在整局中改变一条规则。每三层的尽头有一家商店，用击杀点付账。金币只计入得分。
dungeon-rules-classic = 经典模式
dungeon-rules-classic-text = 抵达第 10 层即获胜。怪物原地不动。你的伤害是你的攻击减去它的防御，再加 0 到 2；它若没死就会反击，伤害是它的攻击减去你的防御，再加 0 到 1。每一击至少造成 1 点伤害。下楼恢复 10 点生命。升级时生命上限 +5，恢复 10 点生命，攻击和防御各 +1。
dungeon-rules-keys = 键盘
dungeon-rules-keys-text = 方向键移动和瞄准。空格等待，E 探索，S 走向楼梯，B 掷炸弹，1 到 7 使用技能。X 列出视野内的东西，I 查看英雄，M 打开菜单。
dungeon-first-rules = 旧规则的冒险
