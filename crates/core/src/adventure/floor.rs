//! Laying out a floor: its room, pack, loot and stairs. Each has a stream of chance of its own.

use arrayvec::ArrayVec;

use super::board::{BOARD, Board, corners, square};
use super::content::biome::{BOSS_FLOORS, Feature, RESERVE_THREAT, THREAT};
use super::content::loot::{FINDS, FORKS};
use super::content::monster::{Move, Quirk};
use super::content::terrain::PLAIN;
use super::figures::{ELITE_DAMAGE, ELITE_HP, FLOORS, SIDE};
use super::{
    Biome, Cell, Cells, Handicap, Intent, Item, ItemKind, MonsterKind, Route, Setup, Stairs, State,
    Terrain, Unlock,
};
use crate::dungeon::chance::{Chance, Purpose};

/// The most monsters that a floor begins with, so that its board can be read.
const LARGEST_PACK: usize = 8;
/// The most of one kind, and the most that attack from afar.
const MOST_ALIKE: usize = 2;
const MOST_RANGED: usize = 3;
/// The range of an elite's HP, and the most that it deals.
const LEAST_ELITE_HP: u8 = 6;
const MOST_HP: u8 = 8;
const MOST_DAMAGE: u8 = 3;
/// No monster begins nearer to the hero, and no captive.
const NEAREST_MONSTER: u8 = 3;
const NEAREST_CAPTIVE: u8 = 6;
/// The most cells of a generated room that are in no open square of four.
const MOST_NARROW: u32 = 4;

impl State {
    /// The floor `floor` of a run, for this state's hero. Its monsters have yet to plan.
    pub(super) fn next_floor(&self, setup: Setup, floor: u8, route: Route) -> Self {
        let biome = biome(setup, floor);
        let floor_score = self.floor_score;
        let mut state =
            Self { floor, route, biome, floor_score, ..Self::new(self.hero.clone(), self.rank) };
        let chance = |purpose| Chance::new(setup.seed, floor, purpose);
        match biome.boss().boss().filter(|_| route == Route::Boss) {
            Some(boss) => state.lay_lair(boss.room, &mut chance(Purpose::Monsters)),
            None => {
                state.lay_room(setup, &mut chance(Purpose::Map));
                state.lay_pack(&mut chance(Purpose::Monsters));
                state.lay_loot(&mut chance(Purpose::Loot));
            }
        }
        state.route_stairs(&mut chance(Purpose::Dice));
        state
    }

    /// A boss's room is always the same, but not its company, nor where the hero comes in.
    fn lay_lair(&mut self, room: &str, chance: &mut Chance) {
        self.draw(room, false).expect("a test draws every room");
        let doorway = self.board.flagged(Cells::block(1, SIDE - 1, SIDE - 2, 1), PLAIN);
        self.hero.cell = chance.cell(doorway).unwrap_or(self.hero.cell);
        self.lay_pack(chance);
        for monster in &mut self.monsters {
            monster.minion = !monster.kind.is_boss();
            monster.intent = Intent::Rest;
        }
    }

    /// Two floors in three are drawn, and no drawn room comes twice in a run.
    fn lay_room(&mut self, setup: Setup, chance: &mut Chance) {
        if chance.below(3) == 0 {
            return self.generate_room(chance);
        }
        let mut rooms = self.biome.row().rooms.to_vec();
        Chance::new(setup.seed, 0, Purpose::Map).shuffle(&mut rooms);
        let room = rooms[usize::from(self.floor) % rooms.len()];
        self.draw(room, chance.below(2) == 0).expect("a test draws every room");
    }

    fn generate_room(&mut self, chance: &mut Chance) {
        let at = |x: u8, y: u8| Cell::new(x, y).unwrap_or(Cell::CORNER);
        self.hero.cell = at(chance.within(2..=5), SIDE - 1);
        let doors = [at(chance.within(0..=2), 0), at(chance.within(5..=7), 0)];
        self.stairs.extend(doors.map(|cell| Stairs { cell, route: Route::Shrine }));
        let kept = Cells::from_iter(doors) | self.hero.cell.beside() | self.hero.cell;
        loop {
            self.board = Board::bare();
            doors.into_iter().for_each(|door| self.board.set(door, Terrain::Stairs));
            for &Feature(terrain, patches, size) in self.biome.row().features {
                (0..patches).for_each(|_| self.lay_patch(terrain, size, kept, chance));
            }
            if self.is_connected() && self.is_roomy() {
                return;
            }
        }
    }

    fn lay_patch(&mut self, terrain: Terrain, size: u8, kept: Cells, chance: &mut Chance) {
        let inner = Cells::block(1, 1, SIDE - 2, SIDE - 2);
        let mut bare = self.board.among(BOARD - kept, Terrain::Floor);
        if matches!(terrain, Terrain::Wall | Terrain::Pit | Terrain::Lava) {
            // Obstacles that joined up would make a dead end, in which a pack only queues.
            bare -= (BOARD - self.walkable()).swell();
        }
        let mut edge = match terrain {
            Terrain::Coil => self.board.among(BOARD, Terrain::Water).spread(),
            _ => inner,
        };
        let mut patch = Cells::NONE;
        for _ in 0..chance.within(size.div_ceil(2)..=size) {
            let Some(cell) = chance.cell(edge & bare) else { return };
            self.board.set(cell, terrain);
            patch |= cell;
            edge = patch.spread() - patch;
        }
    }

    /// Whether the hero can reach every cell that can be stood on, however much cracked floor falls.
    pub(super) fn is_connected(&self) -> bool {
        let cracked = self.board.among(BOARD, Terrain::Cracked);
        let firm = self.walkable() - cracked;
        Cells::from(self.hero.cell).flood(firm) == firm && (cracked - firm.spread()).is_empty()
    }

    /// There is no dodging in a passage one cell wide, so a room has few.
    fn is_roomy(&self) -> bool {
        let squares = corners(self.walkable()).iter().map(square);
        squares.fold(self.walkable(), |narrow, square| narrow - square).count() <= MOST_NARROW
    }

    fn lay_pack(&mut self, chance: &mut Chance) {
        let hero = self.hero.cell;
        let budget = THREAT[usize::from(self.floor - 1)]
            + self.route.row()
            + self.rank.amount(Handicap::Packs) * self.biome.act();
        let elites = usize::from(self.route == Route::Elite)
            + usize::from(self.floor > 1 && self.rank.has(Handicap::Elites));
        let pack = draw_pack::<LARGEST_PACK>(self.biome, budget, elites, &[], chance);
        // What has no room on the board comes with the reserve.
        let spent: u8 = pack.iter().map(|&kind| kind.row().threat / size(kind)).sum();
        let reserve = match self.route {
            Route::Boss => 0,
            _ => RESERVE_THREAT[usize::from(self.floor - 1)] + budget.saturating_sub(spent),
        };
        self.reserve = draw_pack(self.biome, reserve, 0, &pack, chance);
        self.has_pack = true;
        for (place, kind) in pack.into_iter().enumerate() {
            let room = self.board.flagged(self.free(), PLAIN);
            let far: Cells =
                room.iter().filter(|cell| cell.distance(hero) >= NEAREST_MONSTER).collect();
            if let Some(monster) =
                chance.cell(far).and_then(|it| self.add(kind, it, place < elites))
            {
                // Two that aimed at once could leave no first move that is safe.
                monster.tired = kind.is_ranged();
            }
        }
        self.monsters.sort_by_key(|monster| monster.cell.distance(hero));
        let sleepers = self.monsters.len() / 4;
        self.monsters.iter_mut().rev().take(sleepers).for_each(|it| it.intent = Intent::Sleep);
    }

    fn lay_loot(&mut self, chance: &mut Chance) {
        let hero = self.hero.cell;
        let mut room = self.board.flagged(self.free(), PLAIN);
        if self.route == Route::Rescue {
            let steps =
                |waves: usize| Cells::from(hero).waves(self.walkable()).take(waves + 1).last();
            let near = steps(usize::from(NEAREST_CAPTIVE) - 1).unwrap_or_default();
            let far = steps(usize::from(NEAREST_CAPTIVE)).unwrap_or_default() - near;
            if let Some(cell) = chance.cell(far & room).or_else(|| chance.cell(room)) {
                self.items.push(Item { kind: ItemKind::Captive, cell });
                room -= cell;
            }
        }
        let gold = std::iter::repeat_n(ItemKind::Gold, chance.within(1..=2).into());
        for kind in gold.chain(*chance.pick(&FINDS)) {
            if let Some(cell) = chance.cell(room) {
                self.items.push(Item { kind, cell });
                room -= cell;
            }
        }
    }

    /// One staircase before a boss, and else two that differ.
    fn route_stairs(&mut self, chance: &mut Chance) {
        if self.floor == FLOORS {
            return;
        }
        if BOSS_FLOORS.contains(&(self.floor + 1)) {
            let spare = self.stairs.remove(chance.below(2) as usize);
            self.board.set(spare.cell, Terrain::Floor);
            self.stairs[0].route = Route::Boss;
            return;
        }
        let mut routes = match self.floor + 1 {
            // Kills would else pile up unspent, so each later act has a shop before its boss.
            floor if BOSS_FLOORS[1..].contains(&(floor + 1)) => {
                [Route::Shop, *chance.pick(&[Route::Elite, Route::Shrine])]
            }
            _ => *chance.pick(FORKS),
        };
        chance.shuffle(&mut routes);
        self.stairs.sort_by_key(|stairs| stairs.cell.x());
        self.stairs.iter_mut().zip(routes).for_each(|(stairs, route)| stairs.route = route);
    }
}

fn biome(setup: Setup, floor: u8) -> Biome {
    let act = 1 + BOSS_FLOORS.iter().filter(|&&last| last < floor).count() as u8;
    let open = |biome: &Biome| biome.act() == act && setup.feats.allows(Unlock::Biome(*biome));
    let biomes: Vec<Biome> = Biome::ALL.iter().copied().filter(open).collect();
    *Chance::new(setup.seed, FLOORS + act, Purpose::Map).pick(&biomes)
}

/// How many of a kind come together.
fn size(kind: MonsterKind) -> u8 {
    if kind.row().quirk == Quirk::Pairs { 2 } else { 1 }
}

/// Whether a kind may be an elite: it stays within the largest numbers, and doesn't keep its
/// distance, which would make its fight a chase.
fn may_be_elite(kind: MonsterKind) -> bool {
    let attacks = kind.attacks();
    (LEAST_ELITE_HP..=MOST_HP).contains(&(kind.row().hp + ELITE_HP))
        && attacks.iter().all(|&(_, damage)| damage + ELITE_DAMAGE <= MOST_DAMAGE)
        && attacks.iter().any(|(attack, _)| attack.row().near == 1)
}

/// The first `elites` of the pack are fit to be elites. Those that shoot or cast count with their
/// like among the `earlier`, since several of such a kind leave a hero no good move.
fn draw_pack<const MOST: usize>(
    biome: Biome,
    mut budget: u8,
    elites: usize,
    earlier: &[MonsterKind],
    chance: &mut Chance,
) -> ArrayVec<MonsterKind, MOST> {
    let is_ranged = |kind: &&MonsterKind| matches!(kind.row().moves[0], Move::Hit(attack, _) if attack.is_ranged());
    let mut pack = ArrayVec::<MonsterKind, MOST>::new();
    loop {
        let fits = |kind: &&MonsterKind| {
            let counted =
                pack.iter().chain(earlier.iter().filter(|it| it.is_ranged() || it.casts()));
            kind.row().threat <= budget
                && (pack.len() >= elites || may_be_elite(**kind))
                && usize::from(size(**kind)) <= pack.remaining_capacity()
                && counted.filter(|other| other == kind).count() < MOST_ALIKE
                && (!is_ranged(kind) || pack.iter().filter(is_ranged).count() < MOST_RANGED)
        };
        let choices: Vec<MonsterKind> = biome.row().monsters.iter().filter(fits).copied().collect();
        if choices.is_empty() {
            return pack;
        }
        let kind = *chance.pick(&choices);
        budget -= kind.row().threat;
        pack.extend(std::iter::repeat_n(kind, size(kind).into()));
    }
}
