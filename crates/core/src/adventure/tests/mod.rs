//! Each test is a drawn map, and what happens on it.

mod runs;
