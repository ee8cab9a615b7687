//! What a shell tells the app.

use std::path::PathBuf;

use chrono::NaiveDate;
use serde::Deserialize;

use crate::view::Tab;

/// What the app needs in order to open.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Setup {
    /// The folder for saves. Without one, everything is kept in memory.
    pub folder: Option<PathBuf>,
    /// A random whole number, from which new games take their seeds.
    pub entropy: u64,
    /// The surroundings at this moment.
    pub environment: Environment,
}

impl Setup {
    /// A visible app of a phone's width that keeps nothing on disk.
    pub fn new(locale: &str, date: NaiveDate, entropy: u64) -> Self {
        let environment = Environment { locale: locale.into(), date, width: 360, visible: true };
        Self { folder: None, entropy, environment }
    }
}

/// What the app cannot find out for itself.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Environment {
    /// The player's locale, such as `zh-Hant-TW`.
    pub locale: String,
    /// The local date, as `2027-01-31`.
    #[cfg_attr(test, schemars(with = "String"))]
    pub date: NaiveDate,
    /// The window's shorter side, in vp.
    pub width: u32,
    /// Whether the player can see the app. Nothing but saving runs while it is hidden.
    pub visible: bool,
}

/// One thing that happened. In JSON it is an object with exactly one of these fields.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Event {
    /// The button with this id, in the current view, was pressed.
    Press(String),
    /// Text was entered for a button: an input's, or a chart's with the index of a point.
    #[cfg_attr(test, schemars(title = "TextEntry"))]
    Enter {
        /// The button's id.
        id: String,
        /// What was typed or pasted.
        text: String,
    },
    /// A cell of the board was tapped: column, then row from the top. It may lie off the board.
    Tap(i32, i32),
    /// A cell of the board was pressed and held.
    Hold(i32, i32),
    /// The board was swiped.
    Swipe(Direction),
    /// A key: `up`, `down`, `left`, `right`, `enter`, `space`, `escape` (which also stands for the
    /// system's back gesture), or one lower-case letter or digit.
    Key(String),
    /// The bytes, in Base64, of the file that a `pick` effect asked for. `path` is quicker.
    File(String),
    /// The file that a `pick` effect asked for, of any size. The app opens it during this event and
    /// reads it in a job, so a shell that has made a copy may remove that at once.
    #[cfg_attr(test, schemars(title = "PickedFile"))]
    Path {
        /// Where the app can read it.
        path: PathBuf,
        /// The name under which the player knows it.
        name: String,
    },
    /// A tab was chosen.
    Tab(Tab),
    /// The app was opened from outside, at the game in progress on this tab.
    Launch(Tab),
    /// The app was opened from a shortcut on its icon.
    Shortcut(Shortcut),
    /// The surroundings changed.
    Environment(Environment),
    /// The job with this id has been run.
    Done(u32),
    /// So many milliseconds have passed since the last `timer` effect.
    Elapsed(u32),
}

/// A shortcut on the app's icon.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Shortcut {
    Continue,
    DailyRun,
    DailyPuzzle,
    TwoPlayers,
}

/// A way to swipe, or an arrow key.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Way"))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}
