//! Writing letters, numbers and shapes on the board, and drawing what a study has there.

use stonestairs_core::gomoku::Point;

use super::cursor::Cursor;
use super::{Command, verdict};
use crate::gomoku::Ui;
use crate::gomoku::drawing::Drawing;
use crate::view::{Block, Field, GomokuMarkKind as Mark, Tone};

/// The labels that SGF has as shapes.
const SHAPES: [(&str, &str, Mark); 4] = [
    ("△", "triangle", Mark::Triangle),
    ("□", "square", Mark::Square),
    ("○", "circle", Mark::Circle),
    ("×", "cross", Mark::Cross),
];
/// The most characters that fit on a crossing.
pub(super) const LONGEST: usize = 4;

/// What a tap writes.
#[derive(Clone, PartialEq)]
pub(crate) enum Pen {
    Letters,
    Numbers,
    Text(String),
}

impl Pen {
    /// The first of its texts that the position does not have yet, or else its only one.
    pub(super) fn next(&self, cursor: &Cursor) -> String {
        let labels = cursor.labels();
        let is_free = |text: &String| labels.iter().all(|(_, label)| label != text);
        match self {
            Self::Letters => ('a'..='z').map(String::from).find(is_free).unwrap_or("z".into()),
            Self::Numbers => {
                (1..=u16::MAX).map(|it| it.to_string()).find(is_free).unwrap_or_default()
            }
            Self::Text(text) => text.clone(),
        }
    }

    /// Writes on a point, or clears it if it has a label.
    pub(super) fn tap(&self, point: Point, cursor: &mut Cursor) {
        let is_labelled = cursor.labels().iter().any(|&(labelled, _)| labelled == point);
        let label = if is_labelled { String::new() } else { self.next(cursor) };
        cursor.set_label(point, &label);
    }

    pub(super) fn choices(&self, ui: &mut Ui) -> Vec<Block> {
        let series = [("abc", "letters", Self::Letters), ("123", "numbers", Self::Numbers)];
        let shapes = SHAPES.map(|(shape, name, _)| (shape, name, Self::Text(shape.into())));
        let pens = series.into_iter().chain(shapes).map(|(label, name, pen)| {
            let (id, is_chosen) = (format!("gomoku-pen-{name}"), pen == *self);
            ui.labelled(id, label.into(), Command::Label(pen).into()).selected(is_chosen)
        });
        let pens = Block::Choice(pens.collect());
        let button = ui.button("gomoku-pen-own", Command::OwnLabel.into());
        let hint = say!(ui, "gomoku-pen-own-hint", most = LONGEST);
        vec![pens, Block::Input(Field::new(hint, button))]
    }
}

/// Draws each continuation as a disc, with its label if it has one, and then the other labels.
pub(super) fn draw(cursor: &Cursor, except: &[Point], drawing: &mut Drawing) {
    let mut labels = cursor.labels();
    labels.retain(|&(point, label)| {
        let shape = SHAPES.iter().find(|&&(shape, ..)| shape == label);
        shape.inspect(|&&(.., mark)| drawing.mark(mark, [point])).is_none()
    });
    let continuations = cursor.continuations();
    for (index, continuation) in continuations.iter().enumerate() {
        let Some(point) = continuation.point.filter(|point| !except.contains(point)) else {
            continue;
        };
        let label = labels.binary_search_by_key(&point, |&(labelled, _)| labelled);
        let label = label.map_or("", |found| labels.remove(found).1);
        let tone = match verdict::tone_of(label) {
            _ if cursor.tree().is_marked(continuation.node) => Tone::Gold,
            Some(tone @ (Tone::Good | Tone::Danger)) => tone,
            _ if index == 0 => Tone::Accent,
            _ => Tone::Muted,
        };
        drawing.label(point, if label.is_empty() { "•" } else { label }, tone);
    }
    for (point, label) in labels.into_iter().filter(|(point, _)| !except.contains(point)) {
        drawing.label(point, label, Tone::Plain);
    }
}
