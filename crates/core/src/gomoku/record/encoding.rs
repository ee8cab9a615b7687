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
    if let Some(text) = cleanly(UTF_8) {
        return text;
    }
    let guesses = is_damaged_utf8(bytes).then_some(UTF_8).into_iter().chain(guesses(bytes));
    let guessed = guesses.map(|encoding| encoding.decode_without_bom_handling(bytes).0);
    // A wrong name is a blemish, but a wrong bracket loses a move. Of equals the first is taken.
    let readings = declared(bytes).and_then(cleanly).into_iter().chain(guessed);
    readings.min_by_key(|text| stray_brackets(text)).unwrap_or_default()
}

/// Other encodings seldom make a whole character of UTF-8 by chance.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let chunks = || bytes.utf8_chunks();
    let whole = chunks().flat_map(|chunk| chunk.valid().chars()).filter(|it| !it.is_ascii());
    whole.count() >= 2 * chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}

/// How many square brackets SGF would not expect. In GBK and Big5 the second byte of a character may
/// be a bracket or a backslash, so a wrong reading loses the one in `café]`, or makes one up.
fn stray_brackets(text: &str) -> usize {
    let (mut strays, mut in_value, mut bytes) = (0, false, text.bytes());
    while let Some(byte) = bytes.next() {
        if byte == b'\\' && in_value {
            bytes.next();
        } else if byte == b'[' || byte == b']' {
            strays += usize::from(in_value == (byte == b'['));
            in_value = byte == b'[';
        }
    }
    strays + usize::from(in_value)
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

/// The likelier first: Chinese comes in runs of high bytes, Western accents one at a time.
fn guesses(bytes: &[u8]) -> [&'static Encoding; 2] {
    let runs = || bytes.split(u8::is_ascii).map(<[u8]>::len);
    let lone = runs().filter(|&length| length == 1).count();
    let paired: usize = runs().map(|length| length / 2).sum();
    if lone > paired { [WINDOWS_1252, GB18030] } else { [GB18030, WINDOWS_1252] }
}
