//! A turn of Adventure as a shell plays it. Times are milliseconds from the action.

use super::{Actor, Square};

viewed! {
    /// How an action played out. A shell that shows no motion ignores it and loses nothing.
    #[derive(Default)]
    pub struct Timeline {
        /// When every piece has come to rest, and the next turn's marks appear.
        pub settles: u16,
        /// When the last spark, figure or banner has faded.
        pub ends: u16,
        /// What happens, in the order of the rules.
        pub beats: Vec<Beat>,
        /// The monsters that died or fled, each where that happened.
        pub departed: Vec<Actor>,
        /// What is heard.
        pub sounds: Vec<TimedSound>,
    }

    /// One thing that happens.
    pub struct Beat {
        /// What it is.
        pub kind: BeatKind,
        /// When it begins.
        pub at: u16,
        /// How long it lasts.
        pub span: u16,
        /// Where it begins.
        pub from: Square,
        /// Where it ends, or what it faces.
        pub to: Square,
        /// The piece that does it, or that it happens to.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub piece: Option<u16>,
        /// Its drawing.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub art: Option<&'static str>,
        /// Its colour.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub color: Option<&'static str>,
        /// The health lost, the count of sparks, or the strength of a shake.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub amount: Option<u8>,
        /// Its words or figure. A banner's second line follows a line break.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub text: Option<String>,
    }

    /// What a beat shows.
    #[derive(Copy)]
    pub enum BeatKind {
        /// The piece hops to a cell.
        Walk,
        /// The piece flies there in an arc.
        Leap,
        /// The piece is knocked there.
        Slide,
        /// The piece runs there, attacking.
        Rush,
        /// The piece vanishes, and appears there.
        Blink,
        /// The piece lunges at a cell.
        Strike,
        /// The piece flashes, and loses health.
        Hit,
        /// The piece collapses and fades.
        Die,
        /// The piece sinks into a pit or lava.
        Fall,
        /// The piece runs off.
        Flee,
        /// The piece rises out of the ground.
        Appear,
        /// The piece drops from above.
        Drop,
        /// A drawing flies straight, pointing the way.
        Shot,
        /// A drawing flies in an arc, spinning.
        Lob,
        /// Lightning.
        Bolt,
        /// A line that reaches out and comes back: a tongue, a rope, a beam.
        Lash,
        /// A drawing swells and fades on a cell.
        Burst,
        /// Particles fly from a cell.
        Sparks,
        /// A figure floats up.
        Figure,
        /// A drawing that is gone by now stays until the beat ends.
        Linger,
        /// The same for one of the biome's tiles.
        OldTile,
        /// The board shakes.
        Shake,
        /// The floor opens out of the dark, around a cell.
        Reveal,
        /// Words across the board.
        Banner,
        /// The dark closes in on a cell, and stays.
        Defeat,
        /// Rays of light and confetti from a cell.
        Victory,
    }

    /// A sound in a timeline.
    pub struct TimedSound {
        /// When it begins.
        pub at: u16,
        /// Its name.
        pub name: &'static str,
    }
}
