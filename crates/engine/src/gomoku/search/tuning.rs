//! The search's parameters. Depths count in 1/64 of a move, surprises in 1/64 of a natural
//! logarithm, and margins in score.

/// The half-width of the first window around the last depth's score.
pub(super) const ASPIRATION_WINDOW: i32 = 30;

/// A node returns at once when its estimate beats beta by this much for each move of depth…
pub(super) const REVERSE_FUTILITY_MARGIN: i32 = 60;
/// …and by this much more when it faces an open three.
pub(super) const REVERSE_FUTILITY_THREAT_MARGIN: i32 = 60;
/// With no win by fours, it gives up when it is this far below alpha for each move of depth…
pub(super) const RAZORING_MARGIN: i32 = 60;
/// …and this much further.
pub(super) const RAZORING_BASE: i32 = 60;

/// A node tries at most this many moves…
pub(super) const LATE_MOVE_PRUNING_BASE: i32 = 3;
/// …plus this many 64ths of the square of its depth in moves…
pub(super) const LATE_MOVE_PRUNING_FACTOR: i32 = 24;
/// …and this many more while all of them lose.
pub(super) const LATE_MOVE_PRUNING_WHEN_LOST: i32 = 12;
/// It tries no move that is more surprising than this…
pub(super) const POLICY_PRUNING_BASE: i32 = 220;
/// …plus this for each move of depth.
pub(super) const POLICY_PRUNING_MARGIN: i32 = 40;
/// The most that history adds to a policy logit.
pub(super) const HISTORY_WEIGHT: i32 = 64;

/// The reduction for each unit of ln(depth) × ln(place in the order).
pub(super) const LATE_MOVE_REDUCTION: i32 = 24;
/// The reduction for each 64 of surprise…
pub(super) const POLICY_REDUCTION: i32 = 32;
/// …above this.
pub(super) const POLICY_REDUCTION_THRESHOLD: i32 = 96;
/// The further reduction where one move was expected to be enough.
pub(super) const CUT_NODE_REDUCTION: i32 = 32;
/// How much less is reduced on the best line.
pub(super) const PV_NODE_RELIEF: i32 = 48;
/// The reduction of a node for which the table has no move.
pub(super) const INTERNAL_ITERATIVE_REDUCTION: i32 = 32;

/// The extension of a defence against an open three.
pub(super) const DEFENCE_EXTENSION: i32 = 32;
/// The extension of a move that is far better than all others…
pub(super) const SINGULAR_EXTENSION: i32 = 56;
/// …by this much for each move of depth…
pub(super) const SINGULAR_MARGIN: i32 = 4;
/// …looked for from this many moves of depth.
pub(super) const SINGULAR_DEPTH: i32 = 6;
