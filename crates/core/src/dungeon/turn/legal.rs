//! Which actions are open, and where each one lands.

use crate::dungeon::state::State;
use crate::dungeon::{Action, Cell, Direction, ItemKind, Phase, Skill, Status, Ware};

/// How far Firebolt and Swap reach.
const SPELL_RANGE: u8 = 4;
const BOMB_RANGE: u8 = 3;

impl State {
    pub(in crate::dungeon) fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::with_capacity(16);
        let directions = || Direction::ALL.iter().copied();
        let offers = 0..self.offers.len() as u8;
        match self.phase() {
            Phase::Learn => actions.extend(self.unlearnt().map(Action::Learn)),
            Phase::Chest => actions.extend(offers.map(Action::Take)),
            Phase::Shop => actions.extend(offers.map(Action::Buy).chain([Action::Leave])),
            Phase::Explore => {
                actions.extend(directions().map(Action::Move).chain([Action::Wait]));
                for &(skill, _) in self.skills.iter().filter(|known| known.1 == 0) {
                    if skill.is_aimed() {
                        actions.extend(directions().map(|direction| Action::Aim(skill, direction)));
                    } else {
                        actions.push(Action::Use(skill));
                    }
                }
                actions.extend(directions().map(Action::Bomb));
            }
        }
        actions.retain(|&action| self.allows(action));
        actions
    }

    pub(in crate::dungeon) fn allows(&self, action: Action) -> bool {
        let hero = &self.hero;
        let ready = |skill| self.ready_in(skill) == Some(0);
        self.status == Status::Playing
            && match (self.phase(), action) {
                (Phase::Explore, Action::Move(direction)) => {
                    hero.at.step(direction).is_some_and(|cell| {
                        self.monster_at(cell).is_some()
                            || !hero.webbed && self.ground.walkable().has(cell)
                    })
                }
                (Phase::Explore, Action::Wait) => !self.rules.is_classic(),
                (Phase::Explore, Action::Use(skill)) => ready(skill) && self.is_of_use(skill),
                (Phase::Explore, Action::Aim(skill, direction)) => {
                    ready(skill) && self.aim(skill, direction).is_some()
                }
                (Phase::Explore, Action::Bomb(direction)) => {
                    hero.bombs > 0 && self.bomb_landing(direction).is_some()
                }
                (Phase::Learn, Action::Learn(skill)) => self.unlearnt().any(|each| each == skill),
                (Phase::Chest, Action::Take(index)) => usize::from(index) < self.offers.len(),
                (Phase::Shop, Action::Buy(index)) => {
                    self.offers.get(usize::from(index)).is_some_and(|offer| {
                        let potion = matches!(offer.ware, Ware::Item(ItemKind::Health, _));
                        !offer.sold
                            && offer.price <= hero.purse
                            && !(potion && hero.hp == hero.max_hp)
                    })
                }
                (Phase::Shop, Action::Leave) => true,
                _ => false,
            }
    }

    /// Whether a skill that is not aimed would do anything.
    fn is_of_use(&self, skill: Skill) -> bool {
        match skill {
            Skill::Heal => self.hero.hp < self.hero.max_hp,
            Skill::Empower => !self.hero.empowered,
            Skill::Whirlwind => !(self.hero.at.around() & self.monster_cells()).is_empty(),
            _ => false,
        }
    }

    /// The cell that an aimed skill would land on.
    fn aim(&self, skill: Skill, direction: Direction) -> Option<Cell> {
        let first =
            |range| self.first_in_line(direction, range).map(|index| self.monsters[index].at);
        let walkable = self.ground.walkable();
        match skill {
            Skill::Dash => {
                let over = self.ground.line(self.hero.at, direction, 1).next()?;
                over.step(direction).filter(|&cell| (walkable - self.monster_cells()).has(cell))
            }
            Skill::Shove => first(1),
            Skill::Firebolt => first(SPELL_RANGE),
            Skill::Swap => first(SPELL_RANGE).filter(|&at| (walkable - self.ground.stairs).has(at)),
            _ => None,
        }
    }

    /// A bomb stops at the first monster, wall or door, or else at the end of its range.
    fn bomb_landing(&self, direction: Direction) -> Option<Cell> {
        let solid = self.ground.opaque() | self.monster_cells();
        let flight = || self.hero.at.ray(direction).take(BOMB_RANGE.into());
        flight().find(|&cell| solid.has(cell)).or_else(|| flight().last())
    }

    pub(in crate::dungeon) fn target(&self, action: Action) -> Cell {
        let cell = match action {
            Action::Move(direction) => self.hero.at.step(direction),
            Action::Aim(skill, direction) => self.aim(skill, direction),
            Action::Bomb(direction) => self.bomb_landing(direction),
            _ => None,
        };
        cell.unwrap_or(self.hero.at)
    }
}
