//! The gomoku board, ready to draw.

viewed! {
    /// The gomoku board.
    pub struct GomokuBoard {
        /// How many cells each side has.
        pub size: u8,
    }
}
