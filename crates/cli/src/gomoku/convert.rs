use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use stonestairs_core::gomoku::record::{Assume, Cause, Format, MAX_STREAM_BYTES, Reader};

use super::position::PositionArgs;

#[derive(Args)]
pub(crate) struct ConvertArgs {
    /// A record in any known format, whatever its name; - is standard input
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
    Lib,
    Link,
}

pub(super) fn run(arguments: &ConvertArgs) -> Result<()> {
    let is_binary = matches!(arguments.to, Target::Lib);
    ensure!(!(is_binary && io::stdout().is_terminal()), "RenLib is binary: add > NAME.lib");
    let bytes = convert(arguments).with_context(|| arguments.file.display().to_string())?;
    Ok(io::stdout().write_all(&bytes)?)
}

fn convert(arguments: &ConvertArgs) -> Result<Vec<u8>> {
    let mut reader = open(&arguments.file)?;
    let earlier = reader.by_ref().take(arguments.game.map_or(0, |it| it.get() - 1)).count();
    let entry = reader.next().ok_or(Cause::NoSuchGame(earlier))?;
    let games = if arguments.game.is_none() { 1 + reader.count() } else { 1 };
    if games > 1 {
        eprintln!("note: the file holds {games} games; took the first (--game picks another)");
    }
    let assume = Assume { rule: arguments.assume.rule, size: arguments.assume.size };
    let (tree, reading_notes) = entry.tree(assume)?;
    let format = match arguments.to {
        Target::Moves => Format::Moves,
        Target::Psq => Format::Psq,
        Target::Sgf => Format::Sgf,
        Target::Lib => Format::RenLib,
        Target::Link => Format::Link,
    };
    // A library's first line may break the rules, but a game that is made of it may not.
    let is_a_game = !matches!(format, Format::Sgf | Format::RenLib);
    if is_a_game && tree.record().is_err_and(|error| error.cause != Cause::Pass) {
        entry.record(assume)?;
    }
    let (bytes, writing_notes) = tree.write(format)?;
    for note in reading_notes.iter().chain(&writing_notes) {
        eprintln!("note: {note}");
    }
    Ok(bytes)
}

fn open(path: &Path) -> Result<Reader<'static>> {
    if path == Path::new("-") {
        return Ok(Reader::open(io::stdin())?);
    }
    let file = File::open(path)?;
    let megabytes = (MAX_STREAM_BYTES >> 20) as u32;
    ensure!(file.metadata()?.len() <= MAX_STREAM_BYTES, Cause::LargerThan(megabytes));
    Ok(Reader::open(file)?)
}
