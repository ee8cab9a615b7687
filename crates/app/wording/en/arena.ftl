## Adventure's board and the hero's panel

arena-health = HP
arena-shield = Shield
arena-purse = Kills to spend
arena-gold = Gold
arena-boss-armored = Armoured
arena-boss-open = Stunned: strike now
arena-floor = Floor { $floor }
arena-cleared = Cleared
arena-flawless = Flawless
arena-won = Victory
arena-died = You have fallen
