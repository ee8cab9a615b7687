//! The cards of the two who play: who holds which colour, and their clocks.

use stonestairs_core::gomoku::{Match, OpeningRule, Seat};

use crate::gomoku::games::Games;
use crate::gomoku::{ladder, terms};
use crate::view::{Block, PlayerCard};
use crate::wording::Words;

/// With fewer milliseconds than this, a clock turns red.
const URGENT: u32 = 20_000;

pub(super) fn player_cards(games: &Games, played: &Match, words: Words) -> Block {
    let matchup = &games.table.matchup;
    let card = |seat| {
        let stone = has_colours(played).then(|| played.colour_of(seat));
        let colour = stone.map(|stone| terms::colour(stone, words));
        let (name, face, rating) = match matchup.computer {
            Some(computer) if computer.seat == seat => {
                let opponent = computer.opponent;
                let rating = Some(opponent.rating().to_string());
                (terms::opponent(opponent, words), ladder::face(opponent), rating)
            }
            Some(_) => {
                let rating = games.results.rating(matchup.game.rule()).map(ladder::figure);
                (say!(words, "card-you"), "face-player", rating)
            }
            None => {
                let is_dealt = played.opening_rule().has_swap();
                let name = colour.clone().filter(|_| !is_dealt);
                (name.unwrap_or_else(|| terms::seat(seat, words)), face_of(seat), None)
            }
        };
        let time = matchup.time_left(seat);
        // Beside a clock there is room for one thing, and the stone shows the colour too.
        let details = colour.filter(|colour| *colour != name).into_iter().chain(rating);
        let details: Vec<_> = details.take(if time.is_some() { 1 } else { 2 }).collect();
        PlayerCard {
            detail: details.join(" · "),
            name,
            face,
            stone: stone.map(terms::icon),
            clock: time.map(terms::clock).unwrap_or_default(),
            urgent: time.is_some_and(|time| time < URGENT),
            active: !matchup.is_over() && played.seat_to_act() == seat,
            ..PlayerCard::default()
        }
    };
    Block::Players([Seat::First, Seat::Second].map(card).into())
}

/// Renju's players hold colours from the start and swap them. Gomoku's have none until one chooses.
pub(super) fn has_colours(played: &Match) -> bool {
    use OpeningRule::{Swap, Swap2, SwapAfterOne};
    let starts_without = matches!(played.opening_rule(), Swap | Swap2 | SwapAfterOne);
    !(starts_without && played.may_swap() && played.duty().is_some())
}

fn face_of(seat: Seat) -> &'static str {
    if seat == Seat::First { "face-player" } else { "face-friend" }
}
