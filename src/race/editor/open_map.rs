//! A map that is open in the editor, with its own undo and all that has been worked out about it.

use std::path::Path;
use std::sync::Arc;

use super::checks::Checks;
use super::easel::Easel;
use super::report::Fairness;
use crate::common::text::file_stem;
use crate::race::files::named::Named;
use crate::rules::Board;
use crate::store::document::Contents;

pub struct OpenMap {
    pub name: String,
    pub easel: Easel,
    pub checks: Checks,
    pub fairness: Fairness,
    renamings: u64,
}

impl Contents for OpenMap {
    type Stored = Named<Board>;

    fn from_stored(map: Named<Board>) -> Self {
        let easel = Easel::new(Arc::unwrap_or_clone(map.value));
        Self { name: map.name, easel, checks: Checks::default(), fairness: Fairness::default(), renamings: 0 }
    }

    fn to_stored(&self) -> Named<Board> {
        Named::new(&self.name, self.easel.draft.settled().clone())
    }

    fn revision(&self) -> u64 {
        self.easel.draft.revision() + self.renamings
    }

    fn is_worth_keeping(&self) -> bool {
        self.easel.draft.revision() > 0
    }

    /// A map is opened in order to be changed.
    fn asks_before_first_save(&self) -> bool {
        false
    }

    fn was_saved_as(&mut self, path: &Path) {
        self.name = file_stem(path);
        self.renamings += 1;
        self.checks.forget_bad_squares();
    }
}
