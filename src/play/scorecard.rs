//! Which puzzles have been solved, and which at the first try.
//!
//! The file only ever grows, by a line such as `3f9a01c2 solved`, so two windows cannot undo each other's work.

use std::collections::HashMap;
use std::path::PathBuf;

use jiff::civil::Date;
use strum::{Display, EnumString};

use crate::common::text::{ReadError, TextFile};
use crate::store::home::Home;
use crate::store::safe_write::{self, WriteError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Untried,
    /// A wrong move was made, or a hint taken.
    Missed,
    Solved,
    SolvedFirstTry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Missed,
    Solved,
}

impl Status {
    pub const fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedFirstTry)
    }

    const fn after(self, mark: Mark) -> Self {
        match (self, mark) {
            (Self::Untried, Mark::Missed) => Self::Missed,
            (Self::Untried, Mark::Solved) => Self::SolvedFirstTry,
            (Self::Missed, Mark::Solved) => Self::Solved,
            _ => self,
        }
    }
}

pub struct Scorecard {
    path: PathBuf,
    statuses: HashMap<String, Status>,
}

pub fn daily_id(date: Date) -> String {
    format!("daily-{date}")
}

/// By the user's own clock and time zone.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

impl Scorecard {
    /// Empty until it is read.
    pub fn new(home: &Home, game: &str) -> Self {
        Self { path: home.join("puzzles").join(format!("{game}.txt")), statuses: HashMap::new() }
    }

    /// Takes in what any window has written. A line that means nothing here stays in the file, for a later release.
    pub fn read(&mut self) -> Result<(), ReadError> {
        if !self.path.exists() {
            return Ok(());
        }
        for line in TextFile::read(&self.path)?.text.lines() {
            if let [id, word, ..] = line.split_whitespace().collect::<Vec<_>>()[..]
                && let Ok(mark) = word.parse()
            {
                self.note(id, mark);
            }
        }
        Ok(())
    }

    pub fn status(&self, id: &str) -> Status {
        self.statuses.get(id).copied().unwrap_or_default()
    }

    /// Even if it cannot be written, the mark counts while this window is open.
    pub fn mark(&mut self, id: &str, mark: Mark) -> Result<(), WriteError> {
        // Another window may have tried this puzzle first. A fault in reading has been told of already.
        let _ = self.read();
        if self.status(id).after(mark) == self.status(id) {
            return Ok(());
        }
        self.note(id, mark);
        safe_write::append_line(&self.path, &format!("{id} {mark}"))
    }

    fn note(&mut self, id: &str, mark: Mark) {
        self.statuses.insert(id.to_owned(), self.status(id).after(mark));
    }

    /// How many days' puzzles in a row are solved. Until today's is, the streak up to yesterday still stands.
    pub fn streak(&self, today: Date) -> usize {
        let is_solved = |date: &Date| self.status(&daily_id(*date)).is_solved();
        let earlier = std::iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
        usize::from(is_solved(&today)) + earlier.take_while(is_solved).count()
    }
}
