//! Each relic against declining it: the same run, played on both ways from its first offer.

use std::collections::BTreeMap;

use anyhow::Result;
use indicatif::ProgressBar;
use stonestairs_core::adventure::{Action, Class, Phase, Relic, Run, Setup, Ware};
use stonestairs_engine::adventure::Bot;

use super::estimate::Estimate;
use crate::targets::{Report, Seeds};

/// The deep bot wins too often to tell relics apart, and is too slow for so many pairs.
const BOT: Bot = Bot::Newcomer;

fn floors_cleared(offer: &Run, answer: Action) -> Result<f64> {
    let mut run = offer.clone();
    run.apply(answer)?;
    BOT.play(&mut run);
    Ok(f64::from(run.state().floor() - u8::from(run.state().phase() == Phase::Dead)))
}

/// A relic fails if the whole of its interval is below declining.
pub(super) fn report(seeds: Seeds, report: &mut Report, bar: &ProgressBar) -> Result<()> {
    let mut gains = BTreeMap::<Relic, Vec<f64>>::new();
    for seed in seeds.each() {
        for &class in Class::ALL {
            let mut run = Run::new(Setup::new(seed, class));
            BOT.play_until(&mut run, |run| run.state().phase() == Phase::Offer);
            bar.inc(1);
            if run.state().phase() != Phase::Offer {
                continue;
            }
            let declined = floors_cleared(&run, Action::Leave)?;
            for (offer, index) in run.state().offers().iter().zip(0..) {
                if let Ware::Relic(relic) = offer.ware {
                    let gain = floors_cleared(&run, Action::Take(index))? - declined;
                    gains.entry(relic).or_default().push(gain);
                }
            }
        }
    }
    bar.suspend(|| {
        println!(
            "\nrelic: the floors that the newcomer gains over declining it, and the pairs played"
        );
        for (relic, gains) in gains {
            let gain: Estimate = gains.iter().copied().collect();
            println!("  {:7}{:16}{gain:.2}{:6}", relic.family().id(), relic.id(), gains.len());
            let what = format!("the most that {} may gain", relic.id());
            report.check(what, gain.mean + gain.margin, &(0.0..=f64::INFINITY));
        }
    });
    Ok(())
}
