//! The draft of a starting board, and what can be wrong with one.

use super::cell::Cell;
use super::geometry::BadSize;
use super::options::{MoveOption, Queue};
use super::piece::Piece;
use super::side::{BySide, Side};
use super::switches::Extensions;
use crate::common::grid::Size;

pub const STARTING_SCORE: i32 = 100;
pub const FIRST_OFFER: MoveOption = MoveOption::Jazair;

/// The actual start of a game. It may be wrong: [`Position::start`](super::Position::start) is the gate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub extensions: Extensions,
    pub limit: Option<u32>,
    pub armies: BySide<Army>,
    pub first: Side,
    pub offer: MoveOption,
}

impl Setup {
    /// Whether the scores, the first player and the offer are those of any new game.
    pub fn opens_as_usual(&self) -> bool {
        self.armies.values().all(|army| army.score == STARTING_SCORE)
            && self.first == Side::One
            && self.offer == FIRST_OFFER
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Army {
    pub mirza: Cell,
    pub pieces: Vec<Cell>,
    pub queue: Queue,
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupFault {
    #[error(transparent)]
    Size(#[from] BadSize),
    #[error("{1} is off the board")]
    OffBoard(Side, Cell),
    #[error("two pieces start on {1}")]
    Crowded(Side, Cell),
    #[error("{0} has more than {most} pieces besides the Mirza", most = Piece::PER_SIDE - 1)]
    TooManyPieces(Side),
    #[error("the Mirza of {0} starts on an enemy Kotla")]
    MirzaOnEnemyKotla(Side),
    #[error("a move limit is at least 1 ply")]
    ZeroLimit,
}
