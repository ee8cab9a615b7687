//! `stonestairs gomoku solve`

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};
use stonestairs_core::gomoku::Game;
use stonestairs_engine::gomoku::{Goal, Limits, Verdict, solve};

use super::position::PositionArgs;
use crate::lines;

/// A position in the search for threats asks the network too, so it counts as this many nodes.
const THREAT_COST: u64 = 5;

#[derive(Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// The budget for each position; the default takes up to two seconds
    #[arg(long, default_value_t = 5_000_000)]
    nodes: u64,
    /// Look only for wins in which every move is a four (VCF)
    #[arg(long)]
    fours: bool,
    /// Spend what is left of the budget on finding a shorter win
    #[arg(long)]
    shortest: bool,
}

pub(super) fn run(arguments: &SolveArgs) -> Result<()> {
    lines::serve(|line| Ok(arguments.answer(&arguments.position.read(line)?)))
}

impl SolveArgs {
    fn answer(&self, game: &Game) -> Value {
        let (goal, cost) = if self.fours { (Goal::FOURS, 1) } else { (Goal::THREATS, THREAT_COST) };
        let goal = if self.shortest { goal.shortest() } else { goal };
        match solve(game, goal, &Limits::nodes(self.nodes.div_ceil(cost))) {
            Verdict::Win(win) => json!({ "win": win.line }),
            Verdict::NoWin => json!({ "win": null, "complete": true }),
            Verdict::Unknown => json!({ "win": null, "complete": false }),
        }
    }
}
