//! The tally of finished games, and the player's ratings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Rule, Status, Stone};
use stonestairs_engine::coach::{Level, Opponent, Outcome, Rating};

use super::table::Matchup;

/// How many games against the computer the suggested opponent can draw on.
const RECENT: usize = 12;

/// How games ended, for the player or, between two people, for Black.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) won: u32,
    pub(super) lost: u32,
    pub(super) drawn: u32,
    /// How many of the wins took a hint, an undo or the coach.
    pub(super) aided: u32,
}

impl Score {
    pub(super) fn games(&self) -> u32 {
        self.won.saturating_add(self.lost).saturating_add(self.drawn)
    }

    pub(super) fn has_unaided_win(&self) -> bool {
        self.won > self.aided
    }
}

/// Every result so far.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub(super) struct Results {
    pub(super) two_players: Score,
    pub(super) opponents: BTreeMap<Opponent, Score>,
    /// The latest games against the computer, oldest first. An aided win counts as a draw.
    latest: Vec<(Opponent, Outcome)>,
    /// By the rule's name.
    ratings: BTreeMap<String, Rating>,
}

/// Release 0.1.0 had only `two_players`, `levels` and `recent`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    two_players: Score,
    opponents: BTreeMap<Opponent, Score>,
    latest: Vec<(Opponent, Outcome)>,
    ratings: BTreeMap<String, Rating>,
    levels: BTreeMap<Level, Score>,
    recent: Vec<(Level, Outcome)>,
}

impl From<Stored> for Results {
    fn from(stored: Stored) -> Self {
        let Stored { two_players, mut opponents, mut latest, ratings, levels, recent } = stored;
        opponents.extend(levels.into_iter().map(|(level, score)| (level.into(), score)));
        latest.extend(recent.into_iter().map(|(level, outcome)| (level.into(), outcome)));
        Self { two_players, opponents, latest, ratings }
    }
}

impl Results {
    pub(super) fn add(&mut self, matchup: &Matchup) {
        self.count(matchup, 1);
        let Some(computer) = matchup.computer else { return };
        let outcome = match matchup.player_won() {
            Some(true) if !matchup.aided => Outcome::Won,
            Some(false) => Outcome::Lost,
            _ => Outcome::Drawn,
        };
        if let Some(strength) = rated_strength(matchup) {
            // Someone who has played already starts from the opponent that they have reached.
            let first = Rating::new(self.suggested().rating() as u16);
            let rating = self.ratings.entry(matchup.game.rule().to_string()).or_insert(first);
            rating.record(strength, outcome);
        }
        self.latest.push((computer.opponent, outcome));
        self.latest.drain(..self.latest.len().saturating_sub(RECENT));
    }

    /// Takes back the result that was added last. What it did to a rating stands.
    pub(super) fn retract(&mut self, matchup: &Matchup) {
        self.count(matchup, -1);
        if matchup.computer.is_some() {
            self.latest.pop();
        }
    }

    fn count(&mut self, matchup: &Matchup, change: i32) {
        let (score, won) = match (matchup.computer, matchup.status()) {
            (Some(it), _) => (self.opponents.entry(it.opponent).or_default(), matchup.player_won()),
            (None, Status::Won(winner)) => (&mut self.two_players, Some(winner == Stone::Black)),
            (None, _) => (&mut self.two_players, None),
        };
        let count = |figure: &mut u32| *figure = figure.saturating_add_signed(change);
        count(match won {
            Some(true) => &mut score.won,
            Some(false) => &mut score.lost,
            None => &mut score.drawn,
        });
        if won == Some(true) && matchup.aided {
            count(&mut score.aided);
        }
    }

    pub(super) fn rating(&self, rule: Rule) -> Option<&Rating> {
        self.ratings.get(rule.name())
    }

    pub(super) fn suggested(&self) -> Opponent {
        Opponent::suggested(&self.latest)
    }

    /// The highest level that the player has beaten unaided.
    pub(super) fn best_level(&self) -> Option<Level> {
        let mut beaten = self.opponents.iter().rev().filter(|(_, score)| score.has_unaided_win());
        beaten.find_map(|(opponent, _)| opponent.level())
    }

    pub(super) fn games(&self) -> u32 {
        let against_computer = self.opponents.values().map(Score::games);
        against_computer.fold(self.two_players.games(), u32::saturating_add)
    }
}

/// The rating at which the computer played a finished game, if that game is rated.
pub(super) fn rated_strength(matchup: &Matchup) -> Option<i32> {
    let computer = matchup.computer.filter(|_| !matchup.aided)?;
    computer.opponent.rating_in(&matchup.played(), !matchup.own_colour()?)
}
