//! This game is not built yet.

#[cfg(feature = "gui")]
pub mod app;
pub mod files;
