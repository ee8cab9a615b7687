//! The library's page: which games it lists, and what the player does with them.

mod dialogs;
mod page;
mod search;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Game;
use stonestairs_library::{Line, Query, Scope};

use self::search::{Filter, Search};
use super::edit::{Edit, Selection};
use super::intake::Report;
use super::librarian::Librarian;
use super::question::{Overview, Question};
use crate::Failure;
use crate::gomoku::filed::{Filed, NAME_CHARACTERS, one_line};
use crate::wording::Words;

#[derive(Clone)]
pub(crate) struct Command(Action);

#[derive(Clone)]
enum Action {
    Turn(usize),
    Show(Part),
    Filter(Filter),
    Open(Option<Dialog>),
    /// Starts ticking games, or stops.
    Select(bool),
    Toggle(u32),
    ToggleAll,
    Delete,
    PutIn(u32),
    TakeOut(u32),
    DeleteCollection(u32),
    // These stand for text fields.
    Search,
    Collect,
    Rename(Subject),
}

impl From<Action> for crate::gomoku::Command {
    fn from(action: Action) -> Self {
        Command(action).into()
    }
}

/// What the page lists.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    Games(Scope),
    Collections,
}

#[derive(Clone)]
enum Dialog {
    Report(Report),
    Filters,
    Openings,
    Delete,
    /// The page of collections to choose from.
    Collect(usize),
    Rename(Subject),
    DeleteCollection(u32),
}

/// What is renamed.
#[derive(Clone)]
enum Subject {
    Game(u32, Arc<Filed>),
    Collection(u32),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Shelf {
    page: usize,
    /// Until the player chooses, it depends on what there is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    part: Option<Part>,
    #[serde(skip)]
    search: Search,
    #[serde(skip)]
    selection: Option<Selection>,
    #[serde(skip)]
    dialog: Option<Dialog>,
}

impl Shelf {
    /// The games that reach a position.
    pub(in crate::gomoku) fn reaching(game: &Game, among: &Query) -> Self {
        let search =
            Search { position: Some(Line::of(game)), rule: among.rule, ..Search::default() };
        Self { part: Some(Part::Games(among.scope)), search, ..Self::default() }
    }

    /// Lists the games that have just been imported first, with the report if there is one.
    pub(in crate::gomoku) fn after_import(report: Option<Report>) -> Self {
        let part = Some(Part::Games(Scope::Imported));
        Self { part, dialog: report.map(Dialog::Report), ..Self::default() }
    }

    fn part(&self, overview: &Overview) -> Part {
        match self.part {
            _ if !has_parts(overview) => Part::Games(Scope::Played),
            Some(Part::Games(Scope::Collection(id))) if overview.collection(id).is_none() => {
                Part::Collections
            }
            chosen => chosen.unwrap_or(Part::Games(overview.first_scope())),
        }
    }

    fn query(&self, overview: &Overview) -> Option<Query> {
        let Part::Games(scope) = self.part(overview) else { return None };
        Some(self.search.query(scope))
    }

    pub(in crate::gomoku) fn question(&self, overview: &Overview) -> Option<Question> {
        Some(Question::Games(self.query(overview)?, self.page))
    }

    /// Carries out a command, with the text of its field if it has one.
    pub(in crate::gomoku) fn press(
        &mut self,
        Command(action): Command,
        text: &str,
        librarian: &mut Librarian,
        words: Words,
    ) -> Result<(), Failure> {
        if text.trim().chars().nth(NAME_CHARACTERS).is_some() {
            return Err(Failure::refused(say!(words, "library-too-long", most = NAME_CHARACTERS)));
        }
        let text = one_line(text, NAME_CHARACTERS);
        let is_naming = matches!(action, Action::Collect | Action::Rename(Subject::Collection(_)));
        if is_naming && text.is_empty() {
            return Err(Failure::refused(say!(words, "library-needs-name")));
        }
        let chosen = || self.selection.clone().unwrap_or_default();
        let edit = match action {
            Action::Delete => Edit::Delete(chosen()),
            Action::Collect => Edit::Collect(text, chosen()),
            Action::PutIn(id) => Edit::PutIn(id, chosen()),
            Action::TakeOut(id) => Edit::TakeOut(id, chosen()),
            Action::DeleteCollection(id) => Edit::DeleteCollection(id),
            Action::Rename(Subject::Game(number, filed)) => Edit::RenameGame(number, filed, text),
            Action::Rename(Subject::Collection(id)) => Edit::RenameCollection(id, text),
            other => {
                self.browse(other, text, librarian.overview());
                return Ok(());
            }
        };
        librarian.edit(edit, words);
        self.selection = None;
        self.dialog = None;
        Ok(())
    }

    fn browse(&mut self, action: Action, text: String, overview: Option<&Overview>) {
        let query = overview.and_then(|overview| self.query(overview));
        match (action, &mut self.selection) {
            (Action::Turn(page), _) => self.page = page,
            (Action::Open(dialog), _) => self.dialog = dialog,
            (Action::Select(is_on), _) => self.selection = is_on.then(Selection::default),
            (Action::Toggle(number), Some(Selection { toggled, .. })) => {
                let was_toggled = toggled.remove(&number);
                toggled.extend((!was_toggled).then_some(number));
            }
            (Action::ToggleAll, Some(selection)) => {
                let all_of = query.filter(|_| selection.all_of.is_none());
                *selection = Selection { all_of, ..Selection::default() };
            }
            (Action::Show(part), _) => {
                // Each part has results of its own to choose from.
                self.part = Some(part);
                self.page = 0;
                self.search.result = None;
            }
            (Action::Search, _) => {
                self.search.text = text;
                self.page = 0;
            }
            (Action::Filter(filter), _) => {
                self.search.apply(filter);
                if matches!(filter, Filter::Opening(_)) {
                    self.dialog = Some(Dialog::Filters);
                }
                self.page = 0;
            }
            _ => {}
        }
    }
}

/// Someone who has only ever played sees a plain list.
fn has_parts(overview: &Overview) -> bool {
    overview.imported > 0 || !overview.collections.is_empty()
}
