//! The library's page, without its dialogs.

use std::sync::Arc;

use stonestairs_library::{Collection, Scope};

use super::search::Filter;
use super::{Action, Dialog, Part, Shelf, Subject, has_parts};
use crate::feature::Page;
use crate::gomoku::library::edit::Selection;
use crate::gomoku::library::librarian::Librarian;
use crate::gomoku::library::question::{Overview, PAGE_SIZE, Reply};
use crate::gomoku::library::rows;
use crate::gomoku::{self, Route, Ui};
use crate::view::{Block, Field, ListRow, Screen, Status, Tone};

/// A list of fewer games than this needs no search.
const SEARCHED: usize = 6;

impl Shelf {
    pub(in crate::gomoku) fn page(&self, librarian: &Librarian, ui: &mut Ui) -> Page {
        let import = ui.button("gomoku-import", gomoku::Command::OpenImport).icon("import");
        let problem = librarian.problem(ui.context.words);
        let mut screen = Screen {
            id: "gomoku-library",
            title: say!(ui, "gomoku-library"),
            back: ui.back(Route::Back.into()),
            controls: vec![Block::Buttons(vec![import.tone(Tone::Accent)])],
            body: problem.iter().map(|text| Block::text(text.clone(), Tone::Danger)).collect(),
            ..Screen::default()
        };
        let Some(overview) = librarian.overview() else {
            screen.body.extend(problem.is_none().then(|| opening(ui)));
            return Page { screen, sheet: None };
        };
        let part = self.part(overview);
        if has_parts(overview) {
            screen.header.push(parts(part, ui));
        }
        let reply =
            self.question(overview).and_then(|question| Some(librarian.reply(&question)?.0));
        match (part, reply) {
            (Part::Collections, _) => self.list_collections(overview, &mut screen, ui),
            (Part::Games(scope), Some(reply)) => {
                self.list_games(scope, overview, reply, &mut screen, ui);
            }
            (Part::Games(_), None) => screen.body.extend(problem.is_none().then(|| opening(ui))),
        }
        let listed = reply.map_or(0, |reply| reply.total);
        Page { screen, sheet: self.sheet(overview, listed, ui) }
    }

    fn list_collections(&self, overview: &Overview, screen: &mut Screen, ui: &mut Ui) {
        let pages: Vec<_> = overview.collections.chunks(PAGE_SIZE).collect();
        let page = self.page.min(pages.len().saturating_sub(1));
        screen.id = ["gomoku-collections", "gomoku-collections-odd"][page % 2];
        let row = |collection: &Collection| {
            let show = Action::Show(Part::Games(Scope::Collection(collection.id)));
            rows::collection(collection, "library-collection", show.into(), ui)
        };
        screen.body.extend(pages.get(page).map(|it| Block::Rows(it.iter().map(row).collect())));
        screen.body.extend(ui.pager(page, pages.len(), |page| Action::Turn(page).into()));
        screen.body.push(Block::text(say!(ui, "library-about-collections"), Tone::Muted));
    }

    fn list_games(
        &self,
        scope: Scope,
        overview: &Overview,
        reply: &Reply,
        screen: &mut Screen,
        ui: &mut Ui,
    ) {
        // Another id scrolls a turned page back to its top.
        screen.id = ["gomoku-library", "gomoku-library-odd"][reply.page % 2];
        screen.subtitle = say!(ui, "gomoku-library-count", games = reply.total);
        let collection = match scope {
            Scope::Collection(id) => overview.collection(id),
            _ => None,
        };
        if let Some(collection) = collection {
            frame_collection(collection, screen, ui);
        }
        if let Some(selection) = &self.selection {
            frame_selection(selection, reply, collection, screen, ui);
        } else {
            self.offer_search(overview.count(scope), reply, screen, ui);
        }
        screen.body.push(match &self.selection {
            _ if reply.total == 0 => {
                let is_new = scope == Scope::Played && overview.played == 0;
                let key = if is_new { "gomoku-library-empty" } else { "library-none-found" };
                Block::text(say!(ui, key), Tone::Muted)
            }
            Some(selection) => ticked_rows(selection, reply, ui),
            None => rows::games(&reply.games, ui),
        });
        let pages = reply.total.div_ceil(PAGE_SIZE);
        screen.body.extend(ui.pager(reply.page, pages, |page| Action::Turn(page).into()));
    }

    fn offer_search(&self, games: usize, reply: &Reply, screen: &mut Screen, ui: &mut Ui) {
        let summary = self.search.summary(ui.context.words);
        if games >= SEARCHED {
            let filters = ui.button("library-filters", Action::Open(Some(Dialog::Filters)).into());
            screen.tools.push(filters.icon("filter"));
            let button = ui.button("library-search", Action::Search.into());
            screen.body.push(Block::Input(Field::new(say!(ui, "library-search-hint"), button)));
        }
        if reply.total > 0 {
            screen
                .tools
                .push(ui.button("library-select", Action::Select(true).into()).icon("select"));
        }
        if !summary.is_empty() {
            let clear = ui.button("library-clear", Action::Filter(Filter::Clear).into());
            screen.body.push(Block::Rows(vec![ListRow {
                title: summary,
                value: clear.label.clone(),
                icon: Some("filter"),
                button: Some(clear.tone(Tone::Accent)),
                ..ListRow::default()
            }]));
        }
    }
}

fn opening(ui: &Ui) -> Block {
    Block::Status(Status { text: say!(ui, "library-opening-up"), busy: true, ..Status::default() })
}

fn parts(shown: Part, ui: &mut Ui) -> Block {
    let parts = [
        ("library-mine", Part::Games(Scope::Played)),
        ("library-imported", Part::Games(Scope::Imported)),
        ("library-collections", Part::Collections),
    ];
    let option = |(id, part)| ui.button(id, Action::Show(part).into()).selected(part == shown);
    Block::Choice(parts.map(option).into())
}

fn frame_collection(collection: &Collection, screen: &mut Screen, ui: &mut Ui) {
    screen.title = rows::collection_name(collection, ui.context.words);
    screen.back = ui.back(Action::Show(Part::Collections).into());
    screen.header.clear();
    let rename = Action::Open(Some(Dialog::Rename(Subject::Collection(collection.id))));
    let delete = Action::Open(Some(Dialog::DeleteCollection(collection.id)));
    let deleting = if collection.imported.is_some() { "library-undo" } else { "library-discard" };
    screen.controls = vec![Block::Buttons(vec![
        ui.button("library-rename", rename.into()).icon("edit"),
        ui.button(deleting, delete.into()).icon("delete"),
    ])];
}

fn frame_selection(
    selection: &Selection,
    reply: &Reply,
    collection: Option<&Collection>,
    screen: &mut Screen,
    ui: &mut Ui,
) {
    let count = selection.count(reply.total);
    screen.subtitle = say!(ui, "library-selected", count = count, games = reply.total);
    screen.back = ui.back(Action::Select(false).into());
    screen.header.clear();
    let all = if selection.all_of.is_some() { "library-select-none" } else { "library-select-all" };
    let only = reply.games.iter().find(|(number, _)| count == 1 && selection.contains(*number));
    let rename =
        only.map(|(number, filed)| Dialog::Rename(Subject::Game(*number, Arc::clone(filed))));
    let mut tools = vec![
        ui.button("library-collect", Action::Open(Some(Dialog::Collect(0))).into())
            .icon("collection"),
        ui.button("library-rename", Action::Open(rename).into())
            .icon("edit")
            .enabled(only.is_some()),
        ui.button("library-delete", Action::Open(Some(Dialog::Delete)).into()).icon("delete"),
    ];
    if let Some(picked) = collection.filter(|it| it.imported.is_none()) {
        tools.insert(
            1,
            ui.button("library-take-out", Action::TakeOut(picked.id).into()).icon("close"),
        );
    }
    tools.iter_mut().for_each(|tool| tool.disabled |= count == 0);
    tools.insert(0, ui.button(all, Action::ToggleAll.into()).icon("select"));
    screen.controls = vec![Block::Toolbar(tools)];
}

fn ticked_rows(selection: &Selection, reply: &Reply, ui: &mut Ui) -> Block {
    let rows = reply.games.iter().map(|&(number, ref filed)| {
        let row = rows::game(number, filed, Action::Toggle(number).into(), ui);
        let is_ticked = selection.contains(number);
        let button = row.button.map(|button| button.selected(is_ticked));
        ListRow { icon: Some(if is_ticked { "ticked" } else { "unticked" }), button, ..row }
    });
    Block::Rows(rows.collect())
}
