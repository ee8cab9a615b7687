//! A review's findings and grades in words.

use stonestairs_core::gomoku::Game;
use stonestairs_engine::coach::{Finding, FindingKind, Grade};

use crate::gomoku::terms;
use crate::view::Tone;
use crate::wording::Words;

fn key(finding: &Finding) -> &'static str {
    match finding.kind {
        FindingKind::LosingMove => "losing-move",
        FindingKind::AlreadyLost => "already-lost",
        FindingKind::MissedFive => "missed-five",
        FindingKind::MissedWin => "missed-win",
        FindingKind::UnansweredFour => "unanswered-four",
        FindingKind::UnansweredThree => "unanswered-three",
        FindingKind::ForbiddenBlock => "forbidden-block",
        FindingKind::Foul => "foul",
        FindingKind::AllowedFork => "allowed-fork",
        FindingKind::FoulTrap => "foul-trap",
        FindingKind::WastedFour => "wasted-four",
        FindingKind::OnlyDefence => "only-defence",
        _ => "allowed-win",
    }
}

/// Whether the finding is of something that the mover did wrong.
pub(super) fn is_fault(finding: &Finding) -> bool {
    use FindingKind::{AlreadyLost, ForbiddenBlock, OnlyDefence};
    !matches!(finding.kind, AlreadyLost | ForbiddenBlock | OnlyDefence)
}

pub(super) fn tone(finding: &Finding) -> Tone {
    match finding.kind {
        FindingKind::OnlyDefence => Tone::Good,
        _ if is_fault(finding) => Tone::Danger,
        _ => Tone::Plain,
    }
}

pub(in crate::gomoku) fn title(finding: &Finding, words: Words) -> String {
    say!(words, format!("finding-{}", key(finding)))
}

/// What the move did, to follow its number and point, and on a second line what to play instead.
pub(super) fn verdict(finding: &Finding, words: Words) -> String {
    let verdict = say!(words, format!("finding-{}-verdict", key(finding)));
    let Some(better) = finding.better.map(|point| point.to_string()) else { return verdict };
    let advice = match &finding.win {
        Some(win) if finding.kind.is_miss() => {
            say!(words, "review-better-wins", better = better, moves = win.moves)
        }
        _ if finding.was_lost => say!(words, "review-better-lasts", better = better),
        _ => say!(words, "review-better", better = better),
    };
    format!("{verdict}\n{advice}")
}

/// Why, in a sentence or two. Without a proof it is worded as the computer's opinion.
pub(in crate::gomoku) fn reason(finding: &Finding, game: &Game, words: Words) -> String {
    let side = game.side_at(finding.index);
    let is_opinion = match finding.kind {
        FindingKind::LosingMove => finding.win.is_none(),
        FindingKind::AlreadyLost => !finding.was_lost,
        _ => false,
    };
    say!(
        words,
        format!("finding-{}-{}", key(finding), if is_opinion { "opinion" } else { "reason" }),
        side = terms::colour(side, words),
        opponent = terms::colour(!side, words),
        point = finding.point.map(|point| point.to_string()).unwrap_or_default(),
        moves = finding.win.as_ref().map_or(0, |win| win.moves),
    )
}

pub(super) fn grade(grade: Grade, words: Words) -> String {
    let key = match grade {
        Grade::Forced => "grade-forced",
        Grade::Best => "grade-best",
        Grade::Inaccuracy => "grade-inaccuracy",
        Grade::Mistake => "grade-mistake",
        Grade::Blunder => "grade-blunder",
        _ => "grade-good",
    };
    say!(words, key)
}
