//! Dastan's figures: counting moves, searching, the time for a turn, strength, and the length of games.
//!
//! `cargo bench --bench dastan` prints them all, on one thread; name sections after `--` to run only those.

use std::hint::black_box;
use std::time::Instant;

use roborace::common::dice::Dice;
use roborace::common::grid::Size;
use roborace::common::job::Progress;
use roborace::common::player::Player;
use roborace::common::stats::Share;
use roborace::dastan::computer::{Effort, duel, plan_turn};
use roborace::dastan::record::Record;
use roborace::dastan::rules::{Choices, Extension, Extensions, PRESETS, Position, perft};
use roborace::play::strength::Strength;

/// The baselines, as measured on the machine of docs/performance.md.
const AQA_PLIES_A_SECOND: f64 = 10_000.0;
const C_COUNTER_SECONDS: f64 = 2.7;

fn game(choices: Choices, levels: [Strength; 2], percent: u16, number: u64) -> Record {
    duel::play(choices, levels, percent, Dice::new(1, "duel", number).seed()).expect("the size is a legal one")
}

fn each_alone() -> impl Iterator<Item = (&'static str, Extensions)> {
    let presets = PRESETS.map(|preset| (preset.name, preset.extensions));
    presets.into_iter().chain(Extension::ALL.map(|extension| (extension.name(), Extensions::of(&[extension]))))
}

fn count_moves() {
    let start = Position::start(&Choices::default().deal(0).expect("6×6 is legal")).expect("a dealt start is sound");
    let began = Instant::now();
    let counts = [1, 2, 3, 4, 5].map(|depth| perft(black_box(&start), depth));
    let seconds = began.elapsed().as_secs_f64();
    println!("{counts:?} in {seconds:.2} s (a bare counter in C: {C_COUNTER_SECONDS} s)");
}

/// Positions from the opening and the middle of a few games.
fn sample_positions(choices: Choices) -> Vec<Position> {
    let mut positions = Vec::new();
    for number in 0..3 {
        let history = game(choices, [Strength::Easy; 2], 100, number).history;
        let all = (0..history.steps().len()).map(|moment| *history.state_at(moment).position());
        let mut turns: Vec<Position> = all.filter(|position| position.count_moves() > 0).collect();
        turns.dedup_by_key(|position| position.plies());
        positions.extend(turns.into_iter().step_by(5).take(3));
    }
    positions
}

fn search() {
    println!("{:<26}{:>12}{:>9}{:>14}{:>12}", "hard's turn", "positions/s", "× AQA", "median (s)", "worst (s)");
    let large = [Extensions::NONE, Extensions::ALL].into_iter().zip(["Classic", "Everything"]);
    let small = each_alone().map(|(name, extensions)| (name, extensions, Size::square(6)));
    for (name, extensions, size) in small.chain(large.map(|(extensions, name)| (name, extensions, Size::square(10)))) {
        let (mut searched, mut times) = (0, Vec::new());
        for position in sample_positions(Choices { size, extensions, ..Choices::default() }) {
            let began = Instant::now();
            searched += plan_turn(&position, Effort::of(Strength::Hard), 1, &Progress::default()).positions_searched;
            times.push(began.elapsed().as_secs_f64());
        }
        times.sort_by(f64::total_cmp);
        let rate = searched as f64 / times.iter().sum::<f64>();
        let (name, median, worst) = (format!("{name} {size}"), times[times.len() / 2], times[times.len() - 1]);
        println!("{name:<26}{rate:>12.0}{:>9.0}{median:>14.2}{worst:>12.2}", rate / AQA_PLIES_A_SECOND);
    }
}

fn strength() {
    use Strength::{Easy, Hard, Medium, Random};
    const PERCENT: u16 = 10;
    for pair in [[Hard, Random], [Hard, Medium], [Medium, Easy], [Easy, Random]] {
        let mut wins = Share::default();
        for (number, seat) in (0..100).zip(Player::BOTH.into_iter().cycle()) {
            let played = game(Choices::default(), [pair[seat], pair[seat.other()]], PERCENT, number);
            wins.record(played.position().outcome().is_some_and(|outcome| outcome.winner == Some(seat)));
        }
        println!("{} beats {} in {wins} of 100 games, at {PERCENT}% of their budgets", pair[0], pair[1]);
    }
}

fn length() {
    for (name, extensions) in each_alone() {
        let plies = |number| {
            game(Choices { extensions, ..Choices::default() }, [Strength::Easy; 2], 100, number).position().plies()
        };
        let mut lengths: Vec<u32> = (0..201).map(plies).collect();
        lengths.sort_unstable();
        println!("{name:<20} the median of 201 games between easy computers is {} plies", lengths[100]);
    }
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let sections: [(&str, fn()); 4] =
        [("perft", count_moves), ("search", search), ("strength", strength), ("length", length)];
    for (name, run) in
        sections.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        println!("\n# {name}");
        run();
    }
}
