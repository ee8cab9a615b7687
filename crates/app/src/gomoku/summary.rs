//! Gomoku away from its own tab: the Records tab, the rules in About, and the widget.

use super::results::Score;
use super::{Gomoku, Ui, ladder, terms};
use crate::Glance;
use crate::view::{Block, Stat, Tone};
use crate::wording::Words;

impl Gomoku {
    pub(super) fn record_blocks(&self, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let results = &self.games.results;
        let tile =
            |key: &str, value: String| Stat { label: say!(words, key), value, ..Stat::default() };
        let best = results.best_level().map_or("–".into(), |level| level.number().to_string());
        let Score { won, lost, drawn, .. } = results.two_players;
        let mut blocks = vec![
            Block::Tiles(vec![
                tile("gomoku-games-played", results.games().to_string()),
                tile("gomoku-best-level", best),
                tile("gomoku-puzzles-solved", self.progress.solved().to_string()),
            ]),
            Block::Tiles(vec![
                tile("puzzle-rating", self.progress.rating_text()),
                tile("course-finished-count", self.course.finished().to_string()),
            ]),
            Block::Heading(say!(words, "gomoku-two-players")),
            Block::Tiles(vec![
                tile("gomoku-black-wins", won.to_string()),
                tile("gomoku-white-wins", lost.to_string()),
                tile("gomoku-draws", drawn.to_string()),
            ]),
        ];
        blocks.extend(ladder::record_blocks(results, ui));
        blocks.extend(self.latest_games(ui));
        blocks
    }

    pub(super) fn widget_lines(&self, words: Words) -> Glance {
        let results = &self.games.results;
        let record = match results.best_level() {
            Some(level) => say!(words, "gomoku-glance-level", level = level.number()),
            None => say!(words, "gomoku-glance-games", games = results.games()),
        };
        let matchup = &self.games.table.matchup;
        let progress = if !matchup.is_under_way() {
            say!(words, "gomoku-glance-invite")
        } else {
            let (turn, number) =
                (terms::standing(&matchup.game, words), matchup.played().moves().count() + 1);
            say!(words, "gomoku-glance-playing", turn = turn, number = number)
        };
        Glance { title: say!(words, "tab-gomoku"), record, progress }
    }
}

pub(super) fn rules(words: Words) -> Vec<Block> {
    let section = |name| {
        let title = say!(words, format!("gomoku-rules-{name}"));
        let text = say!(words, format!("gomoku-rules-{name}-text"));
        [Block::Heading(title), Block::text(text, Tone::Plain)]
    };
    ["aim", "shapes", "variants", "swap2", "tournament", "ladder", "coach", "controls"]
        .into_iter()
        .flat_map(section)
        .collect()
}
