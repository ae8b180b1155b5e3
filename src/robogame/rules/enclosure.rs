//! Which cells a loop of crumbs encloses.

use crate::common::grid::{Grid, Size, Square};

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub first: Square,
    pub last: Square,
}

impl Block {
    pub const fn of(square: Square) -> Self {
        Self { first: square, last: square }
    }

    /// The smallest block that also holds `square`.
    #[must_use]
    pub fn including(self, square: Square) -> Self {
        let first = Square::new(self.first.row().min(square.row()), self.first.column().min(square.column()));
        let last = Square::new(self.last.row().max(square.row()), self.last.column().max(square.column()));
        Self { first, last }
    }

    #[must_use]
    pub const fn grown(self, margin: i16) -> Self {
        Self { first: self.first.shifted(-margin, -margin), last: self.last.shifted(margin, margin) }
    }

    /// The part that lies within a city of that size.
    #[must_use]
    pub fn within(self, size: Size) -> Self {
        Self { first: size.clamp(self.first), last: size.clamp(self.last) }
    }

    pub const fn size(self) -> Size {
        let far = self.local(self.last);
        Size::new(far.row() as u16, far.column() as u16)
    }

    /// Where a square of the city is, counted from this block's first corner.
    pub const fn local(self, square: Square) -> Square {
        square.shifted(1 - self.first.row(), 1 - self.first.column())
    }

    /// The reverse of [`Self::local`].
    pub const fn global(self, local: Square) -> Square {
        local.shifted(self.first.row() - 1, self.first.column() - 1)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        let columns = self.first.column()..=self.last.column();
        (self.first.row()..=self.last.row()).flat_map(move |row| columns.clone().map(move |c| Square::new(row, c)))
    }
}

/// The cells, in reading order, that no path of king's steps from outside reaches without touching the loop.
///
/// Counting crossings would not do: a loop that brushes against itself seals off a pocket that lies outside its line.
pub fn enclosed(circuit: &[Square]) -> Vec<Square> {
    const KING_STEPS: [(i16, i16); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let Some(&start) = circuit.first() else { return Vec::new() };
    // Flooding only the loop's own surroundings keeps a small capture cheap in a large city.
    let area = circuit.iter().copied().fold(Block::of(start), Block::including).grown(1);
    let mut dry = Grid::filled(area.size(), true);
    for &square in circuit {
        dry[area.local(square)] = false;
    }
    let mut shore = vec![Square::new(1, 1)];
    dry[shore[0]] = false;
    while let Some(square) = shore.pop() {
        for (rows, columns) in KING_STEPS {
            let next = square.shifted(rows, columns);
            if dry.get(next) == Some(&true) {
                dry[next] = false;
                shore.push(next);
            }
        }
    }
    area.squares().filter(|&square| dry[area.local(square)]).collect()
}
