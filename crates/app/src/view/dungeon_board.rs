//! The dungeon board, ready to draw.

viewed! {
    /// The dungeon board.
    pub struct DungeonBoard {
        /// How many cells each side has.
        pub size: u8,
    }
}
