use stonestairs_core::gomoku::{Choice, Game, Illegal, Phase, Rule, Seat, Stone};

use crate::support::{at, play};

fn after_three() -> Game {
    let mut game = Game::swap2(Rule::Standard, 15).unwrap();
    for point in ["h8", "h9", "k11"] {
        assert_eq!((game.phase(), game.seat_to_act()), (Phase::PlaceThree, Seat::First));
        assert_eq!(game.choose(Choice::White), Err(Illegal::NotOnOffer));
        play(&mut game, point);
    }
    assert_eq!((game.phase(), game.seat_to_act()), (Phase::SecondChooses, Seat::Second));
    game
}

fn after_five() -> Game {
    let mut game = after_three();
    game.choose(Choice::PlaceTwo).unwrap();
    for point in ["c3", "d4"] {
        assert_eq!((game.phase(), game.seat_to_act()), (Phase::PlaceTwo, Seat::Second));
        play(&mut game, point);
    }
    assert_eq!((game.phase(), game.seat_to_act()), (Phase::FirstChooses, Seat::First));
    game
}

#[test]
fn the_chooser_gets_the_colour_and_white_moves_next() {
    for (start, chooser) in [(after_three(), Seat::Second), (after_five(), Seat::First)] {
        for (choice, colour) in [(Choice::Black, Stone::Black), (Choice::White, Stone::White)] {
            let mut game = start.clone();
            assert_eq!(game.colour_of(chooser), None);
            assert_eq!(game.play(at("a1")), Err(Illegal::ChoiceDue));
            game.choose(choice).unwrap();
            assert_eq!((game.phase(), game.side()), (Phase::Play, Stone::White));
            assert_eq!(game.colour_of(chooser), Some(colour));
            assert_eq!(game.colour_of(!chooser), Some(!colour));
            assert_eq!(game.colour_of(game.seat_to_act()), Some(Stone::White));
            assert_eq!(game.choose(choice), Err(Illegal::NotOnOffer));
        }
    }
}

#[test]
fn two_more_are_placed_only_once() {
    assert_eq!(after_five().choose(Choice::PlaceTwo), Err(Illegal::NotOnOffer));
}

#[test]
fn undo_steps_back_through_every_choice_and_each_step_restores() {
    let mut game = after_five();
    game.choose(Choice::Black).unwrap();
    play(&mut game, "m2");
    let mut phases = Vec::new();
    while game.undo() {
        phases.push(game.phase());
        assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
    }
    use Phase::{FirstChooses, PlaceThree, PlaceTwo, Play, SecondChooses};
    assert_eq!(phases[..6], [Play, FirstChooses, PlaceTwo, PlaceTwo, SecondChooses, PlaceThree]);
    assert_eq!(game, Game::swap2(Rule::Standard, 15).unwrap());
}
