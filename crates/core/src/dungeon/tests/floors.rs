//! What holds for every floor.

use std::collections::BTreeSet;

use super::*;
use crate::dungeon::floor::{Floor, make, offers};

fn floors(mode: Mode, number: u8, seeds: u64) -> impl Iterator<Item = Floor> {
    (0..seeds).map(move |seed| make(Rules::newest(mode), seed.into(), number))
}

/// A plain search, apart from the sets that the floors are made with.
fn reachable(floor: &Floor) -> usize {
    let mut found = vec![floor.start];
    let mut next = 0;
    while let Some(&from) = found.get(next) {
        next += 1;
        for to in Direction::ALL.iter().filter_map(|&direction| from.step(direction)) {
            let open = !matches!(floor.ground.terrain(to), Terrain::Wall | Terrain::Lava);
            if open && !floor.ground.stairs.has(from) && !found.contains(&to) {
                found.push(to);
            }
        }
    }
    found.len()
}

/// Unguarded, the stairs would cut off part of about one Classic floor in 70.
#[test]
fn every_floor_is_connected_without_crossing_its_stairs_and_has_one_thing_a_cell() {
    for (mode, last, seeds) in [(Mode::Classic, 9, 1000), (Mode::Adventure, 10, 300)] {
        for number in 1..=last {
            for floor in floors(mode, number, seeds) {
                assert_eq!(reachable(&floor), floor.ground.walkable().count() as usize);
                assert_eq!(floor.ground.stairs.count(), u32::from(number < 10));
                let standing = floor.monsters.iter().map(|monster| monster.at).chain([floor.start]);
                assert!(standing.clone().all(|at| floor.ground.walkable().has(at)));
                let things = standing.chain(floor.items.iter().map(|item| item.at));
                let things: Vec<_> = things.chain(floor.ground.stairs.iter()).collect();
                assert_eq!(
                    things.iter().copied().collect::<Cells>().count() as usize,
                    things.len()
                );
            }
        }
    }
}

#[test]
fn classic_floors_follow_the_table() {
    let monsters = [3..=4, 3..=4, 3..=4, 3..=4, 3..=5, 4..=5, 4..=5, 4..=5, 4..=5];
    let items = [1..=2, 1..=2, 1..=3, 2..=3, 2..=3, 2..=3, 2..=3, 2..=3, 2..=3];
    let joined = [2, 4, 5, 6, 7, 8, 8, 8, 8];
    for index in 0..9 {
        let floors: Vec<_> = floors(Mode::Classic, index as u8 + 1, 200).collect();
        let counts = |count: fn(&Floor) -> usize| floors.iter().map(count).collect::<BTreeSet<_>>();
        assert_eq!(counts(|floor| floor.monsters.len()), monsters[index].clone().collect());
        assert_eq!(counts(|floor| floor.items.len()), items[index].clone().collect());
        let kinds: BTreeSet<_> = floors.iter().flat_map(|f| &f.monsters).map(|m| m.kind).collect();
        let signs: String = kinds.iter().map(|kind| kind.sign()).collect();
        assert_eq!(signs, "SKGBRAFD"[..joined[index]]);
        for floor in floors {
            assert!((floor.ground.walkable() - Cells::block(1, 1, 7, 7)).is_empty());
            assert!(floor.monsters.iter().all(|monster| monster.at.distance(floor.start) >= 3));
            assert!(floor.ground.stairs.iter().all(|stairs| stairs.distance(floor.start) >= 4));
        }
    }
}

#[test]
fn classic_items_are_half_health_and_a_quarter_each_of_the_others() {
    let items: Vec<Item> = floors(Mode::Classic, 5, 1000).flat_map(|floor| floor.items).collect();
    let table = [
        (ItemKind::Health, 50, 10..=19),
        (ItemKind::Weapon, 25, 1..=3),
        (ItemKind::Armor, 25, 1..=2),
    ];
    for (kind, percent, values) in table {
        let found = items.iter().filter(|item| item.kind == kind).map(|item| item.value);
        assert!((100 * found.clone().count() / items.len()).abs_diff(percent) <= 3);
        assert_eq!(found.collect::<BTreeSet<_>>(), values.collect());
    }
}

#[test]
fn each_zone_has_terrain_of_its_own_and_every_kind_appears() {
    use Terrain::*;
    let features = |number| -> BTreeSet<Terrain> {
        let of = |floor: floor::Floor| Cells::ALL.iter().map(move |at| floor.ground.terrain(at));
        floors(Mode::Adventure, number, 10).flat_map(of).filter(|&t| t > Stairs).collect()
    };
    assert_eq!(features(2), [Door, Water, Trap].into());
    assert_eq!(features(5), [Water, Grass].into());
    assert_eq!(features(8), [Water, Grass, Trap, Lava].into());
    let all = (1..=10).flat_map(|number| floors(Mode::Adventure, number, 20));
    let kinds: BTreeSet<_> = all.flat_map(|floor| floor.monsters).map(|m| m.kind).collect();
    assert!(kinds.iter().eq(MonsterKind::ALL));
}

#[test]
fn every_relic_is_offered_once_a_run() {
    let offers = (1..=9).flat_map(|floor| offers(Rules::newest(Mode::Adventure), 5.into(), floor));
    let relic = |offer: Offer| if let Ware::Relic(relic) = offer.ware { Some(relic) } else { None };
    let mut relics: Vec<_> = offers.filter_map(relic).collect();
    relics.sort();
    assert_eq!(relics, Relic::ALL);
}

#[test]
fn how_a_floor_was_played_does_not_change_the_next() {
    let next = |actions| {
        let State { ground, monsters, items, .. } = draw(">@r").play(actions).state;
        (ground, monsters, items)
    };
    assert_eq!(next("left"), next("right,right,wait,right,right,left"));
}

#[test]
fn sight_is_symmetric() {
    for Floor { ground, start, .. } in floors(Mode::Adventure, 4, 100) {
        assert!(
            Cells::ALL.iter().all(|at| ground.in_sight(start, at) == ground.in_sight(at, start))
        );
    }
}
