//! The Stones & Stairs engine for Gomocup managers, such as Piskvork.

#[path = "../../bounded.rs"]
mod bounded;
mod brain;
mod settings;
mod stones;

use std::io::{self, BufRead, Write};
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
    for line in bounded::lines(input, LINE_LIMIT) {
        let received = Instant::now();
        let line = line?.map(|bytes| {
            String::from_utf8_lossy(&bytes)
                .trim_start_matches('\u{feff}')
                .trim()
                .to_ascii_uppercase()
        });
        let reply = match line.as_deref() {
            Ok("END") => break,
            Ok(line) => brain.hear(line, received),
            Err(_) => Some("ERROR the line is too long".into()),
        };
        if let Some(reply) = reply {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}
