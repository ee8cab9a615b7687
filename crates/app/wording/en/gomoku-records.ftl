### Game records: importing, exporting, and what they say of a game.

## Reading

gomoku-formats = A move list, a link, SGF, RenLib, RenjuNet, Piskvork, Yixin, PlayOK and more
gomoku-cause-no-game = That is not in a known format. Use moves such as h8 i9, SGF or RenLib
gomoku-cause-truncated = The record is cut short
gomoku-cause-other-game = This is a record of another game (“{ $text }”), not gomoku
gomoku-cause-larger = The file, or a part of it, is larger than { $megabytes } MB
gomoku-cause-moves = The record has more than { $moves } moves
gomoku-cause-packed = The file unpacks to over 100 times its size, which no record does
gomoku-cause-unreadable = The file is damaged
gomoku-in-games = { $games } games · { $text }

## What was assumed or left out

gomoku-note-usual-rule = No rule was given, so it is { $rule }, as is usual in such files.
gomoku-note-bad-variations =
    { $dropped ->
        [one] 1 variation was
       *[other] { $dropped } variations were
    } cut off at a move that cannot be played.
gomoku-note-result-differs = The record states another result than its board shows; the board's was taken.
gomoku-note-taken = The last move is on a taken point, and loses.
gomoku-note-unicode = Some characters need Unicode, which RenLib itself shows garbled.
gomoku-note-left-out = Left out: { $parts }.
gomoku-list-comma = { ", " }
gomoku-part-rule = the rule
gomoku-part-players = the players' names
gomoku-part-result = the result
gomoku-part-opening = swaps and offers
gomoku-part-tags = details such as the title and date
gomoku-part-comments = comments
gomoku-part-labels = labels and marks
gomoku-part-times = the times of moves
gomoku-part-other = what follows the game

## What a record says of its game

gomoku-stated-won = { $side } won, says the record.
gomoku-stated-time = { $side } won on time.
gomoku-stated-forfeit = { $side } won by forfeit.
gomoku-stated-draw = The game was drawn.
gomoku-stated-offers = Fifth moves turned down: { $offers }
gomoku-stated-swaps = Swaps: { $swaps }

## Writing

gomoku-as-link = Link
gomoku-as-link-detail = Opens the position on gomocalc.com, for someone without this app.
gomoku-as-picture = Picture
gomoku-as-picture-detail = The board with numbered stones, as an SVG file.
gomoku-as-lib = RenLib
gomoku-as-lib-detail = Every line, with its comments and labels.
gomoku-needs-fifteen = RenLib holds only 15×15 boards. Use SGF.
gomoku-needs-no-pass = This format cannot hold a pass. Use SGF.
