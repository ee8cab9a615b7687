//! A position on one line of input.

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use serde::Deserialize;
use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Board, Game, Point, Rule, Stone};

#[derive(Args)]
pub(crate) struct PositionArgs {
    /// freestyle, standard or renju
    #[arg(long, default_value_t)]
    pub(super) rule: Rule,
    /// Lines each way, from 15 to 20
    #[arg(long, default_value_t = Board::MIN_SIZE)]
    #[arg(value_parser = value_parser!(u8).range(Board::MIN_SIZE as i64..=Board::MAX_SIZE as i64))]
    pub(super) size: u8,
}

/// Other fields are ignored, so that a line of a puzzle collection can be given as it is.
#[derive(Deserialize)]
struct Stones {
    black: Vec<Point>,
    white: Vec<Point>,
    side: Option<Stone>,
}

impl PositionArgs {
    /// Reads a move list, or `{"black": […], "white": […], "side": …}`.
    pub(super) fn read(&self, line: &str) -> Result<Game> {
        if !line.starts_with('{') {
            return Ok(play_moves(line, self.rule, self.size)?);
        }
        let Stones { black, white, side } = serde_json::from_str(line).context("bad position")?;
        let board = Board::with_stones(self.size, &black, &white)?;
        let side = side.unwrap_or_else(|| board.side_by_count());
        Ok(Game::from_position(self.rule, board, side)?)
    }
}
