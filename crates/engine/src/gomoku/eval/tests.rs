use stonestairs_core::gomoku::Rule;

use super::*;
use crate::gomoku::position::key;
use crate::gomoku::position::tests::for_random_positions;

/// The summary, value and policy after two more moves, the first of which is never evaluated.
fn judge(
    network: &Network,
    kernels: Kernels,
    position: &mut Position,
    is_incremental: bool,
) -> (Summary, i32, Vec<(Cell, i32)>) {
    let (ply, mut evaluator) = (position.ply(), Evaluator::new(network, kernels, position));
    position.near().into_iter().step_by(7).take(2).for_each(|cell| position.play(cell));
    if !is_incremental {
        evaluator = Evaluator::new(network, kernels, position);
    }
    let summary = evaluator.summarise(position);
    let mut moves: Vec<_> = position.near().into_iter().map(|cell| (cell, 0)).collect();
    evaluator.rate(position, &summary, &mut moves);
    let value = evaluator.value(position, &summary);
    position.undo_to(ply);
    (summary, value, moves)
}

#[test]
fn simd_and_incremental_results_equal_a_scalar_count_from_scratch() {
    // Random weights of full size make every sum overflow.
    let mut wild = include_bytes!("../../../weights/freestyle.bin").to_vec();
    for (index, byte) in wild.iter_mut().enumerate().skip(8) {
        *byte = key(index << 10, Cell::NONE) as u8;
    }
    for network in [&Network::from_bytes(&wild).unwrap(), &*Network::built_in(Rule::Freestyle)] {
        for_random_positions(3, |_, position| {
            let expected = judge(network, Kernels::SCALAR, position, false);
            assert_eq!(judge(network, Kernels::SCALAR, position, true), expected);
            assert_eq!(judge(network, Kernels::fastest(), position, true), expected);
        });
    }
}

#[test]
fn a_file_of_another_length_or_version_is_refused() {
    let mut bytes = include_bytes!("../../../weights/freestyle.bin").to_vec();
    assert!(Network::from_bytes(&bytes[..bytes.len() - 1]).is_none());
    assert!(Network::from_bytes(&[&bytes[..], &[0]].concat()).is_none());
    bytes[6] += 1;
    assert!(Network::from_bytes(&bytes).is_none());
}
