//! Robots that are real processes, and every way in which they go wrong.
//!
//! The robots are this same program under another name, so the tests need no interpreter. That is why it has its own
//! `main`, which takes a filter as `cargo test` does.

#[path = "robot_programs/actor.rs"]
mod actor;
#[path = "robot_programs/cases.rs"]
mod cases;
#[path = "robot_programs/stage.rs"]
mod stage;

use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

/// A hang is the fault that most of these tests look for, so it must fail and not just wait.
const PATIENCE: Duration = Duration::from_secs(60);

fn main() -> ExitCode {
    if let Some(part) = actor::part() {
        return actor::act(&part);
    }
    let filters: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |name: &str| filters.is_empty() || filters.iter().any(|filter| name.contains(filter));
    let cases: Vec<_> = cases::ALL.iter().filter(|(name, _)| wanted(name)).collect();
    if env::args().any(|word| word == "--list") {
        cases.iter().for_each(|(name, _)| println!("{name}: test"));
        return ExitCode::SUCCESS;
    }

    println!("\nrunning {} tests", cases.len());
    let mut failed = 0;
    for &&(name, case) in &cases {
        let (done, outcome) = mpsc::channel();
        thread::spawn(move || {
            case();
            done.send(())
        });
        let passed = outcome.recv_timeout(PATIENCE).is_ok();
        println!("test {name} ... {}", if passed { "ok" } else { "FAILED" });
        failed += usize::from(!passed);
    }
    roborace::robogame::robots::programs::end_all();
    let (verdict, passed) = (if failed == 0 { "ok" } else { "FAILED" }, cases.len() - failed);
    let filtered = cases::ALL.len() - cases.len();
    println!(
        "\ntest result: {verdict}. {passed} passed; {failed} failed; 0 ignored; 0 measured; {filtered} filtered out\n"
    );
    ExitCode::from(u8::from(failed > 0))
}
