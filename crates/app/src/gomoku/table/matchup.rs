//! A game and its players.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::record::Outcome;
use stonestairs_core::gomoku::{Decision, Game, Illegal, Match, OpeningRule, Seat, Status, Stone};
use stonestairs_engine::coach::{Level, Opponent};

use super::Clocks;

/// The computer's part in a game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredComputer")]
pub(crate) struct Computer {
    pub(in crate::gomoku) opponent: Opponent,
    pub(in crate::gomoku) seat: Seat,
    /// Varies its play from game to game, and keeps a restart from changing its mind.
    pub(in crate::gomoku) seed: u64,
}

/// Release 0.1.0 stored a level.
#[derive(Deserialize)]
struct StoredComputer {
    opponent: Option<Opponent>,
    level: Option<Level>,
    seat: Seat,
    seed: u64,
}

impl TryFrom<StoredComputer> for Computer {
    type Error = &'static str;

    fn try_from(stored: StoredComputer) -> Result<Self, Self::Error> {
        let opponent = stored.opponent.or(stored.level.map(Into::into)).ok_or("no opponent")?;
        Ok(Self { opponent, seat: stored.seat, seed: stored.seed })
    }
}

/// A game and its players.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Matchup {
    /// The stones. For whose turn it is and how it ended, ask the methods, which know the match.
    pub(in crate::gomoku) game: Game,
    /// The match of which `game` is the stones. It is stored only if it has more to say than they.
    #[serde(default, rename = "match", skip_serializing_if = "says_no_more")]
    pub(in crate::gomoku) played: Option<Box<Match>>,
    /// Without one, two people play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::gomoku) computer: Option<Computer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::gomoku) clocks: Option<Clocks>,
    /// Whether the coach asks before a move that loses.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(in crate::gomoku) coached: bool,
    /// Whether the player took a hint or a move back, or had the coach.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(in crate::gomoku) aided: bool,
    /// Whether it is the start of a game in the library, to which no person has added yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(in crate::gomoku) is_copy: bool,
}

fn says_no_more(played: &Option<Box<Match>>) -> bool {
    let is_plain = |&(_, decision): &(Seat, Decision)| {
        matches!(decision, Decision::Stone(_) | Decision::Choose(_) | Decision::Resign(_))
    };
    played.as_ref().is_none_or(|played| {
        matches!(played.opening_rule(), OpeningRule::Free | OpeningRule::Swap2)
            && played.given() == 0
            && played.log().iter().all(is_plain)
    })
}

impl Matchup {
    /// A match between two people.
    pub(in crate::gomoku) fn of(played: Match) -> Self {
        Self { game: played.game().clone(), played: Some(played.into()), ..Self::default() }
    }

    pub(in crate::gomoku) fn played(&self) -> Cow<'_, Match> {
        self.kept_match().map_or_else(|| Cow::Owned(Match::from(&self.game)), Cow::Borrowed)
    }

    fn kept_match(&self) -> Option<&Match> {
        self.played.as_deref().filter(|played| *played.game() == self.game)
    }

    pub(in crate::gomoku) fn status(&self) -> Status {
        self.kept_match().map_or(self.game.status(), Match::status)
    }

    /// How it ended, as a record would say it.
    pub(in crate::gomoku) fn outcome(&self) -> Option<Outcome> {
        self.kept_match().map_or(Outcome::of(&self.game), Outcome::of_match)
    }

    pub(in crate::gomoku) fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    pub(in crate::gomoku) fn seat_to_act(&self) -> Seat {
        self.kept_match().map_or(self.game.seat_to_act(), Match::seat_to_act)
    }

    /// The player's colour against the computer, once it is settled.
    pub(in crate::gomoku) fn own_colour(&self) -> Option<Stone> {
        let seat = !self.computer?.seat;
        let Some(played) = self.kept_match() else { return self.game.colour_of(seat) };
        (self.is_over() || !played.may_swap()).then(|| played.colour_of(seat))
    }

    /// The computer as it would sit at `game` alone, which knows of no swap but Swap2's.
    pub(in crate::gomoku) fn computer_of_game(&self) -> Option<Computer> {
        let computer = self.computer?;
        let is_swapped = self.own_colour() != self.game.colour_of(!computer.seat);
        Some(Computer { seat: if is_swapped { !computer.seat } else { computer.seat }, ..computer })
    }

    /// Whether the player beat the computer, if either has won.
    pub(in crate::gomoku) fn player_won(&self) -> Option<bool> {
        let Status::Won(winner) = self.status() else { return None };
        Some(self.own_colour()? == winner)
    }

    /// The computer, if the game waits for it.
    pub(in crate::gomoku) fn computer_to_act(&self) -> Option<Computer> {
        self.computer.filter(|it| !self.is_over() && it.seat == self.seat_to_act())
    }

    /// Whether a person has done anything yet.
    pub(in crate::gomoku) fn has_begun(&self) -> bool {
        let played = self.played();
        played.log()[played.given()..].iter().any(|&entry| self.is_where_undo_stops(entry))
    }

    pub(in crate::gomoku) fn is_under_way(&self) -> bool {
        !self.is_over() && self.has_begun()
    }

    /// The milliseconds that a player has left, in a game with clocks.
    pub(in crate::gomoku) fn time_left(&self, seat: Seat) -> Option<u32> {
        let clocks = self.clocks.as_ref()?;
        Some(if seat == self.seat_to_act() { clocks.running(seat) } else { clocks.reading(seat) })
    }

    /// Runs the clock of the player to act.
    pub(in crate::gomoku) fn use_time(&mut self, milliseconds: u32) {
        self.clocks.iter_mut().for_each(|clocks| clocks.run(milliseconds));
    }

    /// Makes a decision, and presses the clock.
    pub(super) fn decide(&mut self, decision: Decision) -> Result<(), Illegal> {
        let (seat, mut played) = (self.seat_to_act(), self.played().into_owned());
        played.decide(decision)?;
        if let Some(clocks) = &mut self.clocks {
            clocks.press(seat, played.duty().is_some() && played.seat_to_act() != seat);
        }
        self.set(played);
        Ok(())
    }

    /// Makes a decision again, with the time that it took before.
    pub(super) fn repeat(&mut self, decision: Decision) -> Result<(), Illegal> {
        let mut played = self.played().into_owned();
        played.decide(decision).map(|()| self.set(played))
    }

    /// Goes back to where a person last acted, and gives the decisions undone, latest first.
    pub(super) fn take_back(&mut self) -> Option<Vec<Decision>> {
        let played = self.played();
        let own = &played.log()[played.given()..];
        let first = own.iter().rposition(|&entry| self.is_where_undo_stops(entry))?;
        let undone = own[first..].iter().rev().map(|&(_, decision)| decision).collect();
        self.set(played.rewound(played.given() + first));
        Some(undone)
    }

    fn is_where_undo_stops(&self, (seat, decision): (Seat, Decision)) -> bool {
        is_forfeit(decision) || self.computer.is_none_or(|computer| computer.seat != seat)
    }

    fn set(&mut self, played: Match) {
        if let Some(clocks) = &mut self.clocks {
            clocks.go_to(played.log().len() - played.given());
        }
        self.game = played.game().clone();
        self.played = Some(played.into());
    }
}

/// Whether it ends the game out of turn, and so is a step of its own for undo and redo.
pub(super) fn is_forfeit(decision: Decision) -> bool {
    matches!(decision, Decision::Resign(_) | Decision::Flag(_))
}
