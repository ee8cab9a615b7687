//! The app as three functions over JSON text, for shells that are not written in Rust.
//!
//! There is one app in the process. No function here panics: [`open`] and [`dispatch`] always
//! answer with an [`Update`].

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::feature::FILE_LIMIT;
use crate::{App, Event, Failure, FailureKind, Setup, Update};

/// The longest event: a file at the limit, in Base64, with room to spare for escapes.
const TEXT_LIMIT: usize = 2 * FILE_LIMIT as usize;

/// The open app, and how to open it again after a panic.
static OPEN: Mutex<Option<(App, Setup)>> = Mutex::new(None);

/// Opens the app from a [`Setup`], in place of any that is open. The answer has the first view.
pub fn open(setup: &str) -> String {
    answer(|| match serde_json::from_str(setup) {
        Ok(setup) => reopen(&mut lock(), setup),
        Err(error) => {
            failed(Failure::invalid(format!("unreadable setup: {:.200}", error.to_string())))
        }
    })
}

/// Carries out an [`Event`].
pub fn dispatch(event: &str) -> String {
    answer(|| {
        let mut open = lock();
        let Some((app, setup)) = open.as_mut() else {
            return failed(Failure::invalid("the app is not open"));
        };
        if event.len() > TEXT_LIMIT {
            return failed(app.too_large());
        }
        let event = match serde_json::from_str(event) {
            Ok(event) => event,
            Err(error) => {
                return failed(Failure::invalid(format!(
                    "unreadable event: {:.200}",
                    error.to_string()
                )));
            }
        };
        if let Event::Environment(environment) = &event {
            setup.environment = environment.clone();
        }
        guarded(&mut open, |app| app.update(event))
    })
}

/// Runs the job whose id is `job`, and gives the event to dispatch afterwards. Call it off the UI
/// thread. It does nothing for a job that is unknown or no longer wanted.
pub fn work(job: &str) -> String {
    let id = job.trim().parse().unwrap_or(0);
    let job = lock().as_mut().and_then(|(app, _)| app.take_job(id));
    if let Some(job) = job {
        job.run();
    }
    format!(r#"{{"done":{id}}}"#)
}

fn lock() -> MutexGuard<'static, Option<(App, Setup)>> {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn reopen(open: &mut Option<(App, Setup)>, setup: Setup) -> Update {
    // The old app must let go of the folder before the new one takes it.
    *open = None;
    let mut app = App::open(setup.clone());
    let first = app.update(Event::Environment(setup.environment.clone()));
    let view = Some(app.view().clone());
    *open = Some((app, setup));
    Update { view, ..first }
}

/// A panic may leave the state half changed, so after one the app goes back to its last save.
fn guarded(open: &mut Option<(App, Setup)>, change: impl FnOnce(&mut App) -> Update) -> Update {
    let Some((app, setup)) = open.as_mut() else { return Update::default() };
    if let Ok(update) = catch_unwind(AssertUnwindSafe(|| change(app))) {
        return update;
    }
    let error = Some(app.fault());
    let setup = Setup { entropy: setup.entropy.wrapping_add(1), ..setup.clone() };
    Update { error, ..reopen(open, setup) }
}

fn failed(error: Failure) -> Update {
    Update { error: Some(error), ..Update::default() }
}

fn answer(respond: impl FnOnce() -> Update) -> String {
    let update = catch_unwind(AssertUnwindSafe(respond)).unwrap_or_else(|_| {
        failed(Failure { kind: FailureKind::Fault, message: "The app could not open.".into() })
    });
    serde_json::to_string(&update).expect("an update has only strings, numbers and lists")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Tab;

    #[test]
    fn a_panic_becomes_an_error_and_the_last_save_stands() {
        let folder = tempfile::tempdir().unwrap();
        let setup = Setup::new("zh-CN", "2027-01-15".parse().unwrap(), 1);
        let mut open = None;
        reopen(&mut open, Setup { folder: Some(folder.path().into()), ..setup });
        guarded(&mut open, |app| app.update(Event::Tab(Tab::About)));

        let update = guarded(&mut open, |app| {
            app.update(Event::Press("rules-gomoku".into()));
            panic!("planted")
        });
        let error = update.error.unwrap();
        assert_eq!(error.kind, FailureKind::Fault);
        assert_eq!(error.message, "出了点问题，上次的存档完好。");
        assert_eq!(update.view.unwrap().screen.id, "about");
    }
}
