//! Dastan's tests, in one program.

mod base_game;
mod command_line;
mod computer;
mod extensions;
mod lessons;
mod random_games;
mod saves;
mod scene;
mod transcripts;
#[cfg(feature = "gui")]
mod window;
