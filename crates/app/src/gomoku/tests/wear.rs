//! Random use of every page, in every language.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;
use crate::view::View;

#[test]
fn random_use_never_faults_and_reaches_every_page() {
    let pages = "analysis set-up course lesson library line puzzle puzzles race review".split(' ');
    let mut unseen: BTreeSet<_> = pages.map(|page| format!("gomoku-{page}")).collect();
    for (seed, locale) in (0..12).zip(["en", "zh-CN", "zh-TW"].into_iter().cycle()) {
        // The way that a seed takes changes with the engine's moves.
        if seed >= 3 && unseen.is_empty() {
            break;
        }
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |limit: usize| random.next_u32() as usize % limit;
        let mut player = open(None);
        player.setup.environment.locale = locale.into();
        player.act(Event::Environment(player.setup.environment.clone()));
        for _ in 0..1500 {
            let buttons = player.view().buttons();
            let id = buttons[below(buttons.len())].id.clone();
            let event = match below(10) {
                _ if id == "gomoku-read" => Event::Enter { id, text: review::BLUNDER.into() },
                _ if ["library-search", "library-name", "library-create"].contains(&&*id) => {
                    Event::Enter { id, text: "2027".into() }
                }
                0..4 => Event::Tap(below(7) as i32 + 4, below(7) as i32 + 4),
                _ => Event::Press(id),
            };
            let failure =
                player.send(event.clone()).err().filter(|it| it.kind == FailureKind::Fault);
            assert_eq!(failure, None, "{event:?}");
            for _ in 0..below(4) {
                player.step();
            }
            let behind = View { sheet: None, ..player.view().clone() };
            let ids: Vec<_> = behind.buttons().iter().map(|button| &button.id).collect();
            let shared =
                player.view().buttons().into_iter().find(|button| ids.contains(&&button.id));
            assert!(
                dialog(&player).is_none() || shared.is_none(),
                "{shared:?} is also on the page"
            );
            unseen.remove(player.view().screen.id);
        }
        player.settle();
    }
    assert!(unseen.is_empty(), "{unseen:?} were never reached");
}
