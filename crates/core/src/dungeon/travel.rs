//! Tap-to-travel and auto-explore, over what the player has seen.

use super::content::ids;
use super::state::State;
use super::{Action, Cell, Cells, Intent, Item, ItemKind, Phase, Status};

ids! {
    /// Why there is no next step.
    #[non_exhaustive]
    pub enum Halt {
        /// The hero is there.
        Arrived = "arrived",
        /// A monster is awake and in sight, or the step would hurt or attack.
        Threat = "threat",
        /// No known way leads there.
        NoWay = "no_way",
        /// Nothing is left to see or take.
        Explored = "explored",
        /// A choice is open, or the run is over.
        Busy = "busy",
        /// The step would hurt.
        Harm = "harm",
        /// The step would strike a monster.
        Monster = "monster",
        /// The step would arm a trap.
        Trap = "trap",
        /// The step would wake a monster that is in view.
        Sleeper = "sleeper",
        /// The step would waste some of a potion.
        Potion = "potion",
    }
}

impl State {
    /// A thief that runs is no threat.
    pub(super) fn is_hunted(&self) -> bool {
        !self.rules.is_classic()
            && self.monsters.iter().any(|monster| {
                let fleeing = monster.loot > 0 && monster.marks.is_empty();
                monster.intent != Intent::Sleep && !fleeing && self.sees(monster.at)
            })
    }

    pub(super) fn step_toward(&self, cell: Cell) -> Result<Action, Halt> {
        self.check_free()?;
        if cell == self.hero.at {
            return Err(Halt::Arrived);
        }
        self.step_to(cell.into(), true).ok_or(Halt::NoWay)
    }

    pub(super) fn step_to_explore(&self) -> Result<Action, Halt> {
        self.check_free()?;
        self.step_to(self.unexplored(), !self.rules.is_classic()).ok_or(Halt::Explored)
    }

    /// The cells with loot worth taking, and those from which more would be seen.
    pub(super) fn unexplored(&self) -> Cells {
        let wanted = self.items.iter().filter(|item| !self.would_waste(item));
        let frontier = (self.rules.area() - self.seen).spread();
        let goals = (wanted.map(|item| item.at).collect::<Cells>() | frontier) & self.seen;
        (goals & self.ground.walkable()) - self.ground.stairs - self.hero.at
    }

    pub(super) fn check_free(&self) -> Result<(), Halt> {
        let free = self.status == Status::Playing && self.phase() == Phase::Explore;
        if free { Ok(()) } else { Err(Halt::Busy) }
    }

    pub(super) fn wasted_potions(&self) -> Cells {
        self.items.iter().filter(|item| self.would_waste(item)).map(|item| item.at).collect()
    }

    fn would_waste(&self, item: &Item) -> bool {
        item.kind == ItemKind::Health && self.hero.hp + item.value > self.hero.max_hp
    }

    /// The first step of the shortest way that is as clear as any: it goes round monsters, danger
    /// and potions that would be wasted, giving up the last of these first.
    pub(super) fn step_to(&self, goals: Cells, through_monsters: bool) -> Option<Action> {
        let (at, visible) = (self.hero.at, self.visible());
        let known = self.ground.as_known(self.seen, visible);
        let monsters = self.monster_cells() & visible;
        let goals = goals & (known.walkable() | monsters);
        let any = known.walkable() - known.stairs;
        let unblocked = any - monsters;
        let safe = unblocked - self.threats(visible);
        let thrifty = safe - self.wasted_potions();
        let ways = [thrifty, safe, unblocked, if through_monsters { any } else { unblocked }];
        let steps =
            ways.into_iter().map(|open| goals.first_steps(at, open)).find(|s| !s.is_empty())?;
        let step = steps.iter().min_by_key(|&cell| known.traps.has(cell))?;
        Some(Action::Move(at.toward(step))).filter(|&action| self.allows(action))
    }
}
