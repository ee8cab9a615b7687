//! What shows once a run has ended: its score, build and unlocks, its post-mortem, and the ways on.

use stonestairs_core::adventure::{Feat, Phase};

use super::{Ui, closable, rows};
use crate::adventure::command::Command;
use crate::adventure::game::{Game, Split};
use crate::adventure::names::{Named, Source};
use crate::adventure::records::Measure;
use crate::adventure::saved::Saved;
use crate::adventure::{Adventure, Dialog, Search, art};
use crate::dungeon::parts::{busy, entry, figure, line};
use crate::view::{Block, Button, Card, ListRow, Sheet, Status, Tone};
use crate::wording::Words;

pub(super) fn sheet(adventure: &Adventure, ui: &mut Ui) -> Sheet {
    let (saved, words) = (&adventure.saved, ui.context.words);
    let (game, state) = (&saved.game, saved.game.run.state());
    let (title, tone, icon) = match state.phase() {
        Phase::Won => ("dungeon-won", Tone::Gold, "victory"),
        _ => ("dungeon-died", Tone::Danger, "grave"),
    };
    let stats = vec![
        figure("dungeon-floor", state.floor(), words),
        figure("dungeon-kills", state.hero().kills, words),
        figure("adventure-medals", game.medals(), words),
        figure("dungeon-score", state.score(), words),
    ];
    let is_best = saved.records.bests.get(&Measure::Score).map(|it| it.run) == game.record;
    let text = match (game.is_practice, is_best) {
        (true, _) => format!("{}\n{}", summary(game, words), say!(ui, "adventure-practice-text")),
        (_, true) => format!("{}\n{}", summary(game, words), say!(ui, "adventure-new-best")),
        _ => summary(game, words),
    };
    let card =
        Card { title: say!(ui, title), text, tone, icon: Some(icon), stats, buttons: vec![] };
    let mut blocks = vec![Block::Card(card)];
    blocks.extend(rows::build(state.hero(), words));
    blocks.extend(post_mortem(adventure, words).map(Block::Status));
    blocks.push(Block::Toolbar(afterwards(adventure, ui)));
    blocks.extend(unlocks(game, words));
    blocks.extend(race(game, words));
    blocks.extend(near_feats(saved, 1, words));
    blocks.push(Block::Buttons(ways_on(adventure, ui)));
    let title = match &game.daily {
        Some(daily) => format!("{} {}", say!(ui, "dungeon-daily"), daily.date),
        None => rows::hero_and_rank(game.run.setup(), words),
    };
    closable(title, tone, blocks, ui)
}

/// Takes the place of a fight's controls.
pub(super) fn controls(adventure: &Adventure, ui: &mut Ui) -> Vec<Block> {
    let words = ui.context.words;
    let won = || line(summary(&adventure.saved.game, words), Tone::Gold, "victory", art::GOLD);
    let result = ui.button("dungeon-result", Command::Show(Dialog::Result)).icon("victory");
    let mut buttons = [vec![result.key("v")], ways_on(adventure, ui)].concat();
    if adventure.dialog.is_some() {
        // The dialog has the same buttons, and an id names one button.
        buttons.iter_mut().for_each(|button| button.id.push_str("-behind"));
    }
    vec![Block::Status(post_mortem(adventure, words).unwrap_or_else(won)), Block::Toolbar(buttons)]
}

/// The button that shows how the floor could have been cleared unhurt, once the floor is over.
pub(super) fn proof(adventure: &Adventure, ui: &mut Ui) -> Option<Button> {
    let is_found = matches!(adventure.flawless, Search::Found(_));
    is_found.then(|| ui.button("adventure-proof", Command::WatchProof).icon("medal").key("f"))
}

fn afterwards(adventure: &Adventure, ui: &mut Ui) -> Vec<Button> {
    let game = &adventure.saved.game;
    let watch = Command::Watch(game.run.replay().code().into());
    let mut buttons = vec![
        ui.button("dungeon-watch", watch).icon("replay").key("r"),
        ui.button("dungeon-copy", Command::CopyCode).icon("copy").key("c"),
        ui.button("dungeon-change", Command::Menu(game.kind())).icon("menu").key("n"),
    ];
    let label = say!(ui, "adventure-flawless");
    buttons.extend(proof(adventure, ui).map(|button| Button { label, ..button }));
    buttons
}

fn ways_on(adventure: &Adventure, ui: &mut Ui) -> Vec<Button> {
    let game = &adventure.saved.game;
    let mut buttons = Vec::new();
    if game.run.state().phase() == Phase::Dead && !matches!(adventure.escape, Search::Fruitless) {
        let find = ui.button("adventure-find-it", Command::PlayDeath).icon("puzzle").key("p");
        buttons.push(find.tone(Tone::Gold).enabled(matches!(adventure.escape, Search::Found(_))));
    }
    let (label, command) = match (&game.daily, game.other_day(ui.context.environment.date)) {
        (_, Some(_)) => ("dungeon-todays-run", Command::Menu(game.kind())),
        (Some(_), None) => ("adventure-practise", Command::New(game.kind())),
        (None, None) => ("dungeon-again", Command::New(game.kind())),
    };
    let again = ui.labelled("dungeon-again", say!(ui, label), command);
    buttons.push(again.icon("again").tone(Tone::Accent).key("enter"));
    buttons
}

fn summary(game: &Game, words: Words) -> String {
    let state = game.run.state();
    match (state.death(), &game.daily) {
        (Some(cause), _) => {
            let cause = Source::of(cause).death(words);
            say!(words, "dungeon-died-text", cause = cause, floor = state.floor())
        }
        (None, Some(daily)) if state.score() > daily.par => {
            say!(words, "adventure-bot-beaten", par = daily.par)
        }
        (None, Some(daily)) => say!(words, "adventure-bot-unbeaten", par = daily.par),
        (None, None) => say!(words, "dungeon-won-text"),
    }
}

fn post_mortem(adventure: &Adventure, words: Words) -> Option<Status> {
    let run = &adventure.saved.game.run;
    run.state().death()?;
    Some(match &adventure.escape {
        Search::Pending => busy(say!(words, "adventure-searching")),
        Search::Fruitless => {
            line(say!(words, "adventure-no-escape"), Tone::Muted, "grave", art::DIM)
        }
        Search::Found(puzzle) => {
            let moves = run.history().len() - puzzle.start.history().len();
            line(say!(words, "adventure-escape", moves = moves), Tone::Gold, "lesson", art::GOLD)
        }
    })
}

fn unlocks(game: &Game, words: Words) -> Vec<Block> {
    let class = game.run.setup().class;
    let rank = game.new_rank.and_then(|rank| {
        let title = say!(words, "adventure-rank", rank = rank.number());
        let rule = rank.handicaps().last()?.rule_for(Some(class), words);
        Some(ListRow { value: class.name(words), ..entry("elite", art::FLAME, title, rule) })
    });
    let all = rank.into_iter().chain(game.new_feats.iter().map(|it| rows::unlock(it, words)));
    match all.collect::<Vec<_>>() {
        cards if cards.is_empty() => Vec::new(),
        cards => vec![Block::Heading(say!(words, "adventure-unlocked")), Block::Cards(cards)],
    }
}

/// The feats that the run on the board has come nearest to, of those that the player lacks.
pub(super) fn near_feats(saved: &Saved, count: usize, words: Words) -> Vec<Block> {
    let run = &saved.game.run;
    let is_open = |&feat: &Feat| !saved.records.feats.has(feat) && run.progress(feat) > 0;
    let mut feats: Vec<_> = Feat::ALL.iter().copied().filter(is_open).collect();
    if feats.is_empty() || saved.game.is_practice {
        return Vec::new();
    }
    feats.sort_by_key(|&feat| std::cmp::Reverse(100 * run.progress(feat) / feat.goal()));
    let rows = feats.into_iter().take(count).map(|feat| ListRow {
        value: format!("{}/{}", run.progress(feat), feat.goal()),
        ..rows::feat(feat, words)
    });
    vec![Block::Heading(say!(words, "adventure-near-feats")), Block::Rows(rows.collect())]
}

/// A daily against the bot's run, floor by floor.
fn race(game: &Game, words: Words) -> Vec<Block> {
    let Some(daily) = game.daily.as_ref().filter(|_| !game.splits.is_empty()) else {
        return Vec::new();
    };
    let floors = (1..).zip(game.splits.iter().zip(&daily.splits)).map(|(floor, (own, bot))| {
        let half = |key: &str, it: &Split| say!(words, key, turns = it.turns, harm = it.harm);
        let lead = i64::from(own.score) - i64::from(bot.score);
        ListRow {
            title: say!(words, "dungeon-title", floor = floor),
            detail: [half("adventure-split-own", own), half("adventure-split-bot", bot)].join("\n"),
            value: format!("{lead:+}"),
            ..ListRow::default()
        }
    });
    vec![Block::Heading(say!(words, "adventure-race-heading")), Block::Rows(floors.collect())]
}
