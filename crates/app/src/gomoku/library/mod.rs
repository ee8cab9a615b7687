//! The library: every game that was played or imported, newest first.

pub(super) mod export;
mod filed;
pub(super) mod import;
mod picture;
pub(super) mod remarks;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Stone;

pub(super) use self::filed::Filed;
use self::import::Haul;
use super::games::Games;
use super::{Route, Ui, terms};
use crate::Effect;
use crate::feature::{Context, Page};
use crate::view::{Block, ListRow, Screen, Sheet, Tone};

const PAGE_SIZE: usize = 12;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Turn(usize),
    CloseReport,
}

/// The library's page.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Library {
    page: usize,
    /// What the last import has to say: its title and its lines.
    #[serde(skip)]
    report: Option<(String, Vec<Block>)>,
}

impl Library {
    pub(super) fn press(&mut self, command: Command) {
        match command {
            Command::Turn(page) => self.page = page,
            Command::CloseReport => self.report = None,
        }
    }

    pub(super) fn add(&mut self, haul: Haul, games: &mut Games, context: &mut Context) {
        let title = say!(context, "gomoku-imported", games = haul.games.len());
        // The list is newest first, so this keeps the file's order.
        for filed in haul.games.into_iter().rev() {
            games.library.push(&mut context.store, filed);
        }
        games.save(context);
        self.page = 0;
        let lines: Vec<_> = [(haul.problems, Tone::Danger), (haul.notes, Tone::Plain)]
            .into_iter()
            .filter(|(lines, _)| !lines.is_empty())
            .map(|(lines, tone)| Block::text(remarks::list(&lines, context.words), tone))
            .collect();
        if lines.is_empty() {
            context.effects.push(Effect::Toast(title));
        } else {
            self.report = Some((title, lines));
        }
    }

    pub(super) fn page(&self, games: &Games, ui: &mut Ui) -> Page {
        let count = games.library.len();
        let pages = count.div_ceil(PAGE_SIZE);
        let page = self.page.min(pages.saturating_sub(1));
        let mut body = vec![match count {
            0 => Block::text(say!(ui, "gomoku-library-empty"), Tone::Muted),
            _ => rows(games, page * PAGE_SIZE, PAGE_SIZE, ui),
        }];
        body.extend(ui.pager(page, pages, |page| Command::Turn(page).into()));
        let import = ui.button("gomoku-import", super::Command::OpenImport).icon("import");
        let screen = Screen {
            // Another id scrolls a turned page back to its top.
            id: ["gomoku-library", "gomoku-library-odd"][page % 2],
            title: say!(ui, "gomoku-library"),
            subtitle: say!(ui, "gomoku-library-count", games = count),
            back: ui.back(Route::Back.into()),
            controls: vec![Block::Buttons(vec![import.tone(Tone::Accent)])],
            body,
            ..Screen::default()
        };
        let sheet = self.report.clone().map(|(title, mut blocks)| {
            let understood = ui.button("understood", Command::CloseReport.into());
            blocks.push(Block::Buttons(vec![understood.tone(Tone::Accent).key("enter")]));
            Sheet {
                title,
                tone: Tone::Plain,
                blocks,
                dismiss: ui.dismiss(Command::CloseReport.into()),
            }
        });
        Page { screen, sheet }
    }
}

/// A list of games, each of which opens its review.
pub(super) fn rows(games: &Games, skip: usize, count: usize, ui: &mut Ui) -> Block {
    let words = ui.context.words;
    let entries = games.library.newest(&mut ui.context.store, skip, count);
    let rows = entries.into_iter().map(|(id, filed)| {
        let (bout, game) = (&filed.bout, &filed.bout.game);
        let (value, tone) = match (bout.player_won(), filed.outcome().map(|it| it.winner())) {
            (Some(true), _) => (say!(words, "gomoku-won"), Tone::Good),
            (Some(false), _) => (say!(words, "gomoku-lost"), Tone::Danger),
            (_, Some(Some(Stone::Black))) => (say!(words, "gomoku-black-wins"), Tone::Plain),
            (_, Some(Some(Stone::White))) => (say!(words, "gomoku-white-wins"), Tone::Plain),
            (_, Some(None)) => (say!(words, "gomoku-draw"), Tone::Plain),
            // A record often stops where the loser gave up, without saying so.
            _ if filed.source.is_some() => (String::new(), Tone::Plain),
            _ => (say!(words, "gomoku-unfinished"), Tone::Muted),
        };
        let (rule, moves) = (terms::rule(game.rule(), words), game.moves().len());
        let date = filed.occasion();
        let detail = say!(words, "gomoku-entry", date = date, rule = rule, moves = moves);
        let title = filed.title(words);
        let button =
            ui.labelled(format!("gomoku-game-{id}"), title.clone(), Route::Filed(id).into());
        ListRow { title, detail, value, button: Some(button.tone(tone)), ..ListRow::default() }
    });
    Block::Rows(rows.collect())
}
