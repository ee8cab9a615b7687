//! Reviews of games between weak and strong levels, held against the rules and a deeper solver.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Illegal, Point, Rule, ShapeKind, Status};
use stonestairs_engine::coach::{Effort, Finding, FindingKind, Level, Reviewer, act};
use stonestairs_engine::gomoku::{Goal, Limits, solve};

use crate::gomoku::journal::Journal;
use crate::gomoku::openings::canonical;
use crate::progress::progress_bar;

/// A game is cut off here, so that a drawn one does not fill the board.
const MOST_STONES: usize = 80;

/// Review games between weak and strong levels, and check all that the reviews say.
#[derive(Args)]
pub(crate) struct Arguments {
    /// Each game is added to this file, and a stopped run goes on from it.
    #[arg(long)]
    results: PathBuf,
    #[arg(long, default_value_t = 500)]
    games: usize,
    /// For refuting the better move at each losing move: ten times what the review spends on that.
    #[arg(long, default_value_t = 10_000_000)]
    nodes: u64,
}

#[derive(Serialize, Deserialize)]
struct Checked {
    game: Game,
    /// How many claims of each kind were checked.
    counts: BTreeMap<String, usize>,
    faults: Vec<String>,
}

impl Arguments {
    pub(crate) fn run(self) -> Result<()> {
        let (mut journal, mut results) = Journal::open::<Checked>(&self.results)?;
        let bar = progress_bar(results.len(), self.games);
        for number in bar.wrap_iter(results.len()..self.games) {
            results.push(check(play(number)?, self.nodes)?);
            journal.append(&results.last())?;
        }
        bar.finish_and_clear();
        let mut totals = BTreeMap::from([("games", results.len())]);
        for (name, count) in results.iter().flat_map(|checked| &checked.counts) {
            *totals.entry(name).or_default() += count;
        }
        totals.iter().for_each(|(name, count)| println!("{count:6}  {name}"));
        let mut faults = 0;
        for Checked { game, faults: found, .. } in &results {
            found.iter().for_each(|fault| println!("{} {:?}: {fault}", game.rule(), game.moves()));
            faults += found.len();
        }
        ensure!(faults == 0, "{faults} claims are wrong");
        Ok(())
    }
}

/// Levels 1 to 3 against 4 and 5, in each rule and with each colour.
fn play(number: usize) -> Result<Game> {
    let mut game = Game::new(Rule::ALL[number % 3], 15)?;
    let mut levels = [1 + number / 6 % 3, 4 + number / 18 % 2];
    levels.rotate_left(number % 2);
    while !game.is_over() && game.moves().len() < MOST_STONES {
        let level = Level::try_from(levels[game.moves().len() % 2] as u8)?;
        let next = act(&game, level, number as u64, Effort::FULL);
        next.context("the engine made no move")?.apply(&mut game)?;
    }
    Ok(game)
}

fn check(game: Game, nodes: u64) -> Result<Checked> {
    let mut reviewer = Reviewer::new(game.clone());
    while !reviewer.is_done() {
        reviewer = reviewer.step(Effort::FULL).context("the review gave no answer")?;
    }
    let findings = &reviewer.report().findings;
    let mut checked = Checked { game: game.clone(), counts: BTreeMap::new(), faults: Vec::new() };
    let mut claim = |name: &str, index: usize, holds: bool| {
        *checked.counts.entry(name.into()).or_default() += 1;
        checked.faults.extend((!holds).then(|| format!("move {}: {name}", index + 1)));
    };
    for index in 0..game.moves().len() {
        if let Some(kinds) = unanswered(&game, index) {
            let is_named = findings.iter().any(|it| it.index == index && kinds.contains(&it.kind));
            claim("an unanswered three or four is named", index, is_named);
        }
    }
    for finding in findings {
        let (index, kind) = (finding.index, finding.kind);
        claim(&format!("{kind:?} agrees with the rules"), index, is_true(&game, finding));
        let Some(better) = finding.better else { continue };
        let improved = after(&game.rewound(index), better).context("a better move is illegal")?;
        let differs = canonical(&improved) != canonical(&game.rewound(index + 1));
        claim("a better move is not the played one", index, differs);
        if kind == FindingKind::LosingMove {
            let holds = solve(&improved, Goal::THREATS, &Limits::nodes(nodes)).win().is_none();
            claim("the better move at a losing move is not refuted", index, holds);
        }
    }
    Ok(checked)
}

fn after(game: &Game, point: Point) -> Option<Game> {
    let mut after = game.clone();
    after.play(point).ok().map(|()| after)
}

/// Where the side to move can make such a shape.
fn makers(game: &Game, kind: ShapeKind) -> Vec<Point> {
    let shapes = |point| game.board().shapes(point, game.side(), game.rule());
    game.legal_moves().filter(|&point| shapes(point).iter().any(|it| it.kind == kind)).collect()
}

/// The findings that would do, if the move left a four or an open three just as it stood. Unlike the
/// review, this goes by trying every reply.
fn unanswered(game: &Game, index: usize) -> Option<&'static [FindingKind]> {
    let (before, next) = (game.rewound(index), game.rewound(index + 1));
    let passed = before.position(!before.side());
    let stands =
        |kind| !makers(&next, kind).is_empty() && makers(&next, kind) == makers(&passed, kind);
    let made = before.board().shapes(game.moves()[index], before.side(), game.rule());
    let is_forced = !makers(&passed, ShapeKind::Five).is_empty();
    if stands(ShapeKind::Five) {
        Some(&[FindingKind::UnansweredFour, FindingKind::ForbiddenBlock])
    } else if !is_forced && made.iter().all(|it| it.kind < ShapeKind::Four) {
        stands(ShapeKind::OpenFour).then_some(&[FindingKind::UnansweredThree])
    } else {
        None
    }
}

/// Whether the rules bear out all that is said of a finding.
fn is_true(game: &Game, finding: &Finding) -> bool {
    let (before, next) = (game.rewound(finding.index), game.rewound(finding.index + 1));
    let start = if finding.kind.is_miss() { &before } else { &next };
    let line = finding.win.as_ref().map_or(&[][..], |win| &win.line);
    let play = |line: &[Point]| line.iter().try_fold(start.clone(), |game, &it| after(&game, it));
    let wins = play(line).is_some_and(|end| end.status() == Status::Won(start.side()));
    let is_barred = |game: &Game| {
        finding.point.is_some_and(|point| matches!(game.check(point), Err(Illegal::Forbidden(..))))
    };
    let threats = |game: &Game, point: Point| {
        let shapes = game.board().shapes(point, game.side(), game.rule());
        shapes.iter().filter(|shape| shape.kind != ShapeKind::Overline).count()
    };
    let bears_out = match finding.kind {
        FindingKind::MissedFive | FindingKind::UnansweredFour => wins && line.len() == 1,
        FindingKind::UnansweredThree => !makers(&next, ShapeKind::OpenFour).is_empty(),
        FindingKind::MissedWin | FindingKind::AllowedWin => wins,
        FindingKind::AllowedFork => wins && finding.point.is_some_and(|it| threats(&next, it) > 1),
        FindingKind::FoulTrap => {
            wins && play(&line[..line.len() - 2]).is_some_and(|it| is_barred(&it))
        }
        FindingKind::ForbiddenBlock => is_barred(&before),
        FindingKind::WastedFour => threats(&before, game.moves()[finding.index]) > 0,
        FindingKind::LosingMove => !finding.was_lost && finding.better.is_some(),
        _ => true,
    };
    let stones_stand = finding.stones.iter().all(|&stone| next.board().get(stone).is_some());
    bears_out && stones_stand && (line.is_empty() || wins)
}
