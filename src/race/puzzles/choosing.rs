//! Choosing chapters from what has been mined.

use strum::IntoEnumIterator;

use super::mining::Find;
use super::{Chapter, Puzzle};
use crate::play::strength::Strength::{self, Easy, Hard, Medium};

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
pub fn chapters(finds: &[Find]) -> Vec<Puzzle> {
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
