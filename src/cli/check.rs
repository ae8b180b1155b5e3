//! `check`: says what each file is, and lists its faults and warnings.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::inputs::Rules;
use super::support::{Checked, Failure};
use super::{dastan, robogame};
use crate::common::faults::{Fault, Faults};
use crate::common::text::{TextFile, read_bytes};
use crate::common::words::count;
use crate::open::{self, GameKind};
use crate::race::files::{self, FileKind, cards, map, save};
use crate::race::maps::warnings;
use crate::rules::HouseRules;

#[derive(clap::Args)]
pub struct Options {
    /// Also fail a map or deck that is not in the lab's exact form
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    rules: Rules,
    /// Maps, decks, cities or saves
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let mut all_good = true;
    for path in &options.files {
        let (lines, good) = match check(path, options.strict, options.rules.preset.rules()) {
            Ok(Checked { what, warnings }) => {
                (std::iter::once(what).chain(warnings.iter().map(|text| format!("warning: {text}"))).collect(), true)
            }
            Err(faults) => (faults.lines(), false),
        };
        lines.iter().try_for_each(|line| writeln!(out, "{}: {line}", path.display()))?;
        all_good &= good;
    }
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

fn check(path: &Path, strict: bool, rules: HouseRules) -> Result<Checked, Faults> {
    let text = TextFile::read(path)?.text;
    let (checked, exact) = match open::recognise(&text) {
        GameKind::RoboGame => return robogame::check(&text),
        GameKind::Dastan => return dastan::check(&text),
        GameKind::RoboRace => check_race(&text, rules)?,
    };
    match exact.filter(|_| strict) {
        Some(exact) => files::inexact(&read_bytes(path)?, &exact).or(checked),
        None => Ok(checked),
    }
}

/// Also gives the lab's exact form of a map or deck.
fn check_race(text: &str, rules: HouseRules) -> Result<(Checked, Option<String>), Faults> {
    let lines = |faults: &[Fault]| faults.iter().map(Fault::to_string).collect::<Vec<_>>();
    let (what, warnings, exact) = match files::kind_of(text) {
        FileKind::Map => {
            let map = map::read(text)?;
            let warnings = [lines(&map.warnings), warnings::summary(&map.value, rules)].concat();
            (format!("a RoboRace map, {}", map.value.size()), warnings, Some(map::write(&map.value)))
        }
        FileKind::Deck => {
            let deck = cards::read(text)?;
            rules.check_deck(&deck.value).map_err(|why| Faults::one(why.to_string()))?;
            let what = format!("a RoboRace deck of {}", count(deck.value.cards().len(), "card"));
            (what, lines(&deck.warnings), Some(cards::write(&deck.value)))
        }
        FileKind::Save => {
            let record = save::read(text)?;
            let [one, two] = record.setup.names();
            (
                format!("a RoboRace save, {one} against {two}, {}", count(record.history.steps().len(), "step")),
                Vec::new(),
                None,
            )
        }
    };
    Ok((Checked { what, warnings }, exact))
}
