//! From bytes to text. A file's own word on its encoding is often wrong, so the bytes come first.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(bytes)) {
        return encoding.decode_with_bom_removal(bytes).0;
    }
    let cleanly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    cleanly(UTF_8)
        .or_else(|| cleanly(declared(bytes)?))
        .unwrap_or_else(|| guess(bytes).decode_without_bom_handling(bytes).0)
}

/// Records are mostly ASCII, so UTF-16 shows as zeros in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half: usize| {
        bytes.chunks_exact(2).filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count()
    };
    let (big, little) = (zeros(0), zeros(1));
    (big.max(little) > bytes.len() / 64).then_some(if big > little { UTF_16BE } else { UTF_16LE })
}

/// The encoding that SGF's `CA` names. Latin-1 is what editors write when they don't know.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label)
        .filter(|&encoding| encoding.is_ascii_compatible() && encoding != WINDOWS_1252)
}

/// Chinese comes in runs of high bytes, Western accents one at a time. It matters, since GBK would
/// take the bracket in `café]` for half of a character.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let runs = || bytes.split(u8::is_ascii).map(<[u8]>::len);
    let lone = runs().filter(|&length| length == 1).count();
    let paired: usize = runs().map(|length| length / 2).sum();
    if lone > paired { WINDOWS_1252 } else { GB18030 }
}
