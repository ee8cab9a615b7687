//! Adventure's board under its second rules, and the hero's panel above it.
//!
//! An `art` is the name of a drawing in `harmony-app/tools/generate/sprites`.

use super::{CellMark, Look, Meter, Square, Stat, Timeline};

viewed! {
    /// One floor as it stands now, and the turn that led to it.
    pub struct Arena {
        /// Changes with each action. A shell plays the timeline once, when it sees this change.
        pub turn: u32,
        /// The set of tiles that the ground is drawn with.
        pub biome: &'static str,
        /// What a screen reader says for the whole board.
        pub label: String,
        /// The cells, top row first, each as the sign of one of the tiles.
        pub rows: Vec<String>,
        /// The kinds of cell on this floor.
        pub tiles: Vec<ArenaTile>,
        /// What lies on the cells.
        pub fixtures: Vec<Fixture>,
        /// The hero, who comes first, and the monsters.
        pub actors: Vec<Actor>,
        /// The cells that will be hit this turn, as things stand.
        pub dangers: Vec<Danger>,
        /// Where each monster is aiming or going.
        pub aims: Vec<AimLine>,
        /// The cells that can be chosen, are being looked at, or are advised.
        pub marks: Vec<CellMark>,
        /// The cells that an action would reach, while it waits to be confirmed.
        pub reach: Vec<Square>,
        /// What that action would do to each piece that it touches.
        pub outcomes: Vec<Outcome>,
        /// What a screen reader says for each cell that has something to say.
        pub spots: Vec<CellLabel>,
        /// Whether the hero is close to death.
        pub peril: bool,
        /// How the last action played out.
        pub timeline: Timeline,
    }

    /// A kind of cell.
    pub struct ArenaTile {
        /// Its drawing, among the biome's.
        pub art: &'static str,
        /// Its sign and colour.
        pub look: Look,
    }

    /// Loot, fire, open stairs, or the mark of a monster that is on its way.
    pub struct Fixture {
        /// Where it is.
        pub at: Square,
        /// Its drawing.
        pub art: &'static str,
        /// Its sign and colour.
        pub look: Look,
        /// A second drawing that floats over it: what waits below the stairs.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub emblem: Option<&'static str>,
        /// The turns until it arrives or is lost.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub turns: Option<u8>,
        /// When in the timeline it appears.
        pub since: u16,
    }

    /// The hero or a monster.
    pub struct Actor {
        /// Its name in aims, outcomes and beats. The hero is 0.
        pub id: u16,
        /// Its drawing.
        pub art: &'static str,
        /// Its sign and colour.
        pub look: Look,
        /// Where it stands: its top left cell.
        pub at: Square,
        /// The cells along its side.
        pub size: u8,
        /// Its health.
        pub hp: u8,
        /// Its most health.
        pub max_hp: u8,
        /// How it stands between turns.
        pub pose: Pose,
        /// Whether its drawing is mirrored, to look left.
        pub faces_left: bool,
        /// Whether it hovers.
        pub flies: bool,
        /// The drawings that show its state, such as `warded`, laid over it.
        pub states: Vec<&'static str>,
    }

    /// How a creature stands between turns.
    #[derive(Copy)]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum Pose {
        Idle,
        WindUp,
        Stunned,
        Asleep,
        Dead,
    }

    /// A cell that will be hit this turn.
    pub struct Danger {
        /// Where it is.
        pub at: Square,
        /// What all that hits it adds up to. On the hero's cell, the HP that waiting would cost.
        pub damage: u8,
        /// What hits it. Of several, the first of the kinds.
        pub kind: DangerKind,
    }

    /// What hits a cell. Each has a pattern of its own.
    #[derive(Copy)]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum DangerKind {
        Attack,
        Blast,
        Trap,
        Fire,
    }

    /// An arrow from a monster.
    pub struct AimLine {
        /// The monster.
        pub piece: u16,
        /// The cell that the arrow leaves.
        pub from: Square,
        /// The cell that it ends on.
        pub to: Square,
        /// What the monster will do.
        pub kind: AimKind,
    }

    /// What an arrow says.
    #[derive(Copy)]
    pub enum AimKind {
        /// An attack along the ground: a straight arrow.
        Straight,
        /// An attack through the air: an arc.
        Arc,
        /// A step: a small pale arrow.
        Step,
        /// A spell on another monster.
        Spell,
    }

    /// What an action would do to one piece.
    pub struct Outcome {
        /// The piece.
        pub piece: u16,
        /// Where it would end, if it would be moved.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub to: Option<Square>,
        /// The health that it would lose.
        pub loss: u8,
        /// Whether it would die.
        pub dies: bool,
        /// Whether it would be stunned.
        pub stunned: bool,
    }

    /// What a screen reader says for a cell.
    pub struct CellLabel {
        /// The cell's column.
        pub x: u8,
        /// Its row.
        pub y: u8,
        /// The words.
        pub label: String,
    }

    /// The hero's panel.
    pub struct Hud {
        /// The hero's icon.
        pub portrait: &'static str,
        /// Health.
        pub health: Meter,
        /// Whether the hero is close to death.
        pub peril: bool,
        /// What skills are paid with. It is drawn as pips.
        pub resource: Meter,
        /// Shield, kills to spend and gold, of which the hero has any.
        pub stats: Vec<Stat>,
        /// The relics, in the order in which they fire.
        pub relics: Vec<HudRelic>,
        /// The boss, while one lives.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub boss: Option<BossBar>,
    }

    /// A relic in the hero's panel.
    pub struct HudRelic {
        /// Its name.
        pub label: String,
        /// Its icon.
        pub icon: &'static str,
        /// Its family's colour.
        pub color: &'static str,
        /// The times or turns until it acts, if it counts them.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub countdown: Option<u8>,
        /// Whether it acted in the last turn.
        pub fired: bool,
        /// Whether it has acted for the last time.
        pub spent: bool,
    }

    /// A boss's health.
    pub struct BossBar {
        /// Its icon.
        pub portrait: &'static str,
        /// Its name and health.
        pub health: Meter,
        /// The equal parts of the bar, after each of which it fights differently.
        pub phases: u8,
        /// Whether its armor holds now, in words.
        pub guard: String,
        /// Whether it is stunned, and so takes full damage.
        pub open: bool,
    }
}
