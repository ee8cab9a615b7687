//! What an action led to, in order: enough to animate it.

use serde::Serialize;

use super::{
    Attack, Cause, Cell, Cells, ItemKind, MonsterKind, PieceId, Relic, Route, Skill, Terrain, Ware,
};

/// A part of a turn. The hero's part comes first, and is not announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    /// Monsters attack, one after another.
    Attacks,
    /// Monsters step, which may be shown all at once.
    Steps,
    /// Traps, fire and arrivals.
    Ground,
}

/// How a piece moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Motion {
    /// On its own feet or wings.
    Step,
    /// Through the air, by its own will or thrown.
    Leap,
    /// Pushed or pulled, and over any ice.
    Push,
    /// After an attack that missed, and over any ice.
    Stumble,
    /// A charge.
    Charge,
    /// From one place to the other at once: a swap, or a boss's dive.
    Blink,
}

/// Something that happened. Serialised with its name in `event`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// The next part of the turn begins.
    Began { stage: Stage },
    /// A piece moved. A boss's cell is its top left.
    Moved { piece: PieceId, from: Cell, to: Cell, motion: Motion },
    /// The hero attacked `cells`: a monster or a device, and any that the swing also reaches.
    Swung { from: Cell, to: Cell, cells: Cells },
    /// The hero used a skill, aimed at `to`, which is `from` if it is not aimed.
    Used { skill: Skill, from: Cell, to: Cell },
    /// The hero threw a bomb.
    Threw { from: Cell, to: Cell },
    /// The hero read a scroll.
    Read,
    /// The hero left a marked cell for a safe one.
    Dodged { from: Cell },
    /// A monster attacked `cells`. `to` is where a shot ended, or the cell aimed at.
    Attacked { piece: PieceId, attack: Attack, from: Cell, to: Cell, cells: Cells },
    /// A barrel rolled.
    Rolled { from: Cell, to: Cell },
    /// Something blew up.
    Blasted { center: Cell, cells: Cells },
    /// Lightning went from `from` to `to`, and through `cells`.
    Shocked { from: Cell, to: Cell, cells: Cells },
    /// Cells caught fire.
    Ignited { cells: Cells },
    /// A trap sprang.
    Sprang { cell: Cell },
    /// A piece met something that it was pushed at or charged at. `toward` is nothing at the edge.
    Slammed { piece: PieceId, cell: Cell, toward: Option<Cell> },
    /// A piece lost `amount` HP, and has `left`.
    Hurt { piece: PieceId, cell: Cell, amount: u8, left: u8, cause: Cause },
    /// A shield, a guard, a ward, stone or a boss's armor stopped `amount`.
    Blocked { piece: PieceId, cell: Cell, amount: u8 },
    /// The hero gained HP.
    Healed { amount: u8 },
    /// The hero gained shield.
    Shielded { amount: u8 },
    /// The hero gained some of the resource.
    Charged { amount: u8 },
    /// The hero lost all of the resource.
    Drained,
    /// The hero was webbed.
    Webbed,
    /// A monster was stunned.
    Stunned { piece: PieceId, cell: Cell },
    /// A monster woke.
    Woke { piece: PieceId, cell: Cell },
    /// A monster was warded by another.
    Warded { piece: PieceId, cell: Cell, by: PieceId },
    /// A boss entered a later phase.
    Enraged { piece: PieceId, phase: u8 },
    /// A monster died.
    Slain { piece: PieceId, kind: MonsterKind, cell: Cell, cause: Cause },
    /// A minion left, since the floor's own monsters are dead.
    Fled { piece: PieceId, cell: Cell },
    /// A cell was marked for a monster to arrive on.
    Announced { kind: MonsterKind, cell: Cell },
    /// Someone stood on a marked cell, so nothing arrives there.
    Stopped { by: PieceId, cell: Cell },
    /// A monster arrived, rose or split off. `from` is its own cell unless it split off.
    Arrived { piece: PieceId, kind: MonsterKind, from: Cell, cell: Cell, hp: u8 },
    /// A relic acted.
    Fired { relic: Relic },
    /// A cell's terrain changed.
    Changed { cell: Cell, from: Terrain, to: Terrain },
    /// The hero took an item, or rescued a captive.
    Picked { item: ItemKind, cell: Cell },
    /// A captive was not reached in time.
    Lost { cell: Cell },
    /// The floor's own monsters are dead.
    Cleared { unhurt: bool },
    /// The hero took or bought something, or earned a capstone.
    Gained { ware: Ware, price: u8 },
    /// The hero declined an offer.
    Declined,
    /// The hero took the stairs to `floor`. The events after this one are on the new floor.
    Descended { floor: u8, route: Route },
    /// The hero died.
    Died { cause: Cause },
    /// The last boss is dead.
    Won,
}
