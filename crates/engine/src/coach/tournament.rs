//! The computer's part in a match: it swaps, names a count, offers, picks, and answers a draw.
//!
//! Every judgement is of one figure, Black's chance once the opening is over. Whoever places a
//! stone before the other player's swap aims for an even chance; anyone else plays to win.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::{Decision, Duty, Game, Match, OpeningRule, Point, Stone, Zone};

use super::{Act, Effort, Opponent};
use crate::gomoku::{Engine, Limits};

/// A chance of winning, in thousandths, that favours neither side.
const EVEN: u16 = 500;
/// How many stones are weighed for one place in the opening.
const SHORTLIST: usize = 6;
/// How much worse than the best a stone may be, and still be played for variety.
const VARIETY: u16 = 40;
/// A draw is taken with a chance under the first figure, or under the second in a long game.
const DRAW_CHANCES: [u16; 2] = [400, 550];
const LONG_GAME: usize = 60;

impl Opponent {
    /// Its next decision in a match, or `None` when that is over.
    ///
    /// Keep one `seed` for a whole match: then taking a move back doesn't change the reply to it.
    pub fn decide(self, played: &Match, seed: u64, effort: Effort<'_>) -> Option<Decision> {
        let duty = played.duty()?;
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(played.log().len() as u64);
        // One decision weighs some forty positions.
        let judge =
            Judge { limits: effort.limits((self.manner().nodes / 8).clamp(300, 40_000)).book() };
        let own = played.colour_of(played.seat_to_act());
        let is_plain = duty == Duty::Play || played.opening_rule() == OpeningRule::Swap2;
        let decision = match duty {
            _ if is_plain => match judge.draw(played, own) {
                Some(draw) => draw,
                None => match self.act(played.game(), seed, effort)? {
                    Act::Place(point) => Decision::Stone(point),
                    Act::Choose(choice) => Decision::Choose(choice),
                },
            },
            Duty::Place(zone) => Decision::Stone(judge.place(played, zone, &mut random)?),
            Duty::Choose(other) => judge.choose(played, other),
            Duty::Count(most) => Decision::Count(judge.count(played, most).0),
            Duty::Offer => Decision::Offer(judge.fifths(played, 1).first()?.0),
            _ => {
                let offers = played.offers();
                Decision::Pick(judge.best_moves(played.game(), offers, offers.len()).last()?.0)
            }
        };
        effort.unless_stopped(decision)
    }
}

/// Weighs openings. Every chance is Black's.
struct Judge<'a> {
    limits: Limits<'a>,
}

impl Judge<'_> {
    /// The decision that would draw at once, if there is one and it is worth making.
    fn draw(&self, played: &Match, own: Stone) -> Option<Decision> {
        let accepts = played.check(Decision::AcceptDraw).is_ok().then_some(Decision::AcceptDraw);
        let draw = accepts.or(played.has_just_passed().then_some(Decision::Pass))?;
        let is_long = played.game().board().stones().count() >= LONG_GAME;
        let chance = for_side(own, self.position(played.game()));
        (chance < DRAW_CHANCES[usize::from(is_long)]).then_some(draw)
    }

    fn choose(&self, played: &Match, other: Option<Decision>) -> Decision {
        let chance = |decision| self.outlook(&with(played, decision));
        let as_black = Decision::take(Stone::Black);
        // Ten offers are worth it only if even the tenth leaves Black better than a swap would.
        if let Some(other) = other.filter(|&other| chance(other) > EVEN) {
            return other;
        }
        // Where a later swap will even things out, the stones as they stand decide.
        let chance = match with(played, as_black).may_swap() {
            true => self.position(played.game()),
            false => chance(as_black),
        };
        Decision::take(if chance > EVEN { Stone::Black } else { Stone::White })
    }

    fn place(&self, played: &Match, zone: Zone, random: &mut ChaCha8Rng) -> Option<Point> {
        let game = played.game();
        let board = game.board();
        let mut allowed: Vec<_> =
            game.legal_moves().filter(|&it| zone.contains(board, it)).collect();
        allowed.shuffle(random);
        let next = with(played, Decision::Stone(*allowed.first()?));
        let is_near = |point: &Point, reach| match game.moves().last() {
            Some(last) => last.distance(*point) <= reach,
            None => board.centre().distance(*point) <= reach + 1,
        };
        let places_again = next.seat_to_act() == played.seat_to_act()
            && matches!(next.duty(), Some(Duty::Place(_)));
        if places_again || allowed.len() == 1 {
            return allowed.iter().find(|point| is_near(point, 2)).or(allowed.first()).copied();
        }
        let mut weighed = match next.may_swap() {
            true => self.evenest(played, allowed),
            false => self.strongest(played, &allowed),
        };
        weighed.sort_by_key(|&(_, cost)| cost);
        let most = weighed.first()?.1 + VARIETY;
        weighed.retain(|&(_, cost)| cost <= most);
        weighed.choose(random).map(|&(point, _)| point)
    }

    /// Some stones to place before a swap, each with what it would hand to the other player.
    fn evenest(&self, played: &Match, mut allowed: Vec<Point>) -> Vec<(Point, u16)> {
        let game = played.game();
        let is_fourth = game.moves().len() == 3;
        // Any of the 26 openings may come up, since the fourth stone and the offers even it out.
        let is_renju_third = game.moves().len() == 2 && played.opening_rule() != OpeningRule::Swap;
        if is_fourth {
            // Offers will hold Black back, so it is White's good moves that come out even.
            allowed =
                self.best_moves(game, &allowed, SHORTLIST).into_iter().map(|it| it.0).collect();
        } else if !is_renju_third {
            let glance = Judge { limits: Limits::nodes(0) };
            allowed.sort_by_cached_key(|&point| glance.after(game, point).abs_diff(EVEN));
        }
        allowed.truncate(SHORTLIST);
        let cost = |point| {
            let next = with(played, Decision::Stone(point));
            match next.duty() {
                Some(Duty::Count(most)) => self.count(&next, most).1,
                Some(Duty::Choose(Some(other))) => {
                    self.outlook(&with(&next, other)).saturating_sub(EVEN)
                }
                _ => self.outlook(&with(&next, Decision::take(Stone::Black))).abs_diff(EVEN),
            }
        };
        allowed.into_iter().map(|point| (point, cost(point))).collect()
    }

    /// The best stones to place once the colours are settled, each with the other side's chance.
    fn strongest(&self, played: &Match, allowed: &[Point]) -> Vec<(Point, u16)> {
        let game = played.game();
        let cost = |(point, _)| {
            let chance = self.outlook(&with(played, Decision::Stone(point)));
            (point, for_side(!game.side(), chance))
        };
        self.best_moves(game, allowed, SHORTLIST).into_iter().map(cost).collect()
    }

    /// The count of offers that leaves the game most even, and how far from even that is.
    fn count(&self, played: &Match, most: u8) -> (u8, u16) {
        let at_most = with(played, Decision::Count(most));
        let chances = self.by_count(&with(&at_most, Decision::take(Stone::Black)));
        let distances = (1..).zip(chances.into_iter().map(|chance| chance.abs_diff(EVEN)));
        distances.min_by_key(|&(_, distance)| distance).unwrap_or((1, 0))
    }

    /// Black's chance from here, if nobody swaps again.
    fn outlook(&self, played: &Match) -> u16 {
        let by_count = played.offer_count().and_then(|_| self.by_count(played).pop());
        by_count.unwrap_or_else(|| self.position(played.game()))
    }

    /// Black's chance with one offer, with two, and so on up to the match's count: White picks the
    /// worst, and if the fourth stone is still to come, places it to suit the count.
    fn by_count(&self, played: &Match) -> Vec<u16> {
        if played.duty() == Some(Duty::Offer) {
            let count = played.offer_count().unwrap_or(1).into();
            return self.fifths(played, count).into_iter().map(|(_, chance)| chance).collect();
        }
        let allowed: Vec<_> = played.game().legal_moves().collect();
        let fourths = self.best_moves(played.game(), &allowed, SHORTLIST / 2).into_iter();
        let lists = fourths.map(|(point, _)| self.by_count(&with(played, Decision::Stone(point))));
        let lowest =
            |one: Vec<u16>, other| one.into_iter().zip(other).map(|(a, b)| a.min(b)).collect();
        lists.reduce(lowest).unwrap_or_default()
    }

    /// The best fifth moves that can still be offered together, best first.
    fn fifths(&self, played: &Match, count: usize) -> Vec<(Point, u16)> {
        self.best_moves(played.game(), &played.distinct_offers(), count)
    }

    /// The side to move's best moves among these, best first.
    fn best_moves(&self, game: &Game, allowed: &[Point], count: usize) -> Vec<(Point, u16)> {
        let is_near = |point: &Point| game.moves().iter().any(|stone| stone.distance(*point) <= 3);
        let near: Vec<_> = allowed.iter().copied().filter(is_near).collect();
        let among = if near.len() >= count { &near } else { allowed };
        let lines = Engine::new().search(game, &self.limits.among(among).lines(count)).lines;
        let mut found: Vec<_> =
            lines.iter().map(|line| (line.moves[0], line.score.winning_chance())).collect();
        found.sort_by_key(|&(_, chance)| std::cmp::Reverse(chance));
        found.into_iter().map(|(point, chance)| (point, for_side(game.side(), chance))).collect()
    }

    fn after(&self, game: &Game, point: Point) -> u16 {
        super::proof::after(game, point).map_or(EVEN, |game| self.position(&game))
    }

    fn position(&self, game: &Game) -> u16 {
        let score = Engine::new().search(game, &self.limits).score();
        for_side(game.side(), score.map_or(EVEN, |score| score.winning_chance()))
    }
}

/// Turns Black's chance into a side's, or a side's into Black's.
fn for_side(side: Stone, chance: u16) -> u16 {
    if side == Stone::Black { chance } else { 2 * EVEN - chance }
}

fn with(played: &Match, decision: Decision) -> Match {
    let mut next = played.clone();
    next.decide(decision).expect("the duty allows it");
    next
}
