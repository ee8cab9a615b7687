//! The dungeon as a player meets it. Beside the app, each test keeps a run of its own to check against.

mod adventure;
mod classic;
mod content;
mod daily;
mod replays;
mod slips;
mod walking;

use std::sync::LazyLock;

use stonestairs_core::dungeon::{self, Action, Cell, Class, Mode, Run, Status};
use stonestairs_engine::dungeon::Bot;

use super::names::Named;
use crate::player::Player;
use crate::view::{Block, Board, Button, DungeonBoard, PieceRole, Square, Tab};
use crate::{Direction, Environment, Event};

/// The first run that `bot` ends as wanted. Searching for it lets the rules be rebalanced.
fn find(mode: Mode, class: Class, bot: Bot, wanted: impl Fn(&Run) -> bool) -> Run {
    let runs = (0..200).map(|seed| {
        let mut run = Run::new(mode, class, seed.into());
        bot.play(&mut run);
        run
    });
    runs.into_iter().find(wanted).expect("some seed ends that way")
}

static VICTORY: LazyLock<Run> = LazyLock::new(|| {
    find(Mode::Adventure, Class::Rogue, Bot::LookAhead, |run| run.status() == Status::Won)
});

fn classic(status: Status) -> Run {
    find(Mode::Classic, Class::Knight, Bot::Careful, |run| run.status() == status)
}

/// `run` as it stood after `steps` actions.
fn rewound(run: &Run, steps: usize) -> Run {
    let mut earlier = run.replay().start();
    run.history()[..steps].iter().for_each(|&action| drop(earlier.act(action).unwrap()));
    earlier
}

/// `run` at the first moment at which `wanted` holds.
fn first_moment(run: &Run, wanted: impl Fn(&Run) -> bool) -> Run {
    let (mut moment, mut actions) = (run.replay().start(), run.history().iter());
    while !wanted(&moment) {
        moment.act(*actions.next().expect("such a moment comes")).unwrap();
    }
    moment
}

fn tap(cell: Cell) -> Event {
    Event::Tap(cell.x().into(), cell.y().into())
}

fn square(cell: Cell) -> Square {
    Square { x: cell.x(), y: cell.y() }
}

fn swipe(direction: dungeon::Direction) -> Event {
    let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    Event::Swipe(ways.into_iter().find(|&way| direction == way.into()).unwrap())
}

/// A player who has played `run` so far.
fn at(run: &Run, folder: Option<&std::path::Path>) -> Player {
    let mut player = Player::open(Tab::Dungeon, folder);
    player.start_like(run);
    player.follow(run);
    player
}

impl Player {
    pub(crate) fn type_in(&mut self, id: &str, text: &str) {
        self.act(Event::Enter { id: id.into(), text: text.into() });
    }

    /// Begins a run like `run`. No menu offers the first rules, but a replay of theirs does.
    pub(crate) fn start_like(&mut self, run: &Run) {
        self.press("dungeon-menu");
        if run.class().is_some() {
            self.press("dungeon-paste");
            self.type_in("dungeon-paste-open", &run.replay().start().replay().code());
            self.press("dungeon-play-seed");
        } else {
            self.press("dungeon-classic");
            self.type_in("dungeon-start-seed", &run.seed().to_string());
        }
    }

    /// Plays the actions of `run` from its start.
    fn follow(&mut self, run: &Run) {
        let mut mirror = run.replay().start();
        run.history().iter().for_each(|&action| self.perform(&mut mirror, action));
    }

    /// Takes an action as a thumb would, and in `mirror` too.
    fn perform(&mut self, mirror: &mut Run, action: Action) {
        let target = mirror.forecast(action).unwrap().target;
        match action {
            Action::Take(_) | Action::Buy(_) | Action::Learn(_) => {
                let words = action.to_string();
                let (verb, object) = words.split_once(' ').unwrap();
                self.press(&format!("dungeon-{verb}-{object}"));
                self.press(&format!("dungeon-{verb}"));
            }
            Action::Move(direction) => self.act(swipe(direction)),
            Action::Use(skill) => self.press(&skill.key("")),
            Action::Aim(skill, _) => {
                self.press(&skill.key(""));
                self.act(tap(target));
            }
            Action::Bomb(direction) => {
                self.press("dungeon-bomb");
                self.act(swipe(direction));
            }
            Action::Leave => self.press("dungeon-leave"),
            _ => self.press("dungeon-wait"),
        }
        if self.offers("dungeon-go-ahead") {
            self.press("dungeon-go-ahead");
        }
        mirror.act(action).unwrap();
        assert_eq!(self.map().turn as usize, mirror.history().len(), "after {action}");
    }

    fn map(&self) -> &DungeonBoard {
        match &self.view().screen.board {
            Some(Board::Dungeon(board)) => board,
            _ => panic!("{} has no dungeon board", self.view().screen.id),
        }
    }

    fn hero_square(&self) -> Square {
        self.map().pieces.iter().find(|piece| piece.role == PieceRole::Hero).unwrap().at
    }

    pub(crate) fn find_button(&self, id: &str) -> Option<&Button> {
        self.view().buttons().into_iter().find(|button| button.id == id)
    }

    pub(crate) fn offers(&self, id: &str) -> bool {
        self.find_button(id).is_some_and(|button| !button.disabled)
    }

    fn log(&self) -> Vec<(u32, String)> {
        let Some(Block::Log(lines)) = self.view().screen.body.last() else { panic!("no log") };
        lines.iter().map(|line| (line.number, line.text.clone())).collect()
    }

    /// The values of the large figures with this label.
    pub(crate) fn tile(&self, label: &str) -> Vec<&str> {
        let tiles = self.view().blocks().flat_map(|block| match block {
            Block::Tiles(tiles) => tiles.as_slice(),
            _ => &[],
        });
        tiles.filter(|tile| tile.label == label).map(|tile| tile.value.as_str()).collect()
    }

    pub(crate) fn change_surroundings(&mut self, change: impl FnOnce(&mut Environment)) {
        change(&mut self.setup.environment);
        self.act(Event::Environment(self.setup.environment.clone()));
    }
}
