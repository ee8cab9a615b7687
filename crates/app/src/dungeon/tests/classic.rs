use std::fs;

use super::*;
use crate::view::{Card, Tone};
use crate::{Cue, Effect, FailureKind};

fn card(player: &Player) -> Option<&Card> {
    player.view().blocks().find_map(|block| match block {
        Block::Card(card) => Some(card),
        _ => None,
    })
}

#[test]
fn the_board_has_the_classic_signs_and_colours() {
    let run = Run::new(Mode::Classic, Class::Knight, 7.into());
    let (player, scene) = (at(&run, None), run.scene());
    assert_eq!(player.view().screen.subtitle, "Classic · Seed 7");
    let board = player.map();
    for (tile, letter) in scene.tiles.iter().zip(board.rows.concat().bytes()) {
        let look = board.tiles[usize::from(letter - b'a')].look;
        let expected = match tile.terrain.unwrap() {
            dungeon::Terrain::Wall => ('█', "#8B4513"),
            dungeon::Terrain::Stairs => ('▼', "#FFD700"),
            _ => ('·', "#555555"),
        };
        assert_eq!(((look.sign, look.color), look.icon), (expected, None));
    }
    let hero = board.pieces.last().unwrap();
    assert_eq!((hero.at, hero.look.sign, hero.look.color), (square(scene.hero.at), '@', "#00FFFF"));
    assert_eq!(board.pieces.len(), 1 + scene.monsters.len() + scene.items.len());
}

#[test]
fn a_win_shows_a_gold_card_and_ends_the_run() {
    let run = classic(Status::Won);
    let mut player = at(&run, None);
    let kills = run.scene().hero.kills.to_string();
    let card = card(&player).unwrap();
    assert_eq!(
        (card.tone, &*card.stats[0].value, &card.stats[1].value),
        (Tone::Gold, "10", &kills)
    );
    assert!(player.effects.contains(&Effect::Cue(Cue::Win)));

    player.press("close");
    assert!(player.find_button("dungeon-up").unwrap().disabled);
    let before = player.view().clone();
    for event in [Event::Swipe(Direction::Up), Event::Tap(1, 1)] {
        assert_eq!(player.send(event).unwrap_err().kind, FailureKind::Refused);
    }
    assert_eq!(*player.view(), before);
    player.press("dungeon-again");
    assert!(player.offers("dungeon-up") && player.map().turn == 0);

    player.act(Event::Tab(Tab::Records));
    assert_eq!(player.tile("Best floor"), ["10"]);
    assert_eq!(player.tile("Most kills"), [&kills]);
    assert_eq!(player.tile("Wins"), ["0", "1"]);
}

#[test]
fn a_death_shows_only_once_it_is_in_both_copies_and_is_never_undone() {
    let (run, folder) = (classic(Status::Dead), tempfile::tempdir().unwrap());
    let mut player = at(&rewound(&run, run.history().len() - 1), Some(folder.path()));
    let Some(&Action::Move(last)) = run.history().last() else { unreachable!() };
    let before = player.view().clone();
    player.send(swipe(last)).unwrap();
    player.send(Event::Press("dungeon-menu".into())).unwrap();
    assert_eq!(*player.view(), before);
    assert!(!player.effects.contains(&Effect::Cue(Cue::Loss)));
    player.settle();
    assert_eq!(card(&player).unwrap().tone, Tone::Danger);

    let setup = player.setup.clone();
    drop(player);
    fs::write(folder.path().join("dungeon.save"), "damaged").unwrap();
    let mut player = Player::with(setup);
    player.press("understood");
    assert_eq!(card(&player).unwrap().tone, Tone::Danger);
    player.act(Event::Tab(Tab::Records));
    assert!(player.sees("Slain by the") && player.sees(&format!("Seed {}", run.seed())));
    assert!(player.offers("dungeon-run-0") && !player.offers("dungeon-run-1"));
}

#[test]
fn the_log_survives_a_restart_and_follows_the_language() {
    let folder = tempfile::tempdir().unwrap();
    let run = first_moment(&classic(Status::Won), |run| run.scene().floor == 5);
    let player = at(&run, Some(folder.path()));
    let (log, hero) = (player.log(), player.hero_square());
    assert_eq!(log.len(), 40);
    assert!(log.windows(2).all(|pair| pair[0].0 == pair[1].0 + 1));
    assert!(log.iter().any(|(_, text)| text.contains("strikes back for")));

    let mut player = player.restart();
    assert_eq!((player.log(), player.hero_square()), (log.clone(), hero));
    player.change_surroundings(|it| it.locale = "zh-TW".into());
    assert!(player.log()[0].1.contains("第 5 層"));
    player.change_surroundings(|it| it.locale = "en".into());
    assert_eq!(player.log(), log);
}

#[test]
fn bad_seeds_and_stray_touches_change_nothing() {
    let mut player = at(&Run::new(Mode::Classic, Class::Knight, 7.into()), None);
    let before = player.view().clone();
    for (x, y) in [(-1, 0), (9, 9), (0, 0), (i32::MAX, i32::MIN)] {
        player.act(Event::Tap(x, y));
    }
    assert_eq!(*player.view(), before);
    player.press("dungeon-menu");
    for (text, complaint) in [(" \n".into(), "Type a number"), ("9".repeat(65), "at most 64")] {
        let error =
            player.send(Event::Enter { id: "dungeon-start-seed".into(), text }).unwrap_err();
        assert!(error.message.contains(complaint), "{error}");
    }
    player.press("back");
    assert_eq!(*player.view(), before);
}

#[test]
fn a_new_run_asks_before_it_ends_a_live_one_and_other_modes_keep_theirs() {
    let mut player = at(&rewound(&classic(Status::Won), 3), None);
    let hero = player.hero_square();
    player.start_like(&VICTORY);
    assert!(player.view().sheet.is_none());
    player.press("dungeon-menu");
    player.press("dungeon-classic");
    player.press("dungeon-start");
    player.press("cancel");
    player.press("dungeon-continue");
    assert_eq!((player.map().turn, player.hero_square()), (3, hero));

    player.press("dungeon-menu");
    player.press("dungeon-start");
    player.press("dungeon-abandon-yes");
    assert_eq!(player.map().turn, 0);
    player.act(Event::Tab(Tab::Records));
    assert!(player.sees("Given up"));
}

#[test]
fn the_history_pages_and_the_widget_follows_the_run() {
    let run = rewound(&classic(Status::Won), 1);
    let mut player = at(&run, None);
    for _ in 0..12 {
        player.start_like(&run);
        player.press("dungeon-abandon-yes");
        player.follow(&run);
    }
    player.change_surroundings(|it| it.visible = false);
    let Some(Effect::Widget(widget)) = player.effects.last() else { panic!("no widget") };
    assert!(widget.dungeon.progress.starts_with("Floor 1 · HP"));
    assert_eq!(widget.dungeon.record, "Best: floor 1, 0 kills");

    player.act(Event::Tab(Tab::Records));
    assert!(player.offers("dungeon-run-11") && !player.offers("dungeon-run-1"));
    player.press("page-next");
    assert!(player.offers("dungeon-run-0") && !player.offers("dungeon-run-2"));
}
