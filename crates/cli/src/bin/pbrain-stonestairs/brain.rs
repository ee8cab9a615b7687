//! The commands of the Gomocup protocol, and of Yixin's extension to it.

use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use stonestairs_core::gomoku::{Board, Game, Point, Rule};
use stonestairs_engine::gomoku::{Engine, Limits};

use crate::input::Interrupts;
use crate::settings::Settings;
use crate::soosorv;
use crate::stones::{Stones, written};
use crate::swap2::{self, Decision};
use crate::thinker::Thinker;

const MOST_STONES: usize = Board::MAX_SIZE as usize * Board::MAX_SIZE as usize;
/// Yixin-Board counts the table's size in powers of two of a KiB.
const LARGEST_TABLE: u32 = 20;

const UNKNOWN: &str = "UNKNOWN not a command of this brain";

/// A command whose stones, up to `DONE`, are still to come.
struct Listing {
    purpose: Purpose,
    lines: Vec<String>,
    started: Instant,
}

#[derive(Clone, Copy)]
enum Purpose {
    Move,
    SetUp,
    Swap2,
    Soosorv { step: u8, offers: Option<usize> },
}

#[derive(Default)]
pub(crate) struct Brain {
    settings: Settings,
    stones: Option<Stones>,
    /// Made for the first move, when the limits are known.
    engine: Option<Engine>,
    listing: Option<Listing>,
}

/// When a command was taken up, and what has come since.
type Moment<'a> = (Instant, &'a Interrupts);

impl Brain {
    /// The reply to a trimmed line in upper case, if it needs one.
    pub(crate) fn hear(&mut self, line: &str, interrupts: &Interrupts) -> Option<String> {
        let outcome = match &mut self.listing {
            _ if line.is_empty() => Ok(None),
            None => self.obey(line, (Instant::now(), interrupts)),
            Some(_) if line == "DONE" => {
                self.listing.take().map_or(Ok(None), |listing| self.answer(&listing, interrupts))
            }
            Some(listing) => {
                // One line too many is enough to make the listing fail.
                listing.lines.extend((listing.lines.len() <= MOST_STONES).then(|| line.to_owned()));
                Ok(None)
            }
        };
        outcome.unwrap_or_else(|error| Some(format!("ERROR {error:#}")))
    }

    fn obey(&mut self, line: &str, moment: Moment) -> Result<Option<String>> {
        let (command, argument) = first_word(line);
        if command.starts_with("YX") {
            self.settings.is_yixin = true;
            return self.obey_yixin(command, argument, moment);
        }
        Ok(Some(match command {
            "INFO" => {
                let (key, value) = first_word(argument);
                self.settings.set(key, value);
                self.engine.take_if(|_| key == "MAX_MEMORY" || key == "HASH_SIZE");
                return Ok(None);
            }
            "BOARD" => return self.list(Purpose::Move, moment),
            "SWAP2BOARD" => return self.list(Purpose::Swap2, moment),
            "START" => match first_word(argument) {
                (size, "") => self.start(size)?,
                (width, height) => {
                    self.settings.is_yixin = true;
                    self.start(square(width, height)?)?
                }
            },
            "RECTSTART" => {
                let (width, height) = argument.split_once(',').context("expected width,height")?;
                self.start(square(width.trim(), height.trim())?)?
            }
            "RESTART" => {
                let size = self.stones()?.size();
                self.start(&size.to_string())?
            }
            "BEGIN" => {
                let stones = self.stones()?.clone();
                ensure!(stones.is_empty(), "the game has already begun");
                self.reply(stones, moment)?
            }
            "TURN" => {
                let mut stones = self.stones()?.clone();
                stones.place(stones.point(argument)?, false)?;
                self.reply(stones, moment)?
            }
            "TAKEBACK" => {
                let stones = self.stones()?;
                stones.remove(stones.point(argument)?)?;
                "OK".into()
            }
            "ABOUT" => {
                format!(r#"name="Stones & Stairs", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            _ => UNKNOWN.into(),
        }))
    }

    fn obey_yixin(
        &mut self,
        command: &str,
        argument: &str,
        moment: Moment,
    ) -> Result<Option<String>> {
        let step = |name| command.strip_prefix(name)?.parse::<u8>().ok();
        if let Some(step @ 1..=3) = step("YXSWAP2STEP") {
            let (size, points) = (self.stones()?.size(), self.stones()?.points());
            return self.think(moment, |it| swap2::yixin_step(it, size, step, &points)).map(Some);
        }
        if let Some(step @ 1..=6) = step("YXSOOSORVSTEP") {
            let purpose = Purpose::Soosorv { step, offers: argument.parse().ok() };
            if step > 1 {
                return self.list(purpose, moment);
            }
            return self
                .answer(&Listing { purpose, lines: Vec::new(), started: moment.0 }, moment.1);
        }
        Ok(Some(match command {
            "YXBOARD" => return self.list(Purpose::SetUp, moment),
            // The search that it was meant for has seen it already.
            "YXSTOP" => return Ok(None),
            "YXHASHCLEAR" => {
                self.engine = None;
                return Ok(None);
            }
            "YXSHOWFORBID" => {
                let is_renju = self.settings.rule()? == Rule::Renju;
                let points = if is_renju { self.stones()?.forbidden()? } else { Vec::new() };
                let digits = points.iter().map(|it| format!("{:02}{:02}", it.column(), it.row()));
                format!("FORBID {}.", digits.collect::<String>())
            }
            "YXSHOWINFO" => format!(
                "MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE {LARGEST_TABLE}",
                Limits::MAX_THREADS
            ),
            _ => UNKNOWN.into(),
        }))
    }

    fn stones(&mut self) -> Result<&mut Stones> {
        self.stones.as_mut().context("START must come first")
    }

    fn start(&mut self, size: &str) -> Result<String> {
        let size = size.parse().ok().context("expected a size from 15 to 20")?;
        self.stones = Some(Stones::new(size)?);
        // Yixin-Board starts before almost every search, having just told the time that is left.
        if !self.settings.is_yixin {
            self.engine = None;
            self.settings.start_match();
        }
        // Starting is not timed, so the engine's tables are built now.
        Engine::new()
            .search(&Game::new(self.settings.rule().unwrap_or_default(), size)?, &Limits::nodes(0));
        Ok("OK".into())
    }

    fn list(&mut self, purpose: Purpose, (started, _): Moment) -> Result<Option<String>> {
        self.listing = Some(Listing { purpose, lines: Vec::new(), started });
        Ok(None)
    }

    fn answer(&mut self, listing: &Listing, interrupts: &Interrupts) -> Result<Option<String>> {
        let (size, moment) = (self.stones()?.size(), (listing.started, interrupts));
        let empty = Stones::new(size)?;
        let points =
            || listing.lines.iter().map(|line| empty.point(line)).collect::<Result<Vec<_>>>();
        let board = || {
            let mut stones = empty.clone();
            listing.lines.iter().try_for_each(|line| stones.place_field(line)).map(|()| stones)
        };
        Ok(Some(match listing.purpose {
            Purpose::Move => self.reply(board()?, moment)?,
            Purpose::SetUp => {
                self.stones = Some(board()?);
                return Ok(None);
            }
            Purpose::Swap2 => self.swap2(size, &points()?, moment)?,
            Purpose::Soosorv { step, offers } => {
                let points = points()?;
                self.think(moment, |thinker| soosorv::step(thinker, size, step, offers, &points))?
            }
        }))
    }

    /// Takes `stones` as the board, and plays on it.
    fn reply(&mut self, stones: Stones, moment: Moment) -> Result<String> {
        let game = stones.game(self.settings.rule()?)?;
        self.stones = Some(stones);
        let best = self.think(moment, |thinker| thinker.search(&game).best());
        let best = best.context("the game is over")?;
        self.stones()?.place(best, true)?;
        Ok(written(best))
    }

    fn swap2(&mut self, size: u8, points: &[Point], moment: Moment) -> Result<String> {
        let (added, is_black) = match self.think(moment, |it| swap2::decide(it, size, points))? {
            Decision::Open(stones) => (stones, true),
            Decision::TakeBlack => (Vec::new(), true),
            Decision::TakeWhite(point) => (vec![point], false),
        };
        let mut stones = Stones::new(size)?;
        for (index, &point) in points.iter().chain(&added).enumerate() {
            stones.place(point, (index % 2 == 0) == is_black)?;
        }
        self.stones = Some(stones);
        let added: Vec<_> = added.into_iter().map(written).collect();
        Ok(if added.is_empty() { "SWAP".into() } else { added.join(" ") })
    }

    /// Runs `work`, and takes its time off the match clock.
    fn think<T>(
        &mut self,
        (started, interrupts): Moment,
        work: impl FnOnce(&mut Thinker) -> T,
    ) -> T {
        let settings = &self.settings;
        let engine = self.engine.get_or_insert_with(|| Engine::with_memory(settings.table_bytes()));
        let outcome = work(&mut Thinker { engine, settings, interrupts, started });
        self.settings.spend(started.elapsed());
        outcome
    }
}

fn square<'a>(width: &'a str, height: &str) -> Result<&'a str> {
    if width == height { Ok(width) } else { bail!("the board must be square") }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
