//! Driving a run under Adventure's second rules, in the fields and words of the first.

use anyhow::{Context, Result};
use chrono::NaiveDate;
use serde_json::{Value, json};
use stonestairs_core::adventure::{
    Action, Cause, Cell, Event, Figures, Intent, ItemKind, Monster, Phase, Run, State, figures,
};
use stonestairs_engine::adventure::{self as engine, PostMortem, Verdict};

use super::placed;
use crate::lines;

pub(super) fn drive(mut run: Run) -> Result<()> {
    lines::print(&state(&run, &[]))?;
    lines::serve(|line| {
        let line = line.to_ascii_lowercase();
        let read = |text: &str| text.parse().context("give one of the lines in `actions`");
        if let Some(action) = line.strip_prefix("preview ") {
            return preview(run.state(), read(action)?);
        }
        let action = match line.as_str() {
            "flawless" => {
                return Ok(json!({ "flawless": engine::flawless(run.state(), &|| false) }));
            }
            "judge" => return Ok(judge(run.state())),
            "post-mortem" => return post_mortem(&run),
            action => read(action)?,
        };
        // As under the first rules, a step into a wall changes nothing and is no error.
        let is_blocked = matches!(action, Action::Move(_))
            && run.state().phase() == Phase::Fight
            && !run.state().allows(action);
        let events = if is_blocked { Vec::new() } else { run.apply(action)? };
        Ok(state(&run, &events))
    })
}

pub(super) fn daily(date: NaiveDate) -> Result<Value> {
    let day = u32::try_from(date.to_epoch_days()).context("the first daily run is of 1970")?;
    let run = engine::daily(day, &|| false).context("no winnable run was found")?.run;
    let splits = engine::splits(&run).into_iter().map(|it| {
        json!({ "floor": it.floor, "turns": it.turns, "harm": it.harm, "hp": it.hp, "score": it.score })
    });
    Ok(json!({
        "date": date.to_string(),
        "seed": run.setup().seed,
        "hero": run.setup().class,
        "par": run.state().score(),
        "splits": splits.collect::<Value>(),
        "replay": run.replay().code(),
    }))
}

fn preview(state: &State, action: Action) -> Result<Value> {
    let preview = state.preview(action)?;
    Ok(json!({
        "preview": action,
        "harm": preview.harm,
        "fatal": preview.fatal,
        "events": preview.events,
    }))
}

fn judge(state: &State) -> Value {
    let (verdict, line) = match engine::judge(state, &|| false) {
        Some(Verdict::Lived) => ("lived", None),
        Some(Verdict::Open(line)) => ("open", Some(line)),
        Some(Verdict::Lost) => ("lost", None),
        _ => ("unclear", None),
    };
    json!({ "verdict": verdict, "line": line })
}

fn post_mortem(run: &Run) -> Result<Value> {
    let escape = match engine::post_mortem(run, &|| false).context("the hero is not dead")? {
        PostMortem::Escape(escape) => json!({
            "position": escape.position,
            "played": escape.played,
            "line": escape.line,
            "code": run.replay().at(escape.position).code(),
        }),
        _ => Value::Null,
    };
    Ok(json!({ "escape": escape }))
}

pub(super) fn state(run: &Run, events: &[Event]) -> Value {
    let (state, setup) = (run.state(), run.setup());
    let actions: Vec<_> = state.actions().collect();
    let is_fatal = |&&action: &&Action| state.preview(action).is_ok_and(|it| it.fatal);
    let (status, phase) = match state.phase() {
        Phase::Dead => ("dead", Phase::Fight),
        Phase::Won => ("won", Phase::Fight),
        phase => ("playing", phase),
    };
    let ground = |cell| if state.fire().has(cell) { '*' } else { state.terrain(cell).sign() };
    let items = state
        .items()
        .iter()
        .map(|item| placed(&json!({ "kind": item.kind, "value": worth(item.kind) }), item.cell));
    json!({
        "status": status,
        "phase": phase,
        "floor": state.floor(),
        "hash": run.hash(),
        "actions": actions,
        "fatal": actions.iter().filter(is_fatal).collect::<Vec<_>>(),
        "hero": hero(state),
        "terrain": rows(state, ground),
        "visible": rows(state, |_| '1'),
        "monsters": state.monsters().iter().map(|it| monster(it, state)).collect::<Value>(),
        "items": items.collect::<Value>(),
        "seed": setup.seed,
        "zone": state.biome(),
        "torch": null,
        "threatened": state.threatened().iter().collect::<Vec<_>>(),
        "offers": state.offers(),
        "events": events,
        "score": state.score(),
        "death": state.death().map(death),
        "replay": state.phase().is_over().then(|| run.replay().code()),
        "rank": setup.rank,
        "turn": state.turn(),
        "route": state.route(),
        "stairs": state.stairs().iter().map(|it| placed(it, it.cell)).collect::<Value>(),
        "arrivals": state.arrivals().iter().map(|it| placed(it, it.cell)).collect::<Value>(),
        "reserve": state.reserve(),
        "feats": run.feats(),
    })
}

fn rows(state: &State, sign: impl Fn(Cell) -> char) -> Vec<String> {
    let signs: Vec<_> = state.cells().iter().map(sign).collect();
    signs.chunks(figures::SIDE.into()).map(String::from_iter).collect()
}

fn figure(figures: Figures, name: &str) -> u16 {
    figures.into_iter().find(|&(it, _)| it == name).map_or(0, |(_, value)| value)
}

fn worth(kind: ItemKind) -> u8 {
    match kind {
        ItemKind::Gold => figures::GOLD,
        ItemKind::Potion => figures::POTION,
        ItemKind::Captive => figures::RESCUE_HP,
        _ => 1,
    }
}

/// A monster's kind, or else the cause's own name.
fn death(cause: Cause) -> Value {
    if let Cause::Monster(kind) = cause { json!(kind) } else { json!(cause) }
}

fn hero(state: &State) -> Value {
    let hero = state.hero();
    let skills = hero.class.skills().map(|skill| {
        json!({
            "skill": skill,
            "cost": hero.cost(skill),
            "upgrade": hero.upgrade(skill),
            "ready_in": hero.cost(skill).saturating_sub(hero.resource),
            "cooldown": 0,
        })
    });
    let fields = json!({
        "class": hero.class,
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "atk": figure(hero.class.figures(), "blow"),
        "def": 0,
        "level": 1,
        "xp": 0,
        "xp_to_next": 0,
        "kills": hero.kills,
        "purse": hero.purse,
        "gold": hero.gold,
        "bombs": hero.bombs,
        "scrolls": hero.scrolls,
        "shield": hero.shield,
        "resource": hero.resource,
        "empowered": hero.empowered,
        "webbed": hero.webbed,
        "skills": skills,
        "relics": hero.relics().collect::<Vec<_>>(),
    });
    placed(&fields, hero.cell)
}

fn monster(monster: &Monster, state: &State) -> Value {
    let (marks, hero) = (state.marks(monster), state.hero().cell);
    let elite = if monster.elite { figures::ELITE_DAMAGE } else { 0 };
    let atk = figure(monster.kind.figures(), "damage") + u16::from(elite);
    let (deals, target) = match monster.intent {
        Intent::Attack(aim) => (aim.damage.into(), marks.iter().min_by_key(|it| it.distance(hero))),
        Intent::Step(cell) => (atk, Some(cell)),
        _ => (atk, None),
    };
    let exactly = |damage: u16| json!({ "least": damage, "most": damage });
    let fields = json!({
        "id": monster.id,
        "kind": monster.kind,
        "size": monster.cells().count().isqrt(),
        "hp": monster.hp,
        "max_hp": monster.max_hp,
        "atk": atk,
        "def": 0,
        "xp": 0,
        "elite": monster.elite,
        "minion": monster.minion,
        "warded": monster.warded,
        "intent": match monster.intent {
            Intent::Rest => "idle",
            Intent::Step(_) => "move",
            intent => intent.id(),
        },
        "target": target.unwrap_or(monster.cell),
        "marks": marks.iter().collect::<Vec<_>>(),
        "deals": exactly(deals),
        "takes": exactly(state.blow_on(monster).into()),
    });
    placed(&fields, monster.cell)
}
