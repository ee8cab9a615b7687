//! The bytes of a file, unpacked and held to the limits.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};
use std::rc::Rc;

use flate2::bufread::MultiGzDecoder;

use super::Cause;
use super::limits::{MAX_STREAM_BYTES, MEGABYTE};

/// Records pack to about a tenth. What packs better than this is a bomb, unless it is small.
const MOST_PACKING: u64 = 100;
const HARMLESS_BYTES: u64 = 4 * MEGABYTE;

pub(super) fn larger_than(bytes: u64) -> Cause {
    Cause::LargerThan((bytes / MEGABYTE) as u32)
}

/// The bytes of `source`, unpacked if it is gzipped. Reading past a limit is an error.
pub(super) fn unpacked<'a>(source: impl Read + 'a) -> Result<Box<dyn Read + 'a>, Cause> {
    let (head, source) = peek(source, 2)?;
    if head != [0x1F, 0x8B] {
        return Ok(Box::new(Counted::new(source, None)));
    }
    let source = Counted::new(source, None);
    let packed = Some(Rc::clone(&source.count));
    let buffered: Box<dyn BufRead + 'a> = Box::new(BufReader::new(source));
    Ok(Box::new(Counted::new(MultiGzDecoder::new(buffered), packed)))
}

/// The first bytes of `source`, and a stream that still begins with them.
pub(super) fn peek<R: Read>(mut source: R, bytes: u64) -> Result<(Vec<u8>, impl Read), Cause> {
    let mut head = Vec::new();
    source.by_ref().take(bytes).read_to_end(&mut head).map_err(|error| cause_of(&error))?;
    Ok((head.clone(), io::Cursor::new(head).chain(source)))
}

/// The limit that a stream ran into, or else the system's or the decompressor's complaint.
pub(super) fn cause_of(error: &io::Error) -> Cause {
    let limit = error.get_ref().and_then(|inner| inner.downcast_ref::<Cause>());
    limit.cloned().unwrap_or_else(|| Cause::Unreadable(error.to_string()))
}

struct Counted<R> {
    source: R,
    count: Rc<Cell<u64>>,
    /// How many packed bytes these have come from.
    packed: Option<Rc<Cell<u64>>>,
}

impl<R> Counted<R> {
    fn new(source: R, packed: Option<Rc<Cell<u64>>>) -> Self {
        Self { source, count: Rc::default(), packed }
    }
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.source.read(buffer)?;
        let count = self.count.get() + read as u64;
        self.count.set(count);
        match &self.packed {
            Some(packed) if count > HARMLESS_BYTES.max(packed.get() * MOST_PACKING) => {
                Err(io::Error::other(Cause::Overpacked))
            }
            _ if count > MAX_STREAM_BYTES => Err(io::Error::other(larger_than(MAX_STREAM_BYTES))),
            _ => Ok(read),
        }
    }
}
