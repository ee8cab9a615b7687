//! The app around the two games: tabs, saving, the widget, and the routing of events.

mod backup;
mod host;
mod music;
mod pages;
mod routing;
#[cfg(test)]
mod tests;
mod widget;

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::backup::Backup;
use self::host::{Host, Hosted};
use crate::about::Topic;
use crate::dungeon_tab::DungeonTab;
use crate::feature::{Context, Input};
use crate::gomoku::Gomoku;
use crate::job::{Job, Panicked, Pending};
use crate::store::{Document, Report, SaveProblem};
use crate::view::{Screen, Tab, View};
use crate::{Effect, Event, Failure, FailureKind, Setup, Update, Widget};

/// Both games and everything that the player has stored.
pub struct App {
    context: Context,
    /// The dungeon, then gomoku.
    games: [Box<dyn Hosted>; 2],
    place: Place,
    /// The page that the About tab has led to, if any.
    reading: Option<Topic>,
    /// What the player has yet to be told about their saves.
    troubles: VecDeque<SaveProblem>,
    /// What the frame's own buttons stand for.
    commands: Vec<Command>,
    saving: Option<Pending<Report>>,
    backup: Backup,
    view: Arc<View>,
    widget: Option<Widget>,
}

/// Where the player was, so that the app reopens there.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Place {
    tab: Tab,
    /// The game that was looked at last, on its own tab or among the records.
    game: Tab,
    /// The game in which a move was made last. Version 1 did not keep it.
    played: Option<Tab>,
}

impl Place {
    fn played(self) -> Tab {
        self.played.unwrap_or(self.game)
    }
}

impl Document for Place {
    const VERSION: u32 = 2;
}

const PLACE: &str = "place";

impl App {
    /// Loads the saves. The first [`update`](Self::update) brings the effects of opening, so send
    /// [`Event::Environment`] at once.
    pub fn open(setup: Setup) -> Self {
        let mut context = Context::new(setup);
        let place: Place = context.store.load(PLACE).unwrap_or_default();
        let games: [Box<dyn Hosted>; 2] = [
            Box::new(Host::<DungeonTab>::open(Tab::Dungeon, &mut context)),
            Box::new(Host::<Gomoku>::open(Tab::Gomoku, &mut context)),
        ];
        context.tab = place.tab;
        let screen = Screen::default();
        let blank = View { tab: place.tab, tabs: Vec::new(), screen, sheet: None, music: None };
        let mut app = Self {
            context,
            games,
            place,
            reading: None,
            troubles: VecDeque::new(),
            commands: Vec::new(),
            saving: None,
            backup: Backup::default(),
            view: Arc::new(blank),
            widget: None,
        };
        app.redraw();
        app
    }

    /// What is on screen now.
    pub fn view(&self) -> &Arc<View> {
        &self.view
    }

    /// Carries out an event. It neither searches nor writes: those come back as [`Effect::Work`].
    pub fn update(&mut self, event: Event) -> Update {
        // A state that panics on its way to the screen would, once saved, panic at every launch.
        self.context.store.hold();
        let error = self.route(event).err();
        self.keep_place();
        let view = self.redraw();
        for game in &mut self.games {
            game.schedule(&mut self.context);
        }
        self.context.store.commit();
        if self.saving.is_none()
            && let Some(batch) = self.context.store.take_batch()
        {
            self.saving = Some(Pending::start(&mut self.context.effects, 0, |_| batch.write()));
        }
        Update { view, effects: std::mem::take(&mut self.context.effects), error }
    }

    /// The job that an [`Effect::Work`] named, unless it has been taken or is no longer wanted.
    pub fn take_job(&mut self, id: u32) -> Option<Job> {
        let saving = self.saving.as_mut().and_then(|saving| saving.take_job(id));
        let saving = saving.or_else(|| self.backup.take_job(id));
        saving.or_else(|| self.games.iter_mut().find_map(|game| game.take_job(id)))
    }

    /// The error that stands for a panic.
    pub(crate) fn fault(&self) -> Failure {
        Failure { kind: FailureKind::Fault, message: say!(self.context, "fault") }
    }

    fn finish(&mut self, id: u32) -> Result<(), Failure> {
        if let Some(outcome) = self.saving.as_ref().and_then(|saving| saving.outcome(id)) {
            self.saving = None;
            self.context.store.finish(outcome.map_err(|Panicked| self.fault())?);
            return self.refresh();
        }
        if self.backup.finish(id, &mut self.context).map_err(|Panicked| self.fault())? {
            return self.reopen();
        }
        let finished =
            self.games.iter_mut().try_for_each(|game| game.finish(id, &mut self.context));
        finished.map_err(|Panicked| self.fault())
    }

    /// Starts again from the folder, which a backup has just replaced.
    fn reopen(&mut self) -> Result<(), Failure> {
        let folder = self.context.store.access().folder().map(Into::into);
        let (entropy, environment) = (self.context.fresh_seed(), self.context.environment.clone());
        let effects = std::mem::take(&mut self.context.effects);
        *self = Self {
            view: Arc::clone(&self.view),
            ..Self::open(Setup { folder, entropy, environment })
        };
        self.context.tab = Tab::About;
        self.context.effects = effects;
        self.refresh()
    }

    /// Lets the games and the widget catch up with a save or a change of surroundings.
    fn refresh(&mut self) -> Result<(), Failure> {
        for game in &mut self.games {
            game.update(Input::Refresh, &mut self.context)?;
        }
        self.refresh_widget();
        Ok(())
    }

    fn keep_place(&mut self) {
        let tab = self.context.tab;
        let game = if matches!(tab, Tab::Dungeon | Tab::Gomoku) { tab } else { self.place.game };
        // Most moves have a sound, and looking at a page or a replay has none.
        let has_moved = self.context.effects.iter().any(|effect| matches!(effect, Effect::Cue(_)));
        let played = if has_moved { game } else { self.place.played() };
        self.move_to(Place { tab, game, played: Some(played) });
    }

    fn move_to(&mut self, place: Place) {
        if place != self.place {
            self.place = place;
            self.context.store.save(PLACE, place);
        }
    }

    /// Builds the view, and gives it if it has changed.
    fn redraw(&mut self) -> Option<Arc<View>> {
        let view = self.build_view();
        (view != *self.view).then(|| {
            self.view = Arc::new(view);
            Arc::clone(&self.view)
        })
    }
}

/// Where a game stands in [`App::games`].
fn game_index(tab: Tab) -> usize {
    usize::from(tab == Tab::Gomoku)
}

/// What the frame's own buttons stand for.
#[derive(Clone, Copy)]
enum Command {
    ShowRecords(Tab),
    Read(Option<Topic>),
    Acknowledge,
    Backup(backup::Command),
}
