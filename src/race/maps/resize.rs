//! Making a map larger or smaller, so that a mirrored one stays mirrored.
//!
//! A "line" here is a column under the left-right mirror, and a row under the other. Lines count from 1.

use super::mirror::{Flip, Symmetry};
use crate::rules::{Board, Square, SquareAction};

/// An axis that is not mirrored grows or is cropped in the south or the east. One that is mirrored, by `symmetry` or
/// by what is on the map, changes equally at both ends, and a line that is left over comes or goes in the middle:
/// from 11 to 12 the middle line becomes two, and from 10 to 9 the middle two become one.
pub fn resized(board: &Board, side: u16, symmetry: Symmetry) -> Board {
    let stays_mirrored = |flip: &Flip| symmetry.flips().contains(flip) || is_mirrored(board, *flip);
    let flips: Vec<Flip> = [Flip::LeftRight, Flip::TopBottom].into_iter().filter(stays_mirrored).collect();
    let mut resized = Board::empty(side);
    for square in resized.size().squares() {
        resized.set(square, actions_for(square, resized.side() as i16, board, &flips));
    }
    resized
}

/// Squares on the mirror itself are left out, since a gear there, or a belt across it, is not its own image.
fn is_mirrored(board: &Board, flip: Flip) -> bool {
    board.size().squares().all(|square| {
        let image = flip.square(square, board.size());
        let has_image = |&action: &SquareAction| board.actions(image).contains(&flip.action(action));
        image == square || board.actions(square).iter().all(has_image)
    })
}

/// What a square of the new map gets from the old one. It recurses once for each of `flips`.
fn actions_for(square: Square, new_side: i16, old: &Board, flips: &[Flip]) -> Vec<SquareAction> {
    let Some((&flip, other_flips)) = flips.split_first() else {
        return if old.size().contains(square) { old.actions(square).to_vec() } else { Vec::new() };
    };
    let actions_on_old_line = |line: i16| match flip {
        Flip::LeftRight => actions_for(Square::new(square.row(), line), new_side, old, other_flips),
        Flip::TopBottom => actions_for(Square::new(line, square.column()), new_side, old, other_flips),
    };
    let line = match flip {
        Flip::LeftRight => square.column(),
        Flip::TopBottom => square.row(),
    };
    let old_side = old.side() as i16;
    let margin = (new_side - old_side) / 2;
    // 1, 0 or −1.
    let left_over = (new_side - old_side) % 2;
    let old_line_in_first_half = line - margin;
    let old_line_in_second_half = line - margin - left_over;
    let is_middle = |line: i16, side: i16| 2 * line == side + 1;

    if is_middle(line, new_side) {
        // Where it stands for two old lines, it keeps what they share.
        let second = actions_on_old_line(old_line_in_second_half);
        actions_on_old_line(old_line_in_first_half).into_iter().filter(|action| second.contains(action)).collect()
    } else if line <= new_side / 2 {
        actions_on_old_line(old_line_in_first_half)
    } else if is_middle(old_line_in_second_half, old_side) {
        // The old middle line has become two, and this is the second.
        actions_on_old_line(old_line_in_second_half).into_iter().map(|action| flip.action(action)).collect()
    } else {
        actions_on_old_line(old_line_in_second_half)
    }
}
