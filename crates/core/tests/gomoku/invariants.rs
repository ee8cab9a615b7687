//! What must hold for any bytes at all. The fuzz targets in `fuzz/` check the same.

use stonestairs_core::gomoku::record::{Assume, Document, Format, Node, Tree};

/// Reads every game, and writes and reads it again in each format. Gives how many opened.
pub(crate) fn check(bytes: &[u8]) -> usize {
    let Ok(document) = Document::from_bytes(bytes) else { return 0 };
    let reread = |bytes: &[u8]| Document::from_bytes(bytes).expect("what was written opens");
    let assume = Assume::default();
    let mut opened = 0;
    for index in 0..document.games() {
        let tree = match document.tree(index, assume) {
            Ok((tree, _)) => tree,
            Err(error) => {
                let message = error.to_string();
                assert!(message.len() < 300 && !message.contains(char::is_control), "{message:?}");
                continue;
            }
        };
        opened += 1;
        assert_stored_whole(&tree);
        let sgf = tree.write(Format::Sgf).expect("SGF holds any tree").0;
        assert_eq!(reread(&sgf).tree(0, assume).expect("SGF reads back").0, tree);
        if let Ok((library, _)) = tree.write(Format::RenLib)
            && !tree.start().has_setup()
        {
            assert_same_lines(
                &reread(&library).tree(0, assume).expect("RenLib reads back").0,
                &tree,
            );
        }
        let Ok((record, _)) = document.record(index, assume) else { continue };
        let again = |format| {
            let text = record.write(format).ok()?.0;
            Some(reread(text.as_bytes()).record(0, assume).expect("a record reads back").0)
        };
        assert_eq!(again(Format::Sgf).as_ref(), Some(&record));
        if let Some(psq) = again(Format::Psq) {
            assert_eq!(psq.game.board(), record.game.board());
            assert_eq!((&psq.black, &psq.white), (&record.black, &record.white));
        }
    }
    opened
}

/// The form in which the app keeps a study loses nothing.
pub(crate) fn assert_stored_whole(tree: &Tree) {
    let json = serde_json::to_vec(tree).expect("any tree can be stored");
    let again: Tree = serde_json::from_slice(&json).expect("a stored tree opens");
    assert_eq!(&again, tree);
    assert_eq!([tree, &again].map(|it| it.moves_after(Node::ROOT)), [tree.moves(); 2]);
}

/// Compares all that RenLib holds.
pub(crate) fn assert_same_lines(found: &Tree, expected: &Tree) {
    let mut found = found.clone();
    (found.title, found.date) = (expected.title.clone(), expected.date.clone());
    (found.black, found.white) = (expected.black.clone(), expected.white.clone());
    found.details = expected.details.clone();
    found.set_rule(expected.start().rule()).expect("an empty board suits any rule");
    assert_eq!(found.walk(Node::ROOT).count(), found.moves() + 1);
    assert_eq!(&found, expected);
}
