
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

## How it goes

exercise-aim =
    { $task }
    再點一次 { $point } 確認
exercise-refuted = 下 { $point } 之後，{ $side } { $moves } 步獲勝，換一手試試
exercise-no-defence = 下 { $point } 之後，電腦找不到守住的辦法，換一手試試
exercise-allowed = { $point } 不是禁手，再找找
exercise-not-there = { $point } 不對
exercise-delayed = 衝四被擋住了，對方的威脅還在，請繼續防守
exercise-shown = 答案是 { $point }，點它繼續
exercise-held = 守住了！算不出對方的殺棋
exercise-foul-found = 正確！{ $foul }
exercise-is-done = 這一題已經解出
gomoku-why = 看原因（等於看答案）

## Puzzles

puzzle-resume = 繼續還沒做完的題目
puzzle-defence = 防守
puzzle-defence-help = 先看清對方的威脅，再擋住它。只要守得住，哪種走法都算對。
