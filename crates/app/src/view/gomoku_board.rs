//! The gomoku board, ready to draw.

viewed! {
    /// The gomoku board. Columns are lettered from `a` at the left, and rows numbered from 1 at the
    /// bottom; `x` and `y` count from 0 at the top left, as a tap does.
    pub struct GomokuBoard {
        /// The rows from the top, a sign for each crossing: `x` black, `o` white, `.` free.
        pub rows: Vec<String>,
        /// What is drawn besides the stones, in drawing order.
        pub marks: Vec<GomokuMark>,
        /// The stones that show the numbers 1, 2, 3 and on, each as `y * size + x`.
        pub numbered: Vec<u16>,
        /// What a screen reader says of the whole board.
        pub label: String,
        /// What a screen reader calls a crossing that is free, black, white or forbidden.
        pub names: [String; 4],
    }

    /// A sign on one crossing.
    pub struct GomokuMark {
        /// Its column.
        pub x: u8,
        /// Its row.
        pub y: u8,
        /// What it means.
        pub kind: GomokuMarkKind,
    }

    /// What a sign on the gomoku board means.
    #[derive(Copy)]
    pub enum GomokuMarkKind {
        /// A star point of the grid, which a stone hides.
        Star,
        /// The stone that was played last.
        Last,
        /// A stone of the winning row. They come in order, from one end to the other.
        Win,
        /// A point that is forbidden to Black.
        Forbidden,
        /// A stone that the text speaks of.
        Lit,
        /// A move that was a mistake.
        Mistake,
        /// A recommended move. Several are lettered A, B and C, in order.
        Advice,
        /// A black stone that is aimed and not yet placed.
        AimBlack,
        /// A white stone that is aimed and not yet placed.
        AimWhite,
        /// The crossing at which the player points.
        Cursor,
    }
}
