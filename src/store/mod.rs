//! What is on disk. Nothing here knows a game or egui.

pub mod autosave;
pub mod document;
pub mod format;
pub mod home;
pub mod migration;
mod patience;
pub mod safe_write;
pub mod settings;
pub mod shelf;
pub mod storage;
