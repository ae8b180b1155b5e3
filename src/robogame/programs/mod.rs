//! Robots that are programs: finding them, building them, running them, and seeing that they end.

mod conversation;
mod finding;
mod java;
pub mod kits;
mod launch;
mod pipes;
mod program;
pub mod protocol;
mod python;
mod source;
mod tree;

pub use finding::submissions;
pub use launch::PrepareError;
pub use source::{Source, tell_apart};
pub use tree::end_all;
