//! How long a tournament will take, from a short run of each robot on this machine.

use std::time::{Duration, Instant};

use super::plan::Plan;
use crate::common::job::Progress;
use crate::common::words::count;
use crate::robogame::record::Setup;
use crate::robogame::robots::built_in::BuiltIn;
use crate::robogame::robots::{self, Entrant, Limits, Report};
use crate::robogame::rules::Level;

const TRIAL_TICKS: u32 = 1500;
/// A slow robot's trial is cut short after the first. One that has hardly moved by then gets the second, which is long
/// enough for four of the slowest moves allowed.
const TRIAL_TIMES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(4)];
/// What a match costs beside its robots, such as writing its replay.
const MATCH_SECONDS: f64 = 0.01;

/// What a robot costs in each match, in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    start: f64,
    each_move: f64,
}

impl Pace {
    pub const BUILT_IN: Self = Self { start: 0.0, each_move: 0.000_005 };
    /// For a program that has not been tried: about what our starters cost.
    pub const USUAL: Self = Self { start: 0.15, each_move: 0.000_07 };

    pub fn of(robot: &Entrant, progress: &Progress) -> Self {
        TRIAL_TIMES.into_iter().find_map(|total| Self::on_trial(robot, total, progress)).unwrap_or(Self::USUAL)
    }

    fn on_trial(robot: &Entrant, total: Duration, progress: &Progress) -> Option<Self> {
        let limits = Limits { total, ..Limits::default() };
        let began = Instant::now();
        let mut times = Vec::new();
        let mut is_retired = false;
        let note = |report| match report {
            Report::Moved(_) if !is_retired => times.push(began.elapsed().as_secs_f64()),
            Report::Retired(..) => is_retired = true,
            _ => {}
        };
        let setup = Setup::of_level(Level::Two, 1, TRIAL_TICKS);
        robots::play_watched(&setup, &[robot, &BuiltIn::Predictable.into()], &limits, progress, note).ok()?;
        // Every second move is its opponent's.
        let own_times: Vec<f64> = times.into_iter().step_by(2).collect();
        Self::of_moves(&own_times, began.elapsed().as_secs_f64())
    }

    /// From when each move came, and when all had been cleared up. `None` if the moves are too few to tell.
    fn of_moves(times: &[f64], end: f64) -> Option<Self> {
        // A program is slow until it has warmed up, so what the first half of its moves took extra counts as its start.
        let warm = &times[times.len() / 2..];
        let [first, .., last] = warm else { return None };
        let each_move = (last - first) / (warm.len() - 1) as f64;
        Some(Self { start: (end - each_move * times.len() as f64).max(0.0), each_move })
    }

    fn seconds_for(self, ticks: u32) -> f64 {
        let most = Limits::default().total_for(ticks).as_secs_f64();
        self.start + (self.each_move * f64::from(ticks)).min(most)
    }
}

impl Plan {
    /// For entries of those paces, on this machine's cores, or `None` if it is over the limit on matches.
    pub fn seconds(&self, paces: &[Pace]) -> Option<f64> {
        let mean = paces.iter().map(|pace| pace.seconds_for(self.ticks)).sum::<f64>() / paces.len().max(1) as f64;
        let stage = |plan: &Self, robots: usize| {
            let entries_in_a_match = if plan.against.is_empty() { plan.seats_among(robots) } else { 1 };
            Some(plan.match_count(robots)? as f64 * (MATCH_SECONDS + mean * entries_in_a_match as f64))
        };
        let of_final = self.of_final().map_or(Some(0.0), |plan| stage(&plan, paces.len().min(Self::FINALISTS)))?;
        Some((stage(self, paces.len())? + of_final) / rayon::current_num_threads() as f64)
    }
}

/// Such as "about 4 minutes".
pub fn about(seconds: f64) -> String {
    match (seconds / 60.0).round() as usize {
        _ if seconds < 50.0 => "under a minute".to_owned(),
        minutes @ ..100 => format!("about {}", count(minutes, "minute")),
        minutes => format!("about {} hours", (minutes + 30) / 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pace_takes_three_moves_to_tell_and_a_slow_first_one_counts_once() {
        assert!(Pace::of_moves(&[0.25, 0.5], 0.5).is_none());
        assert_eq!(Pace::of_moves(&[1.0, 1.25, 1.5], 1.5).unwrap().seconds_for(100), 25.75);
        // It is retired when its 30 s are up.
        assert_eq!(Pace::of_moves(&[1.0, 2.0, 3.0, 4.0], 4.0).unwrap().seconds_for(5000), 30.0);
    }
}
