//! The five rooms that teach the game, all played as the Knight.

use super::content::table;
use super::{Action, Class, State};

/// The map, and a line that clears it unhurt.
type Row = (&'static str, &'static str);

table! {
    /// A drawn room that teaches one thing.
    pub enum Lesson: Row {
        /// Step up to a monster and attack it.
        Attack = "attack" => (
            "######## ###>#### ##...### ##.r.### ##...### ##...### ##.@.### ########",
            "up, up",
        ),
        /// Step off a marked cell, then hit the monster while it is stunned.
        Dodge = "dodge" => (
            "######## ###>#### ##....## ##.K..## ##.@..## ##....## ######## ########",
            "right, left",
        ),
        /// Dodge so that one monster's attack hits another.
        Lure = "lure" => (
            "######## ###>#### #......# #.G@r..# #......# #......# ######## ########",
            "down, up",
        ),
        /// Use a skill: Shove a monster into a pit.
        Shove = "shove" => (
            "######## ###_#>## ##....## ##.O..## ##.@..## ##....## ######## ########",
            "shove up",
        ),
        /// Use the room: kick a barrel into a pack.
        Barrel = "barrel" => (
            "###>#### ##rKr### ##...### ##...### ##...### ##.0.### ##.@.### ########",
            "up",
        ),
    }
}

impl Lesson {
    /// The room as it begins.
    pub fn state(self) -> State {
        State::drawn(Class::Knight, self.row().0).expect("a test plays every lesson")
    }

    /// A line that clears the room unhurt.
    pub fn solution(self) -> Vec<Action> {
        self.row().1.split(',').filter_map(|action| action.parse().ok()).collect()
    }
}
