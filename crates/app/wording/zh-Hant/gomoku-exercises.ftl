
### Exercises, in puzzles and in lessons.

## What is asked

task-five = { $side }先下：連成五子
task-defend = { $side }先下：擋住對方的進攻
task-three = { $side }先下：做出活三
task-four = { $side }先下：做出一個四
task-two = { $side }先下：做出活二
task-twos = { $side }先下：一子做出 { $number } 個活二
task-threaten = { $side }先下：不用活三和衝四，做殺
task-foul = 點出黑棋的禁手點
task-allowed = 標字母的點中，黑棋可以下哪一個？
task-twin = 點出和 A 對稱等價的點
task-inside = { $side }先下：下在中央 { $number }×{ $number } 之內
task-outside = { $side }先下：下在中央 { $number }×{ $number } 之外
task-choose = 你選黑棋還是白棋？

## How it goes

exercise-aim =
    { $task }
    再點一次 { $point } 確認
exercise-refuted = 下 { $point } 之後，{ $side } { $moves } 步獲勝，換一手試試
exercise-no-defence = 下 { $point } 之後，電腦找不到守住的辦法，換一手試試
exercise-allowed = { $point } 不是禁手，再找找
exercise-not-there = { $point } 不對，換個點試試
exercise-not-five = { $point } 連不成五子，另有一點可以。
exercise-leaves-five = 下 { $point } 之後，對方就連成五子了。換一手試試。
exercise-delayed = 衝四被擋住了，對方的威脅還在，請繼續防守
exercise-shown = 答案是 { $point }，點它繼續
exercise-held = 守住了！電腦找不到對方的贏法
exercise-foul-found = 正確！{ $foul }
exercise-is-done = 這一題已經解出
gomoku-why = 看原因（等於看答案）
exercise-unproven = { $point } 很可能也能贏，只是算不出必勝。這不算錯，請試試更緊的棋。
exercise-wrong-colour = 電腦會選另一方。看看哪一方的棋子能互相配合。

## Puzzles

puzzle-resume = 繼續還沒做完的題目
puzzle-defence = 防守
puzzle-defence-help = 先看清對方的威脅，再擋住它。只要守得住，哪種走法都算對。
puzzle-foul = 找禁手
puzzle-foul-help = 黑棋不能一子同時形成兩個活三、兩個四，或六子以上的長連。盤上只有一個這樣的點。
puzzle-trap-help = 這是連珠規則：即使為了擋四，黑棋也不能下在禁手點。只要能證明必勝，哪種走法都算對。
puzzle-count = 已解 { $solved }/{ $total } 題
puzzle-number = 題號
puzzle-rated = 積分訓練
puzzle-rated-new = 做十題左右，積分就會穩定。只有新題的第一次嘗試計分；用了提示或走錯，就算失敗。
puzzle-rated-detail = 各種題型，難度貼近你的積分。
puzzle-rating = 解題積分
puzzle-your-rating = 你的積分
puzzle-train = 開始訓練
puzzle-with-renju = 包含連珠（有禁手）題
puzzle-daily-detail = 一道 { $moves } 步勝，一道難題，做出任意一道即可打卡。
puzzle-easy = 簡單
puzzle-hard = 困難
puzzle-hard-daily = 每日難題
puzzle-due = 到期複習
puzzle-due-detail = 做錯的題會隔 1、3、7、21 天再次出現。
puzzle-due-next = 下一道錯題 { $days } 天後到期。
puzzle-comes-back = 這道題已加入複習，之後會再次出現。
puzzle-themes = 專項練習
puzzle-theme-short = 短 VCF
puzzle-theme-short-detail = 連續衝四，2 到 4 步獲勝。
puzzle-theme-long = 長 VCF
puzzle-theme-long-detail = 連續衝四，5 步以上獲勝。
puzzle-theme-vct = VCT 連續進攻
puzzle-theme-vct-detail = 用活三、衝四和做殺連續進攻。
puzzle-theme-defence = 唯一防
puzzle-theme-defence-detail = 只有一手棋守得住。
puzzle-theme-foul = 找禁手
puzzle-theme-foul-detail = 連珠：找出黑棋不能下的點。
puzzle-theme-trap = 抓禁手
puzzle-theme-trap-detail = 連珠：白棋衝四，讓黑棋無法去擋。
puzzle-lengths = 按步數練習
puzzle-counting = 這裡的步數一直數到連成五子。棋書通常只數到四三，少算兩步：書上的「三手勝」就是這裡的 5 步勝。
race-title = 限時挑戰
race-rules = 在 { $minutes } 分鐘內盡量多解題。落下第一子開始計時，下錯一手扣 { $seconds } 秒，並跳到下一題。
race-time = 剩餘時間
race-solved = 已解出
race-penalty = 下錯了：扣 { $seconds } 秒
race-result = 時間到：解出 { $solved } 題
race-new-best = 這是你的最佳成績。
race-best = 你的最佳成績是 { $best } 題。
race-again = 再來一次
race-failed = 做錯的題
