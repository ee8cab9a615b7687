//! The page on which a run is played.

use stonestairs_core::adventure::{Action, Phase, State, figures};

use super::{Ui, board, controls, ending, rows};
use crate::adventure::command::Command;
use crate::adventure::game::Game;
use crate::adventure::names::{self, Named};
use crate::adventure::{Adventure, Search, art};
use crate::dungeon::parts::{DIGITS, figure, line};
use crate::view::{Block, ListRow, Screen, Stat, Status, Tone};
use crate::wording::Words;

/// The roof is mentioned from this many turns before it falls.
const ROOF_WARNING: u8 = 15;

pub(super) fn screen(adventure: &Adventure, ui: &mut Ui) -> Screen {
    let (game, table, words) = (&adventure.saved.game, &adventure.table, ui.context.words);
    let state = &table.state;
    let mut screen = board::screen(adventure, None, ui);
    screen.tools.push(ui.button("dungeon-menu", Command::Menu(game.kind())).icon("menu").key("m"));
    let log = Block::Log(table.journal.lines(words).collect());
    let (controls, body) = match state.phase() {
        Phase::Fight => {
            let body = controls::pending(table, ui);
            let body = body.unwrap_or_else(|| vec![Block::Stats(clocks(adventure, words)), log]);
            (controls::fight(table, ui), body)
        }
        Phase::Offer | Phase::Shop | Phase::Stairs => {
            let status = Block::Status(cleared(adventure, words));
            let proof = ending::proof(adventure, ui).map(|button| Block::Buttons(vec![button]));
            let rest = proof.into_iter().chain([log]);
            (vec![status, Block::Rows(stairs(state, ui))], rest.collect())
        }
        _ => (ending::controls(adventure, ui), vec![log]),
    };
    Screen { id: "adventure", subtitle: subtitle(game, words), controls, body, ..screen }
}

fn subtitle(game: &Game, words: Words) -> String {
    let setup = game.run.setup();
    match &game.daily {
        Some(daily) => format!("{} {}", say!(words, "dungeon-daily"), daily.date),
        None if game.is_practice => {
            let mode = say!(words, "adventure-practice");
            say!(words, "dungeon-subtitle", mode = mode, seed = setup.seed.to_string())
        }
        None => rows::hero_and_rank(setup, words),
    }
}

/// What is counting down, and what there is to play for on this floor.
fn clocks(adventure: &Adventure, words: Words) -> Vec<Stat> {
    let (state, game) = (&adventure.table.state, &adventure.saved.game);
    let tinted = |stat: Stat, color| Stat { color: Some(color), ..stat };
    let is_flawless = matches!(adventure.flawless, Search::Found(_)) && state.harm() == 0;
    let flawless = figure("adventure-flawless", say!(words, "adventure-flawless-possible"), words);
    let pressure = match figures::ROOF_TURN.saturating_sub(state.turn()) {
        left @ ..=ROOF_WARNING => tinted(figure("adventure-roof-in", left, words), art::HP),
        _ if !state.reserve().is_empty() => {
            figure("adventure-reserve", state.reserve().len(), words)
        }
        _ => figure("adventure-wave-in", state.turns_to_wave(), words),
    };
    let rescue = state.turns_to_rescue();
    let rescue = rescue.map(|left| tinted(figure("adventure-rescue-in", left, words), art::GOOD));
    let bot = game.bot_split(state.floor()).map(|bot| {
        figure("adventure-race-turns", format!("{}/{}", state.turn(), bot.turns), words)
    });
    let stats = [is_flawless.then(|| tinted(flawless, art::GOLD)), rescue, Some(pressure), bot];
    // A line has room for three.
    stats.into_iter().flatten().take(3).collect()
}

/// How the floor went: against the flawless line, and in a daily against the bot.
fn cleared(adventure: &Adventure, words: Words) -> Status {
    let (state, game) = (&adventure.table.state, &adventure.saved.game);
    let ways = state.stairs().chunk_by(|one, other| one.route == other.route).count();
    let first = match state.harm() {
        0 => names::quoting("adventure-medal", &[], words),
        harm => say!(words, "adventure-cleared-hurt", harm = harm),
    };
    let second = match (game.splits.last(), game.bot_split(state.floor())) {
        (Some(own), Some(bot)) => say!(words, "adventure-race", own = own.score, bot = bot.score),
        _ => say!(words, "adventure-choose-stairs", count = ways),
    };
    let (tone, icon, color) = match state.harm() {
        0 => (Tone::Gold, "medal", art::GOLD),
        _ => (Tone::Plain, "check", art::GOOD),
    };
    line(format!("{first}\n{second}"), tone, icon, color)
}

/// A row for each way down. Two stairs that lead to the same are one.
fn stairs(state: &State, ui: &mut Ui) -> Vec<ListRow> {
    let (words, mut routes) = (ui.context.words, Vec::from_iter((0..).zip(state.stairs())));
    routes.dedup_by_key(|(_, stairs)| stairs.route);
    let rows = routes.into_iter().zip(DIGITS).map(|((index, stairs), key)| {
        let (action, id) = (Action::Descend(index), ["dungeon-descend-", key].concat());
        let button = ui.labelled(id, stairs.route.name(words), Command::Act(action));
        let button = button.key(key).enabled(state.allows(action));
        ListRow { button: Some(button), ..rows::route(stairs.route, state, words) }
    });
    rows.collect()
}
