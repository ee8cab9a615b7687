//! Gomoku away from its own tab: the Records tab, the rules in About, and the widget.

use stonestairs_engine::coach::Level;

use super::results::Score;
use super::{Gomoku, Ui, terms};
use crate::Glance;
use crate::view::{Block, ListRow, Stat, Tone};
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
            Block::Heading(say!(words, "gomoku-two-players")),
            Block::Tiles(vec![
                tile("gomoku-black-wins", won.to_string()),
                tile("gomoku-white-wins", lost.to_string()),
                tile("gomoku-draws", drawn.to_string()),
            ]),
        ];
        let played = results.levels.iter().rev().filter(|(_, score)| score.games() > 0);
        let rows: Vec<_> = played.map(|(&level, score)| level_row(level, score, words)).collect();
        if !rows.is_empty() {
            blocks.extend([Block::Heading(say!(words, "gomoku-play-computer")), Block::Rows(rows)]);
        }
        blocks.extend(self.latest_games(ui));
        blocks
    }

    pub(super) fn widget_lines(&self, words: Words) -> Glance {
        let results = &self.games.results;
        let record = match results.best_level() {
            Some(level) => say!(words, "gomoku-glance-level", level = level.number()),
            None => say!(words, "gomoku-glance-games", games = results.games()),
        };
        let bout = &self.games.table.bout;
        let progress = if !bout.is_under_way() {
            say!(words, "gomoku-glance-invite")
        } else {
            let (turn, number) = (terms::standing(&bout.game, words), bout.game.moves().len() + 1);
            say!(words, "gomoku-glance-playing", turn = turn, number = number)
        };
        Glance { title: say!(words, "tab-gomoku"), record, progress }
    }
}

fn level_row(level: Level, score: &Score, words: Words) -> ListRow {
    let Score { won, lost, drawn, aided } = *score;
    let detail = (aided > 0).then(|| say!(words, "gomoku-aided-wins", wins = aided));
    ListRow {
        title: terms::level(level, words),
        detail: detail.unwrap_or_default(),
        value: say!(words, "gomoku-score", won = won, lost = lost, drawn = drawn),
        ..ListRow::default()
    }
}

pub(super) fn rules(words: Words) -> Vec<Block> {
    let section = |name| {
        let title = say!(words, format!("gomoku-rules-{name}"));
        let text = say!(words, format!("gomoku-rules-{name}-text"));
        [Block::Heading(title), Block::text(text, Tone::Plain)]
    };
    ["aim", "shapes", "variants", "swap2", "coach", "controls"]
        .into_iter()
        .flat_map(section)
        .collect()
}
