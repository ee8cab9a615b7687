### Studies: the analysis board's trees, their labels and comments, and training.

## The list

gomoku-studies = 研究
gomoku-studies-empty = 研究可以把變化、註解和標記存在一個名字下。新增一個，或匯入 RenLib、SGF 棋庫。
gomoku-study-scratch = 草稿棋盤
gomoku-study-is-open = 已開啟
gomoku-study-moves = { $moves } 手
gomoku-study-new = 新增研究
gomoku-study-save = 存為研究
gomoku-study-rename = 重新命名
gomoku-study-name-hint = 名字，如「我的花月」
gomoku-study-keep-name = 儲存
gomoku-study-imported = 匯入的研究
gomoku-study-recovered = 找回的研究 { $number }
gomoku-study-delete = 刪除研究
gomoku-study-delete-text = 「{ $name }」及其全部變化將被刪除，無法找回。
gomoku-study-delete-yes = 刪除
gomoku-study-opening = 正在開啟研究…
gomoku-study-missing = 這個研究的檔案已遺失或無法讀取。
gomoku-study-blank = 請先輸入文字
gomoku-study-too-long = 太長了：最多 { $most } 個字

## Lines

gomoku-panel-lines = 變化
gomoku-panel-engine = 引擎
gomoku-study-turn = { $turn } · 第 { $number } 手
gomoku-study-undo = 復原
gomoku-study-redo = 重做
gomoku-study-more = 更多
gomoku-study-pass = 停一手
gomoku-study-mark = 把上一手標為正著
gomoku-study-comment = 註解
gomoku-study-comment-hint = 寫下這個局面的要點
gomoku-study-keep-comment = 儲存
gomoku-study-label = 標記
gomoku-study-promote = 設為主線
gomoku-study-delete-line = 刪除
gomoku-study-deleted = 已刪除 { $moves } 手，可以復原。
gomoku-study-no-moves = 這裡還沒有後續，落子即可新增變化。
gomoku-study-unlisted = 棋盤上還有 { $more } 個變化。
gomoku-study-transposed = 與 { $line } 同形
gomoku-labelling = 點棋盤寫上 { $label }，點已有的標記則清除
gomoku-pen-own = 使用
gomoku-pen-own-hint = 自訂，最多 { $most } 個字

## The engine's verdicts

gomoku-study-judge = 寫入評估
gomoku-study-judging = 正在評估第 { $number } 個選點，共 { $total } 個…
gomoku-study-judged = 已寫入 { $moves } 個選點的評估
gomoku-study-verdict = 引擎評這一手：
gomoku-study-write-win = 寫入殺法
gomoku-study-win-written = 已寫入殺法

## Training

gomoku-study-train = 練習
gomoku-train-text = 從這個局面起，應用程式走一方，你憑記憶走另一方。走錯的變化會再次出現。
gomoku-train-from-start = 從第一手起，應用程式走一方，你憑記憶走另一方。走錯的變化會再次出現。
gomoku-train-black = 我執黑
gomoku-train-white = 我執白
gomoku-train-ask = { $side }這裡該下哪？
gomoku-train-unknown = 研究裡沒有 { $point }，再想想。
gomoku-train-inferior = 研究裡有比 { $point } 更好的下法，再想想。
gomoku-train-show = 看答案
gomoku-train-shown = 請下在綠色的點上
gomoku-train-clean = 這條變化走完了，全對
gomoku-train-slipped = 這條變化走完了，稍後會再練一次。
gomoku-train-learnt = 所有變化都答對了
gomoku-train-next = 下一條
gomoku-train-again = 再練一遍
gomoku-train-clean-lines = 全對的變化
gomoku-train-slipped-lines = 有失誤的
