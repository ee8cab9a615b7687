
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

## How it goes

exercise-aim =
    { $task }
    再点一次 { $point } 确认
exercise-refuted = 下 { $point } 之后，{ $side } { $moves } 步取胜，换一手试试
exercise-no-defence = 下 { $point } 之后，电脑找不到守住的办法，换一手试试
exercise-allowed = { $point } 不是禁手，再找找
exercise-not-there = { $point } 不对
exercise-delayed = 冲四被挡住了，对方的威胁还在，请继续防守
exercise-shown = 答案是 { $point }，点它继续
exercise-held = 守住了！算不出对方的杀棋
exercise-foul-found = 正确！{ $foul }
exercise-is-done = 这一题已经解出
gomoku-why = 看原因（等于看答案）

## Puzzles

puzzle-resume = 继续未做完的题
puzzle-defence = 防守
puzzle-defence-help = 先看清对方的威胁，再挡住它。只要守得住，哪种走法都算对。
