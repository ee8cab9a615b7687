//! Playing one's own death, and codes.

use stonestairs_engine::adventure::{Escape, PostMortem, post_mortem};

use super::*;

fn escape(run: &Run) -> Option<Escape> {
    let PostMortem::Escape(escape) = post_mortem(run, &|| false)? else { return None };
    Some(escape)
}

fn lost() -> (Run, Escape) {
    let run = moment(Class::Knight, Bot::Brawler, |run| escape(run).is_some());
    let escape = escape(&run).unwrap();
    (run, escape)
}

fn pasting(text: &str) -> Player {
    let mut player = Player::open(Tab::Dungeon, None);
    player.press("dungeon-menu");
    player.press("dungeon-paste");
    player.type_in("dungeon-paste-open", text);
    player
}

#[test]
fn a_death_is_handed_back_and_judged_before_a_way_out_is_shown() {
    let (run, escape) = lost();
    let (mut player, start) = (practising(&run, None), run.rewound(escape.position));
    assert!(player.sees("You could have lived"));
    player.press("adventure-find-it");
    assert!(player.sees("Find it") && !player.offers("adventure-solution"));
    player.play_line(start.state().clone(), &run.history()[escape.position..]);
    assert!(player.sees("That line dies"));
    player.press("adventure-solution");
    player.press("dungeon-play");
    assert!(player.sees("you would have survived"));
    player.press("back");
    player.play_line(start.state().clone(), &escape.line);
    assert!(player.sees("You lived!"));
    player.press("back");
    assert!(player.offers("dungeon-again"), "the run stays lost");
}

#[test]
fn the_book_keeps_a_death_and_whether_it_was_solved_and_its_code_poses_it_to_a_friend() {
    let ((run, escape), folder) = (lost(), tempfile::tempdir().unwrap());
    let mut player = practising(&run, Some(folder.path())).restart();
    player.settle();
    for id in ["dungeon-again", "dungeon-menu", "adventure-book"] {
        player.press(id);
    }
    assert!(player.sees("0 of 1 solved"));
    player.press("adventure-death-0");
    player.press("dungeon-copy");
    let friend = pasting(&format!("Can you live?\r\n{}\r\n", player.clipboard()));
    assert_eq!(friend.view().screen, player.view().screen);
    player.play_line(run.rewound(escape.position).state().clone(), &escape.line);
    player.press("back");
    assert!(player.sees("1 of 1 solved"));
}

#[test]
fn a_post_mortem_that_was_left_unfinished_opens_from_records() {
    let (run, _) = lost();
    let mut player = practising(&run.rewound(run.history().len() - 1), None);
    player.take(*run.history().last().unwrap(), run.rewound(run.history().len() - 1).state());
    player.press("dungeon-again");
    player.act(Event::Tab(Tab::Records));
    player.press("adventure-run-0");
    player.press("dungeon-post-mortem");
    assert!(player.sees("You could have lived"));
    player.press("back");
    assert_eq!(player.view().tab, Tab::Records);
}

#[test]
fn a_death_is_on_the_disk_before_it_shows() {
    let ((run, _), folder) = (lost(), tempfile::tempdir().unwrap());
    let before = run.rewound(run.history().len() - 1);
    let mut player = practising(&before, Some(folder.path()));
    player.take(*run.history().last().unwrap(), before.state());
    assert!(!player.sees("You died"));
    player.settle();
    assert!(player.sees("You died"));
    std::fs::remove_file(folder.path().join("adventure.save")).unwrap();
    assert!(player.restart().sees("You died"), "the earlier copy is no way back");
}

#[test]
fn a_pasted_run_is_stepped_through_and_its_seed_is_played_as_practice() {
    let run = moment(Class::Sapper, Bot::Newcomer, |run| run.state().floor() == 3);
    let mut player = pasting(&run.replay().code());
    let second = run.history().iter().position(|it| matches!(it, Action::Descend(_))).unwrap() + 1;
    for (key, step) in [("right", 1), ("down", second), ("left", second - 1), ("up", 0)] {
        player.act(Event::Key(key.into()));
        let (hero, cell) = (&player.arena().actors[0], run.rewound(step).state().hero().cell);
        assert_eq!((player.turn(), hero.at.x, hero.at.y), (step, cell.x(), cell.y()));
    }
    player.press("dungeon-play-seed");
    assert!(player.view().screen.subtitle.starts_with("Practice") && player.offers("skill-keg"));
}

#[test]
fn each_kind_of_bad_code_gets_its_own_message() {
    let (run, _) = lost();
    let code = run.replay().code();
    for (text, complaint) in [
        (code[..code.len() - 9].into(), "damaged or incomplete"),
        (code.replacen("SS2", "SS9", 1), "newer version"),
        (run.replay().at(run.history().len()).code(), "no way out"),
    ] {
        assert!(pasting(&text).sees(complaint), "{complaint}");
    }
}
