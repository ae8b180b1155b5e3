//! The multi-move: one piece makes two moves in a turn, with any two slots, for one high price.

use strum::VariantArray;

use crate::dastan::rules::action::MultiMove;
use crate::dastan::rules::event::{Reason, Sink};
use crate::dastan::rules::options::Slot;
use crate::dastan::rules::position::Position;
use crate::dastan::rules::refusal::Refusal;

pub const COST: i32 = 25;

/// Checks that there is a second leg exactly when the game goes on after the first, and that it has its own slot.
pub fn check_legs(multi: MultiMove, first_ends_game: bool) -> Result<(), Refusal> {
    match multi.second {
        None if !first_ends_game => Err(Refusal::SecondLegMissing),
        Some(_) if first_ends_game => Err(Refusal::FirstLegEnds),
        Some(second) if second.slot == multi.first.slot => Err(Refusal::SameSlot),
        _ => Ok(()),
    }
}

/// Charges the price, and sends the options to the back of the queue in the order used.
pub fn pay(position: &mut Position, multi: MultiMove, events: &mut impl Sink) {
    position.score(-COST, Reason::MultiMove, events);
    let queue = &mut position.queues[position.to_move];
    queue.send_to_back(multi.first.slot);
    if let Some(second) = multi.second {
        // If it stood behind the first, it has just moved up one place.
        queue.send_to_back(Slot::VARIANTS[second.slot as usize - usize::from(second.slot > multi.first.slot)]);
    }
}
