//! The app, what only a terminal needs beside it, and the carrying out of effects.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Rect;
use stonestairs_app::view::{Block, Tab};
use stonestairs_app::{App, Effect, Event, FailureKind, Setup};

pub(super) enum Message {
    Input(crossterm::event::Event),
    /// A job has ended.
    Done(Event),
    /// The terminal has gone.
    Closed,
}

/// What a click on a part of the screen does.
#[derive(Clone)]
pub(super) enum Target {
    Tab(Tab),
    Button(String),
    /// The board's cells, each [`CELL_WIDTH`](super::board::CELL_WIDTH) wide.
    Board,
}

/// What the path that is being typed is for.
pub(super) enum PathPurpose {
    Read,
    Write {
        bytes: Vec<u8>,
    },
    /// A copy of this file of the app's.
    Copy {
        from: PathBuf,
    },
}

pub(super) struct Session {
    pub(super) app: App,
    /// The id of the button that the enter key presses.
    pub(super) focus: Option<String>,
    /// The text in the field that has the focus, or the path for an purpose.
    pub(super) typed: String,
    pub(super) purpose: Option<PathPurpose>,
    /// The first line of the panel that shows.
    pub(super) scroll: usize,
    /// Whether the next drawing must scroll to the focus.
    pub(super) reveal: bool,
    /// A toast or a refusal, shown until the next input.
    pub(super) notice: String,
    pub(super) clipboard: Option<String>,
    /// Where the last drawing put things.
    pub(super) targets: Vec<(Rect, Target)>,
    pub(super) over: bool,
    /// When the app asked for a timer, and for how long.
    timer: Option<(Instant, Duration)>,
    sender: Sender<Message>,
}

impl Session {
    pub(super) fn open(setup: Setup, sender: Sender<Message>) -> Self {
        let environment = setup.environment.clone();
        let mut session = Self {
            app: App::open(setup),
            focus: None,
            typed: String::new(),
            purpose: None,
            scroll: 0,
            reveal: false,
            notice: String::new(),
            clipboard: None,
            targets: Vec::new(),
            over: false,
            timer: None,
            sender,
        };
        session.send(Event::Environment(environment));
        session
    }

    pub(super) fn receive(&mut self, message: Message) {
        match message {
            Message::Input(input) => self.handle(input),
            Message::Done(event) => self.send(event),
            Message::Closed => self.over = true,
        }
    }

    /// How long until a running clock next changes.
    pub(super) fn until_tick(&self) -> Option<Duration> {
        self.timer.map(|(start, length)| length.saturating_sub(start.elapsed()))
    }

    /// Tells the app how long its clock has run, if one is running.
    pub(super) fn tick(&mut self) {
        if let Some((start, _)) = self.timer.take() {
            self.update(Event::Elapsed(start.elapsed().as_millis().try_into().unwrap_or(u32::MAX)));
        }
    }

    pub(super) fn send(&mut self, event: Event) {
        self.tick();
        self.timer = None;
        self.update(event);
    }

    fn update(&mut self, event: Event) {
        let before = self.app.view().clone();
        let update = self.app.update(event);
        let view = self.app.view().clone();
        let [old_sheet, sheet] =
            [&before, &view].map(|view| view.sheet.as_ref().map(|sheet| &sheet.title));
        if view.screen.id != before.screen.id || sheet != old_sheet {
            self.scroll = 0;
            self.set_focus(None);
        } else if !view.buttons().iter().any(|button| Some(&button.id) == self.focus.as_ref()) {
            self.set_focus(None);
        }
        if let Some(error) = update.error.filter(|error| error.kind != FailureKind::Invalid) {
            self.notice = error.message;
        }
        for effect in update.effects {
            self.perform(effect);
        }
    }

    pub(super) fn set_focus(&mut self, focus: Option<String>) {
        if focus != self.focus {
            let field = self.app.view().blocks().find_map(|block| match block {
                Block::Input(field) if Some(&field.button.id) == focus.as_ref() => Some(field),
                _ => None,
            });
            self.typed = field.map(|field| field.text.clone()).unwrap_or_default();
            self.focus = focus;
            self.reveal = true;
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Work { job, delay } => {
                let Some(job) = self.app.take_job(job) else { return };
                let sender = self.sender.clone();
                thread::spawn(move || {
                    thread::sleep(Duration::from_millis(delay.into()));
                    let _ = sender.send(Message::Done(job.run()));
                });
            }
            Effect::Timer(length) => {
                self.timer = Some((Instant::now(), Duration::from_millis(length.into())));
            }
            Effect::Toast(text) => self.notice = text,
            Effect::Copy(text) => self.clipboard = Some(text),
            Effect::Pick(_) => self.ask(PathPurpose::Read, String::new()),
            Effect::ExportFile { name, path } => {
                self.ask(PathPurpose::Copy { from: path.into() }, name)
            }
            Effect::Export { name, text } => {
                self.ask(PathPurpose::Write { bytes: text.into() }, name)
            }
            Effect::ExportBytes { name, base64 } => {
                let Ok(bytes) = BASE64_STANDARD.decode(base64) else { return };
                self.ask(PathPurpose::Write { bytes }, name);
            }
            _ => {}
        }
    }

    fn ask(&mut self, purpose: PathPurpose, path: String) {
        self.set_focus(None);
        self.purpose = Some(purpose);
        self.typed = path;
    }

    /// Reads or writes the file whose path has been typed. On an error the prompt stays.
    pub(super) fn run_errand(&mut self) -> io::Result<()> {
        let path = typed_path(&self.typed, dirs::home_dir());
        match &self.purpose {
            Some(PathPurpose::Read) => drop(File::open(&path)?),
            Some(PathPurpose::Write { bytes }) => File::create_new(&path)?.write_all(bytes)?,
            Some(PathPurpose::Copy { from }) => {
                io::copy(&mut File::open(from)?, &mut File::create_new(&path)?)?;
                fs::remove_file(from)?;
            }
            None => {}
        }
        self.typed.clear();
        if let Some(PathPurpose::Read) = self.purpose.take() {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into();
            self.send(Event::Path { path, name });
        }
        Ok(())
    }
}

/// A path as people type it, or as a terminal writes that of a file that is dragged in: under `~`,
/// in quotes, or with a backslash before each space.
pub(super) fn typed_path(typed: &str, home: Option<PathBuf>) -> PathBuf {
    let path = typed.trim().trim_matches(['\'', '"']);
    let path = if cfg!(windows) { path.into() } else { path.replace("\\ ", " ") };
    match (Path::new(&path).strip_prefix("~"), home) {
        (Ok(below), Some(home)) => home.join(below),
        _ => path.into(),
    }
}
