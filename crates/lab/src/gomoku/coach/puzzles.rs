//! Puzzles from the engine's own games: at most one from each, so that no two are alike.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, Rule};
use stonestairs_engine::coach::{Effort, Level, act};
use stonestairs_engine::gomoku::{Engine, Goal, Limits, Line, Win, solve};

use crate::gomoku::journal::Journal;
use crate::gomoku::openings::random_opening;
use crate::progress::progress_bar;

/// How many puzzles are wanted of each grade: a win in so many moves.
const QUOTAS: [(u16, usize); 8] =
    [(2, 30), (3, 70), (4, 70), (5, 60), (6, 57), (7, 45), (8, 26), (9, 8)];
/// Small, so that a slow machine can judge the puzzles and a test can prove them all.
const SOLVER_NODES: u64 = 30_000;
/// Most positions have no win, and get only this.
const PROBE_NODES: u64 = 1500;
const SEARCH_NODES: u64 = 20_000;
const FEWEST_STONES: usize = 8;
/// A crowded board hides a puzzle without making it better.
const MOST_STONES: usize = 60;
/// A move with at most this chance, in thousandths, has let the win go.
const NO_WIN: u16 = 750;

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
        // The lower levels leave the short wins, and the higher ones the long.
        let level = Level::try_from(1 + (number % 3) as u8)?;
        while !game.is_over() && game.moves().len() < MOST_STONES {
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

/// The longest wanted win that either side had, played or missed, and that makes a puzzle.
fn best_puzzle(game: &Game, wanted: &BTreeSet<u16>) -> Option<Found> {
    let goal = Goal::THREATS.within(*wanted.last()?);
    let candidate = |stones| {
        let then = game.rewound(stones);
        solve(&then, goal, &Limits::nodes(PROBE_NODES)).win()?;
        let win = solve(&then, goal.shortest(), &Limits::nodes(SOLVER_NODES)).win()?;
        (win.is_shortest && wanted.contains(&win.moves)).then_some((then, win))
    };
    let mut wins: Vec<_> = (FEWEST_STONES..game.moves().len()).filter_map(candidate).collect();
    wins.sort_by_key(|(_, win)| win.moves);
    let (game, win) = wins.into_iter().rfind(|(game, win)| is_a_puzzle(game, win))?;
    Some(Found { game, moves: win.moves, line: win.line })
}

fn is_a_puzzle(game: &Game, win: &Win) -> bool {
    let (board, first) = (game.board(), win.line[0]);
    let is_forced = board.makes_five(first, !game.side(), game.rule());
    if is_forced || win.line.len() != 2 * usize::from(win.moves) - 1 {
        return false;
    }
    let is_no_win = |line: &Line| line.score.winning_chance() <= NO_WIN;
    let search = |moves: &[Point], lines| {
        Engine::new().search(game, &Limits::nodes(SEARCH_NODES).among(moves).lines(lines)).lines
    };
    let nearest_stone =
        |point: &Point| board.stones().map(|(stone, _)| stone.distance(*point)).min();
    let idle = game.legal_moves().max_by_key(nearest_stone);
    let others: Vec<_> = game.legal_moves().filter(|&point| point != first).collect();
    // An idle move must throw the win away, and so must the third best. A win in two is spared
    // the second test: it has a twin at the three's other end, and any four keeps it too.
    search(idle.as_slice(), 1).first().is_some_and(is_no_win)
        && (win.moves == 2 || search(&others, 2).get(1).is_some_and(is_no_win))
}
