//! The game on the board: who plays it, and what has been taken back.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Choice, Game, Illegal, Point, Seat, Status, Stone};
use stonestairs_engine::coach::Level;

/// The computer's part in a game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Computer {
    pub(super) level: Level,
    pub(super) seat: Seat,
    /// Varies its play from game to game, and keeps a restart from changing its mind.
    pub(super) seed: u64,
}

/// A game and its players.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Bout {
    pub(super) game: Game,
    /// Without one, two people play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) computer: Option<Computer>,
    /// Whether the player took a hint or a move back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) aided: bool,
    /// Whether it is the start of a game in the library, to which no person has added yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_copy: bool,
}

impl Bout {
    /// The player's colour against the computer, once it is settled.
    pub(super) fn own_colour(&self) -> Option<Stone> {
        self.game.colour_of(!self.computer?.seat)
    }

    /// Who has which colour, once Swap2 between two people has settled it.
    pub(super) fn dealt_colours(&self) -> impl Iterator<Item = (Seat, Stone)> {
        let is_dealt = self.computer.is_none() && self.game.swap2_choices().is_some();
        let seats = [Seat::First, Seat::Second].into_iter().filter(move |_| is_dealt);
        seats.filter_map(|seat| Some((seat, self.game.colour_of(seat)?)))
    }

    /// Whether the player beat the computer, if either has won.
    pub(super) fn player_won(&self) -> Option<bool> {
        let Status::Won(winner) = self.game.status() else { return None };
        Some(self.own_colour()? == winner)
    }

    /// The computer, if the game waits for it.
    pub(super) fn computer_to_act(&self) -> Option<Computer> {
        self.computer.filter(|it| !self.game.is_over() && it.seat == self.game.seat_to_act())
    }

    /// Whether a person has done anything yet.
    pub(super) fn has_begun(&self) -> bool {
        self.clone().take_back().is_some()
    }

    pub(super) fn is_under_way(&self) -> bool {
        !self.game.is_over() && self.has_begun()
    }

    /// Goes back to where a person last acted, and gives the steps undone, latest first.
    fn take_back(&mut self) -> Option<Vec<Step>> {
        let mut steps = Vec::with_capacity(2);
        loop {
            steps.push(Step::undo(&mut self.game)?);
            if matches!(steps[0], Step::Resign(_)) || self.computer_to_act().is_none() {
                return Some(steps);
            }
        }
    }
}

/// One thing that a side does.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Stone(Point),
    Choose(Choice),
    Resign(Stone),
}

impl Step {
    fn apply(self, game: &mut Game) -> Result<(), Illegal> {
        match self {
            Self::Stone(point) => game.play(point),
            Self::Choose(choice) => game.choose(choice),
            Self::Resign(loser) => game.resign(loser),
        }
    }

    fn undo(game: &mut Game) -> Option<Self> {
        let (resigned, stone) = (game.resigned(), game.moves().last().copied());
        let choice = game.swap2_choices().and_then(<[Choice]>::last).copied();
        game.undo().then_some(())?;
        if game.moves().last().copied() == stone {
            resigned.map(Self::Resign).or(choice.map(Self::Choose))
        } else {
            stone.map(Self::Stone)
        }
    }
}

/// The game on the board.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Table {
    #[serde(flatten)]
    pub(super) bout: Bout,
    /// What redo would play, next step last.
    undone: Vec<Step>,
    /// The serial number under which the finished game was filed. It stays while the player only looks back.
    pub(super) filed: Option<u32>,
}

impl Table {
    pub(super) fn new(bout: Bout) -> Self {
        Self { bout, undone: Vec::new(), filed: None }
    }

    pub(super) fn game(&self) -> &Game {
        &self.bout.game
    }

    pub(super) fn act(&mut self, step: Step) -> Result<(), Illegal> {
        let is_computer_s = self.bout.computer_to_act().is_some();
        step.apply(&mut self.bout.game)?;
        self.bout.is_copy &= is_computer_s;
        if self.undone.pop() != Some(step) {
            self.undone.clear();
        }
        Ok(())
    }

    /// Takes back a whole turn: the player's last action and the computer's answer to it.
    pub(super) fn undo(&mut self) {
        let mut earlier = self.bout.clone();
        if let Some(steps) = earlier.take_back() {
            self.bout = Bout { aided: earlier.aided || self.filed.is_none(), ..earlier };
            self.undone.extend(steps);
        }
    }

    /// Whether `step` is the one that was last taken back.
    pub(super) fn retraces(&self, step: Step) -> bool {
        self.undone.last() == Some(&step)
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The finished game, if its end was taken back and nothing else has been played since.
    pub(super) fn redone_to_the_end(&self) -> Option<Self> {
        let mut table = self.can_redo().then(|| self.clone())?;
        while table.can_redo() {
            table.redo();
        }
        table.game().is_over().then_some(table)
    }

    /// Plays again the turn that was last taken back.
    pub(super) fn redo(&mut self) {
        while let Some(step) = self.undone.pop() {
            if step.apply(&mut self.bout.game).is_err() {
                self.undone.clear();
            }
            let resigning = matches!(self.undone.last(), Some(Step::Resign(_)));
            if resigning || self.bout.computer_to_act().is_none() {
                return;
            }
        }
    }
}
