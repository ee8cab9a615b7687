//! The cards of the two who play.

use stonestairs_core::gomoku::Seat;

use crate::gomoku::table::Bout;
use crate::gomoku::terms;
use crate::view::{Block, PlayerCard};
use crate::wording::Words;

pub(super) fn player_cards(bout: &Bout, words: Words) -> Block {
    let game = &bout.game;
    let card = |seat| {
        let stone = game.colour_of(seat);
        let (name, face) = match (bout.computer, stone) {
            (Some(computer), _) if computer.seat == seat => {
                (terms::level(computer.level, words), "computer")
            }
            (Some(_), _) => (say!(words, "card-you"), "face-player"),
            (None, Some(stone)) if game.swap2_choices().is_none() => {
                (terms::colour(stone, words), face_of(seat))
            }
            (None, _) => (terms::seat(seat, words), face_of(seat)),
        };
        let colour = stone.map(|stone| terms::colour(stone, words));
        PlayerCard {
            detail: colour.filter(|colour| *colour != name).unwrap_or_default(),
            name,
            face,
            stone: stone.map(terms::icon),
            active: !game.is_over() && game.seat_to_act() == seat,
            ..PlayerCard::default()
        }
    };
    Block::Players([Seat::First, Seat::Second].map(card).into())
}

fn face_of(seat: Seat) -> &'static str {
    if seat == Seat::First { "face-player" } else { "face-friend" }
}
