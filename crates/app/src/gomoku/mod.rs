//! The gomoku tab.

mod drawing;
mod games;
mod play;
mod pointer;
mod results;
mod summary;
mod table;
mod terms;
#[cfg(test)]
mod tests;

use self::games::Games;
use self::play::Play;
use self::pointer::Touch;
use crate::feature::{self, Context, Feature, Input, Page, Request, Stop};
use crate::store::Store;
use crate::view::Block;
use crate::wording::Words;
use crate::{Failure, Glance};

type Ui<'a> = feature::Ui<'a, Command>;

pub(crate) struct Gomoku {
    games: Games,
    play: Play,
}

#[derive(Clone)]
pub(crate) enum Command {
    Play(play::Command),
}

impl From<play::Command> for Command {
    fn from(command: play::Command) -> Self {
        Self::Play(command)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Thought {}

impl Request for Thought {
    type Answer = ();

    fn run(&self, _: Stop) {}
}

impl Feature for Gomoku {
    type Command = Command;
    type Request = Thought;

    fn open(context: &mut Context) -> Self {
        Self { games: Games::load(context), play: Play::default() }
    }

    fn update(&mut self, input: Input<Command>, context: &mut Context) -> Result<(), Failure> {
        match input {
            Input::Press(Command::Play(command)) => self.command_play(command, context),
            Input::Tap(x, y) => self.touch_play(Touch::Tap(x, y), context),
            Input::Arrow(direction) => self.touch_play(Touch::Arrow(direction), context),
            Input::Key(key) if key == "enter" || key == "space" => {
                self.touch_play(Touch::Confirm, context)
            }
            _ => Ok(()),
        }
    }

    fn wanted(&self, _: &Context) -> Option<Thought> {
        None
    }

    fn answer(&mut self, _: Thought, (): (), _: &mut Context) {}

    fn page(&self, ui: &mut Ui) -> Page {
        self.play_page(ui)
    }

    fn records(&self, ui: &mut Ui) -> Vec<Block> {
        self.record_blocks(ui)
    }

    fn rules(&self, words: Words) -> Vec<Block> {
        summary::rules(words)
    }

    fn glance(&self, words: Words, _: &Store) -> Glance {
        self.widget_lines(words)
    }
}
