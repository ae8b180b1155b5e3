//! How a map plays, found by letting medium computers race on it from every pair of corners.

use rayon::prelude::*;

use crate::common::grid::Grid;
use crate::common::job::Progress;
use crate::common::stats::Share;
use crate::play::strength::Strength;
use crate::race::computer::{Brain, duel};
use crate::race::files::record::{Record, Setup};
use crate::rules::{Event, Victory};

pub const CORNER_NAMES: [&str; 4] = ["north-west", "north-east", "south-east", "south-west"];
/// The first player has four corners, and the other then has two.
const PAIRS: u64 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub games: u64,
    pub rounds: u64,
    /// Wins out of the finished games that started there, in the order of [`CORNER_NAMES`].
    pub corners: [Share; 4],
    /// Finished games won by whoever won the opening draw.
    pub starter: Share,
    /// Games that ended at a flag, and games that ended in a fall or with a robot out of health.
    pub flags: u64,
    pub knockouts: u64,
    /// How often a robot entered each square.
    pub traffic: Grid<u64>,
    /// Health lost on each square. A fall counts as one point.
    pub damage: Grid<u64>,
}

/// Plays at least `games`, rounded up so that each pair of corners gets as many. `None` if cancelled.
pub fn analyse(series: &Setup, games: u64, progress: &Progress) -> Option<Report> {
    let games = games.max(1).div_ceil(PAIRS).saturating_mul(PAIRS);
    progress.set_total(games);
    let brain = Brain::new(&series.start());
    let corners = series.map.value.corners();
    let play = |mut report: Report, number: u64| {
        let first = (number % 4) as usize;
        let starts = [first, (first + if number % PAIRS < 4 { 1 } else { 3 }) % 4];
        let setup = duel::numbered(series, number, [Strength::Medium; 2]);
        report.record(&duel::play(&brain, setup, Some(starts.map(|start| corners[start]))), starts);
        progress.advance();
        (!progress.is_cancelled()).then_some(report)
    };
    let empty = || Report::empty(series);
    (0..games).into_par_iter().try_fold(empty, play).try_reduce(empty, |a, b| Some(a.plus(&b)))
}

impl Report {
    fn empty(series: &Setup) -> Self {
        let zeros = || Grid::filled(series.map.value.size(), 0);
        let (corners, starter) = Default::default();
        Self { games: 0, rounds: 0, corners, starter, flags: 0, knockouts: 0, traffic: zeros(), damage: zeros() }
    }

    fn record(&mut self, game: &Record, starts: [usize; 2]) {
        self.games += 1;
        self.rounds += duel::rounds_played(game);
        let mut starter = None;
        for event in game.history.events().iter().flatten() {
            match *event {
                Event::Drew { first, .. } => starter = Some(first),
                Event::Moved { from, way, .. } => self.traffic[from.step(way)] += 1,
                Event::Damaged { at, amount, .. } => self.damage[at] += u64::from(amount.unsigned_abs()),
                Event::Fell { at, .. } => self.damage[at] += 1,
                Event::Ended { outcome } => {
                    let starter_won = starter == Some(outcome.winner());
                    self.starter.record(starter_won);
                    self.corners[starts[0]].record(starter_won);
                    self.corners[starts[1]].record(!starter_won);
                    *if outcome.by() == Victory::Destination { &mut self.flags } else { &mut self.knockouts } += 1;
                }
                _ => {}
            }
        }
    }

    fn plus(mut self, other: &Self) -> Self {
        let add = |a: Share, b: Share| Share::new(a.hits + b.hits, a.tries + b.tries);
        self.games += other.games;
        self.rounds += other.rounds;
        self.flags += other.flags;
        self.knockouts += other.knockouts;
        self.starter = add(self.starter, other.starter);
        self.corners = std::array::from_fn(|corner| add(self.corners[corner], other.corners[corner]));
        for (ours, theirs) in [(&mut self.traffic, &other.traffic), (&mut self.damage, &other.damage)] {
            ours.cells_mut().iter_mut().zip(theirs.cells()).for_each(|(sum, more)| *sum += more);
        }
        self
    }

    pub fn mean_rounds(&self) -> f64 {
        self.rounds as f64 / self.games.max(1) as f64
    }

    /// How the games ended, as shares of them all.
    pub fn endings(&self) -> [(&'static str, Share); 3] {
        let unfinished = self.games - self.flags - self.knockouts;
        [("at a flag", self.flags), ("by knockout", self.knockouts), ("unfinished", unfinished)]
            .map(|(name, games)| (name, Share::new(games, self.games)))
    }

    /// The report in a sentence. A corner is called unfair only when its whole interval lies outside 45–55%.
    pub fn verdict(&self) -> String {
        let named = || CORNER_NAMES.into_iter().zip(self.corners);
        if self.starter.tries == 0 {
            "No game finished.".into()
        } else if let Some((name, _)) = named().find(|(_, share)| share.interval()[0] > 0.55) {
            format!("The {name} corner has an advantage.")
        } else if let Some((name, _)) = named().find(|(_, share)| share.interval()[1] < 0.45) {
            format!("The {name} corner is at a disadvantage.")
        } else {
            "All four corners look fair.".into()
        }
    }
}
