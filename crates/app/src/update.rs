//! What the app answers to an event.

use std::sync::Arc;

use serde::Serialize;

use crate::view::{Board, Tab, View};

/// The answer to an event.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Update {
    /// What to draw. Left out when it is the same as the last one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Arc<View>>,
    /// What to do, in order.
    pub effects: Vec<Effect>,
    /// Why the event was not carried out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Failure>,
}

/// Something for the shell to do. In JSON it is an object with exactly one of these fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Effect {
    /// Run a job off the UI thread, then send the `done` event.
    #[cfg_attr(test, schemars(title = "Work"))]
    Work {
        /// The job's id.
        job: u32,
        /// How many milliseconds to wait first.
        delay: u32,
    },
    /// Show this text briefly.
    Toast(String),
    /// Have the screen reader say this text, if one is on.
    Announce(String),
    /// Play a sound and vibrate, as far as the player's settings allow.
    Cue(Cue),
    /// Put this text on the clipboard.
    Copy(String),
    /// Let the player choose a file, and send the `path` event or the `file` event. The value is the
    /// largest size in bytes that `file` takes: read at most one byte more.
    Pick(u32),
    /// Let the player save a text file.
    #[cfg_attr(test, schemars(title = "Export"))]
    Export {
        /// The name to suggest.
        name: String,
        /// The file's content.
        text: String,
    },
    /// The home-screen widget has new text.
    Widget(Widget),
    /// A clock is running. Send the `elapsed` event after this many milliseconds, or just before
    /// the next event if that comes sooner. Either way the timer is then spent.
    Timer(u32),
    /// Let the player save a file that is not text.
    #[cfg_attr(test, schemars(title = "ExportBytes"))]
    ExportBytes {
        /// The name to suggest.
        name: String,
        /// The file's content, in Base64.
        base64: String,
    },
    /// Let the player save a copy of a file that the app has written, and then remove that file.
    #[cfg_attr(test, schemars(title = "ExportFile"))]
    ExportFile {
        /// The name to suggest.
        name: String,
        /// Where the file is.
        path: String,
    },
}

/// A moment that has a sound and a vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Cue {
    Stone,
    Blow,
    Hurt,
    Pickup,
    Descend,
    Win,
    Loss,
    Unlock,
}

/// The finished text of the home-screen widget.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Widget {
    /// The game that the small widget shows: the one in progress, or else the one played last.
    pub latest: Tab,
    /// The dungeon's lines.
    pub dungeon: Glance,
    /// Gomoku's lines.
    pub gomoku: Glance,
    /// The games' boards. They come only while the app is hidden, which is when a widget is seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards: Option<Box<WidgetBoards>>,
}

/// The board of each game in progress, or else of the game that was played last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WidgetBoards {
    /// The dungeon's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dungeon: Option<Board>,
    /// Gomoku's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gomoku: Option<Board>,
}

/// One game on the widget.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Glance {
    /// The game's name.
    pub title: String,
    /// The best record.
    pub record: String,
    /// The game in progress, or an invitation to start one.
    pub progress: String,
}

/// Why an event was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[error("{message}")]
#[non_exhaustive]
pub struct Failure {
    /// Whose doing it was.
    pub kind: FailureKind,
    /// What was wrong.
    pub message: String,
}

/// Whose doing a failure was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum FailureKind {
    /// The rules don't allow it. The message is for the player; nothing changed.
    Refused,
    /// The event is malformed, or names nothing in the view. The message is for the log; nothing changed.
    Invalid,
    /// The app panicked. The message is for the player; the last save stands.
    Fault,
}

impl Failure {
    pub(crate) fn refused(message: String) -> Self {
        Self { kind: FailureKind::Refused, message }
    }

    pub(crate) fn invalid(message: impl ToString) -> Self {
        Self { kind: FailureKind::Invalid, message: message.to_string() }
    }
}
