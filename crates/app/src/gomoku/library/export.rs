//! Writing a game out, to the clipboard or a file.

use stonestairs_core::gomoku::record::Format;

use super::{Filed, remarks};
use crate::feature::Context;
use crate::gomoku::Ui;
use crate::view::{Block, Sheet, Tone};
use crate::{Effect, Failure};

/// Each format, its name in ids and messages, and its files' ending.
const FORMATS: [(Format, &str, &str); 3] =
    [(Format::Moves, "moves", "txt"), (Format::Sgf, "sgf", "sgf"), (Format::Psq, "psq", "psq")];

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Choose(usize),
    Copy,
    Save,
    Close,
}

/// The export dialog: the game, and the index of the chosen format.
#[derive(Clone)]
pub(in crate::gomoku) struct Exporter(Filed, usize);

impl Exporter {
    pub(in crate::gomoku) fn of(filed: Filed) -> Self {
        // Only SGF holds any set-up position.
        let format = usize::from(filed.bout.game.has_setup());
        Self(filed, format)
    }

    /// Carries out a command on the dialog in `place`, which it may close.
    pub(in crate::gomoku) fn press(
        place: &mut Option<Self>,
        command: Command,
        context: &mut Context,
    ) -> Result<(), Failure> {
        match (command, place.as_mut()) {
            (Command::Choose(chosen), Some(Self(_, format))) => {
                *format = chosen;
                return Ok(());
            }
            (Command::Copy, Some(exporter)) => {
                let (text, _) = exporter.write(context)?;
                context.effects.push(Effect::Copy(text));
                context.effects.push(Effect::Toast(say!(context, "gomoku-copied")));
            }
            (Command::Save, Some(exporter)) => {
                let (text, _) = exporter.write(context)?;
                let name = format!("gomoku-{}.{}", exporter.0.date, FORMATS[exporter.1].2);
                context.effects.push(Effect::Export { name, text });
            }
            _ => {}
        }
        *place = None;
        Ok(())
    }

    /// The text, and what the format could not hold.
    fn write(&self, context: &Context) -> Result<(String, Vec<String>), Failure> {
        let words = context.words;
        let (text, notes) = (self.0.record(words).write(FORMATS[self.1].0))
            .map_err(|_| Failure::refused(say!(words, "gomoku-needs-sgf")))?;
        Ok((text, notes.into_iter().map(|note| remarks::note(note, words)).collect()))
    }

    pub(in crate::gomoku) fn sheet(&self, ui: &mut Ui) -> Sheet {
        let formats = FORMATS.iter().enumerate().map(|(index, (_, name, _))| {
            let button = ui.button(&format!("gomoku-as-{name}"), Command::Choose(index).into());
            button.selected(index == self.1)
        });
        let formats = formats.collect();
        let written = self.write(ui.context);
        let possible = written.is_ok();
        let mut lines = vec![say!(ui, format!("gomoku-as-{}-detail", FORMATS[self.1].1))];
        lines.extend(written.map_or_else(|failure| vec![failure.message], |(_, notes)| notes));
        let copy = ui.button("gomoku-copy", Command::Copy.into()).icon("copy");
        let save = ui.button("gomoku-save", Command::Save.into()).icon("export");
        let blocks = vec![
            Block::Choice(formats),
            Block::text(lines.join("\n"), if possible { Tone::Muted } else { Tone::Danger }),
            Block::Buttons(vec![copy.enabled(possible), save.enabled(possible)]),
        ];
        let dismiss = ui.dismiss(Command::Close.into());
        Sheet { title: say!(ui, "gomoku-export"), tone: Tone::Plain, blocks, dismiss }
    }
}
