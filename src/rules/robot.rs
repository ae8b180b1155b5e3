//! A robot on the board.

use crate::common::grid::{Direction, Square};

/// Where a robot is, where it is going, and how it is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Robot {
    pub(crate) at: Square,
    pub(crate) destination: Square,
    pub(crate) home: Square,
    pub(crate) health: i32,
    pub(crate) facing: Direction,
    pub(crate) fallen: bool,
    pub(crate) passed: bool,
}

impl Robot {
    /// A robot at its start, which is also its home.
    pub(crate) const fn new(at: Square, facing: Direction, health: i32, destination: Square) -> Self {
        Self { at, destination, home: at, health, facing, fallen: false, passed: false }
    }

    /// This robot in mid-race, for a made-up position. `home` must be on the board.
    #[must_use]
    pub(crate) const fn with_progress(self, home: Square, passed: bool) -> Self {
        Self { home, passed, ..self }
    }

    /// Its square, or the last one that it stood on.
    pub const fn at(self) -> Square {
        self.at
    }

    /// The way it drives and fires.
    pub const fn facing(self) -> Direction {
        self.facing
    }

    /// Its health, which can end below 0.
    pub const fn health(self) -> i32 {
        self.health
    }

    /// The square on which it must end a round to win.
    pub const fn destination(self) -> Square {
        self.destination
    }

    /// Whether it has gone down a pit or over the edge.
    pub const fn has_fallen(self) -> bool {
        self.fallen
    }

    /// Whether it has ended a round on the checkpoint's pad.
    pub const fn has_passed(self) -> bool {
        self.passed
    }

    /// Where it reboots: its starting corner, or the square on which it passed the pad.
    pub const fn home(self) -> Square {
        self.home
    }

    #[inline]
    pub(super) fn stands_on(self, square: Square) -> bool {
        self.at == square && !self.fallen
    }
}
