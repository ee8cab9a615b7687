//! The opponents as the player meets them, and the player's ratings.

use stonestairs_core::gomoku::Rule;
use stonestairs_engine::coach::{Opponent, Rating};

use super::results::{Results, Score};
use super::{Ui, terms};
use crate::view::{Block, ListRow, Stat};
use crate::wording::Words;

#[rustfmt::skip]
const FACES: [&str; 16] = [
    "face-1", "face-2", "face-3", "face-4", "face-5", "face-6", "face-7", "face-8",
    "face-9", "face-10", "face-11", "face-12", "face-13", "face-14", "face-15", "face-16",
];

pub(super) fn face(opponent: Opponent) -> &'static str {
    FACES[usize::from(opponent.number() - 1)]
}

/// An opponent's face, name, manner and rating.
pub(super) fn row(opponent: Opponent, words: Words) -> ListRow {
    ListRow {
        title: terms::opponent_and_level(opponent, words),
        detail: say!(words, format!("opponent-{}-manner", opponent.number())),
        value: opponent.rating().to_string(),
        icon: Some(face(opponent)),
        ..ListRow::default()
    }
}

/// A rating, with a question mark while it rests on few games.
pub(super) fn figure(rating: &Rating) -> String {
    format!("{}{}", rating.value(), if rating.is_provisional() { "?" } else { "" })
}

/// For the Records tab: each rule's rating and its graph, and the score against each opponent.
pub(super) fn record_blocks(results: &Results, ui: &Ui) -> Vec<Block> {
    let words = ui.context.words;
    let played = results.opponents.iter().rev().filter(|(_, score)| score.games() > 0);
    let rows: Vec<_> = played.map(|(&opponent, score)| score_row(opponent, score, words)).collect();
    if rows.is_empty() {
        return Vec::new();
    }
    let tile = |rule| Stat {
        label: say!(words, "ladder-rating-in", rule = terms::rule(rule, words)),
        value: results.rating(rule).map_or("–".into(), figure),
        ..Stat::default()
    };
    let graph = |rule| Some(Block::graph(tile(rule).label, results.rating(rule)?.history()));
    let heading = Block::Heading(say!(words, "gomoku-play-computer"));
    let blocks = [heading, Block::Tiles(Rule::ALL.map(tile).into())].into_iter();
    blocks.chain(Rule::ALL.into_iter().filter_map(graph)).chain([Block::Rows(rows)]).collect()
}

fn score_row(opponent: Opponent, score: &Score, words: Words) -> ListRow {
    let Score { won, lost, drawn, aided } = *score;
    let score = say!(words, "gomoku-score", won = won, lost = lost, drawn = drawn);
    let aided = (aided > 0).then(|| say!(words, "gomoku-aided-wins", wins = aided));
    let detail = [score].into_iter().chain(aided).collect::<Vec<_>>().join("\n");
    ListRow { detail, ..row(opponent, words) }
}
