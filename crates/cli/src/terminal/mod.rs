//! Both games in a terminal, over the same views as the phone's.

mod board;
mod draw;
mod input;
mod panel;
mod session;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use chrono::Local;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use ratatui::DefaultTerminal;
use stonestairs_app::{Event, Setup};

use self::session::{Message, Session};

/// Wide enough that a click places a stone at once, as on a tablet.
const WIDTH: u32 = 800;

/// How often to look whether the date has changed, while nothing happens.
const CLOCK: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Keep saves in this folder, instead of the user's data folder
    #[arg(long, value_name = "FOLDER")]
    saves: Option<PathBuf>,
}

impl Options {
    pub(crate) fn run(self) -> Result<()> {
        if !stdin().is_terminal() || !stdout().is_terminal() {
            bail!("the games need a terminal; `stonestairs --help` lists the commands for scripts");
        }
        let folder = self.saves.or_else(|| Some(dirs::data_dir()?.join("stonestairs")));
        let locale = sys_locale::get_locale().unwrap_or_default();
        let mut setup =
            Setup::new(&locale, Local::now().date_naive(), RandomState::new().hash_one(0));
        setup.folder = Some(folder.context("there is no data folder; name one with --saves")?);
        setup.environment.width = WIDTH;

        let mut terminal = ratatui::try_init()?;
        let _restore = Restore;
        execute!(stdout(), EnableMouseCapture, EnableBracketedPaste)?;
        play(&mut terminal, setup)
    }
}

/// Gives the terminal back as it was, also after an error or a panic.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        let _ = execute!(stdout(), DisableMouseCapture, DisableBracketedPaste);
        ratatui::restore();
    }
}

fn play(terminal: &mut DefaultTerminal, setup: Setup) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    let mut environment = setup.environment.clone();
    let mut session = Session::open(setup, sender.clone());
    thread::spawn(move || {
        while let Ok(input) = crossterm::event::read() {
            let _ = sender.send(Message::Input(input));
        }
        let _ = sender.send(Message::Closed);
    });
    while !session.over {
        terminal.draw(|frame| draw::draw(frame, &mut session))?;
        let message = messages.recv_timeout(session.until_tick().unwrap_or(CLOCK));
        let today = Local::now().date_naive();
        if today != environment.date {
            environment.date = today;
            session.send(Event::Environment(environment.clone()));
        }
        match message {
            Ok(message) => session.receive(message),
            Err(RecvTimeoutError::Timeout) => session.tick(),
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if let Some(text) = session.clipboard.take() {
            execute!(stdout(), CopyToClipboard::to_clipboard_from(text))?;
        }
    }
    Ok(())
}
