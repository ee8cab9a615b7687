//! The words for the dungeon's things. A thing's messages are `GROUP-ID` and `GROUP-ID-rule`.

use stonestairs_core::dungeon::{
    Action, Cause, Class, Damage, Direction, Intent, ItemKind, Lesson, MonsterKind, Relic, Rules,
    Scene, Skill, Terrain, Ware, Zone,
};

use crate::wording::Words;

pub(super) trait Named: Copy {
    /// Its message's name, followed by `suffix`.
    fn key(self, suffix: &str) -> String;

    fn name(self, words: Words) -> String {
        say!(words, self.key(""))
    }

    /// Its rule in a sentence. Items and relics have figures in theirs: see below.
    fn rule(self, words: Words) -> String {
        say!(words, self.key("-rule"))
    }
}

macro_rules! named {
    ($($kind:ty => $group:literal,)+) => {$(
        impl Named for $kind {
            fn key(self, suffix: &str) -> String {
                [$group, self.id(), suffix].concat()
            }
        }
    )+};
}

named! {
    Class => "hero-",
    Direction => "dungeon-",
    Intent => "intent-",
    ItemKind => "item-",
    Lesson => "lesson-",
    MonsterKind => "monster-",
    Relic => "relic-",
    Skill => "skill-",
    Terrain => "terrain-",
    Zone => "zone-",
}

pub(super) fn item_rule(kind: ItemKind, value: i32, words: Words) -> String {
    say!(words, kind.key("-rule"), value = value)
}

pub(super) fn relic_rule(relic: Relic, rules: Rules, words: Words) -> String {
    say!(words, relic.key("-rule"), amount = rules.amount(relic))
}

pub(super) fn skill_rule(skill: Skill, cooldown: u8, words: Words) -> String {
    let key = if skill.counts_floors() { "dungeon-cooldown-floors" } else { "dungeon-cooldown" };
    say!(words, key, rule = skill.rule(words), count = cooldown)
}

pub(super) fn ware(ware: Ware, words: Words) -> String {
    match ware {
        Ware::Relic(relic) => relic.name(words),
        Ware::Item(kind, _) => kind.name(words),
        _ => String::new(),
    }
}

/// What dealt some damage.
pub(super) fn source(cause: Cause, words: Words) -> String {
    match cause {
        Cause::Monster(kind) => kind.name(words),
        Cause::Relic(relic) => relic.name(words),
        Cause::Fire => Terrain::Fire.name(words),
        Cause::Trap => Terrain::Trap.name(words),
        Cause::Lava => Terrain::Lava.name(words),
        Cause::Bomb => ItemKind::Bomb.name(words),
        Cause::Darkness => say!(words, "source-darkness"),
        _ => say!(words, "dungeon-you"),
    }
}

/// How the hero died.
pub(super) fn death(cause: Cause, words: Words) -> String {
    match cause {
        Cause::Monster(kind) => say!(words, "cause-monster", name = kind.name(words)),
        Cause::Fire | Cause::Trap | Cause::Bomb | Cause::Darkness => {
            say!(words, ["cause-", cause.id()].concat())
        }
        _ => say!(words, "cause-other"),
    }
}

pub(super) fn damage(damage: Damage) -> String {
    let Damage { least, most } = damage;
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

/// An action as its button would put it. `scene` is where it is taken.
pub(super) fn action(action: Action, scene: &Scene, words: Words) -> String {
    let pair = |verb, object| say!(words, "dungeon-action", verb = verb, object = object);
    let offer = |index: u8| scene.offers.get(usize::from(index)).map(|it| ware(it.ware, words));
    match action {
        Action::Move(direction) => {
            let ahead = scene.hero.at.step(direction);
            let strikes = scene.monsters.iter().any(|monster| Some(monster.at) == ahead);
            let key = if strikes { "dungeon-strike" } else { "dungeon-move" };
            say!(words, key, way = direction.name(words))
        }
        Action::Use(skill) => skill.name(words),
        Action::Aim(skill, direction) => pair(skill.name(words), direction.name(words)),
        Action::Bomb(direction) => pair(ItemKind::Bomb.name(words), direction.name(words)),
        Action::Learn(skill) => pair(say!(words, "dungeon-learn"), skill.name(words)),
        Action::Take(index) => pair(say!(words, "dungeon-take"), offer(index).unwrap_or_default()),
        Action::Buy(index) => pair(say!(words, "dungeon-buy"), offer(index).unwrap_or_default()),
        Action::Leave => say!(words, "dungeon-leave"),
        _ => say!(words, "dungeon-wait"),
    }
}
