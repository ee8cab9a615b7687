//! A beam search over a few turns, and the worth of where it gets to.
//!
//! The daily run is whatever the look-ahead bot wins, so its weights and budget are part of a rules
//! version: a change must keep the old ones for the old `Rules::version`. Golden dailies pin them.

use stonestairs_core::dungeon::{Action, Guess, Intent, ItemKind, Monster, Skill, Status};

use super::route::Distances;

/// The worth of one hit point. Everything else is weighed against it.
const HP: i32 = 20;
const DECIDED: i32 = 1_000_000;

/// What a search is after.
pub(super) struct Aim {
    pub floor: u8,
    /// How far each cell is from where the hero wants to be.
    pub distances: Distances,
    /// The hero wants to get there, not to fight.
    pub hurrying: bool,
    /// Turns since anything was gained. The more there are, the dearer a trade may be.
    pub stalled: i32,
}

/// Some actions, and where they lead.
pub(super) struct Line {
    pub guess: Guess,
    pub first: Action,
    /// The place in the previous beam of the line that this one extends, and by what.
    pub step: (usize, Action),
    /// Each turn counts for twice the one before it: where a line ends matters most, and of two
    /// that end alike, the quicker is better.
    pub worth: i32,
}

pub(super) fn is_awake(monster: &Monster) -> bool {
    monster.intent != Intent::Sleep
}

impl Aim {
    fn worth(&self, guess: &Guess) -> i32 {
        let hero = guess.hero();
        match guess.status() {
            Status::Dead => return -DECIDED,
            Status::Won => return DECIDED + hero.hp,
            Status::Playing => {}
        }
        let health = HP * (hero.hp + hero.hp.min(hero.max_hp / 3));
        if guess.floor() != self.floor {
            return health + if self.hurrying { DECIDED / 2 } else { -DECIDED / 2 };
        }
        let strength =
            HP * (12 * (hero.atk + hero.def) + 8 * hero.bombs + 2 * i32::from(hero.empowered));
        let cooling = guess.skills().iter().map(|&(skill, left)| match skill {
            Skill::Heal if left > 0 => HP * (hero.max_hp / 2 - 1),
            _ => i32::from(left),
        });
        let relics = HP * 30 * guess.relics().len() as i32;
        let burden: i32 = guess.monsters().iter().map(|monster| self.burden(guess, monster)).sum();
        let distance = self.distances.from(hero.at).unwrap_or(30);
        let errand =
            if self.hurrying { 2 * HP * distance + burden / 4 } else { 3 * distance + burden };
        let potions = guess.items().iter().filter(|item| item.kind == ItemKind::Health);
        let stored: i32 = potions.map(|item| HP * item.value * 2 / 3).sum();
        health + strength + relics + stored - cooling.sum::<i32>() - errand
    }

    /// A little more than a monster would deal in a plain trade of blows, so that a trade is just better
    /// than stalling, and a trick is better still.
    fn burden(&self, guess: &Guess, monster: &Monster) -> i32 {
        let hero = guess.hero();
        let bite = HP * (monster.atk - hero.def + 1).max(1);
        let blow = (hero.atk - monster.def).max(1);
        let trade = bite * monster.hp * (10 + self.stalled) / (8 * blow);
        let threat = if monster.marks.has(hero.at) { bite / 4 } else { 0 };
        let reward = if monster.xp > 0 { 3 * HP } else { HP };
        trade + threat + reward + bite / 2
    }

    /// Each line that is one action longer than one of `beam`, the best `width` of them kept.
    pub(super) fn extend(&self, beam: &[Line], width: usize) -> Vec<Line> {
        let mut lines = Vec::with_capacity(beam.len() * 12);
        for (index, line) in beam.iter().enumerate() {
            let over = line.guess.status() != Status::Playing || line.guess.floor() != self.floor;
            for action in if over { vec![Action::Wait] } else { line.guess.actions() } {
                let guess = if over { line.guess.clone() } else { line.guess.after(action) };
                let worth = line.worth / 2 + self.worth(&guess);
                lines.push(Line { guess, first: line.first, step: (index, action), worth });
            }
        }
        best(lines, width)
    }

    /// The lines that are one of `actions` long.
    pub(super) fn begin(&self, guess: &Guess, actions: &[Action], width: usize) -> Vec<Line> {
        let lines = actions.iter().map(|&first| {
            let guess = guess.after(first);
            Line { worth: self.worth(&guess), guess, first, step: (0, first) }
        });
        best(lines.collect(), width)
    }
}

/// Lines of equal worth that end on the same cell are nearly always one position, so only the first
/// of them is kept.
fn best(lines: Vec<Line>, width: usize) -> Vec<Line> {
    let mut order: Vec<usize> = (0..lines.len()).collect();
    order.sort_by_key(|&index| -lines[index].worth);
    order.dedup_by_key(|&mut index| (lines[index].worth, lines[index].guess.hero().at));
    let mut lines: Vec<_> = lines.into_iter().map(Some).collect();
    order.into_iter().take(width).filter_map(|index| lines[index].take()).collect()
}
