//! What a game must provide in order to fill a tab, and what it gets in return.

use fluent_bundle::FluentArgs;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::job::{Job, Panicked, Stop};
use crate::store::Store;
use crate::upload::Upload;
use crate::view::{Block, Board, Button, Screen, Sheet, Slot, Tab, Tone};
use crate::wording::Words;
use crate::{Direction, Effect, Environment, Failure, Glance, Setup, Shortcut};

/// Whether this is the Previewer's JavaScript build, where searches may take a smaller budget.
pub(crate) const SLOW_TARGET: bool = cfg!(target_arch = "wasm32");

/// A game and the pages around it.
pub(crate) trait Feature: Send + Sized {
    /// What its buttons stand for.
    type Command: Clone + Send;
    /// Its slow work.
    type Request: Request;

    /// Loads what was saved.
    fn open(context: &mut Context) -> Self;

    /// Carries out what the player did, and saves. On an error nothing has changed.
    fn update(&mut self, input: Input<Self::Command>, context: &mut Context)
    -> Result<(), Failure>;

    /// The slow work that the present state calls for. It is asked after every event while its tab
    /// shows. Work that is no longer wanted is cancelled and its answer dropped, so an answer is
    /// always for the present state.
    fn wanted(&self, context: &Context) -> Option<Self::Request>;

    /// Takes the answer to the request that is still wanted.
    fn answer(&mut self, answer: <Self::Request as Request>::Output, context: &mut Context);

    /// Starts jobs of its own, such as a database's. It is called after every event, whichever tab
    /// shows, and nothing cancels them.
    fn schedule_background(&mut self, _: &mut Context) {}

    /// The job with this id, if it is one of those.
    fn take_background_job(&mut self, _: u32) -> Option<Job> {
        None
    }

    /// Takes the outcome of the job with this id, if it is one of those.
    fn finish_background(&mut self, _: u32, _: &mut Context) -> Result<(), Panicked> {
        Ok(())
    }

    /// While a clock runs, the milliseconds until the screen next changes. It is asked after every
    /// event while its tab shows, so a clock stops by itself when the player looks away.
    fn timer(&self) -> Option<u32> {
        None
    }

    /// Takes the time that has passed since the last event, if it asked for a timer then.
    fn elapse(&mut self, _milliseconds: u32, _context: &mut Context) {}

    /// Its tab's content.
    fn page(&self, ui: &mut Ui<Self::Command>) -> Page;

    /// Its part of the Records tab.
    fn records(&self, ui: &mut Ui<Self::Command>) -> Vec<Block>;

    /// Its rules, for the About tab.
    fn rules(&self, words: Words) -> Vec<Block>;

    /// Whether the player has begun a game that has not ended.
    fn is_under_way(&self) -> bool;

    /// Its lines on the widget.
    fn glance(&self, words: Words) -> Glance;

    /// The board that those lines speak of.
    fn widget_board(&self, _words: Words) -> Option<Board> {
        None
    }
}

/// Slow work. It holds all that it depends on, so two equal requests have the same answer.
pub(crate) trait Request: Clone + PartialEq + Send + 'static {
    type Output: Send + 'static;

    /// Does the work, off the UI thread. Once `stop` is true, the answer is dropped unread.
    fn run(&self, stop: Stop) -> Self::Output;

    /// How many milliseconds to wait first, for steps that the player should see one by one.
    fn delay(&self) -> u32 {
        0
    }
}

/// What the player did. Input on the board arrives only while a board shows and no dialog does.
pub(crate) enum Input<C> {
    /// An enabled button of the current view was pressed, or its key was.
    Press(C),
    /// Text was entered for a field or a chart.
    Enter(C, String),
    Tap(i32, i32),
    Hold(i32, i32),
    Swipe(Direction),
    /// An arrow key that no button has.
    Arrow(Direction),
    /// Any other key that no button has.
    Key(String),
    /// A picked file.
    File(Upload),
    /// The widget was tapped: show the game in progress.
    Launch,
    /// One of this game's shortcuts on the app's icon was tapped.
    Shortcut(Shortcut),
    /// A save has been written or has failed, or the environment has changed.
    Refresh,
}

impl<C> Input<C> {
    /// The same input, with another command if it has one.
    pub(crate) fn map<D>(self, command: impl FnOnce(C) -> D) -> Input<D> {
        match self {
            Self::Press(pressed) => Input::Press(command(pressed)),
            Self::Enter(pressed, text) => Input::Enter(command(pressed), text),
            Self::Tap(x, y) => Input::Tap(x, y),
            Self::Hold(x, y) => Input::Hold(x, y),
            Self::Swipe(direction) => Input::Swipe(direction),
            Self::Arrow(direction) => Input::Arrow(direction),
            Self::Key(key) => Input::Key(key),
            Self::File(bytes) => Input::File(bytes),
            Self::Launch => Input::Launch,
            Self::Shortcut(shortcut) => Input::Shortcut(shortcut),
            Self::Refresh => Input::Refresh,
        }
    }
}

/// The most bytes that an entered text, or a file in Base64, may have.
pub(crate) const FILE_LIMIT: u32 = 8 * 1024 * 1024;

/// A tab's content.
pub(crate) struct Page {
    pub(crate) screen: Screen,
    pub(crate) sheet: Option<Sheet>,
}

/// Everything outside a game that it may use.
pub(crate) struct Context {
    pub(crate) store: Store,
    pub(crate) words: Words,
    pub(crate) environment: Environment,
    /// The tab that is showing. A game may set it, to go from Records to its own page.
    pub(crate) tab: Tab,
    pub(crate) effects: Vec<Effect>,
    entropy: ChaCha8Rng,
}

impl Context {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            store: Store::open(setup.folder.as_deref()),
            words: Words::for_locale(&setup.environment.locale),
            environment: setup.environment,
            tab: Tab::default(),
            effects: Vec::new(),
            entropy: ChaCha8Rng::seed_from_u64(setup.entropy),
        }
    }

    /// A number that differs from launch to launch.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.entropy.next_u64()
    }

    /// For `say!`.
    pub(crate) fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> String {
        self.words.format(key, arguments)
    }
}

/// Makes a view's buttons, and remembers what each stands for.
pub(crate) struct Ui<'a, C> {
    /// Building a view changes nothing here, but may read a page of history from the store.
    pub(crate) context: &'a mut Context,
    owner: Tab,
    commands: &'a mut Vec<C>,
    /// How many buttons the view had before the first of `commands`.
    earlier: usize,
}

impl<'a, C> Ui<'a, C> {
    pub(crate) fn new(context: &'a mut Context, owner: Tab, commands: &'a mut Vec<C>) -> Self {
        Self { context, owner, commands, earlier: 0 }
    }

    /// Builds a part of the view whose commands are of another type.
    pub(crate) fn within<D, R>(
        &mut self,
        wrap: impl Fn(D) -> C,
        build: impl FnOnce(&mut Ui<D>) -> R,
    ) -> R {
        let (owner, earlier) = (self.owner, self.earlier + self.commands.len());
        let mut commands = Vec::new();
        let built =
            build(&mut Ui { context: self.context, owner, commands: &mut commands, earlier });
        self.commands.extend(commands.into_iter().map(wrap));
        built
    }

    /// A button whose id is also the name of its label's message.
    pub(crate) fn button(&mut self, id: &str, command: C) -> Button {
        self.labelled(id, say!(self, id), command)
    }

    /// A button with a label of its own.
    pub(crate) fn labelled(&mut self, id: impl Into<String>, label: String, command: C) -> Button {
        self.commands.push(command);
        Button {
            id: id.into(),
            label,
            icon: None,
            badge: None,
            tone: Tone::Plain,
            disabled: false,
            selected: false,
            key: None,
            slot: Slot { owner: self.owner, index: self.earlier + self.commands.len() - 1 },
        }
    }

    /// The button for [`Screen::back`].
    pub(crate) fn back(&mut self, command: C) -> Option<Button> {
        Some(self.button("back", command).icon("back").key("escape"))
    }

    /// The button for [`Screen::cancel`].
    pub(crate) fn cancel(&mut self, command: C) -> Option<Button> {
        Some(self.labelled("cancel-aim", say!(self, "cancel"), command).key("escape"))
    }

    /// The button for [`Sheet::dismiss`].
    pub(crate) fn dismiss(&mut self, command: C) -> Option<Button> {
        Some(self.button("close", command).icon("close").key("escape"))
    }

    /// Buttons that turn the pages of a list, counted from 0. There are none for a single page.
    pub(crate) fn pager(
        &mut self,
        page: usize,
        pages: usize,
        turn: impl Fn(usize) -> C,
    ) -> Vec<Block> {
        if pages <= 1 {
            return Vec::new();
        }
        let newer = self.button("page-previous", turn(page.saturating_sub(1))).enabled(page > 0);
        let older = self.button("page-next", turn(page + 1)).enabled(page + 1 < pages);
        let place = say!(self, "page-place", page = page + 1, pages = pages);
        vec![Block::text(place, Tone::Muted), Block::Buttons(vec![newer, older])]
    }

    /// For `say!`.
    pub(crate) fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> String {
        self.context.format(key, arguments)
    }
}
