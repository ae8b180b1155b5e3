//! Dastan, from its rules up to its window. Its commands are tested in `tests/dastan`.

mod base_game;
mod computer;
mod extensions;
mod figures;
mod lessons;
mod random_games;
mod saves;
mod scene;
mod transcripts;
#[cfg(feature = "gui")]
mod window;
