//! How much is read.

pub(super) const MEGABYTE: u64 = 1024 * 1024;

/// The deepest that SGF variations may nest.
pub const MAX_DEPTH: usize = 1000;

/// The most moves in one tree.
pub const MAX_MOVES: usize = 4_000_000;

/// The most bytes, once unpacked, of a RenjuNet database, which is read a game at a time: 256 MB.
pub const MAX_STREAM_BYTES: u64 = 256 * MEGABYTE;

/// The most bytes, once unpacked, of a file in any other format.
pub(super) const MAX_WHOLE_BYTES: u64 = 64 * MEGABYTE;
