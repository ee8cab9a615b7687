//! Backing everything up into one file, and restoring from it.

use std::path::PathBuf;

use chrono::NaiveDate;

use crate::Effect;
use crate::feature::{Context, FILE_LIMIT, SLOW_TARGET};
use crate::job::{Job, Panicked, Pending, Stop};
use crate::store::Access;
use crate::store::archive::{self, MOST_BYTES, MOST_PACKED_BYTES, Refusal};
use crate::upload::Upload;
use crate::view::{Block, ListRow, Sheet, Status, Tone};

type Ui<'a> = crate::feature::Ui<'a, super::Command>;

#[derive(Clone, Copy)]
pub(super) enum Command {
    Make,
    Pick,
    Restore,
    Cancel,
}

#[derive(Default)]
pub(super) struct Backup {
    stage: Stage,
    job: Option<Pending<Result<Outcome, Refusal>>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Idle,
    Packing,
    Picking,
    Unpacking,
    /// A backup of this date is unpacked.
    Asking(NaiveDate),
    Restoring,
    Refused(Refusal),
}

enum Outcome {
    Packed(PathBuf),
    Unpacked(NaiveDate),
    Discarded,
    Restored,
}

/// The About tab's rows. Without a folder of its own, the app has nothing to back up.
pub(super) fn rows(ui: &mut Ui) -> Vec<ListRow> {
    if ui.context.store.access().folder().is_none() {
        return Vec::new();
    }
    let row = |(id, icon, command): (&str, _, _)| {
        let button = ui.button(id, super::Command::Backup(command));
        let (title, detail) = (button.label.clone(), say!(ui, format!("{id}-detail")));
        ListRow { title, detail, icon: Some(icon), button: Some(button), ..ListRow::default() }
    };
    [("backup-make", "export", Command::Make), ("backup-pick", "import", Command::Pick)]
        .map(row)
        .into()
}

impl Backup {
    pub(super) fn press(&mut self, command: Command, context: &mut Context) {
        let date = context.environment.date;
        match command {
            Command::Make => self.start(Stage::Packing, context, move |access, stop| {
                archive::pack(access, date, stop).map(Outcome::Packed)
            }),
            Command::Pick => {
                self.stage = Stage::Picking;
                context.effects.push(Effect::Pick(FILE_LIMIT));
            }
            Command::Restore => self.start(Stage::Restoring, context, |access, _| {
                archive::restore(access).map(|()| Outcome::Restored)
            }),
            // The job that this one replaces is stopped.
            Command::Cancel => self.start(Stage::Idle, context, |access, _| {
                archive::discard(access);
                Ok(Outcome::Discarded)
            }),
        }
    }

    pub(super) fn is_picking(&self) -> bool {
        self.stage == Stage::Picking
    }

    pub(super) fn check(&mut self, upload: Upload, context: &mut Context) {
        self.start(Stage::Unpacking, context, |access, stop| {
            archive::unpack(access, upload.source, stop).map(Outcome::Unpacked)
        });
    }

    fn start(
        &mut self,
        stage: Stage,
        context: &mut Context,
        work: impl FnOnce(&Access, Stop) -> Result<Outcome, Refusal> + Send + 'static,
    ) {
        // The Previewer's mock has no folder, and this keeps the archive's code out of it.
        if !SLOW_TARGET {
            let access = context.store.access();
            self.job =
                Some(Pending::start(&mut context.effects, 0, move |stop| work(&access, stop)));
            self.stage = stage;
        }
    }

    pub(super) fn take_job(&mut self, id: u32) -> Option<Job> {
        self.job.as_mut()?.take_job(id)
    }

    /// Takes a job's outcome, and says whether the folder has been replaced.
    pub(super) fn finish(&mut self, id: u32, context: &mut Context) -> Result<bool, Panicked> {
        let Some(outcome) = self.job.as_ref().and_then(|job| job.outcome(id)) else {
            return Ok(false);
        };
        let stage = std::mem::take(self).stage;
        match outcome? {
            Ok(Outcome::Packed(path)) => {
                let name = format!("stones-and-stairs-{}.tar.gz", context.environment.date);
                context
                    .effects
                    .push(Effect::ExportFile { name, path: path.to_string_lossy().into() });
            }
            Ok(Outcome::Unpacked(date)) => self.stage = Stage::Asking(date),
            Ok(Outcome::Discarded) => self.stage = stage,
            Ok(Outcome::Restored) => {
                context.effects.push(Effect::Toast(say!(context, "backup-restored")));
                return Ok(true);
            }
            Err(refusal) => self.stage = Stage::Refused(refusal),
        }
        Ok(false)
    }

    pub(super) fn sheet(&self, ui: &mut Ui) -> Option<Sheet> {
        let cancel = super::Command::Backup(Command::Cancel);
        let (tone, text) = match self.stage {
            Stage::Idle | Stage::Picking => return None,
            Stage::Packing => (Tone::Plain, say!(ui, "backup-packing")),
            Stage::Unpacking => (Tone::Plain, say!(ui, "backup-unpacking")),
            Stage::Restoring => (Tone::Plain, say!(ui, "backup-restoring")),
            Stage::Asking(date) => (Tone::Danger, say!(ui, "backup-ask", date = date.to_string())),
            Stage::Refused(refusal) => (
                Tone::Danger,
                say!(
                    ui,
                    key(refusal),
                    megabytes = MOST_PACKED_BYTES >> 20,
                    gigabytes = MOST_BYTES >> 30
                ),
            ),
        };
        let mut blocks = vec![match self.job {
            Some(_) => Block::Status(Status { text, busy: true, ..Status::default() }),
            None => Block::text(text, Tone::Plain),
        }];
        let buttons = match self.stage {
            Stage::Restoring => None,
            Stage::Refused(_) => {
                Some(vec![ui.button("understood", cancel).tone(Tone::Accent).key("enter")])
            }
            Stage::Asking(_) => {
                let restore = ui.button("backup-restore", super::Command::Backup(Command::Restore));
                Some(vec![ui.button("cancel", cancel), restore.tone(Tone::Danger)])
            }
            _ => Some(vec![ui.button("cancel", cancel)]),
        };
        let dismiss = buttons.as_ref().and_then(|_| ui.dismiss(cancel));
        blocks.extend(buttons.map(Block::Buttons));
        Some(Sheet { title: say!(ui, "backup-title"), tone, blocks, dismiss })
    }
}

fn key(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NotABackup => "backup-not-one",
        Refusal::Damaged => "backup-damaged",
        Refusal::Newer => "backup-newer",
        Refusal::TooLarge => "backup-too-large",
        Refusal::Storage => "backup-storage",
    }
}
