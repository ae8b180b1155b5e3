//! One file for each extension, stating only how it differs from the base game.
//!
//! They are plain functions that `turn.rs` calls, and none calls another. Board size and wrap are in `geometry.rs`.

pub mod aqrab;
pub mod bomb;
pub mod chainmail;
pub mod formations;
pub mod giant;
pub mod health;
pub mod inspection_machine;
pub mod mole;
pub mod multi_move;
pub mod muraqib;
pub mod quantum_mirza;
