//! A program that speaks the Gomocup protocol, seen from the manager's side.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, Rule};

const START_TIME: Duration = Duration::from_secs(30);

/// A program and its limits.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub(super) command: String,
    pub(super) milliseconds: u64,
    /// Further `INFO` lines, each a key and a value.
    pub(super) info: Vec<String>,
}

/// A way to lose other than on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fault {
    Crash,
    IllegalMove,
    Time,
}

pub(super) struct Player {
    child: Child,
    input: ChildStdin,
    lines: Receiver<(String, Instant)>,
    knows_board: bool,
}

impl Player {
    /// Starts the program afresh for each game, so that no game depends on another.
    pub(super) fn start(entrant: &Entrant, rule: Rule, size: u8) -> Result<Self> {
        let words = shlex::split(&entrant.command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().context("a command is empty or has an open quote")?;
        let child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = child.with_context(|| format!("cannot start {program}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| {
                sender.send((String::from_utf8_lossy(&line).trim().to_owned(), Instant::now()))
            })
        });
        let mut player = Self { child, input, lines, knows_board: false };
        let rule = match rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let limits = [
            format!("rule {rule}"),
            "timeout_match 0".into(),
            format!("timeout_turn {}", entrant.milliseconds),
        ];
        let info: String =
            limits.iter().chain(&entrant.info).map(|info| format!("INFO {info}\r\n")).collect();
        // Some programs take limits only once they have a board. The second reply shows that they
        // have read them, so that what they set up for those is not counted as thinking.
        for text in [format!("START {size}\r\n"), format!("{info}START {size}\r\n")] {
            let reply = player.ask(&text, START_TIME).map(|(reply, _)| reply);
            anyhow::ensure!(
                reply.as_deref() == Ok("OK"),
                "{program} answered START with {reply:?}"
            );
        }
        Ok(player)
    }

    /// Asks for a move, and says how long it took.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        allowed: Duration,
    ) -> Result<(Point, Duration), Fault> {
        let written = |point: &Point| format!("{},{}", point.column(), point.row());
        let request = match game.moves() {
            [] => "BEGIN".into(),
            [.., last] if self.knows_board => format!("TURN {}", written(last)),
            moves => {
                let field = |index: usize| 1 + (moves.len() - index) % 2;
                let stones = moves
                    .iter()
                    .enumerate()
                    .map(|(index, point)| format!("{},{}\r\n", written(point), field(index)));
                format!("BOARD\r\n{}DONE", stones.collect::<String>())
            }
        };
        self.knows_board = true;
        self.settle();
        let (reply, time) =
            self.ask(&format!("INFO time_left {}\r\n{request}\r\n", i32::MAX), allowed)?;
        let point = reply
            .split_once(',')
            .and_then(|(x, y)| Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
        if point.is_none() {
            eprintln!("expected a move, and got {reply:?}");
        }
        Ok((point.ok_or(Fault::IllegalMove)?, time))
    }

    fn ask(&mut self, text: &str, allowed: Duration) -> Result<(String, Duration), Fault> {
        let asked = Instant::now();
        self.input.write_all(text.as_bytes()).map_err(|_| Fault::Crash)?;
        loop {
            match self.lines.recv_timeout(allowed.saturating_sub(asked.elapsed())) {
                Ok((_, time)) if time - asked > allowed => return Err(Fault::Time),
                Ok((line, _)) if !is_reply(&line) => {}
                Ok((line, time)) => return Ok((line, time - asked)),
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Time),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            }
        }
    }

    /// Waits for the program to fall idle. One that thinks on a second thread may print its move
    /// before it is ready to listen, and drop a command that comes at once.
    fn settle(&self) {
        for _ in 0..200 {
            thread::sleep(Duration::from_micros(500));
            if self.thread_states().all(|status| !status.contains(") R ")) {
                break;
            }
        }
    }

    pub(super) fn processor_time(&self) -> Duration {
        processor_time(self.child.id())
    }

    /// What Linux tells of each thread. Elsewhere there is nothing.
    fn thread_states(&self) -> impl Iterator<Item = String> {
        let tasks =
            fs::read_dir(format!("/proc/{}/task", self.child.id())).into_iter().flatten().flatten();
        tasks.filter_map(|task| fs::read_to_string(task.path().join("stat")).ok())
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // It may be dead already, or too stuck to read.
        let _ = self.input.write_all(b"END\r\n");
        let _ = self.lines.recv_timeout(Duration::from_secs(1));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What all of a process's threads have used, those that have ended too. Only Linux tells.
fn processor_time(process: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let after_name = stat.rsplit_once(") ").unwrap_or_default().1;
    // `utime` and `stime`, in hundredths of a second.
    let ticks = after_name.split(' ').skip(11).take(2).filter_map(|it| it.parse::<u64>().ok());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

/// Programs also print messages, and not all of them begin with `MESSAGE` as they should.
fn is_reply(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_digit())
        || ["OK", "ERROR", "UNKNOWN"].iter().any(|word| line.starts_with(word))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use cpu_time::{ProcessTime, ThreadTime};

    use super::*;

    #[test]
    fn processor_time_includes_threads_that_have_ended() {
        let spin = || while ThreadTime::now().as_duration() < Duration::from_millis(100) {};
        thread::spawn(spin).join().unwrap();
        let before = ProcessTime::now().as_duration();
        let counted = processor_time(std::process::id());
        // Each of the two fields is rounded down.
        assert!(before <= counted + Duration::from_millis(30), "{counted:?} of {before:?}");
        assert!(counted <= ProcessTime::now().as_duration());
    }
}
