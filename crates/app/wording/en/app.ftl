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

privacy = Privacy policy
privacy-date = Updated and in effect: { $date }. A later version of the app may change this page, and will then show a new date.
privacy-summary = Stones & Stairs collects no personal information. It has no account, no adverts and no analytics, and it cannot reach the internet.
privacy-stored = What stays on your device
privacy-stored-text = Your games, progress and settings are kept in the app's own storage, with any records that you import and the names in them. The app reads the date and the language, for the daily games and the text. Errors go to the system's log on this device. The widget, if you add it, shows your progress on the home screen.
privacy-shared = What can leave it
privacy-shared-text = The app sends nothing to its publisher or to anyone else. A record or a replay code leaves the app only when you copy it or save it to a file. If you use the system's backup or move to a new phone, the system copies your games and settings under its own privacy policy. That policy also covers any crash reports that you allow the system to send.
privacy-permissions = Permissions
privacy-permissions-text = The app has one permission, vibration, which you can switch off under Settings. It reads the clipboard only when you paste, and a file only when you choose it.
privacy-control = Seeing and deleting your data
privacy-control-text = Your results are on the Records tab. Uninstalling the app deletes all that it has stored on this device. Backups, and files that you have saved elsewhere, remain until you delete them.
privacy-children = Children
privacy-children-text = The app collects nothing from players of any age.
privacy-publisher = Publisher
privacy-publisher-text = This app is published by { $name }. For questions or complaints about privacy: { $contact }
privacy-unpublished = This copy was built from the source code, and names no publisher. With questions, ask whoever gave it to you.
