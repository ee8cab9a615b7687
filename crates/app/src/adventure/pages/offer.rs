//! A cleared floor's reward: relics or upgrades to choose from, or a shop.
//!
//! Each takes a tap to pick and another to confirm, since it opens under a thumb in mid-fight.

use stonestairs_core::adventure::{Action, Phase, Route, State, Ware, figures};

use super::{Ui, rows};
use crate::adventure::command::Command;
use crate::adventure::names::{self, Named};
use crate::adventure::{Dialog, art};
use crate::dungeon::parts::{DIGITS, figure};
use crate::view::{Block, ListRow, Sheet, Stat, Tone};
use crate::wording::Words;

pub(super) fn sheet(state: &State, picked: Option<Action>, ui: &mut Ui) -> Option<Sheet> {
    let (hero, words, is_shop) = (state.hero(), ui.context.words, state.phase() == Phase::Shop);
    let (title, verb, leave) = match (state.phase(), state.route()) {
        (Phase::Shop, _) => ("dungeon-shop-title", "dungeon-buy", "adventure-leave"),
        (Phase::Offer, Route::Shrine) => ("adventure-shrine", "dungeon-take", "adventure-decline"),
        (Phase::Offer, _) => ("dungeon-chest-title", "dungeon-take", "adventure-decline"),
        _ => return None,
    };
    let hp = figure("dungeon-hp", format!("{}/{}", hero.hp, hero.max_hp), words);
    let purse = Stat { color: Some(art::GOLD), ..figure("dungeon-purse", hero.purse, words) };
    let stats = [hp.drawn("heart", art::HP)].into_iter().chain(is_shop.then_some(purse));
    let mut blocks = vec![Block::Stats(stats.collect())];
    blocks.extend(rows::build(hero, words));
    let wares = options(state, words).zip(DIGITS).map(|((action, row), key)| {
        let id = format!("dungeon-{action}").replace(' ', "-");
        let button = ui.labelled(id, row.title.clone(), Command::Show(Dialog::Picked(action)));
        let button = button.key(key).selected(picked == Some(action));
        ListRow { button: Some(button.enabled(state.allows(action))), ..row }
    });
    blocks.push(if is_shop { Block::Rows(wares.collect()) } else { Block::Cards(wares.collect()) });
    blocks.extend(picked.and_then(|action| capstone(state, action, words)));
    if !is_shop {
        blocks.push(Block::text(names::quoting("adventure-decline-text", &[], words), Tone::Muted));
    }
    let ask = |action| Command::Show(Dialog::Untaken(action));
    let exit = picked.map_or(Command::Act(Action::Leave), ask);
    let confirm = ui.button(verb, picked.map_or(Command::Dismiss, Command::Act));
    blocks.push(Block::Buttons(vec![
        ui.labelled("dungeon-leave", say!(ui, leave), exit).key("s"),
        confirm.tone(Tone::Accent).key("enter").enabled(picked.is_some()),
    ]));
    Some(Sheet { title: say!(ui, title), tone: Tone::Gold, blocks, dismiss: None })
}

/// Asks what to do about a ware that is picked when the player goes to leave.
pub(super) fn untaken(state: &State, picked: Action, ui: &mut Ui) -> Sheet {
    let ware = options(state, ui.context.words).filter(|(action, _)| *action == picked);
    let ware = Block::Rows(ware.map(|(_, row)| row).collect());
    let (title, keep) = match picked {
        Action::Buy(_) => {
            ("dungeon-unbought", ui.button("dungeon-buy-and-leave", Command::BuyAndLeave(picked)))
        }
        _ => ("adventure-untaken", ui.button("dungeon-take", Command::Act(picked))),
    };
    let buttons = vec![
        ui.button("dungeon-leave-without", Command::Act(Action::Leave)).key("s"),
        keep.tone(Tone::Accent).key("enter"),
    ];
    Sheet {
        title: say!(ui, title),
        tone: Tone::Gold,
        blocks: vec![ware, Block::Buttons(buttons)],
        dismiss: ui.dismiss(Command::Show(Dialog::Picked(picked))),
    }
}

fn options(state: &State, words: Words) -> impl Iterator<Item = (Action, ListRow)> {
    (0..).zip(state.offers()).map(move |(index, offer)| {
        let row = rows::ware(offer.ware, state.hero(), words);
        if state.phase() != Phase::Shop {
            return (Action::Take(index), row);
        }
        let key = if offer.sold { "dungeon-sold" } else { "dungeon-price" };
        let value = [row.value.as_str(), &say!(words, key, price = offer.price)].join("\n");
        (Action::Buy(index), ListRow { value: value.trim_start().into(), ..row })
    })
}

/// Where a picked relic leads: its family's capstone, unless the hero has that.
fn capstone(state: &State, picked: Action, words: Words) -> Option<Block> {
    let (Action::Take(index) | Action::Buy(index)) = picked else { return None };
    let Ware::Relic(relic) = state.offers().get(usize::from(index))?.ware else { return None };
    let (hero, family) = (state.hero(), relic.family());
    let more = figures::CAPSTONE_RELICS.checked_sub(hero.family_count(family) + 1)?;
    let text = say!(
        words,
        "adventure-capstone-near",
        more = more,
        family = family.name(words),
        name = family.capstone().name(words),
        rule = family.capstone().rule_for(Some(hero.class), words)
    );
    Some(Block::text(text, if more == 0 { Tone::Gold } else { Tone::Plain }))
}
