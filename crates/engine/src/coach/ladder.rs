//! The sixteen opponents: how each thinks, errs and likes to play.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Match, OpeningRule, Rule, Stone};

use super::Style::{self, AllRound, Attacks, Defends, Roams};
use super::level::next_number;
use super::{Level, Outcome};

/// An opponent, numbered from the weakest. Every second one is a [`Level`], and plays as it does.
///
/// ```
/// use stonestairs_engine::coach::{Level, Opponent};
///
/// let opponent = Opponent::from(Level::ALL[2]);
/// assert_eq!((opponent.number(), opponent.level()), (6, Some(Level::ALL[2])));
/// assert_eq!(Opponent::new(7).unwrap().level(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Opponent(u8);

/// How an opponent thinks, and how it errs.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) style: Style,
    pub(super) nodes: u64,
    /// The chance in a hundred of missing an open three that is hard to see: see `opponent`.
    pub(super) overlooks: u32,
    /// The same for a four.
    pub(super) overlooks_fours: u32,
    /// The chance in a hundred of passing over a move for the next best, again and again.
    pub(super) misjudges: u32,
}

const fn manner(style: Style, nodes: u64, overlooks: u32, misjudges: u32) -> Manner {
    Manner { style, nodes, overlooks, overlooks_fours: 0, misjudges }
}

const MANNERS: [Manner; 16] = [
    Manner { overlooks_fours: 65, ..manner(Roams, 0, 95, 80) },
    manner(AllRound, 0, 85, 75),
    manner(Attacks, 100, 78, 60),
    manner(AllRound, 100, 42, 52),
    manner(Defends, 600, 38, 29),
    manner(AllRound, 500, 15, 32),
    manner(Attacks, 2_200, 16, 12),
    manner(AllRound, 1_500, 5, 14),
    manner(Roams, 6_000, 4, 0),
    manner(AllRound, 5_000, 0, 0),
    manner(Defends, 21_000, 0, 0),
    manner(AllRound, 22_000, 0, 0),
    manner(Attacks, 200_000, 0, 0),
    manner(AllRound, 130_000, 0, 0),
    manner(Defends, 850_000, 0, 0),
    manner(AllRound, 2_000_000, 0, 0),
];

/// What the first move is worth in Elo points, measured between two of opponent 2 and between two
/// of opponent 10. Opponents between those get a share of each, and the others the nearer one's.
const BLACK_LEADS: (i32, i32) = (90, 520);
const BLACK_LEADS_RENJU: (i32, i32) = (110, 240);

impl Opponent {
    /// The weakest's rating, and what each step up adds. The scale is the app's own.
    const FIRST_RATING: i32 = 400;
    const STEP: i32 = 140;

    /// Every opponent, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=MANNERS.len() as u8).map(Self)
    }

    /// The opponent with this number.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|opponent| opponent.0 == number)
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The level that it is, if it is one.
    pub fn level(self) -> Option<Level> {
        Level::new(self.0 / 2).filter(|_| self.0.is_multiple_of(2))
    }

    /// Its taste in moves.
    pub fn style(self) -> Style {
        self.manner().style
    }

    /// Its rating on the Elo scale, from an even opening.
    pub fn rating(self) -> i32 {
        Self::FIRST_RATING + Self::STEP * i32::from(self.0 - 1)
    }

    /// The rating that it plays at in this match with this colour: more with Black, where the
    /// opening rule leaves Black ahead. There is none for a start that was chosen with no swap.
    pub fn rating_in(self, played: &Match, colour: Stone) -> Option<i32> {
        if played.opening_rule().has_swap() {
            return Some(self.rating());
        }
        if played.given() > 0 || played.start().has_setup() {
            return None;
        }
        let (weak, strong) = match (played.opening_rule(), played.game().rule()) {
            (OpeningRule::Pro, _) => return Some(self.rating()),
            (_, Rule::Renju) => BLACK_LEADS_RENJU,
            _ => BLACK_LEADS,
        };
        let lead = weak + (strong - weak) * i32::from(self.0.clamp(2, 10) - 2) / 8;
        Some(self.rating() + if colour == Stone::Black { lead } else { -lead })
    }

    /// As [`Level::suggested`], a step of the ladder at a time.
    pub fn suggested(games: &[(Self, Outcome)]) -> Self {
        let next = next_number(games, Self::number).and_then(Self::new);
        next.or(games.last().map(|&(last, _)| last)).unwrap_or(Level::ALL[0].into())
    }

    pub(super) fn manner(self) -> Manner {
        MANNERS[usize::from(self.0 - 1)]
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        Self(2 * level.number())
    }
}

/// The number is not an opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the opponent must be from 1 to {}, not {}", MANNERS.len(), .0)]
pub struct NoSuchOpponent(u8);

impl TryFrom<u8> for Opponent {
    type Error = NoSuchOpponent;

    fn try_from(number: u8) -> Result<Self, NoSuchOpponent> {
        Self::new(number).ok_or(NoSuchOpponent(number))
    }
}

impl From<Opponent> for u8 {
    fn from(opponent: Opponent) -> Self {
        opponent.0
    }
}
