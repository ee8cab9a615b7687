//! What bots learn, take and buy.

use stonestairs_core::dungeon::{Action, Guess, ItemKind, Phase, Ware};

use super::bot::Whim;

/// Skills and relics are picked by whim, which makes each run a fair trial of them.
pub(super) fn choose(guess: &Guess, whim: &mut Whim) -> Action {
    let mut actions = guess.actions();
    if guess.phase() == Phase::Shop {
        let best = actions.iter().map(|&action| appeal(guess, action)).max();
        actions.retain(|&action| Some(appeal(guess, action)) == best);
    }
    whim.pick(&actions)
}

fn appeal(guess: &Guess, action: Action) -> i32 {
    let Action::Buy(index) = action else { return 0 };
    let hero = guess.hero();
    match guess.offers()[usize::from(index)].ware {
        Ware::Item(ItemKind::Health, value) if hero.max_hp - hero.hp >= value => 3,
        Ware::Item(ItemKind::Weapon | ItemKind::Armor, _) | Ware::Relic(_) => 2,
        _ => 1,
    }
}
