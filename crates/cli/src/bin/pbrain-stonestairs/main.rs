//! The Stones & Stairs engine for Gomocup managers, such as Piskvork, and for Yixin-Board.

#[path = "../../bounded.rs"]
mod bounded;
mod brain;
mod input;
mod settings;
mod soosorv;
mod stones;
mod swap2;
mod thinker;

use std::io::{self, Write};

use brain::Brain;

fn main() {
    let mut brain = Brain::default();
    for line in input::lines() {
        let reply = match &line.text {
            Ok(text) => brain.hear(text, &line.interrupts),
            Err(_) => Some("ERROR the line is too long".into()),
        };
        // After an error in writing, nobody is left to tell.
        if line.interrupts.has_ended()
            || reply.is_some_and(|reply| writeln!(io::stdout(), "{reply}").is_err())
        {
            return;
        }
    }
}
