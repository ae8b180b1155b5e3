//! What is wrong with a file, said so that its author can mend it.

use std::fmt;

use super::grid::Square;

/// One thing wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    line: Option<usize>,
    square: Option<Square>,
    message: String,
}

impl Fault {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { line: None, square: None, message: message.into() }
    }

    pub(crate) fn at_line(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(message) }
    }

    #[must_use]
    pub(crate) fn on_square(self, square: Square) -> Self {
        Self { square: Some(square), ..self }
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The square that the line describes.
    pub fn square(&self) -> Option<Square> {
        self.square
    }

    /// What was found, and what would be right.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.square) {
            (Some(line), Some(square)) => write!(f, "line {line} ({square}): ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(square)) => write!(f, "{square}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

/// Why a file was refused: its first 20 faults, and a count of the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.lines().join("\n"))]
pub struct Faults {
    listed: Vec<Fault>,
    unlisted: usize,
}

impl Faults {
    const MOST_LISTED: usize = 20;

    /// The faults that are listed, in the order found.
    pub fn listed(&self) -> &[Fault] {
        &self.listed
    }

    pub(crate) fn one(message: impl Into<String>) -> Self {
        Fault::new(message).into()
    }

    pub(crate) fn push(&mut self, fault: Fault) {
        if self.listed.len() < Self::MOST_LISTED {
            self.listed.push(fault);
        } else {
            self.unlisted += 1;
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// `value` if nothing was found wrong.
    pub(crate) fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        let rest = (self.unlisted > 0).then(|| format!("and {} more", self.unlisted));
        self.listed.iter().map(Fault::to_string).chain(rest).collect()
    }
}

#[doc(hidden)]
impl Extend<Fault> for Faults {
    fn extend<I: IntoIterator<Item = Fault>>(&mut self, faults: I) {
        for fault in faults {
            self.push(fault);
        }
    }
}

#[doc(hidden)]
impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(found: I) -> Self {
        let mut faults = Self::default();
        faults.extend(found);
        faults
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self { listed: vec![fault], unlisted: 0 }
    }
}
