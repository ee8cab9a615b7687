//! A bot's choices between fights: offers, shops and stairs.

use stonestairs_core::adventure::{Action, Family, Hero, Relic, Route, State, Ware, figures};

/// How a bot picks among relics. It knows their families, and nothing else about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "lab"), allow(unreachable_pub, reason = "only the lab exports it"))]
pub enum Picking {
    /// Any.
    Random,
    /// The family that is nearest to its capstone, with this one, if any, before all others.
    ForFamily(Option<Family>),
}

/// How much a bot wants an action that is not part of a fight. Leaving is 0.
pub(super) fn appeal(state: &State, action: Action, picking: Picking) -> i32 {
    match action {
        Action::Take(index) | Action::Buy(index) => {
            ware(state.hero(), state.offers()[usize::from(index)].ware, picking)
        }
        Action::Descend(index) => route(state.hero(), state.stairs()[usize::from(index)].route),
        _ => 0,
    }
}

fn is_wounded(hero: &Hero) -> bool {
    hero.hp <= hero.max_hp / 2
}

fn ware(hero: &Hero, ware: Ware, picking: Picking) -> i32 {
    match ware {
        Ware::Heal(_) if is_wounded(hero) => 20,
        Ware::Relic(it) => 10 + relic(hero, it, picking),
        Ware::Upgrade(_) => 4,
        Ware::Heal(amount) if hero.max_hp - hero.hp >= amount => 3,
        Ware::Heal(_) => -1,
        _ => 1,
    }
}

fn relic(hero: &Hero, relic: Relic, picking: Picking) -> i32 {
    let Picking::ForFamily(favorite) = picking else { return 0 };
    match hero.family_count(relic.family()) {
        _ if favorite == Some(relic.family()) => 8,
        held if held < figures::CAPSTONE_RELICS => 2 * i32::from(held),
        _ => 1,
    }
}

fn route(hero: &Hero, route: Route) -> i32 {
    /// About two things' worth, with the kills of the shop's own floor.
    const FULL_PURSE: u16 = 14;
    match route {
        Route::Shrine if is_wounded(hero) => 6,
        Route::Shop if hero.purse >= FULL_PURSE => 5,
        Route::Elite if !is_wounded(hero) => 4,
        Route::Rescue => 3,
        Route::Shrine => 2,
        _ => 1,
    }
}
