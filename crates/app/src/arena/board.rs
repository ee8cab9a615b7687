//! The floor as it stands: its ground, what lies on it and who stands on it.

use stonestairs_core::adventure::{
    Cell, Event, Intent, ItemKind, Monster, Phase, PieceId, State, Terrain,
};

use super::hud::is_in_peril;
use super::looks::{self, sign, square};
use super::schedule::Schedule;
use super::{Scene, beats, moments, outcome, threats};
use crate::view::{
    Actor, Arena, ArenaTile, Board, CellLabel, CellMark, CellMarkKind, Fixture, Pose, Timeline,
};
use crate::wording::Words;

pub(crate) fn draw(scene: &Scene, words: Words) -> Board {
    let state = scene.state;
    let mut schedule = beats::schedule(scene, words);
    moments::unlocks(scene, &mut schedule, words);
    let monsters = state.monsters().iter().map(|it| monster(it, state));
    let terrains = Terrain::ALL.iter().copied();
    let present = terrains.filter(|&it| state.cells().iter().any(|cell| state.terrain(cell) == it));
    let spots = state.cells().iter().map(|cell| CellLabel {
        x: cell.x(),
        y: cell.y(),
        label: (scene.describe)(cell),
    });
    Board::Arena(Box::new(Arena {
        turn: scene.turn,
        biome: state.biome().id(),
        label: scene.label.clone(),
        rows: rows(state),
        tiles: present
            .map(|it| ArenaTile { art: it.id(), look: looks::terrain_look(it) })
            .collect(),
        fixtures: fixtures(state, &schedule),
        actors: [hero(scene)].into_iter().chain(monsters).collect(),
        dangers: threats::dangers(state),
        aims: threats::aims(state),
        marks: marks(scene),
        reach: scene.preview.map_or(Vec::new(), outcome::reach),
        outcomes: scene.preview.map_or(Vec::new(), |it| outcome::outcomes(&it.events)),
        spots: spots.filter(|spot| !spot.label.is_empty()).collect(),
        peril: is_in_peril(state),
        timeline: Timeline { departed: departed(scene), ..schedule.into_timeline() },
    }))
}

fn rows(state: &State) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for cell in state.cells().iter() {
        rows.resize_with(usize::from(cell.y()) + 1, String::new);
        rows[usize::from(cell.y())].push(state.terrain(cell).sign());
    }
    rows
}

fn fixtures(state: &State, schedule: &Schedule) -> Vec<Fixture> {
    let fixture = |cell: Cell, art, look| Fixture {
        at: square(cell),
        art,
        look,
        emblem: None,
        turns: None,
        since: schedule.appearance(cell),
    };
    let is_cleared = matches!(state.phase(), Phase::Offer | Phase::Shop | Phase::Stairs);
    let stairs = state.stairs().iter().filter(|_| is_cleared).map(|stairs| Fixture {
        emblem: Some(stairs.route.id()),
        ..fixture(stairs.cell, "open-stairs", sign(Terrain::Stairs.sign(), looks::GOLD))
    });
    let items = state.items().iter().map(|item| Fixture {
        turns: state.turns_to_rescue().filter(|_| item.kind == ItemKind::Captive),
        since: 0,
        ..fixture(item.cell, item.kind.id(), looks::item_look(item.kind))
    });
    let arrivals = state.arrivals().iter().map(|arrival| Fixture {
        turns: Some(arrival.turns),
        ..fixture(
            arrival.cell,
            if arrival.rises { "bones" } else { "portal" },
            sign('o', looks::VIOLET),
        )
    });
    let fire = state.fire().iter().map(|cell| fixture(cell, "fire", sign('*', looks::ORANGE)));
    stairs.chain(items).chain(arrivals).chain(fire).collect()
}

fn named<const N: usize>(states: [(bool, &'static str); N]) -> Vec<&'static str> {
    states.into_iter().filter_map(|(holds, name)| holds.then_some(name)).collect()
}

fn hero(scene: &Scene) -> Actor {
    let (state, hero) = (scene.state, scene.state.hero());
    let nearest = state.monsters().iter().map(|it| it.cell).min_by_key(|it| it.distance(hero.cell));
    let facing = scene.preview.map(|it| it.target).or(nearest).unwrap_or(hero.cell);
    let is_poised = scene.preview.is_some_and(|it| !outcome::reach(it).is_empty());
    Actor {
        id: PieceId::HERO.number(),
        art: hero.class.id(),
        look: sign('@', looks::WHITE),
        at: square(hero.cell),
        size: 1,
        hp: hero.hp,
        max_hp: hero.max_hp,
        pose: match state.phase() {
            Phase::Dead => Pose::Dead,
            Phase::Won => Pose::WindUp,
            _ if is_poised => Pose::WindUp,
            _ => Pose::Idle,
        },
        faces_left: facing.x() < hero.cell.x(),
        flies: false,
        states: named([
            (hero.empowered || hero.edge > 0, "empowered"),
            (hero.hasted, "hasted"),
            (hero.shield > 0, "shielded"),
            (hero.webbed, "webbed"),
        ]),
    }
}

fn monster(monster: &Monster, state: &State) -> Actor {
    let facing = threats::aimed_cell(monster, state).unwrap_or(state.hero().cell);
    Actor {
        id: monster.id.number(),
        art: monster.kind.id(),
        look: sign(monster.kind.sign(), looks::monster_color(monster.kind)),
        at: square(monster.cell),
        size: if monster.kind.is_boss() { 2 } else { 1 },
        hp: monster.hp,
        max_hp: monster.max_hp,
        pose: match monster.intent {
            Intent::Sleep => Pose::Asleep,
            Intent::Stunned => Pose::Stunned,
            Intent::Attack(_) | Intent::Ward(_) | Intent::Summon(_) => Pose::WindUp,
            _ => Pose::Idle,
        },
        faces_left: facing.x() < monster.cell.x(),
        flies: monster.kind.flies(),
        states: named([
            (monster.elite, "crown"),
            (monster.warded, "warded"),
            (matches!(monster.intent, Intent::Summon(_)), "summoning"),
        ]),
    }
}

/// The monsters that the timeline shows, and the state no longer has.
fn departed(scene: &Scene) -> Vec<Actor> {
    let known = |piece: PieceId| {
        let earlier = scene.before.monsters().iter().find(|it| it.id == piece);
        earlier.map(|it| monster(it, scene.before)).or_else(|| newcomer(piece, scene))
    };
    let left = scene.events.iter().filter_map(|event| match *event {
        Event::Slain { piece, cell, .. } => {
            Some(Actor { at: square(cell), hp: 0, ..known(piece)? })
        }
        Event::Fled { piece, cell } => Some(Actor { at: square(cell), ..known(piece)? }),
        _ => None,
    });
    left.collect()
}

/// A monster that came in this very turn.
fn newcomer(piece: PieceId, scene: &Scene) -> Option<Actor> {
    scene.events.iter().find_map(|event| match *event {
        Event::Arrived { piece: it, kind, hp, .. } if it == piece => Some(Actor {
            id: piece.number(),
            art: kind.id(),
            look: sign(kind.sign(), looks::monster_color(kind)),
            hp,
            max_hp: hp,
            pose: Pose::Idle,
            flies: kind.flies(),
            states: Vec::new(),
            ..hero(scene)
        }),
        _ => None,
    })
}

fn marks(scene: &Scene) -> Vec<CellMark> {
    let mark = |kind, from: Option<Cell>| {
        move |cell| CellMark {
            at: square(cell),
            kind,
            label: String::new(),
            from: from.map(square),
        }
    };
    let targets = scene.targets.iter().map(mark(CellMarkKind::Target, None));
    let focus = scene.focus.or(scene.preview.map(|it| it.target));
    let focus = focus.map(mark(CellMarkKind::Focus, None));
    let advice = scene.advice.map(mark(CellMarkKind::Advice, Some(scene.state.hero().cell)));
    targets.chain(focus).chain(advice).collect()
}
