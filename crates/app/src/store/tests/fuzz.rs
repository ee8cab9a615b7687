//! Saves whose checksum is right and whose content is not, read by the whole app.
//!
//! The checksum already stops accidents, so these stand for a hand-edited file or a past release's
//! bug. The app may refuse such a file or play on with it, but must not panic over it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::json;

use super::*;
use crate::Event;
use crate::view::Tab;

/// The JSON pointer of a value somewhere inside, so that a small field is as likely as a long list.
fn somewhere(value: &Value, dice: &mut Dice) -> String {
    let (key, inner) = match value {
        _ if dice.below(12) == 0 => return String::new(),
        Value::Object(map) if !map.is_empty() => {
            map.iter().nth(dice.below(map.len())).map(|(key, it)| (key.clone(), it)).unwrap()
        }
        Value::Array(items) if !items.is_empty() => {
            let index = dice.below(items.len());
            (index.to_string(), &items[index])
        }
        _ => return String::new(),
    };
    format!("/{key}{}", somewhere(inner, dice))
}

/// Mostly keeps the type, since any other change is refused at once.
fn mutate(value: &mut Value, dice: &mut Dice) {
    let edges = [0, 1, -1, 15, 31, 255, 65_535, i32::MAX.into(), i32::MIN.into(), u32::MAX.into()];
    match value {
        Value::Number(number) if dice.below(3) == 0 => {
            *value = json!(number.as_i64().unwrap_or(0).saturating_add(dice.pick(&[-2, -1, 1, 2])));
        }
        Value::Number(_) | Value::Null => *value = json!(dice.pick::<i64>(&edges)),
        Value::Bool(truth) => *truth = !*truth,
        Value::String(text) if !text.is_empty() => {
            let mut letters: Vec<_> = text.chars().collect();
            let (at, other) = (dice.below(letters.len()), dice.pick(&letters));
            match dice.below(4) {
                0 => letters.truncate(at),
                1 => letters[at] = '棋',
                _ => letters[at] = other,
            }
            *text = letters.into_iter().collect();
        }
        Value::Array(items) if !items.is_empty() => match dice.below(3) {
            0 => items.truncate(dice.below(items.len())),
            1 => items.push(dice.pick(items)),
            _ => items.reverse(),
        },
        _ => *value = dice.pick(&[json!(null), json!([]), json!({}), json!("")]),
    }
}

/// Looks at every tab and plays a little. Says whether the file was refused.
fn browse(folder: &Path, dice: &mut Dice) -> bool {
    let mut player = open_app(folder, 3);
    let refused = is_warned(&player);
    for tab in [Tab::Dungeon, Tab::Gomoku, Tab::Records] {
        let _ = player.send(Event::Tab(tab));
        for _ in 0..8 {
            let view = player.view();
            let plays = view.sheet.is_none() && view.screen.board.is_some() && dice.below(2) == 0;
            let event = if plays || view.buttons().is_empty() {
                dice.gesture(&player)
            } else {
                dice.press(&player)
            };
            let _ = player.send(event);
        }
    }
    refused
}

#[test]
fn no_altered_save_makes_the_app_panic() {
    let release = fixtures::releases().pop().unwrap();
    let sound: Vec<_> = documents(&release).into_iter().collect();
    let (count, mut refused, mut panics) = (rounds("STONESTAIRS_SAVES", 150), 0, Vec::new());
    for seed in 0..count {
        let mut dice = Dice::new(seed);
        let (name, (version, mut json)) = dice.pick(&sound);
        let pointer = somewhere(&json, &mut dice);
        let target = json.pointer_mut(&pointer).unwrap();
        mutate(target, &mut dice);
        let change = format!("seed {seed}: {name}{pointer} = {:.80}", target.to_string());
        let folder = copy_of(&release);
        let bytes = envelope::seal(version, json.to_string().as_bytes());
        fs::write(folder.path().join(format!("{name}.save")), bytes).unwrap();
        match catch_unwind(AssertUnwindSafe(|| browse(folder.path(), &mut dice))) {
            Ok(was_refused) => refused += u64::from(was_refused),
            Err(_) => panics.push(change),
        }
    }
    assert!(panics.is_empty(), "{panics:#?}");
    println!("{count} altered saves, {refused} refused on opening");
    assert!(0 < refused && refused < count, "the changes must reach both outcomes");
}
