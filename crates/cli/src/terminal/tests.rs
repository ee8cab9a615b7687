//! Plays in a terminal of 80×24 that exists only in memory.
