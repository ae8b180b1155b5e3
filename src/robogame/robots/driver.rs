//! What the runner asks of whatever sits in a seat, and what it tells it.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::log::Log;
use crate::common::dice::Dice;
use crate::common::grid::Size;
use crate::common::job::Progress;
use crate::robogame::record::{Cause, Setup};
use crate::robogame::rules::{Move, Seat, Senses, USUAL_TICKS};

/// All that a robot knows when a match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Briefing {
    pub seat: Seat,
    pub robots: usize,
    pub size: Size,
    pub ticks: u32,
    /// For the robot's own dice. It fits a Java `int`, and does not give the city away.
    pub seed: u32,
}

impl Briefing {
    pub fn new(setup: &Setup, seat: Seat, robots: usize) -> Self {
        let seed = Dice::new(setup.seed, "robot", seat.number().into()).below(1 << 31) as u32;
        Self { seat, robots, size: setup.city.size(), ticks: setup.ticks, seed }
    }

    pub fn dice(&self) -> Dice {
        Dice::new(self.seed.into(), "moves", 0)
    }
}

/// How long a robot program may take, how much memory, and how much of its log is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub start: Duration,
    /// Zero lifts every time limit, for debuggers.
    pub per_move: Duration,
    /// For all its moves together, for each 5,000 ticks or part of them.
    pub total: Duration,
    /// For all its processes together.
    pub memory_mb: u32,
    pub log_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        let seconds = Duration::from_secs;
        Self { start: seconds(10), per_move: seconds(1), total: seconds(30), memory_mb: 1024, log_bytes: 1 << 20 }
    }
}

impl Limits {
    #[must_use]
    pub fn lifted(self) -> Self {
        Self { per_move: Duration::ZERO, ..self }
    }

    pub fn are_timed(&self) -> bool {
        !self.per_move.is_zero()
    }

    pub fn total_for(&self, ticks: u32) -> Duration {
        self.total.saturating_mul(ticks.div_ceil(USUAL_TICKS))
    }
}

/// A robot that runs inside this program. Like any other, it gets its sensors and nothing else.
pub trait Robot {
    fn next_move(&mut self, senses: &Senses) -> Move;
}

/// Why no answer came.
pub enum Halt {
    Retired(Cause, String),
    /// The user stopped the match, which is not the robot's fault.
    Stopped,
    /// Nor is it the robot's fault if the machine cannot run it.
    Machine(String),
}

/// A robot in its seat, for one match.
pub trait Driver {
    fn get_ready(&mut self) -> Result<(), Halt> {
        Ok(())
    }

    fn answer(&mut self, tick: u32, senses: &Senses) -> Result<Move, Halt>;

    fn tell_scores(&mut self, _scores: &[u32]) {}
}

/// A robot that runs outside this program, and is started anew for each match.
pub trait External: Send + Sync {
    fn start(&self, briefing: &Briefing, limits: &Limits, log: &Log, progress: &Progress) -> Box<dyn Driver>;

    /// Changes when the robot is edited.
    fn fingerprint(&self) -> u64;

    /// Has the robot wait for a debugger on that port of this computer, unconfined. False if it cannot.
    fn await_debugger(&mut self, port: u16) -> bool;

    /// Gives it the user's own rights, so that it can let a debugger in by itself.
    fn unconfine(&mut self);
}

impl Driver for Box<dyn Robot> {
    fn answer(&mut self, _tick: u32, senses: &Senses) -> Result<Move, Halt> {
        Ok(self.next_move(senses))
    }
}

/// Someone at the keyboard, who may take all the time they like.
pub(super) struct Person {
    pub moves: Arc<Mutex<Receiver<Move>>>,
    pub progress: Progress,
}

impl Driver for Person {
    fn answer(&mut self, _tick: u32, _senses: &Senses) -> Result<Move, Halt> {
        let moves = self.moves.lock().map_err(|_| Halt::Stopped)?;
        loop {
            match moves.recv_timeout(Duration::from_millis(20)) {
                Ok(chosen) => return Ok(chosen),
                Err(RecvTimeoutError::Timeout) if !self.progress.is_cancelled() => {}
                Err(_) => return Err(Halt::Stopped),
            }
        }
    }
}
