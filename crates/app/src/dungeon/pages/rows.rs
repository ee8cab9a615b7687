//! The figures and list entries that several pages share.

use stonestairs_core::dungeon::{Relic, Rules, Skill, Ware};

use crate::dungeon::art::{self, PICTURES};
use crate::dungeon::names::{self, Named};
pub(super) use crate::dungeon::parts::{entry, figure};
use crate::view::{ListRow, Look};
use crate::wording::Words;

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
