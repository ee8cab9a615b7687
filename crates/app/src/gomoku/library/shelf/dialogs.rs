//! The dialogs of the library's page.

use stonestairs_library::{Collection, Scope};

use super::{Action, Dialog, Part, Shelf, Subject};
use crate::gomoku::Ui;
use crate::gomoku::library::intake::{self, Report};
use crate::gomoku::library::question::{Overview, PAGE_SIZE};
use crate::gomoku::library::{remarks, rows};
use crate::view::{Block, Field, Sheet, Tone};

impl Shelf {
    /// The open dialog, over a list of so many games.
    pub(super) fn sheet(&self, overview: &Overview, listed: usize, ui: &mut Ui) -> Option<Sheet> {
        let (title, blocks) = match self.dialog.as_ref()? {
            Dialog::Report(report) => (
                say!(ui, "gomoku-imported", games = report.imported.games),
                report_blocks(report, ui),
            ),
            Dialog::Filters => {
                let scope = match self.part(overview) {
                    Part::Games(scope) => scope,
                    Part::Collections => Scope::All,
                };
                let mut blocks = self.search.filter_blocks(scope, ui);
                let label = say!(ui, "library-show", games = listed);
                let show = ui.labelled("library-show", label, Action::Open(None).into());
                blocks.push(Block::Buttons(vec![show.tone(Tone::Accent)]));
                (say!(ui, "library-filters"), blocks)
            }
            Dialog::Openings => (say!(ui, "library-opening"), vec![self.search.opening_rows(ui)]),
            Dialog::Delete => {
                let games = self.selection.as_ref()?.count(listed);
                let text = say!(ui, "library-delete-text");
                (say!(ui, "library-delete-title", games = games), confirm(text, Action::Delete, ui))
            }
            Dialog::Collect(page) => {
                (say!(ui, "library-collect-title"), collect(overview, *page, ui))
            }
            Dialog::Rename(subject) => {
                let name = match subject {
                    Subject::Game(_, filed) => filed.name.clone(),
                    Subject::Collection(id) => overview.collection(*id)?.name.clone(),
                };
                let button = ui.button("library-name", Action::Rename(subject.clone()).into());
                let field =
                    Field { text: name, ..Field::new(say!(ui, "library-name-hint"), button) };
                (say!(ui, "library-rename"), vec![Block::Input(field)])
            }
            Dialog::DeleteCollection(id) => {
                let collection = overview.collection(*id)?;
                let key =
                    if collection.imported.is_some() { "library-undo" } else { "library-discard" };
                let text = say!(ui, format!("{key}-text"), games = collection.games);
                (say!(ui, format!("{key}-title")), confirm(text, Action::DeleteCollection(*id), ui))
            }
        };
        let is_final = matches!(self.dialog, Some(Dialog::Delete | Dialog::DeleteCollection(_)));
        let tone = if is_final { Tone::Danger } else { Tone::Plain };
        Some(Sheet { title, tone, blocks, dismiss: ui.dismiss(Action::Open(None).into()) })
    }
}

fn report_blocks(report: &Report, ui: &mut Ui) -> Vec<Block> {
    let words = ui.context.words;
    let skipped = Vec::from_iter(intake::skipped(report.imported, words));
    let lines =
        [(&skipped, Tone::Plain), (&report.problems, Tone::Danger), (&report.notes, Tone::Plain)];
    let lines = lines.into_iter().filter(|(lines, _)| !lines.is_empty());
    let mut blocks: Vec<_> =
        lines.map(|(lines, tone)| Block::text(remarks::list(lines, words), tone)).collect();
    let undo = Action::Open(report.imported.collection.map(Dialog::DeleteCollection));
    blocks.push(Block::Buttons(vec![
        ui.button("library-undo", undo.into()).icon("undo"),
        ui.button("understood", Action::Open(None).into()).tone(Tone::Accent).key("enter"),
    ]));
    blocks
}

fn confirm(text: String, action: Action, ui: &mut Ui) -> Vec<Block> {
    let buttons = vec![
        ui.button("cancel", Action::Open(None).into()),
        ui.button("gomoku-confirm-delete", action.into()).tone(Tone::Danger),
    ];
    vec![Block::text(text, Tone::Plain), Block::Buttons(buttons)]
}

/// A field for a new collection's name, and the picked collections that there are.
fn collect(overview: &Overview, page: usize, ui: &mut Ui) -> Vec<Block> {
    let create = ui.button("library-create", Action::Collect.into());
    let mut blocks = vec![Block::Input(Field::new(say!(ui, "library-create-hint"), create))];
    let picked = overview.collections.partition_point(|it| it.imported.is_none());
    let pages: Vec<_> = overview.collections[..picked].chunks(PAGE_SIZE).collect();
    let row =
        |it: &Collection| rows::collection(it, "library-into", Action::PutIn(it.id).into(), ui);
    blocks.extend(pages.get(page).map(|page| Block::Rows(page.iter().map(row).collect())));
    if pages.len() > 1 {
        let next = Action::Open(Some(Dialog::Collect((page + 1) % pages.len())));
        blocks.push(Block::Buttons(vec![ui.button("library-more", next.into())]));
    }
    blocks
}
