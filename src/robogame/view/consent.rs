//! The one question that is asked where confinement does not work, and the answers to it so far.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use egui::Ui;

use crate::common::text::{absolute, file_name};
use crate::common::words::list;
use crate::robogame::confinement::{Confinement, Unproven};
use crate::widgets::controls::note;
use crate::widgets::dialogs::{Reply, answers, dialog};

/// `T` is the work to try again if the user agrees. Nothing here is stored, so it ends with the window.
pub struct Consent<T> {
    /// The classes and robots that may run unconfined.
    trusted: BTreeSet<PathBuf>,
    question: Option<Question<T>>,
}

struct Question<T> {
    unproven: Unproven,
    paths: Vec<PathBuf>,
    retry: T,
}

impl<T> Default for Consent<T> {
    fn default() -> Self {
        Self { trusted: BTreeSet::new(), question: None }
    }
}

impl<T> Consent<T> {
    /// Off only if the user has agreed for every one of these classes and robots.
    pub fn confinement_of(&self, paths: &[PathBuf]) -> Confinement {
        let is_trusted = !paths.is_empty() && paths.iter().all(|path| self.trusted.contains(&absolute(path)));
        if is_trusted { Confinement::Off } else { Confinement::On }
    }

    /// For when another class has come under the same name.
    pub fn forget(&mut self, path: &Path) {
        self.trusted.remove(&absolute(path));
    }

    pub fn ask(&mut self, unproven: &Unproven, paths: Vec<PathBuf>, retry: T) {
        self.question = Some(Question { unproven: unproven.clone(), paths, retry });
    }

    /// Gives the work to try again, in the frame when the user agrees. Enter and Escape both decline.
    pub fn show(&mut self, ui: &Ui) -> Option<T> {
        let Question { unproven, paths, .. } = self.question.as_ref()?;
        let names = list(&paths.iter().map(|path| file_name(path)).collect::<Vec<_>>());
        let reply = dialog(ui.ctx(), "Run robots without protection?", 480.0, |ui| {
            ui.label(format!(
                "This computer cannot confine {}, so none has been run. Unconfined, a robot can read, change or \
                 delete your files, and use the network.",
                unproven.robots
            ));
            ui.label(format!("Your answer holds for {names} alone, until you close RoboRace."));
            note(ui, format!("The cause: {}", unproven.why));
            answers(ui, [("Don't run", Reply::Closed), ("Run unconfined", Reply::Chosen(()))])
        });
        if !reply.is_given() {
            return None;
        }
        let question = self.question.take()?;
        if matches!(reply, Reply::Closed) {
            return None;
        }
        self.trusted.extend(question.paths.iter().map(|path| absolute(path)));
        Some(question.retry)
    }
}
