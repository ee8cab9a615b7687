use proptest::prelude::*;
use proptest::sample::{Index, select};
use stonestairs_core::gomoku::record::{Format, Node, Note, Part, Place, Tree};
use stonestairs_core::gomoku::{Game, Illegal, Point, Rule, Stone};

use crate::invariants::{assert_same_lines, assert_stored_whole};
use crate::support::{at, lines_of, node_at, points, seeded, tree_of};

fn grown(lines: &[&str]) -> Tree {
    let mut tree = Tree::new(&Game::default());
    for line in lines {
        points(line).into_iter().fold(Node::ROOT, |node, it| tree.add(node, Some(it)).unwrap());
    }
    tree
}

#[test]
fn lines_are_added_promoted_and_deleted_and_a_copy_keeps_its_state() {
    let mut tree = grown(&["h8 h9 h10", "h8 i9 g7", "h8 i9 j10"]);
    let before = tree.clone();
    assert_eq!(tree.add(node_at(&tree, "h8 i9"), Some(at("h8"))), Err(Illegal::Taken(at("h8"))));
    tree.promote(node_at(&tree, "h8 i9 j10"));
    assert_eq!(lines_of(&tree), ["h8 i9 j10", "h8 i9 g7", "h8 h9 h10"]);
    tree.bookmark = node_at(&tree, "h8 i9 g7");
    tree.remove(node_at(&tree, "h8 i9"));
    assert_eq!(tree, grown(&["h8 h9 h10"]));
    assert_eq!(lines_of(&before), ["h8 h9 h10", "h8 i9 g7", "h8 i9 j10"]);
}

fn line(moves: &str) -> Vec<Option<Point>> {
    moves.split(' ').map(|it| it.parse().ok()).collect()
}

#[test]
fn a_position_is_found_by_any_order_and_symmetry() {
    let tree = grown(&["h8 h9 i9 g7 j10", "h8 h9 i9 g7 f6", "i9 g7 h8 h9", "h8 g8 g9 i7"]);
    let moves = |moves| {
        let places = tree.find(&line(moves));
        let next = |&place: &Place| {
            tree.children(place.node()).flat_map(|it| tree.point(it)).map(move |it| place.shown(it))
        };
        places.iter().flat_map(next).collect::<Vec<_>>()
    };
    assert_eq!(moves("i9 g7 h8 h9"), points("j10 f6"));
    assert_eq!(moves("h8 g8 g9 i7"), points("f10 j6"));
    assert_eq!(moves("i7 g9 h8 i8"), points("j6 f10"), "a line that the tree does not have");
    assert_eq!(moves("i9 g7 h8"), points("h9"), "the same points in other colours are no match");
    assert_eq!(tree.find(&line("h8 h8")), []);
}

#[test]
fn a_place_turns_points_both_ways_under_each_symmetry() {
    let tree = grown(&["a2"]);
    for image in ["a2", "b1", "a14", "b15", "o2", "n1", "o14", "n15"] {
        let [place] = tree.find(&line(image))[..] else { panic!("{image} is found once") };
        assert_eq!((place.shown(at("a2")), place.stored(at(image))), (at(image), at("a2")));
    }
}

#[test]
fn a_stored_tree_with_impossible_lines_is_refused() {
    let json = serde_json::to_string(&grown(&["h8 h9"])).unwrap();
    assert!(json.contains("*h8h9"), "{json}");
    for lines in ["h8h8", "h8))", "h8#0", "p1", "h0", "h8:h9", "棋", &"-".repeat(801)] {
        assert!(serde_json::from_str::<Tree>(&json.replace("*h8h9", lines)).is_err(), "{lines}");
    }
}

#[test]
fn a_line_that_passes_or_outlasts_its_game_still_has_a_position() {
    let (tree, _) = tree_of("(;SZ[15]AB[aa:ad];B[ae](;W[hh])(;W[];B[ii]))");
    let game = tree.game(&line("a11 pass i7")).unwrap();
    assert_eq!((game.board().get(at("i7")), game.side()), (Some(Stone::Black), Stone::White));
}

#[test]
fn sgf_labels_shapes_and_comments_belong_to_the_node_that_they_stand_in() {
    let (tree, notes) =
        tree_of("(;GM[1]SZ[15];C[x]LB[ig:a:b][aa:c]B[hh]TR[bb]N[y](;W[ig])(;W[hg]BM[1]))");
    let centre = node_at(&tree, "h8");
    let labels = [(at("a15"), "c"), (at("b14"), "△"), (at("i9"), "a:b")];
    assert_eq!((tree.comment(centre), tree.labels(centre).collect()), ("x\ny", labels.to_vec()));
    assert_eq!(notes, [Note::LeftOut(Part::Tags), Note::RuleAssumed(Rule::Renju)]);
}

#[test]
fn a_variation_with_a_start_of_its_own_is_not_put_on_another_s() {
    let (tree, notes) = tree_of("(;SZ[15](;AB[aa];W[hh])(;W[ii])(;AB[bb];W[cc]))");
    assert_eq!(
        (lines_of(&tree), notes),
        (vec!["h8".into()], vec![Note::BadVariations { dropped: 2 }])
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_edited_tree_comes_back_from_sgf_and_renlib(
        edits in prop::collection::vec(
            (any::<Index>(), 0..12, 6..9_u8, 6..9_u8, select(vec!["", "a", "△", "]\\", "黑胜\n好", "é", "😀"])),
            0..60,
        ),
    ) {
        let mut tree = Tree::new(&Game::new(Rule::Renju, 15).unwrap());
        for (place, edit, column, row, text) in edits {
            let (node, _) = tree.walk(Node::ROOT).nth(place.index(tree.moves() + 1)).unwrap();
            let point = Point::new(column, row).unwrap();
            match edit {
                0 => tree.remove(node),
                1 => tree.promote(node),
                2 => tree.set_comment(node, text),
                3 | 4 => tree.set_label(node, point, text),
                5 => tree.set_marked(node, true),
                6 => tree.bookmark = node,
                _ => drop(tree.add(node, (edit > 7).then_some(point))),
            }
        }
        assert_stored_whole(&tree);
        for (node, _) in tree.walk(Node::ROOT) {
            prop_assert_eq!(tree.moves_after(node) + 1, tree.walk(node).count());
        }
        prop_assert_eq!(&tree_of(tree.write(Format::Sgf).unwrap().0).0, &tree);
        assert_same_lines(&tree_of(tree.write(Format::RenLib).unwrap().0).0, &tree);
    }
}
