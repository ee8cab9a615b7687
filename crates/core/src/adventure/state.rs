//! A floor and its hero, as the player sees them.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::board::{BOARD, Board};
use super::content::attack::SideEffect;
use super::content::terrain::BURNS;
use super::figures::{self, ELITE_HP};
use super::{
    Arrival, Biome, Cause, Cell, Cells, Handicap, Hero, Intent, Item, ItemKind, Monster,
    MonsterKind, PieceId, Rank, Route, Terrain, Ware,
};
use crate::dungeon::content::ids;

ids! {
    /// What the player is asked for.
    #[non_exhaustive]
    pub enum Phase {
        /// A move in the fight.
        Fight = "explore",
        /// One of the offers, or none.
        Offer = "offer",
        /// Any of the offers that the purse covers, and then to leave.
        Shop = "shop",
        /// Which stairs to take.
        Stairs = "stairs",
        /// Nothing: the stairs were taken on a state without its run, which alone knows the next
        /// floor.
        Left = "left",
        /// Nothing: the hero is dead.
        Dead = "dead",
        /// Nothing: the run is won.
        Won = "won",
    }
}

impl Phase {
    /// Whether no action is left.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Left | Self::Dead | Self::Won)
    }
}

/// A staircase, and what waits below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Stairs {
    /// Where it is.
    pub cell: Cell,
    /// The next floor's risk and reward.
    pub route: Route,
}

/// One thing on offer or for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Offer {
    /// What it is.
    pub ware: Ware,
    /// In kills. Nothing outside a shop.
    pub price: u8,
    /// It has been bought, and the shop has no more.
    pub sold: bool,
}

pub(super) const MOST_MONSTERS: usize = 16;
pub(super) const LARGEST_RESERVE: usize = 12;

/// A floor and its hero. It holds nothing that the player can't see, and nothing on the heap.
///
/// Without its [`Run`](super::Run), a cleared floor goes straight to [`Phase::Stairs`], with no
/// offer, and the stairs lead to [`Phase::Left`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) board: Board,
    pub(super) hero: Hero,
    pub(super) monsters: ArrayVec<Monster, MOST_MONSTERS>,
    pub(super) arrivals: ArrayVec<Arrival, 12>,
    pub(super) reserve: ArrayVec<MonsterKind, LARGEST_RESERVE>,
    pub(super) items: ArrayVec<Item, 6>,
    pub(super) stairs: ArrayVec<Stairs, 2>,
    pub(super) offers: ArrayVec<Offer, 6>,
    /// Where a boss's room began with each terrain that is restocked.
    pub(super) stock: [Cells; 2],
    /// The floor's monsters came as a pack, the last of which flees.
    pub(super) has_pack: bool,
    pub(super) phase: Phase,
    pub(super) rank: Rank,
    pub(super) biome: Biome,
    pub(super) route: Route,
    pub(super) floor: u8,
    pub(super) turn: u8,
    pub(super) last_id: u16,
    pub(super) harm: u8,
    /// The score for floors cleared so far.
    pub(super) floor_score: u16,
    pub(super) death: Option<Cause>,
}

impl State {
    /// An empty first floor.
    pub(super) fn new(hero: Hero, rank: Rank) -> Self {
        Self {
            board: Board::bare(),
            hero,
            monsters: ArrayVec::new(),
            arrivals: ArrayVec::new(),
            reserve: ArrayVec::new(),
            items: ArrayVec::new(),
            stairs: ArrayVec::new(),
            offers: ArrayVec::new(),
            stock: [Cells::NONE; _],
            has_pack: false,
            phase: Phase::Fight,
            rank,
            biome: Biome::Crypt,
            route: Route::Entrance,
            floor: 1,
            turn: 0,
            last_id: 0,
            harm: 0,
            floor_score: 0,
            death: None,
        }
    }

    /// What the player is asked for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The floor, from 1.
    pub fn floor(&self) -> u8 {
        self.floor
    }

    /// The turns that have passed on this floor.
    pub fn turn(&self) -> u8 {
        self.turn
    }

    /// The run's rank.
    pub fn rank(&self) -> Rank {
        self.rank
    }

    /// This act's biome.
    pub fn biome(&self) -> Biome {
        self.biome
    }

    /// This floor's risk and reward.
    pub fn route(&self) -> Route {
        self.route
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The living monsters, in the order in which they act.
    pub fn monsters(&self) -> &[Monster] {
        &self.monsters
    }

    /// The monsters that are on their way.
    pub fn arrivals(&self) -> &[Arrival] {
        &self.arrivals
    }

    /// The rest of the pack, which has yet to be marked on the board.
    pub fn reserve(&self) -> &[MonsterKind] {
        &self.reserve
    }

    /// How many of the floor's own monsters are left: on the board, marked, or in reserve.
    pub fn monsters_left(&self) -> usize {
        let marked = self.arrivals.iter().filter(|arrival| !arrival.minion).count();
        self.living().filter(|(_, monster)| !monster.minion).count() + marked + self.reserve.len()
    }

    /// The loot, and any captive.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The stairs, in the order of [`Action::Descend`](super::Action::Descend).
    pub fn stairs(&self) -> &[Stairs] {
        &self.stairs
    }

    /// What is on offer or for sale.
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// The HP that the hero has lost on this floor.
    pub fn harm(&self) -> u8 {
        self.harm
    }

    /// What killed the hero.
    pub fn death(&self) -> Option<Cause> {
        self.death
    }

    /// Every cell of the floor.
    pub fn cells(&self) -> Cells {
        BOARD
    }

    /// The cells that the hero could stand on, if no monster were there.
    pub fn walkable(&self) -> Cells {
        self.board.walkable()
    }

    /// A cell's terrain. Beyond the floor is wall.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.board.at(cell)
    }

    /// The cells that are on fire.
    pub fn fire(&self) -> Cells {
        self.board.fire
    }

    /// The monster that covers a cell.
    pub fn monster_at(&self, cell: Cell) -> Option<&Monster> {
        self.index_at(cell).map(|index| &self.monsters[index])
    }

    /// The cells that a monster will attack, as things stand.
    pub fn marks(&self, monster: &Monster) -> Cells {
        match monster.intent {
            Intent::Attack(aim) if monster.hp > 0 => {
                aim.marks(monster.cell, monster.cells(), &self.board)
            }
            _ => Cells::NONE,
        }
    }

    /// The cells that an attack, fire or an armed trap will hit this turn.
    pub fn threatened(&self) -> Cells {
        self.marked() | self.board.fire | self.board.armed
    }

    /// What the marks, fire and trap on a cell add up to. It takes no account of who is there, nor
    /// of what one attack does to another: [`State::preview`] does.
    pub fn danger(&self, cell: Cell) -> u8 {
        let wet = self.terrain(cell) == Terrain::Water;
        let attacks = self.monsters.iter().map(|monster| match monster.intent {
            Intent::Attack(aim) if self.marks(monster).has(cell) => {
                match aim.attack.row().side_effect {
                    SideEffect::Lightning if wet => aim.damage + figures::WET,
                    _ => aim.damage,
                }
            }
            _ => 0,
        });
        let lit = self.monsters.iter().any(|monster| {
            matches!(monster.intent, Intent::Attack(aim) if aim.attack.row().side_effect == SideEffect::Fire)
                && self.marks(monster).has(cell)
                && self.terrain(cell).has(BURNS)
        });
        let fire = if lit || self.board.fire.has(cell) { figures::FIRE } else { 0 };
        let trap = if self.board.armed.has(cell) { figures::TRAP } else { 0 };
        attacks.sum::<u8>() + fire + trap
    }

    /// The most turns until the reserve is announced, if there is one.
    pub fn turns_to_reserve(&self) -> Option<u8> {
        let due = figures::RESERVE_TURN - self.rank.amount(Handicap::Hurry);
        (!self.reserve.is_empty()).then(|| due.saturating_sub(self.turn))
    }

    /// The turns until the next reinforcements are announced.
    pub fn turns_to_wave(&self) -> u8 {
        match self.turn.checked_sub(self.first_wave()) {
            Some(since) => figures::WAVE_TURNS - since % figures::WAVE_TURNS,
            None => self.first_wave() - self.turn,
        }
    }

    /// The turns left in which to reach this floor's captive, if one waits.
    pub fn turns_to_rescue(&self) -> Option<u8> {
        let waits = self.items.iter().any(|item| item.kind == ItemKind::Captive);
        waits.then(|| figures::RESCUE_TURNS - self.turn)
    }

    /// The score so far.
    pub fn score(&self) -> u32 {
        let hero = &self.hero;
        let win = figures::WIN_SCORE
            + u16::from(hero.hp) * figures::HP_SCORE
            + u16::from(self.rank.number()) * figures::RANK_SCORE;
        let win = if self.phase == Phase::Won { win } else { 0 };
        u32::from(hero.gold + hero.kills * figures::KILL_SCORE + self.floor_score + win)
    }

    /// The floor's own monsters are dead, but for one of a pack that is no elite and no boss.
    pub(super) fn is_beaten(&self) -> bool {
        let flees = |it: &Monster| !it.minion && !it.elite && !it.kind.is_boss();
        match self.monsters_left() {
            0 => true,
            1 => self.has_pack && self.living().any(|(_, monster)| flees(monster)),
            _ => false,
        }
    }

    pub(super) fn first_wave(&self) -> u8 {
        figures::FIRST_WAVE - self.rank.amount(Handicap::Hurry)
    }

    pub(super) fn marked(&self) -> Cells {
        self.monsters.iter().fold(Cells::NONE, |all, monster| all | self.marks(monster))
    }

    /// The dead stay in the list until the action ends, so that indexes hold.
    pub(super) fn living(&self) -> impl Iterator<Item = (usize, &Monster)> {
        self.monsters.iter().enumerate().filter(|(_, monster)| monster.hp > 0)
    }

    pub(super) fn index_at(&self, cell: Cell) -> Option<usize> {
        self.living().find(|(_, monster)| monster.covers(cell)).map(|(index, _)| index)
    }

    pub(super) fn indexes_in(&self, cells: Cells) -> ArrayVec<usize, MOST_MONSTERS> {
        let inside = self.living().filter(|(_, monster)| !(monster.cells() & cells).is_empty());
        inside.map(|(index, _)| index).collect()
    }

    pub(super) fn monster_cells(&self) -> Cells {
        self.living().fold(Cells::NONE, |all, (_, monster)| all | monster.cells())
    }

    pub(super) fn occupied(&self) -> Cells {
        self.monster_cells() | self.hero.cell
    }

    /// The cells that can be stood on and have nobody on them.
    pub(super) fn free(&self) -> Cells {
        self.board.walkable() - self.occupied()
    }

    /// Adds a monster of the floor's own, unless the floor is full.
    pub(super) fn add(
        &mut self,
        kind: MonsterKind,
        cell: Cell,
        elite: bool,
    ) -> Option<&mut Monster> {
        let handicap = if kind.is_boss() { Handicap::Bosses } else { Handicap::Tough };
        let hp = kind.row().hp + self.rank.amount(handicap) + if elite { ELITE_HP } else { 0 };
        let monster = Monster {
            id: PieceId(self.last_id + 1),
            kind,
            cell,
            hp,
            max_hp: hp,
            elite,
            minion: false,
            warded: false,
            intent: Intent::Rest,
            stun: 0,
            wary: 0,
            tired: false,
            has_split: false,
            spell_wait: 0,
            next_move: 0,
        };
        self.monsters.try_push(monster).ok()?;
        self.last_id += 1;
        self.monsters.last_mut()
    }
}
