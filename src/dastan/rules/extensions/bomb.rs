//! The unguided bomb: it turns up under a piece, is thrown about, and sooner or later goes off.

use crate::common::dice::Dice;
use crate::dastan::rules::cell::{Cell, CellSet};
use crate::dastan::rules::event::{Cause, Event, Sink};
use crate::dastan::rules::position::Position;
use crate::dastan::rules::refusal::Refusal;
use crate::dastan::rules::side::{BySide, Side};
use crate::dastan::rules::switches::Extension;

const APPEARS_PERCENT: usize = 33;
pub const BLAST_PERCENT: usize = 10;

/// Where a bomb could appear as this turn opens.
#[inline]
pub fn sites(position: &Position) -> CellSet {
    if !position.has(Extension::Bomb) || position.bomb().is_some() {
        return CellSet::empty();
    }
    position.standing(position.mover()) - position.geometry().all_kotlas()
}

pub fn roll_appearance(position: &Position, dice: &mut Dice) -> Option<Cell> {
    let sites = sites(position);
    if dice.percent(APPEARS_PERCENT) { sites.iter().nth(dice.below(sites.len())) } else { None }
}

pub fn roll_blast(dice: &mut Dice) -> bool {
    dice.percent(BLAST_PERCENT)
}

pub fn appear(position: &mut Position, at: Cell, events: &mut impl Sink) -> Result<(), Refusal> {
    if !sites(position).contains(at) {
        return Err(Refusal::ImpossibleChance);
    }
    position.extras.bomb = Some(at);
    events.report(Event::BombAppeared { player: position.mover(), at });
    Ok(())
}

#[inline]
pub fn holds(position: &Position, player: Side) -> bool {
    position.bomb().is_some_and(|bomb| position.standing(player).contains(bomb))
}

pub fn throw(position: &mut Position, to: Cell, events: &mut impl Sink) -> Result<(), Refusal> {
    position.require(Extension::Bomb)?;
    position.require_on_board(to)?;
    let player = position.mover();
    let from = position.bomb().filter(|&bomb| position.standing(player).contains(bomb)).ok_or(Refusal::NoBomb)?;
    if (position.geometry().all_kotlas() | position.standing(player)).contains(to) {
        return Err(Refusal::BadBombTarget);
    }
    position.extras.bomb = Some(to);
    events.report(Event::BombThrown { player, from, to });
    Ok(())
}

/// Sets the bomb off, and says where it was.
pub fn explode(position: &mut Position, events: &mut impl Sink) -> Option<Cell> {
    let at = position.extras.bomb.take()?;
    events.report(Event::BombExploded(at));
    position.clear(at, Cause::Blast, events);
    Some(at)
}

/// Takes the bomb out of the game if it lies on that square, and says whether it did.
pub fn confiscate(position: &mut Position, cell: Cell) -> bool {
    position.extras.bomb.take_if(|bomb| *bomb == cell).is_some()
}

pub fn report_new_holders(before: &Position, after: &Position, events: &mut impl Sink) {
    let holders = |position| BySide::from_fn(|player| holds(position, player));
    if let (Some(_), Some(at)) = (before.bomb(), after.bomb())
        && holders(before) != holders(after)
    {
        events.report(Event::BombHeld { holders: holders(after), at });
    }
}
