//! The results of a tournament's matches, and the standings that follow from them.

use std::cmp::Reverse;
use std::path::PathBuf;

use crate::common::stats::Share;
use crate::robogame::record::{Cause, Retirement};
use crate::robogame::rules::places;

/// How one match went. The lists are in seat order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub city: String,
    pub seed: u64,
    pub ticks: u32,
    /// Indices into [`Results::names`].
    pub robots: Vec<usize>,
    pub scores: Vec<u32>,
    pub retirements: Vec<Option<Retirement>>,
    pub replay: Option<PathBuf>,
}

impl Played {
    pub fn had_timeout(&self) -> bool {
        self.retirements.iter().flatten().any(|retirement| retirement.cause == Cause::Timeout)
    }
}

/// A robot that could not be entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejected {
    pub name: String,
    pub why: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// An index into [`Results::names`].
    pub robot: usize,
    /// Shared by robots that are level on wins, draws and points.
    pub rank: usize,
    /// The matches in which it came first alone, out of those that it played.
    pub wins: Share,
    /// The matches in which it shared first place.
    pub draws: u64,
    pub points: u64,
    pub retirements: u64,
    /// For each robot, how often this one outscored it, out of the matches that they shared.
    pub against: Vec<Share>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub names: Vec<String>,
    pub rejected: Vec<Rejected>,
    /// The lines that were skipped in the files of its cities.
    pub warnings: Vec<String>,
    /// In the order of the schedule. Fewer than `scheduled` if the tournament was cancelled.
    pub matches: Vec<Played>,
    pub scheduled: usize,
    /// How many of the matches were found in the folder, already played.
    pub resumed: usize,
}

impl Results {
    /// Best first: by wins, then draws, then points.
    pub fn standings(&self) -> Vec<Standing> {
        let blank =
            |robot| Standing { robot, against: vec![Share::default(); self.names.len()], ..Standing::default() };
        let mut table: Vec<Standing> = (0..self.names.len()).map(blank).collect();
        for played in &self.matches {
            let places = places(&played.scores);
            let is_shared = places.iter().filter(|&&place| place == 1).count() > 1;
            for (seat, &robot) in played.robots.iter().enumerate() {
                let standing = &mut table[robot];
                standing.wins.record(places[seat] == 1 && !is_shared);
                standing.draws += u64::from(places[seat] == 1 && is_shared);
                standing.points += u64::from(played.scores[seat]);
                standing.retirements += u64::from(played.retirements[seat].is_some());
                for (&other, &score) in played.robots.iter().zip(&played.scores).filter(|&(&other, _)| other != robot) {
                    standing.against[other].record(played.scores[seat] > score);
                }
            }
        }
        let merit = |standing: &Standing| Reverse((standing.wins.hits, standing.draws, standing.points));
        table.sort_by_key(merit);
        for row in 0..table.len() {
            table[row].rank = 1 + table.partition_point(|other| merit(other) < merit(&table[row]));
        }
        table
    }

    pub fn timeouts(&self) -> usize {
        self.matches.iter().filter(|played| played.had_timeout()).count()
    }
}
