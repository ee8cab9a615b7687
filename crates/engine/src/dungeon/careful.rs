//! Careful play in Classic: free things first, then fights that are worth what they could cost.

use stonestairs_core::dungeon::{Action, Cells, Guess, Hero, ItemKind, Monster, Terrain};

use super::route;

/// The HP that killing a monster would cost with middling rolls, and with the worst.
fn cost(hero: &Hero, monster: &Monster) -> (i32, i32) {
    let with = |roll: i32| {
        let blow = (hero.atk - monster.def + roll).max(1);
        (monster.hp - 1) / blow * (monster.atk - hero.def + 1).max(1)
    };
    (with(1), with(0))
}

pub(super) fn choose(guess: &Guess) -> Option<Action> {
    let hero = guess.hero();
    let potions = route::items(guess, |item| item.kind == ItemKind::Health);
    let needed = route::items(guess, |item| {
        item.kind != ItemKind::Health || hero.hp + item.value <= hero.max_hp
    });
    let open = route::open(guess) - route::monsters(guess, |_| true);
    let go = |goals| {
        route::step(guess, goals, open - potions).or_else(|| route::step(guess, goals, open))
    };

    let border = Cells::from(hero.at).flood(open).spread();
    let within_reach = || guess.monsters().iter().filter(|monster| border.has(monster.at));
    let spare = if (potions & border).is_empty() { hero.max_hp / 4 } else { 0 };
    let worthwhile = within_reach().filter(|monster| {
        let (likely, worst) = cost(hero, monster);
        worst == 0 || worst + spare < hero.hp && likely <= 8 * monster.xp
    });
    let fight = worthwhile.min_by_key(|monster| cost(hero, monster)).and_then(|m| go(m.at.into()));

    let stairs = guess.cells(Terrain::Stairs);
    let in_the_way = || {
        let beyond = stairs.flood(open).spread();
        let guard =
            within_reach().min_by_key(|monster| (!beyond.has(monster.at), cost(hero, monster)));
        go(guard?.at.into())
    };
    go(needed).or(fight).or_else(|| go(potions)).or_else(|| go(stairs)).or_else(in_the_way)
}
