
### The review of a game.

## Findings. A verdict follows a move's number and point. A reason rests on the rules or a proof.

finding-losing-move = 败着
finding-losing-move-verdict = 是败着
finding-losing-move-reason = 这手之后，无论怎样防守，{ $opponent }都能在 { $moves } 步内取胜。
finding-losing-move-opinion = 电脑认为胜负在这里逆转，此后{ $side }再没能扳回。
finding-already-lost = 早已落入败势
finding-already-lost-verdict = 为时已晚
finding-already-lost-reason = 这手之前{ $side }已经必败，怎么下都一样。问题出在开局或更早的局面。
finding-already-lost-opinion = 电脑认为，经过开局和此前的交手，{ $side }从这里起已是败势，找不出单独哪一手是败着。
finding-missed-five = 漏看连五
finding-missed-five-verdict = 漏看了连五
finding-missed-five-reason = { $side }已经有四，再下一子就连成五子获胜。
finding-missed-win = 错过的胜机
finding-missed-win-verdict = 错过胜机
finding-missed-win-reason = { $side }本可以连续进攻，{ $moves } 步取胜。
finding-unanswered-four = 漏挡冲四
finding-unanswered-four-verdict = 没有挡四
finding-unanswered-four-reason = { $opponent }已经有四，下在 { $point } 就连成五子。
finding-unanswered-three = 漏挡活三
finding-unanswered-three-verdict = 没有挡活三
finding-unanswered-three-reason = { $opponent }可以把圈出的活三连成活四，那就挡不住了。见到活三要马上挡，或者用冲四抢先。
finding-forbidden-block = 挡点是禁手
finding-forbidden-block-verdict = 无法挡四
finding-forbidden-block-reason = { $point } 是黑棋的禁手，不能去挡，白棋可以在那里连成五子。
finding-foul = 禁手
finding-foul-verdict = 是禁手，判负
finding-foul-reason = { $point } 与圈出的棋子构成禁手，连珠规则不允许黑棋这样下。
finding-allowed-fork = 让对方一子双杀
finding-allowed-fork-verdict = 漏看了双杀
finding-allowed-fork-reason = { $opponent }下在 { $point } 就一子形成两个威胁，{ $moves } 步取胜。
finding-foul-trap = 被抓禁手
finding-foul-trap-verdict = 落入禁手陷阱
finding-foul-trap-reason = 白棋可以逼出一个冲四，而唯一的挡点 { $point } 届时是黑棋的禁手。
finding-allowed-win = 给了对方杀棋
finding-allowed-win-verdict = 给了对方杀棋
finding-allowed-win-reason = { $opponent }可以借圈出的棋子连续进攻，{ $moves } 步取胜。
finding-wasted-four = 多余的冲四
finding-wasted-four-verdict = 冲四过早
finding-wasted-four-reason = 电脑认为这手冲四有害无益：冲四只能用一次，{ $opponent }一挡还多了一子。
finding-only-defence = 唯一防点
finding-only-defence-verdict = 是唯一的防点！
finding-only-defence-reason = { $opponent }正要用圈出的棋子取胜，除了这一手，下哪里都必败。

## Around a finding

review-better = 电脑会下在 A（{ $better }）
review-better-wins = 下在 A（{ $better }）可 { $moves } 步取胜
review-better-lasts = 下在 A（{ $better }）还能多撑几手
review-prefers = { $grade }：电脑更看好 A（{ $better }）
review-lost-since = 只要对方不出错，此前就已经输了，见第 { $number } 手。
review-lost-before = 只要对方不出错，此前就已经输了。
review-was-hard = 电脑认为，这手之前局面就已经很困难。
review-refutation = 看对方如何取胜
review-accuracy = { $side }准确率
review-retrying-lost = 你执{ $side }，从第 { $number } 手重下。只要对方不出错，这个局面已经必败。
review-kept = 已把本局的 { $count } 处失误收入错题

## Grades

grade-forced = 必应
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠妥
grade-mistake = 失误
grade-blunder = 大失误
