//! Runs the engine within the time of one answer, and reports what it finds on the way.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Instant;

use stonestairs_core::gomoku::Game;
use stonestairs_engine::gomoku::{Analysis, Engine, Limits, Score};

use crate::input::Interrupts;
use crate::settings::Settings;
use crate::stones::written;

/// How many depths may confirm a proven result before the move is played.
const PROVEN_DEPTHS: u32 = 4;

pub(crate) struct Thinker<'a> {
    pub(crate) engine: &'a mut Engine,
    pub(crate) settings: &'a Settings,
    pub(crate) interrupts: &'a Interrupts,
    /// When the command came.
    pub(crate) started: Instant,
}

impl Thinker<'_> {
    pub(crate) fn search(&mut self, game: &Game) -> Analysis {
        if game.board().stones().next().is_none() {
            // The centre needs no thought.
            return self.engine.search(game, &Limits::nodes(0));
        }
        self.think(1, |engine, limits| engine.search(game, limits))
    }

    /// Runs `work` for one of `parts` equal parts of the time that is left.
    pub(crate) fn think<T>(
        &mut self,
        parts: u32,
        work: impl FnOnce(&mut Engine, &Limits) -> T,
    ) -> T {
        let (started, interrupts, used) = (self.started, self.interrupts, self.started.elapsed());
        let [enough, most] = self.settings.times().map(|it| used + it.saturating_sub(used) / parts);
        let (is_settled, proven_depths) = (AtomicBool::new(false), AtomicU32::new(0));
        let watch = |analysis: &Analysis| {
            // A manager that has gone is noticed when the answer is written.
            let _ = writeln!(io::stdout(), "{}", message(analysis, started));
            let is_proven = !matches!(analysis.score(), Some(Score::Estimate(_)));
            let is_sure = is_proven && proven_depths.fetch_add(1, Relaxed) >= PROVEN_DEPTHS;
            is_settled.store(analysis.is_forced || is_sure || started.elapsed() >= enough, Relaxed);
        };
        let stop =
            || is_settled.load(Relaxed) || started.elapsed() >= most || interrupts.has_stopped();
        let limits = Limits::nodes(self.settings.nodes())
            .depth(self.settings.depth())
            .book()
            .threads(self.settings.threads)
            .progress(&watch)
            .stop(&stop);
        work(self.engine, &limits)
    }
}

/// The depth, score, nodes, milliseconds and line, under the names that managers look for.
fn message(analysis: &Analysis, started: Instant) -> String {
    let score = match analysis.score() {
        Some(Score::Win(stones)) => format!("+M{stones}"),
        Some(Score::Loss(stones)) => format!("-M{stones}"),
        Some(Score::Estimate(estimate)) => estimate.to_string(),
        None => "0".into(),
    };
    let moves = analysis.lines.iter().take(1).flat_map(|line| &line.moves);
    let line = moves.map(|&point| written(point)).collect::<Vec<_>>().join(" ");
    let Analysis { depth, nodes, .. } = analysis;
    format!(
        "MESSAGE depth {depth} ev {score} n {nodes} tm {} pv {line}",
        started.elapsed().as_millis()
    )
}
