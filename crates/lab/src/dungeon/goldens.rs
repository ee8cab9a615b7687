//! Writes the golden replays. Those of a released rules version must never change.

use anyhow::{Context, Result};
use serde_json::json;
use stonestairs_core::dungeon::{Action, Class, Mode, Run, Status};
use stonestairs_engine::dungeon::Bot;

const WANTED: [(&str, Mode, Class, Bot, Status); 6] = [
    ("classic-won", Mode::Classic, Class::Knight, Bot::Careful, Status::Won),
    ("classic-lost", Mode::Classic, Class::Knight, Bot::Runner, Status::Dead),
    ("adventure-won", Mode::Adventure, Class::Knight, Bot::LookAhead, Status::Won),
    ("adventure-lost", Mode::Adventure, Class::Knight, Bot::Brawler, Status::Dead),
    ("adventure-rogue", Mode::Adventure, Class::Rogue, Bot::LookAhead, Status::Won),
    ("adventure-witch", Mode::Adventure, Class::Witch, Bot::LookAhead, Status::Won),
];

pub(super) fn run() -> Result<()> {
    let mut lines = Vec::new();
    for (name, mode, class, bot, status) in WANTED {
        let runs = (1..=40).map(|seed| {
            let mut run = Run::new(mode, class, seed.into());
            bot.play(&mut run);
            run
        });
        // Browser tests tap these out, so the shortest is best.
        let shops = |run: &Run| run.history().iter().any(|action| matches!(action, Action::Buy(_)));
        let needs_shop = mode == Mode::Adventure && status == Status::Won;
        let fitting = runs.filter(|run| run.status() == status && (shops(run) || !needs_shop));
        let run = fitting
            .min_by_key(|run| run.history().len())
            .with_context(|| format!("no run for {name}"))?;
        let scene = run.scene();
        lines.push(
            json!({
                "name": name,
                "mode": mode,
                "version": run.rules().version(),
                "hero": class,
                "seed": run.seed(),
                "status": status,
                "floor": scene.floor,
                "score": scene.score,
                "hash": run.hash(),
                "code": run.replay().code(),
                "actions": run.history(),
            })
            .to_string(),
        );
    }
    println!("[\n{}\n]", lines.join(",\n"));
    Ok(())
}
