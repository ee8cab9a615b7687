
### Exercises, in puzzles and in lessons.

## What is asked

task-five = { $side }先行：连成五子
task-defend = { $side }先行：挡住对方的进攻
task-three = { $side }先行：做出活三
task-four = { $side }先行：做出一个四
task-two = { $side }先行：做出活二
task-twos = { $side }先行：一子做出 { $number } 个活二
task-threaten = { $side }先行：不用活三和冲四，做杀
task-foul = 点出黑棋的禁手点
task-allowed = 标字母的点中，黑棋可以下哪个？
task-twin = 点出与 A 对称等价的点
task-inside = { $side }先行：下在中央 { $number }×{ $number } 之内
task-outside = { $side }先行：下在中央 { $number }×{ $number } 之外
task-choose = 你选黑棋还是白棋？

## How it goes

exercise-aim =
    { $task }
    再点一次 { $point } 确认
exercise-refuted = 下 { $point } 之后，{ $side } { $moves } 步取胜，换一手试试
exercise-no-defence = 下 { $point } 之后，电脑找不到守住的办法，换一手试试
exercise-allowed = { $point } 不是禁手，再找找
exercise-not-there = { $point } 不对，换个点试试
exercise-not-five = { $point } 连不成五子，另有一点可以。
exercise-leaves-five = 下 { $point } 之后，对方就连成五子了。换一手试试。
exercise-delayed = 冲四被挡住了，对方的威胁还在，请继续防守
exercise-shown = 答案是 { $point }，点它继续
exercise-held = 守住了！电脑找不到对方的赢法
exercise-foul-found = 正确！{ $foul }
exercise-is-done = 这一题已经解出
gomoku-why = 看原因（等于看答案）
exercise-unproven = { $point } 很可能也能赢，只是算不出必胜。这不算错，请试试更紧的棋。
exercise-wrong-colour = 电脑会选另一方。看看哪一方的棋子能互相配合。

## Puzzles

puzzle-resume = 继续未做完的题
puzzle-defence = 防守
puzzle-defence-help = 先看清对方的威胁，再挡住它。只要守得住，哪种走法都算对。
puzzle-foul = 找禁手
puzzle-foul-help = 黑棋不能一子同时形成两个活三、两个四，或六子以上的长连。盘上只有一个这样的点。
puzzle-trap-help = 这是连珠规则：即使为了挡四，黑棋也不能下在禁手点。只要能证明必胜，哪种走法都算对。
puzzle-count = 已解 { $solved }/{ $total } 题
puzzle-number = 题号
puzzle-rated = 积分训练
puzzle-rated-new = 做十题左右，积分就会稳定。只有新题的第一次尝试计分；用了提示或走错，就算失败。
puzzle-rated-detail = 各种题型，难度贴近你的积分。
puzzle-rating = 解题积分
puzzle-your-rating = 你的积分
puzzle-train = 开始训练
puzzle-with-renju = 包含连珠（有禁手）题
puzzle-daily-detail = 一道 { $moves } 步胜，一道难题，做出任意一道即可打卡。
puzzle-easy = 简单
puzzle-hard = 困难
puzzle-hard-daily = 每日难题
puzzle-due = 到期复习
puzzle-due-detail = 做错的题会隔 1、3、7、21 天再次出现。
puzzle-due-next = 下一道错题 { $days } 天后到期。
puzzle-comes-back = 这道题已加入复习，之后会再次出现。
puzzle-themes = 专项练习
puzzle-theme-short = 短 VCF
puzzle-theme-short-detail = 连续冲四，2 到 4 步取胜。
puzzle-theme-long = 长 VCF
puzzle-theme-long-detail = 连续冲四，5 步以上取胜。
puzzle-theme-vct = VCT 连续进攻
puzzle-theme-vct-detail = 用活三、冲四和做杀连续进攻。
puzzle-theme-defence = 唯一防
puzzle-theme-defence-detail = 只有一手棋守得住。
puzzle-theme-foul = 找禁手
puzzle-theme-foul-detail = 连珠：找出黑棋不能下的点。
puzzle-theme-trap = 抓禁手
puzzle-theme-trap-detail = 连珠：白棋冲四，让黑棋无法去挡。
puzzle-lengths = 按步数练习
puzzle-counting = 这里的步数一直数到连成五子。棋书通常只数到四三，少算两步：书上的“三手胜”就是这里的 5 步胜。
race-title = 限时挑战
race-rules = 在 { $minutes } 分钟内尽量多解题。落下第一子开始计时，下错一手扣 { $seconds } 秒，并跳到下一题。
race-time = 剩余时间
race-solved = 已解出
race-penalty = 下错了：扣 { $seconds } 秒
race-result = 时间到：解出 { $solved } 题
race-new-best = 这是你的最好成绩。
race-best = 你的最好成绩是 { $best } 题。
race-again = 再来一次
race-failed = 做错的题
