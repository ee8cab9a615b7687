//! What people do by accident, and what the app must then keep for them.

use stonestairs_core::dungeon::Phase;

use super::*;
use crate::view::CellMarkKind;
use crate::{Effect, Widget};

#[test]
fn danger_comes_before_any_lesson() {
    let mut warnings = 0;
    for seed in 0..12 {
        let mut run = Run::new(Mode::Adventure, Class::Witch, (seed + 28).into());
        let mut player = at(&run, None);
        while run.status() == Status::Playing && run.scene().floor == 1 && run.history().len() < 40
        {
            let scene = run.scene();
            let harm = run.forecast(Action::Wait).map_or(0, |it| it.harm.most);
            if harm > 0 && scene.lesson.is_some() {
                let Block::Status(status) = &player.view().screen.controls[0] else { panic!() };
                assert!(status.text.starts_with("Stay"), "seed {seed}: {}", status.text);
                warnings += 1;
            }
            // She burns what she meets and then walks into the flames.
            let bolt = run.actions().into_iter().find(|it| matches!(it, Action::Aim(..)));
            let burning = |it: &&dungeon::Tile| it.terrain == Some(dungeon::Terrain::Fire);
            let flames =
                scene.tiles.iter().find(burning).and_then(|it| run.step_toward(it.at).ok());
            let action = bolt.or(flames).or(run.explore().ok()).unwrap_or(run.actions()[0]);
            player.perform(&mut run, action);
        }
    }
    assert!(warnings > 5, "only {warnings} moments had both");
}

#[test]
fn going_down_with_a_ware_ticked_asks_first() {
    let run = first_moment(&VICTORY, |run| run.scene().phase == Phase::Shop);
    let buy = run.actions().into_iter().find(|it| matches!(it, Action::Buy(_))).unwrap();
    for (answer, actions) in
        [("close", 0), ("dungeon-leave-without", 1), ("dungeon-buy-and-leave", 2)]
    {
        let mut player = at(&run, None);
        player.press(&format!("dungeon-{buy}").replace(' ', "-"));
        player.press("dungeon-leave");
        assert_eq!(player.map().turn as usize, run.history().len());
        player.press(answer);
        assert_eq!(player.map().turn as usize, run.history().len() + actions);
        assert_eq!(player.offers("dungeon-buy"), actions == 0, "the ware is still ticked");
    }
}

#[test]
fn back_cancels_an_aim() {
    let mut player = at(&VICTORY.replay().start(), None);
    let takes_back =
        |player: &Player| player.view().buttons().iter().any(|it| it.key == Some("escape"));
    assert!(!takes_back(&player));
    player.press("skill-dash");
    assert!(takes_back(&player));
    player.act(Event::Key("escape".into()));
    assert!(!takes_back(&player));
    assert!(player.map().marks.iter().all(|mark| mark.kind != CellMarkKind::Target));
}

#[test]
fn the_post_mortem_of_a_past_run_opens_from_records() {
    let lost = find(Mode::Adventure, Class::Knight, Bot::Brawler, |run| {
        let found = stonestairs_engine::dungeon::post_mortem(run, &|| false);
        matches!(found, Some(stonestairs_engine::dungeon::PostMortem::Escape(_)))
    });
    let mut player = at(&lost, None);
    player.press("dungeon-show-rescue");
    let first = player.view().screen.clone();
    player.press("back");
    player.press("dungeon-again");
    player.act(Event::Tab(Tab::Records));
    player.press("dungeon-run-0");
    player.press("dungeon-post-mortem");
    assert_eq!(
        (&player.view().screen.board, &player.view().screen.subtitle),
        (&first.board, &first.subtitle)
    );
    player.press("back");
    assert_eq!(player.view().tab, Tab::Records);
}

fn widget(player: &Player) -> &Widget {
    let mut widgets = player.effects.iter().filter_map(|effect| match effect {
        Effect::Widget(widget) => Some(widget),
        _ => None,
    });
    widgets.next_back().unwrap()
}

#[test]
fn the_widget_shows_and_opens_the_run_in_progress_after_another_has_ended() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = at(&rewound(&VICTORY, 9), Some(folder.path()));
    let progress = widget(&player).dungeon.progress.clone();
    let lost = classic(Status::Dead);
    player.start_like(&lost);
    player.follow(&lost);
    assert_eq!(widget(&player).dungeon.progress, progress);
    player.act(Event::Launch(Tab::Dungeon));
    assert_eq!((player.view().screen.id, player.map().turn), ("dungeon-adventure", 9));
}

#[test]
fn the_widget_changes_game_when_one_is_played_and_not_when_one_is_looked_at() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = at(&rewound(&VICTORY, 9), Some(folder.path()));
    player.act(Event::Tab(Tab::Records));
    player.press("records-gomoku");
    player.act(Event::Tab(Tab::Gomoku));
    assert_eq!(widget(&player).latest, Tab::Dungeon);
    player.act(Event::Tap(7, 7));
    assert_eq!(widget(&player).latest, Tab::Gomoku);
    player.act(Event::Tab(Tab::Dungeon));
    let mut player = player.restart();
    assert_eq!(widget(&player).latest, Tab::Gomoku);
    for id in ["gomoku-resign", "gomoku-confirm-resign"] {
        player.act(Event::Tab(Tab::Gomoku));
        player.press(id);
    }
    assert_eq!(widget(&player).latest, Tab::Dungeon, "only the run is in progress now");
}

#[test]
fn the_widget_follows_a_silent_move_and_gets_the_boards_once_the_app_is_hidden() {
    let mut player = at(&Run::new(Mode::Adventure, Class::Knight, 1.into()), None);
    for event in [Event::Tab(Tab::Gomoku), Event::Tap(7, 7), Event::Tab(Tab::Dungeon)] {
        player.act(event);
    }
    player.press("dungeon-wait");
    assert_eq!((widget(&player).latest, &widget(&player).boards), (Tab::Dungeon, &None));

    let mut environment = crate::Setup::new("en", "2027-01-15".parse().unwrap(), 1).environment;
    environment.visible = false;
    player.act(Event::Environment(environment));
    let boards = widget(&player).boards.as_deref().unwrap();
    let (Some(Board::Dungeon(shown)), Some(Board::Gomoku(stones))) =
        (&boards.dungeon, &boards.gomoku)
    else {
        panic!("no boards")
    };
    assert_eq!((shown.turn, &*stones.rows[7]), (1, ".......x......."));
}
