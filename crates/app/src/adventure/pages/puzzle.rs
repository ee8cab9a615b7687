//! The page on which a death is played again, and the book of deaths.

use stonestairs_core::adventure::Phase;
use stonestairs_engine::adventure::Verdict;

use super::{Ui, board, controls, rows};
use crate::adventure::command::Command;
use crate::adventure::names::Named;
use crate::adventure::puzzle::Puzzle;
use crate::adventure::records::Records;
use crate::adventure::{Adventure, art};
use crate::arena;
use crate::dungeon::Kind;
use crate::dungeon::parts::{busy, entry, line};
use crate::view::{Block, ListRow, Screen, Status, Tone};
use crate::wording::Words;

const DEATHS_A_PAGE: usize = 10;

pub(super) fn screen(adventure: &Adventure, puzzle: &Puzzle, ui: &mut Ui) -> Screen {
    let (table, words) = (&adventure.table, ui.context.words);
    let mut screen = board::screen(adventure, None, ui);
    let has_moved = !table.actions.is_empty();
    let verdict = Block::Status(verdict(puzzle.verdict.as_ref(), has_moved, words));
    let retry = ui.button("adventure-retry", Command::RetryPuzzle).icon("again").key("u");
    let solution = ui.button("adventure-solution", Command::WatchSolution).icon("solution");
    let buttons = Block::Toolbar(vec![
        retry.enabled(has_moved),
        solution.key("s").enabled(puzzle.is_tried),
        ui.button("dungeon-copy", Command::CopyCode).icon("copy").key("c"),
    ]);
    let (controls, body) = if table.state.phase() == Phase::Fight {
        screen.header.push(verdict);
        (controls::fight(table, ui), controls::pending(table, ui).unwrap_or(vec![buttons]))
    } else {
        (vec![verdict, buttons], vec![Block::Log(table.journal.lines(words).collect())])
    };
    Screen {
        id: "adventure-puzzle",
        subtitle: rows::hero_and_rank(puzzle.start.setup(), words),
        back: ui.back(Command::Leave),
        controls,
        body,
        ..screen
    }
}

fn verdict(verdict: Option<&Verdict>, has_moved: bool, words: Words) -> Status {
    let (key, tone, icon, color) = match verdict {
        None => return busy(say!(words, "adventure-verdict-pending")),
        Some(Verdict::Lived) => ("adventure-verdict-lived", Tone::Good, "victory", art::GOOD),
        Some(Verdict::Open(_)) if has_moved => {
            ("adventure-verdict-open", Tone::Good, "check", art::GOOD)
        }
        Some(Verdict::Open(_)) => ("adventure-verdict-start", Tone::Gold, "lesson", art::GOLD),
        Some(Verdict::Lost) => ("adventure-verdict-lost", Tone::Danger, "grave", art::HP),
        Some(_) => ("adventure-verdict-unclear", Tone::Plain, "unknown", art::DIM),
    };
    line(say!(words, key), tone, icon, color)
}

pub(super) fn book(records: &Records, page: usize, ui: &mut Ui) -> Screen {
    let (words, pages) = (ui.context.words, records.book.len().div_ceil(DEATHS_A_PAGE));
    let deaths = records.book.newest(&mut ui.context.store, page * DEATHS_A_PAGE, DEATHS_A_PAGE);
    let rows = deaths.iter().map(|(id, death)| {
        let title =
            say!(words, "dungeon-title-zone", floor = death.floor, zone = death.class.name(words));
        let detail =
            say!(words, "adventure-death-detail", hp = death.hp, date = death.date.to_string());
        let is_solved = records.solved.get(&death.run) == Some(&true);
        let button =
            ui.labelled(format!("adventure-death-{id}"), title.clone(), Command::OpenDeath(*id));
        ListRow {
            value: say!(words, if is_solved { "adventure-solved" } else { "adventure-unsolved" }),
            button: Some(button),
            ..entry(arena::hero_portrait(death.class), art::PALE, title, detail)
        }
    });
    let mut body = vec![Block::text(say!(words, "adventure-book-text"), Tone::Muted)];
    body.extend((pages > 0).then(|| Block::Rows(rows.collect())));
    body.extend(ui.pager(page, pages, Command::Book));
    let solved = records.solved.values().filter(|&&is_solved| is_solved).count();
    let count = say!(ui, "adventure-book-count", solved = solved, all = records.book.len());
    Screen {
        id: "adventure-book",
        title: say!(ui, "adventure-book"),
        subtitle: if pages > 0 { count } else { String::new() },
        back: ui.back(Command::Menu(Kind::Adventure)),
        body,
        ..Screen::default()
    }
}
