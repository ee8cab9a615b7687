use serde::{Deserialize, Serialize};

use super::{Board, Choice, Foul, Illegal, Phase, Point, Rule, Seat, ShapeKind, Stone, swap2};

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Not over.
    Playing,
    /// Won by a five, or by the other side's resignation or foul.
    Won(Stone),
    /// The side to move has nowhere left to play.
    Draw,
}

/// A game under one rule: where it started, what was played, and how it stands.
///
/// It is stored as its start and its moves, and restoring plays them again, so a restored game is
/// always a legal one.
///
/// ```
/// use stonestairs_core::gomoku::{Choice, Game, Phase, Rule, Seat, Stone};
///
/// let mut game = Game::swap2(Rule::Standard, 15)?;
/// for point in ["h8", "h9", "k11"] {
///     game.play(point.parse()?)?;
/// }
/// assert_eq!(game.phase(), Phase::SecondChooses);
/// game.choose(Choice::Black)?;
/// assert_eq!((game.seat_to_act(), game.side()), (Seat::First, Stone::White));
///
/// let restored: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
/// assert_eq!(restored, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rule: Rule,
    board: Board,
    first_side: Stone,
    moves: Vec<Point>,
    swap2: Option<Vec<Choice>>,
    end: Option<End>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum End {
    Five(Stone, Vec<Point>),
    Foul(Foul),
    Resigned(Stone),
    Draw,
}

/// The classic game: freestyle on 15×15.
impl Default for Game {
    fn default() -> Self {
        Self::start(Rule::Freestyle, Board::default(), Stone::Black)
    }
}

impl Game {
    /// An empty board, with Black to move.
    pub fn new(rule: Rule, size: u8) -> Result<Self, Illegal> {
        Ok(Self::start(rule, Board::new(size)?, Stone::Black))
    }

    /// An empty board, to be opened by Swap2.
    pub fn swap2(rule: Rule, size: u8) -> Result<Self, Illegal> {
        Ok(Self { swap2: Some(Vec::new()), ..Self::new(rule, size)? })
    }

    /// A game that starts from any stones, with `side` to move. It may be over already.
    pub fn from_position(rule: Rule, board: Board, side: Stone) -> Result<Self, Illegal> {
        let mut game = Self::start(rule, board, side);
        let five = |stone| game.board.points_of(stone).find_map(|point| game.five(point, stone));
        game.end = match (five(Stone::Black), five(Stone::White)) {
            (Some(_), Some(_)) => return Err(Illegal::BothWon),
            (black, white) => black.or(white).or_else(|| game.draw()),
        };
        Ok(game)
    }

    /// The stones alone, with `side` to move: no moves, Swap2 choices or resignation.
    #[must_use]
    pub fn position(&self, side: Stone) -> Self {
        Self::from_position(self.rule, self.board.clone(), side)
            .expect("no game has a five for each side")
    }

    fn start(rule: Rule, board: Board, first_side: Stone) -> Self {
        Self { rule, board, first_side, moves: Vec::new(), swap2: None, end: None }
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The stones as they stand now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far, without the stones that the game was set up with.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// Whether the game started from anything but an empty board with Black to move.
    pub fn has_setup(&self) -> bool {
        self.first_side != Stone::Black || self.board.stones().count() != self.moves.len()
    }

    /// The colour of the next stone.
    pub fn side(&self) -> Stone {
        self.side_at(self.moves.len())
    }

    /// The colour of the move with this index.
    pub fn side_at(&self, index: usize) -> Stone {
        if index.is_multiple_of(2) { self.first_side } else { !self.first_side }
    }

    /// Whether the game goes on, and how it ended.
    pub fn status(&self) -> Status {
        match self.end {
            None => Status::Playing,
            Some(End::Five(winner, _)) => Status::Won(winner),
            Some(End::Foul(_)) => Status::Won(Stone::White),
            Some(End::Resigned(loser)) => Status::Won(!loser),
            Some(End::Draw) => Status::Draw,
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// The row that won, from one end to the other; empty unless one did.
    pub fn winning_line(&self) -> &[Point] {
        if let Some(End::Five(_, line)) = &self.end { line } else { &[] }
    }

    /// The side that resigned, if one did.
    pub fn resigned(&self) -> Option<Stone> {
        if let Some(End::Resigned(loser)) = self.end { Some(loser) } else { None }
    }

    /// The foul with which Black lost: see [`Game::play_recorded`].
    pub fn losing_foul(&self) -> Option<Foul> {
        if let Some(End::Foul(foul)) = self.end { Some(foul) } else { None }
    }

    /// The points forbidden to Black, whoever is to move: none except in a renju game that goes on.
    pub fn forbidden(&self) -> Vec<(Point, Foul)> {
        let applies = self.rule == Rule::Renju && !self.is_over();
        if applies { self.board.forbidden().collect() } else { Vec::new() }
    }

    /// Whether the next stone may go on `point`, and if not, why.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        self.require_playing()?;
        if !self.phase().choices().is_empty() {
            return Err(Illegal::ChoiceDue);
        }
        self.board.require_free(point)?;
        match self.rule.restricts(self.side()).then(|| self.board.foul(point)).flatten() {
            Some(foul) => Err(Illegal::Forbidden(point, foul)),
            None => Ok(()),
        }
    }

    /// Every point on which the next stone may go, in order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> {
        self.board.free_points().filter(|&point| self.check(point).is_ok())
    }

    /// Places the next stone.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.check(point)?;
        let stone = self.push(point);
        self.end = self.five(point, stone).or_else(|| self.draw());
        Ok(())
    }

    /// Like [`Game::play`], but as at a real board: a forbidden move stands, and loses.
    pub fn play_recorded(&mut self, point: Point) -> Result<(), Illegal> {
        match self.play(point) {
            Err(Illegal::Forbidden(_, foul)) => {
                self.push(point);
                self.end = Some(End::Foul(foul));
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Ends the game as a loss for `loser`.
    pub fn resign(&mut self, loser: Stone) -> Result<(), Illegal> {
        self.require_playing()?;
        self.end = Some(End::Resigned(loser));
        Ok(())
    }

    /// Takes back the last stone, Swap2 choice or resignation. False when there is none.
    pub fn undo(&mut self) -> bool {
        if self.resigned().is_none() {
            let stones = self.moves.len();
            let just_made = |choices: &&mut Vec<Choice>| {
                choices.len().checked_sub(1).map(swap2::stones_before) == Some(stones)
            };
            if let Some(choices) = self.swap2.as_mut().filter(just_made) {
                choices.pop();
            } else if let Some(point) = self.moves.pop() {
                self.board.remove(point);
            } else {
                return false;
            }
        }
        self.end = None;
        true
    }

    /// The game as it stood after `moves` moves and any choice that followed them, before any
    /// resignation. `rewound(0)` holds the stones that it was set up with.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > moves || game.resigned().is_some() {
            game.undo();
        }
        game
    }

    /// The Swap2 choices made so far, or `None` in a game without Swap2.
    pub fn swap2_choices(&self) -> Option<&[Choice]> {
        self.swap2.as_deref()
    }

    /// Where the opening stands.
    pub fn phase(&self) -> Phase {
        self.swap2_choices().map_or(Phase::Play, |choices| Phase::after(self.moves.len(), choices))
    }

    /// Makes one of the choices that [`Phase::choices`] offers.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Illegal> {
        self.require_playing()?;
        if !self.phase().choices().contains(&choice) {
            return Err(Illegal::NotOnOffer);
        }
        self.swap2.get_or_insert_default().push(choice);
        Ok(())
    }

    /// A player's colour, or `None` until Swap2 has settled it.
    pub fn colour_of(&self, seat: Seat) -> Option<Stone> {
        let first = self.swap2_choices().map_or(Some(Stone::Black), swap2::first_colour)?;
        Some(if seat == Seat::First { first } else { !first })
    }

    /// The player who places the next stone or makes the next choice.
    pub fn seat_to_act(&self) -> Seat {
        match self.phase() {
            Phase::PlaceThree | Phase::FirstChooses => Seat::First,
            Phase::Play if self.colour_of(Seat::First) == Some(self.side()) => Seat::First,
            Phase::SecondChooses | Phase::PlaceTwo | Phase::Play => Seat::Second,
        }
    }

    fn require_playing(&self) -> Result<(), Illegal> {
        if self.is_over() { Err(Illegal::GameOver) } else { Ok(()) }
    }

    fn push(&mut self, point: Point) -> Stone {
        let stone = self.side();
        self.board.set(point, stone);
        self.moves.push(point);
        stone
    }

    fn five(&self, point: Point, stone: Stone) -> Option<End> {
        if !self.board.makes_five(point, stone, self.rule) {
            return None;
        }
        let mut shapes = self.board.shapes(point, stone, self.rule).into_iter();
        shapes.find(|shape| shape.kind == ShapeKind::Five).map(|five| End::Five(stone, five.stones))
    }

    fn draw(&self) -> Option<End> {
        let stuck = self.phase() == Phase::Play && self.legal_moves().next().is_none();
        stuck.then_some(End::Draw)
    }
}
