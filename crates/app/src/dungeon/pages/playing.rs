//! The page on which a run is played.

use stonestairs_core::dungeon::{
    Action, Direction, ItemKind, Scene, SkillView, Status, Terrain, Zone,
};

use super::{Ui, ending, guidance, header};
use crate::dungeon::art::Art;
use crate::dungeon::command::{Command, Dialog};
use crate::dungeon::gesture::{Aim, Gesture, Goal};
use crate::dungeon::names::Named;
use crate::dungeon::parts::DIGITS;
use crate::dungeon::{Dungeon, board};
use crate::view::{Block, Board, Button, CellMarkKind, Look, Pad, Screen, Stat, Tone};

/// Empty slots fill the row up to this many, so that the first skills keep their place.
const SKILL_SLOTS: usize = 4;
/// How many buttons fit across the narrowest screen without crowding.
const ROOMY_ROW: usize = 6;
/// How many fit there at all.
const LONGEST_ROW: usize = 7;
/// The buttons that may go up to the title bar, first to last. No fight needs them.
const WALKS: [&str; 2] = ["dungeon-stairs", "dungeon-explore"];

pub(super) fn screen(dungeon: &Dungeon, ui: &mut Ui) -> Screen {
    let Dungeon { saved, stage, .. } = dungeon;
    let (game, scene, words) = (&saved.game, &stage.scene, ui.context.words);
    let art = Art { signs: saved.signs.are_on(game.is_classic()) };
    let mut board = board::draw(game, stage, art);
    match (dungeon.gesture, dungeon.dialog) {
        (Gesture::Aiming(aim), _) => {
            let targets = dungeon.targets(aim);
            board
                .marks
                .extend(targets.map(|(_, at)| board::mark(at, CellMarkKind::Target, None, words)));
        }
        (Gesture::Walking(Goal::Cell(at)), _) | (_, Some(Dialog::Inspect(at))) => {
            board.marks.push(board::mark(at, CellMarkKind::Focus, None, words));
        }
        _ => {}
    }
    let mut title = header::title(scene, words);
    let mut subtitle = match game.daily {
        Some(daily) => {
            say!(ui, "dungeon-subtitle-daily", date = daily.date.to_string(), par = daily.par)
        }
        None => {
            let (mode, seed) = (say!(ui, game.kind().name()), game.run.seed().to_string());
            say!(ui, "dungeon-subtitle", mode = mode, seed = seed)
        }
    };
    let logged = game.is_classic() || !is_narrow(ui);
    let mut body = Vec::from_iter(logged.then(|| Block::Log(stage.lines.clone())));
    let mut tools = Vec::new();
    let controls = match (game.is_classic(), game.is_live()) {
        (true, _) => vec![pad(scene, art, ui)],
        (false, true) => {
            let status = Block::Status(guidance::status(dungeon, words));
            let rows;
            (rows, tools) = toolbars(scene, dungeon.gesture, ui);
            [status].into_iter().chain(rows).collect()
        }
        (false, false) => ending::controls(dungeon, ui),
    };
    if !tools.is_empty() {
        // A longer title bar leaves room for only a few words.
        title = say!(ui, "dungeon-title", floor = scene.floor);
        subtitle = game.daily.map_or_else(|| scene.zone.name(words), |it| it.date.to_string());
    }
    tools.extend([
        ui.button("dungeon-look", Command::Show(Dialog::Look)).icon("look").key("x"),
        ui.button("dungeon-hero", Command::Show(Dialog::Hero)).icon("hero").key("i"),
    ]);
    if game.is_classic() && !game.is_live() && dungeon.dialog.is_none() {
        match ending::classic_buttons(dungeon, ui) {
            buttons if is_narrow(ui) => tools = buttons,
            buttons => body.insert(0, Block::Buttons(buttons)),
        }
    }
    tools.push(ui.button("dungeon-menu", Command::Menu(game.kind())).icon("menu").key("m"));
    let is_aiming = matches!(dungeon.gesture, Gesture::Aiming(_));
    Screen {
        id: if game.is_classic() { "dungeon-classic" } else { "dungeon-adventure" },
        title,
        subtitle,
        back: None,
        cancel: if is_aiming { ui.cancel(Command::Dismiss) } else { None },
        tools,
        header: header::blocks(scene, words),
        board: Some(Board::Dungeon(board)),
        controls,
        body,
    }
}

fn pad(scene: &Scene, art: Art, ui: &mut Ui) -> Block {
    use Direction::{Down, Left, Right, Up};
    let arrows = [Up, Left, Down, Right].map(|way| {
        let button = ui.button(&way.key(""), Command::Act(Action::Move(way)));
        button.icon(way.id()).key(way.id()).enabled(scene.status == Status::Playing)
    });
    let words = ui.context.words;
    let entry = |look: Look, label| Stat {
        label,
        value: look.sign.into(),
        icon: look.icon,
        color: Some(look.color),
    };
    let item = |kind: ItemKind| entry(art.item(kind), kind.name(words));
    let mut legend = vec![
        entry(art.hero(None), say!(words, "dungeon-you")),
        entry(art.terrain(Terrain::Stairs, Zone::Crypt).look, Terrain::Stairs.name(words)),
        item(ItemKind::Health),
        item(ItemKind::Weapon),
        item(ItemKind::Armor),
    ];
    let mut monsters: Vec<_> = scene.monsters.iter().collect();
    monsters.sort_by_key(|monster| monster.at.distance(scene.hero.at));
    // The nearest kinds only: a longer legend would change the pad's height.
    let room = legend.len() + if is_narrow(ui) { 1 } else { 3 };
    for monster in monsters {
        let named = entry(art.monster(monster.kind), monster.kind.name(words));
        if legend.len() < room && !legend.contains(&named) {
            legend.push(named);
        }
    }
    Block::Pad(Box::new(Pad { arrows, legend }))
}

/// On the smallest phones Adventure's board needs the room of the log and of one row of buttons.
fn is_narrow(ui: &Ui) -> bool {
    ui.context.environment.width < 350
}

/// The rows under the board, and the buttons for which they have no room.
fn toolbars(scene: &Scene, gesture: Gesture, ui: &mut Ui) -> (Vec<Block>, Vec<Button>) {
    let known = scene.hero.skills.iter().zip(DIGITS);
    let mut buttons: Vec<_> = known.map(|(view, key)| skill(view, gesture, ui).key(key)).collect();
    let actions = actions(scene, gesture, ui);
    let count = buttons.len() + actions.len();
    if is_narrow(ui) && count <= LONGEST_ROW + WALKS.len() {
        let spare = &WALKS[..count.saturating_sub(ROOMY_ROW).min(WALKS.len())];
        let all = buttons.into_iter().chain(actions);
        let (raised, row) = all.partition(|button| spare.contains(&button.id.as_str()));
        return (vec![Block::Toolbar(row)], raised);
    }
    for slot in DIGITS.into_iter().take(SKILL_SLOTS).skip(buttons.len()) {
        let label = say!(ui, "dungeon-empty-slot");
        let button = ui.labelled(["dungeon-slot-", slot].concat(), label, Command::Dismiss);
        buttons.push(button.icon("locked").enabled(false));
    }
    (vec![Block::Toolbar(buttons), Block::Toolbar(actions)], Vec::new())
}

fn skill(view: &SkillView, gesture: Gesture, ui: &mut Ui) -> Button {
    let (skill, aim) = (view.skill, Aim::Skill(view.skill));
    let button = ui.button(&skill.key(""), Command::Use(skill)).icon(skill.id());
    // One that is not ready stays enabled, so that a press can say why it does nothing.
    let badge = match view.ready_in {
        0 => return button.selected(gesture == Gesture::Aiming(aim)),
        floors if skill.counts_floors() => say!(ui, "dungeon-floors-left", floors = floors),
        turns => turns.to_string(),
    };
    button.badge(badge).tone(Tone::Muted)
}

fn actions(scene: &Scene, gesture: Gesture, ui: &mut Ui) -> Vec<Button> {
    let bombs = scene.hero.bombs;
    let bomb = ui.button("dungeon-bomb", Command::Bomb).icon("bomb").key("b");
    let bomb = if bombs > 0 { bomb.badge(bombs) } else { bomb.enabled(false) };
    let stairs = guidance::stairs(scene);
    let descend = stairs.map_or(Command::Dismiss, |at| Command::Walk(Goal::Cell(at)));
    let explore = ui.button("dungeon-explore", Command::Walk(Goal::Explore));
    vec![
        bomb.selected(gesture == Gesture::Aiming(Aim::Bomb)),
        ui.button("dungeon-stairs", descend).icon("stairs").key("s").enabled(stairs.is_some()),
        explore.icon("explore").key("e").selected(gesture == Gesture::Walking(Goal::Explore)),
        ui.button("dungeon-wait", Command::Act(Action::Wait)).icon("wait").key("space"),
    ]
}
