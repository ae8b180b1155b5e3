//! The rules of RoboRace. They know no window, file, clock or thread.
//!
//! A [`GameState`] says what comes next with [`GameState::phase`]. Each phase has one method, which
//! either reports what happened as [`Event`]s or gives a [`Refusal`] and changes nothing.
//!
//! [`HouseRules::default`] is the lab's game. [`HouseRules::rally`] has the same phases, and its verdict may also
//! report [`Event::Passed`] and [`Event::Rebooted`]. [`HouseRules::party`] has [`Phase::Program`] and
//! [`Phase::Reveal`] in the place of [`Phase::Play`]. [`GameState::seating`] starts a game for three or four.

mod alone;
mod arena;
mod board;
mod cards;
mod checkpoint;
mod events;
mod game;
mod hand;
mod house_rules;
mod order;
mod phases;
mod piles;
mod preset;
mod preview;
pub(crate) mod reach;
mod reboot;
mod refusal;
mod robot;
mod round;
mod step;
mod verdict;

pub(crate) use arena::Arena;
pub use board::{Board, SquareAction};
pub(crate) use cards::CardId;
pub use cards::{Card, CardAction, Deck};
pub use checkpoint::Goal;
pub use events::{BeamEnd, Cause, Event, Force, Outcome, Victory};
pub(crate) use events::{Ignore, Sink};
pub use game::GameState;
pub(crate) use game::ROUNDS_PER_TURN;
pub(crate) use hand::{Hand, LARGEST_HAND, Program};
pub use house_rules::{Checkpoint, Edge, Hands, HouseRules, Knockout, Out, Play, Walls};
pub(crate) use order::Order;
pub(crate) use preset::Preset;
pub(crate) use preview::Preview;
pub use refusal::Refusal;
pub use robot::Robot;
pub use round::Phase;
pub(crate) use round::Round;
pub(crate) use step::Step;

#[doc(inline)]
pub use crate::common::grid::{Direction, Square};
#[doc(inline)]
pub use crate::common::player::{Headcount, Player};
