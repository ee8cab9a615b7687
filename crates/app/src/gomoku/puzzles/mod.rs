//! Puzzles: which the player has solved and failed, and the rating that they have earned.

pub(super) mod attempt;
mod choice;
mod page;
pub(super) mod race;
mod repeat;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_engine::coach::{Exercise, Outcome, Rating};

use self::attempt::Attempt;
use self::choice::{daily, entry, grade, graded};
use self::repeat::Repeat;
use super::route::{Name, Training};
use crate::feature::Context;
use crate::store::Document;
use crate::streak::Streak;

const NAME: &str = "gomoku-puzzles";
/// As many of the player's mistakes as are kept. Solved ones make way first.
const MOST_MISSED: usize = 100;
/// That of a plain four and three.
const FIRST_RATING: u16 = 600;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    ToggleRenju,
}

#[derive(Clone, Serialize, Deserialize)]
struct Missed {
    puzzle: Arc<Exercise>,
    solved: bool,
    #[serde(default)]
    repeat: Option<Repeat>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    solved: BTreeSet<u16>,
    /// The days on which either daily puzzle was solved.
    streak: Streak,
    /// The latest day on which only the hard one has been solved, and the latest on which it has.
    hard_alone: Option<NaiveDate>,
    hard_solved: Option<NaiveDate>,
    /// Oldest first.
    missed: Vec<Missed>,
    /// The puzzle that was left half solved, which opens where it was.
    parked: Option<Arc<Attempt>>,
    rating: Rating,
    /// The shipped puzzles that were failed, and are still to come back.
    repeats: BTreeMap<u16, Repeat>,
    /// Whether training and races take renju puzzles too.
    with_renju: bool,
    best_race: u16,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            solved: BTreeSet::new(),
            streak: Streak::default(),
            hard_alone: None,
            hard_solved: None,
            missed: Vec::new(),
            parked: None,
            rating: Rating::new(FIRST_RATING),
            repeats: BTreeMap::new(),
            with_renju: false,
            best_race: 0,
        }
    }
}

impl Document for Progress {
    const VERSION: u32 = 2;
}

impl Progress {
    pub(super) fn load(context: &mut Context) -> Self {
        context.store.load(NAME).unwrap_or_default()
    }

    fn save(&self, context: &mut Context) {
        context.store.save(NAME, self.clone());
    }

    pub(super) fn press(&mut self, Command::ToggleRenju: Command, context: &mut Context) {
        self.with_renju = !self.with_renju;
        self.save(context);
    }

    pub(super) fn solved(&self) -> usize {
        self.solved.len() + self.missed.iter().filter(|missed| missed.solved).count()
    }

    /// Either of them.
    pub(super) fn has_solved_daily(&self, day: NaiveDate) -> bool {
        self.streak.has(day)
    }

    /// The failed puzzles whose day has come.
    fn due_names(&self, today: NaiveDate) -> Vec<Name> {
        let due = self.schedule().filter(|(_, repeat)| repeat.is_due(today));
        due.map(|(name, _)| name).collect()
    }

    fn schedule(&self) -> impl Iterator<Item = (Name, Repeat)> {
        let own = self.missed.iter().zip(0..);
        let own = own.filter_map(|(missed, index)| Some((Name::Missed(index), missed.repeat?)));
        own.chain(self.repeats.iter().map(|(&number, &repeat)| (Name::Shipped(number), repeat)))
    }

    pub(super) fn attempt(&self, name: Name) -> Option<Attempt> {
        let shipped = |number| Some((entry(number)?.exercise(), Some(number)));
        let (exercise, number) = match name {
            Name::Shipped(number) => shipped(number)?,
            Name::Daily(day) => shipped(daily(day, false))?,
            Name::HardDaily(day) => shipped(daily(day, true))?,
            Name::Missed(index) => {
                (Exercise::clone(&self.missed.get(usize::from(index))?.puzzle), None)
            }
        };
        let parked = self.parked.as_deref();
        let parked = parked.filter(|it| it.name == name && *it.solving.exercise() == exercise);
        Some(parked.cloned().unwrap_or_else(|| Attempt::new(name, number, exercise)))
    }

    /// The next puzzle of a training, after the one that is being left.
    pub(super) fn train(
        &self,
        training: Training,
        left: Option<Name>,
        context: &mut Context,
    ) -> Option<Attempt> {
        let parked = self.parked.as_ref().filter(|it| it.training == Some(training));
        let parked = parked.map(|attempt| attempt.name).filter(|_| left.is_none());
        let mut attempt = self.attempt(parked.or_else(|| self.choose(training, left, context))?)?;
        attempt.training = Some(training);
        Some(attempt)
    }

    /// Keeps an attempt while it is under way and would count.
    fn park(&mut self, attempt: &Attempt, context: &mut Context) {
        let is_worth_keeping = attempt.solving.is_under_way() && !attempt.solving.has_peeked();
        if is_worth_keeping || self.parked.as_ref().is_some_and(|it| it.name == attempt.name) {
            self.parked = is_worth_keeping.then(|| Arc::new(attempt.clone()));
            self.save(context);
        }
    }

    /// Keeps the mistakes that a review found, and says how many were new.
    pub(super) fn add_mistakes(&mut self, found: Vec<Exercise>, context: &mut Context) -> usize {
        let mut added = 0;
        for puzzle in found {
            if self.missed.iter().any(|missed| missed.puzzle.game() == puzzle.game()) {
                continue;
            }
            if self.missed.len() >= MOST_MISSED {
                self.missed
                    .remove(self.missed.iter().position(|missed| missed.solved).unwrap_or(0));
            }
            self.missed.push(Missed { puzzle: Arc::new(puzzle), solved: false, repeat: None });
            added += 1;
        }
        if added > 0 {
            self.save(context);
        }
        added
    }

    /// By its position, since a review that ends meanwhile can move it in the list.
    fn own(&mut self, attempt: &Attempt) -> Option<&mut Missed> {
        self.missed.iter_mut().find(|missed| *missed.puzzle == *attempt.solving.exercise())
    }

    fn has_met(&self, number: u16) -> bool {
        self.solved.contains(&number) || self.repeats.contains_key(&number)
    }

    /// Takes in how an attempt went, and gives the change of rating. Only a new puzzle is rated.
    fn record(&mut self, attempt: &Attempt, is_clean: bool, context: &mut Context) -> Option<i32> {
        let (number, today) = (attempt.number(), context.environment.date);
        let outcome = if is_clean { Outcome::Won } else { Outcome::Lost };
        let rated = number.filter(|&number| !self.has_met(number)).and_then(entry);
        let change = rated.map(|entry| self.rating.record(entry.difficulty().into(), outcome));
        if let Some(number) = number {
            self.reschedule(number, is_clean, today);
        } else if let Some(own) = self.own(attempt) {
            own.repeat = Repeat::after(own.repeat, is_clean, today);
        }
        self.save(context);
        change
    }

    fn reschedule(&mut self, number: u16, is_clean: bool, today: NaiveDate) {
        let repeat = Repeat::after(self.repeats.remove(&number), is_clean, today);
        self.repeats.extend(repeat.map(|repeat| (number, repeat)));
    }

    fn solve(&mut self, attempt: &Attempt, context: &mut Context) {
        self.solved.extend(attempt.number());
        match attempt.name {
            Name::Shipped(_) => {}
            Name::Daily(day) => {
                self.hard_alone.take_if(|alone| *alone == day);
                self.streak.add(day);
            }
            Name::HardDaily(day) => {
                if !self.streak.has(day) {
                    self.hard_alone = Some(day);
                }
                self.hard_solved = Some(day);
                self.streak.add(day);
            }
            Name::Missed(_) => self.own(attempt).into_iter().for_each(|own| own.solved = true),
        }
        self.save(context);
    }

    fn is_solved(&self, name: Name) -> bool {
        match name {
            Name::Shipped(index) => self.solved.contains(&index),
            Name::Daily(day) => self.streak.has(day) && self.hard_alone != Some(day),
            Name::HardDaily(day) => self.hard_solved == Some(day),
            Name::Missed(index) => self.missed.get(usize::from(index)).is_some_and(|it| it.solved),
        }
    }

    /// The puzzles among which this one is listed, in order.
    fn series(&self, name: Name) -> Vec<Name> {
        match name {
            Name::Shipped(number) => entry(number).and_then(grade).map(graded).unwrap_or_default(),
            Name::Daily(day) | Name::HardDaily(day) => vec![Name::Daily(day), Name::HardDaily(day)],
            Name::Missed(_) => (0..self.missed.len() as u16).rev().map(Name::Missed).collect(),
        }
    }
}
