//! Fouls, fours and defences, read off the incremental state.

use stonestairs_core::gomoku::Rule;

use super::{BLACK, Cell, CellSet, OFFSETS, Position, Shape, Threat};

const FOURS: [Threat; 5] =
    [Threat::Four, Threat::FourAndMore, Threat::FourThree, Threat::DoubtfulFour, Threat::Win];

impl Position {
    pub(crate) fn has_fouls(&self, side: usize) -> bool {
        side == BLACK && self.rule == Rule::Renju
    }

    /// Whether the side to move may play on an empty `cell`.
    #[inline]
    pub(crate) fn allows(&mut self, cell: Cell) -> bool {
        !self.has_fouls(self.side) || !self.is_foul(cell)
    }

    pub(crate) fn legal(&mut self, cells: CellSet) -> CellSet {
        cells.into_iter().filter(|&cell| self.allows(cell)).collect()
    }

    /// Black must be to move.
    fn is_foul(&mut self, cell: Cell) -> bool {
        match self.threat(BLACK, cell) {
            Threat::Foul => return true,
            Threat::DoubleThree | Threat::DoubtfulFour => {}
            _ => return false,
        }
        let (sight, ply) = (self.sight(cell), self.ply());
        self.play(cell);
        self.pass();
        let threes = (0..4).filter(|&line| {
            // An open four is unbroken, so only the nearest gap on either side can make it.
            self.line(cell, line).shapes[BLACK] == Shape::OpenThree
                && [2 * line, 2 * line + 1].into_iter().any(|way| {
                    let gaps = (sight >> (8 * way)) as u8;
                    gaps != 0 && {
                        let gap = cell.shifted(OFFSETS[8 * way + gaps.trailing_zeros() as usize]);
                        self.line(gap, line).shapes[BLACK] == Shape::OpenFour
                            && self.run_reaches(gap, way ^ 1, gaps.trailing_zeros())
                            && self.threat(BLACK, gap) != Threat::Five
                            && !self.is_foul(gap)
                    }
                })
        });
        let foul = threes.count() > 1;
        self.undo_to(ply);
        foul
    }

    /// Whether Black's stones run unbroken from `gap` to the point `distance` along `way`.
    fn run_reaches(&self, gap: Cell, way: usize, distance: u32) -> bool {
        self.tables.black_run(self.spots[gap.index()].rays[way]) > distance
    }

    /// Where `side` can make a four. Black's doubtful ones are among them.
    pub(crate) fn fours(&self, side: usize) -> CellSet {
        FOURS.iter().fold(CellSet::default(), |all, &four| all | self.cells(side, four))
    }

    /// Where `side` can make a three of any kind, or better.
    pub(crate) fn threes_or_more(&self, side: usize) -> CellSet {
        self.empty.into_iter().filter(|cell| self.spots[cell.index()].weights[side] > 0).collect()
    }

    /// Whether `side` can make a four that is at least `weakest`.
    pub(crate) fn has_four(&self, side: usize, weakest: Threat) -> bool {
        FOURS
            .iter()
            .fold(0, |any, &four| any | if four >= weakest { self.count(side, four) } else { 0 })
            != 0
    }

    /// The stones until a five that is a few certain moves away: positive if the side to move makes
    /// it, and negative if the opponent does.
    #[inline]
    pub(crate) fn decided(&self) -> Option<i32> {
        let side = self.side;
        let has = |threat| self.count(side, threat) > 0;
        match self.count(side ^ 1, Threat::Five) {
            _ if has(Threat::Five) => Some(1),
            2.. => Some(-2),
            1 => None,
            0 if has(Threat::Win) => Some(3),
            // With no four to answer with, the opponent can stop only one of two threats.
            0 if (has(Threat::FourThree) || has(Threat::DoubleThree))
                && !self.has_fouls(side)
                && self.count(side ^ 1, Threat::Foul) == 0
                && !self.has_four(side ^ 1, Threat::Four) =>
            {
                Some(5)
            }
            0 => None,
        }
    }

    /// Whether the opponent has an open three, or anything else that wins in two moves.
    pub(crate) fn is_threatened(&self) -> bool {
        self.count(self.side ^ 1, Threat::Win) > 0
    }

    /// The moves worth a look when nobody has a four. Under threat, any other move loses by force.
    pub(crate) fn candidates(&self) -> CellSet {
        if !self.is_threatened() {
            return self.near();
        }
        let wins = self.cells(self.side ^ 1, Threat::Win).into_iter();
        wins.fold(self.empty, |all, win| all & self.spoilers(win)) | self.fours(self.side)
    }

    /// The moves after which the opponent no longer wins at once on `win`.
    fn spoilers(&self, win: Cell) -> CellSet {
        let (spot, attacker) = (&self.spots[win.index()], self.side ^ 1);
        let mut spoilers = CellSet::default();
        spoilers.insert(win);
        for way in 0..8 {
            let (ray, opposite) = (spot.rays[way], spot.rays[way ^ 1]);
            let old = self.tables.line(ray, opposite);
            if old.shapes[attacker] < Shape::Four {
                continue;
            }
            let others = spot.weights[attacker] - old.weights[attacker];
            for distance in (0..5).filter(|distance| self.tables.gaps(ray) >> distance & 1 == 1) {
                let new = self.tables.line(self.tables.next(ray, self.side, distance), opposite);
                if self.tables.threat(attacker, others + new.weights[attacker]) != Threat::Win {
                    spoilers.insert(win.shifted(OFFSETS[8 * way + distance]));
                }
            }
        }
        spoilers
    }

    /// The fours that the move at `ply` helped `side` towards, and that are still there.
    pub(crate) fn fours_from(&self, ply: usize, side: usize) -> CellSet {
        let changes = self.changes_at(ply).iter();
        let helped = changes.filter(|change| {
            let spot = &self.spots[change.cell.index()];
            (spot.threats[side] >= Threat::Four)
                & (spot.weights[side] > change.before.weights[side])
        });
        helped.map(|change| change.cell).collect::<CellSet>() & self.empty
    }
}
