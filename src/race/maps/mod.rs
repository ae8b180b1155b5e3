//! Maps as wholes: the bundled ones, generated ones, and how well one plays.

pub mod bundled;
pub mod fairness;
pub mod generator;
pub mod mirror;
pub mod picture;
pub mod resize;
pub mod warnings;
