//! Search parameters.
macro_rules! params { ($($name:ident = $value:expr),* $(,)?) => {
    #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
    #[derive(Clone, Copy)]
    pub(super) enum Param { $($name),* }
    pub(super) use Param::*;
    pub(super) const fn p(param: Param) -> i32 { [$($value),*][param as usize] }
} }
params! {
    HISTORY = 64, RAZOR_BASE = 60, RAZOR = 60, FUTILITY_BASE = 0, FUTILITY = 60, FUTILITY_THREAT = 60,
    SINGULAR_DEPTH = 6, SINGULAR_MARGIN = 4, SINGULAR = 56, DEFENCE = 32, FORCED = 0, UNKNOWN = 32,
    COUNT_BASE = 3, COUNT = 24, SURPRISE_BASE = 220, SURPRISE = 40, LOST_COUNT = 12,
    LATE = 24, REDUCE = 32, REDUCE_FROM = 96, CUT = 32, PRINCIPAL = 48, WINDOW = 30,
}
