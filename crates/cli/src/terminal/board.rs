//! Draws the two boards in characters.

use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use stonestairs_app::view::{
    AimKind, Arena, Board, CellMarkKind, DungeonBoard, GomokuBoard, GomokuMarkKind, Look, Pose,
    Square,
};
use unicode_width::UnicodeWidthChar;

use super::panel::colored;

/// A cell is a sign with a character on either side, for marks.
pub(super) const CELL_WIDTH: u16 = 3;

const WOOD: Color = Color::Rgb(0xE8, 0xA9, 0x4F);

pub(super) struct Picture {
    pub(super) text: Text<'static>,
    /// The columns that come before the first cell.
    pub(super) margin: u16,
}

#[derive(Clone, Copy)]
struct Cell {
    before: char,
    sign: char,
    after: char,
    style: Style,
}

impl Cell {
    fn new(sign: char, style: Style) -> Self {
        Self { before: ' ', sign, after: ' ', style }
    }

    fn frame(&mut self, before: char, after: char) {
        self.before = before;
        self.after = after;
    }

    fn span(self) -> Span<'static> {
        let narrow = |sign: char| sign.width() == Some(1);
        let after = narrow(self.sign).then_some(if narrow(self.after) { self.after } else { '*' });
        Span::styled(
            [self.before, self.sign].into_iter().chain(after).collect::<String>(),
            self.style,
        )
    }
}

pub(super) fn picture(board: &Board) -> Picture {
    match board {
        Board::Dungeon(board) => Picture { text: dungeon(board), margin: 0 },
        Board::Arena(board) => Picture { text: arena(board), margin: 0 },
        Board::Gomoku(board) => Picture { text: gomoku(board), margin: 2 },
        _ => Picture { text: Text::default(), margin: 0 },
    }
}

fn dungeon(board: &DungeonBoard) -> Text<'static> {
    let ground = Style::new().bg(board.ground.parse().unwrap_or(Color::Black));
    let cell = |look: Look| Cell::new(look.sign, ground.patch(colored(Some(look.color))));
    let tile = |letter: u8| {
        let index = letter.to_ascii_lowercase().wrapping_sub(b'a');
        let Some(tile) = board.tiles.get(usize::from(index)) else { return Cell::new(' ', ground) };
        let mut cell = cell(tile.look);
        if cell.sign == '█' {
            cell.frame('█', '█');
        }
        Cell {
            style: if letter.is_ascii_uppercase() { cell.style.dim() } else { cell.style },
            ..cell
        }
    };
    let mut cells: Vec<Vec<Cell>> =
        board.rows.iter().map(|row| row.bytes().map(tile).collect()).collect();
    let at = |spot: Square| (usize::from(spot.y), usize::from(spot.x));
    for piece in &board.pieces {
        let (row, column) = at(piece.at);
        let plain = cell(piece.look);
        let after = piece.badge.map_or(' ', |badge| badge.sign);
        cells[row][column] = Cell { after, style: plain.style.bold(), ..plain };
    }
    for mark in &board.marks {
        let (row, column) = at(mark.at);
        let cell = &mut cells[row][column];
        match mark.kind {
            CellMarkKind::Threat => {
                (cell.before, cell.style) = ('!', cell.style.bg(Color::Rgb(0x66, 0x14, 0x14)))
            }
            CellMarkKind::Step if cell.before == ' ' => {
                cell.before = mark.from.map_or('·', |from| arrow(from, mark.at))
            }
            CellMarkKind::Target => cell.frame('(', ')'),
            CellMarkKind::Focus => cell.frame('[', ']'),
            CellMarkKind::Advice => cell.frame('»', '«'),
            _ => {}
        }
    }
    cells.into_iter().map(|row| row.into_iter().map(Cell::span).collect::<Line>()).collect()
}

/// A cell is the damage that will land on it, its sign, and the health of whoever stands there.
fn arena(board: &Arena) -> Text<'static> {
    let cell = |look: Look| Cell::new(look.sign, colored(Some(look.color)).bg(Color::Black));
    let digit = |number: u8| char::from_digit(number.into(), 10).unwrap_or('+');
    let tile = |sign: char| {
        let tile = board.tiles.iter().find(|tile| tile.look.sign == sign);
        tile.map_or(Cell::new(sign, Style::new()), |tile| cell(tile.look))
    };
    let mut cells: Vec<Vec<Cell>> =
        board.rows.iter().map(|row| row.chars().map(tile).collect()).collect();
    let mut change = |at: Square, change: &dyn Fn(&mut Cell)| {
        change(&mut cells[usize::from(at.y)][usize::from(at.x)]);
    };
    for fixture in &board.fixtures {
        let after = fixture.turns.map_or(' ', digit);
        change(fixture.at, &|it| *it = Cell { after, ..cell(fixture.look) });
    }
    for aim in board.aims.iter().filter(|aim| aim.kind == AimKind::Step) {
        change(aim.to, &|it| it.before = arrow(aim.from, aim.to));
    }
    for actor in &board.actors {
        let before = match actor.pose {
            Pose::Asleep => 'z',
            Pose::Stunned => '~',
            _ => ' ',
        };
        let plain = cell(actor.look);
        let drawn = Cell { before, after: digit(actor.hp), style: plain.style.bold(), ..plain };
        for (right, down) in (0..actor.size).flat_map(|x| (0..actor.size).map(move |y| (x, y))) {
            let mut at = actor.at;
            at.x += right;
            at.y += down;
            change(at, &|it| *it = drawn);
        }
    }
    for &at in &board.reach {
        change(at, &|it| it.style = it.style.bg(Color::Rgb(0x14, 0x3C, 0x66)));
    }
    for danger in &board.dangers {
        change(danger.at, &|it| {
            it.before = digit(danger.damage);
            it.style = it.style.bg(Color::Rgb(0x66, 0x14, 0x14));
        });
    }
    for mark in &board.marks {
        change(mark.at, &|it| match mark.kind {
            CellMarkKind::Target => it.frame('(', ')'),
            CellMarkKind::Advice => it.frame('»', '«'),
            _ => it.frame('[', ']'),
        });
    }
    cells.into_iter().map(|row| row.into_iter().map(Cell::span).collect::<Line>()).collect()
}

fn arrow(from: Square, to: Square) -> char {
    match to {
        _ if to.x > from.x => '→',
        _ if to.x < from.x => '←',
        _ if to.y > from.y => '↓',
        _ => '↑',
    }
}

fn gomoku(board: &GomokuBoard) -> Text<'static> {
    let wood = Style::new().bg(WOOD).fg(Color::Rgb(0x5A, 0x3A, 0x10));
    let (black, white) =
        (wood.fg(Color::Rgb(0, 0, 0)), wood.fg(Color::Rgb(0xFF, 0xFF, 0xFF)).bold());
    let crossing = |sign: char| match sign {
        'x' => Cell::new('●', black),
        'o' => Cell::new('○', white),
        _ => Cell::new('·', wood),
    };
    let size = board.rows.len();
    let mut cells: Vec<Vec<Cell>> =
        board.rows.iter().map(|row| row.chars().map(crossing).collect()).collect();
    for (place, number) in board.numbered.iter().map(|place| usize::from(*place)).zip(1..100) {
        let cell = &mut cells[place / size][place % size];
        let [tens, units] = [number / 10, number % 10].map(|digit| char::from(b'0' + digit));
        (cell.before, cell.after) = if number < 10 { (' ', units) } else { (tens, units) };
    }
    let mut letters = 'A'..;
    for mark in &board.marks {
        let cell = &mut cells[usize::from(mark.y)][usize::from(mark.x)];
        match mark.kind {
            GomokuMarkKind::Star if cell.sign == '·' => cell.sign = '+',
            GomokuMarkKind::Last => cell.frame('(', ')'),
            GomokuMarkKind::Win => cell.frame('*', '*'),
            GomokuMarkKind::Forbidden => *cell = Cell::new('×', wood.red()),
            GomokuMarkKind::Lit => cell.frame('‹', '›'),
            GomokuMarkKind::Mistake => cell.frame('?', '?'),
            GomokuMarkKind::Advice => {
                *cell = Cell::new(letters.next().unwrap_or('!'), wood.blue().bold())
            }
            GomokuMarkKind::AimBlack | GomokuMarkKind::AimWhite | GomokuMarkKind::Cursor => {
                cell.frame('[', ']')
            }
            GomokuMarkKind::Triangle => cell.after = '△',
            GomokuMarkKind::Square => cell.after = '□',
            GomokuMarkKind::Circle => cell.after = '◦',
            GomokuMarkKind::Cross => cell.after = '×',
            GomokuMarkKind::Zone if cell.sign == '·' => cell.sign = '▫',
            GomokuMarkKind::Offer => *cell = Cell::new('◆', black),
            _ => {}
        }
    }
    for label in &board.labels {
        let cell = &mut cells[usize::from(label.y)][usize::from(label.x)];
        // A cell is three columns wide, and other characters may take two each.
        let signs: Vec<char> = label
            .text
            .chars()
            .map(|sign| if sign.is_ascii_graphic() { sign } else { '?' })
            .collect();
        match (matches!(cell.sign, '●' | '○'), &signs[..]) {
            (_, []) => {}
            (true, &[only]) => cell.after = only,
            (true, &[first, second, ..]) => cell.frame(first, second),
            (false, &[only]) => cell.sign = only,
            (false, &[first, second]) => {
                cell.sign = first;
                cell.after = second;
            }
            (false, &[first, second, third, ..]) => {
                (cell.before, cell.sign, cell.after) = (first, second, third)
            }
        }
    }
    let rows = cells.into_iter().zip((1..=size).rev()).map(|(row, number)| {
        [format!("{number:2}").dim()].into_iter().chain(row.into_iter().map(Cell::span)).collect()
    });
    let columns: String = ('a'..).take(size).map(|letter| format!(" {letter} ")).collect();
    rows.chain([Line::from(format!("  {columns}").dim())]).collect()
}
