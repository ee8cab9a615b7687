//! `stonestairs dungeon`: the dungeon, for scripts.

use anyhow::{Context, Result};
use clap::Subcommand;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use serde_json::{Value, json};
use stonestairs_core::dungeon::{
    Action, Cell, Class, Event, Mode, MonsterView, Rules, Run, Scene, Seed, Status, Tile,
};

use crate::lines;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the state as a line of JSON, then again after each action on standard input
    Drive {
        /// The game
        #[arg(long, default_value = "adventure", value_parser = one_of(Mode::ALL, Mode::id))]
        mode: Mode,
        /// A number, or any text of up to 64 characters
        #[arg(long, allow_hyphen_values = true)]
        seed: Seed,
        /// The hero, in Adventure
        #[arg(long, default_value = "knight", value_parser = one_of(Class::ALL, Class::id))]
        hero: Class,
        /// The version of the rules. The default stays, so that a seed gives one run in every release
        #[arg(long, value_name = "VERSION", default_value_t = 1)]
        rules: u8,
    },
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&each| id(each))).try_map(move |text| {
        all.iter().copied().find(|&each| id(each) == text).context("not a possible value")
    })
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        let Self::Drive { mode, seed, hero, rules } = self;
        let newest = Rules::newest(mode).version();
        let rules = Rules::find(mode, rules)
            .with_context(|| format!("no rules have version {rules}: the newest is {newest}"))?;
        let mut run = Run::under(rules, hero, seed);
        lines::print(&state(&run, &[]))?;
        lines::serve(|line| {
            let action: Action = line.parse().context("give one of the lines in `actions`")?;
            let events = run.act(action)?;
            Ok(state(&run, &events))
        })
    }
}

fn state(run: &Run, events: &[Event]) -> Value {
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

/// A thing's fields, with `x` and `y` in place of `at`.
fn placed(thing: &impl Serialize, at: Cell) -> Value {
    let mut value = json!(thing);
    if let Some(fields) = value.as_object_mut() {
        fields.remove("at");
        fields.extend([("x".into(), at.x().into()), ("y".into(), at.y().into())]);
    }
    value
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
