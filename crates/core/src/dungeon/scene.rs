//! What the player sees and remembers, as plain data.

use std::ops::Deref;

use serde::Serialize;

use super::chance::Dice;
use super::state::State;
use super::{
    Cause, Cell, Cells, Class, Hero, Item, Lesson, Monster, Offer, Phase, Relic, Skill, Status,
    Terrain, Zone,
};

/// Everything that the player knows at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// Whether the run goes on.
    pub status: Status,
    /// What the player is being asked.
    pub phase: Phase,
    /// The floor, from 1.
    pub floor: u8,
    /// The floor's zone.
    pub zone: Zone,
    /// The floor's side: 9 in Classic, and 11 in Adventure, which has no outer ring of wall.
    pub size: u8,
    /// Turns of light left on this floor, and how many it began with. None in Classic.
    pub torch: Option<(i32, i32)>,
    /// The cells, row by row.
    pub tiles: Vec<Tile>,
    /// The hero.
    pub hero: HeroView,
    /// The monsters in sight.
    pub monsters: Vec<MonsterView>,
    /// The items on cells that have been seen.
    pub items: Vec<Item>,
    /// The open chest's or shop's offers.
    pub offers: Vec<Offer>,
    /// Gold, 5 a kill, 50 a floor descended, and for a win 500 and the HP left.
    pub score: i32,
    /// What killed the hero.
    pub death: Option<Cause>,
    /// On Adventure's first floor, the rule that matters most right now.
    pub lesson: Option<Lesson>,
}

/// One cell of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// Where it is.
    pub at: Cell,
    /// None until it has been seen.
    pub terrain: Option<Terrain>,
    /// In sight now, and not only remembered.
    pub visible: bool,
    /// A monster's attack, spikes or fire will land here this turn.
    pub threatened: bool,
}

/// The hero in a scene. It dereferences to the [`Hero`]'s figures.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeroView {
    figures: Hero,
    /// None in Classic.
    pub class: Option<Class>,
    /// Known skills, in the order learnt.
    pub skills: Vec<SkillView>,
    /// Relics, in the order gained.
    pub relics: Vec<Relic>,
}

/// A known skill. Heal counts floors, and the others turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SkillView {
    /// Which.
    pub skill: Skill,
    /// How long until it is ready; 0 when it is.
    pub ready_in: u8,
    /// How long it takes after a use, relics included.
    pub cooldown: u8,
}

/// A monster in a scene. It dereferences to the [`Monster`]'s figures, intent and marks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MonsterView {
    figures: Monster,
    /// What its attack would deal to the hero as things stand.
    pub deals: Damage,
    /// What a blow from the hero would deal to it as things stand.
    pub takes: Damage,
    /// It takes only 1 from a blow right now.
    pub stone: bool,
    /// The boss's phase, from 1 to 3.
    pub phase: Option<u8>,
}

/// A range of damage, both ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Damage {
    /// With the lowest roll.
    pub least: i32,
    /// With the highest roll.
    pub most: i32,
}

impl Deref for HeroView {
    type Target = Hero;

    fn deref(&self) -> &Hero {
        &self.figures
    }
}

impl Deref for MonsterView {
    type Target = Monster;

    fn deref(&self) -> &Monster {
        &self.figures
    }
}

impl Damage {
    fn over_dice(damage: impl Fn(Dice) -> i32) -> Self {
        Self { least: damage(Dice::LOWEST), most: damage(Dice::HIGHEST) }
    }
}

impl State {
    /// Cells known to be dangerous this turn.
    pub(super) fn threats(&self, visible: Cells) -> Cells {
        let unless = |relic, cells| if self.has(relic) { Cells::NONE } else { cells };
        self.marks() & self.seen
            | unless(Relic::TrapperKit, self.ground.armed & visible)
            | unless(Relic::EmberRing, self.ground.burning() & visible)
    }

    pub(super) fn scene(&self) -> Scene {
        let visible = self.visible();
        let (known, threats) = (self.ground.as_known(self.seen, visible), self.threats(visible));
        let tile = |at| Tile {
            at,
            terrain: self.seen.has(at).then(|| known.terrain(at)),
            visible: visible.has(at),
            threatened: threats.has(at),
        };
        let skill =
            |&(skill, ready_in)| SkillView { skill, ready_in, cooldown: self.cooldown(skill) };
        let choosing = matches!(self.phase(), Phase::Chest | Phase::Shop);
        let in_sight = self.monsters.iter().filter(|monster| visible.has(monster.at));
        Scene {
            status: self.status,
            phase: self.phase(),
            floor: self.floor,
            zone: self.rules.zone(self.floor),
            size: self.rules.table().size,
            torch: (!self.rules.is_classic()).then(|| (self.torch.max(0), self.full_torch())),
            tiles: self.rules.area().iter().map(tile).collect(),
            hero: HeroView {
                figures: self.hero,
                class: self.class,
                skills: self.skills.iter().map(skill).collect(),
                relics: self.relics.clone(),
            },
            monsters: in_sight.map(|monster| self.view(monster)).collect(),
            items: self.items.iter().filter(|item| self.seen.has(item.at)).copied().collect(),
            offers: if choosing { self.offers.clone() } else { Vec::new() },
            score: self.score(),
            death: self.death,
            lesson: self.lesson(visible),
        }
    }

    fn view(&self, monster: &Monster) -> MonsterView {
        MonsterView {
            figures: *monster,
            deals: Damage::over_dice(|dice| self.attack_damage(monster, dice)),
            takes: Damage::over_dice(|dice| self.blow_damage(monster, dice)),
            stone: !self.rules.is_classic() && monster.is_stone(),
            phase: monster.phase(),
        }
    }
}
