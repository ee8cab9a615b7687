//! Actions as text, and replay codes.

use crate::adventure::*;
use crate::dungeon::replay::write_code;

fn run() -> Run {
    let feats = [Feat::Gatecrasher, Feat::Doorkeeper].into_iter().collect();
    let setup =
        Setup::new(u64::MAX.into(), Class::Sapper).with_rank(Rank::HIGHEST).with_feats(feats);
    Run::played(setup, &[Action::Wait; 3]).unwrap()
}

fn open(text: &str) -> Result<Run, ReplayError> {
    text.parse::<Replay>()?.verify()
}

#[test]
fn every_action_has_a_number_and_a_text_that_read_back() {
    let actions: Vec<Action> = (0..=u8::MAX).filter_map(Action::from_number).collect();
    assert!(
        Skill::ALL
            .iter()
            .all(|skill| actions.iter().any(|it| it.to_string().starts_with(skill.id())))
    );
    for action in actions {
        assert_eq!(Action::from_number(action.number()), Some(action));
        assert_eq!(format!(" {} ", action.to_string().to_uppercase()).parse(), Ok(action));
    }
    for text in ["", "dash", "heal up", "take 0", "descend 9"] {
        assert_eq!(text.parse::<Action>(), Err(ActionError::Unknown), "{text}");
    }
}

#[test]
fn a_code_carries_the_rank_and_the_unlocks() {
    let opened = open(&run().replay().code()).unwrap();
    assert_eq!(opened, run());
    assert_eq!(opened.state().rank(), Rank::HIGHEST);
    assert!(opened.setup().feats.iter().eq([Feat::Gatecrasher, Feat::Doorkeeper]));
}

#[test]
fn a_code_is_found_in_a_message_that_wrapped_it() {
    let code = run().replay().at(2).code();
    let (start, end) = code.split_at(20);
    let replay: Replay = format!("看看这个：{start}\r\n  {end} good luck").parse().unwrap();
    assert_eq!((replay.position(), replay.verify()), (Some(2), Ok(run())));
}

#[test]
fn a_code_that_is_cut_or_mistyped_is_damaged() {
    let code = run().replay().code();
    // The last letter holds spare bits.
    for at in "SS2-".len()..code.len() - 1 {
        assert_eq!(open(&code[..at]), Err(ReplayError::Damaged));
        let mut mistyped = code.clone();
        mistyped.replace_range(at..=at, if &code[at..=at] == "A" { "B" } else { "A" });
        assert_eq!(open(&mistyped), Err(ReplayError::Damaged));
    }
}

#[test]
fn each_kind_of_bad_code_gets_its_own_error() {
    assert_eq!(open("hello"), Err(ReplayError::NotACode));
    assert_eq!(open(&run().replay().code().replace("SS2-", "SS3-")), Err(ReplayError::Newer));
    assert_eq!(open(&"A".repeat(40_000)), Err(ReplayError::TooLong));

    let honest = run();
    let wait = Action::Wait.number();
    // The rules, the hero and the rank; the feats; the position; the actions.
    let forged = |head: [u8; 3], feats: u32, position: Option<u32>, actions: &[u8]| {
        let hash = honest.state().fingerprint().to_le_bytes();
        open(&write_code(2, &(head, feats, u64::MAX, position, hash, actions))).err()
    };
    let (head, feats, actions) = ([2, 4, 10], honest.setup().feats.0, [wait; 3]);
    assert_eq!(forged(head, feats, None, &actions), None);
    for unknown in [[3, 4, 10], [2, 5, 10], [2, 4, 11]] {
        assert_eq!(forged(unknown, feats, None, &actions), Some(ReplayError::Newer));
    }
    assert_eq!(forged(head, 1 << 30, None, &actions), Some(ReplayError::Newer));
    assert_eq!(forged(head, feats, None, &[u8::MAX]), Some(ReplayError::Newer));
    assert_eq!(forged(head, feats, Some(4), &actions), Some(ReplayError::Damaged));
    assert_eq!(forged([2, 4, 0], feats, None, &actions), Some(ReplayError::Mismatch));
    assert_eq!(forged(head, feats, None, &[wait]), Some(ReplayError::Mismatch));
    assert_eq!(forged(head, feats, None, &[Action::Leave.number()]), Some(ReplayError::Mismatch));
}
