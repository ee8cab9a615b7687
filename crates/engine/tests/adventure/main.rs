//! Version 2 of Adventure's rules from outside: golden runs, the bots and the searches.

mod goldens;
mod searches;
