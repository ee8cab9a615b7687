//! What the engine makes of a move, and writing that into a study.

use stonestairs_core::gomoku::record::Node;
use stonestairs_core::gomoku::{Game, Point, Status};
use stonestairs_engine::gomoku::Score;

use super::cursor::Cursor;
use crate::view::Tone;
use crate::wording::Words;

/// What a move is worth to the side that plays it.
pub(super) fn outlook(score: Score, words: Words) -> String {
    match score {
        Score::Win(stones) => say!(words, "gomoku-wins-in", moves = stones.div_ceil(2)),
        Score::Loss(stones) => say!(words, "gomoku-loses-in", moves = stones.div_ceil(2)),
        Score::Estimate(_) => say!(words, "gomoku-chance", percent = percent(score)),
    }
}

/// The same as a label, which is the same in every language: `W3`, `L2` or `54%`.
fn label(score: Score) -> String {
    match score {
        Score::Win(stones) => format!("W{}", stones.div_ceil(2)),
        Score::Loss(stones) => format!("L{}", stones.div_ceil(2)),
        Score::Estimate(_) => format!("{}%", percent(score)),
    }
}

fn percent(score: Score) -> u16 {
    ((score.winning_chance() + 5) / 10).clamp(1, 99)
}

/// The colour of a label that is a verdict.
pub(super) fn tone_of(label: &str) -> Option<Tone> {
    let is_number = |text: Option<&str>| text.is_some_and(|text| text.parse::<u16>().is_ok());
    let kinds = [
        (label.strip_prefix('W'), Tone::Good),
        (label.strip_prefix('L'), Tone::Danger),
        (label.strip_suffix('%'), Tone::Muted),
    ];
    kinds.into_iter().find(|&(rest, _)| is_number(rest)).map(|(_, tone)| tone)
}

/// A verdict on a move from the cursor's position.
pub(super) struct Verdict {
    point: Point,
    /// `None` if the study does not have the move yet.
    node: Option<Node>,
    score: Score,
}

impl Verdict {
    /// For a move that has been added.
    pub(super) fn new(point: Point, node: Node, score: Score) -> Self {
        Self { point, node: Some(node), score }
    }
}

/// Writes each verdict as a label on its point and as the last line of its move's comment. An
/// earlier verdict is replaced, and whatever a person wrote stays.
pub(super) fn write(verdicts: &[Verdict], cursor: &mut Cursor, words: Words) {
    let by_hand = cursor.labels().into_iter().filter(|(_, label)| tone_of(label).is_none());
    let by_hand: Vec<_> = by_hand.map(|(point, _)| point).collect();
    let heading = say!(words, "gomoku-study-verdict");
    let mut comments = Vec::new();
    for &Verdict { point, node, score } in verdicts {
        let Some(node) = node.or_else(|| cursor.add(&[Some(point)]).ok()) else { continue };
        if !by_hand.contains(&point) {
            cursor.set_label(point, &label(score));
        }
        let kept = cursor.tree().comment(node).lines().filter(|line| !line.starts_with(&heading));
        let verdict = format!("{heading} {}", outlook(score, words));
        comments.push((node, kept.chain([&*verdict]).collect::<Vec<_>>().join("\n")));
    }
    cursor.change(|tree| comments.iter().for_each(|(node, text)| tree.set_comment(*node, text)));
}

/// The study's moves from one position and the engine's own choice, searched one after another.
pub(super) struct Judging {
    game: Game,
    /// The next one is last.
    waiting: Vec<(Point, Option<Node>)>,
    pub(super) verdicts: Vec<Verdict>,
}

impl Judging {
    pub(super) fn new(cursor: &Cursor, best: Option<Point>) -> Self {
        let known = cursor.continuations().into_iter();
        let mut waiting: Vec<_> = known.filter_map(|it| Some((it.point?, Some(it.node)))).collect();
        let best = best.filter(|&point| cursor.nodes_of(Some(point)).is_empty());
        waiting.extend(best.map(|point| (point, None)));
        waiting.retain(|&(point, _)| cursor.game().check(point).is_ok());
        waiting.reverse();
        let mut judging = Self { game: cursor.game().clone(), waiting, verdicts: Vec::new() };
        judging.judge_endings();
        judging
    }

    /// How many moves there are in all.
    pub(super) fn total(&self) -> usize {
        self.verdicts.len() + self.waiting.len()
    }

    /// The position after the next move, unless all are judged.
    pub(super) fn wanted(&self) -> Option<Game> {
        let mut game = self.game.clone();
        game.play(self.waiting.last()?.0).ok()?;
        Some(game)
    }

    /// Takes the score of that position, which is the other side's.
    pub(super) fn searched(&mut self, reply: Option<Score>) {
        self.judge(reply.map(|reply| match reply {
            Score::Win(stones) => Score::Loss(stones + 1),
            Score::Loss(stones) => Score::Win(stones + 1),
            Score::Estimate(estimate) => Score::Estimate(-estimate),
        }));
        self.judge_endings();
    }

    /// A move that ends the game leaves nothing to search.
    fn judge_endings(&mut self) {
        while let Some(game) = self.wanted().filter(Game::is_over) {
            self.judge((game.status() == Status::Won(self.game.side())).then_some(Score::Win(1)));
        }
    }

    fn judge(&mut self, score: Option<Score>) {
        let judged = self.waiting.pop().zip(score);
        self.verdicts.extend(judged.map(|((point, node), score)| Verdict { point, node, score }));
    }
}
