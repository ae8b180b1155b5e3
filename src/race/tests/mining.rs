//! Mines puzzles from games between medium computers on the bundled maps, into `target/mined.jsonl`.
//!
//! Progress is kept under a puzzle's id, so add to `data/puzzles/mined.jsonl`; never replace what has been released.

use std::fs;
use std::path::Path;

use rayon::prelude::*;
use strum::IntoEnumIterator;

use crate::common::dice::Dice;
use crate::play::strength::Strength::{self, Easy, Hard, Medium};
use crate::race::maps::bundled::MAPS;
use crate::race::puzzles::mining::Mine;
use crate::race::puzzles::{Chapter, Puzzle};
use crate::rules::Preset;

/// Games on each map. Rally's larger hands take longer to solve.
const GAMES: [(Preset, u64); 2] = [(Preset::Lab, 3000), (Preset::Rally, 250)];

struct Find {
    puzzle: Puzzle,
    /// The seed of the game that it comes from.
    seed: u64,
}

#[test]
#[ignore = "it plays tens of thousands of games"]
fn mine_puzzles() {
    let mut finds: Vec<Find> = Vec::new();
    for map in &MAPS {
        for (preset, games) in GAMES {
            let mine = Mine::new(map, preset);
            let seeds = (0..games).into_par_iter().map(|game| Dice::new(0, map.name, game).seed());
            finds.par_extend(
                seeds.flat_map_iter(|seed| mine.dig(seed).into_iter().map(move |puzzle| Find { puzzle, seed })),
            );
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

/// Each chapter's puzzles by grade. Only the first chapters have any whose card is obvious.
fn grades(chapter: Chapter) -> Vec<Strength> {
    let counts = match chapter {
        Chapter::FirstSteps => [0, 0, 0],
        Chapter::Driving | Chapter::BeltsAndGears => [4, 3, 5],
        _ => [0, 4, 8],
    };
    [Easy, Medium, Hard].into_iter().zip(counts).flat_map(|(grade, count)| vec![grade; count]).collect()
}

/// Every chapter in order, each from easy to hard.
fn chapters(finds: &[Find]) -> Vec<Puzzle> {
    let mut chosen: Vec<&Find> = Vec::new();
    for chapter in Chapter::iter() {
        for grade in grades(chapter) {
            let fit =
                finds.iter().filter(|find| find.puzzle.about.chapter == chapter && find.puzzle.about.grade >= grade);
            let unlike = fit.filter(|find| !chosen.iter().any(|earlier| are_near_twins(find, earlier)));
            let freshest = unlike.min_by_key(|find| staleness(find, &chosen));
            chosen.extend(freshest);
        }
    }
    let mut puzzles: Vec<Puzzle> = chosen.into_iter().map(|find| find.puzzle.clone()).collect();
    puzzles.sort_by_key(|puzzle| (puzzle.about.chapter, puzzle.about.grade, puzzle.question.rounds_left));
    puzzles
}

/// They come from one game, or share a map within a chapter, or have the robots on the same squares but for a mirror.
fn are_near_twins(one: &Find, other: &Find) -> bool {
    let places = |find: &Find| {
        let position = &find.puzzle.question.position;
        let from_edge = |line: i16| line.min(position.map.side() as i16 + 1 - line);
        position.round.robots.map(|robot| [robot.at().row(), robot.at().column()].map(from_edge))
    };
    let ours = &one.puzzle.about;
    let theirs = &other.puzzle.about;
    one.seed == other.seed
        || (ours.map == theirs.map && (ours.chapter == theirs.chapter || places(one) == places(other)))
}

/// Lower is chosen first: the grade that was asked for, then the idea and the length that the chapter has least of.
fn staleness(find: &Find, chosen: &[&Find]) -> (Strength, usize, usize) {
    let Puzzle { about, question } = &find.puzzle;
    let in_chapter = || chosen.iter().filter(|earlier| earlier.puzzle.about.chapter == about.chapter);
    let same_idea = in_chapter().filter(|earlier| earlier.puzzle.about.idea == about.idea).count();
    let same_length =
        in_chapter().filter(|earlier| earlier.puzzle.question.rounds_left == question.rounds_left).count();
    (about.grade, same_idea, same_length)
}
