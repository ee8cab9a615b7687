//! A Monte Carlo search tree whose leaves are judged elsewhere, one at a time.
//!
//! Visits follow the policy after it has been corrected by the values found so far, which works
//! with few of them. Wins by fours are proven without asking, and proofs are passed up the tree.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::Point;
use stonestairs_engine::gomoku::lab::{Board, Outlook};

/// The power of the policy that is searched by at the root. Below 1 it tries more moves.
const ROOT_FLATTENING: f32 = 0.65;
/// The same for the policy that is learned. At 1, training would end with one move for each position.
const TARGET_FLATTENING: f32 = 0.8;

struct Move {
    point: Point,
    policy: f32,
    /// The policy, with noise at the root.
    urge: f32,
}

pub(super) struct Node {
    /// Best first. Empty until the node has been judged.
    moves: Vec<Move>,
    /// One for each move that has been tried, which are the first moves.
    children: Vec<Node>,
    /// The network's own value. A forced block has none.
    estimate: Option<f32>,
    /// The chance of the side to move.
    pub(super) value: f32,
    pub(super) visits: f32,
    pub(super) is_proven: bool,
}

impl Node {
    pub(super) fn new(board: &mut Board) -> Self {
        let (moves, value, is_proven) = match board.outlook() {
            Outlook::Won => (Vec::new(), 1.0, true),
            Outlook::Lost => (Vec::new(), 0.0, true),
            Outlook::Forced(point) => (vec![Move { point, policy: 1.0, urge: 1.0 }], 0.5, false),
            Outlook::Open => (Vec::new(), 0.5, false),
        };
        Self { moves, children: Vec::new(), estimate: None, value, visits: 0.0, is_proven }
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Plays down to a position that needs judging and notes the way in `path`. It returns false,
    /// with the board as it was, if this node has been proven instead.
    pub(super) fn descend(&mut self, board: &mut Board, path: &mut Vec<usize>) -> bool {
        while !self.is_proven {
            if !self.has_moves() {
                return true;
            }
            let index = self.select();
            board.play(self.moves[index].point);
            if index == self.children.len() {
                self.children.push(Self::new(board));
            }
            path.push(index);
            if self.children[index].descend(board, path) {
                return true;
            }
            path.pop();
            board.undo();
            self.update();
        }
        false
    }

    /// Takes the judgement of the position at the end of `path`, and plays the board back up.
    pub(super) fn judge(
        &mut self,
        board: &mut Board,
        path: &[usize],
        value: f32,
        logit: &impl Fn(Point) -> f32,
    ) {
        if let Some((&index, rest)) = path.split_first() {
            self.children[index].judge(board, rest, value, logit);
            board.undo();
        } else {
            let mut logits: Vec<_> = board.moves().map(|point| (point, logit(point))).collect();
            logits.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
            let top = logits[0].1;
            logits.iter_mut().for_each(|(_, logit)| *logit = (*logit - top).max(-20.0).exp());
            let total: f32 = logits.iter().map(|(_, odds)| odds).sum();
            let as_move = |(point, odds)| Move { point, policy: odds / total, urge: odds / total };
            self.moves = logits.into_iter().map(as_move).collect();
            self.estimate = Some(value);
        }
        self.update();
    }

    fn update(&mut self) {
        let (mut trust, mut sum, mut visits) = (1.0, 0.0, 0.0);
        for (child, tried) in self.children.iter().zip(&self.moves) {
            if !child.is_proven {
                sum += child.visits * (1.0 - child.value);
                visits += child.visits;
            } else if child.value == 0.0 {
                self.value = 1.0;
                self.is_proven = true;
                return;
            } else {
                // The estimate counted on this move.
                trust -= tried.policy;
            }
        }
        if visits == 0.0 && self.children.len() == self.moves.len() {
            self.value = 0.0;
            self.is_proven = true;
            return;
        }
        let trust = self.estimate.map_or(0.0, |_| f32::max(trust, 0.01));
        self.value = (sum + trust * self.estimate.unwrap_or(0.0)) / (visits + trust);
        self.visits = visits + f32::from(self.estimate.is_some());
    }

    /// By how much each tried move's value multiplies its policy.
    fn corrections(&self) -> impl Iterator<Item = f32> {
        let (scale, usual) = (8.0 + 2.0 * self.visits.sqrt(), utility(self.value));
        self.children.iter().map(move |child| match child.is_proven {
            true => 0.0,
            false => (scale * (utility(1.0 - child.value) - usual)).clamp(-30.0, 30.0).exp(),
        })
    }

    /// The move whose share of the visits is furthest behind its share of the corrected policy.
    fn select(&self) -> usize {
        let untried = &self.moves[self.children.len()..];
        let weights: Vec<_> = self
            .corrections()
            .zip(&self.moves)
            .map(|(factor, tried)| factor * tried.urge)
            .collect();
        let total = weights.iter().sum::<f32>() + untried.iter().map(|it| it.urge).sum::<f32>();
        let lags =
            weights.iter().zip(&self.children).map(|(weight, child)| match child.is_proven {
                true => f32::MIN,
                false => weight / total - child.visits / self.visits.max(1.0),
            });
        position_of_greatest(lags.chain(untried.first().map(|next| next.urge / total)))
    }

    /// Makes a root try more moves, and other ones in each game.
    pub(super) fn add_noise(&mut self, random: &mut ChaCha8Rng) {
        for candidate in &mut self.moves {
            let gumbel_factor = -1.0 / random.random_range(0.001..0.999_f32).ln();
            candidate.urge = candidate.policy.powf(ROOT_FLATTENING) * gumbel_factor.sqrt();
        }
        self.moves[self.children.len()..].sort_by(|one, other| other.urge.total_cmp(&one.urge));
    }

    /// What the search has made of the policy: a weight for each move. If it has proven a loss, the
    /// weight is on the move that held out longest.
    pub(super) fn improved_policy(&self) -> Vec<(Point, f32)> {
        let (tried, untried) = self.moves.split_at(self.children.len());
        if self.is_proven {
            let merit = |child: &Self| match child.is_proven && child.value == 0.0 {
                true => f32::MAX,
                false => child.visits,
            };
            return vec![(tried[position_of_greatest(self.children.iter().map(merit))].point, 1.0)];
        }
        let flattened = |tried: &Move| tried.policy.powf(TARGET_FLATTENING);
        let scale = tried.iter().map(|it| it.policy).sum::<f32>()
            / tried.iter().map(flattened).sum::<f32>();
        let corrected = self.corrections().zip(tried);
        corrected
            .map(|(factor, tried)| (tried.point, scale * flattened(tried) * factor))
            .chain(untried.iter().map(|untried| (untried.point, untried.policy)))
            .collect()
    }

    /// The value if the moves that were tried are played as the improved policy has it.
    pub(super) fn improved_value(&self, policy: &[(Point, f32)]) -> f32 {
        let (mut sum, mut total) = (0.0, 0.0);
        for (child, (_, weight)) in self.children.iter().zip(policy) {
            sum += weight * (1.0 - child.value);
            total += weight;
        }
        if self.is_proven || total == 0.0 { self.value } else { sum / total }
    }

    /// Plays a move, and keeps what is known of the position after it.
    pub(super) fn advance(&mut self, board: &mut Board, point: Point) {
        board.play(point);
        let mut tried = self.children.drain(..).zip(&self.moves);
        let known = tried.find_map(|(child, tried)| (tried.point == point).then_some(child));
        drop(tried);
        *self = known.unwrap_or_else(|| Self::new(board));
    }
}

/// A chance, stretched at both ends so that moves still differ in a game that is all but decided.
fn utility(chance: f32) -> f32 {
    chance + 0.05 * ((chance + 0.001) / (1.001 - chance)).ln()
}

pub(super) fn position_of_greatest(numbers: impl Iterator<Item = f32>) -> usize {
    numbers.enumerate().max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use stonestairs_core::gomoku::Rule;

    use super::*;

    /// Searches with a judge that has no opinion of any move.
    fn searched(moves: &str, visits: usize, value: impl Fn(&mut Board) -> f32) -> Node {
        let mut board = Board::new(Rule::Freestyle, 15);
        moves.split(' ').for_each(|point| board.play(point.parse().unwrap()));
        let (mut root, stones) = (Node::new(&mut board), board.ply());
        for _ in 0..visits {
            let mut path = Vec::new();
            if root.descend(&mut board, &mut path) {
                let value = value(&mut board);
                root.judge(&mut board, &path, value, &|_| 0.0);
            }
            assert_eq!(board.ply(), stones);
        }
        root
    }

    fn best(root: &Node) -> String {
        let policy = root.improved_policy();
        policy[position_of_greatest(policy.iter().map(|it| it.1))].0.to_string()
    }

    #[test]
    fn a_double_three_is_proven_lost_for_the_defender() {
        let root = searched("h8 a1 i8 a15 j9 o1 j10 o15 j8", 10, |_| 0.5);
        assert!(root.is_proven && root.value == 0.0);
    }

    #[test]
    fn the_policy_moves_to_what_the_judge_values() {
        let root = searched("h8 a1", 200, |board| {
            let has_g7 = board.features()[6 * 15 + 6].stones[0];
            let for_black = if has_g7 && board.ply() == 3 { 0.9 } else { 0.5 };
            if board.ply() % 2 == 0 { for_black } else { 1.0 - for_black }
        });
        assert_eq!(best(&root), "g7");
    }
}
