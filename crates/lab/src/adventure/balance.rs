//! The balance report: pace, wins, deaths, builds and relics, each against its target.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::Result;
use indicatif::ProgressBar;
use stonestairs_core::adventure::{Cause, Class, Family, Rank, Run, Setup, figures};
use stonestairs_engine::adventure::Bot;
use stonestairs_engine::adventure::lab::{self, Picking};

use super::estimate::Estimate;
use super::outcome::Outcome;
use super::relics;
use crate::targets::{Report, Seeds, percent};

/// The bots that don't look ahead, and the percentage of runs that each may win.
const SIMPLE_BOTS: [(Bot, RangeInclusive<f64>); 3] =
    [(Bot::Random, 0.0..=0.0), (Bot::Runner, 0.0..=1.99), (Bot::Brawler, 0.0..=4.99)];
const MIDDLE_RANK: Rank = Rank::new(5).unwrap();
const ANY_FAMILY: Picking = Picking::ForFamily(None);

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// The random bot, the runner and the brawler
    Simple,
    /// The bot that looks one turn ahead
    Newcomer,
    /// The deep bot at ranks 0 and 10
    Deep,
    /// The deep bot at rank 5, picking for a family and at random
    Choices,
    /// The deep bot at rank 5, picking for each family
    Families,
    /// Each relic against declining it
    Relics,
}

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub seeds: Seeds,
    /// Fewer seeds for the deep bot of rules 2, which takes most of the time
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    deep_seeds: Option<u32>,
    /// Only these parts of the report of rules 2
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "simple,newcomer,deep,choices,families,relics"
    )]
    only: Vec<Part>,
}

struct Balance {
    seeds: Seeds,
    deep_seeds: Seeds,
    report: Report,
    bar: ProgressBar,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let seeds = arguments.seeds;
    let deep_seeds = Seeds { count: arguments.deep_seeds.unwrap_or(seeds.count), ..seeds };
    let bar = crate::progress::progress_bar(0, 0);
    let mut balance = Balance { seeds, deep_seeds, report: Report::default(), bar };
    println!(
        "{} seeds a hero, and {} for the deep bot; ± is a 95% interval",
        seeds.count, deep_seeds.count
    );
    let heroes: String = Class::ALL.iter().map(|class| format!("{:>7}", class.id())).collect();
    println!("{:28}      wins %{heroes}  floor", "");
    for part in &arguments.only {
        match part {
            Part::Simple => balance.simple()?,
            Part::Newcomer => balance.newcomer()?,
            Part::Deep => balance.deep()?,
            Part::Choices => balance.choices()?,
            Part::Families => balance.families()?,
            Part::Relics => {
                balance.begin(seeds, "relics");
                relics::report(seeds, &mut balance.report, &balance.bar)?;
            }
        }
    }
    balance.bar.finish_and_clear();
    balance.report.finish()
}

fn wins<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> Estimate {
    outcomes.into_iter().map(|outcome| if outcome.won { 100.0 } else { 0.0 }).collect()
}

fn of_class(outcomes: &[Outcome], class: Class) -> impl Iterator<Item = &Outcome> {
    outcomes.iter().filter(move |outcome| outcome.class == class)
}

fn wins_by_hero(outcomes: &[Outcome]) -> Vec<f64> {
    Class::ALL.iter().map(|&class| wins(of_class(outcomes, class)).mean).collect()
}

fn mean(figures: impl Iterator<Item = impl Into<f64>>) -> f64 {
    figures.map(Into::into).collect::<Estimate>().mean
}

/// The largest figure less the smallest.
fn spread(figures: &[f64]) -> f64 {
    let each = || figures.iter().copied();
    each().fold(f64::MIN, f64::max) - each().fold(f64::MAX, f64::min)
}

impl Balance {
    fn begin(&self, seeds: Seeds, name: &str) {
        self.bar.reset();
        self.bar.set_length(u64::from(seeds.count) * Class::ALL.len() as u64);
        self.bar.set_message(name.to_owned());
    }

    fn print(&self, line: String) {
        self.bar.suspend(|| println!("{line}"));
    }

    fn figure(&mut self, what: &str, figure: f64, target: RangeInclusive<f64>) {
        self.print(format!("  {what:58}{figure:6.1}"));
        self.report.check(what.to_owned(), figure, &target);
    }

    /// Plays every hero on every seed, and prints their row.
    fn play(&self, name: &str, bot: Bot, picking: Picking, rank: Rank) -> Result<Vec<Outcome>> {
        let seeds = if bot == Bot::Deep { self.deep_seeds } else { self.seeds };
        self.begin(seeds, name);
        let mut outcomes = Vec::new();
        for seed in seeds.each() {
            for &class in Class::ALL {
                let mut run = Run::new(Setup::new(seed, class).with_rank(rank));
                lab::play(bot, picking, &mut run);
                outcomes.push(Outcome::of(&run)?);
                self.bar.inc(1);
            }
        }
        let heroes: String = wins_by_hero(&outcomes).iter().map(|it| format!("{it:7.1}")).collect();
        let floor = mean(outcomes.iter().map(|outcome| outcome.floor));
        self.print(format!("{name:28}{}{heroes}{floor:7.1}", wins(&outcomes)));
        Ok(outcomes)
    }

    /// Plays one row, and holds its wins to a target.
    fn row(&mut self, bot: Bot, rank: Rank, target: &RangeInclusive<f64>) -> Result<Vec<Outcome>> {
        let name = format!("{bot:?}, rank {}", rank.number());
        let picking = if bot == Bot::Deep { ANY_FAMILY } else { Picking::Random };
        let outcomes = self.play(&name, bot, picking, rank)?;
        self.report.check(format!("the win rate of {name}"), wins(&outcomes).mean, target);
        Ok(outcomes)
    }

    fn simple(&mut self) -> Result<()> {
        for (bot, target) in &SIMPLE_BOTS {
            self.row(*bot, Rank::default(), target)?;
        }
        Ok(())
    }

    fn newcomer(&mut self) -> Result<()> {
        let outcomes = self.row(Bot::Newcomer, Rank::default(), &(10.0..=35.0))?;
        for act in 1..=3 {
            let share = percent(outcomes.iter().filter(|it| !it.won).map(|it| it.act == act));
            self.figure(&format!("the newcomer's deaths in act {act}, %"), share, 15.0..=50.0);
        }
        self.causes(&outcomes);
        self.pace("the newcomer", &outcomes);
        Ok(())
    }

    fn deep(&mut self) -> Result<()> {
        for (rank, target) in [(Rank::default(), 70.0..=90.0), (Rank::HIGHEST, 5.0..=25.0)] {
            let outcomes = self.row(Bot::Deep, rank, &target)?;
            let what = format!("the best hero less the worst at rank {}", rank.number());
            self.figure(&what, spread(&wins_by_hero(&outcomes)), 0.0..=12.0);
            if rank == Rank::default() {
                self.pace("the deep bot", &outcomes);
            } else {
                self.causes(&outcomes);
                self.floors(&outcomes);
            }
        }
        Ok(())
    }

    fn choices(&mut self) -> Result<()> {
        let built = self.play("Deep, rank 5, for a family", Bot::Deep, ANY_FAMILY, MIDDLE_RANK)?;
        let random =
            self.play("Deep, rank 5, at random", Bot::Deep, Picking::Random, MIDDLE_RANK)?;
        let gain = wins(&built).mean - wins(&random).mean;
        self.figure("picking for a family less picking at random", gain, 12.0..=100.0);
        Ok(())
    }

    fn families(&mut self) -> Result<()> {
        let mut rates = Vec::new();
        for &family in Family::ALL {
            let name = format!("Deep, rank 5, for {}", family.id());
            let picking = Picking::ForFamily(Some(family));
            rates.push(wins(&self.play(&name, Bot::Deep, picking, MIDDLE_RANK)?).mean);
        }
        self.figure("the best family less the worst", spread(&rates), 0.0..=15.0);
        Ok(())
    }

    fn causes(&mut self, outcomes: &[Outcome]) {
        let deaths: Vec<Cause> = outcomes.iter().filter_map(|outcome| outcome.death).collect();
        let mut shares = BTreeMap::<String, f64>::new();
        let mut most = 0.0;
        for &cause in &deaths {
            let (name, is_boss) = match cause {
                Cause::Monster(kind) => (kind.id().to_owned(), kind.is_boss()),
                _ => (format!("{cause:?}").to_lowercase(), false),
            };
            let share = shares.entry(name).or_default();
            *share += 100.0 / deaths.len() as f64;
            if !is_boss {
                most = share.max(most);
            }
        }
        let mut shares: Vec<_> = shares.into_iter().collect();
        shares.sort_by(|one, other| other.1.total_cmp(&one.1));
        let shares = shares.iter().map(|(name, share)| format!("{name} {share:.1}"));
        self.figure("the commonest cause of death, bosses aside, %", most, 0.0..=20.0);
        self.print(format!("    {}", shares.collect::<Vec<_>>().join(", ")));
    }

    fn pace(&mut self, who: &str, outcomes: &[Outcome]) {
        let total =
            |figure: fn(&Outcome) -> usize| outcomes.iter().map(figure).sum::<usize>() as f64;
        let encounters = total(|it| it.encounters.into()) / total(|it| it.floors.len());
        let what = format!("{who}'s floors that open with a monster, %");
        self.figure(&what, 100.0 * encounters, 95.0..=100.0);
        let idle = total(|it| it.idle_actions) / total(|it| it.actions);
        self.figure(&format!("{who}'s actions with none awake, %"), 100.0 * idle, 0.0..=24.99);
        let length = mean(outcomes.iter().filter(|it| it.won).map(|it| it.actions as f64));
        self.figure(&format!("{who}'s actions in a winning run"), length, 250.0..=450.0);
        self.floors(outcomes);
        let skills = Class::ALL.iter().flat_map(|&class| class.skills().map(|it| (class, it)));
        let uses = skills.map(|(class, skill)| {
            let uses = |it: &Outcome| it.skills_used.iter().filter(|&&used| used == skill).count();
            format!(
                "{} {:.1}",
                skill.id(),
                mean(of_class(outcomes, class).map(|it| uses(it) as f64))
            )
        });
        self.print(format!("    uses a run: {}", uses.collect::<Vec<_>>().join(", ")));
    }

    /// Floor by floor, for the runs that reached it.
    fn floors(&self, outcomes: &[Outcome]) {
        let row = |name: &str, figure: fn(&Outcome, usize) -> u8| {
            let cells = (0..figures::FLOORS.into()).map(|index| {
                let reached = outcomes.iter().filter(|outcome| index < outcome.floors.len());
                format!("{:6.1}", mean(reached.map(|outcome| figure(outcome, index))))
            });
            self.print(format!("    {name:18}{}", cells.collect::<String>()));
        };
        row("turns by floor", |it, index| it.floors[index].0);
        row("HP lost", |it, index| it.floors[index].1);
        row("deaths, %", |it, index| if !it.won && it.floors.len() == index + 1 { 100 } else { 0 });
    }
}
