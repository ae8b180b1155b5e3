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
/// A slow robot's trial is cut short after this long.
const TRIAL_TIME: Duration = Duration::from_millis(500);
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
        let limits = Limits { total: TRIAL_TIME, ..Limits::default() };
        let began = Instant::now();
        let mut times = Vec::new();
        let mut is_retired = false;
        let note = |report| match report {
            Report::Moved(_) if !is_retired => times.push(began.elapsed().as_secs_f64()),
            Report::Retired(..) => is_retired = true,
            _ => {}
        };
        let setup = Setup::of_level(Level::Two, 1, TRIAL_TICKS);
        let played = robots::play_watched(&setup, &[robot, &BuiltIn::Predictable.into()], &limits, progress, note);
        // A program is slow until it has warmed up, so the first half of its moves counts as part of its start.
        let warm = &times[times.len() / 2..];
        let (Ok(_), [first, .., last]) = (played, warm) else { return Self::USUAL };
        let each_move = 2.0 * (last - first) / (warm.len() - 1) as f64;
        let start = began.elapsed().as_secs_f64() - each_move * times.len() as f64 / 2.0;
        Self { start: start.max(0.0), each_move }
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
