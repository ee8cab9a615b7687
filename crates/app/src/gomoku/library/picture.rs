//! A board with numbered stones, as an SVG picture.

use std::fmt::Write;

use stonestairs_core::gomoku::{Game, Point, Stone};

/// The distance between two lines, in the picture's units.
const CELL: u32 = 40;
const INK: &str = "#5C3510";

/// The stones of `game`, with its moves numbered and the last number in red.
pub(super) fn draw(game: &Game) -> String {
    let size = game.board().size();
    let at = |line: u8| (u32::from(line) + 1) * CELL;
    let centre = |point: Point| (at(point.column()), at(size - 1 - point.row()));
    let (first, last, side) = (at(0), at(size - 1), at(size));
    let mut shapes = vec![format!(r##"<rect width="{side}" height="{side}" fill="#F0AD52"/>"##)];
    let text = |(x, y): (u32, u32), size: u32, fill: &str, text: String| {
        let y = y + size * 7 / 20;
        format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{text}</text>"#)
    };
    let mut grid = String::new();
    for line in 0..size {
        let _ = write!(grid, "M{first} {0}H{last}M{0} {first}V{last}", at(line));
        shapes.push(text((at(line), side - 11), 14, INK, char::from(b'a' + line).into()));
        shapes.push(text((11, at(line)), 14, INK, (size - line).to_string()));
    }
    shapes.push(format!(r#"<path d="{grid}" stroke="{INK}" stroke-linecap="square"/>"#));
    for (x, y) in crate::gomoku::drawing::stars(size).map(centre) {
        shapes.push(format!(r#"<circle cx="{x}" cy="{y}" r="4" fill="{INK}"/>"#));
    }
    for (point, stone) in game.board().stones() {
        let ((x, y), is_black) = (centre(point), stone == Stone::Black);
        let fill = if is_black { "#1F2125" } else { "#FAF9F5" };
        shapes.push(format!(r#"<circle cx="{x}" cy="{y}" r="18" fill="{fill}" stroke="{INK}"/>"#));
        if let Some(index) = game.moves().iter().position(|&played| played == point) {
            let ink = match (index + 1 == game.moves().len(), is_black) {
                (true, true) => "#FF7066",
                (true, false) => "#D92020",
                (false, true) => "#FFFFFF",
                (false, false) => "#1F2125",
            };
            shapes.push(text(
                (x, y),
                if index < 99 { 20 } else { 15 },
                ink,
                (index + 1).to_string(),
            ));
        }
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{side}\" height=\"{side}\" \
         viewBox=\"0 0 {side} {side}\" font-family=\"sans-serif\" font-weight=\"bold\" \
         text-anchor=\"middle\">\n{}\n</svg>\n",
        shapes.join("\n")
    )
}
