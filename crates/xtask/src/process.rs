//! Running other programs, with errors that name them.

use std::path::Path;
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result, ensure};

use crate::output::{show, stdio};

pub(crate) trait Run {
    /// Shows the command and runs it.
    fn run(&mut self) -> Result<()>;
    /// Runs it for what it prints.
    fn read(&mut self) -> Result<String>;
    /// Runs it silently, to learn whether it works.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        show(&format!("$ {}", line(self)));
        self.stdout(stdio()?).stderr(stdio()?);
        let status = self.status().with_context(|| unstartable(self))?;
        expect_success(self, status)
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(stdio()?).output().with_context(|| unstartable(self))?;
        let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        if !output.status.success() {
            show(&text);
        }
        expect_success(self, output.status).map(|()| text)
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }
}

fn line(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

fn unstartable(command: &Command) -> String {
    format!("could not start {}; is it installed?", command.get_program().display())
}

fn expect_success(command: &Command, status: ExitStatus) -> Result<()> {
    ensure!(status.success(), "`{}` failed ({status})", line(command));
    Ok(())
}

/// Runs the tests whose names hold one of `words`, and fails if some word names none: a renamed
/// test must not drop out unseen.
pub(crate) fn run_named_tests(mut cargo_test: Command, words: &[&str]) -> Result<()> {
    let output = cargo_test.arg("--").args(words).read()?;
    show(&output);
    for word in words {
        ensure!(has_passed(&output, word), "no test with `{word}` in its name was run");
    }
    Ok(())
}

fn has_passed(output: &str, word: &str) -> bool {
    let mut passed =
        output.lines().filter_map(|line| line.strip_prefix("test ")?.strip_suffix(" ... ok"));
    passed.any(|name| name.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_test_that_passed_counts_as_run() {
        let output =
            "test golden::classic ... ok\ntest neon ... ignored\ntest result: ok. 1 passed";
        assert!(has_passed(output, "golden"));
        assert!(!has_passed(output, "neon") && !has_passed(output, "result"));
    }
}
