//! Mirror images of squares and their actions. A map that is mirrored both ways is the same from every corner.

use strum::EnumIter;

use crate::common::grid::Size;
use crate::rules::SquareAction::{self, Block, Move, Push, RotateLeft, RotateRight};
use crate::rules::{Direction, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    LeftRight,
    TopBottom,
}

impl Flip {
    pub fn square(self, square: Square, size: Size) -> Square {
        match self {
            Self::LeftRight => Square::new(square.row(), size.columns as i16 + 1 - square.column()),
            Self::TopBottom => Square::new(size.rows as i16 + 1 - square.row(), square.column()),
        }
    }

    pub fn action(self, action: SquareAction) -> SquareAction {
        let reverses = |way| matches!(way, Direction::East | Direction::West) == (self == Self::LeftRight);
        match action {
            RotateLeft => RotateRight,
            RotateRight => RotateLeft,
            Move(way) | Push(way) | Block(way) if reverses(way) => action.turned(2),
            _ => action,
        }
    }
}

/// The flips that lead from a square to one of its images, and also back.
#[derive(Clone, Copy)]
pub struct Image(&'static [Flip]);

impl Image {
    pub fn square(self, square: Square, size: Size) -> Square {
        self.0.iter().fold(square, |square, flip| flip.square(square, size))
    }

    pub fn actions(self, actions: &[SquareAction]) -> Vec<SquareAction> {
        actions.iter().map(|&action| self.0.iter().fold(action, |action, flip| flip.action(action))).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum Symmetry {
    #[default]
    None,
    LeftRight,
    TopBottom,
    Both,
}

impl Symmetry {
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "No mirror",
            Self::LeftRight => "Mirror left and right",
            Self::TopBottom => "Mirror top and bottom",
            Self::Both => "Mirror both ways",
        }
    }

    pub const fn flips(self) -> &'static [Flip] {
        match self {
            Self::None => &[],
            Self::LeftRight => &[Flip::LeftRight],
            Self::TopBottom => &[Flip::TopBottom],
            Self::Both => &[Flip::LeftRight, Flip::TopBottom],
        }
    }

    /// The square itself comes first.
    pub fn images(self) -> Vec<Image> {
        let each_flip = self.flips().chunks(1).map(Image);
        let both = (self == Self::Both).then_some(Image(self.flips()));
        [Image(&[])].into_iter().chain(each_flip).chain(both).collect()
    }
}
