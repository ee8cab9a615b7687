//! The floor that shows, and the action that the player is making up on it.
//!
//! A harmless step, attack or wait takes one gesture. Anything else is shown first, and the same
//! gesture again takes it.

use stonestairs_core::adventure::{
    Action, Cell, Cells, Direction, Event, Feats, Phase, Run, Skill, State, Terrain,
};

use super::forecast;
use super::journal::Journal;
use super::walking::step_toward;

pub(super) struct Table {
    pub(super) state: State,
    /// The state before the last action, and what that did, if it was taken just now.
    pub(super) before: State,
    pub(super) events: Vec<Event>,
    /// The feats that it did for the first time.
    pub(super) new_feats: Feats,
    /// The actions that have led here.
    pub(super) actions: Vec<Action>,
    pub(super) journal: Journal,
    pub(super) gesture: Gesture,
    /// Why the last input did nothing.
    pub(super) notice: Option<Notice>,
}

/// An input that takes more than one event. Any other input ends it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Gesture {
    #[default]
    None,
    Aiming(Tool),
    Previewing(Action),
}

/// A button under the board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Skill(Skill),
    Bomb,
    Scroll,
    Wait,
}

#[derive(Clone, Copy)]
pub(super) enum Notice {
    Message(&'static str),
    /// The hero has too little of the resource.
    Unpaid(Skill),
    Useless(Tool),
    WrongWay(Tool),
}

impl Tool {
    fn of(action: Action) -> Option<Self> {
        match action {
            Action::Use(skill) | Action::Aim(skill, _) => Some(Self::Skill(skill)),
            Action::Bomb(_) => Some(Self::Bomb),
            Action::Scroll => Some(Self::Scroll),
            Action::Wait => Some(Self::Wait),
            _ => None,
        }
    }

    /// Its action in a direction, if it is aimed.
    fn toward(self, direction: Direction) -> Option<Action> {
        match self {
            Self::Skill(skill) if skill.is_aimed() => Some(Action::Aim(skill, direction)),
            Self::Bomb => Some(Action::Bomb(direction)),
            _ => None,
        }
    }
}

impl Gesture {
    /// The button that it began with.
    pub(super) fn tool(self) -> Option<Tool> {
        match self {
            Self::None => None,
            Self::Aiming(tool) => Some(tool),
            Self::Previewing(action) => Tool::of(action),
        }
    }

    /// The same, if it is aimed.
    fn aimed_tool(self) -> Option<Tool> {
        self.tool().filter(|tool| tool.toward(Direction::Up).is_some())
    }
}

impl Table {
    pub(super) fn new(state: State) -> Self {
        Self {
            before: state.clone(),
            state,
            events: Vec::new(),
            new_feats: Feats::NONE,
            actions: Vec::new(),
            journal: Journal::default(),
            gesture: Gesture::None,
            notice: None,
        }
    }

    /// The table and the run after `history`, of which `start` has played the first part.
    pub(super) fn following(start: &Run, history: &[Action]) -> (Self, Run) {
        let (mut table, mut run) = (Self::new(start.state().clone()), start.clone());
        let (floor, route) = (table.state.floor(), table.state.route());
        table.journal.add(&[Event::Descended { floor, route }], &table.state);
        table.actions = start.history().to_vec();
        for &action in history.iter().skip(start.history().len()) {
            if let Ok(events) = run.apply(action) {
                table.show(action, events, run.state().clone());
            }
        }
        table.before = table.state.clone();
        table.events.clear();
        (table, run)
    }

    /// Shows an action that has been taken, and says how many lines it adds to the log.
    pub(super) fn show(&mut self, action: Action, events: Vec<Event>, after: State) -> usize {
        self.before = std::mem::replace(&mut self.state, after);
        self.actions.push(action);
        self.events = events;
        self.new_feats = Feats::NONE;
        let is_descent = matches!(action, Action::Descend(_));
        self.journal.add(&self.events, if is_descent { &self.state } else { &self.before })
    }

    /// Ends the gesture in progress, and gives it.
    pub(super) fn interrupt(&mut self) -> Gesture {
        self.notice = None;
        std::mem::take(&mut self.gesture)
    }

    /// The cell under a touch, if that is on the floor.
    pub(super) fn cell(&self, x: i32, y: i32) -> Option<Cell> {
        let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?)?;
        self.state.cells().has(cell).then_some(cell)
    }

    /// The cells to tap for the tool that is being aimed.
    pub(super) fn targets(&self) -> Cells {
        let uses = self.gesture.aimed_tool().into_iter().flat_map(|tool| self.uses(tool));
        uses.filter_map(|action| self.state.target(action)).collect()
    }

    fn uses(&self, tool: Tool) -> impl Iterator<Item = Action> {
        self.state.actions().filter(move |&action| Tool::of(action) == Some(tool))
    }

    pub(super) fn can_use(&self, tool: Tool) -> bool {
        self.uses(tool).next().is_some()
    }

    /// The step or attack that a cell next to the hero stands for.
    pub(super) fn move_onto(&self, cell: Cell) -> Option<Action> {
        let action = Action::Move(self.state.hero().cell.toward(cell));
        (self.state.target(action) == Some(cell)).then_some(action)
    }

    /// Presses a button. Like the other gestures, it gives the action to take now, if any.
    pub(super) fn pick(&mut self, tool: Tool, previews_all: bool) -> Option<Action> {
        let earlier = self.interrupt();
        let uses: Vec<_> = self.uses(tool).collect();
        let hero = self.state.hero();
        match (earlier, tool, &uses[..]) {
            (Gesture::Previewing(action), ..) if earlier.tool() == Some(tool) => {
                return Some(action);
            }
            (Gesture::Aiming(_), ..) if earlier.tool() == Some(tool) => {}
            (_, Tool::Skill(skill), _) if hero.resource < hero.cost(skill) => {
                self.notice = Some(Notice::Unpaid(skill));
            }
            (.., []) => self.notice = Some(Notice::Useless(tool)),
            (.., &[only]) => return self.propose(only, earlier, previews_all),
            _ => self.gesture = Gesture::Aiming(tool),
        }
        None
    }

    pub(super) fn swipe(&mut self, direction: Direction, previews_all: bool) -> Option<Action> {
        let earlier = self.interrupt();
        let aimed = earlier.aimed_tool().and_then(|tool| tool.toward(direction));
        let action = aimed.unwrap_or(Action::Move(direction));
        if self.state.allows(action) {
            return self.propose(action, earlier, previews_all);
        }
        if let Some(tool) = earlier.aimed_tool() {
            self.notice = Some(Notice::WrongWay(tool));
        } else if self.state.hero().webbed {
            self.notice = Some(Notice::Message("dungeon-webbed"));
        }
        None
    }

    /// Whether a tap on `cell` asks what is there, and not to act on it or walk to it.
    pub(super) fn is_inspected_by_tap(&self, cell: Cell) -> bool {
        let state = &self.state;
        if state.phase() != Phase::Fight {
            return self.stairs_at(cell).is_none();
        }
        let is_confirmed =
            matches!(self.gesture, Gesture::Previewing(it) if state.target(it) == Some(cell));
        let is_free = state.walkable().has(cell)
            && state.monster_at(cell).is_none()
            && cell != state.hero().cell;
        !(is_confirmed || is_free || self.gesture.aimed_tool().is_some())
            && self.move_onto(cell).is_none()
    }

    fn stairs_at(&self, cell: Cell) -> Option<Action> {
        let is_open =
            self.state.phase() == Phase::Stairs && self.state.terrain(cell) == Terrain::Stairs;
        self.state.actions().find(|&action| is_open && self.state.target(action) == Some(cell))
    }

    pub(super) fn tap(&mut self, cell: Cell, previews_all: bool) -> Option<Action> {
        let earlier = self.interrupt();
        let leads_here = |&action: &Action| self.state.target(action) == Some(cell);
        let action = match (earlier, earlier.aimed_tool()) {
            _ if self.state.phase() != Phase::Fight => return self.stairs_at(cell),
            (Gesture::Previewing(action), _) if leads_here(&action) => action,
            (_, Some(tool)) => self.uses(tool).find(leads_here)?,
            // The next cell is a step of the player's own, and may cost what they like.
            _ => match self.move_onto(cell).map_or_else(|| step_toward(&self.state, cell), Ok) {
                Ok(step) => step,
                Err(objection) => {
                    self.notice = Some(Notice::Message(objection));
                    return None;
                }
            },
        };
        self.propose(action, earlier, previews_all)
    }

    fn propose(&mut self, action: Action, earlier: Gesture, previews_all: bool) -> Option<Action> {
        let preview = self.state.preview(action).ok()?;
        let is_plain = matches!(action, Action::Move(_) | Action::Wait);
        let is_free = !forecast::is_harmful(&preview) && !forecast::wastes_potion(&preview);
        // A fatal move is asked about in a dialog, which shows it too.
        let needs_no_showing = is_plain && (preview.fatal || is_free && !previews_all);
        if needs_no_showing || earlier == Gesture::Previewing(action) {
            return Some(action);
        }
        self.gesture = Gesture::Previewing(action);
        None
    }
}
