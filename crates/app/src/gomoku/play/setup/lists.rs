//! The lists behind the new-game dialog, which keep its first page short.

use stonestairs_core::gomoku::{Opening, OpeningRule};
use stonestairs_engine::coach::Opponent;

use super::Setup;
use super::presets::{PRESETS, TIME_CONTROLS};
use crate::gomoku::results::Results;
use crate::gomoku::table::TimeControl;
use crate::gomoku::{Command, Ui, ladder, terms};
use crate::view::{Block, Button, ListRow, Sheet, Tone};
use crate::wording::Words;

const OPENINGS_IN_A_ROW: usize = 2;

#[derive(Clone, Copy)]
pub(crate) enum List {
    Opponents,
    /// The presets, and the ways to the next three.
    Tournament,
    OpeningRules,
    Openings,
    Clocks,
}

impl Setup {
    pub(in crate::gomoku::play) fn list(self, list: List, results: &Results, ui: &mut Ui) -> Sheet {
        let up = self.open(List::Tournament);
        let (title, back, blocks) = match list {
            List::Opponents => ("ladder-choose", self.choose(), self.opponents(results, ui)),
            List::Tournament => ("match-tournament", self.choose(), self.tournament(ui)),
            List::OpeningRules => ("match-opening-rule", up, self.opening_rules(ui)),
            List::Openings => ("match-opening", up, self.openings(ui)),
            List::Clocks => ("match-clock", up, self.clocks(ui)),
        };
        Sheet { title: say!(ui, title), tone: Tone::Plain, blocks, dismiss: ui.dismiss(back) }
    }

    /// The opening rule, the opening and the clock on one line.
    pub(super) fn summary(self, words: Words) -> String {
        let opening_rule = say!(words, terms::opening_rule_key(self.opening_rule));
        let opening = self.opening.map(|opening| terms::opening(opening, words));
        let parts = [Some(opening_rule), opening, Some(time_name(self.time, words))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn opponents(self, results: &Results, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let suggested = terms::opponent(results.suggested(), words);
        let advice = match results.rating(self.rule).map(ladder::figure) {
            Some(rating) => {
                let rule = terms::rule(self.rule, words);
                say!(words, "ladder-advice-rated", name = suggested, rule = rule, rating = rating)
            }
            None => say!(words, "ladder-advice", name = suggested),
        };
        let row = |opponent: Opponent| {
            let row = ladder::row(opponent, words);
            let id = format!("ladder-opponent-{}", opponent.number());
            let button = ui.labelled(id, row.title.clone(), self.against(opponent).choose());
            let is_beaten = results.opponents.get(&opponent).is_some_and(|it| it.has_unaided_win());
            let (value, tone) = match is_beaten {
                true => (say!(words, "ladder-beaten", rating = row.value), Tone::Good),
                false => (row.value, Tone::Plain),
            };
            let button = Some(button.selected(opponent == self.opponent).tone(tone));
            ListRow { value, button, ..row }
        };
        vec![Block::text(advice, Tone::Muted), Block::Rows(Opponent::all().map(row).collect())]
    }

    fn tournament(self, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let presets = PRESETS.iter().map(|preset| {
            let chosen = preset.applied_to(self);
            let detail = [terms::rule(chosen.rule, words), chosen.summary(words)].join(" · ");
            option(preset.id, detail, chosen.choose(), chosen == self, ui)
        });
        let presets = Block::Rows(presets.collect());
        let opening = self.opening.map(|opening| terms::opening(opening, words));
        let parts = [
            (
                "match-opening-rule",
                List::OpeningRules,
                say!(words, terms::opening_rule_key(self.opening_rule)),
            ),
            (
                "match-opening",
                List::Openings,
                opening.unwrap_or_else(|| say!(words, "match-empty-board")),
            ),
            ("match-clock", List::Clocks, time_name(self.time, words)),
        ];
        let parts = parts.map(|(id, list, value)| ListRow {
            value,
            ..option(id, String::new(), self.open(list), false, ui)
        });
        let done = ui.button("match-done", self.choose()).tone(Tone::Accent).key("enter");
        let heading = Block::Heading(say!(words, "match-own-rules"));
        vec![presets, heading, Block::Rows(parts.into()), Block::Buttons(vec![done])]
    }

    fn opening_rules(self, ui: &mut Ui) -> Vec<Block> {
        let rows = OpeningRule::ALL.iter().map(|&opening_rule| {
            let id = terms::opening_rule_key(opening_rule);
            let (detail, chosen) = (say!(ui, format!("{id}-detail")), self.under(opening_rule));
            option(&id, detail, chosen.open(List::Tournament), chosen == self, ui)
        });
        vec![Block::Rows(rows.collect())]
    }

    fn openings(self, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let mut button = |id: String, label, opening: Option<Opening>| {
            let fits = opening.is_none() || self.opening_rule.admits_openings();
            let opening_rule = if fits { self.opening_rule } else { OpeningRule::Free };
            let chosen = Self { opening, opening_rule, ..self };
            ui.labelled(id, label, chosen.open(List::Tournament)).selected(chosen == self)
        };
        let empty = button("match-empty-board".into(), say!(words, "match-empty-board"), None);
        let mut blocks = vec![Block::Choice(vec![empty])];
        for (heading, is_direct) in [("match-direct", true), ("match-indirect", false)] {
            let openings = Opening::all().filter(|opening| opening.is_direct() == is_direct);
            let buttons: Vec<_> = openings
                .map(|it| {
                    button(format!("match-opening-{it}"), terms::opening(it, words), Some(it))
                })
                .collect();
            blocks.push(Block::Heading(say!(words, heading)));
            blocks.extend(buttons.chunks(OPENINGS_IN_A_ROW).map(|row| Block::Choice(row.to_vec())));
        }
        blocks
    }

    fn clocks(self, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let rows = [None].into_iter().chain(TIME_CONTROLS.map(Some)).map(|time| {
            let id = format!("match-clock-{}", time.map_or(0, |time| time.minutes));
            let command = Self { time, ..self }.open(List::Tournament);
            let button = ui.labelled(id, time_name(time, words), command);
            row(button.selected(time == self.time), String::new())
        });
        vec![
            Block::text(say!(words, "match-clock-detail"), Tone::Muted),
            Block::Rows(rows.collect()),
        ]
    }
}

fn option(id: &str, detail: String, command: Command, is_chosen: bool, ui: &mut Ui) -> ListRow {
    row(ui.button(id, command).selected(is_chosen), detail)
}

fn row(button: Button, detail: String) -> ListRow {
    ListRow { title: button.label.clone(), detail, button: Some(button), ..ListRow::default() }
}

fn time_name(time: Option<TimeControl>, words: Words) -> String {
    match time {
        Some(it) => say!(words, "match-time", minutes = it.minutes, seconds = it.increment),
        None => say!(words, "match-no-clock"),
    }
}
