### The gomoku course. Its positions are in `src/gomoku/course/lessons.json`.

gomoku-course = Lessons
course-progress = { $finished } of { $total } finished
course-detail = Each lesson is a few moves on the board, and takes a minute or two. Take them in order, or start anywhere.
course-start = Take this lesson
course-finished = You have finished the course
course-finished-detail = Keep it fresh with puzzles, and review each game that you lose.
course-place = Lesson { $lesson }, step { $step } of { $steps }
course-other-way = Yours works too. { $why }
course-previous = Previous
course-next = Next
course-next-lesson = Next lesson
course-end = Finish
course-finished-count = Lessons finished

## First steps

course-chapter-start = First steps

course-lesson-five = Five in a row
course-lesson-five-1 = Two players take turns to place a stone, and Black starts. Stones go where the lines cross, and never move again. Place the first one in the middle.
course-lesson-five-1-why = A point is named by its column and row: the centre is h8. A stone near the centre has room to grow in every direction.
course-lesson-five-2 = The first to make an unbroken row of five stones wins. You are Black, and have four.
course-lesson-five-2-why = Five in a row: the game is over.
course-lesson-five-3 = A row can run across, up and down, or on a diagonal. Diagonals are the easiest to overlook.
course-lesson-five-3-why = Look along all four lines through a stone: across, upright and both diagonals.
course-lesson-five-4 = Now you are White. The last stone of a five need not go on the end.
course-lesson-five-4-why = Filling a gap makes five just as well. Rows with gaps will matter in every lesson.

course-lesson-block-four = Block a four
course-lesson-block-four-1 = Stones that need just one more to make five are called a four. White has one. Take the point that White needs.
course-lesson-block-four-1-why = Blocked at both ends, those four stones can never become five.
course-lesson-block-four-2 = A four can have a gap in it. Where would White make five?
course-lesson-block-four-2-why = h8 fills the gap in White's diagonal. Before each move, ask what your opponent's last stone threatens.
course-lesson-block-four-3 = You are White. Find Black's four.
course-lesson-block-four-3-why = Three stones, a gap and one more: that is a four too, and j9 was the only block.

course-lesson-win-first = Win before you block
course-lesson-win-first-1 = White has a four, but so have you, and it is your turn.
course-lesson-win-first-1-why = The first five ends the game, so White's four no longer matters.
course-lesson-win-first-2 = Black threatens five at k7. Look at your own stones before you block.
course-lesson-win-first-2-why = g8 wins at once. Always ask in this order: can I make five? Can my opponent?
course-lesson-win-first-3 = You have three in a row. Count who needs fewer moves.
course-lesson-win-first-3-why = You needed two more stones and White only one, so the block came first.

course-lesson-four = A four forces a reply
course-lesson-four-1 = When you make a four, your opponent must block it or lose. Make one.
course-lesson-four-1-why = j8 and k8 each make a four. Just one point then makes five, so one stone stops it, but you choose where that stone goes.
course-lesson-four-2 = Any four of your stones within five points in a line make a four, if the fifth point is free.
course-lesson-four-2-why = h8 makes White answer at j10, and j10 makes White answer at h8. Later you will win games by picking the right one.

course-lesson-open-four = The open four
course-lesson-open-four-1 = Four in a row with both ends free is an open four. Make one, then make five. “Win in 2” counts your own moves, the five included.
course-lesson-open-four-1-why = White can block only one end, so an open four wins.
course-lesson-open-four-2 = Only one point makes an open four here.
course-lesson-open-four-2-why = h8 joins the stones and leaves both ends free. A stone on either end would make a four that can be blocked.
course-lesson-open-four-3 = Mind the white stone on your row.
course-lesson-open-four-3-why = f8 would touch White's e8 and leave one free end. j8 leaves two.

course-lesson-open-three = The open three
course-lesson-open-three-1 = Three stones that can become an open four with one more are an open three. It is a threat to win. Make one.
course-lesson-open-three-1-why = g8 and j8 make a solid three; f8 and k8 make a split one. Left alone, each becomes an open four.
course-lesson-open-three-2 = Two stones with a gap between them can become an open three as well.
course-lesson-open-three-2-why = h8 makes it solid, and f6 or j10 makes it split. Split threes on a diagonal are the ones that people miss.
course-lesson-open-three-3 = You have three pairs of stones, but White stands against two of them.
course-lesson-open-three-3-why = Only the diagonal was free at both ends. A three that is blocked at one end threatens no open four.

course-lesson-block-three = Block an open three
course-lesson-block-three-1 = Once an open three becomes an open four, it is too late. Block Black's three now, right beside it.
course-lesson-block-three-1-why = Either end works. A stone one step further off does not: Black would make the open four on the other side.
course-lesson-block-three-2 = White's three has a gap. It is just as dangerous.
course-lesson-block-three-2-why = A split three has three blocks: the gap at h9, and the ends at e9 and j9.
course-lesson-block-three-3 = No rings this time. Look along the four lines through each white stone.
course-lesson-block-three-3-why = f6, g7 and i9 were a split three. h8 blocks it and makes a three of your own.

course-lesson-closed-three = Threes that can wait
course-lesson-closed-three-1 = A three that is blocked at one end is closed: it can only become a plain four. White has two threes. Which one is urgent?
course-lesson-closed-three-1-why = The diagonal was open. The row is closed by e10: block it if it becomes a four. From now on, “make a three” means an open one.
course-lesson-closed-three-2 = White has three in a row. Must you answer it?
course-lesson-closed-three-2-why = White's three was closed and yours was open. Blocking what is no threat gives a move away.

course-lesson-faster = Who is faster?
course-lesson-faster-1 = Each side has an open three, and it is your move.
course-lesson-faster-1-why = Your open four threatens five, so White has no time to make one too.
course-lesson-faster-2 = You could make an open three of your own. Would that be fast enough?
course-lesson-faster-2-why = A three is no answer to a three: White would make an open four first. Against an open three, block or make a four.
course-lesson-faster-3 = Ask in order: can I make five? Can they? Can I make an open four? Can they?
course-lesson-faster-3-why = The third question had the answer. Those four questions, at every move, will spare you most beginners' losses.

## Two threats at once

course-chapter-forks = Two threats at once

course-lesson-four-three = The four and three
course-lesson-four-three-1 = One threat is always blocked, so make two with one stone. Find the point where your closed three and your pair cross, then play on to five.
course-lesson-four-three-1-why = h8 makes a four and an open three. Two threats with one stone are a fork: White must block the four, and the three becomes an open four.
course-lesson-four-three-2 = White has an open three, but a four comes first.
course-lesson-four-three-2-why = i9 makes a four on the diagonal and a three on the row. White never gets a free move.
course-lesson-four-three-3 = In a real game it hides better. Find your fours, and see which of them also makes a three.
course-lesson-four-three-3-why = f10 makes a four on the f-column, with a gap at f9, and a three with e11 and g9.

course-lesson-double-three = Two threes at once
course-lesson-double-three-1 = One stone can make two open threes. Your opponent can block only one.
course-lesson-double-three-1-why = h8 lies on both pairs' lines. Look for such crossings whenever you have two free pairs.
course-lesson-double-three-2 = One of the two threes may be split.
course-lesson-double-three-2-why = h8 makes a solid three on the row, and a split one with j10 and k11. Unlike a four and three, this leaves your opponent time to make a four.

course-lesson-double-four = Two fours at once
course-lesson-double-four-1 = Two closed threes look harmless, until their lines cross.
course-lesson-double-four-1-why = h8 makes two fours, and one stone cannot block both. It wins as fast as an open four.
course-lesson-double-four-2 = Black has an open three. Look at your diagonals.
course-lesson-double-four-2-why = After h8 you threaten five at i9 and at g9. Both fours have gaps, which is why they are hard to see.
course-lesson-double-four-3 = Two fours can even lie on one line.
course-lesson-double-four-3-why = h8 leaves two gaps, f8 and i8, and either makes five.

course-lesson-stop-fork = Stop a fork in time
course-lesson-stop-fork-1 = Black has no open three, yet threatens to win. Find Black's best move, and spoil it.
course-lesson-stop-fork-1-why = Black wanted h8, a four and three. Taking the crossing itself cuts both lines.
course-lesson-stop-fork-2 = Two free pairs whose lines cross are a threat too.
course-lesson-stop-fork-2-why = Black's h8 would have made two open threes. A fork is stopped the move before it is made.
course-lesson-stop-fork-3 = From a real game. Where could White make a four and a three?
course-lesson-stop-fork-3-why = At j8: a four on row 8, and a three from i7 to k9.

course-lesson-which-end = Block the right end
course-lesson-which-end-1 = Black has an open three. After your block, Black can still make a four at the other end. Which end would help Black more?
course-lesson-which-end-1-why = After g7, Black's four at g11 would link up with f11 and i9, and win by force. Block the side where the attacker has more stones.
course-lesson-which-end-2 = Picture a black stone on each end in turn. What would it line up with?
course-lesson-which-end-2-why = After k11, Black plays the three i7 and then g7, a four and three. Around k11 Black has nothing to link up with.
course-lesson-which-end-3 = One end holds, and the other loses by force.
course-lesson-which-end-3-why = k7 shuts the side where Black has k9 and room to grow. On the other side your own stones already stand guard.

course-lesson-block-and-hit = Block and hit back
course-lesson-block-and-hit-1 = You must block White's four. See what else the block does.
course-lesson-block-and-hit-1-why = Your block made an open four. White's four had forced you to win.
course-lesson-block-and-hit-2 = A forced move is still a move. Block, and keep going.
course-lesson-block-and-hit-2-why = j9 blocks, and makes a four and three. Before you make a four, look at where it will be blocked.
course-lesson-block-and-hit-3 = An open three has two blocks. Pick the one that works for you as well.
course-lesson-block-and-hit-3-why = j9 stops the three and makes two of your own. White's four only puts the end off by a move.

## Winning by fours

course-chapter-fours = Winning by fours

course-lesson-run-of-fours = A run of fours
course-lesson-run-of-fours-1 = A four gives you a free stone, since the reply is forced. You have two closed threes. Use one to prepare a four and three with the other.
course-lesson-run-of-fours-1-why = h8 and h11 are both fours, and with h10 they leave an open three. A win by nothing but fours is called a VCF.
course-lesson-run-of-fours-2 = List your closed threes. Which of their fours lie on one line?
course-lesson-run-of-fours-2-why = h7 and k10 lie on the diagonal through j9. Two fours turn one stone into an open three.
course-lesson-run-of-fours-3 = Read it out first, that is, play it in your head: your four, the block, your next four.
course-lesson-run-of-fours-3-why = i11 and k11 are both fours, and join h11 on row 11.

course-lesson-under-fire = Attack while under attack
course-lesson-under-fire-1 = White has a split three on row 6. While you keep making fours, White can never use it.
course-lesson-under-fire-1-why = i10 is a four on the row, and gives the i-column its third stone. Then i11 is a four and three.
course-lesson-under-fire-2 = Before you block an open three, always check for a win by fours. One line can give two fours.
course-lesson-under-fire-2-why = j8 forces j10, and then j6 is a four at the other end, and a three with i7 and g9.

course-lesson-which-four = Choose the right four
course-lesson-which-four-1 = A closed three offers two fours: you get one point, and your opponent the other. Take the one that leads on.
course-lesson-which-four-1-why = i9 leaves another four at k9, and that makes k7 a four and three. After g9 there is no second four.
course-lesson-which-four-2 = g7 or g10? For each, look for the next four.
course-lesson-which-four-2-why = g7 opens the way to g5, which adds a third stone to the diagonal through j8. Then i7 is a four and three.

course-lesson-false-fork = When the block is a four
course-lesson-false-fork-1 = Both h8 and i8 make a four and three. But if White's forced block makes a four, you must answer that, and your attack is over.
course-lesson-false-fork-1-why = After h8, the block at i8 would be a white four. After i8, the block at h8 is harmless.
course-lesson-false-fork-2 = Now take White's side. Black has chosen h8. Don't resign.
course-lesson-false-fork-2-why = Your block was a four, Black had to answer, and your open three came first.

course-lesson-long-run = Long runs
course-lesson-long-run-1 = A long run is no harder to play than a short one, only harder to picture. Look for a line on which several of your fours fall.
course-lesson-long-run-1-why = g9, h9 and k9 are three separate fours, and all on row 9. That makes i9 a four and three.
course-lesson-long-run-2 = Work backwards: choose where the last four and three could be, then collect the stones that it needs.
course-lesson-long-run-2-why = k7, i9 and g11 line up on one diagonal. h10 is then a four there, and a three with g9 and f8.

course-lesson-stop-run = Stop a run of fours
course-lesson-stop-run-1 = Pretend that you pass, and look for Black's run of fours. Then take a point that it needs.
course-lesson-stop-run-1-why = Black planned h8 and h11, with an open three between them. h8 takes away both a four and that three.
course-lesson-stop-run-2 = You won a position like this with White. Now stop that win.
course-lesson-stop-run-2-why = White wanted i11 and k11. When your opponent has two closed threes close together, look for a run at every move.

## Winning by threats

course-chapter-threats = Winning by threats

course-lesson-three-first = Attack with threes
course-lesson-three-first-1 = An open three also gains a free stone, unless your opponent can answer with a four. Make one that prepares a fork.
course-lesson-three-first-1-why = j8 is a split three, and puts a second stone on row 8. Then h8 makes two threes.
course-lesson-three-first-2 = A three can be blocked in two or three ways. Your plan must work against each.
course-lesson-three-first-2-why = Whichever end of the k-column Black blocks, j8 follows with two threes. A win by threes and fours is called a VCT.

course-lesson-quiet-threat = The quiet threat
course-lesson-quiet-threat-1 = A quiet threat is neither a three nor a four, but prepares a win. Place a stone so that i8 would then be a four and three.
course-lesson-quiet-threat-1-why = Now i8 would be a four and three. White must answer, just as if it were an open three, and may well not notice.
course-lesson-quiet-threat-2 = Your closed three can become a four at i9 or j10. Build a pair that one of them would turn into a three.
course-lesson-quiet-threat-2-why = j9 prepares i9. A quiet threat keeps the attack going, and uses up none of your threes or fours.
course-lesson-quiet-threat-3 = White has an open three. One block is also a quiet threat, and it wins.
course-lesson-quiet-threat-3-why = f10 blocks, and lines up with h10 on the row and with f9 and f11. White can gain one move with a four, but cannot cover everything.

course-lesson-take-over = Take over the attack
course-lesson-take-over-1 = Whoever makes the threats chooses the moves: that is the initiative. A block that makes a three takes it back.
course-lesson-take-over-1-why = j7 blocks Black's three and makes yours. Black must answer, and i6 makes two more.
course-lesson-take-over-2 = White's split three has three blocks. Only one of them is also an attack.
course-lesson-take-over-2-why = h7 makes a three with g8 and f9, and a pair with h6. Then h9 makes two threes.

course-lesson-mix = Threes and fours together
course-lesson-mix-1 = Each threat should leave a stone that the next one can use. Start on the g-column.
course-lesson-mix-1-why = g6 and g10 each add a stone to a diagonal through i8. j7 and j9 then put both diagonals to work.
course-lesson-mix-2 = White's stones are ready to attack, so you cannot afford one slow move.
course-lesson-mix-2-why = The three i8 and the four g8 come from one row. A three that has been blocked is a closed three, and still holds a four.

course-lesson-counter-four = Defend with a four
course-lesson-counter-four-1 = Black has made two open threes. You need two blocks, and a four gives you a free stone.
course-lesson-counter-four-1-why = h7 is a four that also blocks one three, and after Black's reply you block the other. This is why two threes do not always win.
course-lesson-counter-four-2 = The same idea, but Black's forced stone changes things. Choose your second block with care.
course-lesson-counter-four-2-why = j8 stops the row. Black's j9 then lines up with i8, so the column must be blocked at h7, on that diagonal too.

## Shape and tempo

course-chapter-shape = Shape and tempo

course-lesson-open-two = Open twos
course-lesson-open-two-1 = Two stones that can become an open three are an open two. They are what every attack is made from. Make one.
course-lesson-open-two-1-why = The stones may touch, or have one or two points between them. When nothing is urgent, make open twos and block your opponent's.
course-lesson-open-two-2 = One stone can make two open twos. Better still if it gets in Black's way.
course-lesson-open-two-2-why = g9 pairs with h9 on the row and with g8 on the column, and cuts Black's diagonal from f10 to h8.

course-lesson-triangle = Stones that work together
course-lesson-triangle-1 = Your row is blocked, so a third stone on it is worth little. Make two new open twos instead.
course-lesson-triangle-1-why = Three stones in a triangle lie on three lines. Three in a row lie on one.
course-lesson-triangle-2 = Stones that are far apart can still meet. Find the point that lines up with all three of yours.
course-lesson-triangle-2-why = h8 makes three open twos. Your opponent cannot block them all with one stone.

course-lesson-room = Room for five
course-lesson-room-1 = A row needs six points to become an open four. The edge blocks just as a stone does.
course-lesson-room-1-why = Between the edge and f8 there are only five points, so d8 would be no threat. Build towards the middle.
course-lesson-room-2 = White seems to have two threes. Count the room that each has.
course-lesson-room-2-why = Row 8 has only four points between your stones, and is dead. The diagonal was the threat.

course-lesson-tempo = Count the tempo
course-lesson-tempo-1 = Tempo is who threatens first. An open three forces a reply only if your opponent has nothing faster. What would White do after yours?
course-lesson-tempo-1-why = White had a four and three at h8, and would have ignored your three. h8 stops it, and makes a three of your own.
course-lesson-tempo-2 = You can make two open threes at m5. Is that fast enough?
course-lesson-tempo-2-why = No: any win by fours beats any number of threes. Defend first; m5 may still be there later.

course-lesson-save-fours = Save your fours
course-lesson-save-fours-1 = A four can be played only once, and gives your opponent a stone. You can make one on row 9. Prepare it before you spend it.
course-lesson-save-fours-1-why = The three f10 comes first, and turns g9 into a four and three. Played at once, g9 is just a four.
course-lesson-save-fours-2 = A four can be played at any time, a three only while your opponent has nothing faster. So the three usually comes first.
course-lesson-save-fours-2-why = After the three i7, i8 is a four and three. If you cannot see the win, keep your fours: they may save you later.

## Renju and its fouls

course-chapter-renju = Renju and its fouls

course-lesson-exactly-five = Exactly five
course-lesson-exactly-five-1 = So far six in a row would have won too: that is the freestyle rule. Under the standard rule only exactly five wins.
course-lesson-exactly-five-1-why = h8 would make six, an overline, which counts for nothing here.
course-lesson-exactly-five-2 = Moving first is a big advantage, so the renju rule forbids Black three kinds of move, called fouls. The first is the overline.
course-lesson-exactly-five-2-why = In a tournament a foul loses the game. This app marks such points with a cross, and refuses the move.
course-lesson-exactly-five-3 = White has no fouls at all.
course-lesson-exactly-five-3-why = In renju, six in a row wins for White.

course-lesson-foul-threes = The double three foul
course-lesson-foul-threes-1 = The second foul: Black may not make two open threes with one stone.
course-lesson-foul-threes-1-why = The move that won for you in freestyle is forbidden here.
course-lesson-foul-threes-2 = Split threes count as well.
course-lesson-foul-threes-2-why = h8 would make a split three on the row, and another on the diagonal.

course-lesson-foul-fours = The double four foul
course-lesson-foul-fours-1 = The third foul: Black may not make two fours with one stone, even blocked ones.
course-lesson-foul-fours-1-why = A three must be open to count towards a foul. A four need not be.
course-lesson-foul-fours-2 = All four black stones are on one line, and there is still a foul.
course-lesson-foul-fours-2-why = After h8, both f8 and j8 would make five: two fours in one line.

course-lesson-allowed = What Black may do
course-lesson-allowed-1 = Both points make two threats at once. One of them is no foul.
course-lesson-allowed-1-why = One four and one three is allowed. It is the only fork that Black has in renju.
course-lesson-allowed-2 = h8 would make two open threes. What else would it make?
course-lesson-allowed-2-why = A move that makes exactly five wins, whatever else it makes.

course-lesson-false-three = Threes that do not count
course-lesson-false-three-1 = Both points make two rows of three. Only open threes count towards a foul.
course-lesson-false-three-1-why = e8 closes the row, so h8 makes just one open three.
course-lesson-false-three-2 = Now no white stone touches the row. Could it ever become an open four?
course-lesson-false-three-2-why = Between d8 and j8 there are only five points. With no room for an open four, it is no open three.
course-lesson-false-three-3 = The hardest case: a three does not count if the move that would make it an open four is itself a foul.
course-lesson-false-three-3-why = After h8 the row needs g8, and g8 is an overline. So h8 makes only one true three.

course-lesson-black-wins = Winning as Black
course-lesson-black-wins-1 = g9 is forbidden: it makes two threes. Turn one of them into a four, and it is allowed.
course-lesson-black-wins-1-why = After j9 and the block, g9 makes a four and a three. A point's foul comes and goes as the stones change.
course-lesson-black-wins-2 = With no double three to aim at, Black prepares a four and three. Where can your closed diagonal make a four?
course-lesson-black-wins-2-why = The quiet i10 pairs with g10, and makes j10 a four and three.

course-lesson-trap = The foul trap
course-lesson-trap-1 = Black may not play a foul even to block a four. The ringed point is a double three. Make a four that must be blocked there.
course-lesson-trap-1-why = One plain four wins, because its block is forbidden. This is White's great weapon in renju.
course-lesson-trap-2 = Black has an open three. Find Black's foul first, then aim your four at it.
course-lesson-trap-2-why = h8 is a double three for Black, so h9 wins. Playing on h8 yourself would let Black block at h9.
course-lesson-trap-3 = Any kind of foul will do.
course-lesson-trap-3-why = h8 would be a double four. The thicker Black's stones lie, the more fouls there are to aim at.

course-lesson-build-trap = Build a trap
course-lesson-build-trap-1 = Black has no foul yet. But your fours decide where Black plays, so you can make Black build one.
course-lesson-build-trap-1-why = g9 forces h9, which makes h8 a double three. Then i7 aims at it.
course-lesson-build-trap-2 = Your column can make a four that must be blocked at h7. What black stone would make h7 a foul?
course-lesson-build-trap-2-why = j8 forces i8, and h7 would now make two black threes. h9 springs the trap.

course-lesson-escape-trap = Escape a trap
course-lesson-escape-trap-1 = As Black, check whether a white line runs through one of your fouls. Here one does.
course-lesson-escape-trap-1-why = White threatened i7. You can block that line, or change your own shape so that h8 is a foul no longer.
course-lesson-escape-trap-2 = White's closed three points at your double four.
course-lesson-escape-trap-2-why = i7 kills the line. Making a four first only forces White onto h8, and you must still block at i7.

## Fair openings

course-chapter-openings = Fair openings

course-lesson-swap2 = Swap2
course-lesson-swap2-1 = With no opening rule, Black has a proven win. In Swap2 one player places two black stones and a white one, and the other picks a colour. White is next.
course-lesson-swap2-1-why = Black has an open two in the centre, and White's stone is out of play. Whoever sets up a lopsided opening gets the bad side.
course-lesson-swap2-2 = Black has more stones. But how many of them matter?
course-lesson-swap2-2-why = Black's stones are stuck in the corners. White has the centre and the move, as if starting the game.
course-lesson-swap2-3 = If you cannot decide, Swap2 lets you add a stone of each colour and hand the choice back. Your opponent has just done so.
course-lesson-swap2-3-why = White has an open two and the move. When it is you who sets up, aim for a position that you would play with either colour.

course-lesson-pro = Pro and Long Pro
course-lesson-pro-1 = The Pro rule is the simplest way to rein Black in: the first stone goes on the centre, and Black's second outside the central 5×5.
course-lesson-pro-1-why = k8 is as close as the rule allows, and still makes an open two with h8.
course-lesson-pro-2 = Long Pro pushes the stone one line further out.
course-lesson-pro-2-why = Even l8, as close as the rule allows, is too far from h8 to make an open two.

course-lesson-openings = The 26 renju openings
course-lesson-openings-1 = A tournament game of renju starts on the centre, and White's stone must touch it.
course-lesson-openings-1-why = Straight beside it is a direct opening; on the diagonal, an indirect one.
course-lesson-openings-2 = The third stone goes inside the central 5×5. Then the second player may swap colours.
course-lesson-openings-2-why = There are 13 direct and 13 indirect openings, each named after a moon or a star. This one, with i9, is the Flower Moon, and very good for Black.
course-lesson-openings-3 = Why only 26? Positions that are turned or mirrored count as one.
course-lesson-openings-3-why = The mirror here is the diagonal through both stones. i7 and g9 are both the Bay Moon.

course-lesson-offers = Swaps and offers
course-lesson-offers-1 = Under the RIF rule Black offers two points for move 5, and White picks one. They may not be mirror images. Which point may not be offered with A?
course-lesson-offers-1-why = White keeps the weaker offer, so Black needs two good moves. Under Soosõrv-8, White says how many offers, up to eight, and the other player may swap.
course-lesson-offers-2 = Under the Taraguchi-10 rule, each early stone may go one line further out than the last, and a swap may follow each. Play the fourth.
course-lesson-offers-2-why = Black now plays inside the 9×9 and allows one more swap, or offers ten moves. In all these rules, a move that is too good goes to your opponent.

## Club strength

course-chapter-club = Club strength

course-lesson-freestyle-test = Put it all together
course-lesson-freestyle-test-1 = Fewer clues now. At each move: what does my opponent threaten, and have I anything faster?
course-lesson-freestyle-test-1-why = White had an open three, and j7 is the end next to White's i6.
course-lesson-freestyle-test-2 = White is about to make an open four.
course-lesson-freestyle-test-2-why = Only fours were fast enough. i9 and k9 join h9 on row 9, and j9 is a four and three.
course-lesson-freestyle-test-3 = No run of fours, and nothing to fear yet: time for threes.
course-lesson-freestyle-test-3-why = f9 and e10 are threes, and f10 a four. Together they build row 10 for the fork at g10.
course-lesson-freestyle-test-4 = Read to the end before you place the first stone.
course-lesson-freestyle-test-4-why = Five fours, one after another, and then an open four. If you read that out, you read as a club player does.

course-lesson-renju-test = Put it together in renju
course-lesson-renju-test-1 = Black has an open three. You are White.
course-lesson-renju-test-1-why = k9 forces i9, which makes g7 a double three, and g5 aims at it.
course-lesson-renju-test-2 = White may do what Black may not.
course-lesson-renju-test-2-why = h5 and j5 are fours on one row, and i6 is a double four.
course-lesson-renju-test-3 = Win as Black, with one three at a time.
course-lesson-renju-test-3-why = i9 and g9 are single threes, and j9 is a four and three. That ends the course: from here, puzzles and reviewed games will take you further.
