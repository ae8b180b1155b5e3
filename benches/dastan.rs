//! How long Dastan takes to count moves, beside a bare counter in C.

mod support;

use std::time::Instant;

use support::{cli, is_measuring};

/// As measured on the machine of docs/performance.md.
const C_COUNTER_SECONDS: f64 = 2.7;

fn count_moves(depth: u8) -> u64 {
    cli(".".as_ref(), &format!("dastan perft {depth}")).trim().parse().unwrap()
}

fn main() {
    if !is_measuring() {
        return;
    }
    let began = Instant::now();
    let counts = [1, 2, 3, 4, 5].map(count_moves);
    let seconds = began.elapsed().as_secs_f64();
    println!("{counts:?} in {seconds:.2} s (a bare counter in C: {C_COUNTER_SECONDS} s)");
}
