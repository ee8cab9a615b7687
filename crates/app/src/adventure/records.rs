//! What outlasts a run: feats, ranks, bests, the dailies, the codex, the history and the book.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::adventure::{
    Action, Class, Event, Feats, MonsterKind, Phase, Rank, Relic, Setup, State, Ware,
};

use super::game::{Game, Split};
use super::names::Source;
use crate::feature::Context;
use crate::store::{Document, Entry, History};
use crate::streak::Streak;

/// How many dailies' first attempts are remembered: far more than a wrong clock brings back.
const DAILIES_KEPT: usize = 60;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Records {
    pub(super) feats: Feats,
    /// The highest rank at which each hero has won.
    pub(super) ranks: BTreeMap<Class, Best>,
    pub(super) bests: BTreeMap<Measure, Best>,
    pub(super) wins: u32,
    pub(super) medals: u32,
    pub(super) streak: Streak,
    /// The score of each daily's first attempt, the latest last.
    dailies: Arc<Vec<(NaiveDate, u32)>>,
    /// Each monster met, and how many of its kind were slain.
    pub(super) monsters: Arc<BTreeMap<MonsterKind, u32>>,
    /// Each relic that has been on offer or earned.
    pub(super) relics: Arc<BTreeSet<Relic>>,
    pub(super) runs: History<PastRun>,
    pub(super) book: History<Death>,
    /// The id of each run whose death is in the book, and whether its way out has been found.
    pub(super) solved: Arc<BTreeMap<u32, bool>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Measure {
    Score,
    Floor,
    Kills,
    Medals,
}

/// A record, and the run that set it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Best {
    pub(super) value: u32,
    pub(super) run: u32,
}

/// A run that has ended, or was given up.
#[derive(Serialize, Deserialize)]
pub(super) struct PastRun {
    pub(super) date: NaiveDate,
    pub(super) setup: Setup,
    pub(super) is_daily: bool,
    pub(super) is_practice: bool,
    pub(super) is_won: bool,
    pub(super) death: Option<Source>,
    pub(super) floor: u8,
    pub(super) score: u32,
    /// Its replay.
    pub(super) code: Arc<str>,
}

/// A death that had a way out.
#[derive(Serialize, Deserialize)]
pub(super) struct Death {
    /// Its id in the history of runs.
    pub(super) run: u32,
    pub(super) date: NaiveDate,
    pub(super) class: Class,
    pub(super) floor: u8,
    pub(super) hp: u8,
    /// The run's replay, naming the position.
    pub(super) code: Arc<str>,
    pub(super) line: Vec<Action>,
}

impl Document for PastRun {
    const VERSION: u32 = 1;
}

impl Entry for PastRun {
    const PAGES: &'static str = "adventure-runs";
    const OWNER: &'static str = crate::adventure::SAVE_NAME;
}

impl Document for Death {
    const VERSION: u32 = 1;
}

impl Entry for Death {
    const PAGES: &'static str = "adventure-deaths";
    const OWNER: &'static str = crate::adventure::SAVE_NAME;
}

impl Records {
    /// The highest rank that a hero may play: one above the highest won.
    pub(super) fn open_rank(&self, class: Class) -> Rank {
        let next = self.ranks.get(&class).map_or(0, |best| best.value.saturating_add(1));
        u8::try_from(next).ok().and_then(Rank::new).unwrap_or(Rank::HIGHEST)
    }

    /// The score of the first attempt at a day's run, if one was made.
    pub(super) fn daily_score(&self, date: NaiveDate) -> Option<u32> {
        self.dailies.iter().find(|(day, _)| *day == date).map(|&(_, score)| score)
    }

    /// Takes in an action that `game` has just taken.
    pub(super) fn note(&mut self, game: &mut Game, events: &[Event], context: &mut Context) {
        self.meet(game.run.state(), events);
        let is_cleared = events.iter().any(|event| matches!(event, Event::Cleared { .. }));
        if is_cleared {
            game.splits = Split::all_of(&game.run);
        }
        if !game.is_practice {
            let is_flawless = is_cleared && game.run.state().harm() == 0;
            self.medals = self.medals.saturating_add(is_flawless.into());
            self.earn_feats(game);
            if let Some(daily) = &game.daily {
                self.score_daily(daily.date, game.run.state().score());
            }
        }
        if !game.is_live() {
            self.close(game, context);
        }
    }

    fn earn_feats(&mut self, game: &mut Game) {
        let (known, done) = (self.feats, game.run.feats());
        let new = done.iter().filter(|&feat| !known.has(feat));
        game.new_feats = game.new_feats.iter().chain(new).collect();
        self.feats = known.iter().chain(done.iter()).collect();
    }

    fn score_daily(&mut self, date: NaiveDate, score: u32) {
        let dailies = Arc::make_mut(&mut self.dailies);
        dailies.retain(|(day, _)| *day != date);
        dailies.push((date, score));
        dailies.drain(..dailies.len().saturating_sub(DAILIES_KEPT));
    }

    fn meet(&mut self, state: &State, events: &[Event]) {
        for monster in state.monsters() {
            if !self.monsters.contains_key(&monster.kind) {
                Arc::make_mut(&mut self.monsters).insert(monster.kind, 0);
            }
        }
        let mut wares: Vec<_> = state.offers().iter().map(|offer| offer.ware).collect();
        for event in events {
            match *event {
                Event::Slain { kind, .. } => {
                    let slain = Arc::make_mut(&mut self.monsters).entry(kind).or_default();
                    *slain = slain.saturating_add(1);
                }
                Event::Gained { ware, .. } => wares.push(ware),
                _ => {}
            }
        }
        for ware in wares {
            if let Ware::Relic(relic) = ware {
                Arc::make_mut(&mut self.relics).insert(relic);
            }
        }
    }

    /// Adds a run to the history, and to the bests if it counts.
    pub(super) fn close(&mut self, game: &mut Game, context: &mut Context) {
        let (setup, state) = (game.run.setup(), game.run.state());
        let is_won = state.phase() == Phase::Won;
        let past = PastRun {
            date: game.daily.as_ref().map_or(context.environment.date, |daily| daily.date),
            setup,
            is_daily: game.daily.is_some(),
            is_practice: game.is_practice,
            is_won,
            death: state.death().map(Source::of),
            floor: state.floor(),
            score: state.score(),
            code: game.run.replay().code().into(),
        };
        // A daily counts for its own date, even when it is finished after midnight.
        if past.is_daily && is_won {
            self.streak.add(past.date);
        }
        let run = self.runs.push(&mut context.store, past);
        game.record = Some(run);
        if game.is_practice {
            return;
        }
        let measures = [
            (Measure::Score, state.score()),
            (Measure::Floor, state.floor().into()),
            (Measure::Kills, state.hero().kills.into()),
            (Measure::Medals, game.medals().into()),
        ];
        for (measure, value) in measures {
            if value > self.best(measure) {
                self.bests.insert(measure, Best { value, run });
            }
        }
        if is_won {
            self.wins = self.wins.saturating_add(1);
            let (value, open) = (setup.rank.number().into(), self.open_rank(setup.class));
            if self.ranks.get(&setup.class).is_none_or(|best| value > best.value) {
                self.ranks.insert(setup.class, Best { value, run });
            }
            game.new_rank = Some(self.open_rank(setup.class)).filter(|&rank| rank > open);
        }
    }

    pub(super) fn best(&self, measure: Measure) -> u32 {
        self.bests.get(&measure).map_or(0, |best| best.value)
    }

    /// Puts a death in the book, once.
    pub(super) fn add_death(&mut self, death: Death, context: &mut Context) {
        if !self.solved.contains_key(&death.run) {
            Arc::make_mut(&mut self.solved).insert(death.run, false);
            self.book.push(&mut context.store, death);
        }
    }
}
