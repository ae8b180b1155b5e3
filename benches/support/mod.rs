//! What the benchmarks share: choosing their parts, and maps and saves made by the built command-line program.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use roborace::doors::with_robots;
use serde_json::{Value, json};

pub const CLI: &str = env!("CARGO_BIN_EXE_roborace-cli");

/// False under `cargo test --benches`, which runs a benchmark too and should not wait for minutes.
pub fn is_measuring() -> bool {
    env::args().any(|word| word == "--bench")
}

/// Runs the parts that the command line names, or else all of them. Each may start robots.
pub fn run_parts(parts: &[(&str, fn())]) {
    if !is_measuring() {
        return;
    }
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            with_robots(CLI.as_ref(), part);
        }
    }
}

pub fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Runs a command in a folder, and gives what it printed.
pub fn cli(folder: &Path, arguments: &str) -> String {
    let mut command = Command::new(CLI);
    let output = command.current_dir(folder).args(arguments.split(' ')).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn generated_map(side: u16) -> String {
    cli(".".as_ref(), &format!("generate --size {side} --hazards high --seed 1"))
}

/// The save of a race between two people after that many steps, on a generated map or else the standard one.
pub fn unfinished_race(side: Option<u16>, steps: usize) -> String {
    race_between(&["Blue", "Orange"], "lab", side, steps)
}

pub fn race_between(people: &[&str], rules: &str, side: Option<u16>, steps: usize) -> String {
    let folder = tempfile::tempdir().unwrap();
    let levels = vec!["medium"; people.len()].join(",");
    let mut duel = format!("duel --players {levels} --rules {rules} --games 1 --seed 1 --save .");
    if let Some(side) = side {
        fs::write(folder.path().join("Generated.txt"), generated_map(side)).unwrap();
        duel += " --map Generated.txt";
    }
    cli(folder.path(), &duel);
    let mut save: Value = serde_json::from_slice(&fs::read(folder.path().join("game-0001.json")).unwrap()).unwrap();
    save["players"] = people.iter().map(|name| json!({"name": name, "computer": null})).collect();
    save["steps"].as_array_mut().unwrap().truncate(steps);
    save["shown"] = steps.into();
    save.to_string()
}
