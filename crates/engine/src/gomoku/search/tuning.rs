//! The search's parameters. Depths count in 1/64 of a move, surprises in 1/64 of a natural
//! logarithm, and margins in score.

#![cfg_attr(not(feature = "lab"), allow(unreachable_pub))]

/// One value for each parameter.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct Tuning {
    /// The half-width of the first window around the last depth's score.
    pub aspiration_window: i32,

    /// A node returns at once when its estimate beats beta by this much for each move of depth…
    pub reverse_futility_margin: i32,
    /// …and by this much more when it faces an open three.
    pub reverse_futility_threat_margin: i32,
    /// With no win by fours, it gives up when it is this far below alpha for each move of depth…
    pub razoring_margin: i32,
    /// …and this much further.
    pub razoring_base: i32,

    /// A node tries at most this many moves…
    pub late_move_pruning_base: i32,
    /// …plus this many 64ths of the square of its depth in moves…
    pub late_move_pruning_factor: i32,
    /// …and this many more while all of them lose.
    pub late_move_pruning_when_lost: i32,
    /// It tries no move that is more surprising than this…
    pub policy_pruning_base: i32,
    /// …plus this for each move of depth.
    pub policy_pruning_margin: i32,
    /// The most that history adds to a policy logit.
    pub history_weight: i32,
    /// Added to the logit of the move that last refuted the opponent's move.
    pub counter_move_bonus: i32,

    /// The reduction for each unit of ln(depth) × ln(place in the order).
    pub late_move_reduction: i32,
    /// The reduction for each 64 of surprise…
    pub policy_reduction: i32,
    /// …above this.
    pub policy_reduction_threshold: i32,
    /// The further reduction where one move was expected to be enough.
    pub cut_node_reduction: i32,
    /// How much less is reduced on the best line.
    pub pv_node_relief: i32,
    /// The reduction of a node for which the table has no move.
    pub internal_iterative_reduction: i32,

    /// The extension of a defence against an open three.
    pub defence_extension: i32,
    /// How far below depth 0 a node that faces an open three is still searched.
    pub horizon_extension: i32,
    /// The extension of a move that is far better than all others…
    pub singular_extension: i32,
    /// …by this much for each move of depth…
    pub singular_margin: i32,
    /// …looked for from this many moves of depth.
    pub singular_depth: i32,
}

impl Tuning {
    /// For the small network. The opponents rest on these, so they never change.
    pub(crate) const SMALL: Self = Self {
        aspiration_window: 30,
        reverse_futility_margin: 60,
        reverse_futility_threat_margin: 60,
        razoring_margin: 60,
        razoring_base: 60,
        late_move_pruning_base: 3,
        late_move_pruning_factor: 24,
        late_move_pruning_when_lost: 12,
        policy_pruning_base: 220,
        policy_pruning_margin: 40,
        history_weight: 64,
        counter_move_bonus: 0,
        late_move_reduction: 24,
        policy_reduction: 32,
        policy_reduction_threshold: 96,
        cut_node_reduction: 32,
        pv_node_relief: 48,
        internal_iterative_reduction: 32,
        defence_extension: 32,
        horizon_extension: 0,
        singular_extension: 56,
        singular_margin: 4,
        singular_depth: 6,
    };

    /// For the large network.
    pub const LARGE: Self = Self {
        aspiration_window: 20,
        reverse_futility_margin: 55,
        reverse_futility_threat_margin: 190,
        late_move_pruning_base: 4,
        history_weight: 90,
        counter_move_bonus: 56,
        defence_extension: 42,
        horizon_extension: 28,
        singular_extension: 44,
        ..Self::SMALL
    };
}
