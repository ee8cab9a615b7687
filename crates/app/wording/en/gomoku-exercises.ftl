
### Exercises, in puzzles and in lessons.

## What is asked

task-five = { $side } to play: make five in a row
task-defend = { $side } to play: stop the attack
task-three = { $side } to play: make an open three
task-four = { $side } to play: make a four
task-two = { $side } to play: make an open two
task-twos = { $side }: make { $number } open twos with one stone
task-threaten = { $side }: threaten to win, with no three or four
task-foul = Tap a point that is forbidden to Black
task-allowed = Which lettered point may Black play?
task-twin = Tap a point that is the same move as A
task-inside = { $side }: play inside the central { $number }×{ $number }
task-outside = { $side }: play outside the central { $number }×{ $number }

## How it goes

exercise-aim =
    { $task }
    Tap { $point } again to confirm
exercise-refuted = After { $point }, { $side } wins in { $moves }. Try another move.
exercise-no-defence = The computer finds no way to hold after { $point }. Try another move.
exercise-allowed = Black may play at { $point }. Look further.
exercise-not-there = Not { $point }.
exercise-delayed = Your four is blocked, and the threat is still there. Stop it.
exercise-shown = { $point } does it. Tap it to go on.
exercise-held = That holds! No forced win was found against it.
exercise-foul-found = Right! { $foul }
exercise-is-done = This one is solved
gomoku-why = Show why (gives the answer away)

## Puzzles

puzzle-resume = Go on with your puzzle
puzzle-defence = Defend
puzzle-defence-help = Find what the other side threatens, and stop it. Any move that holds is accepted.
