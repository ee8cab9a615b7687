### Studies: the analysis board's trees, their labels and comments, and training.

## The list

gomoku-studies = 研究
gomoku-studies-empty = 研究可以把变化、注释和标记存在一个名字下。新建一个，或导入 RenLib、SGF 棋库。
gomoku-study-scratch = 草稿棋盘
gomoku-study-is-open = 已打开
gomoku-study-moves = { $moves } 手
gomoku-study-new = 新建研究
gomoku-study-save = 存为研究
gomoku-study-rename = 重命名
gomoku-study-name-hint = 名字，如“我的花月”
gomoku-study-keep-name = 保存
gomoku-study-imported = 导入的研究
gomoku-study-recovered = 找回的研究 { $number }
gomoku-study-delete = 删除研究
gomoku-study-delete-text = “{ $name }”及其全部变化将被删除，无法找回。
gomoku-study-delete-yes = 删除
gomoku-study-opening = 正在打开研究…
gomoku-study-missing = 这个研究的文件已丢失或无法读取。
gomoku-study-blank = 请先输入文字
gomoku-study-too-long = 太长了：最多 { $most } 个字

## Lines

gomoku-panel-lines = 变化
gomoku-panel-engine = 引擎
gomoku-study-turn = { $turn } · 第 { $number } 手
gomoku-study-undo = 撤销
gomoku-study-redo = 重做
gomoku-study-more = 更多
gomoku-study-pass = 停一手
gomoku-study-mark = 把上一手标为正着
gomoku-study-comment = 注释
gomoku-study-comment-hint = 写下这个局面的要点
gomoku-study-keep-comment = 保存
gomoku-study-label = 标记
gomoku-study-promote = 设为主线
gomoku-study-delete-line = 删除
gomoku-study-deleted = 已删除 { $moves } 手，可以撤销。
gomoku-study-no-moves = 这里还没有后续，落子即可添加变化。
gomoku-study-unlisted = 棋盘上还有 { $more } 个变化。
gomoku-study-transposed = 与 { $line } 同形
gomoku-labelling = 点棋盘写上 { $label }，点已有的标记则清除
gomoku-pen-own = 使用
gomoku-pen-own-hint = 自定义，最多 { $most } 个字

## The engine's verdicts

gomoku-study-judge = 写入评估
gomoku-study-judging = 正在评估第 { $number } 个选点，共 { $total } 个…
gomoku-study-judged = 已写入 { $moves } 个选点的评估
gomoku-study-verdict = 引擎评这一手：
gomoku-study-write-win = 写入杀法
gomoku-study-win-written = 已写入杀法

## Training

gomoku-study-train = 练习
gomoku-train-text = 从这个局面起，应用走一方，你凭记忆走另一方。走错的变化会再次出现。
gomoku-train-from-start = 从第一手起，应用走一方，你凭记忆走另一方。走错的变化会再次出现。
gomoku-train-black = 我执黑
gomoku-train-white = 我执白
gomoku-train-ask = { $side }这里该下哪？
gomoku-train-unknown = 研究里没有 { $point }，再想想。
gomoku-train-inferior = 研究里有比 { $point } 更好的下法，再想想。
gomoku-train-show = 看答案
gomoku-train-shown = 请下在绿色的点上
gomoku-train-clean = 这条变化走完了，全对
gomoku-train-slipped = 这条变化走完了，稍后会再练一次。
gomoku-train-learnt = 所有变化都答对了
gomoku-train-next = 下一条
gomoku-train-again = 再练一遍
gomoku-train-clean-lines = 全对的变化
gomoku-train-slipped-lines = 有失误的
