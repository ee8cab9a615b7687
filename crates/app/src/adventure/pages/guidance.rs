//! The line under the board: the one thing that the player most needs to know now.

use stonestairs_core::adventure::{Action, Intent, ItemKind, Monster, Phase, State};

use crate::adventure::names::{self, Named};
use crate::adventure::table::{Gesture, Notice, Table, Tool};
use crate::adventure::{art, forecast};
use crate::arena;
use crate::dungeon::parts::line;
use crate::view::{Status, Tone};
use crate::wording::Words;

/// How many monsters' fates fit on a line.
pub(super) const MONSTERS_IN_STATUS: usize = 2;

pub(super) fn status(table: &Table, words: Words) -> Status {
    let state = &table.state;
    let notice = table.notice.map(|notice| word(notice, state, words));
    match (table.gesture, danger(state, words), notice) {
        (Gesture::Previewing(action), ..) => preview(state, action, MONSTERS_IN_STATUS, words),
        (Gesture::Aiming(tool), ..) => {
            let rule = match tool {
                Tool::Skill(skill) => names::skill_rule(skill, state.hero(), words),
                _ => ItemKind::Bomb.rule(words),
            };
            line(say!(words, "dungeon-aim", rule = rule), Tone::Plain, "aim", art::SKILL)
        }
        // A notice takes the place of a warning's details, never of the warning.
        (_, Some(warning), notice) => {
            let detail = notice.filter(|it| *it != warning).or_else(|| attacker(state, words));
            let text = [Some(warning), detail].into_iter().flatten().collect::<Vec<_>>();
            line(text.join("\n"), Tone::Danger, "attacking", art::HP)
        }
        (.., Some(notice)) => line(notice, Tone::Plain, "notice", art::DIM),
        _ => introduction(state, words),
    }
}

/// The same for a screen reader, which has room for all of a preview.
pub(in crate::adventure) fn spoken_guidance(table: &Table, words: Words) -> String {
    match table.gesture {
        Gesture::Previewing(action) => preview(&table.state, action, usize::MAX, words).text,
        _ => status(table, words).text,
    }
}

/// What staying put would cost.
pub(in crate::adventure) fn danger(state: &State, words: Words) -> Option<String> {
    let stay = state.preview(Action::Wait).ok().filter(|_| state.phase() == Phase::Fight)?;
    let key = match (stay.fatal, stay.harm, state.hero().webbed) {
        (true, ..) => "adventure-danger-fatal",
        (_, 1.., true) => "dungeon-danger-webbed",
        (_, 1.., false) => "dungeon-danger",
        (.., true) => "dungeon-webbed",
        _ if forecast::is_harmful(&stay) => "adventure-danger-shield",
        _ => return None,
    };
    Some(say!(words, key, damage = stay.harm))
}

fn preview(state: &State, action: Action, most: usize, words: Words) -> Status {
    let Ok(preview) = state.preview(action) else { return Status::default() };
    let outcome = forecast::of_hero(state, &preview, words);
    let mut monsters = forecast::of_monsters(state, &preview, words);
    if monsters.len() > most {
        monsters.truncate(most);
        monsters.push("…".into());
    }
    let name = names::action(action, state, words);
    let second = match (monsters.is_empty(), action) {
        (false, _) => monsters.join(" · "),
        (true, Action::Use(skill)) => names::skill_rule(skill, state.hero(), words),
        _ => say!(words, "adventure-repeat"),
    };
    let text = format!("{}\n{second}", say!(words, "dungeon-about", name = name, rule = outcome));
    match preview.harm {
        0 => line(text, Tone::Good, "look", art::GOOD),
        _ => line(text, Tone::Danger, "look", art::HP),
    }
}

fn word(notice: Notice, state: &State, words: Words) -> String {
    let hero = state.hero();
    let name = |tool| match tool {
        Tool::Skill(skill) => skill.name(words),
        _ => ItemKind::Bomb.name(words),
    };
    match notice {
        Notice::Message(key) => say!(words, key),
        Notice::Unpaid(skill) => say!(
            words,
            "adventure-unpaid",
            name = skill.name(words),
            cost = hero.cost(skill),
            resource = names::resource(hero.class, words),
            income = names::income(hero.class, words)
        ),
        Notice::Useless(Tool::Skill(skill)) => {
            let rule = names::skill_rule(skill, hero, words);
            say!(words, "adventure-useless", rule = rule)
        }
        Notice::Useless(tool) => say!(words, "dungeon-no-target", name = name(tool)),
        Notice::WrongWay(tool) => say!(words, "adventure-wrong-way", name = name(tool)),
    }
}

/// Who has marked the hero's cell.
fn attacker(state: &State, words: Words) -> Option<String> {
    let attackers = state.monsters().iter().filter(|it| state.marks(it).has(state.hero().cell));
    let attacks = attackers.filter_map(|monster| match monster.intent {
        Intent::Attack(aim) => Some(format!("{} {}", names::monster(monster, words), aim.damage)),
        _ => None,
    });
    let attacks: Vec<_> = attacks.collect();
    (!attacks.is_empty()).then(|| say!(words, "adventure-attackers", list = attacks.join(" · ")))
}

/// The rule of a boss, or else of the nearest monster.
fn introduction(state: &State, words: Words) -> Status {
    let urgency = |it: &&Monster| {
        (!it.kind.is_boss(), it.intent == Intent::Sleep, it.cell.distance(state.hero().cell))
    };
    let Some(monster) = state.monsters().iter().min_by_key(urgency) else {
        return line(say!(words, "adventure-incoming"), Tone::Plain, "notice", art::DIM);
    };
    let (kind, name) = (monster.kind, names::monster(monster, words));
    let text = match monster.intent {
        Intent::Stunned if kind.is_boss() => say!(words, "adventure-boss-open", name = name),
        _ => say!(words, "dungeon-about", name = name, rule = kind.rule(words)),
    };
    line(text, Tone::Plain, arena::portrait(kind), art::PALE)
}
