//! Choices that are made by rule of thumb, because they turn on secrecy or on nothing that a search can weigh.

use strum::IntoEnumIterator;

use super::turn::prepared;
use crate::common::dice::Dice;
use crate::dastan::rules::{Action, Cell, CellSet, Piece, Position, Slot, forward};

/// Picks the best of some cells, and among equals any.
fn best_cell<K: Ord>(cells: CellSet, dice: &mut Dice, merit: impl Fn(Cell) -> K) -> Option<Cell> {
    let mut cells: Vec<Cell> = cells.iter().collect();
    dice.shuffle(&mut cells);
    cells.into_iter().max_by_key(|&cell| merit(cell))
}

/// A lookout is best where nobody has a reason to tread: far from the enemy and from every Kotla.
pub fn post_muraqib(position: &Position, dice: &mut Dice) -> Option<Action> {
    let geometry = position.geometry();
    let busy = geometry.all_kotlas() | position.standing(position.mover().other());
    let seclusion = |cell| busy.iter().map(|other| u32::from(geometry.distance(cell, other))).sum::<u32>();
    best_cell(position.cells_for(Action::PlaceMuraqib), dice, seclusion).map(Action::PlaceMuraqib)
}

/// Mail goes on a Mirza that it would save from an attack, and now and then on any piece, so that it cannot be guessed.
pub fn wear_chainmail(position: &Position, dice: &mut Dice) -> Option<Action> {
    const BLUFF_PERCENT: usize = 5;
    let player = position.mover();
    let coats = position.chainmail_left(player);
    if coats == 0 {
        return None;
    }
    let bare = position.cells_for(Action::WearChainmail);
    let mirza = position.place(Piece::mirza(player)).filter(|&cell| bare.contains(cell));
    // The last coat is kept for the Mirza.
    let eligible = if coats == 1 && mirza.is_some() { CellSet::from_iter(mirza) } else { bare };
    let advance = |cell: Cell| cell.row() * forward(player);
    let mut frontal = position.threats(player).into_iter().filter(|it| advance(it.from) > advance(it.target));
    let wearer = match mirza {
        Some(mirza) if frontal.any(|threat| threat.target == mirza) => Some(mirza),
        _ if dice.percent(BLUFF_PERCENT) => best_cell(eligible, dice, |cell| Some(cell) == mirza),
        _ => None,
    };
    wearer.map(Action::WearChainmail)
}

/// Any move, now and then after one free action of any kind.
pub fn random_turn(mut position: Position, dice: &mut Dice) -> Vec<Action> {
    const FREE_ACTION_PERCENT: usize = 20;
    let mut actions = Vec::new();
    if dice.percent(FREE_ACTION_PERCENT) {
        let mut kinds = Vec::new();
        if !position.offer_taken_this_turn() {
            kinds.push(Slot::iter().map(Action::TakeOffer).collect::<Vec<_>>());
        }
        for on in [Action::ThrowBomb, Action::WearChainmail, Action::MakeAqrab, Action::SwapMirza] {
            kinds.push(position.cells_for(on).iter().map(on).collect());
        }
        kinds.retain(|kind| !kind.is_empty());
        if let Some(&action) = dice.pick(&kinds).and_then(|kind| dice.pick(kind))
            && let Some(next) = prepared(&position, action)
        {
            actions.push(action);
            position = next;
        }
    }
    actions.push(dice.pick(&position.moves()).map_or(Action::Pass, |&path| Action::Move(path)));
    actions
}
