//! Adventure as a player meets it. Beside the app, each test keeps a run of its own to check against.

mod daily;
mod deaths;
mod first_rules;
mod lessons;
mod monkey;
mod playing;
mod progress;
mod wording;

use stonestairs_core::adventure::{
    self, Action, Cell, Class, Feats, Phase, Run, Seed, Setup, State,
};
use stonestairs_engine::adventure::Bot;

use crate::player::Player;
use crate::view::{Arena, Block, Board, Tab};
use crate::{Direction, Effect, Event};

fn played(setup: Setup, bot: Bot) -> Run {
    let mut run = Run::new(setup);
    bot.play(&mut run);
    run
}

/// The first moment of a bot's runs at which `wanted` holds. Searching for it lets the rules be
/// rebalanced.
fn moment(class: Class, bot: Bot, wanted: impl Fn(&Run) -> bool) -> Run {
    let mut runs = (0..200).map(|seed| {
        let mut run = Run::new(Setup::new(seed.into(), class));
        bot.play_until(&mut run, &wanted);
        run
    });
    runs.find(&wanted).expect("such a moment comes")
}

fn tap(cell: Cell) -> Event {
    Event::Tap(cell.x().into(), cell.y().into())
}

fn hold(cell: Cell) -> Event {
    Event::Hold(cell.x().into(), cell.y().into())
}

fn swipe(direction: adventure::Direction) -> Event {
    let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    Event::Swipe(ways.into_iter().find(|&way| direction == way.into()).unwrap())
}

/// A player who is practising `run`, and has played it so far.
fn practising(run: &Run, folder: Option<&std::path::Path>) -> Player {
    let mut player = Player::open(Tab::Dungeon, folder);
    player.press("dungeon-menu");
    player.press(&format!("hero-{}", run.setup().class.id()));
    player.type_in("dungeon-start-seed", &run.setup().seed.to_string());
    player.play_through(run);
    player
}

impl Player {
    fn arena(&self) -> &Arena {
        match &self.view().screen.board {
            Some(Board::Arena(arena)) => arena,
            _ => panic!("{} has no arena", self.view().screen.id),
        }
    }

    /// Presses each button, and confirms whatever is then shown.
    fn presses(&mut self, ids: &str) {
        for id in ids.split(' ') {
            self.press(id);
            if self.offers("adventure-confirm") {
                self.press("adventure-confirm");
            }
        }
    }

    fn turn(&self) -> usize {
        self.arena().turn as usize
    }

    fn guidance(&self) -> &str {
        let Block::Status(status) = &self.view().screen.controls[0] else { panic!("no status") };
        &status.text
    }

    fn clipboard(&self) -> String {
        let copied = |effect: &Effect| match effect {
            Effect::Copy(text) => Some(text.clone()),
            _ => None,
        };
        self.effects.iter().rev().find_map(copied).expect("something was copied")
    }

    /// Begins a newcomer's runs until `bot` ends one as wanted, and gives that. It is yet to be played.
    fn begin_run_that(&mut self, bot: Bot, wanted: impl Fn(&Run) -> bool) -> Run {
        let mut runs = (0..50).map(|_| {
            for id in
                ["dungeon-menu", "dungeon-start", "dungeon-hero", "dungeon-copy-seed", "close"]
            {
                self.send(Event::Press(id.into())).unwrap();
            }
            let seed: Seed = self.clipboard().parse().unwrap();
            played(Setup::new(seed, Class::Knight).with_feats(Feats::NONE), bot)
        });
        runs.find(wanted).expect("some seed ends that way")
    }

    /// Plays all of `run` from its start. Searches wait until the end, as under a fast thumb.
    fn play_through(&mut self, run: &Run) {
        let mut mirror = Run::new(run.setup());
        for &action in run.history() {
            self.take(action, mirror.state());
            mirror.apply(action).unwrap();
            assert!(mirror.state().phase() == Phase::Dead || self.turn() == mirror.history().len());
        }
        self.settle();
    }

    fn play_line(&mut self, mut state: State, line: &[Action]) {
        for &action in line {
            self.take(action, &state);
            self.settle();
            state.apply(action).unwrap();
        }
    }

    /// Takes an action on `state` as a thumb would, with whatever confirming it needs.
    fn take(&mut self, action: Action, state: &State) {
        let press = |id: &str| Event::Press(id.into());
        let option = press(&format!("dungeon-{action}").replace(' ', "-"));
        let target = tap(state.target(action).unwrap());
        let (first, second) = match action {
            Action::Move(direction) => (swipe(direction), None),
            Action::Use(skill) | Action::Aim(skill, _) => {
                (press(&format!("skill-{}", skill.id())), None)
            }
            Action::Bomb(_) => (press("dungeon-bomb"), None),
            Action::Take(_) => (option, Some(press("dungeon-take"))),
            Action::Buy(_) => (option, Some(press("dungeon-buy"))),
            Action::Descend(_) => (target.clone(), None),
            _ => (option, None),
        };
        [first].into_iter().chain(second).for_each(|event| self.send(event).unwrap());
        if self.offers("cancel") && !self.offers("adventure-confirm") {
            self.send(target).unwrap();
        }
        for id in ["adventure-confirm", "dungeon-go-ahead"] {
            if self.offers(id) {
                self.send(press(id)).unwrap();
            }
        }
    }
}
