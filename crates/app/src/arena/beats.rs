//! What each event of a turn looks like, and what it waits for.

use stonestairs_core::adventure::{Attack, Cause, Cell, Cells, Event, Motion, PieceId, Stage};

use super::looks::{self, BLUE, Delivery, GOLD, GREEN, GREY, ORANGE, RED, VIOLET, WHITE};
use super::schedule::Schedule;
use super::threats::rays;
use super::{Scene, moments, sound};
use crate::view::{Beat, BeatKind};
use crate::wording::Words;

// In milliseconds.
const STEP: u16 = 120;
/// From the start of a lunge to its blow. It takes as long again to draw back.
const LUNGE: u16 = 60;
/// Between one monster's attack and the next one's.
const STAGGER: u16 = 50;
/// How long a piece that is hit stays frozen, before it flies or falls.
const HIT_STOP: u16 = 45;
const FLINCH: u16 = 170;
const BURST: u16 = 240;
const FADE: u16 = 380;
const FIGURE: u16 = 620;

/// The least damage that shakes the board.
const HEAVY: u8 = 3;

struct BeatBuilder<'a> {
    scene: &'a Scene<'a>,
    schedule: Schedule,
    stage: Option<Stage>,
    /// When the next monster may begin its part of the stage.
    next_monster: u16,
    hero: Cell,
}

pub(super) fn schedule(scene: &Scene, words: Words) -> Schedule {
    if scene.events.iter().any(|it| matches!(it, Event::Descended { .. })) {
        return moments::descent(scene.state, words);
    }
    let (schedule, hero) = (Schedule::default(), scene.before.hero().cell);
    let mut builder = BeatBuilder { scene, schedule, stage: None, next_monster: 0, hero };
    for event in scene.events {
        builder.show(*event);
    }
    let mut schedule = builder.schedule;
    schedule.fit();
    moments::ending(scene, &mut schedule, words);
    schedule
}

impl BeatBuilder<'_> {
    fn show(&mut self, event: Event) {
        self.find_time(event);
        if let Some(name) = sound::of_turn(event) {
            self.schedule.sound(name);
        }
        let hero = self.hero;
        match event {
            Event::Moved { piece, from, to, motion } => self.travel(piece, from, to, motion),
            Event::Swung { from, to, cells } => {
                self.deliver(PieceId::HERO, from, to, cells, Delivery::Swing("slash"));
            }
            Event::Used { skill, from, to } => {
                self.deliver(PieceId::HERO, from, to, to.into(), looks::skill_delivery(skill));
            }
            Event::Threw { from, to } => {
                self.deliver(PieceId::HERO, from, to, Cells::NONE, Delivery::Lob("bomb"));
            }
            Event::Read => self.burst(hero, "whirl"),
            Event::Attacked { attack: Attack::Charge, .. } => {}
            Event::Attacked { piece, attack, from, to, cells } => {
                self.deliver(piece, from, to, cells, looks::attack_delivery(attack));
            }
            Event::Rolled { from, to } => self.fly(BeatKind::Lob, "keg", from, to),
            Event::Blasted { center, cells } => self.blast(center, cells),
            Event::Shocked { from, to, cells } => {
                self.schedule.effect(Beat::new(BeatKind::Bolt, BURST, from).toward(to).color(BLUE));
                cells.iter().for_each(|cell| self.burst(cell, "zap"));
            }
            Event::Ignited { cells } => {
                let fresh = cells - self.scene.before.fire();
                fresh.iter().for_each(|cell| self.schedule.appear(cell));
            }
            Event::Sprang { cell } => self.burst(cell, "spikes"),
            Event::Slammed { cell, toward, .. } => {
                self.burst(toward.unwrap_or(cell), "impact");
                self.shake(2);
            }
            Event::Hurt { piece, cell, amount, cause, .. } => self.hurt(piece, cell, amount, cause),
            Event::Blocked { cell, .. } => self.burst(cell, "block"),
            Event::Healed { amount } => self.gain(format!("+{amount}"), GREEN),
            Event::Shielded { .. } => self.sparks(hero, BLUE, 6),
            Event::Drained => self.sparks(hero, VIOLET, 8),
            Event::Woke { cell, .. } => self.figure(cell, "!".into(), GOLD),
            Event::Warded { cell, .. } => self.burst(cell, "glint"),
            Event::Enraged { .. } => self.shake(4),
            Event::Slain { piece, kind, cell, cause } => {
                let end = if cause == Cause::Fall { BeatKind::Fall } else { BeatKind::Die };
                let span = if kind.is_boss() { 2 * FADE } else { FADE };
                self.schedule.effect(Beat::new(end, span, cell).of(piece).after(HIT_STOP));
                self.sparks(cell, looks::monster_color(kind), 9);
                self.shake(if kind.is_boss() { 5 } else { 1 });
            }
            Event::Fled { piece, cell } => {
                self.schedule.effect(Beat::new(BeatKind::Flee, FADE, cell).of(piece));
            }
            Event::Announced { cell, .. } => self.schedule.appear(cell),
            Event::Stopped { cell, .. } => self.burst(cell, "smoke"),
            Event::Arrived { piece, from, cell, .. } => {
                self.schedule
                    .action(Beat::new(BeatKind::Appear, STEP, from).toward(cell).of(piece));
                self.schedule.move_piece(piece, STEP);
            }
            Event::Fired { relic } => self.sparks(hero, looks::family_color(relic.family()), 4),
            Event::Changed { cell, from, .. } => {
                self.schedule.until_now(Beat::new(BeatKind::OldTile, 0, cell).art(from.id()));
            }
            Event::Picked { item, cell } => {
                self.schedule.until_now(Beat::new(BeatKind::Linger, 0, cell).art(item.id()));
                self.schedule
                    .effect(Beat::new(BeatKind::Lob, BURST, cell).toward(hero).art(item.id()));
            }
            Event::Lost { cell } => self.burst(cell, "smoke"),
            Event::Gained { .. } => {
                self.burst(hero, "glint");
                self.sparks(hero, GOLD, 12);
            }
            _ => {}
        }
    }

    /// Monsters attack in a quick ripple and step all at once. All else follows what came before it.
    fn find_time(&mut self, event: Event) {
        match event {
            Event::Began { stage } => {
                self.schedule.wait_for_all();
                self.stage = Some(stage);
                self.next_monster = self.schedule.now;
            }
            Event::Attacked { piece, .. } => {
                self.schedule.now = self.next_monster;
                self.schedule.wait_for(piece);
                self.next_monster = self.schedule.now + STAGGER;
            }
            Event::Moved { piece, .. } => {
                if self.stage == Some(Stage::Steps) {
                    self.schedule.now = self.next_monster;
                }
                self.schedule.wait_for(piece);
            }
            Event::Hurt { piece, .. } | Event::Slain { piece, .. } | Event::Fled { piece, .. } => {
                // A blow falls on all of its victims at once, unless one is still on the move.
                self.schedule.wait_for_arrival(piece);
            }
            _ => {}
        }
    }

    fn travel(&mut self, piece: PieceId, from: Cell, to: Cell, motion: Motion) {
        let far = u16::from(from.distance(to));
        let (kind, span) = match motion {
            Motion::Leap => (BeatKind::Leap, STEP + 20 * far),
            Motion::Push | Motion::Stumble => (BeatKind::Slide, 50 + 25 * far),
            Motion::Charge => (BeatKind::Rush, 50 + 20 * far),
            Motion::Blink => (BeatKind::Blink, STEP),
            _ => (BeatKind::Walk, STEP),
        };
        self.schedule.action(Beat::new(kind, span, from).toward(to).of(piece));
        self.schedule.move_piece(piece, span);
        self.schedule.now += span;
        if piece == PieceId::HERO {
            self.hero = to;
        }
    }

    fn deliver(&mut self, piece: PieceId, from: Cell, to: Cell, cells: Cells, how: Delivery) {
        self.schedule.effect(Beat::new(BeatKind::Strike, 3 * LUNGE, from).toward(to).of(piece));
        self.schedule.occupy(piece, LUNGE + HIT_STOP);
        self.schedule.now += LUNGE;
        match how {
            Delivery::Swing(art) => {
                for cell in cells.iter() {
                    self.schedule
                        .effect(Beat::new(BeatKind::Burst, BURST, from).toward(cell).art(art));
                }
            }
            Delivery::Shot(art) => self.fly(BeatKind::Shot, art, from, to),
            Delivery::Lob(art) => {
                self.fly(BeatKind::Lob, art, from, to);
                cells.iter().for_each(|cell| self.burst(cell, "impact"));
            }
            Delivery::Lash(color) => {
                let monster = self.scene.before.monsters().iter().find(|it| it.id == piece);
                let body =
                    monster.filter(|it| it.kind.is_boss()).map_or(from.into(), |it| it.cells());
                let rays = if cells.count() > 1 { rays(body, cells) } else { vec![(from, to)] };
                for (from, to) in rays {
                    self.schedule
                        .effect(Beat::new(BeatKind::Lash, BURST, from).toward(to).color(color));
                }
                self.schedule.now += LUNGE;
            }
            Delivery::Shown => {}
        }
    }

    fn fly(&mut self, kind: BeatKind, art: &'static str, from: Cell, to: Cell) {
        let span = if kind == BeatKind::Lob { 110 } else { 30 } + 15 * u16::from(from.distance(to));
        self.schedule.action(Beat::new(kind, span, from).toward(to).art(art));
        self.schedule.now += span;
    }

    fn blast(&mut self, center: Cell, cells: Cells) {
        for cell in cells.iter() {
            let delay = 20 * u16::from(cell.distance(center));
            self.schedule.effect(Beat::new(BeatKind::Burst, FADE, cell).art("blast").after(delay));
        }
        self.sparks(center, ORANGE, 12);
        self.shake(4);
        self.schedule.now += HIT_STOP;
    }

    fn hurt(&mut self, piece: PieceId, cell: Cell, amount: u8, cause: Cause) {
        let is_hero = piece == PieceId::HERO;
        self.schedule.effect(Beat::new(BeatKind::Hit, FLINCH, cell).of(piece).amount(amount));
        self.schedule.occupy(piece, HIT_STOP);
        if cause != Cause::Fall || is_hero {
            self.figure(cell, format!("−{amount}"), if is_hero { RED } else { WHITE });
        }
        self.sparks(cell, if is_hero { RED } else { looks::cause_color(cause) }, 4);
        if cause == Cause::Roof {
            self.sparks(cell, GREY, 8);
        }
        if is_hero || amount >= HEAVY {
            self.shake(amount.clamp(2, 4));
        }
    }

    fn gain(&mut self, text: String, color: &'static str) {
        self.figure(self.hero, text, color);
        self.sparks(self.hero, color, 6);
    }

    fn burst(&mut self, cell: Cell, art: &'static str) {
        self.schedule.effect(Beat::new(BeatKind::Burst, BURST, cell).art(art));
    }

    fn sparks(&mut self, cell: Cell, color: &'static str, count: u8) {
        self.schedule.effect(Beat::new(BeatKind::Sparks, FADE, cell).color(color).amount(count));
    }

    fn figure(&mut self, cell: Cell, text: String, color: &'static str) {
        self.schedule.effect(Beat::new(BeatKind::Figure, FIGURE, cell).text(text).color(color));
    }

    fn shake(&mut self, strength: u8) {
        self.schedule.effect(Beat::new(BeatKind::Shake, BURST, self.hero).amount(strength));
    }
}
