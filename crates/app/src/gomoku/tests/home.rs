//! What stands around the board: the players' cards, and the ways to everything else.

use super::*;

fn doors(player: &Player) -> Vec<String> {
    let rows = player.view().blocks().filter_map(|block| match block {
        Block::Doors(rows) => Some(rows),
        _ => None,
    });
    rows.flatten().map(|row| row.title.clone()).collect()
}

#[test]
fn a_first_visit_asks_how_to_start_and_later_ones_offer_today_s_puzzle() {
    let mut player = open(None);
    assert_eq!(doors(&player), ["Quick game", "Two players", "Learn"]);
    tap(&mut player, "h8");
    assert_eq!(doors(&player)[0], "Today's puzzle");
    player.press("home-daily");
    assert!(player.view().screen.board.is_some() && player.view().screen.back.is_some());
}

#[test]
fn a_quick_game_starts_against_the_computer_with_no_dialog() {
    let mut player = open(None);
    player.press("home-quick-game");
    assert!(player.view().sheet.is_none() && player.sees("Mochi"));
    tap(&mut player, "h8");
    assert!(player.sees("Your move"));
}

#[test]
fn the_cards_say_whose_turn_it_is_until_the_game_ends() {
    let turns = |player: &Player| -> Vec<bool> {
        let Block::Players(cards) = &player.view().screen.header[0] else { panic!("no cards") };
        cards.iter().map(|card| card.active).collect()
    };
    let mut player = open(None);
    assert_eq!(turns(&player), [true, false]);
    tap(&mut player, "h8");
    assert_eq!(turns(&player), [false, true]);
    tap(&mut player, "a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(turns(&player), [false, false]);
}
