### The library's page, the explorer, and backups.

## Lists

library-mine = 我的对局
library-imported = 导入的
library-collections = 棋谱集
library-opening-up = 正在打开棋谱库…
library-none-found = 没有找到棋谱。
library-about-collections = 每次导入都是一个棋谱集。选中几局棋，就能自己新建一个。
library-unnamed = 导入的棋谱
library-imported-on = 导入于 { $date }

## Searching

library-search = 搜索
library-search-hint = 棋手、赛事或年份
library-clear = 清除
library-quoted = “{ $text }”
library-this-position = 棋盘上的局面
library-filters = 筛选与排序
library-any = 不限
library-result = 结果
library-rule = 规则
library-opening = 开局
library-order = 排序
library-by-added = 最近加入
library-by-newest = 日期最新
library-by-oldest = 日期最早
library-by-player = 黑方姓名
library-by-event = 赛事
library-by-longest = 手数最多
library-show = 查看 { $games } 局

## Selecting and editing

library-select = 选择
library-selected = 已选 { $count } 局，共 { $games } 局
library-select-all = 全选
library-select-none = 全不选
library-collect = 收藏
library-take-out = 移出
library-rename = 重命名
library-name-hint = 名称
library-name = 保存
library-delete = 删除
library-delete-title = 删除这 { $games } 局棋谱？
library-delete-text = 删除后无法找回，战绩不受影响。
library-collect-title = 加入棋谱集
library-create = 新建
library-create-hint = 新棋谱集的名称
library-more = 更多
library-undo = 撤销导入
library-undo-title = 撤销这次导入？
library-undo-text = 其中的 { $games } 局棋将从棋谱库中删除。
library-discard = 删除
library-discard-title = 删除这个棋谱集？
library-discard-text =
    { $games ->
        [0] 它是空的。
       *[other] 其中的 { $games } 局棋仍留在棋谱库中。
    }
library-deleted = 已删除 { $games } 局
library-put-in = 已加入棋谱集
library-taken-out = 已移出棋谱集
library-renamed = 已重命名
library-removed = 已删除
library-needs-name = 请先输入名称
library-too-long = 太长了，最多 { $most } 个字符。

## Importing, and what can go wrong

library-duplicates = 有 { $games } 局已在棋谱库中，已跳过。
library-cancelled = 已取消导入，没有加入任何棋谱。
library-full = 未导入任何棋谱：棋谱库最多容纳 { $games } 局、{ $millions }00 万手。
library-failed = 无法写入，没有做任何改动。存储空间可能已满。
library-newer = 棋谱库来自更新版本的应用，已原样保留。请更新应用后再打开。
library-unreadable = 暂时无法读取棋谱库，请返回后重新打开。
library-blocked = 存储空间可能已满。最近的改动会等到可以写入时再存入棋谱库。
file-unreadable = 无法读取这个文件。
trouble-missing = 五子棋的部分存档文件缺失，可能是备份不完整。完好的棋谱都在棋谱库中。
trouble-library-damaged = 棋谱库有一个文件已损坏。完好的棋谱都已找回，损坏的文件已另行保留。

## The explorer

gomoku-panel-games = 棋谱
explorer-empty = 下几局或导入一些棋谱，这里就会显示每个局面的后续着法和胜负。
explorer-none = 没有棋谱下到过这个局面。
explorer-games = { $games } 局下到过这个局面
explorer-share = { $games } · { $percent }%
explorer-results = 黑胜 { $black }% · 和 { $draws }% · 白胜 { $white }%
explorer-no-results = 结果不详
explorer-own = 你 { $won } 胜 { $lost } 负
explorer-worst = 你从这一手起输得最多
explorer-same-rule = 只看{ $rule }规则的棋谱

## Backups

about-data = 你的数据
backup-title = 备份
backup-make = 备份全部数据
backup-make-detail = 把两个游戏、战绩和棋谱库存成一个文件
backup-pick = 从备份恢复
backup-pick-detail = 会替换本机上的数据
backup-packing = 正在打包备份…
backup-unpacking = 正在检查备份…
backup-restoring = 正在恢复…
backup-ask = 这份备份制作于 { $date }。它将替换本机上所有的游戏进度、战绩和研究，且无法撤销。
backup-restore = 替换
backup-restored = 已从备份恢复
backup-not-one = 这个文件不是本应用的备份，没有做任何改动。
backup-damaged = 这份备份已损坏或不完整，没有做任何改动。
backup-newer = 这份备份来自更新版本的应用，请更新应用后再恢复。
backup-too-large = 备份不能超过 { $megabytes } MB（解压后 { $gigabytes } GB），没有做任何改动。
backup-storage = 存储空间可能已满，没有做任何改动。请腾出空间后重试。
