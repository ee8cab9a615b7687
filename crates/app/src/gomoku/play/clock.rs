//! Running the clocks of the game on the board.

use stonestairs_core::gomoku::Decision;

use crate::feature::Context;
use crate::gomoku::Gomoku;

/// A running clock is saved every so many milliseconds, which is all that a crash can give back.
const SAVE_EVERY: u32 = 10_000;

impl Gomoku {
    /// The milliseconds until the running clock shows another second, if one is running.
    ///
    /// Clocks start with the first decision. They stand under a dialog, while the coach looks at a
    /// move, and while the player only looks back over a finished game.
    pub(in crate::gomoku) fn play_timer(&self) -> Option<u32> {
        let table = &self.games.table;
        let left = table.matchup.time_left(table.matchup.seat_to_act())?;
        let played = table.matchup.played();
        let is_paused = self.play.dialog.is_some() || self.play.is_checking();
        let is_on = played.log().len() > played.given() && played.duty().is_some();
        (is_on && !is_paused && table.filed.is_none()).then(|| left.saturating_sub(1) % 1000 + 1)
    }

    pub(in crate::gomoku) fn run_clock(&mut self, milliseconds: u32, context: &mut Context) {
        let matchup = &mut self.games.table.matchup;
        let seat = matchup.seat_to_act();
        let Some(before) = matchup.time_left(seat) else { return };
        matchup.use_time(milliseconds);
        self.play.has_unsaved_time = true;
        match before.saturating_sub(milliseconds) {
            0 => {
                let flag = Decision::Flag(matchup.played().colour_of(seat));
                self.decide(flag, context).expect("a clock runs only in a game that goes on");
            }
            left if left / SAVE_EVERY != before / SAVE_EVERY => self.save_time(context),
            _ => {}
        }
    }

    /// Saves the clocks once the app is hidden, since it may not be shown again.
    pub(in crate::gomoku) fn keep_clocks(&mut self, context: &mut Context) {
        if self.play.has_unsaved_time && !context.environment.visible {
            self.save_time(context);
        }
    }

    fn save_time(&mut self, context: &mut Context) {
        self.play.has_unsaved_time = false;
        self.games.save(context);
    }
}
