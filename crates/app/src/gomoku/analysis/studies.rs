//! Which tree is on the board, the scratch board's or a named study's, and the list of them.

use std::mem::replace;

use stonestairs_core::gomoku::Game;
use stonestairs_core::gomoku::record::{self, Node, Tree};

use super::cursor::Cursor;
use super::dialogs::{self, Dialog, NAME_CHARACTERS, Naming};
use super::study::Study;
use super::task::Closed;
use super::{Analysis, Command, Mode, Panel, lines, saved};
use crate::feature::Context;
use crate::gomoku::library::export::Subject;
use crate::gomoku::{self, Route, Ui};
use crate::view::{Block, ListRow, Screen, Status, Tone};
use crate::wording::Words;

const PAGE_SIZE: usize = 12;

impl Analysis {
    /// Puts a game's moves on the scratch board, without its Swap2 choices or a resignation.
    pub(in crate::gomoku) fn show(&mut self, game: &Game, context: &mut Context) {
        self.put_on_scratch(Tree::new(game), context);
        self.changed(context);
    }

    /// Opens what was imported: a tree as a new study, and a single game on the scratch board.
    /// The study takes the tree's title, or else `name`.
    pub(in crate::gomoku) fn adopt(&mut self, tree: Tree, name: &str, context: &mut Context) {
        if tree.is_study() {
            let players = [&*tree.black, &*tree.white].join(" ");
            let name =
                [&*tree.title, name, &players].map(tidy).into_iter().find(|it| !it.is_empty());
            let name = name.unwrap_or_else(|| say!(context, "gomoku-study-imported"));
            let bookmark = tree.bookmark;
            self.add_study(name, Study::new(Cursor::at(tree, bookmark)), context);
        } else {
            self.put_on_scratch(tree, context);
        }
        self.changed(context);
    }

    /// The whole tree, and the line on the board.
    pub(in crate::gomoku) fn subject(&self, words: Words) -> Subject {
        let cursor = self.cursor();
        let mut whole = cursor.tree().clone();
        if let Some(entry) = self.list.open() {
            whole.title.clone_from(&entry.name);
        }
        let mut line = Tree::new(whole.start());
        line.black = whole.black.clone();
        line.white = whole.white.clone();
        // Every move of the line is on a free point, so none is refused.
        cursor.line().iter().try_fold(Node::ROOT, |node, &step| line.add(node, step)).ok();
        let name = match whole.title.is_empty() {
            true => say!(words, "gomoku-analysis"),
            false => whole.title.clone(),
        };
        Subject { name, whole, line, pictured: cursor.game().clone() }
    }

    pub(super) fn put_on_scratch(&mut self, tree: Tree, context: &mut Context) {
        self.open(None, context);
        self.scratch.replace(Cursor::at_end(tree));
    }

    /// Opens a study, whose tree a job then loads, or with `None` the scratch board.
    pub(super) fn open(&mut self, id: Option<u32>, context: &mut Context) {
        self.mode = Mode::Moves;
        if id != self.list.open().map(|entry| entry.id) {
            self.close();
            self.panel = if id.is_some() { Panel::Lines } else { Panel::Engine };
            id.into_iter().for_each(|id| self.list.choose(id));
            self.list.save(&mut context.store);
        }
    }

    pub(super) fn name(&mut self, naming: Naming, name: String, context: &mut Context) {
        let game = self.cursor().game();
        let empty = Game::new(game.rule(), game.board().size()).unwrap_or_default();
        let empty = Study::new(Cursor::at_end(Tree::new(&empty)));
        match (naming, self.list.open_mut()) {
            (Naming::Open, Some(entry)) => entry.name = name,
            (Naming::Scratch, _) => {
                let study = replace(&mut self.scratch, empty);
                self.add_study(name, study, context);
                saved::save_scratch(self.scratch.cursor(), &mut context.store);
            }
            _ => self.add_study(name, empty, context),
        }
    }

    pub(super) fn delete_study(&mut self, context: &mut Context) {
        self.list.delete_open(&mut context.store);
        self.close();
        self.mode = Mode::List(0);
        self.panel = Panel::Engine;
    }

    fn add_study(&mut self, name: String, study: Study, context: &mut Context) {
        self.close();
        self.list.add(name, study.cursor().tree(), &mut context.store);
        self.named = Some(study);
        self.mode = Mode::Moves;
        self.panel = Panel::Lines;
    }

    fn close(&mut self) {
        self.closed.extend(self.named.take().map(Closed::new));
        self.list.is_open = false;
        self.is_missing = false;
    }

    pub(super) fn list_screen(&self, page: usize, ui: &mut Ui) -> Screen {
        let words = ui.context.words;
        let studies = &self.list.studies;
        let scratch =
            (None, say!(words, "gomoku-study-scratch"), Some(self.scratch.cursor().tree().moves()));
        let named = studies.iter().skip(page * PAGE_SIZE).take(PAGE_SIZE);
        let named = named.map(|entry| (Some(entry.id), tidy(&entry.name), entry.moves));
        let rows =
            (page == 0).then_some(scratch).into_iter().chain(named).map(|(id, title, moves)| {
                let name =
                    id.map_or("gomoku-open-scratch".into(), |id| format!("gomoku-open-{id}"));
                let is_open = id == self.list.open().map(|entry| entry.id);
                ListRow {
                    button: Some(ui.labelled(name, title.clone(), Command::Open(id).into())),
                    title,
                    detail: moves
                        .map(|it| say!(words, "gomoku-study-moves", moves = it))
                        .unwrap_or_default(),
                    value: if is_open {
                        say!(words, "gomoku-study-is-open")
                    } else {
                        String::new()
                    },
                    icon: Some(if id.is_some() { "studies" } else { "analysis" }),
                    ..ListRow::default()
                }
            });
        let mut body = vec![Block::Rows(rows.collect())];
        body.extend(
            studies.is_empty().then(|| Block::text(say!(ui, "gomoku-studies-empty"), Tone::Muted)),
        );
        let pages = studies.len().div_ceil(PAGE_SIZE);
        body.extend(ui.pager(page, pages, |page| Command::List(page).into()));
        let new =
            ui.button("gomoku-study-new", Command::Show(Some(Dialog::Name(Naming::New))).into());
        let import = ui.button("gomoku-import", gomoku::Command::OpenImport).icon("import");
        Screen {
            // Another id scrolls a turned page back to its top.
            id: ["gomoku-studies", "gomoku-studies-odd"][page % 2],
            title: say!(words, "gomoku-studies"),
            back: ui.back(Command::Done.into()),
            controls: vec![Block::Buttons(vec![import, new.icon("new").tone(Tone::Accent)])],
            body,
            ..Screen::default()
        }
    }

    /// The page of a study that is being loaded, or could not be.
    pub(super) fn waiting_screen(&self, ui: &mut Ui) -> Screen {
        let text = if self.is_missing { "gomoku-study-missing" } else { "gomoku-study-opening" };
        let status = Status { text: say!(ui, text), busy: !self.is_missing, ..Status::default() };
        let mut buttons =
            vec![ui.button("gomoku-studies", Command::List(0).into()).icon("studies")];
        buttons.extend(self.is_missing.then(|| dialogs::delete_button(ui)));
        Screen {
            id: "gomoku-study-waiting",
            title: self.title(ui.context.words),
            back: ui.back(Route::Back.into()),
            body: vec![Block::Status(status), Block::Buttons(buttons)],
            ..Screen::default()
        }
    }

    pub(super) fn title(&self, words: Words) -> String {
        self.list.open().map_or_else(|| say!(words, "gomoku-analysis"), |entry| tidy(&entry.name))
    }
}

/// A name that is harmless, and short enough to show.
pub(super) fn tidy(name: &str) -> String {
    record::one_line(&lines::start_of(name.trim(), NAME_CHARACTERS))
}
