//! Opening a code, and stepping through a replay, a proof or a way out.

use std::sync::Arc;

use stonestairs_core::adventure::{Action, Phase, Replay, Run, Setup};

use super::opening::{Opening, Origin, Purpose};
use super::puzzle::Puzzle;
use super::table::Table;
use super::{Adventure, Place, Search};
use crate::dungeon::Kind;
use crate::dungeon::parts::{self, Seek};
use crate::feature::Context;
use crate::job::Stop;
use crate::view::Tab;

pub(crate) enum Opened {
    Replay(Box<Viewer>),
    Puzzle(Box<Puzzle>),
}

/// What a viewer shows.
pub(super) enum Subject {
    Replay,
    Proof,
    /// The way out of this puzzle, to which leaving goes back.
    Solution(Box<Puzzle>),
}

pub(crate) struct Viewer {
    /// The run at the start, and on arriving at each later floor, so that a step back replays one
    /// floor at most.
    floors: Vec<Run>,
    /// The run at the step that shows.
    run: Run,
    pub(super) end: Run,
    pub(super) subject: Subject,
    origin: Origin,
    pub(super) is_playing: bool,
}

impl Opened {
    /// Reads a code and plays it through. The error is the message that says what is wrong.
    pub(super) fn read(code: &str, purpose: &Purpose, stop: Stop) -> Result<Self, &'static str> {
        let replay: Replay = code.parse().map_err(parts::complaint)?;
        let run = replay.verify().map_err(parts::complaint)?;
        let puzzle = match (purpose, replay.position()) {
            (Purpose::PostMortem, _) => Puzzle::from_death(&run, stop).ok_or("adventure-no-escape"),
            (Purpose::Solve(line), Some(position)) => Ok(Puzzle::new(&run, position, line.clone())),
            (_, Some(position)) => {
                Puzzle::shared(&run, position, stop).ok_or("adventure-no-puzzle")
            }
            (_, None) => {
                let viewer = Viewer::new(Run::new(run.setup()), run.history(), Subject::Replay);
                return Ok(Self::Replay(viewer));
            }
        };
        puzzle.map(Self::Puzzle)
    }
}

impl Viewer {
    pub(super) fn new(start: Run, line: &[Action], subject: Subject) -> Box<Self> {
        let (mut floors, mut end) = (vec![start.clone()], start.clone());
        for &action in line {
            if end.apply(action).is_ok() && matches!(action, Action::Descend(_)) {
                floors.push(end.clone());
            }
        }
        let origin = Origin::Board;
        Box::new(Self { floors, run: start, end, subject, origin, is_playing: false })
    }

    /// How many of its actions have been played, and how many it has.
    pub(super) fn progress(&self) -> (usize, usize) {
        let first = self.floors[0].history().len();
        (self.run.history().len() - first, self.end.history().len() - first)
    }

    pub(super) fn next_action(&self) -> Option<Action> {
        self.end.history().get(self.run.history().len()).copied()
    }

    fn arrivals(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.floors.iter().map(|run| run.history().len())
    }

    /// Goes to the moment after `step` actions, or to its start if that is later.
    fn jump(&mut self, step: usize) -> Table {
        let floor = self.floors.iter().rfind(|run| run.history().len() <= step);
        let table;
        (table, self.run) =
            Table::following(floor.unwrap_or(&self.floors[0]), &self.end.history()[..step]);
        table
    }
}

impl Adventure {
    /// Opens a replay or a puzzle that was pasted into the menu of `kind`.
    pub(crate) fn open_pasted(&mut self, replay: &Replay, kind: Kind) {
        self.open_code(replay.code().into(), Purpose::Watch, Origin::Menu(kind));
    }

    pub(super) fn open_code(&mut self, code: Arc<str>, purpose: Purpose, origin: Origin) {
        self.go(Place::Opening(Opening { code, purpose, origin, complaint: None }));
    }

    pub(super) fn show_opened(
        &mut self,
        opened: Result<Opened, &'static str>,
        context: &mut Context,
    ) {
        let Place::Opening(opening) = &mut self.place else { return };
        let origin = opening.origin;
        match opened {
            Err(complaint) => opening.complaint = Some(complaint),
            Ok(Opened::Replay(mut viewer)) => {
                viewer.origin = origin;
                self.watch(viewer);
            }
            Ok(Opened::Puzzle(mut puzzle)) => {
                puzzle.origin = origin;
                if let Origin::Records(run) | Origin::Book(run) = origin {
                    self.add_to_book(&mut puzzle, Some(run), context);
                }
                self.pose(puzzle);
            }
        }
    }

    pub(super) fn watch(&mut self, mut viewer: Box<Viewer>) {
        self.table = viewer.jump(0);
        self.go(Place::Viewer(viewer));
    }

    pub(super) fn watch_proof(&mut self) {
        if let Search::Found(line) = &self.flawless {
            self.watch(Viewer::new(self.arrival.clone(), line, Subject::Proof));
        }
    }

    pub(super) fn watch_solution(&mut self) {
        if let Place::Puzzle(puzzle) = &self.place {
            let subject = Subject::Solution(puzzle.clone());
            self.watch(Viewer::new(puzzle.start.clone(), &puzzle.line, subject));
        }
    }

    /// Hands back the position before the death on the board, or in the replay that shows.
    pub(super) fn play_death(&mut self) {
        match (&self.place, &self.escape) {
            (Place::Viewer(viewer), Search::Found(puzzle)) if viewer.end == self.saved.game.run => {
                self.pose(Box::new(Puzzle { origin: viewer.origin, ..Puzzle::clone(puzzle) }));
            }
            (Place::Viewer(viewer), _) if viewer.end.state().phase() == Phase::Dead => {
                self.open_code(self.shown_code().into(), Purpose::PostMortem, viewer.origin);
            }
            (Place::Board, Search::Found(puzzle)) => self.pose(puzzle.clone()),
            _ => {}
        }
    }

    pub(super) fn advance(&mut self) {
        let Place::Viewer(viewer) = &mut self.place else { return };
        if let Some(action) = viewer.next_action()
            && let Ok(events) = viewer.run.apply(action)
        {
            self.table.show(action, events, viewer.run.state().clone());
        }
        viewer.is_playing &= viewer.next_action().is_some();
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let Place::Viewer(viewer) = &mut self.place else { return };
        let (step, steps) = (viewer.run.history().len(), viewer.end.history().len());
        viewer.is_playing = matches!(seek, Seek::PlayOrPause) && !viewer.is_playing;
        let target = match seek {
            Seek::FloorBack => viewer.arrivals().rfind(|&start| start < step).unwrap_or(0),
            Seek::FloorOn => viewer.arrivals().find(|&start| start > step).unwrap_or(steps),
            Seek::Back => step.saturating_sub(1),
            Seek::On => return self.advance(),
            Seek::PlayOrPause => return,
        };
        self.table = viewer.jump(target);
    }

    /// Goes back from a replay or a puzzle to where it was opened.
    pub(super) fn leave(&mut self, context: &mut Context) {
        let origin = match std::mem::replace(&mut self.place, Place::Board) {
            Place::Viewer(viewer) => match viewer.subject {
                Subject::Solution(puzzle) => return self.pose(puzzle),
                _ => viewer.origin,
            },
            Place::Opening(opening) => opening.origin,
            Place::Puzzle(puzzle) => puzzle.origin,
            _ => Origin::Board,
        };
        self.return_to_board();
        match origin {
            Origin::Board => {}
            Origin::Records(_) => context.tab = Tab::Records,
            Origin::Book(_) => self.go(Place::Book(0)),
            Origin::Menu(kind) => self.open_menu(kind),
        }
    }

    /// The code of the replay or puzzle that shows, or else of the game on the board.
    pub(super) fn shown_code(&self) -> String {
        match &self.place {
            Place::Viewer(viewer) => viewer.end.replay().code(),
            Place::Puzzle(puzzle) => puzzle.code.to_string(),
            _ => self.saved.game.run.replay().code(),
        }
    }

    pub(super) fn shown_setup(&self) -> Setup {
        match &self.place {
            Place::Viewer(viewer) => viewer.end.setup(),
            Place::Puzzle(puzzle) => puzzle.start.setup(),
            _ => self.saved.game.run.setup(),
        }
    }
}
