//! A match between two programs, refereed by the core's rules.

mod player;
mod report;
mod sprt;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Game, Rule, Status, Stone};

use super::journal::Journal;
use player::{Entrant, Fault, Player};
use report::{Outcome, Report, Usage};
use sprt::Sprt;

/// Play two Gomocup-protocol programs against each other. The score is the first one's.
#[derive(Args)]
pub(crate) struct Arguments {
    /// A command, quoted as in a shell.
    first: String,
    second: String,
    /// A file with a move list on each line. Each is played from both sides.
    #[arg(long)]
    openings: PathBuf,
    /// Each game is added to this file, and a match that was stopped goes on from it.
    #[arg(long)]
    results: PathBuf,
    /// At most this many; by default two for each opening.
    #[arg(long)]
    games: Option<usize>,
    #[arg(long, default_value_t = Rule::Freestyle)]
    rule: Rule,
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// Milliseconds a move.
    #[arg(long, default_value_t = 100)]
    first_time: u64,
    #[arg(long, default_value_t = 100)]
    second_time: u64,
    /// An INFO line to send, such as "max_node 20000". May be repeated.
    #[arg(long)]
    first_info: Vec<String>,
    #[arg(long)]
    second_info: Vec<String>,
    /// A move that is this many milliseconds late loses.
    #[arg(long, default_value_t = 50)]
    grace: u64,
    /// A game is drawn once so many stones have been played.
    #[arg(long)]
    draw_at: Option<usize>,
    /// Games at once.
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
    /// Start no game after this many minutes.
    #[arg(long)]
    minutes: Option<f64>,
    /// Stop once it is clear whether the first is HIGH Elo ahead or only LOW, and fail unless it is
    /// HIGH.
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
}

/// The first line of a results file says which match it is of.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Entry {
    Game(Outcome),
    Terms(Terms),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Terms {
    version: u32,
    rule: Rule,
    size: u8,
    entrants: [Entrant; 2],
    draw_at: Option<usize>,
}

impl Arguments {
    pub(super) fn run(self) -> Result<()> {
        let openings = self.read_openings()?;
        let total = self.games.unwrap_or(2 * openings.len());
        ensure!(
            total <= 2 * openings.len(),
            "{} openings are too few for {total} games",
            openings.len()
        );
        let entrants = [
            (&self.first, self.first_time, &self.first_info),
            (&self.second, self.second_time, &self.second_info),
        ]
        .map(|(command, milliseconds, info)| Entrant {
            command: command.clone(),
            milliseconds,
            info: info.clone(),
        });
        let terms =
            Terms { version: 1, rule: self.rule, size: self.size, entrants, draw_at: self.draw_at };
        let (mut journal, mut outcomes) = self.resume(&terms, &openings)?;
        let done: BTreeSet<_> = outcomes.iter().map(|outcome| outcome.number).collect();
        let waiting: Vec<_> = (0..total).filter(|number| !done.contains(number)).collect();

        let bar = crate::progress::progress_bar(total - waiting.len(), total);
        let (started, next) = (Instant::now(), AtomicUsize::new(0));
        let has_verdict = |outcomes: &[Outcome]| {
            self.sprt.is_some_and(|test| test.standing(outcomes).verdict().is_some())
        };
        let is_decided = AtomicBool::new(has_verdict(&outcomes));
        let goes_on = || {
            let minutes = started.elapsed().as_secs_f64() / 60.0;
            !is_decided.load(Relaxed) && self.minutes.is_none_or(|most| minutes < most)
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; self.concurrency.max(1)] {
                let (waiting, next, terms, openings, arguments) =
                    (&waiting, &next, &terms, &openings, &self);
                scope.spawn(move || {
                    while let Some(&number) = waiting.get(next.fetch_add(1, Relaxed))
                        && goes_on()
                        && sender
                            .send(arguments.play(
                                &terms.entrants,
                                openings[number / 2].clone(),
                                number,
                            ))
                            .is_ok()
                    {}
                });
            }
            results.into_iter().try_for_each(|outcome| {
                // Games that were under way at the verdict must not take it back.
                if is_decided.load(Relaxed) {
                    return Ok(());
                }
                outcomes.push(outcome?);
                journal.append(&outcomes.last())?;
                is_decided.store(has_verdict(&outcomes), Relaxed);
                bar.set_message(format!("{:.1}%", 100.0 * report::score(&outcomes).0));
                bar.inc(1);
                anyhow::Ok(())
            })
        })?;
        bar.finish_and_clear();
        print!("{}", Report(&terms.entrants, &outcomes));
        if let Some(standing) = self.sprt.map(|test| test.standing(&outcomes)) {
            println!("{standing}");
            ensure!(standing.verdict() == Some(true), "the test has not passed");
        }
        Ok(())
    }

    fn read_openings(&self) -> Result<Vec<Game>> {
        let path = self.openings.display();
        let text =
            fs::read_to_string(&self.openings).with_context(|| format!("cannot read {path}"))?;
        let lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
        lines
            .map(|(index, line)| {
                play_moves(line, self.rule, self.size)
                    .with_context(|| format!("{path}, line {}", index + 1))
            })
            .collect()
    }

    fn resume(&self, terms: &Terms, openings: &[Game]) -> Result<(Journal, Vec<Outcome>)> {
        let (mut journal, entries) = Journal::open::<Entry>(&self.results)?;
        if entries.is_empty() {
            journal.append(terms)?;
        }
        let mut outcomes = Vec::new();
        for entry in entries {
            let opening = |number: usize| openings.get(number / 2).map(Game::moves);
            let fits = match &entry {
                Entry::Terms(earlier) => earlier == terms,
                Entry::Game(game) => {
                    opening(game.number).is_some_and(|moves| game.moves.starts_with(moves))
                }
            };
            ensure!(
                fits,
                "{} is of a match with other programs, limits or openings",
                self.results.display()
            );
            if let Entry::Game(outcome) = entry {
                outcomes.push(outcome);
            }
        }
        Ok((journal, outcomes))
    }

    fn play(&self, entrants: &[Entrant; 2], mut game: Game, number: usize) -> Result<Outcome> {
        let start = |seat: usize| Player::start(&entrants[seat], self.rule, self.size);
        let mut players = [start(0)?, start(1)?];
        let at_start = players.each_ref().map(Player::processor_time);
        let seat_of = |stone: Stone| (number + usize::from(stone == Stone::White)) % 2;
        let (mut usage, mut fault) = ([Usage::default(); 2], None);
        while !game.is_over() && self.draw_at.is_none_or(|most| game.moves().len() < most) {
            let seat = seat_of(game.side());
            let allowed =
                Duration::from_millis(entrants[seat].milliseconds.saturating_add(self.grace));
            let played = players[seat].choose(&game, allowed).and_then(|(point, time)| {
                let (usage, time) = (&mut usage[seat], 1000.0 * time.as_secs_f64());
                usage.moves += 1;
                usage.milliseconds += time;
                usage.slowest = usage.slowest.max(time);
                game.play(point).map_err(|_| Fault::IllegalMove)
            });
            if let Err(kind) = played {
                fault = Some(kind);
                game.resign(game.side())?;
            }
        }
        for seat in 0..2 {
            usage[seat].processor_milliseconds = 1000.0
                * players[seat].processor_time().saturating_sub(at_start[seat]).as_secs_f64();
        }
        let score = if let Status::Won(winner) = game.status() {
            1.0 - seat_of(winner) as f64
        } else {
            0.5
        };
        Ok(Outcome { number, score, fault, usage, moves: game.moves().to_vec() })
    }
}
