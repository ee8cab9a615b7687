//! Which format a text is in, and where each of its games lies.

use super::draft::Draft;
use super::{Cause, Format, ReadError, bdt, ccgc, link, moves, playok, psq, rec, sav, sgf, text};
use crate::gomoku::Board;

/// Gives the offset of each game in a text, and none unless the text is in its format.
type Find = fn(&str) -> Vec<usize>;
/// Reads the game at the start of a text, given the number of its first line and the assumed size.
type Read = fn(&str, usize, u8) -> Result<Draft, ReadError>;

/// The formats that are looked for, in order, in a text that is neither SGF nor a `.psq`.
const OTHERS: [(Format, Find, Read); 6] = [
    (Format::Bdt, bdt::starts, bdt::read),
    (Format::Ccgc, ccgc::starts, ccgc::read),
    (Format::PlayOk, playok::starts, playok::read),
    (Format::Link, link::starts, link::read),
    (Format::Sav, sav::starts, sav::read),
    (Format::Rec, rec::starts, rec::read),
];

#[derive(Debug)]
pub(super) struct Layout {
    text: String,
    format: Format,
    read: Read,
    /// Each game's offset and first line.
    starts: Vec<(u32, u32)>,
}

impl Layout {
    pub(super) fn of(source: &str) -> Result<Self, Cause> {
        // Old editors end a file with padding or a DOS end-of-file mark.
        let source = source.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
        if source.chars().all(|character| text::narrow(character) == ' ') {
            return Err(Cause::Empty);
        }
        if source.contains('\0') {
            return Err(Cause::NotARecord);
        }
        let text = source.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
        let (format, starts, read) = recognise(&text)?;
        let (mut counted, mut line) = (0, 1);
        let starts = starts.into_iter().map(|start| {
            line += text[counted..start].matches('\n').count();
            counted = start;
            (start as u32, line as u32)
        });
        let layout = Self { starts: starts.collect(), text, format, read };
        let is_binary = layout.text.contains(|it: char| it.is_control() && !it.is_whitespace());
        if is_binary && !layout.is_surely_a_record() { Err(Cause::NotARecord) } else { Ok(layout) }
    }

    pub(super) fn format(&self) -> Format {
        self.format
    }

    pub(super) fn games(&self) -> usize {
        self.starts.len()
    }

    /// Whatever has no other format's signature counts as a move list, which only reading it proves.
    pub(super) fn is_surely_a_record(&self) -> bool {
        self.format != Format::Moves || self.read(0, Board::MAX_SIZE).is_ok()
    }

    pub(super) fn read(&self, index: usize, assumed_size: u8) -> Result<Draft, ReadError> {
        let (start, line) = self.starts[index];
        let end = self.starts.get(index + 1).map_or(self.text.len(), |&(end, _)| end as usize);
        let (before, source) = self.text[..end].split_at(start as usize);
        let mut draft = (self.read)(source, line as usize, assumed_size)?;
        if index == 0 {
            before.lines().for_each(|line| draft.add_title(line));
        }
        Ok(draft)
    }
}

fn recognise(text: &str) -> Result<(Format, Vec<usize>, Read), Cause> {
    // A name or a comment may quote another format, so the first to begin decides.
    let headers = text::line_starts(text, psq::is_header);
    let before_headers = &text[..headers.first().copied().unwrap_or(text.len())];
    if let Some(start) = sgf::find_game(before_headers) {
        return Ok((Format::Sgf, sgf::game_starts(text, start)?, sgf::read));
    }
    if !headers.is_empty() {
        return Ok((Format::Psq, headers, psq::read));
    }
    let mut found = OTHERS.into_iter().map(|(format, find, read)| (format, find(text), read));
    let other = found.find(|(_, starts, _)| !starts.is_empty());
    Ok(other.unwrap_or((Format::Moves, vec![0], moves::read)))
}

/// How much speaks against a decoding. A wrong name is a blemish, but a wrong bracket loses a move,
/// and a wrong word stops a move list.
pub(super) fn flaws(text: &str) -> usize {
    let is_record = || Layout::of(text).is_ok_and(|layout| layout.is_surely_a_record());
    sgf::stray_brackets(text) + usize::from(sgf::find_game(text).is_none() && !is_record())
}
