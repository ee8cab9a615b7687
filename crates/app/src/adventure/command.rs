//! What Adventure's buttons stand for, and what those off the board do.

use std::sync::Arc;

use stonestairs_core::adventure::{Action, Class, Lesson, Rank};

use super::game::Game;
use super::opening::{Origin, Purpose};
use super::table::Tool;
use super::{Adventure, Chapter, Dialog, Place, Search};
use crate::Failure;
use crate::dungeon::Kind;
use crate::dungeon::parts::{self, Seek};
use crate::feature::Context;
use crate::view::Tab;

#[derive(Clone)]
pub(crate) enum Command {
    Use(Tool),
    /// Takes an action that has been shown, but asks first if it would kill.
    Confirm(Action),
    /// Acts at once: the player has chosen it from a list, or been warned.
    Act(Action),
    /// Buys a shop's ware, and leaves.
    BuyAndLeave(Action),
    Show(Dialog),
    Dismiss,

    Menu(Kind),
    Resume(Kind),
    Choose(Class),
    ChooseRank(Rank),
    TogglePreviews,
    /// Begins a run of the chosen hero, or today's daily, but asks first if that would end another.
    New(Kind),
    /// The same for the run that is being watched, as practice.
    PlaySeed,
    Begin(Box<Game>),

    Teach(Option<Lesson>),
    NextLesson,
    Codex(Chapter),
    Book(usize),
    TurnHistory(usize),

    CopySeed,
    CopyCode,
    /// Opens a replay from the board.
    Watch(Arc<str>),
    WatchPast(u32),
    /// Opens the bot's win of the daily.
    WatchBot,
    /// Shows how the floor could have been cleared unhurt.
    WatchProof,
    Seek(Seek),
    /// Leaves a replay or a puzzle.
    Leave,

    /// Hands back the position before the death on the board, or in the replay that shows.
    PlayDeath,
    OpenDeath(u32),
    RetryPuzzle,
    WatchSolution,
}

impl Command {
    /// Whether it may put a run or a lesson on the board.
    pub(crate) fn opens_run(&self) -> bool {
        use Command::{Begin, New, PlaySeed, Resume, Teach};
        matches!(self, Resume(_) | New(_) | PlaySeed | Begin(_) | Teach(_))
    }
}

impl Adventure {
    pub(super) fn press(&mut self, command: Command, context: &mut Context) -> Result<(), Failure> {
        if !matches!(command, Command::Use(_)) {
            self.table.interrupt();
        }
        match command {
            Command::Use(tool) => {
                let action = self.table.pick(tool, self.saved.previews_all);
                return self.follow_gesture(action, context);
            }
            Command::Confirm(action) => return self.follow_gesture(Some(action), context),
            Command::Act(action) => return self.act(action, context),
            Command::BuyAndLeave(buy) => {
                self.act(buy, context)?;
                return self.act(Action::Leave, context);
            }
            Command::Show(dialog) => self.dialog = Some(dialog),
            Command::Dismiss => self.dialog = None,

            Command::Menu(kind) => self.open_menu(kind),
            Command::Resume(kind) => self.resume(kind, context),
            Command::Choose(class) => {
                self.saved.class = class;
                self.saved.rank = None;
                self.save(context);
            }
            Command::ChooseRank(rank) => {
                self.saved.rank = Some(rank);
                self.save(context);
            }
            Command::TogglePreviews => {
                self.saved.previews_all ^= true;
                self.save(context);
            }
            Command::New(Kind::Daily) => match self.saved.daily_of(context.environment.date) {
                Some(daily) => self.propose(self.saved.daily_game(daily), context),
                None => self.open_menu(Kind::Daily),
            },
            Command::New(_) => self.propose(self.saved.fresh_game(context), context),
            Command::PlaySeed => self.propose(Game::practice(self.shown_setup()), context),
            Command::Begin(game) => self.begin(*game, context),

            Command::Teach(lesson) => self.teach(lesson, context),
            Command::NextLesson => {
                let later = Lesson::ALL.iter().copied().find(|&it| Some(it) > self.saved.lesson);
                self.teach(later, context);
            }
            Command::Codex(chapter) => self.go(Place::Codex(chapter)),
            Command::Book(page) => self.go(Place::Book(page)),
            Command::TurnHistory(page) => self.history_page = page,

            Command::CopySeed => {
                parts::copy(self.shown_setup().seed.to_string(), "dungeon-seed-copied", context);
            }
            Command::CopyCode => parts::copy(self.shown_code(), "adventure-copied", context),
            Command::Watch(code) => self.open_code(code, Purpose::Watch, Origin::Board),
            Command::WatchPast(id) => {
                if let Some(past) = self.saved.records.runs.get(&mut context.store, id) {
                    self.open_code(Arc::clone(&past.code), Purpose::Watch, Origin::Records(id));
                    context.tab = Tab::Dungeon;
                }
            }
            Command::WatchBot => {
                if let Some(daily) = &self.saved.daily {
                    let (code, origin) = (Arc::clone(&daily.code), Origin::Menu(Kind::Daily));
                    self.open_code(code, Purpose::Watch, origin);
                }
            }
            Command::WatchProof => self.watch_proof(),
            Command::Seek(seek) => self.seek(seek),
            Command::Leave => self.leave(context),

            Command::PlayDeath => self.play_death(),
            Command::OpenDeath(id) => self.open_death(id, context),
            Command::RetryPuzzle => self.retry_puzzle(),
            Command::WatchSolution => self.watch_solution(),
        }
        Ok(())
    }

    /// Begins a run from a typed seed.
    pub(super) fn practise(&mut self, text: &str, context: &mut Context) -> Result<(), Failure> {
        let seed = parts::read_seed(text, context.words)?;
        self.propose(Game::practice(self.saved.setup(seed)), context);
        Ok(())
    }

    /// Shows the run in progress, or with none the board as it was left.
    pub(super) fn launch(&mut self, context: &mut Context) {
        match self.saved.under_way() {
            Some(game) => self.resume(game.kind(), context),
            None => self.return_to_board(),
        }
        self.mention_other_day(context.environment.date);
    }

    /// Goes on with today's daily if it has been begun, and otherwise offers it.
    pub(super) fn open_daily(&mut self, context: &mut Context) {
        let begun = self.saved.begun(Kind::Daily);
        if begun.is_some_and(|game| game.other_day(context.environment.date).is_none()) {
            self.resume(Kind::Daily, context);
        } else {
            self.open_menu(Kind::Daily);
        }
    }

    /// Shows a lesson, or with none the run.
    fn teach(&mut self, lesson: Option<Lesson>, context: &mut Context) {
        self.saved.lesson = lesson;
        self.return_to_board();
        self.save(context);
    }

    fn propose(&mut self, game: Game, context: &mut Context) {
        if self.saved.begun(game.kind()).is_some() {
            self.dialog = Some(Dialog::Abandon(Box::new(game)));
        } else {
            self.begin(game, context);
        }
    }

    fn begin(&mut self, game: Game, context: &mut Context) {
        self.saved.begin(game, context);
        self.forget_game();
        self.teach(None, context);
    }

    fn resume(&mut self, kind: Kind, context: &mut Context) {
        if self.saved.resume(kind) {
            self.forget_game();
        }
        self.teach(None, context);
    }

    /// Drops what was worked out about the game that has left the board.
    fn forget_game(&mut self) {
        self.arrival = self.saved.game.arrival();
        self.flawless = Search::Pending;
        self.escape = Search::Pending;
    }
}
