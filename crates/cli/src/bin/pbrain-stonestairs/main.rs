//! The Stones & Stairs engine for Gomocup managers, such as Piskvork.

mod brain;
mod settings;
mod stones;

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use brain::Brain;

/// The longest line that is read, in bytes. `INFO folder` with its path is the longest one in use.
const LINE_LIMIT: u64 = 8192;

fn main() {
    // An error here means that the manager has gone, and nobody is left to tell.
    let _ = serve(&mut io::stdin().lock(), &mut io::stdout().lock());
}

fn serve(input: &mut impl BufRead, output: &mut impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    let mut bytes = Vec::new();
    while input.take(LINE_LIMIT).read_until(b'\n', &mut bytes)? > 0 {
        let received = Instant::now();
        let is_overlong = bytes.len() as u64 == LINE_LIMIT && !bytes.ends_with(b"\n");
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_start_matches('\u{feff}').trim().to_ascii_uppercase();
        if line == "END" {
            break;
        }
        let reply = if is_overlong {
            Some("ERROR the line is too long".into())
        } else {
            brain.hear(&line, received)
        };
        if let Some(reply) = reply {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
        if is_overlong {
            input.skip_until(b'\n')?;
        }
        bytes.clear();
    }
    Ok(())
}
