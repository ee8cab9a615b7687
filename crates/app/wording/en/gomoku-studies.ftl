### Studies: the analysis board's trees, their labels and comments, and training.

## The list

gomoku-studies = Studies
gomoku-studies-empty = A study keeps your lines, comments and labels under a name. Start one, or import a RenLib or SGF library.
gomoku-study-scratch = Scratch board
gomoku-study-is-open = Open
gomoku-study-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
gomoku-study-new = New study
gomoku-study-save = Save as a study
gomoku-study-rename = Rename
gomoku-study-name-hint = A name, such as My Kagetsu
gomoku-study-keep-name = Save
gomoku-study-imported = Imported study
gomoku-study-recovered = Recovered study { $number }
gomoku-study-delete = Delete study
gomoku-study-delete-text = “{ $name }” will be deleted for good, with all its lines.
gomoku-study-delete-yes = Delete
gomoku-study-opening = Opening the study…
gomoku-study-missing = This study's file is missing or cannot be read.
gomoku-study-blank = Type something first
gomoku-study-too-long = That is too long: the limit is { $most } characters

## Lines

gomoku-panel-lines = Lines
gomoku-panel-engine = Engine
gomoku-study-turn = { $turn } · move { $number }
gomoku-study-undo = Undo
gomoku-study-redo = Redo
gomoku-study-more = More
gomoku-study-pass = Pass
gomoku-study-mark = Mark the last move as the one to play
gomoku-study-comment = Comment
gomoku-study-comment-hint = What to remember about this position
gomoku-study-keep-comment = Save
gomoku-study-label = Label
gomoku-study-promote = Promote
gomoku-study-delete-line = Delete
gomoku-study-deleted =
    { $moves ->
        [one] 1 move deleted. Undo brings it back.
       *[other] { $moves } moves deleted. Undo brings them back.
    }
gomoku-study-no-moves = Nothing follows yet. Play on the board to add a line.
gomoku-study-unlisted = The board shows { $more } more.
gomoku-study-transposed = The same position as { $line }
gomoku-labelling = Tap to write { $label }, or to clear a label
gomoku-pen-own = Use
gomoku-pen-own-hint = Your own, of up to { $most } characters

## The engine's verdicts

gomoku-study-judge = Save scores
gomoku-study-judging = Judging move { $number } of { $total }…
gomoku-study-judged =
    { $moves ->
        [one] The verdict on 1 move is written in
       *[other] The verdicts on { $moves } moves are written in
    }
gomoku-study-verdict = Engine, on this move:
gomoku-study-write-win = Save the win
gomoku-study-win-written = The winning line is written in

## Training

gomoku-study-train = Train
gomoku-train-text = From this position, the app plays one side's moves and asks you for the other's. A line that you get wrong comes again.
gomoku-train-from-start = From the first move, the app plays one side's moves and asks you for the other's. A line that you get wrong comes again.
gomoku-train-black = I play Black
gomoku-train-white = I play White
gomoku-train-ask = What does { $side } play here?
gomoku-train-unknown = { $point } is not in the study. Try again.
gomoku-train-inferior = The study prefers another move to { $point }. Try again.
gomoku-train-show = Show the move
gomoku-train-shown = Play a move that is shown in green
gomoku-train-clean = The line ends here, with no slip
gomoku-train-slipped = The line ends here. It will come again.
gomoku-train-learnt = You have answered every line
gomoku-train-next = Next line
gomoku-train-again = Start again
gomoku-train-clean-lines = Lines right
gomoku-train-slipped-lines = With a slip
