//! The stored form of a match, and the match that a plain game stands for.

use serde::{Deserialize, Serialize};

use super::{Decision, Match, OpeningRule};
use crate::gomoku::{Game, Illegal};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    start: Game,
    opening_rule: OpeningRule,
    decisions: Vec<Decision>,
    given: usize,
}

impl From<Match> for Saved {
    fn from(played: Match) -> Self {
        let decisions = played.log.iter().map(|&(_, decision)| decision).collect();
        let Match { start, opening_rule, given, .. } = played;
        Self { start, opening_rule, decisions, given }
    }
}

impl TryFrom<Saved> for Match {
    type Error = Illegal;

    fn try_from(Saved { start, opening_rule, decisions, given }: Saved) -> Result<Self, Illegal> {
        let mut played = Self::new(start.rule(), start.board().size(), opening_rule)?;
        // Only a match with no opening rule may start from stones that were set up.
        if opening_rule == OpeningRule::Free && start.swap2_choices().is_none() {
            played = Self::begin(start.rewound(0), opening_rule);
        }
        for decision in decisions {
            match played.decide(decision) {
                // A record may end with a foul.
                Err(Illegal::Forbidden(..)) => played.apply(decision),
                outcome => outcome?,
            }
        }
        Ok(Self { given: given.min(played.log.len()), ..played })
    }
}

impl From<&Game> for Match {
    fn from(game: &Game) -> Self {
        let opening_rule = game.swap2_choices().map_or(OpeningRule::Free, |_| OpeningRule::Swap2);
        let mut played = Self::begin(game.rewound(0), opening_rule);
        let mut choices = game.swap2_choices().unwrap_or_default().iter();
        for &point in game.moves() {
            played.apply(Decision::Stone(point));
            if !played.game.phase().choices().is_empty()
                && let Some(&choice) = choices.next()
            {
                played.apply(Decision::Choose(choice));
            }
        }
        if let Some(loser) = game.resigned() {
            played.apply(Decision::Resign(loser));
        }
        played
    }
}
