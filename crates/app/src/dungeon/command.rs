//! What the dungeon's buttons stand for.

use stonestairs_core::dungeon::{Action, Cell, Seed, Skill};

use super::game::{Kind, Start};
use super::gesture::Goal;
use super::parts::Seek;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    /// Acts, unless that needs a warning first.
    Act(Action),
    Insist(Action),
    /// Buys a shop's ware, and leaves.
    BuyAndLeave(Action),
    Use(Skill),
    Bomb,
    Walk(Goal),
    Show(Dialog),
    Dismiss,
    Menu(Kind),
    Resume(Kind),
    Bestiary(Kind),
    Paste(Kind),
    ToggleSigns(Kind),
    /// Begins a Classic run, with a typed seed or else a fresh one.
    New,
    /// Begins a run, but asks first if that would end another.
    Propose(Start),
    Begin(Start),
    /// Begins another Classic run, or offers an Adventure under the present rules.
    Again,
    CopySeed(Seed),
    CopyReplay,
    /// Opens the replay of the game on the board, at the move that would have saved it or not.
    Watch {
        rescue: bool,
    },
    WatchPast(u32),
    /// Looks for the move that would have saved the run that is being watched.
    PostMortem,
    Seek(Seek),
    LeaveReplay,
    TurnHistory(usize),
}

impl Command {
    /// Whether it may put a run on the board.
    pub(crate) fn opens_run(self) -> bool {
        matches!(self, Self::Resume(_) | Self::New | Self::Propose(_) | Self::Begin(_))
    }
}

/// A dialog that the player opened or caused. Those that the rules ask for follow from the scene.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialog {
    Inspect(Cell),
    Look,
    Hero,
    /// The line of a choice that is picked and not yet confirmed.
    Picked(Action),
    /// The shop is being left with this ware picked and not bought.
    Unbought(Action),
    /// The daily on the board is of this date, and not today's.
    OtherDay(chrono::NaiveDate),
    Warning(Action),
    Abandon(Start),
    Result,
}
