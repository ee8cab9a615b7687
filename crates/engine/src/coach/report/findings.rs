//! What there is to say about one move, from the positions around it.

use stonestairs_core::gomoku::{Game, Illegal, Point, Shape};

use super::{Finding, FindingKind, Grade};
use crate::coach::defence::resistance;
use crate::coach::proof::Budget;
use crate::coach::reason::stones_used;
use crate::coach::review::{is_missed, seen_by};
use crate::coach::shapes::{fours, open_threes, standing};
use crate::coach::theme::theme;
use crate::coach::{Assessment, Effort};
use crate::gomoku::{Engine, Goal, Score, solve};

/// A longer win that the opponent did not play is too deep to blame anyone for allowing.
const TEACHABLE_WIN: u16 = 5;

/// One move of a game, and what is known of the positions before and after it.
pub(super) struct Move<'a> {
    pub(super) game: &'a Game,
    pub(super) positions: &'a [Assessment],
    pub(super) index: usize,
    pub(super) before: Game,
    pub(super) after: Game,
    pub(super) played: Point,
}

impl<'a> Move<'a> {
    pub(super) fn new(game: &'a Game, positions: &'a [Assessment], index: usize) -> Self {
        let bare = |moves| game.rewound(moves).position(game.side_at(moves));
        let (before, after) = (bare(index), bare(index + 1));
        Self { game, positions, index, before, after, played: game.moves()[index] }
    }

    pub(super) fn blocks_four(&self) -> bool {
        self.before.board().makes_five(self.played, self.after.side(), self.game.rule())
    }

    pub(super) fn findings(&self, budget: Budget, effort: Effort<'_>) -> Vec<Finding> {
        if !self.after.winning_line().is_empty() {
            return Vec::new();
        }
        let missed = self.missed_win();
        let other = self
            .foul()
            .or_else(|| self.unanswered_four(budget, effort))
            .or_else(|| self.unanswered_three(budget, effort))
            .or_else(|| self.allowed_win())
            .or_else(|| self.wasted_four().filter(|_| missed.is_none()))
            .or_else(|| self.only_defence(budget, effort));
        missed.into_iter().chain(other).collect()
    }

    /// A finding with the engine's choice as the better move, and the opponent's win as its proof.
    pub(super) fn finding(&self, kind: FindingKind) -> Finding {
        let was_lost = self.chance(0) == 0;
        Finding {
            better: self.positions[self.index].best.filter(|&it| it != self.played && !was_lost),
            win: self.positions[self.index + 1].win.clone(),
            was_lost,
            ..Finding::new(self.index, kind)
        }
    }

    /// The mover's chance after so many more moves.
    fn chance(&self, later: usize) -> u16 {
        seen_by(self.before.side(), self.positions[self.index + later].black_chance)
    }

    fn makes_four(&self) -> bool {
        fours(&self.after, self.before.side()).iter().any(|four| four.stones.contains(&self.played))
    }

    fn missed_win(&self) -> Option<Finding> {
        let win = self.positions[self.index].win.clone()?;
        let kind = match win.moves {
            1 => FindingKind::MissedFive,
            _ if is_missed(self.game, self.positions, self.index) => FindingKind::MissedWin,
            _ => return None,
        };
        let stones = standing(&self.before, stones_used(&self.before, &win.line));
        let better = Some(win.line[0]);
        Some(Finding { better, stones, win: Some(win), ..Finding::new(self.index, kind) })
    }

    fn foul(&self) -> Option<Finding> {
        let Err(Illegal::Forbidden(point, _)) = self.before.check(self.played) else { return None };
        let shapes = self.after.board().shapes(point, self.before.side(), self.game.rule());
        let stones = standing(&self.after, stones_of(shapes));
        Some(Finding { point: Some(point), stones, ..self.finding(FindingKind::Foul) })
    }

    fn unanswered_four(&self, budget: Budget, effort: Effort<'_>) -> Option<Finding> {
        let fours = fours(&self.before, self.after.side());
        let five = fours.first().filter(|_| !self.blocks_four())?.completions[0];
        let may_block = |&block: &Point| self.before.check(block).is_ok();
        let finding = if fours.iter().flat_map(|four| &four.completions).any(may_block) {
            self.unanswered(FindingKind::UnansweredFour, 1, budget, effort)
        } else {
            self.finding(FindingKind::ForbiddenBlock)
        };
        let stones = standing(&self.before, stones_of(fours));
        Some(Finding { point: Some(five), stones, ..finding })
    }

    fn unanswered_three(&self, budget: Budget, effort: Effort<'_>) -> Option<Finding> {
        let opponent = self.after.side();
        let (had, left) = (open_threes(&self.before, opponent), open_threes(&self.after, opponent));
        let is_left = |three: &Shape| left.iter().any(|other| other.stones == three.stones);
        if had.is_empty() || !had.iter().all(is_left) || self.blocks_four() || self.makes_four() {
            return None;
        }
        let finding = self.unanswered(FindingKind::UnansweredThree, 2, budget, effort);
        Some(Finding { stones: standing(&self.before, stones_of(had)), ..finding })
    }

    /// Even in a lost position a block is better, since the opponent has yet to find the win.
    fn unanswered(
        &self,
        kind: FindingKind,
        moves: u16,
        budget: Budget,
        effort: Effort<'_>,
    ) -> Finding {
        let finding = self.finding(kind);
        let better = finding.better.or_else(|| resistance(&self.before, moves, budget, effort));
        Finding { better, ..finding }
    }

    fn allowed_win(&self) -> Option<Finding> {
        let next = &self.positions[self.index + 1];
        let win = next.win.as_ref().filter(|win| win.moves <= TEACHABLE_WIN || next.played_wins)?;
        let theme = theme(&self.after, win);
        let kind = match theme.kind {
            // The move answered one threat, and another one wins.
            FindingKind::UnansweredFour | FindingKind::UnansweredThree => FindingKind::AllowedWin,
            kind => kind,
        };
        let finding = Finding { point: theme.point, stones: theme.stones, ..self.finding(kind) };
        finding.better.is_some().then_some(finding)
    }

    fn wasted_four(&self) -> Option<Finding> {
        let did_harm = Grade::by_cost(self.chance(0), self.chance(1)) > Some(Grade::Good);
        if !did_harm || self.blocks_four() || self.positions[self.index].win.is_some() {
            return None;
        }
        let mut made = fours(&self.after, self.before.side());
        made.retain(|four| four.stones.contains(&self.played));
        let stones = standing(&self.after, stones_of(made));
        let finding = Finding { stones, ..self.finding(FindingKind::WastedFour) };
        (finding.better.is_some() && !finding.stones.is_empty()).then_some(finding)
    }

    fn only_defence(&self, budget: Budget, effort: Effort<'_>) -> Option<Finding> {
        Grade::by_cost(self.chance(1), self.chance(1)).filter(|_| !self.blocks_four())?;
        let passed = self.before.position(self.after.side());
        let threat = solve(&passed, Goal::FOURS.shortest(), &effort.limits(budget.solver)).win()?;
        let others: Vec<_> = self.before.legal_moves().filter(|&it| it != self.played).collect();
        let limits = effort.limits(budget.search).among(&others);
        let Score::Loss(_) = Engine::new().search(&self.before, &limits).score()? else {
            return None;
        };
        let stones = standing(&self.before, stones_used(&passed, &threat.line));
        Some(Finding { stones, ..Finding::new(self.index, FindingKind::OnlyDefence) })
    }
}

fn stones_of(shapes: Vec<Shape>) -> Vec<Point> {
    shapes.into_iter().flat_map(|shape| shape.stones).collect()
}
