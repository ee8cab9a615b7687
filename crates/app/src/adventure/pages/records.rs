//! What is read and not played: the records, the rules and the widget's lines.

use stonestairs_core::adventure::{Feat, Terrain};

use super::{Ui, rows};
use crate::Glance;
use crate::adventure::art;
use crate::adventure::command::Command;
use crate::adventure::names;
use crate::adventure::records::{Best, Measure, PastRun, Records};
use crate::adventure::saved::Saved;
use crate::dungeon::parts::{entry, figure};
use crate::view::{Block, ListRow, Tone};
use crate::wording::Words;

const RUNS_A_PAGE: usize = 5;
const TOPICS: [&str; 9] =
    ["goal", "turn", "controls", "position", "time", "builds", "score", "again", "keys"];

pub(in crate::adventure) fn records(records: &Records, page: usize, ui: &mut Ui) -> Vec<Block> {
    let words = ui.context.words;
    let feats = format!("{}/{}", records.feats.iter().count(), Feat::ALL.len());
    let mut blocks = vec![
        Block::Heading(say!(ui, "dungeon-adventure")),
        Block::Tiles(vec![
            figure("dungeon-wins", records.wins, words),
            figure("adventure-medals", records.medals, words),
            figure("adventure-codex-feats", feats, words),
            figure("dungeon-best-streak", records.streak.longest(), words),
        ]),
    ];
    let pages = records.runs.len().div_ceil(RUNS_A_PAGE);
    if pages == 0 {
        blocks.push(Block::text(say!(ui, "dungeon-no-history"), Tone::Muted));
        return blocks;
    }
    blocks.extend((!records.bests.is_empty()).then(|| Block::Rows(bests(records, ui))));
    let page = page.min(pages - 1);
    let runs = records.runs.newest(&mut ui.context.store, page * RUNS_A_PAGE, RUNS_A_PAGE);
    blocks.push(Block::Heading(say!(ui, "adventure-history")));
    blocks.push(Block::Rows(runs.iter().map(|(id, run)| past_run(*id, run, ui)).collect()));
    for mut block in ui.pager(page, pages, Command::TurnHistory) {
        if let Block::Buttons(buttons) = &mut block {
            // Classic's history is on the same page, and an id names one button.
            buttons.iter_mut().for_each(|button| button.id.insert_str(0, "adventure-"));
        }
        blocks.push(block);
    }
    blocks
}

/// Each record, which leads to the run that set it.
fn bests(records: &Records, ui: &mut Ui) -> Vec<ListRow> {
    let words = ui.context.words;
    let mut leading = |id: String, best: &Best, row: ListRow| ListRow {
        button: Some(ui.labelled(id, row.title.clone(), Command::WatchPast(best.run))),
        ..row
    };
    let mut all = Vec::new();
    for (measure, best) in records.bests.iter() {
        let (key, icon) = match measure {
            Measure::Score => ("dungeon-best-score", "score"),
            Measure::Floor => ("dungeon-best-floor", "stairs"),
            Measure::Kills => ("dungeon-best-kills", "kills"),
            Measure::Medals => ("adventure-best-medals", "medal"),
        };
        let row = entry(icon, art::GOLD, say!(words, key), String::new());
        all.push(leading(key.into(), best, ListRow { value: best.value.to_string(), ..row }));
    }
    for (&class, best) in &records.ranks {
        let value = say!(words, "adventure-rank-won", rank = best.value);
        let row = ListRow { value, detail: String::new(), ..rows::hero(class, words) };
        all.push(leading(["adventure-best-", class.id()].concat(), best, row));
    }
    all
}

fn past_run(id: u32, run: &PastRun, ui: &mut Ui) -> ListRow {
    let words = ui.context.words;
    let (title, icon, color) = match run.death {
        Some(source) => (source.death(words), "grave", art::HP),
        None if run.is_won => (say!(ui, "dungeon-won"), "victory", art::GOLD),
        None => (say!(ui, "dungeon-abandoned"), "stairs", art::DIM),
    };
    let mode = [
        Some(rows::hero_and_rank(run.setup, words)),
        run.is_daily.then(|| say!(ui, "dungeon-daily")),
        run.is_practice.then(|| say!(ui, "adventure-practice")),
    ];
    let mode = mode.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let date = run.date.to_string();
    let detail = say!(ui, "adventure-run-detail", mode = mode, score = run.score, date = date);
    let button = ui.labelled(format!("adventure-run-{id}"), title.clone(), Command::WatchPast(id));
    let value = say!(ui, "dungeon-title", floor = run.floor);
    ListRow { value, button: Some(button), ..entry(icon, color, title, detail) }
}

pub(in crate::adventure) fn rules(words: Words) -> Vec<Block> {
    let section = |topic| {
        let text = names::quoting(&format!("adventure-rules-{topic}-text"), &[], words);
        [
            Block::Heading(say!(words, format!("adventure-rules-{topic}"))),
            Block::text(text, Tone::Plain),
        ]
    };
    let grounds = Terrain::ALL.iter().filter(|&&it| it != Terrain::Floor);
    let grounds = grounds.map(|&it| rows::terrain(it, words)).chain([rows::fire(words)]);
    let terrain =
        [Block::Heading(say!(words, "adventure-terrain")), Block::Rows(grounds.collect())];
    TOPICS.into_iter().flat_map(section).chain(terrain).collect()
}

pub(in crate::adventure) fn glance(saved: &Saved, words: Words) -> Glance {
    let record = match [Measure::Floor, Measure::Score].map(|it| saved.records.best(it)) {
        [0, _] => say!(words, "dungeon-glance-none"),
        [floor, score] => say!(words, "adventure-glance-record", floor = floor, score = score),
    };
    let progress = match saved.under_way().map(|game| game.run.state()) {
        Some(state) => {
            let hp = format!("{}/{}", state.hero().hp, state.hero().max_hp);
            say!(words, "dungeon-glance-progress", floor = state.floor(), hp = hp)
        }
        None => say!(words, "dungeon-glance-idle"),
    };
    Glance { title: say!(words, "tab-dungeon"), record, progress }
}
