//! Presses whatever shows, between a bot's moves, so that every page is worded in every language.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;
use crate::FailureKind;

#[test]
fn a_monkey_reaches_every_page_and_is_never_stuck() {
    let lost = moment(Class::Knight, Bot::Brawler, |run| run.state().phase() == Phase::Dead);
    let mut seen = BTreeSet::new();
    for (seed, locale) in (0..9).zip(["en", "zh-CN", "zh-TW"].into_iter().cycle()) {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |bound: usize| dice.next_u32() as usize % bound;
        let mut player = practising(&lost, None);
        player.change_surroundings(|it| it.locale = locale.into());
        for _ in 0..400 {
            let view = player.view();
            let buttons: Vec<_> = view.buttons().into_iter().filter(|it| !it.disabled).collect();
            assert!(!buttons.is_empty() || view.tab == Tab::Records, "stuck on {}", view.screen.id);
            let cell = Cell::new(below(8) as u8, below(8) as u8).unwrap();
            let event = match below(20) {
                0 => Event::Tab([Tab::Dungeon, Tab::Records][below(2)]),
                _ if view.screen.id.starts_with("dungeon-classic") => Event::Key("m".into()),
                1..6 => swipe(adventure::Direction::ALL[below(4)]),
                6 => hold(cell),
                7 | 8 => tap(cell),
                _ if buttons.is_empty() => Event::Tab(Tab::Dungeon),
                _ => Event::Press(buttons[below(buttons.len())].id.clone()),
            };
            let outcome = player.send(event);
            assert!(outcome.err().is_none_or(|it| it.kind != FailureKind::Fault));
            // The searches on the board and for the daily would take most of the time.
            if !["adventure", "dungeon-menu-daily"].contains(&player.view().screen.id) {
                for _ in 0..player.jobs.len() {
                    player.step();
                }
            }
            seen.insert(player.view().screen.id);
        }
    }
    let pages = "adventure adventure-lesson adventure-puzzle adventure-replay adventure-book \
                 adventure-codex-feats adventure-codex-monsters adventure-codex-relics \
                 adventure-codex-heroes dungeon-menu-adventure dungeon-menu-daily records-dungeon";
    let missed: Vec<_> = pages.split(' ').filter(|page| !seen.contains(page)).collect();
    assert_eq!(missed, [""; 0]);
}
