//! A shell for tests: it presses buttons by id, and runs jobs when told to.

use std::collections::{HashSet, VecDeque};
use std::path::Path;

use crate::view::{Tab, View};
use crate::{App, Effect, Event, Failure, Setup};

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) setup: Setup,
    /// Jobs that have been asked for and not yet run.
    pub(crate) jobs: VecDeque<u32>,
    /// Every other effect so far.
    pub(crate) effects: Vec<Effect>,
}

impl Player {
    /// Opens an English app on `tab`, with its saves in `folder` or else in memory.
    pub(crate) fn open(tab: Tab, folder: Option<&Path>) -> Self {
        let setup = Setup::new("en", "2027-01-15".parse().unwrap(), 1);
        let mut player = Self::with(Setup { folder: folder.map(Into::into), ..setup });
        player.act(Event::Tab(tab));
        player
    }

    pub(crate) fn with(setup: Setup) -> Self {
        let app = App::open(setup.clone());
        let environment = Event::Environment(setup.environment.clone());
        let mut player = Self { app, setup, jobs: VecDeque::new(), effects: Vec::new() };
        player.send(environment).unwrap();
        player
    }

    /// Closes the app, which writes out whatever saves are queued, and opens it again.
    pub(crate) fn restart(self) -> Self {
        let setup = self.setup.clone();
        drop(self);
        Self::with(setup)
    }

    /// Sends an event, and leaves its jobs waiting.
    pub(crate) fn send(&mut self, event: Event) -> Result<(), Failure> {
        let update = self.app.update(event);
        for effect in update.effects {
            match effect {
                Effect::Work { job, .. } => self.jobs.push_back(job),
                other => self.effects.push(other),
            }
        }
        let mut ids = HashSet::new();
        for button in self.view().buttons() {
            assert!(ids.insert(&button.id), "two buttons have the id {}", button.id);
        }
        update.error.map_or(Ok(()), Err)
    }

    /// Runs the oldest waiting job, and says whether there was one.
    pub(crate) fn step(&mut self) -> bool {
        let Some(id) = self.jobs.pop_front() else { return false };
        if let Some(job) = self.app.take_job(id) {
            self.send(job.run()).unwrap();
        }
        true
    }

    /// Runs jobs until the app is idle.
    pub(crate) fn settle(&mut self) {
        assert!((0..100_000).any(|_| !self.step()), "the app never comes to rest");
    }

    /// Sends an event that must succeed, and runs all that follows from it.
    #[track_caller]
    pub(crate) fn act(&mut self, event: Event) {
        self.send(event).unwrap();
        self.settle();
    }

    #[track_caller]
    pub(crate) fn press(&mut self, id: &str) {
        self.act(Event::Press(id.into()));
    }

    pub(crate) fn view(&self) -> &View {
        self.app.view()
    }

    /// Whether `text` stands anywhere in the view.
    pub(crate) fn sees(&self, text: &str) -> bool {
        serde_json::to_string(self.view()).unwrap().contains(text)
    }
}
