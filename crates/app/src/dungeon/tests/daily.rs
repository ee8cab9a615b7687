use chrono::NaiveDate;
use stonestairs_core::dungeon::Rules;

use super::*;
use crate::dungeon::records::Records;

fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

#[test]
fn the_daily_is_found_in_the_background_and_turns_over_at_midnight() {
    let (rules, number) = (Rules::newest(Mode::Adventure), day(15).to_epoch_days() as u32);
    let daily = stonestairs_engine::dungeon::daily(rules, number, &|| false).unwrap();
    let mut player = Player::open(Tab::Dungeon, None);
    player.press("dungeon-menu");
    player.send(Event::Press("dungeon-daily".into())).unwrap();
    assert!(player.sees("Finding today") && !player.offers("dungeon-start-daily"));
    player.settle();
    assert_eq!(player.tile("Par"), [daily.par.to_string()]);
    player.press("dungeon-start-daily");

    player.change_surroundings(|it| it.date = day(16));
    player.press("dungeon-play-on");
    let mut run = daily.start();
    Bot::LookAhead.play(&mut run);
    player.follow(&run);
    assert!(player.sees("You have won the daily") && player.sees("Daily 2027-01-15"));

    player.send(Event::Press("dungeon-again".into())).unwrap();
    assert!(player.sees("Finding today"));
    assert_eq!(player.tile("Streak"), ["1"]);
    player.setup.environment.date = day(18);
    player.send(Event::Environment(player.setup.environment.clone())).unwrap();
    assert_eq!((player.tile("Streak"), player.tile("Best streak")), (vec!["0"], vec!["1"]));
}

#[test]
fn the_best_score_of_the_latest_daily_is_kept() {
    let mut records = Records::default();
    for (date, score) in [(4, 999), (5, 800), (5, 700), (4, 999)] {
        records.win_daily(day(date), score);
    }
    assert_eq!([5, 6].map(|date| records.daily_best_on(day(date))), [Some(800), None]);
}

#[test]
fn a_daily_left_open_past_midnight_is_named_by_its_date_and_today_s_is_offered() {
    for is_closed_overnight in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut player = Player::open(Tab::Dungeon, Some(folder.path()));
        for id in ["dungeon-menu", "dungeon-daily", "dungeon-start-daily", "dungeon-wait"] {
            player.press(id);
        }
        if is_closed_overnight {
            player.setup.environment.date = day(16);
            player = player.restart();
        } else {
            player.change_surroundings(|it| it.date = day(16));
        }
        assert!(player.sees("This is the run of 2027-01-15"));
        player.press("dungeon-todays-run");
        assert!(player.sees("2027-01-16: not won yet") && player.offers("dungeon-start-daily"));
        assert!(player.find_button("dungeon-continue").unwrap().label.contains("2027-01-15"));
        player.press("dungeon-continue");
        player.change_surroundings(|it| it.visible = true);
        assert!(player.view().sheet.is_none(), "it is said once");
    }
}
