//! The inspection machine: nobody's piece, which steps toward the nearest target after every turn, takes the first
//! that it reaches, and leaves.

use crate::dastan::rules::cell::{Cell, CellSet};
use crate::dastan::rules::event::{Cause, Ending, Event, Outcome, Sink};
use crate::dastan::rules::piece::Piece;
use crate::dastan::rules::position::Position;
use crate::dastan::rules::refusal::Refusal;
use crate::dastan::rules::side::Side;

fn targets(position: &Position) -> CellSet {
    position.occupied() | position.geometry().all_kotlas()
}

fn distance_to_nearest(position: &Position, from: Cell, among: CellSet) -> Option<u8> {
    among.iter().map(|cell| position.geometry().distance(from, cell)).min()
}

/// The empty squares farthest from every target. Among those it keeps away from the Kotlas, or on a small board a
/// player could lose in two plies with no way to prevent it.
pub fn starts(position: &Position) -> CellSet {
    let geometry = position.geometry();
    let targets = targets(position);
    let remoteness = |cell| [targets, geometry.all_kotlas()].map(|among| distance_to_nearest(position, cell, among));
    let empty = geometry.cells() - targets;
    let farthest = empty.iter().map(remoteness).max();
    empty.iter().filter(|&cell| Some(remoteness(cell)) == farthest).collect()
}

pub fn arrive(position: &mut Position, at: Cell, events: &mut impl Sink) -> Result<(), Refusal> {
    if !starts(position).contains(at) {
        return Err(Refusal::ImpossibleChance);
    }
    position.extras.machine = Some(at);
    events.report(Event::MachineArrived(at));
    Ok(())
}

/// The step toward each of the nearest targets. A square may come twice, since it is the target that is drawn.
pub fn steps(position: &Position) -> impl Iterator<Item = Cell> {
    let geometry = position.geometry();
    let targets = targets(position);
    position.machine().into_iter().flat_map(move |from| {
        let nearest = distance_to_nearest(position, from, targets);
        targets.iter().filter(move |&cell| Some(geometry.distance(from, cell)) == nearest).filter_map(move |target| {
            let (rows, columns) = geometry.offset(from, target);
            geometry.shifted(from, (rows.signum(), columns.signum()))
        })
    })
}

/// Takes one step, and says whether that reached a target.
pub fn step(position: &mut Position, to: Cell, events: &mut impl Sink) -> Result<bool, Refusal> {
    let from = position.machine().ok_or(Refusal::ImpossibleChance)?;
    if !steps(position).any(|step| step == to) {
        return Err(Refusal::ImpossibleChance);
    }
    events.report(Event::MachineStepped { from, to });
    position.extras.machine = Some(to);
    Ok(targets(position).contains(to))
}

/// Takes everything on the square that it has reached, and leaves. Whoever loses a Kotla or a Mirza to it has lost:
/// were a Mirza left to the score, player 1 could win on the first move by feeding theirs to the machine.
/// If it takes both Mirzas from a shared square, there is no outcome here, and the score decides.
pub fn seize(position: &mut Position, at: Cell, with_bomb: bool, events: &mut impl Sink) -> Option<Outcome> {
    position.clear(at, Cause::Machine, events);
    let kotla_owner = position.geometry().kotla_owner(at);
    if let Some(owner) = kotla_owner {
        position.fallen_kotla = Some(at);
        events.report(Event::KotlaTaken { owner, at, cause: Cause::Machine });
    }
    position.extras.machine = None;
    events.report(Event::MachineLeft { at, with_bomb });

    let (loser, ending) = match (kotla_owner, Side::BOTH.map(|owner| position.place(Piece::mirza(owner)))) {
        (Some(owner), _) => (owner, Ending::KotlaLostToMachine(owner)),
        (None, [None, Some(_)]) => (Side::One, Ending::MirzaLostToMachine(Side::One)),
        (None, [Some(_), None]) => (Side::Two, Ending::MirzaLostToMachine(Side::Two)),
        (None, _) => return None,
    };
    Some(Outcome { winner: Some(loser.other()), ending })
}

pub fn destroy_if_on(position: &mut Position, cell: Cell, events: &mut impl Sink) {
    if position.extras.machine.take_if(|machine| *machine == cell).is_some() {
        events.report(Event::MachineDestroyed(cell));
    }
}
