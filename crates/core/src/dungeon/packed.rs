//! Actions as few bytes, for replay codes and, through serde, for saves.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::Action;
use super::action::NUMBERED;

/// The four steps and waiting: most of any run, so three of them share a byte.
const COMMON: u8 = 5;

/// Bytes from here up are three common actions; those below are one action of any kind.
const TRIPLES: u8 = 128;

pub(super) fn pack(actions: &[Action]) -> Vec<u8> {
    let number = |action| NUMBERED.iter().position(|each| each == action).map(|index| index as u8);
    let numbers: Vec<u8> = actions.iter().filter_map(number).collect();
    let (mut rest, mut bytes) = (numbers.as_slice(), Vec::new());
    loop {
        let (byte, tail) = match *rest {
            [] => return bytes,
            [a, b, c, ref tail @ ..] if a.max(b).max(c) < COMMON => {
                (TRIPLES + (a * COMMON + b) * COMMON + c, tail)
            }
            [one, ref tail @ ..] => (one, tail),
        };
        bytes.push(byte);
        rest = tail;
    }
}

pub(super) fn unpack(bytes: &[u8]) -> Option<Vec<Action>> {
    let numbers = bytes.iter().flat_map(|&byte| match byte.checked_sub(TRIPLES) {
        Some(three) => [three / COMMON / COMMON, three / COMMON % COMMON, three % COMMON].map(Some),
        None => [Some(byte), None, None],
    });
    numbers.flatten().map(|number| NUMBERED.get(usize::from(number)).copied()).collect()
}

pub(super) fn serialize<S: Serializer>(actions: &[Action], out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&BASE64.encode(pack(actions)))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Action>, D::Error> {
    let bytes = BASE64.decode(String::deserialize(source)?).map_err(D::Error::custom)?;
    unpack(&bytes).ok_or_else(|| D::Error::custom("the run's history can't be right"))
}
