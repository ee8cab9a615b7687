//! The computer's turn. A weak level errs as a person does: it looks less far, it prefers a move
//! that only looks as good, and it follows its own plan without seeing the three just made against
//! it. Everyone makes a five when they can, and all but the very weakest always block a four.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Choice, Game, Illegal, Phase, Point, Rule, ShapeKind};

use super::ladder::Manner;
use super::{Effort, Level, Opponent, Style};
use crate::gomoku::{Engine, Line, Score};

/// With fewer stones than this on the board, any of the good moves may be played.
const OPENING_STONES: usize = 5;
const OPENING_LINES: usize = 6;
/// How much worse than the best an opening move may be, in thousandths of a win.
const OPENING_MARGIN: u16 = 50;
/// However badly it judges, a level plays one of this many best-looking moves.
const WIDEST_CHOICE: usize = 10;
/// How many moves a style chooses among, and how much it will give up, in thousandths of a win.
const STYLE_LINES: usize = 3;
const STYLE_MARGIN: u16 = 70;
/// In Swap2, an opening this close to even may be answered with two more stones.
const EVEN_MARGIN: u16 = 150;

/// What the computer does in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// It places a stone.
    Place(Point),
    /// It answers a Swap2 opening.
    Choose(Choice),
}

impl Act {
    /// Does it.
    pub fn apply(self, game: &mut Game) -> Result<(), Illegal> {
        match self {
            Self::Place(point) => game.play(point),
            Self::Choose(choice) => game.choose(choice),
        }
    }
}

/// The next stone or Swap2 choice, or `None` when the game is over.
///
/// Keep one `seed` for a whole game: then taking a move back doesn't change the reply to it.
pub fn act(game: &Game, level: Level, seed: u64, effort: Effort<'_>) -> Option<Act> {
    Opponent::from(level).act(game, seed, effort)
}

impl Opponent {
    /// As [`act`], for any opponent of the ladder.
    pub fn act(self, game: &Game, seed: u64, effort: Effort<'_>) -> Option<Act> {
        if game.is_over() {
            return None;
        }
        let manner = self.manner();
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(game.moves().len() as u64);
        let (mut engine, limits) = (Engine::new(), effort.limits(manner.nodes).book());
        let mut is_even = || {
            let score = engine.search(game, &limits).score();
            score.is_some_and(|score| score.winning_chance().abs_diff(500) <= EVEN_MARGIN)
        };
        effort.unless_stopped(match game.phase() {
            Phase::Play => Act::Place(stone(game, manner, &mut random, effort)?),
            Phase::PlaceThree | Phase::PlaceTwo => {
                Act::Place(engine.swap2_stone(game, random.random(), &limits)?)
            }
            // Where neither colour is plainly better, the choice is worth handing back.
            Phase::SecondChooses if happens(50, &mut random) && is_even() => {
                Act::Choose(Choice::PlaceTwo)
            }
            Phase::SecondChooses | Phase::FirstChooses => {
                Act::Choose(engine.swap2_choice(game, &limits)?)
            }
        })
    }
}

fn stone(
    game: &Game,
    manner: Manner,
    random: &mut ChaCha8Rng,
    effort: Effort<'_>,
) -> Option<Point> {
    let mut engine = Engine::small();
    let glance = engine.search(game, &effort.limits(0));
    let is_careless = manner.overlooks_fours > 0;
    if (glance.is_forced && !is_careless) || matches!(glance.score()?, Score::Win(_)) {
        return glance.best();
    }
    let seen = overlooking(game, manner, random);
    let is_opening = game.board().stones().count() < OPENING_STONES;
    let passed_over = (1..WIDEST_CHOICE).take_while(|_| happens(manner.misjudges, random)).count();
    let choices = if manner.style == Style::AllRound { 1 } else { STYLE_LINES };
    let square = renju_square(game);
    let limits = match is_opening {
        true => effort.limits(manner.nodes / 4).lines(OPENING_LINES),
        false => effort.limits(manner.nodes).lines(passed_over + choices),
    };
    let limits = square.as_deref().map_or(limits, |square| limits.among(square));
    let mut lines = engine.search(seen.as_ref().unwrap_or(game), &limits).lines;
    lines.retain(|line| game.check(line.moves[0]).is_ok());
    let Some(best) = lines.first().map(|line| line.score) else { return glance.best() };
    // Nobody throws away a win that they have seen, or walks into a loss that they have seen.
    let acceptable = |line: &&Line| match (best, line.score) {
        (Score::Estimate(_), Score::Estimate(_)) => {
            !is_opening || line.score.winning_chance() + OPENING_MARGIN >= best.winning_chance()
        }
        _ => line.score == best,
    };
    let count = lines.iter().take_while(acceptable).count();
    if is_opening {
        return Some(lines[random.random_range(0..count as u32) as usize].moves[0]);
    }
    let considered = &lines[passed_over.min(count - 1)..count];
    let least = considered[0].score.winning_chance().saturating_sub(STYLE_MARGIN);
    let close = considered.iter().filter(|line| line.score.winning_chance() >= least);
    // Reversed, so that of two moves with the same appeal the better is taken.
    close.map(|line| line.moves[0]).rev().max_by_key(|&point| manner.style.appeal(game, point))
}

/// Where the second or third stone of a renju game keeps it within the 26 openings.
fn renju_square(game: &Game) -> Option<Vec<Point>> {
    let (centre, played) = (game.board().centre(), game.moves());
    let is_regular = played.iter().zip(0..).all(|(point, reach)| point.distance(centre) <= reach);
    let applies = game.rule() == Rule::Renju && !game.has_setup() && played.len() < 3;
    let inside = |point: &Point| usize::from(point.distance(centre)) <= played.len();
    (applies && is_regular).then(|| game.legal_moves().filter(inside).collect())
}

/// The game as a player sees it who has missed the last stone, should that happen now.
///
/// A shape with a gap or on a diagonal is missed twice as often as a solid, straight one.
fn overlooking(game: &Game, manner: Manner, random: &mut ChaCha8Rng) -> Option<Game> {
    let &last = game.moves().last()?;
    let shapes = game.board().shapes(last, !game.side(), game.rule());
    let shape = shapes.first()?;
    let chance = match shape.kind {
        ShapeKind::OpenThree => manner.overlooks,
        ShapeKind::Four if manner.overlooks_fours > 0 => manner.overlooks_fours,
        _ => return None,
    };
    let (one, other) = (shape.stones.first()?, shape.stones.last()?);
    let is_straight = one.row() == other.row() || one.column() == other.column();
    let is_plain = is_straight && usize::from(one.distance(*other)) < shape.stones.len();
    happens(chance / (1 + u32::from(is_plain)), random).then_some(())?;
    let mut board = game.board().clone();
    board.remove(last);
    Game::from_position(game.rule(), board, game.side()).ok()
}

fn happens(in_a_hundred: u32, random: &mut ChaCha8Rng) -> bool {
    random.random_range(0..100) < in_a_hundred
}
