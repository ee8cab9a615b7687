## Adventure's board and the hero's panel

arena-health = 生命
arena-shield = 护盾
arena-purse = 可用击杀
arena-gold = 金币
arena-boss-armored = 护甲完好
arena-boss-open = 眩晕：趁现在
arena-floor = 第 { $floor } 层
arena-cleared = 肃清
arena-flawless = 无伤
arena-won = 胜利
arena-died = 你倒下了
