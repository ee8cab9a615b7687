//! The work of a review, in steps that are each short enough to be a job.

use stonestairs_core::gomoku::{Game, Point};

use super::findings::Move;
use super::turning::Defeat;
use super::{Finding, FindingKind, Grade, Report};
use crate::coach::defence::{Defence, defence, is_cleared};
use crate::coach::hint::first_choice;
use crate::coach::proof::{Budget, forced_win};
use crate::coach::review::{
    CERTAIN, PLAYABLE, assess_within, opening_stones, seen_by, with_hindsight,
};
use crate::coach::symmetry::twins;
use crate::coach::theme::theme;
use crate::coach::{Assessment, Effort, ForcedWin};
use crate::gomoku::{Goal, solve_move};

/// For each position.
const GLANCE: Budget = Budget { solver: 15_000, search: 30_000 };
/// For each alternative to a move that may be the losing one.
const SCRUTINY: Budget = Budget { solver: 1_000_000, search: 200_000 };
/// How many moves get that scrutiny at most.
const MOST_EXAMINED: usize = 4;

/// Reviews a game: first each position in turn, then the moves that may have lost it, more deeply.
///
/// ```
/// use stonestairs_core::gomoku::{Rule, record::play_moves};
/// use stonestairs_engine::coach::{Effort, FindingKind, Reviewer};
///
/// let game = play_moves("h8 a1 i8 a2 j8 a3 k8 a4 c12 a5", Rule::Freestyle, 15)?;
/// let mut reviewer = Reviewer::new(game);
/// while !reviewer.is_done() {
///     reviewer = reviewer.step(Effort::FULL.divided_by(50)).expect("nothing stops it");
/// }
/// let ninth = reviewer.report().findings.iter().filter(|finding| finding.index == 8);
/// assert!(ninth.map(|finding| finding.kind).any(|kind| kind == FindingKind::MissedFive));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewer {
    game: Game,
    positions: Vec<Assessment>,
    /// What is said of each move by itself.
    remarks: Vec<Remarks>,
    /// The moves that have had scrutiny.
    examined: Vec<usize>,
    /// The move that gets it next.
    suspect: Option<usize>,
    report: Report,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Remarks {
    blocks_four: bool,
    findings: Vec<Finding>,
}

impl Reviewer {
    /// A review of `game`, with no work done yet.
    pub fn new(game: Game) -> Self {
        let (positions, remarks, examined) = (Vec::new(), Vec::new(), Vec::new());
        Self { game, positions, remarks, examined, suspect: None, report: Report::default() }
    }

    /// The game under review.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What has been found so far. The losing move comes last, and may change what was said before.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Whether the report is whole.
    pub fn is_done(&self) -> bool {
        self.has_seen_all() && self.suspect.is_none()
    }

    /// The review after one more step, or `None` if the work was stopped.
    pub fn step(&self, effort: Effort<'_>) -> Option<Self> {
        let mut next = self.clone();
        match self.suspect {
            Some(index) => next.examine(index, effort)?,
            None if self.has_seen_all() => {}
            None => next.glance(effort)?,
        }
        next.conclude();
        effort.unless_stopped(next)
    }

    fn has_seen_all(&self) -> bool {
        self.positions.len() > self.game.moves().len()
    }

    /// Assesses the next position, and remarks on the moves whose sequel is now known.
    fn glance(&mut self, effort: Effort<'_>) -> Option<()> {
        let moves = self.positions.len();
        let mut assessment = assess_within(&self.game, moves, GLANCE, effort)?;
        if let (Some(&played), Some(best)) = (self.game.moves().get(moves), assessment.best)
            && twins(self.game.rewound(moves).board(), played).contains(&best)
        {
            assessment.best = Some(played);
            assessment.played_wins = assessment.win.is_some();
        }
        if self.positions.last().is_some_and(|previous| previous.played_wins) {
            assessment.black_chance = seen_by(self.game.side_at(moves), 0);
        }
        self.positions.push(assessment);
        if let Some(index) = moves.checked_sub(1)
            && (self.chance(index, moves) == 0 && self.chance(index, index) > 0)
            && self.positions[index].win.is_none()
        {
            self.seek_defence(index, self.positions[index].best, GLANCE, effort);
        }
        // Whether a win was missed or only put off shows two moves later.
        let ripe = if self.has_seen_all() { moves } else { moves.saturating_sub(1) };
        for index in self.remarks.len()..ripe {
            self.remarks.push(self.remark(index, effort));
        }
        Some(())
    }

    /// Thinks about a move as long as a hint does, so that the coach never blames its own advice.
    fn examine(&mut self, index: usize, effort: Effort<'_>) -> Option<()> {
        self.examined.push(index);
        let Move { before, after, played, .. } = Move::new(&self.game, &self.positions, index);
        let solver = effort.limits(SCRUTINY.solver);
        if self.positions[index + 1].win.is_none()
            && self.game.rewound(index + 1).losing_foul().is_none()
            && let Some(win) = forced_win(&after, &solver)
        {
            self.record_win(index + 1, win, effort);
        }
        if self.positions[index].win.is_none() {
            match first_choice(&before, effort)? {
                (_, Some(win)) => self.record_win(index, win, effort),
                (point, None) if twins(before.board(), played).contains(&point) => {
                    self.positions[index].best = Some(played);
                }
                (point, None) => self.seek_defence(index, Some(point), SCRUTINY, effort),
            }
        }
        for nearby in index.saturating_sub(2)..self.remarks.len().min(index + 2) {
            self.remarks[nearby] = self.remark(nearby, effort);
        }
        Some(())
    }

    fn record_win(&mut self, moves: usize, win: ForcedWin, effort: Effort<'_>) {
        let side = self.game.side_at(moves);
        let wins = |&played: &_| {
            let limits = effort.limits(SCRUTINY.solver);
            twins(self.game.rewound(moves).board(), played).contains(&win.line[0])
                || solve_move(&self.game.rewound(moves), played, Goal::THREATS, &limits)
                    .win()
                    .is_some()
        };
        let played_wins = self.game.moves().get(moves).is_some_and(wins);
        let (black_chance, best) = (seen_by(side, CERTAIN), Some(win.line[0]));
        self.positions[moves] = Assessment { black_chance, best, win: Some(win), played_wins };
        if played_wins {
            self.positions[moves + 1].black_chance = black_chance;
        }
    }

    /// Makes the position's best move one that holds, or else the move that was played.
    fn seek_defence(
        &mut self,
        index: usize,
        favourite: Option<Point>,
        budget: Budget,
        effort: Effort<'_>,
    ) {
        let Move { before, played, .. } = Move::new(&self.game, &self.positions, index);
        let played_chance = self.chance(index, index + 1);
        // In a poor position, a move that the solver can't clear may well lose to a deeper proof.
        // It is still better than a move that is proven to lose, but not than any other.
        let is_better = |point, chance| {
            chance >= PLAYABLE || played_chance == 0 || is_cleared(&before, point, budget, effort)
        };
        let (best, chance) = match defence(&before, Some(played), favourite, budget, effort) {
            Defence::Holds { point, chance } if is_better(point, chance) => (point, chance),
            Defence::Lost => (played, played_chance),
            Defence::Holds { .. } | Defence::NotFound => (played, played_chance.max(1)),
        };
        self.positions[index].best = Some(best);
        self.positions[index].black_chance = seen_by(before.side(), chance);
    }

    /// The chance of the side that made the move `index`, after so many moves.
    fn chance(&self, index: usize, moves: usize) -> u16 {
        seen_by(self.game.side_at(index), self.positions[moves].black_chance)
    }

    fn remark(&self, index: usize, effort: Effort<'_>) -> Remarks {
        let played = Move::new(&self.game, &self.positions, index);
        let is_opening = index < opening_stones(&self.game);
        let findings = if is_opening { Vec::new() } else { played.findings(GLANCE, effort) };
        Remarks { blocks_four: played.blocks_four(), findings }
    }

    /// Writes the report afresh, and picks the move to examine next.
    fn conclude(&mut self) {
        let chart = with_hindsight(&self.game, &self.positions);
        let mut findings: Vec<_> = self.remarks.iter().flat_map(|it| it.findings.clone()).collect();
        let defeat = self.has_seen_all().then(|| Defeat::of(&self.game, &self.positions, &chart));
        self.suspect = None;
        if let Some(defeat) = defeat.flatten() {
            let has_time = self.examined.len() < MOST_EXAMINED;
            match defeat.suspect(|index| has_time || self.examined.contains(&index)) {
                Some(index) if self.examined.contains(&index) => {
                    findings.retain(|it| (it.index, it.kind) != (index, FindingKind::AllowedWin));
                    findings.push(self.losing_move(index));
                }
                Some(index) => self.suspect = Some(index),
                None => findings.extend(defeat.lost_since().map(|index| Finding {
                    was_lost: self.chance(index, index) == 0,
                    ..Finding::new(index, FindingKind::AlreadyLost)
                })),
            }
        }
        // A defence that hindsight shows to have lost as well deserves no praise.
        findings.retain(|finding| {
            let chance = seen_by(self.game.side_at(finding.index), chart[finding.index + 1]);
            finding.kind != FindingKind::OnlyDefence || chance > 1
        });
        findings.sort_by_key(|finding| (finding.index, finding.kind));
        let grades = (0..self.remarks.len()).map(|at| self.grade(at, &chart, &findings)).collect();
        let positions = self.positions.iter().zip(chart);
        let positions =
            positions.map(|(it, black_chance)| Assessment { black_chance, ..it.clone() });
        self.report = Report { positions: positions.collect(), grades, findings };
    }

    fn losing_move(&self, index: usize) -> Finding {
        let played = Move::new(&self.game, &self.positions, index);
        let finding = played.finding(FindingKind::LosingMove);
        let stones = finding.win.as_ref().map(|win| theme(&played.after, win).stones);
        Finding { stones: stones.unwrap_or_default(), ..finding }
    }

    fn grade(&self, index: usize, chart: &[u16], findings: &[Finding]) -> Option<Grade> {
        let (side, position) = (self.game.side_at(index), &self.positions[index]);
        let by_cost = Grade::by_cost(seen_by(side, chart[index]), seen_by(side, chart[index + 1]));
        let is_best = position.played_wins || position.best == Some(self.game.moves()[index]);
        let grade = match by_cost {
            _ if index < opening_stones(&self.game) => None,
            _ if self.remarks[index].blocks_four && position.win.is_none() => Some(Grade::Forced),
            Some(_) if is_best => Some(Grade::Best),
            grade => grade,
        };
        let here = findings.iter().filter(|finding| finding.index == index);
        here.map(Grade::at_best).fold(grade, Option::max)
    }
}
