//! Limits, lines, determinism and Swap2.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Choice, Game, Phase, Rule, Stone};
use stonestairs_engine::gomoku::{Analysis, Engine, Goal, Limits, Score, solve};

use crate::{after, point, random_game, setup};

fn opening(rule: Rule) -> Game {
    play_moves("h8 h7 k8 i9 f7 j10", rule, 15).unwrap()
}

/// Any change to the search or the weights moves these. They must be the same on every target.
#[test]
fn fingerprint() {
    let prints = Rule::ALL.map(|rule| {
        let analysis = Engine::new().search(&opening(rule), &Limits::nodes(1 << 20).depth(12));
        format!("{} {} {:?}", analysis.nodes, analysis.best().unwrap(), analysis.score().unwrap())
    });
    assert_eq!(
        prints,
        ["29887 g6 Estimate(991)", "27079 g6 Estimate(997)", "24188 g6 Estimate(623)"]
    );
}

#[test]
fn a_node_budget_is_kept_and_a_cleared_engine_repeats_itself() {
    let (game, limits, mut engine) = (opening(Rule::Freestyle), Limits::nodes(5000), Engine::new());
    let first = engine.search(&game, &limits);
    assert_eq!(first.nodes, 5000);
    assert_ne!(engine.search(&game, &limits), first);
    engine.clear();
    assert_eq!(engine.search(&game, &limits), first);
    assert!(engine.search(&game, &limits.threads(3)).nodes <= 5000);
}

#[test]
fn a_stop_is_seen_within_256_nodes() {
    let polls = AtomicU64::new(0);
    let stop = || polls.fetch_add(1, Relaxed) >= 40;
    let limits = Limits::nodes(u64::MAX).stop(&stop);
    let analysis = Engine::with_memory(1 << 16).search(&opening(Rule::Renju), &limits);
    assert_eq!(polls.into_inner(), 41);
    assert!((1000..=40 * 256).contains(&analysis.nodes));
}

#[test]
fn lines_are_distinct_sorted_and_reported_at_each_depth() {
    let depths = Mutex::new(Vec::new());
    let watch = |analysis: &Analysis| depths.lock().unwrap().push(analysis.depth);
    let analysis = Engine::new().search(
        &opening(Rule::Standard),
        &Limits::nodes(1 << 18).depth(5).lines(3).progress(&watch),
    );
    assert_eq!(*depths.lock().unwrap(), [1, 2, 3, 4, 5]);
    let [first, second, third] = &analysis.lines[..] else { panic!("{analysis:?}") };
    assert!(first.score >= second.score && second.score >= third.score);
    assert!(
        first.moves[0] != second.moves[0]
            && second.moves[0] != third.moves[0]
            && first.moves[0] != third.moves[0]
    );
}

#[test]
fn a_chosen_move_gets_its_own_score() {
    let game = setup(Rule::Freestyle, "g8 h8 i8", "a1 c1", Stone::White);
    let score =
        |text| Engine::new().search(&game, &Limits::nodes(2000).among(&[point(text)])).score();
    assert_eq!(score("o15"), Some(Score::Loss(4)));
    assert!(score("j8") > Some(Score::Loss(4)));
    assert_eq!((score("h8"), score("t20")), (None, None));
}

#[test]
fn a_proven_win_holds_against_every_reply() {
    let mut wins = 0;
    for game in (0..120).map(|seed| random_game(seed, 18)) {
        let analysis = Engine::new().search(&game, &Limits::nodes(3000));
        let Some(Score::Win(stones @ 5..=9)) = analysis.score() else { continue };
        wins += 1;
        let game = after(&game, analysis.best().unwrap());
        for reply in game.legal_moves() {
            let (game, limits) = (after(&game, reply), Limits::nodes(30_000));
            let is_won = solve(&game, Goal::THREATS.within(stones / 2), &limits).win().is_some()
                || Engine::new().search(&game, &limits).score() >= Some(Score::Win(stones - 2));
            assert!(is_won, "{game:?}");
        }
    }
    assert!(wins >= 15, "only {wins} wins");
}

#[test]
fn swap2_openings_vary_and_are_even() {
    let (mut engine, limits) = (Engine::new(), Limits::nodes(20_000));
    let openings = [1, 2, 3].map(|seed| {
        let mut game = Game::swap2(Rule::Freestyle, 15).unwrap();
        assert_eq!(engine.swap2_choice(&game, &limits), None);
        while let Some(point) = engine.swap2_stone(&game, seed, &limits) {
            game.play(point).unwrap();
        }
        assert_eq!(game.phase(), Phase::SecondChooses);
        let chance = engine.search(&game, &limits).score().unwrap().winning_chance();
        assert!((300..=700).contains(&chance), "{chance} in {game:?}");
        game.moves().to_vec()
    });
    assert!(openings[0] != openings[1] && openings[1] != openings[2]);
}

#[test]
fn swap2_takes_the_better_colour() {
    for (stones, choice) in
        [(["h8", "a1", "i9"], Choice::Black), (["a1", "h8", "o15"], Choice::White)]
    {
        let game = stones
            .iter()
            .fold(Game::swap2(Rule::Standard, 15).unwrap(), |game, text| after(&game, point(text)));
        assert_eq!(Engine::new().swap2_choice(&game, &Limits::nodes(2000)), Some(choice));
    }
}
