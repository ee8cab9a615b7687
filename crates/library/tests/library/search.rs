use stonestairs_core::gomoku::Rule;
use stonestairs_core::gomoku::Stone::{Black, White};
use stonestairs_library::*;

use crate::support::*;

fn club() -> Library {
    let games = [
        (
            "Ants Soosõrv",
            "Ando Meritee",
            "World Championship",
            "2019-08-05",
            Score::Won(Black),
            "h8 h9 j10",
        ),
        ("曹冬", "Ando Meritee", "全国五子棋锦标赛", "2015年5月", Score::Draw, "h8 i9"),
        ("", "", "", "", Score::Unknown, "h8"),
        (
            "ando meritee",
            "Wu Di",
            "Baltic League 2019",
            "3.5.2018",
            Score::Won(White),
            "h8 g8 f6 a1",
        ),
    ];
    let entry =
        |((black, white, event, date, score, moves), key): ((&str, &str, &str, _, _, _), _)| {
            let (black, white, event) = (black.into(), white.into(), event.into());
            let card = Card {
                black,
                white,
                event,
                day: Day::of(date),
                score,
                ..Card::of(key, &game(moves))
            };
            Entry { card, body: moves.into() }
        };
    let mut library = Library::in_memory();
    import(&mut library, "Club", games.into_iter().zip(0..).map(entry));
    let (origin, score) = (Origin::Played(Some(White)), Score::Won(Black));
    let card = Card {
        origin,
        score,
        rule: Rule::Renju,
        day: Day::of("20270115"),
        ..Card::of(9, &game(""))
    };
    library.add(Entry { card, body: String::new() }).unwrap();
    library
}

#[test]
fn words_find_names_events_and_periods_however_they_are_typed() {
    let library = club();
    for (text, expected) in [
        ("MERITEE", &[0, 1, 3][..]),
        ("meritee, ando", &[0, 1, 3]),
        ("soosorv ando", &[0]),
        ("ＷＵ　ｄｉ", &[3]),
        ("锦标赛 曹", &[1]),
        ("2019", &[0, 3]),
        ("2019-08", &[0]),
        ("2019-08-06", &[]),
        ("2015年5月", &[1]),
        ("2015-2018", &[1, 3]),
        ("2019..", &[0, 4]),
        ("..2015", &[1]),
        ("ando 2018", &[3]),
        ("nobody", &[]),
    ] {
        let query = Query { text: text.into(), ..Query::default() };
        assert_eq!(library.search(&query).numbers(), expected, "{text}");
    }
}

#[test]
fn scopes_results_rules_and_positions_narrow_a_search() {
    let library = club();
    let result = |result| Query { result: Some(result), ..Query::default() };
    for (query, expected) in [
        (Query { scope: Scope::Played, ..Query::default() }, &[4][..]),
        (Query { scope: Scope::Imported, ..result(ResultFilter::Score(Score::Won(Black))) }, &[0]),
        (Query { scope: Scope::Collection(7), ..Query::default() }, &[]),
        (result(ResultFilter::Score(Score::Draw)), &[1]),
        (result(ResultFilter::PlayerWon(false)), &[4]),
        (result(ResultFilter::PlayerWon(true)), &[]),
        (Query { rule: Some(Rule::Renju), ..Query::default() }, &[4]),
        (Query { positions: vec![Line::of(&game("h8 h9 j10"))], ..Query::default() }, &[0, 3]),
    ] {
        assert_eq!(library.search(&query).numbers(), expected, "{query:?}");
    }
}

#[test]
fn every_page_of_every_order_is_a_window_on_it() {
    let library = club();
    for (order, expected) in [
        (Order::Added, [4, 0, 1, 2, 3]),
        (Order::Newest, [4, 0, 3, 1, 2]),
        (Order::Oldest, [1, 3, 0, 4, 2]),
        (Order::Player, [3, 0, 1, 4, 2]),
        (Order::Event, [3, 0, 1, 4, 2]),
        (Order::Longest, [3, 0, 1, 2, 4]),
    ] {
        for (skip, count) in (0..7).flat_map(|skip| (0..7).map(move |count| (skip, count))) {
            let page = library.search(&Query { order, ..Query::default() }).page(skip, count);
            let window: Vec<_> = expected.into_iter().skip(skip).take(count).collect();
            assert_eq!(page, window, "{order:?}");
        }
    }
}

#[test]
fn an_import_skips_what_the_library_or_the_file_has_already() {
    let mut library = club();
    let imported = import(&mut library, "More", [3, 20, 21, 20].map(|key| entry(key, 0)));
    assert_eq!(imported, Imported { collection: Some(2), games: 2, duplicates: 2 });
    let again = import(&mut library, "Again", [entry(21, 0)]);
    assert_eq!(again, Imported { collection: None, games: 0, duplicates: 1 });
    assert_eq!(library.collections().len(), 2);
}

#[test]
fn a_picked_collection_leaves_its_games_and_an_import_takes_its_own() {
    let mut library = club();
    let id = library.collect("Favourites", &[4, 0]).unwrap();
    library.put_in(id, &[1, 0]).unwrap();
    library.take_out(id, &[0]).unwrap();
    assert_eq!(numbers(&library, Scope::Collection(id)), [1, 4]);
    library.delete_collection(1).unwrap();
    let left = Collection { id, name: "Favourites".into(), imported: None, games: 1 };
    assert_eq!(library.collections(), [left]);
    library.delete_collection(id).unwrap();
    assert_eq!((library.collections(), numbers(&library, Scope::All)), (vec![], vec![4]));
}
