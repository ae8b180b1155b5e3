//! Worked examples of a round: one for each thing that the lab's assignment says about it, and each of our rulings.

use std::sync::LazyLock;

use serde::Deserialize;

use super::files::question::{self, RoundQuestion};

/// A `referee` question on each line, with its answer and the keys of [`About`].
pub const TEXT: &str = include_str!("../../data/rule-book.jsonl");

pub static EXAMPLES: LazyLock<Vec<Example>> =
    LazyLock::new(|| TEXT.lines().map(|line| Example::read(line).expect("the tests read every example")).collect());

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The lab's text decides it.
    Assignment,
    /// The lab's text leaves it open, so we decided.
    Ruling,
}

#[derive(Deserialize)]
pub struct About {
    pub name: String,
    pub topic: String,
    pub source: Source,
    /// The rule, and what to watch for.
    pub says: String,
}

pub struct Example {
    pub about: About,
    pub question: RoundQuestion,
}

impl Example {
    fn read(line: &str) -> Result<Self, String> {
        Ok(Self { about: question::parse(line)?, question: RoundQuestion::read(line, None)? })
    }
}
