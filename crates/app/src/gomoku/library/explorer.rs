//! The explorer: what the library's games did from the position on the analysis board.

use stonestairs_core::gomoku::{Game, Point};
use stonestairs_library::{Continuation, Exploration, Line, Query, Scope, Tally};

use super::librarian::Librarian;
use super::question::{Overview, Question};
use crate::gomoku;
use crate::gomoku::drawing::Drawing;
use crate::gomoku::{Route, Ui, terms};
use crate::view::{Block, ListRow, Tone};
use crate::wording::Words;

/// How many moves are listed, and how many of those are marked on the board.
const LISTED: usize = 12;
const MARKED: usize = 6;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Scope(Scope),
    SameRule(bool),
    /// A move of the last position, which shows for the moment until this one's are known.
    Outdated,
}

#[derive(Default)]
pub(in crate::gomoku) struct Explorer {
    /// Until the player chooses, it is the imported games if there are any.
    scope: Option<Scope>,
    is_same_rule: bool,
}

impl Explorer {
    pub(in crate::gomoku) fn press(&mut self, command: Command) {
        match command {
            Command::Scope(scope) => self.scope = Some(scope),
            Command::SameRule(is_on) => self.is_same_rule = is_on,
            Command::Outdated => {}
        }
    }

    fn among(&self, game: &Game, overview: &Overview) -> Query {
        let scope = if overview.imported == 0 {
            Scope::Played
        } else {
            self.scope.unwrap_or(Scope::Imported)
        };
        Query { scope, rule: self.is_same_rule.then(|| game.rule()), ..Query::default() }
    }

    pub(in crate::gomoku) fn question(&self, game: &Game, overview: &Overview) -> Question {
        Question::Explore(Line::of(game), self.among(game, overview))
    }

    pub(in crate::gomoku) fn over<'a>(&'a self, librarian: &'a Librarian) -> Panel<'a> {
        Panel { explorer: self, librarian }
    }
}

/// The explorer with its answers, for the analysis page to show.
pub(in crate::gomoku) struct Panel<'a> {
    explorer: &'a Explorer,
    librarian: &'a Librarian,
}

impl Panel<'_> {
    /// The most played moves also get their counts on the board.
    pub(in crate::gomoku) fn blocks(
        self,
        game: &Game,
        drawing: &mut Drawing,
        play: fn(Point) -> gomoku::Command,
        ui: &mut Ui,
    ) -> Vec<Block> {
        let Self { explorer, librarian } = self;
        let words = ui.context.words;
        let mut blocks =
            Vec::from_iter(librarian.problem(words).map(|it| Block::text(it, Tone::Danger)));
        let Some(overview) = librarian.overview() else { return blocks };
        let Some((reply, is_current)) = librarian.reply(&explorer.question(game, overview)) else {
            return blocks;
        };
        let (found, among) = (&reply.exploration, explorer.among(game, overview));
        if is_current {
            for next in found.moves.iter().take(MARKED) {
                drawing.label(next.point, &short(next.tally.games), Tone::Accent);
            }
        }
        if overview.imported > 0 && overview.played > 0 {
            let option = |(id, scope)| {
                ui.button(id, Command::Scope(scope).into()).selected(scope == among.scope)
            };
            let scopes = [("library-imported", Scope::Imported), ("library-mine", Scope::Played)];
            blocks.push(Block::Choice(scopes.map(option).into()));
        }
        blocks.push(match found.total.games {
            0 if overview.count(Scope::All) == 0 => {
                Block::text(say!(words, "explorer-empty"), Tone::Muted)
            }
            0 => Block::text(say!(words, "explorer-none"), Tone::Muted),
            _ => Block::Rows(rows(found, game, &among, is_current, play, ui)),
        });
        if explorer.is_same_rule || found.rules.iter().any(|&rule| rule != game.rule()) {
            let label = say!(words, "explorer-same-rule", rule = terms::rule(game.rule(), words));
            let switch = ui.labelled(
                "explorer-same-rule",
                label,
                Command::SameRule(!explorer.is_same_rule).into(),
            );
            blocks.push(Block::Toggle(switch.selected(explorer.is_same_rule)));
        }
        blocks
    }
}

/// A row that leads to all the games, and one for each move.
fn rows(
    found: &Exploration,
    game: &Game,
    among: &Query,
    is_current: bool,
    play: fn(Point) -> gomoku::Command,
    ui: &mut Ui,
) -> Vec<ListRow> {
    let words = ui.context.words;
    let title = say!(words, "explorer-games", games = found.total.games);
    let list = Route::Search(Box::new(game.clone()), Box::new(among.clone()));
    let button = Some(ui.labelled("explorer-games", title.clone(), list.into()));
    let detail = results(found.total, words);
    let mut rows =
        vec![ListRow { title, detail, icon: Some("library"), button, ..ListRow::default() }];
    let worst = worst(&found.moves);
    let shown = found.moves.iter().enumerate();
    for (_, &Continuation { point, tally }) in
        shown.filter(|(rank, it)| *rank < LISTED || Some(it.point) == worst)
    {
        let command = if is_current { play(point) } else { Command::Outdated.into() };
        let button = ui.labelled(format!("explorer-{point}"), point.to_string(), command);
        let is_worst = Some(point) == worst;
        let warning = is_worst.then(|| say!(words, "explorer-worst"));
        let lines: Vec<_> = warning.into_iter().chain([results(tally, words)]).collect();
        rows.push(ListRow {
            title: point.to_string(),
            detail: lines.join("\n"),
            value: say!(
                words,
                "explorer-share",
                games = tally.games,
                percent = percent(tally.games, found.total.games)
            ),
            icon: Some(terms::icon(game.side())),
            button: Some(button.tone(if is_worst { Tone::Danger } else { Tone::Plain })),
            ..ListRow::default()
        });
    }
    rows
}

/// The move after which the player has lost most often, if that is a pattern: more than once, more
/// often than won, and more often than after any other.
fn worst(moves: &[Continuation]) -> Option<Point> {
    let worst = moves.iter().max_by_key(|next| next.tally.lost)?;
    let Tally { won, lost, .. } = worst.tally;
    let is_alone = moves.iter().filter(|next| next.tally.lost == lost).count() == 1;
    (lost > won.max(1) && is_alone).then_some(worst.point)
}

/// The player's own score if there is one, and otherwise each side's share of the known results.
fn results(tally: Tally, words: Words) -> String {
    let Tally { black, white, draws, won, lost, .. } = tally;
    match black + white + draws {
        _ if won + lost > 0 => say!(words, "explorer-own", won = won, lost = lost),
        0 => say!(words, "explorer-no-results"),
        known => {
            let [black, draws, white] = [black, draws, white].map(|games| percent(games, known));
            say!(words, "explorer-results", black = black, draws = draws, white = white)
        }
    }
}

fn percent(part: u32, whole: u32) -> u32 {
    (200 * part + whole) / (2 * whole)
}

/// A count that fits on a crossing.
fn short(games: u32) -> String {
    if games < 1000 { games.to_string() } else { format!("{}k", games / 1000) }
}
