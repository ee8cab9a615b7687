use super::syntax::{Property, unescape, walk};
use crate::gomoku::record::draft::Draft;
use crate::gomoku::record::{Cause, Note, ReadError, text};
use crate::gomoku::{Board, Point, Rule, Stone};

/// The size of a Go board, which Go editors leave unsaid.
const GO_SIZE: u8 = 19;

pub(in crate::gomoku::record) fn read(
    source: &str,
    first_line: usize,
    assumed_size: u8,
) -> Result<Draft, ReadError> {
    let draft = start(source, first_line, assumed_size)?;
    let mut reader = Reader { draft, side_given: false, pass: None, event: String::new() };
    let skipped = walk(source, first_line, |property| reader.read(&property))?;
    let Reader { mut draft, side_given, pass, event } = reader;
    if !side_given && draft.next_number() == 1 {
        let count = |stone| draft.setup.points_of(stone).count();
        let black_is_ahead = count(Stone::Black) > count(Stone::White);
        draft.side = if black_is_ahead { Stone::White } else { Stone::Black };
    }
    if draft.record.title.is_empty() {
        draft.record.title = event;
    }
    draft.notes.extend((skipped > 0).then_some(Note::Variations { skipped }));
    draft.notes.extend(pass.map(|_| Note::FinalPass));
    Ok(draft)
}

/// A first pass, since no point can be read without the size, which may come after it.
fn start(source: &str, first_line: usize, assumed_size: u8) -> Result<Draft, ReadError> {
    let (mut size, mut first_move, mut widest) = (None, None, b'a');
    walk(source, first_line, |Property { name, value, line }| {
        match &name {
            b"GM" if !matches!(text::fold(value).trim(), "" | "1" | "4" | "5") => {
                return Err(Cause::OtherGame(text::excerpt(value)).on_line(line));
            }
            b"SZ" => {
                let given =
                    text::board_size(&text::fold(value)).map_err(|bad| bad.on_line(line))?;
                if size.replace(given).is_some_and(|earlier| earlier != given) {
                    return Err(Cause::Unexpected(format!("SZ[{given}]")).on_line(line));
                }
            }
            b"B " | b"W " | b"AB" | b"AW" => {
                let point = text::fold(value);
                let letters = point.bytes().filter(|letter| (b'a'..=b's').contains(letter));
                widest = letters.fold(widest, u8::max);
                first_move.get_or_insert(point);
            }
            _ => {}
        }
        Ok(())
    })?;
    let on_a_go_board = widest - b'a' >= assumed_size || first_move.as_deref() == Some("jj");
    let assumed = if on_a_go_board { assumed_size.max(GO_SIZE) } else { assumed_size };
    let mut draft = Draft::new(size.unwrap_or(assumed))?;
    draft.notes.extend(size.is_none().then_some(Note::SizeAssumed(assumed)));
    Ok(draft)
}

struct Reader {
    draft: Draft,
    side_given: bool,
    /// The line of the first pass.
    pass: Option<usize>,
    event: String,
}

impl Reader {
    fn read(&mut self, property: &Property<'_>) -> Result<(), ReadError> {
        let &Property { name, value, line } = property;
        let played = self.draft.next_number() - 1;
        let record = &mut self.draft.record;
        let one_line = || text::one_line(&unescape(value));
        let folded = || text::fold(value.trim());
        match &name {
            b"B " => self.play(Stone::Black, &folded(), line)?,
            b"W " => self.play(Stone::White, &folded(), line)?,
            b"AB" => self.set_up(Some(Stone::Black), &folded(), line)?,
            b"AW" => self.set_up(Some(Stone::White), &folded(), line)?,
            b"AE" => self.set_up(None, &folded(), line)?,
            b"PL" if played == 0 => {
                let white = matches!(folded().as_str(), "w" | "2" | "white");
                self.draft.side = if white { Stone::White } else { Stone::Black };
                self.side_given = true;
            }
            b"RU" => {
                self.draft.rule = rule(&folded());
                self.draft.names_a_rule = !folded().is_empty();
            }
            b"RE" => self.draft.resigned = resigned(&folded()),
            b"GN" => record.title = one_line(),
            b"EV" => self.event = one_line(),
            b"PB" => record.black = one_line(),
            b"PW" => record.white = one_line(),
            b"DT" => record.date = one_line(),
            b"C " => {
                let comment = text::many_lines(&unescape(value));
                if !comment.is_empty() {
                    let comments = record.comments.entry(played as u16).or_default();
                    comments.extend((!comments.is_empty()).then_some('\n'));
                    comments.push_str(&comment);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, stone: Stone, value: &str, line: usize) -> Result<(), ReadError> {
        let number = self.draft.next_number();
        if value.is_empty() || (value == "tt" && self.draft.setup.size() < Board::MAX_SIZE) {
            self.pass.get_or_insert(line);
            return Ok(());
        }
        if let Some(pass) = self.pass {
            return Err(Cause::Pass.at_move(number, pass));
        }
        if number == 1 {
            self.draft.side = stone;
            let bare = !self.side_given && self.draft.setup.stones().next().is_none();
            self.draft.notes.extend((bare && stone == Stone::White).then_some(Note::WhiteFirst));
        } else if stone != self.draft.next_side() {
            return Err(Cause::OutOfTurn.at_move(number, line));
        }
        let point = self.point(value).map_err(|cause| cause.at_move(number, line))?;
        self.draft.add_move(point, line)
    }

    /// Sets a point, or a rectangle such as `aa:cc`.
    fn set_up(&mut self, stone: Option<Stone>, value: &str, line: usize) -> Result<(), ReadError> {
        if value.is_empty() {
            return Ok(());
        }
        if self.draft.next_number() > 1 {
            return Err(Cause::LateSetup.at_move(self.draft.next_number(), line));
        }
        let (one, other) = value.split_once(':').unwrap_or((value, value));
        let corner = |name| self.point(name).map_err(|cause| cause.on_line(line));
        let (one, other) = (corner(one)?, corner(other)?);
        let span = |one: u8, other: u8| one.min(other)..=one.max(other);
        for column in span(one.column(), other.column()) {
            for point in span(one.row(), other.row()).filter_map(|row| Point::new(column, row)) {
                let board = &mut self.draft.setup;
                if let Some(stone) = stone {
                    board.place(point, stone).map_err(|bad| Cause::from(bad).on_line(line))?;
                } else {
                    board.remove(point);
                }
            }
        }
        Ok(())
    }

    /// `hh`, or `h8` as a few programs have it.
    fn point(&self, value: &str) -> Result<Point, Cause> {
        match *value.as_bytes() {
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                self.draft.point_from_top(column - b'a', row - b'a')
            }
            _ => value.parse().ok().filter(|&point| self.draft.setup.contains(point)),
        }
        .ok_or_else(|| Cause::not_a_point(value))
    }
}

/// Tournament managers write the Gomocup protocol's number.
fn rule(value: &str) -> Option<Rule> {
    match value {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        _ => text::named_rule(value),
    }
}

fn resigned(result: &str) -> Option<Stone> {
    match result {
        "b+r" | "b+resign" => Some(Stone::White),
        "w+r" | "w+resign" => Some(Stone::Black),
        _ => None,
    }
}
