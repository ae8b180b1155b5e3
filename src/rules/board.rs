//! The map: what each square does.

use std::fmt;
use std::ops::RangeInclusive;

use enumset::EnumSet;

use crate::common::grid::{Direction, Grid, Size, Square};

/// One thing that a square does. A square holds a list of them, and the file's `None` is the empty list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum SquareAction {
    /// A pusher: costs 1 health and shifts the robot one square.
    Push(Direction),
    /// A belt: carries the robot one square.
    Move(Direction),
    /// A robot that arrives here falls.
    Pit,
    /// A wall that stops robots and beams from leaving that way.
    Block(Direction),
    /// A quarter turn anticlockwise.
    RotateLeft,
    /// A quarter turn clockwise.
    RotateRight,
    /// Costs a robot that stands here 1 health.
    Laser,
}

impl SquareAction {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        let each_way = [Self::Push, Self::Move, Self::Block].into_iter().flat_map(|kind| Direction::ALL.map(kind));
        each_way.chain([Self::Pit, Self::RotateLeft, Self::RotateRight, Self::Laser])
    }

    /// The action as a map file spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Push(Direction::North) => "Push North",
            Self::Push(Direction::East) => "Push East",
            Self::Push(Direction::South) => "Push South",
            Self::Push(Direction::West) => "Push West",
            Self::Move(Direction::North) => "Move North",
            Self::Move(Direction::East) => "Move East",
            Self::Move(Direction::South) => "Move South",
            Self::Move(Direction::West) => "Move West",
            Self::Block(Direction::North) => "Block North",
            Self::Block(Direction::East) => "Block East",
            Self::Block(Direction::South) => "Block South",
            Self::Block(Direction::West) => "Block West",
            Self::Pit => "Pit",
            Self::RotateLeft => "Rotate Left",
            Self::RotateRight => "Rotate Right",
            Self::Laser => "Laser",
        }
    }

    /// The same action on a map turned clockwise by that many quarters.
    #[must_use]
    pub(crate) const fn turned(self, quarters: i8) -> Self {
        match self {
            Self::Push(way) => Self::Push(way.turned(quarters)),
            Self::Move(way) => Self::Move(way.turned(quarters)),
            Self::Block(way) => Self::Block(way.turned(quarters)),
            other => other,
        }
    }
}

impl fmt::Display for SquareAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A square's list summed up, so that a round seldom has to read the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Summary {
    pub lasers: i32,
    walls: EnumSet<Direction>,
    /// Clockwise quarter turns, from -1 to 2.
    pub turn: i8,
    pub pit: bool,
    /// Whether it has a Push or a Move.
    pub shifts: bool,
}

impl Summary {
    fn of(actions: &[SquareAction]) -> Self {
        let mut sum = Self::default();
        for action in actions {
            match *action {
                SquareAction::Push(_) | SquareAction::Move(_) => sum.shifts = true,
                SquareAction::Pit => sum.pit = true,
                SquareAction::Block(way) => sum.walls |= way,
                SquareAction::RotateLeft => sum.turn = shortest_turn(sum.turn - 1),
                SquareAction::RotateRight => sum.turn = shortest_turn(sum.turn + 1),
                SquareAction::Laser => sum.lasers = sum.lasers.saturating_add(1),
            }
        }
        sum
    }

    #[inline]
    pub fn blocks(self, way: Direction) -> bool {
        self.walls.contains(way)
    }
}

/// The same turn in clockwise quarters from -1 to 2.
fn shortest_turn(quarters: i8) -> i8 {
    (quarters + 1).rem_euclid(4) - 1
}

/// A square map, 2 to 128 squares a side. [`read_map`](crate::read_map) makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    actions: Grid<Vec<SquareAction>>,
    summaries: Grid<Summary>,
}

impl Board {
    pub(crate) const SIDES: RangeInclusive<u16> = 2..=128;
    /// The longest list that a file may give a square.
    pub(crate) const MOST_ACTIONS: usize = 50;

    /// A bare floor, its side brought within the limits.
    pub(crate) fn empty(side: u16) -> Self {
        let size = Size::square(side.clamp(*Self::SIDES.start(), *Self::SIDES.end()));
        Self { actions: Grid::filled(size, Vec::new()), summaries: Grid::filled(size, Summary::default()) }
    }

    /// How many squares long each edge is.
    pub fn side(&self) -> u16 {
        self.size().rows
    }

    /// What a square does, in the file's order. Off the board, nothing.
    pub fn actions(&self, square: Square) -> &[SquareAction] {
        self.actions.get(square).map_or(&[], Vec::as_slice)
    }

    /// The corners, clockwise from the north-west.
    pub fn corners(&self) -> [Square; 4] {
        let last = self.side() as i16;
        [Square::new(1, 1), Square::new(1, last), Square::new(last, last), Square::new(last, 1)]
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.summaries.size()
    }

    /// Replaces a square's list; off the board, does nothing.
    pub(crate) fn set(&mut self, square: Square, actions: Vec<SquareAction>) {
        if self.size().contains(square) {
            self.summaries[square] = Summary::of(&actions);
            self.actions[square] = actions;
        }
    }

    /// Where a square lands when the map is turned clockwise by that many quarters.
    #[inline]
    pub(crate) fn turned(&self, square: Square, quarters: i8) -> Square {
        let beyond = self.side() as i16 + 1;
        let row = square.row();
        let column = square.column();
        match quarters & 3 {
            0 => square,
            1 => Square::new(column, beyond - row),
            2 => Square::new(beyond - row, beyond - column),
            _ => Square::new(beyond - column, row),
        }
    }

    /// The destination of a robot that starts on `corner`.
    pub(crate) fn opposite(&self, corner: Square) -> Square {
        self.turned(corner, 2)
    }

    /// The two facings that point along the board from a corner, the clockwise one first.
    #[inline]
    pub(crate) fn facings_from(&self, corner: Square) -> [Direction; 2] {
        let is_south = corner.row() > 1;
        let is_east = corner.column() > 1;
        match (is_south, is_east) {
            (false, false) => [Direction::East, Direction::South],
            (false, true) => [Direction::South, Direction::West],
            (true, true) => [Direction::West, Direction::North],
            (true, false) => [Direction::North, Direction::East],
        }
    }

    #[inline]
    pub(super) fn summary(&self, square: Square) -> Summary {
        self.summaries[square]
    }
}
