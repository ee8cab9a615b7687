//! Iterative deepening, on one thread or several that share a table.

mod node;
mod picker;
pub(crate) mod table;
pub(crate) mod tuning;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use node::{Kind, Node};
use table::{Entry, LOWER, Table};
use tuning::Tuning;

use super::eval::{Evaluator, NetworkSize};
use super::fours::FourHunt;
use super::limits::{Limits, Meter};
use super::position::{Cell, CellSet, Position, SLOTS, Threat};
use super::score::{ESTIMATE_LIMIT, Score, WIN};
use super::{Analysis, Line};

/// One move of depth. Reductions and extensions are fractions of it.
const PLY: i32 = 64;
const INFINITE: i32 = WIN + 1;
/// How many more depths look for a shorter win, or a longer defence, once the result is proven.
const DEPTHS_AFTER_PROOF: i32 = 10;

pub(crate) fn run(
    position: &Position,
    network: NetworkSize,
    tuning: &Tuning,
    table: &Table,
    limits: &Limits,
) -> Analysis {
    let threads = if cfg!(target_family = "wasm") { 1 } else { limits.threads };
    let share = limits.nodes / threads as u64;
    let think = |limits: &Limits, helper| {
        let evaluator = Evaluator::new(network, position, share);
        let meter = Meter::new(share, limits.stop);
        Worker::new(position, evaluator, *tuning, table, meter).deepen(limits, helper)
    };
    if threads == 1 {
        return think(limits, 0);
    }
    let (is_done, helper_nodes) = (AtomicBool::new(false), AtomicU64::new(0));
    let mut analysis = thread::scope(|scope| {
        for helper in 1..threads {
            let (is_done, helper_nodes, think) = (&is_done, &helper_nodes, &think);
            // A helper that the system refuses to start is only missed.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                let stop = || is_done.load(Relaxed) || (limits.stop)();
                let limits = Limits { stop: &stop, progress: None, ..*limits };
                helper_nodes.fetch_add(think(&limits, helper as i32).nodes, Relaxed);
            });
        }
        let analysis = think(limits, 0);
        is_done.store(true, Relaxed);
        analysis
    });
    analysis.nodes += helper_nodes.into_inner();
    analysis
}

/// One thread's search.
struct Worker<'a> {
    position: Position,
    root_ply: usize,
    iteration: i32,
    evaluator: Evaluator,
    tuning: Tuning,
    table: &'a Table,
    meter: Meter<'a>,
    hunt: FourHunt,
    /// How often a move has refuted others lately, by side and cell.
    history: [[i16; SLOTS]; 2],
    /// The move that last refuted each move, by the side that refuted it.
    counter_moves: [[Cell; SLOTS]; 2],
    /// The best line from each ply.
    lines: Vec<Vec<Cell>>,
    /// The untried moves of every node on the path.
    stack: Vec<i32>,
    logits: Vec<(Cell, i32)>,
}

/// A first move's line and score.
type Found = (Vec<Cell>, i32);

impl<'a> Worker<'a> {
    fn new(
        position: &Position,
        evaluator: Evaluator,
        tuning: Tuning,
        table: &'a Table,
        meter: Meter<'a>,
    ) -> Self {
        Self {
            position: position.clone(),
            root_ply: position.ply(),
            iteration: 0,
            evaluator,
            tuning,
            table,
            meter,
            hunt: FourHunt::default(),
            history: [[0; SLOTS]; 2],
            counter_moves: [[Cell::NONE; SLOTS]; 2],
            lines: vec![Vec::new(); SLOTS],
            stack: Vec::new(),
            logits: Vec::new(),
        }
    }

    fn deepen(mut self, limits: &Limits, helper: i32) -> Analysis {
        let (candidates, remote) = self.root_moves(limits);
        let is_forced = (candidates | remote).into_iter().count() == 1;
        let mut found = self.first_guesses(candidates, limits.lines);
        self.recall_win(&mut found, candidates | remote);
        let report = |found: &[Found], depth: i32, nodes| {
            let line = |(moves, score): &Found| Line {
                score: Score::from_number(*score),
                moves: moves.iter().map(|&cell| cell.into()).collect(),
            };
            Analysis {
                lines: found.iter().map(line).collect(),
                depth: depth as u16,
                nodes,
                is_forced,
            }
        };
        let (mut completed, mut proven_depths) = (0, 0);
        while completed < limits.depth.into()
            && found.first().is_some_and(|(_, score)| *score < WIN - 3)
        {
            self.iteration = completed + 1 + helper % 2;
            if !self.meter.check() || !self.improve(&mut found, candidates, remote) {
                break;
            }
            completed += 1;
            if let Some(progress) = limits.progress {
                progress(&report(&found, completed, self.meter.nodes));
            }
            proven_depths += i32::from(found.iter().all(|(_, score)| score.abs() > ESTIMATE_LIMIT));
            if proven_depths > DEPTHS_AFTER_PROOF {
                break;
            }
        }
        if let Some(&(ref moves, score)) =
            found.first().filter(|(_, score)| *score > ESTIMATE_LIMIT)
        {
            let entry = Entry { best: moves[0], score, depth: completed * PLY, bounds: LOWER };
            self.table.put(self.position.hash(), 0, entry);
        }
        report(&found, completed, self.meter.nodes)
    }

    /// Starts from a win that an earlier search proved, which this one might not find again.
    fn recall_win(&self, found: &mut [Found], allowed: CellSet) {
        if let Some(entry) = self.table.get(self.position.hash(), 0)
            && entry.bounds & LOWER != 0
            && allowed.contains(entry.best)
            && found.first().is_some_and(|(_, score)| entry.score > ESTIMATE_LIMIT.max(*score))
        {
            promote(found, (vec![entry.best], entry.score));
        }
    }

    /// The legal moves to search, and those to try only if all of the first lose.
    fn root_moves(&mut self, limits: &Limits) -> (CellSet, CellSet) {
        let position = &mut self.position;
        let (side, legal) = (position.side(), position.legal(position.empty()));
        let allowed = limits
            .among
            .map_or(legal, |moves| legal & moves.iter().map(|&point| point.into()).collect());
        let (fives, blocks) =
            (position.cells(side, Threat::Five), position.cells(side ^ 1, Threat::Five));
        let is_quiet = blocks.is_empty() && !position.is_threatened();
        let usual = match () {
            () if limits.among.is_some() => allowed,
            () if !blocks.is_empty() => blocks,
            () if position.near().is_empty() => CellSet::from_iter([position.centre()]),
            () => position.candidates(),
        };
        let choices = [fives, usual, position.near(), allowed].map(|moves| moves & allowed);
        let candidates = choices.into_iter().find(|moves| !moves.is_empty()).unwrap_or_default();
        (candidates, if is_quiet { allowed - candidates } else { CellSet::default() })
    }

    /// The answer when there is no time to search: a five, a win in two, or the policy's choice.
    fn first_guesses(&mut self, candidates: CellSet, count: usize) -> Vec<Found> {
        let estimate = self.evaluate();
        let (position, side) = (&self.position, self.position.side());
        let blocks = position.cells(side ^ 1, Threat::Five);
        let mut moves: Vec<_> = candidates.into_iter().map(|cell| (cell, 0)).collect();
        self.evaluator.rate(position, &mut moves);
        let score = |cell| match position.threat(side, cell) {
            Threat::Five => WIN - 1,
            _ if blocks.into_iter().any(|block| block != cell) => 2 - WIN,
            Threat::Win => WIN - 3,
            _ => estimate,
        };
        moves.sort_by_key(|&(cell, logit)| (-score(cell), -logit));
        let best = moves.first().map_or(0, |&(cell, _)| score(cell));
        // Beside a certain win the others would stay unsearched, and so are left out.
        moves.retain(|&(cell, _)| best < WIN - 3 || score(cell) >= WIN - 3);
        moves.iter().take(count).map(|&(cell, _)| (vec![cell], score(cell))).collect()
    }

    /// Searches each line at the current depth, and says whether that was completed.
    fn improve(
        &mut self,
        found: &mut [Found],
        mut candidates: CellSet,
        mut remote: CellSet,
    ) -> bool {
        for index in 0..found.len() {
            if let Some(better) = self.best_line(&found[index], candidates, remote) {
                promote(&mut found[index..], better);
            }
            if self.meter.spent {
                return false;
            }
            let taken = CellSet::from_iter([found[index].0[0]]);
            candidates = candidates - taken;
            remote = remote - taken;
        }
        found.sort_by_key(|(_, score)| -score);
        true
    }

    /// Searches in a window around the last score, and widens it until the new score lies inside.
    fn best_line(
        &mut self,
        (moves, last_score): &Found,
        candidates: CellSet,
        remote: CellSet,
    ) -> Option<Found> {
        let mut width = if self.iteration < 4 {
            2 * INFINITE
        } else {
            self.tuning.aspiration_window + last_score.abs() / 8
        };
        let low = |bound: i32| if bound.abs() > ESTIMATE_LIMIT / 2 { -INFINITE } else { bound };
        let high = |bound: i32| -low(-bound);
        let mut node = Node {
            kind: Kind::Principal,
            // A win once found is only ever exchanged for a shorter one.
            alpha: if *last_score > ESTIMATE_LIMIT { *last_score } else { low(last_score - width) },
            beta: high(last_score + width),
            depth: self.iteration * PLY,
            candidates: candidates | CellSet::from_iter([moves[0]]),
            remote,
            remembered: moves[0],
            extension: 0,
        };
        let mut found = None;
        loop {
            let (best, score) = self.try_moves(&node);
            // Until every move has been tried, a loss says nothing of the position.
            if best != Cell::NONE && !(self.meter.spent && score < -ESTIMATE_LIMIT) {
                found = Some((self.lines[0].clone(), score));
                node.remembered = best;
                node.candidates.insert(best);
            }
            width += width;
            match () {
                () if self.meter.spent || *last_score > ESTIMATE_LIMIT => return found,
                () if score <= node.alpha => node.alpha = low(score - width),
                () if score >= node.beta => node.beta = high(score + width),
                () => return found,
            }
        }
    }
}

/// Puts `line` first, in place of the older line for its move, or else of the last line.
fn promote(found: &mut [Found], line: Found) {
    let older =
        found.iter().position(|(moves, _)| moves[0] == line.0[0]).unwrap_or(found.len() - 1);
    found[..=older].rotate_right(1);
    found[0] = line;
}
