//! One node of the alpha-beta search.
//!
//! Pruning never produces a proven score: a win is returned only when every defence was tried.

use super::picker::Picker;
use super::table::{Entry, LOWER, UPPER};
use super::{INFINITE, PLY, Worker};
use crate::gomoku::fours::{ANY_LENGTH, Scope};
use crate::gomoku::position::{Cell, CellSet, Threat};
use crate::gomoku::score::{ESTIMATE_LIMIT, WIN, logarithm};

/// What a node is expected to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// On the best line, with an open window.
    Principal,
    /// Refuted by one move.
    Cut,
    /// With no good move.
    All,
}

impl Kind {
    fn of_first_child(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// A position whose moves are about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) kind: Kind,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    pub(super) candidates: CellSet,
    /// The other moves that might not lose.
    pub(super) remote: CellSet,
    pub(super) remembered: Cell,
    /// Added to the depth of the remembered move.
    pub(super) extension: i32,
}

impl Worker<'_> {
    pub(super) fn ply(&self) -> i32 {
        (self.position.ply() - self.root_ply) as i32
    }

    /// The score of a position in which a five is a few certain moves away.
    fn decided(&self) -> Option<i32> {
        let stones = self.position.decided()?;
        Some(stones.signum() * (WIN - self.ply()) - stones)
    }

    fn search(&mut self, kind: Kind, alpha: i32, beta: i32, depth: i32) -> i32 {
        let ply = self.ply();
        if kind == Kind::Principal {
            self.lines[ply as usize].clear();
        }
        if !self.meter.tick() {
            return 0;
        }
        if let Some(score) = self.decided() {
            return score;
        }
        // Mate distance pruning: no win here can be shorter than one already found.
        let (alpha, beta) = (alpha.max(ply + 2 - WIN), beta.min(WIN - ply - 3));
        if alpha >= beta {
            return alpha;
        }
        match self.position.first(self.position.side() ^ 1, Threat::Five) {
            Some(block) => self.block(block, kind, alpha, beta, depth),
            None if self.is_leaf(depth) => self.leaf(beta),
            None => self.branch(kind, alpha, beta, depth),
        }
    }

    /// The estimate is least sure in the face of an open three, so there the search goes on a little.
    fn is_leaf(&self, depth: i32) -> bool {
        depth <= 0 && (depth <= -self.tuning.horizon_extension || !self.position.is_threatened())
    }

    /// Starts to fetch what is remembered of the position after `cell`.
    #[inline]
    fn prefetch(&self, cell: Cell) {
        let hash = self.position.hash_after(cell);
        self.table.prefetch(hash);
        self.evaluator.prefetch(hash);
    }

    /// Forced-reply extension: a block costs no depth.
    fn block(&mut self, block: Cell, kind: Kind, alpha: i32, beta: i32, depth: i32) -> i32 {
        if !self.position.allows(block) {
            return self.ply() + 2 - WIN;
        }
        self.prefetch(block);
        self.position.play(block);
        let score = -self.search(kind.of_first_child(), -beta, -alpha, depth);
        self.position.undo();
        if kind == Kind::Principal {
            self.extend_line(block);
        }
        score
    }

    /// Quiescence: stand pat on the estimate, unless there is a win by fours.
    fn leaf(&mut self, beta: i32) -> i32 {
        let estimate = self.evaluate();
        if estimate >= beta {
            estimate
        } else {
            self.win_by_fours().map_or(estimate, |(_, score)| score)
        }
    }

    pub(super) fn evaluate(&mut self) -> i32 {
        if self.position.empty().is_empty() { 0 } else { self.evaluator.value(&self.position) }
    }

    pub(super) fn win_by_fours(&mut self) -> Option<(Cell, i32)> {
        let length =
            self.hunt.find(&mut self.position, &mut self.meter, Scope::Promising, ANY_LENGTH)?;
        Some((*self.hunt.line.last()?, WIN - self.ply() - i32::from(length)))
    }

    fn branch(&mut self, kind: Kind, alpha: i32, beta: i32, mut depth: i32) -> i32 {
        let (ply, hash) = (self.ply(), self.position.hash());
        let entry = self.table.get(hash, ply);
        let is_principal = kind == Kind::Principal;
        // Transposition table cutoff.
        if let Some(entry) = entry {
            let (bound, proof) =
                if entry.score >= beta { (LOWER, entry.score) } else { (UPPER, -entry.score) };
            let is_outside = entry.score >= beta || entry.score <= alpha;
            let is_enough = proof > ESTIMATE_LIMIT || !is_principal && entry.depth >= depth;
            if is_outside && is_enough && entry.bounds & bound != 0 {
                return entry.score;
            }
        }

        // Static evaluation, corrected by the table's bound.
        let mut estimate = self.evaluate();
        if let Some(entry) = entry.filter(|entry| entry.score.abs() <= ESTIMATE_LIMIT)
            && entry.bounds & if entry.score > estimate { LOWER } else { UPPER } != 0
        {
            estimate = entry.score;
        }

        // Reverse futility pruning.
        let is_threatened = self.position.is_threatened();
        let margin = self.tuning.reverse_futility_margin * depth / PLY
            + if is_threatened { self.tuning.reverse_futility_threat_margin } else { 0 };
        if !is_principal && estimate - margin >= beta && beta >= -ESTIMATE_LIMIT {
            return (estimate + beta) / 2;
        }

        // A new node first looks for a win by fours (VCF).
        let mut remembered = entry.map_or(Cell::NONE, |entry| entry.best);
        if entry.is_none()
            && let Some((best, score)) = self.win_by_fours()
        {
            self.table.put(hash, ply, Entry { best, score, depth, bounds: LOWER });
            if score >= beta {
                return score;
            }
            remembered = best;
        }

        // Razoring.
        if !is_principal
            && estimate + self.tuning.razoring_base + self.tuning.razoring_margin * depth / PLY
                < alpha
            && alpha <= ESTIMATE_LIMIT
        {
            return estimate;
        }

        // Internal iterative reduction.
        if remembered == Cell::NONE && depth >= 3 * PLY {
            depth -= self.tuning.internal_iterative_reduction;
        }

        let candidates = self.position.candidates();
        let remote =
            if is_threatened { CellSet::default() } else { self.position.empty() - candidates };
        let mut node =
            Node { kind, alpha, beta, depth, candidates, remote, remembered, extension: 0 };
        if let Some(entry) = entry.filter(|entry| {
            depth >= self.tuning.singular_depth * PLY && entry.depth >= depth - 3 * PLY
        }) && entry.bounds & LOWER != 0
            && entry.score.abs() <= ESTIMATE_LIMIT / 2
            && candidates.contains(remembered)
            && ply < 2 * self.iteration
        {
            // Singular extension: a move that is far better than all others is searched deeper.
            let bar = entry.score - self.tuning.singular_margin * depth / PLY;
            let mut others =
                Node { kind: Kind::All, alpha: bar - 1, beta: bar, depth: depth / 2, ..node };
            others.candidates.toggle(remembered);
            if self.try_moves(&others).1 < bar {
                node.extension = self.tuning.singular_extension;
            } else if bar >= beta && !is_principal {
                // Multi-cut: another move refutes the position too.
                return bar;
            }
        }

        let (best, score) = self.try_moves(&node);
        if !self.meter.spent {
            let bounds =
                if score > alpha { LOWER } else { 0 } | if score < beta { UPPER } else { 0 };
            self.table.put(hash, ply, Entry { best, score, depth, bounds });
        }
        score
    }

    /// The best move that beats alpha, if one does, and the node's score.
    pub(super) fn try_moves(&mut self, node: &Node) -> (Cell, i32) {
        let Node { kind, mut alpha, beta, depth, .. } = *node;
        let (ply, is_principal) = (self.ply(), kind == Kind::Principal);
        let is_threatened = self.position.is_threatened();
        let full_depth =
            depth - PLY + if is_threatened { self.tuning.defence_extension } else { 0 };
        let breadth = depth
            + if ply == 0 {
                4 * PLY
            } else if is_principal {
                PLY
            } else {
                0
            };
        // Late move pruning, and pruning by policy.
        let most_moves = self.tuning.late_move_pruning_base
            + breadth * breadth / PLY * self.tuning.late_move_pruning_factor / (64 * PLY);
        let most_surprise =
            self.tuning.policy_pruning_base + breadth * self.tuning.policy_pruning_margin / PLY;

        let mut picker =
            Picker::new(self, node.candidates, node.remote, node.remembered, most_surprise);
        let (mut best, mut best_score) = (Cell::NONE, -INFINITE);
        let mut tried = [Cell::NONE; 8];
        let mut count = 0;
        while let Some((cell, surprise)) = picker.next(self, best_score < -ESTIMATE_LIMIT) {
            if best_score >= -ESTIMATE_LIMIT {
                if count >= most_moves {
                    break;
                }
            } else if !is_principal
                && alpha >= -ESTIMATE_LIMIT
                && count >= most_moves + self.tuning.late_move_pruning_when_lost
            {
                // All but lost: the proof can wait until the window asks for it.
                best_score = -ESTIMATE_LIMIT;
                break;
            }
            if !self.position.allows(cell) {
                continue;
            }
            self.prefetch(cell);
            self.position.play(cell);
            let score = if count == 0 {
                let extension = if cell == node.remembered { node.extension } else { 0 };
                -self.search(kind.of_first_child(), -beta, -alpha, full_depth + extension)
            } else {
                self.search_later_move(
                    kind,
                    alpha,
                    beta,
                    full_depth,
                    self.reduction(node, count, surprise),
                )
            };
            self.position.undo();
            if self.meter.spent {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = cell;
                if is_principal {
                    self.extend_line(cell);
                }
                if score >= beta {
                    self.learn(cell, &tried[..tried.len().min(count as usize)], depth);
                    break;
                }
            }
            if let Some(slot) = tried.get_mut(count as usize) {
                *slot = cell;
            }
            count += 1;
        }
        self.stack.truncate(picker.start);
        if best_score == -INFINITE {
            // No legal move: either a threat cannot be met, or the board is as good as full.
            let is_stuck = !is_threatened || self.position.legal(self.position.empty()).is_empty();
            best_score = if is_stuck { 0 } else { ply + 4 - WIN };
        }
        (best, best_score)
    }

    /// Principal variation search of the move just played: first shallow and narrow, and in full only if it looks good.
    fn search_later_move(
        &mut self,
        kind: Kind,
        alpha: i32,
        beta: i32,
        depth: i32,
        reduction: i32,
    ) -> i32 {
        let mut score = -self.search(Kind::Cut, -alpha - 1, -alpha, depth - reduction);
        if score > alpha && reduction > 0 && depth > 0 {
            let expected = if kind == Kind::Cut { Kind::All } else { Kind::Cut };
            score = -self.search(expected, -alpha - 1, -alpha, depth);
        }
        if score > alpha && kind == Kind::Principal {
            score = -self.search(kind, -beta, -alpha, depth);
        }
        score
    }

    /// Makes this ply's best line `first`, followed by the next ply's.
    fn extend_line(&mut self, first: Cell) {
        let ply = self.ply() as usize;
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(first);
            line.extend_from_slice(rest);
        }
    }

    /// Late move reduction: how much less deeply a move is searched for being late and unlikely.
    fn reduction(&self, node: &Node, count: i32, surprise: i32) -> i32 {
        let late = logarithm((node.depth.max(0) / PLY + 1) as u32)
            * logarithm(count as u32 + 1)
            * self.tuning.late_move_reduction
            / (64 * 64);
        let unlikely =
            (surprise - self.tuning.policy_reduction_threshold) * self.tuning.policy_reduction / 64;
        let expectation = match node.kind {
            Kind::Principal => -self.tuning.pv_node_relief,
            Kind::Cut => self.tuning.cut_node_reduction,
            Kind::All => 0,
        };
        let reduction = late + unlikely + expectation;
        if reduction < PLY / 4 { 0 } else { reduction }
    }
}
