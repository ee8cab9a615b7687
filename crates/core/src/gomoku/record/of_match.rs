//! A match as a record: its passes, its swaps, its offers and its result.

use super::{Node, Outcome, Tree};
use crate::gomoku::{Choice, Decision, Ending, Match, OpeningRule};

impl From<&Match> for Tree {
    fn from(played: &Match) -> Self {
        let mut tree = Self::new(played.start());
        played.moves().fold(Node::ROOT, |node, point| tree.grow(node, point));
        tree.details.outcome = Outcome::of_match(played);
        if played.opening_rule() != OpeningRule::Free {
            tree.details.add_tag("OR", played.opening_rule().name());
        }
        let fifth = played.moves().nth(4).flatten();
        for offer in played.offers().iter().filter(|&&offer| Some(offer) != fifth) {
            tree.details.add_offer(&offer.to_string());
        }
        if played.opening_rule() == OpeningRule::Swap2 {
            tree.details.add_choices(played.rewound(opening_length(played)).game());
            return tree;
        }
        for (index, &(seat, decision)) in played.log().iter().enumerate() {
            let words = match decision {
                Decision::Choose(Choice::Black | Choice::White) => {
                    let before = played.rewound(index);
                    let keeps = decision == Decision::take(before.colour_of(seat));
                    format!("{}:{}", before.moves().count(), if keeps { "keep" } else { "swap" })
                }
                Decision::OfferTen => "N=10".into(),
                Decision::Count(count) => format!("N={count}"),
                _ => continue,
            };
            tree.details.add_swap(&words);
        }
        tree
    }
}

/// The number of decisions up to the last choice of a colour.
fn opening_length(played: &Match) -> usize {
    let is_choice = |(_, decision): &(_, Decision)| matches!(decision, Decision::Choose(_));
    played.log().iter().rposition(is_choice).map_or(0, |last| last + 1)
}

impl Outcome {
    /// The result of a match, if it is over.
    pub fn of_match(played: &Match) -> Option<Self> {
        match played.ending() {
            Some(Ending::Time(loser)) => Some(Self::WonOnTime(!loser)),
            Some(_) => Some(Self::Draw),
            None => Self::of(played.game()),
        }
    }
}
