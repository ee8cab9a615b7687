
### The review of a game.

## Findings. A verdict follows a move's number and point. A reason rests on the rules or a proof.

finding-losing-move = 敗著
finding-losing-move-verdict = 是敗著
finding-losing-move-reason = 這手之後，無論怎麼防守，{ $opponent }都能在 { $moves } 步內獲勝。
finding-losing-move-opinion = 電腦認為勝負在這裡逆轉，此後{ $side }再也沒能扳回。
finding-already-lost = 早已落入敗勢
finding-already-lost-verdict = 為時已晚
finding-already-lost-reason = 這手之前{ $side }已經必敗，怎麼下都一樣。問題出在開局或更早的局面。
finding-already-lost-opinion = 電腦認為，經過開局和先前的交手，{ $side }從這裡起已是敗勢，找不出單獨哪一手是敗著。
finding-missed-five = 漏看連五
finding-missed-five-verdict = 漏看了連五
finding-missed-five-reason = { $side }已經有四，再下一子就連成五子獲勝。
finding-missed-win = 錯過的勝機
finding-missed-win-verdict = 錯過勝機
finding-missed-win-reason = { $side }本來可以連續進攻，{ $moves } 步獲勝。
finding-unanswered-four = 漏擋衝四
finding-unanswered-four-verdict = 沒有擋四
finding-unanswered-four-reason = { $opponent }已經有四，下在 { $point } 就連成五子。
finding-unanswered-three = 漏擋活三
finding-unanswered-three-verdict = 沒有擋活三
finding-unanswered-three-reason = { $opponent }可以把圈起來的活三連成活四，那就擋不住了。看到活三要馬上擋，或者用衝四搶先。
finding-forbidden-block = 擋點是禁手
finding-forbidden-block-verdict = 無法擋四
finding-forbidden-block-reason = { $point } 是黑棋的禁手，不能去擋，白棋可以在那裡連成五子。
finding-foul = 禁手
finding-foul-verdict = 是禁手，判負
finding-foul-reason = { $point } 和圈起來的棋子構成禁手，連珠規則不允許黑棋這樣下。
finding-allowed-fork = 讓對方一子雙殺
finding-allowed-fork-verdict = 漏看了雙殺
finding-allowed-fork-reason = { $opponent }下在 { $point } 就一子形成兩個威脅，{ $moves } 步獲勝。
finding-foul-trap = 被抓禁手
finding-foul-trap-verdict = 落入禁手陷阱
finding-foul-trap-reason = 白棋可以逼出一個衝四，而唯一的擋點 { $point } 到時是黑棋的禁手。
finding-allowed-win = 給了對方殺棋
finding-allowed-win-verdict = 給了對方殺棋
finding-allowed-win-reason = { $opponent }可以利用圈起來的棋子連續進攻，{ $moves } 步獲勝。
finding-wasted-four = 多餘的衝四
finding-wasted-four-verdict = 衝四過早
finding-wasted-four-reason = 電腦認為這手衝四有害無益：衝四只能用一次，{ $opponent }一擋還多了一子。
finding-only-defence = 唯一防點
finding-only-defence-verdict = 是唯一的防點！
finding-only-defence-reason = { $opponent }正要用圈起來的棋子獲勝，除了這一手，下哪裡都必敗。

## Around a finding

review-better = 電腦會下在 A（{ $better }）
review-better-wins = 下在 A（{ $better }）可 { $moves } 步獲勝
review-better-lasts = 下在 A（{ $better }）還能多撐幾手
review-prefers = { $grade }：電腦比較看好 A（{ $better }）
review-lost-since = 只要對方不出錯，先前就已經輸了，請看第 { $number } 手。
review-lost-before = 只要對方不出錯，先前就已經輸了。
review-was-hard = 電腦認為，這手之前局面就已經很困難。
review-refutation = 看對方如何獲勝
review-accuracy = { $side }準確率
review-retrying-lost = 你執{ $side }，從第 { $number } 手重下。只要對方不出錯，這個局面已經必敗。
review-kept = 已把本局的 { $count } 處失誤收進錯題

## Grades

grade-forced = 必應
grade-best = 最佳
grade-good = 不錯
grade-inaccuracy = 欠妥
grade-mistake = 失誤
grade-blunder = 大失誤
