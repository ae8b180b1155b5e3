//! The speed of RoboRace's rules and computer. `benches/laser_tag.py` measures the peer.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};
use rayon::prelude::*;
use roborace::common::dice::Dice;
use roborace::play::strength::Strength;
use roborace::race::computer::Brain;
use roborace::race::files::record::{Named, Setup};
use roborace::race::maps::bundled::{MAPS, standard_setup};
use roborace::race::maps::generator::{Hazards, generate};
use roborace::rules::{GameState, Hands, Ignore, Phase};

/// Enough that waking the threads is no part of the figure.
const GAMES: u64 = 200_000;

/// Plays a whole game of random cards, from the opening draw, and counts its rounds.
fn random_game(setup: &Setup, seed: u64) -> u64 {
    let mut game = GameState::new(setup.map.value.clone(), setup.deck.value.clone(), setup.rules, seed);
    let (mut dice, mut cards) = (Dice::new(seed, "bench", 0), 0);
    loop {
        let played = match game.phase() {
            Phase::Draw => game.draw_for_first().map(drop),
            Phase::Place(player) => {
                let corner = game.open_corners()[dice.below(2)];
                game.place_robot(player, corner, game.board().facings_from(corner)[dice.below(2)]).map(drop)
            }
            Phase::Deal => game.deal_into(&mut Ignore),
            Phase::Play(player) => {
                cards += 1;
                game.play_into(player, dice.below(game.hand_ids(player).len()), &mut Ignore)
            }
            _ => return cards / 2,
        };
        played.expect("the move is legal");
        game.finish_round(&mut Ignore);
    }
}

fn random_rounds(criterion: &mut Criterion) {
    // Each thread has its own set-up, as sharing one would have them contend for its reference counts.
    let play = || {
        (0..GAMES as usize)
            .into_par_iter()
            .with_min_len(10_000)
            .map_init(|| standard_setup(0), |setup, seed| random_game(setup, seed as u64))
            .sum::<u64>()
    };
    let mut group = criterion.benchmark_group("random rounds");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(play()));
    for threads in [1, 2] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be made");
        group.bench_function(format!("{threads} threads"), |bencher| bencher.iter(|| pool.install(play)));
    }
}

/// The slowest answer matters here, and criterion reports only the usual one.
fn slowest_answers() {
    let large = Named::new("generated 128×128", generate(128, Hazards::Medium, 1));
    for map in MAPS.iter().map(|map| map.load()).chain([large]) {
        let slowest = [Hands::Open, Hands::Hidden].map(|hands| {
            let standard = standard_setup(0);
            let setup = Setup { map: map.clone(), rules: standard.rules.with_hands(hands), ..standard };
            (0..3).map(|seed| slowest_answer(Setup { seed, ..setup.clone() }.start())).max().unwrap_or_default()
        });
        println!(
            "hard's slowest answer on {}: {:.0?} with open hands, {:.0?} with hidden",
            map.name, slowest[0], slowest[1]
        );
    }
}

/// Over the first eight turns, starting with a brain that has worked nothing out.
fn slowest_answer(mut game: GameState) -> Duration {
    let (brain, mut slowest) = (Brain::new(&game), Duration::ZERO);
    while game.turn() <= 8 {
        let began = Instant::now();
        let Some(step) = black_box(brain.decide(&game, Strength::Hard)).or_else(|| game.chance()) else { break };
        slowest = slowest.max(began.elapsed());
        game.begin(&step).expect("the step is legal");
        game.finish_round(&mut Ignore);
    }
    slowest
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    random_rounds(&mut criterion);
    if std::env::args().any(|argument| argument == "--bench") {
        slowest_answers();
    }
}
