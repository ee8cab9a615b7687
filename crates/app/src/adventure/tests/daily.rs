use std::sync::LazyLock;

use chrono::NaiveDate;
use stonestairs_engine::adventure::{daily, splits};

use super::*;
use crate::Shortcut;

fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

/// The bot's win of the day on which a test's player opens the app.
static WIN: LazyLock<Run> =
    LazyLock::new(|| daily(day(15).to_epoch_days() as u32, &|| false).unwrap().run);

#[test]
fn a_daily_scores_its_first_attempt_and_any_win_keeps_the_streak() {
    let mut player = Player::open(Tab::Dungeon, None);
    player.send(Event::Shortcut(Shortcut::DailyRun)).unwrap();
    assert!(player.sees("Finding today") && !player.offers("dungeon-start-daily"));
    player.settle();
    assert_eq!(player.tile("Bot's score"), [WIN.state().score().to_string()]);
    assert!(!player.offers("adventure-watch-bot"));

    let lost = played(WIN.setup(), Bot::Brawler);
    player.press("dungeon-start-daily");
    player.play_through(&lost);
    player.press("dungeon-again");
    player.play_through(&WIN);
    assert!(player.sees("Practice sets no record") && player.sees("Your lead over the bot"));
    player.press("dungeon-change");
    assert!(player.sees(&format!("won. Your first attempt has {} points", lost.state().score())));
    assert_eq!(player.tile("Streak"), ["1"]);
    player.press("adventure-watch-bot");
    assert!(player.sees(&format!("Checked score {}", WIN.state().score())));
}

#[test]
fn a_daily_is_raced_floor_by_floor_and_is_named_by_its_date_after_midnight() {
    let mut player = Player::open(Tab::Dungeon, None);
    player.act(Event::Shortcut(Shortcut::DailyRun));
    player.press("dungeon-start-daily");
    let bot = splits(&WIN)[0];
    assert!(player.sees(&format!("0/{}", bot.turns)));
    let descent = WIN.history().iter().position(|it| matches!(it, Action::Descend(_))).unwrap();
    player.play_through(&WIN.rewound(descent));
    assert!(player.guidance().ends_with(&format!("you {0}, the bot {0}.", bot.score)));

    player.change_surroundings(|it| it.date = day(16));
    assert!(player.sees("This is the run of 2027-01-15"));
    player.press("dungeon-todays-run");
    assert!(player.sees("2027-01-16: not tried yet") && player.offers("dungeon-start-daily"));
    assert!(player.find_button("dungeon-continue").unwrap().label.contains("2027-01-15"));
    player.press("dungeon-continue");
    player.change_surroundings(|it| it.visible = true);
    assert!(player.view().sheet.is_none(), "it is said once");
}
