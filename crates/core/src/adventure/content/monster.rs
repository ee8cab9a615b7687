//! Every monster. Unless its rule says otherwise, it walks up to the hero and strikes.

use super::attack::Attack::{self, *};
use Move::Hit;

/// Something that a monster may plan.
#[derive(Clone, Copy)]
pub(crate) enum Move {
    /// An attack and its damage.
    Hit(Attack, u8),
    Ward,
    Summon(MonsterKind),
}

/// What sets a monster apart, outside its moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quirk {
    None,
    Pairs,
    /// After this many turns.
    Rises(u8),
    Splits,
    /// A blow first knocks it this far, and it blasts when it dies.
    Bursts(u8),
    Stone,
    Heavy,
    Fireproof,
}

pub(crate) struct Species {
    sign: char,
    pub hp: u8,
    /// What it costs from a floor's budget.
    pub threat: u8,
    /// The first that it can make is the one that it plans. It walks to make the first attack.
    pub moves: &'static [Move],
    pub speed: u8,
    pub flies: bool,
    pub quirk: Quirk,
}

/// The turns from one ward or summons to the next.
pub(crate) const SPELL_TURNS: u8 = 4;

const fn walker(sign: char, hp: u8, threat: u8, moves: &'static [Move]) -> Species {
    Species { sign, hp, threat, moves, speed: 1, flies: false, quirk: Quirk::None }
}

const fn flier(sign: char, hp: u8, threat: u8, moves: &'static [Move]) -> Species {
    Species { flies: true, ..walker(sign, hp, threat, moves) }
}

/// A boss, whose moves are in `boss.rs`.
const fn giant(sign: char, hp: u8) -> Species {
    walker(sign, hp, 0, &[])
}

impl Species {
    const fn with(self, quirk: Quirk) -> Self {
        Self { quirk, ..self }
    }
}

table! {
    /// A kind of monster or boss. Each has the figures `{hp}` and `{damage}`.
    pub enum MonsterKind: Species {
        /// Comes in pairs.
        Rat = "rat" => walker('r', 2, 2, &[Hit(Strike, 1)]).with(Quirk::Pairs),
        /// Rises once from its bones after {turns} turns, unless someone stands on them.
        Skeleton = "skeleton" => walker('K', 3, 2, &[Hit(Strike, 2)]).with(Quirk::Rises(3)),
        /// The first blow that fails to kill it splits it in two, each with half of what is left.
        Slime = "slime" => walker('S', 5, 2, &[Hit(Strike, 1)]).with(Quirk::Splits),
        /// Its spear hits {reach} cells in a line.
        Goblin = "goblin" => walker('G', 3, 2, &[Hit(Thrust, 2)]),
        /// Flies {speed} cells a turn.
        Bat = "bat" => Species { speed: 2, ..flier('B', 2, 1, &[Hit(Strike, 1)]) },
        /// Shoots the first thing in a line, but not from next to the hero.
        Archer = "archer" => walker('a', 2, 2, &[Hit(Shoot, 2)]),
        /// Charges along a line: into the hero, a wall, or a pit.
        Boar = "boar" => walker('b', 4, 2, &[Hit(Charge, 2)]),
        /// Blasts nine cells when it reaches the hero or dies. A blow first knocks it {push} cells.
        Puffball = "puffball" => walker('p', 1, 1, &[Hit(Burst, 2)]).with(Quirk::Bursts(2)),
        /// Spits a web up to {reach} cells: on the next turn the hero can fight, but not step.
        Spider = "spider" => walker('s', 5, 2, &[Hit(Web, 1), Hit(Strike, 1)]),
        /// Its tongue drags the hero to it from up to {reach} cells. It bites for {second}.
        Toad = "toad" => walker('t', 6, 3, &[Hit(Tongue, 1), Hit(Strike, 3)]),
        /// Every {turns} turns, if none is warded, it wards another monster, but no boss, against the
        /// next damage.
        Shaman = "shaman" => walker('h', 5, 2, &[Hit(Strike, 1), Move::Ward]),
        /// Strikes only diagonally.
        Assassin = "assassin" => walker('A', 5, 2, &[Hit(Stab, 3)]),
        /// Stone: blows deal nothing to it unless it is stunned.
        Gargoyle = "gargoyle" => walker('R', 6, 3, &[Hit(Strike, 2)]).with(Quirk::Stone),
        /// Flies, and calls lightning on the hero's cell from up to {reach} cells.
        Wisp = "wisp" => flier('i', 4, 2, &[Hit(Zap, 1)]),
        /// Sweeps three cells across.
        Yeti = "yeti" => walker('y', 7, 3, &[Hit(Sweep, 2)]),
        /// Pounces from {reach} cells away, over anything.
        Wolf = "wolf" => walker('f', 5, 3, &[Hit(Pounce, 2), Hit(Strike, 2)]),
        /// Hurls fire on three cells across, from up to {reach} cells. Fireproof.
        Imp = "imp" => walker('F', 4, 2, &[Hit(Hurl, 2)]).with(Quirk::Fireproof),
        /// Its club knocks the hero {push} cells back.
        Ogre = "ogre" => walker('O', 8, 4, &[Hit(Club, 3)]),
        /// Breathes fire on {reach} cells in a line, and bites for {second}. Fireproof.
        Dragon = "dragon" => walker('D', 8, 4, &[Hit(Breath, 2), Hit(Strike, 3)]).with(Quirk::Fireproof),
        /// Flies {speed} cells a turn, and its touch empties the hero's resource.
        Wraith = "wraith" => Species { speed: 2, ..flier('w', 5, 3, &[Hit(Drain, 2)]) },
        /// Stomps the eight cells around it. It can't be moved.
        Golem = "golem" => walker('M', 8, 4, &[Hit(Stomp, 3)]).with(Quirk::Heavy),
        /// Summons a skeleton every {turns} turns.
        Necromancer = "necromancer" => walker('N', 6, 3, &[Hit(Strike, 1), Move::Summon(MonsterKind::Skeleton)]),
        /// Lobs a shell on a square of four cells, from up to {reach} cells.
        Bomber = "bomber" => walker('m', 6, 4, &[Hit(Shell, 2)]),
        /// Flies, and beams along its whole row and column.
        Watcher = "watcher" => flier('e', 6, 3, &[Hit(Gaze, 2)]),
        /// The Crypt's boss. A trap stuns it for {stun} turns.
        Colossus = "colossus" => giant('C', 22),
        /// The Garden's boss. Fire stuns her for {stun} turns.
        Broodmother = "broodmother" => giant('Q', 28),
        /// The Cistern's boss. A coil, which its own lash may set off, stuns it for {stun} turns.
        Kraken = "kraken" => Species { speed: 0, ..giant('X', 38) },
        /// The Glacier's boss. Charging into a pillar stuns it for {stun} turns.
        Mammoth = "mammoth" => giant('H', 28),
        /// The last boss. A barrel or a bomb stuns him for {stun} turns. Fireproof.
        DemonKing = "demon-king" => giant('&', 39).with(Quirk::Fireproof),
    }
}

impl MonsterKind {
    /// Its character on a drawn map.
    pub const fn sign(self) -> char {
        self.row().sign
    }

    /// Whether it flies: over pits and lava, and clear of traps and ice.
    pub const fn flies(self) -> bool {
        self.row().flies
    }
}
