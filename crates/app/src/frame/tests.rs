//! The frame's own promises, whatever the games do.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::host::{Host, Hosted};
use crate::feature::{Context, FILE_LIMIT, Feature, Input, Page, Request, Ui};
use crate::job::Stop;
use crate::player::Player;
use crate::view::{Block, Screen, Tab};
use crate::wording::Words;
use crate::{Effect, Environment, Event, Failure, FailureKind, Glance, Setup, Shortcut};

/// Wants the square of the last column that was tapped, and shows the answers as its title.
#[derive(Default)]
struct Squares {
    question: Option<i32>,
    answers: Vec<i32>,
}

impl Request for i32 {
    type Output = i32;

    fn run(&self, stop: Stop) -> i32 {
        assert!(*self != 13, "planted");
        // Zero thinks until it is told to stop.
        while *self == 0 && !stop() {
            std::thread::yield_now();
        }
        self * self
    }
}

impl Feature for Squares {
    type Command = ();
    type Request = i32;

    fn open(_: &mut Context) -> Self {
        Self::default()
    }

    fn update(&mut self, input: Input<()>, _: &mut Context) -> Result<(), Failure> {
        if let Input::Tap(x, _) = input {
            self.question = Some(x);
        }
        Ok(())
    }

    fn wanted(&self, _: &Context) -> Option<i32> {
        self.question
    }

    fn answer(&mut self, answer: i32, _: &mut Context) {
        self.question = None;
        self.answers.push(answer);
    }

    fn page(&self, _: &mut Ui<()>) -> Page {
        Page {
            screen: Screen { title: format!("{:?}", self.answers), ..Screen::default() },
            sheet: None,
        }
    }

    fn records(&self, _: &mut Ui<()>) -> Vec<Block> {
        panic!("planted")
    }

    fn rules(&self, _: Words) -> Vec<Block> {
        Vec::new()
    }

    fn is_under_way(&self) -> bool {
        false
    }

    fn glance(&self, _: Words) -> Glance {
        Glance::default()
    }
}

struct Bench(Host<Squares>, Context);

impl Bench {
    fn new() -> Self {
        let mut context = Context::new(Setup::new("en", "2027-01-15".parse().unwrap(), 1));
        Self(Host::open(Tab::Dungeon, &mut context), context)
    }

    fn ask(&mut self, question: i32) -> u32 {
        self.0.update(Input::Tap(question, 0), &mut self.1).unwrap();
        self.started().unwrap()
    }

    fn started(&mut self) -> Option<u32> {
        self.0.schedule(&mut self.1);
        self.1.effects.pop().map(|effect| match effect {
            Effect::Work { job, .. } => job,
            other => panic!("{other:?}"),
        })
    }

    fn answers_after(&mut self, done: u32) -> String {
        assert!(self.0.finish(done, &mut self.1).is_ok());
        self.0.page(&mut self.1).screen.title
    }
}

#[test]
fn only_the_wanted_answer_arrives_and_only_once() {
    let mut bench = Bench::new();
    let stale = bench.ask(2);
    bench.0.take_job(stale).unwrap().run();
    let fresh = bench.ask(3);
    assert_eq!(bench.answers_after(stale), "[]");
    assert_eq!(bench.answers_after(fresh), "[]", "it has not been run yet");
    bench.0.take_job(fresh).unwrap().run();
    assert!(bench.0.take_job(fresh).is_none());
    assert_eq!(bench.answers_after(fresh), "[9]");
    assert_eq!(bench.answers_after(fresh), "[9]");
    assert_eq!(bench.started(), None);
}

#[test]
fn leaving_the_tab_or_hiding_the_app_stops_a_job_and_coming_back_starts_it_again() {
    let changes: [fn(&mut Context, bool); 2] = [
        |context, away| context.tab = if away { Tab::About } else { Tab::Dungeon },
        |context, away| context.environment.visible = !away,
    ];
    for change in changes {
        let mut bench = Bench::new();
        let id = bench.ask(0);
        let job = bench.0.take_job(id).unwrap();
        let thread = std::thread::spawn(|| job.run());
        change(&mut bench.1, true);
        assert_eq!(bench.started(), None);
        thread.join().unwrap();
        assert_eq!(bench.answers_after(id), "[]");
        change(&mut bench.1, false);
        assert!(bench.started().is_some_and(|again| again != id));
    }
}

#[test]
fn a_job_that_panics_is_reported_and_not_run_again() {
    let mut bench = Bench::new();
    let id = bench.ask(13);
    bench.0.take_job(id).unwrap().run();
    assert!(bench.0.finish(id, &mut bench.1).is_err());
    assert_eq!(bench.started(), None);
}

#[test]
fn events_that_name_nothing_in_the_view_change_nothing() {
    let mut player = Player::open(Tab::About, None);
    let before = player.view().clone();
    for event in [
        Event::Press("no-such-button".into()),
        Event::Enter { id: "rules-gomoku".into(), text: "1".into() },
        Event::Tap(1, 1),
        Event::File("not Base64!".into()),
    ] {
        assert_eq!(player.send(event).unwrap_err().kind, FailureKind::Invalid);
        assert_eq!(*player.view(), before);
    }
    let oversized = Event::File("AAAA".repeat(FILE_LIMIT as usize / 3 + 1));
    assert_eq!(
        player.send(oversized).unwrap_err().message,
        "That is too large: the limit is 8 MB."
    );
}

#[test]
fn the_app_reopens_on_its_tab_and_follows_the_language() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::open(Tab::Records, Some(folder.path()));
    player.press("records-gomoku");
    let mut player = player.restart();
    assert_eq!(player.view().screen.id, "records-gomoku");
    let environment = Environment { locale: "zh-TW".into(), ..player.setup.environment.clone() };
    player.act(Event::Environment(environment));
    assert_eq!(player.view().tabs, ["地牢", "五子棋", "紀錄", "關於"]);
}

#[test]
fn escape_leaves_a_page_of_rules() {
    let mut player = Player::open(Tab::About, None);
    player.press("rules-dungeon");
    assert_eq!(player.view().screen.title, "Dungeon rules");
    player.act(Event::Key("escape".into()));
    assert_eq!(player.view().screen.id, "about");
}

#[test]
fn a_damaged_save_is_told_in_a_dialog_that_holds_the_page_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::open(Tab::About, Some(folder.path()));
    player.act(Event::Tab(Tab::Records));
    fs::write(folder.path().join("place.save"), "damaged").unwrap();
    let mut player = player.restart();
    assert!(player.sees("A save was damaged"));
    assert!(player.send(Event::Press("rules-gomoku".into())).is_err());
    player.press("understood");
    player.press("rules-gomoku");
    assert_eq!(player.view().screen.id, "rules-gomoku");
}

#[test]
fn a_state_that_panics_on_its_way_to_the_screen_is_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::open(Tab::Dungeon, Some(folder.path()));
    let app = &mut player.app;
    app.games[0] = Box::new(Host::<Squares>::open(Tab::Dungeon, &mut app.context));
    player.send(Event::Tab(Tab::About)).unwrap();
    assert!(catch_unwind(AssertUnwindSafe(|| player.send(Event::Tab(Tab::Records)))).is_err());
    // The save that was under way must not pick it up either.
    let save = player.app.take_job(player.jobs[0]).unwrap();
    save.run();
    assert_eq!(player.restart().view().tab, Tab::About);
}

#[test]
fn a_save_that_failed_is_tried_again_when_the_app_is_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::open(Tab::Dungeon, Some(folder.path()));
    let (obstacle, file) =
        (folder.path().join("adventure.new"), folder.path().join("adventure.save"));
    let before = fs::read(&file).unwrap();
    fs::create_dir(&obstacle).unwrap();
    player.press("adventure-skip");
    assert_eq!(fs::read(&file).unwrap(), before);
    fs::remove_dir(&obstacle).unwrap();
    player.act(Event::Environment(Environment {
        visible: false,
        ..player.setup.environment.clone()
    }));
    assert_ne!(fs::read(&file).unwrap(), before);
}

#[test]
fn each_shortcut_opens_its_page_and_loses_no_game() {
    let mut player = Player::open(Tab::Gomoku, None);
    for id in ["gomoku-computer", "gomoku-start"] {
        player.press(id);
    }
    player.act(Event::Tap(7, 7));
    let game = player.view().screen.clone();
    let mut take = |shortcut| {
        player.act(Event::Tab(Tab::About));
        player.act(Event::Shortcut(shortcut));
        (player.view().screen.clone(), player.view().sheet.is_some())
    };
    assert_eq!(take(Shortcut::DailyRun).0.id, "dungeon-menu-daily");
    assert!(take(Shortcut::DailyPuzzle).0.subtitle.starts_with("Today's puzzle"));
    assert_eq!(take(Shortcut::TwoPlayers), (game.clone(), true), "it asks first");
    assert_eq!(take(Shortcut::Continue), (game, false));
    for id in ["gomoku-resign", "gomoku-confirm-resign"] {
        player.press(id);
    }
    player.act(Event::Shortcut(Shortcut::TwoPlayers));
    assert!(player.view().sheet.is_none() && player.sees("Two players · Freestyle"));
}

#[test]
fn the_computer_s_move_and_a_turn_s_result_are_announced() {
    let announced = |player: &Player, part: &str| {
        player.effects.iter().any(|it| matches!(it, Effect::Announce(text) if text.contains(part)))
    };
    let mut player = Player::open(Tab::Gomoku, None);
    for id in ["gomoku-computer", "gomoku-you-white", "gomoku-start"] {
        player.press(id);
    }
    assert!(announced(&player, "Black plays h8\nYour move (White)"));
    player.act(Event::Tab(Tab::Dungeon));
    for id in ["dungeon-menu", "dungeon-classic"] {
        player.press(id);
    }
    player.act(Event::Enter { id: "dungeon-start-seed".into(), text: "15".into() });
    for key in "up right right up up right up up right right left up up up up".split(' ') {
        player.act(Event::Key(key.into()));
    }
    assert!(announced(&player, "floor 2") && announced(&player, "Bat"));
}
