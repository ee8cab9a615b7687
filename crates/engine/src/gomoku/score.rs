//! How good a position is.

use std::cmp::Ordering;
use std::ops::Neg;

use stonestairs_core::gomoku::Stone;

/// Inside the search a score is a number, and a five after `n` more stones is `WIN - n`.
pub(crate) const WIN: i32 = 8000;
/// No estimate is further from zero, so whatever lies beyond is proven.
pub(crate) const ESTIMATE_LIMIT: i32 = 3000;
/// The estimate at which the odds of winning are e to 1.
pub(crate) const LOGIT: i32 = 200;

/// How good a position is for the side to move. Better scores compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// Proven: the side to move has five after at most this many more stones, both sides' counted.
    Win(u16),
    /// Proven: the opponent has five after at most this many more stones.
    Loss(u16),
    /// A judgement from −3000 to 3000. 0 is even, and 200 wins about 73% of games.
    Estimate(i16),
}

impl Score {
    pub(crate) fn from_number(number: i32) -> Self {
        match number {
            _ if number > ESTIMATE_LIMIT => Self::Win((WIN - number) as u16),
            _ if number < -ESTIMATE_LIMIT => Self::Loss((WIN + number) as u16),
            _ => Self::Estimate(number as i16),
        }
    }

    /// The colour to take in a position that has this score for `side`. Even goes to `side`.
    pub fn better_colour(self, side: Stone) -> Stone {
        if self >= Self::Estimate(0) { side } else { !side }
    }

    fn rank(self) -> (i8, i32) {
        match self {
            Self::Win(stones) => (1, -i32::from(stones)),
            Self::Estimate(estimate) => (0, estimate.into()),
            Self::Loss(stones) => (-1, stones.into()),
        }
    }

    /// The chance of winning in thousandths, a draw counting half. Only a proof gives 0 or 1000.
    ///
    /// ```
    /// use stonestairs_engine::gomoku::Score;
    ///
    /// assert_eq!(Score::Estimate(0).winning_chance(), 500);
    /// assert_eq!(Score::Estimate(-200).winning_chance(), 269);
    /// assert_eq!(Score::Estimate(3000).winning_chance(), 999);
    /// assert_eq!(Score::Win(5).winning_chance(), 1000);
    /// ```
    pub fn winning_chance(self) -> u16 {
        match self {
            Self::Win(_) => 1000,
            Self::Loss(_) => 0,
            Self::Estimate(estimate) => {
                let odds_against = decay(i32::from(estimate).abs() * 64 / LOGIT);
                let chance = ((1000 * WHOLE + WHOLE / 2) / (WHOLE + odds_against)).min(999) as u16;
                if estimate < 0 { 1000 - chance } else { chance }
            }
        }
    }
}

/// The same score from the opponent's side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Win(stones) => Self::Loss(stones),
            Self::Loss(stones) => Self::Win(stones),
            Self::Estimate(estimate) => Self::Estimate(estimate.saturating_neg()),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What `decay` gives for 0.
pub(crate) const WHOLE: u32 = 1 << 15;

/// `WHOLE` times e to the power of `-steps / 64`.
#[inline]
pub(crate) fn decay(steps: i32) -> u32 {
    static TABLE: [u16; 704] = {
        // e to the power of -1/64, in 32 binary places.
        const STEP: u64 = 4_228_379_999;
        let (mut table, mut value, mut index) = ([0; 704], (WHOLE as u64) << 16, 0);
        while index < table.len() {
            table[index] = (value >> 16) as u16;
            value = (value * STEP) >> 32;
            index += 1;
        }
        table
    };
    TABLE[(steps as usize).min(TABLE.len() - 1)].into()
}

/// 64 times the natural logarithm, to within 4.
#[inline]
pub(crate) fn logarithm(number: u32) -> i32 {
    let whole = number.ilog2();
    let fraction = (number << (31 - whole) >> 23) & 255;
    ((whole * 256 + fraction) * 355 / 2048) as i32
}
