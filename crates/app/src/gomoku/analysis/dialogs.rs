//! The analysis board's dialogs.

use stonestairs_core::gomoku::Stone;

use super::set_up::Brush;
use super::training::Training;
use super::{Analysis, Command};
use crate::gomoku::games::Games;
use crate::gomoku::{Route, Ui, terms};
use crate::view::{Block, Button, Field, Sheet, Tone};

pub(super) const COMMENT_CHARACTERS: usize = 8000;
pub(super) const NAME_CHARACTERS: usize = 60;

#[derive(Clone, Copy)]
pub(crate) enum Dialog {
    More,
    Comment,
    Name(Naming),
    DeleteStudy,
    Train,
}

/// What a name is asked for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Naming {
    /// The scratch board, which becomes a study.
    Scratch,
    New,
    Open,
}

impl Analysis {
    pub(super) fn sheet(&self, dialog: Dialog, games: &Games, ui: &mut Ui) -> Sheet {
        let name = self.list.open().map_or("", |entry| &entry.name);
        let (title, blocks) = match dialog {
            Dialog::More => ("gomoku-study-more", self.more(games, ui)),
            Dialog::Comment => {
                let button = ui.button("gomoku-study-keep-comment", Command::Comment.into());
                let text = self.cursor().comments().first().copied().unwrap_or_default().into();
                let field = Field::new(say!(ui, "gomoku-study-comment-hint"), button);
                ("gomoku-study-comment", vec![Block::Input(Field { long: true, text, ..field })])
            }
            Dialog::Name(naming) => {
                let button = ui.button("gomoku-study-keep-name", Command::Name(naming).into());
                let (title, text) = match naming {
                    Naming::Scratch => ("gomoku-study-save", ""),
                    Naming::New => ("gomoku-study-new", ""),
                    Naming::Open => ("gomoku-study-rename", name),
                };
                let field = Field::new(say!(ui, "gomoku-study-name-hint"), button);
                (title, vec![Block::Input(Field { text: text.into(), ..field })])
            }
            Dialog::DeleteStudy => {
                let keep = ui.button("cancel", Command::Show(None).into());
                let delete = ui.button("gomoku-study-delete-yes", Command::DeleteStudy.into());
                let warning = say!(ui, "gomoku-study-delete-text", name = name);
                let buttons = Block::Buttons(vec![keep, delete.tone(Tone::Danger)]);
                ("gomoku-study-delete", vec![Block::text(warning, Tone::Plain), buttons])
            }
            Dialog::Train => ("gomoku-study-train", self.sides_to_train(ui)),
        };
        let dismiss = ui.dismiss(Command::Show(None).into());
        Sheet { title: say!(ui, title), tone: Tone::Plain, blocks, dismiss }
    }

    fn more(&self, games: &Games, ui: &mut Ui) -> Vec<Block> {
        let (cursor, show) = (self.cursor(), |dialog| Command::Show(Some(dialog)).into());
        let study = if self.list.is_open {
            let rename = ui.button("gomoku-study-rename", show(Dialog::Name(Naming::Open)));
            vec![rename.icon("edit"), delete_button(ui)]
        } else {
            let save = ui.button("gomoku-study-save", show(Dialog::Name(Naming::Scratch)));
            vec![save.icon("studies").tone(Tone::Accent).enabled(!self.is_empty())]
        };
        let set_up = ui.button("gomoku-set-up", Command::SetUp(Brush::Stone(Stone::Black)).into());
        let current = ui.button("gomoku-from-game", Route::AnalyseTable.into()).icon("gomoku");
        let pass = ui.button("gomoku-study-pass", Command::Pass.into()).icon("next");
        let last = cursor.last_nodes();
        let is_marked = last.iter().any(|&node| cursor.tree().is_marked(node));
        let mark = ui.button("gomoku-study-mark", Command::Mark(!is_marked).into());
        let mut blocks = vec![
            Block::Buttons(study),
            Block::Buttons(vec![
                set_up.icon("edit"),
                current.enabled(games.table.matchup.has_begun()),
            ]),
            Block::Buttons(vec![pass.enabled(!cursor.game().is_over())]),
        ];
        blocks.extend((!last.is_empty()).then(|| Block::Toggle(mark.selected(is_marked))));
        blocks
    }

    fn sides_to_train(&self, ui: &mut Ui) -> Vec<Block> {
        let sides = [(Stone::Black, "gomoku-train-black"), (Stone::White, "gomoku-train-white")];
        let sides = sides.map(|(side, id)| {
            let button = ui.button(id, Command::Train(side).into()).icon(terms::icon(side));
            button.enabled(Training::new(self.cursor(), side).is_some())
        });
        let is_at_end = self.cursor().continuations().is_empty();
        let text =
            say!(ui, if is_at_end { "gomoku-train-from-start" } else { "gomoku-train-text" });
        vec![Block::text(text, Tone::Plain), Block::Buttons(sides.into())]
    }
}

pub(super) fn delete_button(ui: &mut Ui) -> Button {
    ui.button("gomoku-study-delete", Command::Show(Some(Dialog::DeleteStudy)).into()).icon("delete")
}
