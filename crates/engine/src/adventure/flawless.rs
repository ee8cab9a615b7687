//! The search for a line that clears a floor unhurt.

use stonestairs_core::adventure::{Action, State};

use super::beam;

/// Most floors that have such a line give it to the narrowest beam.
const WIDTHS: [usize; 3] = [12, 60, 300];

/// A line that clears the floor with no HP lost on it. It may spend the hero's bombs and scrolls.
///
/// It gives None if `stop` answers true or none is found, which is no proof that there is none.
pub fn flawless(state: &State, stop: &(dyn Fn() -> bool + Sync)) -> Option<Vec<Action>> {
    let is_unhurt = |state: &State| state.harm() == 0;
    is_unhurt(state).then(|| beam::clear(state, &WIDTHS, is_unhurt, stop))?
}
