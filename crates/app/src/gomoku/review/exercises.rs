//! A player's own mistakes, as exercises.

use stonestairs_engine::coach::{Exercise, Finding, FindingKind, Puzzle, Report};

use crate::gomoku::table::Matchup;

/// A beginner's game has a mistake at every other move, and the plainest few teach most.
const MOST_OF_A_KIND: usize = 3;
/// A longer win is no fair thing to have overlooked.
const LONGEST_WIN: u16 = 8;

/// The wins that the player missed, and the attacks that the player could have stopped.
pub(super) fn of(matchup: &Matchup, report: &Report) -> Vec<Exercise> {
    let game = &matchup.game;
    let is_own =
        |it: &&Finding| matchup.own_colour().is_none_or(|own| own == game.side_at(it.index));
    let plainest = |is_wanted: &dyn Fn(&Finding) -> bool| {
        let mut found: Vec<_> = report.findings.iter().filter(is_own).collect();
        found.retain(|it| {
            is_wanted(it) && it.win.as_ref().is_some_and(|it| it.moves <= LONGEST_WIN)
        });
        // The same thing is often overlooked several turns running.
        found.dedup_by_key(|finding| finding.better);
        found.sort_by_key(|finding| finding.win.as_ref().map(|win| win.moves));
        found.into_iter().take(MOST_OF_A_KIND)
    };
    let wins = plainest(&|finding| finding.kind.is_miss()).filter_map(|finding| {
        Puzzle::new(&game.rewound(finding.index), finding.win.clone()?).map(Exercise::from)
    });
    let was_avoidable = |finding: &Finding| {
        let had_a_win = report.positions[finding.index].win.is_some();
        !had_a_win && !finding.was_lost && finding.kind != FindingKind::WastedFour
    };
    let defences = plainest(&was_avoidable)
        .filter_map(|finding| Exercise::defence(&game.rewound(finding.index), finding.better?));
    defences.chain(wins).collect()
}
