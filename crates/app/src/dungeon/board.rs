//! Turns a scene and its last turn into a board that is ready to draw.

use stonestairs_core::dungeon::{
    Actor, Cause, Cell, Event, Intent, MonsterView, Scene, Status, Terrain,
};

use super::art::{self, Art};
use super::game::Game;
use super::names::Named;
use super::stage::Stage;
use crate::view::{
    CellMark, CellMarkKind, DungeonBoard, Flash, Look, Piece, PieceRole, Square, Tile,
};
use crate::wording::Words;

pub(super) fn draw(game: &Game, stage: &Stage, art: Art) -> DungeonBoard {
    let Stage { scene, words, events, .. } = stage;
    // What happened on the floor above has no place on this one.
    let arrival = events.iter().rposition(|event| matches!(event, Event::Descended { .. }));
    let events = &events[arrival.unwrap_or(0)..];
    let (tiles, rows) = ground(scene, art, *words);
    let at = scene.hero.at;
    DungeonBoard {
        size: scene.size,
        turn: game.run.history().len() as u32,
        ground: art::MAP,
        label: say!(
            words,
            "dungeon-board",
            floor = scene.floor,
            column = at.x() + 1,
            row = at.y() + 1,
            hp = scene.hero.hp,
            monsters = scene.monsters.len()
        ),
        tiles,
        rows,
        pieces: pieces(scene, events, art, *words),
        marks: intents(scene, *words),
        flashes: flashes(events),
    }
}

pub(super) fn mark(at: Cell, kind: CellMarkKind, from: Option<Cell>, words: Words) -> CellMark {
    let label = match kind {
        CellMarkKind::Threat => say!(words, "dungeon-mark-threat"),
        CellMarkKind::Target => say!(words, "dungeon-mark-target"),
        _ => String::new(),
    };
    CellMark { at: square(at), kind, label, from: from.filter(|&from| from != at).map(square) }
}

fn square(cell: Cell) -> Square {
    Square { x: cell.x(), y: cell.y() }
}

fn ground(scene: &Scene, art: Art, words: Words) -> (Vec<Tile>, Vec<String>) {
    let mut kinds: Vec<Terrain> = Vec::new();
    let mut letter = |terrain, visible| {
        let index = kinds.iter().position(|&kind| kind == terrain).unwrap_or_else(|| {
            kinds.push(terrain);
            kinds.len() - 1
        });
        char::from(if visible { b'a' } else { b'A' } + index as u8)
    };
    let rows = scene.tiles.chunks(scene.size.into()).map(|row| {
        let cells = row.iter().map(|tile| tile.terrain.map(|kind| letter(kind, tile.visible)));
        cells.map(|letter| letter.unwrap_or(' ')).collect()
    });
    let rows = rows.collect();
    let tile = |terrain: Terrain| Tile {
        label: (terrain != Terrain::Wall).then(|| terrain.name(words)),
        ..art.terrain(terrain, scene.zone)
    };
    (kinds.into_iter().map(tile).collect(), rows)
}

fn pieces(scene: &Scene, events: &[Event], art: Art, words: Words) -> Vec<Piece> {
    let piece = |at: Cell, look: Look, label: String| Piece {
        at: square(at),
        look,
        label,
        role: PieceRole::Item,
        health: None,
        badge: None,
        from: None,
        struck: None,
    };
    let creature = |who: Actor, at: Cell, look, label| Piece {
        from: origin(who, at, events).map(square),
        struck: victim(who, at, events).map(square),
        ..piece(at, look, label)
    };
    let items =
        scene.items.iter().map(|item| piece(item.at, art.item(item.kind), item.kind.name(words)));
    let monsters = scene.monsters.iter().map(|monster| {
        let (look, label) = (art.monster(monster.kind), label(monster, words));
        Piece {
            role: PieceRole::Monster,
            health: health(monster.hp, monster.max_hp),
            badge: art::intent(monster.intent),
            ..creature(Actor::Monster(monster.kind), monster.at, look, label)
        }
    });
    let hero = &scene.hero;
    let states =
        [(hero.webbed, art::WEBBED), (hero.empowered, art::EMPOWERED), (hero.warded, art::WARDED)];
    let look = if scene.death.is_some() && !art.signs { art::FALLEN } else { art.hero(hero.class) };
    let hero = Piece {
        role: PieceRole::Hero,
        health: health(hero.hp, hero.max_hp),
        badge: states.into_iter().find_map(|(holds, badge)| holds.then_some(badge)),
        ..creature(Actor::Hero, hero.at, look, say!(words, "dungeon-you"))
    };
    items.chain(monsters).chain([hero]).collect()
}

fn label(monster: &MonsterView, words: Words) -> String {
    let (name, intent) = (monster.kind.name(words), monster.intent.name(words));
    say!(words, "dungeon-monster-label", name = name, hp = monster.hp, intent = intent)
}

/// Rounded up, so that what lives never looks dead.
fn health(hp: i32, most: i32) -> Option<u8> {
    (hp < most).then(|| (hp.unsigned_abs() * 100).div_ceil(most.unsigned_abs()) as u8)
}

/// Where the creature that is now on `at` began the turn.
fn origin(creature: Actor, at: Cell, events: &[Event]) -> Option<Cell> {
    let start = events.iter().rev().fold(at, |place, event| match *event {
        Event::Moved { who, from, to, .. } if who == creature && to == place => from,
        _ => place,
    });
    (start != at).then_some(start)
}

fn victim(creature: Actor, place: Cell, events: &[Event]) -> Option<Cell> {
    events.iter().find_map(|event| match (event, creature) {
        (&Event::Hit { cause: Cause::Hero, at, .. }, Actor::Hero) => Some(at),
        (&Event::Hit { cause: Cause::Monster(_), from, at, .. }, Actor::Monster(_)) => {
            (from == place).then_some(at)
        }
        _ => None,
    })
}

fn intents(scene: &Scene, words: Words) -> Vec<CellMark> {
    let mut marks = Vec::new();
    if scene.status != Status::Playing {
        return marks;
    }
    for tile in scene.tiles.iter().filter(|tile| tile.threatened) {
        let aims_here = |monster: &&MonsterView| {
            let nearest = monster.marks.iter().min_by_key(|cell| cell.distance(monster.at));
            if monster.marks.has(scene.hero.at) && monster.at.distance(scene.hero.at) <= 2 {
                tile.at == scene.hero.at
            } else {
                nearest == Some(tile.at)
            }
        };
        let count = marks.len();
        let attackers = scene.monsters.iter().filter(aims_here);
        marks.extend(
            attackers.map(|each| mark(tile.at, CellMarkKind::Threat, Some(each.at), words)),
        );
        if marks.len() == count {
            marks.push(mark(tile.at, CellMarkKind::Threat, None, words));
        }
    }
    for monster in &scene.monsters {
        let kind = match monster.intent {
            Intent::Move => CellMarkKind::Step,
            Intent::Summon | Intent::Mend => CellMarkKind::Focus,
            _ => continue,
        };
        marks.push(mark(monster.target, kind, Some(monster.at), words));
    }
    marks
}

fn flashes(events: &[Event]) -> Vec<Flash> {
    let mut flashes = Vec::new();
    let mut show =
        |at: Cell, text: String, color| flashes.push(Flash { at: square(at), text, color });
    for event in events {
        let (cells, color) = match event {
            Event::Attacked { cells, .. } => (cells.as_slice(), art::HP),
            Event::Used { cells, .. } => (cells.as_slice(), art::SKILL),
            Event::Exploded { cells, .. } => (cells.as_slice(), art::FLAME),
            Event::Killed { at, .. } | Event::TrapSprung { at } | Event::Appeared { at, .. } => {
                (std::slice::from_ref(at), art::PALE)
            }
            _ => (&[][..], art::PALE),
        };
        cells.iter().for_each(|&cell| show(cell, String::new(), color));
        match *event {
            Event::Hit { target, at, amount, .. } => {
                show(
                    at,
                    format!("-{amount}"),
                    if target == Actor::Hero { art::HP } else { art::PALE },
                );
            }
            Event::Healed { at, amount, .. } => show(at, format!("+{amount}"), art::XP),
            Event::Took { kind, at, value } if art::has_figure(kind) => {
                show(at, format!("+{value}"), art::PICTURES.item(kind).color);
            }
            _ => {}
        }
    }
    flashes
}
