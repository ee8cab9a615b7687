//! A daily of the first rules, which only a save can still hold.

use std::sync::Arc;

use chrono::NaiveDate;
use stonestairs_core::dungeon::Rules;

use super::*;
use crate::dungeon::game::Daily;
use crate::dungeon::records::Records;
use crate::dungeon::saved::Saved;
use crate::store::Store;

fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

#[test]
fn a_daily_in_progress_is_named_by_its_date_and_its_win_counts_for_the_streak() {
    let run = rewound(&VICTORY, VICTORY.history().len() - 1);
    let (rules, seed, class) = (Rules::newest(Mode::Adventure), run.seed(), Class::Rogue);
    let mut saved = Saved::first(seed);
    let game = Arc::make_mut(&mut saved.game);
    game.run = run.clone();
    game.daily = Some(Daily { date: day(14), rules, seed, class, par: 1 });
    let folder = tempfile::tempdir().unwrap();
    Store::open(Some(folder.path())).save(crate::dungeon::SAVE_NAME, saved);

    let mut player = Player::open(Tab::Dungeon, Some(folder.path()));
    assert!(player.sees("This is the run of 2027-01-14"));
    player.press("dungeon-todays-run");
    assert!(player.find_button("dungeon-continue").unwrap().label.contains("2027-01-14"));
    assert_eq!(player.tile("Streak"), ["0"]);
    player.press("dungeon-continue");
    player.perform(&mut run.clone(), *VICTORY.history().last().unwrap());
    assert!(player.sees("You have won the daily") && player.sees("Daily 2027-01-14"));
    player.press("dungeon-again");
    assert_eq!((player.view().screen.id, player.tile("Streak")), ("dungeon-menu-daily", vec!["1"]));
}

#[test]
fn the_best_score_of_the_latest_daily_is_kept() {
    let mut records = Records::default();
    for (date, score) in [(4, 999), (5, 800), (5, 700), (4, 999)] {
        records.win_daily(day(date), score);
    }
    assert_eq!([5, 6].map(|date| records.daily_best_on(day(date))), [Some(800), None]);
}
