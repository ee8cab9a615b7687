//! Games and collections as the rows of a list.

use std::sync::Arc;

use stonestairs_core::gomoku::Stone;
use stonestairs_library::{Collection, Score};

use crate::gomoku::filed::Filed;
use crate::gomoku::{Command, Route, Ui, terms};
use crate::view::{Block, ListRow, Tone};
use crate::wording::Words;

/// A list of games, each of which opens its review.
pub(in crate::gomoku) fn games(games: &[(u32, Arc<Filed>)], ui: &mut Ui) -> Block {
    let row = |(number, filed): &(u32, Arc<Filed>)| {
        game(*number, filed, Route::Filed(*number, Arc::clone(filed)).into(), ui)
    };
    Block::Rows(games.iter().map(row).collect())
}

pub(super) fn game(number: u32, filed: &Filed, command: Command, ui: &mut Ui) -> ListRow {
    let words = ui.context.words;
    let (value, tone) = match (filed.matchup.player_won(), filed.score()) {
        (Some(true), _) => (say!(words, "gomoku-won"), Tone::Good),
        (Some(false), _) => (say!(words, "gomoku-lost"), Tone::Danger),
        // A record often stops where the loser gave up, without saying so.
        (_, Score::Unknown) if filed.source.is_some() => (String::new(), Tone::Plain),
        (_, Score::Unknown) => (score(Score::Unknown, words), Tone::Muted),
        (_, known) => (score(known, words), Tone::Plain),
    };
    let game = &filed.matchup.game;
    let (rule, moves) = (terms::rule(game.rule(), words), game.moves().len());
    let detail = say!(words, "gomoku-entry", date = filed.occasion(), rule = rule, moves = moves);
    let title = filed.title(words);
    let button = ui.labelled(format!("gomoku-game-{number}"), title.clone(), command).tone(tone);
    ListRow { title, detail, value, button: Some(button), ..ListRow::default() }
}

pub(super) fn score(score: Score, words: Words) -> String {
    let key = match score {
        Score::Won(Stone::Black) => "gomoku-black-wins",
        Score::Won(Stone::White) => "gomoku-white-wins",
        Score::Draw => "gomoku-draw",
        Score::Unknown => "gomoku-unfinished",
    };
    say!(words, key)
}

pub(super) fn collection(
    collection: &Collection,
    id: &str,
    command: Command,
    ui: &mut Ui,
) -> ListRow {
    let title = collection_name(collection, ui.context.words);
    let date = collection.imported.as_deref();
    ListRow {
        detail: date.map(|date| say!(ui, "library-imported-on", date = date)).unwrap_or_default(),
        value: say!(ui, "gomoku-library-count", games = collection.games),
        icon: Some(if date.is_some() { "import" } else { "collection" }),
        button: Some(ui.labelled(format!("{id}-{}", collection.id), title.clone(), command)),
        title,
        ..ListRow::default()
    }
}

/// What was pasted has no name until the player gives it one.
pub(super) fn collection_name(collection: &Collection, words: Words) -> String {
    if collection.name.is_empty() {
        say!(words, "library-unnamed")
    } else {
        collection.name.clone()
    }
}
