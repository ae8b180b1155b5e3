//! The rules of RoboRace: two to four robots race across a grid of belts, pits, walls and lasers by playing cards.
//!
//! A [`GameState`] says which [`Phase`](rules::Phase) comes next, and each phase has one method:
//!
//! ```
//! use roborace::rules::{Direction, GameState, HouseRules, Phase};
//!
//! let mut game = GameState::new(roborace::standard_map(), roborace::standard_deck(), HouseRules::default(), 7);
//! let outcome = loop {
//!     let events = match game.phase() {
//!         Phase::Draw => game.draw_for_first()?,
//!         Phase::Place(player) => game.place_robot(player, game.open_corners()[0], Direction::South)?,
//!         Phase::Deal => game.deal()?,
//!         Phase::Play(player) => game.play_card(player, 0)?,
//!         Phase::Move(player) => game.move_robot(player)?,
//!         Phase::Locations => game.apply_locations()?,
//!         Phase::Lasers => game.fire_lasers()?,
//!         Phase::Verdict => game.give_verdict()?,
//!         Phase::Over(outcome) => break outcome,
//!         other => unreachable!("{other:?} is not a phase of the lab's game"),
//!     };
//!     println!("{events:?}");
//! };
//! assert!(game.robot(outcome.winner()).is_some());
//! # Ok::<(), roborace::rules::Refusal>(())
//! ```
//!
//! What is documented here is supported, and keeps working in later releases.

#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "gui"),
    allow(
        dead_code,
        unused_imports,
        reason = "much serves only the window; the default build finds what nothing uses"
    )
)]

#[doc(hidden)]
pub mod doors;
pub mod rules;

#[cfg(feature = "gui")]
mod app;
mod cli;
mod common;
mod dastan;
mod open;
mod play;
mod race;
mod robogame;
mod store;
#[cfg(feature = "gui")]
mod widgets;
#[cfg(feature = "gui")]
mod window;

#[doc(inline)]
pub use common::faults::{Fault, Faults};
#[doc(inline)]
pub use race::maps::bundled::{standard_deck, standard_map};
#[doc(no_inline)]
pub use rules::GameState;

/// Reads a map from the contents of a `RoboRaceMap.txt`, in any encoding that Notepad writes.
/// UTF-16 must start with its byte order mark.
///
/// ```
/// let faults = roborace::read_map("2\nAction: None\nAction: Pti\nAction: None\nAction: None").unwrap_err();
/// assert_eq!(faults.to_string(), "line 3 (row 1, column 2): unknown action 'Pti'; did you mean 'Pit'?");
/// ```
pub fn read_map(contents: impl AsRef<[u8]>) -> Result<rules::Board, Faults> {
    race::files::map::read(&common::text::text_of(contents.as_ref())?).map(|map| map.value)
}

/// Reads a deck from the contents of a `RoboRaceCards.txt`, in any encoding that Notepad writes.
/// UTF-16 must start with its byte order mark.
///
/// ```
/// let deck = roborace::read_deck("Speed: 010, Action: Turn Right 90\n".repeat(10))?;
/// assert_eq!(deck.cards()[0].speed(), 10);
/// # Ok::<(), roborace::Faults>(())
/// ```
pub fn read_deck(contents: impl AsRef<[u8]>) -> Result<rules::Deck, Faults> {
    race::files::cards::read(&common::text::text_of(contents.as_ref())?).map(|deck| deck.value)
}
