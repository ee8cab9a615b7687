//! The library through its interface.

mod durability;
mod explorer;
mod search;
mod support;
