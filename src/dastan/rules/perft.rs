//! Counting the move tree, which shows any change in the rules as a changed number.

use super::action::Action;
use super::options::Slot;
use super::position::{Phase, Position};

/// How many sequences of that many (slot, from, to) moves there are. Offers are not taken, and a finished game has no
/// further moves. The last ply is counted without being played.
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        _ if position.phase() != Phase::Acting => 0,
        _ => {
            let mut count = 0;
            position.each_move(position.mover(), &Slot::PLAYABLE, |_, path| {
                count += position.after(Action::Move(path)).map_or(0, |next| perft(&next, depth - 1));
            });
            count
        }
    }
}
