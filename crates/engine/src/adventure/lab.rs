//! What the balance report needs of the bots. It is not a stable interface.

use stonestairs_core::adventure::Run;

use super::Bot;
pub use super::choices::Picking;

/// Plays a run to its end as [`Bot::play`] does, but picks relics in the given way.
pub fn play(bot: Bot, picking: Picking, run: &mut Run) {
    bot.play_picking(picking, run, |_| false);
}
