//! Dastan: a two-player game of queued moves and points, with fifteen extensions that combine freely.

pub mod account;
#[cfg(feature = "gui")]
pub mod app;
pub mod computer;
pub mod files;
pub mod lessons;
pub mod narration;
pub mod record;
pub mod rules;
pub mod table;
#[cfg(test)]
pub mod tests;
#[cfg(feature = "gui")]
pub mod view;
