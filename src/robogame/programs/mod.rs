//! Robots that are programs: finding them, building them, running them, and seeing that they end.

pub mod archive;
mod choosing;
mod conversation;
mod crash;
pub mod finding;
mod java;
pub mod kits;
mod launch;
mod machine;
mod memory;
mod pipes;
mod program;
pub mod protocol;
mod python;
mod script;
mod source;
mod tree;
mod warden;
pub mod workspace;

pub use launch::PrepareError;
pub use program::{Makeup, Program};
pub use script::is_script;
pub use source::{Source, tell_apart, unique_names};
pub use tree::{Scratch, end_all};
