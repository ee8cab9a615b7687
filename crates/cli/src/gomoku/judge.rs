use anyhow::Result;
use serde::Serialize;
use stonestairs_core::gomoku::{Point, Status, Stone};

use super::position::PositionArgs;
use crate::lines;

#[derive(Serialize)]
struct Verdict {
    status: &'static str,
    forbidden: Vec<Point>,
}

pub(super) fn run(arguments: &PositionArgs) -> Result<()> {
    lines::serve(|line| {
        let game = arguments.read(line)?;
        let status = match game.status() {
            Status::Playing => "playing",
            Status::Won(Stone::Black) => "black_wins",
            Status::Won(Stone::White) => "white_wins",
            Status::Draw => "draw",
        };
        let forbidden = game.forbidden().into_iter().map(|(point, _)| point).collect();
        Ok(Verdict { status, forbidden })
    })
}
