//! A race: as many puzzles as can be solved in three minutes, each harder than the last.

use serde::{Deserialize, Serialize};

use super::attempt::theme_name;
use super::choice::{entry, near, numbers};
use super::{Name, Progress};
use crate::feature::{Context, Page};
use crate::gomoku::solving::Solving;
use crate::gomoku::{Route, Ui, terms};
use crate::view::{Block, Card, ListRow, Screen, Stat, Tone};
use crate::{Cue, Effect};

const MINUTES: u32 = 3;
/// What a wrong move costs.
const PENALTY_SECONDS: u32 = 10;
const FIRST_DIFFICULTY: u16 = 350;
/// What each solved puzzle adds to the next one's difficulty.
const DIFFICULTY_STEP: u16 = 45;
/// A longer win would be a race of taps.
const LONGEST_WIN: u16 = 5;

#[derive(Clone, Copy)]
pub(crate) struct Again;

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::gomoku) struct Race {
    number: u16,
    solving: Solving,
    solved: Vec<u16>,
    failed: Vec<u16>,
    milliseconds_left: u32,
    /// The best score before this race.
    to_beat: u16,
    #[serde(skip)]
    has_unsaved_time: bool,
}

impl Race {
    pub(in crate::gomoku) fn new(progress: &Progress, context: &mut Context) -> Option<Self> {
        let (number, solving) = draw(&[], &[], progress, context)?;
        Some(Self {
            number,
            solving,
            solved: Vec::new(),
            failed: Vec::new(),
            milliseconds_left: MINUTES * 60_000,
            to_beat: progress.best_race,
            has_unsaved_time: false,
        })
    }

    fn is_over(&self) -> bool {
        self.milliseconds_left == 0
    }

    /// The puzzle on the board, until the time is up.
    pub(in crate::gomoku) fn solving(&self) -> Option<&Solving> {
        (!self.is_over()).then_some(&self.solving)
    }

    pub(in crate::gomoku) fn solving_mut(&mut self) -> Option<&mut Solving> {
        (!self.is_over()).then_some(&mut self.solving)
    }

    /// The milliseconds until the clock shows another second, if it is running. It starts with the
    /// first move, and stands while a move is judged, so that a slow phone loses no time.
    pub(in crate::gomoku) fn timer(&self) -> Option<u32> {
        let has_begun = self.solved.len() + self.failed.len() > 0 || self.solving.is_under_way();
        let is_running = has_begun && self.solving()?.wanted().is_none();
        is_running.then(|| (self.milliseconds_left - 1) % 1000 + 1)
    }

    pub(in crate::gomoku) fn elapse(&mut self, milliseconds: u32, context: &mut Context) {
        self.milliseconds_left = self.milliseconds_left.saturating_sub(milliseconds);
        self.has_unsaved_time = true;
        if self.is_over() {
            let cue = if self.is_best() { Cue::Unlock } else { Cue::Win };
            let result = say!(context, "race-result", solved = self.solved.len());
            context.effects.extend([Effect::Cue(cue), Effect::Announce(result)]);
        }
    }

    /// Whether the clock is to be saved now: it has run, and the race is over or the app hidden.
    pub(in crate::gomoku) fn take_due_save(&mut self, context: &Context) -> bool {
        let is_due = self.is_over() || !context.environment.visible;
        is_due && std::mem::take(&mut self.has_unsaved_time)
    }

    /// Goes on to the next puzzle once this one is solved or failed.
    pub(in crate::gomoku) fn note(&mut self, progress: &mut Progress, context: &mut Context) {
        let Some(is_clean) = self.solving().and_then(Solving::result) else { return };
        if is_clean {
            self.solved.push(self.number);
            progress.best_race = progress.best_race.max(self.solved.len() as u16);
        } else {
            self.failed.push(self.number);
            progress.reschedule(self.number, false, context.environment.date);
            let penalty = say!(context, "race-penalty", seconds = PENALTY_SECONDS);
            context.effects.push(Effect::Toast(penalty));
            self.elapse(PENALTY_SECONDS * 1000, context);
        }
        progress.save(context);
        match draw(&self.solved, &self.failed, progress, context) {
            Some(next) => (self.number, self.solving) = next,
            None => self.milliseconds_left = 0,
        }
    }

    fn is_best(&self) -> bool {
        self.solved.len() > self.to_beat.into()
    }

    pub(in crate::gomoku) fn page(&self, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let frame = Screen {
            title: say!(words, "race-title"),
            back: ui.back(Route::Back.into()),
            ..Screen::default()
        };
        let screen = match self.solving() {
            Some(solving) => Screen {
                id: "gomoku-race",
                subtitle: terms::rule(solving.exercise().game().rule(), words),
                header: vec![self.figures(ui), Block::Status(solving.status(false, words))],
                board: solving.board(words),
                body: vec![Block::text(rules(ui), Tone::Muted)],
                ..frame
            },
            None => Screen { id: "gomoku-race-result", body: self.result(ui), ..frame },
        };
        Page { screen, sheet: None }
    }

    fn figures(&self, ui: &Ui) -> Block {
        let stat = |key: &str, value| Stat { label: say!(ui, key), value, ..Stat::default() };
        Block::Tiles(vec![
            stat("race-time", terms::clock(self.milliseconds_left)),
            stat("race-solved", self.solved.len().to_string()),
        ])
    }

    fn result(&self, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let verdict = if self.is_best() { "race-new-best" } else { "race-best" };
        let mut blocks = vec![Block::Card(Card {
            title: say!(words, "race-result", solved = self.solved.len()),
            text: say!(words, verdict, best = self.to_beat),
            tone: if self.is_best() { Tone::Good } else { Tone::Accent },
            icon: Some("clock"),
            buttons: vec![ui.button("race-again", Again.into()).tone(Tone::Accent).key("n")],
            ..Card::default()
        })];
        let row = |&number: &u16| {
            let (entry, open) = (entry(number)?, Route::Puzzle(Name::Shipped(number)));
            let title = theme_name(entry.theme(), words);
            let id = format!("race-puzzle-{number}");
            Some(ListRow {
                button: Some(ui.labelled(&id, title.clone(), open.into())),
                title,
                value: entry.difficulty().to_string(),
                icon: Some("retry"),
                ..ListRow::default()
            })
        };
        if !self.failed.is_empty() {
            blocks.push(Block::Heading(say!(words, "race-failed")));
            blocks.push(Block::Rows(self.failed.iter().filter_map(row).collect()));
        }
        blocks
    }
}

pub(super) fn rules(ui: &Ui) -> String {
    say!(ui, "race-rules", minutes = MINUTES, seconds = PENALTY_SECONDS)
}

/// A puzzle that this race has not had yet.
fn draw(
    solved: &[u16],
    failed: &[u16],
    progress: &Progress,
    context: &mut Context,
) -> Option<(u16, Solving)> {
    let pool = numbers(|entry| progress.plays(entry) && entry.moves() <= LONGEST_WIN);
    let pool = pool.filter(|number| !solved.contains(number) && !failed.contains(number));
    let difficulty = DIFFICULTY_STEP.saturating_mul(solved.len() as u16);
    let number = near(difficulty.saturating_add(FIRST_DIFFICULTY), pool.collect(), context)?;
    Some((number, Solving::new(entry(number)?.exercise())))
}
