//! The whole turns that a search chooses among. Free actions and multi-moves are tried here and nowhere deeper.

use super::evaluate::{Value, WIN_IN_SIGHT};
use crate::common::dice::Dice;
use crate::dastan::rules::{Action, Chance, MULTI_MOVE_COST, Position, Silent, Slot};

pub struct Candidate {
    pub prelude: Option<Action>,
    pub action: Action,
    pub after: Position,
    /// Added to whatever the search finds: a level's blur, less something for a needless flourish or a gamble.
    pub bias: Value,
    pub value: Value,
}

/// The position after an action, supposing that chance then does as little as it can.
#[inline]
pub fn foresee(position: &Position, action: Action) -> Option<Position> {
    let mut next = *position;
    next.apply(action, &mut Silent).ok()?;
    next.pass_chance_quietly();
    Some(next)
}

/// Every turn worth a look, shuffled so that equal ones are chosen evenly.
pub fn list(position: &Position, blur: u16, dice: &mut Dice) -> Vec<Candidate> {
    const FLOURISH: Value = 10;
    let mut turns = Vec::new();
    for prelude in [None].into_iter().chain(preludes(position).into_iter().map(Some)) {
        let Some(ready) = prelude.map_or(Some(*position), |action| foresee(position, action)) else { continue };
        // With many preludes, some would always draw a lucky blur; so they start from as far behind as it can reach.
        let handicap = if prelude.is_some() { FLOURISH + Value::from(blur) / 2 } else { 0 };
        for action in finishes(&ready, prelude) {
            let bias = dice.below(blur.into()) as Value - handicap - gamble(&ready, action);
            if let Some(after) = foresee(&ready, action) {
                turns.push(Candidate { prelude, action, after, bias, value: 0 });
            }
        }
    }
    dice.shuffle(&mut turns);
    turns
}

/// A search follows only one of the inspection machine's possible steps. This charges for any that would lose.
fn gamble(position: &Position, action: Action) -> Value {
    if position.machine().is_none() {
        return 0;
    }
    let Ok(after) = position.after(action) else { return 0 };
    let loses = |step| {
        let mut next = after;
        next.apply(Chance::Machine(step), &mut Silent).is_ok()
            && next.outcome().is_some_and(|outcome| outcome.winner == Some(position.to_move().other()))
    };
    if after.machine_steps().iter().any(loses) { WIN_IN_SIGHT } else { 0 }
}

fn preludes(position: &Position) -> Vec<Action> {
    let mut preludes = Vec::new();
    if !position.offer_taken_this_turn() {
        let queue = position.queue(position.to_move());
        preludes.extend(Slot::ALL.into_iter().filter(|&slot| queue[slot] != position.offer()).map(Action::TakeOffer));
    }
    for on in [Action::SwapMirza, Action::MakeAqrab] {
        preludes.extend(position.standing(position.to_move()).iter().map(on));
    }
    preludes
}

/// The moves that make sense after a prelude.
fn finishes(ready: &Position, prelude: Option<Action>) -> Vec<Action> {
    let mut moves = ready.moves();
    if moves.is_empty() {
        return vec![Action::Pass];
    }
    if let Some(Action::TakeOffer(bought)) = prelude {
        // An offer is bought to be played at once, or else stored behind the cheapest move.
        let played = if bought.move_cost().is_some() { bought } else { Slot::First };
        moves.retain(|path| path.slot == played);
    }
    let mut actions: Vec<Action> = moves.into_iter().map(Action::Move).collect();
    if prelude.is_none() {
        let multi_moves = ready.multi_moves().into_iter().map(Action::MultiMove);
        actions.extend(multi_moves.filter(|&action| repays_its_price(ready, action)));
    }
    actions
}

/// Of thousands of multi-moves, few are worth searching: those that win, or that stop the enemy's income cheaply.
fn repays_its_price(position: &Position, action: Action) -> bool {
    let Ok(after) = position.after(action) else { return false };
    let (player, enemy) = (position.to_move(), position.to_move().other());
    let held = |position: &Position| (position.standing(enemy) & position.kotlas(enemy)).len();
    match after.outcome() {
        Some(outcome) => outcome.winner == Some(player),
        None => held(&after) < held(position) && after.scores()[player] > position.scores()[player] - MULTI_MOVE_COST,
    }
}
