//! A match in words: who is to do what, what the computer has done, and how it ended.

use stonestairs_core::gomoku::{
    Choice, Decision, Duty, Ending, Match, OpeningRule, Seat, Status, Zone,
};

use crate::gomoku::table::Matchup;
use crate::gomoku::terms;
use crate::wording::Words;

/// Who is to do what, or who has won. It speaks to a player who faces the computer.
pub(super) fn standing(matchup: &Matchup, played: &Match, words: Words) -> String {
    let turn = match (matchup.player_won(), played.duty()) {
        (Some(true), _) => return say!(words, "gomoku-you-win"),
        (Some(false), _) => return say!(words, "gomoku-you-lose"),
        (_, None) => return seated_standing(matchup, played, words),
        (_, Some(Duty::Play)) if matchup.computer_to_act().is_some() => {
            say!(words, "gomoku-thinking")
        }
        (_, Some(Duty::Play)) if matchup.computer.is_some() => {
            say!(words, "gomoku-your-move", side = terms::colour(played.game().side(), words))
        }
        (_, Some(Duty::Play)) => seated_standing(matchup, played, words),
        (_, Some(duty)) => return task(matchup, played, duty, words),
    };
    let other = terms::colour(!played.game().side(), words);
    match played.draw_offer() {
        Some(seat) if seat == played.seat_to_act() => {
            say!(words, "match-offering-draw", turn = turn)
        }
        Some(_) => say!(words, "match-draw-offered", turn = turn, side = other),
        None if played.has_just_passed() => say!(words, "match-passed", turn = turn, side = other),
        None => turn,
    }
}

/// What the opening rule asks for.
fn task(matchup: &Matchup, played: &Match, duty: Duty, words: Words) -> String {
    let game = played.game();
    let who = match (matchup.computer, played.seat_to_act()) {
        (Some(computer), seat) if computer.seat == seat => {
            say!(words, "match-opponent-s-turn", name = terms::opponent(computer.opponent, words))
        }
        (Some(_), _) => say!(words, "gomoku-swap2-you"),
        (None, seat) => terms::seat(seat, words),
    };
    let (stone, side) = (game.moves().len() + 1, terms::colour(game.side(), words));
    let is_swap = matches!(played.opening_rule(), OpeningRule::Swap | OpeningRule::Swap2);
    let count = played.offer_count();
    let place = |key: &str, width: u8| {
        say!(words, key, who = &who, stone = stone, side = &side, width = width)
    };
    match duty {
        Duty::Place(_) if is_swap => {
            let total = if stone <= 3 { 3 } else { 5 };
            say!(words, "gomoku-swap2-place", who = who, stone = stone, total = total)
        }
        Duty::Place(Zone::Inside(1)) => place("match-place-centre", 1),
        Duty::Place(Zone::Inside(width)) => place("match-place-inside", width),
        Duty::Place(Zone::Outside(width)) => place("match-place-outside", width),
        Duty::Place(_) => place("match-place-anywhere", 0),
        Duty::Choose(Some(Decision::OfferTen)) => say!(words, "match-one-or-ten", who = who),
        Duty::Choose(_) if !super::cards::has_colours(played) => {
            say!(words, "gomoku-swap2-choose", who = who)
        }
        Duty::Choose(_) => match count {
            Some(count) => say!(words, "match-swap-with-offers", who = who, count = count),
            None => say!(words, "match-may-swap", who = who, side = side),
        },
        Duty::Count(_) => say!(words, "match-count", who = who),
        Duty::Offer => {
            let (number, count) = (played.offers().len() + 1, count.unwrap_or_default());
            say!(words, "match-offer", who = who, number = number, count = count)
        }
        _ => say!(words, "match-pick", who = who),
    }
}

/// The side to move or the winner, and which player that is where the colours were dealt.
fn seated_standing(matchup: &Matchup, played: &Match, words: Words) -> String {
    let standing = terms::standing_at(played.status(), played.game().side(), words);
    let seat: Option<Seat> = match played.status() {
        Status::Playing => Some(played.seat_to_act()),
        Status::Won(winner) => Some(played.holder(winner)),
        Status::Draw => None,
    };
    match seat.filter(|_| matchup.computer.is_none() && played.opening_rule().has_swap()) {
        Some(seat) => {
            say!(words, "gomoku-seated", standing = standing, who = terms::seat(seat, words))
        }
        None => standing,
    }
}

/// What the board won't show of a decision that the computer is about to make.
pub(super) fn of_computer(played: &Match, decision: Decision, words: Words) -> Option<String> {
    let key = match decision {
        Decision::Choose(Choice::Black) => "gomoku-computer-black",
        Decision::Choose(Choice::White) => "gomoku-computer-white",
        Decision::Choose(Choice::PlaceTwo) => "gomoku-computer-two",
        Decision::OfferTen => "match-computer-ten",
        Decision::Count(count) => return Some(say!(words, "match-computer-count", count = count)),
        Decision::Pick(point) => {
            return Some(say!(words, "match-computer-picks", point = point.to_string()));
        }
        Decision::Stone(_) if played.draw_offer().is_some() => "match-computer-declines",
        _ => return None,
    };
    Some(say!(words, key))
}

/// How a finished match came to its end.
pub(super) fn ending(played: &Match, words: Words) -> String {
    let (game, moves) = (played.game(), played.moves().count());
    let of = |key: &str, side| say!(words, key, side = terms::colour(side, words), moves = moves);
    match (played.ending(), game.resigned(), game.losing_foul(), game.status()) {
        (Some(Ending::Time(loser)), ..) => of("match-end-time", loser),
        (Some(Ending::Passes), ..) => say!(words, "match-end-passes"),
        (Some(_), ..) => say!(words, "match-end-agreed"),
        (_, Some(loser), ..) => of("gomoku-end-resigned", loser),
        (_, _, Some(foul), _) => say!(words, "gomoku-end-foul", foul = terms::foul(foul, words)),
        (.., Status::Won(winner)) => of("gomoku-end-five", winner),
        _ => say!(words, "gomoku-end-full"),
    }
}

/// The players, the rules and, once it has arisen, the opening.
pub(super) fn subtitle(matchup: &Matchup, played: &Match, words: Words) -> String {
    let rule = terms::rule(played.game().rule(), words);
    let opening_rule = Some(played.opening_rule()).filter(|&it| it != OpeningRule::Free);
    let opening_rule = opening_rule.map(|it| say!(words, terms::opening_rule_key(it)));
    let opening = played.opening().map(|it| terms::opening(it, words));
    // The cards name the players too, so they make way when the line is full.
    let players =
        (opening_rule.is_none() && opening.is_none()).then(|| terms::players(matchup, words));
    [players, Some(rule), opening_rule, opening]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}
