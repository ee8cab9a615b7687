//! The page on which a game is played.

use stonestairs_core::gomoku::{Board, Duty, Match, Point, Zone};

use super::{Command, Dialog, Setup, cards, hint, news};
use crate::feature::{Context, Page};
use crate::gomoku::drawing::Drawing;
use crate::gomoku::{Gomoku, Ui, terms};
use crate::view::{self, Block, GomokuMarkKind as Mark, Screen, Status, Tone};

impl Gomoku {
    pub(in crate::gomoku) fn play_page(&self, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let matchup = &self.games.table.matchup;
        let played = &*matchup.played();
        let options = ui.button("gomoku-options", Command::Show(Some(Dialog::Options)).into());
        let explanation =
            self.play.held.as_ref().and_then(|it| it.explanation(&matchup.game, words));
        let first = explanation.or_else(|| self.tournament_buttons(played, ui));
        let can_cancel = self.play.pointer.is_set() || self.play.held.is_some();
        let screen = Screen {
            id: "gomoku",
            title: say!(ui, "tab-gomoku"),
            subtitle: news::subtitle(matchup, played, words),
            tools: vec![options.icon("settings").key("o")],
            header: vec![
                cards::player_cards(&self.games, played, words),
                Block::Status(self.status(played, ui.context)),
            ],
            board: self.board(played, ui.context),
            controls: self.controls(played, ui),
            body: first.into_iter().chain(self.home(ui)).collect(),
            back: None,
            cancel: can_cancel.then(|| ui.cancel(Command::CancelAim.into())).flatten(),
        };
        Page { screen, sheet: self.play.dialog.map(|dialog| self.play_sheet(dialog, ui)) }
    }

    /// Opens the dialog for a new game, against the computer if `alone`.
    pub(in crate::gomoku) fn ask_new_game(&self, alone: bool) -> crate::gomoku::Command {
        Command::Show(Some(Dialog::NewGame(Setup::like(&self.games).with_computer(alone)))).into()
    }

    /// Starts a game against the suggested opponent, with no questions.
    pub(in crate::gomoku) fn quick_game(&self) -> crate::gomoku::Command {
        Command::Start(Setup::like(&self.games).with_computer(true)).into()
    }

    fn board(&self, played: &Match, context: &Context) -> Option<view::Board> {
        let game = played.game();
        let mut drawing = Drawing::of(game);
        let duty = played.duty();
        // An opening is discussed by its stones' numbers.
        if self.games.options.numbers || duty.is_some_and(|duty| duty != Duty::Play) {
            number(played, &mut drawing);
        }
        match duty {
            Some(Duty::Place(zone)) => drawing.mark(Mark::Zone, shaded(game.board(), zone)),
            Some(Duty::Offer | Duty::Pick) => drawing.mark(Mark::Offer, played.offers().to_vec()),
            _ => {}
        }
        drawing.mark(Mark::Lit, self.play.hint.iter().flat_map(|hint| &hint.stones).copied());
        self.play.held.iter().for_each(|held| held.draw(&mut drawing));
        let pointer = self.pointer(context);
        match self.aim(played, context) {
            Some(_) => pointer.draw(game, &mut drawing),
            None => pointer.draw_cursor(&mut drawing),
        }
        let takes_stone = matches!(duty, Some(Duty::Play | Duty::Place(_) | Duty::Offer));
        if takes_stone && self.games.table.matchup.computer_to_act().is_none() {
            drawing.playable(game.side());
        }
        drawing.finish(context.words)
    }

    /// The point on which one more tap would place, offer or pick a stone.
    fn aim(&self, played: &Match, context: &Context) -> Option<Point> {
        let aim = self.pointer(context).aim(played.game());
        aim.filter(|&point| played.check(played.at(point)).is_ok())
    }

    fn status(&self, played: &Match, context: &Context) -> Status {
        let (matchup, words) = (&self.games.table.matchup, context.words);
        if let Some(warning) = self.play.held.as_ref().and_then(|held| held.status(words)) {
            return warning;
        }
        let aim = self.aim(played, context);
        if let Some(hint) =
            self.play.hint.as_ref().filter(|hint| aim.is_none_or(|aim| aim == hint.point))
        {
            let text = hint::sentence(hint, words);
            return Status { text, tone: Tone::Accent, icon: Some("hint"), ..Status::default() };
        }
        let turn = news::standing(matchup, played, words);
        // The second line is advice, and makes way for the aim.
        let first_line = turn.lines().next().unwrap_or_default();
        let text = match aim.map(String::from) {
            _ if self.play.asking => say!(words, "gomoku-finding-hint"),
            _ if self.play.is_checking() => say!(words, "coach-checking"),
            Some(_) if !self.play.pointer.is_set() && played.duty() != Some(Duty::Play) => turn,
            Some(point) if !self.play.pointer.is_set() => {
                say!(words, "gomoku-aim-first", turn = first_line, point = point)
            }
            Some(point) => say!(words, "gomoku-aim", turn = first_line, point = point),
            None => turn,
        };
        let busy =
            self.play.asking || self.play.is_checking() || matchup.computer_to_act().is_some();
        let icon = Some(terms::icon_at(played.status(), played.game().side()));
        Status { text, icon, busy, ..Status::default() }
    }
}

fn number(played: &Match, drawing: &mut Drawing) {
    if played.moves().all(|point| point.is_some()) {
        return drawing.number();
    }
    // A pass takes a number too.
    for (number, point) in (1..).zip(played.moves()) {
        point.into_iter().for_each(|point| drawing.label(point, &format!("{number}"), Tone::Plain));
    }
}

/// Where the next stone may go, unless that is anywhere.
fn shaded(board: &Board, zone: Zone) -> impl Iterator<Item = Point> {
    board.points().filter(move |&point| zone != Zone::Anywhere && zone.contains(board, point))
}
