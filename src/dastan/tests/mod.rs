//! Dastan, from its rules up. Its screens are tested in `window/tests/dastan`, and its commands in `tests/dastan`.

mod base_game;
mod computer;
mod extensions;
mod figures;
mod lessons;
mod random_games;
mod saves;
pub mod scene;
mod transcripts;
