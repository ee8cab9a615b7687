//! The step that a tap on a far cell takes. It is one step, since every turn is a decision.

use stonestairs_core::adventure::{Action, Cell, Cells, Event, Preview, State, Terrain};

use super::forecast;

/// A step on a shortest way to `goal` that does no harm, or the message that says why there is none.
pub(super) fn step_toward(state: &State, goal: Cell) -> Result<Action, &'static str> {
    let hero = state.hero();
    let monsters = state.monsters().iter().fold(Cells::NONE, |all, it| all | it.cells());
    let open = state.walkable() - monsters;
    let nearer = (open & goal).first_steps(hero.cell, open);
    let mut objection = if hero.webbed { "dungeon-webbed" } else { "dungeon-halt-no-way" };
    for cell in nearer.iter() {
        let step = Action::Move(hero.cell.toward(cell));
        match state.preview(step).map(|preview| object_to(state, &preview)) {
            Ok(None) => return Ok(step),
            Ok(Some(found)) => objection = found,
            Err(_) => {}
        }
    }
    Err(objection)
}

fn object_to(state: &State, step: &Preview) -> Option<&'static str> {
    let wakes = step.events.iter().any(|event| matches!(event, Event::Woke { .. }));
    let strikes = step.events.iter().any(|event| matches!(event, Event::Swung { .. }));
    let objections = [
        (forecast::is_harmful(step), "dungeon-halt-harm"),
        (state.terrain(step.target) == Terrain::Trap, "dungeon-halt-trap"),
        (strikes, "dungeon-halt-monster"),
        (wakes, "dungeon-halt-sleeper"),
        (forecast::wastes_potion(step), "dungeon-halt-potion"),
    ];
    objections.into_iter().find_map(|(holds, key)| holds.then_some(key))
}
