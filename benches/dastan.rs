//! How long Dastan takes to count moves, beside a bare counter in C.

use std::process::Command;
use std::time::Instant;

/// As measured on the machine of docs/performance.md.
const C_COUNTER_SECONDS: f64 = 2.7;

fn count_moves(depth: &str) -> u64 {
    let output = Command::new(env!("CARGO_BIN_EXE_roborace-cli")).args(["dastan", "perft", depth]).output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().parse().unwrap()
}

fn main() {
    // `cargo test --benches` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let began = Instant::now();
    let counts = ["1", "2", "3", "4", "5"].map(count_moves);
    let seconds = began.elapsed().as_secs_f64();
    println!("{counts:?} in {seconds:.2} s (a bare counter in C: {C_COUNTER_SECONDS} s)");
}
