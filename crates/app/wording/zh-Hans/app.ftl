### What both games share, and the Records and About tabs.

app-name = 棋与地牢
tab-dungeon = 地牢
tab-gomoku = 五子棋
tab-records = 记录
tab-about = 关于
back = 返回
close = 关闭
cancel = 取消
understood = 知道了
page-previous = 上一页
page-next = 下一页
page-place = 第 { $page } 页，共 { $pages } 页
fault = 出了点问题，上次的存档完好。
too-large = 内容太大，上限为 { $megabytes } MB。

trouble-title = 存档提示
trouble-fell-back = 有一份存档已损坏，已改用它的上一份。损坏的文件已另行保留。
trouble-both-damaged = 有一份存档和它的备份都已损坏，这部分将重新开始。两个文件都已另行保留。
trouble-newer-version = 有一份存档来自更新的版本，已原样保留。请更新应用后再打开；在此之前，该游戏的进度不会保存。
trouble-cannot-write = 无法保存，存储空间可能已满。上次的存档完好，你可以继续玩，恢复后会自动保存。
trouble-in-use = 游戏已在别处打开，这里的进度不会保存。

about-version = 版本 { $version }
about-summary = 两款随身小游戏，完全离线。无账号，无广告，无跟踪。
about-rules = 玩法
about-settings = 设置
about-credits = 致谢
rules-dungeon = 地牢规则
rules-gomoku = 五子棋规则
setting-sound = 音效
setting-haptics = 振动
credit-app = 自由软件
credit-app-detail = 可任选 MIT 或 Apache-2.0 许可证。
credit-art = 游戏图案
credit-art-detail = 由 Lorc、Delapouite 等 game-icons.net 的作者绘制，CC BY 3.0，已重新着色。
credit-icons = 界面图标
credit-icons-detail = Pictogrammers 的 Material Design Icons，Apache-2.0。
credit-libraries = 程序库
credit-libraries-detail = napi-ohos、Serde、Rand、Project Fluent 等 Rust 程序库。
