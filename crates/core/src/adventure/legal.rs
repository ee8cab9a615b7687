//! Which actions can be taken, and the cell that each is aimed at.

use super::board::step;
use super::content::terrain::{DEVICE, PLAIN, SOLID};
use super::figures::BOMB_REACH;
use super::{Action, Cell, Direction, Phase, Skill, State, Terrain, Ware};

impl State {
    /// Every action that can be taken now. There is none only once [`Phase::is_over`].
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let directions = || Direction::ALL.iter().copied();
        let skills = self.hero.class.skills().into_iter().flat_map(move |skill| {
            directions()
                .map(move |direction| Action::Aim(skill, direction))
                .chain([Action::Use(skill)])
        });
        let offers =
            (0..self.offers.len() as u8).flat_map(|at| [Action::Take(at), Action::Buy(at)]);
        (directions().map(Action::Move).chain([Action::Wait]).chain(skills))
            .chain(directions().map(Action::Bomb).chain([Action::Scroll]))
            .chain(offers.chain([Action::Leave]))
            .chain((0..self.stairs.len() as u8).map(Action::Descend))
            .filter(|&action| self.allows(action))
    }

    /// Whether an action can be taken now.
    pub fn allows(&self, action: Action) -> bool {
        self.target(action).is_some()
    }

    /// The cell to tap for an action that can be taken: where a step, leap or bomb lands, what it is
    /// aimed at, the stairs, or else the hero's own.
    pub fn target(&self, action: Action) -> Option<Cell> {
        let hero = &self.hero;
        let here_if = |allowed: bool| allowed.then_some(hero.cell);
        match (self.phase, action) {
            (Phase::Fight, Action::Wait) => here_if(true),
            (Phase::Fight, Action::Move(direction)) => step(hero.cell, direction).filter(|&cell| {
                let terrain = self.terrain(cell);
                self.index_at(cell).is_some() || terrain.has(DEVICE) || self.can_step(cell)
            }),
            (Phase::Fight, Action::Use(skill)) => {
                here_if(self.can_pay(skill) && self.can_use(skill))
            }
            (Phase::Fight, Action::Aim(skill, direction)) if self.can_pay(skill) => {
                self.skill_target(skill, direction)
            }
            (Phase::Fight, Action::Bomb(direction)) if hero.bombs > 0 => {
                self.bomb_target(direction)
            }
            (Phase::Fight, Action::Scroll) => here_if(hero.scrolls > 0),
            (Phase::Offer, Action::Take(index)) => here_if(usize::from(index) < self.offers.len()),
            (Phase::Shop, Action::Buy(index)) => {
                let offer = self.offers.get(usize::from(index))?;
                let useless = matches!(offer.ware, Ware::Heal(_)) && hero.hp == hero.max_hp;
                here_if(!offer.sold && !useless && hero.purse >= offer.price.into())
            }
            (Phase::Offer | Phase::Shop, Action::Leave) => here_if(true),
            (Phase::Stairs, Action::Descend(index)) => {
                Some(self.stairs.get(usize::from(index))?.cell)
            }
            _ => None,
        }
    }

    fn can_step(&self, cell: Cell) -> bool {
        !self.hero.webbed && self.free().has(cell)
    }

    fn can_pay(&self, skill: Skill) -> bool {
        self.hero.class.skills().contains(&skill) && self.hero.resource >= self.hero.cost(skill)
    }

    fn can_use(&self, skill: Skill) -> bool {
        let hero = &self.hero;
        match skill {
            Skill::Guard => true,
            Skill::Empower => !hero.empowered,
            Skill::Heal => !hero.healed && (hero.hp < hero.max_hp || hero.skill(skill).shield > 0),
            Skill::Smoke | Skill::Whirlwind => !self.indexes_in(hero.cell.around()).is_empty(),
            _ => false,
        }
    }

    fn skill_target(&self, skill: Skill, direction: Direction) -> Option<Cell> {
        let here = self.hero.cell;
        let next = step(here, direction)?;
        let reach = self.hero.skill(skill).reach;
        let first = || self.first_in_line(here, direction, reach);
        let has_monster = |&cell: &Cell| self.index_at(cell).is_some();
        let is_movable = |&cell: &Cell| self.monster_at(cell).is_some_and(|it| it.is_movable());
        match skill {
            Skill::Shove => Some(next).filter(is_movable),
            Skill::Throw => {
                let behind = step(here, direction.opposite())?;
                let is_open = !self.terrain(behind).has(SOLID) && !has_monster(&behind);
                Some(next).filter(|cell| is_open && is_movable(cell))
            }
            Skill::Dash => {
                let landing = here.ray(direction).nth(usize::from(reach) - 1)?;
                (!self.terrain(next).has(SOLID) && self.free().has(landing)).then_some(landing)
            }
            Skill::Firebolt => first(),
            Skill::Knife | Skill::Spark => first().filter(has_monster),
            Skill::Hook => first().filter(is_movable),
            Skill::Swap => first().filter(|cell| is_movable(cell) && self.walkable().has(*cell)),
            Skill::Keg => {
                let is_bare = self.items.iter().all(|item| item.cell != next);
                (self.free().has(next) && self.terrain(next).has(PLAIN) && is_bare).then_some(next)
            }
            Skill::Snare => (self.can_step(next) && self.terrain(here).has(PLAIN)).then_some(next),
            _ => None,
        }
    }

    /// The first piece or barrel in a line.
    pub(super) fn first_in_line(
        &self,
        from: Cell,
        direction: Direction,
        reach: u8,
    ) -> Option<Cell> {
        let occupied = self.occupied();
        let mut line = from.ray(direction).take(reach.into());
        let first = line.find(|&cell| occupied.has(cell) || self.terrain(cell).has(SOLID))?;
        (occupied.has(first) || self.terrain(first) == Terrain::Barrel).then_some(first)
    }

    fn bomb_target(&self, direction: Direction) -> Option<Cell> {
        let here = self.hero.cell;
        let line = self.board.line(here, direction, BOMB_REACH);
        let farthest = || line.iter().max_by_key(|cell| cell.distance(here));
        self.first_in_line(here, direction, BOMB_REACH).or_else(farthest)
    }
}
