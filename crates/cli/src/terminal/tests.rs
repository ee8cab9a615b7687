//! Plays in a terminal that exists only in memory.

use std::sync::mpsc::{self, Receiver};

use crossterm::event::{
    Event as Input, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use stonestairs_app::Setup;

use super::draw::draw;
use super::session::{Message, PathPurpose, Session, Target};

struct Desk {
    session: Session,
    terminal: Terminal<TestBackend>,
    _jobs: Receiver<Message>,
}

impl Desk {
    fn new(locale: &str, width: u16, height: u16) -> Self {
        let mut setup = Setup::new(locale, "2027-01-15".parse().unwrap(), 1);
        setup.environment.width = super::WIDTH;
        let (sender, jobs) = mpsc::channel();
        let terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        Self { session: Session::open(setup, sender), terminal, _jobs: jobs }
    }

    fn screen(&mut self) -> String {
        self.terminal.draw(|frame| draw(frame, &mut self.session)).unwrap();
        self.terminal.backend().to_string()
    }

    fn key(&mut self, code: KeyCode) {
        self.session.handle(Input::Key(code.into()));
    }

    fn focus(&mut self, id: &str) {
        let reached = (0..100).any(|_| {
            self.key(KeyCode::Tab);
            self.session.focus.as_deref() == Some(id)
        });
        assert!(reached, "the tab key never reaches {id}\n{}", self.screen());
    }

    fn press(&mut self, ids: &[&str]) {
        for id in ids {
            self.focus(id);
            self.key(KeyCode::Enter);
        }
    }

    fn click_cell(&mut self, x: u16, y: u16) {
        self.screen();
        let board = self.session.targets.iter().find(|(_, target)| matches!(target, Target::Board));
        let area = board.unwrap().0;
        self.session.handle(Input::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column: area.x + 3 * x + 1,
            row: area.y + y,
            modifiers: KeyModifiers::NONE,
        }));
    }
}

#[test]
fn gomoku_is_played_to_a_five_with_the_mouse() {
    let mut desk = Desk::new("en", 80, 24);
    desk.key(KeyCode::F(2));
    desk.press(&["gomoku-new", "gomoku-with-friend", "gomoku-start"]);
    for (turn, x) in [0, 0, 1, 1, 2, 2, 3, 3, 4].into_iter().enumerate() {
        desk.click_cell(x, turn as u16 % 2);
    }
    let screen = desk.screen();
    assert!(screen.contains("Black wins") && screen.contains("14 ○  ○  ○  ○  ·"), "{screen}");
}

#[test]
fn a_typed_seed_starts_a_classic_run_that_the_arrow_keys_play() {
    let mut desk = Desk::new("en", 80, 24);
    desk.press(&["dungeon-menu", "dungeon-classic"]);
    desk.focus("dungeon-start-seed");
    desk.session.handle(Input::Paste("424".into()));
    desk.key(KeyCode::Char('2'));
    desk.key(KeyCode::Enter);
    let start = desk.screen();
    assert!(start.contains("Seed 4242") && start.contains('@') && start.contains('▼'), "{start}");
    let moved = [KeyCode::Up, KeyCode::Left, KeyCode::Down].map(|arrow| {
        desk.key(arrow);
        desk.screen() != start
    });
    assert!(moved.contains(&true));
}

#[test]
fn every_tab_is_drawn_in_a_terminal_of_any_size() {
    for (width, height) in [(1, 1), (20, 5), (80, 24), (300, 90)] {
        let mut desk = Desk::new("zh-CN", width, height);
        for tab in 1..=4 {
            desk.key(KeyCode::F(tab));
            desk.key(KeyCode::BackTab);
            assert_eq!(desk.screen().contains("五子棋"), width >= 20);
        }
    }
}

#[test]
fn an_export_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    let mut desk = Desk::new("en", 80, 24);
    for text in ["first", "second"] {
        desk.session.purpose = Some(PathPurpose::Write { bytes: text.into() });
        desk.session.handle(Input::Paste(format!("'{}' ", path.display())));
        desk.key(KeyCode::Enter);
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), "first");
    assert!(desk.session.purpose.is_some() && !desk.session.notice.is_empty());
}

#[test]
fn a_typed_path_may_be_under_the_home_folder_quoted_or_dragged_in() {
    let path = |typed| super::session::typed_path(typed, Some("/home/ann".into()));
    for typed in ["~/my a.sgf", " '~/my a.sgf' ", "\"/home/ann/my a.sgf\"", "~/my\\ a.sgf"] {
        assert_eq!(path(typed), std::path::Path::new("/home/ann/my a.sgf"), "{typed}");
    }
    assert_eq!(path("~a.sgf"), std::path::Path::new("~a.sgf"));
}
