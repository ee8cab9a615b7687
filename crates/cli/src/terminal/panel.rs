//! Writes a view's blocks as lines of text, and notes where each button lands.

use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use stonestairs_app::view::{
    Block, Button, Chart, Field, Graph, Hud, ListRow, Meter, PlayerCard, Stat, Tone,
};

const STEPS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

const BAR_WIDTH: u32 = 10;

/// Where a button stands among the lines.
pub(super) struct Place {
    pub(super) id: String,
    pub(super) line: usize,
    pub(super) column: u16,
    pub(super) width: u16,
}

pub(super) struct Panel<'a> {
    width: usize,
    focus: Option<&'a str>,
    typed: &'a str,
    lines: Vec<Line<'static>>,
    /// The line that is being filled.
    open: Line<'static>,
    places: Vec<Place>,
}

impl<'a> Panel<'a> {
    pub(super) fn new(width: u16, focus: Option<&'a str>, typed: &'a str) -> Self {
        let width = usize::from(width).max(8);
        Self { width, focus, typed, lines: Vec::new(), open: Line::default(), places: Vec::new() }
    }

    pub(super) fn finish(self) -> (Vec<Line<'static>>, Vec<Place>) {
        (self.lines, self.places)
    }

    pub(super) fn title(&mut self, title: &str, subtitle: &str, tone: Tone) {
        self.word(printable(title), toned(tone).bold(), None);
        self.word(printable(subtitle), toned(Tone::Muted), None);
        self.end_line();
    }

    pub(super) fn block(&mut self, block: &Block) {
        match block {
            Block::Heading(text) => {
                self.lines.push(Line::default());
                self.paragraph(text, Style::new().bold());
            }
            Block::Text(paragraph) => self.paragraph(&paragraph.text, toned(paragraph.tone)),
            Block::Stats(stats) | Block::Tiles(stats) => self.stats(stats),
            Block::Meters(meters) => self.meters(meters),
            Block::Buttons(buttons) | Block::Toolbar(buttons) | Block::Choice(buttons) => {
                self.buttons(buttons)
            }
            Block::Toggle(button) => {
                let mark = if button.selected { '☑' } else { '☐' };
                self.button(button, format!("{mark} {}", button.label));
                self.end_line();
            }
            Block::Players(players) => players.iter().for_each(|player| self.player(player)),
            Block::Hud(hud) => self.hud(hud),
            Block::Rows(rows) | Block::Cards(rows) | Block::Doors(rows) => {
                rows.iter().for_each(|row| self.row(row))
            }
            Block::Input(field) => self.field(field),
            Block::Card(card) => {
                self.paragraph(&format!(" {} ", card.title), toned(card.tone).bold().reversed());
                self.paragraph(&card.text, toned(card.tone));
                self.stats(&card.stats);
                self.buttons(&card.buttons);
            }
            Block::Status(status) => {
                let text = format!("{}{}", status.text, if status.busy { " ⧗" } else { "" });
                self.paragraph(&text, toned(status.tone).bold());
            }
            Block::Chart(chart) => self.chart(chart),
            Block::Graph(graph) => self.graph(graph),
            Block::Log(lines) => {
                lines.iter().for_each(|line| self.paragraph(&line.text, toned(line.tone)))
            }
            Block::Pad(pad) => {
                self.stats(&pad.legend);
                for (button, arrow) in pad.arrows.iter().zip(["[↑]", "[←]", "[↓]", "[→]"]) {
                    self.button(button, arrow.into());
                }
                self.end_line();
            }
            // Sound and vibration, the shell's own settings, have no meaning here.
            _ => {}
        }
    }

    fn hud(&mut self, hud: &Hud) {
        self.meters(&[hud.health.clone(), hud.resource.clone()]);
        self.stats(&hud.stats);
        for relic in &hud.relics {
            let count = relic.countdown.map_or(String::new(), |count| format!("({count})"));
            let style = colored(Some(relic.color));
            let style = if relic.fired { style.reversed() } else { style };
            let style = if relic.spent { style.crossed_out() } else { style };
            self.word(format!("{}{count}", relic.label), style, None);
        }
        self.end_line();
        if let Some(boss) = &hud.boss {
            self.meters(std::slice::from_ref(&boss.health));
            self.paragraph(&boss.guard, toned(if boss.open { Tone::Gold } else { Tone::Muted }));
        }
    }

    pub(super) fn buttons<'b>(&mut self, buttons: impl IntoIterator<Item = &'b Button>) {
        for button in buttons {
            let mark = if button.selected { "• " } else { "" };
            let badge = button.badge.as_ref().map_or(String::new(), |badge| format!(" {badge}"));
            self.button(button, format!("[{}{mark}{}{badge}]", shortcut(button), button.label));
        }
        self.end_line();
    }

    fn button(&mut self, button: &Button, text: String) {
        let style = match button.disabled {
            true => Style::new().dim().crossed_out(),
            false if self.focus == Some(&button.id) => Style::new().reversed(),
            false if button.selected => toned(Tone::Accent).bold(),
            false => toned(button.tone),
        };
        self.word(printable(&text), style, Some(&button.id));
    }

    fn row(&mut self, row: &ListRow) {
        match &row.button {
            Some(button) => {
                let mark = if button.selected { '✓' } else { '›' };
                self.button(button, format!("{mark} {}{}", shortcut(button), row.title));
            }
            None => self.word(printable(&row.title), colored(row.color).bold(), None),
        }
        self.word(printable(&row.value), Style::new(), None);
        self.end_line();
        for line in textwrap::wrap(&printable(&row.detail), self.width - 2) {
            self.lines.extend((!line.is_empty()).then(|| format!("  {line}").dim().into()));
        }
    }

    fn player(&mut self, player: &PlayerCard) {
        let stone = player.stone.map_or(' ', |name| if name == "stone-black" { '●' } else { '○' });
        let (turn, style) =
            if player.active { ('▸', Style::new().bold()) } else { (' ', Style::new()) };
        self.word(printable(&format!("{turn}{stone} {}", player.name)), style, None);
        self.word(printable(&player.detail), toned(Tone::Muted), None);
        self.word(
            player.clock.clone(),
            if player.urgent { toned(Tone::Danger) } else { style },
            None,
        );
        self.end_line();
    }

    fn field(&mut self, field: &Field) {
        self.paragraph(&field.hint, toned(Tone::Muted));
        let typed = if self.focus == Some(&field.button.id) { self.typed } else { "" };
        let shown = typed
            .char_indices()
            .rev()
            .nth(self.width / 3)
            .map_or(typed, |(start, _)| &typed[start..]);
        self.button(&field.button, format!("> {shown:_<12} [{}]", field.button.label));
        self.end_line();
    }

    fn stats(&mut self, stats: &[Stat]) {
        for stat in stats {
            self.word(
                printable(&format!("{} {} ", stat.label, stat.value)),
                colored(stat.color),
                None,
            );
        }
        self.end_line();
    }

    fn meters(&mut self, meters: &[Meter]) {
        for meter in meters {
            let filled = (meter.value.min(meter.total) * BAR_WIDTH).div_ceil(meter.total.max(1));
            let bar: String =
                (0..BAR_WIDTH).map(|cell| if cell < filled { '█' } else { '░' }).collect();
            self.word(format!("{} {bar} {}", meter.label, meter.text), colored(meter.color), None);
        }
        self.end_line();
    }

    fn graph(&mut self, Graph { label, values, low, high, .. }: &Graph) {
        self.paragraph(&format!("{label}  ▁ {low}  █ {high}"), toned(Tone::Muted));
        let step = |&value: &u16| STEPS[((u32::from(value) - low) * 8 / (high - low)) as usize];
        let latest = &values[values.len().saturating_sub(self.width)..];
        self.lines.push(Line::from(latest.iter().map(step).collect::<String>()));
    }

    fn chart(&mut self, chart: &Chart) {
        self.paragraph(&format!("█ {}  ▁ {}", chart.top, chart.bottom), toned(Tone::Muted));
        let bars = chart.values.iter().zip(0..).map(|(value, index)| {
            let step = STEPS[(i32::from(*value) + 100).clamp(0, 199) as usize / 25];
            let style =
                if chart.marks.contains(&index) { toned(Tone::Danger) } else { Style::new() };
            Span::styled(
                step.to_string(),
                if index == chart.cursor { style.on_green() } else { style },
            )
        });
        let bars: Vec<Span> = bars.collect();
        self.lines.extend(bars.chunks(self.width).map(|bars| Line::from(bars.to_vec())));
    }

    fn paragraph(&mut self, text: &str, style: Style) {
        for paragraph in text.lines() {
            for line in textwrap::wrap(&printable(paragraph), self.width) {
                self.lines.push(Span::styled(line.into_owned(), style).into());
            }
        }
    }

    /// Adds text that is never split, on the next line if this one is full.
    fn word(&mut self, text: String, style: Style, id: Option<&str>) {
        let span = Span::styled(text, style);
        if span.width() == 0 {
            return;
        }
        if self.open.width() + span.width() > self.width {
            self.end_line();
        }
        let (line, column, width) =
            (self.lines.len(), self.open.width() as u16, span.width() as u16);
        self.places.extend(id.map(|id| Place { id: id.into(), line, column, width }));
        self.open.extend([span, " ".into()]);
    }

    fn end_line(&mut self) {
        if !self.open.spans.is_empty() {
            self.lines.push(std::mem::take(&mut self.open));
        }
    }
}

/// The key of a button, where it is one that the foot of the screen doesn't list.
fn shortcut(button: &Button) -> String {
    let key = button.key.filter(|key| key.len() == 1 || *key == "space");
    key.map_or(String::new(), |key| format!("{key}:"))
}

/// Names come from other people's files, and must not be able to steer the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(super) fn colored(color: Option<&str>) -> Style {
    Style::new().fg(color.and_then(|color| color.parse().ok()).unwrap_or(Color::Reset))
}

fn toned(tone: Tone) -> Style {
    match tone {
        Tone::Muted => Style::new().dim(),
        Tone::Accent => Style::new().cyan(),
        Tone::Good => Style::new().green(),
        Tone::Danger => Style::new().red(),
        Tone::Gold => Style::new().yellow(),
        _ => Style::new(),
    }
}
