//! Gives each beat of a turn its time.
//!
//! An *action* is a beat that the turn waits for, such as a step or an arrow's flight. When a turn's
//! actions would take longer than [`TURN`], they are all sped up. An *effect*, such as sparks or a
//! figure, keeps its length and may fade after the turn has settled.

use std::collections::BTreeMap;

use stonestairs_core::adventure::{Cell, PieceId};

use super::looks::square;
use crate::view::{Beat, BeatKind, TimedSound, Timeline};

/// The longest that a turn takes to settle, in milliseconds.
pub(super) const TURN: u16 = 380;

#[derive(Default)]
pub(super) struct Schedule {
    /// When the next thing happens.
    pub(super) now: u16,
    /// When the last action ends.
    settles: u16,
    /// When each piece can do the next thing, or have it done to it.
    free: BTreeMap<PieceId, u16>,
    /// When each piece that moves gets there.
    arrivals: BTreeMap<PieceId, u16>,
    /// Each beat, and whether it is an action.
    beats: Vec<(Beat, bool)>,
    sounds: Vec<TimedSound>,
    appearances: Vec<(Cell, u16)>,
}

impl Beat {
    pub(super) fn new(kind: BeatKind, span: u16, cell: Cell) -> Self {
        let (from, to) = (square(cell), square(cell));
        let (piece, art, color, amount, text) = Default::default();
        Self { kind, at: 0, span, from, to, piece, art, color, amount, text }
    }

    pub(super) fn toward(self, cell: Cell) -> Self {
        Self { to: square(cell), ..self }
    }

    pub(super) fn of(self, piece: PieceId) -> Self {
        Self { piece: Some(piece.number()), ..self }
    }

    pub(super) fn art(self, art: &'static str) -> Self {
        Self { art: Some(art), ..self }
    }

    pub(super) fn color(self, color: &'static str) -> Self {
        Self { color: Some(color), ..self }
    }

    pub(super) fn amount(self, amount: u8) -> Self {
        Self { amount: Some(amount), ..self }
    }

    pub(super) fn text(self, text: String) -> Self {
        Self { text: Some(text), ..self }
    }

    /// Begins so long after the present time.
    pub(super) fn after(self, delay: u16) -> Self {
        Self { at: delay, ..self }
    }
}

impl Schedule {
    /// Moves on to when a piece has finished what it was doing.
    pub(super) fn wait_for(&mut self, piece: PieceId) {
        self.now = self.now.max(self.free.get(&piece).copied().unwrap_or(0));
    }

    /// Moves on to when a piece has stopped moving.
    pub(super) fn wait_for_arrival(&mut self, piece: PieceId) {
        self.now = self.now.max(self.arrivals.get(&piece).copied().unwrap_or(0));
    }

    /// Moves on to when every action so far has ended.
    pub(super) fn wait_for_all(&mut self) {
        self.now = self.now.max(self.settles);
    }

    /// Moves on to when the last banner has closed, so that another can open.
    pub(super) fn wait_for_banners(&mut self) {
        let banners = self.beats.iter().filter(|(beat, _)| beat.kind == BeatKind::Banner);
        self.now = banners.map(|(beat, _)| beat.at + beat.span).fold(self.now, u16::max);
    }

    /// Keeps a piece from anything else for a while.
    pub(super) fn occupy(&mut self, piece: PieceId, span: u16) {
        let free = self.free.entry(piece).or_default();
        *free = (*free).max(self.now + span);
        self.settles = self.settles.max(self.now + span);
    }

    pub(super) fn move_piece(&mut self, piece: PieceId, span: u16) {
        self.occupy(piece, span);
        self.arrivals.insert(piece, self.now + span);
    }

    pub(super) fn action(&mut self, beat: Beat) {
        let at = self.now + beat.at;
        self.settles = self.settles.max(at + beat.span);
        self.beats.push((Beat { at, ..beat }, true));
    }

    pub(super) fn effect(&mut self, beat: Beat) {
        self.beats.push((Beat { at: self.now + beat.at, ..beat }, false));
    }

    /// Shows something from the start of the turn until now.
    pub(super) fn until_now(&mut self, beat: Beat) {
        self.beats.push((Beat { at: 0, span: self.now, ..beat }, true));
    }

    pub(super) fn sound(&mut self, name: &'static str) {
        let sound = TimedSound { at: self.now, name };
        if !self.sounds.contains(&sound) {
            self.sounds.push(sound);
        }
    }

    /// Hides what lies on a cell until now.
    pub(super) fn appear(&mut self, cell: Cell) {
        self.appearances.push((cell, self.now));
    }

    pub(super) fn appearance(&self, cell: Cell) -> u16 {
        self.appearances.iter().find(|it| it.0 == cell).map_or(0, |it| it.1)
    }

    /// Speeds up what is scheduled so far, if it would settle later than [`TURN`].
    pub(super) fn fit(&mut self) {
        let length = u32::from(self.settles.max(self.now).max(TURN));
        let fitted = |time: u16| (u32::from(time) * u32::from(TURN) / length) as u16;
        for (beat, is_action) in &mut self.beats {
            if *is_action {
                beat.span = fitted(beat.at + beat.span) - fitted(beat.at);
            }
            beat.at = fitted(beat.at);
        }
        let sounds = self.sounds.iter_mut().map(|it| &mut it.at);
        let appearances = self.appearances.iter_mut().map(|it| &mut it.1);
        let others = [&mut self.now, &mut self.settles];
        sounds.chain(appearances).chain(others).for_each(|time| *time = fitted(*time));
    }

    pub(super) fn into_timeline(self) -> Timeline {
        let beats: Vec<Beat> = self.beats.into_iter().map(|(beat, _)| beat).collect();
        let ends = beats.iter().map(|beat| beat.at + beat.span).fold(self.settles, u16::max);
        Timeline { settles: self.settles, ends, beats, departed: Vec::new(), sounds: self.sounds }
    }
}
