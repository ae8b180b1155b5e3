//! Dastan as text: saved games, the referee's JSON lines, and the board as the console program prints it.

pub mod board_text;
mod read;
pub mod referee;
mod rows;
mod steps;
mod write;

pub use read::{MOST_STEPS, read, warnings};
pub use write::write;

use crate::common::text::plain;

/// The first cell of a save, followed by the version of the format.
const HEADING: &str = "Dastan save";
/// Version 2 adds the rows of a position that was set up. Any other game is still written as version 1.
const VERSION: i64 = 2;
/// A spreadsheet would turn a name such as `007` or `=A1` into a number or a formula, and round a long seed.
/// These marks keep both as text.
const NAME_MARK: &str = "name:";
const SEED_MARK: &str = "#";

/// Whether the text is meant as a Dastan save, sound or not. One that has lost its heading still has its Mirzas.
pub fn recognises(text: &str) -> bool {
    const ROWS_OF_A_START: usize = 20;
    let start: Vec<_> = rows::rows(&plain(text)).take(ROWS_OF_A_START).collect();
    let has = |keyword| start.iter().any(|row| row.is(keyword));
    has(HEADING) || has("mirza") && has("queue")
}
