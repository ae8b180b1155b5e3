//! Students' work as it really comes, through the command line.
//!
//! It needs a JDK, Python and a machine that can confine robots: `cargo test --test classes -- --ignored`.

mod confinement;
mod downloads;
mod entries;
mod handing_in;
mod robots;
mod support;
