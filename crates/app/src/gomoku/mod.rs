//! The gomoku tab: a game at the bottom, and the pages that open over it.

mod analysis;
mod course;
mod drawing;
mod filed;
mod games;
mod home;
mod ladder;
mod library;
mod library_work;
mod looks;
mod navigator;
mod outbox;
mod play;
mod pointer;
mod puzzles;
mod results;
mod review;
mod route;
mod scene;
mod solving;
mod summary;
mod table;
mod task;
mod terms;
#[cfg(test)]
mod tests;
mod walk;

use std::sync::Arc;

use stonestairs_engine::coach::Reviewer;

use self::analysis::Analysis;
use self::course::{Course, open_lesson};
use self::games::Games;
use self::library::explorer::{self, Explorer};
use self::library::export::{self, Exporter};
use self::library::import::{self, Importer};
use self::library::{Content, Librarian};
use self::play::Play;
use self::pointer::Touch;
use self::puzzles::race::{self, Race};
use self::puzzles::{Progress, attempt};
use self::route::Route;
use self::scene::{Scene, Scenes};
use self::task::{Done, Task};
use crate::feature::{self, Context, Feature, Input, Page};
use crate::job::{Job, Panicked};
use crate::view::Block;
use crate::wording::Words;
use crate::{Effect, Failure, Glance, Shortcut};

type Ui<'a> = feature::Ui<'a, Command>;

pub(crate) struct Gomoku {
    games: Games,
    librarian: Librarian,
    explorer: Explorer,
    play: Play,
    analysis: Analysis,
    progress: Progress,
    course: Course,
    reviews: review::Queue,
    scenes: Scenes,
    importer: Option<Importer>,
    exporter: Option<Exporter>,
}

/// Declares [`Command`], with a conversion from each page's own commands.
macro_rules! commands {
    ($($page:ident($kind:ty),)*) => {
        #[derive(Clone)]
        pub(crate) enum Command {
            OpenImport,
            OpenExport,
            $($page($kind),)*
        }

        $(impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$page(command)
            }
        })*
    };
}

commands! {
    Go(Route),
    Play(play::Command),
    Library(library::Command),
    Explorer(explorer::Command),
    Review(review::Command),
    Walk(walk::Command),
    Analysis(analysis::Command),
    Puzzles(puzzles::Command),
    Attempt(attempt::Command),
    Race(race::Again),
    Lesson(open_lesson::Command),
    Solving(solving::Command),
    Import(import::Command),
    Export(export::Command),
}

impl Feature for Gomoku {
    type Command = Command;
    type Request = Task;

    fn open(context: &mut Context) -> Self {
        let reviews = review::Queue::load(context);
        Self {
            games: Games::load(context),
            librarian: Librarian::default(),
            explorer: Explorer::default(),
            play: Play::default(),
            analysis: Analysis::load(context),
            progress: Progress::load(context),
            course: Course::load(context),
            scenes: Scenes::load(&reviews, context),
            reviews,
            importer: None,
            exporter: None,
        }
    }

    fn update(&mut self, input: Input<Command>, context: &mut Context) -> Result<(), Failure> {
        match input {
            Input::Press(command) => self.press(command, context)?,
            Input::Tap(x, y) => self.touch(Touch::Tap(x, y), context)?,
            Input::Arrow(direction) => self.touch(Touch::Arrow(direction), context)?,
            Input::Key(key) if key == "enter" || key == "space" => {
                self.touch(Touch::Confirm, context)?
            }
            Input::Enter(Command::Import(_), text) => self.import(Content::Text(text), context),
            Input::Enter(Command::Analysis(command), text) => {
                self.analysis.enter(command, &text, context)?;
            }
            Input::Enter(Command::Library(command), text) => {
                self.press_library(command, &text, context)?;
            }
            Input::Enter(_, text) => {
                let moves = text.trim().parse().map_err(Failure::invalid)?;
                self.press(review::Command::Show(moves).into(), context)?;
            }
            Input::File(upload) => self.import(Content::File(upload), context),
            // An exercise that is half done is what the player has in progress.
            Input::Launch if self.scenes.solving().is_some_and(|it| it.is_under_way()) => {}
            Input::Launch => self.go(Route::Table, context),
            Input::Shortcut(Shortcut::DailyPuzzle) => self.open_daily_puzzle(context),
            Input::Shortcut(_) => self.open_two_players(context)?,
            Input::Refresh => {
                self.keep_clocks(context);
                self.keep_race(context);
                return Ok(());
            }
            Input::Hold(..) | Input::Swipe(_) | Input::Key(_) => return Ok(()),
        }
        self.scenes.save(context);
        Ok(())
    }

    fn wanted(&self, context: &Context) -> Option<Task> {
        if self.importer.is_some() {
            return None;
        }
        if let Some(exporter) = &self.exporter {
            return exporter.wanted(context.words).map(Task::Write);
        }
        let on_screen = match self.scenes.top() {
            None => self.play.wanted(&self.games.table.matchup),
            // Its Stop button stops all reviewing.
            Some(Scene::Review(review)) => return review.wanted(),
            Some(Scene::Analysis) => self.analysis.wanted(context).map(Task::Analysis),
            Some(Scene::Attempt(attempt)) => attempt.solving.wanted(),
            Some(Scene::Race(race)) => race.solving().and_then(|solving| solving.wanted()),
            Some(Scene::Lesson(lesson)) => lesson.solving.wanted(),
            Some(Scene::Library(_) | Scene::Walk(_) | Scene::Puzzles | Scene::Course) => None,
        };
        on_screen.or_else(|| self.reviews.work().cloned().map(Task::ReviewUnseen))
    }

    fn answer(&mut self, answer: Option<Done>, context: &mut Context) {
        match answer {
            Some(Done::Turn(decision)) => self.computer_decides(decision, context),
            Some(Done::Warning(finding)) => self.coach_answers(finding, context),
            Some(Done::Hint(hint)) => self.give_hint(hint, context),
            Some(Done::Analysis(done)) => {
                if let Some(route) = self.analysis.finished(done, context) {
                    self.go(route, context);
                }
            }
            // No page that is stored depends on it, so its many steps need no saves.
            Some(Done::Review(work)) => return self.reviewed(work, context),
            Some(Done::Judgement(judgement)) => {
                if let Some(solving) = self.scenes.solving() {
                    solving.judged(judgement, context);
                }
                self.note_solving(context);
            }
            Some(Done::Written(written)) => Exporter::receive(&mut self.exporter, written),
            None => {}
        }
        self.scenes.save(context);
    }

    fn schedule_background(&mut self, context: &mut Context) {
        self.schedule_library(context);
    }

    fn take_background_job(&mut self, id: u32) -> Option<Job> {
        self.librarian.take_job(id)
    }

    fn finish_background(&mut self, id: u32, context: &mut Context) -> Result<(), Panicked> {
        self.finish_library(id, context)
    }

    fn timer(&self) -> Option<u32> {
        match self.scenes.top() {
            None => self.play_timer(),
            Some(Scene::Race(race)) => race.timer(),
            Some(_) => None,
        }
    }

    fn elapse(&mut self, milliseconds: u32, context: &mut Context) {
        match self.scenes.top_mut() {
            None => self.run_clock(milliseconds, context),
            Some(Scene::Race(race)) => {
                race.elapse(milliseconds, context);
                self.keep_race(context);
            }
            Some(_) => {}
        }
    }

    fn page(&self, ui: &mut Ui) -> Page {
        let mut page = match self.scenes.top() {
            None => self.play_page(ui),
            Some(Scene::Library(shelf)) => shelf.page(&self.librarian, ui),
            Some(Scene::Review(review)) => review.page(&self.games, ui),
            Some(Scene::Walk(walk)) => walk.page(ui),
            Some(Scene::Analysis) => {
                self.analysis.page(&self.games, self.explorer.over(&self.librarian), ui)
            }
            Some(Scene::Puzzles) => self.progress.page(ui),
            Some(Scene::Attempt(attempt)) => attempt.page(&self.progress, ui),
            Some(Scene::Race(race)) => race.page(ui),
            Some(Scene::Course) => self.course.page(ui),
            Some(Scene::Lesson(lesson)) => lesson.page(ui),
        };
        if let Some(importer) = &self.importer {
            page.sheet = Some(importer.sheet(ui));
        } else if let Some(exporter) = &self.exporter {
            page.sheet = Some(exporter.sheet(ui));
        }
        page
    }

    fn records(&self, ui: &mut Ui) -> Vec<Block> {
        self.record_blocks(ui)
    }

    fn rules(&self, words: Words) -> Vec<Block> {
        summary::rules(words)
    }

    fn is_under_way(&self) -> bool {
        self.games.table.matchup.is_under_way()
    }

    fn glance(&self, words: Words) -> Glance {
        self.widget_lines(words)
    }

    fn widget_board(&self, words: Words) -> Option<crate::view::Board> {
        drawing::Drawing::of(self.games.table.game()).finish(words)
    }
}

impl Gomoku {
    fn press(&mut self, command: Command, context: &mut Context) -> Result<(), Failure> {
        let mut route = None;
        match (command, self.scenes.top_mut()) {
            (Command::Go(chosen), _) => route = Some(chosen),
            (Command::Play(command), _) => self.press_play(command, context)?,
            (Command::Analysis(command), _) => self.analysis.press(command, context)?,
            (Command::Explorer(command), _) => self.explorer.press(command),
            (Command::Library(command), _) => self.press_library(command, "", context)?,
            (Command::Walk(command), Some(Scene::Walk(walk))) => walk.press(command),
            (Command::Attempt(command), Some(Scene::Attempt(attempt))) => {
                attempt.press(command, &self.progress, context);
            }
            (Command::Race(race::Again), Some(Scene::Race(race))) => {
                if let Some(next) = Race::new(&self.progress, context) {
                    **race = next;
                }
            }
            (Command::Puzzles(command), _) => self.progress.press(command, context),
            (Command::Lesson(command), Some(Scene::Lesson(lesson))) => lesson.press(command),
            (Command::Solving(command), _) => {
                route = self.scenes.solving().and_then(|solving| solving.press(command, context));
                self.note_solving(context);
            }
            (Command::Review(command), Some(Scene::Review(review))) => {
                route = review.press(command, &mut self.games, context);
            }
            (Command::Import(command), _) => Importer::press(&mut self.importer, command, context),
            (Command::Export(command), _) => Exporter::press(&mut self.exporter, command, context),
            (Command::OpenImport, Some(Scene::Analysis)) => {
                self.importer = Some(Importer::of_first(self.analysis.assume()));
            }
            (Command::OpenImport, _) => {
                self.importer = Some(Importer::of_all(self.games.table.game().rule()))
            }
            (Command::OpenExport, Some(Scene::Review(review))) => {
                self.exporter = Some(Exporter::of(review.filed(), context.words));
            }
            (Command::OpenExport, _) => {
                self.exporter = Some(Exporter::new(self.analysis.subject(context.words)))
            }
            _ => {}
        }
        route.into_iter().for_each(|route| self.go(route, context));
        Ok(())
    }

    fn touch(&mut self, touch: Touch, context: &mut Context) -> Result<(), Failure> {
        let aiming = self.games.options.aiming(context);
        match self.scenes.top_mut() {
            None => self.touch_play(touch, context),
            Some(Scene::Analysis) => self.analysis.touch(touch, aiming, context),
            Some(Scene::Attempt(_) | Scene::Race(_) | Scene::Lesson(_)) => {
                let Some(solving) = self.scenes.solving() else { return Ok(()) };
                solving.touch(touch, aiming, context).map(|()| self.note_solving(context))
            }
            Some(Scene::Review(review)) => review.touch(touch, context.words),
            Some(Scene::Library(_) | Scene::Walk(_) | Scene::Puzzles | Scene::Course) => Ok(()),
        }
    }

    fn reviewed(&mut self, work: Arc<Reviewer>, context: &mut Context) {
        let open = match self.scenes.top_mut() {
            Some(Scene::Review(review)) => Some(&mut **review),
            _ => None,
        };
        let is_open = open.is_some();
        if let Some(mistakes) = review::advance(work, &mut self.reviews, open, context) {
            let added = self.progress.add_mistakes(mistakes, context);
            if added > 0 && is_open {
                context.effects.push(Effect::Toast(say!(context, "review-kept", count = added)));
            }
        }
    }

    fn keep_race(&mut self, context: &mut Context) {
        if let Some(Scene::Race(race)) = self.scenes.top_mut()
            && race.take_due_save(context)
        {
            self.scenes.save(context);
        }
    }

    /// Records what has just happened in the exercise on screen.
    fn note_solving(&mut self, context: &mut Context) {
        match self.scenes.top_mut() {
            Some(Scene::Attempt(attempt)) => attempt.note(&mut self.progress, context),
            Some(Scene::Race(race)) => race.note(&mut self.progress, context),
            Some(Scene::Lesson(lesson)) => lesson.note(&mut self.course, context),
            _ => {}
        }
    }
}
