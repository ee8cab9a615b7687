### What both games share, and the Records and About tabs.

app-name = Stones & Stairs
tab-dungeon = Dungeon
tab-gomoku = Gomoku
tab-records = Records
tab-about = About
back = Back
close = Close
cancel = Cancel
understood = OK
page-previous = Previous
page-next = Next
page-place = Page { $page } of { $pages }
fault = Something went wrong. Your last save is safe.
too-large = That is too large: the limit is { $megabytes } MB.

trouble-title = About your saves
trouble-fell-back = A save was damaged, so the one before it was opened. The damaged file has been set aside.
trouble-both-damaged = A save and its spare copy were both damaged, so that part starts afresh. Both files have been set aside.
trouble-newer-version = A save comes from a newer version of the app, and is left untouched. Update the app to open it. Until then, that game will not be saved.
trouble-cannot-write = The game could not be saved; the storage may be full. Your last save is safe. You can play on, and saving resumes as soon as it can.
trouble-in-use = The game is already open somewhere else, so nothing that you play here will be saved.

about-version = Version { $version }
about-summary = Two pocket games that work offline. No account, no adverts, no tracking.
about-rules = How to play
about-settings = Settings
about-credits = Credits
rules-dungeon = Dungeon rules
rules-gomoku = Gomoku rules
setting-sound = Sound
setting-haptics = Vibration
credit-app = Free software
credit-app-detail = Licensed under MIT or Apache-2.0, as you choose.
credit-art = Game art
credit-art-detail = By Lorc, Delapouite and the other artists of game-icons.net, CC BY 3.0; recoloured.
credit-icons = Interface icons
credit-icons-detail = Material Design Icons by Pictogrammers, Apache-2.0.
credit-libraries = Libraries
credit-libraries-detail = napi-ohos, Serde, Rand, Project Fluent and other Rust libraries.
