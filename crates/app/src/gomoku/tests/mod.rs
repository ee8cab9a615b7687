//! Gomoku as a player meets it: events in, views out.

mod analysis;
mod classic;
mod computer;
mod course;
mod database;
mod home;
mod ladder;
mod library;
mod puzzles;
mod race;
mod review;
mod studies;
mod tournament;
mod training;
mod wear;

use std::path::Path;

use stonestairs_core::gomoku::{Board as Position, Game, Point, Rule, Stone};
use stonestairs_engine::coach::{Effort, hint};

use crate::player::Player;
use crate::view::{Block, Board, Button, GomokuBoard, GomokuMarkKind as Mark, Status, Tab};
use crate::{Effect, Event, FailureKind, Setup};

/// Black wins along row 8 with the ninth stone.
const BLACK_WINS: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

/// Opens the tab on a screen so wide that one tap places a stone.
fn open(folder: Option<&Path>) -> Player {
    let mut setup = Setup::new("en", "2027-01-15".parse().unwrap(), 1);
    setup.environment.width = 800;
    let mut player = Player::with(Setup { folder: folder.map(Into::into), ..setup });
    player.act(Event::Tab(Tab::Gomoku));
    player
}

fn board(player: &Player) -> &GomokuBoard {
    let Some(Board::Gomoku(board)) = &player.view().screen.board else { panic!("no board shows") };
    board
}

fn tap_on(player: &Player, point: &str) -> Event {
    let point: Point = point.parse().unwrap();
    let top = board(player).rows.len() as i32 - 1;
    Event::Tap(point.column().into(), top - i32::from(point.row()))
}

/// Taps each point once, and lets all that follows happen.
#[track_caller]
fn tap(player: &mut Player, points: &str) {
    for point in points.split(' ') {
        player.act(tap_on(player, point));
    }
}

#[track_caller]
fn press(player: &mut Player, names: &str) {
    for name in names.split(' ') {
        player.press(&format!("gomoku-{name}"));
    }
}

/// The message with which an event is refused. The view must not change.
#[track_caller]
fn refusal(player: &mut Player, event: Event) -> String {
    let before = player.view().clone();
    let failure = player.send(event).unwrap_err();
    assert_eq!((failure.kind, player.view()), (FailureKind::Refused, &before));
    failure.message
}

#[track_caller]
fn refused_tap(player: &mut Player, point: &str) -> String {
    refusal(player, tap_on(player, point))
}

/// The stones on a board of 15 lines.
fn position(player: &Player) -> Position {
    let rows = &board(player).rows;
    let points = |sign| {
        let all = Position::default().points().filter(|point| {
            rows[14 - usize::from(point.row())].as_bytes()[usize::from(point.column())] == sign
        });
        all.collect::<Vec<_>>()
    };
    Position::with_stones(15, &points(b'x'), &points(b'o')).unwrap()
}

fn stones(player: &Player) -> usize {
    board(player).rows.concat().matches(['x', 'o']).count()
}

fn marked(player: &Player, kind: Mark) -> Vec<String> {
    let board = board(player);
    let marks = board.marks.iter().filter(|mark| mark.kind == kind);
    let top = board.rows.len() as u8 - 1;
    marks.map(|mark| Point::new(mark.x, top - mark.y).unwrap().to_string()).collect()
}

fn status(player: &Player) -> &Status {
    let Some(Block::Status(status)) = player.view().screen.header.last() else {
        panic!("no status line")
    };
    status
}

fn dialog(player: &Player) -> Option<&str> {
    player.view().sheet.as_ref().map(|sheet| sheet.title.as_str())
}

#[track_caller]
fn button<'a>(player: &'a Player, name: &str) -> &'a Button {
    let id = format!("gomoku-{name}");
    player.view().buttons().into_iter().find(|button| button.id == id).expect("the button shows")
}

fn toasted(player: &Player, part: &str) -> bool {
    player.effects.iter().any(|effect| matches!(effect, Effect::Toast(text) if text.contains(part)))
}

/// A figure on the Records tab.
fn record(player: &mut Player, label: &str) -> String {
    player.act(Event::Tab(Tab::Records));
    let tiles = player.view().blocks().flat_map(|block| match block {
        Block::Tiles(tiles) => tiles.clone(),
        _ => Vec::new(),
    });
    let value = { tiles }.find(|tile| tile.label == label).expect("the tile shows").value;
    player.act(Event::Tab(Tab::Gomoku));
    value
}

/// Sends a press and leaves its jobs waiting.
#[track_caller]
fn begin(player: &mut Player, name: &str) {
    player.send(Event::Press(format!("gomoku-{name}"))).unwrap();
}

/// Pastes into the import dialog, which is open.
fn paste(player: &mut Player, text: &str) {
    player.act(Event::Enter { id: "gomoku-read".into(), text: text.into() });
}

/// Beats the computer at level 1 with the engine's moves, and with no help from the app.
fn win(player: &mut Player) {
    while dialog(player).is_none() {
        let game = Game::from_position(Rule::Freestyle, position(player), Stone::Black).unwrap();
        let advice = hint(&game, Effort::FULL.divided_by(200)).unwrap();
        tap(player, &advice.point.to_string());
    }
    assert_eq!(dialog(player), Some("You win!"));
}

/// Plays far from the centre and from its own stones, until the computer has won.
fn lose(player: &mut Player) {
    let corners = (0..15).step_by(2).flat_map(|x| [(x, 0), (x, 14)]);
    for (x, y) in corners {
        if dialog(player).is_none() && board(player).rows[y].as_bytes()[x] == b'.' {
            player.act(Event::Tap(x as i32, y as i32));
        }
    }
    assert_eq!(dialog(player), Some("The computer wins"));
}
