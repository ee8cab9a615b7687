use super::values::{SHAPES, letter, write_outcome, write_point};
use crate::gomoku::Stone;
use crate::gomoku::record::clean::one_line;
use crate::gomoku::record::{Node, Tree, text};

const MOVES_A_LINE: usize = 12;

pub(in crate::gomoku::record) fn write(tree: &Tree) -> String {
    let mut sgf = root(tree);
    let size = tree.start().board().size();
    // The depths at which the variations that are still open begin.
    let mut open: Vec<usize> = Vec::new();
    for (index, (node, depth)) in tree.walk(Node::ROOT).enumerate() {
        if let Some(parent) = tree.parent(node) {
            while open.pop_if(|begins| *begins >= depth).is_some() {
                sgf.push(')');
            }
            sgf.extend((index % MOVES_A_LINE == 1).then_some('\n'));
            if tree.first_child(parent) != Some(node) || tree.next_sibling(node).is_some() {
                sgf.push('(');
                open.push(depth);
            }
            let point = tree.point(node).map(|point| write_point(point, size)).unwrap_or_default();
            sgf.extend([";", letter(tree.side_after(depth - 1)), "[", &point, "]"]);
        }
        annotate(&mut sgf, tree, node);
    }
    sgf + &")".repeat(open.len()) + ")\n"
}

/// All that the first node says of the game.
fn root(tree: &Tree) -> String {
    let (start, details) = (tree.start(), &tree.details);
    let (size, rule) = (start.board().size(), text::rule_name(start.rule()));
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]");
    let result = details.outcome.map(write_outcome).unwrap_or_default();
    // `5A`, which some sites write for the offers, is no name that SGF allows.
    for (name, value) in [
        ("GN", &tree.title),
        ("PB", &tree.black),
        ("PW", &tree.white),
        ("DT", &tree.date),
        ("RE", &result),
        ("OF", &details.offers),
        ("SW", &details.swaps),
    ] {
        property(&mut sgf, name, [one_line(value)]);
    }
    let tags = details.tags().filter(|&(name, _)| name != "RE" || result.is_empty());
    for same in tags.collect::<Vec<_>>().chunk_by(|one, other| one.0 == other.0) {
        property(&mut sgf, same[0].0, same.iter().map(|(_, value)| value));
    }
    if start.has_setup() {
        for (name, stone) in [("AB", Stone::Black), ("AW", Stone::White)] {
            let points = start.board().points_of(stone);
            property(&mut sgf, name, points.map(|point| write_point(point, size)));
        }
        property(&mut sgf, "PL", [letter(start.side())]);
    }
    sgf
}

fn annotate(sgf: &mut String, tree: &Tree, node: Node) {
    let size = tree.start().board().size();
    property(sgf, "C", [tree.comment(node)]);
    let words = tree.labels(node).filter(|(_, label)| SHAPES.iter().all(|it| it.1 != *label));
    property(
        sgf,
        "LB",
        words.map(|(point, label)| format!("{}:{label}", write_point(point, size))),
    );
    for (name, shape) in SHAPES {
        let shaped = tree.labels(node).filter(|&(_, label)| label == shape);
        property(sgf, name, shaped.map(|(point, _)| write_point(point, size)));
    }
    property(sgf, "HO", tree.is_marked(node).then_some("1"));
    property(sgf, "XB", (node == tree.bookmark && node != Node::ROOT).then_some("1"));
}

/// Writes nothing unless a value has some text.
fn property(sgf: &mut String, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
    let mut name = name;
    for value in values.into_iter().filter(|value| !value.as_ref().is_empty()) {
        sgf.extend([std::mem::take(&mut name), "["]);
        for character in value.as_ref().chars() {
            sgf.extend(matches!(character, '\\' | ']').then_some('\\'));
            sgf.push(character);
        }
        sgf.push(']');
    }
}
