//! Everything that a turn can change.

use serde::{Deserialize, Serialize};

use super::content::{Gait, Quirk, ids};
use super::ground::Ground;
use super::{
    Cause, Cell, Cells, Class, Direction, Intent, ItemKind, MonsterKind, Relic, Rules, Skill,
    Stats, Ware,
};

ids! {
    /// Whether a run goes on.
    pub enum Status {
        /// It goes on.
        Playing = "playing",
        /// It is lost.
        Dead = "dead",
        /// It is won.
        Won = "won",
    }
}

ids! {
    /// What the player is being asked.
    #[non_exhaustive]
    pub enum Phase {
        /// To act on the floor.
        Explore = "explore",
        /// To learn a skill.
        Learn = "learn",
        /// To take one of a chest's offers.
        Chest = "chest",
        /// To buy offers, or leave.
        Shop = "shop",
    }
}

/// The hero's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hero {
    /// Where the hero stands.
    pub at: Cell,
    /// Hit points.
    pub hp: i32,
    /// The most hit points.
    pub max_hp: i32,
    /// Attack.
    pub atk: i32,
    /// Defence.
    pub def: i32,
    /// The level, from 1.
    pub level: i32,
    /// XP towards the next level.
    pub xp: i32,
    /// What the next level costs.
    pub xp_to_next: i32,
    /// Kills in this run. Spending never lowers it.
    pub kills: i32,
    /// Kills not yet spent in a shop.
    pub purse: i32,
    /// Gold, which is score.
    pub gold: i32,
    /// Bombs carried.
    pub bombs: i32,
    /// Skill points to spend.
    pub points: i32,
    /// The next blow is doubled.
    pub empowered: bool,
    /// The next blow has the matador's cape's bonus.
    pub poised: bool,
    /// The glass amulet will stop the next attack.
    pub warded: bool,
    /// The hero can't step this turn.
    pub webbed: bool,
}

/// A monster on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Monster {
    /// Its kind.
    pub kind: MonsterKind,
    /// Where it stands.
    pub at: Cell,
    /// Hit points.
    pub hp: i32,
    /// The most hit points.
    pub max_hp: i32,
    /// Attack.
    pub atk: i32,
    /// Defence.
    pub def: i32,
    /// Its reward. With none it is a minion: not a kill, and it neither splits nor rises.
    pub xp: i32,
    /// What it will do next.
    pub intent: Intent,
    /// The cell that its intent is aimed at.
    pub target: Cell,
    /// The cells that its attack will land on.
    pub marks: Cells,
    /// How many turns it stays stunned after this one.
    pub(super) stun: u8,
    /// Gold that it has stolen.
    pub loot: i32,
    /// For a slime, 1 once it has split. For the boss, his turns since a great attack, up to 2.
    /// Released saves and hashes hold both as this one number.
    pub(super) count: u8,
}

impl Monster {
    pub(super) fn new(kind: MonsterKind, stats: Stats, at: Cell, intent: Intent) -> Self {
        let Stats { hp, atk, def, xp } = stats;
        Self {
            kind,
            at,
            hp,
            max_hp: hp,
            atk,
            def,
            xp,
            intent,
            target: at,
            marks: Cells::NONE,
            stun: 0,
            loot: 0,
            count: 0,
        }
    }

    pub(super) fn quirk(&self) -> Quirk {
        self.kind.species().quirk
    }

    pub(super) fn gait(&self) -> Gait {
        self.kind.species().gait
    }

    pub(super) fn is_stone(&self) -> bool {
        self.quirk() == Quirk::Stone && self.intent != Intent::Stunned
    }

    /// The boss's phase, from 1 to 3.
    pub(super) fn phase(&self) -> Option<u8> {
        let below = |thirds| u8::from(self.hp * 3 < self.max_hp * thirds);
        (self.quirk() == Quirk::Reigns).then(|| 1 + below(2) + below(1))
    }

    pub(super) fn intend(&mut self, intent: Intent, target: Cell, marks: Cells) {
        self.intent = intent;
        self.target = target;
        self.marks = marks;
    }
}

/// An item on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Item {
    /// Its kind.
    pub kind: ItemKind,
    /// Where it lies.
    pub at: Cell,
    /// How much it gives.
    pub value: i32,
}

/// One line of a chest or shop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// What it gives.
    pub ware: Ware,
    /// Its price in kills; 0 in a chest.
    pub price: i32,
    /// It has been bought.
    pub sold: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    pub rules: Rules,
    /// None in Classic.
    pub class: Option<Class>,
    pub status: Status,
    pub death: Option<Cause>,
    pub floor: u8,
    /// Turns taken on this floor.
    pub turn: u32,
    /// Turns of light left; below zero, turns spent in the dark.
    pub torch: i32,
    pub hero: Hero,
    /// Each known skill, with what is left of its cooldown.
    pub skills: Vec<(Skill, u8)>,
    pub relics: Vec<Relic>,
    pub ground: Ground,
    pub seen: Cells,
    pub monsters: Vec<Monster>,
    pub items: Vec<Item>,
    /// An open chest's or shop's.
    pub offers: Vec<Offer>,
}

impl State {
    /// A hero who is yet to arrive on the first floor.
    pub(super) fn new(rules: Rules, class: Class) -> Self {
        let (stats, skill) = rules.hero(class);
        Self {
            rules,
            class: skill.map(|_| class),
            status: Status::Playing,
            death: None,
            floor: 1,
            turn: 0,
            torch: 0,
            hero: Hero {
                at: Cell::CORNER,
                hp: stats.hp,
                max_hp: stats.hp,
                atk: stats.atk,
                def: stats.def,
                level: 1,
                xp: 0,
                xp_to_next: stats.xp,
                kills: 0,
                purse: 0,
                gold: 0,
                bombs: 0,
                points: 0,
                empowered: false,
                poised: false,
                warded: false,
                webbed: false,
            },
            skills: skill.map(|skill| (skill, 0)).into_iter().collect(),
            relics: Vec::new(),
            ground: Ground::default(),
            seen: Cells::NONE,
            monsters: Vec::new(),
            items: Vec::new(),
            offers: Vec::new(),
        }
    }

    pub(super) fn phase(&self) -> Phase {
        if self.status != Status::Playing {
            Phase::Explore
        } else if self.hero.points > 0 && self.unlearnt().next().is_some() {
            Phase::Learn
        } else if self.offers.is_empty() {
            Phase::Explore
        } else if self.ground.stairs.has(self.hero.at) {
            Phase::Shop
        } else {
            Phase::Chest
        }
    }

    pub(super) fn has(&self, relic: Relic) -> bool {
        self.relics.contains(&relic)
    }

    /// The relic's number if it is owned, or else 0.
    pub(super) fn bonus(&self, relic: Relic) -> i32 {
        if self.has(relic) { self.rules.amount(relic) } else { 0 }
    }

    pub(super) fn ready_in(&self, skill: Skill) -> Option<u8> {
        self.skills.iter().find(|known| known.0 == skill).map(|known| known.1)
    }

    pub(super) fn unlearnt(&self) -> impl Iterator<Item = Skill> {
        let skills = self.rules.table().cooldowns.iter().map(|entry| entry.0);
        skills.filter(|&skill| self.ready_in(skill).is_none())
    }

    /// The living monster on a cell. The dead keep their index until the turn ends.
    pub(super) fn monster_at(&self, cell: Cell) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.at == cell && monster.hp > 0)
    }

    pub(super) fn monster_cells(&self) -> Cells {
        self.monsters.iter().filter(|monster| monster.hp > 0).map(|monster| monster.at).collect()
    }

    pub(super) fn creature_cells(&self) -> Cells {
        self.monster_cells() | self.hero.at
    }

    pub(super) fn marks(&self) -> Cells {
        self.monsters.iter().fold(Cells::NONE, |marks, monster| marks | monster.marks)
    }

    /// The first monster in a clear line from the hero.
    pub(super) fn first_in_line(&self, direction: Direction, range: u8) -> Option<usize> {
        let next = self.hero.at.step(direction).and_then(|cell| self.monster_at(cell));
        let mut line = self.ground.line(self.hero.at, direction, range);
        next.or_else(|| line.find_map(|cell| self.monster_at(cell)))
    }

    pub(super) fn sees(&self, cell: Cell) -> bool {
        self.rules.is_classic() || self.ground.in_sight(self.hero.at, cell)
    }

    pub(super) fn visible(&self) -> Cells {
        if self.rules.is_classic() { self.rules.area() } else { self.ground.view(self.hero.at) }
    }

    pub(super) fn score(&self) -> i32 {
        let victory = if self.status == Status::Won { 500 + self.hero.hp } else { 0 };
        self.hero.gold + 5 * self.hero.kills + 50 * (i32::from(self.floor) - 1) + victory
    }
}
