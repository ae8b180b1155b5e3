//! The whole turns that a search chooses among. Free actions and multi-moves are tried here and nowhere deeper.

use super::evaluate::Value;
use crate::common::dice::Dice;
use crate::dastan::rules::{Action, MULTI_MOVE_COST, Position, Silent, Slot};

pub struct Candidate {
    pub prelude: Option<Action>,
    pub action: Action,
    pub after: Position,
    /// Added to whatever the search finds: a level's blur, less a trifle for a needless flourish.
    pub bias: Value,
    pub value: Value,
}

/// The position after an action, supposing that chance then does as little as it can.
#[inline]
pub fn foresee(position: &Position, action: Action) -> Option<Position> {
    let mut next = *position;
    next.apply(action, &mut Silent).ok()?;
    while let Some(chance) = next.quietest_chance() {
        next.apply(chance, &mut Silent).ok()?;
    }
    Some(next)
}

/// Every turn worth a look, shuffled so that equal ones are chosen evenly.
pub fn list(position: &Position, blur: u16, dice: &mut Dice) -> Vec<Candidate> {
    const FLOURISH: Value = 10;
    let mut turns = Vec::new();
    for prelude in [None].into_iter().chain(preludes(position).into_iter().map(Some)) {
        let Some(ready) = prelude.map_or(Some(*position), |action| foresee(position, action)) else { continue };
        // With many preludes, some would always draw a lucky blur; so they start from as far behind as it can reach.
        let handicap = prelude.map_or(0, |_| FLOURISH + Value::from(blur) / 2);
        for action in finishes(&ready, prelude) {
            let bias = dice.below(blur.into()) as Value - handicap;
            turns.extend(foresee(&ready, action).map(|after| Candidate { prelude, action, after, bias, value: 0 }));
        }
    }
    dice.shuffle(&mut turns);
    turns
}

fn preludes(position: &Position) -> Vec<Action> {
    let offers = Slot::ALL.into_iter().filter(|&slot| position.queue(position.to_move())[slot] != position.offer());
    let mut preludes: Vec<_> = offers.filter(|_| !position.offer_taken_this_turn()).map(Action::TakeOffer).collect();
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
