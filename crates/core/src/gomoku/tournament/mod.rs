//! A game as tournaments play it: an opening rule, passes, draw offers and losses on time.

mod decision;
mod opening_rule;
mod saved;

use serde::{Deserialize, Serialize};

pub use self::decision::{Decision, Duty, Ending, Zone};
pub use self::opening_rule::OpeningRule;
use self::opening_rule::Stage;
use self::saved::Saved;
use super::symmetry::Symmetries;
use super::{Choice, Game, Illegal, Opening, Point, Rule, Seat, Status, Stone};

/// Nobody passes or offers a draw before so many stones stand, when every opening is over.
const OPENING_STONES: usize = 6;
/// How many fifth moves are offered where the rule lets nobody name the number.
const USUAL_OFFERS: u8 = 2;

/// Two players, an opening rule, and the log of what they decided.
///
/// The first player holds Black until someone swaps. It is stored as its log, and restoring plays
/// that again, so a restored match is always a legal one.
///
/// ```
/// use stonestairs_core::gomoku::{Decision, Duty, Match, OpeningRule, Rule, Seat, Stone};
///
/// let mut played = Match::new(Rule::Renju, 15, OpeningRule::Rif)?.starting_from("D11".parse()?)?;
/// played.decide(Decision::take(Stone::Black))?;
/// played.decide(Decision::Stone("h10".parse()?))?;
/// assert_eq!((played.seat_to_act(), played.duty()), (Seat::Second, Some(Duty::Offer)));
///
/// played.decide(Decision::Offer("g8".parse()?))?;
/// assert!(played.decide(Decision::Offer("i8".parse()?)).is_err(), "it mirrors g8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Match {
    start: Game,
    opening_rule: OpeningRule,
    log: Vec<(Seat, Decision)>,
    /// How much of the log was set before the players sat down.
    given: usize,
    game: Game,
    /// What is left of the opening.
    stages: &'static [Stage],
    black: Seat,
    offer_count: u8,
    offers: Vec<Point>,
    draw_offer: Option<Seat>,
    has_just_passed: bool,
    ending: Option<Ending>,
}

impl Match {
    /// An empty board.
    pub fn new(rule: Rule, size: u8, opening_rule: OpeningRule) -> Result<Self, Illegal> {
        let game = if opening_rule == OpeningRule::Swap2 { Game::swap2 } else { Game::new };
        let start = game(rule, size)?;
        let fits = opening_rule.fits(rule, size);
        fits.then(|| Self::begin(start, opening_rule)).ok_or(Illegal::UnfitOpening)
    }

    /// The same new match with an opening's three stones on the board, and no swap so far.
    pub fn starting_from(mut self, opening: Opening) -> Result<Self, Illegal> {
        if !self.opening_rule.admits_openings() || self.game.board().stones().next().is_some() {
            return Err(Illegal::UnfitOpening);
        }
        for point in opening.moves(self.game.board().size()) {
            if let Some(Duty::Choose(_)) = self.duty() {
                self.decide(Decision::take(self.colour_of(self.seat_to_act())))?;
            }
            self.decide(Decision::Stone(point))?;
        }
        Ok(Self { given: self.log.len(), ..self })
    }

    fn begin(start: Game, opening_rule: OpeningRule) -> Self {
        Self {
            game: start.clone(),
            start,
            opening_rule,
            log: Vec::new(),
            given: 0,
            stages: opening_rule.stages(),
            black: Seat::First,
            offer_count: USUAL_OFFERS,
            offers: Vec::new(),
            draw_offer: None,
            has_just_passed: false,
            ending: None,
        }
    }

    /// The opening rule.
    pub fn opening_rule(&self) -> OpeningRule {
        self.opening_rule
    }

    /// The board before any decision.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The stones and the side to move. A game has no passes, so this one starts after the last.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Every decision so far, and whose it was.
    pub fn log(&self) -> &[(Seat, Decision)] {
        &self.log
    }

    /// How many of the first decisions came from [`Match::starting_from`].
    pub fn given(&self) -> usize {
        self.given
    }

    /// The moves so far. The sides take turns, and `None` is a pass.
    pub fn moves(&self) -> impl Iterator<Item = Option<Point>> {
        self.log.iter().filter_map(|&(_, decision)| match decision {
            Decision::Stone(point) | Decision::Pick(point) => Some(Some(point)),
            Decision::Pass => Some(None),
            _ => None,
        })
    }

    /// Which of the 26 openings it began with, if any.
    pub fn opening(&self) -> Option<Opening> {
        let first: Vec<_> = self.moves().flatten().take(3).collect();
        Opening::of_moves(&first, self.game.board().size()).filter(|_| !self.start.has_setup())
    }

    /// Whether it goes on, and how it ended.
    pub fn status(&self) -> Status {
        match self.ending {
            None => self.game.status(),
            Some(Ending::Time(loser)) => Status::Won(!loser),
            Some(Ending::Agreement | Ending::Passes) => Status::Draw,
        }
    }

    /// Its end, if [`Match::game`] doesn't show it.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// What the player to act must do, or `None` when it is over.
    pub fn duty(&self) -> Option<Duty> {
        let duty = self.stages.first().map_or(Duty::Play, |stage| stage.duty);
        (self.status() == Status::Playing).then_some(duty)
    }

    /// The player who makes the next decision.
    pub fn seat_to_act(&self) -> Seat {
        self.holder(self.stages.first().map_or(self.game.side(), |stage| stage.by))
    }

    /// The colour that a player holds now.
    pub fn colour_of(&self, seat: Seat) -> Stone {
        if seat == self.black { Stone::Black } else { Stone::White }
    }

    /// The player who holds a colour now.
    pub fn holder(&self, colour: Stone) -> Seat {
        if colour == Stone::Black { self.black } else { !self.black }
    }

    /// Whether the colours can still change hands.
    pub fn may_swap(&self) -> bool {
        opening_rule::has_swap(self.stages)
    }

    /// The fifth moves that have been offered. They are kept after one has been picked.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// The points that can still be offered, one of each set that are the same offer.
    pub fn distinct_offers(&self) -> Vec<Point> {
        let symmetries = Symmetries::of(self.game.board());
        let mut taken = self.offers.clone();
        for point in self.game.legal_moves() {
            if !symmetries.twins(point).any(|twin| taken.contains(&twin)) {
                taken.push(point);
            }
        }
        taken.split_off(self.offers.len())
    }

    /// How many fifth moves must be offered, once that is certain.
    pub fn offer_count(&self) -> Option<u8> {
        let is_due = |stage: &Stage| stage.duty == Duty::Offer;
        let is_open = self.stages.iter().any(|stage| matches!(stage.duty, Duty::Count(_)));
        let applies = !self.offers.is_empty() || self.stages.iter().any(is_due);
        (applies && !is_open).then_some(self.offer_count)
    }

    /// The player whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Seat> {
        self.draw_offer
    }

    /// Whether the last move was a pass, so that another would draw.
    pub fn has_just_passed(&self) -> bool {
        self.has_just_passed
    }

    /// What a stone on `point` would stand for now: a move, an offer or a pick.
    pub fn at(&self, point: Point) -> Decision {
        match self.duty() {
            Some(Duty::Offer) => Decision::Offer(point),
            Some(Duty::Pick) => Decision::Pick(point),
            _ => Decision::Stone(point),
        }
    }

    /// Whether `decision` may be made now, and if not, why.
    pub fn check(&self, decision: Decision) -> Result<(), Illegal> {
        let duty = self.duty().ok_or(Illegal::GameOver)?;
        let is_past_opening = || self.game.board().stones().count() >= OPENING_STONES;
        let is_allowed = match (decision, duty) {
            (Decision::Stone(point), Duty::Play) => return self.game.check(point),
            (Decision::Stone(point), Duty::Place(zone)) => return self.check_place(point, zone),
            (Decision::Stone(_), Duty::Choose(_)) => return Err(Illegal::ChoiceDue),
            (Decision::Offer(point), Duty::Offer) => return self.check_offer(point),
            (Decision::Pick(point), Duty::Pick) => self.offers.contains(&point),
            (Decision::Choose(Choice::Black | Choice::White), Duty::Choose(_)) => true,
            (Decision::Resign(_) | Decision::Flag(_), _) => true,
            (_, Duty::Choose(other)) => other == Some(decision),
            (Decision::Count(count), Duty::Count(most)) => (1..=most).contains(&count),
            (Decision::Pass, Duty::Play) => is_past_opening(),
            (Decision::OfferDraw, Duty::Play) => is_past_opening() && self.draw_offer.is_none(),
            (Decision::AcceptDraw, Duty::Play) => self.draw_offer == Some(!self.seat_to_act()),
            _ => false,
        };
        is_allowed.then_some(()).ok_or(Illegal::NotOnOffer)
    }

    fn check_place(&self, point: Point, zone: Zone) -> Result<(), Illegal> {
        self.game.check(point)?;
        zone.contains(self.game.board(), point).then_some(()).ok_or(Illegal::OutsideZone(point))
    }

    fn check_offer(&self, point: Point) -> Result<(), Illegal> {
        self.game.check(point)?;
        match Symmetries::of(self.game.board()).twins(point).find(|it| self.offers.contains(it)) {
            Some(earlier) => Err(Illegal::SameOffer(point, earlier)),
            None => Ok(()),
        }
    }

    /// Makes a decision.
    pub fn decide(&mut self, decision: Decision) -> Result<(), Illegal> {
        self.check(decision)?;
        self.apply(decision);
        Ok(())
    }

    /// Takes back the last decision, and gives it. Those that were given stay.
    pub fn undo(&mut self) -> Option<(Seat, Decision)> {
        let last = *self.log[self.given..].last()?;
        *self = self.rewound(self.log.len() - 1);
        Some(last)
    }

    /// The match as it stood after so many decisions.
    pub fn rewound(&self, decisions: usize) -> Self {
        let mut earlier = Self::begin(self.start.clone(), self.opening_rule);
        self.log.iter().take(decisions).for_each(|&(_, decision)| earlier.apply(decision));
        Self { given: self.given.min(decisions), ..earlier }
    }

    /// Carries out a decision that is known to be legal.
    fn apply(&mut self, decision: Decision) {
        let seat = match decision {
            Decision::Resign(loser) | Decision::Flag(loser) => self.holder(loser),
            _ => self.seat_to_act(),
        };
        self.log.push((seat, decision));
        self.advance_opening(decision);
        let played = match decision {
            Decision::Stone(point) | Decision::Pick(point) => self.game.play_recorded(point),
            Decision::Choose(choice) if self.opening_rule == OpeningRule::Swap2 => {
                self.game.choose(choice)
            }
            Decision::Resign(loser) => self.game.resign(loser),
            // The game that two passes end is the one that led up to them.
            Decision::Pass if self.has_just_passed => {
                let is_stone = |(_, it): &(Seat, Decision)| matches!(it, Decision::Stone(_));
                let last = self.log.iter().rposition(is_stone);
                self.game = self.rewound(last.map_or(0, |last| last + 1)).game;
                Ok(())
            }
            Decision::Pass => {
                self.game = self.game.position(!self.game.side());
                Ok(())
            }
            _ => Ok(()),
        };
        played.expect("the decision was checked");
        match decision {
            Decision::Choose(Choice::Black) => self.black = seat,
            Decision::Choose(Choice::White) => self.black = !seat,
            Decision::OfferTen => self.offer_count = 10,
            Decision::Count(count) => self.offer_count = count,
            Decision::Offer(point) => self.offers.push(point),
            Decision::OfferDraw => self.draw_offer = Some(seat),
            Decision::AcceptDraw => self.ending = Some(Ending::Agreement),
            Decision::Flag(loser) => self.ending = Some(Ending::Time(loser)),
            Decision::Pass if self.has_just_passed => self.ending = Some(Ending::Passes),
            Decision::Stone(_) | Decision::Pass => {
                self.has_just_passed = decision == Decision::Pass;
                // A move declines the other player's offer.
                self.draw_offer.take_if(|offerer| *offerer != seat);
            }
            Decision::Choose(Choice::PlaceTwo) | Decision::Pick(_) | Decision::Resign(_) => {}
        }
    }

    fn advance_opening(&mut self, decision: Decision) {
        let Some((stage, later)) = self.stages.split_first() else { return };
        self.stages = match decision {
            Decision::Resign(_) | Decision::Flag(_) => self.stages,
            Decision::Offer(_) if self.offers.len() + 1 < self.offer_count.into() => self.stages,
            _ if stage.duty == Duty::Choose(Some(decision)) => stage.instead,
            _ => later,
        };
    }
}
