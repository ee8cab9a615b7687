//! Opening rules, passes, draws and clocks, from the screen.

use stonestairs_core::gomoku::OpeningRule;

use super::*;
use crate::Environment;
use crate::view::PlayerCard;

/// Presses buttons by their whole ids.
#[track_caller]
pub(super) fn choose(player: &mut Player, ids: &str) {
    ids.split(' ').for_each(|id| player.press(id));
}

pub(super) fn cards(player: &Player) -> &[PlayerCard] {
    let Block::Players(cards) = &player.view().screen.header[0] else { panic!("no cards") };
    cards
}

fn two_players(folder: Option<&Path>, choices: &str) -> Player {
    let mut player = open(folder);
    choose(&mut player, &format!("gomoku-new match-tournament {choices} gomoku-start"));
    player
}

fn under(opening_rule: &str) -> Player {
    two_players(None, &format!("match-opening-rule match-{opening_rule} match-done"))
}

fn task(player: &Player) -> &str {
    status(player).text.lines().next().unwrap()
}

fn clocks(player: &Player) -> [&str; 2] {
    [&cards(player)[0].clock, &cards(player)[1].clock]
}

fn wait(player: &mut Player, seconds: u32) {
    player.act(Event::Elapsed(1000 * seconds));
}

#[test]
fn taraguchi_says_who_is_to_do_what_at_every_step() {
    let mut player = under("taraguchi-10");
    assert_eq!(task(&player), "First player: place stone 1");
    assert!(refused_tap(&mut player, "a1").contains("shaded area"));
    tap(&mut player, "h8");
    assert_eq!(task(&player), "Second player: swap colours?");
    assert_eq!(button(&player, "take-black").label, "Swap");
    press(&mut player, "take-black");
    assert_eq!((&*cards(&player)[0].detail, cards(&player)[0].active), ("White", true));
    assert_eq!(marked(&player, Mark::Zone).len(), 9);
    for (point, choice) in [("h9", "take-black"), ("h7", "take-white")] {
        tap(&mut player, point);
        press(&mut player, choice);
    }
    assert!(player.view().screen.subtitle.ends_with("Taraguchi-10 · D8 Shogetsu"));
    tap(&mut player, "h10");
    player.press("match-offer-ten");
    tap(&mut player, "g8");
    assert_eq!(task(&player), "Second player: offer 2 of 10");
    assert_eq!(refused_tap(&mut player, "i8"), "i8 is symmetrical to g8, so it is the same offer");
    tap(&mut player, "g1 g2 g3 g4 g5 g6 g7 g9 g10");
    assert_eq!(
        (task(&player), marked(&player, Mark::Offer).len()),
        ("First player: pick an offer", 10)
    );
    assert!(refused_tap(&mut player, "i8").contains("not on offer"));
    tap(&mut player, "g9");
    assert_eq!((stones(&player), marked(&player, Mark::Offer).len()), (5, 0));
    assert_eq!(task(&player), "White to move (First player)");
}

#[test]
fn a_count_is_named_with_buttons_and_survives_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let choices = "match-opening-rule match-soosyrv-8 match-opening match-opening-I7 match-done";
    let mut player = two_players(Some(folder.path()), choices);
    assert!(stones(&player) == 3 && button(&player, "undo").disabled);
    press(&mut player, "take-white");
    tap(&mut player, "g9");
    player.press("match-count-3");
    assert!(status(&player).text.ends_with("Black must offer: 3"));
    press(&mut player, "take-black");
    tap(&mut player, "a1 a2");
    press(&mut player, "undo");
    let view = player.view().clone();
    let mut player = player.restart();
    assert_eq!(player.view(), &view);
    press(&mut player, "redo");
    assert_eq!(marked(&player, Mark::Offer), ["a1", "a2"]);
}

/// Does whatever the screen offers: a choice, a count, a pick, or the first point that is taken.
fn oblige(player: &mut Player, turn: usize) {
    let buttons = player.view().buttons();
    let is_decision = |id: &&String| {
        ["gomoku-take", "gomoku-place", "match-offer-ten", "match-count"]
            .iter()
            .any(|it| id.starts_with(it))
    };
    let ids: Vec<_> =
        buttons.iter().map(|button| &button.id).filter(is_decision).cloned().collect();
    if !ids.is_empty() {
        return player.press(&ids[turn % ids.len()]);
    }
    let mut points: Vec<_> = Position::default().points().collect();
    points.sort_by_key(|point| point.distance("h8".parse().unwrap()));
    assert!(points.iter().any(|point| player.send(tap_on(player, &point.to_string())).is_ok()));
    player.settle();
}

#[test]
fn the_computer_takes_every_opening_rule_to_play_from_both_seats_in_every_language() {
    let locales = ["en", "zh-Hans", "zh-Hant"].into_iter().cycle();
    for (&opening_rule, locale) in OpeningRule::ALL.iter().zip(locales) {
        let seats = match opening_rule.has_swap() {
            true => ["you-open", "computer-opens"],
            false => ["you-black", "you-white"],
        };
        for (turn, seat) in seats.into_iter().enumerate() {
            let mut player = open(None);
            let environment =
                Environment { locale: locale.into(), ..player.setup.environment.clone() };
            player.act(Event::Environment(environment));
            let id = format!("match-{}", opening_rule.name().to_lowercase());
            choose(
                &mut player,
                &format!("gomoku-computer match-tournament match-opening-rule {id}"),
            );
            choose(&mut player, &format!("match-done gomoku-{seat} gomoku-start"));
            while stones(&player) < 7 {
                oblige(&mut player, turn + 1);
            }
            assert!(!button(&player, "hint").disabled, "{opening_rule:?} {seat}");
        }
    }
}

#[test]
fn a_pass_and_an_agreed_draw_are_shown_counted_and_exported() {
    let mut player = two_players(None, "preset-first-renju");
    tap(&mut player, "h8 h9 h7");
    press(&mut player, "take-black");
    tap(&mut player, "h10 g8 g7 g7 a1");
    player.press("match-pass");
    assert!(status(&player).text.ends_with("Black passed; a second pass draws"));
    player.press("match-offer-draw");
    tap(&mut player, "a3");
    assert!(status(&player).text.contains("White offers a draw"));
    player.press("match-accept-draw");
    assert!(dialog(&player) == Some("Draw") && player.sees("agreed to a draw"));
    assert_eq!(record(&mut player, "Draws"), "1");
    press(&mut player, "see-review export as-sgf copy");
    let Some(Effect::Copy(sgf)) = player.effects.iter().find(|it| matches!(it, Effect::Copy(_)))
    else {
        panic!("nothing was copied")
    };
    for part in ["OR[RIF]", "SW[3:swap]", "OF[g8]", ";B[]", "RE[0]"] {
        assert!(sgf.contains(part), "{part} is not in {sgf}");
    }
}

#[test]
fn clocks_start_with_the_first_move_and_gain_their_increment() {
    let mut player = two_players(None, "match-clock match-clock-3 match-done");
    wait(&mut player, 50);
    assert_eq!(clocks(&player), ["3:00", "3:00"]);
    tap(&mut player, "h8");
    player.act(Event::Elapsed(10_400));
    assert_eq!(
        (clocks(&player), player.effects.last()),
        (["3:02", "2:50"], Some(&Effect::Timer(600)))
    );
    tap(&mut player, "h9");
    wait(&mut player, 5);
    assert_eq!(clocks(&player), ["2:57", "2:52"]);
    press(&mut player, "undo");
    assert_eq!(clocks(&player), ["3:02", "3:00"]);
    press(&mut player, "redo");
    assert_eq!(clocks(&player), ["3:02", "2:52"]);
}

#[test]
fn clocks_stand_while_the_board_is_out_of_sight_and_survive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = two_players(Some(folder.path()), "match-clock match-clock-3 match-done");
    tap(&mut player, "h8");
    wait(&mut player, 1);
    wait(&mut player, 2);
    let shown = player.setup.environment.clone();
    let hidden = Event::Environment(Environment { visible: false, ..shown.clone() });
    let pressing = |id: &str| Event::Press(id.into());
    for (away, back) in [
        (hidden, Event::Environment(shown)),
        (Event::Tab(Tab::About), Event::Tab(Tab::Gomoku)),
        (pressing("gomoku-puzzles"), pressing("back")),
        (pressing("gomoku-options"), pressing("close")),
    ] {
        player.effects.clear();
        player.act(away);
        wait(&mut player, 1000);
        assert!(!player.effects.iter().any(|effect| matches!(effect, Effect::Timer(_))));
        player.act(back);
        assert_eq!(clocks(&player), ["3:02", "2:57"]);
    }
    assert_eq!(clocks(&player.restart()), ["3:02", "2:57"]);
}

#[test]
fn a_flag_loses_the_game_even_while_the_computer_thinks() {
    let mut player = two_players(None, "preset-blitz");
    tap(&mut player, "h8");
    wait(&mut player, 170);
    assert!(cards(&player)[1].urgent);
    wait(&mut player, 10);
    assert_eq!((dialog(&player), clocks(&player)[1]), (Some("Black wins (First player)"), "0:00"));
    assert!(player.sees("White ran out of time"));
    press(&mut player, "stay new with-computer start");
    player.send(tap_on(&player, "h8")).unwrap();
    player.send(Event::Elapsed(u32::MAX)).unwrap();
    player.settle();
    assert_eq!((dialog(&player), stones(&player)), (Some("You win!"), 1));
}

#[test]
fn a_rule_that_does_not_fit_gives_way_to_the_latest_choice() {
    let mut player = open(None);
    choose(&mut player, "gomoku-new gomoku-size-20 match-tournament match-opening-rule match-rif");
    player.press("match-done");
    assert!(button(&player, "renju").selected && button(&player, "size-15").selected);
    press(&mut player, "standard");
    assert!(player.sees("Free opening · No clock"));
}
