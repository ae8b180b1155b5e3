//! A game in progress, whichever game it is. Nothing here knows a game or egui.

pub mod duel;
pub mod history;
pub mod results;
pub mod review;
pub mod scorecard;
pub mod seat;
pub mod series;
pub mod strength;
pub mod table;
