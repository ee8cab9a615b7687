//! Good play in Adventure: choose an errand, walk while it is quiet, and search when it is not.

use stonestairs_core::dungeon::{Action, Cells, Guess, ItemKind, Terrain};

use super::route::{self, Distances};
use super::search::{Aim, is_awake};

/// How many lines the search keeps after each turn that it looks ahead.
const BEAM: [usize; 4] = [5, 4, 3, 1];
/// Turns of light kept in hand for the way to the stairs.
const TORCH_RESERVE: i32 = 8;

/// What the bot remembers of the floor.
#[derive(Default)]
pub(super) struct LookAhead {
    floor: u8,
    /// Where it saw sleeping monsters, and has not yet been.
    lairs: Cells,
    /// It has made up its mind to go down.
    leaving: bool,
}

impl LookAhead {
    pub(super) fn choose(&mut self, guess: &Guess) -> Option<Action> {
        if self.floor != guess.floor() {
            *self = Self { floor: guess.floor(), ..Self::default() };
        }
        let (at, open) = (guess.hero().at, route::open(guess));
        self.lairs = (self.lairs | route::monsters(guess, |m| !is_awake(m))) - at.around() - at;
        let foes = route::monsters(guess, |monster| is_awake(monster) && monster.loot == 0);
        let goals = self.errand(guess, foes);
        let hazards = guess.cells(Terrain::Fire) | guess.cells(Terrain::ArmedTrap);
        let hurt = guess.hero().hp * 2 <= guess.hero().max_hp;
        if foes.is_empty() && hazards.is_empty() && !hurt {
            let potions = route::items(guess, |item| item.kind == ItemKind::Health);
            let step = route::step(guess, goals, open - potions);
            if let Some(step) = step.or_else(|| route::step(guess, goals, open)) {
                return Some(step);
            }
        }
        let leaving = self.leaving && !(goals & guess.cells(Terrain::Stairs)).is_empty();
        let aim = Aim { floor: self.floor, distances: Distances::new(goals, open), leaving };
        let widths = if foes.is_empty() { &BEAM[2..] } else { &BEAM[..] };
        let first = aim.begin(guess, &guess.actions(), widths[0]);
        let last = widths[1..].iter().fold(first, |beam, &width| aim.extend(&beam, width));
        last.first().map(|line| line.first)
    }

    /// The cells that the hero should head for.
    fn errand(&mut self, guess: &Guess, foes: Cells) -> Cells {
        let (hero, open) = (guess.hero(), route::open(guess));
        let (stairs, reach) = (guess.cells(Terrain::Stairs), Cells::from(hero.at).flood(open));
        let way_down = Distances::new(stairs, open).from(hero.at);
        let missing = hero.max_hp - hero.hp;
        let potions = |least| {
            reach
                & route::items(guess, |i| {
                    i.kind == ItemKind::Health && missing >= i.value.min(least)
                })
        };
        let loot = reach & route::items(guess, |item| item.kind != ItemKind::Health);
        let frontier = (route::frontier(guess) & reach) - hero.at;
        let late = way_down.is_some_and(|steps| guess.torch() < steps + TORCH_RESERVE);
        let weak = hero.hp * 4 < hero.max_hp;
        let wishes = if late {
            [Cells::NONE; 4]
        } else if weak && way_down.is_some() {
            [potions(0), Cells::NONE, Cells::NONE, Cells::NONE]
        } else {
            [foes, potions(i32::MAX), loot | frontier | (self.lairs & reach), potions(3)]
        };
        let wish = wishes.into_iter().find(|cells| !cells.is_empty());
        self.leaving = wish.is_none();
        wish.unwrap_or(stairs)
    }
}
