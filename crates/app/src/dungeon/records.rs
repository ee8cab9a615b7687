//! What outlasts a run: the bests, the daily streak, the bestiary and the history.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::dungeon::{
    Cause, Class, Event, MonsterKind, Relic, Scene, Seed, Status, Ware,
};

use super::saved::{Game, Kind};
use crate::feature::Context;
use crate::store::{Document, Entry, History};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Records {
    /// Dailies count here too.
    pub(super) adventure: Best,
    pub(super) classic: Best,
    pub(super) streak: Streak,
    /// Each monster met in Adventure, and how many of its kind were slain.
    pub(super) monsters: Arc<BTreeMap<MonsterKind, u32>>,
    /// Each relic that has been on offer.
    pub(super) relics: Arc<BTreeSet<Relic>>,
    pub(super) runs: History<PastRun>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Best {
    pub(super) floor: u8,
    pub(super) kills: i32,
    pub(super) score: i32,
    pub(super) wins: u32,
}

/// Dailies won on days in a row.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Streak {
    /// The date of the latest daily that was won, and the best score on it.
    latest: Option<(NaiveDate, i32)>,
    length: u32,
    pub(super) longest: u32,
}

/// A run that has ended, or was given up.
#[derive(Serialize, Deserialize)]
pub(super) struct PastRun {
    pub(super) date: NaiveDate,
    pub(super) kind: Kind,
    pub(super) class: Option<Class>,
    pub(super) seed: Seed,
    /// Still `Playing` if it was given up.
    pub(super) status: Status,
    pub(super) death: Option<Cause>,
    pub(super) floor: u8,
    pub(super) kills: i32,
    pub(super) score: i32,
    /// Its replay.
    pub(super) code: Arc<str>,
}

impl Document for PastRun {
    const VERSION: u32 = 1;
}

impl Entry for PastRun {
    const PAGES: &'static str = "runs";
}

impl Records {
    /// Takes in one turn, so that a best stands even if its run is never finished.
    pub(super) fn note(&mut self, game: &Game, scene: &Scene, events: &[Event]) {
        let best = if game.is_classic() { &mut self.classic } else { &mut self.adventure };
        best.floor = best.floor.max(scene.floor);
        best.kills = best.kills.max(scene.hero.kills);
        best.score = best.score.max(scene.score);
        best.wins = best.wins.saturating_add(u32::from(scene.status == Status::Won));
        if !game.is_classic() {
            self.meet(scene, events);
        }
    }

    fn meet(&mut self, scene: &Scene, events: &[Event]) {
        for monster in &scene.monsters {
            if !self.monsters.contains_key(&monster.kind) {
                Arc::make_mut(&mut self.monsters).insert(monster.kind, 0);
            }
        }
        for event in events {
            if let Event::Killed { kind, .. } = event {
                let slain = Arc::make_mut(&mut self.monsters).entry(*kind).or_default();
                *slain = slain.saturating_add(1);
            }
        }
        for offer in &scene.offers {
            if let Ware::Relic(relic) = offer.ware {
                Arc::make_mut(&mut self.relics).insert(relic);
            }
        }
    }

    /// Adds a run to the history.
    pub(super) fn close(&mut self, game: &Game, scene: &Scene, context: &mut Context) {
        if let (Some(daily), Status::Won) = (game.daily, scene.status) {
            self.streak.win(daily.date, scene.score);
        }
        let past = PastRun {
            date: context.environment.date,
            kind: game.kind(),
            class: game.run.class(),
            seed: game.run.seed(),
            status: scene.status,
            death: scene.death,
            floor: scene.floor,
            kills: scene.hero.kills,
            score: scene.score,
            code: game.run.replay().code().into(),
        };
        self.runs.push(&mut context.store, past);
    }
}

impl Streak {
    /// A daily counts for its own date, even when it is finished after midnight.
    pub(super) fn win(&mut self, date: NaiveDate, score: i32) {
        if let Some(best) = self.score_on(date) {
            self.latest = Some((date, best.max(score)));
            return;
        }
        let gap = self.latest.map(|(latest, _)| (date - latest).num_days());
        // Flying west can bring yesterday back. Any longer jump is a clock that was set right.
        if gap != Some(-1) {
            self.length = if gap == Some(1) { self.length.saturating_add(1) } else { 1 };
            self.longest = self.longest.max(self.length);
            self.latest = Some((date, score));
        }
    }

    /// Its length, which lasts until a whole day has gone by without a win.
    pub(super) fn length_on(self, today: NaiveDate) -> u32 {
        let alive = self.latest.is_some_and(|(latest, _)| (today - latest).num_days() <= 1);
        if alive { self.length } else { 0 }
    }

    /// The best winning score, if the daily of `date` is the latest that was won.
    pub(super) fn score_on(self, date: NaiveDate) -> Option<i32> {
        self.latest.filter(|(latest, _)| *latest == date).map(|(_, score)| score)
    }
}
