//! What a stone would make: on one line (a shape), and on its four lines together (a threat).

use stonestairs_core::gomoku::Rule;

use super::ray::View;

/// How the rule treats one colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Terms {
    FiveOrMore,
    ExactlyFive,
    WithFouls,
}

impl Terms {
    pub(crate) fn of(rule: Rule) -> [Self; 2] {
        match rule {
            Rule::Standard => [Self::ExactlyFive; 2],
            Rule::Renju => [Self::WithFouls, Self::FiveOrMore],
            Rule::Freestyle => [Self::FiveOrMore; 2],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    /// Two ways to make five.
    OpenFour,
    /// An overline, or two fours in one line, where those are forbidden.
    Foul,
    Five,
}

impl Shape {
    /// A digit in base five, so that the sum over four lines counts each shape.
    pub(crate) const fn weight(self) -> u16 {
        match self {
            Self::Three => 1,
            Self::OpenThree => 5,
            Self::Four => 25,
            Self::OpenFour => 125,
            Self::Foul => 625,
            Self::Five => 3125,
            _ => 0,
        }
    }

    /// The shape from which one more stone makes this one.
    const fn before(self) -> Self {
        match self {
            Self::OpenFour => Self::OpenThree,
            Self::Four | Self::Foul => Self::Three,
            Self::OpenThree => Self::OpenTwo,
            Self::Three => Self::Two,
            Self::OpenTwo => Self::OpenOne,
            Self::Two => Self::One,
            _ => Self::Dead,
        }
    }
}

/// The shape of a stone between every two views.
pub(crate) struct Shapes(Vec<[Shape; View::COUNT]>);

impl Shapes {
    pub(crate) fn new(terms: Terms) -> Self {
        let mut shapes = Self(vec![[Shape::Dead; View::COUNT]; View::COUNT]);
        // A view with one more stone has a higher number, so it is known by the time it is needed.
        for left in (1..View::COUNT).rev() {
            for right in (1..View::COUNT).rev() {
                shapes.0[left][right] = shapes.derive(terms, View(left as u8), View(right as u8));
            }
        }
        shapes
    }

    pub(crate) fn get(&self, left: View, right: View) -> Shape {
        self.0[usize::from(left.0)][usize::from(right.0)]
    }

    fn derive(&self, terms: Terms, left: View, right: View) -> Shape {
        let run = 1 + left.stones().trailing_ones() + right.stones().trailing_ones();
        match (run, terms) {
            (5, _) | (6.., Terms::FiveOrMore) => return Shape::Five,
            (6.., Terms::ExactlyFive) => return Shape::Dead,
            (6.., Terms::WithFouls) => return Shape::Foul,
            _ => {}
        }
        let gaps = |view: View| (0..5).filter(move |distance| view.gaps() >> distance & 1 == 1);
        let next = gaps(left)
            .map(|distance| self.get(left.with_stone(distance), right))
            .chain(gaps(right).map(|distance| self.get(left, right.with_stone(distance))));
        let (fives, best) = next.fold((0, Shape::Dead), |(fives, best), shape| {
            (fives + u8::from(shape == Shape::Five), best.max(shape.before()))
        });
        match fives {
            0 => best,
            1 => Shape::Four,
            _ if run == 4 || terms != Terms::WithFouls => Shape::OpenFour,
            _ => Shape::Foul,
        }
    }
}

/// What a move makes, as far as tactics care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    None,
    /// Forbidden, whatever else is on the board.
    Foul,
    /// For Black in renju this is forbidden unless a three is false.
    DoubleThree,
    Four,
    /// A four and a closed three, so that another four can follow.
    FourAndMore,
    FourThree,
    /// Black's four with two threes in renju: forbidden unless a three is false.
    DoubtfulFour,
    /// A legal move that leaves two ways to make five.
    Win,
    Five,
}

impl Threat {
    pub(crate) const COUNT: usize = Self::Five as usize + 1;
    /// Above any sum of four weights, and a power of two.
    pub(crate) const SUMS: usize = 1 << 14;

    pub(crate) fn from_weights(sum: u16, terms: Terms) -> Self {
        let count = |shape: Shape| sum / shape.weight() % 5;
        let fours = count(Shape::Four) + count(Shape::OpenFour);
        let threes = count(Shape::OpenThree);
        let has_fouls = terms == Terms::WithFouls;
        if sum >= Shape::Five.weight() {
            Self::Five
        } else if has_fouls && (count(Shape::Foul) > 0 || fours > 1) {
            Self::Foul
        } else if fours == 0 {
            if threes > 1 { Self::DoubleThree } else { Self::None }
        } else if has_fouls && threes > 1 {
            Self::DoubtfulFour
        } else if fours > 1 || count(Shape::OpenFour) > 0 {
            Self::Win
        } else if threes > 0 {
            Self::FourThree
        } else if count(Shape::Three) > 0 {
            Self::FourAndMore
        } else {
            Self::Four
        }
    }
}
