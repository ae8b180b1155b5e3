//! A request for a path, and the ticket on which its answer comes back to the screen that asked.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

/// A kind of file that a dialog offers.
#[derive(Clone, Copy)]
pub struct Filter {
    pub name: &'static str,
    /// The usual one first. With none, any file will do.
    pub extensions: &'static [&'static str],
}

pub const ANY_FILE: Filter = Filter { name: "Any file", extensions: &[] };
pub const TEXT_FILES: Filter = Filter { name: "Text files", extensions: &["txt", "csv"] };

#[derive(Clone)]
pub(super) enum Want {
    Open,
    /// With the file name to suggest.
    Save(String),
    Folder,
}

#[derive(Clone)]
pub struct PathRequest {
    pub(super) title: &'static str,
    pub(super) want: Want,
    pub(super) filter: Filter,
    deliver: Rc<dyn Fn(PathBuf)>,
}

/// Each screen keeps its own. `P` says what a path is wanted for, on a screen that asks for several.
pub struct Ticket<P = ()>(Rc<Cell<Option<(P, PathBuf)>>>);

impl<P> Default for Ticket<P> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<P: Copy + 'static> Ticket<P> {
    pub fn open(&self, purpose: P, title: &'static str, filter: Filter) -> PathRequest {
        self.request(purpose, title, Want::Open, filter)
    }

    pub fn save(&self, purpose: P, title: &'static str, name: String, filter: Filter) -> PathRequest {
        self.request(purpose, title, Want::Save(name), filter)
    }

    pub fn folder(&self, purpose: P, title: &'static str) -> PathRequest {
        self.request(purpose, title, Want::Folder, ANY_FILE)
    }

    fn request(&self, purpose: P, title: &'static str, want: Want, filter: Filter) -> PathRequest {
        let slot = self.0.clone();
        PathRequest { title, want, filter, deliver: Rc::new(move |path| slot.set(Some((purpose, path)))) }
    }

    /// The path that the user has chosen, once.
    pub fn take(&self) -> Option<(P, PathBuf)> {
        self.0.take()
    }
}

impl PathRequest {
    pub(super) fn is_for_saving(&self) -> bool {
        matches!(self.want, Want::Save(_))
    }

    pub(super) fn answer(&self, path: PathBuf) {
        (self.deliver)(self.completed(path));
    }

    /// Adds the extension that a name to save under lacks, as "maze v1.2" does, unless that would replace a file unasked.
    fn completed(&self, path: PathBuf) -> PathBuf {
        let extensions = self.filter.extensions;
        let (Want::Save(_), Some(usual)) = (&self.want, extensions.first()) else { return path };
        let has_one =
            path.extension().is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)));
        let full = path.with_added_extension(usual);
        if has_one || path.exists() || full.exists() { path } else { full }
    }
}
