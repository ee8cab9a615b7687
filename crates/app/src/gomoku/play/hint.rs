//! A hint in words.

use stonestairs_engine::coach::{Hint, Reason};

use crate::wording::Words;

pub(super) fn sentence(hint: &Hint, words: Words) -> String {
    let (point, deed) = (hint.point.to_string(), deed(hint.reason, words));
    match (hint.reason, &hint.win, &hint.loss) {
        (Reason::MakesFive | Reason::WinsByForce { .. }, ..) | (_, None, None) => {
            say!(words, "gomoku-hint-plain", point = point, deed = deed)
        }
        (_, Some(win), _) => {
            say!(words, "gomoku-hint-wins", point = point, deed = deed, moves = win.moves)
        }
        (_, None, Some(_)) => say!(words, "gomoku-hint-loses", point = point, deed = deed),
    }
}

fn deed(reason: Reason, words: Words) -> String {
    let key = match reason {
        Reason::WinsByForce { moves } => return say!(words, "gomoku-wins-by-force", moves = moves),
        Reason::MakesFive => "gomoku-makes-five",
        Reason::BlocksFour => "gomoku-blocks-four",
        Reason::MakesOpenFour => "gomoku-makes-open-four",
        Reason::MakesDoubleFour => "gomoku-makes-two-fours",
        Reason::ForcesFoul => "gomoku-forces-foul",
        Reason::MakesFourThree => "gomoku-makes-four-three",
        Reason::MakesDoubleThree => "gomoku-makes-two-threes",
        Reason::BlocksOpenThree => "gomoku-blocks-three",
        Reason::MakesFour => "gomoku-makes-four",
        Reason::StopsWinByFours => "gomoku-stops-fours",
        Reason::MakesOpenThree => "gomoku-makes-three",
        Reason::ThreatensWinByFours { .. } => "gomoku-threatens-fours",
        Reason::PreventsOpenThree => "gomoku-prevents-three",
        Reason::MakesOpenTwo => "gomoku-makes-two",
        _ => "gomoku-engine-choice",
    };
    say!(words, key)
}
