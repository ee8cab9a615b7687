//! Driving a run of Classic, or of Adventure under its first rules.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use stonestairs_core::dungeon::{Action, Event, MonsterView, Run, Scene, Status, Tile};

use super::placed;
use crate::lines;

pub(super) fn drive(mut run: Run) -> Result<()> {
    lines::print(&state(&run, &[]))?;
    lines::serve(|line| {
        let action: Action = line.parse().context("give one of the lines in `actions`")?;
        let events = run.act(action)?;
        Ok(state(&run, &events))
    })
}

pub(super) fn state(run: &Run, events: &[Event]) -> Value {
    let (scene, actions) = (run.scene(), run.actions());
    let fatal = |&&action: &&Action| run.forecast(action).is_some_and(|end| end.sure_to_die);
    let threatened = scene.tiles.iter().filter(|tile| tile.threatened).map(|tile| tile.at);
    let mut hero = placed(&*scene.hero, scene.hero.at);
    hero["class"] = json!(scene.hero.class);
    hero["skills"] = json!(scene.hero.skills);
    hero["relics"] = json!(scene.hero.relics);
    json!({
        "status": scene.status,
        "floor": scene.floor,
        "hash": run.hash(),
        "actions": actions,
        "hero": hero,
        "terrain": rows(&scene, |tile| tile.terrain.map_or(' ', |terrain| terrain.sign())),
        "visible": rows(&scene, |tile| if tile.visible { '1' } else { '0' }),
        "monsters": scene.monsters.iter().map(monster).collect::<Value>(),
        "items": scene.items.iter().map(|item| placed(item, item.at)).collect::<Value>(),
        "seed": run.seed(),
        "phase": scene.phase,
        "zone": scene.zone,
        "torch": scene.torch.map(|(left, _)| left),
        "threatened": threatened.collect::<Vec<_>>(),
        "fatal": actions.iter().filter(fatal).collect::<Vec<_>>(),
        "offers": scene.offers,
        "events": events,
        "score": scene.score,
        "death": scene.death.map(|cause| cause.id()),
        "replay": (scene.status != Status::Playing).then(|| run.replay().code()),
    })
}

fn rows(scene: &Scene, sign: impl Fn(&Tile) -> char) -> Vec<String> {
    scene.tiles.chunks(scene.size.into()).map(|row| row.iter().map(&sign).collect()).collect()
}

fn monster(monster: &MonsterView) -> Value {
    json!({
        "kind": monster.kind,
        "x": monster.at.x(),
        "y": monster.at.y(),
        "hp": monster.hp,
        "max_hp": monster.max_hp,
        "atk": monster.atk,
        "def": monster.def,
        "xp": monster.xp,
        "intent": monster.intent,
        "target": monster.target,
        "marks": monster.marks.iter().collect::<Vec<_>>(),
        "deals": monster.deals,
        "takes": monster.takes,
    })
}
