//! `examples`: the rule book's worked examples, for testing a student's own program.

use std::io::Write;

use super::support::Failure;
use crate::race::rule_book;

pub fn run(out: &mut dyn Write) -> Result<(), Failure> {
    for line in rule_book::TEXT.lines() {
        writeln!(out, "{line}")?;
    }
    Ok(())
}
