//! What the home-screen widget is told.

use super::{App, Place};
use crate::view::Tab;
use crate::{Effect, Widget, WidgetBoards};

impl App {
    pub(super) fn refresh_widget(&mut self) {
        let [dungeon, gomoku] = self.games.each_ref().map(|game| game.glance(&self.context));
        // A move may have no sound, and still change its game's lines. A new language changes both.
        let played = self.widget.as_ref().and_then(|last| {
            match (
                last.dungeon.progress == dungeon.progress,
                last.gomoku.progress == gomoku.progress,
            ) {
                (false, true) => Some(Tab::Dungeon),
                (true, false) => Some(Tab::Gomoku),
                _ => None,
            }
        });
        self.move_to(Place { played: played.or(self.place.played), ..self.place });
        let boards = (!self.context.environment.visible).then(|| {
            let [dungeon, gomoku] =
                self.games.each_ref().map(|game| game.widget_board(&self.context));
            Box::new(WidgetBoards { dungeon, gomoku })
        });
        let widget = Widget { latest: self.latest_game(), dungeon, gomoku, boards };
        if self.widget.as_ref() != Some(&widget) {
            self.context.effects.push(Effect::Widget(widget.clone()));
            self.widget = Some(widget);
        }
    }

    /// The game in progress, or if both or neither are, the one that was played last.
    pub(super) fn latest_game(&self) -> Tab {
        match self.games.each_ref().map(|game| game.is_under_way()) {
            [true, false] => Tab::Dungeon,
            [false, true] => Tab::Gomoku,
            _ => self.place.played(),
        }
    }
}
