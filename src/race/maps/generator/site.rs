//! A map being built. Whatever is put on it is mirrored left to right, and top to bottom.

use super::features::{Design, Feature, Frame};
use crate::common::dice::Dice;
use crate::common::grid::Grid;
use crate::race::maps::mirror::Symmetry;
use crate::rules::SquareAction::{self, Block};
use crate::rules::{Board, Direction, Square};

pub struct Site {
    board: Board,
    taken: Grid<bool>,
    dice: Dice,
}

impl Site {
    pub fn new(side: u16, dice: Dice) -> Self {
        let board = Board::empty(side);
        let is_by_corner =
            |square: Square| board.corners().iter().any(|&corner| corner == square || corner.way_to(square).is_some());
        Self { taken: Grid::from_fn(board.size(), is_by_corner), board, dice }
    }

    pub fn into_board(self) -> Board {
        self.board
    }

    /// Builds a frame that is chosen by chance, if there is room.
    pub fn build_one_of(&mut self, frames: &[Frame]) {
        let frame = frames[self.dice.below(frames.len())];
        let feature = frame(self.board.side() as i16, &mut self.dice);
        self.build(&feature);
    }

    /// Adds features, taking the designs in turn, until there is no room, or `percent` of the squares have an action
    /// that `counts`.
    pub fn cover(&mut self, designs: &[Design], percent: usize, counts: fn(SquareAction) -> bool) {
        const TRIES: usize = 40;
        let size = self.board.size();
        let is_covered = |actions: &[SquareAction]| actions.iter().copied().any(counts);
        let mut covered = size.squares().filter(|&square| is_covered(self.board.actions(square))).count();
        let mut failures = 0;
        let skipped = self.dice.below(designs.len());
        for design in designs.iter().cycle().skip(skipped) {
            if covered * 100 >= size.area() * percent || failures == designs.len() {
                return;
            }
            let built = (0..TRIES).find_map(|_| {
                // Starting in the north-west quarter, east and south lead toward the middle.
                let half = usize::from(self.board.side()).div_ceil(2);
                let row = 1 + self.dice.below(half) as i16;
                let column = 1 + self.dice.below(half) as i16;
                let way = if self.dice.percent(50) { Direction::East } else { Direction::South };
                let feature = design(Square::new(row, column), way, &mut self.dice);
                self.build(&feature)
            });
            failures = if built.is_some() { 0 } else { failures + 1 };
            covered += built.unwrap_or_default().iter().filter(|(_, actions)| is_covered(actions)).count();
        }
    }

    /// Builds a feature with its mirror images if there is room for all, and gives what it built.
    fn build(&mut self, feature: &Feature) -> Option<Feature> {
        let mut whole = Feature::new();
        for (square, actions) in feature {
            let faces_out =
                |action: &SquareAction| matches!(action, Block(way) if !self.board.size().contains(square.step(*way)));
            if actions.iter().any(faces_out) {
                return None;
            }
            for image in Symmetry::Both.images() {
                let at = image.square(*square, self.board.size());
                let mut actions = image.actions(actions);
                actions.sort();
                match whole.iter().find(|(other, _)| *other == at) {
                    _ if self.taken.get(at) != Some(&false) => return None,
                    // A square on a middle line is its own image.
                    Some((_, same)) if *same == actions => {}
                    Some(_) => return None,
                    None => whole.push((at, actions)),
                }
            }
        }
        for (at, actions) in &whole {
            self.taken[*at] = true;
            self.board.set(*at, actions.clone());
        }
        Some(whole)
    }
}
