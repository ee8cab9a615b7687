//! Lays the screen out: the tabs, the board, the panel beside it, and a line at the foot.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use stonestairs_app::view::{Tab, Tone, View};

use super::board;
use super::panel::{Panel, printable};
use super::session::{PathPurpose, Session, Target};

/// The keys, in signs that need no translation.
const KEYS: &str = "Tab ⇄   Enter ✓   Esc ←   PgUp/PgDn ↕   Ctrl+Q ✕";

pub(super) fn draw(frame: &mut Frame, session: &mut Session) {
    let view = session.app.view().clone();
    session.targets.clear();
    let rows = [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(1)];
    let [top, mut middle, foot] = Layout::vertical(rows).areas(frame.area());

    draw_tabs(frame, top, &view, session);
    if let Some(board) = &view.screen.board {
        let picture = board::picture(board);
        let columns = [Constraint::Length(picture.text.width() as u16 + 2), Constraint::Fill(1)];
        let [left, right] = Layout::horizontal(columns).areas(middle);
        let cells = Rect { x: left.x + picture.margin, ..left };
        session.targets.push((cells.intersection(left), Target::Board));
        frame.render_widget(picture.text, left);
        middle = right;
    }
    draw_panel(frame, middle, &view, session);

    let line = match &session.purpose {
        _ if !session.notice.is_empty() => printable(&session.notice).yellow(),
        Some(PathPurpose::Read) => format!("📂 {}▏", printable(&session.typed)).into(),
        Some(PathPurpose::Write { .. } | PathPurpose::Copy { .. }) => {
            format!("💾 {}▏", printable(&session.typed)).into()
        }
        None => KEYS.dim(),
    };
    frame.render_widget(line, foot);
}

fn draw_tabs(frame: &mut Frame, area: Rect, view: &View, session: &mut Session) {
    let mut x = area.x;
    for (index, (tab, label)) in Tab::ALL.into_iter().zip(&view.tabs).enumerate() {
        let style = if tab == view.tab { Style::new().green().reversed() } else { Style::new() };
        let line = Line::styled(format!(" F{} {label} ", index + 1), style);
        let place = Rect::new(x, area.y, line.width() as u16, 1).intersection(area);
        x += place.width + 1;
        frame.render_widget(line, place);
        session.targets.push((place, Target::Tab(tab)));
    }
}

fn draw_panel(frame: &mut Frame, area: Rect, view: &View, session: &mut Session) {
    let mut panel = Panel::new(area.width.min(76), session.focus.as_deref(), &session.typed);
    let screen = &view.screen;
    match &view.sheet {
        Some(sheet) => panel.title(&sheet.title, "", sheet.tone),
        None => {
            panel.title(&screen.title, &screen.subtitle, Tone::Gold);
            panel.buttons(screen.back.iter().chain(&screen.tools));
        }
    }
    view.blocks().for_each(|block| panel.block(block));
    panel.buttons(view.sheet.iter().flat_map(|sheet| &sheet.dismiss));
    let (lines, places) = panel.finish();

    let height = usize::from(area.height);
    let focused = places.iter().find(|place| Some(&place.id) == session.focus.as_ref());
    if let Some(place) = focused.filter(|_| std::mem::take(&mut session.reveal)) {
        session.scroll =
            session.scroll.min(place.line).max((place.line + 2).saturating_sub(height));
    }
    session.scroll = session.scroll.min(lines.len().saturating_sub(height));

    for (line, row) in lines.into_iter().skip(session.scroll).zip(area.rows()) {
        frame.render_widget(line, row);
    }
    for place in places {
        if let Some(row) = place.line.checked_sub(session.scroll).filter(|row| *row < height) {
            let rectangle = Rect::new(area.x + place.column, area.y + row as u16, place.width, 1);
            session.targets.push((rectangle, Target::Button(place.id)));
        }
    }
}
