//! The dungeon's bots, daily and post-mortem.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use stonestairs_core::dungeon::{Action, Class, Event, Mode, Rules, Run, Skill, Status};
use stonestairs_engine::dungeon::{Bot, PostMortem, daily, post_mortem};

/// Seeds from 1, with the heroes in turn.
fn runs(mode: Mode, bot: Bot, count: u64) -> impl Iterator<Item = Run> {
    (1..=count).map(move |seed| {
        let mut run = Run::new(mode, Class::ALL[seed as usize % 3], seed.into());
        bot.play(&mut run);
        run
    })
}

fn wins(runs: &[Run]) -> usize {
    runs.iter().filter(|run| run.status() == Status::Won).count()
}

#[test]
fn careful_play_wins_about_half_of_classic_and_meets_all_eight_monsters() {
    let runs: Vec<Run> = runs(Mode::Classic, Bot::Careful, 1000).collect();
    assert!((350..=650).contains(&wins(&runs)), "{} wins", wins(&runs));
    let met: BTreeSet<_> =
        runs.iter().flat_map(|run| run.scene().monsters).map(|m| m.kind).collect();
    assert_eq!(met.len(), 8);
}

/// A small sample of what `cargo lab balance` measures.
#[test]
fn only_looking_ahead_wins_adventure_and_it_uses_every_skill() {
    for bot in [Bot::Random, Bot::Runner, Bot::Brawler] {
        let runs: Vec<Run> = runs(Mode::Adventure, bot, 90).collect();
        assert_eq!(wins(&runs), 0, "{bot:?}");
        assert!(runs.iter().all(|run| run.history().len() < 2000));
    }
    let runs: Vec<Run> = runs(Mode::Adventure, Bot::LookAhead, 90).collect();
    assert!((27..=63).contains(&wins(&runs)), "{} wins", wins(&runs));
    let used = runs.iter().flat_map(Run::history).filter_map(|action| match action {
        Action::Use(skill) | Action::Aim(skill, _) => Some(skill),
        _ => None,
    });
    assert!(used.collect::<BTreeSet<_>>().into_iter().eq(Skill::ALL));
}

#[test]
fn golden_dailies_are_pinned_and_won() {
    let rules = Rules::find(Mode::Adventure, 1).unwrap();
    let found = [20_819, 20_820, 20_821].map(|day| daily(rules, day, &|| false).unwrap());
    assert_eq!(
        found.map(|daily| (daily.seed.number(), daily.par)),
        [(1020819000, 1579), (1020820002, 1606), (1020821000, 1669)]
    );
    assert_eq!(found.map(|daily| daily.class), [Class::Witch, Class::Knight, Class::Rogue]);
    for daily in found {
        let mut run = daily.start();
        Bot::LookAhead.play(&mut run);
        assert_eq!((run.status(), run.scene().score), (Status::Won, daily.par));
    }
}

#[test]
fn the_daily_and_the_post_mortem_stop_when_asked() {
    let asked = AtomicU32::new(0);
    let stop = || asked.fetch_add(1, Ordering::Relaxed) >= 10;
    assert_eq!(daily(Rules::newest(Mode::Adventure), u32::MAX, &stop), None);
    assert_eq!(asked.swap(0, Ordering::Relaxed), 11);
    let lost = runs(Mode::Adventure, Bot::Brawler, 1).next().unwrap();
    assert_eq!(post_mortem(&lost, &stop), None);
    assert_eq!(daily(Rules::newest(Mode::Classic), 0, &|| false), None);
}

#[test]
fn an_escape_branches_from_the_real_run_and_lives() {
    let lost = [
        (Mode::Adventure, Bot::Brawler),
        (Mode::Adventure, Bot::Random),
        (Mode::Classic, Bot::Brawler),
    ];
    for (mode, bot) in lost {
        let mut escapes = 0;
        for run in runs(mode, bot, 12) {
            let Some(PostMortem::Escape(escape)) = post_mortem(&run, &|| false) else { continue };
            let (before, after) = run.history().split_at(run.history().len() - escape.actions_ago);
            assert_eq!((escape.run.history(), escape.played), (before, after[0]));
            assert_ne!(escape.line[0], escape.played);
            let mut other = escape.run.clone();
            let events: Vec<_> =
                escape.line.iter().flat_map(|&action| other.act(action).unwrap()).collect();
            let left = events
                .iter()
                .any(|event| matches!(event, Event::Descended { .. } | Event::ShopOpened));
            assert_ne!(other.status(), Status::Dead);
            assert!(left || other.scene().monsters.iter().all(|monster| monster.marks.is_empty()));
            escapes += 1;
        }
        assert!(escapes >= 6, "{escapes} escapes for {bot:?} in {mode:?}");
    }
}

#[test]
fn a_death_with_no_way_out_says_so_and_a_live_run_has_no_post_mortem() {
    // Good play can lose so slowly that the last 40 actions hold no way out.
    let mut verdicts =
        runs(Mode::Adventure, Bot::LookAhead, 200).map(|run| post_mortem(&run, &|| false));
    assert!(
        verdicts.any(|verdict| matches!(verdict, Some(PostMortem::NoneFound { searched: 1.. })))
    );
    assert_eq!(post_mortem(&Run::new(Mode::Adventure, Class::Knight, 1.into()), &|| false), None);
}
