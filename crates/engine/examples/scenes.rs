//! Finds moments of Adventure in the bots' runs, and prints them as JSON for the gallery and the
//! painters' benchmark: `cargo run -p stonestairs-engine --example scenes`.

use serde_json::{Value, json};
use stonestairs_core::adventure::{
    Action, Biome, Cause, Cell, Cells, Class, Event, Phase, Route, Run, Setup, State,
};
use stonestairs_engine::adventure::Bot;

const RUNS: u64 = 10;
const FIGHTS: usize = 20;

/// A position in a run, and the action that was taken there.
struct Moment<'a> {
    run: &'a Run,
    index: usize,
    state: State,
    events: Vec<Event>,
}

fn moments(run: &Run) -> Vec<Moment<'_>> {
    let mut replayed = run.rewound(0);
    let moment = |(index, &action)| {
        let state = replayed.state().clone();
        Moment { run, index, state, events: replayed.apply(action).expect("it was played") }
    };
    run.history().iter().enumerate().map(moment).collect()
}

fn place(cell: Cell) -> [u8; 2] {
    [cell.x(), cell.y()]
}

fn places(cells: Cells) -> Vec<[u8; 2]> {
    cells.iter().map(place).collect()
}

impl Moment<'_> {
    fn action(&self) -> Action {
        self.run.history()[self.index]
    }

    fn count(&self, wanted: fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|it| wanted(it)).count()
    }

    /// The saved run, the cell to tap next, and what a picture of the board ought to tell.
    fn scene(&self, name: &str) -> Value {
        let (state, hero) = (&self.state, self.state.hero());
        let waited = state.preview(Action::Wait).map_or(Vec::new(), |it| it.events);
        let hit = waited.iter().fold(state.threatened(), |all, event| match *event {
            Event::Blasted { cells, .. } => all | cells,
            _ => all,
        });
        let free = state.monsters().iter().fold(state.walkable(), |rest, it| rest - it.cells());
        let monsters = state.monsters().iter().map(|it| (it.kind.id(), it.cell));
        let creatures = [(hero.class.id(), hero.cell)].into_iter().chain(monsters);
        json!({
            "name": name,
            "run": self.run.rewound(self.index),
            "tap": state.target(self.action()).map(place),
            "creatures": creatures
                .map(|(kind, cell)| json!({ "kind": kind, "cell": place(cell) }))
                .collect::<Vec<_>>(),
            "safe": places(free - hit),
            "unsafe": places(free & hit),
        })
    }
}

/// Crowded moments, no two on one floor, each chosen for the kinds, heroes and biomes that the others lack.
fn fights(moments: &[Moment]) -> Vec<Value> {
    let names = |state: &State| -> Vec<&str> {
        let kinds = state.monsters().iter().map(|it| it.kind.id());
        let mut names: Vec<_> =
            kinds.chain([state.biome().id(), state.hero().class.id()]).collect();
        names.sort_unstable();
        names.dedup();
        names
    };
    let (mut seen, mut floors) = (Vec::new(), Vec::new());
    let floor = |it: &Moment| (it.run.setup(), it.state.floor());
    let mut next = |number: usize| {
        let biome = Biome::ALL[number % Biome::ALL.len()];
        let worth = |state: &State| {
            let rarity = |name| 100 >> (2 * seen.iter().filter(|&&it| it == name).count()).min(8);
            names(state).into_iter().map(rarity).sum::<u32>() + state.threatened().count().min(12)
        };
        let fighting = moments.iter().filter(|it| {
            let state = &it.state;
            state.phase() == Phase::Fight && state.turn() > 1 && !state.threatened().is_empty()
        });
        let elsewhere = fighting.filter(|it| !floors.contains(&floor(it)));
        let best = elsewhere.max_by_key(|it| (it.state.biome() == biome, worth(&it.state)))?;
        seen.extend(names(&best.state));
        floors.push(floor(best));
        Some(best.scene(best.state.biome().id()))
    };
    (0..FIGHTS).filter_map(&mut next).collect()
}

/// The busiest turn of each sort that one tap on the board plays.
fn turns(moments: &[Moment]) -> Vec<Value> {
    type Sort = (&'static str, fn(&Event) -> bool);
    let sorts: [Sort; 10] = [
        ("attacks", |it| matches!(it, Event::Attacked { .. })),
        ("blast", |it| matches!(it, Event::Blasted { .. })),
        ("fall", |it| matches!(it, Event::Slain { cause: Cause::Fall, .. })),
        ("lightning", |it| matches!(it, Event::Shocked { .. })),
        ("relics", |it| matches!(it, Event::Fired { .. })),
        ("cleared", |it| matches!(it, Event::Cleared { unhurt: true })),
        ("descent", |it| matches!(it, Event::Descended { floor: 4, .. })),
        ("boss", |it| matches!(it, Event::Descended { route: Route::Boss, .. })),
        ("death", |it| matches!(it, Event::Died { .. })),
        ("win", |it| matches!(it, Event::Won)),
    ];
    let busiest = |(name, wanted): Sort| {
        let tapped = moments.iter().filter(|it| {
            matches!(it.action(), Action::Move(_) | Action::Descend(_)) && it.count(wanted) > 0
        });
        let is_last = |it: &Moment| it.count(|event| *event == Event::Won) > 0;
        Some(tapped.max_by_key(|it| (!is_last(it), it.count(wanted)))?.scene(name))
    };
    sorts.into_iter().filter_map(busiest).collect()
}

/// The first offer and the first shop that a hero comes to with a few relics.
fn dialogs(moments: &[Moment]) -> Vec<Value> {
    let first = |(name, phase)| {
        let is_wanted = |it: &&Moment| it.state.phase() == phase && it.state.floor() > 3;
        Some(moments.iter().find(is_wanted)?.scene(name))
    };
    [("offer", Phase::Offer), ("shop", Phase::Shop)].into_iter().filter_map(first).collect()
}

fn main() {
    let play = |seed: u64| {
        let mut run =
            Run::new(Setup::new(seed.into(), Class::ALL[seed as usize % Class::ALL.len()]));
        if seed < RUNS { Bot::Deep } else { Bot::Brawler }.play(&mut run);
        run
    };
    let runs: Vec<Run> = (0..=RUNS).map(play).collect();
    let moments: Vec<Moment> = runs.iter().flat_map(moments).collect();
    let (fights, turns, dialogs) = (fights(&moments), turns(&moments), dialogs(&moments));
    println!("{}", json!({ "fights": fights, "turns": turns, "dialogs": dialogs }));
}
