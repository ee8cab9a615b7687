//! Files past a limit are refused before they have been read, and large ones need no deep stack.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use stonestairs_core::gomoku::record::{Assume, Cause, Format, Node, Reader, Tree};
use stonestairs_core::gomoku::{Board, Game};

use crate::support::{moves_of, tree_of};

const GAME: &str = "<game><move>h8 i9</move></game>";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The same bytes for ever, and a count of those that were taken.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = (&self.0[self.1 % self.0.len()..]).read(buffer)?;
        self.1 += read;
        Ok(read)
    }
}

fn refusal(source: impl Read) -> Cause {
    let last = Reader::open(source).and_then(|it| it.last().unwrap().tree(Assume::default()));
    last.unwrap_err().cause
}

#[test]
fn any_format_may_be_gzipped() {
    assert_eq!(moves_of(gzip(b"h8 i9")), "h8 i9");
    let mut database = gzip(format!("<database>{GAME}</database>").as_bytes());
    assert_eq!(moves_of(&database), "h8 i9");
    let checksum = database.len() - 8;
    database[checksum] ^= 1;
    assert!(matches!(refusal(&database[..]), Cause::Unreadable(_)));
}

#[test]
fn a_database_is_read_only_as_far_as_its_games_are_asked_for() {
    let mut games = Endless(GAME.into(), 0);
    let reader = Reader::open(b"<database>".chain(&mut games)).unwrap();
    assert_eq!(reader.take(100).filter(|it| it.record(Assume::default()).is_ok()).count(), 100);
    assert!(games.1 < 100_000, "{}", games.1);
}

#[test]
fn a_gzip_bomb_is_refused_after_a_few_kilobytes() {
    let long_game = format!("<game>{}</game>", " ".repeat(1 << 16));
    for (start, filling) in [("h8", " ".repeat(1 << 16)), ("<database>", long_game)] {
        let mut bomb = Endless(gzip(filling.as_bytes()), 0);
        assert_eq!(refusal(gzip(start.as_bytes()).chain(&mut bomb)), Cause::Overpacked);
        assert!(bomb.1 < 30_000, "{}", bomb.1);
    }
}

#[test]
fn an_endless_file_or_element_is_refused() {
    let spaces = || Endless(vec![b' '; 1 << 16], 0);
    assert_eq!(refusal(spaces()), Cause::LargerThan(64));
    assert_eq!(refusal(b"<database><game><move>".chain(spaces())), Cause::LargerThan(1));
}

#[test]
fn the_deepest_tree_goes_through_every_format_on_a_small_stack() {
    let work = || {
        let mut tree = Tree::new(&Game::default());
        let (mut node, centre) = (Node::ROOT, Board::default().centre());
        while let Ok(deeper) = tree.add(node, None) {
            tree.add(node, Some(centre)).unwrap();
            node = deeper;
        }
        assert_eq!(tree.moves(), 1600);
        assert_eq!(tree_of(tree.write(Format::Sgf).unwrap().0).0, tree);
        assert_eq!(tree_of(tree.write(Format::RenLib).unwrap().0).0.moves(), 1600);
    };
    std::thread::Builder::new().stack_size(128 * 1024).spawn(work).unwrap().join().unwrap();
}
