//! What the first floor teaches, each rule at the moment when it first matters.

use super::chance::Dice;
use super::content::ids;
use super::state::State;
use super::{Action, Cells, Intent, ItemKind, Phase, Status};

ids! {
    /// A rule to explain now.
    #[non_exhaustive]
    pub enum Lesson {
        /// Step, or tap a cell to travel there; find the stairs.
        Move = "move",
        /// Monsters show what they will do next; let this one come, and you strike first.
        Intent = "intent",
        /// Your cell is marked, but a blow is sure to kill the attacker first: move into it.
        Strike = "strike",
        /// Your cell is marked: trade blows, or step aside and the monster stumbles into it.
        Dodge = "dodge",
        /// You have armed a trap: step off, and whoever follows takes the spikes.
        Trap = "trap",
        /// A skill is ready, and would help here.
        Skill = "skill",
        /// A chest holds a relic for the rest of the run.
        Chest = "chest",
        /// The stairs restore HP and light a new torch, and there is no way back.
        Stairs = "stairs",
        /// The torch is low: once it is out, every turn hurts.
        Torch = "torch",
    }
}

impl State {
    pub(super) fn lesson(&self, visible: Cells) -> Option<Lesson> {
        let exploring = self.status == Status::Playing && self.phase() == Phase::Explore;
        if self.rules.is_classic() || self.floor > 1 || !exploring {
            return None;
        }
        let at = self.hero.at;
        let attacker = self.monsters.iter().find(|monster| monster.marks.has(at));
        let doomed = attacker.is_some_and(|monster| {
            let least = self.blow_damage(monster, Dice::LOWEST);
            monster.at.distance(at) == 1 && least >= monster.hp
        });
        let awake = self.monsters.iter().any(|m| m.intent != Intent::Sleep && visible.has(m.at));
        let skilled = || self.actions().iter().any(|action| matches!(action, Action::Aim(..)));
        let chest = self.items.iter().any(|i| i.kind == ItemKind::Chest && visible.has(i.at));
        [
            (self.ground.armed.has(at), Lesson::Trap),
            (doomed, Lesson::Strike),
            (attacker.is_some() && self.hero.kills > 0 && skilled(), Lesson::Skill),
            (attacker.is_some(), Lesson::Dodge),
            (awake, Lesson::Intent),
            (self.torch <= 20, Lesson::Torch),
            (self.turn < 3, Lesson::Move),
            (chest, Lesson::Chest),
            (!(self.ground.stairs & visible).is_empty(), Lesson::Stairs),
        ]
        .into_iter()
        .find_map(|(applies, lesson)| applies.then_some(lesson))
    }
}
