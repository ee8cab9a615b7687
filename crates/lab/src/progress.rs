//! The progress bar of every long command.

use indicatif::{ProgressBar, ProgressStyle};

pub(crate) fn progress_bar(done: usize, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}")
        .expect("the template is valid");
    ProgressBar::new(total as u64).with_style(style).with_position(done as u64)
}
