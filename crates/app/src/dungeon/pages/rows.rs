//! The figures and list entries that several pages share.

use stonestairs_core::dungeon::{Relic, Rules, Skill, Ware};

use crate::dungeon::art::{self, PICTURES};
use crate::dungeon::names::{self, Named};
use crate::view::{ListRow, Look, Stat};
use crate::wording::Words;

/// A figure whose label is the message `key`.
pub(super) fn figure(key: &str, value: impl ToString, words: Words) -> Stat {
    Stat { label: say!(words, key), value: value.to_string(), ..Stat::default() }
}

impl Stat {
    pub(super) fn drawn(self, icon: &'static str, color: &'static str) -> Self {
        Self { icon: Some(icon), color: Some(color), ..self }
    }
}

pub(super) fn entry(
    icon: &'static str,
    color: &'static str,
    title: String,
    detail: String,
) -> ListRow {
    ListRow { title, detail, icon: Some(icon), color: Some(color), ..ListRow::default() }
}

pub(super) fn pictured(look: Look, title: String, detail: String) -> ListRow {
    ListRow { title, detail, icon: look.icon, color: Some(look.color), ..ListRow::default() }
}

pub(super) fn relic(relic: Relic, rules: Rules, words: Words) -> ListRow {
    entry(relic.id(), art::RELIC, relic.name(words), names::relic_rule(relic, rules, words))
}

pub(super) fn skill(skill: Skill, cooldown: u8, words: Words) -> ListRow {
    entry(skill.id(), art::SKILL, skill.name(words), names::skill_rule(skill, cooldown, words))
}

pub(super) fn ware(ware: Ware, rules: Rules, words: Words) -> ListRow {
    match ware {
        Ware::Relic(kind) => relic(kind, rules, words),
        Ware::Item(kind, value) => {
            pictured(PICTURES.item(kind), kind.name(words), names::item_rule(kind, value, words))
        }
        _ => ListRow::default(),
    }
}
