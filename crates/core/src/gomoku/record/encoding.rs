//! From bytes to text. `chardetng` names the encoding of a file that is not Unicode.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much of a file the detector sees, from its first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 * 1024;

/// The text of a record, in the likeliest encoding of those that leave the fewest `flaws` in it.
pub(super) fn decode(bytes: &[u8], flaws: impl Fn(&str) -> usize) -> Cow<'_, str> {
    let candidates = candidates(bytes);
    let text = |encoding: &'static Encoding| encoding.decode_with_bom_removal(bytes).0;
    text(match candidates[..] {
        [only] => only,
        _ => candidates.into_iter().min_by_key(|&it| flaws(&text(it))).unwrap_or(UTF_8),
    })
}

/// The encodings that the bytes may be in, the likeliest first.
pub(super) fn candidates(bytes: &[u8]) -> Vec<&'static Encoding> {
    if let Some(encoding) = unicode(bytes) {
        return vec![encoding];
    }
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(1);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    // Two or three names are too little text for the detector, so its regional hint decides much.
    // Singapore's stands for Chinese in both scripts. Western accents come one at a time.
    let runs = || sample.split(u8::is_ascii).map(<[u8]>::len);
    let is_western = runs().filter(|&run| run == 1).count() > runs().map(|run| run / 2).sum();
    let hints = if is_western { ["com", "sg"] } else { ["sg", "com"] };
    let guess = |region: &str| detector.guess(Some(region.as_bytes()), Utf8Detection::Deny);
    let guesses = hints.into_iter().chain(["tw", "jp"]).map(guess).chain([WINDOWS_1252]);
    let mut candidates: Vec<_> = declared(bytes).into_iter().chain(guesses).collect();
    candidates.dedup();
    candidates
}

/// The detector knows neither UTF-16 nor UTF-8 with a flaw in it.
fn unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    if let Some(encoding) = unmarked_utf16(bytes) {
        return Some(encoding);
    }
    let chunks = || bytes.utf8_chunks();
    let flaws = chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    let whole = chunks().flat_map(|chunk| chunk.valid().chars()).filter(|it| !it.is_ascii());
    (whole.take(2 * flaws).count() == 2 * flaws).then_some(UTF_8)
}

/// Records are mostly ASCII, so UTF-16 shows as zeros in every other byte.
pub(super) fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half: usize| {
        bytes.chunks_exact(2).filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count()
    };
    let (big, little) = (zeros(0), zeros(1));
    let is_utf16 = Encoding::for_bom(bytes).is_none() && big.max(little) > bytes.len() / 64;
    is_utf16.then_some(if big > little { UTF_16BE } else { UTF_16LE })
}

/// The encoding that SGF's `CA` or XML's declaration names, if the bytes are valid in it. Latin-1
/// is what editors write when they don't know.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let after = |mark: &[u8]| {
        let start = bytes.windows(mark.len()).position(|it| it.eq_ignore_ascii_case(mark))?;
        bytes[start + mark.len()..].split(|byte| b"]\"".contains(byte)).next()
    };
    let encoding = Encoding::for_label(after(b"CA[").or_else(|| after(b"encoding=\""))?)?;
    let is_valid = encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    (is_valid && encoding.is_ascii_compatible() && encoding != WINDOWS_1252).then_some(encoding)
}
