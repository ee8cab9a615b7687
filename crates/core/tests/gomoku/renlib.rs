use encoding_rs::{BIG5, GBK};
use stonestairs_core::gomoku::Rule;
use stonestairs_core::gomoku::record::{Cause, Format, Node, Note, WriteError};

use crate::invariants::assert_same_lines;
use crate::support::{at, fault, lines_of, node_at, tree_of};

fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x00", &[0xFF; 10][..], nodes].concat()
}

#[test]
fn the_flags_give_the_shape_of_the_tree() {
    let nodes = b"\x78\x00\x69\x80\x5a\xc0\x11\x40\x68\x00\x00\x00\xef\x40";
    let (tree, notes) = tree_of(library(nodes));
    assert_eq!(lines_of(&tree), ["h8 i9 j10", "h8 i9 a14", "h8 h9 pass o1"]);
    assert_eq!(notes, [Note::RuleAssumed(Rule::Renju)]);
}

#[test]
fn comments_labels_and_marks_reach_their_positions() {
    let comment = GBK.encode("花月\u{8}黑必胜\r\n好棋").0;
    let nodes: [&[u8]; 6] = [
        b"\x00\x08",
        &comment,
        b"\0",
        b"\x78\x35\x00\x01O\xcbab\0\0",
        b"\x11\xc3\x00\x01x\0",
        b"\x69\x41\x00\x01c\0",
    ];
    let (tree, _) = tree_of(library(&nodes.concat()));
    let centre = node_at(&tree, "h8");
    assert_eq!(lines_of(&tree), ["h8 i9"]);
    assert_eq!([tree.comment(Node::ROOT), tree.comment(centre)], ["花月\n黑必胜\n好棋", "OK"]);
    assert_eq!(tree.labels(Node::ROOT).collect::<Vec<_>>(), [(at("h8"), "ab")]);
    assert_eq!(tree.labels(centre).collect::<Vec<_>>(), [(at("a14"), "x"), (at("i9"), "c")]);
    assert!(tree.is_marked(centre) && tree.bookmark == centre);
}

#[test]
fn a_variation_on_a_taken_point_is_dropped_with_a_note_and_spares_the_next() {
    let (tree, notes) = tree_of(library(b"\x78\x00\x69\xc0\x78\x80\x11\xc0\x12\x40\x68\x40"));
    assert_eq!(lines_of(&tree), ["h8 i9", "h8 h9"]);
    assert_eq!(notes[0], Note::BadVariations { dropped: 1 });
}

#[test]
fn a_library_that_is_cut_anywhere_is_refused() {
    let whole = library(b"\x78\x08Hi\0\0\x69\xc1\x00\x01a\0\x68\x40");
    assert_eq!(tree_of(&whole).0.moves(), 3);
    for length in (8..whole.len()).filter(|&length| length != 20) {
        assert_eq!(fault(&whole[..length]).1, Cause::Truncated, "{length}");
    }
}

#[test]
fn text_is_written_in_a_code_page_that_renlib_shows() {
    let written = |comment: &str| {
        let (tree, _) = tree_of(format!("(;SZ[15]RU[Renju];B[hh]C[{comment}])"));
        let (bytes, notes) = tree.write(Format::RenLib).unwrap();
        assert_same_lines(&tree_of(&bytes).0, &tree);
        (bytes, notes)
    };
    let holds = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|it| it == part);
    assert!(holds(&written("黑棋必胜").0, &GBK.encode("黑棋必胜").0));
    let traditional = written("黑棋必勝").0;
    assert!([GBK, BIG5].iter().any(|it| holds(&traditional, &it.encode("黑棋必勝").0)));
    assert_eq!(written("好 😀").1, [Note::WrittenAsUnicode]);
}

#[test]
fn setup_stones_become_moves_and_a_larger_board_is_refused() {
    let (tree, _) = tree_of("(;SZ[15]AB[hh]C[Start](;W[ig])(;W[hg]))");
    let (again, _) = tree_of(tree.write(Format::RenLib).unwrap().0);
    assert_eq!(lines_of(&again), ["h8 i9", "h8 h9"]);
    assert_eq!(again.comment(node_at(&again, "h8")), "Start");
    assert_eq!(tree_of("(;SZ[19];B[jj])").0.write(Format::RenLib), Err(WriteError::Size));
}
