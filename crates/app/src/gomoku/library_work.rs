//! Joins the library's jobs and imports to the pages that are open.

use super::library::import::Importer;
use super::library::intake::{ImportResult, Report};
use super::library::librarian::{News, Wanted};
use super::library::question::Question;
use super::library::{Command, Content, Shelf, remarks, rows};
use super::scene::Scene;
use super::{Gomoku, Route, Ui};
use crate::feature::Context;
use crate::job::Panicked;
use crate::view::{Block, Tab};
use crate::{Effect, Failure};
use stonestairs_core::gomoku::Rule;

impl Gomoku {
    /// Starts the database's next job, for what has changed or for the page on screen.
    pub(super) fn schedule_library(&mut self, context: &mut Context) {
        let mut wanted = Wanted::default();
        let overview = self.librarian.overview();
        match (context.tab, self.scenes.top()) {
            _ if !context.environment.visible => {}
            (Tab::Gomoku, _) if self.importer.as_ref().is_some_and(Importer::is_running) => {
                wanted.progress = true;
            }
            (Tab::Gomoku, Some(Scene::Library(shelf))) => {
                (wanted.overview, wanted.question) =
                    (true, overview.and_then(|it| shelf.question(it)));
            }
            (Tab::Gomoku, Some(Scene::Analysis)) => {
                let game = self.analysis.explored();
                wanted.overview = game.is_some();
                wanted.question =
                    game.zip(overview).map(|(game, it)| self.explorer.question(game, it));
            }
            (Tab::Records, _) => {
                (wanted.overview, wanted.question) = (true, self.latest_question())
            }
            _ => {}
        }
        self.librarian.schedule(&self.games, wanted, context);
    }

    pub(super) fn finish_library(
        &mut self,
        id: u32,
        context: &mut Context,
    ) -> Result<(), Panicked> {
        let news = self.librarian.finish(id, &mut self.games, context);
        match news.inspect_err(|Panicked| self.importer = None)? {
            Some(News::Imported(result)) => self.imported(result, context),
            Some(News::Erased) => {
                self.games.save_final(context);
                self.scenes.save_final(context);
            }
            None => {}
        }
        Ok(())
    }

    /// Carries out a command of the library's page, with the text of its field if it has one.
    pub(super) fn press_library(
        &mut self,
        command: Command,
        text: &str,
        context: &Context,
    ) -> Result<(), Failure> {
        let Some(Scene::Library(shelf)) = self.scenes.top_mut() else { return Ok(()) };
        shelf.press(command, text, &mut self.librarian, context.words)
    }

    /// A file can arrive with no dialog open: from another app, or after a restart behind the picker.
    pub(super) fn import(&mut self, content: Content, context: &mut Context) {
        if self.importer.is_none() {
            self.go(Route::Table, context);
            self.go(Route::Library, context);
        }
        let importer = self.importer.get_or_insert_with(|| Importer::of_all(Rule::default()));
        self.librarian.import(importer.begin(content, context));
        // A database with no save beside it would look like a folder that has lost one.
        self.games.save(context);
    }

    fn imported(&mut self, result: ImportResult, context: &mut Context) {
        let dialog = self.importer.take_if(|importer| importer.has_ended());
        match (result, dialog) {
            (ImportResult::Nothing(problems), Some(mut importer)) => {
                importer.refuse(problems);
                self.importer = Some(importer);
            }
            (ImportResult::Tree(tree, file, notes), Some(_)) => {
                if !matches!(self.scenes.top(), Some(Scene::Analysis)) {
                    self.go(Route::Analysis, context);
                }
                let name = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem);
                self.analysis.adopt(*tree, name, context);
                if !notes.is_empty() {
                    context.effects.push(Effect::Toast(remarks::list(&notes, context.words)));
                }
            }
            // An import can be whole before word of its cancelling reaches it.
            (ImportResult::Games(report), _) => self.show_import(report, context),
            (ImportResult::Nothing(_) | ImportResult::Tree(..), None) => {}
        }
        self.scenes.save(context);
    }

    fn show_import(&mut self, report: Report, context: &mut Context) {
        let Report { imported, problems, notes } = &report;
        let toast = Effect::Toast(say!(context, "gomoku-imported", games = imported.games));
        let is_plain =
            imported.games + imported.duplicates == 1 && problems.len() + notes.len() == 0;
        if let Some(Scene::Library(shelf)) = self.scenes.top_mut() {
            **shelf = Shelf::after_import((!is_plain).then_some(report));
            context.effects.extend(is_plain.then_some(toast));
        } else {
            context.effects.push(toast);
        }
    }

    fn latest_question(&self) -> Option<Question> {
        Some(Question::Latest(self.librarian.overview()?.first_scope()))
    }

    /// The Records tab's list of the newest games, and its way to the library.
    pub(super) fn latest_games(&self, ui: &mut Ui) -> Vec<Block> {
        let reply = self.latest_question().and_then(|question| self.librarian.reply(&question));
        let Some((reply, _)) = reply.filter(|(reply, _)| reply.total > 0) else {
            return Vec::new();
        };
        let all = ui.button("gomoku-library", Route::Library.into()).icon("library");
        let heading = Block::Heading(say!(ui, "gomoku-latest"));
        vec![heading, rows::games(&reply.games, ui), Block::Buttons(vec![all])]
    }
}
