use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use stonestairs_core::gomoku::record::{Assume, Document, Format, MAX_BYTES};

use super::position::PositionArgs;

#[derive(Args)]
pub(crate) struct ConvertArgs {
    /// A move list, a Piskvork .psq or SGF, whatever its name; - is standard input
    file: PathBuf,
    /// The format to print
    #[arg(long, ignore_case = true)]
    to: Target,
    /// Which game to take from a file that holds several [default: 1]
    #[arg(long, value_name = "NUMBER")]
    game: Option<NonZeroUsize>,
    #[command(flatten, next_help_heading = "Where the record does not say")]
    assume: PositionArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    Moves,
    Psq,
    Sgf,
}

pub(super) fn run(arguments: &ConvertArgs) -> Result<()> {
    let text = convert(arguments).with_context(|| arguments.file.display().to_string())?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn convert(arguments: &ConvertArgs) -> Result<String> {
    let document = Document::from_bytes(&read(&arguments.file)?)?;
    if document.games() > 1 && arguments.game.is_none() {
        let games = document.games();
        eprintln!("note: the file holds {games} games; took the first (--game picks another)");
    }
    let assume = Assume { rule: arguments.assume.rule, size: arguments.assume.size };
    let index = arguments.game.map_or(0, |number| number.get() - 1);
    let (record, reading_notes) = document.record(index, assume)?;
    let (text, writing_notes) = record.write(match arguments.to {
        Target::Moves => Format::Moves,
        Target::Psq => Format::Psq,
        Target::Sgf => Format::Sgf,
    })?;
    for note in reading_notes.iter().chain(&writing_notes) {
        eprintln!("note: {note}");
    }
    Ok(text)
}

/// Stops one byte past the limit, so that a huge or endless file is refused at once.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
