//! The review's page.

use stonestairs_core::gomoku::{Game, Point, Stone};
use stonestairs_engine::coach::{Finding, FindingKind, Grade};

use super::{Command, Review, sentences};
use crate::feature::Page;
use crate::gomoku::drawing::Drawing;
use crate::gomoku::games::Games;
use crate::gomoku::navigator::Step;
use crate::gomoku::{self, Route, Ui, terms};
use crate::view::{
    Block, Button, Card, Chart, GomokuMarkKind as Mark, ListRow, Meter, Screen, Sheet, Stat,
    Status, Tone,
};
use crate::wording::Words;

/// As many findings as are listed. The chart and the key-move button reach them all.
const LISTED: usize = 20;
/// With less than this chance, in thousandths, a side was in deep trouble before it went wrong.
const HARD: u16 = 100;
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
        drawing.mark(Mark::Lit, self.findings().flat_map(|it| it.stones.iter().copied()));
        if self.findings().any(sentences::is_fault) {
            drawing.mark(Mark::Mistake, game.moves().last().copied());
        }
        drawing.mark(Mark::Advice, self.better());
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
        let (deed, tone) = match self.findings().next() {
            Some(finding) => (sentences::verdict(finding, words), sentences::tone(finding)),
            None => {
                let key = terms::doing(&game.rewound(self.shown() - 1), point);
                (key.map(|key| say!(words, key)).unwrap_or_default(), Tone::Plain)
            }
        };
        let mut text = terms::deed(self.shown(), side, point, &deed, words);
        if let Some(grade) = self.grade().filter(|_| self.findings().next().is_none()) {
            let grade = sentences::grade(grade, words);
            text.push('\n');
            text += &match self.better() {
                Some(it) => say!(words, "review-prefers", grade = grade, better = it.to_string()),
                None => grade,
            };
        }
        Status { text, tone, icon: Some(terms::icon(side)), color: None, busy }
    }

    /// The grade of the move that shows.
    fn grade(&self) -> Option<Grade> {
        *self.report.grades.get(self.shown().checked_sub(1)?)?
    }

    /// What to play instead of the move that shows.
    fn better(&self) -> Option<Point> {
        match self.findings().next() {
            Some(finding) => finding.better,
            None if self.grade()? > Grade::Good => {
                let index = self.shown() - 1;
                self.report.positions[index].best.filter(|&it| it != self.game().moves()[index])
            }
            None => None,
        }
    }

    /// The numbers of the moves that there is something to say about.
    fn key_moves(&self) -> Vec<usize> {
        let mut numbers: Vec<_> = self.report.findings.iter().map(|it| it.index + 1).collect();
        numbers.dedup();
        numbers
    }

    fn toolbar(&self, ui: &mut Ui) -> Vec<Button> {
        let (shown, length) = (self.shown(), self.game().moves().len());
        let [previous, next] = [Step::Previous, Step::Next]
            .map(|step| step.along_line(shown, length, Command::Show, ui));
        let middle = if self.is_complete() {
            let numbers = self.key_moves();
            let target =
                numbers.iter().find(|&&number| number > shown).or(numbers.first()).copied();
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
            let tone =
                if self.findings().any(sentences::is_fault) { Tone::Accent } else { Tone::Plain };
            let retry = ui.button("gomoku-retry", Command::Retry.into()).icon("retry");
            retry.tone(tone).enabled(!self.retry_position().is_over())
        };
        vec![
            previous,
            next,
            middle,
            win.key("w").enabled(self.missed_win().or(self.open_win()).is_some()),
            play.key("t"),
        ]
    }

    fn body(&self, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let mut blocks = Vec::from_iter(self.explanation(ui));
        let (value, total) =
            (self.report.positions.len() as u32, self.game().moves().len() as u32 + 1);
        if !self.is_complete() && (value > 0 || !self.paused) {
            let label =
                say!(words, if self.paused { "gomoku-review-stopped" } else { "gomoku-reviewing" });
            // The last step is the closer look at the losing move.
            let total = total + 1;
            let text = format!("{}%", value * 100 / total);
            blocks.push(Block::Meters(vec![Meter { label, text, value, total, color: None }]));
        }
        let chances = self.report.positions.iter().map(|position| position.black_chance);
        blocks.push(Block::Chart(Chart {
            values: chances.map(|chance| ((i32::from(chance) - 500) / 5) as i8).collect(),
            length: total,
            cursor: self.shown() as u32,
            marks: self.key_moves().into_iter().map(|number| number as u32).collect(),
            top: say!(words, "gomoku-ahead", side = terms::colour(Stone::Black, words)),
            bottom: say!(words, "gomoku-ahead", side = terms::colour(Stone::White, words)),
            button: ui.button("gomoku-chart", Command::Show(0).into()),
        }));
        if let Some(comment) = self.filed.comment(self.shown(), words) {
            blocks.push(Block::text(comment.chars().take(COMMENT_SIGNS).collect(), Tone::Plain));
        }
        if self.is_complete() {
            blocks.push(Block::Tiles(
                [Stone::Black, Stone::White].map(|it| self.accuracy(it, words)).into(),
            ));
        }
        let turning = self.turning_point();
        let others = self.report.findings.iter().filter(|&finding| Some(finding) != turning);
        let listed = turning.into_iter().chain(others).take(LISTED);
        let rows: Vec<_> = listed.map(|finding| self.row(finding, ui)).collect();
        if !rows.is_empty() {
            blocks.push(Block::Rows(rows));
        } else if self.is_complete() {
            blocks.push(Block::text(say!(words, "gomoku-no-findings"), Tone::Muted));
        }
        blocks
    }

    /// Why the move that shows is spoken of.
    fn explanation(&self, ui: &mut Ui) -> Option<Block> {
        let (words, first) = (ui.context.words, self.findings().next()?);
        let reasons = self.findings().map(|finding| sentences::reason(finding, self.game(), words));
        let mut lines: Vec<_> = reasons.collect();
        let side = self.game().side_at(first.index);
        lines.extend(match self.turning_point() {
            Some(turning)
                if first.was_lost
                    && turning.index < first.index
                    && self.game().side_at(turning.index) == side =>
            {
                Some(say!(words, "review-lost-since", number = turning.index + 1))
            }
            _ if first.kind == FindingKind::AlreadyLost => None,
            _ if first.was_lost => Some(say!(words, "review-lost-before")),
            _ if first.kind == FindingKind::LosingMove => {
                let was_hard = self.chance(side, first.index).is_some_and(|chance| chance < HARD);
                was_hard.then(|| say!(words, "review-was-hard"))
            }
            _ => None,
        });
        let both = self.missed_win().and(self.open_win());
        let refutation =
            both.map(|_| ui.button("review-refutation", Command::ShowRefutation.into()));
        Some(Block::Card(Card {
            title: sentences::title(first, words),
            text: lines.join("\n"),
            tone: sentences::tone(first),
            buttons: refutation.into_iter().collect(),
            ..Card::default()
        }))
    }

    fn accuracy(&self, side: Stone, words: Words) -> Stat {
        let percent = self.report.accuracy(self.game(), side);
        Stat {
            label: say!(words, "review-accuracy", side = terms::colour(side, words)),
            value: percent.map_or("–".into(), |percent| format!("{percent}%")),
            ..Stat::default()
        }
    }

    fn row(&self, finding: &Finding, ui: &mut Ui) -> ListRow {
        let words = ui.context.words;
        let number = finding.index + 1;
        let (id, icon) = match finding.kind {
            FindingKind::LosingMove => ("gomoku-losing-move".into(), "mistake"),
            FindingKind::AlreadyLost => ("gomoku-already-lost".into(), "notice"),
            FindingKind::OnlyDefence => (format!("gomoku-finding-{number}"), "shield"),
            kind if kind.is_miss() => (format!("gomoku-missed-{number}"), "forced-win"),
            _ => (format!("gomoku-finding-{number}"), "mistake"),
        };
        let (side, point) = (self.game().side_at(number - 1), self.game().moves()[number - 1]);
        let title = sentences::title(finding, words);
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
