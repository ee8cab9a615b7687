//! Playing on the board: from taps, swipes and keys to the rules' actions, and what follows them.

use std::sync::Arc;

use stonestairs_core::adventure::{Action, Event, Feats, Phase, PieceId, State};

use super::command::Command;
use super::names::{self, Named};
use super::saved::Saved;
use super::table::Gesture;
use super::{Adventure, Dialog, Place, Search, pages};
use crate::dungeon::parts::Seek;
use crate::feature::{Context, Input};
use crate::store::Ticket;
use crate::{Cue, Direction, Effect, Failure};

/// A death on its way to the disk. Until it is there, the turn before it shows.
pub(super) struct PendingDeath {
    ticket: Ticket,
    saved: Saved,
    action: Action,
    events: Vec<Event>,
}

impl Adventure {
    pub(super) fn touch(
        &mut self,
        input: Input<Command>,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let (table, previews_all) = (&mut self.table, self.saved.previews_all);
        let is_watching = matches!(self.place, Place::Viewer(_));
        let action = match input {
            Input::Swipe(Direction::Left) if is_watching => {
                return self.press(Command::Seek(Seek::Back), context);
            }
            Input::Swipe(Direction::Right) if is_watching => {
                return self.press(Command::Seek(Seek::On), context);
            }
            Input::Tap(x, y) | Input::Hold(x, y) => {
                let is_tap = matches!(input, Input::Tap(..)) && !is_watching;
                match table.cell(x, y) {
                    Some(cell) if is_tap && !table.is_inspected_by_tap(cell) => {
                        table.tap(cell, previews_all)
                    }
                    cell => {
                        table.interrupt();
                        self.dialog = cell.map(Dialog::Inspect);
                        None
                    }
                }
            }
            _ if is_watching => None,
            Input::Swipe(way) | Input::Arrow(way) => table.swipe(way.into(), previews_all),
            _ => None,
        };
        self.follow_gesture(action, context)
    }

    /// Takes the action that a gesture has made, or has a screen reader say how far it has come.
    pub(super) fn follow_gesture(
        &mut self,
        action: Option<Action>,
        context: &mut Context,
    ) -> Result<(), Failure> {
        match action {
            Some(action) if self.table.state.preview(action).is_ok_and(|it| it.fatal) => {
                self.dialog = Some(Dialog::Warning(action));
            }
            Some(action) => return self.act(action, context),
            None if self.table.gesture != Gesture::None || self.table.notice.is_some() => {
                let said = pages::spoken_guidance(&self.table, context.words);
                context.effects.push(Effect::Announce(said));
            }
            None => {}
        }
        Ok(())
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Result<(), Failure> {
        let words = context.words;
        let refusal = |_| Failure::refused(say!(words, "dungeon-not-now"));
        if !matches!(self.place, Place::Board) {
            return match (action, &self.place) {
                (Action::Descend(_), Place::Lesson(_)) => self.press(Command::NextLesson, context),
                (Action::Descend(_), _) => Ok(()),
                _ => {
                    let mut state = self.table.state.clone();
                    let events = state.apply(action).map_err(refusal)?;
                    self.show(action, events, state, context);
                    self.note_attempt(context);
                    Ok(())
                }
            };
        }
        let mut saved = self.saved.clone();
        let game = Arc::make_mut(&mut saved.game);
        let events = game.run.apply(action).map_err(refusal)?;
        saved.records.note(game, &events, context);
        if game.new_rank.is_some() {
            saved.rank = None;
        }
        if game.run.state().phase() == Phase::Dead {
            let ticket = context.store.save_final(crate::adventure::SAVE_NAME, saved.clone());
            self.dialog = None;
            self.pending_death = Some(Box::new(PendingDeath { ticket, saved, action, events }));
            self.show_saved_death(context);
        } else {
            self.show_turn(saved, action, events, context);
            self.save(context);
        }
        Ok(())
    }

    /// Shows a death once it is on disk.
    pub(super) fn show_saved_death(&mut self, context: &mut Context) {
        if let Some(death) = self.pending_death.take_if(|it| context.store.is_settled(it.ticket)) {
            self.show_turn(death.saved, death.action, death.events, context);
        }
    }

    fn show_turn(
        &mut self,
        saved: Saved,
        action: Action,
        events: Vec<Event>,
        context: &mut Context,
    ) {
        let (known, words) = (self.saved.records.feats, context.words);
        let new_feats: Feats = saved.records.feats.iter().filter(|&it| !known.has(it)).collect();
        // The board's banner ends at the next input, and is not drawn with animation off.
        let news = new_feats.iter().map(|feat| {
            let unlock = names::unlock(feat.unlock(), words);
            say!(words, "adventure-feat-done", name = feat.name(words), unlock = unlock)
        });
        let news = news.collect::<Vec<_>>().join("\n");
        if !news.is_empty() {
            context.effects.extend([Effect::Toast(news), Effect::Cue(Cue::Unlock)]);
        }
        self.saved = saved;
        self.show(action, events, self.saved.game.run.state().clone(), context);
        self.table.new_feats = new_feats;
        if matches!(action, Action::Descend(_)) {
            self.arrival = self.saved.game.run.clone();
            self.flawless = Search::Pending;
        }
        if !self.saved.game.is_live() {
            self.dialog = Some(Dialog::Result);
        }
    }

    fn show(&mut self, action: Action, events: Vec<Event>, after: State, context: &mut Context) {
        context.effects.extend(cue(&events).map(Effect::Cue));
        self.dialog = None;
        let added = self.table.show(action, events, after);
        let lines = self.table.journal.lines(context.words).take(added);
        let mut news: Vec<_> = lines.map(|line| line.text).collect();
        news.reverse();
        news.extend(pages::danger(&self.table.state, context.words));
        context.effects.extend((!news.is_empty()).then(|| Effect::Announce(news.join("\n"))));
    }
}

/// The sound of the most important thing that happened.
fn cue(events: &[Event]) -> Option<Cue> {
    let ranked = events.iter().filter_map(|event| match event {
        Event::Won => Some((5, Cue::Win)),
        Event::Died { .. } => Some((5, Cue::Loss)),
        Event::Descended { .. } => Some((4, Cue::Descend)),
        Event::Hurt { piece: PieceId::HERO, .. } => Some((3, Cue::Hurt)),
        Event::Hurt { .. } | Event::Slain { .. } | Event::Blasted { .. } => Some((2, Cue::Blow)),
        Event::Picked { .. } | Event::Gained { .. } => Some((1, Cue::Pickup)),
        _ => None,
    });
    ranked.max_by_key(|(rank, _)| *rank).map(|(_, cue)| cue)
}
