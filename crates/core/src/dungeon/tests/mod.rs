//! Most of these tests are a drawn map and what happens on it.

use super::chance::Dice;
use super::ground::{Ground, signs};
use super::state::State;
use super::turn::Turn;
use super::*;

mod classic;
mod floors;
mod heroes;
mod monsters;
mod player_aids;
mod random_play;
mod relics;
mod terrain;

const HERO_HP: i32 = 50;
const MONSTER: Stats = Stats { hp: 20, atk: 4, def: 0, xp: 1 };

fn cell(x: u8, y: u8) -> Cell {
    Cell::new(x, y).unwrap()
}

/// A game on a drawn map, whose rows are split by spaces. So that tuning breaks no test, the hero has
/// 50 HP, ATK 5 and no DEF, every monster is awake with 20 HP, ATK 4 and no DEF, and every roll is 0.
/// The hero is the witch, whose blows are plain, without her skill.
#[derive(Clone)]
struct Drawn {
    state: State,
    area: Cells,
    events: Vec<Event>,
}

fn draw(map: &str) -> Drawn {
    let mut game = Drawn::new(Mode::Adventure, map);
    Turn::new(&mut game.state, Dice::LOWEST, None, None).plan();
    game
}

impl Drawn {
    fn new(mode: Mode, map: &str) -> Self {
        let mut state = State::new(Rules::newest(mode), Class::Witch);
        state.ground = Ground::drawn(map);
        state.seen = Cells::ALL;
        state.torch = 100;
        state.hero = Hero { hp: HERO_HP, max_hp: HERO_HP, atk: 5, def: 0, ..state.hero };
        state.skills.clear();
        for (at, sign) in signs(map) {
            if sign == '@' {
                state.hero.at = at;
            } else if let Some(&kind) = MonsterKind::ALL.iter().find(|kind| kind.sign() == sign) {
                state.monsters.push(Monster::new(kind, MONSTER, at, Intent::Idle));
            }
        }
        Self { state, area: signs(map).map(|sign| sign.0).collect(), events: Vec::new() }
    }

    fn with(mut self, change: impl FnOnce(&mut State)) -> Self {
        change(&mut self.state);
        self
    }

    fn skill(self, skill: Skill) -> Self {
        self.with(|state| state.skills.push((skill, 0)))
    }

    fn relic(self, relic: Relic) -> Self {
        self.with(|state| Turn::new(state, Dice::LOWEST, None, None).gain_relic(relic))
    }

    fn item(self, kind: ItemKind, at: Cell, value: i32) -> Self {
        self.with(|state| state.items.push(Item { kind, at, value }))
    }

    fn hp(self, hp: i32) -> Self {
        self.with(|state| state.hero.hp = hp)
    }

    /// Leaves the first monster with this much HP.
    fn weaken(self, hp: i32) -> Self {
        self.with(|state| state.monsters[0].hp = hp)
    }

    /// Plays actions, split by commas.
    #[track_caller]
    fn play(mut self, actions: &str) -> Self {
        for text in actions.split(',') {
            assert!(self.allows(text), "`{text}` is not legal on {}", self.map());
            let log = Some(&mut self.events);
            Turn::new(&mut self.state, Dice::LOWEST, Some(1.into()), log)
                .play(text.parse().unwrap());
        }
        self
    }

    fn allows(&self, action: &str) -> bool {
        self.state.actions().contains(&action.parse().unwrap())
    }

    /// The map as it is now, with `x` on empty marked cells.
    fn map(&self) -> String {
        let state = &self.state;
        let sign = |at| match state.monster_at(at) {
            _ if at == state.hero.at => '@',
            Some(index) => state.monsters[index].kind.sign(),
            None if state.marks().has(at) => 'x',
            None => state.ground.terrain(at).sign(),
        };
        let signs = self.area.iter().flat_map(|at| [(at.x() == 0).then_some(' '), Some(sign(at))]);
        signs.flatten().skip(1).collect()
    }

    /// The HP that the hero lacks.
    fn harm(&self) -> i32 {
        HERO_HP - self.state.hero.hp
    }

    /// The HP that each living monster lacks, in the order drawn.
    fn wounds(&self) -> Vec<i32> {
        self.state.monsters.iter().map(|monster| MONSTER.hp - monster.hp).collect()
    }

    fn intents(&self) -> Vec<Intent> {
        self.state.monsters.iter().map(|monster| monster.intent).collect()
    }

    fn run(self) -> Run {
        Run { seed: 1.into(), state: self.state, history: Vec::new() }
    }
}

fn hazard(cause: Cause) -> i32 {
    Rules::newest(Mode::Adventure).hazard(cause, 1)
}
