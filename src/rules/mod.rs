//! The rules of RoboRace. They know no window, file, clock or thread.
//!
//! A [`GameState`] says what comes next with [`GameState::phase`]. Each phase has one method, which
//! either reports what happened as [`Event`]s or gives a [`Refusal`] and changes nothing.

mod arena;
mod board;
mod cards;
mod events;
mod game;
mod house_rules;
mod phases;
mod piles;
mod preview;
#[doc(hidden)]
pub mod reach;
mod robot;
mod round;
mod step;

#[doc(hidden)]
pub use arena::{Arena, Barrier};
pub use board::{Board, SquareAction};
pub use cards::{Card, CardAction, Deck};
pub use events::{BeamEnd, Cause, Event, Force, Outcome, Victory};
#[doc(hidden)]
pub use events::{Ignore, Sink};
#[doc(hidden)]
pub use game::ROUNDS_PER_TURN;
pub use game::{GameState, Refusal};
pub use house_rules::{Edge, Hands, HouseRules, Knockout, Walls};
#[doc(hidden)]
pub use piles::{CardId, HAND};
#[doc(hidden)]
pub use preview::Preview;
pub use robot::Robot;
pub use round::Phase;
#[doc(hidden)]
pub use round::Round;
#[doc(hidden)]
pub use step::Step;

#[doc(inline)]
pub use crate::common::grid::{Direction, Square};
#[doc(inline)]
pub use crate::common::player::Player;
