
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
task-twin = Tap the mirror image of point A
task-inside = { $side }: play inside the central { $number }×{ $number }
task-outside = { $side }: play outside the central { $number }×{ $number }
task-choose = Which colour would you take?

## How it goes

exercise-aim =
    { $task }
    Tap { $point } again to confirm
exercise-refuted = After { $point }, { $side } wins in { $moves }. Try another move.
exercise-no-defence = The computer finds no way to hold after { $point }. Try another move.
exercise-allowed = Black may play at { $point }. Look further.
exercise-not-there = Not { $point }. Try another point.
exercise-not-five = { $point } does not make five, and another point does.
exercise-leaves-five = After { $point }, your opponent makes five. Try another move.
exercise-delayed = Your four is blocked, and a threat remains. Now stop it.
exercise-shown = { $point } does it. Tap it to go on.
exercise-held = That holds! The computer finds no win against it.
exercise-foul-found = Right! { $foul }
exercise-is-done = This one is solved
gomoku-why = Show why (gives the answer away)
exercise-unproven = { $point } may well win, but no proof was found. It is no mistake; try a more forcing move.
exercise-wrong-colour = The computer would take the other colour. Look at whose stones work together.

## Puzzles

puzzle-resume = Go on with your puzzle
puzzle-defence = Defend
puzzle-defence-help = Find what the other side threatens, and stop it. Any move that holds is accepted.
puzzle-foul = Find the foul
puzzle-foul-help = Black may not make two open threes, two fours, or six in a row with one stone. Just one point here would do that.
puzzle-trap-help = This is renju: Black may not play on a forbidden point, even to block a four. Any move that is proven to win is accepted.
puzzle-count = { $solved } of { $total } solved
puzzle-number = Puzzle
puzzle-rated = Rated puzzles
puzzle-rated-new = Solve about ten, and your rating settles. Only the first try at a new puzzle counts, and a hint or a wrong move loses it.
puzzle-rated-detail = Puzzles near your rating, of every theme.
puzzle-rating = Puzzle rating
puzzle-your-rating = Your rating
puzzle-train = Solve puzzles
puzzle-with-renju = Include renju puzzles
puzzle-daily-detail = Two puzzles: an easy win in { $moves }, and a hard one. Either keeps your streak.
puzzle-easy = Easy
puzzle-hard = Hard
puzzle-hard-daily = Today's hard puzzle
puzzle-due = Failed puzzles
puzzle-due-detail = A puzzle that you fail comes back after 1, 3, 7 and 21 days.
puzzle-due-next =
    { $days ->
        [one] The next failed puzzle comes back tomorrow.
       *[other] The next failed puzzle comes back in { $days } days.
    }
puzzle-comes-back = This one will come back for another try.
puzzle-themes = Drill a theme
puzzle-theme-short = Short wins by fours
puzzle-theme-short-detail = A run of fours that wins in 2 to 4 moves.
puzzle-theme-long = Long wins by fours
puzzle-theme-long-detail = A run of fours (VCF), 5 moves or more.
puzzle-theme-vct = Wins by threats
puzzle-theme-vct-detail = Threes, fours and quiet threats (VCT).
puzzle-theme-defence = The only defence
puzzle-theme-defence-detail = Just one move stops the attack.
puzzle-theme-foul = Which point is a foul?
puzzle-theme-foul-detail = Renju: spot the point that Black may not play.
puzzle-theme-trap = Foul traps
puzzle-theme-trap-detail = Renju: White makes a four that Black may not block.
puzzle-lengths = Wins by length
puzzle-counting = We count the winner's moves up to the five. Books usually stop at the four and three, two moves sooner: their “win in 3” is our win in 5.
race-title = Race the clock
race-rules = Solve as many as you can in { $minutes } minutes. The clock starts with your first move. A wrong move costs { $seconds } seconds and skips the puzzle.
race-time = Time left
race-solved = Solved
race-penalty = Wrong move: { $seconds } seconds off
race-result = Time is up: { $solved } solved
race-new-best = That is your best race.
race-best = Your best is { $best }.
race-again = Race again
race-failed = The ones that you missed
