//! The rules of RoboRace. They know no window, file, clock or thread.
//!
//! A [`GameState`] says what comes next with [`GameState::phase`]. Each phase has one method, which
//! either reports what happened as [`Event`]s or gives a [`Refusal`] and changes nothing.
//!
//! [`HouseRules::default`] is the lab's game. [`HouseRules::rally`] has the same phases, and its verdict may also
//! report [`Event::Passed`] and [`Event::Rebooted`].

mod arena;
mod board;
mod cards;
mod checkpoint;
mod events;
mod game;
mod hand;
mod house_rules;
mod phases;
mod piles;
mod preset;
mod preview;
#[doc(hidden)]
pub mod reach;
mod reboot;
mod refusal;
mod robot;
mod round;
mod step;
mod verdict;

#[doc(hidden)]
pub use arena::{Arena, Barrier};
pub use board::{Board, SquareAction};
#[doc(hidden)]
pub use cards::CardId;
pub use cards::{Card, CardAction, Deck};
pub use checkpoint::Goal;
pub use events::{BeamEnd, Cause, Event, Force, Outcome, Victory};
#[doc(hidden)]
pub use events::{Ignore, Sink};
pub use game::GameState;
#[doc(hidden)]
pub use game::ROUNDS_PER_TURN;
#[doc(hidden)]
pub use hand::{Hand, LARGEST_HAND};
pub use house_rules::{Checkpoint, Edge, Hands, HouseRules, Knockout, Out, Walls};
#[doc(hidden)]
pub use preset::Preset;
#[doc(hidden)]
pub use preview::Preview;
pub use refusal::Refusal;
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
