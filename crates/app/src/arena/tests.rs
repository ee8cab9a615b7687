use stonestairs_core::adventure::{
    Action, Attack, Biome, Cells, Class, Event, ItemKind, MonsterKind, Phase, Route, Run, Setup,
    Skill, State, Terrain,
};

use super::looks::{Delivery, attack_delivery, skill_delivery};
use super::schedule::TURN;
use super::{Scene, draw};
use crate::view::{Actor, AimKind, Arena, BeatKind, Board, DangerKind, Square};
use crate::wording::Words;

fn shown(before: &State, state: &State, events: &[Event], chosen: Option<Action>) -> Arena {
    let preview = chosen.map(|action| state.preview(action).unwrap());
    let scene = Scene {
        state,
        before,
        events,
        unlocks: Vec::new(),
        turn: 0,
        preview: preview.as_ref(),
        targets: Cells::NONE,
        focus: None,
        advice: None,
        label: String::new(),
        describe: &|_| String::new(),
    };
    let Board::Arena(arena) = draw(&scene, Words::English) else { panic!("not an arena") };
    *arena
}

fn still(map: &str, chosen: Option<&str>) -> Arena {
    let state = State::drawn(Class::Knight, map).unwrap();
    shown(&state, &state, &[], chosen.map(|it| it.parse().unwrap()))
}

fn played(map: &str, action: &str) -> Arena {
    let before = State::drawn(Class::Knight, map).unwrap();
    let mut state = before.clone();
    let events = state.apply(action.parse().unwrap()).unwrap();
    shown(&before, &state, &events, None)
}

fn at(x: u8, y: u8) -> Square {
    Square { x, y }
}

#[test]
fn a_shot_marks_its_line_with_its_damage_and_an_arrow() {
    let arena = still("a.@..", None);
    let dangers: Vec<_> = arena.dangers.iter().map(|it| (it.at.x, it.damage)).collect();
    assert_eq!(dangers, [(1, 2), (2, 2), (3, 2), (4, 2)]);
    let aims: Vec<_> = arena.aims.iter().map(|it| (it.from, it.to, it.kind)).collect();
    assert_eq!(aims, [(at(0, 0), at(4, 0), AimKind::Straight)]);
}

#[test]
fn the_hero_s_cell_shows_what_waiting_would_cost() {
    let state = State::drawn(Class::Knight, "@r").unwrap();
    let on_hero = |state: &State| {
        let dangers = shown(state, state, &[], None).dangers;
        dangers.iter().find(|it| it.at == at(0, 0)).unwrap().damage
    };
    assert_eq!(on_hero(&state), 1);
    let dying = State::drawn(Class::Rogue, "@O").unwrap();
    let dying = (0..2).fold(dying, |state, _| state.preview(Action::Wait).unwrap().after);
    assert_eq!((on_hero(&dying), dying.danger(dying.hero().cell)), (dying.hero().hp, 3));
}

#[test]
fn a_barrel_that_an_attack_will_hit_shows_its_blast() {
    let arena = still("...... G@0... ......", None);
    let blast = arena.dangers.iter().find(|it| it.at == at(3, 0)).unwrap();
    assert_eq!((blast.kind, blast.damage), (DangerKind::Blast, 3));
    assert_eq!(arena.dangers.iter().find(|it| it.at == at(1, 1)).unwrap().damage, 5);
    assert!(arena.dangers.iter().all(|it| it.at.x <= 3));
}

#[test]
fn a_chosen_shove_shows_where_its_victim_ends() {
    let arena = still("@O_", Some("shove right"));
    let ogre = arena.outcomes.iter().find(|it| it.piece == 1).unwrap();
    assert_eq!((ogre.to, ogre.dies), (Some(at(2, 0)), true));
    assert_eq!(arena.reach, [at(1, 0)]);
}

#[test]
fn the_hero_acts_before_the_monsters_and_a_hit_follows_its_blow() {
    let beats = played("@O", "right").timeline.beats;
    let time = |kind, piece| {
        beats.iter().find(|it| it.kind == kind && it.piece == Some(piece)).unwrap().at
    };
    let order =
        [(BeatKind::Strike, 0), (BeatKind::Hit, 1), (BeatKind::Strike, 1), (BeatKind::Hit, 0)];
    assert!(order.map(|(kind, piece)| time(kind, piece)).is_sorted_by(|a, b| a < b));
}

#[test]
fn whoever_is_pushed_into_a_pit_slides_there_and_then_falls() {
    let timeline = played("@O_", "shove right").timeline;
    let beat = |kind| timeline.beats.iter().find(|it| it.kind == kind).unwrap();
    let (slide, fall) = (beat(BeatKind::Slide), beat(BeatKind::Fall));
    assert!(slide.at + slide.span <= fall.at);
    assert_eq!((timeline.departed[0].art, timeline.departed[0].at), ("ogre", at(2, 0)));
}

/// Follows an actor's moves from where it stood, and checks that they join up and end where it is.
fn check_path(actor: &Actor, start: Option<Square>, arena: &Arena) {
    use BeatKind::*;
    let own = arena.timeline.beats.iter().filter(|it| it.piece == Some(actor.id));
    let (mut place, mut free) = (start, 0);
    for beat in own.filter(|it| matches!(it.kind, Walk | Leap | Slide | Rush | Blink | Appear)) {
        assert!(place.is_none_or(|it| it == beat.from) && beat.at >= free, "{beat:?}");
        place = Some(beat.to);
        free = beat.at + beat.span;
    }
    assert_eq!(place, Some(actor.at));
    assert!(free <= arena.timeline.settles);
}

#[test]
fn every_turn_settles_in_time_and_its_moves_join_up() {
    let mut turns = 0;
    for seed in 0..60_u64 {
        let class = Class::ALL[seed as usize % Class::ALL.len()];
        let mut run = Run::new(Setup::new(seed.into(), class));
        while run.state().phase() == Phase::Fight {
            let before = run.state().clone();
            let actions: Vec<_> = before.actions().collect();
            let events = run.apply(actions[(turns * 7 + turns / 5) % actions.len()]).unwrap();
            let (start, arena) =
                (shown(&before, &before, &[], None), shown(&before, run.state(), &events, None));
            assert!(arena.timeline.settles <= TURN);
            for actor in arena.actors.iter().chain(&arena.timeline.departed) {
                let start = start.actors.iter().find(|it| it.id == actor.id);
                check_path(actor, start.map(|it| it.at), &arena);
            }
            turns += 1;
        }
    }
    assert!(turns > 500);
}

/// The source of the drawings, in which each is a constant, a key or a quoted name.
fn is_drawn(files: &[&str], name: &str) -> bool {
    let read = |file| {
        std::fs::read_to_string(format!("../../harmony-app/tools/generate/sprites/{file}.ts"))
    };
    let spellings = [format!(" {name}: "), format!("'{name}'")];
    let mut sources = files.iter().map(|file| read(file).unwrap());
    sources.any(|source| spellings.iter().any(|it| source.contains(it)))
}

#[test]
fn everything_in_the_rules_has_a_drawing() {
    let missing = |files: &[&str], names: Vec<&'static str>| -> Vec<&str> {
        names.into_iter().filter(|name| !is_drawn(files, name)).collect()
    };
    let art_of = |delivery| match delivery {
        Delivery::Swing(art) | Delivery::Shot(art) | Delivery::Lob(art) => Some(art),
        _ => None,
    };
    let attacks = Attack::ALL.iter().map(|&it| attack_delivery(it));
    let deliveries = attacks.chain(Skill::ALL.iter().map(|&it| skill_delivery(it)));
    let routes = Route::ALL.iter().filter(|&&it| it != Route::Entrance);
    let all = [
        missing(&["heroes"], Class::ALL.iter().map(|it| it.id()).collect()),
        missing(&["beasts", "folk", "bosses"], MonsterKind::ALL.iter().map(|it| it.id()).collect()),
        missing(&["biomes"], Biome::ALL.iter().map(|it| it.id()).collect()),
        missing(&["tiles"], Terrain::ALL.iter().map(|it| it.id()).collect()),
        missing(&["things"], ItemKind::ALL.iter().map(|it| it.id()).collect()),
        missing(&["things"], routes.map(|it| it.id()).collect()),
        missing(&["things"], deliveries.filter_map(art_of).collect()),
        missing(&["beasts"], vec!["unicorn"]),
    ];
    assert_eq!(all.concat(), ["unicorn"]);
}
