//! The gomoku board, ready to draw.

use super::Tone;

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
        /// Short texts on crossings, which are drawn last. Left out when there are none.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub labels: Vec<GomokuLabel>,
        /// The sign of the stone that a tap would place, if it would place one.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub playable: Option<char>,
        /// Whether an exercise has just been solved here. Left out when none has.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub solved: bool,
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

    /// A few characters on one crossing, or on the stone there.
    pub struct GomokuLabel {
        /// Its column.
        pub x: u8,
        /// Its row.
        pub y: u8,
        /// Four characters at most.
        pub text: String,
        /// The colour of the disc under it. Left out when there is no disc.
        #[serde(default, skip_serializing_if = "Tone::is_plain")]
        pub tone: Tone,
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
        /// A record's triangle.
        Triangle,
        /// A record's square.
        Square,
        /// A record's circle.
        Circle,
        /// A record's cross.
        Cross,
        /// A crossing of the area that the text speaks of, such as where an opening move may go.
        Zone,
        /// A black stone that is on offer and not yet chosen. Several are numbered, in order.
        Offer,
    }
}
