//! The balance report: win rates, deaths, relics and skills, each against its target.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use anyhow::Result;
use indicatif::ProgressBar;
use stonestairs_core::dungeon::{Cause, Class, Mode, MonsterKind, Relic, Rules, Run, Skill};
use stonestairs_engine::dungeon::Bot;

use super::outcome::Outcome;
use crate::targets::{Report, Seeds, percent};

/// Each bot, and the percentage of runs that it should win.
const TARGETS: [(Bot, RangeInclusive<f64>); 4] = [
    (Bot::Random, 0.0..=0.0),
    (Bot::Runner, 0.0..=4.99),
    (Bot::Brawler, 0.0..=14.99),
    (Bot::LookAhead, HALF),
];
const HALF: RangeInclusive<f64> = 35.0..=65.0;

fn mean(outcomes: &[Outcome], figure: impl Fn(&Outcome) -> f64) -> f64 {
    outcomes.iter().map(figure).sum::<f64>() / outcomes.len() as f64
}

fn play(
    seeds: &Seeds,
    mode: Mode,
    class: Class,
    bot: Bot,
    bar: &ProgressBar,
) -> Result<Vec<Outcome>> {
    let play = |seed| {
        let mut run = Run::new(mode, class, seed);
        bot.play(&mut run);
        bar.inc(1);
        Outcome::of(&run)
    };
    seeds.each().map(play).collect()
}

pub(super) fn run(seeds: &Seeds) -> Result<()> {
    let batches = 1 + TARGETS.len() * Class::ALL.len();
    let bar = crate::progress::progress_bar(0, seeds.count as usize * batches);
    let (mut report, mut good_play) = (Report::default(), Vec::new());

    println!("mode      bot       hero    wins %  floor  level  kills  actions  longest");
    let classic = play(seeds, Mode::Classic, Class::Knight, Bot::Careful, &bar)?;
    bar.suspend(|| report.row("classic   Careful   -      ".into(), &classic, &HALF));
    let met: BTreeSet<_> = classic.iter().flat_map(|outcome| &outcome.met).collect();
    report.check("Classic's count of kinds met".into(), met.len() as f64, &(8.0..=8.0));
    for (bot, target) in &TARGETS {
        for &class in Class::ALL {
            let outcomes = play(seeds, Mode::Adventure, class, *bot, &bar)?;
            let name = format!("adventure {:9} {:7}", format!("{bot:?}"), class.id());
            let longest = bar.suspend(|| report.row(name.clone(), &outcomes, target));
            report.check(format!("the longest run of {name}"), longest, &(0.0..=2000.0));
            if *bot == Bot::LookAhead {
                good_play.extend(outcomes);
            }
        }
    }
    bar.finish_and_clear();
    report.deaths(&good_play);
    report.relics(&good_play);
    report.skills(&good_play);
    report.finish()
}

impl Report {
    /// Gives the length of the longest run.
    fn row(&mut self, name: String, outcomes: &[Outcome], target: &RangeInclusive<f64>) -> f64 {
        let wins = percent(outcomes.iter().map(Outcome::won));
        let longest = outcomes.iter().map(|outcome| outcome.actions).max().unwrap_or(0);
        println!(
            "{name} {wins:6.1} {:6.1} {:6.1} {:6.1} {:8.0} {longest:8}",
            mean(outcomes, |outcome| outcome.end.floor.into()),
            mean(outcomes, |outcome| outcome.end.hero.level.into()),
            mean(outcomes, |outcome| outcome.end.hero.kills.into()),
            mean(outcomes, |outcome| outcome.actions as f64),
        );
        self.check(format!("the win rate of {name}"), wins, target);
        longest as f64
    }

    fn deaths(&mut self, outcomes: &[Outcome]) {
        let dead = || outcomes.iter().filter(|outcome| !outcome.won()).map(|outcome| &outcome.end);
        println!("\nlook-ahead deaths by floor, %");
        for floor in 1..=Rules::LAST_FLOOR {
            print!("  {floor}: {:.1}", percent(dead().map(|end| end.floor == floor)));
        }
        println!("\n\nlook-ahead deaths by cause, %");
        let causes: BTreeSet<Cause> = dead().filter_map(|end| end.death).collect();
        for cause in causes {
            let share = percent(dead().map(|end| end.death == Some(cause)));
            println!("  {:16}{share:6.1}", cause.id());
            if matches!(cause, Cause::Monster(kind) if kind != MonsterKind::DemonKing) {
                self.check(format!("{}'s share of deaths", cause.id()), share, &(0.0..=30.0));
            }
        }
    }

    /// The bot takes one of a chest's three at random, so those who took a relic and those who
    /// passed it over differ in nothing else.
    fn relics(&mut self, outcomes: &[Outcome]) {
        println!(
            "\nrelic: win rate when taken from a chest less when passed over, and times taken"
        );
        for &relic in Relic::ALL {
            let runs = |taken| outcomes.iter().filter(move |o| o.trials.contains(&(relic, taken)));
            let shift =
                percent(runs(true).map(Outcome::won)) - percent(runs(false).map(Outcome::won));
            println!("  {:16}{shift:+6.1}{:6}", relic.id(), runs(true).count());
            self.check(format!("{}'s shift", relic.id()), shift, &(-25.0..=25.0));
        }
    }

    fn skills(&mut self, outcomes: &[Outcome]) {
        println!("\nskill: uses a run, in the runs that had it");
        let mut uses = BTreeMap::<Skill, f64>::new();
        for &skill in outcomes.iter().flat_map(|outcome| &outcome.skills_used) {
            *uses.entry(skill).or_default() += 1.0;
        }
        for &skill in Skill::ALL {
            let had =
                outcomes.iter().filter(|o| o.end.hero.skills.iter().any(|s| s.skill == skill));
            let rate = uses.get(&skill).unwrap_or(&0.0) / had.count() as f64;
            println!("  {:16}{rate:6.1}", skill.id());
            self.check(format!("{}'s uses a run", skill.id()), rate, &(0.5..=f64::INFINITY));
        }
    }
}
