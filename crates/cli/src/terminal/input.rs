//! Turns keys and clicks into the app's events.

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;
use stonestairs_app::Event;
use stonestairs_app::view::{Block, Tab};

use super::board::CELL_WIDTH;
use super::session::{Session, Target};

impl Session {
    pub(super) fn handle(&mut self, input: Input) {
        match input {
            Input::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Input::Mouse(mouse) => self.mouse(mouse),
            Input::Paste(text) if self.is_typing() => self.typed += &text,
            _ => {}
        }
    }

    fn is_typing(&self) -> bool {
        self.purpose.is_some() || self.focus.as_ref().is_some_and(|id| self.is_field(id))
    }

    fn is_field(&self, id: &str) -> bool {
        let mut blocks = self.app.view().blocks();
        blocks.any(|block| matches!(block, Block::Input(field) if field.button.id == id))
    }

    fn key(&mut self, key: KeyEvent) {
        self.notice.clear();
        let view = self.app.view();
        let on_board = view.screen.board.is_some() && view.sheet.is_none() && self.focus.is_none();
        match key.code {
            KeyCode::Char('c' | 'q') if key.modifiers == KeyModifiers::CONTROL => self.over = true,
            KeyCode::Char(_) if key.modifiers == KeyModifiers::CONTROL => {}
            KeyCode::Char(letter) if self.is_typing() => self.typed.push(letter),
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Enter if self.purpose.is_some() => {
                if let Err(error) = self.run_errand() {
                    self.notice = error.to_string();
                }
            }
            KeyCode::Esc if self.purpose.is_some() => self.purpose = None,
            _ if self.purpose.is_some() => {}
            KeyCode::F(number @ 1..=4) => self.send(Event::Tab(Tab::ALL[usize::from(number) - 1])),
            KeyCode::Tab => self.move_focus(true),
            KeyCode::BackTab => self.move_focus(false),
            KeyCode::Down | KeyCode::Right if !on_board => self.move_focus(true),
            KeyCode::Up | KeyCode::Left if !on_board => self.move_focus(false),
            KeyCode::PageDown => self.scroll += 10,
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(10),
            KeyCode::Enter if let Some(id) = self.focus.clone() => self.press(id),
            KeyCode::Esc if self.focus.is_some() && view.sheet.is_none() => self.set_focus(None),
            code => {
                if let Some(name) = key_name(code) {
                    self.send(Event::Key(name));
                }
            }
        }
    }

    /// Steps through the buttons, and past either end back to the board.
    fn move_focus(&mut self, forward: bool) {
        let view = self.app.view().clone();
        let is_chart = |id: &str| {
            view.blocks().any(|block| matches!(block, Block::Chart(chart) if chart.button.id == id))
        };
        let mut buttons = view.buttons();
        buttons.retain(|button| !button.disabled && !is_chart(&button.id));
        if !forward {
            buttons.reverse();
        }
        let place = buttons.iter().position(|button| Some(&button.id) == self.focus.as_ref());
        let next = buttons.get(place.map_or(0, |place| place + 1));
        self.set_focus(next.map(|button| button.id.clone()));
    }

    fn press(&mut self, id: String) {
        let event = if self.is_field(&id) {
            Event::Enter { id, text: self.typed.clone() }
        } else {
            Event::Press(id)
        };
        self.send(event);
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let button = match mouse.kind {
            MouseEventKind::Down(button) if self.purpose.is_none() => button,
            MouseEventKind::ScrollDown => return self.scroll += 2,
            MouseEventKind::ScrollUp => return self.scroll = self.scroll.saturating_sub(2),
            _ => return,
        };
        self.notice.clear();
        let position = Position::new(mouse.column, mouse.row);
        let Some((area, target)) =
            self.targets.iter().find(|(area, _)| area.contains(position)).cloned()
        else {
            return;
        };
        match target {
            Target::Tab(tab) => self.send(Event::Tab(tab)),
            Target::Button(id) if self.is_field(&id) && self.focus.as_ref() != Some(&id) => {
                self.set_focus(Some(id))
            }
            Target::Button(id) => self.press(id),
            Target::Board => {
                let x = i32::from((mouse.column - area.x) / CELL_WIDTH);
                let y = i32::from(mouse.row - area.y);
                self.set_focus(None);
                self.send(if button == MouseButton::Left {
                    Event::Tap(x, y)
                } else {
                    Event::Hold(x, y)
                });
            }
        }
    }
}

fn key_name(code: KeyCode) -> Option<String> {
    let name = match code {
        KeyCode::Up => "up",
        KeyCode::Down => "down",
        KeyCode::Left => "left",
        KeyCode::Right => "right",
        KeyCode::Enter => "enter",
        KeyCode::Esc => "escape",
        KeyCode::Char(' ') => "space",
        KeyCode::Char(letter) => return Some(letter.to_ascii_lowercase().into()),
        _ => return None,
    };
    Some(name.into())
}
