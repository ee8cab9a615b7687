//! PlayOK's text: lines of `[Name "value"]`, then a numbered move list and a result.

use super::clean::one_line;
use super::draft::Draft;
use super::{Part, ReadError, moves, text};
use crate::gomoku::Rule;

/// The tags that are kept as they are, and their names in SGF.
const KEPT: [(&str, &str); 6] = [
    ("event", "EV"),
    ("site", "PC"),
    ("round", "RO"),
    ("blackelo", "BR"),
    ("whiteelo", "WR"),
    ("timecontrol", "OT"),
];

/// The folded name and the value.
fn tag(line: &str) -> Option<(String, &str)> {
    let is_quote = |sign| matches!(text::narrow(sign), '"' | '“' | '”');
    let opened = line.trim_start().strip_prefix(|sign| text::narrow(sign) == '[')?;
    let inside = opened.trim_end().strip_suffix(|sign| text::narrow(sign) == ']')?;
    let (name, value) = inside.trim_end().strip_suffix(is_quote)?.split_once(is_quote)?;
    let name = text::fold(name.trim());
    let is_name = !name.is_empty() && name.chars().all(|sign| sign.is_ascii_alphabetic());
    is_name.then_some((name, value))
}

/// A game starts with the first tag of a run of them.
pub(super) fn starts(source: &str) -> Vec<usize> {
    let mut is_among_tags = false;
    let starts = text::line_starts(source, |line| {
        let was_among_tags = is_among_tags;
        is_among_tags = tag(line).is_some() || (is_among_tags && text::is_blank(line));
        is_among_tags && !was_among_tags
    });
    // Tags below the moves belong to no game of this format.
    let is_below_moves = |&first: &usize| moves::read(&source[..first], 1, 20).is_ok();
    if starts.first().is_some_and(is_below_moves) { Vec::new() } else { starts }
}

pub(super) fn read(source: &str, first_line: usize, size: u8) -> Result<Draft, ReadError> {
    let tags: Vec<_> = source.lines().filter_map(tag).collect();
    let is_from_playok = tags.iter().any(|(name, value)| {
        name == "site" && ["playok", "kurnik"].iter().any(|site| text::fold(value).contains(site))
    });
    let (mut list, mut swaps) = (String::new(), Vec::new());
    for line in source.lines() {
        for word in line.split_whitespace().filter(|_| tag(line).is_none()) {
            // There, a colour among the moves is a choice of Swap2, and takes a move's place.
            let folded = text::fold(word);
            let is_choice = is_from_playok && (folded == "black" || folded == "white");
            let is_number = folded.strip_suffix('.').is_some_and(|it| it.parse::<u16>().is_ok());
            if is_choice {
                swaps.push(folded);
            } else if !is_number || swaps.is_empty() {
                list.extend([word, " "]);
            }
        }
        list.push('\n');
    }
    let mut draft = moves::read(&list, first_line, size)?;
    draft.usual_rule = is_from_playok.then_some(Rule::Standard);
    swaps.iter().for_each(|swap| draft.add_tag("SW", swap));
    for (name, value) in tags.into_iter().filter(|(_, value)| !text::is_blank(value)) {
        let tree = &mut draft.tree;
        match (name.as_str(), KEPT.iter().find(|(kept, _)| *kept == name)) {
            (_, Some((_, name))) => draft.add_tag(name, value),
            ("black", _) => tree.black = one_line(value),
            ("white", _) => tree.white = one_line(value),
            ("date", _) => tree.date = one_line(value),
            ("result", _) => {
                tree.details.outcome =
                    moves::score(text::fold(value).trim()).or(tree.details.outcome)
            }
            ("rule" | "rules", _) => draft.name_rule(value),
            _ => draft.leave_out(Part::Tags),
        }
    }
    Ok(draft)
}
