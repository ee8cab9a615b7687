//! The commands of the Gomocup protocol.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use stonestairs_core::gomoku::{Board, Choice, Game, Point};
use stonestairs_engine::gomoku::{Analysis, Engine, Limits, Score};

use crate::settings::Settings;
use crate::stones::{Stones, written};

const MOST_STONES: usize = Board::MAX_SIZE as usize * Board::MAX_SIZE as usize;
/// How many depths may confirm a proven result before the move is played.
const PROVEN_DEPTHS: u32 = 4;

/// A `BOARD` or `SWAP2BOARD` whose `DONE` is still to come.
struct Listing {
    is_swap2: bool,
    lines: Vec<String>,
    received: Instant,
}

#[derive(Default)]
pub(crate) struct Brain {
    settings: Settings,
    stones: Option<Stones>,
    /// Made for the first move, when the limits are known.
    engine: Option<Engine>,
    listing: Option<Listing>,
}

impl Brain {
    /// The reply to a trimmed line in upper case, if it needs one.
    pub(crate) fn hear(&mut self, line: &str, received: Instant) -> Option<String> {
        let outcome = match &mut self.listing {
            _ if line.is_empty() => Ok(None),
            None => self.obey(line, received),
            Some(_) if line == "DONE" => {
                self.listing.take().map(|listing| self.answer(&listing)).transpose()
            }
            Some(listing) => {
                // One line too many is enough to make the listing fail.
                listing.lines.extend((listing.lines.len() <= MOST_STONES).then(|| line.to_owned()));
                Ok(None)
            }
        };
        outcome.unwrap_or_else(|error| Some(format!("ERROR {error:#}")))
    }

    fn obey(&mut self, line: &str, received: Instant) -> Result<Option<String>> {
        let (command, argument) = first_word(line);
        Ok(Some(match command {
            "INFO" => {
                let (key, value) = first_word(argument);
                self.settings.set(key, value);
                self.engine.take_if(|_| key == "MAX_MEMORY");
                return Ok(None);
            }
            "BOARD" | "SWAP2BOARD" => {
                self.listing =
                    Some(Listing { is_swap2: command != "BOARD", lines: Vec::new(), received });
                return Ok(None);
            }
            "START" => self.start(argument)?,
            "RECTSTART" => match argument.split_once(',') {
                Some((width, height)) if width.trim() == height.trim() => {
                    self.start(width.trim())?
                }
                _ => bail!("the board must be square"),
            },
            "RESTART" => {
                let size = self.stones()?.size();
                self.start(&size.to_string())?
            }
            "BEGIN" => {
                let stones = self.stones()?.clone();
                ensure!(stones.is_empty(), "the game has already begun");
                self.reply(stones, received)?
            }
            "TURN" => {
                let mut stones = self.stones()?.clone();
                stones.place(stones.point(argument)?, false)?;
                self.reply(stones, received)?
            }
            "TAKEBACK" => {
                let stones = self.stones()?;
                stones.remove(stones.point(argument)?)?;
                "OK".into()
            }
            "ABOUT" => {
                format!(r#"name="Stones & Stairs", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            _ => "UNKNOWN not a command of this brain".into(),
        }))
    }

    fn stones(&mut self) -> Result<&mut Stones> {
        self.stones.as_mut().context("START must come first")
    }

    fn start(&mut self, size: &str) -> Result<String> {
        let size = size.parse().ok().context("expected a size from 15 to 20")?;
        self.stones = Some(Stones::new(size)?);
        self.engine = None;
        self.settings.start_match();
        // Starting is not timed, so the engine's tables are built now.
        Engine::new()
            .search(&Game::new(self.settings.rule().unwrap_or_default(), size)?, &Limits::nodes(0));
        Ok("OK".into())
    }

    fn answer(&mut self, listing: &Listing) -> Result<String> {
        let mut stones = Stones::new(self.stones()?.size())?;
        if listing.is_swap2 {
            let points: Result<Vec<_>> =
                listing.lines.iter().map(|line| stones.point(line)).collect();
            return self.swap2(stones.size(), &points?, listing.received);
        }
        listing.lines.iter().try_for_each(|line| stones.place_field(line))?;
        self.reply(stones, listing.received)
    }

    /// Takes `stones` as the board, and plays on it.
    fn reply(&mut self, stones: Stones, received: Instant) -> Result<String> {
        let game = stones.game(self.settings.rule()?)?;
        self.stones = Some(stones);
        let best = self.think(received, |engine, limits| engine.search(&game, limits).best());
        let best = best.context("the game is over")?;
        self.stones()?.place(best, true)?;
        Ok(written(best))
    }

    fn swap2(&mut self, size: u8, points: &[Point], received: Instant) -> Result<String> {
        ensure!(matches!(points.len(), 0 | 3 | 5), "Swap2 has 0, 3 or 5 stones");
        let mut game = Game::swap2(self.settings.rule()?, size)?;
        for (index, &point) in points.iter().enumerate() {
            if index == 3 {
                game.choose(Choice::PlaceTwo)?;
            }
            game.play(point)?;
        }
        let mut stones = Stones::new(size)?;
        let seed = RandomState::new().hash_one(0);
        let (added, is_black) = self.think(received, |engine, limits| {
            if points.is_empty() {
                while engine
                    .swap2_stone(&game, seed, limits)
                    .is_some_and(|point| game.play(point).is_ok())
                {}
                return (game.moves().to_vec(), true);
            }
            let line = engine.search(&game, limits).lines.into_iter().next();
            line.filter(|line| line.score >= Score::Estimate(0))
                .map_or((Vec::new(), true), |line| (vec![line.moves[0]], false))
        });
        for (index, &point) in points.iter().chain(&added).enumerate() {
            stones.place(point, (index % 2 == 0) == is_black)?;
        }
        self.stones = Some(stones);
        let added: Vec<_> = added.into_iter().map(written).collect();
        Ok(if added.is_empty() { "SWAP".into() } else { added.join(" ") })
    }

    /// Runs `work` under the limits of one move.
    fn think<T>(&mut self, received: Instant, work: impl FnOnce(&mut Engine, &Limits) -> T) -> T {
        let (enough, most) = self.settings.times();
        let (is_settled, proven_depths) = (AtomicBool::new(false), AtomicU32::new(0));
        let watch = |analysis: &Analysis| {
            let is_proven = !matches!(analysis.score(), Some(Score::Estimate(_)));
            let is_sure = is_proven && proven_depths.fetch_add(1, Relaxed) >= PROVEN_DEPTHS;
            is_settled
                .store(analysis.is_forced || is_sure || received.elapsed() >= enough, Relaxed);
        };
        let stop = || is_settled.load(Relaxed) || received.elapsed() >= most;
        let limits = Limits::nodes(self.settings.nodes())
            .threads(self.settings.threads)
            .progress(&watch)
            .stop(&stop);
        let outcome = work(
            self.engine.get_or_insert_with(|| Engine::with_memory(self.settings.table_bytes())),
            &limits,
        );
        self.settings.spend(received.elapsed());
        outcome
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
