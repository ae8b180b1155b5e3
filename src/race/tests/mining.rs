//! Mines puzzles from games between medium computers on the bundled maps, into `target/mined.jsonl`.
//!
//! Progress is kept under a puzzle's id, so add to `data/puzzles/mined.jsonl`; never replace what has been released.

use std::fs;
use std::path::Path;

use rayon::prelude::*;

use crate::common::dice::Dice;
use crate::race::maps::bundled::MAPS;
use crate::race::puzzles::choosing::chapters;
use crate::race::puzzles::mining::{Find, Mine};
use crate::rules::Preset;

/// Games on each map. Rally's larger hands take longer to solve.
const GAMES: [(Preset, u64); 2] = [(Preset::Lab, 3000), (Preset::Rally, 250)];

#[test]
#[ignore = "it plays tens of thousands of games"]
fn mine_puzzles() {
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
    let lines: String = chapters(&finds).iter().map(|puzzle| format!("{}\n", puzzle.to_json())).collect();
    assert!(!lines.is_empty(), "no puzzle was found");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("mined.jsonl"), lines).unwrap();
}
