//! The stored form of a game: only what was decided, never what follows from it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Board, Choice, Game, Illegal, Point, Rule, Stone};

#[derive(Serialize, Deserialize)]
struct Saved {
    rule: Rule,
    size: u8,
    #[serde(default, skip_serializing_if = "Start::is_empty")]
    start: Start,
    moves: Vec<Point>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<Stone>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Start {
    #[default]
    Empty,
    Swap2(Vec<Choice>),
    Position {
        black: Vec<Point>,
        white: Vec<Point>,
        side: Stone,
    },
}

impl Start {
    fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}

impl From<&Game> for Saved {
    fn from(game: &Game) -> Self {
        let start = match game.swap2_choices() {
            Some(choices) => Start::Swap2(choices.to_vec()),
            None if game.has_setup() => {
                let setup = game.rewound(0);
                let points = |stone| setup.board().points_of(stone).collect();
                let (black, white) = (points(Stone::Black), points(Stone::White));
                Start::Position { black, white, side: setup.side() }
            }
            None => Start::Empty,
        };
        let (rule, size) = (game.rule(), game.board().size());
        Self { rule, size, start, moves: game.moves().to_vec(), resigned: game.resigned() }
    }
}

impl TryFrom<Saved> for Game {
    type Error = Illegal;

    fn try_from(saved: Saved) -> Result<Self, Illegal> {
        let Saved { rule, size, start, moves, resigned } = saved;
        let (mut game, choices) = match start {
            Start::Empty => (Game::new(rule, size)?, Vec::new()),
            Start::Swap2(choices) => (Game::swap2(rule, size)?, choices),
            Start::Position { black, white, side } => {
                let board = Board::with_stones(size, &black, &white)?;
                (Game::from_position(rule, board, side)?, Vec::new())
            }
        };
        let mut choices = choices.into_iter();
        for point in moves {
            game.play_recorded(point)?;
            if !game.phase().choices().is_empty() {
                choices.next().map_or(Ok(()), |choice| game.choose(choice))?;
            }
        }
        if choices.next().is_some() {
            return Err(Illegal::NotOnOffer);
        }
        resigned.map_or(Ok(()), |loser| game.resign(loser))?;
        Ok(game)
    }
}
