//! Classic's floors: a few rooms joined by corridors.

use super::{Builder, Floor, claim, is_connected};
use crate::dungeon::ground::Ground;
use crate::dungeon::{Cells, Intent};

impl Builder {
    pub(super) fn classic(&mut self) -> Option<Floor> {
        let (monster_count, item_count) = self.counts();
        let mut free = self.carve();
        let mut ground = Ground { walls: Cells::ALL - free, ..Ground::default() };
        let start = claim(&mut self.map, &mut free, Cells::ALL)?;
        let at_least = |far| Cells::ALL.iter().filter(|cell| cell.distance(start) >= far).collect();
        ground.stairs = claim(&mut self.map, &mut free, at_least(4))?.into();
        let (kinds, mut monsters, mut items) = (self.kinds(), Vec::new(), Vec::new());
        for _ in 0..monster_count {
            let at = claim(&mut self.monsters, &mut free, at_least(3))?;
            let kind = *self.monsters.pick(&kinds);
            monsters.push(self.monster(kind, at, Intent::Idle)?);
        }
        for _ in 0..item_count {
            let at = claim(&mut self.loot, &mut free, Cells::ALL)?;
            items.push(self.random_item(at));
        }
        is_connected(&ground, start).then_some(Floor { ground, start, monsters, items })
    }

    fn carve(&mut self) -> Cells {
        let inner = self.rules.table().size - 1;
        let (mut open, mut previous) = (Cells::NONE, None);
        for _ in 0..self.map.within(3..=5) {
            let (width, height) = (self.map.within(2..=4), self.map.within(2..=4));
            let (x, y) = (self.map.within(1..=inner - width), self.map.within(1..=inner - height));
            open |= Cells::block(x, y, width, height);
            let centre = (x + width / 2, y + height / 2);
            if let Some(from) = previous.replace(centre) {
                open |= corridor(from, centre);
            }
        }
        open
    }
}

/// Along the row first, then along the column.
fn corridor((from_x, from_y): (u8, u8), (to_x, to_y): (u8, u8)) -> Cells {
    Cells::block(from_x.min(to_x), from_y, from_x.abs_diff(to_x) + 1, 1)
        | Cells::block(to_x, from_y.min(to_y), 1, from_y.abs_diff(to_y) + 1)
}
