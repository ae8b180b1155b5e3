//! Robots that are programs: building them, running them, and seeing that they end.

mod conversation;
mod java;
mod launch;
mod pipes;
mod program;
pub mod protocol;
mod python;
mod sources;
mod tree;

pub(super) use conversation::Conversation;
pub use launch::PrepareError;
pub(super) use program::Program;
pub use sources::{EXTENSIONS, submissions};
pub use tree::end_all;
