//! Piskvork's `.psq`: a header, a line `x,y,time` for each move (from 1, top left), and then
//! perhaps the players, `-1`, and a result with the rule.

use super::draft::Draft;
use super::{Cause, ReadError, Record, text};
use crate::gomoku::{Game, Rule};

const MAGIC: &str = "piskvorky";
const END: &str = "-1";
const UNKNOWN_NAME: &str = "?";
/// Put before a name that would otherwise read as something else.
const TEXT_MARK: char = '\'';

/// Where each game's header line starts.
pub(super) fn headers(source: &str) -> impl Iterator<Item = usize> {
    let mut offset = 0;
    source.split_inclusive('\n').filter_map(move |line| {
        offset += line.len();
        header_size(line).map(|_| offset - line.len())
    })
}

/// The size as a header gives it, or `None` for any other line.
fn header_size(line: &str) -> Option<String> {
    let start: String = line.chars().map(text::narrow).skip_while(is_padding).take(40).collect();
    let folded = text::fold(&start);
    let rest = folded.strip_prefix(MAGIC)?.trim_start_matches(|next| is_padding(&next));
    let (width, rest) = text::take_while(rest, |next| next.is_ascii_digit());
    let rest = rest.trim_start().strip_prefix('x')?.trim_start();
    Some(format!("{width}x{}", text::take_while(rest, |next| next.is_ascii_digit()).0))
}

/// What parts fields, or what a spreadsheet leaves around them.
fn is_padding(character: &char) -> bool {
    " ,;|\"".contains(*character)
}

pub(super) fn read(source: &str, first_line: usize) -> Result<Draft, ReadError> {
    let mut lines = source.lines().zip(first_line..);
    let size = lines.next().and_then(|(header, _)| header_size(header)).unwrap_or_default();
    let mut draft = Draft::new(text::board_size(&size).map_err(|bad| bad.on_line(first_line))?)?;
    let mut names = Vec::new();
    // The first line that is not a move. Should moves follow, it was a damaged one.
    let mut trailer = None;
    let mut ended = false;
    for (line, number) in lines {
        let move_number = draft.next_number();
        let refuse = |(line, number)| Cause::not_a_point(line).at_move(move_number, number);
        match classify(line) {
            Line::Blank => continue,
            Line::Move(column, row) => {
                let from_zero = |field: i64| u8::try_from(field).ok()?.checked_sub(1);
                let point = from_zero(column).zip(from_zero(row)).filter(|_| trailer.is_none());
                let point = point.and_then(|(column, row)| draft.point_from_top(column, row));
                let damaged = trailer.unwrap_or((line, number));
                draft.add_move(point.ok_or_else(|| refuse(damaged))?, number)?;
                continue;
            }
            Line::End => ended = true,
            Line::Result(rule) => draft.rule = Some(rule),
            Line::Figures if trailer.is_none() => return Err(refuse((line, number))),
            _ if ended => draft.rule = draft.rule.or(text::named_rule(&text::fold(line))),
            _ => names.extend((names.len() < 3).then_some(line)),
        }
        trailer.get_or_insert((line, number));
    }
    if let [black, white] = names[..] {
        (draft.record.black, draft.record.white) = (read_name(black), read_name(white));
    }
    Ok(draft)
}

enum Line {
    Blank,
    Move(i64, i64),
    End,
    /// `1,Renju`. Programs disagree on what the number means.
    Result(Rule),
    /// Too like a move to be a name.
    Figures,
    Text,
}

fn classify(line: &str) -> Line {
    if line.starts_with(TEXT_MARK) {
        return Line::Text;
    }
    let folded = text::fold(line);
    let fields = folded.split(|next| is_padding(&next)).filter(|field| !field.is_empty());
    let numbers: Vec<_> = fields.take(3).map(|field| field.parse::<i64>().ok()).collect();
    match numbers[..] {
        [] => Line::Blank,
        [Some(-1)] => Line::End,
        [Some(column), Some(row), ..] => Line::Move(column, row),
        [Some(_), ..] => text::named_rule(&folded).map_or(Line::Figures, Line::Result),
        [_, Some(_), ..] if folded.contains(',') => Line::Figures,
        _ => Line::Text,
    }
}

fn read_name(line: &str) -> String {
    text::one_line(match line.strip_prefix(TEXT_MARK) {
        Some(name) => name,
        None if line.trim() == UNKNOWN_NAME => "",
        None => line.trim_matches(|next| is_padding(&next)),
    })
}

pub(super) fn write(record: &Record, game: &Game) -> String {
    let size = game.board().size();
    let mut lines = vec![format!("Piskvorky {size}x{size}, 11:11, 0")];
    let moves = game.moves().iter();
    lines.extend(moves.map(|point| format!("{},{},0", point.column() + 1, size - point.row())));
    if !(record.black.is_empty() && record.white.is_empty()) {
        lines.extend([write_name(&record.black), write_name(&record.white)]);
    }
    lines.extend([END.into(), text::rule_name(game.rule()).into()]);
    lines.join("\n") + "\n"
}

fn write_name(name: &str) -> String {
    let name = text::one_line(name);
    let plain = name.starts_with(char::is_alphabetic)
        && !name.ends_with(|last| is_padding(&last))
        && !text::fold(&name).contains(',')
        && header_size(&name).is_none();
    match name.as_str() {
        "" => UNKNOWN_NAME.into(),
        _ if plain => name,
        _ => format!("{TEXT_MARK}{name}"),
    }
}
