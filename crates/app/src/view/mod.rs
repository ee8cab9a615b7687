//! What a shell draws. Everything is ready to show: worded, ordered, enabled or not.
//!
//! Every screen is a board, or none, and a few kinds of [`Block`], so a shell draws each kind once.
//! Icons are names from `harmony-app/art.json`; colours are `#RRGGBB`.

/// Declares a type that crosses the boundary.
macro_rules! viewed {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        $item
    )*};
}

mod arena;
mod block;
mod button;
mod dungeon_board;
mod gomoku_board;
mod timeline;

pub use arena::*;
pub use block::*;
pub use button::*;
pub use dungeon_board::*;
pub use gomoku_board::*;
pub use timeline::*;

viewed! {
    /// Everything on screen.
    pub struct View {
        /// The tab that is showing.
        pub tab: Tab,
        /// The tabs' labels: dungeon, gomoku, records, about.
        pub tabs: Vec<String>,
        /// That tab's content.
        pub screen: Screen,
        /// A dialog over everything else. While it shows, only its own buttons work.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub sheet: Option<Sheet>,
        /// The loop to play, as far as the player's settings allow.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub music: Option<&'static str>,
    }

    /// A tab at the foot of the screen.
    #[derive(Copy, Default, serde::Deserialize)]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum Tab {
        #[default]
        Dungeon,
        Gomoku,
        Records,
        About,
    }

    /// One page, top to bottom. In a wide window the board stands beside the rest.
    #[derive(Default)]
    pub struct Screen {
        /// Names the page. When it changes, scrolling and typed text start afresh.
        pub id: &'static str,
        /// The title bar's text.
        pub title: String,
        /// A smaller line under the title, or nothing.
        pub subtitle: String,
        /// Leaves the page. The `escape` key presses it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub back: Option<Button>,
        /// Gives up an action that is half made, such as an aim. It is not drawn: the `escape` key
        /// presses it, ahead of `back`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub cancel: Option<Button>,
        /// Icon buttons at the end of the title bar.
        pub tools: Vec<Button>,
        /// Stays above the board.
        pub header: Vec<Block>,
        /// The board, which gets the largest square that the header and controls leave.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub board: Option<Board>,
        /// Stays under the board, or at the foot of a page that has none.
        pub controls: Vec<Block>,
        /// Scrolls in the space that is left.
        pub body: Vec<Block>,
    }

    /// A board. In JSON it is an object with exactly one of these fields.
    pub enum Board {
        /// A floor of the dungeon.
        Dungeon(DungeonBoard),
        /// A gomoku position.
        Gomoku(GomokuBoard),
        /// A floor of Adventure, under its second rules.
        Arena(Box<Arena>),
    }

    /// A dialog.
    pub struct Sheet {
        /// Its heading.
        pub title: String,
        /// The colour of its heading and frame.
        pub tone: Tone,
        /// Its content, which scrolls.
        pub blocks: Vec<Block>,
        /// Closes it, as do a tap outside and the `escape` key. Without one, a choice must be made.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub dismiss: Option<Button>,
    }
}

impl Tab {
    /// Every tab, left to right.
    pub const ALL: [Self; 4] = [Self::Dungeon, Self::Gomoku, Self::Records, Self::About];
}

impl View {
    /// The buttons that can be reached now, enabled or not, in reading order.
    pub fn buttons(&self) -> Vec<&Button> {
        let inside = self.blocks().flat_map(Block::buttons);
        match &self.sheet {
            Some(sheet) => inside.chain(&sheet.dismiss).collect(),
            None => {
                let Screen { cancel, back, tools, .. } = &self.screen;
                cancel.iter().chain(back).chain(tools).chain(inside).collect()
            }
        }
    }

    /// The blocks that can be reached now: the dialog's if one shows, or else the page's.
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        let parts: [&[Block]; 3] = match &self.sheet {
            Some(sheet) => [&sheet.blocks, &[], &[]],
            None => [&self.screen.header, &self.screen.controls, &self.screen.body],
        };
        parts.into_iter().flatten()
    }
}
