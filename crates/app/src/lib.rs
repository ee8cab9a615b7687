//! Stones & Stairs without a screen: events in, views out.

mod store;
