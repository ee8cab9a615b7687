//! The dungeon board, ready to draw. It names no monster or terrain: each brings its own look.

viewed! {
    /// One floor, as the hero knows it. Draw the cells, the marks, the pieces, then the flashes.
    pub struct DungeonBoard {
        /// How many cells each side has.
        pub size: u8,
        /// Changes with each turn. A shell animates a turn once, when it first sees this change.
        pub turn: u32,
        /// The colour behind everything, and of what is unexplored.
        pub ground: &'static str,
        /// What a screen reader says for the whole board.
        pub label: String,
        /// The kinds of cell on this floor.
        pub tiles: Vec<Tile>,
        /// The cells, top row first, a letter each: `a` is the first tile, `b` the second. A
        /// capital is remembered but out of sight, and a space is unexplored.
        pub rows: Vec<String>,
        /// What stands on the cells, bottom first: items, monsters, the hero.
        pub pieces: Vec<Piece>,
        /// Notes on cells.
        pub marks: Vec<CellMark>,
        /// What the last turn did to cells. They fade, and a shell may leave them out.
        pub flashes: Vec<Flash>,
    }

    /// How something is drawn: by its icon if it has one and the shell can, or else by its sign.
    #[derive(Copy)]
    pub struct Look {
        /// Its sign, which may be as wide as two letters.
        pub sign: char,
        /// The colour of the sign or icon.
        pub color: &'static str,
        /// Its icon.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub icon: Option<&'static str>,
    }

    /// A kind of cell.
    pub struct Tile {
        /// Its sign or icon.
        pub look: Look,
        /// How a shell with graphics paints it.
        pub surface: Surface,
        /// The colour of that surface.
        pub fill: &'static str,
        /// Its name. Left out for walls, which a screen reader passes over.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub label: Option<String>,
    }

    /// How a cell is painted.
    #[derive(Copy)]
    pub enum Surface {
        /// Only its sign, on the board's ground.
        Bare,
        /// A flagstone, with its icon if it has one.
        Paved,
        /// Masonry.
        Raised,
    }

    /// A cell of the board, counted from the top left.
    #[derive(Copy)]
    pub struct Square {
        /// Its column.
        pub x: u8,
        /// Its row.
        pub y: u8,
    }

    /// The hero, a monster or an item.
    pub struct Piece {
        /// Where it is.
        pub at: Square,
        /// Its sign or icon.
        pub look: Look,
        /// What a screen reader says for it.
        pub label: String,
        /// Which of the three it is.
        pub role: PieceRole,
        /// The health that it has left, in hundredths. Left out when it is unhurt.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub health: Option<u8>,
        /// A small mark on its corner, for what it will do next or the state that it is in.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub badge: Option<Look>,
        /// The cell from which it has just come.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub from: Option<Square>,
        /// The cell at which it has just struck.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub struck: Option<Square>,
    }

    /// What a piece is.
    #[derive(Copy)]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum PieceRole {
        Hero,
        Monster,
        Item,
    }

    /// A note on a cell.
    pub struct CellMark {
        /// Where it is.
        pub at: Square,
        /// What it says.
        pub kind: CellMarkKind,
        /// What a screen reader says for it, or nothing.
        pub label: String,
        /// The cell from which an arrow leads here.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub from: Option<Square>,
    }

    /// What a note on a cell says. Each has a shape of its own as well as a colour.
    #[derive(Copy)]
    pub enum CellMarkKind {
        /// A blow will land here next turn: hatched.
        Threat,
        /// A monster will step here: a small arrow.
        Step,
        /// It can be chosen: a ring.
        Target,
        /// It is being looked at, walked to, healed or summoned to: corner brackets.
        Focus,
        /// The better move went here: a bold arrow and a frame.
        Advice,
    }

    /// Something that has just happened on a cell.
    pub struct Flash {
        /// Where.
        pub at: Square,
        /// A figure that floats up, such as `-5`. Without one, the cell lights up.
        pub text: String,
        /// Its colour.
        pub color: &'static str,
    }
}
