### Adventure's things and their rules. Every figure is a variable, filled from the rules' tables.

## Heroes

adventure-hero-knight = Knight
adventure-hero-knight-rule = His attack also hits the cells on either side of the target.
adventure-hero-knight-resource = Valor
adventure-hero-knight-income = Each attack on a monster earns one Valor.
adventure-hero-rogue = Rogue
adventure-hero-rogue-rule = A step or Dash that ends facing a monster also attacks it.
adventure-hero-rogue-resource = Focus
adventure-hero-rogue-income = Each dodge earns one Focus.
adventure-hero-witch = Witch
adventure-hero-witch-rule = Fire on the ground doesn't hurt her.
adventure-hero-witch-resource = Mana
adventure-hero-witch-income = Each monster that dies earns one Mana.
adventure-hero-monk = Monk
adventure-hero-monk-rule = His attack pushes its target { $push } { $push ->
        [one] cell
       *[other] cells
    }.
adventure-hero-monk-resource = Chi
adventure-hero-monk-income = Each monster that is slammed or falls earns one Chi.
adventure-hero-sapper = Sapper
adventure-hero-sapper-rule = Blasts don't hurt her.
adventure-hero-sapper-resource = Scrap
adventure-hero-sapper-income = Every { $turns } turns earn one Scrap.
adventure-hero-figures = HP { $hp } · Blow { $blow } · { $resource } { $start } on each floor, { $most } at most

## Skills

adventure-skill-shove = Shove
adventure-skill-shove-rule = Push a monster next to you { $reach } { $reach ->
        [one] cell
       *[other] cells
    }.
adventure-skill-guard = Guard
adventure-skill-guard-rule = This turn monsters' attacks do nothing to you, and one that attacks you from a cell around you is stunned.
adventure-skill-empower = Empower
adventure-skill-empower-rule = Your next blow is multiplied by { $power }. It takes no turn.
adventure-skill-dash = Dash
adventure-skill-dash-rule = Leap { $reach } cells in a line: over a monster, a pit or lava, and out of a web.
adventure-skill-knife = Knife
adventure-skill-knife-rule = A blow of { $power } on the first monster within { $reach } cells in a line.
adventure-skill-smoke = Smoke
adventure-skill-smoke-rule = Stun the monsters in the cells around you.
adventure-skill-firebolt = Firebolt
adventure-skill-firebolt-rule = A blow of { $power } on the first monster or barrel within { $reach } cells in a line, whose cell catches fire.
adventure-skill-swap = Swap
adventure-skill-swap-rule = Trade places with the first monster within { $reach } cells in a line.
adventure-skill-heal = Heal
adventure-skill-heal-rule = Restore { $power } HP, once a floor.
adventure-skill-throw = Throw
adventure-skill-throw-rule = Throw a monster next to you onto the cell behind you, and stun it.
adventure-skill-whirlwind = Whirl
adventure-skill-whirlwind-rule = A blow of { $power } on each monster around you. Those next to you are pushed as by your attack.
adventure-skill-spark = Spark
adventure-skill-spark-rule = { $power } lightning on the first monster within { $reach } cells in a line, and on each in the cells around it.
adventure-skill-keg = Keg
adventure-skill-keg-rule = Put a barrel on a cell next to you.
adventure-skill-snare = Snare
adventure-skill-snare-rule = Take a step, and leave an armed trap on the cell that you left.
adventure-skill-hook = Hook
adventure-skill-hook-rule = Pull the first monster within { $reach } cells in a line to you, or into a pit on the way, and stun it.
adventure-skill-cost = { $cost } { $resource }

## Upgrades

adventure-upgrade-ram = Ram
adventure-upgrade-ram-rule = Shove is also a blow of { $power }.
adventure-upgrade-shoulder = Shoulder
adventure-upgrade-shoulder-rule = Shove takes no turn.
adventure-upgrade-riposte = Riposte
adventure-upgrade-riposte-rule = Each monster that Guard stuns takes a blow of { $power } first.
adventure-upgrade-bulwark = Bulwark
adventure-upgrade-bulwark-rule = Guard costs { $cost }.
adventure-upgrade-wrath = Wrath
adventure-upgrade-wrath-rule = Empower multiplies by { $power }.
adventure-upgrade-concussion = Concussion
adventure-upgrade-concussion-rule = An empowered blow also stuns.
adventure-upgrade-vault = Vault
adventure-upgrade-vault-rule = Dash deals a blow of { $power } to the monster that you leap over.
adventure-upgrade-fleet = Fleet
adventure-upgrade-fleet-rule = Dash costs { $cost }.
adventure-upgrade-skewer = Skewer
adventure-upgrade-skewer-rule = Knife hits every monster in its line.
adventure-upgrade-venom = Venom
adventure-upgrade-venom-rule = Knife also stuns.
adventure-upgrade-vanish = Vanish
adventure-upgrade-vanish-rule = Smoke takes no turn.
adventure-upgrade-choke = Choke
adventure-upgrade-choke-rule = Smoke is also a blow of { $power } on each.
adventure-upgrade-lance = Lance
adventure-upgrade-lance-rule = Firebolt hits every monster in its line.
adventure-upgrade-blaze = Blaze
adventure-upgrade-blaze-rule = Firebolt is a blow of { $power }.
adventure-upgrade-vertigo = Vertigo
adventure-upgrade-vertigo-rule = Swap also stuns.
adventure-upgrade-blink = Blink
adventure-upgrade-blink-rule = Swap takes no turn.
adventure-upgrade-mend = Mend
adventure-upgrade-mend-rule = Heal restores { $power } HP.
adventure-upgrade-aegis = Aegis
adventure-upgrade-aegis-rule = Heal also gives { $shield } shield.
adventure-upgrade-suplex = Suplex
adventure-upgrade-suplex-rule = Throw is also a blow of { $power }.
adventure-upgrade-flow = Flow
adventure-upgrade-flow-rule = Throw takes no turn.
adventure-upgrade-cyclone = Cyclone
adventure-upgrade-cyclone-rule = Whirl is a blow of { $power }.
adventure-upgrade-dizzy = Dizzy
adventure-upgrade-dizzy-rule = Whirl also stuns.
adventure-upgrade-surge = Surge
adventure-upgrade-surge-rule = Spark deals { $power }.
adventure-upgrade-numb = Numb
adventure-upgrade-numb-rule = Spark also stuns.
adventure-upgrade-short-fuse = Short fuse
adventure-upgrade-short-fuse-rule = Keg takes no turn.
adventure-upgrade-cooper = Cooper
adventure-upgrade-cooper-rule = Keg costs { $cost }.
adventure-upgrade-pitch = Pitch
adventure-upgrade-pitch-rule = Snare's cell also catches fire.
adventure-upgrade-dugout = Dugout
adventure-upgrade-dugout-rule = Snare also gives { $shield } shield.
adventure-upgrade-barb = Barb
adventure-upgrade-barb-rule = Hook is also a blow of { $power }.
adventure-upgrade-winch = Winch
adventure-upgrade-winch-rule = Hook takes no turn.

## Monsters. With its name, a rule fits in the two lines under the board.

adventure-monster-rat = Rat
adventure-monster-rat-rule = Weak, but comes in pairs.
adventure-monster-skeleton = Skeleton
adventure-monster-skeleton-rule = Rises once after { $turns } turns, unless someone stands on its bones.
adventure-monster-slime = Slime
adventure-monster-slime-rule = The first blow that fails to kill it splits it in two.
adventure-monster-goblin = Goblin
adventure-monster-goblin-rule = Its spear hits { $reach } cells in a line, so dodge sideways.
adventure-monster-bat = Bat
adventure-monster-bat-rule = Flies { $speed } cells a turn.
adventure-monster-archer = Archer
adventure-monster-archer-rule = Shoots the first thing in a line, but won't aim from next to you.
adventure-monster-boar = Boar
adventure-monster-boar-rule = Charges along a line: into you, into a pit, or into a wall, which deals { $CRASH } to it.
adventure-monster-puffball = Puffball
adventure-monster-puffball-rule = Blasts the cells around it as it dies. A blow first knocks it { $push } cells away.
adventure-monster-spider = Spider
adventure-monster-spider-rule = Its web, from up to { $reach } cells, stops your next step. It bites for { $second }.
adventure-monster-toad = Toad
adventure-monster-toad-rule = Its tongue drags you in from up to { $reach } cells. It bites for { $second }.
adventure-monster-shaman = Shaman
adventure-monster-shaman-rule = If none is warded, every { $turns } turns it wards a non-boss against the next damage.
adventure-monster-assassin = Assassin
adventure-monster-assassin-rule = Strikes only diagonally.
adventure-monster-gargoyle = Gargoyle
adventure-monster-gargoyle-rule = Stone: blows deal nothing to it unless it is stunned.
adventure-monster-wisp = Wisp
adventure-monster-wisp-rule = Flies, and calls lightning on your cell from up to { $reach } cells.
adventure-monster-yeti = Yeti
adventure-monster-yeti-rule = Sweeps the cell ahead and those beside it, so dodge backward.
adventure-monster-wolf = Wolf
adventure-monster-wolf-rule = Pounces from { $reach } cells away, over anything. It bites for { $second }.
adventure-monster-imp = Imp
adventure-monster-imp-rule = Hurls fire on your cell and those beside it, from up to { $reach } cells. Fireproof.
adventure-monster-ogre = Ogre
adventure-monster-ogre-rule = Its club knocks you { $push } cells back.
adventure-monster-dragon = Dragon
adventure-monster-dragon-rule = Breathes fire on { $reach } cells in a line, and bites for { $second }. Fireproof.
adventure-monster-wraith = Wraith
adventure-monster-wraith-rule = Flies { $speed } cells a turn. Its touch empties what your skills are paid with.
adventure-monster-golem = Golem
adventure-monster-golem-rule = Stomps every cell around it. It can't be moved.
adventure-monster-necromancer = Necromancer
adventure-monster-necromancer-rule = Summons a skeleton every { $turns } turns.
adventure-monster-bomber = Bomber
adventure-monster-bomber-rule = Lobs a shell on a square of cells, from up to { $reach } cells.
adventure-monster-watcher = Watcher
adventure-monster-watcher-rule = Flies, and beams along its whole row and column.
adventure-monster-colossus = Bone Colossus
adventure-monster-colossus-rule = Lure it onto a trap, which stuns it for { $stun } turns.
adventure-monster-broodmother = Broodmother
adventure-monster-broodmother-rule = A brazier, or fire under her, stuns her for { $stun } turns. She keeps to her lawn.
adventure-monster-kraken = Kraken
adventure-monster-kraken-rule = The coil by its pool stuns it for { $stun } turns: attack it, or lure a lash across it.
adventure-monster-mammoth = Mammoth
adventure-monster-mammoth-rule = Tramples its company. Dodge with a pillar behind you to stun it for { $stun } turns.
adventure-monster-demon-king = Demon King
adventure-monster-demon-king-rule = A barrel or a bomb stuns him for { $stun } turns. More barrels land. Fireproof.
adventure-monster-figures = HP { $hp } · Damage { $damage }
adventure-boss-rule = A boss has { $phases } phases and can't be pushed. Unless it is stunned, it takes at most { $BOSS_ARMOR } from anything but its weakness. Nothing else stuns it, and after a stun not even that for { $BOSS_WARY_TURNS } turns. A hit stops where a phase ends, and a new phase ends a stun, unless fire on the ground began it. Alone, it summons { $LONE_SUMMONS } at once.
adventure-elite = Elite { $name }
adventure-elite-rule = An elite has { $ELITE_HP } more HP, deals { $ELITE_DAMAGE } more, and fights on when it is the last of its pack.
adventure-minion-rule = It is a minion: no kill, and it flees when the floor's own monsters are beaten.
adventure-warded-rule = It is warded: the next damage to it is stopped.
adventure-open-rule = Your blows deal { $OPENING } more to it now.
adventure-asleep-rule = It wakes when it is hurt, when you end a turn within { $WAKE_RANGE } cells, when no other is awake, or when the rest of the pack is called.

## Places

adventure-biome-crypt = Crypt
adventure-biome-crypt-rule = Traps arm under whoever ends a turn on them.
adventure-biome-garden = Garden
adventure-biome-garden-rule = Braziers throw fire, and grass spreads it.
adventure-biome-cistern = Cistern
adventure-biome-cistern-rule = Coils send lightning through the pools.
adventure-biome-glacier = Glacier
adventure-biome-glacier-rule = Whoever is pushed slides over the ice, and into the pits.
adventure-biome-forge = Forge
adventure-biome-forge-rule = Barrels roll and blast, between streams of lava.
adventure-biome-abyss = Abyss
adventure-biome-abyss-rule = Cracked floor falls away behind you.
adventure-terrain-floor = Floor
adventure-terrain-floor-rule = Plain ground.
adventure-terrain-wall = Wall
adventure-terrain-wall-rule = Blocks steps and shots. A monster that is pushed into it takes { $SLAM } and is stunned.
adventure-terrain-stairs = Stairs
adventure-terrain-stairs-rule = They open when the floor is cleared.
adventure-terrain-pit = Pit
adventure-terrain-pit-rule = Kills a monster that is pushed in, unless it is flying. You stop at the edge, and take { $FALL }.
adventure-terrain-lava = Lava
adventure-terrain-lava-rule = Swallows a monster that is pushed in, unless it is flying. You stop at the edge, and take { $FALL }.
adventure-terrain-water = Water
adventure-terrain-water-rule = Lightning that strikes it hits everyone in the pool, for { $WET } more. It doesn't burn.
adventure-terrain-ice = Ice
adventure-terrain-ice-rule = Whoever is pushed or stumbles onto it slides to its far side. Fire melts it.
adventure-terrain-grass = Grass
adventure-terrain-grass-rule = Fire spreads through it, a cell a turn.
adventure-terrain-trap = Trap
adventure-terrain-trap-rule = Arms when a turn ends with someone on it who doesn't fly. A turn later it deals { $TRAP }.
adventure-terrain-armed-trap = Armed trap
adventure-terrain-armed-trap-rule = At the end of this turn it deals { $TRAP } to whoever is on it and doesn't fly.
adventure-terrain-cracked = Cracked floor
adventure-terrain-cracked-rule = Falls into a pit as you leave it.
adventure-terrain-barrel = Barrel
adventure-terrain-barrel-rule = Attack it, and it rolls until it meets something. There, or when it is hurt, it deals { $BLAST } to every cell around.
adventure-terrain-brazier = Brazier
adventure-terrain-brazier-rule = Attack it to tip it over, once: it throws fire on the { $BRAZIER_REACH } cells beyond, for { $BRAZIER }.
adventure-terrain-coil = Coil
adventure-terrain-coil-rule = Attack it to send { $COIL } lightning through each pool next to it. The water adds { $WET }.
adventure-fire = Fire
adventure-fire-rule = Deals { $FIRE } to whoever ends a turn in it, and lasts { $FIRE_TURNS } turns. In it or next to it, no web holds you.

## Loot and stairs

adventure-item-gold = Gold
adventure-item-gold-rule = Adds { $GOLD } to your score.
adventure-item-potion = Potion
adventure-item-potion-rule = Restores { $POTION } HP as you take it.
adventure-item-bomb = Bomb
adventure-item-bomb-rule = Thrown up to { $BOMB_REACH } cells, it deals { $BLAST } to its cell and all around.
adventure-item-scroll = Scroll
adventure-item-scroll-rule = Read, it stuns every monster but a boss.
adventure-item-captive = Captive
adventure-item-captive-rule = Reach the captive or clear the floor within { $RESCUE_TURNS } turns, to gain { $RESCUE_HP } HP and maximum HP. A lost captive leaves a bomb.
adventure-rest = Rest
adventure-rest-rule = Restore { $amount } HP.
adventure-route-entrance = Entrance
adventure-route-entrance-rule = The first fight, and then a choice of relics.
adventure-route-elite = Elite
adventure-route-elite-rule =
    Risk: an elite leads the pack.
    Reward: a choice of relics.
adventure-route-shop = Shop
adventure-route-shop-rule =
    Risk: a larger pack.
    Reward: a shop that takes kills.
adventure-route-shrine = Shrine
adventure-route-shrine-rule =
    Risk: an ordinary pack.
    Reward: a skill's upgrade, or a rest.
adventure-route-rescue = Rescue
adventure-route-rescue-rule =
    Risk: { $RESCUE_TURNS } turns to reach a captive.
    Reward: { $RESCUE_HP } HP and maximum HP.
adventure-route-boss = Boss
adventure-route-boss-rule =
    Risk: the boss of this act.
    Reward: { $BOSS_HEAL } HP, and a choice of relics.
adventure-route-last = The last fight. Beat him, and the run is won.

## Relics

adventure-family-fire = Fire
adventure-family-fire-rule = Sets the ground alight.
adventure-family-storm = Storm
adventure-family-storm-rule = Strikes with lightning.
adventure-family-frost = Frost
adventure-family-frost-rule = Stuns, and punishes the stunned.
adventure-family-force = Force
adventure-family-force-rule = Pushes and slams.
adventure-family-shadow = Shadow
adventure-family-shadow-rule = Dodges and ambushes.
adventure-family-blood = Blood
adventure-family-blood-rule = Feeds on kills and wounds.
adventure-relic-tinderbox = Tinderbox
adventure-relic-tinderbox-rule = When a monster is stunned, its cell catches fire.
adventure-relic-cinder-boots = Cinder boots
adventure-relic-cinder-boots-rule = When you dodge, the cell that you left catches fire.
adventure-relic-bellows = Bellows
adventure-relic-bellows-rule = Every { $every } turns the nearest monster that isn't fireproof has its cell set on fire. Fire deals { $second } more to monsters.
adventure-relic-ember-ring = Ember ring
adventure-relic-ember-ring-rule = Every { $every } blows that fail to kill, the target's cell catches fire. Blows deal { $second } more to a monster that stands in fire.
adventure-relic-pyre-urn = Pyre urn
adventure-relic-pyre-urn-rule = When a monster dies, the cells next to it catch fire.
adventure-relic-powder-horn = Powder horn
adventure-relic-powder-horn-rule = Gain { $amount } { $amount ->
        [one] bomb
       *[other] bombs
    } on arriving at a floor with none.
adventure-relic-kindling = Kindling
adventure-relic-kindling-rule = When fire hurts a monster, gain { $amount } { $resource }, at most once in { $turns } turns. Using a skill sets fire to the cell of the nearest monster that isn't fireproof.
adventure-relic-phoenix-feather = Phoenix feather
adventure-relic-phoenix-feather-rule = Once, when you would die, you are left with { $amount } HP instead.
adventure-relic-storm-charm = Storm charm
adventure-relic-storm-charm-rule = Each blow sends { $amount } lightning to the nearest other monster within { $range } cells of its target.
adventure-relic-thunder-boots = Thunder boots
adventure-relic-thunder-boots-rule = Every { $every } dodges, { $amount } lightning strikes the nearest monster.
adventure-relic-lightning-rod = Lightning rod
adventure-relic-lightning-rod-rule = Every { $every } turns, { $amount } lightning strikes the nearest monster.
adventure-relic-copper-wire = Copper wire
adventure-relic-copper-wire-rule = Every { $every } blows that fail to kill, { $amount } lightning strikes the target. Lightning deals { $second } more to monsters.
adventure-relic-eel-skin = Eel skin
adventure-relic-eel-skin-rule = When you lose HP, { $amount } lightning strikes the { $count } nearest monsters. Lightning doesn't hurt you.
adventure-relic-storm-jar = Storm jar
adventure-relic-storm-jar-rule = When you wait, { $amount } lightning strikes every monster within { $range } cells, at most once in { $turns } turns.
adventure-relic-amber-bead = Amber bead
adventure-relic-amber-bead-rule = When you use a skill, { $amount } lightning strikes the { $count } nearest monsters, at most once in { $turns } turns.
adventure-relic-kite = Kite
adventure-relic-kite-rule = When a monster dies, { $amount } lightning strikes the nearest monster within { $range } cells of it.
adventure-relic-ice-pick = Ice pick
adventure-relic-ice-pick-rule = Blows deal { $amount } more to a stunned monster.
adventure-relic-frost-brand = Frost brand
adventure-relic-frost-brand-rule = Every { $every } blows that fail to kill, the target is stunned.
adventure-relic-hourglass = Hourglass
adventure-relic-hourglass-rule = A stun that no relic has caused lasts { $amount } { $amount ->
        [one] turn
       *[other] turns
    } longer, unless it is a boss's.
adventure-relic-snow-globe = Snow globe
adventure-relic-snow-globe-rule = When you lose HP, every monster within { $range } cells is stunned.
adventure-relic-dread-mask = Dread mask
adventure-relic-dread-mask-rule = When a monster dies, the nearest monster within { $range } cells of it that can be stunned is stunned.
adventure-relic-glass-bell = Glass bell
adventure-relic-glass-bell-rule = A monster that dies stunned deals { $amount } to the monsters around it.
adventure-relic-frostbite = Frostbite
adventure-relic-frostbite-rule = A monster takes { $amount } as it is stunned.
adventure-relic-ice-mail = Ice mail
adventure-relic-ice-mail-rule = Every { $every } stuns give { $amount } shield.
adventure-relic-war-hammer = War hammer
adventure-relic-war-hammer-rule = Blows deal { $amount } more to a monster with a wall or another monster behind it.
adventure-relic-gauntlet = Gauntlet
adventure-relic-gauntlet-rule = When a monster dies, those around it are pushed { $amount } cells away from you.
adventure-relic-anvil = Anvil
adventure-relic-anvil-rule = When you use a skill, the monsters next to you are pushed { $amount } { $amount ->
        [one] cell
       *[other] cells
    }, at most once in { $turns } turns. Slams deal { $second } more to monsters.
adventure-relic-long-spear = Long spear
adventure-relic-long-spear-rule = Your attack also hits { $amount } { $amount ->
        [one] cell
       *[other] cells
    } behind the target.
adventure-relic-tower-shield = Tower shield
adventure-relic-tower-shield-rule = When you wait, the monsters next to you are pushed { $amount } { $amount ->
        [one] cell
       *[other] cells
    }, at most once in { $turns } turns.
adventure-relic-quake-stone = Quake stone
adventure-relic-quake-stone-rule = A slam deals { $amount } to the monsters around the one slammed. A monster that hurts you is pushed { $second } { $second ->
        [one] cell
       *[other] cells
    }.
adventure-relic-bull-horn = Bull horn
adventure-relic-bull-horn-rule = When you dodge, the monsters next to you are pushed { $amount } { $amount ->
        [one] cell
       *[other] cells
    }. Each slam adds { $second } to your next blow, which holds { $MOST_EDGE } at most.
adventure-relic-discord-bell = Discord bell
adventure-relic-discord-bell-rule = Monsters deal { $amount } more to each other.
adventure-relic-matador-cape = Matador cape
adventure-relic-matador-cape-rule = Each dodge adds { $amount } to your next blow, which holds { $MOST_EDGE } at most.
adventure-relic-caltrops = Caltrops
adventure-relic-caltrops-rule = A monster that is stunned by missing you takes { $amount }.
adventure-relic-silk-slippers = Silk slippers
adventure-relic-silk-slippers-rule = After a skill, your next attack on a monster next to you takes no turn, at most once in { $turns } turns.
adventure-relic-smoke-veil = Smoke veil
adventure-relic-smoke-veil-rule = Every { $every } dodges, every monster within { $range } cells is stunned.
adventure-relic-hunter-knife = Hunter's knife
adventure-relic-hunter-knife-rule = Blows deal { $amount } more to an unhurt monster.
adventure-relic-glass-amulet = Glass amulet
adventure-relic-glass-amulet-rule = Begin each floor with { $amount } shield. Blows deal { $second } more while you have any.
adventure-relic-garrote = Garrote
adventure-relic-garrote-rule = Blows deal { $amount } more to a monster with no other within { $range } cells, unless it is a boss.
adventure-relic-quicksilver = Quicksilver
adventure-relic-quicksilver-rule = Every { $every } monsters that die, your next attack on a monster next to you takes no turn.
adventure-relic-vampire-fang = Vampire fang
adventure-relic-vampire-fang-rule = Every { $every } kills restore { $amount } HP.
adventure-relic-berserker-mask = Berserker mask
adventure-relic-berserker-mask-rule = Blows deal { $amount } more while you have half of your HP or less.
adventure-relic-thorn-mail = Thorn mail
adventure-relic-thorn-mail-rule = A monster that hurts you takes { $amount }.
adventure-relic-heart-stone = Heart stone
adventure-relic-heart-stone-rule = Gain { $amount } HP and maximum HP. When you lose HP, your next attack on a monster next to you takes no turn.
adventure-relic-herb-pouch = Herb pouch
adventure-relic-herb-pouch-rule = Clearing a floor restores { $amount } HP. Clearing it unhurt also adds { $second } HP and maximum HP.
adventure-relic-blood-pact = Blood pact
adventure-relic-blood-pact-rule = When you lose HP, gain { $amount } { $resource } and add { $second } to your next blow, which holds { $MOST_EDGE } at most.
adventure-relic-cleaver = Cleaver
adventure-relic-cleaver-rule = Each monster that dies adds { $amount } to your next blow, which holds { $MOST_EDGE } at most.
adventure-relic-scythe = Scythe
adventure-relic-scythe-rule = A blow kills a monster that it leaves with { $range } HP or less, unless it is a boss.
adventure-relic-inferno = Inferno
adventure-relic-inferno-rule = Every blow sets its target's cell on fire. A monster that dies in fire deals { $second } to the monsters around it. Fire on the ground doesn't hurt you.
adventure-relic-tempest = Tempest
adventure-relic-tempest-rule = Lightning stuns the monster that it hurts, at most once in { $turns } turns.
adventure-relic-deep-winter = Deep winter
adventure-relic-deep-winter-rule = Every { $every } turns, every monster within { $range } cells is stunned.
adventure-relic-juggernaut = Juggernaut
adventure-relic-juggernaut-rule = A slam gives { $amount } shield, at most once in { $turns } turns. Blows deal { $second } more.
adventure-relic-shadow-dance = Shadow dance
adventure-relic-shadow-dance-rule = After a dodge, your next attack on a monster next to you takes no turn.
adventure-relic-bloodlust = Bloodlust
adventure-relic-bloodlust-rule = Every { $every } kills restore { $amount } HP. When a monster dies, your next attack on a monster next to you takes no turn.
adventure-resource = resource

## Ranks

adventure-rank-hurry = Hurry
adventure-rank-hurry-rule = The rest of a pack, and reinforcements, come up to { $amount } turns sooner.
adventure-rank-packs = Packs
adventure-rank-packs-rule = Packs are larger.
adventure-rank-prices = Prices
adventure-rank-prices-rule = Shops charge { $amount } more for everything.
adventure-rank-bosses = Giants
adventure-rank-bosses-rule = Bosses have { $amount } more HP, and whatever they summon is an elite.
adventure-rank-relentless = Relentless
adventure-rank-relentless-rule = A monster whose ranged attack misses you doesn't rest, unless it is a boss.
adventure-rank-scars = Scars
adventure-rank-scars-rule = A second wind, and beating a boss, restore { $amount } HP less.
adventure-rank-elites = Elites
adventure-rank-elites-rule = Every pack after the first has another elite.
adventure-rank-steady = Steady
adventure-rank-steady-rule = An elite is not stunned by a miss.
adventure-rank-frail = Frail
adventure-rank-frail-rule = You begin with { $amount } less HP and maximum HP.
adventure-rank-tough = Tough
adventure-rank-tough-rule = Every monster but a boss has { $amount } more HP.

## Feats, each done within one run

adventure-feat-gatecrasher = Gatecrasher
adventure-feat-gatecrasher-rule = Clear { $goal } floors.
adventure-feat-delver = Delver
adventure-feat-delver-rule = Clear { $goal } floors.
adventure-feat-kingslayer = Kingslayer
adventure-feat-kingslayer-rule = Clear all { $goal } floors.
adventure-feat-bouncer = Bouncer
adventure-feat-bouncer-rule = Slam monsters { $goal } times.
adventure-feat-demolisher = Demolisher
adventure-feat-demolisher-rule = Slay { $goal } monsters with barrels and bombs.
adventure-feat-arsonist = Arsonist
adventure-feat-arsonist-rule = Slay { $goal } monsters with fire.
adventure-feat-pyromancer = Pyromancer
adventure-feat-pyromancer-rule = Slay { $goal } monsters with fire.
adventure-feat-close-call = Close call
adventure-feat-close-call-rule = Clear { $goal } { $goal ->
        [one] floor
       *[other] floors
    } with your last point of HP.
adventure-feat-conductor = Conductor
adventure-feat-conductor-rule = Slay { $goal } monsters with lightning.
adventure-feat-thunderer = Thunderer
adventure-feat-thunderer-rule = Slay { $goal } monsters with lightning.
adventure-feat-adept = Adept
adventure-feat-adept-rule = Use skills { $goal } times.
adventure-feat-stunner = Stunner
adventure-feat-stunner-rule = Stun monsters { $goal } times.
adventure-feat-unscathed = Unscathed
adventure-feat-unscathed-rule = Clear { $goal } { $goal ->
        [one] floor
       *[other] floors
    } unhurt.
adventure-feat-triple = Triple
adventure-feat-triple-rule = Slay { $goal } monsters in one turn.
adventure-feat-gravedigger = Gravedigger
adventure-feat-gravedigger-rule = Drop { $goal } monsters into pits or lava.
adventure-feat-wrecker = Wrecker
adventure-feat-wrecker-rule = Slam monsters { $goal } times.
adventure-feat-instigator = Instigator
adventure-feat-instigator-rule = Have monsters slay { $goal } of their own.
adventure-feat-dancer = Dancer
adventure-feat-dancer-rule = Dodge { $goal } times.
adventure-feat-sprinter = Sprinter
adventure-feat-sprinter-rule = Clear { $goal } { $goal ->
        [one] floor
       *[other] floors
    } within { $turns } turns.
adventure-feat-trapper = Trapper
adventure-feat-trapper-rule = Slay { $goal } monsters with traps.
adventure-feat-untouchable = Untouchable
adventure-feat-untouchable-rule = Clear { $goal } { $goal ->
        [one] floor
       *[other] floors
    } unhurt.
adventure-feat-slayer = Slayer
adventure-feat-slayer-rule = Make { $goal } kills.
adventure-feat-reaper = Reaper
adventure-feat-reaper-rule = Slay { $goal } monsters in one turn.
adventure-feat-liberator = Liberator
adventure-feat-liberator-rule = Rescue { $goal } { $goal ->
        [one] captive
       *[other] captives
    }.
adventure-feat-ascetic = Ascetic
adventure-feat-ascetic-rule = Decline { $goal } { $goal ->
        [one] offer
       *[other] offers
    }.
adventure-feat-duelist = Duelist
adventure-feat-duelist-rule = Beat { $goal } { $goal ->
        [one] boss
       *[other] bosses
    } unhurt.
adventure-feat-patron = Patron
adventure-feat-patron-rule = Buy { $goal } { $goal ->
        [one] thing
       *[other] things
    }.
adventure-feat-devotee = Devotee
adventure-feat-devotee-rule = Earn { $goal } { $goal ->
        [one] capstone
       *[other] capstones
    }.
adventure-feat-master = Master
adventure-feat-master-rule = Take { $goal } { $goal ->
        [one] upgrade
       *[other] upgrades
    }.
adventure-feat-doorkeeper = Doorkeeper
adventure-feat-doorkeeper-rule = Stand on { $goal } cells on which a monster is due to arrive.

## The rooms that teach the game

adventure-lesson-attack = Attack
adventure-lesson-attack-rule = Swipe, or tap a cell next to you, to step. Step into the rat to attack it.
adventure-lesson-dodge = Dodge
adventure-lesson-dodge-rule = The marked cell is about to be hit. Step aside: a miss stuns it. Then attack.
adventure-lesson-lure = Lure
adventure-lesson-lure-rule = Attacks hit monsters too. Step away, and the spear finds the rat.
adventure-lesson-shove = Skills
adventure-lesson-shove-rule = Tap Shove to see what it would do. Tap it again to push the ogre into the pit.
adventure-lesson-barrel = The room
adventure-lesson-barrel-rule = The room is a weapon. Attack the barrel, and it rolls into the pack.
