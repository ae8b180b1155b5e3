//! The shape of a board: its size, its Kotlas, whether its sides wrap, and so what is next to what.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::cell::{Cell, CellSet};
use super::options::MoveOption;
use super::side::{BySide, Side};
use crate::common::grid::{Size, Square};

/// How many rows, and how many columns, a board may have.
pub const SIDES: RangeInclusive<u16> = 6..=10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 6 to 10 rows and 6 to 10 columns, not {0}")]
pub struct BadSize(pub Size);

/// Tables that are worked out once for each shape, and that every position of that shape points to.
pub struct Geometry {
    size: Size,
    wraps: bool,
    cells: CellSet,
    kotlas: BySide<CellSet>,
    around: [CellSet; Cell::TABLE],
    reach: BySide<EnumMap<MoveOption, [CellSet; Cell::TABLE]>>,
}

impl Geometry {
    pub fn of(size: Size, wraps: bool) -> Result<&'static Self, BadSize> {
        static SHAPES: [[[OnceLock<Box<Geometry>>; 2]; 5]; 5] =
            [const { [const { [const { OnceLock::new() }; 2] }; 5] }; 5];
        let place = |side: u16| SIDES.contains(&side).then(|| usize::from(side - SIDES.start())).ok_or(BadSize(size));
        let shape = &SHAPES[place(size.rows)?][place(size.columns)?][usize::from(wraps)];
        Ok(shape.get_or_init(|| Box::new(Self::work_out(size, wraps))))
    }

    fn work_out(size: Size, wraps: bool) -> Self {
        let cells = size.squares().filter_map(Cell::at).collect();
        let blank = [CellSet::empty(); Cell::TABLE];
        let reach = BySide::from_fn(|_| EnumMap::from_fn(|_| blank));
        let mut shape = Self { size, wraps, cells, kotlas: BySide::default(), around: blank, reach };
        let kotla_columns: &[i16] = match size.columns {
            6 => &[3],
            7 | 8 => &[4],
            9 => &[3, 7],
            _ => &[3, 8],
        };
        for player in Side::BOTH {
            let kotlas = kotla_columns.iter().filter_map(|&column| shape.cell_for(player, Square::new(1, column)));
            shape.kotlas[player] = kotlas.collect();
        }
        for from in cells.iter() {
            let block = (-1..=1).flat_map(|rows| (-1..=1).map(move |columns| (rows, columns)));
            shape.around[from.index()] = block.filter_map(|offset| shape.shifted(from, offset)).collect();
            for player in Side::BOTH {
                for option in MoveOption::iter() {
                    let reach = option.offsets(player).filter_map(|offset| shape.shifted(from, offset)).collect();
                    shape.reach[player][option][from.index()] = reach;
                }
            }
        }
        shape
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub const fn wraps(&self) -> bool {
        self.wraps
    }

    #[inline]
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// The cell of a square, if this board has it.
    pub fn cell(&self, square: Square) -> Option<Cell> {
        Cell::at(square).filter(|&cell| self.cells.contains(cell))
    }

    /// The cell of a square as that player counts, from their own end. Player 2's board is turned half round.
    pub fn cell_for(&self, player: Side, square: Square) -> Option<Cell> {
        let rows = self.size.rows as i16;
        let columns = self.size.columns as i16;
        self.cell(match player {
            Side::One => square,
            Side::Two => Square::new(rows + 1 - square.row(), columns + 1 - square.column()),
        })
    }

    #[inline]
    pub fn kotlas(&self, owner: Side) -> CellSet {
        self.kotlas[owner]
    }

    #[inline]
    pub fn all_kotlas(&self) -> CellSet {
        self.kotlas[Side::One] | self.kotlas[Side::Two]
    }

    pub fn kotla_owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&owner| self.kotlas[owner].contains(cell))
    }

    /// The cell itself and its neighbours in all eight directions.
    #[inline]
    pub fn on_or_next_to(&self, cell: Cell) -> CellSet {
        self.around[cell.index()]
    }

    /// Those cells and all their neighbours.
    #[inline]
    pub fn around(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::empty(), |all, cell| all | self.on_or_next_to(cell))
    }

    /// Where an option leads on an empty board.
    #[inline]
    pub fn reach(&self, player: Side, option: MoveOption, from: Cell) -> CellSet {
        self.reach[player][option][from.index()]
    }

    pub fn shifted(&self, from: Cell, (rows, columns): (i16, i16)) -> Option<Cell> {
        let column = from.column() + columns;
        let column = if self.wraps { (column - 1).rem_euclid(self.size.columns as i16) + 1 } else { column };
        self.cell(Square::new(from.row() + rows, column))
    }

    /// The change of (row, column) from one cell to another, round the side if that is shorter.
    #[inline]
    pub fn offset(&self, from: Cell, to: Cell) -> (i16, i16) {
        let width = self.size.columns as i16;
        let across = to.column() - from.column();
        let round_the_side = self.wraps && across.abs() * 2 > width;
        (to.row() - from.row(), if round_the_side { across - width * across.signum() } else { across })
    }

    /// The Manhattan distance: rows apart plus columns apart.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> u8 {
        let (rows, columns) = self.offset(from, to);
        (rows.abs() + columns.abs()) as u8
    }
}

// The tables follow from the size and the wrap, so those two stand for the whole.

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.wraps) == (other.size, other.wraps)
    }
}

impl Eq for Geometry {}

impl Hash for Geometry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.wraps).hash(state);
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Geometry").field("size", &self.size).field("wraps", &self.wraps).finish_non_exhaustive()
    }
}
