//! Small cities and scripted robots.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::common::job::Progress;
use crate::robogame::files::city;
use crate::robogame::record::{Record, Setup};
use crate::robogame::robots::{self, Entrant, Limits};
use crate::robogame::rules::{City, Event, Match, Move};

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/robogame/samples").join(name)
}

pub fn sample_text(name: &str) -> String {
    std::fs::read_to_string(sample(name)).unwrap()
}

/// A city drawn with `/` between its rows.
pub fn drawn(rows: &str) -> Arc<City> {
    Arc::new(city::parse(&rows.replace('/', "\n")).unwrap().city)
}

/// Plays a script for each robot, in the letters of a replay. A robot whose script has run out skips.
pub fn scripted(rows: &str, scripts: &[&str]) -> (Match, Vec<Event>) {
    let mut state = Match::new(drawn(rows), scripts.len(), 1000).unwrap();
    let scripts: Vec<Vec<char>> = scripts.iter().map(|script| script.replace(' ', "").chars().collect()).collect();
    let mut events = Vec::new();
    for tick in 0..scripts.iter().map(Vec::len).max().unwrap() {
        for script in &scripts {
            let chosen = match script.get(tick) {
                Some('C') => Move::AheadWithCrumbs,
                Some('A') => Move::AheadWithoutCrumbs,
                Some('L') => Move::TurnLeft,
                Some('R') => Move::TurnRight,
                _ => Move::Skip,
            };
            events.extend(state.play(chosen).ok().flatten());
        }
    }
    (state, events)
}

pub fn play(setup: &Setup, entrants: &[Entrant]) -> Record {
    robots::play(setup, &entrants.iter().collect::<Vec<_>>(), &Limits::default(), &Progress::default()).unwrap()
}
