//! The line under Adventure's board: the one thing that the player most needs to know now.

use stonestairs_core::dungeon::{
    Action, Cell, Intent, Lesson, MonsterView, Rules, Run, Scene, Terrain, Tile,
};

use super::header;
use crate::dungeon::Dungeon;
use crate::dungeon::art::{self, PICTURES};
use crate::dungeon::gesture::Gesture;
use crate::dungeon::names::{self, Named};
use crate::dungeon::parts::line;
use crate::view::{Status, Tone};
use crate::wording::Words;

pub(super) fn status(dungeon: &Dungeon, words: Words) -> Status {
    let scene = &dungeon.stage.scene;
    if let Gesture::Aiming(aim) = dungeon.gesture {
        let text = say!(words, "dungeon-aim", rule = aim.rule(words));
        return line(text, Tone::Plain, "aim", art::SKILL);
    }
    let Some((warning, is_urgent)) = danger(&dungeon.saved.game.run, scene, words) else {
        let notice = dungeon.notice.clone().map(|it| line(it, Tone::Plain, "notice", art::DIM));
        let lesson =
            || scene.lesson.map(|it| line(it.name(words), Tone::Gold, "lesson", art::GOLD));
        return (notice.or_else(lesson))
            .or_else(|| nearest_monster(scene, words))
            .unwrap_or_else(|| errand(scene, words));
    };
    // A notice or a lesson takes the place of a warning's details, never of the warning.
    let notice = dungeon.notice.clone().filter(|notice| *notice != warning.text);
    let lesson = scene.lesson.filter(|&lesson| !is_urgent && explains_danger(lesson, scene));
    match notice.or(lesson.map(|lesson| lesson.name(words))) {
        Some(detail) => {
            let gist = warning.text.lines().next().unwrap_or_default();
            Status { text: format!("{gist}\n{detail}"), ..warning }
        }
        None => warning,
    }
}

/// Whether a lesson is about what threatens the hero's cell. None is about fire.
fn explains_danger(lesson: Lesson, scene: &Scene) -> bool {
    let is_burning = |tile: &Tile| tile.at == scene.hero.at && tile.terrain == Some(Terrain::Fire);
    matches!(lesson, Lesson::Trap | Lesson::Strike | Lesson::Dodge | Lesson::Skill)
        && !scene.tiles.iter().any(is_burning)
}

/// What threatens the hero now, if anything does.
pub(in crate::dungeon) fn warning(run: &Run, scene: &Scene, words: Words) -> Option<String> {
    danger(run, scene, words).map(|(warning, _)| warning.text)
}

pub(super) fn stairs(scene: &Scene) -> Option<Cell> {
    scene.tiles.iter().find(|tile| tile.terrain == Some(Terrain::Stairs)).map(|tile| tile.at)
}

/// What staying put would cost, and whether it might be fatal.
fn danger(run: &Run, scene: &Scene, words: Words) -> Option<(Status, bool)> {
    let alarm = |text| line(text, Tone::Danger, "attacking", art::HP);
    let marked = scene.tiles.iter().any(|tile| tile.threatened && tile.at == scene.hero.at);
    let forecast = marked.then(|| run.forecast(Action::Wait)).flatten();
    if let Some(forecast) = forecast.filter(|forecast| forecast.harm.most > 0) {
        let key = match (forecast.may_die, scene.hero.webbed) {
            (true, _) => "dungeon-danger-fatal",
            (false, true) => "dungeon-danger-webbed",
            (false, false) => "dungeon-danger",
        };
        let mut text = say!(words, key, damage = names::damage(forecast.harm));
        let attackers = scene.monsters.iter().filter(|monster| monster.marks.has(scene.hero.at));
        if let Some(monster) = attackers.min_by_key(|monster| monster.at.distance(scene.hero.at)) {
            let (name, takes) = (monster.kind.name(words), names::damage(monster.takes));
            text += "\n";
            text += &say!(words, "dungeon-attacker", name = name, hp = monster.hp, takes = takes);
        }
        return Some((alarm(text), forecast.may_die));
    }
    let dark = scene.torch.is_some_and(|(left, _)| left == 0);
    let key =
        if scene.hero.webbed { Some("dungeon-webbed") } else { dark.then_some("dungeon-dark") };
    key.map(|key| (alarm(say!(words, key)), true))
}

fn nearest_monster(scene: &Scene, words: Words) -> Option<Status> {
    let urgency = |monster: &&MonsterView| {
        (monster.intent == Intent::Sleep, monster.at.distance(scene.hero.at))
    };
    let monster = scene.monsters.iter().min_by_key(urgency)?;
    let kind = monster.kind;
    let text = match monster.phase {
        Some(phase) => say!(words, format!("dungeon-boss-{phase}"), hp = monster.hp),
        None => say!(words, "dungeon-about", name = kind.name(words), rule = kind.rule(words)),
    };
    Some(line(text, Tone::Plain, kind.id(), PICTURES.monster(kind).color))
}

fn errand(scene: &Scene, words: Words) -> Status {
    if header::torch_is_low(scene) {
        return line(Lesson::Torch.name(words), Tone::Danger, "fire", art::FLAME);
    }
    let (key, icon) = match stairs(scene) {
        Some(_) => ("dungeon-stairs-known", "stairs"),
        None if scene.floor == Rules::LAST_FLOOR => ("dungeon-seek-boss", "demon_king"),
        None => ("dungeon-seek", "explore"),
    };
    line(say!(words, key), Tone::Muted, icon, art::DIM)
}
