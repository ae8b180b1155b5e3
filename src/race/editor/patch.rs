//! A rectangle of the map, and a copy of what was on one. Nothing here knows egui.

use super::draft::Draft;
use crate::common::grid::{Grid, Size};
use crate::race::files::spelling::square_actions_text;
use crate::race::maps::mirror::Flip;
use crate::rules::{Board, Square, SquareAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its north-west square, and its south-east.
    pub first: Square,
    pub last: Square,
}

impl Area {
    pub fn between(one: Square, other: Square) -> Self {
        Self {
            first: Square::new(one.row().min(other.row()), one.column().min(other.column())),
            last: Square::new(one.row().max(other.row()), one.column().max(other.column())),
        }
    }

    /// One of that size, as near to starting on `first` as lies on the map. What is too large is cropped.
    pub fn fitted(first: Square, size: Size, map: Size) -> Self {
        let spare = Size::new(map.rows.saturating_sub(size.rows) + 1, map.columns.saturating_sub(size.columns) + 1);
        let first = spare.clamp(first);
        Self { first, last: map.clamp(first.shifted(size.rows as i16 - 1, size.columns as i16 - 1)) }
    }

    pub fn size(self) -> Size {
        Size::new(
            (self.last.row() - self.first.row() + 1) as u16,
            (self.last.column() - self.first.column() + 1) as u16,
        )
    }

    pub fn contains(self, square: Square) -> bool {
        self.size().contains(self.within(square))
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.size().squares().map(move |square| square.shifted(self.first.row() - 1, self.first.column() - 1))
    }

    /// A square of the map, counted from this area's corner.
    pub fn within(self, square: Square) -> Square {
        square.shifted(1 - self.first.row(), 1 - self.first.column())
    }

    pub fn clear(self, draft: &mut Draft) {
        for square in self.squares() {
            draft.change(square, Vec::clear);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    Flip(Flip),
    /// A quarter turn clockwise.
    Turn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch(Grid<Vec<SquareAction>>);

impl Patch {
    pub fn of(board: &Board, area: Area) -> Self {
        let on_map = |square: Square| square.shifted(area.first.row() - 1, area.first.column() - 1);
        Self(Grid::from_fn(area.size(), |square| board.actions(on_map(square)).to_vec()))
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// Arrows, gears and walls go with their squares.
    #[must_use]
    pub fn transformed(&self, transform: Transform) -> Self {
        let size = self.size();
        Self(match transform {
            Transform::Flip(flip) => Grid::from_fn(size, |square| {
                self.0[flip.square(square, size)].iter().map(|&action| flip.action(action)).collect()
            }),
            Transform::Turn => Grid::from_fn(Size::new(size.columns, size.rows), |square| {
                let source = Square::new(size.rows as i16 + 1 - square.column(), square.row());
                self.0[source].iter().map(|action| action.turned(1)).collect()
            }),
        })
    }

    /// Puts it down as near to `first` as fits, as part of the present stroke.
    pub fn put(&self, draft: &mut Draft, first: Square) -> Area {
        let area = Area::fitted(first, self.size(), draft.board().size());
        for square in area.squares() {
            draft.change(square, |actions| actions.clone_from(&self.0[area.within(square)]));
        }
        area
    }

    /// A line for each row, with tabs between the squares.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let line =
            |row: &[Vec<SquareAction>]| row.iter().map(|it| square_actions_text(it)).collect::<Vec<_>>().join("\t");
        self.0.cells().chunks(self.size().columns.into()).map(line)
    }
}
