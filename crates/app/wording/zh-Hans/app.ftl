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

privacy = 隐私政策
privacy-date = 更新及生效日期：{ $date }。今后的版本如修改本页，会标注新的日期。
privacy-summary = 《棋与地牢》不收集任何个人信息。本应用没有账号、广告和统计分析，也无法连接互联网。
privacy-stored = 保存在设备上的内容
privacy-stored-text = 你的对局、进度和设置，以及你导入的棋谱和其中的姓名，都保存在本应用自己的存储空间里。应用会读取日期和语言，用于每日内容和界面文字。错误信息会写入本机的系统日志。如果添加了卡片，桌面上会显示你的进度。
privacy-shared = 可能离开设备的内容
privacy-shared-text = 本应用不会向发布者或任何第三方发送信息。只有在你复制或另存为文件时，棋谱和回放码才会离开本应用。如果你使用系统的备份或换机功能，系统会按它自己的隐私政策复制你的对局和设置。你允许系统发送的崩溃报告，同样适用该政策。
privacy-permissions = 权限
privacy-permissions-text = 本应用只使用“振动”一项权限，可在“设置”中关闭振动。只有在你粘贴时才读取剪贴板，只有在你选择文件时才读取该文件。
privacy-control = 查看和删除数据
privacy-control-text = 你的成绩可在“记录”页查看。卸载本应用，即可删除它在本机保存的全部数据。备份和你另存的文件会保留，需自行删除。
privacy-children = 未成年人
privacy-children-text = 无论玩家年龄大小，本应用都不收集其任何信息。
privacy-publisher = 发布者
privacy-publisher-text = 本应用由{ $name }发布。有关隐私的疑问或投诉，请联系：{ $contact }
privacy-unpublished = 此副本由源代码构建，未注明发布者。如有疑问，请联系向你提供它的人。
