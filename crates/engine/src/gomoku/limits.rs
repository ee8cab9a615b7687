//! What a search or a solver may spend.

use stonestairs_core::gomoku::Point;

use super::Analysis;

/// How long and how widely to think.
///
/// With one thread and no stop, the same question to an [`Engine`](super::Engine) with the same
/// history gets the same answer on every machine.
#[derive(Clone, Copy)]
#[must_use]
pub struct Limits<'a> {
    pub(crate) nodes: u64,
    pub(crate) depth: u16,
    pub(crate) threads: usize,
    pub(crate) lines: usize,
    pub(crate) among: Option<&'a [Point]>,
    pub(crate) uses_book: bool,
    pub(crate) stop: &'a (dyn Fn() -> bool + Sync),
    pub(crate) progress: Option<&'a (dyn Fn(&Analysis) + Sync)>,
}

impl<'a> Limits<'a> {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 64;
    const MAX_DEPTH: u16 = 60;

    /// One line on one thread, for about this many positions. Even 0 gives a sensible move.
    pub fn nodes(nodes: u64) -> Self {
        let depth = Self::MAX_DEPTH;
        Self {
            nodes,
            depth,
            threads: 1,
            lines: 1,
            among: None,
            uses_book: false,
            stop: &|| false,
            progress: None,
        }
    }

    /// Ends a search at this depth. Runs of fours are followed beyond it; 0 looks at nothing.
    pub fn depth(self, depth: u16) -> Self {
        Self { depth: depth.min(Self::MAX_DEPTH), ..self }
    }

    /// Searches on this many threads, the caller's among them. WebAssembly has only that one.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// Searches for this many best moves. Those that lose to a four or open three are left out.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// Searches only these first moves, as far as they are legal.
    pub fn among(self, moves: &'a [Point]) -> Self {
        Self { among: Some(moves), ..self }
    }

    /// Answers at once from the opening book, where that has the position and enough of its moves.
    pub fn book(self) -> Self {
        Self { uses_book: true, ..self }
    }

    /// Ends the work, with the best answer so far, once `stop` is true. It is asked every 256 nodes.
    pub fn stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop, ..self }
    }

    /// Tells `progress` of each depth that a search completes.
    pub fn progress(self, progress: &'a (dyn Fn(&Analysis) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
    }
}

/// Counts one thread's nodes against the limits.
pub(crate) struct Meter<'a> {
    pub(crate) nodes: u64,
    limit: u64,
    next_check: u64,
    stop: &'a (dyn Fn() -> bool + Sync),
    pub(crate) spent: bool,
}

impl<'a> Meter<'a> {
    const POLL_INTERVAL: u64 = 256;

    pub(crate) fn new(limit: u64, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { nodes: 0, limit, next_check: 0, stop, spent: false }
    }

    /// Counts a node, and says whether the work may go on.
    #[inline]
    pub(crate) fn tick(&mut self) -> bool {
        if self.nodes >= self.next_check && !self.check() {
            return false;
        }
        self.nodes += 1;
        true
    }

    pub(crate) fn give_up(&mut self) {
        self.spent = true;
        self.next_check = 0;
    }

    /// Asks now whether the work may go on.
    #[cold]
    pub(crate) fn check(&mut self) -> bool {
        self.spent = self.spent || self.nodes >= self.limit || (self.stop)();
        self.next_check =
            if self.spent { 0 } else { self.limit.min(self.nodes + Self::POLL_INTERVAL) };
        !self.spent
    }
}
