//! Puts the view together: a game's own page, or Records or About, and any word about the saves.

use super::{App, Command, Place, backup, game_index, music};
use crate::about::{self, Topic};
use crate::feature::{Page, Ui};
use crate::store::SaveProblem;
use crate::view::{Block, ListRow, Screen, Sheet, Tab, Tone, View};

/// Marks the frame's own buttons, as against a game's.
pub(super) const OWNER: Tab = Tab::About;

const GAMES: [(Tab, &str); 2] = [(Tab::Dungeon, "dungeon"), (Tab::Gomoku, "gomoku")];

impl App {
    pub(super) fn carry_out(&mut self, command: Command) {
        match command {
            Command::ShowRecords(game) => self.move_to(Place { game, ..self.place }),
            Command::Read(topic) => self.reading = topic,
            Command::Acknowledge => drop(self.troubles.pop_front()),
            Command::Backup(command) => self.backup.press(command, &mut self.context),
        }
    }

    pub(super) fn build_view(&mut self) -> View {
        self.commands.clear();
        let tab = self.context.tab;
        let Page { screen, sheet } = match tab {
            Tab::Dungeon | Tab::Gomoku => self.games[game_index(tab)].page(&mut self.context),
            Tab::Records => Page { screen: self.records(), sheet: None },
            Tab::About => Page { screen: self.about(), sheet: None },
        };
        let sheet =
            self.backup.sheet(&mut Ui::new(&mut self.context, OWNER, &mut self.commands)).or(sheet);
        self.troubles.extend(self.context.store.take_troubles());
        let sheet = self.troubles.front().copied().map(|trouble| self.warning(trouble)).or(sheet);
        let tabs = ["tab-dungeon", "tab-gomoku", "tab-records", "tab-about"];
        let music = music::choose(tab, &screen, &self.view);
        View { tab, tabs: tabs.map(|key| say!(self.context, key)).into(), screen, sheet, music }
    }

    fn ui(&mut self) -> Ui<'_, Command> {
        Ui::new(&mut self.context, OWNER, &mut self.commands)
    }

    fn records(&mut self) -> Screen {
        let shown = self.place.game;
        let body = self.games[game_index(shown)].records(&mut self.context);
        let mut ui = self.ui();
        let options = GAMES.map(|(game, name)| {
            let label = say!(ui, format!("tab-{name}"));
            let button = ui.labelled(format!("records-{name}"), label, Command::ShowRecords(game));
            button.icon(name).selected(game == shown)
        });
        Screen {
            id: ["records-dungeon", "records-gomoku"][game_index(shown)],
            title: say!(ui, "tab-records"),
            header: vec![Block::Choice(options.into())],
            body,
            ..Screen::default()
        }
    }

    fn about(&mut self) -> Screen {
        if let Some(topic) = self.reading {
            let (id, body) = match topic {
                Topic::Rules(game) => (
                    ["rules-dungeon", "rules-gomoku"][game_index(game)],
                    self.games[game_index(game)].rules(&self.context),
                ),
                Topic::Privacy => ("privacy", about::privacy(self.context.words)),
            };
            let mut ui = self.ui();
            let back = ui.back(Command::Read(None));
            return Screen { id, title: say!(ui, id), back, body, ..Screen::default() };
        }
        let mut ui = self.ui();
        let mut link = |id: &str, icon, topic| {
            let button = ui.button(id, Command::Read(Some(topic)));
            let title = button.label.clone();
            ListRow { title, icon: Some(icon), button: Some(button), ..ListRow::default() }
        };
        let rules =
            GAMES.map(|(game, name)| link(&format!("rules-{name}"), name, Topic::Rules(game)));
        let privacy = link("privacy", "shield", Topic::Privacy);
        let data = backup::rows(&mut ui).into_iter().chain([privacy]).collect();
        Screen {
            id: "about",
            title: say!(ui, "app-name"),
            subtitle: say!(ui, "about-version", version = env!("CARGO_PKG_VERSION")),
            body: about::blocks(ui.context.words, rules.into(), data),
            ..Screen::default()
        }
    }

    fn warning(&mut self, trouble: SaveProblem) -> Sheet {
        let key = match trouble {
            SaveProblem::FellBack => "trouble-fell-back",
            SaveProblem::BothDamaged => "trouble-both-damaged",
            SaveProblem::NewerVersion => "trouble-newer-version",
            SaveProblem::CannotWrite => "trouble-cannot-write",
            SaveProblem::InUse => "trouble-in-use",
            SaveProblem::Missing => "trouble-missing",
            SaveProblem::LibraryDamaged => "trouble-library-damaged",
        };
        let mut ui = self.ui();
        let understood =
            ui.button("understood", Command::Acknowledge).tone(Tone::Accent).key("enter");
        Sheet {
            title: say!(ui, "trouble-title"),
            tone: Tone::Danger,
            blocks: vec![Block::text(say!(ui, key), Tone::Plain), Block::Buttons(vec![understood])],
            dismiss: ui.dismiss(Command::Acknowledge),
        }
    }
}
