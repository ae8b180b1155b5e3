//! Dastan, from its rules up. The tests in `window/` run among the window's, and its commands are in `tests/dastan`.

mod base_game;
mod computer;
mod extensions;
mod figures;
mod lessons;
mod random_games;
mod saves;
pub mod scene;
mod transcripts;
