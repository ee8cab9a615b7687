//! Players for balance reports and the daily run.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use stonestairs_core::dungeon::{Action, Cells, Guess, Phase, Run, Status, Terrain};

use super::choices::Dice;
use super::look_ahead::LookAhead;
use super::{careful, choices, route};

/// A way of playing. A bot is shown only a [`Guess`], so it knows what a player knows and no roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Takes any legal action.
    Random,
    /// Runs for the stairs, and fights only what is in the way.
    Runner,
    /// Hits whatever is nearest, takes every item, and uses no skill.
    Brawler,
    /// Plays Classic with care: it counts what each fight could cost.
    Careful,
    /// Plays Adventure by trying a few turns ahead. It finds the daily runs.
    LookAhead,
}

impl Bot {
    /// Plays a run to its end. The same run is always played in the same way, on every target.
    pub fn play(self, run: &mut Run) {
        self.play_until(run, &|| false);
    }

    /// Plays until the run ends or `stop` answers true, which is asked before each action.
    pub(super) fn play_until(self, run: &mut Run, stop: &(dyn Fn() -> bool + Sync)) {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(run.seed().number()));
        let mut look_ahead = LookAhead::default();
        while run.status() == Status::Playing && !stop() {
            let guess = run.guess();
            let legal = guess.actions();
            let wish = match self {
                Self::Random => None,
                _ if guess.phase() != Phase::Explore => Some(choices::choose(&guess, &mut dice)),
                Self::Runner => head_for(&guess, Cells::NONE),
                Self::Brawler => brawl(&guess),
                Self::Careful => careful::choose(&guess),
                Self::LookAhead => look_ahead.choose(&guess),
            };
            let action =
                wish.filter(|wish| legal.contains(wish)).unwrap_or_else(|| dice.pick(&legal));
            run.act(action).expect("what is legal in a guess is legal in its run");
        }
    }
}

/// Goes for `goals`, or else the stairs, or else the unseen, or else a monster.
fn head_for(guess: &Guess, goals: Cells) -> Option<Action> {
    let (open, monsters) = (route::open(guess), route::monsters(guess, |_| true));
    [goals, guess.cells(Terrain::Stairs), route::frontier(guess), monsters].into_iter().find_map(
        |goals| {
            route::step(guess, goals, open - monsters).or_else(|| route::step(guess, goals, open))
        },
    )
}

fn brawl(guess: &Guess) -> Option<Action> {
    /// It leaves while the torch would still light the way to the stairs.
    const RESERVE: i32 = 20;
    let open = route::open(guess);
    let monsters = route::monsters(guess, |_| true);
    if guess.torch() < RESERVE && (monsters & guess.hero().at.beside()).is_empty() {
        return head_for(guess, Cells::NONE);
    }
    let loot = (route::items(guess, |_| true) & open) | route::frontier(guess);
    route::step(guess, monsters, open).or_else(|| head_for(guess, loot))
}
