//! A drawn map to play on, and what has happened on it.

use std::ops::Deref;

use crate::adventure::turn::Turn;
use crate::adventure::*;

/// A test's map has three more signs, for rats that never act: a dummy, a dummy that is stunned, and
/// a victim with 1 HP.
const DUMMY: char = 'd';
const STUNNED_DUMMY: char = 'z';
const VICTIM: char = 'v';
const DUMMY_HP: u8 = 90;

/// Monsters are numbered from 1, in the order in which the map is read.
#[derive(Clone)]
pub(super) struct Fight {
    pub state: State,
    pub events: Vec<Event>,
    dummies: Vec<PieceId>,
}

pub(super) fn cell(x: u8, y: u8) -> Cell {
    Cell::new(x, y).unwrap()
}

pub(super) fn knight(map: &str) -> Fight {
    draw(Class::Knight, map)
}

/// Her attack hits one cell, and does nothing else.
pub(super) fn sapper(map: &str) -> Fight {
    draw(Class::Sapper, map)
}

pub(super) fn draw(class: Class, map: &str) -> Fight {
    Fight::laid(class, map).begin()
}

/// A pack's floor, just cleared by a hero who has `hp` and has lost `harm` on it.
pub(super) fn pack_beaten(rank: Rank, hp: u8, harm: u8) -> Fight {
    let pack = |state: &mut State| {
        state.rank = rank;
        state.has_pack = true;
        state.harm = harm;
    };
    knight("@v").clearable().at_hp(hp).edit(pack).play("right")
}

impl Fight {
    /// The floor before the hero arrives. It is never cleared, since a monster is always due.
    pub(super) fn laid(class: Class, map: &str) -> Self {
        let mut state = State::new(Hero::new(class, class.row().hp), Rank::default());
        state.draw(&map.replace([DUMMY, STUNNED_DUMMY, VICTIM], "r"), false).unwrap();
        let due = Arrival::minion(MonsterKind::Rat, cell(10, 10));
        state.arrivals.push(Arrival { turns: u8::MAX, minion: false, ..due });
        let rows: Vec<&str> = map.split_whitespace().collect();
        let mut dummies = Vec::new();
        for monster in &mut state.monsters {
            let (x, y) = (usize::from(monster.cell.x()), usize::from(monster.cell.y()));
            let sign = char::from(rows[y].as_bytes()[x]);
            if sign != monster.kind.sign() {
                monster.max_hp = if sign == VICTIM { 1 } else { DUMMY_HP };
                monster.hp = monster.max_hp;
                dummies.push(monster.id);
            }
            if sign == STUNNED_DUMMY {
                monster.stun = DUMMY_HP;
                monster.intent = Intent::Stunned;
            }
        }
        Self { state, events: Vec::new(), dummies }
    }

    pub(super) fn begin(mut self) -> Self {
        self.tire_dummies();
        Turn::new(&mut self.state, Some(&mut self.events)).arrive();
        self
    }

    /// Lets the floor be cleared.
    pub(super) fn clearable(self) -> Self {
        self.edit(|state| state.arrivals.retain(|arrival| arrival.cell != cell(10, 10)))
    }

    pub(super) fn with(mut self, ware: Ware) -> Self {
        self.state = self.state.with(ware);
        self
    }

    pub(super) fn edit(mut self, change: impl FnOnce(&mut State)) -> Self {
        change(&mut self.state);
        self
    }

    pub(super) fn at_hp(self, hp: u8) -> Self {
        self.edit(|state| state.hero.hp = hp)
    }

    pub(super) fn at_resource(self, resource: u8) -> Self {
        self.edit(|state| state.hero.resource = resource)
    }

    pub(super) fn charged(self) -> Self {
        let most = self.hero.class.most_resource();
        self.at_resource(most)
    }

    /// Takes actions that are separated by commas.
    #[track_caller]
    pub(super) fn play(mut self, actions: &str) -> Self {
        for action in actions.split(',') {
            self.tire_dummies();
            match self.state.apply(action.parse().unwrap()) {
                Ok(events) => self.events.extend(events),
                Err(error) => panic!("{error}\n{}", self.state),
            }
        }
        self
    }

    #[track_caller]
    pub(super) fn repeat(mut self, actions: &str, times: u8) -> Self {
        for _ in 0..times {
            self = self.play(actions);
        }
        self
    }

    pub(super) fn can(&self, action: &str) -> bool {
        self.allows(action.parse().unwrap())
    }

    pub(super) fn monster(&self, number: u16) -> Option<&Monster> {
        self.monsters().iter().find(|monster| monster.id.number() == number)
    }

    #[track_caller]
    pub(super) fn place(&self, number: u16) -> Cell {
        self.monster(number).expect("it lives").cell
    }

    pub(super) fn is_dead(&self, number: u16) -> bool {
        self.count(|it| matches!(it, Event::Slain { piece, .. } if piece.number() == number)) > 0
    }

    pub(super) fn is_stunned(&self, number: u16) -> bool {
        self.monster(number).is_some_and(|monster| monster.intent == Intent::Stunned)
    }

    /// All the damage that a monster has taken.
    pub(super) fn dealt(&self, number: u16) -> u8 {
        let amounts = self.events.iter().map(|event| match *event {
            Event::Hurt { piece, amount, .. } if piece.number() == number => amount,
            _ => 0,
        });
        amounts.sum()
    }

    /// The same for each of the first few monsters.
    pub(super) fn dealt_each<const COUNT: usize>(&self) -> [u8; COUNT] {
        std::array::from_fn(|index| self.dealt(index as u16 + 1))
    }

    pub(super) fn count(&self, is_counted: impl Fn(&Event) -> bool) -> u8 {
        self.events.iter().filter(|event| is_counted(event)).count() as u8
    }

    /// The actions that the hero gets before a monster's stun ends.
    pub(super) fn turns_stunned(&self, number: u16) -> u8 {
        let later = std::iter::successors(Some(self.clone()), |it| Some(it.clone().play("wait")));
        later.take_while(|fight| fight.is_stunned(number)).count() as u8
    }

    fn tire_dummies(&mut self) {
        let monsters = self.state.monsters.iter_mut();
        monsters.filter(|it| self.dummies.contains(&it.id)).for_each(|it| it.tired = true);
    }
}

impl Deref for Fight {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

/// A row of bare floor.
pub(super) fn gap(cells: u8) -> String {
    ".".repeat(cells.into())
}
