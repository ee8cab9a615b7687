//! What outlasts a run: the bests, the daily streak, the bestiary and the history.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::dungeon::{
    Cause, Class, Event, MonsterKind, Relic, Scene, Seed, Status, Ware,
};

use super::game::{Game, Kind};
use crate::feature::Context;
use crate::store::{Document, Entry, History};
use crate::streak::Streak;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Records {
    /// Dailies count here too.
    pub(super) adventure: Best,
    pub(super) classic: Best,
    pub(super) streak: Streak,
    /// The date of the latest daily that was won, and the best score on it.
    daily_best: Option<(NaiveDate, i32)>,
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
    const OWNER: &'static str = crate::dungeon::SAVE_NAME;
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
            self.win_daily(daily.date, scene.score);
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

    /// A daily counts for its own date, even when it is finished after midnight.
    pub(super) fn win_daily(&mut self, date: NaiveDate, score: i32) {
        self.streak.add(date);
        // Flying west can bring yesterday back, and today's score must outlast that.
        if date.succ_opt().and_then(|next| self.daily_best_on(next)).is_none() {
            let best = self.daily_best_on(date).map_or(score, |it| it.max(score));
            self.daily_best = Some((date, best));
        }
    }

    /// The best winning score, if the daily of `date` is the latest that was won.
    pub(super) fn daily_best_on(&self, date: NaiveDate) -> Option<i32> {
        self.daily_best.filter(|(latest, _)| *latest == date).map(|(_, score)| score)
    }
}
