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
gomoku-against = Computer, level { $level }
gomoku-undo = Undo
gomoku-redo = Redo
gomoku-resign = Resign
gomoku-resign-title = Resign this game?
gomoku-resign-text = { $side } will win.
gomoku-again = Play again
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
gomoku-swap2-place = { $who }: opening stone { $stone } of { $total }
gomoku-swap2-choose = { $who }: choose a colour. White moves next.
gomoku-take-black = Be Black
gomoku-take-white = Be White
gomoku-place-two = Add two

## A new game

gomoku-new = New game
gomoku-start = Start
gomoku-play-computer = Against the computer
gomoku-level = Level { $level }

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
gomoku-rules-controls = Controls
gomoku-rules-controls-text = Tap a crossing to play there. On a narrow screen the first tap aims and the second places; the board options turn that off. With a keyboard, the arrows aim and Enter places; U undoes, R redoes, H gives a hint and N starts a new game.
