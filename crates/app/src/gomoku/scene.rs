//! The pages that open over the game, and going from one to another.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Gomoku;
use super::course::open_lesson::OpenLesson;
use super::filed::Filed;
use super::library::Shelf;
use super::puzzles::attempt::Attempt;
use super::puzzles::race::Race;
use super::review::{Queue, Review};
use super::route::{Name, Route};
use super::solving::Solving;
use super::walk::Walk;
use crate::feature::Context;
use crate::store::Document;
use crate::view::Tab;

const NAME: &str = "gomoku-pages";
/// The explorer, its games and their analysis lead to one another without end.
const MOST_OPEN: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Scene {
    Library(Box<Shelf>),
    Review(Box<Review>),
    Walk(Box<Walk>),
    Analysis,
    Puzzles,
    Attempt(Box<Attempt>),
    Race(Box<Race>),
    Course,
    Lesson(Box<OpenLesson>),
}

/// The open pages, topmost last. They are saved, so that the app reopens where it was.
#[derive(Default)]
pub(super) struct Scenes {
    open: Vec<Scene>,
    /// Spares the game itself a second save with each move.
    saved_none: bool,
    /// The tab from which the lowest page was opened, if it was another.
    opened_from: Option<Tab>,
}

impl Document for Vec<Scene> {
    const VERSION: u32 = 2;
}

impl Scenes {
    pub(super) fn load(reviews: &Queue, context: &mut Context) -> Self {
        let mut open: Vec<Scene> = context.store.load(NAME).unwrap_or_default();
        open.retain(|scene| !matches!(scene, Scene::Lesson(lesson) if !lesson.is_current()));
        for scene in &mut open {
            if let Scene::Review(review) = scene {
                review.restore(reviews, context);
            }
        }
        Self { saved_none: open.is_empty(), open, opened_from: None }
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        if !(self.saved_none && self.open.is_empty()) {
            context.store.save(NAME, self.open.clone());
            self.saved_none = self.open.is_empty();
        }
    }

    /// Saves both copies, so that neither holds a game that has been deleted.
    pub(super) fn save_final(&self, context: &mut Context) {
        context.store.save_final(NAME, self.open.clone());
    }

    pub(super) fn top(&self) -> Option<&Scene> {
        self.open.last()
    }

    pub(super) fn top_mut(&mut self) -> Option<&mut Scene> {
        self.open.last_mut()
    }

    /// The exercise on screen, if there is one.
    pub(super) fn solving(&mut self) -> Option<&mut Solving> {
        match self.top_mut()? {
            Scene::Attempt(attempt) => Some(&mut attempt.solving),
            Scene::Race(race) => race.solving_mut(),
            Scene::Lesson(lesson) => Some(&mut lesson.solving),
            _ => None,
        }
    }
}

impl Gomoku {
    pub(super) fn go(&mut self, route: Route, context: &mut Context) {
        let from = std::mem::replace(&mut context.tab, Tab::Gomoku);
        let to_board = matches!(route, Route::Table | Route::Play(_));
        if from != Tab::Gomoku || to_board {
            self.scenes.open.clear();
            self.scenes.opened_from = (!to_board).then_some(from);
        }
        self.play.leave();
        self.importer = None;
        self.exporter = None;
        self.librarian.retry();
        let opened = self.follow(route, context);
        self.scenes.open.extend(opened);
        self.scenes.open.drain(..self.scenes.open.len().saturating_sub(MOST_OPEN));
        if let Some(tab) = self.scenes.opened_from.take_if(|_| self.scenes.open.is_empty()) {
            context.tab = tab;
        }
    }

    /// Opens today's puzzle over the list of puzzles, unless it is open already.
    pub(super) fn open_daily_puzzle(&mut self, context: &mut Context) {
        let today = Name::Daily(context.environment.date);
        if !matches!(self.scenes.top(), Some(Scene::Attempt(open)) if open.name() == today) {
            for route in [Route::Table, Route::Puzzles, Route::Puzzle(today)] {
                self.go(route, context);
            }
        }
    }

    fn review(&self, filed: Arc<Filed>, id: Option<u32>, context: &mut Context) -> Scene {
        Scene::Review(Box::new(Review::new(filed, id, &self.reviews, context)))
    }

    /// Does what a route asks for, and gives the page that it opens, if any.
    fn follow(&mut self, route: Route, context: &mut Context) -> Option<Scene> {
        match route {
            Route::Back => drop(self.scenes.open.pop()),
            Route::Table => {}
            Route::Play(matchup) => self.start(*matchup, context),
            Route::AnalyseTable => {
                self.games.take_help(context);
                self.analysis.show(self.games.table.game(), context);
            }
            Route::Library => return Some(Scene::Library(Box::default())),
            Route::Search(game, among) => {
                return Some(Scene::Library(Box::new(Shelf::reaching(&game, &among))));
            }
            Route::Filed(id, filed) => return Some(self.review(filed, Some(id), context)),
            Route::ReviewTable => {
                let (matchup, date) = (self.games.table.matchup.clone(), context.environment.date);
                return Some(self.review(Arc::new(Filed::played(matchup, date)), None, context));
            }
            Route::Analysis => return Some(Scene::Analysis),
            Route::Analyse(game) => {
                self.analysis.show(&game, context);
                return Some(Scene::Analysis);
            }
            Route::Win(start, line) => {
                return Some(Scene::Walk(Box::new(Walk::new(*start, &line))));
            }
            Route::Puzzles => return Some(Scene::Puzzles),
            Route::Puzzle(name) => {
                return Some(Scene::Attempt(Box::new(self.progress.attempt(name)?)));
            }
            Route::Train(training) => {
                let attempt = self.progress.train(training, None, context)?;
                return Some(Scene::Attempt(Box::new(attempt)));
            }
            Route::Race => return Some(Scene::Race(Box::new(Race::new(&self.progress, context)?))),
            Route::Course => return Some(Scene::Course),
            Route::Lesson(id) => return Some(Scene::Lesson(Box::new(self.course.open(id)?))),
        }
        None
    }
}
