use stonestairs_engine::coach::{Outcome, Rating};

#[test]
fn a_rating_settles_where_the_results_point() {
    // Three wins in four is a lead of 191 points.
    let mut rating = Rating::new(800);
    for game in 0..400 {
        rating.record(1500, if game % 4 == 1 { Outcome::Lost } else { Outcome::Won });
    }
    assert!((1670..1715).contains(&rating.value()), "{rating:?}");
    assert!(!rating.is_provisional());
    assert_eq!((rating.results(), rating.history().len()), (400, 101));
}

#[test]
fn a_surprise_moves_it_more_and_it_stays_in_range() {
    let change = |opponent, outcome| Rating::new(1000).record(opponent, outcome);
    assert!(change(1400, Outcome::Won) > change(600, Outcome::Won));
    assert_eq!(change(1200, Outcome::Won), -change(800, Outcome::Lost));
    assert_eq!(change(1000, Outcome::Drawn), 0);
    assert_eq!(change(i32::MIN, Outcome::Lost), -509);
    assert_eq!(Rating::new(120).record(100, Outcome::Lost), -20);
}
