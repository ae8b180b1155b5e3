//! Making a map larger or smaller, so that a mirrored one stays mirrored.

use std::cmp::Ordering;

use super::mirror::{Flip, Symmetry};
use crate::rules::{Board, Square, SquareAction};

/// Grows or crops to the south and east. Along a way that `symmetry` mirrors, or that the map is mirrored in already,
/// it does so evenly at both ends, and any odd line comes or goes in the middle.
pub fn resized(board: &Board, side: u16, symmetry: Symmetry) -> Board {
    let is_kept = |flip: &Flip| symmetry.flips().contains(flip) || is_mirrored(board, *flip);
    let flips: Vec<Flip> = Symmetry::Both.flips().iter().copied().filter(is_kept).collect();
    let mut resized = Board::empty(side);
    for square in resized.size().squares() {
        resized.set(square, actions_for(square, resized.side() as i16, board, &flips));
    }
    resized
}

/// The line of the mirror is left out, since a belt or a gear there cannot be its own image.
fn is_mirrored(board: &Board, flip: Flip) -> bool {
    board.size().squares().all(|square| {
        let image = flip.square(square, board.size());
        image == square
            || board.actions(square).iter().all(|&action| board.actions(image).contains(&flip.action(action)))
    })
}

/// What a square of the new map gets from the old one. Each call deals with one mirror, and leaves the rest to the next.
fn actions_for(square: Square, side: i16, old: &Board, flips: &[Flip]) -> Vec<SquareAction> {
    let Some((&flip, other_flips)) = flips.split_first() else {
        return if old.size().contains(square) { old.actions(square).to_vec() } else { Vec::new() };
    };
    let line = if flip == Flip::LeftRight { square.column() } else { square.row() };
    let from_line = |old_line: i16| {
        let source = if flip == Flip::LeftRight {
            Square::new(square.row(), old_line)
        } else {
            Square::new(old_line, square.column())
        };
        actions_for(source, side, old, other_flips)
    };
    let old_side = old.side() as i16;
    let growth = side - old_side;
    let counted_from_start = line - growth / 2;
    let counted_from_end = line - growth + growth / 2;
    match (2 * line).cmp(&(side + 1)) {
        Ordering::Less => from_line(counted_from_start),
        // A new middle line keeps what the lines on both sides of it share.
        Ordering::Equal => {
            let other_side = from_line(counted_from_end);
            from_line(counted_from_start).into_iter().filter(|action| other_side.contains(action)).collect()
        }
        // The old middle line has become two, and this is the second.
        Ordering::Greater if 2 * counted_from_end == old_side + 1 => {
            from_line(counted_from_end).into_iter().map(|action| flip.action(action)).collect()
        }
        Ordering::Greater => from_line(counted_from_end),
    }
}
