//! Writes the golden replays. Those of a released rules version must never change.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use stonestairs_core::dungeon::{Action, Class, Mode, Rules, Run, Status};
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
        for rules in (1..=u8::MAX).map_while(|version| Rules::find(mode, version)) {
            let run = shortest(rules, class, bot, status)
                .with_context(|| format!("no run for {name}"))?;
            let older = if rules == Rules::newest(mode) {
                String::new()
            } else {
                format!("-v{}", rules.version())
            };
            lines.push(row(&format!("{name}{older}"), class, &run).to_string());
        }
    }
    println!("[\n{}\n]", lines.join(",\n"));
    Ok(())
}

/// Browser tests tap these runs out, so the shortest is best. A won Adventure must have shopped.
fn shortest(rules: Rules, class: Class, bot: Bot, status: Status) -> Option<Run> {
    let runs = (1..=40).map(|seed| {
        let mut run = Run::under(rules, class, seed.into());
        bot.play(&mut run);
        run
    });
    let shops = |run: &Run| run.history().iter().any(|action| matches!(action, Action::Buy(_)));
    let needs_shop = rules.mode() == Mode::Adventure && status == Status::Won;
    let fitting = runs.filter(|run| run.status() == status && (shops(run) || !needs_shop));
    fitting.min_by_key(|run| run.history().len())
}

fn row(name: &str, class: Class, run: &Run) -> Value {
    let scene = run.scene();
    json!({
        "name": name,
        "mode": run.rules().mode(),
        "version": run.rules().version(),
        "hero": class,
        "seed": run.seed(),
        "status": scene.status,
        "floor": scene.floor,
        "score": scene.score,
        "hash": run.hash(),
        "code": run.replay().code(),
        "actions": run.history(),
    })
}
