//! What outlasts a run: records, feats, ranks, the codex and the widget.

use stonestairs_core::adventure::Unlock;

use super::*;
use crate::adventure::names::{self, Named};
use crate::view::BeatKind;
use crate::wording::Words;

#[test]
fn a_win_shows_its_build_and_unlocks_opens_a_rank_and_is_found_from_its_records() {
    let mut player = Player::open(Tab::Dungeon, None);
    let run = player.begin_run_that(Bot::Deep, |run| run.state().phase() == Phase::Won);
    player.play_through(&run);
    let (words, score) = (Words::English, run.state().score().to_string());
    assert!(player.sees("Victory") && player.sees("Your best score yet") && player.sees("Rank 1"));
    let sheet = serde_json::to_string(&player.view().sheet).unwrap();
    let names = run.feats().iter().map(|it| it.name(words));
    for name in
        names.chain(run.state().hero().relics().map(|it| it.name(words))).chain([score.clone()])
    {
        assert!(sheet.contains(&name), "{name}");
    }

    player.press("dungeon-change");
    for class in Class::ALL {
        let is_open = run.feats().allows(Unlock::Class(*class));
        assert_eq!(player.offers(&format!("hero-{}", class.id())), is_open);
    }
    assert!(player.offers("adventure-easier") && !player.offers("adventure-harder"));
    player.press("adventure-codex");
    assert!(player.sees(&format!("Feats {}/30", run.feats().iter().count())));
    player.press("adventure-codex-monsters");
    assert!(player.sees("Demon King"));
    player.press("back");
    player.press("dungeon-start");
    assert_eq!(player.view().screen.subtitle, "Knight · Rank 1");

    for id in ["dungeon-best-score", "adventure-best-knight", "adventure-run-0"] {
        player.act(Event::Tab(Tab::Records));
        player.press(id);
        assert!(player.sees(&format!("Checked score {score}")), "{id}");
        player.press("back");
        assert_eq!(player.view().tab, Tab::Records);
    }
}

#[test]
fn an_unlock_in_mid_run_gets_a_banner_after_the_turn_and_only_once() {
    let mut player = Player::open(Tab::Dungeon, None);
    let run = player.begin_run_that(Bot::Deep, |run| run.state().phase() == Phase::Won);
    let mut mirror = Run::new(run.setup());
    let mut shown = 0;
    for &action in run.history() {
        let known = mirror.feats();
        player.take(action, mirror.state());
        mirror.apply(action).unwrap();
        let timeline = &player.arena().timeline;
        let banners =
            Vec::from_iter(timeline.beats.iter().filter(|it| it.kind == BeatKind::Banner));
        assert!(banners.windows(2).all(|pair| pair[0].at + pair[0].span <= pair[1].at));
        let texts = banners.iter().filter_map(|it| it.text.as_deref()?.strip_prefix("Unlocked\n"));
        let new = mirror.feats().iter().filter(|&feat| !known.has(feat));
        let names = Vec::from_iter(new.map(|feat| names::unlock(feat.unlock(), Words::English)));
        assert_eq!(timeline.sounds.iter().any(|it| it.name == "unlock"), !names.is_empty());
        let wanted = if mirror.state().phase() == Phase::Won { 0 } else { names.len().min(3) };
        assert_eq!(Vec::from_iter(texts), names[..wanted]);
        shown += wanted;
    }
    assert!(shown > 3);
}

#[test]
fn a_newcomer_has_three_heroes_no_rank_and_an_unfilled_codex() {
    let mut player = Player::open(Tab::Dungeon, None);
    player.press("dungeon-menu");
    let open = Class::ALL.iter().filter(|it| player.offers(&format!("hero-{}", it.id())));
    assert_eq!(open.count(), 3);
    assert!(player.sees("To unlock") && player.find_button("adventure-harder").is_none());
    player.press("adventure-codex");
    player.press("adventure-codex-monsters");
    assert!(player.sees("still to find") && !player.sees("Demon King"));
}

#[test]
fn a_typed_seed_is_practice_and_sets_no_record() {
    let run = moment(Class::Knight, Bot::Newcomer, |run| {
        run.state().phase() == Phase::Dead && run.feats() != Feats::NONE
    });
    let mut player = practising(&run, None);
    assert!(player.sees("Practice sets no record") && !player.sees("Unlocked"));
    player.act(Event::Tab(Tab::Records));
    assert!(player.offers("adventure-run-0") && !player.offers("dungeon-best-score"));
    assert_eq!((player.tile("Feats"), player.tile("Medals")), (vec!["0/30"], vec!["0"]));
}

#[test]
fn another_run_asks_first_and_the_one_given_up_is_recorded() {
    let mut player = Player::open(Tab::Dungeon, None);
    player.presses("adventure-skip dungeon-wait dungeon-menu dungeon-start cancel back");
    assert_eq!(player.turn(), 1);
    for id in ["dungeon-menu", "dungeon-start", "dungeon-abandon-yes"] {
        player.press(id);
    }
    assert_eq!(player.turn(), 0);
    player.act(Event::Tab(Tab::Records));
    assert!(player.sees("Given up"));
}

#[test]
fn the_widget_shows_and_opens_the_adventure_while_classic_is_on_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::open(Tab::Dungeon, Some(folder.path()));
    player.presses("adventure-skip dungeon-wait dungeon-menu dungeon-classic dungeon-start");
    let mut player = player.restart();
    assert_eq!(player.view().screen.id, "dungeon-classic");
    let Some(Effect::Widget(widget)) = player.effects.last() else { panic!("no widget") };
    assert!(widget.dungeon.progress.starts_with("Floor 1 · HP"));
    player.act(Event::Launch(Tab::Dungeon));
    assert_eq!((player.view().screen.id, player.turn()), ("adventure", 1));
}
