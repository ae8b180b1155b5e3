//! New maps from a seed. Each is built from whole features, mirrored both ways, and chosen for how it plays.

mod features;
mod site;

use std::ops::RangeInclusive;

use site::Site;
use strum::{EnumIter, EnumString, IntoStaticStr, VariantArray};

use super::bundled::standard_setup;
use super::fairness::analyse;
use super::warnings::warnings;
use crate::common::dice::Dice;
use crate::common::job::Progress;
use crate::race::files::named::Named;
use crate::race::files::record::Setup;
use crate::rules::{Board, Preset};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, VariantArray, IntoStaticStr, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = String, parse_err_fn = unknown)]
pub enum Hazards {
    Low,
    Medium,
    High,
}

fn unknown(_: &str) -> String {
    "the hazard levels are low, medium and high".to_owned()
}

impl Hazards {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How many squares in a hundred get a harmful feature.
    const fn percent(self) -> usize {
        match self {
            Self::Low => 3,
            Self::Medium => 8,
            Self::High => 15,
        }
    }
}

/// Smaller maps have no room for choice, and larger ones take too long to try.
const TRIED_SIDES: RangeInclusive<u16> = 6..=20;
/// How many squares in a hundred get a belt or a gear.
const MACHINERY_PERCENT: usize = 13;
const MOST_CANDIDATES: u64 = 130;
/// A few games weed out most candidates. The many make sure of the rest, to within about four points.
const FEW_GAMES: u64 = 48;
const MANY_GAMES: u64 = 640;
/// The shares of games that a map should have with contact, and ending at a flag.
const ENOUGH_CONTACT: f64 = 0.68;
const ENOUGH_FLAGS: f64 = 0.5;

/// The first candidate with no warning on which the robots meet and race, or else the one that came nearest.
/// `side` is brought within the limits.
pub fn generate(side: u16, hazards: Hazards, seed: u64, progress: &Progress) -> Board {
    progress.set_total(MOST_CANDIDATES);
    let mut nearest = Board::empty(side);
    let mut nearest_margin = f64::NEG_INFINITY;
    for number in (0..MOST_CANDIDATES).take_while(|_| !progress.is_cancelled()) {
        progress.advance();
        let board = candidate(side, hazards, Dice::new(seed, hazards.name(), number));
        let is_sound = || Preset::VARIANTS.iter().all(|preset| warnings(&board, preset.rules()).is_empty());
        if !TRIED_SIDES.contains(&board.side()) {
            if is_sound() {
                return board;
            }
            continue;
        }
        // A few games can underrate a map by 0.04, so only one that falls further short is dropped.
        if margin(&board, FEW_GAMES) < nearest_margin.min(-0.04) || !is_sound() {
            continue;
        }
        match margin(&board, MANY_GAMES) {
            0.0.. => return board,
            short if short > nearest_margin => {
                nearest = board;
                nearest_margin = short;
            }
            _ => {}
        }
    }
    nearest
}

fn candidate(side: u16, hazards: Hazards, dice: Dice) -> Board {
    let mut site = Site::new(side, dice);
    site.build_one_of(features::barriers(hazards));
    site.build_one_of(features::middles(hazards));
    site.cover(features::HARMLESS, MACHINERY_PERCENT, features::is_machinery);
    site.cover(features::HARMFUL, hazards.percent(), features::is_harmful);
    site.into_board()
}

/// By how much games between computers have enough contact and enough flags. Contact counts double when short.
fn margin(board: &Board, games: u64) -> f64 {
    // The many games must not begin with the few by which the map was picked.
    let seed = games;
    let trial = Setup { map: Named::new("trial", board.clone()), ..standard_setup(seed) };
    let Some(report) = analyse(&trial, games, &Progress::default()) else { return f64::NEG_INFINITY };
    let flags = report.flags as f64 / report.games as f64;
    (report.contact.fraction() - ENOUGH_CONTACT).min((flags - ENOUGH_FLAGS) / 2.0)
}
