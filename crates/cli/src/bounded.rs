//! Lines of limited length, for both programs.

use std::io::{self, BufRead, Read};

/// A line is longer than the limit.
pub(crate) struct LineTooLong;

/// Each line with its end. An overlong one is reported at once, and the rest of it skipped afterwards.
pub(crate) fn lines(
    mut input: impl BufRead,
    limit: u64,
) -> impl Iterator<Item = io::Result<Result<Vec<u8>, LineTooLong>>> {
    let mut is_overlong = false;
    let mut next = move || {
        if is_overlong {
            input.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        let length = input.by_ref().take(limit + 1).read_until(b'\n', &mut line)?;
        is_overlong = length as u64 > limit && !line.ends_with(b"\n");
        Ok((length > 0).then_some(if is_overlong { Err(LineTooLong) } else { Ok(line) }))
    };
    std::iter::from_fn(move || next().transpose())
}
