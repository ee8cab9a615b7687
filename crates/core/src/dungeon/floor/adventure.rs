//! Adventure's floors: where the stairs, loot and packs of monsters go.

use super::{Builder, Floor, claim, has_shop, is_connected, zones};
use crate::dungeon::ground::{Ground, signs};
use crate::dungeon::{Cell, Cells, Intent, Item, ItemKind, Rules, Terrain};

const THRONE_ROOM: &str = "
    ##=.....=##
    #=...&...=#
    =.........=
    ...#...#...
    .^.......^.
    ...........
    .^.......^.
    ...#...#...
    =.........=
    #=...@...=#
    ##=.....=##";

/// The fewest steps from the start to the stairs.
const STAIRS_STEPS: usize = 11;
/// Farther than a monster wakes from, so that nobody arrives in a fight.
const QUIET_DISTANCE: u8 = 5;
const FEWEST_OPEN_CELLS: u32 = 78;

fn near(cell: Cell, distance: u8, open: Cells) -> Cells {
    Cells::from(cell).waves(open).take(usize::from(distance) + 1).last().unwrap_or_default()
}

impl Builder {
    pub(super) fn adventure(&mut self) -> Option<Floor> {
        if self.floor == Rules::LAST_FLOOR {
            return self.throne_room();
        }
        let (monster_count, item_count) = self.counts();
        let mut ground = zones::lay(self.rules.zone(self.floor), &mut self.map);
        let mut free = ground.cells(Terrain::Floor) | ground.grass;
        let start = claim(&mut self.map, &mut free, ground.cells(Terrain::Floor))?;
        let open = ground.walkable();
        let beyond = |steps| Some(open - Cells::from(start).waves(open).nth(steps - 1)?);
        let stairs = claim(&mut self.map, &mut free, beyond(STAIRS_STEPS)? - ground.grass)?;
        ground.stairs = stairs.into();
        if !is_connected(&ground, start) || open.count() < FEWEST_OPEN_CELLS {
            return None;
        }

        // The prize lies off the way to the stairs, so that taking it is a choice.
        let aside = beyond(7)? - near(stairs, 5, open);
        let prize = claim(&mut self.loot, &mut free, aside)?;
        let items = self.furnish(&ground, &mut free, prize, item_count)?;
        let loud = Cells::ALL.iter().filter(|cell| cell.distance(start) < QUIET_DISTANCE);
        free -= loud.collect::<Cells>();
        let mut floor = Floor { ground, start, monsters: Vec::new(), items };
        self.garrison(&mut floor, free, [stairs, prize], monster_count)?;
        Some(floor)
    }

    fn furnish(
        &mut self,
        ground: &Ground,
        free: &mut Cells,
        prize: Cell,
        count: u8,
    ) -> Option<Vec<Item>> {
        let table = self.rules.table();
        let mut items = vec![if has_shop(self.rules, self.floor) {
            Item {
                kind: ItemKind::Gold,
                at: prize,
                value: self.loot.within(table.hoard.clone()).into(),
            }
        } else {
            Item { kind: ItemKind::Chest, at: prize, value: 1 }
        }];
        for (kind, values) in table.staples {
            let at = claim(&mut self.loot, free, Cells::ALL)?;
            items.push(Item { kind: *kind, at, value: self.loot.within(values.clone()).into() });
        }
        for _ in 0..count {
            let at = claim(&mut self.loot, free, Cells::ALL)?;
            items.push(self.random_item(at));
        }
        if self.floor > 1 && self.loot.below(2) == 0 {
            let at = self.loot.cell(ground.walls & ground.walkable().spread())?;
            items.push(Item {
                kind: ItemKind::Gold,
                at,
                value: self.loot.within(table.hoard.clone()).into(),
            });
        }
        Some(items)
    }

    /// Puts a pack at each post, and the rest wherever there is room. On the first floor monsters
    /// sleep apart, to be met one at a time, but for a pair at the stairs.
    fn garrison(
        &mut self,
        floor: &mut Floor,
        mut free: Cells,
        posts: [Cell; 2],
        count: u8,
    ) -> Option<()> {
        let (kinds, open) = (self.kinds(), floor.ground.walkable());
        let (mut posts, mut left) = (posts.into_iter(), count);
        while left > 0 {
            let size = match self.floor {
                1 if left == count => 2,
                1 => 1,
                _ => self.monsters.within(2..=3 + u8::from(self.floor > 3)).min(left),
            };
            let camp = near(posts.next().or_else(|| self.monsters.cell(free))?, 2, open);
            for _ in 0..size {
                let at = claim(&mut self.monsters, &mut free, camp)?;
                let kind = *self.monsters.pick(&kinds);
                floor.monsters.push(self.monster(kind, at, Intent::Sleep)?);
            }
            free -= camp.spread();
            left -= size;
        }
        Some(())
    }

    fn throne_room(&self) -> Option<Floor> {
        let find = |wanted| signs(THRONE_ROOM).find(|sign| sign.1 == wanted).map(|sign| sign.0);
        let boss = *self.kinds().first()?;
        Some(Floor {
            ground: Ground::drawn(THRONE_ROOM),
            start: find('@')?,
            monsters: vec![self.monster(boss, find('&')?, Intent::Idle)?],
            items: Vec::new(),
        })
    }
}
