use stonestairs_core::adventure::Lesson;

use super::*;
use crate::view::CellMarkKind;

#[test]
fn a_first_launch_teaches_room_by_room_and_then_begins_a_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::open(Tab::Dungeon, Some(folder.path()));
    for (number, lesson) in (1..).zip(Lesson::ALL) {
        player = player.restart();
        assert_eq!(player.view().screen.subtitle, format!("Lesson {number} of 5"));
        let advice = player.arena().marks.iter().find(|it| it.kind == CellMarkKind::Advice);
        let first = lesson.state().target(lesson.solution()[0]).unwrap();
        assert_eq!(advice.map(|it| (it.at.x, it.at.y)), Some((first.x(), first.y())));
        player.play_line(lesson.state(), &lesson.solution());
        player.press("adventure-next");
    }
    assert_eq!(player.restart().view().screen.id, "adventure");
}

#[test]
fn the_lessons_can_be_skipped_and_taken_again_without_losing_the_run() {
    let mut player = Player::open(Tab::Dungeon, None);
    player.presses("adventure-skip dungeon-wait dungeon-menu adventure-lessons");
    assert_eq!(player.view().screen.id, "adventure-lesson");
    player.press("adventure-skip");
    assert_eq!((player.view().screen.id, player.turn()), ("adventure", 1));
}

#[test]
fn danger_shows_beside_a_lesson_and_a_death_there_costs_nothing() {
    let mut player = Player::open(Tab::Dungeon, None);
    player.play_line(Lesson::Attack.state(), &Lesson::Attack.solution());
    player.press("adventure-next");
    assert!(player.guidance().starts_with("Stay here and you lose") && player.sees("Step aside"));
    while !player.sees("Nothing is lost") {
        player.take(Action::Wait, &Lesson::Dodge.state());
    }
    player.press("adventure-retry");
    assert_eq!(player.turn(), 0);
    player.act(Event::Tab(Tab::Records));
    assert!(!player.offers("adventure-run-0"));
}

#[test]
fn classic_is_two_taps_from_a_first_launch() {
    let mut player = Player::open(Tab::Dungeon, None);
    player.press("dungeon-menu");
    player.press("dungeon-classic");
    assert!(player.sees("Monsters stand still") && player.offers("dungeon-start"));
    player.press("back");
    assert_eq!(player.view().screen.id, "adventure-lesson");
}
