//! The pieces from which pages and dialogs are made.

use super::{Button, Hud, Tone};

viewed! {
    /// One full-width piece of a page. In JSON it is an object with exactly one of these fields.
    pub enum Block {
        /// The title of a section.
        Heading(String),
        /// A paragraph.
        Text(Paragraph),
        /// Compact figures on one line: an icon or a label, then the value.
        Stats(Vec<Stat>),
        /// Large figures side by side, each over its label.
        Tiles(Vec<Stat>),
        /// Bars side by side.
        Meters(Vec<Meter>),
        /// Buttons of equal width on one line, each icon beside its label.
        Buttons(Vec<Button>),
        /// Small buttons of equal width on one line, each icon over its label.
        Toolbar(Vec<Button>),
        /// Options on one line, of which one is selected.
        Choice(Vec<Button>),
        /// A switch, which is on when the button is selected.
        Toggle(Button),
        /// A switch for a setting that the shell keeps.
        Preference(Preference),
        /// A list.
        Rows(Vec<ListRow>),
        /// A text field.
        Input(Field),
        /// A coloured panel for a result.
        Card(Card),
        /// A line that says what is going on, of the same height whether busy or not.
        Status(Status),
        /// A line chart.
        Chart(Chart),
        /// What has happened, newest first.
        Log(Vec<LogLine>),
        /// A direction pad with a legend beside it.
        Pad(Box<Pad>),
        /// The hero's panel.
        Hud(Box<Hud>),
        /// A few things to choose from, or that have been earned, dealt out as cards.
        Cards(Vec<ListRow>),
        /// Those who play, side by side.
        Players(Vec<PlayerCard>),
        /// Pictures from which to choose a setting that the shell keeps.
        Swatches(Swatches),
        /// Large buttons side by side, each with a picture, a title and a line under it.
        Doors(Vec<ListRow>),
        /// A figure over time, such as a rating.
        Graph(Graph),
        /// In a dialog, a row that a shell may show in place of the blocks after it, until it is
        /// tapped. The buttons that end the dialog are never folded away.
        Fold(ListRow),
    }

    /// A paragraph.
    pub struct Paragraph {
        /// Its text.
        pub text: String,
        /// Its colour.
        pub tone: Tone,
    }

    /// A figure and what it counts.
    #[derive(Default)]
    pub struct Stat {
        /// What it counts. Among compact figures, only a screen reader says it if there is an icon.
        pub label: String,
        /// The figure.
        pub value: String,
        /// Its icon.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub icon: Option<&'static str>,
        /// The colour of the icon and the figure.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub color: Option<&'static str>,
    }

    /// A bar.
    pub struct Meter {
        /// What it measures.
        pub label: String,
        /// The amount in words or figures, such as `12/30`.
        pub text: String,
        /// How much of it is filled.
        pub value: u32,
        /// The value that fills it.
        pub total: u32,
        /// Its colour. Without one it takes the accent.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub color: Option<&'static str>,
    }

    /// A setting that the shell keeps.
    pub struct Preference {
        /// `sound`, `haptics` or `motion`.
        pub key: &'static str,
        /// Its text.
        pub label: String,
    }

    /// Pictures from which to choose a setting that the shell keeps.
    pub struct Swatches {
        /// `board` or `stones`.
        pub key: &'static str,
        /// What is chosen.
        pub label: String,
        /// The options, each with its value as its key. The first holds until another is chosen.
        pub options: Vec<Preference>,
    }

    /// One of those who play.
    #[derive(Default)]
    pub struct PlayerCard {
        /// The player's name.
        pub name: String,
        /// Smaller text under the name, or nothing.
        pub detail: String,
        /// The player's picture.
        pub face: &'static str,
        /// The colour behind the picture.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub color: Option<&'static str>,
        /// `stone-black` or `stone-white`, once the player has a colour.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub stone: Option<&'static str>,
        /// The time left, or nothing.
        pub clock: String,
        /// Whether the time is running out.
        pub urgent: bool,
        /// Whether it is this player's turn.
        pub active: bool,
    }

    /// One entry of a list.
    #[derive(Default)]
    pub struct ListRow {
        /// Its first line.
        pub title: String,
        /// Smaller text under the title, or nothing.
        pub detail: String,
        /// Short text at its end, or nothing.
        pub value: String,
        /// Its icon.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub icon: Option<&'static str>,
        /// The icon's colour.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub color: Option<&'static str>,
        /// What a tap on the row presses.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub button: Option<Button>,
    }

    /// A text field, whose content goes out in the `enter` event.
    pub struct Field {
        /// What to type there.
        pub hint: String,
        /// Whether it takes several lines, and offers to paste.
        pub long: bool,
        /// Sends the text.
        pub button: Button,
        /// The id of another button that sends the text too, unless the field is blank.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub also_sent_by: Option<&'static str>,
        /// What it holds at first. Left out when that is nothing.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        pub text: String,
    }

    /// A coloured panel for a result.
    #[derive(Default)]
    pub struct Card {
        /// Its heading.
        pub title: String,
        /// A sentence or two, or nothing.
        pub text: String,
        /// Its colour.
        pub tone: Tone,
        /// The heading's icon.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub icon: Option<&'static str>,
        /// Figures under the text.
        pub stats: Vec<Stat>,
        /// What can be done next.
        pub buttons: Vec<Button>,
    }

    /// A line that says what is going on.
    #[derive(Default)]
    pub struct Status {
        /// Its text, of two lines at most.
        pub text: String,
        /// Its colour.
        pub tone: Tone,
        /// An icon before the text.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub icon: Option<&'static str>,
        /// The icon's colour.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub color: Option<&'static str>,
        /// Whether a spinner shows.
        pub busy: bool,
    }

    /// Who stood better, move by move.
    pub struct Chart {
        /// The values known so far, from −100 (bottom) to 100 (top).
        pub values: Vec<i8>,
        /// How many values the full width stands for.
        pub length: u32,
        /// The index that is being looked at.
        pub cursor: u32,
        /// Indices that get a mark.
        pub marks: Vec<u32>,
        /// What the top stands for.
        pub top: String,
        /// What the bottom stands for.
        pub bottom: String,
        /// Takes a tap, as an `enter` event whose text is the index. Its label describes the chart.
        pub button: Button,
    }

    /// A figure over time.
    pub struct Graph {
        /// What it shows.
        pub label: String,
        /// The values, oldest first.
        pub values: Vec<u16>,
        /// The bottom of the scale.
        pub low: u32,
        /// The top of the scale, which is above its bottom.
        pub high: u32,
    }

    /// One line of a log.
    pub struct LogLine {
        /// Tells equal lines apart.
        pub number: u32,
        /// Its text.
        pub text: String,
        /// Its colour. Left out when plain.
        #[serde(default, skip_serializing_if = "Tone::is_plain")]
        pub tone: Tone,
    }

    /// A direction pad with a legend beside it.
    pub struct Pad {
        /// Up, left, down and right.
        pub arrows: [Button; 4],
        /// The signs on the map: each value is a sign, unless there is an icon.
        pub legend: Vec<Stat>,
    }
}

impl Field {
    /// An empty field of one line.
    pub(crate) fn new(hint: String, button: Button) -> Self {
        Self { hint, long: false, button, also_sent_by: None, text: String::new() }
    }
}

impl Block {
    pub(crate) fn text(text: String, tone: Tone) -> Self {
        Self::Text(Paragraph { text, tone })
    }

    /// A graph whose scale runs between round hundreds.
    pub(crate) fn graph(label: String, values: Vec<u16>) -> Self {
        let hundreds = || values.iter().map(|&value| u32::from(value) / 100 * 100);
        let (low, high) = (hundreds().min().unwrap_or(0), hundreds().max().unwrap_or(0) + 100);
        Self::Graph(Graph { label, values, low, high })
    }

    /// The buttons in this block, in reading order.
    pub fn buttons(&self) -> Vec<&Button> {
        match self {
            Self::Buttons(buttons)
            | Self::Toolbar(buttons)
            | Self::Choice(buttons)
            | Self::Card(Card { buttons, .. }) => buttons.iter().collect(),
            Self::Toggle(button)
            | Self::Input(Field { button, .. })
            | Self::Chart(Chart { button, .. }) => vec![button],
            Self::Rows(rows) | Self::Cards(rows) | Self::Doors(rows) => {
                rows.iter().filter_map(|row| row.button.as_ref()).collect()
            }
            Self::Pad(pad) => pad.arrows.iter().collect(),
            Self::Heading(_)
            | Self::Text(_)
            | Self::Stats(_)
            | Self::Tiles(_)
            | Self::Meters(_)
            | Self::Preference(_)
            | Self::Swatches(_)
            | Self::Players(_)
            | Self::Graph(_)
            | Self::Fold(_)
            | Self::Status(_)
            | Self::Hud(_)
            | Self::Log(_) => Vec::new(),
        }
    }
}
