//! Piskvork's `.psq`: a header, a line `x,y,time` for each move (from 1, top left), and then
//! perhaps the players, an end code, and a result with the league.

use super::clean::one_line;
use super::draft::Draft;
use super::text::{self, is_padding};
use super::{Cause, Note, Outcome, Part, ReadError, Tree};
use crate::gomoku::Point;

const MAGIC: &str = "piskvorky";
/// The end code that says nothing of how the game ended.
const END: &str = "-1";
const OUT_OF_TIME: i64 = 15;
const ENGINE_FAULT: i64 = -2;
const UNKNOWN_NAME: &str = "?";
/// Put before a name that would otherwise read as something else.
const TEXT_MARK: char = '\'';

pub(super) fn is_header(line: &str) -> bool {
    header_size(line).is_some()
}

/// The size as a header gives it, or `None` for any other line.
fn header_size(line: &str) -> Option<String> {
    let start: String =
        line.chars().map(text::narrow).skip_while(|&it| is_padding(it)).take(40).collect();
    let folded = text::fold(&start);
    let rest = folded.strip_prefix(MAGIC)?.trim_start_matches(is_padding);
    let (width, rest) = text::take_while(rest, |next| next.is_ascii_digit());
    let rest = rest.trim_start().strip_prefix('x')?.trim_start();
    Some(format!("{width}x{}", text::take_while(rest, |next| next.is_ascii_digit()).0))
}

/// The names are in the order of the players, and the header's third field says which began.
fn second_player_began(header: &str) -> bool {
    let folded = text::fold(header);
    let fields: Vec<_> = folded.split(is_padding).filter(|field| !field.is_empty()).collect();
    matches!(fields[..], [.., cursor, "1"] if cursor.contains(':'))
}

pub(super) fn read(source: &str, first_line: usize, _: u8) -> Result<Draft, ReadError> {
    let mut lines = source.lines().zip(first_line..);
    let header = lines.next().map_or("", |(header, _)| header);
    let size = text::board_size(&header_size(header).unwrap_or_default());
    let mut draft = Draft::new(size.map_err(|cause| cause.on_line(first_line))?)?;
    let mut names = Vec::new();
    // The first line that is not a move. Should moves follow, it was a damaged one.
    let mut trailer = None;
    // A move on a taken point, which is how a tournament's game ends if it is the last.
    let mut illegal = None;
    let (mut ended, mut has_result) = (false, false);
    for (line, number) in lines {
        let move_number = draft.next_number();
        let refuse = |(line, number)| Cause::not_a_point(line).at_move(move_number, number);
        match classify(line) {
            Line::Blank => continue,
            Line::Move { column, row, time } => {
                illegal.take().map_or(Ok(()), Err)?;
                let point = draft.point_from_top(column.saturating_sub(1), row.saturating_sub(1));
                let point = point.filter(|_| trailer.is_none());
                let point = point.ok_or_else(|| refuse(trailer.unwrap_or((line, number))))?;
                illegal = draft.add_move(Some(point), number).err();
                if time != 0 {
                    draft.leave_out(Part::Times);
                }
                continue;
            }
            Line::Number(code) if code < 0 || names.len() == 2 => {
                ended = true;
                if code == OUT_OF_TIME || code == ENGINE_FAULT {
                    draft.leave_out(Part::Result);
                }
            }
            Line::Result(result, league) if ended || text::named_rule(&league).is_some() => {
                draft.name_rule(&league);
                has_result = true;
                // 1 and 2 count from the engine that moved first after an opening that is not marked.
                match result {
                    0 => draft.tree.details.outcome = Some(Outcome::Draw),
                    _ => draft.leave_out(Part::Result),
                }
            }
            Line::Number(_) | Line::Result(..) | Line::Figures if trailer.is_none() => {
                return Err(refuse((line, number)));
            }
            _ if ended => draft.rule = draft.rule.or(text::named_rule(&text::fold(line))),
            _ => names.extend((names.len() < 3).then_some(line)),
        }
        trailer.get_or_insert((line, number));
    }
    if let Some(error) = illegal {
        has_result.then_some(()).ok_or(error)?;
        draft.tree.details.outcome = Some(Outcome::WonByForfeit(!draft.next_side()));
        draft.notes.retain(|&note| note != Note::LeftOut(Part::Result));
        draft.notes.push(Note::EndsOnTakenPoint);
    }
    if second_player_began(header) {
        names.reverse();
    }
    match names[..] {
        [] => {}
        [black, white] => {
            (draft.tree.black, draft.tree.white) = (read_name(black), read_name(white))
        }
        _ => draft.leave_out(Part::OtherText),
    }
    Ok(draft)
}

enum Line {
    Blank,
    Move {
        column: i64,
        row: i64,
        time: i64,
    },
    Number(i64),
    /// `1,Renju`: a number, and the folded name of a league.
    Result(i64, String),
    /// Too like a move to be a name.
    Figures,
    Text,
}

fn classify(line: &str) -> Line {
    if line.starts_with(TEXT_MARK) {
        return Line::Text;
    }
    let folded = text::fold(line);
    let fields = || folded.split(is_padding).filter(|field| !field.is_empty());
    let numbers: Vec<_> = fields().take(3).map(|field| field.parse::<i64>().ok()).collect();
    match numbers[..] {
        [] => Line::Blank,
        [Some(number)] => Line::Number(number),
        [Some(column), Some(row), ref rest @ ..] => {
            Line::Move { column, row, time: rest.iter().flatten().sum() }
        }
        [Some(result), ..] => Line::Result(result, fields().skip(1).collect::<Vec<_>>().join(" ")),
        [_, Some(_), ..] if folded.contains(',') => Line::Figures,
        _ => Line::Text,
    }
}

fn read_name(line: &str) -> String {
    match line.strip_prefix(TEXT_MARK) {
        Some(name) => one_line(name),
        None if line.trim() == UNKNOWN_NAME => String::new(),
        None => text::field(line),
    }
}

/// The tree gives all but the moves.
pub(super) fn write(tree: &Tree, moves: impl Iterator<Item = Point>) -> String {
    let size = tree.start().board().size();
    let mut lines = vec![format!("Piskvorky {size}x{size}, 11:11, 0")];
    lines.extend(moves.map(|point| format!("{},{},0", point.column() + 1, size - point.row())));
    if !(tree.black.is_empty() && tree.white.is_empty()) {
        lines.extend([write_name(&tree.black), write_name(&tree.white)]);
    }
    let result = if tree.details.outcome == Some(Outcome::Draw) { "0," } else { "" };
    lines.extend([END.into(), format!("{result}{}", text::rule_name(tree.start().rule()))]);
    lines.join("\n") + "\n"
}

fn write_name(name: &str) -> String {
    let name = one_line(name);
    let plain = name.starts_with(char::is_alphabetic)
        && !name.ends_with(is_padding)
        && !text::fold(&name).contains(',')
        && header_size(&name).is_none();
    match name.as_str() {
        "" => UNKNOWN_NAME.into(),
        _ if plain => name,
        _ => format!("{TEXT_MARK}{name}"),
    }
}
