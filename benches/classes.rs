//! What confinement costs a robot, and how a roster's time grows. It needs a JDK and Python.
//!
//! `cargo bench --bench classes -- PART` runs one of `confinement` and `roster`.

mod support;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use roborace::doors::{Limits, Robot, play_match};
use serde_json::Value;

use support::{CLI, cli, median, run_parts};

const SCRIPT: &str = "#!/bin/sh\necho READY\nwhile read -r line; do echo TURN_LEFT; done\n";

fn main() {
    run_parts(&[("confinement", confinement), ("roster", roster)]);
}

fn seconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

fn confinement() {
    println!("Confined beside unconfined (target: at most 20 ms more to start, and nothing more for a move)");
    let folder = tempfile::tempdir().unwrap();
    let starter = |language: &str, file: &str| {
        cli(folder.path(), &format!("robogame new-robot --language {language} {language}"));
        folder.path().join(language).join(file)
    };
    let mut robots = vec![("Python", starter("Python", "my_robot.py")), ("Java", starter("Java", "MyRobot.java"))];
    if cfg!(unix) {
        fs::write(folder.path().join("script"), SCRIPT).unwrap();
        robots.push(("A shell script", folder.path().join("script")));
    }
    for (name, path) in robots {
        let (confined, unconfined) = (Robot::prepare(&path, true), Robot::prepare(&path, false));
        let (on, off) = in_turns(101, || play(&confined, 1), || play(&unconfined, 1));
        println!("  {name}: a match of one tick takes {:.1} ms, beside {:.1} ms", on * 1e3, off * 1e3);
        let (on, off) = in_turns(21, || time_per_move(&confined), || time_per_move(&unconfined));
        println!("  {name}: a move takes {:.1} µs, beside {:.1} µs", on * 1e6, off * 1e6);
    }
}

/// The median of each, so that both meet the same load.
fn in_turns(runs: usize, one: impl Fn() -> f64, other: impl Fn() -> f64) -> (f64, f64) {
    let (ones, others) = (0..runs).map(|_| (one(), other())).unzip();
    (median(ones), median(others))
}

/// All of a match: copying the robot, starting it, playing and clearing up.
fn play(robot: &Robot, ticks: u32) -> f64 {
    let (took, replay) = play_match(&[robot], 3, ticks, Limits::default(), None);
    let played = &serde_json::from_str::<Value>(&replay).unwrap()["robots"][0];
    assert_eq!((&played["retired"], played["moves"].as_str().unwrap().len()), (&Value::Null, ticks as usize));
    took.as_secs_f64()
}

fn time_per_move(robot: &Robot) -> f64 {
    const TICKS: u32 = 10_000;
    (play(robot, 1 + TICKS) - play(robot, 1)) / f64::from(TICKS)
}

fn roster() {
    println!("roborace-cli robogame roster (target: ten times the files in no more than ten times as long)");
    for name in ["Python", "Java"] {
        let (few, many) = (time_roster(name, 3, 480), time_roster(name, 3, 4800));
        println!(
            "  3 students' {name}: {few:.1} s with 480 files each, and {many:.1} s with 4,800: {:.1} times",
            many / few
        );
        let (few, many) = (time_roster(name, 30, 0), time_roster(name, 300, 0));
        println!("  {name} starters: {few:.1} s for 30 students, and {many:.1} s for 300: {:.1} times", many / few);
    }
}

/// Each student has the starter and that many more files, of which half are sources.
fn time_roster(language: &str, students: usize, files: usize) -> f64 {
    let class = tempfile::tempdir().unwrap();
    for student in 0..students {
        let folder = class.path().join(format!("student{student}"));
        cli(class.path(), &format!("robogame new-robot --language {language} student{student}"));
        for number in 0..files / 2 {
            let (name, text) = match language {
                "Java" => (format!("Part{number}.java"), format!("class Part{number} {{ int size = {number}; }}")),
                _ => (format!("part{number}.py"), format!("SIZE = {number}")),
            };
            fs::write(folder.join(name), text).unwrap();
            fs::write(folder.join(format!("table{number}.txt")), "1 2 3").unwrap();
        }
    }
    seconds(|| assert_eq!(ready_in(class.path()), students))
}

fn ready_in(class: &Path) -> usize {
    let output = Command::new(CLI).args(["robogame", "roster", "--json"]).arg(class).stderr(Stdio::inherit()).output();
    let roster: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    roster["entries"].as_array().unwrap().iter().filter(|entry| entry["ready"] == true).count()
}
