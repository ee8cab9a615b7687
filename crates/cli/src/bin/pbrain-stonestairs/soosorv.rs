//! The brain's part in Soosõrv-8, as Yixin-Board asks for it.
//!
//! Black offers N fifth moves and White picks one, so a position is worth Black's N-th best.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, bail, ensure};
use stonestairs_core::gomoku::{Game, Point};
use stonestairs_engine::gomoku::{Limits, Line, Score};

use crate::stones::{spaced, yixin_moves};
use crate::thinker::Thinker;

const MOST_OFFERS: usize = 8;
const EVEN: Score = Score::Estimate(0);
/// An opening is drawn from this many of the most even third moves.
const EVEN_OPENINGS: usize = 8;

/// The answer to `yxsoosorvstep1` to `6`. `count` is N, where the step has one.
pub(crate) fn step(
    thinker: &mut Thinker,
    size: u8,
    step: u8,
    count: Option<usize>,
    points: &[Point],
) -> Result<String> {
    let mut game = Game::new(thinker.settings.rule()?, size)?;
    let (played, offered) = points.split_at(points.len().min(4));
    played.iter().try_for_each(|&point| game.play(point))?;
    let count = count.filter(|count| (1..=MOST_OFFERS).contains(count));
    let swaps = |is_wanted| if is_wanted { "YES" } else { "NO" };
    Ok(match (step, points.len(), count) {
        (1, 0, _) => yixin_moves("SOOSORV", open(thinker, game)?.moves()),
        (2, 3, _) => {
            let (_, offers) = fourth_move(thinker, game)?;
            format!("MESSAGE SOOSORV SWAP1 {}", swaps(favours_black(&offers)))
        }
        (3, 3, _) => {
            let (fourth, offers) = fourth_move(thinker, game)?;
            let counts = offers.iter().zip(1..);
            let (_, count) =
                counts.min_by_key(|(line, _)| imbalance(line.score)).context("no move")?;
            format!("MESSAGE SOOSORV MOVE4 {} {count}", spaced(fourth))
        }
        (4, 4, Some(count)) => {
            let offers = offers(thinker, &game, count);
            format!("MESSAGE SOOSORV SWAP2 {}", swaps(!favours_black(&offers)))
        }
        (5, 4, Some(count)) => {
            let offers =
                offers(thinker, &game, count).into_iter().map(|line| spaced(line.moves[0]));
            let words = ["REFRESH".into()].into_iter().chain(offers).chain(["DONE".into()]);
            words.map(|word| format!("MESSAGE SOOSORV MOVE5 {word}")).collect::<Vec<_>>().join("\n")
        }
        (6, 5.., _) => format!("MESSAGE SOOSORV MOVE5C {}", spaced(pick(thinker, &game, offered)?)),
        _ => bail!("the stones or the number of offers do not fit that step"),
    })
}

fn imbalance(score: Score) -> u16 {
    score.winning_chance().abs_diff(500)
}

fn favours_black(offers: &[Line]) -> bool {
    offers.last().is_some_and(|line| line.score > EVEN)
}

/// One of the 26 openings: the centre, a point next to it, and one within two points of it.
fn open(thinker: &mut Thinker, mut game: Game) -> Result<Game> {
    let (centre, seed) = (game.board().centre(), RandomState::new().hash_one(0) as usize);
    game.play(centre)?;
    game.play(centre.offset((seed % 2) as i8, 1).context("the board is too small")?)?;
    let mut openings = Vec::new();
    for point in game.legal_moves().filter(|point| point.distance(centre) <= 2) {
        let mut opening = game.clone();
        opening.play(point)?;
        let score = thinker.engine.search(&opening, &Limits::nodes(0)).score();
        openings.push((score.map(imbalance), opening));
    }
    openings.sort_by_key(|(imbalance, _)| *imbalance);
    Ok(openings.swap_remove(seed / 2 % EVEN_OPENINGS).1)
}

/// White's best fourth move, and Black's best answers to it.
fn fourth_move(thinker: &mut Thinker, mut game: Game) -> Result<(Point, Vec<Line>)> {
    let fourth = thinker.think(3, |engine, limits| engine.search(&game, limits).best());
    let fourth = fourth.context("no move")?;
    game.play(fourth)?;
    Ok((fourth, offers(thinker, &game, MOST_OFFERS)))
}

/// Black's best moves, best first, of which no two are the same under a symmetry.
fn offers(thinker: &mut Thinker, game: &Game, count: usize) -> Vec<Line> {
    let is_close = |point: &Point| game.moves().iter().any(|stone| stone.distance(*point) <= 3);
    let mut moves: Vec<_> = game.legal_moves().filter(is_close).collect();
    moves.sort_by_cached_key(|&point| shape(game, point));
    moves.dedup_by_key(|point| shape(game, *point));
    thinker.think(1, |engine, limits| engine.search(game, &limits.among(&moves).lines(count)).lines)
}

/// The stones after a move at `point`, the same however they are turned, mirrored or shifted.
fn shape(game: &Game, point: Point) -> Vec<(usize, i16, i16)> {
    let image = |symmetry: u8| {
        let mut stones = Vec::from_iter(game.moves().iter().chain([&point]).enumerate().map(
            |(index, stone)| {
                let mirrored = |place: u8, bit: u8| {
                    i16::from(place) * if symmetry & bit == 0 { 1 } else { -1 }
                };
                let (x, y) = (mirrored(stone.column(), 1), mirrored(stone.row(), 2));
                if symmetry & 4 == 0 { (index % 2, x, y) } else { (index % 2, y, x) }
            },
        ));
        stones.sort_unstable();
        let (_, left, bottom) = stones[0];
        stones.iter().map(|&(colour, x, y)| (colour, x - left, y - bottom)).collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}

/// The offer that is worst for Black.
fn pick(thinker: &mut Thinker, game: &Game, offered: &[Point]) -> Result<Point> {
    ensure!(offered.len() <= MOST_OFFERS, "there are more than {MOST_OFFERS} offers");
    offered.iter().try_for_each(|&point| game.check(point))?;
    let lines = thinker.think(1, |engine, limits| {
        engine.search(game, &limits.among(offered).lines(offered.len())).lines
    });
    lines.last().map(|line| line.moves[0]).context("no move")
}
