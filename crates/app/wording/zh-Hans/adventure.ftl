### Adventure's pages. What it shares with Classic is in dungeon.ftl.

## Joining words

adventure-comma = ，
adventure-sentences = { $first }{ $second }

## The board

adventure-practice = 练习
adventure-rank = 第 { $rank } 阶
adventure-act = 第 { $act } 幕
adventure-wave-in = 援军倒数
adventure-roof-in = 塌顶倒数
adventure-rescue-in = 营救倒数
adventure-flawless = 无伤
adventure-flawless-possible = 可行
adventure-race-turns = 回合/机器人
adventure-race = 得分：你 { $own }，机器人 { $bot }。
adventure-marked = 将受 { $damage } 点伤害
adventure-marked-text = 本回合这一格将受到 { $damage } 点伤害。
adventure-arrival = { $name }将在 { $turns } 回合后出现
adventure-arrival-rule = 回合结束时有人站在这一格，它就不会出现。
adventure-intent-attack = 即将攻击，伤害 { $damage }
adventure-intent-summon = 即将召唤{ $name }
adventure-intent-ward = 即将给同伴加护
adventure-monster-now = 生命 { $hp } · { $intent } · 你的打击造成 { $takes }

## The line under the board

adventure-danger-fatal = 留在原地会丧命。
adventure-danger-shield = 留在原地会损失护盾。
adventure-attackers = 瞄准你的：{ $list }
adventure-boss-open = { $name }被眩晕，护甲失效。趁现在猛攻！
adventure-unpaid = { $name }需要 { $cost } { $resource }。{ $income }
adventure-useless = 现在用不了。{ $rule }
adventure-wrong-way = 那个方向没有{ $name }的目标，已取消。
adventure-repeat = 再操作一次即可执行。
adventure-confirm = 执行
adventure-cleared = 本层已清空。
adventure-cleared-hurt = 本层已清空，损失 { $harm } 点生命。
adventure-medal = 无伤通过！获得一枚勋章，得分 +{ $UNHURT_SCORE }。
adventure-choose-stairs =
    { $count ->
        [1] 点击楼梯下楼。
       *[other] 选一条路下楼。
    }
adventure-proof = 看看如何无伤通过

## What an action would do

adventure-you-die = 你会丧命
adventure-you-safe = 你不会损失生命
adventure-you-lose = 你会损失 { $harm } 点生命
adventure-you-heal = 你会恢复 { $hp } 点生命
adventure-fate-blocked = 挡下 { $amount } 点
adventure-fate-moved = 被推开
adventure-fate-webbed = 被网住
adventure-fate-drained = 能量被吸干
adventure-fate-potion = 浪费一瓶药水
adventure-fate-slain = { $name }死亡
adventure-fate-unhurt = 不受伤
adventure-fate-stunned = 眩晕
adventure-warning-hope =
    { $action }：你会{ $death }。
    换一种走法可以活过这一回合。
adventure-warning-doom =
    { $action }：你会{ $death }。
    其他走法也都难逃一死。

## The log

adventure-log-blocked = 你挡下了 { $amount } 点伤害。
adventure-log-resisted = { $name }抵消了 { $amount } 点伤害。
adventure-log-warded = { $name }受到了加护。
adventure-log-enraged = { $name }暴怒，进入第 { $phase } 阶段！
adventure-log-coming = { $name }即将出现。
adventure-log-shielded = 你获得了 { $amount } 点护盾。
adventure-log-drained = 你的能量被吸干了。
adventure-log-rescued = 俘虏获救了。生命和生命上限 +{ $RESCUE_HP }。
adventure-log-lost = 俘虏没能获救。
adventure-source-slam = 撞击
adventure-source-fall = 坠落
adventure-source-lightning = 闪电
adventure-source-blast = 爆炸
adventure-source-roof = 塌顶
adventure-death-slam = 被撞死
adventure-death-fall = 摔死
adventure-death-lightning = 被闪电击倒
adventure-death-blast = 被炸死
adventure-death-roof = 被塌顶掩埋

## The hero

adventure-has-shield = 护盾会挡下本层接下来的 { $amount } 点伤害。
adventure-has-edge = 你的下一次打击 +{ $amount }。
adventure-is-empowered = 你的下一次打击已蓄力。
adventure-is-hasted = 你下一次攻击相邻的怪物不消耗回合。
adventure-spent = 已用掉
adventure-countdown = 还差 { $count }
adventure-near-feats = 接近完成的成就

## Offers

adventure-shrine = 神龛：任选一项
adventure-decline = 都不要
adventure-decline-text = 都不要：恢复 { $DECLINE_HP } 点生命，得 { $DECLINE_GOLD } 金币。
adventure-leave = 离开
adventure-untaken = 你还没有拿这一件
adventure-capstone =
    集齐 { $count } 件
    的至宝
adventure-capstone-near =
    { $more ->
        [0] 拿下它就集齐{ $family }流派，获得至宝“{ $name }”：{ $rule }
       *[other] 之后再拿 { $more } 件{ $family }遗物，可得至宝“{ $name }”：{ $rule }
    }

## Lessons

adventure-lessons = 新手教学
adventure-lesson-number = 第 { $number } 课，共 { $count } 课
adventure-lesson-done = 清空了，毫发无伤。
adventure-lessons-done = 要学的就这些。长按任何东西，都能查看它的规则。
adventure-lesson-hurt = 清空了，损失 { $harm } 点生命。其实可以无伤通过。
adventure-lesson-died = 教学里倒下没有任何损失。
adventure-retry = 重来
adventure-next = 下一课
adventure-begin = 进入地牢
adventure-skip = 跳过教学

## The end of a run

adventure-medals = 勋章
adventure-new-best = 这是你的最高得分。
adventure-practice-text = 练习不计入记录。
adventure-practise = 再练一次
adventure-unlocked = 新解锁
adventure-feat-done = 达成成就“{ $name }”，解锁{ $unlock }。
adventure-feat-detail =
    { $rule }
    解锁{ $unlock }。
adventure-unlock-hero = 英雄：{ $name }
adventure-unlock-biome = 区域：{ $name }
adventure-unlock-relic = 遗物：{ $name }
adventure-unlock-upgrade = 技能强化：{ $name }
adventure-bot-beaten = 每日挑战通关，还超过了机器人的 { $par } 分。
adventure-bot-unbeaten = 每日挑战通关。机器人得了 { $par } 分。
adventure-race-heading = 与机器人的分差
adventure-split-own = 你：{ $turns } 回合，损失 { $harm } 点生命
adventure-split-bot = 机器人：{ $turns } 回合，损失 { $harm } 点生命
adventure-copied = 代码已复制

## Playing a death again

adventure-searching = 正在寻找你本可以活下来的走法……
adventure-escape = 你本可以活下来。倒数第 { $moves } 步时，还有一条生路。
adventure-no-escape = 没有找到能活着清空那一层的走法。
adventure-no-puzzle = 这段代码里的局面，没有找到生路。
adventure-find-it = 找出生路
adventure-solution = 看答案
adventure-verdict-start = 你本可以活下来。找出生路，清空这一层。
adventure-verdict-pending = 正在判断你的这一步……
adventure-verdict-open = 从这里仍有生路，继续。
adventure-verdict-lost = 这样走必死无疑。可以重来，或看答案。
adventure-verdict-unclear = 从这里没有找到生路，但也许仍然存在。
adventure-verdict-lived = 你活下来了！这就是一条生路。
adventure-book = 生路簿
adventure-book-text = 每一次本可避免的死亡，都会作为谜题收在这里。把代码发给朋友，对方也能试试。
adventure-book-count = 已解 { $solved } / { $all }
adventure-death-detail = 剩余生命 { $hp } · { $date }
adventure-solved = 已解
adventure-unsolved = 未解
adventure-proof-subtitle = 无伤的走法
adventure-proof-end = 用 { $steps } 步无伤清空。
adventure-to-start = 开头
adventure-to-end = 结尾

## The menu

adventure-seed-hint = 输入种子来练习
adventure-previews = 每一步都先预览
adventure-locked = 解锁条件（单局内）：{ $rule }
adventure-rank-won =
    已通关
    第 { $rank } 阶
adventure-rank-plain = 没有附加规则。
adventure-easier = 降低一阶
adventure-harder = 提高一阶
adventure-par = 机器人得分
adventure-daily-text = 今天所有人玩的都是这一局：内容全部解锁，而且机器人已经通关过。只有第一次尝试计分；任何一次通关都能延续连胜，每七天可以漏一天。
adventure-daily-open = { $date }：还没有尝试。
adventure-daily-tried = { $date }：第一次尝试得了 { $score } 分。
adventure-daily-won = { $date }：已通关。第一次尝试得了 { $score } 分。
adventure-watch-bot = 观看机器人的通关
adventure-codex = 图鉴与成就
adventure-codex-feats = 成就
adventure-codex-monsters = 怪物
adventure-codex-relics = 遗物
adventure-codex-heroes = 英雄
adventure-feats-text = 每项成就都须在一局之内完成（练习不算），并为之后的冒险增加一种选择。
adventure-biomes = 区域

## Records and the widget

adventure-best-medals = 最多勋章
adventure-history = 过往的冒险
adventure-run-detail =
    { $mode }
    得分 { $score } · { $date }
adventure-glance-record = 最佳：第 { $floor } 层，{ $score } 分

## The rules, for the About tab

adventure-rules-goal = 目标
adventure-rules-goal-text = 清空 { $FLOORS } 层，打败地牢魔王。你不动，一切就不动；没有隐藏的信息，战斗也不靠运气。死亡不可挽回。
adventure-rules-turn = 一个回合
adventure-rules-turn-text = 你先行动。然后怪物按预告行事：先攻击，再移动。最后陷阱弹起，火焰灼烧。攻击会命中届时站在标记格上的任何人，包括怪物。“打击”指你的攻击，以及写明是打击的技能。距离按步数计算，斜对角的格子相距两格。
adventure-rules-controls = 操作
adventure-rules-controls-text = 滑动或点击相邻的格子来移动或攻击。使用技能，或走会受伤的一步时，会先显示完整的结果，再操作一次才执行。会丧命的一步会先询问你。长按任意格子，可查看它的规则，以及走过去的结果。
adventure-rules-position = 走位就是武器
adventure-rules-position-text = 从标记格移到未标记的格子，就是闪避。近战打空的怪物大多会眩晕：它失去一回合，你对它的打击 +{ $OPENING }。怪物被推到障碍上就是撞击：它受 { $SLAM } 点伤害并眩晕，被它撞到的怪物也一样。每点护盾挡下一点伤害，最多持有 { $MOST_SHIELD } 点，清空本层后消失。蛛网不会连续两回合缠住你。
adventure-rules-time = 时间
adventure-rules-time-text = 敌群的一部分会晚些登场：在第 { $RESERVE_TURN } 回合，或场上只剩 { $RESERVE_LEFT } 只时；场上满 { $FULL_FLOOR } 只时，其余的会先等着。再拖下去就会有援军，它们不计击杀。即将出现的怪物会提前 { $ARRIVAL_TURNS } 回合标出位置，站上去就能挡住。从第 { $ROOF_TURN } 回合起开始塌顶，每回合造成 { $ROOF } 点伤害。敌群只剩最后一只且它不是精英时，它会带着爪牙逃走，战利品全归你。此时你会得到喘息，恢复本层所失生命的一半（向上取整）。
adventure-rules-builds = 构筑
adventure-rules-builds-text = 楼梯会标明下一层的风险与回报。遗物分为不同流派，同一流派集齐 { $CAPSTONE_RELICS } 件可获得至宝。神龛能强化技能，商店收取击杀点。休息、炸弹和卷轴可以再买，价格每次翻倍。遗物该发动却没有可作用的怪物时，会留到下一次。
adventure-rules-score = 得分
adventure-rules-score-text = 金币，加上每次击杀 { $KILL_SCORE } 分、每层 { $FLOOR_SCORE } 分；无伤清空一层再加 { $UNHURT_SCORE } 分，并获得勋章。通关加 { $WIN_SCORE } 分，每点剩余生命加 { $HP_SCORE } 分，每一阶加 { $RANK_SCORE } 分。“无伤可行”表示程序已用你当前的构筑无伤清空了这一层，事后可以观看。
adventure-rules-again = 再来一局
adventure-rules-again-text = 通关会开启该英雄的下一阶，每阶多一条规则。成就能解锁英雄、区域、遗物和技能强化。输入种子开始的是练习：内容全部解锁，但不计入记录。本可避免的死亡会变成一道谜题。
adventure-rules-keys = 键盘
adventure-rules-keys-text = 方向键移动和瞄准，回车确认，空格等待。数字键使用技能、选择奖励和楼梯。B 投炸弹，R 读卷轴。X 列出本层的一切，I 查看英雄，M 打开菜单。
adventure-terrain = 地形
adventure-reserve = 尚未登场
adventure-incoming = 还有怪物正在赶来。回合结束时站在标记处，就能挡住一只。
