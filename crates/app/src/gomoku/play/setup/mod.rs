//! Choosing the next game.

mod lists;
mod presets;

use stonestairs_core::gomoku::{Board, Illegal, Match, Opening, OpeningRule, Rule, Seat};
use stonestairs_engine::coach::{Level, Opponent};

pub(crate) use self::lists::List;
use super::{Command, Dialog};
use crate::feature::Context;
use crate::gomoku::games::Games;
use crate::gomoku::table::{Clocks, Computer, Matchup, TimeControl};
use crate::gomoku::{self, Ui, ladder, terms};
use crate::view::{Block, Button, ListRow, Sheet, Tone};
use crate::wording::Words;

/// What the player chooses before a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Setup {
    /// Whether the computer plays. If so, `seat` is the player's.
    alone: bool,
    opponent: Opponent,
    seat: Seat,
    coached: bool,
    rule: Rule,
    size: u8,
    opening_rule: OpeningRule,
    opening: Option<Opening>,
    time: Option<TimeControl>,
}

impl Setup {
    /// Another game like the one on the board.
    pub(super) fn like(games: &Games) -> Self {
        let matchup = &games.table.matchup;
        let (computer, played) = (matchup.computer, matchup.played());
        Self {
            alone: computer.is_some(),
            opponent: computer.map_or_else(|| games.results.suggested(), |it| it.opponent),
            seat: computer.map_or(Seat::First, |it| !it.seat),
            coached: matchup.coached,
            rule: matchup.game.rule(),
            size: matchup.game.board().size(),
            opening_rule: played.opening_rule(),
            opening: played.opening().filter(|_| played.given() > 0),
            time: matchup.clocks.as_ref().map(|clocks| clocks.control),
        }
    }

    /// The same but for who plays.
    pub(super) fn with_computer(self, alone: bool) -> Self {
        Self { alone, ..self }
    }

    /// The same but for the opponent.
    pub(super) fn against(self, opponent: Opponent) -> Self {
        Self { opponent, ..self }
    }

    pub(super) fn matchup(self, context: &mut Context) -> Result<Matchup, Illegal> {
        let mut played = Match::new(self.rule, self.size, self.opening_rule)?;
        if let Some(opening) = self.opening {
            played = played.starting_from(opening)?;
        }
        let (opponent, seed) = (self.opponent, context.fresh_seed());
        let computer = self.alone.then_some(Computer { opponent, seat: !self.seat, seed });
        let (coached, clocks) = (self.alone && self.coached, self.time.map(Clocks::new));
        Ok(Matchup { computer, clocks, coached, aided: coached, ..Matchup::of(played) })
    }

    /// With another rule or size, and without an opening rule that doesn't fit them.
    fn on(self, rule: Rule, size: u8) -> Self {
        let opening_rule = Some(self.opening_rule).filter(|it| it.fits(rule, size));
        Self { rule, size, opening_rule: opening_rule.unwrap_or_default(), ..self }
    }

    /// With another opening rule, and whatever that needs.
    fn under(self, opening_rule: OpeningRule) -> Self {
        let (rule, size) = match opening_rule.fits(self.rule, self.size) {
            true => (self.rule, self.size),
            false => (Rule::Renju, Board::MIN_SIZE),
        };
        let opening = self.opening.filter(|_| opening_rule.admits_openings());
        Self { rule, size, opening_rule, opening, ..self }
    }

    pub(super) fn sheet(self, suggested: Opponent, ui: &mut Ui) -> Sheet {
        let mut blocks = vec![Block::Choice(vec![
            self.option(ui, "gomoku-with-computer", self.with_computer(true)).icon("computer"),
            self.option(ui, "gomoku-with-friend", self.with_computer(false)).icon("two-players"),
        ])];
        if self.alone {
            blocks.extend(self.opponent_blocks(suggested, ui));
        }
        let has_swap2 = self.opening_rule == OpeningRule::Swap2;
        let toggled = self.under(if has_swap2 { OpeningRule::Free } else { OpeningRule::Swap2 });
        let swap2 = ui.button("gomoku-swap2", toggled.choose());
        let more = ui.button("match-tournament", self.open(List::Tournament));
        let more = ListRow {
            title: more.label.clone(),
            detail: self.summary(ui.context.words),
            icon: Some("records"),
            button: Some(more),
            ..ListRow::default()
        };
        let start = ui.button("gomoku-start", Command::Start(self).into());
        blocks.extend([
            self.fold(ui.context.words),
            terms::rule_choice(self.rule, ui, |rule| self.on(rule, self.size).choose()),
            Block::text(say!(ui, format!("gomoku-{}-detail", self.rule)), Tone::Muted),
            terms::size_choice(self.size, ui, |size| self.on(self.rule, size).choose()),
            Block::Toggle(swap2.selected(has_swap2)),
            Block::Rows(vec![more]),
            Block::Buttons(vec![start.tone(Tone::Accent).key("enter")]),
        ]);
        let dismiss = ui.dismiss(Command::Show(None).into());
        Sheet { title: say!(ui, "gomoku-new-title"), tone: Tone::Plain, blocks, dismiss }
    }

    /// Most games keep the last one's rules, so those options wait behind one row.
    fn fold(self, words: Words) -> Block {
        let rule = terms::rule(self.rule, words);
        Block::Fold(ListRow {
            title: format!("{rule} · {0}×{0}", self.size),
            detail: self.summary(words),
            value: say!(words, "gomoku-change-rules"),
            icon: Some("settings"),
            ..ListRow::default()
        })
    }

    fn opponent_blocks(self, suggested: Opponent, ui: &mut Ui) -> [Block; 5] {
        let mut row = ladder::row(self.opponent, ui.context.words);
        let key = if self.opponent == suggested { "ladder-suggested" } else { "ladder-all" };
        row.value = say!(ui, key);
        row.button = Some(ui.button("ladder-choose", self.open(List::Opponents)));
        let mut levels = Vec::from(Level::ALL.map(|level| {
            self.option(ui, &format!("gomoku-level-{}", level.number()), self.against(level.into()))
        }));
        let upper = levels.split_off(levels.len() / 2);
        let seats = match self.opening_rule.has_swap() {
            true => [("gomoku-you-open", "edit"), ("gomoku-computer-opens", "computer")],
            false => [("gomoku-you-black", "stone-black"), ("gomoku-you-white", "stone-white")],
        };
        let seats = seats.into_iter().zip([Seat::First, Seat::Second]);
        let seats =
            seats.map(|((id, icon), seat)| self.option(ui, id, Self { seat, ..self }).icon(icon));
        let seats = Block::Choice(seats.collect());
        let coach = ui.button("coach-play", Self { coached: !self.coached, ..self }.choose());
        let coach = Block::Toggle(coach.selected(self.coached));
        [Block::Rows(vec![row]), Block::Choice(levels), Block::Choice(upper), seats, coach]
    }

    fn option(self, ui: &mut Ui, id: &str, chosen: Self) -> Button {
        ui.button(id, chosen.choose()).selected(chosen == self)
    }

    fn choose(self) -> gomoku::Command {
        Command::Show(Some(Dialog::NewGame(self))).into()
    }

    fn open(self, list: List) -> gomoku::Command {
        Command::Show(Some(Dialog::List(self, list))).into()
    }
}
