//! The computer's turn. A weak level errs as a person does: it looks less far, it prefers a move
//! that only looks as good, and it follows its own plan without seeing the three just made against
//! it. Every level makes a five when it can, and blocks a four.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Choice, Game, Illegal, Phase, Point, ShapeKind};

use super::level::Manner;
use super::{Effort, Level};
use crate::gomoku::{Engine, Line, Score};

/// With fewer stones than this on the board, any of the good moves may be played.
const OPENING_STONES: usize = 5;
const OPENING_LINES: usize = 6;
/// How much worse than the best an opening move may be, in thousandths of a win.
const OPENING_MARGIN: u16 = 50;
/// However badly it judges, a level plays one of this many best-looking moves.
const WIDEST_CHOICE: usize = 10;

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
    if game.is_over() {
        return None;
    }
    let manner = level.manner();
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(game.moves().len() as u64);
    let (mut engine, limits) = (Engine::new(), effort.limits(manner.nodes));
    effort.unless_stopped(match game.phase() {
        Phase::Play => Act::Place(stone(game, manner, &mut random, effort)?),
        Phase::PlaceThree | Phase::PlaceTwo => {
            Act::Place(engine.swap2_stone(game, random.random(), &limits)?)
        }
        Phase::SecondChooses | Phase::FirstChooses => {
            Act::Choose(engine.swap2_choice(game, &limits)?)
        }
    })
}

fn stone(
    game: &Game,
    manner: Manner,
    random: &mut ChaCha8Rng,
    effort: Effort<'_>,
) -> Option<Point> {
    let mut engine = Engine::new();
    let glance = engine.search(game, &effort.limits(0));
    if glance.is_forced || matches!(glance.score()?, Score::Win(_)) {
        return glance.best();
    }
    let seen = overlooking(game, manner, random);
    let is_opening = game.board().stones().count() < OPENING_STONES;
    let passed_over = (1..WIDEST_CHOICE).take_while(|_| happens(manner.misjudges, random)).count();
    let limits = match is_opening {
        true => effort.limits(manner.nodes / 4).lines(OPENING_LINES),
        false => effort.limits(manner.nodes).lines(1 + passed_over),
    };
    let mut lines = engine.search(seen.as_ref().unwrap_or(game), &limits).lines;
    lines.retain(|line| game.check(line.moves[0]).is_ok());
    let Some(best) = lines.first().map(|line| line.score) else { return glance.best() };
    // No level throws away a win that it has seen, or walks into a loss that it has seen.
    let acceptable = |line: &&Line| match (best, line.score) {
        (Score::Estimate(_), Score::Estimate(_)) => {
            !is_opening || line.score.winning_chance() + OPENING_MARGIN >= best.winning_chance()
        }
        _ => line.score == best,
    };
    let count = lines.iter().take_while(acceptable).count() as u32;
    let index = if is_opening { random.random_range(0..count) } else { count - 1 };
    Some(lines[index as usize].moves[0])
}

/// The game as a player sees it who has missed the last stone, should that happen now.
///
/// A three with a gap or on a diagonal is missed twice as often as a solid, straight one.
fn overlooking(game: &Game, manner: Manner, random: &mut ChaCha8Rng) -> Option<Game> {
    let &last = game.moves().last()?;
    let shapes = game.board().shapes(last, !game.side(), game.rule());
    let three = shapes.first().filter(|shape| shape.kind == ShapeKind::OpenThree)?;
    let (one, other) = (three.stones.first()?, three.stones.last()?);
    let is_straight = one.row() == other.row() || one.column() == other.column();
    let is_plain = is_straight && one.distance(*other) == 2;
    happens(manner.overlooks / (1 + u32::from(is_plain)), random).then_some(())?;
    let mut board = game.board().clone();
    board.remove(last);
    Game::from_position(game.rule(), board, game.side()).ok()
}

fn happens(in_a_hundred: u32, random: &mut ChaCha8Rng) -> bool {
    random.random_range(0..100) < in_a_hundred
}
