//! What is on disk. Nothing here knows a game or egui.

pub mod autosave;
pub mod home;
pub mod safe_write;
pub mod settings;
