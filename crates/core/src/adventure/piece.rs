//! What stands on a floor: the hero, monsters, items, and marked arrivals.

use serde::Serialize;

use super::board::square;
use super::content::hook::Limit;
use super::content::monster::Quirk;
use super::content::skill::SkillRule;
use super::figures::ARRIVAL_TURNS;
use super::{Aim, Cell, Cells, Class, Family, ItemKind, MonsterKind, Relic, Skill, Upgrade};

/// Names the hero or a monster for as long as a floor lasts. Serialised as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct PieceId(pub(super) u16);

impl PieceId {
    /// The hero, who is number 0.
    pub const HERO: Self = Self(0);

    /// Its number.
    pub const fn number(self) -> u16 {
        self.0
    }
}

/// The hero, and all that is carried from floor to floor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hero {
    /// Which hero.
    pub class: Class,
    /// Where the hero stands.
    pub cell: Cell,
    /// Health.
    pub hp: u8,
    /// The most health.
    pub max_hp: u8,
    /// Each point stops 1 damage, until the floor ends.
    pub shield: u8,
    /// What skills are paid with.
    pub resource: u8,
    /// Bombs held.
    pub bombs: u8,
    /// Scrolls held.
    pub scrolls: u8,
    /// Gold, which is score.
    pub gold: u16,
    /// Kills in the whole run.
    pub kills: u16,
    /// Kills not yet spent in a shop.
    pub purse: u16,
    /// What relics have added to the next blow.
    pub edge: u8,
    /// The next blow is multiplied.
    pub empowered: bool,
    /// The next attack on a monster next to the hero takes no turn.
    pub hasted: bool,
    /// The hero can't step this turn.
    pub webbed: bool,
    /// Heal has been used on this floor.
    pub healed: bool,
    pub(super) relics: u64,
    /// For each relic, the times counted or the turns to wait, as its limit needs.
    pub(super) counters: [u8; Relic::ALL.len()],
    pub(super) upgrades: [Option<Upgrade>; 3],
}

impl Hero {
    pub(super) fn new(class: Class, hp: u8) -> Self {
        Self {
            class,
            cell: Cell::CORNER,
            hp,
            max_hp: hp,
            shield: 0,
            resource: class.row().start,
            bombs: 0,
            scrolls: 0,
            gold: 0,
            kills: 0,
            purse: 0,
            edge: 0,
            empowered: false,
            hasted: false,
            webbed: false,
            healed: false,
            relics: 0,
            counters: [0; _],
            upgrades: [None; _],
        }
    }

    /// Whether the hero has a relic or capstone.
    pub const fn has(&self, relic: Relic) -> bool {
        self.relics >> relic as u32 & 1 == 1
    }

    /// The relics and then the capstones, in the order in which they fire.
    pub fn relics(&self) -> impl Iterator<Item = Relic> + use<> {
        self.relics_among(u64::MAX)
    }

    /// `set` has a bit for each relic.
    pub(super) fn relics_among(&self, set: u64) -> impl Iterator<Item = Relic> + use<> {
        let mut rest = self.relics & set;
        std::iter::from_fn(move || {
            let relic = *Relic::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(relic)
        })
    }

    /// How many relics of a family the hero has, its capstone aside.
    pub fn family_count(&self, family: Family) -> u8 {
        self.relics().filter(|relic| relic.family() == family && !relic.is_capstone()).count() as u8
    }

    /// How many more times, or turns, until a relic that counts will act. Nothing for any other.
    pub fn countdown(&self, relic: Relic) -> Option<u8> {
        let counter = self.counters[relic as usize];
        match relic.hooks()[0].limit {
            Limit::Every(times) => Some(times - counter),
            Limit::Cooldown(_) => Some(counter),
            Limit::None | Limit::Once => None,
        }
    }

    /// Whether a relic that acts once has done so.
    pub fn is_spent(&self, relic: Relic) -> bool {
        relic.hooks()[0].limit == Limit::Once && self.counters[relic as usize] > 0
    }

    /// The upgrade that a skill has, if any.
    pub fn upgrade(&self, skill: Skill) -> Option<Upgrade> {
        self.upgrades.into_iter().flatten().find(|upgrade| upgrade.skill() == skill)
    }

    /// What a skill costs, with its upgrade.
    pub fn cost(&self, skill: Skill) -> u8 {
        self.skill(skill).cost
    }

    pub(super) fn skill(&self, skill: Skill) -> SkillRule {
        self.upgrade(skill).map_or(*skill.row(), Upgrade::rule)
    }
}

/// What a monster will do when the hero has acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Intent {
    /// Nothing, until it wakes. Blows deal more to it.
    Sleep,
    /// Nothing. Blows deal more to it.
    Stunned,
    /// Nothing.
    Rest,
    /// Move there, if the cell is still free.
    Step(Cell),
    /// Attack the cells of [`State::marks`](super::State::marks).
    Attack(Aim),
    /// Ward that monster.
    Ward(PieceId),
    /// Mark a cell for a monster to arrive on.
    Summon(MonsterKind),
}

impl Intent {
    /// A stable word for it. An attack's is the attack's own id.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Sleep => "sleep",
            Self::Stunned => "stunned",
            Self::Rest => "rest",
            Self::Step(_) => "step",
            Self::Attack(aim) => aim.attack.id(),
            Self::Ward(_) => "ward",
            Self::Summon(_) => "summon",
        }
    }
}

/// A monster or a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Monster {
    /// Its name in events.
    pub id: PieceId,
    /// What it is.
    pub kind: MonsterKind,
    /// Where it stands. For a boss, the top left of its four cells.
    pub cell: Cell,
    /// Health.
    pub hp: u8,
    /// The most health.
    pub max_hp: u8,
    /// It has more HP and deals more.
    pub elite: bool,
    /// It is not one of the floor's own: it is no kill, and flees when they are dead.
    pub minion: bool,
    /// The next damage is stopped.
    pub warded: bool,
    /// What it will do.
    pub intent: Intent,
    /// The turns for which it is stunned, this one included.
    pub stun: u8,
    /// The turns for which a boss has no weakness.
    pub wary: u8,
    /// It has made a ranged attack, and rests next.
    pub(super) tired: bool,
    pub(super) has_split: bool,
    /// The turns until it may ward or summon.
    pub(super) spell_wait: u8,
    /// How far a boss is through its phase's round of moves.
    pub(super) next_move: u8,
}

impl Monster {
    /// The cells that it covers.
    pub fn cells(&self) -> Cells {
        if self.kind.is_boss() { square(self.cell) } else { self.cell.into() }
    }

    /// Whether blows deal more to it: it is stunned or asleep.
    pub const fn is_open(&self) -> bool {
        matches!(self.intent, Intent::Stunned | Intent::Sleep)
    }

    /// A boss's phase, from 1. Any other monster is always in its first.
    pub fn phase(&self) -> u8 {
        let phases = self.kind.boss().map_or(1, |boss| boss.phases.len() as u16);
        let lost = u16::from(self.max_hp - self.hp.max(1));
        (lost * phases / u16::from(self.max_hp)) as u8 + 1
    }

    /// The HP that it can lose before its next phase begins, or it dies.
    pub(super) fn hp_in_phase(&self) -> u8 {
        let phases = self.kind.boss().map_or(1, |boss| boss.phases.len() as u16);
        let lost_by_then = (u16::from(self.max_hp) * u16::from(self.phase())).div_ceil(phases);
        self.hp - (self.max_hp - lost_by_then as u8)
    }

    pub(super) fn quirk(&self) -> Quirk {
        self.kind.row().quirk
    }

    pub(super) fn is_movable(&self) -> bool {
        self.hp > 0 && !self.kind.is_boss() && self.quirk() != Quirk::Heavy
    }

    pub(super) fn covers(&self, cell: Cell) -> bool {
        let (right, down) =
            (cell.x().wrapping_sub(self.cell.x()), cell.y().wrapping_sub(self.cell.y()));
        (right | down) == 0 || (right | down) == 1 && self.kind.is_boss()
    }

    /// Steps from `cell` to the nearest cell that it covers.
    pub(super) fn distance(&self, cell: Cell) -> u8 {
        self.nearest_cell(cell).distance(cell)
    }

    pub(super) fn nearest_cell(&self, to: Cell) -> Cell {
        if !self.kind.is_boss() {
            return self.cell;
        }
        self.cells().iter().min_by_key(|cell| cell.distance(to)).unwrap_or(self.cell)
    }
}

/// Loot, or a captive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// Where it lies.
    pub cell: Cell,
}

/// A monster that is on its way: of the reserve, a reinforcement, a summons, or bones. Whoever ends a
/// turn on its cell stops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Arrival {
    /// What is coming.
    pub kind: MonsterKind,
    /// Where.
    pub cell: Cell,
    /// It arrives at the end of this many turns.
    pub turns: u8,
    /// It is bones.
    pub rises: bool,
    /// It will be an elite.
    pub elite: bool,
    /// It will be a minion, and not one of the floor's own.
    pub minion: bool,
}

impl Arrival {
    pub(super) fn minion(kind: MonsterKind, cell: Cell) -> Self {
        Self { kind, cell, turns: ARRIVAL_TURNS, rises: false, elite: false, minion: true }
    }
}
