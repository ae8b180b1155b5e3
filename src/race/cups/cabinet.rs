//! What has been won, and which cups are under way. It is counted from the shelf, and kept nowhere else.

use std::path::PathBuf;
use std::sync::Arc;

use strum::Display;

use super::{BUNDLED, ENTRANT};
use crate::common::job::Progress;
use crate::common::text::TextFile;
use crate::play::series::Series;
use crate::race::files::cup::Cup;
use crate::race::files::record::Record;
use crate::store::format::Format;
use crate::store::shelf::Shelf;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trophy {
    pub medal: Medal,
    /// Won with neither Undo nor Hint.
    pub is_unaided: bool,
}

impl Trophy {
    pub const PLAIN_GOLD: Self = Self { medal: Medal::Gold, is_unaided: false };

    /// What a cup that ends with that race has earned. Whoever is last gets nothing.
    pub fn of(record: &Record) -> Option<Self> {
        let standings = record.standings();
        if !standings.is_cup() || standings.winner().is_none() {
            return None;
        }
        let ranking = standings.ranking();
        let place = ranking[..ranking.len() - 1].iter().position(|&player| player == ENTRANT)?;
        let medal = *[Medal::Gold, Medal::Silver, Medal::Bronze].get(place)?;
        Some(Self { medal, is_unaided: !record.has_had_help })
    }

    pub fn in_words(self) -> String {
        format!("{}{}", self.medal, if self.is_unaided { ", with no Undo or Hint" } else { "" })
    }
}

/// One cup's place in the cabinet.
#[derive(Clone)]
pub struct Place {
    pub cup: Arc<Cup>,
    /// The best that has been won.
    pub trophy: Option<Trophy>,
    /// The file and standings of the latest try at it.
    pub latest: Option<(PathBuf, Series)>,
}

impl Place {
    fn empty(cup: Arc<Cup>) -> Self {
        Self { cup, trophy: None, latest: None }
    }

    /// The latest try, unless that has ended.
    pub fn under_way(&self) -> Option<&(PathBuf, Series)> {
        self.latest.as_ref().filter(|(_, standings)| standings.winner().is_none())
    }
}

/// The bundled cups, and then any others that have been played or opened.
#[derive(Clone)]
pub struct Cabinet {
    pub places: Vec<Place>,
}

impl Cabinet {
    pub fn count(shelf: &Shelf, progress: &Progress) -> Self {
        let mut cabinet = Self { places: BUNDLED.iter().cloned().map(Place::empty).collect() };
        for entry in shelf.entries().into_iter().take_while(|_| !progress.is_cancelled()) {
            let Ok(file) = TextFile::read(&entry.path) else { continue };
            // Reading a race means replaying it, and most are no cup's.
            if file.text.contains("\"cup\"")
                && let Ok(record) = Record::read(&file)
                && let Some(cup) = &record.cup
            {
                let index = cabinet.find_or_add(cup);
                let place = &mut cabinet.places[index];
                place.trophy = place.trophy.max(Trophy::of(&record));
                place.latest.get_or_insert((entry.path, record.standings()));
            }
        }
        cabinet
    }

    /// A cup that has no place yet is given one.
    pub fn find_or_add(&mut self, cup: &Arc<Cup>) -> usize {
        self.places.iter().position(|place| place.cup == *cup).unwrap_or_else(|| {
            self.places.push(Place::empty(cup.clone()));
            self.places.len() - 1
        })
    }

    pub fn count_trophies(&self) -> usize {
        self.places.iter().filter(|place| place.trophy.is_some()).count()
    }

    /// What to play next: a cup that is under way, or else the first with no trophy, no gold, or no unaided gold.
    pub fn suggestion(&self) -> Option<&Place> {
        let first_below =
            |medal, is_unaided| self.places.iter().find(|it| it.trophy < Some(Trophy { medal, is_unaided }));
        let under_way = self.places.iter().find(|place| place.under_way().is_some());
        under_way
            .or(first_below(Medal::Bronze, false))
            .or(first_below(Medal::Gold, false))
            .or(first_below(Medal::Gold, true))
    }
}
