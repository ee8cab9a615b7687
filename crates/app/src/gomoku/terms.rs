//! The game's own terms, in the player's language.

use stonestairs_core::gomoku::{
    Board, Foul, Game, Illegal, Phase, Point, Rule, Seat, ShapeKind, Status, Stone,
};
use stonestairs_engine::coach::Level;

use super::table::Bout;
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

pub(super) fn level(level: Level, words: Words) -> String {
    say!(words, format!("gomoku-level-{}", level.number()))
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
    let key = match (game.status(), game.side()) {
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
    match game.status() {
        Status::Playing => icon(game.side()),
        Status::Won(winner) => icon(winner),
        Status::Draw => "draw",
    }
}

/// How a finished game came to its end.
pub(super) fn ending(game: &Game, words: Words) -> String {
    let moves = game.moves().len();
    match (game.status(), game.resigned(), game.losing_foul()) {
        (_, Some(loser), _) => {
            say!(words, "gomoku-end-resigned", side = colour(loser, words), moves = moves)
        }
        (_, _, Some(reason)) => say!(words, "gomoku-end-foul", foul = foul(reason, words)),
        (Status::Won(winner), ..) => {
            say!(words, "gomoku-end-five", side = colour(winner, words), moves = moves)
        }
        _ => say!(words, "gomoku-end-full"),
    }
}

/// As [`standing`], but it knows Swap2, and speaks to a player who faces the computer.
pub(super) fn result(bout: &Bout, words: Words) -> String {
    let game = &bout.game;
    let alone = bout.computer.is_some();
    let key = match (bout.player_won(), game.phase()) {
        (Some(true), _) => "gomoku-you-win",
        (Some(false), _) => "gomoku-you-lose",
        _ if game.is_over() => return seated_standing(bout, words),
        _ if bout.computer_to_act().is_some() => "gomoku-thinking",
        (_, Phase::Play) if alone => {
            return say!(words, "gomoku-your-move", side = colour(game.side(), words));
        }
        (_, Phase::Play) => return seated_standing(bout, words),
        (_, phase) => {
            let who = if alone {
                say!(words, "gomoku-swap2-you")
            } else {
                seat(game.seat_to_act(), words)
            };
            let total = match phase {
                Phase::PlaceThree => 3,
                Phase::PlaceTwo => 5,
                _ => return say!(words, "gomoku-swap2-choose", who = who),
            };
            let stone = game.moves().len() + 1;
            return say!(words, "gomoku-swap2-place", who = who, stone = stone, total = total);
        }
    };
    say!(words, key)
}

pub(super) fn seat(seat: Seat, words: Words) -> String {
    say!(words, if seat == Seat::First { "gomoku-swap2-first" } else { "gomoku-swap2-second" })
}

/// As [`standing`], naming the player too where Swap2 between two people has dealt the colours.
fn seated_standing(bout: &Bout, words: Words) -> String {
    let (game, standing) = (&bout.game, standing(&bout.game, words));
    let side = match game.status() {
        Status::Playing => Some(game.side()),
        Status::Won(winner) => Some(winner),
        Status::Draw => None,
    };
    match bout.dealt_colours().find(|&(_, colour)| Some(colour) == side) {
        Some((who, _)) => say!(words, "gomoku-seated", standing = standing, who = seat(who, words)),
        None => standing,
    }
}

pub(super) fn players(bout: &Bout, words: Words) -> String {
    match bout.computer {
        Some(computer) => say!(words, "gomoku-against", level = computer.level.number()),
        None => say!(words, "gomoku-two-players"),
    }
}

/// Where the side to move must play to stop a five.
fn blocks(game: &Game) -> Vec<Point> {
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
