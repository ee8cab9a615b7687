//! The Chinese computer-games championship's text:
//! `{[C5][first team][second team][result][date time place][event];B(J,10);W(L,10)MARK[1]…}`.

use super::clean::{excerpt, one_line};
use super::draft::Draft;
use super::{Cause, Note, Outcome, ReadError, text};
use crate::gomoku::Stone;

pub(super) fn starts(source: &str) -> Vec<usize> {
    let opens = source.char_indices().filter(|&(_, sign)| text::narrow(sign) == '{');
    let names_a_game = |&at: &usize| {
        let signs = source[at..].chars().take(24).map(text::narrow).filter(|&sign| sign != ' ');
        let head: Vec<_> = signs.take(5).collect();
        matches!(head[..], ['{', '[', 'c' | 'C', '5' | '6', ']'])
    };
    opens.map(|(at, _)| at).filter(names_a_game).collect()
}

pub(super) fn read(source: &str, first_line: usize, size: u8) -> Result<Draft, ReadError> {
    let cut_short = || Cause::Truncated.on_line(first_line);
    let mut rest = text::split_once(source, '{').ok_or_else(cut_short)?.1;
    let mut head = Vec::new();
    while rest.trim_start().starts_with(|sign| text::narrow(sign) == '[') {
        let opened = text::split_once(rest, '[').ok_or_else(cut_short)?.1;
        let (field, after) = text::split_once(opened, ']').ok_or_else(cut_short)?;
        head.extend((head.len() < 6).then(|| one_line(field)));
        rest = after;
    }
    head.resize(6, String::new());
    if text::fold(&head[0]) != "c5" {
        return Err(Cause::OtherGame(excerpt(&head[0])).on_line(first_line));
    }
    let mut draft = Draft::new(size)?;
    draft.tree.black = head[1].clone();
    draft.tree.white = head[2].clone();
    draft.tree.details.outcome = outcome(&head[3]);
    if draft.tree.details.outcome.is_none() {
        draft.add_tag("GC", &head[3]);
    }
    let is_of_date = |sign| matches!(text::narrow(sign), '0'..='9' | '.' | ':' | '-' | '/' | ' ');
    let (date, place) = text::take_while(&head[4], |it| is_of_date(it) || "年月日".contains(it));
    draft.tree.date = date.trim().into();
    draft.add_tag("PC", place);
    draft.add_tag("EV", &head[5]);

    let mut line = first_line + source[..source.len() - rest.len()].matches('\n').count();
    let moves = text::split_once(rest, '}').ok_or_else(cut_short)?.0;
    for written in moves.split(|sign| text::narrow(sign) == ';') {
        if !text::is_blank(written) {
            play(&mut draft, written, line)?;
        }
        line += written.matches('\n').count();
    }
    draft.notes.extend(draft.starts_off_centre().then_some(Note::SizeAssumed(size)));
    Ok(draft)
}

fn outcome(result: &str) -> Option<Outcome> {
    let winner = match result.chars().next()? {
        '先' | '黑' => Stone::Black,
        '后' | '後' | '白' => Stone::White,
        '和' | '平' => return Some(Outcome::Draw),
        _ => return None,
    };
    result.ends_with(['胜', '勝']).then_some(Outcome::Won(winner))
}

/// `B(J,10)`, and perhaps a grade such as `MARK[-1]`, which becomes a comment.
fn play(draft: &mut Draft, written: &str, line: usize) -> Result<(), ReadError> {
    let number = draft.next_number();
    let folded = text::fold(written).replace(' ', "");
    let parts = folded.split_once('(').and_then(|(colour, rest)| {
        let (point, grade) = rest.split_once(')')?;
        let stone = [("b", Stone::Black), ("w", Stone::White)].iter().find(|it| it.0 == colour)?.1;
        let is_grade = grade.is_empty() || (grade.starts_with("mark[") && !grade.contains('('));
        Some((stone, point.replace(',', "").parse().ok()?, is_grade.then_some(grade)?))
    });
    let (stone, point, grade) =
        parts.ok_or_else(|| Cause::not_a_point(written).at_move(number, line))?;
    if stone != draft.next_side() {
        return Err(Cause::OutOfTurn.at_move(number, line));
    }
    draft.add_move(Some(point), line)?;
    draft.add_comment(&grade.to_uppercase());
    Ok(())
}
