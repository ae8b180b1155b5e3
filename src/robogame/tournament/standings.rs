//! The results of a tournament's matches, and the standings that follow from them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::mark::{OutOf, Tally};
use crate::common::stats::Share;
use crate::robogame::files::replay::read_finished;
use crate::robogame::record::{Cause, Record, Retirement};
use crate::robogame::robots::built_in::BuiltIn;
use crate::robogame::rules::{Event, places};
use crate::robogame::submissions::Member;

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
    pub slips: Vec<Slips>,
    pub replay: Option<PathBuf>,
}

/// What went wrong for one robot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slips {
    pub illegal_moves: u64,
    /// Loops that would have scored, but held a rival's building.
    pub denied_loops: u64,
}

impl Played {
    pub(super) fn of(record: &Record, robots: Vec<usize>, replay: Option<PathBuf>) -> Self {
        let mut slips = vec![Slips::default(); record.robots().len()];
        for (index, event) in record.events() {
            let own = &mut slips[record.turn_of(index).1.index()];
            match event {
                Event::Blocked(_) => own.illegal_moves += 1,
                Event::Denied { points_missed: 1.., .. } => own.denied_loops += 1,
                _ => {}
            }
        }
        Self {
            slips,
            city: record.setup().title.clone(),
            seed: record.setup().seed,
            ticks: record.latest().ticks_played(),
            robots,
            scores: record.latest().scores(),
            retirements: record.robots().iter().map(|robot| robot.retirement.clone()).collect(),
            replay,
        }
    }

    /// The whole match, if its replay can be read.
    pub fn read_replay(&self) -> Option<Record> {
        read_finished(self.replay.as_deref()?)
    }

    /// How far that seat was ahead of the best of the others.
    pub fn lead(&self, seat: usize) -> i64 {
        let others = self.scores.iter().enumerate().filter(|&(other, _)| other != seat).map(|(_, &score)| score);
        i64::from(self.scores[seat]) - i64::from(others.max().unwrap_or(0))
    }

    /// The winner's lead as a share of its score. The lead is padded, so that a match with hardly any points does not
    /// count as close.
    pub fn margin(&self) -> f64 {
        let lead = (0..self.scores.len()).map(|seat| self.lead(seat)).max().unwrap_or(0);
        (lead + 10) as f64 / f64::from(self.scores.iter().max().map_or(1, |best| best + 1))
    }

    pub fn had_timeout(&self) -> bool {
        self.retirements.iter().flatten().any(|retirement| retirement.cause == Cause::Timeout)
    }
}

/// What is known of an entry beside its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub id: Option<String>,
    #[serde(rename = "late")]
    pub is_late: bool,
    /// It is one of those that every entry plays against.
    #[serde(rename = "opponent")]
    pub is_opponent: bool,
    #[serde(rename = "built_in")]
    pub is_built_in: bool,
    /// There are none for a robot that was entered by itself, nor in a folder from before there were teams.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Member>,
}

impl Details {
    pub fn is_a_students(&self) -> bool {
        !self.is_built_in && !self.is_opponent
    }
}

/// A robot that could not be entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rejected {
    pub name: String,
    pub why: String,
    pub details: Details,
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

impl Standing {
    pub fn tally(&self) -> Tally {
        Tally { wins: self.wins.hits, draws: self.draws, played: self.wins.tries }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub names: Vec<String>,
    /// In the same order as `names`.
    pub details: Vec<Details>,
    pub rejected: Vec<Rejected>,
    /// Lines that were skipped in the files of its cities, and tables that could not be written.
    pub warnings: Vec<String>,
    /// What the roster noted about its students. They are for the teacher, and are not stored.
    pub notes: Vec<String>,
    /// In the order of the schedule. Fewer than `scheduled` if the tournament was cancelled.
    pub matches: Vec<Played>,
    pub scheduled: usize,
    /// The matches of the final, which counts for no mark, and how many it has.
    pub finals: Vec<Played>,
    pub finals_scheduled: usize,
    pub out_of: OutOf,
    /// How many of the matches were found in the folder, already played.
    pub resumed: usize,
    /// Whether every one of the matches was played with its robots confined.
    pub were_confined: bool,
}

impl Results {
    /// Best first: by wins, then draws, then points, each for a match played. Opponents come last.
    pub fn standings(&self) -> Vec<Standing> {
        self.standings_in(&self.matches)
    }

    /// Empty until the final has ended.
    pub fn final_standings(&self) -> Vec<Standing> {
        if self.finals.len() != self.finals_scheduled {
            return Vec::new();
        }
        self.standings_in(&self.finals).into_iter().filter(|row| row.wins.tries > 0).collect()
    }

    /// The best students' robots, or the best of all if there are too few of those.
    pub(super) fn finalists(&self, most: usize) -> Vec<usize> {
        let mut robots: Vec<usize> = self.standings().iter().map(|row| row.robot).collect();
        if self.details.iter().filter(|details| details.is_a_students()).count() >= 2 {
            robots.retain(|&robot| self.details[robot].is_a_students());
        }
        robots.truncate(most);
        robots
    }

    /// That robot's matches, each with its seat there.
    pub(super) fn matches_of(&self, robot: usize) -> impl Iterator<Item = (&Played, usize)> {
        self.matches.iter().filter_map(move |played| Some((played, played.robots.iter().position(|&it| it == robot)?)))
    }

    /// The matches in which that robot was furthest ahead and furthest behind, each with a title and its seat there.
    pub(super) fn best_and_worst(&self, robot: usize) -> Vec<(&'static str, &Played, usize)> {
        let lead = |&(played, seat): &(&Played, usize)| played.lead(seat);
        match (self.matches_of(robot).max_by_key(lead), self.matches_of(robot).min_by_key(lead)) {
            (Some((best, seat)), Some((worst, other_seat))) => vec![("Best", best, seat), ("Worst", worst, other_seat)],
            _ => Vec::new(),
        }
    }

    fn standings_in(&self, matches: &[Played]) -> Vec<Standing> {
        let blank =
            |robot| Standing { robot, against: vec![Share::default(); self.names.len()], ..Standing::default() };
        let mut table: Vec<Standing> = (0..self.names.len()).map(blank).collect();
        for played in matches {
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
        // In heats a few robots play more than the others, so totals would not be fair.
        let merit = |it: &Standing| {
            let rates = [it.wins.hits, it.draws, it.points]
                .map(|total| (u128::from(total) << 64) / u128::from(it.wins.tries.max(1)));
            (self.details[it.robot].is_opponent, it.wins.tries == 0, Reverse(rates))
        };
        table.sort_by_key(merit);
        for row in 0..table.len() {
            table[row].rank = 1 + table.partition_point(|other| merit(other) < merit(&table[row]));
        }
        table
    }

    /// Adds the name if it is new.
    pub(super) fn index_of(&mut self, name: String) -> usize {
        self.names.iter().position(|known| *known == name).unwrap_or_else(|| {
            self.details.push(Details { is_built_in: name.parse::<BuiltIn>().is_ok(), ..Details::default() });
            self.names.push(name.replace(char::is_control, " "));
            self.names.len() - 1
        })
    }

    /// Such as "12 of 40 matches played".
    pub fn unfinished(&self) -> Option<String> {
        (self.matches.len() < self.scheduled)
            .then(|| format!("{} of {} matches played", self.matches.len(), self.scheduled))
    }

    pub fn commonest_retirement(&self, robot: usize) -> Option<&str> {
        let mut counts = BTreeMap::<&str, usize>::new();
        for retired in self.matches_of(robot).filter_map(|(played, seat)| played.retirements[seat].as_ref()) {
            *counts.entry(&retired.why).or_default() += 1;
        }
        counts.into_iter().max_by_key(|&(_, times)| times).map(|(why, _)| why)
    }

    pub fn timeouts(&self) -> usize {
        self.matches.iter().filter(|played| played.had_timeout()).count()
    }
}
