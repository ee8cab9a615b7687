//! `stonestairs gomoku review`

use anyhow::{Context, Result};
use serde_json::{Value, json};
use stonestairs_core::gomoku::{Game, Stone};
use stonestairs_engine::coach::{Effort, Finding, Reviewer};

use super::position::PositionArgs;
use crate::lines;

pub(super) fn run(arguments: &PositionArgs) -> Result<()> {
    lines::serve(|line| {
        let mut reviewer = Reviewer::new(arguments.read(line)?);
        while !reviewer.is_done() {
            reviewer = reviewer.step(Effort::FULL).context("the engine gave no answer")?;
        }
        let (game, report) = (reviewer.game(), reviewer.report());
        Ok(json!({
            "findings": Vec::from_iter(report.findings.iter().map(|it| finding(game, it))),
            "grades": report.grades,
            "accuracy": {
                "black": report.accuracy(game, Stone::Black),
                "white": report.accuracy(game, Stone::White),
            },
            "chart": Vec::from_iter(report.positions.iter().map(|it| it.black_chance)),
        }))
    })
}

fn finding(game: &Game, finding: &Finding) -> Value {
    json!({
        "move": finding.index + 1,
        "kind": finding.kind,
        "side": game.side_at(finding.index),
        "played": game.moves()[finding.index],
        "better": finding.better,
        "point": finding.point,
        "stones": finding.stones,
        "line": finding.win.as_ref().map(|win| &win.line),
        "already_lost": finding.was_lost,
    })
}
