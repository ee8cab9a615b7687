//! Holds each row of a table to the figures that its text quotes.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::adventure::Figures;

/// A row's figures, and which of them its test has yet to read.
pub(super) struct Quoted {
    figures: Figures,
    unread: RefCell<BTreeSet<&'static str>>,
}

impl Quoted {
    #[track_caller]
    pub(super) fn get(&self, name: &str) -> u8 {
        self.unread.borrow_mut().remove(name);
        let figure = self.figures.iter().find(|figure| figure.0 == name);
        figure.expect("the row has this figure").1.try_into().unwrap()
    }
}

/// Runs `test` on each row, and fails it if it left a figure unread that no other test `covers`.
/// A test is a `match` with no wildcard, so a new row doesn't compile until it has an arm.
pub(super) fn each<T: Copy + Debug>(
    rows: &[T],
    figures: fn(T) -> Figures,
    covers: &[&str],
    test: fn(T, &Quoted),
) {
    let fails = |&&row: &&T| {
        let names = figures(row).into_iter().map(|figure| figure.0);
        let unread = RefCell::new(names.filter(|name| !covers.contains(name)).collect());
        let quoted = Quoted { figures: figures(row), unread };
        let run = || {
            test(row, &quoted);
            assert_eq!(quoted.unread.take(), BTreeSet::new(), "{row:?} has unchecked figures");
        };
        catch_unwind(AssertUnwindSafe(run)).is_err()
    };
    let failed: Vec<&T> = rows.iter().filter(fails).collect();
    assert!(failed.is_empty(), "{failed:?} failed");
}

#[test]
#[should_panic(expected = "[2] failed")]
fn a_figure_that_is_never_read_fails_its_row() {
    let test = |row, rule: &Quoted| assert!(row == 2 || rule.get("amount") == 1);
    each(&[1, 2], |row| vec![("amount", row)], &[], test);
}
