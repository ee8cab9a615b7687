//! `stonestairs dungeon`: the dungeon, for scripts.

mod first;
mod second;

use anyhow::{Context, Result, bail, ensure};
use chrono::NaiveDate;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use serde::Serialize;
use serde_json::{Value, json};
use stonestairs_core::adventure::{self, Class, Rank, Setup};
use stonestairs_core::dungeon::{self, Cell, Mode, ReplayError, Rules, Seed};

use crate::lines;

/// The newest version of Adventure's rules.
const SECOND: u8 = 2;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the state as a line of JSON, then again after each action on standard input
    Drive(Drive),
    /// Play each replay code on standard input again, and print the state in which it ends
    Replay,
    /// Print a day's run under Adventure's second rules, and how the bot wins it
    Daily {
        /// Such as 2027-01-31. Without one, it is today
        date: Option<NaiveDate>,
    },
}

#[derive(Args)]
pub(crate) struct Drive {
    /// The game
    #[arg(long, default_value = "adventure", value_parser = one_of(Mode::ALL, Mode::id))]
    mode: Mode,
    /// A number, or any text of up to 64 characters
    #[arg(long, allow_hyphen_values = true, required_unless_present = "code")]
    seed: Option<Seed>,
    /// The hero, in Adventure. The last two need rules 2
    #[arg(long, default_value = "knight", value_parser = one_of(Class::ALL, Class::id))]
    hero: Class,
    /// The version of the rules. The default stays, so that a seed gives one run in every release
    #[arg(long, value_name = "VERSION", default_value_t = 1)]
    rules: u8,
    /// From 0 to 10, under rules 2
    #[arg(long, value_parser = rank)]
    rank: Option<Rank>,
    /// Go on from a replay code of rules 2: from the position that it names, or else from its end
    #[arg(long, conflicts_with_all = ["mode", "seed", "hero", "rank"])]
    code: Option<String>,
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&each| id(each))).try_map(move |text| {
        all.iter().copied().find(|&each| id(each) == text).context("not a possible value")
    })
}

fn rank(text: &str) -> Result<Rank> {
    let highest = Rank::HIGHEST.number();
    text.parse().ok().and_then(Rank::new).with_context(|| format!("a rank is from 0 to {highest}"))
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Drive(drive) => drive.run(),
            Self::Replay => lines::serve(replay),
            Self::Daily { date } => {
                let today = || chrono::Local::now().date_naive();
                lines::print(&second::daily(date.unwrap_or_else(today))?)
            }
        }
    }
}

impl Drive {
    fn run(self) -> Result<()> {
        let Self { mode, seed, hero, rules, rank, code } = self;
        let Some(seed) = seed else { return second::drive(resume(&code.unwrap_or_default())?) };
        if (mode, rules) == (Mode::Adventure, SECOND) {
            let setup = Setup::new(seed, hero).with_rank(rank.unwrap_or_default());
            return second::drive(adventure::Run::new(setup));
        }
        let newest = if mode == Mode::Adventure { SECOND } else { Rules::newest(mode).version() };
        let rules = Rules::find(mode, rules)
            .with_context(|| format!("no rules have version {rules}: the newest is {newest}"))?;
        ensure!(rank.is_none(), "ranks are part of Adventure's second rules: add `--rules 2`");
        let class = match dungeon::Class::ALL.iter().find(|class| class.id() == hero.id()) {
            Some(&class) => class,
            None if mode == Mode::Classic => dungeon::Class::Knight,
            None => bail!("the {} is a hero of the second rules: add `--rules 2`", hero.id()),
        };
        first::drive(dungeon::Run::under(rules, class, seed))
    }
}

fn resume(code: &str) -> Result<adventure::Run> {
    ensure!(code.parse::<dungeon::Replay>().is_err(), "`--code` takes a code of the second rules");
    let replay: adventure::Replay = code.parse()?;
    Ok(replay.verify()?.rewound(replay.position().unwrap_or(usize::MAX)))
}

fn replay(code: &str) -> Result<Value> {
    let (mut end, rules, history) = match code.parse::<adventure::Replay>() {
        Err(ReplayError::NotACode) => {
            let run = code.parse::<dungeon::Replay>()?.verify()?;
            (first::state(&run, &[]), run.rules().version(), json!(run.history()))
        }
        replay => {
            let replay = replay?;
            let mut end = second::state(&replay.verify()?, &[]);
            end["position"] = json!(replay.position());
            (end, SECOND, json!(replay.actions()))
        }
    };
    end["rules"] = rules.into();
    end["history"] = history;
    Ok(end)
}

/// A thing's fields, with `x` and `y` in place of the cell that it is on.
fn placed(thing: &impl Serialize, at: Cell) -> Value {
    let mut value = json!(thing);
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|name, _| name != "at" && name != "cell");
        fields.extend([("x".into(), at.x().into()), ("y".into(), at.y().into())]);
    }
    value
}
