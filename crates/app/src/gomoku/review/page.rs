//! The review's page.

use stonestairs_core::gomoku::{Game, Stone};

use super::{Command, Finding, Review};
use crate::feature::Page;
use crate::gomoku::drawing::Drawing;
use crate::gomoku::games::Games;
use crate::gomoku::{self, Route, Ui, terms};
use crate::view::{
    Block, Button, Chart, GomokuMarkKind as Mark, ListRow, Meter, Screen, Sheet, Status, Tone,
};
use crate::wording::Words;

/// As many findings as are listed. The chart and the key-move button reach them all.
const LISTED: usize = 12;
/// As many characters of a record's comment as are shown.
const COMMENT_SIGNS: usize = 1000;

impl Review {
    pub(in crate::gomoku) fn page(&self, games: &Games, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let game = self.game().rewound(self.shown());
        let mut drawing = Drawing::of(&game);
        if games.options.numbers {
            drawing.number();
        }
        if let Some(finding) = self.finding() {
            drawing.mark(Mark::Mistake, game.moves().last().copied());
            drawing.mark(Mark::Advice, [finding.better()]);
        }
        let mut tools = vec![
            ui.button("gomoku-analysis", Command::Analyse.into()).icon("analysis").key("a"),
            ui.button("gomoku-export", gomoku::Command::OpenExport).icon("export"),
        ];
        if self.id.is_some() {
            tools.push(ui.button("gomoku-delete", Command::AskDelete(true).into()).icon("delete"));
        }
        let screen = Screen {
            id: "gomoku-review",
            title: say!(words, "gomoku-review"),
            subtitle: self.filed.title(words),
            back: ui.back(Route::Back.into()),
            cancel: None,
            tools,
            header: vec![Block::Status(self.status(&game, words))],
            board: drawing.finish(words),
            controls: vec![Block::Toolbar(self.toolbar(ui))],
            body: self.body(ui),
        };
        Page { screen, sheet: self.deleting.then(|| delete_sheet(ui)) }
    }

    fn status(&self, game: &Game, words: Words) -> Status {
        let busy = !self.paused && !self.is_complete();
        let Some(&point) = game.moves().last() else {
            return Status {
                text: terms::standing(game, words),
                icon: Some(terms::standing_icon(game)),
                busy,
                ..Status::default()
            };
        };
        let side = !game.side();
        let (deed, tone) = match self.finding() {
            Some(finding) => (verdict(finding, words), Tone::Danger),
            None => {
                let key = terms::doing(&game.rewound(self.shown() - 1), point);
                (key.map(|key| say!(words, key)).unwrap_or_default(), Tone::Plain)
            }
        };
        let text = terms::deed(self.shown(), side, point, &deed, words);
        Status { text, tone, icon: Some(terms::icon(side)), color: None, busy }
    }

    fn toolbar(&self, ui: &mut Ui) -> Vec<Button> {
        let (shown, length) = (self.shown(), self.game().moves().len());
        let previous = ui.button("gomoku-previous", Command::Show(shown.saturating_sub(1)).into());
        let next = ui.button("gomoku-next", Command::Show(shown + 1).into());
        let middle = if self.is_complete() {
            let numbers = || self.findings().map(Finding::number);
            let target = numbers().filter(|&number| number > shown).min().or(numbers().min());
            let button = ui.button("gomoku-mistake", Command::Show(target.unwrap_or(shown)).into());
            button.icon("mistake").key("m").enabled(target.is_some())
        } else if self.paused {
            ui.button("gomoku-review", Command::Pause(false).into()).icon("review")
        } else {
            ui.button("gomoku-halt", Command::Pause(true).into()).icon("halt")
        };
        let win = ui.button("gomoku-show-win", Command::ShowWin.into()).icon("forced-win");
        let play = if self.can_resume() && shown == length {
            ui.button("gomoku-resume", Command::Resume.into()).icon("resume").tone(Tone::Accent)
        } else {
            let tone = if self.finding().is_some() { Tone::Accent } else { Tone::Plain };
            let retry = ui.button("gomoku-retry", Command::Retry.into()).icon("retry");
            retry.tone(tone).enabled(!self.retry_position().is_over())
        };
        vec![
            previous.icon("back").key("left").enabled(shown > 0),
            next.icon("forward").key("right").enabled(shown < length),
            middle,
            win.key("w").enabled(self.win().is_some()),
            play.key("t"),
        ]
    }

    fn body(&self, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let mut blocks = Vec::new();
        let (value, total) = (self.assessments.len() as u32, self.game().moves().len() as u32 + 1);
        if !self.is_complete() && (value > 0 || !self.paused) {
            let label =
                say!(words, if self.paused { "gomoku-review-stopped" } else { "gomoku-reviewing" });
            let text = format!("{}%", value * 100 / total);
            blocks.push(Block::Meters(vec![Meter { label, text, value, total, color: None }]));
        }
        let chances = self.story.iter().flat_map(|story| &story.chart);
        blocks.push(Block::Chart(Chart {
            values: chances.map(|&chance| ((i32::from(chance) - 500) / 5) as i8).collect(),
            length: total,
            cursor: self.shown() as u32,
            marks: self.findings().map(|finding| finding.number() as u32).collect(),
            top: say!(words, "gomoku-ahead", side = terms::colour(Stone::Black, words)),
            bottom: say!(words, "gomoku-ahead", side = terms::colour(Stone::White, words)),
            button: ui.button("gomoku-chart", Command::Show(0).into()),
        }));
        if let Some(comment) = self.filed.comment(self.shown()) {
            blocks.push(Block::text(comment.chars().take(COMMENT_SIGNS).collect(), Tone::Plain));
        }
        let rows: Vec<_> =
            self.findings().take(LISTED).map(|finding| self.row(finding, ui)).collect();
        if !rows.is_empty() {
            blocks.push(Block::Rows(rows));
        } else if self.is_complete() {
            blocks.push(Block::text(say!(words, "gomoku-no-findings"), Tone::Muted));
        }
        blocks
    }

    fn row(&self, finding: Finding, ui: &mut Ui) -> ListRow {
        let words = ui.context.words;
        let number = finding.number();
        let (key, id, icon) = match finding {
            Finding::Losing(_) => ("gomoku-losing-move", "gomoku-losing-move".into(), "mistake"),
            Finding::Missed(_) => {
                ("gomoku-missed-win", format!("gomoku-missed-{number}"), "forced-win")
            }
        };
        let (side, point) = (self.game().side_at(number - 1), self.game().moves()[number - 1]);
        let title = say!(words, key);
        let button = ui.labelled(id, title.clone(), Command::Show(number).into());
        ListRow {
            title,
            detail: terms::deed(number, side, point, "", words),
            icon: Some(icon),
            button: Some(button.selected(number == self.shown())),
            ..ListRow::default()
        }
    }
}

fn verdict(finding: Finding, words: Words) -> String {
    let better = finding.better().to_string();
    match finding {
        Finding::Losing(_) => say!(words, "gomoku-lost-it", better = better),
        Finding::Missed(missed) => {
            say!(words, "gomoku-missed-it", better = better, moves = missed.puzzle.solution().moves)
        }
    }
}

fn delete_sheet(ui: &mut Ui) -> Sheet {
    let cancel = ui.button("cancel", Command::AskDelete(false).into());
    let delete = ui.button("gomoku-confirm-delete", Command::Delete.into()).tone(Tone::Danger);
    Sheet {
        title: say!(ui, "gomoku-delete-title"),
        tone: Tone::Danger,
        blocks: vec![
            Block::text(say!(ui, "gomoku-delete-text"), Tone::Plain),
            Block::Buttons(vec![cancel, delete]),
        ],
        dismiss: ui.dismiss(Command::AskDelete(false).into()),
    }
}
