//! Writing a game or a study out, to the clipboard or a file.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use stonestairs_core::gomoku::Game;
use stonestairs_core::gomoku::record::{Format, Tree};

use super::{picture, remarks};
use crate::Effect;
use crate::feature::Context;
use crate::gomoku::Ui;
use crate::gomoku::filed::Filed;
use crate::view::{Block, Sheet, Tone};
use crate::wording::Words;

/// The most bytes that go to the clipboard.
const COPY_BYTES: usize = 1024 * 1024;
/// The most characters of a file's name, before its ending.
const NAME_CHARACTERS: usize = 60;

/// What the dialog can make.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Kind {
    /// `None` is the picture.
    format: Option<Format>,
    /// In ids and messages.
    name: &'static str,
    ending: &'static str,
}

const fn kind(format: Format, name: &'static str, ending: &'static str) -> Kind {
    Kind { format: Some(format), name, ending }
}

const MOVES: Kind = kind(Format::Moves, "moves", "txt");
const SGF: Kind = kind(Format::Sgf, "sgf", "sgf");
const RENLIB: Kind = kind(Format::RenLib, "lib", "lib");
const PICTURE: Kind = Kind { format: None, name: "picture", ending: "svg" };
/// The dialog's two rows: for messages, and for programs.
const KINDS: [[Kind; 3]; 2] = [
    [MOVES, kind(Format::Link, "link", "txt"), PICTURE],
    [SGF, RENLIB, kind(Format::Psq, "psq", "psq")],
];

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Choose(Kind),
    Copy,
    Save,
    Close,
}

/// What is being exported.
#[derive(PartialEq, Eq)]
pub(in crate::gomoku) struct Subject {
    /// What the files are named for.
    pub(in crate::gomoku) name: String,
    pub(in crate::gomoku) whole: Tree,
    /// The one line that a move list, a link or a `.psq` holds.
    pub(in crate::gomoku) line: Tree,
    pub(in crate::gomoku) pictured: Game,
}

/// The export dialog.
pub(in crate::gomoku) struct Exporter {
    subject: Arc<Subject>,
    kind: Kind,
    written: Option<Written>,
}

/// The slow part of an export.
#[derive(Clone, PartialEq)]
pub(crate) struct Writing(Arc<Subject>, Kind, Words);

pub(crate) struct Written {
    /// The text, or RenLib's bytes in Base64. There is none if the format can't hold the subject.
    content: Option<String>,
    /// What is left out, or why there is no content.
    remarks: Vec<String>,
}

impl Exporter {
    pub(in crate::gomoku) fn new(subject: Subject) -> Self {
        // Only SGF holds any set-up position, and variations with all their comments.
        let needs_sgf =
            subject.whole.start().has_setup() || subject.whole.moves() > subject.line.moves();
        Self {
            kind: if needs_sgf { SGF } else { MOVES },
            subject: Arc::new(subject),
            written: None,
        }
    }

    pub(in crate::gomoku) fn of(filed: &Filed, words: Words) -> Self {
        let record = filed.record(words);
        let mut whole = Tree::from(&record);
        // Only the match knows of passes, swaps and offers.
        if filed.source.is_none() {
            whole = Tree::from(&*filed.matchup.played());
            whole.black = record.black;
            whole.white = record.white;
            whole.date = record.date;
        }
        let name = format!("{} {}", filed.title(words), whole.date);
        Self::new(Subject {
            name,
            line: whole.clone(),
            whole,
            pictured: filed.matchup.game.clone(),
        })
    }

    /// Carries out a command on the dialog in `place`, which it may close.
    pub(in crate::gomoku) fn press(
        place: &mut Option<Self>,
        command: Command,
        context: &mut Context,
    ) {
        let Some(Self { subject, kind, written }) = place.take() else { return };
        match (command, written.and_then(|written| written.content)) {
            (Command::Choose(kind), _) => *place = Some(Self { subject, kind, written: None }),
            (Command::Copy, Some(text)) => {
                context.effects.push(Effect::Copy(text));
                context.effects.push(Effect::Toast(say!(context, "gomoku-copied")));
            }
            (Command::Save, Some(text)) => {
                let name = file_name(&subject.name, kind.ending);
                context.effects.push(match kind {
                    RENLIB => Effect::ExportBytes { name, base64: text },
                    _ => Effect::Export { name, text },
                });
            }
            _ => {}
        }
    }

    pub(in crate::gomoku) fn wanted(&self, words: Words) -> Option<Writing> {
        self.written.is_none().then(|| Writing(Arc::clone(&self.subject), self.kind, words))
    }

    pub(in crate::gomoku) fn receive(place: &mut Option<Self>, written: Written) {
        if let Some(exporter) = place {
            exporter.written = Some(written);
        }
    }

    pub(in crate::gomoku) fn sheet(&self, ui: &mut Ui) -> Sheet {
        let mut option = |kind: Kind| {
            let button =
                ui.button(&format!("gomoku-as-{}", kind.name), Command::Choose(kind).into());
            button.selected(kind == self.kind)
        };
        let mut blocks = Vec::from(KINDS.map(|row| Block::Choice(row.map(&mut option).into())));
        let mut lines = vec![say!(ui, format!("gomoku-as-{}-detail", self.kind.name))];
        lines.extend(self.written.iter().flat_map(|written| written.remarks.clone()));
        let content = self.written.as_ref().and_then(|written| written.content.as_ref());
        let is_refused = self.written.is_some() && content.is_none();
        let is_for_pasting = self.kind != RENLIB && self.kind != PICTURE;
        let copy = ui.button("gomoku-copy", Command::Copy.into()).icon("copy");
        let save = ui.button("gomoku-save", Command::Save.into()).icon("export");
        blocks.extend([
            Block::text(lines.join("\n"), if is_refused { Tone::Danger } else { Tone::Muted }),
            Block::Buttons(vec![
                copy.enabled(is_for_pasting && content.is_some_and(|it| it.len() <= COPY_BYTES)),
                save.enabled(content.is_some()),
            ]),
        ]);
        let dismiss = ui.dismiss(Command::Close.into());
        Sheet { title: say!(ui, "gomoku-export"), tone: Tone::Plain, blocks, dismiss }
    }
}

impl Writing {
    pub(in crate::gomoku) fn run(&self) -> Written {
        let &Self(ref subject, kind, words) = self;
        let Some(format) = kind.format else {
            return Written {
                content: Some(picture::draw(&subject.pictured)),
                remarks: Vec::new(),
            };
        };
        let tree = if kind == SGF || kind == RENLIB { &subject.whole } else { &subject.line };
        match tree.write(format) {
            Ok((bytes, notes)) => Written {
                content: match kind {
                    RENLIB => Some(BASE64_STANDARD.encode(bytes)),
                    _ => String::from_utf8(bytes).ok(),
                },
                remarks: remarks::notes(&notes, words),
            },
            Err(error) => {
                Written { content: None, remarks: vec![remarks::unwritable(error, words)] }
            }
        }
    }
}

/// Letters and digits joined by hyphens, which every file system takes and no path hides in.
fn file_name(name: &str, ending: &str) -> String {
    let parts = name.split(|sign: char| !sign.is_alphanumeric()).filter(|part| !part.is_empty());
    let stem: String = parts.collect::<Vec<_>>().join("-").chars().take(NAME_CHARACTERS).collect();
    format!("{}.{ending}", if stem.is_empty() { "gomoku" } else { stem.trim_end_matches('-') })
}
