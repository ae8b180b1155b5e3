//! Dastan's figures: searching, the time for a turn, strength, the course of games, and the review's winning chances.

use std::time::Instant;

use rayon::prelude::*;
use strum::IntoEnumIterator;

use crate::common::dice::Dice;
use crate::common::grid::Size;
use crate::common::job::Progress;
use crate::common::stats::Share;
use crate::dastan::computer::review::winning_chance;
use crate::dastan::computer::{Effort, duel, plan_turn};
use crate::dastan::record::Record;
use crate::dastan::rules::{Choices, Ending, Extension, Extensions, Outcome, PRESETS, Position, Side};
use crate::play::strength::Strength::{self, Easy, Hard, Medium, Random};

/// The baseline, as measured on the machine of docs/performance.md.
const AQA_PLIES_A_SECOND: f64 = 10_000.0;
/// The percentage of their budgets at which the levels meet.
const TENTH: u16 = 10;

fn game(choices: Choices, levels: [Strength; 2], percent: u16, number: u64) -> Record {
    duel::play(choices, levels.into(), percent, Dice::new(1, "duel", number).seed()).expect("the size is a legal one")
}

fn games(choices: Choices, pair: [Strength; 2], percent: u16, count: u64) -> Vec<Record> {
    let levels = |number: u64| if number.is_multiple_of(2) { pair } else { [pair[1], pair[0]] };
    (0..count).into_par_iter().map(|number| game(choices, levels(number), percent, number)).collect()
}

fn share(games: &[Record], counts: impl Fn(&Record, Outcome) -> bool) -> Share {
    let counted = games.iter().filter(|game| game.position().outcome().is_some_and(|outcome| counts(game, outcome)));
    Share::new(counted.count() as u64, games.len() as u64)
}

fn wins_of(level: Strength, games: &[Record]) -> Share {
    share(games, |game, outcome| outcome.winner.is_some_and(|winner| game.seats[winner].computer() == Some(level)))
}

fn on_usual_board(extensions: &[Extension]) -> Choices {
    Choices { extensions: extensions.iter().copied().collect(), ..Choices::default() }
}

fn each_alone() -> impl Iterator<Item = (&'static str, Choices)> {
    let presets = PRESETS.map(|preset| (preset.name, preset.choices()));
    presets.into_iter().chain(Extension::iter().map(|extension| (extension.name(), on_usual_board(&[extension]))))
}

/// Positions from the opening and the middle of a few games.
fn sample_positions(choices: Choices) -> Vec<Position> {
    let mut positions = Vec::new();
    for number in 0..3 {
        let history = game(choices, [Easy; 2], 100, number).history;
        let all = (0..history.steps().len()).map(|moment| *history.state_at(moment).position());
        let mut turns: Vec<Position> = all.filter(|position| position.count_moves() > 0).collect();
        turns.dedup_by_key(|position| position.plies());
        positions.extend(turns.into_iter().step_by(5).take(3));
    }
    positions
}

#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_dastan_search() {
    println!("{:<26}{:>12}{:>9}{:>14}{:>12}", "hard's turn", "positions/s", "× AQA", "median (s)", "worst (s)");
    let large = |extensions| Choices { size: Size::square(10), extensions, ..Choices::default() };
    for (name, choices) in
        each_alone().chain([("Classic", large(Extensions::empty())), ("Everything", large(Extensions::all()))])
    {
        let (mut searched, mut times) = (0, Vec::new());
        for position in sample_positions(choices) {
            let began = Instant::now();
            searched += plan_turn(&position, Effort::of(Hard), 1, &Progress::default()).positions_searched;
            times.push(began.elapsed().as_secs_f64());
        }
        times.sort_by(f64::total_cmp);
        let rate = searched as f64 / times.iter().sum::<f64>();
        let (name, median, worst) =
            (format!("{name} {}", choices.size), times[times.len() / 2], times[times.len() - 1]);
        println!("{name:<26}{rate:>12.0}{:>9.0}{median:>14.2}{worst:>12.2}", rate / AQA_PLIES_A_SECOND);
        assert!(rate > AQA_PLIES_A_SECOND);
    }
}

#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_dastan_strength() {
    for pair in [[Hard, Random], [Medium, Easy], [Easy, Random]] {
        let wins = wins_of(pair[0], &games(Choices::default(), pair, TENTH, 200));
        println!("{} beats {} in {wins}", pair[0], pair[1]);
        assert!(2 * wins.hits > wins.tries);
    }
    for (name, choices) in each_alone() {
        let wins = wins_of(Hard, &games(choices, [Hard, Medium], TENTH, 200));
        println!("{name:<20} hard beats medium in {wins}");
        assert!(2 * wins.hits > wins.tries);
    }
}

fn print_course(name: &str, games: &[Record]) {
    let mut lengths: Vec<u32> = games.iter().map(|game| game.position().plies()).collect();
    lengths.sort_unstable();
    let [one, two] = Side::BOTH.map(|player| share(games, |_, outcome| outcome.winner == Some(player)));
    let at_limit = share(games, |_, outcome| outcome.ending == Ending::MoveLimit);
    let median = lengths[(lengths.len() - 1) / 2];
    println!("{name:<26} median {median} plies; player 1 {one}; player 2 {two}; at the limit {at_limit}");
    assert!(2 * at_limit.hits < at_limit.tries, "most games end before the limit");
}

#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_dastan_presets() {
    for preset in PRESETS {
        print_course(preset.name, &games(preset.choices(), [Medium; 2], 100, 200));
    }
}

/// What the form's cautions rest on.
#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_dastan_lopsided() {
    let alone = Extension::iter().map(|extension| on_usual_board(&[extension]));
    let others = [on_usual_board(&[]), on_usual_board(&[Extension::Health, Extension::QuantumMirza])];
    for choices in alone.into_iter().chain(others) {
        print_course(
            &format!("[{}]", Extension::names(choices.extensions).join(",")),
            &games(choices, [Hard; 2], TENTH, 40),
        );
    }
}

#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_dastan_chances() {
    let played: Vec<Record> = PRESETS.iter().flat_map(|preset| games(preset.choices(), [Medium; 2], 100, 60)).collect();
    let of_game = |game: &Record| {
        let winner = game.position().outcome().and_then(|outcome| outcome.winner);
        let moments = (0..game.history.steps().len()).step_by(11);
        let turns = moments.map(|moment| *game.history.state_at(moment).position()).filter(|it| it.count_moves() > 0);
        turns.map(|it| (winning_chance(&it, it.mover()), winner == Some(it.mover()))).collect::<Vec<_>>()
    };
    let samples: Vec<(f32, bool)> = played.par_iter().flat_map(of_game).collect();
    for fifth in 0..5 {
        let band: Vec<_> = samples.iter().filter(|(chance, _)| ((chance * 5.0) as usize).min(4) == fifth).collect();
        let said = 100.0 * band.iter().map(|(chance, _)| chance).sum::<f32>() / band.len() as f32;
        let won = 100.0 * band.iter().filter(|(_, won)| *won).count() as f32 / band.len() as f32;
        println!("the review says {said:.0}% and {won:.0}% are won, of {}", band.len());
        assert!((said - won).abs() < 10.0, "the curve needs fitting again");
    }
}
