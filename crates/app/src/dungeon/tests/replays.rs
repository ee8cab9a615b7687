use stonestairs_engine::dungeon::{PostMortem, post_mortem};

use super::*;
use crate::Effect;
use crate::view::CellMarkKind;

fn pasting() -> Player {
    let mut player = Player::open(Tab::Dungeon, None);
    player.press("dungeon-menu");
    player.press("dungeon-paste");
    player
}

#[test]
fn a_copied_code_is_checked_and_stepped_through_both_ways() {
    let run = classic(Status::Won);
    let mut owner = at(&run, None);
    owner.press("dungeon-copy");
    let [.., Effect::Copy(code), Effect::Toast(_)] = &owner.effects[..] else { panic!("no copy") };

    let mut player = pasting();
    player.type_in("dungeon-paste-open", &format!("Beat this!\r\n{code}\r\n"));
    assert!(player.sees(&format!("Checked score {}", run.scene().score)));
    let second_floor = first_moment(&run, |run| run.scene().floor == 2).history().len();
    for (key, step) in [
        ("right", 1),
        ("down", second_floor),
        ("left", second_floor - 1),
        ("up", 0),
        ("space", run.history().len()),
    ] {
        player.act(Event::Key(key.into()));
        assert_eq!(player.map().turn as usize, step);
        assert_eq!(player.hero_square(), square(rewound(&run, step).scene().hero.at));
    }
    player.press("dungeon-play-seed");
    assert_eq!(player.view().screen.subtitle, format!("Classic · Seed {}", run.seed()));
    player.act(Event::Tab(Tab::Records));
    assert_eq!(player.tile("Best floor"), ["0"], "watching sets no record");
}

#[test]
fn each_kind_of_bad_code_gets_its_own_message() {
    let (mut player, code) = (pasting(), classic(Status::Won).replay().code());
    for (text, complaint) in [
        (String::new(), "not a replay code"),
        (code[..code.len() - 9].into(), "damaged or incomplete"),
        (code.replacen("SS1", "SS9", 1), "newer version"),
        (code.repeat(2000), "too long"),
    ] {
        player.type_in("dungeon-paste-open", &text);
        assert!(player.sees(complaint), "{complaint}");
    }
}

#[test]
fn a_past_run_opens_from_the_records_and_leads_back_to_them() {
    let mut player = at(&classic(Status::Dead), None);
    player.act(Event::Tab(Tab::Records));
    player.press("dungeon-run-0");
    assert_eq!((player.view().tab, player.view().screen.id), (Tab::Dungeon, "dungeon-replay"));
    player.press("back");
    assert_eq!(player.view().tab, Tab::Records);
}

#[test]
fn the_post_mortem_shows_the_way_out_on_the_board() {
    let escape = |run: &Run| match post_mortem(run, &|| false) {
        Some(PostMortem::Escape(escape)) => Some(escape),
        _ => None,
    };
    let lost = find(Mode::Adventure, Class::Knight, Bot::Brawler, |run| escape(run).is_some());
    let (mut player, escape) = (at(&lost, None), escape(&lost).unwrap());
    assert!(player.sees("would have saved you"));
    player.press("dungeon-show-rescue");
    assert_eq!(player.map().turn as usize, escape.run.history().len());
    let advice = player.map().marks.iter().find(|mark| mark.kind == CellMarkKind::Advice);
    assert_eq!(advice.unwrap().at, square(escape.run.forecast(escape.line[0]).unwrap().target));
    player.press("dungeon-play");
    assert!(player.sees("survived this fight"));
    player.press("back");
    assert!(player.offers("dungeon-again"), "the run stays lost");
}

#[test]
fn a_post_mortem_that_finds_nothing_says_so() {
    let mut run = Run::new(Mode::Adventure, Class::Knight, 0.into());
    Bot::Brawler.play(&mut run);
    // A save whose history is not how it came about is one sure way to find nothing.
    let mut json = serde_json::to_value(&run).unwrap();
    json["history"] = "".into();
    let mut saved = crate::dungeon::saved::Saved::first(0.into());
    std::sync::Arc::make_mut(&mut saved.game).run = serde_json::from_value(json).unwrap();
    let folder = tempfile::tempdir().unwrap();
    crate::store::Store::open(Some(folder.path())).save(crate::dungeon::SAVE_NAME, saved);

    let player = Player::open(Tab::Dungeon, Some(folder.path()));
    assert!(player.sees("found no move") && !player.offers("dungeon-show-rescue"));
}
