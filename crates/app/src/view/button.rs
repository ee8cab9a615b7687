//! Buttons, the only way in which a view offers an action off the board.

viewed! {
    /// Something to press.
    // ArkUI has a `Button` of its own.
    #[cfg_attr(test, schemars(rename = "Action"))]
    pub struct Button {
        /// What to send in the `press` event. It is unique in the view.
        pub id: String,
        /// Its text, which a screen reader says even where only the icon is drawn.
        pub label: String,
        /// Its icon.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub icon: Option<&'static str>,
        /// A count or a short state, drawn on its corner.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub badge: Option<String>,
        /// How much it stands out. Left out when plain.
        #[serde(default, skip_serializing_if = "Tone::is_plain")]
        pub tone: Tone,
        /// Whether it is greyed out. Left out when it is not.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub disabled: bool,
        /// Whether it is the chosen option, or switched on. Left out when it is not.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub selected: bool,
        /// The key that presses it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub key: Option<&'static str>,
        #[serde(skip)]
        pub(crate) slot: Slot,
    }

    /// The meaning of a colour. The shell chooses the colour itself, to suit the page.
    #[derive(Copy, Default)]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum Tone {
        #[default]
        Plain,
        Muted,
        Accent,
        Good,
        Danger,
        Gold,
    }
}

/// Where the app keeps the command that a button stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub(crate) owner: super::Tab,
    pub(crate) index: usize,
}

impl Tone {
    pub(super) fn is_plain(&self) -> bool {
        *self == Self::Plain
    }
}

impl Button {
    pub(crate) fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn badge(self, badge: impl ToString) -> Self {
        Self { badge: Some(badge.to_string()), ..self }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub(crate) fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }
}
