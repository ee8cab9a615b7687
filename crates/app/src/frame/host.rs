//! Holds one game: its buttons' commands, and the job that runs for it.

use crate::feature::{Context, Feature, Input, Page, Request, Ui};
use crate::job::{Job, Panicked, Pending};
use crate::view::{Block, Board, Tab};
use crate::{Effect, Failure, Glance};

/// A [`Host`] of either game. A command is an index into the last view's buttons.
pub(super) trait Hosted: Send {
    fn update(&mut self, input: Input<usize>, context: &mut Context) -> Result<(), Failure>;
    /// Starts the work that the game wants, and cancels any other.
    fn schedule(&mut self, context: &mut Context);
    fn take_job(&mut self, id: u32) -> Option<Job>;
    /// Runs the game's clock, if it is running.
    fn elapse(&mut self, milliseconds: u32, context: &mut Context);
    /// Hands the game its answer, if `id` is the job that it still wants.
    fn finish(&mut self, id: u32, context: &mut Context) -> Result<(), Panicked>;
    fn page(&mut self, context: &mut Context) -> Page;
    fn records(&mut self, context: &mut Context) -> Vec<Block>;
    fn rules(&self, context: &Context) -> Vec<Block>;
    fn is_under_way(&self) -> bool;
    fn glance(&self, context: &Context) -> Glance;
    fn widget_board(&self, context: &Context) -> Option<Board>;
}

pub(super) struct Host<F: Feature> {
    feature: F,
    tab: Tab,
    commands: Vec<F::Command>,
    /// What the game last wanted. It outlives a job that panicked, so that is not run in a loop.
    request: Option<F::Request>,
    pending: Option<Pending<<F::Request as Request>::Output>>,
    /// Whether a timer was asked for after the last event.
    is_timed: bool,
}

impl<F: Feature> Host<F> {
    pub(super) fn open(tab: Tab, context: &mut Context) -> Self {
        let feature = F::open(context);
        Self { feature, tab, commands: Vec::new(), request: None, pending: None, is_timed: false }
    }
}

impl<F: Feature> Hosted for Host<F> {
    fn update(&mut self, input: Input<usize>, context: &mut Context) -> Result<(), Failure> {
        let input = input.map(|index| self.commands[index].clone());
        self.feature.update(input, context)
    }

    fn schedule(&mut self, context: &mut Context) {
        let showing = context.environment.visible && context.tab == self.tab;
        let wanted = if showing { self.feature.wanted(context) } else { None };
        if wanted != self.request {
            self.pending = wanted.clone().map(|request| {
                Pending::start(&mut context.effects, request.delay(), move |stop| request.run(stop))
            });
            self.request = wanted;
        }
        self.feature.schedule_background(context);
        let timer = self.feature.timer().filter(|_| showing);
        self.is_timed = timer.is_some();
        context.effects.extend(timer.map(Effect::Timer));
    }

    fn elapse(&mut self, milliseconds: u32, context: &mut Context) {
        if self.is_timed {
            self.feature.elapse(milliseconds, context);
        }
    }

    fn take_job(&mut self, id: u32) -> Option<Job> {
        self.feature.take_background_job(id).or_else(|| self.pending.as_mut()?.take_job(id))
    }

    fn finish(&mut self, id: u32, context: &mut Context) -> Result<(), Panicked> {
        let Some(outcome) = self.pending.as_ref().and_then(|pending| pending.outcome(id)) else {
            return self.feature.finish_background(id, context);
        };
        self.pending = None;
        let answer = outcome?;
        self.request = None;
        self.feature.answer(answer, context);
        Ok(())
    }

    fn page(&mut self, context: &mut Context) -> Page {
        self.commands.clear();
        self.feature.page(&mut Ui::new(context, self.tab, &mut self.commands))
    }

    fn records(&mut self, context: &mut Context) -> Vec<Block> {
        self.commands.clear();
        self.feature.records(&mut Ui::new(context, self.tab, &mut self.commands))
    }

    fn rules(&self, context: &Context) -> Vec<Block> {
        self.feature.rules(context.words)
    }

    fn is_under_way(&self) -> bool {
        self.feature.is_under_way()
    }

    fn glance(&self, context: &Context) -> Glance {
        self.feature.glance(context.words)
    }

    fn widget_board(&self, context: &Context) -> Option<Board> {
        self.feature.widget_board(context.words)
    }
}
