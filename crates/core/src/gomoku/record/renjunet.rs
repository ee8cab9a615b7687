//! RenjuNet's database: XML whose lists of rules, openings, players and tournaments come before the
//! games that refer to them by id. It is read a game at a time.

use std::collections::BTreeMap;
use std::io::{BufReader, Read, Take};

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::clean::{excerpt, one_line};
use super::draft::Draft;
use super::stream::{cause_of, larger_than};
use super::{Cause, Node, Outcome, Part, ReadError, moves};
use crate::gomoku::Stone;

/// The most bytes of one tag or text, and of the text of one game.
const PIECE_BYTES: u64 = 1024 * 1024;
/// The most bytes that the lists may hold in all.
const LIST_BYTES: usize = 64 * 1024 * 1024;

/// Whether the root element of a text is a database.
pub(super) fn begins(head: &str) -> bool {
    let mut tags = head.split('<').skip(1).map(|tag| tag.as_bytes());
    let root = tags.find(|tag| tag.first().is_some_and(u8::is_ascii_alphabetic));
    let is_named =
        root.and_then(|tag| tag.get(..8)).is_some_and(|it| it.eq_ignore_ascii_case(b"database"));
    // An SGF comment may say anything.
    is_named && !head.split('<').next().is_some_and(|before| before.contains('['))
}

/// An element's attributes, by their names in lower case.
#[derive(Clone, Debug, Default)]
struct Attributes(Vec<(String, String)>);

impl Attributes {
    fn of(element: &BytesStart<'_>) -> Self {
        let mut attributes = element.attributes();
        let pairs = attributes.with_checks(false).flatten().map(|attribute| {
            // A bare ampersand is meant as it stands.
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = one_line(value.as_deref().unwrap_or(&attribute.value));
            (attribute.key.as_ref().to_ascii_lowercase(), value)
        });
        Self(pairs.collect())
    }

    /// Empty if it is missing.
    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value)
    }
}

/// What a list says of one id.
#[derive(Clone, Debug, Default)]
struct Item {
    name: String,
    /// A tournament's first day or year.
    date: String,
    /// The id of a tournament's rule.
    rule: String,
}

/// One game, with its references looked up.
#[derive(Clone, Debug, Default)]
pub(super) struct Game {
    attributes: Attributes,
    black: String,
    white: String,
    rule: String,
    opening: String,
    tournament: Item,
    lacks_a_player: bool,
    moves: String,
    info: String,
}

pub(super) struct Games<R> {
    xml: quick_xml::Reader<Take<BufReader<R>>>,
    buffer: Vec<u8>,
    /// By the element's name and its id.
    lists: BTreeMap<(&'static str, String), Item>,
    list_bytes: usize,
    has_ended: bool,
}

impl<R: Read> Games<R> {
    pub(super) fn new(source: R) -> Self {
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(source).take(PIECE_BYTES));
        let config = xml.config_mut();
        config.allow_dangling_amp = true;
        config.expand_empty_elements = true;
        config.allow_unmatched_ends = true;
        config.check_end_names = false;
        Self { xml, buffer: Vec::new(), lists: BTreeMap::new(), list_bytes: 0, has_ended: false }
    }

    fn next_game(&mut self) -> Result<Option<Game>, Cause> {
        let (mut game, mut written) = (None::<Game>, String::new());
        let mut is_closed = false;
        loop {
            self.buffer.clear();
            if game.is_none() {
                self.xml.get_mut().set_limit(PIECE_BYTES);
                written.clear();
            }
            let event = self.xml.read_event_into(&mut self.buffer);
            if self.xml.get_ref().limit() == 0 {
                return Err(larger_than(PIECE_BYTES));
            }
            match event {
                Ok(Event::Start(element)) => {
                    let name = element.name().as_ref().to_ascii_lowercase();
                    let attributes = Attributes::of(&element);
                    match name.as_str() {
                        "game" if game.is_some() => return Err(Cause::Unexpected("<game".into())),
                        "game" => game = Some(self.look_up(attributes)),
                        "move" | "info" => written.clear(),
                        _ => self.list(&name, &attributes)?,
                    }
                }
                Ok(Event::End(element)) => {
                    match (element.name().as_ref().to_ascii_lowercase().as_str(), &mut game) {
                        ("move", Some(game)) => game.moves += &std::mem::take(&mut written),
                        ("info", Some(game)) => game.info += &std::mem::take(&mut written),
                        ("game", Some(_)) => return Ok(game),
                        // Reading goes on to the end, where a gzipped file has its checksum.
                        ("database", None) => is_closed = true,
                        _ => {}
                    }
                }
                Ok(Event::Text(text)) => written += &text.xml10_content(),
                Ok(Event::CData(text)) => written += &text.xml10_content(),
                Ok(Event::GeneralRef(name)) => {
                    let reference = format!("&{};", name.xml10_content());
                    written += unescape(&reference).as_deref().unwrap_or(&reference);
                }
                Ok(Event::Eof) if is_closed && game.is_none() => return Ok(None),
                Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) => return Err(Cause::Truncated),
                Ok(_) => {}
                Err(quick_xml::Error::Io(error)) => return Err(cause_of(&error)),
                Err(error) => return Err(Cause::Unreadable(excerpt(&error.to_string()))),
            }
        }
    }

    fn list(&mut self, element: &str, attributes: &Attributes) -> Result<(), Cause> {
        let kinds = ["player", "tournament", "rule", "opening"];
        let Some(kind) = kinds.into_iter().find(|&kind| kind == element) else { return Ok(()) };
        let name = format!("{} {}", attributes.get("name"), attributes.get("surname"));
        let dates = [attributes.get("start"), attributes.get("year")];
        let date = dates.into_iter().find(|date| !date.is_empty() && !date.starts_with("0000"));
        let (id, rule) = (attributes.get("id"), attributes.get("rule").to_owned());
        let item = Item { name: name.trim().into(), date: date.unwrap_or_default().into(), rule };
        self.list_bytes += 2 * size_of::<Item>() + id.len();
        self.list_bytes += item.name.len() + item.date.len() + item.rule.len();
        if self.list_bytes > LIST_BYTES {
            return Err(larger_than(LIST_BYTES as u64));
        }
        self.lists.insert((kind, id.into()), item);
        Ok(())
    }

    fn look_up(&self, attributes: Attributes) -> Game {
        // Every game gets its own copy, so a name of a megabyte must not be taken whole.
        let short = |text: &str| text[..text.floor_char_boundary(500)].to_owned();
        let find = |kind, id: &str| self.lists.get(&(kind, id.to_owned()));
        let name = |kind, id| find(kind, id).map(|item| short(&item.name)).unwrap_or_default();
        let [black, white] = ["black", "white"].map(|side| attributes.get(side));
        let tournament = find("tournament", attributes.get("tournament"));
        let rule = Some(attributes.get("rule")).filter(|id| !id.is_empty());
        Game {
            black: name("player", black),
            white: name("player", white),
            rule: name("rule", rule.or(tournament.map(|it| &*it.rule)).unwrap_or_default()),
            opening: name("opening", attributes.get("opening")),
            tournament: tournament.map_or_else(Item::default, |item| Item {
                name: short(&item.name),
                date: short(&item.date),
                rule: String::new(),
            }),
            lacks_a_player: [black, white]
                .iter()
                .any(|id| !id.is_empty() && find("player", id).is_none()),
            attributes,
            ..Game::default()
        }
    }
}

/// A fault in the XML is the last item, since nothing after it can be trusted.
impl<R: Read> Iterator for Games<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = if self.has_ended { Ok(None) } else { self.next_game() };
        self.has_ended = !matches!(game, Ok(Some(_)));
        game.map_err(ReadError::from).transpose()
    }
}

impl Game {
    pub(super) fn read(&self) -> Result<Draft, ReadError> {
        let mut draft = Draft::renju()?;
        draft.name_rule(&self.rule);
        draft.tree.black = self.black.clone();
        draft.tree.white = self.white.clone();
        draft.tree.date = self.tournament.date.clone();
        if self.lacks_a_player {
            draft.leave_out(Part::Players);
        }
        let attribute = |name| self.attributes.get(name);
        draft.tree.details.outcome = match attribute("bresult").replace(',', ".").as_str() {
            "1" | "1.0" => Some(Outcome::Won(Stone::Black)),
            "0" | "0.0" => Some(Outcome::Won(Stone::White)),
            "0.5" | ".5" => Some(Outcome::Draw),
            "" => None,
            _ => {
                draft.leave_out(Part::Result);
                None
            }
        };
        for (name, value) in [
            ("EV", &*self.tournament.name),
            ("RO", attribute("round")),
            ("ON", &self.opening),
            // The opening rule, which the rule of play does not tell.
            ("GC", &self.rule),
            ("OF", attribute("alt")),
            ("SW", attribute("swap")),
        ] {
            draft.add_tag(name, value);
        }
        if ["btime", "wtime"].iter().any(|name| !matches!(attribute(name), "" | "0")) {
            draft.leave_out(Part::Times);
        }
        draft.tree.set_comment(Node::ROOT, &self.info);
        // A dash in the place of a move is a pass.
        let is_pass = |word: &str| word.bytes().all(|byte| byte == b'-');
        let words = self.moves.split_whitespace().map(|it| if is_pass(it) { "pass" } else { it });
        moves::read_bare(draft, &words.collect::<Vec<_>>().join(" "))
            .map_err(|error| ReadError { line: None, ..error })
    }
}
