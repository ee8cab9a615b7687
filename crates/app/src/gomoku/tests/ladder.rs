//! Opponents, ratings and the coach.

use super::tournament::{cards, choose};
use super::*;

fn rating(player: &mut Player, rule: &str) -> String {
    record(player, &format!("{rule} rating"))
}

#[test]
fn an_opponent_is_chosen_from_the_ladder_and_shows_on_its_card() {
    let mut player = open(None);
    choose(&mut player, "gomoku-computer ladder-choose");
    let faces = player.view().buttons().into_iter().filter(|it| it.id.starts_with("ladder-opp"));
    assert_eq!(faces.count(), 16);
    choose(&mut player, "ladder-opponent-7 gomoku-start");
    let card = &cards(&player)[1];
    assert_eq!((&*card.name, card.face, &*card.detail), ("Ember", "face-7", "White · 1240"));
}

#[test]
fn a_rating_is_kept_for_each_rule_and_drawn_as_a_graph() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(Some(folder.path()));
    press(&mut player, "computer start");
    win(&mut player);
    assert!(player.sees("Your Freestyle rating: "));
    press(&mut player, "again");
    tap(&mut player, "h8");
    press(&mut player, "resign confirm-resign");
    let mut player = player.restart();
    assert_eq!(rating(&mut player, "Renju"), "–");
    player.act(Event::Tab(Tab::Records));
    let graph = player.view().blocks().find_map(|block| match block {
        Block::Graph(graph) => Some(graph.clone()),
        _ => None,
    });
    let graph = graph.expect("a graph shows");
    let [first, won, lost] = graph.values[..] else { panic!("{graph:?}") };
    assert!(
        first < won
            && lost < won
            && graph.low <= first.min(lost).into()
            && graph.high >= won.into()
    );
}

#[test]
fn a_loss_costs_more_with_the_first_move_unless_the_opening_is_fair() {
    let after_loss = |choices: &str| {
        let mut player = open(None);
        press(&mut player, &format!("computer {choices} start"));
        match choices.contains("swap2") {
            true => press(&mut player, "take-black"),
            false => tap(&mut player, "a1"),
        }
        press(&mut player, "resign confirm-resign");
        rating(&mut player, "Freestyle")
    };
    let [black, fair, white] = ["you-black", "swap2 computer-opens", "you-white"].map(after_loss);
    assert!(black < fair && fair < white, "{black} {fair} {white}");
}

#[test]
fn a_game_with_help_or_from_a_chosen_opening_is_not_rated() {
    for choices in ["coach-play", "match-tournament match-opening match-opening-D4 match-done"] {
        let mut player = open(None);
        choose(&mut player, &format!("gomoku-computer {choices} gomoku-start"));
        tap(&mut player, "a1");
        press(&mut player, "resign confirm-resign");
        assert!(player.sees("is not rated"));
        assert_eq!(rating(&mut player, "Freestyle"), "–");
    }
}

/// Plays in the corners against level 5, until the coach objects. Gives the move held back.
fn warned() -> (Player, &'static str) {
    let mut player = open(None);
    choose(&mut player, "gomoku-computer gomoku-level-5 coach-play gomoku-you-white gomoku-start");
    for point in ["a1", "o1", "a15", "o15", "a8"] {
        tap(&mut player, point);
        if task_is_warning(&player) {
            return (player, point);
        }
    }
    panic!("the coach said nothing");
}

fn task_is_warning(player: &Player) -> bool {
    status(player).text.starts_with("Look again?")
}

#[test]
fn the_coach_holds_a_losing_move_back_and_can_show_why() {
    let (mut player, point) = warned();
    let before = stones(&player);
    assert_eq!((before % 2, marked(&player, Mark::Mistake)), (1, vec![point.to_owned()]));
    assert_eq!(marked(&player, Mark::Lit), [""; 0]);
    player.press("coach-why");
    assert!(!marked(&player, Mark::Lit).is_empty());
    choose(&mut player, "coach-see-loss gomoku-last");
    assert!(marked(&player, Mark::Win).len() >= 5);
    choose(&mut player, "back coach-again");
    assert_eq!((stones(&player), task_is_warning(&player)), (before, false));
    tap(&mut player, point);
    player.press("coach-anyway");
    assert_eq!(stones(&player), before + 2);
}

#[test]
fn a_win_with_the_coach_counts_as_helped() {
    let mut player = open(None);
    choose(&mut player, "gomoku-computer coach-play gomoku-start");
    win(&mut player);
    assert_eq!(record(&mut player, "Best level beaten"), "–");
    player.act(Event::Tab(Tab::Records));
    assert!(player.sees("1 with help"));
}
