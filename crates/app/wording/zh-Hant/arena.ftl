## Adventure's board and the hero's panel

arena-health = 生命
arena-shield = 護盾
arena-purse = 可用擊殺
arena-gold = 金幣
arena-boss-armored = 護甲完好
arena-boss-open = 暈眩：趁現在
arena-floor = 第 { $floor } 層
arena-cleared = 肅清
arena-flawless = 無傷
arena-won = 勝利
arena-died = 你倒下了
