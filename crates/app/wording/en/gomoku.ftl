### The gomoku tab.

## The board and the game's terms

gomoku-black = Black
gomoku-white = White
gomoku-free = free
gomoku-forbidden = forbidden to Black
gomoku-board = Gomoku board
gomoku-board-after = Gomoku board, last move { $point }
gomoku-freestyle = Freestyle
gomoku-standard = Standard
gomoku-renju = Renju
gomoku-freestyle-detail = Five or more in a row wins.
gomoku-standard-detail = Exactly five wins; six does not.
gomoku-renju-detail = Some moves are forbidden to Black.
gomoku-double-three = a double three (two open threes at once)
gomoku-double-four = a double four (two fours at once)
gomoku-overline = an overline (six or more in a row)

## What the rules refuse

gomoku-off-board = That is off the board
gomoku-outside = { $point } is off the board
gomoku-taken = { $point } is taken
gomoku-foul = { $point } is forbidden to Black: it makes { $foul }
gomoku-over = The game is over
gomoku-choice-due = Choose a colour first
gomoku-both-won = Both sides would have five in a row
gomoku-bad-size = The board must have 15 to 20 lines, not { $size }
gomoku-not-allowed = The rules do not allow that
gomoku-wait = It is the computer's turn

## Playing

gomoku-black-to-move = Black to move
gomoku-white-to-move = White to move
gomoku-your-move = Your move ({ $side })
gomoku-thinking = The computer is thinking…
gomoku-aim = { $turn } · tap { $point } to confirm
gomoku-stone-played = { $side } plays { $point }
gomoku-aim-first =
    { $turn }
    Tap { $point }, or aim elsewhere
gomoku-black-wins = Black wins
gomoku-white-wins = White wins
gomoku-draw = Draw
gomoku-you-win = You win!
gomoku-you-lose = The computer wins
gomoku-end-five = { $side } made five in a row on move { $moves }.
gomoku-end-resigned = { $side } resigned after move { $moves }.
gomoku-end-foul = Black lost by making { $foul }.
gomoku-end-full = There is nowhere left to play.
gomoku-two-players = Two players
gomoku-undo = Undo
gomoku-redo = Redo
gomoku-resign = Resign
gomoku-confirm-resign = Resign
gomoku-resign-title = Resign this game?
gomoku-resign-text = { $side } will win.
gomoku-again = Play again
gomoku-see-review = Review
gomoku-stay = See board
gomoku-put-away = Your unfinished game is in the library
gomoku-options = Board options
gomoku-aiming = Tap to aim, tap again to place
gomoku-numbers = Show move numbers

## Swap2

gomoku-swap2 = Swap2 fair opening
gomoku-swap2-you = Your turn
gomoku-swap2-first = First player
gomoku-swap2-second = Second player
gomoku-seated = { $standing } ({ $who })
gomoku-swap2-place = { $who }: opening stone { $stone } of { $total }
gomoku-swap2-choose =
    { $who }: choose a colour.
    White moves next.
gomoku-take-black = Be Black
gomoku-take-white = Be White
gomoku-place-two = Add two

## A new game

gomoku-new = New
gomoku-change-rules = Change
gomoku-new-title = New game
gomoku-start = Start
gomoku-play-computer = Against the computer

## Records and the widget

gomoku-games-played = Games
gomoku-best-level = Best level beaten
gomoku-draws = Draws
gomoku-score = { $won } won · { $lost } lost · { $drawn } drawn
gomoku-aided-wins = { $wins } with help
gomoku-glance-level = Beat level { $level }
gomoku-glance-games =
    { $games ->
        [one] 1 game played
       *[other] { $games } games played
    }
gomoku-glance-invite = Start a game
gomoku-glance-playing = Move { $number } · { $turn }

## The rules, in About

gomoku-rules-aim = Five in a row
gomoku-rules-aim-text = Black starts, and the players take turns to put a stone on a free crossing. The first to make five in a row, across, down or on a diagonal, wins. A full board is a draw.
gomoku-rules-shapes = Shapes to know
gomoku-rules-shapes-text =
    A four is one stone short of five: block it at once.
    An open four can become five at either end, so it cannot be stopped.
    An open three is one stone short of an open four: block it, or answer with a four.
    To win, make two threats with one stone, such as a four and an open three.
gomoku-rules-variants = Three rules
gomoku-rules-variants-text =
    Freestyle: five or more in a row wins.
    Standard: only exactly five wins.
    Renju: Black needs exactly five, and may not make two open threes, two fours, or six in a row with one stone, unless it also makes five. Those points are marked with a cross. White has no limits.
gomoku-rules-swap2 = The Swap2 opening
gomoku-rules-swap2-text = Moving first is a big advantage, and Swap2 evens it out. One player places two black stones and a white one. The other chooses a colour, or adds a stone of each colour and lets the first player choose. Then White moves.
gomoku-rules-coach = Getting better
gomoku-rules-coach-text = A hint names a move and says what it does. After a game, Review grades every move, explains the ones that mattered, and lets you try again from there; your mistakes come back as puzzles. “Wins in 3” counts the winner's own moves, the five included, and is always proven. Only a win without help counts towards your best and suggested levels.
gomoku-rules-controls = Controls
gomoku-rules-controls-text = Tap a crossing to play there. On a narrow screen the first tap aims and the second places; the board options turn that off. With a keyboard, the arrows aim and Enter places; U undoes, R redoes, H gives a hint and N starts a new game.

## What a move does

gomoku-deed = { $number }. { $side } { $point } { $deed }
gomoku-makes-five = makes five
gomoku-makes-open-four = makes an open four
gomoku-makes-two-fours = makes two fours at once
gomoku-makes-four-three = makes a four and a three
gomoku-makes-four = makes a four
gomoku-makes-two-threes = makes two open threes
gomoku-makes-three = makes an open three
gomoku-keeps-threat = threatens to win
gomoku-defends = defends
gomoku-cannot-block = cannot stop both fives
gomoku-may-not-block =
    { $number }. Black may not block at { $block }: it is forbidden.
    Any other move, such as { $point }, loses.

## The library

gomoku-library = Library
gomoku-library-count =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
gomoku-library-empty = Every game that you play is kept here. You can also import games from elsewhere.
gomoku-entry =
    { $rule } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
    { $date }
gomoku-versus = { $black } vs { $white }
gomoku-imported-game = Imported game
gomoku-won = Won
gomoku-lost = Lost
gomoku-unfinished = Unfinished
gomoku-delete = Delete
gomoku-confirm-delete = Delete
gomoku-delete-title = Delete this game?
gomoku-delete-text = It will leave the library for good. Your results stay as they are.

## Import and export

gomoku-import = Import
gomoku-paste-hint = Paste or type, such as h8 i9 j10
gomoku-read = Read it
gomoku-pick = Choose a file
gomoku-assume = The rule and size, if the record does not say:
gomoku-reading = Reading…
gomoku-imported =
    { $games ->
        [one] 1 game imported
       *[other] { $games } games imported
    }
gomoku-first-only = This is the first of { $games } games; the library can take them all.
gomoku-in-game = Game { $number } · { $text }
gomoku-at-move = Move { $number }: { $cause }
gomoku-at-line = Line { $number }: { $cause }
gomoku-and-more = …and { $more } more
gomoku-cause-empty = There is nothing to read
gomoku-cause-deep = Variations are nested more than { $depth } deep
gomoku-cause-unexpected = “{ $text }” does not belong here
gomoku-cause-size = The board must be square with 15 to 20 lines, not “{ $text }”
gomoku-cause-point = “{ $text }” is not a point on the board
gomoku-cause-number = It is numbered { $text }, so a move is missing or doubled
gomoku-cause-turn = It is the other side's turn
gomoku-cause-pass = A pass in the middle of a game cannot be read
gomoku-cause-setup = Stones are added or removed after play has begun
gomoku-cause-title = “{ $text }” may be a move. Give it a line of its own, or start the title with #
gomoku-cause-bracketed = “{ $text }” may be a variation: remove it or its brackets
gomoku-note-variations =
    The main line was read; { $skipped ->
        [one] 1 variation was
       *[other] { $skipped } variations were
    } left out.
gomoku-note-title = The text above the moves was taken as the title.
gomoku-note-size = No board size was given, so it is { $size }×{ $size }.
gomoku-note-rule = No rule was given; the moves fit { $rule }.
gomoku-note-unknown-rule = The record's rule is not known, so it is read as { $rule }.
gomoku-note-pass = The passes at the end were left out.
gomoku-note-white-first = White moves first.
gomoku-note-cut = Very long names or comments were shortened.
gomoku-note-setup = The set-up stones are written as if they were moves.
gomoku-note-no-size = It does not say that the board is { $size }×{ $size }.
gomoku-export = Export
gomoku-as-moves = Move list
gomoku-as-moves-detail = Only the moves, short enough for a message.
gomoku-as-sgf = SGF
gomoku-as-sgf-detail = The whole record, with names and comments.
gomoku-as-psq = PSQ
gomoku-as-psq-detail = For Piskvork and Gomocup tools.
gomoku-needs-sgf = Only SGF can hold this set-up position.
gomoku-copy = Copy
gomoku-save = Save as file
gomoku-copied = Copied

## The analysis board

gomoku-analysis = Analysis
gomoku-depth = { $turn } · depth { $depth }
gomoku-chance = { $percent }% to win
gomoku-wins-in = wins in { $moves }
gomoku-loses-in = loses in { $moves }
gomoku-prove = Find win
gomoku-halt = Stop
gomoku-proving = Looking for a forced win for { $side }…
gomoku-no-win = { $side } has no win by a chain of threats here
gomoku-no-win-found = No forced win was found for { $side }; a very deep one may exist
gomoku-deep-win = { $side } wins with A ({ $point }). Play it to see how.
gomoku-from-game = My game
gomoku-set-up = Set up
gomoku-setting-up = Tap to add or lift stones · { $turn }
gomoku-erase = Erase
gomoku-clear = Clear
gomoku-done = Done
gomoku-size =
    { $size }
    lines

## A forced win, step by step

gomoku-line-title = The forced win
gomoku-side-wins-in = { $side } wins in { $moves }
gomoku-first = Start
gomoku-previous = Previous
gomoku-next = Next
gomoku-last = End

## The computer

gomoku-computer = vs Computer
gomoku-with-computer = Computer
gomoku-with-friend = Two players
gomoku-level-1 = 1 Novice
gomoku-level-2 = 2 Easy
gomoku-level-3 = 3 Casual
gomoku-level-4 = 4 Keen
gomoku-level-5 = 5 Club
gomoku-level-6 = 6 Strong
gomoku-level-7 = 7 Expert
gomoku-level-8 = 8 Master
gomoku-you-black = I go first
gomoku-you-white = I go second
gomoku-you-open = I open
gomoku-computer-opens = Computer opens
gomoku-computer-black = The computer takes Black. You are White.
gomoku-computer-white = The computer takes White. You are Black.
gomoku-computer-two = The computer adds two stones, and you will choose.

## Hints

gomoku-hint = Hint
gomoku-show-win = See win
gomoku-finding-hint = Looking for a good move…
gomoku-hint-plain = { $point } { $deed }
gomoku-hint-wins = { $point } { $deed }, and wins in { $moves }
gomoku-hint-loses = { $point } { $deed }, but best play still beats you
gomoku-wins-by-force = wins by force in { $moves }
gomoku-blocks-four = blocks a four
gomoku-blocks-three = blocks an open three
gomoku-forces-foul = makes a four that Black may not block
gomoku-stops-fours = stops a win by a run of fours
gomoku-threatens-fours = threatens a winning run of fours
gomoku-prevents-three = stops an open three from forming
gomoku-makes-two = prepares an open three
gomoku-engine-choice = is the computer's choice

## The review

gomoku-review = Review
gomoku-reviewing = Reviewing
gomoku-review-stopped = Stopped
gomoku-review-tap = Tap a stone to go to its move, or Try again to play on
gomoku-chart = Who stood better, move by move
gomoku-ahead = { $side } ahead
gomoku-mistake = Key move
gomoku-is-foul = is forbidden, and loses
gomoku-no-findings = No mistake stands out in this game.
gomoku-retry = Try again
gomoku-retrying = You play { $side }, from move { $number }
gomoku-resume = Continue
gomoku-latest = Latest games

## Puzzles

gomoku-puzzles = Puzzles
gomoku-puzzles-solved = Puzzles solved
gomoku-puzzles-help = Keep making threats that must be answered, until you have five. Any move that is proven to win is accepted.
gomoku-daily = Today's puzzle
gomoku-daily-of = Puzzle of { $date }
gomoku-todays-puzzle = Today's
gomoku-daily-solved = Solved
gomoku-streak =
    { $days ->
        [one] 1 day so far
       *[other] { $days } days in this streak
    }
gomoku-win-in = Win in { $moves }
gomoku-win-in-more = Win in { $moves } or more
gomoku-own-missed = Your own mistakes
gomoku-own-missed-detail = Wins and defences that you missed in your games.
gomoku-puzzle-place = { $number } of { $total }
gomoku-was-solved = solved
gomoku-task = { $side } to play and win in { $moves }
gomoku-right = Right! Now { $side } wins in { $moves }
gomoku-slower =
    That wins too, in { $moves } more.
    Restart to find the quicker way.
gomoku-wrong = { $point } is answered by { $reply }. Try another move.
gomoku-unproven = No forced win was found after { $point }. Try a sharper move.
gomoku-judging = Checking…
gomoku-clue = Look at what is ringed
gomoku-solved = Solved!
gomoku-solved-peeked = That's it. Solve it unseen another time to count it.
gomoku-previous-puzzle = Previous
gomoku-next-puzzle = Next
gomoku-more-puzzles = More
gomoku-restart = Restart
gomoku-solution = Solution
