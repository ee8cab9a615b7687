//! The menus of Adventure and of the daily run. The tab adds what they share with Classic's.

use stonestairs_core::adventure::{Class, Lesson, Rank, Unlock};

use super::{Ui, rows};
use crate::adventure::command::Command;
use crate::adventure::names::Named;
use crate::adventure::saved::Saved;
use crate::adventure::{Chapter, art};
use crate::dungeon::Kind;
use crate::dungeon::parts::{DIGITS, busy, entry, figure, line, link, seed_field};
use crate::view::{Block, Button, ListRow, Screen, Tone};

pub(super) fn screen(saved: &Saved, kind: Kind, ui: &mut Ui) -> Screen {
    let (body, start) = if kind == Kind::Daily { daily(saved, ui) } else { adventure(saved, ui) };
    let start = start.key("n");
    let buttons = match saved.begun(kind) {
        Some(game) => match game.other_day(ui.context.environment.date) {
            Some(date) => {
                let label = say!(ui, "dungeon-continue-day", date = date.to_string());
                let resume = ui.labelled("dungeon-continue", label, Command::Resume(kind));
                vec![resume.key("enter"), start.tone(Tone::Accent)]
            }
            None => {
                let label = say!(ui, "dungeon-continue", floor = game.run.state().floor());
                let resume = ui.labelled("dungeon-continue", label, Command::Resume(kind));
                vec![start, resume.tone(Tone::Accent).key("enter")]
            }
        },
        None => vec![start.tone(Tone::Accent)],
    };
    Screen { controls: vec![Block::Buttons(buttons)], body, ..Screen::default() }
}

fn adventure(saved: &Saved, ui: &mut Ui) -> (Vec<Block>, Button) {
    let (class, words) = (saved.class, ui.context.words);
    let heroes = Class::ALL.iter().zip(DIGITS).map(|(&it, key)| hero(saved, it, key, ui));
    let mut body = vec![Block::Rows(heroes.collect())];
    body.extend(ranks(saved, ui));
    let previews = ui.button("adventure-previews", Command::TogglePreviews).key("v");
    let lessons = Command::Teach(Lesson::ALL.first().copied());
    let links = [
        ui.button("adventure-codex", Command::Codex(Chapter::Feats)).icon("bestiary").key("b"),
        ui.button("adventure-book", Command::Book(0)).icon("grave").key("p"),
        ui.button("adventure-lessons", lessons).icon("lesson").key("l"),
    ];
    body.extend([
        Block::Heading(say!(ui, "dungeon-skills")),
        Block::Rows(class.skills().map(|it| rows::skill(it, class, words)).into()),
        seed_field("adventure-seed-hint", Command::New(Kind::Adventure), ui),
        Block::Toggle(previews.selected(saved.previews_all)),
        Block::Rows(links.map(link).into()),
    ]);
    (body, ui.button("dungeon-start", Command::New(Kind::Adventure)))
}

fn hero(saved: &Saved, class: Class, key: &'static str, ui: &mut Ui) -> ListRow {
    let (words, is_chosen) = (ui.context.words, class == saved.class);
    let lock = Unlock::Class(class).feat().filter(|&feat| !saved.records.feats.has(feat));
    let row = match lock {
        Some(feat) => {
            let detail = say!(words, "adventure-locked", rule = feat.rule(words));
            entry("locked", art::DIM, class.name(words), detail)
        }
        None if is_chosen => rows::hero_in_full(class, words),
        None => rows::hero(class, words),
    };
    let won = saved.records.ranks.get(&class);
    let value = won.map(|it| say!(words, "adventure-rank-won", rank = it.value));
    let button =
        ui.labelled(["hero-", class.id()].concat(), class.name(words), Command::Choose(class));
    let button = button.key(key).selected(is_chosen).enabled(lock.is_none());
    ListRow { value: value.unwrap_or_default(), button: Some(button), ..row }
}

/// The choice of rank, once a win has opened one.
fn ranks(saved: &Saved, ui: &mut Ui) -> Vec<Block> {
    let (rank, open) = (saved.chosen_rank(), saved.records.open_rank(saved.class));
    if open == Rank::default() {
        return Vec::new();
    }
    let mut step = |id, key, to: Option<u8>| {
        let to = to.and_then(Rank::new).filter(|&to| to <= open);
        ui.button(id, Command::ChooseRank(to.unwrap_or(rank))).key(key).enabled(to.is_some())
    };
    let buttons = vec![
        step("adventure-easier", "e", rank.number().checked_sub(1)),
        step("adventure-harder", "h", Some(rank.number() + 1)),
    ];
    let rules = rank.handicaps().iter().rev();
    let rules: Vec<_> = rules.map(|it| it.rule_for(Some(saved.class), ui.context.words)).collect();
    let text = if rules.is_empty() { say!(ui, "adventure-rank-plain") } else { rules.join("\n") };
    vec![
        Block::Heading(say!(ui, "adventure-rank", rank = rank.number())),
        Block::Buttons(buttons),
        Block::text(text, Tone::Plain),
    ]
}

fn daily(saved: &Saved, ui: &mut Ui) -> (Vec<Block>, Button) {
    let (words, today) = (ui.context.words, ui.context.environment.date);
    let (daily, streak) = (saved.daily_of(today), &saved.records.streak);
    let (date, score) = (today.to_string(), saved.records.daily_score(today));
    let is_attempting = saved.begun(Kind::Daily).is_some_and(|game| !game.is_practice);
    let status = match (daily, score) {
        (None, _) => busy(say!(ui, "dungeon-daily-finding")),
        (_, None) => {
            line(say!(ui, "adventure-daily-open", date = date), Tone::Plain, "daily", art::PALE)
        }
        (_, Some(score)) => {
            let key =
                if streak.has(today) { "adventure-daily-won" } else { "adventure-daily-tried" };
            line(say!(ui, key, date = date, score = score), Tone::Gold, "daily", art::GOLD)
        }
    };
    let par = daily.map_or("–".into(), |daily| daily.par.to_string());
    let mut body = vec![
        Block::text(say!(ui, "adventure-daily-text"), Tone::Muted),
        Block::Tiles(vec![
            figure("adventure-par", par, words),
            figure("dungeon-streak", streak.length_on(today), words),
            figure("dungeon-best-streak", streak.longest(), words),
        ]),
        Block::Status(status),
    ];
    if let Some(daily) = daily {
        let mut rows = vec![rows::hero_in_full(daily.setup.class, words)];
        // The bot's run gives the floors away, so it shows only after the attempt that counts.
        if score.is_some() && !is_attempting {
            let watch = ui.button("adventure-watch-bot", Command::WatchBot);
            rows.push(link(watch.icon("computer").key("w")));
        }
        body.push(Block::Rows(rows));
    }
    let label = if score.is_some() { "adventure-practise" } else { "dungeon-start-daily" };
    let start = ui.labelled("dungeon-start-daily", say!(ui, label), Command::New(Kind::Daily));
    (body, start.enabled(daily.is_some()))
}
