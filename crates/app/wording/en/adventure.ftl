### Adventure's pages. What it shares with Classic is in dungeon.ftl.

## Joining words

adventure-comma = {", "}
adventure-sentences = { $first } { $second }

## The board

adventure-practice = Practice
adventure-rank = Rank { $rank }
adventure-act = Act { $act }
adventure-wave-in = Reinforcements in
adventure-roof-in = Roof falls in
adventure-rescue-in = Captive
adventure-flawless = Flawless
adventure-flawless-possible = possible
adventure-race-turns = Turn/bot
adventure-race = Score: you { $own }, the bot { $bot }.
adventure-marked = marked for { $damage }
adventure-marked-text = This cell is marked for { $damage } damage this turn.
adventure-arrival = { $name } in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
adventure-arrival-rule = Whoever ends a turn on this cell stops it from coming.
adventure-intent-attack = will attack for { $damage }
adventure-intent-summon = will summon: { $name }
adventure-intent-ward = will ward another monster
adventure-monster-now = HP { $hp } · { $intent } · your blow deals { $takes }

## The line under the board

adventure-danger-fatal = Stay here and you die.
adventure-danger-shield = Stay here and your shield takes a hit.
adventure-attackers = Aimed at you: { $list }
adventure-boss-open = The { $name } is stunned and has no armour. Strike now!
adventure-unpaid = { $name } takes { $cost } { $resource }. { $income }
adventure-useless = Not from here. { $rule }
adventure-wrong-way = { $name } has no target that way, and is put away.
adventure-repeat = Do the same again to go ahead.
adventure-confirm = Do it
adventure-cleared = The floor is cleared.
adventure-cleared-hurt = Cleared, for { $harm } HP.
adventure-medal = Flawless! A medal, and { $UNHURT_SCORE } more points.
adventure-choose-stairs =
    { $count ->
        [one] Tap the stairs to go down.
       *[other] Choose your way down.
    }
adventure-proof = See how it is done unhurt

## What an action would do

adventure-you-die = you die
adventure-you-safe = you lose no HP
adventure-you-lose = you lose { $harm } HP
adventure-you-heal = you gain { $hp } HP
adventure-fate-blocked = { $amount } blocked
adventure-fate-moved = pushed
adventure-fate-webbed = webbed
adventure-fate-drained = drained
adventure-fate-potion = a potion wasted
adventure-fate-slain = { $name } dies
adventure-fate-unhurt = unhurt
adventure-fate-stunned = stunned
adventure-warning-hope =
    { $action }: { $death }.
    Another move lives through this turn.
adventure-warning-doom =
    { $action }: { $death }.
    Every other move kills you too.

## The log

adventure-log-blocked = You block { $amount }.
adventure-log-resisted = The { $name } shrugs off { $amount }.
adventure-log-warded = The { $name } is warded.
adventure-log-enraged = The { $name } rages: phase { $phase }!
adventure-log-coming = On its way: { $name }.
adventure-log-shielded = You gain { $amount } shield.
adventure-log-drained = You are drained.
adventure-log-rescued = The captive is free. You gain { $RESCUE_HP } HP and maximum HP.
adventure-log-lost = The captive is lost.
adventure-source-slam = A collision
adventure-source-fall = A fall
adventure-source-lightning = Lightning
adventure-source-blast = A blast
adventure-source-roof = The roof
adventure-death-slam = Crushed
adventure-death-fall = Killed by a fall
adventure-death-lightning = Struck by lightning
adventure-death-blast = Blown up
adventure-death-roof = Buried by the roof

## The hero

adventure-has-shield = Your shield stops the next { $amount } damage on this floor.
adventure-has-edge = Your next blow deals { $amount } more.
adventure-is-empowered = Your next blow is empowered.
adventure-is-hasted = Your next attack on a monster next to you takes no turn.
adventure-spent = Spent
adventure-countdown = { $count } to go
adventure-near-feats = Feats within reach

## Offers

adventure-shrine = The shrine gives one gift
adventure-decline = Decline
adventure-decline-text = Decline for { $DECLINE_HP } HP and { $DECLINE_GOLD } gold.
adventure-leave = Leave
adventure-untaken = You have not taken this
adventure-capstone =
    Capstone
    for { $count }
adventure-capstone-near =
    { $more ->
        [0] This completes { $family }, which adds { $name }: { $rule }
       *[other] After this, { $more } more of { $family } for { $name }: { $rule }
    }

## Lessons

adventure-lessons = Learn to play
adventure-lesson-number = Lesson { $number } of { $count }
adventure-lesson-done = Cleared, without a scratch.
adventure-lessons-done = That is all of it. Press and hold anything to read its rule.
adventure-lesson-hurt = Cleared, for { $harm } HP. It can be done unhurt.
adventure-lesson-died = Nothing is lost in a lesson.
adventure-retry = Start over
adventure-next = Next lesson
adventure-begin = Into the dungeon
adventure-skip = Skip the tutorial

## The end of a run

adventure-medals = Medals
adventure-new-best = Your best score yet.
adventure-practice-text = Practice sets no record.
adventure-practise = Practise it
adventure-unlocked = Unlocked
adventure-feat-done = Feat: { $name }. Unlocked { $unlock }.
adventure-feat-detail =
    { $rule }
    Unlocks { $unlock }.
adventure-unlock-hero = a hero: { $name }
adventure-unlock-biome = a place: { $name }
adventure-unlock-relic = a relic: { $name }
adventure-unlock-upgrade = an upgrade: { $name }
adventure-bot-beaten = You have won the daily, and beaten the bot's { $par }.
adventure-bot-unbeaten = You have won the daily. The bot scored { $par }.
adventure-race-heading = Your lead over the bot
adventure-split-own = You: { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, { $harm } HP lost
adventure-split-bot = Bot: { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, { $harm } HP lost
adventure-copied = Code copied

## Playing a death again

adventure-searching = Looking for a way in which you could have lived…
adventure-escape = You could have lived. { $moves } { $moves ->
        [one] move
       *[other] moves
    } before the end, there was a way out.
adventure-no-escape = The search found no way to clear that floor alive.
adventure-no-puzzle = The search found no way out of the position in this code.
adventure-find-it = Find it
adventure-solution = Show me
adventure-verdict-start = You could have lived. Find it: clear the floor.
adventure-verdict-pending = Judging your move…
adventure-verdict-open = There is still a way out from here. Go on.
adventure-verdict-lost = That line dies. Start over, or see a way out.
adventure-verdict-unclear = The search finds no way out from here, though there may be one.
adventure-verdict-lived = You lived! That was a way out.
adventure-book = Your deaths
adventure-book-text = Each death that had a way out is kept here as a puzzle. Its code lets a friend try it.
adventure-book-count = { $solved } of { $all } solved
adventure-death-detail = { $hp } HP left · { $date }
adventure-solved = Solved
adventure-unsolved = Unsolved
adventure-proof-subtitle = A flawless line
adventure-proof-end = Cleared unhurt, in { $steps } { $steps ->
        [one] move
       *[other] moves
    }.
adventure-to-start = Start
adventure-to-end = End

## The menu

adventure-seed-hint = A seed, for practice
adventure-previews = Preview every step
adventure-locked = To unlock, in one run: { $rule }
adventure-rank-won = Rank { $rank } won
adventure-rank-plain = No added rule.
adventure-easier = Lower rank
adventure-harder = Higher rank
adventure-par = Bot's score
adventure-daily-text = Everyone gets this run today, with everything unlocked, and a bot has won it. Your first attempt is scored. Any win keeps your streak, which outlasts one missed day in seven.
adventure-daily-open = { $date }: not tried yet.
adventure-daily-tried = { $date }: your first attempt has { $score } points.
adventure-daily-won = { $date }: won. Your first attempt has { $score } points.
adventure-watch-bot = Watch the bot's run
adventure-codex = Codex and feats
adventure-codex-feats = Feats
adventure-codex-monsters = Foes
adventure-codex-relics = Relics
adventure-codex-heroes = Heroes
adventure-feats-text = Each is done within one run, not in practice, and adds an option to later runs.
adventure-biomes = Places

## Records and the widget

adventure-best-medals = Most medals
adventure-history = Past Adventures
adventure-run-detail =
    { $mode }
    Score { $score } · { $date }
adventure-glance-record = Best: floor { $floor }, score { $score }

## The rules, for the About tab

adventure-rules-goal = The goal
adventure-rules-goal-text = Clear { $FLOORS } floors and beat the Demon King. Nothing moves until you do, nothing is hidden, and a fight has no dice. Death is final.
adventure-rules-turn = A turn
adventure-rules-turn-text = You act. Monsters then do what they showed: first every attack, then every step. Last, traps spring and fire burns. An attack hits whoever is on its marked cells by then, monsters too. A blow is your attack, or a skill that says so. Distance is counted in steps, so a diagonal cell is two away.
adventure-rules-controls = Playing
adventure-rules-controls-text = Swipe, or tap a cell next to you, to step or attack. A skill, or a move that would hurt you, first shows its whole result: do the same again to go ahead. A move that would kill you asks first. Press and hold any cell to read its rule, and what a step there would do.
adventure-rules-position = Position is the weapon
adventure-rules-position-text = To dodge is to move from a marked cell to one that is not. Most monsters that miss you hand to hand are stunned: they lose a turn, and your blows deal { $OPENING } more. A monster that is pushed into something is slammed: it takes { $SLAM } and is stunned, and so is a monster that it hits. Each point of shield stops a point of damage; you hold { $MOST_SHIELD } at most, until the floor is cleared. Webs never hold you for two turns running.
adventure-rules-time = Time
adventure-rules-time-text = Part of a pack comes late: on turn { $RESERVE_TURN }, or once only { $RESERVE_LEFT } are left. It waits while the floor holds { $FULL_FLOOR } monsters. After that, reinforcements press a floor that takes long, and they are no kills. Whatever is coming is marked { $ARRIVAL_TURNS } turns ahead, and standing on the mark stops it. From turn { $ROOF_TURN } the roof falls, for { $ROOF } damage a turn. When only one of a pack is left, and it is no elite, it flees with every minion, and the loot is yours. A second wind then restores half of the HP that you lost on the floor, rounded up.
adventure-rules-builds = Builds
adventure-rules-builds-text = Stairs show the next floor's risk and reward. Relics come in families, and { $CAPSTONE_RELICS } of a family add its capstone. Shrines upgrade skills, and shops take kills. A shop sells a rest, a bomb or a scroll again, at twice the last price. A relic that is due, but has no monster to work on, stays due.
adventure-rules-score = Score
adventure-rules-score-text = Your gold, { $KILL_SCORE } a kill, { $FLOOR_SCORE } a floor, and { $UNHURT_SCORE } more for a floor cleared unhurt, which earns a medal. A win adds { $WIN_SCORE }, with { $HP_SCORE } for each HP left and { $RANK_SCORE } for each rank. "Flawless possible" means that a search has cleared this floor unhurt with your build; afterwards you can watch how.
adventure-rules-again = Coming back
adventure-rules-again-text = A win opens that hero's next rank, which adds a rule. Feats unlock heroes, places, relics and upgrades. A run from a typed seed is practice: it has everything unlocked, and sets no record. A death that had a way out becomes a puzzle.
adventure-rules-keys = Keyboard
adventure-rules-keys-text = Arrows step and aim, Enter confirms, and Space waits. Digits use skills and choose offers and stairs. B throws a bomb, and R reads a scroll. X lists what is on the floor, I shows your hero, and M opens the menu.
adventure-terrain = Terrain
adventure-reserve = Yet to come
adventure-incoming = More are on their way. End a turn on a marked cell to stop one.
