//! Playing one's own death: a position from which the hero could have lived, to be solved.

use std::sync::Arc;

use stonestairs_core::adventure::{Action, Phase, Run};
use stonestairs_engine::adventure::{self as engine, PostMortem, Verdict};

use super::opening::{Origin, Purpose};
use super::records::Death;
use super::table::Table;
use super::{Adventure, Place};
use crate::feature::Context;
use crate::job::Stop;

#[derive(Clone)]
pub(crate) struct Puzzle {
    pub(super) start: Run,
    pub(super) code: Arc<str>,
    /// A way out: it clears the floor.
    pub(super) line: Vec<Action>,
    /// The id of the run that died, if it is the player's own.
    pub(super) run: Option<u32>,
    pub(super) origin: Origin,
    /// What is known of the position that the player has reached, once it has been judged.
    pub(super) verdict: Option<Verdict>,
    /// The player has had a try of their own, so the way out may be shown.
    pub(super) is_tried: bool,
}

impl Puzzle {
    pub(super) fn new(run: &Run, position: usize, line: Vec<Action>) -> Box<Self> {
        Box::new(Self {
            start: run.rewound(position),
            code: run.replay().at(position).code().into(),
            line,
            run: None,
            origin: Origin::Board,
            verdict: None,
            is_tried: false,
        })
    }

    pub(super) fn from_death(run: &Run, stop: Stop) -> Option<Box<Self>> {
        let PostMortem::Escape(escape) = engine::post_mortem(run, stop)? else { return None };
        Some(Self::new(run, escape.position, escape.line))
    }

    /// The puzzle that a code names, if a way out of it is found.
    pub(super) fn shared(run: &Run, position: usize, stop: Stop) -> Option<Box<Self>> {
        match engine::judge(run.rewound(position).state(), stop)? {
            Verdict::Open(line) => Some(Self::new(run, position, line)),
            // A post-mortem searches for longer, and may be what made the code.
            _ => Self::from_death(run, stop).filter(|it| it.start.history().len() == position),
        }
    }
}

impl Adventure {
    /// Sets a puzzle out from its start.
    pub(super) fn pose(&mut self, mut puzzle: Box<Puzzle>) {
        puzzle.verdict = Some(Verdict::Open(puzzle.line.clone()));
        self.table = Table::new(puzzle.start.state().clone());
        self.go(Place::Puzzle(puzzle));
    }

    pub(super) fn add_to_book(
        &mut self,
        puzzle: &mut Puzzle,
        run: Option<u32>,
        context: &mut Context,
    ) {
        puzzle.run = run;
        let records = &mut self.saved.records;
        let Some((run, past)) =
            run.and_then(|id| Some((id, records.runs.get(&mut context.store, id)?)))
        else {
            return;
        };
        let state = puzzle.start.state();
        let death = Death {
            run,
            date: past.date,
            class: state.hero().class,
            floor: state.floor(),
            hp: state.hero().hp,
            code: Arc::clone(&puzzle.code),
            line: puzzle.line.clone(),
        };
        records.add_death(death, context);
        self.save(context);
    }

    pub(super) fn open_death(&mut self, id: u32, context: &mut Context) {
        if let Some(death) = self.saved.records.book.get(&mut context.store, id) {
            let purpose = Purpose::Solve(death.line.clone());
            self.open_code(Arc::clone(&death.code), purpose, Origin::Book(death.run));
        }
    }

    /// Takes in a move of the player's in a puzzle. It is left to the judge unless it is plain.
    pub(super) fn note_attempt(&mut self, context: &mut Context) {
        let Place::Puzzle(puzzle) = &mut self.place else { return };
        puzzle.verdict = match self.table.state.phase() {
            Phase::Fight => {
                let rest = puzzle.line.strip_prefix(self.table.actions.as_slice());
                rest.map(|rest| Verdict::Open(rest.to_vec()))
            }
            Phase::Dead => Some(Verdict::Lost),
            _ => Some(Verdict::Lived),
        };
        puzzle.is_tried |= matches!(puzzle.verdict, Some(Verdict::Lost | Verdict::Lived));
        if let (Some(Verdict::Lived), Some(run)) = (&puzzle.verdict, puzzle.run) {
            Arc::make_mut(&mut self.saved.records.solved).insert(run, true);
            self.save(context);
        }
    }

    pub(super) fn take_verdict(&mut self, verdict: Option<Verdict>) {
        if let Place::Puzzle(puzzle) = &mut self.place {
            puzzle.is_tried |= !matches!(verdict, Some(Verdict::Open(_)));
            puzzle.verdict = verdict.or(Some(Verdict::Unclear));
        }
    }

    pub(super) fn retry_puzzle(&mut self) {
        if let Place::Puzzle(puzzle) = &self.place {
            self.pose(Box::new(Puzzle { is_tried: true, ..Puzzle::clone(puzzle) }));
        }
    }
}
