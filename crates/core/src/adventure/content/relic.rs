//! Relics, in six families. Those that answer one moment fire in the order of this table.
//!
//! No effect sets itself off. A relic's lightning spares the hero, and it lights no fire under the
//! hero. It passes over a monster that it can't stun, push or burn.

use super::hook::Condition::*;
use super::hook::Effect::*;
use super::hook::Target::*;
use super::hook::{Hook, Limit, MOMENTS, Moment as At, on};
use super::{Figures, figures_of};

table! {
    /// Relics that work together. Three of a family add its capstone.
    pub enum Family: Relic {
        /// Setting the ground alight.
        Fire = "fire" => Relic::Inferno,
        /// Lightning.
        Storm = "storm" => Relic::Tempest,
        /// Stuns.
        Frost = "frost" => Relic::DeepWinter,
        /// Pushes and slams.
        Force = "force" => Relic::Juggernaut,
        /// Dodges and ambushes.
        Shadow = "shadow" => Relic::ShadowDance,
        /// Kills and wounds.
        Blood = "blood" => Relic::Bloodlust,
    }
}

use Family::*;

/// A relic has one counter, so only its first hook may have a limit.
type Row = (Family, &'static [Hook]);

table! {
    /// A relic, or a family's capstone.
    pub enum Relic: Row {
        /// When a monster is stunned, its cell catches fire.
        Tinderbox = "tinderbox" => (Fire, &[on(At::Stun, Ignite(There))]),
        /// When you dodge, the cell that you left catches fire.
        CinderBoots = "cinder-boots" => (Fire, &[on(At::Dodge, Ignite(There))]),
        /// Every {every} turns the nearest monster's cell catches fire. Fire deals {second} more
        /// to monsters.
        Bellows = "bellows" => (Fire, &[on(At::TurnEnd, Ignite(Nearest(1))).every(6), on(At::FireDamage, Add(1))]),
        /// Every {every} blows that fail to kill, the target's cell catches fire. Blows deal
        /// {second} more to a monster that stands in fire.
        EmberRing = "ember-ring" => (Fire, &[on(At::Blow, Ignite(There)).when(Alive).every(2), on(At::BlowDamage, Add(2)).when(InFire)]),
        /// When a monster dies, the four cells next to it catch fire.
        PyreUrn = "pyre-urn" => (Fire, &[on(At::Death, Ignite(BesideThere))]),
        /// Gain {amount} bomb on arriving at a floor with none.
        PowderHorn = "powder-horn" => (Fire, &[on(At::Arrival, Bomb(1)).when(NoBomb)]),
        /// When fire hurts a monster, gain {amount} resource, at most once in {turns} turns. Using
        /// a skill sets the nearest monster's cell on fire.
        Kindling = "kindling" => (Fire, &[on(At::Burn, Resource(1)).cooldown(3), on(At::Skill, Ignite(Nearest(1)))]),
        /// Once, when you would die, you are left with {amount} HP instead.
        PhoenixFeather = "phoenix-feather" => (Fire, &[on(At::Dying, Revive(5)).once()]),

        /// Each blow sends {amount} lightning to the nearest other monster within {range} cells of
        /// its target.
        StormCharm = "storm-charm" => (Storm, &[on(At::Blow, Lightning(NearThere(2), 1))]),
        /// Every {every} dodges, {amount} lightning strikes the nearest monster.
        ThunderBoots = "thunder-boots" => (Storm, &[on(At::Dodge, Lightning(Nearest(1), 2)).every(2)]),
        /// Every {every} turns, {amount} lightning strikes the nearest monster.
        LightningRod = "lightning-rod" => (Storm, &[on(At::TurnEnd, Lightning(Nearest(1), 2)).every(5)]),
        /// Every {every} blows, {amount} lightning strikes the target. Lightning deals {second} more
        /// to monsters.
        CopperWire = "copper-wire" => (Storm, &[on(At::Blow, Lightning(There, 1)).when(Alive).every(4), on(At::LightningDamage, Add(1))]),
        /// When you lose HP, {amount} lightning strikes the {count} nearest monsters. Lightning
        /// doesn't hurt you.
        EelSkin = "eel-skin" => (Storm, &[on(At::Hurt, Lightning(Nearest(2), 2)), on(At::HeroShocked, Spare)]),
        /// When you wait, {amount} lightning strikes every monster within {range} cells, at most
        /// once in {turns} turns.
        StormJar = "storm-jar" => (Storm, &[on(At::Wait, Lightning(WithinOfHero(2), 2)).cooldown(5)]),
        /// When you use a skill, {amount} lightning strikes the {count} nearest monsters, at most
        /// once in {turns} turns.
        AmberBead = "amber-bead" => (Storm, &[on(At::Skill, Lightning(Nearest(3), 1)).cooldown(2)]),
        /// When a monster dies, {amount} lightning strikes the nearest monster within {range} cells
        /// of it.
        Kite = "kite" => (Storm, &[on(At::Death, Lightning(NearThere(3), 1))]),

        /// Blows deal {amount} more to a stunned monster.
        IcePick = "ice-pick" => (Frost, &[on(At::BlowDamage, Add(2)).when(Stunned)]),
        /// Every {every} blows that fail to kill, the target is stunned.
        FrostBrand = "frost-brand" => (Frost, &[on(At::Blow, Stun(There)).when(Alive).every(2)]),
        /// A stun that no relic has caused lasts {amount} turn longer, unless it is a boss's.
        Hourglass = "hourglass" => (Frost, &[on(At::StunTurns, Add(1)).when(Outplayed)]),
        /// When you lose HP, every monster within {range} cells is stunned.
        SnowGlobe = "snow-globe" => (Frost, &[on(At::Hurt, Stun(WithinOfHero(3)))]),
        /// When a monster dies, the nearest monster within {range} cells of it is stunned.
        DreadMask = "dread-mask" => (Frost, &[on(At::Death, Stun(NearThere(2)))]),
        /// A monster that dies stunned deals {amount} to the monsters in the eight cells around it.
        GlassBell = "glass-bell" => (Frost, &[on(At::Death, Damage(AroundThere, 3)).when(Stunned)]),
        /// A monster takes {amount} as it is stunned.
        Frostbite = "frostbite" => (Frost, &[on(At::Stun, Damage(There, 1))]),
        /// Every {every} stuns give {amount} shield.
        IceMail = "ice-mail" => (Frost, &[on(At::Stun, Shield(1)).every(4)]),

        /// Blows deal {amount} more to a monster with a wall or another monster behind it.
        WarHammer = "war-hammer" => (Force, &[on(At::BlowDamage, Add(3)).when(Backed)]),
        /// When a monster dies, the monsters in the eight cells around it are pushed {amount} cells
        /// away from you.
        Gauntlet = "gauntlet" => (Force, &[on(At::Death, Push(AroundThere, 2))]),
        /// When you use a skill, the monsters next to you are pushed {amount} cells, at most once
        /// in {turns} turns. Slams deal {second} more to monsters.
        Anvil = "anvil" => (Force, &[on(At::Skill, Push(BesideHero, 2)).cooldown(4), on(At::SlamDamage, Add(2))]),
        /// Your attack also hits the {amount} cells behind the target.
        LongSpear = "long-spear" => (Force, &[on(At::AttackDepth, Add(2))]),
        /// When you wait, the monsters next to you are pushed {amount} cells, at most once in
        /// {turns} turns.
        TowerShield = "tower-shield" => (Force, &[on(At::Wait, Push(BesideHero, 3)).cooldown(3)]),
        /// A slam deals {amount} to the monsters in the eight cells around the one slammed. A
        /// monster that hurts you is pushed {second} cells.
        QuakeStone = "quake-stone" => (Force, &[on(At::Slam, Damage(AroundThere, 2)), on(At::Hurt, Push(There, 3))]),
        /// When you dodge, the monsters next to you are pushed {amount} cells. Each slam adds
        /// {second} to your next blow.
        BullHorn = "bull-horn" => (Force, &[on(At::Dodge, Push(BesideHero, 3)), on(At::Slam, Edge(1))]),
        /// Monsters deal {amount} more to each other.
        DiscordBell = "discord-bell" => (Force, &[on(At::FriendlyFire, Add(2))]),

        /// Each dodge adds {amount} to your next blow.
        MatadorCape = "matador-cape" => (Shadow, &[on(At::Dodge, Edge(1))]),
        /// A monster that is stunned by missing you takes {amount}.
        Caltrops = "caltrops" => (Shadow, &[on(At::Miss, Damage(There, 2))]),
        /// After a skill, your next attack takes no turn, at most once in {turns} turns.
        SilkSlippers = "silk-slippers" => (Shadow, &[on(At::Skill, Haste).cooldown(4)]),
        /// Every {every} dodges, every monster within {range} cells is stunned.
        SmokeVeil = "smoke-veil" => (Shadow, &[on(At::Dodge, Stun(WithinOfHero(3))).every(3)]),
        /// Blows deal {amount} more to an unhurt monster.
        HunterKnife = "hunter-knife" => (Shadow, &[on(At::BlowDamage, Add(2)).when(Unhurt)]),
        /// Begin each floor with {amount} shield. Blows deal {second} more while you have any.
        GlassAmulet = "glass-amulet" => (Shadow, &[on(At::Arrival, Shield(1)), on(At::BlowDamage, Add(1)).when(HeroShielded)]),
        /// Blows deal {amount} more to a monster with no other within {range} cells, unless it is
        /// a boss.
        Garrote = "garrote" => (Shadow, &[on(At::BlowDamage, Add(3)).when(Alone(2))]),
        /// Every {every} monsters that die, your next attack takes no turn.
        Quicksilver = "quicksilver" => (Shadow, &[on(At::Death, Haste).every(2)]),

        /// Every {every} kills restore {amount} HP.
        VampireFang = "vampire-fang" => (Blood, &[on(At::Death, Heal(1)).when(Kill).every(6)]),
        /// Blows deal {amount} more while you have half of your HP or less.
        BerserkerMask = "berserker-mask" => (Blood, &[on(At::BlowDamage, Add(2)).when(HeroAtHalf)]),
        /// A monster that hurts you takes {amount}.
        ThornMail = "thorn-mail" => (Blood, &[on(At::Hurt, Damage(There, 3)).when(Alive)]),
        /// Gain {amount} HP and maximum HP. When you lose HP, your next attack takes no turn.
        HeartStone = "heart-stone" => (Blood, &[on(At::Gained, MaxHp(2)), on(At::Hurt, Haste)]),
        /// Clearing a floor restores {amount} HP. Clearing it unhurt also adds {second} HP and
        /// maximum HP.
        HerbPouch = "herb-pouch" => (Blood, &[on(At::Cleared, Heal(1)), on(At::Cleared, MaxHp(1)).when(Unscathed)]),
        /// When you lose HP, gain {amount} resource and add {second} to your next blow.
        BloodPact = "blood-pact" => (Blood, &[on(At::Hurt, Resource(2)), on(At::Hurt, Edge(1))]),
        /// Each monster that dies adds {amount} to your next blow.
        Cleaver = "cleaver" => (Blood, &[on(At::Death, Edge(1))]),
        /// A blow kills a monster that it leaves with {range} HP, unless it is a boss.
        Scythe = "scythe" => (Blood, &[on(At::Blow, Slay).when(Weak(1))]),

        /// Capstone: every blow sets its target's cell on fire, and a monster that dies in fire
        /// deals {second} to the monsters in the eight cells around it. Fire on the ground doesn't hurt you.
        Inferno = "inferno" => (Fire, &[on(At::Blow, Ignite(There)), on(At::Death, Damage(AroundThere, 2)).when(InFire), on(At::HeroBurns, Spare)]),
        /// Capstone: lightning stuns the monster that it hurts, at most once in {turns} turns.
        Tempest = "tempest" => (Storm, &[on(At::Shock, Stun(There)).when(Alive).cooldown(2)]),
        /// Capstone: every {every} turns, every monster within {range} cells is stunned.
        DeepWinter = "deep-winter" => (Frost, &[on(At::TurnEnd, Stun(WithinOfHero(3))).every(4)]),
        /// Capstone: a slam gives {amount} shield, at most once in {turns} turns, and blows deal
        /// {second} more.
        Juggernaut = "juggernaut" => (Force, &[on(At::Slam, Shield(1)).cooldown(4), on(At::BlowDamage, Add(1))]),
        /// Capstone: after a dodge, your next attack takes no turn.
        ShadowDance = "shadow-dance" => (Shadow, &[on(At::Dodge, Haste)]),
        /// Capstone: every {every} kills restore {amount} HP, and after any monster dies your next
        /// attack takes no turn.
        Bloodlust = "bloodlust" => (Blood, &[on(At::Death, Heal(1)).when(Kill).every(8), on(At::Death, Haste)]),
    }
}

/// For each moment, a bit for each relic that answers it. A search meets millions of moments.
pub(crate) const ANSWERING: [u64; MOMENTS] = {
    let mut sets = [0; MOMENTS];
    let mut relic = 0;
    while relic < Relic::ALL.len() {
        let mut hooks = Relic::ALL[relic].hooks();
        while let [hook, rest @ ..] = hooks {
            sets[hook.moment as usize] |= 1 << relic;
            hooks = rest;
        }
        relic += 1;
    }
    sets
};

impl Family {
    /// The relic that three of the family add.
    pub const fn capstone(self) -> Relic {
        *self.row()
    }
}

impl Relic {
    /// Its family.
    pub const fn family(self) -> Family {
        self.row().0
    }

    /// Whether it is earned by three of its family, and never offered.
    pub fn is_capstone(self) -> bool {
        self.family().capstone() == self
    }

    /// The numbers in its rule.
    pub fn figures(self) -> Figures {
        let first = self.hooks()[0];
        let (amount, target) = first.amount_and_target();
        let range = match (target, first.condition) {
            (NearThere(range) | WithinOfHero(range), _) | (_, Alone(range) | Weak(range)) => range,
            _ => 0,
        };
        figures_of([
            ("amount", amount),
            ("second", self.hooks().get(1).map_or(0, |hook| hook.amount_and_target().0)),
            ("range", range),
            ("count", if let Nearest(count @ 2..) = target { count } else { 0 }),
            ("every", if let Limit::Every(times) = first.limit { times } else { 0 }),
            ("turns", if let Limit::Cooldown(turns) = first.limit { turns } else { 0 }),
        ])
    }

    pub(crate) const fn hooks(self) -> &'static [Hook] {
        self.row().1
    }
}
