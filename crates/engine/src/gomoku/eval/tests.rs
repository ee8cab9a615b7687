use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use stonestairs_core::gomoku::{Point, Rule};

use super::*;
use crate::gomoku::position::key;
use crate::gomoku::position::tests::for_random_positions;

static SMALL: LazyLock<Vec<u8>> =
    LazyLock::new(|| reader::unpacked(include_bytes!("../../../weights/small/freestyle.bin.gz")));
static LARGE: LazyLock<Vec<u8>> =
    LazyLock::new(|| reader::unpacked(include_bytes!("../../../weights/large/freestyle.bin.gz")));

/// The value and policy after two more moves. Another line is evaluated first, and then this one
/// without its first move.
fn judge(
    evaluator_for: &dyn Fn(&Position) -> Evaluator,
    position: &mut Position,
    is_incremental: bool,
) -> (i32, Vec<(Cell, i32)>) {
    let (ply, mut evaluator) = (position.ply(), evaluator_for(position));
    for step in [5, 7] {
        position.undo_to(ply);
        position.near().into_iter().step_by(step).take(2).for_each(|cell| position.play(cell));
        if !is_incremental {
            evaluator = evaluator_for(position);
        }
        evaluator.value(position);
    }
    let mut moves: Vec<_> = position.near().into_iter().map(|cell| (cell, 0)).collect();
    evaluator.rate(position, &mut moves);
    let value = evaluator.value(position);
    position.undo_to(ply);
    (value, moves)
}

fn assert_all_ways_agree(evaluator_for: impl Fn(Kernels, &Position) -> Evaluator) {
    for_random_positions(3, |_, position| {
        let expected = judge(&|it| evaluator_for(Kernels::Scalar, it), position, false);
        for kernels in Kernels::available() {
            assert_eq!(judge(&|it| evaluator_for(kernels, it), position, true), expected);
        }
    });
}

/// Random weights of full size, which make every sum overflow.
fn wild(file: &[u8], header: usize) -> Vec<u8> {
    let random = (header..file.len()).map(|index| key(index << 10, Cell::NONE) as u8);
    file[..header].iter().copied().chain(random).collect()
}

#[test]
fn the_small_network_is_the_same_with_simd_and_from_scratch() {
    for file in [&SMALL, &wild(&SMALL, 8)] {
        let network = &*Box::leak(Box::new(small::Network::from_bytes(file).unwrap()));
        assert_all_ways_agree(|kernels, it| {
            Evaluator::Small(small::Evaluator::new(network, kernels, it))
        });
    }
}

#[test]
fn the_large_network_is_the_same_with_simd_and_from_scratch() {
    for file in [&LARGE, &wild(&LARGE, 14)] {
        let network = &*Box::leak(Box::new(large::Network::from_bytes(file).unwrap()));
        assert_all_ways_agree(|kernels, it| {
            Evaluator::Large(large::Evaluator::new(network, kernels, it, 64))
        });
    }
}

#[test]
fn the_large_network_agrees_exactly_with_pytorch() {
    #[derive(Deserialize)]
    struct Case {
        rule: Rule,
        black: String,
        white: String,
        value: i32,
        logits: BTreeMap<Point, i32>,
    }
    let cases = include_str!("../../../weights/large/expected.jsonl").lines();
    let cases: Vec<Case> = cases.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(Rule::ALL.iter().all(|&rule| cases.iter().any(|case| case.rule == rule)));
    for case in cases {
        let mut position = Position::new(case.rule, 15);
        let mut colours = [&case.black, &case.white].map(|stones| stones.split_whitespace());
        while let Some(stone) = colours[position.side()].next() {
            position.play(stone.parse::<Point>().unwrap().into());
        }
        position.pass();
        position.pass();
        let mut evaluator = Evaluator::new(NetworkSize::Large, &position, 0);
        let mut moves: Vec<_> = case.logits.keys().map(|&point| (point.into(), 0)).collect();
        evaluator.rate(&position, &mut moves);
        assert_eq!(evaluator.value(&position), case.value.clamp(-ESTIMATE_LIMIT, ESTIMATE_LIMIT));
        assert!(moves.into_iter().map(|(_, logit)| logit).eq(case.logits.into_values()));
    }
}

#[test]
fn a_file_of_another_length_version_or_shape_is_refused() {
    let changed =
        |index: usize| [&LARGE[..index], &[LARGE[index] + 1], &LARGE[index + 1..]].concat();
    for file in [
        &LARGE[1..],
        &LARGE[..LARGE.len() - 1],
        &[&LARGE[..], &[0]].concat(),
        &changed(6),
        &changed(8),
    ] {
        assert!(large::Network::from_bytes(file).is_none());
    }
    assert!(small::Network::from_bytes(&LARGE).is_none());
}
