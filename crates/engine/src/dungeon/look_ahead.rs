//! Good play in Adventure: choose an errand, walk while it is quiet, and search when it is not.

use stonestairs_core::dungeon::{Action, Cells, Guess, ItemKind, Rules, Terrain};

use super::route::{self, Distances};
use super::search::{Aim, is_awake};

/// How many lines the search keeps after each turn that it looks ahead.
const BEAM: [usize; 3] = [5, 4, 1];
/// Turns of light kept in hand for the way to the stairs, and for finding them.
const TORCH_RESERVE: i32 = 8;
const SEARCH_RESERVE: i32 = 35;
/// After this many turns of a fight in which nothing was gained, it walks away.
const PATIENCE: i32 = 14;

/// What the bot remembers of the floor.
#[derive(Default)]
pub(super) struct LookAhead {
    floor: u8,
    /// Where it saw sleeping monsters, and has not yet been.
    lairs: Cells,
    /// Its kills, and the HP that the monsters in sight had lost, a turn ago.
    gains: (i32, i32),
    stalled: i32,
}

impl LookAhead {
    pub(super) fn choose(&mut self, guess: &Guess) -> Option<Action> {
        let foes = route::monsters(guess, |monster| is_awake(monster) && monster.loot == 0);
        self.remember(guess, foes);
        let (hero, open) = (guess.hero(), route::open(guess));
        let (goals, hurrying) = self.errand(guess, foes);
        let hazards = guess.cells(Terrain::Fire) | guess.cells(Terrain::ArmedTrap);
        if foes.is_empty() && hazards.is_empty() && hero.hp * 2 > hero.max_hp {
            let potions = route::items(guess, |item| item.kind == ItemKind::Health);
            let step = route::step(guess, goals, open - potions);
            if let Some(step) = step.or_else(|| route::step(guess, goals, open)) {
                return Some(step);
            }
        }
        let distances = Distances::new(goals, open);
        let aim =
            Aim { floor: self.floor, distances, hurrying, stalled: self.stalled.min(PATIENCE) };
        let widths = if foes.is_empty() { &BEAM[BEAM.len() - 2..] } else { &BEAM[..] };
        let first = aim.begin(guess, &guess.actions(), widths[0]);
        let last = widths[1..].iter().fold(first, |beam, &width| aim.extend(&beam, width));
        last.first().map(|line| line.first)
    }

    fn remember(&mut self, guess: &Guess, foes: Cells) {
        if self.floor != guess.floor() {
            *self = Self { floor: guess.floor(), ..Self::default() };
        }
        let hero = guess.hero();
        let sleepers = route::monsters(guess, |monster| !is_awake(monster));
        self.lairs = (self.lairs | sleepers) - hero.at.around() - hero.at;
        let wounds = guess.monsters().iter().map(|monster| monster.max_hp - monster.hp).sum();
        if !foes.is_empty() || hero.kills > self.gains.0 {
            let gained = (hero.kills, wounds) > self.gains;
            self.stalled = if gained { 0 } else { self.stalled + 1 };
            self.gains = (hero.kills, wounds);
        }
    }

    /// The cells that the hero should head for, and whether to pass fights by on the way.
    fn errand(&self, guess: &Guess, foes: Cells) -> (Cells, bool) {
        let (hero, open) = (guess.hero(), route::open(guess));
        let (stairs, reach) = (guess.cells(Terrain::Stairs), Cells::from(hero.at).flood(open));
        let missing = hero.max_hp - hero.hp;
        let potions = |least| {
            reach
                & route::items(guess, |i| {
                    i.kind == ItemKind::Health && missing >= i.value.min(least)
                })
        };
        let loot = reach & route::items(guess, |item| item.kind != ItemKind::Health);
        let frontier = (route::frontier(guess) & reach) - hero.at;
        let (way_out, late) = match Distances::new(stairs, open).from(hero.at) {
            Some(steps) => (stairs, guess.torch() < steps + TORCH_RESERVE),
            None => (frontier, guess.torch() < SEARCH_RESERVE),
        };
        let last_floor = guess.floor() == Rules::LAST_FLOOR;
        let when = |applies: bool, cells| if applies { cells } else { Cells::NONE };
        let weak = hero.hp * 4 < hero.max_hp;
        let errands = [
            (when(last_floor, foes), false),
            (when(late, way_out), true),
            (when(weak, potions(0)), false),
            (when(weak, way_out), true),
            (when(self.stalled < PATIENCE, foes), false),
            (potions(i32::MAX), false),
            (loot | frontier | (self.lairs & reach), false),
            (potions(3), false),
        ];
        errands.into_iter().find(|errand| !errand.0.is_empty()).unwrap_or((way_out, true))
    }
}
