//! Floors as text: the drawn rooms, lessons and tests are written in it.

use std::fmt;

use super::board::{BOARD, square};
use super::content::boss::Recovery;
use super::figures::SIDE;
use super::turn::Turn;
use super::{
    Cell, Class, Hero, Item, ItemKind, MonsterKind, Rank, Route, Stairs, State, Terrain, Ware,
};

const HERO: char = '@';
const FIRE: char = '*';

/// Why text is not a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// It has too many rows or columns, or a boss doesn't fit in it.
    #[error("a map is at most {SIDE} cells by {SIDE}")]
    TooLarge,
    /// A character stands for nothing.
    #[error("`{0}` is not a sign of the map")]
    UnknownSign(char),
    /// It has no `@`, or several.
    #[error("a map has one hero, `@`")]
    NotOneHero,
    /// It has more monsters, items or stairs than a floor holds.
    #[error("the map is too crowded")]
    Crowded,
}

impl State {
    /// A first floor from a drawn map. White space separates its rows, and what it leaves out is
    /// wall. A boss's sign is its top left.
    ///
    /// ```
    /// use stonestairs_core::adventure::{Class, Phase, State};
    ///
    /// let mut state = State::drawn(Class::Knight, "@O_")?;
    /// state.play("shove right".parse()?)?;
    /// assert_eq!(state.phase(), Phase::Stairs);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn drawn(class: Class, map: &str) -> Result<Self, MapError> {
        let mut state = Self::new(Hero::new(class, class.row().hp), Rank::default());
        state.draw(map, false)?;
        Turn::new(&mut state, None).arrive();
        Ok(state)
    }

    /// The same floor, with something more for the hero.
    pub fn with(mut self, ware: Ware) -> Self {
        Turn::new(&mut self, None).gain(ware, 0);
        self
    }

    /// Lays a map on an empty floor. Its stairs all lead to a shrine until they are given routes.
    pub(super) fn draw(&mut self, map: &str, mirrored: bool) -> Result<(), MapError> {
        if map.matches(HERO).count() != 1 {
            return Err(MapError::NotOneHero);
        }
        BOARD.iter().for_each(|cell| self.board.set(cell, Terrain::Wall));
        for (y, row) in map.split_whitespace().enumerate() {
            for (x, sign) in row.chars().enumerate() {
                let (x, y) = (x.min(SIDE.into()) as u8, y.min(SIDE.into()) as u8);
                let x = if mirrored { SIDE - 1 - x } else { x };
                let cell = Cell::new(x, y).filter(|&cell| BOARD.has(cell));
                self.draw_sign(cell.ok_or(MapError::TooLarge)?, sign)?;
            }
        }
        self.seat_bosses()
    }

    fn draw_sign(&mut self, cell: Cell, sign: char) -> Result<(), MapError> {
        let terrain = Terrain::ALL.iter().copied().find(|it| it.sign() == sign);
        self.board.set(cell, terrain.unwrap_or(Terrain::Floor));
        if let Some(&kind) = MonsterKind::ALL.iter().find(|it| it.sign() == sign) {
            self.add(kind, cell, false).ok_or(MapError::Crowded)?;
        } else if let Some(&kind) = ItemKind::ALL.iter().find(|it| it.sign() == sign) {
            self.items.try_push(Item { kind, cell }).map_err(|_| MapError::Crowded)?;
        } else if terrain == Some(Terrain::Stairs) {
            let stairs = Stairs { cell, route: Route::Shrine };
            self.stairs.try_push(stairs).map_err(|_| MapError::Crowded)?;
        } else if sign == HERO {
            self.hero.cell = cell;
        } else if sign == FIRE {
            self.board.light(cell);
        } else if terrain.is_none() {
            return Err(MapError::UnknownSign(sign));
        }
        Ok(())
    }

    /// Gives each boss what its recovery needs, and makes its company minions.
    fn seat_bosses(&mut self) -> Result<(), MapError> {
        for index in 0..self.monsters.len() {
            let monster = self.monsters[index];
            let Some(boss) = monster.kind.boss() else { continue };
            if !(square(monster.cell) - self.walkable()).is_empty() {
                return Err(MapError::TooLarge);
            }
            match boss.recovery {
                Recovery::Renew(terrains) => {
                    for (cells, &terrain) in self.stock.iter_mut().zip(terrains) {
                        *cells = self.board.among(BOARD, terrain);
                    }
                }
                Recovery::Dive => self.board.set(monster.cell, Terrain::Water),
                Recovery::Nothing | Recovery::Barrels => {}
            }
            self.monsters.iter_mut().for_each(|it| it.minion = !it.kind.is_boss());
        }
        Ok(())
    }
}

/// The floor in the signs of [`State::drawn`], a row to a line.
impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for cell in BOARD.iter() {
            let sign = ((cell == self.hero.cell).then_some(HERO))
                .or_else(|| Some(self.monster_at(cell)?.kind.sign()))
                .or_else(|| self.fire().has(cell).then_some(FIRE))
                .or_else(|| Some(self.items.iter().find(|item| item.cell == cell)?.kind.sign()))
                .unwrap_or(self.terrain(cell).sign());
            write!(out, "{sign}{}", if cell.x() == SIDE - 1 { "\n" } else { "" })?;
        }
        Ok(())
    }
}
