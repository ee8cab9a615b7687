//! The game's own terms, in the player's language.

use stonestairs_core::gomoku::{
    Board, Foul, Game, Illegal, Opening, OpeningRule, Point, Rule, Seat, ShapeKind, Status, Stone,
};
use stonestairs_engine::coach::Opponent;

use super::table::Matchup;
use super::{Command, Ui};
use crate::Failure;
use crate::view::Block;
use crate::wording::Words;

pub(super) fn colour(stone: Stone, words: Words) -> String {
    say!(words, if stone == Stone::Black { "gomoku-black" } else { "gomoku-white" })
}

/// The icon of a stone.
pub(super) fn icon(stone: Stone) -> &'static str {
    if stone == Stone::Black { "stone-black" } else { "stone-white" }
}

pub(super) fn rule(rule: Rule, words: Words) -> String {
    let key = match rule {
        Rule::Freestyle => "gomoku-freestyle",
        Rule::Standard => "gomoku-standard",
        Rule::Renju => "gomoku-renju",
    };
    say!(words, key)
}

pub(super) fn foul(foul: Foul, words: Words) -> String {
    let key = match foul {
        Foul::DoubleThree => "gomoku-double-three",
        Foul::DoubleFour => "gomoku-double-four",
        Foul::Overline => "gomoku-overline",
    };
    say!(words, key)
}

/// Why the rules refuse something.
pub(super) fn illegal(illegal: Illegal, words: Words) -> String {
    match illegal {
        Illegal::Size(size) => say!(words, "gomoku-bad-size", size = size),
        Illegal::OffBoard(point) => say!(words, "gomoku-outside", point = point.to_string()),
        Illegal::Taken(point) => say!(words, "gomoku-taken", point = point.to_string()),
        Illegal::Forbidden(point, reason) => {
            say!(words, "gomoku-foul", point = point.to_string(), foul = foul(reason, words))
        }
        Illegal::GameOver => say!(words, "gomoku-over"),
        Illegal::ChoiceDue => say!(words, "gomoku-choice-due"),
        Illegal::BothWon => say!(words, "gomoku-both-won"),
        Illegal::SameOffer(point, earlier) if point == earlier => {
            say!(words, "match-offered-already", point = point.to_string())
        }
        Illegal::SameOffer(point, earlier) => {
            let (point, earlier) = (point.to_string(), earlier.to_string());
            say!(words, "match-same-offer", point = point, earlier = earlier)
        }
        _ => say!(words, "gomoku-not-allowed"),
    }
}

pub(super) fn refusal(reason: Illegal, words: Words) -> Failure {
    Failure::refused(illegal(reason, words))
}

/// The stone that was played last, at `point`, for a screen reader.
pub(super) fn stone_played(game: &Game, point: Point, words: Words) -> String {
    let side = colour(!game.side(), words);
    say!(words, "gomoku-stone-played", side = side, point = point.to_string())
}

/// Whose turn it is, or who won.
pub(super) fn standing(game: &Game, words: Words) -> String {
    standing_at(game.status(), game.side(), words)
}

pub(super) fn standing_at(status: Status, side: Stone, words: Words) -> String {
    let key = match (status, side) {
        (Status::Playing, Stone::Black) => "gomoku-black-to-move",
        (Status::Playing, Stone::White) => "gomoku-white-to-move",
        (Status::Won(Stone::Black), _) => "gomoku-black-wins",
        (Status::Won(Stone::White), _) => "gomoku-white-wins",
        (Status::Draw, _) => "gomoku-draw",
    };
    say!(words, key)
}

/// The stone that goes with [`standing`].
pub(super) fn standing_icon(game: &Game) -> &'static str {
    icon_at(game.status(), game.side())
}

pub(super) fn icon_at(status: Status, side: Stone) -> &'static str {
    match status {
        Status::Playing => icon(side),
        Status::Won(winner) => icon(winner),
        Status::Draw => "draw",
    }
}

pub(super) fn seat(seat: Seat, words: Words) -> String {
    say!(words, if seat == Seat::First { "gomoku-swap2-first" } else { "gomoku-swap2-second" })
}

pub(super) fn players(matchup: &Matchup, words: Words) -> String {
    match matchup.computer {
        Some(computer) => opponent_and_level(computer.opponent, words),
        None => say!(words, "gomoku-two-players"),
    }
}

pub(super) fn opponent(opponent: Opponent, words: Words) -> String {
    say!(words, format!("opponent-{}", opponent.number()))
}

pub(super) fn opponent_and_level(who: Opponent, words: Words) -> String {
    let name = opponent(who, words);
    match who.level() {
        Some(level) => say!(words, "opponent-at-level", name = name, level = level.number()),
        None => name,
    }
}

/// An opening's name, without its code.
pub(super) fn opening(opening: Opening, words: Words) -> String {
    let name = say!(words, format!("opening-{}", opening.code().to_lowercase()));
    format!("{opening} {name}")
}

/// The start of the names of an opening rule's messages.
pub(super) fn opening_rule_key(opening_rule: OpeningRule) -> String {
    format!("match-{}", opening_rule.name().to_lowercase())
}

/// Where the side to move must play to stop a five.
pub(super) fn blocks(game: &Game) -> Vec<Point> {
    let board = game.board();
    board
        .free_points()
        .filter(|&point| board.makes_five(point, !game.side(), game.rule()))
        .collect()
}

/// The point that would block White's four, if Black is to move and may play on no such point.
pub(super) fn barred_block(game: &Game) -> Option<Point> {
    let blocks = blocks(game);
    let is_barred = |&block: &Point| matches!(game.check(block), Err(Illegal::Forbidden(..)));
    blocks.first().copied().filter(|_| blocks.iter().all(is_barred))
}

/// The message for what the next move does by the rules, if it does anything that has a name.
pub(super) fn doing(game: &Game, point: Point) -> Option<&'static str> {
    let shapes = game.board().shapes(point, game.side(), game.rule());
    let kinds: Vec<_> = shapes.iter().map(|shape| shape.kind).collect();
    let mut after = game.clone();
    if let Err(Illegal::Forbidden(..)) = after.play(point) {
        return Some("gomoku-is-foul");
    }
    match blocks(game) {
        _ if after.is_over() => making(&kinds),
        blocks if blocks.len() > 1 => Some("gomoku-cannot-block"),
        _ if barred_block(&after).is_some() => Some("gomoku-forces-foul"),
        blocks => making(&kinds).or(blocks.contains(&point).then_some("gomoku-blocks-four")),
    }
}

/// The message for a move that makes these shapes, strongest first, if it makes any.
fn making(kinds: &[ShapeKind]) -> Option<&'static str> {
    Some(match kinds {
        [ShapeKind::Five, ..] => "gomoku-makes-five",
        [ShapeKind::OpenFour, ..] => "gomoku-makes-open-four",
        [ShapeKind::Four, ShapeKind::Four, ..] => "gomoku-makes-two-fours",
        [ShapeKind::Four, ShapeKind::OpenThree, ..] => "gomoku-makes-four-three",
        [ShapeKind::Four, ..] => "gomoku-makes-four",
        [ShapeKind::OpenThree, ShapeKind::OpenThree, ..] => "gomoku-makes-two-threes",
        [ShapeKind::OpenThree, ..] => "gomoku-makes-three",
        _ => return None,
    })
}

/// A numbered move and what it does, such as "3. Black h8 makes a four".
pub(super) fn deed(number: usize, side: Stone, point: Point, deed: &str, words: Words) -> String {
    let (side, point) = (colour(side, words), point.to_string());
    let text = say!(words, "gomoku-deed", number = number, side = side, point = point, deed = deed);
    text.trim_end().into()
}

pub(super) fn rule_choice(chosen: Rule, ui: &mut Ui, choose: impl Fn(Rule) -> Command) -> Block {
    let option = |rule| ui.button(&format!("gomoku-{rule}"), choose(rule)).selected(rule == chosen);
    Block::Choice(Rule::ALL.map(option).into())
}

pub(super) fn size_choice(chosen: u8, ui: &mut Ui, choose: impl Fn(u8) -> Command) -> Block {
    let option = |size| {
        let label = say!(ui, "gomoku-size", size = size);
        ui.labelled(format!("gomoku-size-{size}"), label, choose(size)).selected(size == chosen)
    };
    Block::Choice((Board::MIN_SIZE..=Board::MAX_SIZE).map(option).collect())
}

/// Rounded up, so that 0:00 shows only when the time is up.
pub(super) fn clock(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
