//! Classic's menu, and what the other menus offer of the runs and records of the first rules.

use super::Ui;
use crate::dungeon::Dungeon;
use crate::dungeon::command::Command;
use crate::dungeon::game::Kind;
use crate::dungeon::parts::{link, seed_field};
use crate::view::{Block, Screen, Tone};

pub(super) fn classic(dungeon: &Dungeon, ui: &mut Ui) -> Screen {
    let body = vec![
        Block::text(say!(ui, "dungeon-classic-text"), Tone::Muted),
        seed_field("dungeon-seed-hint", Command::New, ui),
    ];
    let start = ui.button("dungeon-start", Command::New).key("n");
    let buttons = match dungeon.saved.begun(Kind::Classic) {
        Some(game) => {
            let label = say!(ui, "dungeon-continue", floor = game.run.scene().floor);
            let resume = ui.labelled("dungeon-continue", label, Command::Resume(Kind::Classic));
            vec![start, resume.tone(Tone::Accent).key("enter")]
        }
        None => vec![start.tone(Tone::Accent)],
    };
    Screen { controls: vec![Block::Buttons(buttons)], body, ..Screen::default() }
}

pub(in crate::dungeon) fn add_to_menu(
    dungeon: &Dungeon,
    kind: Kind,
    screen: &mut Screen,
    ui: &mut Ui,
) {
    let (saved, today) = (&dungeon.saved, ui.context.environment.date);
    let (begun, is_classic) = (saved.begun(kind), kind == Kind::Classic);
    if let Some(game) = begun.filter(|_| !is_classic) {
        let is_taken = |id| screen.controls.iter().flat_map(Block::buttons).any(|it| it.id == id);
        let id = if is_taken("dungeon-continue") { "dungeon-finish" } else { "dungeon-continue" };
        let label = match game.daily {
            Some(daily) => say!(ui, "dungeon-continue-first-day", date = daily.date.to_string()),
            None => say!(ui, "dungeon-continue-first", floor = game.run.scene().floor),
        };
        let resume = ui.labelled(id, label, Command::Resume(kind)).key("f");
        screen.controls.insert(0, Block::Buttons(vec![resume]));
    }
    if let (Kind::Daily, Some(score)) = (kind, saved.records.daily_best_on(today)) {
        let text = say!(ui, "dungeon-daily-won", date = today.to_string(), score = score);
        screen.body.push(Block::text(text, Tone::Muted));
    }
    let mut links = vec![ui.button("dungeon-paste", Command::Paste(kind)).icon("replay").key("r")];
    if kind == Kind::Adventure && !saved.records.monsters.is_empty() {
        links.push(ui.button("dungeon-bestiary", Command::Bestiary(kind)).icon("bestiary"));
    }
    match screen.body.last_mut() {
        Some(Block::Rows(rows)) => rows.extend(links.into_iter().map(link)),
        _ => screen.body.push(Block::Rows(links.into_iter().map(link).collect())),
    }
    if is_classic || begun.is_some() {
        let signs = ui.button("dungeon-signs", Command::ToggleSigns(kind)).key("t");
        screen.body.push(Block::Toggle(signs.selected(saved.signs.are_on(is_classic))));
    }
}
