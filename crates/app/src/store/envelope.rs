//! The bytes of a save file: `stonestairs-save CHECKSUM VERSION`, a line break, then JSON.
//!
//! The checksum covers the version too, so damage is never mistaken for a newer format. That only
//! holds while every release writes this same envelope: it is the documents inside that change.

const MAGIC: &str = "stonestairs-save ";
const CHECKSUM_DIGITS: usize = 8;

/// Wraps a document's JSON for the disk.
pub(super) fn seal(version: u32, json: &[u8]) -> Vec<u8> {
    let covered = [format!(" {version}\n").as_bytes(), json].concat();
    [MAGIC.as_bytes(), checksum(&covered).as_bytes(), &covered].concat()
}

/// The version and the JSON of a file, unless it is damaged.
pub(super) fn unseal(bytes: &[u8]) -> Option<(u32, &[u8])> {
    let (stated, covered) =
        bytes.strip_prefix(MAGIC.as_bytes())?.split_at_checked(CHECKSUM_DIGITS)?;
    if stated != checksum(covered).as_bytes() {
        return None;
    }
    let (line, json) = covered.split_at(covered.iter().position(|&byte| byte == b'\n')? + 1);
    Some((str::from_utf8(line).ok()?.trim().parse().ok()?, json))
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", crc32fast::hash(bytes))
}
