//! The Muraqib, or meerkat lookout: it blocks nothing, and warns its owner unless something stands on its burrow.

use crate::dastan::rules::cell::{Cell, CellSet};
use crate::dastan::rules::event::{Event, Sink};
use crate::dastan::rules::position::Position;
use crate::dastan::rules::refusal::Refusal;
use crate::dastan::rules::side::Side;
use crate::dastan::rules::switches::Extension;

/// The next player who has a Muraqib to place.
pub fn unplaced(position: &Position) -> Option<Side> {
    if !position.has(Extension::Muraqib) {
        return None;
    }
    Side::BOTH.into_iter().find(|&player| position.muraqib(player).is_none())
}

fn trodden(position: &Position) -> CellSet {
    position.occupied() | CellSet::from_iter(position.machine())
}

pub fn place(position: &mut Position, at: Cell, events: &mut impl Sink) -> Result<(), Refusal> {
    position.require_on_board(at)?;
    let player = position.mover();
    if (trodden(position) | position.geometry().all_kotlas()).contains(at)
        || position.muraqib(player.other()) == Some(at)
    {
        return Err(Refusal::NotEmpty);
    }
    position.extras.muraqibs[player] = Some(at);
    events.report(Event::MuraqibPlaced { player, at });
    Ok(())
}

pub fn is_watching(position: &Position, owner: Side) -> bool {
    position.muraqib(owner).is_some_and(|burrow| !trodden(position).contains(burrow))
}

pub fn report_hiding_and_return(before: &Position, after: &Position, events: &mut impl Sink) {
    for player in Side::BOTH {
        let watching = is_watching(after, player);
        if before.muraqib(player).is_some() && watching != is_watching(before, player) {
            events.report(Event::MuraqibWatching { player, watching });
        }
    }
}
