use crate::gomoku::record::{Record, text};
use crate::gomoku::{Game, Point, Status, Stone};

const MOVES_A_LINE: usize = 12;

pub(in crate::gomoku::record) fn write(record: &Record) -> String {
    let game = &record.game;
    let size = game.board().size();
    let rule = text::rule_name(game.rule());
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]");
    let Record { title, black, white, date, .. } = record;
    for (name, value) in [("GN", title), ("PB", black), ("PW", white), ("DT", date)] {
        sgf += &property(name, &text::one_line(value));
    }
    sgf += &property("RE", &result(game));
    let value = |point: Point| {
        let letter = |index| char::from(b'a' + index);
        format!("[{}{}]", letter(point.column()), letter(size - 1 - point.row()))
    };
    if game.has_setup() {
        let setup = game.rewound(0);
        for stone in [Stone::Black, Stone::White] {
            let points: String = setup.board().points_of(stone).map(value).collect();
            if !points.is_empty() {
                sgf += &format!("A{}{points}", letter(stone));
            }
        }
        sgf += &property("PL", letter(setup.side()));
    }
    let comment = |number: usize| {
        let comment = record.comments.get(&(number as u16)).map_or("", String::as_str);
        property("C", &text::many_lines(comment))
    };
    sgf += &comment(0);
    for (index, &point) in game.moves().iter().enumerate() {
        sgf += if index % MOVES_A_LINE == 0 { "\n;" } else { ";" };
        sgf += &format!("{}{}{}", letter(game.side_at(index)), value(point), comment(index + 1));
    }
    sgf + ")\n"
}

fn letter(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "B",
        Stone::White => "W",
    }
}

fn result(game: &Game) -> String {
    match game.status() {
        Status::Playing => String::new(),
        Status::Draw => "0".into(),
        Status::Won(winner) if game.resigned().is_some() => format!("{}+R", letter(winner)),
        Status::Won(winner) => format!("{}+", letter(winner)),
    }
}

/// Nothing for an empty text.
fn property(name: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}
