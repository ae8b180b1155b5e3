//! The rules of Dastan and its extensions. They know no window, file, clock or thread.
//!
//! [`Position::apply`] in `turn.rs` is the one door for every step. It calls the plain functions of `extensions/`
//! at named points, and they read and change the [`Position`].

mod action;
mod cell;
mod choices;
mod event;
mod extensions;
mod game;
mod geometry;
mod options;
mod perft;
mod piece;
mod position;
mod presets;
mod refusal;
mod setup;
mod side;
mod state;
mod switches;
mod turn;

pub use action::{Action, Chance, Leg, Move, MultiMove, Step, Way};
pub use cell::{Cell, CellSet};
pub use choices::Choices;
pub use event::{Cause, Ending, Event, Outcome, Reason, Silent, Threat};
pub use extensions::bomb::BLAST_PERCENT;
pub use extensions::formations::Formation;
pub use extensions::multi_move::COST as MULTI_MOVE_COST;
pub use game::Game;
pub use geometry::{Geometry, SIDES};
pub use options::{MoveOption, Queue, Slot, forward};
pub use perft::perft;
pub use piece::{Piece, PieceSet, Rank};
pub use position::{ENEMY_KOTLA_POINTS, OWN_KOTLA_POINTS, Phase, Position};
pub use presets::{PRESETS, Preset, caution};
pub use refusal::Refusal;
pub use setup::{Army, FIRST_OFFER, STARTING_SCORE, Setup, SetupFault};
pub use side::{BySide, Side};
pub use state::{FULL_HEALTH, Mole};
pub use switches::{Extension, Extensions};
