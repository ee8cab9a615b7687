//! Text and dates, as people write them and search for them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The text without letter case, accents or full-width forms.
pub(crate) fn fold(text: &str) -> String {
    text.nfkd().filter(|&sign| !is_combining_mark(sign)).flat_map(char::to_lowercase).collect()
}

/// A date as `YYYYMMDD`, with zeros for what is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(u32);

impl Day {
    /// Reads `2019-05-03`, `2019年5月` or `20190503`. Of `3.5.2019` only the year is certain.
    pub fn of(text: &str) -> Self {
        let text = fold(text);
        let numbers: Vec<_> = numbers(&text).collect();
        match numbers[..] {
            [whole, ..] if whole.len() == 8 => {
                Self::from_parts(&[&whole[..4], &whole[4..6], &whole[6..]])
            }
            [year, ..] if year.len() == 4 => Self::from_parts(&numbers),
            _ => Self::from_parts(numbers.iter().find(|it| it.len() == 4).copied().as_slice()),
        }
    }

    fn from_parts(parts: &[&str]) -> Self {
        let part = |index: usize, most: u32| {
            let number = parts.get(index).and_then(|digits| digits.parse().ok());
            number.filter(|number| (1..=most).contains(number))
        };
        let Some(year) = part(0, 9999) else { return Self::default() };
        let month_and_day = part(1, 12).map_or(0, |month| month * 100 + part(2, 31).unwrap_or(0));
        Self(year * 10_000 + month_and_day)
    }

    pub(crate) fn is_known(self) -> bool {
        self.0 > 0
    }

    /// The end of the year or month, if that is all that is known.
    fn last(self) -> Self {
        match self.0 % 10_000 {
            0 => Self(self.0 + 1231),
            rest if rest % 100 == 0 => Self(self.0 + 31),
            _ => self,
        }
    }

    /// The days that a folded word of a search stands for: `2019-05`, `2015-2019` or `2015..`.
    pub(crate) fn period(word: &str) -> Option<RangeInclusive<Self>> {
        if !word.chars().all(|sign| sign.is_ascii_digit() || "-–~./年月日".contains(sign)) {
            return None;
        }
        let two_years = match numbers(word).collect::<Vec<_>>()[..] {
            [from, to] if to.len() == 4 => Some((from, to)),
            _ => None,
        };
        let (from, to) = word.split_once("..").or(two_years).unwrap_or((word, word));
        let bound = |text: &str, open| match text {
            "" => Some(Self(open)),
            _ => Some(Self::of(text)).filter(|day| day.is_known()),
        };
        Some(bound(from, 1)?..=bound(to, 9999_0000)?.last())
    }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter(|digits| !digits.is_empty())
}
