//! Which loop goes with a screen.

use stonestairs_core::adventure::Biome;

use crate::view::{Board, Screen, Tab, View};

pub(super) fn choose(tab: Tab, screen: &Screen, before: &View) -> Option<&'static str> {
    match (tab, &screen.board) {
        (Tab::Gomoku, _) => Some("gomoku"),
        (Tab::Dungeon, Some(Board::Arena(arena))) => {
            let biome = Biome::ALL.iter().find(|biome| biome.id() == arena.biome)?;
            ["act-1", "act-2", "act-3"].get(usize::from(biome.act()) - 1).copied()
        }
        // A look at the codex or a shop does not cut the act's music off.
        (Tab::Dungeon, None) if before.tab == Tab::Dungeon => before.music,
        _ => None,
    }
}
