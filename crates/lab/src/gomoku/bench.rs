//! The search's speed and memory, and what the vector kernels gain over plain Rust.

use std::fs;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use stonestairs_core::gomoku::Rule;
use stonestairs_core::gomoku::record::play_moves;
use stonestairs_engine::gomoku::lab::KernelBench;
use stonestairs_engine::gomoku::{Engine, Limits};

const OPENINGS: &str = include_str!("../../openings/tuning.txt");
const POSITIONS: usize = 12;

/// Measure nodes a second, peak memory, and the vector kernels against plain Rust.
#[derive(Args)]
pub(crate) struct Arguments {
    /// The budget for each of twelve positions.
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

impl Arguments {
    pub(super) fn run(self) -> Result<()> {
        let (mut engine, mut benches) = (Engine::new(), Vec::new());
        let (mut nodes, mut depths, mut seconds) = (0, 0, 0.0);
        for opening in OPENINGS.lines().take(POSITIONS) {
            let mut game = play_moves(opening, Rule::Freestyle, 15)?;
            for _ in 0..8 {
                if let Some(best) = engine.search(&game, &Limits::nodes(self.nodes / 100)).best() {
                    game.play(best)?;
                }
            }
            let started = Instant::now();
            let analysis = engine.search(&game, &Limits::nodes(self.nodes).threads(self.threads));
            seconds += started.elapsed().as_secs_f64();
            nodes += analysis.nodes;
            depths += usize::from(analysis.depth);
            benches.push(KernelBench::new(&game));
        }
        println!(
            "search: {nodes} nodes, {:.2} million a second, mean depth {}",
            nodes as f64 / seconds / 1e6,
            depths / POSITIONS
        );
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            println!("peak memory: {}", peak.trim());
        }
        for (kernel, name) in KernelBench::KERNELS.into_iter().enumerate() {
            let (plain, expected) = time(&benches, kernel, 0);
            for (version, label) in KernelBench::versions().into_iter().enumerate().skip(1) {
                let (vector, sum) = time(&benches, kernel, version);
                ensure!(sum == expected, "the versions of {name} disagree");
                let ratio = plain / vector;
                println!(
                    "{name}: plain Rust {plain:.0} ns, {label} {vector:.0} ns, {ratio:.1} times as fast"
                );
            }
        }
        Ok(())
    }
}

/// The nanoseconds of one call, in the best of many short rounds, and the sum of the results.
fn time(benches: &[KernelBench], kernel: usize, version: usize) -> (f64, i64) {
    const CALLS: u32 = 2000;
    let round = |_| {
        let started = Instant::now();
        let sum = benches.iter().map(|bench| bench.run(kernel, version, CALLS)).sum();
        (started.elapsed(), sum)
    };
    let (best, sum) = (0..10).map(round).min().unwrap_or_default();
    (best.as_nanos() as f64 / f64::from(CALLS) / POSITIONS as f64, sum)
}
