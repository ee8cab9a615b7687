//! The gomoku tab.

use crate::feature::{Context, Feature, Input, Page, Request, Stop, Ui};
use crate::store::Store;
use crate::view::{Block, Screen};
use crate::wording::Words;
use crate::{Failure, Glance};

pub(crate) struct Gomoku;

#[derive(Clone, PartialEq)]
pub(crate) enum Thought {}

impl Request for Thought {
    type Answer = ();

    fn run(&self, _: Stop) {}
}

impl Feature for Gomoku {
    type Command = ();
    type Request = Thought;

    fn open(_: &mut Context) -> Self {
        Self
    }

    fn update(&mut self, _: Input<()>, _: &mut Context) -> Result<(), Failure> {
        Ok(())
    }

    fn wanted(&self, _: &Context) -> Option<Thought> {
        None
    }

    fn answer(&mut self, _: Thought, (): (), _: &mut Context) {}

    fn page(&self, ui: &mut Ui<()>) -> Page {
        Page {
            screen: Screen { id: "gomoku", title: say!(ui, "tab-gomoku"), ..Screen::default() },
            sheet: None,
        }
    }

    fn records(&self, _: &mut Ui<()>) -> Vec<Block> {
        Vec::new()
    }

    fn rules(&self, _: Words) -> Vec<Block> {
        Vec::new()
    }

    fn glance(&self, words: Words, _: &Store) -> Glance {
        Glance { title: say!(words, "tab-gomoku"), ..Glance::default() }
    }
}
