//! What bots learn, take and buy.

use rand::Rng;
use rand_chacha::ChaCha8Rng;
use stonestairs_core::dungeon::{Action, Guess, ItemKind, Phase, Ware};

/// Skills and relics are picked at random, which makes each run a fair trial of them.
pub(super) fn choose(guess: &Guess, dice: &mut Dice) -> Action {
    let mut actions = guess.actions();
    if guess.phase() == Phase::Shop {
        let best = actions.iter().map(|&action| appeal(guess, action)).max();
        actions.retain(|&action| Some(appeal(guess, action)) == best);
    }
    dice.pick(&actions)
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

/// A bot's own dice, for choices that it has no opinion on.
pub(super) struct Dice(pub(super) ChaCha8Rng);

impl Dice {
    pub(super) fn pick(&mut self, actions: &[Action]) -> Action {
        actions[(self.0.next_u32() % actions.len() as u32) as usize]
    }
}
