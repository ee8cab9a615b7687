//! The stored form of a tree. Unlike a record's, its lines need not be legal games.
//!
//! The lines are one string, depth first, so that a million moves take a few megabytes:
//!
//! | Written | Means |
//! |---|---|
//! | `h8`, `-` | a move, a pass |
//! | `)` | back one move |
//! | `#3` | the position's comment is text 3 |
//! | `:h9=2` | the position has text 2 as a label on h9 |
//! | `!`, `*` | the move is marked; the position is the bookmark |

use std::collections::HashMap;
use std::fmt::Write;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{LONGEST_LINE, Node, Tree};
use crate::gomoku::record::Details;
use crate::gomoku::record::clean::many_lines;
use crate::gomoku::{Game, Point, Stone};

#[derive(Serialize, Deserialize)]
struct Saved {
    start: Game,
    lines: String,
    texts: Vec<String>,
    title: String,
    black: String,
    white: String,
    date: String,
    details: Details,
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.tree().ok_or_else(|| Error::custom("a tree is damaged"))
    }
}

impl Saved {
    fn of(tree: &Tree) -> Self {
        let (mut lines, mut texts, mut numbers) = (String::new(), Vec::new(), HashMap::new());
        let mut number = |text| {
            *numbers.entry(text).or_insert_with(|| {
                texts.push(String::from(text));
                texts.len() - 1
            })
        };
        let mut length = 0;
        // Writing to a string cannot fail.
        for (node, depth) in tree.walk(Node::ROOT) {
            if depth > 0 {
                lines.extend((depth..=length).map(|_| ')'));
                match tree.point(node) {
                    Some(point) => drop(write!(lines, "{point}")),
                    None => lines.push('-'),
                }
            }
            length = depth;
            if !tree.comment(node).is_empty() {
                let _ = write!(lines, "#{}", number(tree.comment(node)));
            }
            for (point, label) in tree.labels(node) {
                let _ = write!(lines, ":{point}={}", number(label));
            }
            lines.extend(tree.is_marked(node).then_some('!'));
            lines.extend((node == tree.bookmark).then_some('*'));
        }
        Self {
            start: tree.start.clone(),
            lines,
            texts,
            title: tree.title.clone(),
            black: tree.black.clone(),
            white: tree.white.clone(),
            date: tree.date.clone(),
            details: tree.details.clone(),
        }
    }

    fn tree(self) -> Option<Tree> {
        let mut tree = Tree::new(&self.start.rewound(0));
        tree.title = self.title;
        tree.date = self.date;
        tree.details = self.details;
        tree.black = self.black;
        tree.white = self.white;
        let texts: Vec<_> =
            self.texts.iter().map(|it| tree.annotations.store(&many_lines(it))).collect();
        let mut board = tree.start.board().clone();
        let (mut node, mut depth) = (Node::ROOT, 0);
        let mut rest = Tokens(&self.lines);
        while let Some(sign) = rest.0.bytes().next() {
            let played = if sign.is_ascii_lowercase() { Some(rest.point()?) } else { None };
            if played.is_none() {
                rest.skip(sign)?;
            }
            match sign {
                b'a'..=b'z' | b'-' if depth < LONGEST_LINE => {
                    // Only whether a point is taken matters here, not by whom.
                    played.map_or(Ok(()), |point| board.place(point, Stone::Black)).ok()?;
                    node = tree.append(node, played);
                    depth += 1;
                }
                b')' => {
                    tree.point(node).and_then(|point| board.remove(point));
                    node = tree.parent(node)?;
                    depth -= 1;
                }
                b'#' => tree.slots[node.0].comment = *texts.get(rest.number()?)?,
                b':' => {
                    let point = rest.point().filter(|&point| board.contains(point))?;
                    rest.skip(b'=')?;
                    tree.link_label(node, point, *texts.get(rest.number()?)?);
                }
                b'!' => tree.set_marked(node, true),
                b'*' => tree.bookmark = node,
                _ => return None,
            }
        }
        tree.count_moves();
        Some(tree)
    }
}

/// What is left of the lines.
struct Tokens<'a>(&'a str);

impl Tokens<'_> {
    fn skip(&mut self, sign: u8) -> Option<()> {
        self.0 = self.0.strip_prefix(char::from(sign))?;
        Some(())
    }

    fn number(&mut self) -> Option<usize> {
        let digits;
        (digits, self.0) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        digits.parse().ok()
    }

    fn point(&mut self) -> Option<Point> {
        let letter = self.0.bytes().next()?;
        self.skip(letter)?;
        Point::new(letter.checked_sub(b'a')?, self.number()?.checked_sub(1)?.try_into().ok()?)
    }
}
