//! Which positions of a game make good puzzles.

use std::cmp::Reverse;

use stonestairs_core::gomoku::{Game, Point, Rule, Stone};
use stonestairs_engine::coach::PuzzleTheme;
use stonestairs_engine::gomoku::{Goal, Limits, Line, lab, solve};

use super::candidate::{
    Candidate, PROBE_NODES, SOLVER_NODES, after, makes_four, others_fail, passed, threat,
};

const FEWEST_STONES: usize = 8;
const LONGEST_BY_FOURS: u16 = 14;
const LONGEST_BY_THREATS: u16 = 8;
/// A threat that takes longer is no fair thing to have to see.
const LONGEST_THREAT: u16 = 5;
/// Only so many positions, with at least this chance at a glance, are searched for threats.
const MOST_PROBES: usize = 24;
const LOOKS_GOOD: u16 = 700;
const SEARCH_NODES: u64 = 2500;
/// A move with at most this chance, in thousandths, has let the win go.
const NO_WIN: u16 = 850;
/// A defence that leaves less than this chance only puts the loss off.
const HOLDS: u16 = 250;
/// How many of a game's positions are given the costly tests, for each kind of puzzle.
const TRIES: usize = 3;
const CARELESS_MOVES: usize = 5;

/// Whether there is room for a puzzle of a theme and so many moves.
type Wanted<'a> = &'a dyn Fn(PuzzleTheme, u16) -> bool;

pub(super) fn puzzles(game: &Game, is_wanted: Wanted) -> Vec<Candidate> {
    let mut played: Vec<_> =
        (FEWEST_STONES..game.moves().len()).map(|it| game.rewound(it)).collect();
    let mut varied: Vec<_> = played.iter().flat_map(careless_moves).collect();
    // A forced block is no puzzle.
    for positions in [&mut played, &mut varied] {
        positions.retain(|game| !game.is_over() && !can_make_five(&passed(game)));
    }
    let by_fours = win_by_fours(&varied, is_wanted);
    let is_another = |win: &Candidate| {
        by_fours.as_ref().is_none_or(|other| !other.line.contains(&win.line[win.line.len() - 1]))
    };
    let by_threats = win_by_threats(&varied, is_wanted).filter(is_another);
    let defence = only_defence(&varied, is_wanted);
    let foul = is_wanted(PuzzleTheme::Foul, 1).then(|| only_foul(&played)).flatten();
    [by_fours, by_threats, defence, foul].into_iter().flatten().collect()
}

/// The positions after each move that looks good at first sight. The engine sees a win by
/// fours coming, so the game itself seldom has one that is worth finding.
fn careless_moves(game: &Game) -> Vec<Game> {
    let glance = lab::small_engine().search(game, &Limits::nodes(0).depth(0).lines(CARELESS_MOVES));
    glance.lines.iter().map(|line| after(game, line.moves[0])).collect()
}

fn can_make_five(game: &Game) -> bool {
    solve(game, Goal::FOURS.within(1), &Limits::nodes(PROBE_NODES)).win().is_some()
}

/// The shortest win of a kind, if it is proven so and its line is as long as its count.
fn shortest(game: &Game, goal: Goal, is_wanted: Wanted) -> Option<Candidate> {
    solve(game, goal, &Limits::nodes(PROBE_NODES)).win()?;
    let win = solve(game, goal.shortest(), &Limits::nodes(SOLVER_NODES)).win()?;
    let is_exact = win.is_shortest && win.line.len() == 2 * usize::from(win.moves) - 1;
    let puzzle = Candidate::win(game.clone(), win.line);
    (is_exact && is_wanted(puzzle.theme, puzzle.moves())).then_some(puzzle)
}

/// Traps are rarest, and then long wins. Of equal ones the earliest is sharpest.
fn win_by_fours(positions: &[Game], is_wanted: Wanted) -> Option<Candidate> {
    let goal = Goal::FOURS.within(LONGEST_BY_FOURS);
    let rarity = |win: &Candidate| Reverse((win.theme == PuzzleTheme::Trap, win.moves()));
    let mut wins: Vec<_> =
        positions.iter().filter_map(|it| shortest(it, goal, is_wanted)).collect();
    wins.sort_by_key(rarity);
    let kinds = wins.chunk_by(|one, other| rarity(one) == rarity(other));
    let found = kinds.flat_map(|kind| kind.iter().take(TRIES)).find(|win| {
        let shorter = Goal::THREATS.within(win.moves() - 1);
        solve(&win.game, shorter, &Limits::nodes(3 * PROBE_NODES)).win().is_none() && is_sharp(win)
    });
    found.cloned()
}

fn win_by_threats(positions: &[Game], is_wanted: Wanted) -> Option<Candidate> {
    let has_room = |&moves: &u16| is_wanted(PuzzleTheme::Threats, moves);
    let goal = Goal::THREATS.within((3..=LONGEST_BY_THREATS).rfind(has_room)?);
    let by_threats = |theme, moves| {
        matches!(theme, PuzzleTheme::Threats | PuzzleTheme::Trap) && is_wanted(theme, moves)
    };
    let looks_good = |game: &&Game| {
        let score = lab::small_engine().search(game, &Limits::nodes(0)).score();
        score.is_some_and(|score| score.winning_chance() > LOOKS_GOOD)
    };
    let likely = positions.iter().filter(looks_good).take(MOST_PROBES);
    likely.filter_map(|it| shortest(it, goal, &by_threats)).take(TRIES).find(is_sharp)
}

/// An idle move must throw the win away, and so must the third best. A win in two and a long win by
/// fours are spared the second test: the one has a twin at the three's other end, and the other's
/// fours can often be played in any order.
fn is_sharp(win: &Candidate) -> bool {
    let (game, first) = (&win.game, win.line[0]);
    let is_no_win = |line: &Line| line.score.winning_chance() <= NO_WIN;
    let search = |moves: &[Point], lines| {
        lab::small_engine()
            .search(game, &Limits::nodes(SEARCH_NODES).among(moves).lines(lines))
            .lines
    };
    let nearest_stone =
        |point: &Point| game.board().stones().map(|(stone, _)| stone.distance(*point)).min();
    let idle = game.legal_moves().max_by_key(nearest_stone);
    let others: Vec<_> = game.legal_moves().filter(|&point| point != first).collect();
    let is_spared = win.moves() == 2 || (win.theme == PuzzleTheme::LongFours && win.moves() > 5);
    search(idle.as_slice(), 1).first().is_some_and(is_no_win)
        && (is_spared || search(&others, 2).get(1).is_some_and(is_no_win))
}

/// A threat with one answer, which really holds. Longer threats are rarer, and are tried first.
fn only_defence(positions: &[Game], is_wanted: Wanted) -> Option<Candidate> {
    let threatened = positions.iter().filter_map(|game| Some((threat(game)?, game)));
    let is_fair = |moves| moves <= LONGEST_THREAT && is_wanted(PuzzleTheme::Defence, moves);
    let mut threatened: Vec<_> = threatened.filter(|&(moves, _)| is_fair(moves)).collect();
    threatened.sort_by_key(|&(moves, _)| Reverse(moves.min(3)));
    let best_defence = |game: &Game| {
        let quiet: Vec<_> = game.legal_moves().filter(|&point| !makes_four(game, point)).collect();
        let limits = Limits::nodes(PROBE_NODES).among(&quiet).lines(2);
        let found = lab::small_engine().search(game, &limits).lines;
        let chance = |index: usize| found.get(index).map_or(0, |it| it.score.winning_chance());
        ((HOLDS..=NO_WIN).contains(&chance(0)) && chance(1) < HOLDS / 2).then(|| found[0].moves[0])
    };
    let likely = threatened.into_iter().take(MOST_PROBES / 2);
    let likely = likely.filter_map(|(_, game)| Some((game, best_defence(game)?)));
    let (game, defence) =
        likely.take(TRIES).find(|&(game, it)| others_fail(game, it, 2 * PROBE_NODES))?;
    Some(Candidate { theme: PuzzleTheme::Defence, game: game.clone(), line: vec![defence] })
}

/// The last position in which Black, who is to move, has just one forbidden point.
fn only_foul(positions: &[Game]) -> Option<Candidate> {
    let black_to_move = |game: &&Game| (game.rule(), game.side()) == (Rule::Renju, Stone::Black);
    positions.iter().rev().filter(black_to_move).find_map(|game| match game.forbidden()[..] {
        [(point, _)] => {
            Some(Candidate { theme: PuzzleTheme::Foul, game: game.clone(), line: vec![point] })
        }
        _ => None,
    })
}
