//! What is read and not played: the records, the bestiary, the rules and the widget's lines.

use stonestairs_core::dungeon::{Mode, MonsterKind, Relic, Rules, Status};

use super::Ui;
use super::rows::{self, figure};
use crate::Glance;
use crate::dungeon::art::{self, PICTURES};
use crate::dungeon::command::Command;
use crate::dungeon::game::Kind;
use crate::dungeon::names::{self, Named};
use crate::dungeon::records::{Best, PastRun, Records};
use crate::dungeon::saved::Saved;
use crate::view::{Block, ListRow, Screen, Stat, Tone};
use crate::wording::Words;

const RUNS_A_PAGE: usize = 10;

pub(in crate::dungeon) fn records(records: &Records, page: usize, ui: &mut Ui) -> Vec<Block> {
    let words = ui.context.words;
    let mut blocks = vec![
        Block::Heading(say!(ui, Kind::Classic.name())),
        Block::Tiles(bests(records.classic, words)),
    ];
    if records.adventure.floor > 0 {
        let mut adventure = bests(records.adventure, words);
        adventure.insert(2, figure("dungeon-best-score", records.adventure.score, words));
        blocks.extend([Block::Heading(say!(ui, "dungeon-first-rules")), Block::Tiles(adventure)]);
    }
    let pages = records.runs.len().div_ceil(RUNS_A_PAGE);
    if pages == 0 {
        return blocks;
    }
    blocks.push(Block::Heading(say!(ui, "dungeon-history")));
    let page = page.min(pages - 1);
    let runs = records.runs.newest(&mut ui.context.store, page * RUNS_A_PAGE, RUNS_A_PAGE);
    blocks.push(Block::Rows(runs.iter().map(|(id, run)| past_run(*id, run, ui)).collect()));
    blocks.extend(ui.pager(page, pages, Command::TurnHistory));
    blocks
}

fn bests(best: Best, words: Words) -> Vec<Stat> {
    vec![
        figure("dungeon-best-floor", best.floor, words),
        figure("dungeon-best-kills", best.kills, words),
        figure("dungeon-wins", best.wins, words),
    ]
}

fn past_run(id: u32, run: &PastRun, ui: &mut Ui) -> ListRow {
    let words = ui.context.words;
    let (title, icon, color) = match (run.death, run.status) {
        (Some(cause), _) => (names::death(cause, words), "grave", art::HP),
        (None, Status::Won) => (say!(ui, "dungeon-won"), "victory", art::GOLD),
        (None, _) => (say!(ui, "dungeon-abandoned"), "stairs", art::DIM),
    };
    let mode = [Some(say!(ui, run.kind.name())), run.class.map(|class| class.name(words))];
    let detail = say!(
        ui,
        "dungeon-run-detail",
        mode = mode.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        kills = run.kills,
        seed = run.seed.to_string(),
        date = run.date.to_string()
    );
    let button = ui.labelled(format!("dungeon-run-{id}"), title.clone(), Command::WatchPast(id));
    let value = say!(ui, "dungeon-title", floor = run.floor);
    ListRow { value, button: Some(button), ..rows::entry(icon, color, title, detail) }
}

pub(super) fn bestiary(records: &Records, menu: Kind, ui: &mut Ui) -> Screen {
    let (words, rules) = (ui.context.words, Rules::newest(Mode::Adventure));
    let monsters = records.monsters.iter().map(|(&kind, &count)| ListRow {
        value: say!(words, "dungeon-slain", count = count),
        ..rows::pictured(PICTURES.monster(kind), kind.name(words), kind.rule(words))
    });
    let relics = records.relics.iter().map(|&relic| rows::relic(relic, rules, words));
    let chapter = |key: &str, mut known: Vec<ListRow>, all: usize| {
        let heading = format!("{} {}/{all}", say!(words, key), known.len());
        if let Some(count @ 1..) = all.checked_sub(known.len()) {
            let title = say!(words, "dungeon-unknown", count = count);
            known.push(rows::entry("unknown", art::DIM, title, String::new()));
        }
        [Block::Heading(heading), Block::Rows(known)]
    };
    let body = [
        chapter("dungeon-monsters", monsters.collect(), MonsterKind::ALL.len()),
        chapter("dungeon-relics", relics.collect(), Relic::ALL.len()),
    ];
    Screen {
        id: "dungeon-bestiary",
        title: say!(ui, "dungeon-bestiary"),
        back: ui.back(Command::Menu(menu)),
        body: body.into_iter().flatten().collect(),
        ..Screen::default()
    }
}

pub(in crate::dungeon) fn rules(saved: &Saved, words: Words) -> Vec<Block> {
    let mut topics = vec!["classic"];
    if [Kind::Adventure, Kind::Daily].into_iter().any(|kind| saved.begun(kind).is_some()) {
        topics.extend(["goal", "moving", "fighting", "torch", "growing", "keys"]);
    }
    let section = |topic| {
        let text = say!(words, format!("dungeon-rules-{topic}-text"));
        [
            Block::Heading(say!(words, format!("dungeon-rules-{topic}"))),
            Block::text(text, Tone::Plain),
        ]
    };
    topics.into_iter().flat_map(section).collect()
}

pub(in crate::dungeon) fn glance(saved: &Saved, words: Words) -> Glance {
    let (records, under_way) = (&saved.records, saved.under_way());
    let is_classic = under_way.unwrap_or(&saved.game).is_classic();
    let best = if is_classic { records.classic } else { records.adventure };
    let record = match best.floor {
        0 => say!(words, "dungeon-glance-none"),
        floor => say!(words, "dungeon-glance-record", floor = floor, kills = best.kills),
    };
    let progress = if let Some(scene) = under_way.map(|game| game.run.scene()) {
        let hp = format!("{}/{}", scene.hero.hp, scene.hero.max_hp);
        say!(words, "dungeon-glance-progress", floor = scene.floor, hp = hp)
    } else {
        say!(words, "dungeon-glance-idle")
    };
    Glance { title: say!(words, "tab-dungeon"), record, progress }
}
