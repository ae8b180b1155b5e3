//! Fits the review's winning chances to games between medium computers on the bundled maps, and checks them on others.

use rayon::prelude::*;

use crate::common::dice::Dice;
use crate::play::strength::Strength;
use crate::race::computer::{Brain, Knowledge, Value};
use crate::race::files::record::Setup;
use crate::race::maps::bundled::{BundledMap, MAPS, standard_setup};
use crate::rules::{Headcount, Ignore, Phase, Preset};

const GAMES_ON_EACH_MAP: [(Preset, u64); 2] = [(Preset::Lab, 60), (Preset::Rally, 20)];
const MOST_TURNS: u32 = 40;

/// Hard's value for whoever opens a turn, and whether they went on to win.
type Sample = (Value, bool);

fn samples_of_game(setup: &Setup, brain: &Brain) -> Vec<Sample> {
    let mut game = setup.start();
    let mut seen = Vec::new();
    while let Some(step) = game.chance().or_else(|| brain.decide(&game, Strength::Medium))
        && game.turn() < MOST_TURNS
    {
        if game.phase() == Phase::Play(game.first_player()) && game.round_number() == 1 {
            let values = brain.values(&Knowledge::of(&game, game.first_player()));
            let best = values.into_iter().max_by(|a, b| a.advantage().total_cmp(&b.advantage()));
            seen.push((best.unwrap(), game.first_player()));
        }
        game.begin(&step).unwrap();
        game.finish_round(&mut Ignore);
    }
    let Phase::Over(outcome) = game.phase() else { return Vec::new() };
    seen.into_iter().map(|(value, player)| (value, player == outcome.winner())).collect()
}

fn samples(preset: Preset, games: u64, purpose: &str) -> Vec<Sample> {
    let of_map = |map: &BundledMap| {
        let setup = Setup { map: map.load(), rules: preset.rules(), ..standard_setup(0) };
        let brain = Brain::new(&setup.start());
        let mut dice = Dice::new(games, &format!("{purpose} {}", map.name), 0);
        let play = |_| samples_of_game(&Setup { seed: dice.seed(), ..setup.clone() }, &brain);
        (0..games).flat_map(play).collect::<Vec<_>>()
    };
    MAPS.par_iter().flat_map(of_map).collect()
}

fn squared_error(samples: &[Sample], steepness: f32) -> f32 {
    samples.iter().map(|&(value, won)| (value.chance_at(steepness) - f32::from(won)).powi(2)).sum()
}

#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_race_chances() {
    for (preset, games) in GAMES_ON_EACH_MAP {
        let fitting = samples(preset, games, "fit");
        let tried = (5..60).map(|twentieths| twentieths as f32 / 20.0);
        let steepness = tried.min_by(|&a, &b| squared_error(&fitting, a).total_cmp(&squared_error(&fitting, b)));
        println!("{preset}: the best steepness for {} positions is {}", fitting.len(), steepness.unwrap());

        let checking = samples(preset, games, "check");
        check(&checking.iter().map(|&(value, won)| (value.chance(preset.rules()), won)).collect::<Vec<_>>());
    }
}

/// Each is a chance that was given, and whether its player won.
fn check(chances: &[(f32, bool)]) {
    for fifth in 0..5 {
        let band: Vec<_> = chances.iter().filter(|(chance, _)| ((chance * 5.0) as usize).min(4) == fifth).collect();
        let said = 100.0 * band.iter().map(|(chance, _)| chance).sum::<f32>() / band.len() as f32;
        let won = 100.0 * band.iter().filter(|(_, won)| *won).count() as f32 / band.len() as f32;
        println!("  the review says {said:.0}% and {won:.0}% are won, of {}", band.len());
        assert!((said - won).abs() < 10.0, "the curve needs fitting again");
    }
}

/// Each racer's chance before each deal of one game.
fn chances_at_table(setup: &Setup, brain: &Brain) -> Vec<(f32, bool)> {
    let mut game = setup.start();
    let mut seen = Vec::new();
    while let Some(step) = game.chance().or_else(|| brain.decide(&game, Strength::Medium))
        && game.turn() < MOST_TURNS
    {
        if game.phase() == Phase::Deal {
            let chances = brain.chances(&game.round());
            seen.extend(game.round().order.into_iter().map(|player| (chances[player], player)));
        }
        game.begin(&step).unwrap();
        game.finish_step(&mut Ignore);
    }
    let Phase::Over(outcome) = game.phase() else { return Vec::new() };
    seen.into_iter().map(|(chance, player)| (chance, player == outcome.winner())).collect()
}

#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_table_chances() {
    for (racers, preset) in [
        (Headcount::Two, Preset::Party),
        (Headcount::Four, Preset::Party),
        (Headcount::Four, Preset::Rally),
        (Headcount::Four, Preset::Lab),
    ] {
        let of_map = |map: &BundledMap| {
            let setup = Setup { map: map.load(), rules: preset.rules(), ..standard_setup(0).seating(racers) };
            let brain = Brain::new(&setup.start());
            let mut dice = Dice::new(1, map.name, 0);
            (0..100)
                .flat_map(|_| chances_at_table(&Setup { seed: dice.seed(), ..setup.clone() }, &brain))
                .collect::<Vec<_>>()
        };
        println!("{preset}, for {racers}:");
        check(&MAPS.par_iter().flat_map(of_map).collect::<Vec<_>>());
    }
}
