use super::syntax::{Item, Property, unescape, walk};
use super::values::{self, SHAPES};
use crate::gomoku::record::clean::{excerpt, one_line};
use crate::gomoku::record::draft::Draft;
use crate::gomoku::record::{Cause, Node, Note, Part, ReadError, text};
use crate::gomoku::{Board, Rule, Stone};

/// The size of a Go board, which Go editors leave unsaid.
const GO_SIZE: u8 = 19;
/// The properties that describe the file or its display, not the game.
const OF_THE_FILE: [&str; 8] = ["FF", "GM", "CA", "SZ", "AP", "ST", "FG", "PM"];

pub(in crate::gomoku::record) fn read(
    source: &str,
    first_line: usize,
    assumed_size: u8,
) -> Result<Draft, ReadError> {
    let (draft, says_go) = start(source, first_line, assumed_size)?;
    let mut reader = Reader {
        draft,
        side_given: false,
        forks: Vec::new(),
        setup_nesting: 0,
        dropping: None,
        dropped: 0,
        waiting: Vec::new(),
    };
    walk(source, first_line, |item| reader.visit(item).map(|()| true))?;
    let Reader { mut draft, side_given, dropped, .. } = reader;
    if !side_given && draft.tree.moves() == 0 {
        draft.side = draft.setup.side_by_count();
    }
    // Such are the libraries that have been converted from RenLib.
    let has_labels = |(node, _)| draft.tree.labels(node).next().is_some();
    if says_go && draft.tree.walk(Node::ROOT).any(has_labels) && draft.tree.variations() > 0 {
        draft.usual_rule = (draft.setup.size() == Board::MIN_SIZE).then_some(Rule::Renju);
    }
    draft.notes.extend((dropped > 0).then_some(Note::BadVariations { dropped }));
    Ok(draft)
}

/// A first pass over the main line, since no point can be read without the size, which may come
/// after it. Also tells whether the file calls itself a game of Go.
fn start(source: &str, first_line: usize, assumed_size: u8) -> Result<(Draft, bool), ReadError> {
    let (mut size, mut first_move, mut widest, mut says_go) = (None, None, b'a', false);
    walk(source, first_line, |item| {
        let Item::Property(Property { name, value, line }) = item else {
            return Ok(!matches!(item, Item::Close));
        };
        match &*name {
            "GM" => match text::fold(value).trim() {
                game @ ("" | "1" | "4" | "5") => says_go = game == "1",
                _ => return Err(Cause::OtherGame(excerpt(value)).on_line(line)),
            },
            "SZ" => {
                let given =
                    text::board_size(&text::fold(value)).map_err(|bad| bad.on_line(line))?;
                if size.replace(given).is_some_and(|earlier| earlier != given) {
                    return Err(Cause::Unexpected(format!("SZ[{given}]")).on_line(line));
                }
            }
            "B" | "W" | "AB" | "AW" | "QPR" | "QSLW" => {
                let point = text::fold(value);
                let letters = point.bytes().filter(|letter| (b'a'..=b's').contains(letter));
                widest = letters.fold(widest, u8::max);
                first_move.get_or_insert(point);
            }
            _ => {}
        }
        Ok(true)
    })?;
    let on_a_go_board = widest - b'a' >= assumed_size || first_move.as_deref() == Some("jj");
    let assumed = if on_a_go_board { assumed_size.max(GO_SIZE) } else { assumed_size };
    let mut draft = Draft::new(size.unwrap_or(assumed))?;
    draft.notes.extend(size.is_none().then_some(Note::SizeAssumed(assumed)));
    Ok((draft, says_go))
}

struct Reader<'a> {
    draft: Draft,
    side_given: bool,
    /// For each open parenthesis, how many moves came before it.
    forks: Vec<usize>,
    /// Within how many parentheses the last setup stone stood. Lines outside them have another start.
    setup_nesting: usize,
    /// Within how many parentheses a variation went wrong, while it is being skipped.
    dropping: Option<usize>,
    dropped: usize,
    /// What the present node says of its position, which its move may yet follow.
    waiting: Vec<Property<'a>>,
}

impl<'a> Reader<'a> {
    fn visit(&mut self, item: Item<'a>) -> Result<(), ReadError> {
        if !matches!(item, Item::Property(_)) {
            std::mem::take(&mut self.waiting).iter().for_each(|it| self.annotate(it));
        }
        match item {
            Item::Node => {}
            Item::Open => {
                let has_other_start = self.forks.len() < self.setup_nesting;
                self.forks.push(self.draft.next_number() - 1);
                if has_other_start && self.dropping.is_none() {
                    self.drop_variation();
                }
            }
            Item::Close => {
                self.dropping.take_if(|nesting| *nesting == self.forks.len());
                self.draft.back_to(self.forks.pop().unwrap_or(0));
                if self.forks.len() < self.setup_nesting {
                    // From here on, every variation is outside those parentheses.
                    self.setup_nesting = usize::MAX;
                }
            }
            Item::Property(_) if self.dropping.is_some() => {}
            Item::Property(property) => match self.read(property) {
                Err(error) if self.draft.has_branched() && error.cause != Cause::TooManyMoves => {
                    self.drop_variation();
                }
                outcome => outcome?,
            },
        }
        Ok(())
    }

    fn drop_variation(&mut self) {
        self.dropping = Some(self.forks.len());
        self.dropped += 1;
        self.waiting.clear();
    }

    fn read(&mut self, property: Property<'a>) -> Result<(), ReadError> {
        let Property { value, line, .. } = property;
        let folded = || text::fold(value.trim());
        match &*property.name {
            "B" => self.play(Stone::Black, &folded(), line)?,
            "W" => self.play(Stone::White, &folded(), line)?,
            // Gomoku Quest's set opening: the first three moves, and the fourth.
            "QPR" | "QSLW" => {
                for point in folded().split(',').map(str::trim).filter(|it| !it.is_empty()) {
                    self.play(self.draft.next_side(), point, line)?;
                }
            }
            "AB" => self.set_up(Some(Stone::Black), &folded(), line)?,
            "AW" => self.set_up(Some(Stone::White), &folded(), line)?,
            "AE" => self.set_up(None, &folded(), line)?,
            "C" | "N" | "LB" | "TR" | "SQ" | "CR" | "MA" | "HO" | "XB" => {
                self.waiting.push(property);
            }
            "BL" | "WL" => self.draft.leave_out(Part::Times),
            name if OF_THE_FILE.contains(&name) => {}
            _ if self.draft.has_branched() => self.draft.leave_out(Part::Tags),
            name => self.describe(name, value),
        }
        Ok(())
    }

    /// Takes what the main line says of the game as a whole.
    fn describe(&mut self, name: &str, value: &str) {
        let draft = &mut self.draft;
        let (at_root, written) = (draft.next_number() == 1, unescape(value));
        let (one_line, folded) = (one_line(&written), text::fold(written.trim()));
        match name {
            "PL" if at_root => {
                let white = matches!(folded.as_str(), "w" | "2" | "white");
                draft.side = if white { Stone::White } else { Stone::Black };
                self.side_given = true;
            }
            "PL" => {}
            "RU" => {
                draft.rule = values::rule(&folded);
                draft.names_a_rule = !folded.is_empty();
            }
            "RE" => match values::outcome(&folded) {
                Some(outcome) => draft.tree.details.outcome = Some(outcome),
                None if text::is_blank(value) => {}
                None => draft.leave_out(Part::Result),
            },
            "GN" if one_line.is_empty() => {}
            "GN" => {
                // ORC names the rule here, as in `Bo-Ann(B) : RIF rule`.
                let named = folded.strip_suffix(" rule").and_then(|it| it.rsplit_once(':'));
                draft.rule = draft.rule.or(named.and_then(|(_, rule)| text::named_rule(rule)));
                draft.tree.title = one_line;
            }
            "PB" => draft.tree.black = one_line,
            "PW" => draft.tree.white = one_line,
            "DT" => draft.tree.date = one_line,
            "5A" => {
                for offer in folded.split([',', ' ']) {
                    let point = values::point(offer, draft);
                    draft.add_tag("OF", &point.map_or(offer.into(), String::from));
                }
            }
            "OF" | "SW" | "EV" => draft.add_tag(name, &written),
            _ if at_root && name.starts_with(char::is_alphabetic) => draft.add_tag(name, &written),
            _ => draft.leave_out(Part::Tags),
        }
    }

    fn annotate(&mut self, property: &Property<'_>) {
        let (node, draft) = (self.draft.node(), &mut self.draft);
        let value = unescape(property.value);
        let (points, label) = match &*property.name {
            "C" | "N" => return draft.add_comment(&value),
            "HO" => return draft.tree.set_marked(node, true),
            "XB" => return draft.tree.bookmark = node,
            "LB" => text::split_once(&value, ':').unwrap_or_default(),
            name => (&*value, SHAPES.iter().find(|it| it.0 == name).map_or("", |it| it.1)),
        };
        let Ok(points) = values::points(&text::fold(points.trim()), draft) else {
            return draft.leave_out(Part::Labels);
        };
        for point in points {
            // A point shows one thing, and words say more than a shape.
            let differs = |(other, text)| other == point && text != label;
            if draft.tree.labels(node).any(differs) {
                draft.leave_out(Part::Labels);
                if property.name != "LB" {
                    continue;
                }
            }
            draft.tree.put_label(node, point, label);
        }
    }

    fn play(&mut self, stone: Stone, value: &str, line: usize) -> Result<(), ReadError> {
        let draft = &mut self.draft;
        let number = draft.next_number();
        let is_pass = value.is_empty() || (value == "tt" && draft.setup.size() < Board::MAX_SIZE);
        if draft.tree.moves() == 0 && !draft.has_branched() {
            draft.side = stone;
            let bare = !self.side_given && draft.setup.stones().next().is_none();
            draft.notes.extend((bare && stone == Stone::White).then_some(Note::WhiteFirst));
        } else if stone != draft.next_side() {
            // Editors end a game with a pass of either colour.
            return if is_pass { Ok(()) } else { Err(Cause::OutOfTurn.at_move(number, line)) };
        }
        let point = (!is_pass).then(|| values::point(value, draft)).transpose();
        draft.add_move(point.map_err(|cause| cause.at_move(number, line))?, line)
    }

    fn set_up(&mut self, stone: Option<Stone>, value: &str, line: usize) -> Result<(), ReadError> {
        if value.is_empty() {
            return Ok(());
        }
        if self.draft.next_number() > 1 || self.draft.has_branched() {
            return Err(Cause::LateSetup.at_move(self.draft.next_number(), line));
        }
        self.setup_nesting = self.forks.len();
        for point in values::points(value, &self.draft).map_err(|cause| cause.on_line(line))? {
            let board = &mut self.draft.setup;
            if let Some(stone) = stone {
                board.place(point, stone).map_err(|bad| Cause::from(bad).on_line(line))?;
            } else {
                board.remove(point);
            }
        }
        Ok(())
    }
}
