//! The menu: the three ways to play, the heroes, and the ways to the other pages.

use stonestairs_core::dungeon::{Class, Mode, Rules};

use super::Ui;
use super::rows::{entry, figure};
use crate::dungeon::command::Command;
use crate::dungeon::names::Named;
use crate::dungeon::saved::{Kind, Start};
use crate::dungeon::{Dungeon, art};
use crate::view::{Block, Button, Field, ListRow, Screen, Status, Tone};

pub(super) fn screen(dungeon: &Dungeon, kind: Kind, ui: &mut Ui) -> Screen {
    let saved = &dungeon.saved;
    let kinds = Kind::ALL.into_iter().zip(["a", "d", "c"]);
    let kinds = kinds
        .map(|(it, key)| ui.button(it.name(), Command::Menu(it)).selected(it == kind).key(key));
    let header = vec![Block::Choice(kinds.collect())];
    let mut body = vec![Block::text(say!(ui, [kind.name(), "-text"].concat()), Tone::Muted)];
    let start = match kind {
        Kind::Daily => daily(dungeon, &mut body, ui),
        _ => {
            if kind == Kind::Adventure {
                body.push(heroes(saved.class, ui));
            }
            let button = ui.button("dungeon-start-seed", Command::New(kind));
            body.push(Block::Input(Field {
                hint: say!(ui, "dungeon-seed-hint"),
                long: false,
                button,
                also_sent_by: Some("dungeon-start"),
                text: String::new(),
            }));
            ui.button("dungeon-start", Command::New(kind))
        }
    };
    let links = [
        ui.button("dungeon-bestiary", Command::Bestiary(kind)).icon("bestiary").key("b"),
        ui.button("dungeon-paste", Command::Paste(kind)).icon("replay").key("r"),
    ];
    let link = |button: Button| ListRow {
        title: button.label.clone(),
        icon: button.icon,
        button: Some(button),
        ..ListRow::default()
    };
    let signs = ui.button("dungeon-signs", Command::ToggleSigns(kind)).key("t");
    body.extend([
        Block::Rows(links.map(link).into()),
        Block::Toggle(signs.selected(saved.signs.are_on(kind == Kind::Classic))),
    ]);
    let start = start.key("n");
    let buttons = match saved.live(kind).filter(|game| game.is_under_way()) {
        Some(game) => match game.other_day(ui.context.environment.date) {
            Some(date) => {
                let label = say!(ui, "dungeon-continue-day", date = date.to_string());
                let resume = ui.labelled("dungeon-continue", label, Command::Resume(kind));
                vec![resume.key("enter"), start.tone(Tone::Accent)]
            }
            None => {
                let label = say!(ui, "dungeon-continue", floor = game.run.scene().floor);
                let resume = ui.labelled("dungeon-continue", label, Command::Resume(kind));
                vec![start, resume.tone(Tone::Accent).key("enter")]
            }
        },
        None => vec![start.tone(Tone::Accent)],
    };
    Screen {
        id: ["dungeon-menu-adventure", "dungeon-menu-daily", "dungeon-menu-classic"][kind as usize],
        title: say!(ui, "dungeon-menu-title"),
        back: ui.back(Command::Resume(saved.game.kind())),
        header,
        controls: vec![Block::Buttons(buttons)],
        body,
        ..Screen::default()
    }
}

fn heroes(chosen: Class, ui: &mut Ui) -> Block {
    let heroes = Class::ALL.iter().zip(["1", "2", "3", "4", "5"]).map(|(&class, key)| {
        let button = ui.button(&class.key(""), Command::Choose(class)).key(key);
        ListRow { button: Some(button.selected(class == chosen)), ..hero(class, ui) }
    });
    Block::Rows(heroes.collect())
}

fn hero(class: Class, ui: &Ui) -> ListRow {
    let words = ui.context.words;
    let (stats, skill) = Rules::newest(Mode::Adventure).hero(class);
    let detail = say!(
        words,
        "dungeon-hero-figures",
        rule = class.rule(words),
        hp = stats.hp,
        atk = stats.atk,
        def = stats.def,
        skill = skill.map(|skill| skill.name(words)).unwrap_or_default()
    );
    entry(class.id(), art::HERO, class.name(words), detail)
}

/// Adds today's figures to `body`, and gives the button that starts it.
fn daily(dungeon: &Dungeon, body: &mut Vec<Block>, ui: &mut Ui) -> Button {
    let (words, today) = (ui.context.words, ui.context.environment.date);
    let (daily, streak) = (dungeon.saved.daily_of(today), &dungeon.saved.records.streak);
    let text = match (daily, dungeon.saved.records.daily_best_on(today)) {
        (None, _) if dungeon.barren == Some(today) => say!(ui, "dungeon-daily-none"),
        (None, _) => say!(ui, "dungeon-daily-finding"),
        (_, Some(score)) => say!(ui, "dungeon-daily-won", date = today.to_string(), score = score),
        (_, None) => say!(ui, "dungeon-daily-open", date = today.to_string()),
    };
    let busy = daily.is_none() && dungeon.barren != Some(today);
    let par = daily.map_or("–".into(), |daily| daily.par.to_string());
    body.extend([
        Block::Tiles(vec![
            figure("dungeon-par", par, words),
            figure("dungeon-streak", streak.length_on(today), words),
            figure("dungeon-best-streak", streak.longest(), words),
        ]),
        Block::Status(Status { text, busy, icon: Some("daily"), ..Status::default() }),
    ]);
    body.extend(daily.map(|daily| Block::Rows(vec![hero(daily.class, ui)])));
    let command = daily.map_or(Command::Dismiss, |daily| Command::Propose(Start::Daily(daily)));
    ui.button("dungeon-start-daily", command).enabled(daily.is_some())
}
