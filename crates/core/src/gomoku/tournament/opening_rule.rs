//! The opening rules, each as a list of who must do what.

use serde::{Deserialize, Serialize};

use super::Zone::{Anywhere, Inside, Outside};
use super::{Decision, Duty, Zone};
use crate::gomoku::Stone::{Black, White};
use crate::gomoku::{Board, Choice, Rule, Stone};

/// How the first stones are placed and the colours dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OpeningRule {
    /// There is none: Black starts anywhere.
    #[default]
    Free,
    /// The first stone is on the centre, and the third outside the central 5×5.
    Pro,
    /// One stone, then the second player may swap.
    SwapAfterOne,
    /// Three stones, then the second player may swap.
    Swap,
    /// As `Swap`, but the second player may add two stones and hand the choice back.
    Swap2,
    /// One of the 26 openings, a swap, and two fifth moves on offer.
    Rif,
    /// As `Rif`, but the opener names the number of offers before the swap.
    Yamaguchi,
    /// As `Rif`, but White names up to 8 offers with the fourth move, and Black may then swap.
    Soosyrv8,
    /// A swap after each of five stones in widening squares, or ten fifth moves on offer.
    Taraguchi10,
}

/// One step of an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    /// It falls to whoever holds this colour at that moment.
    pub(super) by: Stone,
    pub(super) duty: Duty,
    /// What replaces the later stages if a choice's other decision is made.
    pub(super) instead: &'static [Stage],
}

const fn stage(by: Stone, duty: Duty) -> Stage {
    Stage { by, duty, instead: &[] }
}

const fn place(by: Stone, zone: Zone) -> Stage {
    stage(by, Duty::Place(zone))
}

const fn may_swap(by: Stone) -> Stage {
    stage(by, Duty::Choose(None))
}

const fn may_swap_or(by: Stone, other: Decision, instead: &'static [Stage]) -> Stage {
    Stage { by, duty: Duty::Choose(Some(other)), instead }
}

const OFFER: Stage = stage(Black, Duty::Offer);
const PICK: Stage = stage(White, Duty::Pick);
/// Yamaguchi's rule sets no limit, but far fewer fifth moves than this are ever playable.
const MOST_YAMAGUCHI_OFFERS: u8 = 12;

const PRO: &[Stage] = &[place(Black, Inside(1)), place(White, Anywhere), place(Black, Outside(5))];
const SWAP_AFTER_ONE: &[Stage] = &[place(Black, Anywhere), may_swap(White)];
const SWAP: &[Stage] =
    &[place(Black, Anywhere), place(Black, Anywhere), place(Black, Anywhere), may_swap(White)];
const SWAP2: &[Stage] = &[
    place(Black, Anywhere),
    place(Black, Anywhere),
    place(Black, Anywhere),
    may_swap_or(
        White,
        Decision::Choose(Choice::PlaceTwo),
        &[place(White, Anywhere), place(White, Anywhere), may_swap(Black)],
    ),
];
const RIF: &[Stage] = &[
    place(Black, Inside(1)),
    place(Black, Inside(3)),
    place(Black, Inside(5)),
    may_swap(White),
    place(White, Anywhere),
    OFFER,
    PICK,
];
const YAMAGUCHI: &[Stage] = &[
    place(Black, Inside(1)),
    place(Black, Inside(3)),
    place(Black, Inside(5)),
    stage(Black, Duty::Count(MOST_YAMAGUCHI_OFFERS)),
    may_swap(White),
    place(White, Anywhere),
    OFFER,
    PICK,
];
const SOOSYRV_8: &[Stage] = &[
    place(Black, Inside(1)),
    place(Black, Inside(3)),
    place(Black, Inside(5)),
    may_swap(White),
    place(White, Anywhere),
    stage(White, Duty::Count(8)),
    may_swap(Black),
    OFFER,
    PICK,
];
const TARAGUCHI_10: &[Stage] = &[
    place(Black, Inside(1)),
    may_swap(White),
    place(White, Inside(3)),
    may_swap(Black),
    place(Black, Inside(5)),
    may_swap(White),
    place(White, Inside(7)),
    may_swap_or(Black, Decision::OfferTen, &[OFFER, PICK]),
    place(Black, Inside(9)),
    may_swap(White),
];

impl OpeningRule {
    /// Every opening rule, the simplest first.
    pub const ALL: &[Self] = &[
        Self::Free,
        Self::Pro,
        Self::SwapAfterOne,
        Self::Swap,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];

    /// Its name in records, such as `Taraguchi-10`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "Free",
            Self::Pro => "Pro",
            Self::SwapAfterOne => "Swap1",
            Self::Swap => "Swap",
            Self::Swap2 => "Swap2",
            Self::Rif => "RIF",
            Self::Yamaguchi => "Yamaguchi",
            Self::Soosyrv8 => "Soosyrv-8",
            Self::Taraguchi10 => "Taraguchi-10",
        }
    }

    /// Whether it can be played so. The four that offer fifth moves are for renju on 15×15.
    pub fn fits(self, rule: Rule, size: u8) -> bool {
        let is_renju =
            matches!(self, Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10);
        !is_renju || (rule == Rule::Renju && size == Board::MIN_SIZE)
    }

    /// Whether a player gets to choose a colour.
    pub fn has_swap(self) -> bool {
        has_swap(self.stages())
    }

    /// Whether a match can start from one of the 26 openings.
    pub fn admits_openings(self) -> bool {
        !matches!(self, Self::Pro | Self::SwapAfterOne)
    }

    pub(super) fn stages(self) -> &'static [Stage] {
        match self {
            Self::Free => &[],
            Self::Pro => PRO,
            Self::SwapAfterOne => SWAP_AFTER_ONE,
            Self::Swap => SWAP,
            Self::Swap2 => SWAP2,
            Self::Rif => RIF,
            Self::Yamaguchi => YAMAGUCHI,
            Self::Soosyrv8 => SOOSYRV_8,
            Self::Taraguchi10 => TARAGUCHI_10,
        }
    }
}

pub(super) fn has_swap(stages: &[Stage]) -> bool {
    stages.iter().any(|stage| matches!(stage.duty, Duty::Choose(_)))
}
