//! Puzzles from the engine's own games: at most one from each, so that no two are alike.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, Rule, Status};
use stonestairs_engine::coach::{Effort, Level, act};
use stonestairs_engine::gomoku::{Engine, Goal, Limits, Win, solve};

use crate::gomoku::journal::Journal;
use crate::gomoku::openings::random_opening;
use crate::gomoku::progress_bar;

/// How many puzzles are wanted of each grade: a win in so many moves.
const QUOTAS: [(u16, usize); 9] =
    [(2, 30), (3, 70), (4, 70), (5, 70), (6, 60), (7, 45), (8, 30), (9, 15), (10, 10)];
/// Small, so that a slow machine can judge the puzzles and a test can prove them all.
const SOLVER_NODES: u64 = 30_000;
const SEARCH_NODES: u64 = 20_000;
/// A crowded board hides a puzzle without making it better.
const MOST_STONES: usize = 60;
/// The third best move must be no better than this, in thousandths, or nearly anything would win.
const THIRD_BEST: u16 = 750;

/// Mine puzzles from games between the levels, and print the file that the engine embeds.
#[derive(Args)]
pub(crate) struct Arguments {
    /// Each game is added to this file, and a stopped run goes on from it.
    #[arg(long)]
    results: PathBuf,
    /// Give up after this many games, and print what there is.
    #[arg(long, default_value_t = 5000)]
    games: usize,
    /// Different seeds give different games.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize, Deserialize)]
struct Mined {
    puzzle: Option<Found>,
}

#[derive(Serialize, Deserialize)]
struct Found {
    game: Game,
    moves: u16,
    line: Vec<Point>,
}

impl Arguments {
    pub(crate) fn run(self) -> Result<()> {
        let (mut journal, mined) = Journal::open::<Mined>(&self.results)?;
        let played = mined.len();
        let mut found: Vec<_> = mined.into_iter().filter_map(|game| game.puzzle).collect();
        let bar = progress_bar(found.len(), QUOTAS.iter().map(|(_, quota)| quota).sum());
        for number in played..self.games {
            let wanted = wanted(&found);
            if wanted.is_empty() {
                break;
            }
            let is_new = |game: &Game| found.iter().all(|old| old.game.board() != game.board());
            let puzzle = best_puzzle(&self.play(number)?, &wanted).filter(|new| is_new(&new.game));
            let mined = Mined { puzzle };
            journal.append(&mined)?;
            found.extend(mined.puzzle);
            bar.set_position(found.len() as u64);
        }
        bar.finish_and_clear();
        found.sort_by_key(|puzzle| (puzzle.moves, puzzle.game.moves().len()));
        let written = |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<_>>();
        for Found { game, line, .. } in found {
            println!(
                "{} {} {}",
                game.rule(),
                written(game.moves()).concat(),
                written(&line).join(" ")
            );
        }
        Ok(())
    }

    fn play(&self, number: usize) -> Result<Game> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(number as u64);
        let rule = if number % 4 == 3 { Rule::Renju } else { Rule::Freestyle };
        let mut game = Game::new(rule, 15)?;
        // Half start in the middle, as people's games do.
        if number % 8 < 4 {
            game = random_opening(&mut Engine::new(), game, &mut random, 0);
        }
        let level = Level::try_from(4 + (number % 3) as u8 / 2)?;
        while !game.is_over() && game.moves().len() < MOST_STONES + 20 {
            let next = act(&game, level, self.seed ^ (number as u64) << 16, Effort::FULL);
            next.context("the engine made no move")?.apply(&mut game)?;
        }
        Ok(game)
    }
}

/// The grades whose quotas are not full.
fn wanted(found: &[Found]) -> BTreeSet<u16> {
    let count = |grade| found.iter().filter(|puzzle| puzzle.moves == grade).count();
    QUOTAS.iter().filter(|&&(grade, quota)| count(grade) < quota).map(|&(grade, _)| grade).collect()
}

/// Walks back from the end while the winner has a win, and takes the longest that makes a puzzle.
fn best_puzzle(game: &Game, wanted: &BTreeSet<u16>) -> Option<Found> {
    matches!(game.status(), Status::Won(_)).then_some(())?;
    let mut wins = BTreeMap::new();
    for stones in (0..game.moves().len()).rev().step_by(2).skip(1) {
        let then = game.rewound(stones);
        let limits = Limits::nodes(SOLVER_NODES);
        let Some(win) = solve(&then, Goal::THREATS.shortest(), &limits).win() else { break };
        if !win.is_shortest || Some(&win.moves) > wanted.last() {
            break;
        }
        if wanted.contains(&win.moves) && stones <= MOST_STONES {
            wins.insert(win.moves, (then, win));
        }
    }
    let (game, win) = wins.into_values().rev().find(|(game, win)| is_a_puzzle(game, win))?;
    Some(Found { game, moves: win.moves, line: win.line })
}

fn is_a_puzzle(game: &Game, win: &Win) -> bool {
    let (board, first) = (game.board(), win.line[0]);
    let is_forced = board.makes_five(first, !game.side(), game.rule());
    if is_forced || win.line.len() != 2 * usize::from(win.moves) - 1 {
        return false;
    }
    // A win in two comes of a three left standing, and then many moves win slowly.
    win.moves == 2 || {
        let others: Vec<_> = game.legal_moves().filter(|&point| point != first).collect();
        let limits = Limits::nodes(SEARCH_NODES).among(&others).lines(2);
        let lines = Engine::new().search(game, &limits).lines;
        lines.get(1).is_some_and(|third| third.score.winning_chance() <= THIRD_BEST)
    }
}
