//! The dialogs that explain things: one cell, the whole floor, and the hero.

use stonestairs_core::adventure::{Arrival, Cell, Intent, Monster, State, Terrain};

use super::{Ui, closable, ending, rows};
use crate::adventure::command::Command;
use crate::adventure::names::{self, Named};
use crate::adventure::table::Table;
use crate::adventure::{Adventure, Place, forecast};
use crate::dungeon::parts::{bearing, figure};
use crate::view::{Block, ListRow, Sheet, Tone};
use crate::wording::Words;

pub(super) fn cell(adventure: &Adventure, cell: Cell, ui: &mut Ui) -> Sheet {
    let (table, words) = (&adventure.table, ui.context.words);
    let state = &table.state;
    if cell == state.hero().cell {
        return hero(adventure, ui);
    }
    let mut things = Vec::from_iter(state.monster_at(cell).map(|it| monster(it, state, words)));
    things.extend(lying(state, words).filter(|(at, _)| *at == cell).map(|(_, row)| row));
    things.extend(state.fire().has(cell).then(|| rows::fire(words)));
    let terrain = state.terrain(cell);
    if things.is_empty() || terrain != Terrain::Floor {
        things.push(rows::terrain(terrain, words));
    }
    let mut blocks = vec![Block::Rows(things)];
    let notes = state.monster_at(cell).into_iter().flat_map(|it| notes(it, words));
    blocks.extend(notes.map(|note| Block::text(note, Tone::Muted)));
    if let damage @ 1.. = state.danger(cell) {
        blocks.push(Block::text(say!(ui, "adventure-marked-text", damage = damage), Tone::Danger));
    }
    if !matches!(adventure.place, Place::Viewer(_)) {
        blocks.extend(step(table, cell, ui).into_iter().flatten());
    }
    closable(say!(ui, "dungeon-inspect"), Tone::Plain, blocks, ui)
}

/// What stepping onto a cell next to the hero, or attacking it, would do.
fn step(table: &Table, cell: Cell, ui: &mut Ui) -> Option<[Block; 2]> {
    let (state, words, action) = (&table.state, ui.context.words, table.move_onto(cell)?);
    let (name, preview) = (names::action(action, state, words), state.preview(action).ok()?);
    let outcome = forecast::lines(state, &preview, words).join(" · ");
    let text = say!(words, "dungeon-about", name = name.as_str(), rule = outcome);
    let button = ui.labelled("adventure-confirm", name, Command::Confirm(action));
    Some([
        Block::text(text, if preview.harm > 0 { Tone::Danger } else { Tone::Good }),
        Block::Buttons(vec![button.tone(Tone::Accent).key("enter")]),
    ])
}

fn monster(monster: &Monster, state: &State, words: Words) -> ListRow {
    let row = rows::monster(monster.kind, words);
    let (hp, intent) =
        (format!("{}/{}", monster.hp, monster.max_hp), names::intent(monster, words));
    let now = say!(
        words,
        "adventure-monster-now",
        hp = hp,
        intent = intent,
        takes = state.blow_on(monster)
    );
    ListRow {
        title: names::monster(monster, words),
        detail: format!("{now}\n{}", row.detail),
        ..row
    }
}

/// The general rules that bear on a monster as it is now.
fn notes(monster: &Monster, words: Words) -> impl Iterator<Item = String> {
    let notes = [
        (monster.kind.is_boss(), "adventure-boss-rule"),
        (monster.elite, "adventure-elite-rule"),
        (monster.minion, "adventure-minion-rule"),
        (monster.warded, "adventure-warded-rule"),
        (monster.is_open(), "adventure-open-rule"),
        (monster.intent == Intent::Sleep, "adventure-asleep-rule"),
    ];
    let (holding, figures) =
        (notes.into_iter().filter(|(holds, _)| *holds), monster.kind.figures());
    holding.map(move |(_, key)| names::quoting(key, &figures, words))
}

/// The arrivals, loot and stairs of a floor.
fn lying(state: &State, words: Words) -> impl Iterator<Item = (Cell, ListRow)> {
    let arrival = move |it: &Arrival| {
        let title = say!(words, "adventure-arrival", name = it.kind.name(words), turns = it.turns);
        let detail = say!(words, "adventure-arrival-rule");
        (it.cell, ListRow { title, detail, ..rows::monster(it.kind, words) })
    };
    let items = state.items().iter().map(move |it| (it.cell, rows::item(it.kind, words)));
    let stairs =
        state.stairs().iter().map(move |it| (it.cell, rows::route(it.route, state, words)));
    state.arrivals().iter().map(arrival).chain(items).chain(stairs)
}

/// What a hold would tell of each thing, nearest first, for those who play by keys or by ear.
pub(super) fn everything(table: &Table, ui: &mut Ui) -> Sheet {
    let (state, words) = (&table.state, ui.context.words);
    let here = state.hero().cell;
    let nearest = |cells: &mut dyn Iterator<Item = Cell>| cells.min_by_key(|it| it.distance(here));
    let monsters = state.monsters().iter().map(|it| (it.cell, monster(it, state, words)));
    let plain = [Terrain::Floor, Terrain::Wall, Terrain::Stairs];
    let grounds = Terrain::ALL.iter().filter(|it| !plain.contains(it)).filter_map(|&kind| {
        let cell = nearest(&mut state.cells().iter().filter(|&it| state.terrain(it) == kind))?;
        Some((cell, rows::terrain(kind, words)))
    });
    let fire = nearest(&mut state.fire().iter()).map(|cell| (cell, rows::fire(words)));
    let groups: [Vec<_>; 3] =
        [monsters.collect(), grounds.chain(fire).collect(), lying(state, words).collect()];
    let mut lines = Vec::new();
    for mut group in groups {
        group.sort_by_key(|(cell, _)| cell.distance(here));
        let placed = |(cell, row)| ListRow { value: bearing(here, cell, words), ..row };
        lines.extend(group.into_iter().map(placed));
    }
    lines.extend(state.reserve().iter().map(|&kind| ListRow {
        value: say!(words, "adventure-reserve"),
        ..rows::monster(kind, words)
    }));
    let blocks = vec![
        Block::Rows(lines),
        Block::Heading(say!(ui, "dungeon-log")),
        Block::Log(table.journal.lines(words).collect()),
    ];
    closable(say!(ui, "dungeon-look"), Tone::Plain, blocks, ui)
}

pub(super) fn hero(adventure: &Adventure, ui: &mut Ui) -> Sheet {
    let (state, words) = (&adventure.table.state, ui.context.words);
    let hero = state.hero();
    let skills = hero.class.skills().map(|skill| rows::own_skill(skill, hero, words));
    let relics = hero.relics().map(|relic| ListRow {
        value: match hero.countdown(relic) {
            _ if hero.is_spent(relic) => say!(words, "adventure-spent"),
            Some(count @ 1..) => say!(words, "adventure-countdown", count = count),
            _ => relic.family().name(words),
        },
        ..rows::relic(relic, Some(hero.class), words)
    });
    let relics: Vec<_> = relics.collect();
    let mut blocks = vec![
        Block::Tiles(vec![
            figure("dungeon-hp", format!("{}/{}", hero.hp, hero.max_hp), words),
            figure("dungeon-purse", hero.purse, words),
            figure("dungeon-score", state.score(), words),
        ]),
        Block::Rows([rows::hero_in_full(hero.class, words)].into_iter().chain(skills).collect()),
    ];
    let boons = [
        (hero.shield > 0).then(|| say!(words, "adventure-has-shield", amount = hero.shield)),
        (hero.edge > 0).then(|| say!(words, "adventure-has-edge", amount = hero.edge)),
        hero.empowered.then(|| say!(words, "adventure-is-empowered")),
        hero.hasted.then(|| say!(words, "adventure-is-hasted")),
    ];
    blocks.extend(boons.into_iter().flatten().map(|text| Block::text(text, Tone::Good)));
    if !relics.is_empty() {
        blocks.extend([Block::Heading(say!(ui, "dungeon-relics")), Block::Rows(relics)]);
    }
    if let handicaps @ [_, ..] = state.rank().handicaps() {
        let rules = handicaps.iter().map(|it| it.rule_for(Some(hero.class), words));
        blocks.extend([
            Block::Heading(say!(ui, "adventure-rank", rank = state.rank().number())),
            Block::text(rules.collect::<Vec<_>>().join("\n"), Tone::Plain),
        ]);
    }
    if matches!(adventure.place, Place::Board) {
        blocks.extend(ending::near_feats(&adventure.saved, 3, words));
    }
    if !matches!(adventure.place, Place::Lesson(_)) {
        let copy = ui.button("dungeon-copy-seed", Command::CopySeed).icon("copy").key("c");
        blocks.push(Block::Buttons(vec![copy]));
    }
    closable(say!(ui, "dungeon-hero"), Tone::Plain, blocks, ui)
}
