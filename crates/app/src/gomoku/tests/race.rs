//! Puzzles against the clock.

use super::puzzles::{idle_move, on_day, shown, solve};
use super::*;

fn racing(folder: Option<&Path>) -> Player {
    let mut player = open(folder);
    press(&mut player, "puzzles");
    player.press("race-title");
    player
}

/// The time left and the score.
fn figures(player: &Player) -> [&str; 2] {
    let Block::Tiles(tiles) = &player.view().screen.header[0] else { panic!("no figures show") };
    [&tiles[0].value, &tiles[1].value]
}

#[test]
fn a_race_grows_harder_and_ends_with_its_score_and_the_best() {
    let mut player = racing(None);
    player.act(Event::Elapsed(60_000));
    assert_eq!(figures(&player), ["3:00", "0"], "the clock waits for the first move");
    let mut served = Vec::new();
    for _ in 0..12 {
        assert!(served.iter().all(|&(number, _)| number != shown(&player).0));
        served.push(shown(&player));
        solve(&mut player);
        player.act(Event::Elapsed(5000));
    }
    assert!(served[11].1.difficulty() > served[0].1.difficulty() + 300);
    assert_eq!(figures(&player), ["2:00", "12"]);
    player.act(Event::Elapsed(120_000));
    assert!(player.sees("12 solved") && player.sees("your best race"));

    player.press("race-again");
    solve(&mut player);
    player.act(Event::Elapsed(180_000));
    assert!(player.sees(": 1 solved") && player.sees("Your best is 12"));
}

#[test]
fn a_wrong_move_costs_time_and_its_puzzle_comes_back() {
    let mut player = racing(None);
    let failed = shown(&player).0;
    let idle = idle_move(&player);
    tap(&mut player, &idle);
    assert_eq!(figures(&player), ["2:50", "0"]);
    assert_ne!(shown(&player).0, failed);
    player.act(Event::Elapsed(170_000));
    player.press(&format!("race-puzzle-{failed}"));
    assert_eq!(shown(&player).0, failed);
    (0..2).for_each(|_| player.press("back"));
    on_day(&mut player, "2027-01-16");
    player.press("puzzle-due");
    assert_eq!(shown(&player).0, failed);
}

#[test]
fn a_race_stands_while_the_app_is_hidden_and_survives_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = racing(Some(folder.path()));
    solve(&mut player);
    player.act(Event::Elapsed(30_000));
    let number = shown(&player).0;
    let hidden = crate::Environment { visible: false, ..player.setup.environment.clone() };
    player.act(Event::Environment(hidden));
    player.act(Event::Elapsed(60_000));
    let player = player.restart();
    assert_eq!((figures(&player), shown(&player).0), (["2:30", "1"], number));
}
