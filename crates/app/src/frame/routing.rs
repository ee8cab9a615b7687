//! Checks an event against the current view, and sends it where it belongs.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{App, game_index};
use crate::feature::{FILE_LIMIT, Input};
use crate::upload::Upload;
use crate::view::{Block, Button, Slot, Tab};
use crate::wording::Words;
use crate::{Direction, Event, Failure, Shortcut};

impl App {
    pub(super) fn route(&mut self, event: Event) -> Result<(), Failure> {
        match event {
            Event::Press(id) => self.press(self.slot(&id, false)?),
            Event::Enter { id, text } => {
                let slot = self.slot(&id, true)?;
                self.check_size(text.len())?;
                self.send(slot.owner, Input::Enter(slot.index, text))
            }
            Event::Tap(x, y) => self.send_to_board(Input::Tap(x, y)),
            Event::Hold(x, y) => self.send_to_board(Input::Hold(x, y)),
            Event::Swipe(direction) => self.send_to_board(Input::Swipe(direction)),
            Event::Key(key) => self.key(key),
            Event::File(encoded) => {
                self.check_size(encoded.trim_end_matches('=').len().saturating_mul(3) / 4)?;
                let bytes = BASE64_STANDARD.decode(encoded).map_err(Failure::invalid)?;
                self.receive(Upload::of_bytes(bytes))
            }
            Event::Path { path, name } => {
                let unreadable = |_| Failure::refused(say!(self.context, "file-unreadable"));
                self.receive(Upload::open(&path, name).map_err(unreadable)?)
            }
            Event::Tab(tab) => {
                self.context.tab = tab;
                Ok(())
            }
            Event::Launch(tab) => {
                self.context.tab = tab;
                match tab {
                    Tab::Dungeon | Tab::Gomoku => self.send(tab, Input::Launch),
                    Tab::Records | Tab::About => Ok(()),
                }
            }
            Event::Shortcut(shortcut) => {
                let (game, input) = match shortcut {
                    Shortcut::Continue => (self.latest_game(), Input::Launch),
                    Shortcut::DailyRun => (Tab::Dungeon, Input::Shortcut(shortcut)),
                    Shortcut::DailyPuzzle | Shortcut::TwoPlayers => {
                        (Tab::Gomoku, Input::Shortcut(shortcut))
                    }
                };
                self.context.tab = game;
                self.send(game, input)
            }
            Event::Environment(environment) => {
                // Hiding the app may be the last chance to write what could not be written before.
                self.context.store.retry();
                self.context.words = Words::for_locale(&environment.locale);
                self.context.environment = environment;
                self.refresh()
            }
            Event::Done(id) => self.finish(id),
            Event::Elapsed(milliseconds) => {
                self.games.iter_mut().for_each(|game| game.elapse(milliseconds, &mut self.context));
                Ok(())
            }
        }
    }

    fn receive(&mut self, upload: Upload) -> Result<(), Failure> {
        if self.context.tab == Tab::About && self.backup.is_picking() {
            self.backup.check(upload, &mut self.context);
            return Ok(());
        }
        self.send(self.place.game, Input::File(upload))
    }

    /// The error for a file or a text that is over the limit.
    pub(crate) fn too_large(&self) -> Failure {
        Failure::refused(say!(self.context, "too-large", megabytes = FILE_LIMIT >> 20))
    }

    fn check_size(&self, bytes: usize) -> Result<(), Failure> {
        if bytes > FILE_LIMIT as usize { Err(self.too_large()) } else { Ok(()) }
    }

    /// Finds the enabled button `id`, which must take text if and only if there is some.
    fn slot(&self, id: &str, with_text: bool) -> Result<Slot, Failure> {
        let wrong = |problem: &str| Failure::invalid(format!("the button \"{id:.60}\" {problem}"));
        match self.view.buttons().into_iter().find(|button| button.id == id) {
            None => Err(wrong("is not in the view")),
            Some(button) if button.disabled => Err(wrong("is disabled")),
            Some(button) if self.takes_text(button) == with_text => Ok(button.slot),
            Some(_) => Err(wrong(if with_text { "takes no text" } else { "needs text" })),
        }
    }

    fn takes_text(&self, button: &Button) -> bool {
        self.view.blocks().any(|block| match block {
            Block::Input(field) => field.button.slot == button.slot,
            Block::Chart(chart) => chart.button.slot == button.slot,
            _ => false,
        })
    }

    fn press(&mut self, slot: Slot) -> Result<(), Failure> {
        if slot.owner == super::pages::OWNER {
            self.carry_out(self.commands[slot.index]);
            return Ok(());
        }
        self.send(slot.owner, Input::Press(slot.index))
    }

    /// A key that means nothing here is no error: people lean on keyboards.
    fn key(&mut self, key: String) -> Result<(), Failure> {
        let buttons = self.view.buttons();
        if let Some(button) = buttons.iter().find(|button| button.key == Some(&key)) {
            return if button.disabled { Ok(()) } else { self.press(button.slot) };
        }
        if !self.board_is_open() {
            return Ok(());
        }
        let input = match key.as_str() {
            "up" => Input::Arrow(Direction::Up),
            "down" => Input::Arrow(Direction::Down),
            "left" => Input::Arrow(Direction::Left),
            "right" => Input::Arrow(Direction::Right),
            _ => Input::Key(key),
        };
        self.send(self.view.tab, input)
    }

    fn board_is_open(&self) -> bool {
        self.view.screen.board.is_some() && self.view.sheet.is_none()
    }

    fn send_to_board(&mut self, input: Input<usize>) -> Result<(), Failure> {
        if !self.board_is_open() {
            return Err(Failure::invalid("no board is open"));
        }
        self.send(self.view.tab, input)
    }

    fn send(&mut self, game: Tab, input: Input<usize>) -> Result<(), Failure> {
        self.games[game_index(game)].update(input, &mut self.context)
    }
}
