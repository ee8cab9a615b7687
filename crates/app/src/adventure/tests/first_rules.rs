//! A run of the first rules beside one of the second.

use super::*;

#[test]
fn a_run_of_the_first_rules_can_be_finished_after_one_of_the_second_has_begun() {
    use stonestairs_core::dungeon;
    let (old, folder) = (
        dungeon::Run::new(dungeon::Mode::Adventure, dungeon::Class::Rogue, 5.into()),
        tempfile::tempdir().unwrap(),
    );
    let mut player = Player::open(Tab::Dungeon, Some(folder.path()));
    player.start_like(&old);
    player.press("dungeon-wait");
    let old_board = player.view().screen.title.clone();
    player.presses("dungeon-menu dungeon-start dungeon-wait");
    let mut player = player.restart();
    assert_eq!(player.view().screen.id, "adventure");
    player.press("dungeon-menu");
    player.press("dungeon-finish");
    let player = player.restart();
    assert_eq!(
        (player.view().screen.id, &player.view().screen.title),
        ("dungeon-adventure", &old_board)
    );
    assert!(player.sees("Seed 5"));
}
