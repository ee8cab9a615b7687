### The library's page, the explorer, and backups.

## Lists

library-mine = My games
library-imported = Imported
library-collections = Collections
library-opening-up = Opening the library…
library-none-found = No game was found.
library-about-collections = Each import is a collection. To make one of your own, select some games.
library-unnamed = Imported games
library-imported-on = Imported on { $date }

## Searching

library-search = Search
library-search-hint = Player, event or year
library-clear = Clear
library-quoted = “{ $text }”
library-this-position = The position on the board
library-filters = Filter and sort
library-any = Any
library-result = Result
library-rule = Rule
library-opening = Opening
library-order = Sort by
library-by-added = Last added
library-by-newest = Newest
library-by-oldest = Oldest
library-by-player = Black's name
library-by-event = Event
library-by-longest = Longest
library-show =
    { $games ->
        [one] Show 1 game
       *[other] Show { $games } games
    }

## Selecting and editing

library-select = Select
library-selected = { $count } of { $games } selected
library-select-all = All
library-select-none = None
library-collect = Collect
library-take-out = Take out
library-rename = Rename
library-name-hint = A name
library-name = Save
library-delete = Delete
library-delete-title =
    { $games ->
        [one] Delete 1 game?
       *[other] Delete { $games } games?
    }
library-delete-text = This cannot be undone. Your results stay as they are.
library-collect-title = Add to a collection
library-create = Create
library-create-hint = A new collection's name
library-more = More
library-undo = Undo import
library-undo-title = Undo this import?
library-undo-text =
    { $games ->
        [one] Its game
       *[other] Its { $games } games
    } will leave the library.
library-discard = Delete
library-discard-title = Delete this collection?
library-discard-text =
    { $games ->
        [0] It is empty.
        [one] Its game stays in the library.
       *[other] Its { $games } games stay in the library.
    }
library-deleted =
    { $games ->
        [one] 1 game deleted
       *[other] { $games } games deleted
    }
library-put-in = Added to the collection
library-taken-out = Taken out of the collection
library-renamed = Renamed
library-removed = Deleted
library-needs-name = Type a name first
library-too-long = That is too long: the limit is { $most } characters.

## Importing, and what can go wrong

library-duplicates =
    { $games ->
        [one] 1 game was
       *[other] { $games } games were
    } in the library already, and skipped.
library-cancelled = The import was cancelled. Nothing was added.
library-full = Nothing was imported: the library holds at most { $games } games and { $millions } million moves.
library-failed = That could not be written, so nothing has changed. The storage may be full.
library-newer = The library comes from a newer version of the app, and is left untouched. Update the app to open it.
library-unreadable = The library cannot be read just now. Go back and open it again.
library-blocked = The storage may be full. Your latest changes wait until the library can be written.
file-unreadable = That file cannot be read.
trouble-missing = Some of gomoku's saved files were missing, as after an incomplete backup. Every game that was intact is in the library.
trouble-library-damaged = A file of the library was damaged. Every game that was intact has been recovered, and the file has been set aside.

## The explorer

gomoku-panel-games = Games
explorer-empty = Play or import some games, and this shows what was played from each position, and how it went.
explorer-none = No game has reached this position.
explorer-games =
    { $games ->
        [one] 1 game reached this position
       *[other] { $games } games reached this position
    }
explorer-share = { $games } · { $percent }%
explorer-results = Black { $black }% · Draw { $draws }% · White { $white }%
explorer-no-results = No result is known
explorer-own = You won { $won } and lost { $lost }
explorer-worst = You lose most from here
explorer-same-rule = { $rule } games only

## Backups

about-data = Your data
backup-title = Backup
backup-make = Back up everything
backup-make-detail = Both games, your records and your library, in one file
backup-pick = Restore from a backup
backup-pick-detail = It replaces what is on this device
backup-packing = Packing the backup…
backup-unpacking = Checking the backup…
backup-restoring = Restoring…
backup-ask = This backup is from { $date }. It will replace every game, record and study on this device, and that cannot be undone.
backup-restore = Replace
backup-restored = The backup has been restored
backup-not-one = That file is not a backup of this app. Nothing has changed.
backup-damaged = That backup is damaged or cut short. Nothing has changed.
backup-newer = That backup comes from a newer version of the app. Update the app to restore it.
backup-too-large = A backup can be at most { $megabytes } MB, and unpack to { $gigabytes } GB. Nothing has changed.
backup-storage = The storage may be full. Nothing has changed; make some room and try again.
