//! Training, matches and balance reports. Nothing here ships.

fn main() {}
