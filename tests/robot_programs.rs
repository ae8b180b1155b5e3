//! Robots that are real processes, and every way in which they go wrong.
//!
//! The robots are this same program under another name, so the tests need no interpreter. That is why it has its own
//! `main`.

#[path = "robot_programs/actor.rs"]
mod actor;
#[path = "robot_programs/cases.rs"]
mod cases;
#[path = "robot_programs/stage.rs"]
mod stage;

use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use libtest_mimic::{Arguments, Failed, Trial};
use roborace::doors::with_robots;

/// A hang is the fault that most of these tests look for, so it must fail and not just wait.
const PATIENCE: Duration = Duration::from_secs(60);

fn main() -> ExitCode {
    if let Some(part) = actor::part() {
        return actor::act(&part);
    }
    let trials = cases::ALL.iter().map(|&(name, case)| Trial::test(name, move || run_patiently(case))).collect();
    let mut arguments = Arguments::from_args();
    // The robots are timed, and must not compete with each other for the cores.
    arguments.test_threads.get_or_insert(1);
    with_robots(stage::CLI.as_ref(), || libtest_mimic::run(&arguments, trials)).exit_code()
}

fn run_patiently(case: fn()) -> Result<(), Failed> {
    let (done, outcome) = mpsc::channel();
    thread::spawn(move || {
        case();
        done.send(())
    });
    match outcome.recv_timeout(PATIENCE) {
        Ok(()) => Ok(()),
        Err(RecvTimeoutError::Timeout) => Err("the test hangs".into()),
        Err(RecvTimeoutError::Disconnected) => Err("the test panicked".into()),
    }
}
