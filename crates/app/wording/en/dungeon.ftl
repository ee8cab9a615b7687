### The dungeon tab.

## Modes and figures

dungeon-adventure = Adventure
dungeon-daily = Daily
dungeon-classic = Classic
dungeon-title = Floor { $floor }
dungeon-title-zone = Floor { $floor } · { $zone }
dungeon-subtitle = { $mode } · Seed { $seed }
dungeon-subtitle-daily = Daily { $date } · Par { $par }
dungeon-floor = Floor
dungeon-hp = HP
dungeon-atk = ATK
dungeon-def = DEF
dungeon-level = Level
dungeon-xp = XP
dungeon-kills = Kills
dungeon-purse = Kills to spend
dungeon-score = Score
dungeon-torch = Torch
dungeon-streak = Streak
dungeon-best-streak = Best streak
dungeon-best-floor = Best floor
dungeon-best-kills = Most kills
dungeon-best-score = Best score
dungeon-wins = Wins
dungeon-you = You

## Controls

dungeon-up = Up
dungeon-down = Down
dungeon-left = Left
dungeon-right = Right
dungeon-wait = Wait
dungeon-explore = Explore
dungeon-stairs = Stairs
dungeon-bomb = Bomb
dungeon-look = In sight
dungeon-hero = Your hero
dungeon-menu = New run and more
dungeon-empty-slot = Locked
dungeon-floors-left = { $floors }F
dungeon-board = Floor { $floor }. You are in column { $column }, row { $row }, with { $hp } HP. Monsters in sight: { $monsters }.
dungeon-mark-threat = under attack
dungeon-mark-target = target

## The line under the board

dungeon-aim = Tap a ring. { $rule }
dungeon-no-target = { $name } can't be used from here.
dungeon-not-ready = { $name } is ready in { $count ->
        [one] one turn
       *[other] { $count } turns
    }.
dungeon-not-ready-floors = { $name } is ready in { $count ->
        [one] one floor
       *[other] { $count } floors
    }.
dungeon-not-now = That can't be done right now.
dungeon-danger = Stay here and you lose { $damage } HP.
dungeon-danger-webbed = Webbed, with { $damage } damage coming.
dungeon-attacker = { $name }: { $hp } HP. Your blow: { $takes }.
dungeon-danger-fatal = Stay and you may die: { $damage } damage.
dungeon-webbed = You are webbed: fight, use a skill or wait.
dungeon-dark = Your torch is out, and each turn hurts more. Find the stairs!
dungeon-about = { $name }: { $rule }
dungeon-boss-1 = Demon King, { $hp } HP. Two wide strikes, a slam, and then he is stunned.
dungeon-boss-2 = Demon King, { $hp } HP. He now summons skeletons too.
dungeon-boss-3 = Demon King, { $hp } HP. He now burns his whole row and column.
dungeon-seek = Find the stairs. Press and hold anything to learn about it.
dungeon-seek-boss = The Demon King is on this floor. Defeat him to win.
dungeon-stairs-known = You have found the stairs. Go down when you are ready.
dungeon-halt-threat = Danger is near: move one step at a time.
dungeon-halt-explored = No loot or unmapped ground is left here.
dungeon-halt-no-way = You know no way there.
dungeon-halt-harm = The next step would hurt. Swipe to take it anyway.
dungeon-halt-monster = A monster is in the way. Swipe towards it to strike.
dungeon-halt-trap = The next step would arm a trap. Swipe to take it anyway.
dungeon-halt-sleeper = The next step would wake a monster. Swipe to take it anyway.
dungeon-halt-potion = The next step would waste a potion. Swipe to take it anyway.
dungeon-over = This run is over.
lesson-move = Swipe to take a step, or tap a cell to walk there. Find the stairs.
lesson-intent = Monsters show their next move. Wait for one to come, and you strike first.
lesson-strike = Your blow kills it first. Tap the monster!
lesson-dodge = Tap the monster to trade blows, or step aside.
lesson-trap = Step off the trap, and let a monster follow.
lesson-skill = Your skill would help here. Tap it below.
lesson-chest = Tap the chest: its relic lasts the whole run.
lesson-stairs = The stairs restore some HP and your torch. There is no way back up.
lesson-torch = Your torch is low. Once it is out, every turn hurts.

## Dialogs

dungeon-warning = This move will kill you
dungeon-warning-text = You have { $hp } HP, and would take { $damage } damage.
dungeon-warning-hope = Another move gives you a chance.
dungeon-warning-doom = So would every other move.
dungeon-think-again = Think again
dungeon-go-ahead = Do it anyway
dungeon-abandon = Give up this run?
dungeon-abandon-text = Your { $mode } run is on floor { $floor }. Starting another ends it for good.
dungeon-abandon-yes = Start anew
dungeon-learn-title = Level { $level }: learn a skill
dungeon-chest-title = Take one relic
dungeon-shop-title = The shop
dungeon-learn = Learn
dungeon-take = Take
dungeon-buy = Buy
dungeon-leave = Go down
dungeon-unbought = You have not bought this
dungeon-leave-without = Leave it
dungeon-buy-and-leave = Buy and go
dungeon-sold = Sold
dungeon-price = { $price ->
        [one] 1 kill
       *[other] { $price } kills
    }
dungeon-cooldown = { $rule } Recharges in { $count } turns.
dungeon-cooldown-floors = { $rule } Recharges in { $count } floors.
dungeon-skills = Skills
dungeon-relics = Relics
dungeon-no-relics = None yet. Chests and shops have them.
dungeon-copy-seed = Copy the seed
dungeon-seed-copied = Seed copied
dungeon-nothing = There is nothing in sight.
dungeon-log = What has happened
dungeon-inspect = A closer look
dungeon-unexplored = Unexplored
dungeon-unexplored-rule = You have not seen this cell yet.
dungeon-you-deal = Your blow
dungeon-it-deals = Its attack
dungeon-monster-label = { $name }, { $hp } HP, { $intent }
dungeon-monster-detail = { $rule } { $hp } HP, { $intent }. Your blow deals { $takes }; its attack deals { $deals }.
dungeon-stone = It is stone right now.
dungeon-phase = Phase { $phase } of 3.
dungeon-loot = It carries { $gold } of your gold.
dungeon-threatened = An attack will land here this turn.
dungeon-classic-rule = Stands still, and strikes back when you hit it.

## The end of a run

dungeon-died = You died
dungeon-won = Victory!
dungeon-died-text = { $cause } on floor { $floor }.
dungeon-won-text = The Demon King has fallen, and the dungeon is yours.
dungeon-won-classic = You have reached the tenth floor alive.
dungeon-par-beaten = You have won the daily, and beaten its par of { $par }.
dungeon-par-missed = You have won the daily. Its par is { $par }.
dungeon-again = Start again
dungeon-result = Result
dungeon-change = Menu
dungeon-watch = Replay
dungeon-copy = Copy code
dungeon-copied = Replay code copied
dungeon-searching = Looking for the move that would have saved you…
dungeon-rescue = { $turns ->
        [one] On your last turn
       *[other] { $turns } turns before the end
    }, this would have saved you: { $action }.
dungeon-no-rescue = The search found no move that would have survived this fight.
dungeon-show-rescue = Show me
dungeon-post-mortem = Post-mortem
dungeon-rescue-here = You chose { $played }, but { $action } survives. Tap Step to see how.
dungeon-rescue-next = And then: { $action }.
dungeon-rescue-end = And you would have survived this fight.
dungeon-rescue-subtitle = What might have been
dungeon-abandoned = Given up
cause-monster = Slain by the { $name }
cause-fire = Burnt to death
cause-trap = Impaled by a trap
cause-bomb = Blown up by a bomb
cause-darkness = Taken by the dark
cause-other = Fell

## The menu

dungeon-menu-title = Into the dungeon
dungeon-classic-text = Monsters stand still and only strike back. Pick your fights, and reach floor 10.
dungeon-daily-finding = Finding today's dungeon…
dungeon-daily-won = { $date }: won under the old rules, with a best score of { $score }.
dungeon-continue = Continue: floor { $floor }
dungeon-continue-day = Finish { $date }
dungeon-continue-first = Finish your old-rules run: floor { $floor }
dungeon-continue-first-day = Finish the old-rules run of { $date }
dungeon-other-day = The date has changed
dungeon-other-day-text = This is the run of { $date }, and a win counts for that day. Today has a run of its own.
dungeon-play-on = Play on
dungeon-todays-run = Today's run
dungeon-start = New run
dungeon-start-daily = Play today's run
dungeon-seed-hint = Type a seed to start from
dungeon-start-seed = Start
dungeon-seed-blank = Type a number or a few words as the seed.
dungeon-seed-long = A seed has at most { $longest } characters.
dungeon-signs = Classic signs instead of pictures
dungeon-bestiary = Bestiary of the old rules
dungeon-monsters = Monsters
dungeon-unknown = { $count } still to find
dungeon-slain = { $count } slain
dungeon-paste = Open a replay or puzzle code
dungeon-paste-text = Paste a code to step through someone's run, or to find the way out of their death. It is checked by playing it again.
dungeon-paste-hint = Replay code
dungeon-paste-open = Open
dungeon-checking = Checking the replay…
dungeon-code-blank = That is not a replay code. A code begins with SS.
dungeon-code-damaged = This replay code is damaged or incomplete. Copy all of it and try again.
dungeon-code-long = This is too long to be a replay code.
dungeon-code-newer = This replay comes from a newer version of the app. Update the app to watch it.
dungeon-code-false = This replay does not end the way that its code claims.

## Replays

dungeon-replay-subtitle = Replay · Checked score { $score }
dungeon-replay-next = Move { $step } of { $steps }. Next: { $action }.
dungeon-replay-end = The end, after { $steps } moves.
dungeon-floor-back = Prev floor
dungeon-step-back = Back
dungeon-play = Play
dungeon-pause = Pause
dungeon-step-on = Step
dungeon-floor-on = Next floor
dungeon-play-seed = Play this seed
dungeon-action = { $verb } { $object }
dungeon-move = Move { $way }
dungeon-strike = Strike { $way }

## Records and the widget

dungeon-history = Other past runs
dungeon-no-history = Your finished runs will be listed here.
dungeon-run-detail =
    { $mode } · Kills { $kills }
    Seed { $seed } · { $date }
dungeon-glance-record = Best: floor { $floor }, { $kills ->
        [one] 1 kill
       *[other] { $kills } kills
    }
dungeon-glance-none = No record yet
dungeon-glance-progress = Floor { $floor } · HP { $hp }
dungeon-glance-idle = Tap to start a run

## The log

log-strike = You hit the { $name } for { $amount }.
log-struck = The { $name } hits you for { $amount }.
log-counter = The { $name } strikes back for { $amount }.
log-hurt = { $source }: you lose { $amount } HP.
log-harmed = { $source }: the { $name } loses { $amount } HP.
log-killed = The { $name } dies. +{ $xp } XP.
log-destroyed = The { $name } dies.
log-healed = You regain { $amount } HP.
log-mended = The { $name } regains { $amount } HP.
log-levelled = You reach level { $level }!
log-used = You use { $name }.
log-exploded = The bomb goes off.
log-stunned = The { $name } is stunned.
log-appeared = { $name }: another appears.
log-door = A door is broken down.
log-armed = A trap clicks.
log-robbed = { $amount } gold is stolen!
log-webbed = You are caught in a web.
log-drained = Your torch loses { $turns } turns.
log-torch-out = Your torch goes out!
log-enraged = The Demon King rages: phase { $phase }!
log-saved = The { $name } saves you!
log-learnt = You learn { $name }.
log-gained = You gain: { $name }.
log-descended = You go down to floor { $floor }. +{ $healed } HP.
log-arrived = You arrive on floor { $floor }.
log-died = { $cause }.
log-won = You have conquered the dungeon!
source-darkness = The dark

## Heroes and skills

hero-knight = Knight
hero-knight-rule = Your blows also hit the cells on either side of the target.
hero-rogue = Rogue
hero-rogue-rule = A step or Dash that ends facing a monster also strikes it.
hero-witch = Witch
hero-witch-rule = Every kill makes your skills ready again, except Heal.
skill-dash = Dash
skill-dash-rule = Leap two cells, even over a monster, fire or lava.
skill-heal = Heal
skill-heal-rule = Restore half of your maximum HP.
skill-empower = Empower
skill-empower-rule = Your next blow is doubled.
skill-shove = Shove
skill-shove-rule = Push a monster two cells and stun it. Collisions hurt it.
skill-firebolt = Firebolt
skill-firebolt-rule = Hit a monster in line within four cells, and ignite its cell.
skill-swap = Swap
skill-swap-rule = Stun a monster in line within four cells, and trade places.
skill-whirlwind = Whirl
skill-whirlwind-rule = Strike all eight cells around you, and stun the monsters next to you.

## Monsters. A rule fits in the two lines under the board.

monster-slime = Slime
monster-slime-rule = Splits in two, unless your first blow kills it.
monster-skeleton = Skeleton
monster-skeleton-rule = Rises again, unless you step on its bones in time.
monster-goblin = Goblin
monster-goblin-rule = Steals gold and runs. Kill it to get double back.
monster-bat = Bat
monster-bat-rule = Flies two cells a turn.
monster-gargoyle = Gargoyle
monster-gargoyle-rule = Hard as stone, except when stunned or just after it strikes.
monster-assassin = Assassin
monster-assassin-rule = Strikes only diagonally, where you can't hit back.
monster-fire_demon = Fire Demon
monster-fire_demon-rule = Hurls fire from afar, on your cell and the two beside it.
monster-dragon = Dragon
monster-dragon-rule = Breathes fire along a line, through everything in it.
monster-rat = Rat
monster-rat-rule = Bites harder for each other monster around you.
monster-archer = Archer
monster-archer-rule = Shoots along a line, but can't hit what is next to it.
monster-boar = Boar
monster-boar-rule = Charges in a line, and stuns itself if it hits nobody.
monster-spider = Spider
monster-spider-rule = Its bite webs you, so that you can't step next turn.
monster-toad = Toad
monster-toad-rule = Its tongue drags you in from three cells away.
monster-puffball = Puffball
monster-puffball-rule = Bursts next to you, blasting the eight cells around it.
monster-shaman = Shaman
monster-shaman-rule = Heals the monsters near it instead of fighting.
monster-wraith = Wraith
monster-wraith-rule = Flies, and its touch drains your torch.
monster-ogre = Ogre
monster-ogre-rule = Its club knocks you two cells back.
monster-demon_king = Demon King
monster-demon_king-rule = Strikes wide twice, then slams around him and is stunned. Hurt, he summons; dying, he burns his row and column.
intent-idle = stands still
intent-sleep = asleep
intent-stunned = stunned
intent-move = will move
intent-strike = will strike
intent-stab = will stab
intent-shoot = will shoot
intent-charge = will charge
intent-tongue = will lash out
intent-burst = will burst
intent-hurl = will hurl fire
intent-breathe = will breathe fire
intent-slam = will slam
intent-mend = will heal an ally
intent-summon = will summon

## Places and things

zone-crypt = Crypt
zone-caves = Caves
zone-forge = Forge
terrain-floor = Floor
terrain-floor-rule = Plain ground.
terrain-wall = Wall
terrain-wall-rule = Blocks steps and sight, until a bomb opens it.
terrain-stairs = Stairs
terrain-stairs-rule = Lead to the next floor, and restore some HP.
terrain-door = Door
terrain-door-rule = Blocks sight and shots. You walk through; a monster spends a turn breaking it.
terrain-water = Water
terrain-water-rule = Stuns a monster that walks in, but halves the blows that you strike from it.
terrain-grass = Grass
terrain-grass-rule = Catches fire from the cells next to it.
terrain-trap = Trap
terrain-trap-rule = Arms when someone ends a turn on it, and springs a turn later.
terrain-armed_trap = Armed trap
terrain-armed_trap-rule = Spikes whoever is on it at the end of this turn.
terrain-fire = Fire
terrain-fire-rule = Burns whoever ends a turn in it, and soon goes out.
terrain-lava = Lava
terrain-lava-rule = Can't be walked on. Kills a monster pushed in, unless it flies or is of fire.
item-health = Potion
item-health-rule = +{ $value } HP.
item-health-taken =
    { $value ->
        [0] You drink a potion, but are already at full HP.
       *[other] You drink a potion. +{ $value } HP.
    }
item-weapon = Weapon
item-weapon-rule = +{ $value } ATK.
item-weapon-taken = You find a weapon. +{ $value } ATK.
item-armor = Armour
item-armor-rule = +{ $value } DEF.
item-armor-taken = You find armour. +{ $value } DEF.
item-scroll = Scroll
item-scroll-rule = Reveals the whole floor.
item-scroll-taken = A scroll reveals the floor.
item-bomb = Bomb
item-bomb-rule = Blasts nine cells and opens walls. It hurts you too.
item-bomb-taken = You pick up a bomb.
item-gold = Gold
item-gold-rule = +{ $value } score.
item-gold-taken = You pick up { $value } gold.
item-chest = Chest
item-chest-rule = Offers three relics, of which you take one.
item-chest-taken = You open a chest.
item-bones = Bones
item-bones-rule = Will rise as a skeleton, unless you step on them first.
item-bones-taken = You crush the bones.

## Relics

relic-hunter_knife = Hunter's Knife
relic-hunter_knife-rule = Blows deal { $amount } more to an unhurt monster.
relic-vampire_fang = Vampire Fang
relic-vampire_fang-rule = Each kill restores { $amount } HP.
relic-thorn_mail = Thorn Mail
relic-thorn_mail-rule = A monster that hurts you from the next cell takes { $amount }.
relic-long_spear = Long Spear
relic-long_spear-rule = Plain attacks also hit the cell behind the target.
relic-war_hammer = War Hammer
relic-war_hammer-rule = Blows deal { $amount } more to a monster with a wall or a monster behind it.
relic-matador_cape = Matador's Cape
relic-matador_cape-rule = After you leave a striped cell, your next blow deals { $amount } more.
relic-ember_ring = Ember Ring
relic-ember_ring-rule = Burning ground doesn't hurt you, and blows struck from it deal { $amount } more.
relic-tinderbox = Tinderbox
relic-tinderbox-rule = Plain attacks set the target's cell alight.
relic-bellows = Bellows
relic-bellows-rule = Burning ground and bombs deal double to monsters.
relic-eel_skin = Eel Skin
relic-eel_skin-rule = Blows struck from water are doubled, not halved.
relic-storm_charm = Storm Charm
relic-storm_charm-rule = Each blow also deals { $amount } to every monster around its target.
relic-hourglass = Hourglass
relic-hourglass-rule = Skills are ready in half the turns, and Heal a floor sooner.
relic-lantern = Lantern
relic-lantern-rule = Each floor is revealed as you arrive, and your torch lasts { $amount } turns longer.
relic-powder_horn = Powder Horn
relic-powder_horn-rule = You gain a bomb on each floor, and bombs don't hurt you.
relic-phoenix_feather = Phoenix Feather
relic-phoenix_feather-rule = Once, instead of dying, you are left with { $amount } HP.
relic-berserker_mask = Berserker's Mask
relic-berserker_mask-rule = At half HP or less, your blows deal { $amount } more.
relic-tower_shield = Tower Shield
relic-tower_shield-rule = When you wait, attacks deal half, and a monster that hurts you is stunned.
relic-herb_pouch = Herb Pouch
relic-herb_pouch-rule = Each potion also adds { $amount } to your maximum HP.
relic-trapper_kit = Trapper's Kit
relic-trapper_kit-rule = Traps don't hurt you, and are never spent.
relic-thunder_boots = Thunder Boots
relic-thunder_boots-rule = Dash and Swap stun the monsters around where you land. Teaches Dash.
relic-dread_mask = Dread Mask
relic-dread_mask-rule = A kill on your own move stuns the monsters around you.
relic-discord_bell = Bell of Discord
relic-discord_bell-rule = Monsters deal triple to each other.
relic-glass_amulet = Glass Amulet
relic-glass_amulet-rule = The first attack to hit you on each floor deals nothing.
relic-cruel_dagger = Cruel Dagger
relic-cruel_dagger-rule = Blows are doubled against a stunned or sleeping monster.

## The rules, for the About tab

dungeon-rules-goal = The old rules of Adventure
dungeon-rules-goal-text = In Adventure, go down ten floors and defeat the Demon King. Nothing moves until you do. Death is final, and the same seed always gives the same dungeon.
dungeon-rules-moving = Moving
dungeon-rules-moving-text = Swipe to step, or tap a cell to walk there; move into a monster to strike it. Explore walks to loot and unseen cells. Every walk stops at the first sign of danger. Press and hold anything to see its rule and the exact damage.
dungeon-rules-fighting = Fighting
dungeon-rules-fighting-text = Monsters show what they will do after your move. An arrow is a step. Stripes mark where an attack will land, on whoever is there by then: step aside, kill the attacker first, or let it hit another monster. In a crowd, the others aim at the cells that you could dodge to.
dungeon-rules-torch = The torch
dungeon-rules-torch-text = Each floor lights a new torch, which burns down a little every turn. Once it is out, each turn hurts more than the last.
dungeon-rules-growing = Growing stronger
dungeon-rules-growing-text = Every second level teaches a skill, and each new floor makes all but Heal ready again. Chests hold relics, which change a rule for the rest of the run. Every third floor ends in a shop, where kills are the currency. Gold is only score.
dungeon-rules-classic = Classic
dungeon-rules-classic-text = Reach floor 10 to win. Monsters stand still. Your blow deals your ATK less their DEF, plus 0 to 2; one that survives strikes back for its ATK less your DEF, plus 0 to 1. A hit always deals at least 1. The stairs restore 10 HP. A level gives 5 maximum HP, 10 HP, 1 ATK and 1 DEF.
dungeon-rules-keys = Keyboard
dungeon-rules-keys-text = Arrows step and aim. Space waits, E explores, S walks to the stairs, B throws a bomb, and 1 to 7 use skills. X lists what is in sight, I shows your hero, and M opens the menu.
dungeon-first-rules = Adventure, under the old rules
