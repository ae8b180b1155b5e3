//! The whole turns that a search chooses among at its root.

use strum::IntoEnumIterator;

use super::blows::finishing_blow;
use super::bomb;
use super::evaluate::Value;
use super::replies::Reply;
use super::turn::{Turn, prepared, settle};
use crate::common::dice::Dice;
use crate::dastan::rules::{Action, MULTI_MOVE_COST, Move, Position, Slot};

/// Charged for a free action or an offer, so that none is taken for nothing.
const FLOURISH: Value = 10;
/// Charged for passing where an offer would give a move, since a game in which nobody moves is no game.
const IDLENESS: Value = 1_000;
/// Paid for an attack on mail that is only feared. It may win, and it costs nothing if it is turned back.
const PROBE: Value = 300;

pub struct Candidate {
    pub turn: Turn,
    pub after: Position,
    /// Added to whatever the search finds: a level's blur, what the bomb may do, and the charges above.
    pub bias: Value,
    pub value: Value,
}

/// Every turn worth a look, shuffled so that equal ones are chosen evenly.
pub fn list(position: &Position, blur: u16, dice: &mut Dice) -> Vec<Candidate> {
    let player = position.mover();
    let mut turns = plain_turns(position);
    turns.extend(preludes(position).into_iter().flat_map(|prelude| turns_after(position, prelude)));
    turns.extend(mailed_captures(position));
    turns.extend(finishing_blow(position));

    let mut candidates = Vec::new();
    for turn in turns {
        let Some(mut after) = turn.played_from(position) else { continue };
        let is_probe = after.plies() == position.plies();
        if is_probe && !wins_if_unmailed(position, turn) {
            continue;
        }
        let charge = match turn.actions().next() {
            _ if is_probe => price(turn.last) - PROBE,
            Some(Action::Pass) => IDLENESS,
            Some(Action::Move(_) | Action::MultiMove(_)) => 0,
            // There are so many of these that one would always get a high random blur, so each loses half of it.
            _ => FLOURISH + Value::from(blur) / 2,
        };
        let bias = dice.below(blur.into()) as Value - charge + bomb::expected_gain(&after, player);
        settle(&mut after, player);
        candidates.push(Candidate { turn, after, bias, value: 0 });
    }
    dice.shuffle(&mut candidates);
    candidates
}

/// Mail that is only feared may not be there, and whoever takes a Mirza while behind loses.
fn wins_if_unmailed(position: &Position, turn: Turn) -> bool {
    let player = position.mover();
    let outcome = turn.played_from(&position.seen_by(player)).and_then(|after| after.outcome());
    outcome.is_some_and(|outcome| outcome.winner == Some(player))
}

/// What a probe would cost if it got through, in whole points: just enough to try the cheapest slot first.
fn price(action: Action) -> Value {
    match action {
        Action::Move(path) => path.slot.move_cost().unwrap_or(0),
        _ => MULTI_MOVE_COST,
    }
}

fn plain_turns(position: &Position) -> Vec<Turn> {
    let mut actions: Vec<Action> = position.moves().into_iter().map(Action::Move).collect();
    if actions.is_empty() {
        actions.push(Action::Pass);
    }
    let multi_moves = position.multi_moves().into_iter().map(Action::MultiMove);
    actions.extend(multi_moves.filter(|&action| repays_its_price(position, action)));
    actions.into_iter().map(Turn::only).collect()
}

/// Each capture again, by a piece that has just put on a coat which the Mirza can spare.
fn mailed_captures(position: &Position) -> Vec<Turn> {
    let player = position.mover();
    if position.chainmail_left(player) < 2 {
        return Vec::new();
    }
    let mut captures = position.moves();
    captures.retain(|path| position.standing(player.other()).contains(path.to));
    let mailed = |path: Move| Turn { free: Some(Action::WearChainmail(path.from)), ..Turn::only(Action::Move(path)) };
    captures.into_iter().map(mailed).collect()
}

fn preludes(position: &Position) -> Vec<Action> {
    let mut preludes = Vec::new();
    if !position.offer_taken_this_turn() {
        let queue = position.queue(position.mover());
        preludes.extend(Slot::iter().filter(|&slot| queue[slot] != position.offer()).map(Action::TakeOffer));
    }
    for on in [Action::SwapMirza, Action::MakeAqrab] {
        preludes.extend(position.standing(position.mover()).iter().map(on));
    }
    preludes
}

/// The turns worth trying that start with that free action or offer.
fn turns_after(position: &Position, prelude: Action) -> Vec<Turn> {
    let Some(ready) = prepared(position, prelude) else { return Vec::new() };
    let mut moves = ready.moves();
    if let Action::TakeOffer(bought) = prelude {
        // An offer is bought to be played at once, or else stored behind the cheapest move.
        let played = if bought.move_cost().is_some() { bought } else { Slot::First };
        moves.retain(|path| path.slot == played);
    }
    moves.into_iter().map(|path| Reply { prelude: Some(prelude), path }.turn()).collect()
}

/// Of thousands of multi-moves, few are worth searching: those that stop the enemy's income cheaply.
fn repays_its_price(position: &Position, action: Action) -> bool {
    let Ok(after) = position.after(action) else { return false };
    let player = position.mover();
    let enemy = player.other();
    let held = |position: &Position| (position.standing(enemy) & position.kotlas(enemy)).len();
    held(&after) < held(position) && after.scores()[player] > position.scores()[player] - MULTI_MOVE_COST
}
