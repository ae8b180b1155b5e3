//! The maps on offer: the bundled ones, then the user's own from files and from the shelf. It draws nothing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::common::faults::{Fault, Faults};
use crate::common::job::Job;
use crate::common::text::{TextFile, file_stem};
use crate::common::words::{capitalised, count, list};
use crate::race::files::map;
use crate::race::files::named::Named;
use crate::race::maps::bundled::{BundledMap, Grade, MAPS, MAPS_FOR_FOUR};
use crate::rules::{Board, Headcount, SquareAction};
use crate::store::format::Format;
use crate::store::storage::Storage;
use crate::widgets::desk::Desk;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It suits from `fewest` racers up to four.
    Bundled {
        group: Group,
        fewest: Headcount,
    },
    Shelf(PathBuf),
    File(PathBuf),
    /// From the editor or from a game. It is not listed.
    Passing,
}

/// The heading under which a bundled map is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Graded(Grade),
    ForFour,
}

#[derive(Clone)]
pub struct Entry {
    pub map: Named<Board>,
    /// A sentence on what it is.
    pub about: String,
    pub origin: Origin,
    /// What was odd about its file.
    pub warnings: Vec<String>,
}

impl Entry {
    pub fn passing(map: Named<Board>) -> Self {
        Self { about: contents(&map.value), map, origin: Origin::Passing, warnings: Vec::new() }
    }

    pub fn from_shelf(path: &Path) -> Result<Self, Faults> {
        let map = Named::<Board>::read(&TextFile::read(path)?)?;
        Ok(Self { origin: Origin::Shelf(path.to_owned()), ..Self::passing(map) })
    }

    pub fn from_file(file: &TextFile) -> Result<Self, Faults> {
        let map = map::read(&file.text)?;
        Ok(Self {
            map: Named::new(file.stem(), map.value),
            about: format!("From {}", file.path.display()),
            origin: Origin::File(file.path.clone()),
            warnings: map.warnings.iter().map(Fault::to_string).collect(),
        })
    }

    /// Its size, and how many racers it suits if that is known.
    pub fn facts(&self) -> String {
        let size = self.map.value.size();
        match self.origin {
            Origin::Bundled { fewest, .. } => format!("{}–4 racers · {size}", fewest.get()),
            _ => size.to_string(),
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.origin == other.origin && self.map.name == other.map.name
    }
}

/// A map file holds no sentence, so the user's own say what is on them.
fn contents(board: &Board) -> String {
    let kind = |action: &SquareAction| match action {
        SquareAction::Move(_) => "belt",
        SquareAction::Pit => "pit",
        SquareAction::Block(_) => "wall",
        SquareAction::Laser => "laser",
        SquareAction::Push(_) => "pusher",
        SquareAction::RotateLeft | SquareAction::RotateRight => "gear",
    };
    let kinds: Vec<&str> = board.size().squares().flat_map(|square| board.actions(square)).map(kind).collect();
    let mut parts = Vec::new();
    for name in ["belt", "pit", "wall", "laser", "pusher", "gear"] {
        match kinds.iter().filter(|&&kind| kind == name).count() {
            0 => {}
            found => parts.push(count(found, name)),
        }
    }
    if parts.is_empty() { "Bare floor.".to_owned() } else { capitalised(&list(&parts)) + "." }
}

pub struct Gallery {
    bundled: Vec<Entry>,
    opened: Vec<Entry>,
    shelved: Vec<Entry>,
    chosen: Entry,
    reading: Option<Job<Vec<Entry>>>,
}

impl Gallery {
    pub(super) fn new() -> Self {
        let entry = |map: &BundledMap, group| Entry {
            map: map.load(),
            about: map.idea.into(),
            origin: Origin::Bundled { group, fewest: map.fewest },
            warnings: Vec::new(),
        };
        let mut bundled: Vec<Entry> = MAPS.iter().map(|map| entry(map, Group::Graded(map.grade))).collect();
        bundled.extend(MAPS_FOR_FOUR.iter().map(|map| entry(map, Group::ForFour)));
        Self { chosen: bundled[0].clone(), bundled, opened: Vec::new(), shelved: Vec::new(), reading: None }
    }

    /// The map of that name: a bundled one, one on the shelf, or a recent file. Any other name gives the standard map.
    pub(super) fn find(&self, name: &str, storage: &Storage) -> Entry {
        let from_shelf = || {
            let file =
                storage.shelf::<Named<Board>>().entries().into_iter().find(|file| file_stem(&file.path) == name)?;
            Entry::from_shelf(&file.path).ok()
        };
        let from_file = || {
            let path = storage.settings.recent.iter().find(|path| file_stem(path) == name)?;
            Entry::from_file(&TextFile::read(path).ok()?).ok()
        };
        let bundled = self.bundled.iter().find(|entry| entry.map.name == name).cloned();
        bundled.or_else(from_shelf).or_else(from_file).unwrap_or_else(|| self.bundled[0].clone())
    }

    /// A map that was chosen earlier, as it is now. The standard map stands in for one that has left the shelf.
    pub(super) fn up_to_date(&self, earlier: &Entry) -> Entry {
        match &earlier.origin {
            Origin::Shelf(path) => Entry::from_shelf(path).unwrap_or_else(|_| self.bundled[0].clone()),
            _ => self.entries().find(|entry| entry.is_same_as(earlier)).unwrap_or(earlier).clone(),
        }
    }

    pub fn chosen(&self) -> &Entry {
        &self.chosen
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.bundled.iter().chain(&self.opened).chain(&self.shelved)
    }

    /// A map from a file is listed from then on, and a passing one gives way to its twin in the list.
    pub fn choose(&mut self, entry: Entry) {
        if matches!(entry.origin, Origin::File(_)) && !self.opened.iter().any(|known| known.map == entry.map) {
            self.opened.retain(|known| known.origin != entry.origin);
            self.opened.insert(0, entry.clone());
        }
        let twin = self.entries().find(|known| entry.origin == Origin::Passing && known.map == entry.map);
        self.chosen = twin.cloned().unwrap_or(entry);
    }

    /// Chooses a map that has come with no name: under the name that it has here, if it is here.
    pub fn choose_board(&mut self, board: &Arc<Board>) {
        let known = [&self.chosen].into_iter().chain(self.entries()).find(|entry| entry.map.value == *board);
        let unnamed = || Entry::passing(Named { name: "The position's map".to_owned(), value: board.clone() });
        self.chosen = known.cloned().unwrap_or_else(unnamed);
    }

    pub(super) fn forget(&mut self, origin: &Origin) {
        self.opened.retain(|known| known.origin != *origin);
        self.shelved.retain(|known| known.origin != *origin);
        if self.chosen.origin == *origin {
            self.chosen = self.bundled[0].clone();
        }
    }

    /// Starts reading the shelf again. The shelf's own list explains any file that cannot be read.
    pub fn refresh(&mut self, desk: &Desk) {
        let shelf = desk.storage.shelf::<Named<Board>>();
        self.reading = Some(desk.tasks.spawn(move |progress| {
            let files = shelf.entries().into_iter().take_while(|_| !progress.is_cancelled());
            files.filter_map(|file| Entry::from_shelf(&file.path).ok()).collect()
        }));
    }

    /// Takes in the shelf's maps once they have been read. The chosen one may have been edited or deleted.
    pub fn collect(&mut self) {
        let Some(shelved) = Job::take(&mut self.reading) else { return };
        self.shelved = shelved;
        let now = match self.chosen.origin {
            Origin::Shelf(_) => self.shelved.iter().find(|entry| entry.origin == self.chosen.origin),
            _ => Some(&self.chosen),
        };
        self.choose(now.unwrap_or(&self.bundled[0]).clone());
    }
}
