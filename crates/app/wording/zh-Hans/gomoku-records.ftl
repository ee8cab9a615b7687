### Game records: importing, exporting, and what they say of a game.

## Reading

gomoku-formats = 支持着法列表、链接、SGF、RenLib、RenjuNet、Piskvork、弈心、PlayOK 等格式
gomoku-cause-no-game = 无法识别这种格式。请使用 h8 i9 这样的着法列表、SGF 或 RenLib
gomoku-cause-truncated = 棋谱不完整
gomoku-cause-other-game = 这是其他棋类（“{ $text }”）的棋谱，不是五子棋
gomoku-cause-larger = 文件或其中一部分超过了 { $megabytes } MB
gomoku-cause-moves = 棋谱超过了 { $moves } 手
gomoku-cause-packed = 文件解压后超过原来的 100 倍，不是正常的棋谱
gomoku-cause-unreadable = 文件已损坏
gomoku-in-games = { $games } 局 · { $text }

## What was assumed or left out

gomoku-note-usual-rule = 棋谱未注明规则，按这类文件的惯例采用{ $rule }。
gomoku-note-bad-variations = 有 { $dropped } 个分支在无法落子处被截断。
gomoku-note-result-differs = 棋谱所写的结果与盘面不符，以盘面为准。
gomoku-note-taken = 最后一手下在已有棋子处，判负。
gomoku-note-unicode = 部分文字只能以 Unicode 保存，在 RenLib 软件中会显示为乱码。
gomoku-note-left-out = 未保留：{ $parts }。
gomoku-list-comma = 、
gomoku-part-rule = 规则
gomoku-part-players = 棋手姓名
gomoku-part-result = 对局结果
gomoku-part-opening = 交换与打点
gomoku-part-tags = 标题、日期等信息
gomoku-part-comments = 注释
gomoku-part-labels = 标注与记号
gomoku-part-times = 每手用时
gomoku-part-other = 棋谱之后的内容

## What a record says of its game

gomoku-stated-won = 据棋谱记载，{ $side }获胜。
gomoku-stated-time = 对方超时，{ $side }获胜。
gomoku-stated-forfeit = 对方被判负，{ $side }获胜。
gomoku-stated-draw = 本局和棋。
gomoku-stated-offers = 未被选中的五手打点：{ $offers }
gomoku-stated-swaps = 交换：{ $swaps }

## Writing

gomoku-as-link = 链接
gomoku-as-link-detail = 在 gomocalc.com 上打开这个局面，对方无需安装本应用。
gomoku-as-picture = 图片
gomoku-as-picture-detail = 带手数的棋盘图，SVG 格式。
gomoku-as-lib = RenLib
gomoku-as-lib-detail = 所有分支及其注释和标注。
gomoku-needs-fifteen = RenLib 只支持 15 路棋盘，请改用 SGF。
gomoku-needs-no-pass = 这种格式无法记录停一手，请改用 SGF。
