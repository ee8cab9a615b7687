
### The review of a game.

## Findings. A verdict follows a move's number and point. A reason rests on the rules or a proof.

finding-losing-move = The losing move
finding-losing-move-verdict = was the losing move.
finding-losing-move-reason = After it, { $opponent } wins in { $moves } against any defence.
finding-losing-move-opinion = In the computer's opinion the game turned here, and { $side } never got back into it.
finding-already-lost = Lost already
finding-already-lost-verdict = came too late.
finding-already-lost-reason = { $side } was lost before this move, whatever was played. The fault lies in the opening or the position before it.
finding-already-lost-opinion = In the computer's opinion { $side } stood lost from here on, out of the opening or the moves before. It finds no one move to blame.
finding-missed-five = A missed five
finding-missed-five-verdict = missed five in a row.
finding-missed-five-reason = { $side } had a four, and one more stone would have made five and won.
finding-missed-win = A missed win
finding-missed-win-verdict = missed a win.
finding-missed-win-reason = { $side } could have won by force in { $moves }.
finding-unanswered-four = A four left unblocked
finding-unanswered-four-verdict = left a four unblocked.
finding-unanswered-four-reason = { $opponent } has a four, and can make five at { $point }.
finding-unanswered-three = An open three left alone
finding-unanswered-three-verdict = left an open three.
finding-unanswered-three-reason = { $opponent } can turn an open three of the ringed stones into an open four, which cannot be stopped. Block a three at once, or make a four of your own.
finding-forbidden-block = A block that is forbidden
finding-forbidden-block-verdict = could not block the four.
finding-forbidden-block-reason = The block at { $point } is forbidden to Black, so White can make five there.
finding-foul = A foul
finding-foul-verdict = is forbidden, and loses.
finding-foul-reason = Renju forbids { $point } to Black, because of what it makes with the ringed stones.
finding-allowed-fork = A fork allowed
finding-allowed-fork-verdict = allowed a fork.
finding-allowed-fork-reason = At { $point }, { $opponent } makes two threats with one stone, and wins in { $moves }.
finding-foul-trap = A foul trap
finding-foul-trap-verdict = fell into a foul trap.
finding-foul-trap-reason = White can force a four whose only block, { $point }, is then forbidden to Black.
finding-allowed-win = A forced win allowed
finding-allowed-win-verdict = allowed a forced win.
finding-allowed-win-reason = With the ringed stones, { $opponent } can make one threat after another and win in { $moves }.
finding-wasted-four = A wasted four
finding-wasted-four-verdict = made a four too soon.
finding-wasted-four-reason = In the computer's opinion this four does harm. It can be played only once, and the block gives { $opponent } a stone.
finding-only-defence = The only defence
finding-only-defence-verdict = was the only defence!
finding-only-defence-reason = { $opponent } threatened to win with the ringed stones, and every other move loses by force.

## Around a finding

review-better = The computer would play A ({ $better }).
review-better-wins = Playing at A ({ $better }) wins in { $moves }.
review-better-lasts = A ({ $better }) would have held out longer.
review-prefers = { $grade }: the computer prefers A ({ $better })
review-lost-since = Against best play the game was lost already: see move { $number }.
review-lost-before = Against best play the game was lost already.
review-was-hard = In the computer's opinion the position was very hard even before it.
review-refutation = See how it is punished
review-accuracy = { $side }'s accuracy
review-retrying-lost = You play { $side }, from move { $number }. Against best play this position is already lost.
review-kept =
    { $count ->
        [one] A mistake from this game is now a puzzle
       *[other] { $count } mistakes from this game are now puzzles
    }

## Grades

grade-forced = Forced
grade-best = Best move
grade-good = Good move
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
