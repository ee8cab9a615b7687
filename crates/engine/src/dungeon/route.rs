//! Ways across what is known of a floor.

use stonestairs_core::dungeon::{Action, Cell, Cells, Guess, Item, Monster, Terrain};

/// The known cells that can be crossed without leaving the floor.
pub(super) fn open(guess: &Guess) -> Cells {
    let closed = [Terrain::Wall, Terrain::Lava, Terrain::Stairs];
    closed.into_iter().fold(Cells::ALL, |open, terrain| open - guess.cells(terrain))
}

/// The known cells that border unseen ones.
pub(super) fn frontier(guess: &Guess) -> Cells {
    guess.unseen().spread() & open(guess)
}

pub(super) fn monsters(guess: &Guess, wanted: impl Fn(&Monster) -> bool) -> Cells {
    guess.monsters().iter().filter(|monster| wanted(monster)).map(|monster| monster.at).collect()
}

pub(super) fn items(guess: &Guess, wanted: impl Fn(&Item) -> bool) -> Cells {
    guess.items().iter().filter(|item| wanted(item)).map(|item| item.at).collect()
}

/// The first move of a shortest way through `open` to one of `goals`.
pub(super) fn step(guess: &Guess, goals: Cells, open: Cells) -> Option<Action> {
    let at = guess.hero().at;
    let next = (goals - at).first_steps(at, open).iter().next()?;
    Some(Action::Move(at.toward(next)))
}

/// How many steps each cell is from the nearest goal.
pub(super) struct Distances(Vec<Cells>);

impl Distances {
    pub(super) fn new(goals: Cells, open: Cells) -> Self {
        Self(goals.waves(open).collect())
    }

    pub(super) fn from(&self, cell: Cell) -> Option<i32> {
        let steps = self.0.partition_point(|wave| !wave.has(cell));
        (steps < self.0.len()).then_some(steps as i32)
    }
}
