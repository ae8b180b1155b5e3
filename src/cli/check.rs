//! `check`: says what each file is, and lists its faults and warnings.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::inputs::Rules;
use super::support::{Checked, Failure};
use super::{dastan, robogame};
use crate::common::faults::Faults;
use crate::common::text::{TextFile, read_bytes, text_of};
use crate::open::{self, GameKind};
use crate::race;
use crate::race::check::Findings;
use crate::rules::HouseRules;

#[derive(clap::Args)]
pub struct Options {
    /// Also fail a map or deck that is not in the lab's exact form
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    rules: Rules,
    /// Maps, decks, cups, cities or saves
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let mut all_good = true;
    for path in &options.files {
        let checked = check(path, options.strict, options.rules.preset.rules());
        all_good &= checked.is_ok();
        match checked {
            Ok(Checked { what, warnings }) => {
                writeln!(out, "{}: {what}", path.display())?;
                for warning in warnings {
                    writeln!(out, "{}: warning: {warning}", path.display())?;
                }
            }
            Err(faults) => {
                for line in faults.lines() {
                    writeln!(out, "{}: {line}", path.display())?;
                }
            }
        }
    }
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

fn check(path: &Path, strict: bool, rules: HouseRules) -> Result<Checked, Faults> {
    // Read only once, since a pipe gives nothing the second time.
    let bytes = read_bytes(path)?;
    let file = TextFile { path: path.to_owned(), text: text_of(&bytes)? };
    let Findings { what, warnings, exact } = match open::recognise(&file.text) {
        GameKind::RoboGame => return robogame::check(&file.text),
        GameKind::Dastan => return dastan::check(&file.text),
        GameKind::RoboRace => race::check::check(&file, rules)?,
    };
    let checked = Checked { what, warnings };
    match exact {
        Some(exact) if strict => race::files::inexact(&bytes, &exact).or(checked),
        _ => Ok(checked),
    }
}
