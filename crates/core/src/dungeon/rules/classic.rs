//! Classic's numbers.

use super::{Class, ItemKind::*, Mode, MonsterKind::*, Table, stats};

pub(super) const VERSION_1: Table = Table {
    mode: Mode::Classic,
    version: 1,
    size: 9,
    growth: 3,
    heroes: &[(Class::Knight, stats(30, 5, 2, 10), None)],
    level_gain: stats(5, 1, 1, 0),
    level_heal: 10,
    stairs_heal: 10,
    roster: &[
        // HP, ATK, DEF, XP
        (Slime, 1..=9, stats(13, 5, 0, 2)),
        (Skeleton, 1..=9, stats(16, 6, 1, 3)),
        (Goblin, 2..=9, stats(17, 7, 1, 4)),
        (Bat, 2..=9, stats(18, 8, 1, 5)),
        (Gargoyle, 3..=9, stats(21, 9, 2, 7)),
        (Assassin, 4..=9, stats(22, 10, 2, 9)),
        (FireDemon, 5..=9, stats(25, 11, 3, 12)),
        (Dragon, 6..=9, stats(30, 13, 4, 20)),
    ],
    counts: [
        (3..=4, 1..=2),
        (3..=4, 1..=2),
        (3..=4, 1..=3),
        (3..=4, 2..=3),
        (3..=5, 2..=3),
        (4..=5, 2..=3),
        (4..=5, 2..=3),
        (4..=5, 2..=3),
        (4..=5, 2..=3),
    ],
    loot: &[(Health, 10..=19), (Health, 10..=19), (Weapon, 1..=3), (Armor, 1..=2)],
    staples: &[],
    hoard: 0..=0,
    stock: &[],
    relic_price: 0,
    torch: 0,
    hazards: &[],
    cooldowns: &[],
    relics: &[],
};
