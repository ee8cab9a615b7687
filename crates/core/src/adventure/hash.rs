//! A state's fingerprint. Replay codes hold it, so what it reads, and in what order, never changes.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::board::BOARD;
use super::{Cell, Hero, Intent, Monster, State, Ware};

struct Encoder(FnvHasher);

impl Encoder {
    fn bytes(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn word(&mut self, word: u16) {
        self.bytes(&word.to_le_bytes());
    }

    fn cell(&mut self, cell: Cell) {
        self.bytes(&[cell.x(), cell.y()]);
    }

    fn hero(&mut self, hero: &Hero) {
        self.cell(hero.cell);
        self.bytes(&[hero.class as u8, hero.hp, hero.max_hp, hero.shield, hero.resource]);
        self.bytes(&[hero.bombs, hero.scrolls, hero.edge]);
        self.bytes(&[hero.empowered, hero.hasted, hero.webbed, hero.healed].map(u8::from));
        self.bytes(&hero.upgrades.map(|upgrade| upgrade.map_or(u8::MAX, |it| it as u8)));
        [hero.gold, hero.kills, hero.purse].into_iter().for_each(|count| self.word(count));
        self.bytes(&hero.relics.to_le_bytes());
        hero.relics().for_each(|relic| self.bytes(&[hero.counters[relic as usize]]));
    }

    fn monster(&mut self, it: &Monster) {
        self.word(it.id.number());
        self.cell(it.cell);
        self.bytes(&[it.kind as u8, it.hp, it.max_hp, it.stun, it.wary, it.spell_wait]);
        self.bytes(&[it.elite, it.minion, it.warded, it.tired, it.has_split].map(u8::from));
        match it.intent {
            Intent::Sleep => self.bytes(&[0]),
            Intent::Stunned => self.bytes(&[1]),
            Intent::Rest => self.bytes(&[2]),
            Intent::Step(to) => self.bytes(&[3, to.x(), to.y()]),
            Intent::Attack(aim) => {
                self.bytes(&[4, aim.attack as u8, aim.direction as u8, aim.damage]);
                self.bytes(&[aim.offset.0 as u8, aim.offset.1 as u8]);
            }
            Intent::Ward(piece) => {
                self.bytes(&[5]);
                self.word(piece.number());
            }
            Intent::Summon(kind) => self.bytes(&[6, kind as u8]),
        }
        if it.kind.is_boss() {
            self.bytes(&[it.next_move]);
        }
    }

    fn ware(&mut self, ware: Ware) {
        self.bytes(&match ware {
            Ware::Relic(relic) => [0, relic as u8],
            Ware::Upgrade(upgrade) => [1, upgrade as u8],
            Ware::Heal(amount) => [2, amount],
            Ware::Bomb => [3, 0],
            Ware::Scroll => [4, 0],
        });
    }
}

impl State {
    /// A hash of the whole state, the same on every target.
    pub fn fingerprint(&self) -> u64 {
        let mut out = Encoder(FnvHasher::default());
        out.bytes(&[self.phase as u8, self.rank.number(), self.biome as u8, self.route as u8]);
        out.bytes(&[self.floor, self.turn, self.harm]);
        out.word(self.floor_score);
        for cell in BOARD.iter() {
            out.bytes(&[self.board.at(cell) as u8 | self.board.fuel(cell) << 5]);
        }
        out.hero(&self.hero);
        let lists = [self.monsters.len(), self.arrivals.len(), self.items.len(), self.offers.len()];
        out.bytes(&lists.map(|length| length as u8));
        self.monsters.iter().for_each(|monster| out.monster(monster));
        for it in &self.arrivals {
            out.cell(it.cell);
            out.bytes(&[
                it.kind as u8,
                it.turns,
                it.rises.into(),
                it.elite.into(),
                it.minion.into(),
            ]);
        }
        out.bytes(&[self.reserve.len() as u8]);
        self.reserve.iter().for_each(|&kind| out.bytes(&[kind as u8]));
        for item in &self.items {
            out.bytes(&[item.kind as u8, item.cell.x(), item.cell.y()]);
        }
        for offer in &self.offers {
            out.ware(offer.ware);
            out.bytes(&[offer.price, offer.sold.into()]);
        }
        self.stairs.iter().for_each(|stairs| out.bytes(&[stairs.route as u8]));
        out.0.finish()
    }
}
