//! Mines puzzles from games between medium computers on the bundled maps, and prints them as `mined.jsonl` has them.
//!
//! `cargo run --release --example mine-puzzles`. Progress is kept under a puzzle's id, so add to the file; never
//! replace what has been released.

use rayon::prelude::*;
use roborace::common::dice::Dice;
use roborace::race::maps::bundled::MAPS;
use roborace::race::puzzles::choosing::chapters;
use roborace::race::puzzles::mining::{Find, Mine};
use roborace::rules::Preset;

/// Games on each map. Rally's larger hands take longer to solve.
const GAMES: [(Preset, u64); 2] = [(Preset::Lab, 3000), (Preset::Rally, 250)];

fn main() {
    let mut finds: Vec<Find> = Vec::new();
    for map in &MAPS {
        for (preset, games) in GAMES {
            let mine = Mine::new(map, preset);
            let seeds = (0..games).into_par_iter().map(|game| Dice::new(0, map.name, game).seed());
            finds.par_extend(seeds.flat_map_iter(|seed| mine.dig(seed)));
        }
        eprintln!("{} puzzles after {}", finds.len(), map.name);
    }
    // In the order of their seeds, no map comes first.
    finds.sort_by_key(|find| find.seed);
    for puzzle in chapters(&finds) {
        println!("{}", puzzle.to_json());
    }
}
