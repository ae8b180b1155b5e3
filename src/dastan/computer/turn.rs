//! A whole turn as the computer plans it, and what it expects to follow.

use super::evaluate::evaluate;
use crate::dastan::rules::{Action, Chance, Phase, Position, Side, Silent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// A free action on a piece: a swap, making an Aqrab or putting on mail.
    pub free: Option<Action>,
    pub offer: Option<Action>,
    /// The move, multi-move or pass.
    pub last: Action,
}

impl Turn {
    pub const fn only(last: Action) -> Self {
        Self { free: None, offer: None, last }
    }

    pub fn actions(self) -> impl Iterator<Item = Action> {
        self.free.into_iter().chain(self.offer).chain([self.last])
    }

    /// The position just after the last action, with any chance still to come.
    #[inline]
    pub fn played_from(self, position: &Position) -> Option<Position> {
        let mut next = *position;
        if let Some(free) = self.free {
            next.apply(free, &mut Silent).ok()?;
        }
        if let Some(offer) = self.offer {
            next.apply(offer, &mut Silent).ok()?;
            next.pass_chance_quietly();
        }
        next.apply(self.last, &mut Silent).ok()?;
        Some(next)
    }

    /// The position in which someone must next choose. See [`settle`].
    #[inline]
    pub fn foreseen(self, position: &Position, wary: Side) -> Option<Position> {
        let mut next = self.played_from(position)?;
        settle(&mut next, wary);
        Some(next)
    }
}

/// The position after an action and the quietest chance, if the action is legal.
pub fn prepared(position: &Position, action: Action) -> Option<Position> {
    let mut next = position.after(action).ok()?;
    next.pass_chance_quietly();
    Some(next)
}

/// Goes on to the next choice. No bomb goes off, and the machine takes the step that is worst for `wary`.
#[inline]
pub fn settle(position: &mut Position, wary: Side) {
    if position.phase() == Phase::MachineStep {
        let stepped = |cell| {
            let mut next = *position;
            next.apply(Chance::Machine(cell), &mut Silent).ok()?;
            next.pass_chance_quietly();
            Some(next)
        };
        let steps = position.machine_steps();
        let worth = |next: &Position| if steps.len() > 1 { evaluate(next, wary) } else { 0 };
        if let Some(worst) = steps.iter().filter_map(stepped).min_by_key(worth) {
            *position = worst;
        }
    }
    position.pass_chance_quietly();
}
