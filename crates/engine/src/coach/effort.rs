use crate::gomoku::Limits;

/// How much of its usual budget a piece of work may spend, and what cancels it.
///
/// Work that was stopped gives `None`, so that half an answer is never taken for a whole one.
#[derive(Clone, Copy)]
#[must_use]
pub struct Effort<'a> {
    divisor: u32,
    stop: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Effort<'a> {
    /// The whole budget, and no stop.
    pub const FULL: Self = Self { divisor: 1, stop: &|| false };

    /// A budget of at most this many nodes is quick anywhere, and is never shrunk.
    const FLOOR: u64 = 2000;

    /// Divides every budget but the smallest, for a slow machine.
    pub fn divided_by(self, divisor: u32) -> Self {
        Self { divisor: divisor.max(1), ..self }
    }

    /// Ends the work soon after `stop` turns true. It must then stay true.
    pub fn stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop, ..self }
    }

    pub(super) fn limits(self, nodes: u64) -> Limits<'a> {
        let shrunk = (nodes / u64::from(self.divisor)).max(nodes.min(Self::FLOOR));
        Limits::nodes(shrunk).stop(self.stop)
    }

    pub(super) fn unless_stopped<T>(self, answer: T) -> Option<T> {
        (!(self.stop)()).then_some(answer)
    }
}
