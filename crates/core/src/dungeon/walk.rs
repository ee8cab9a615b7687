//! The app's walks, of which no step costs the player anything that they did not choose.
//!
//! [`Run::travel`] and [`Run::explore`] are less careful, and stay so because scripts rest on them.

use super::chance::Dice;
use super::state::State;
use super::turn::Turn;
use super::{Action, Cell, Cells, Halt, Intent, Run};

impl Run {
    /// The next step to `goal`, or with none to the nearest loot or unseen cell. It does no harm,
    /// strikes nothing, arms no trap, wakes no sleeper in view and wastes no potion. Where the only
    /// way would, it leads as far as it safely can.
    #[doc(hidden)]
    pub fn harmless_step(&self, goal: Option<Cell>) -> Result<Action, Halt> {
        let state = &self.state;
        state.check_free()?;
        let step = match goal {
            Some(cell) if cell == state.hero.at => return Err(Halt::Arrived),
            Some(cell) => state.careful_step_to(cell.into(), true).ok_or(Halt::NoWay)?,
            None => {
                let may_meet_monsters = !state.rules.is_classic();
                let step = state.careful_step_to(state.unexplored(), may_meet_monsters);
                step.ok_or(Halt::Explored)?
            }
        };
        state.cost_of(step).map_or(Ok(step), Err)
    }

    /// Whether a monster is awake and in sight, so that a walk should take one step at a time.
    #[doc(hidden)]
    pub fn is_hunted(&self) -> bool {
        self.state.is_hunted()
    }
}

impl State {
    fn careful_step_to(&self, goals: Cells, through_monsters: bool) -> Option<Action> {
        let visible = self.visible();
        let known = self.ground.as_known(self.seen, visible);
        // A way round a sleeper could lose sight of it, turn back, and so on for ever.
        let awake = self.monsters.iter().filter(|monster| monster.intent != Intent::Sleep);
        let awake = awake.map(|monster| monster.at).collect::<Cells>() & visible;
        let costly = awake | self.threats(visible) | known.traps | self.wasted_potions();
        let goals = goals & known.walkable();
        let clear = known.walkable() - known.stairs - costly;
        let steps = [goals - costly, goals].map(|goals| goals.first_steps(self.hero.at, clear));
        match steps.into_iter().find_map(|steps| steps.iter().next()) {
            Some(cell) => {
                Some(Action::Move(self.hero.at.toward(cell))).filter(|&it| self.allows(it))
            }
            None => self.step_to(goals, through_monsters),
        }
    }

    /// What a step would cost, whatever the dice.
    fn cost_of(&self, step: Action) -> Option<Halt> {
        let cell = self.target(step);
        if self.monster_at(cell).is_some() {
            return Some(Halt::Monster);
        }
        let mut after = self.clone();
        let mut turn = Turn::new(&mut after, Dice::LOWEST, None, None);
        turn.play(step);
        let is_hurt = turn.harm > 0 || self.hero.warded != after.hero.warded;
        let strikes = self.class == Some(super::Class::Rogue)
            && cell.step(self.hero.at.toward(cell)).is_some_and(|it| self.monster_at(it).is_some());
        let wakes = !((self.sleepers() & self.visible()) - after.sleepers()).is_empty();
        [
            (is_hurt, Halt::Harm),
            (self.ground.traps.has(cell), Halt::Trap),
            (wakes, Halt::Sleeper),
            (strikes, Halt::Monster),
            (self.wasted_potions().has(cell), Halt::Potion),
        ]
        .into_iter()
        .find_map(|(applies, halt)| applies.then_some(halt))
    }

    fn sleepers(&self) -> Cells {
        let asleep = self.monsters.iter().filter(|monster| monster.intent == Intent::Sleep);
        asleep.map(|monster| monster.at).collect()
    }
}
