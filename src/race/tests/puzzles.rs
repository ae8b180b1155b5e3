//! The bundled puzzles, each day's, and the progress that is kept.

use std::collections::HashSet;
use std::fs;

use jiff::civil::{Date, date};
use proptest::prelude::*;
use strum::VariantArray;
use tempfile::{TempDir, tempdir};

use super::support::*;
use crate::play::scorecard::{Mark, Scorecard, Status, daily_id};
use crate::play::strength::Strength;
use crate::race::computer::Brain;
use crate::race::puzzles::mining::{daily, grade};
use crate::race::puzzles::solving::BestPlay;
use crate::race::puzzles::{Aim, BUNDLED, Chapter, GAME, Puzzle, SOLVER};
use crate::rules::Phase;
use crate::store::home::Home;

/// By plain minimax, which shares nothing with the search that mined it.
fn assert_has_one_answer(puzzle: &Puzzle) {
    let game = puzzle.question.game();
    assert_eq!(game.phase(), Phase::Play(SOLVER));
    let least = if puzzle.about.aim == Aim::Win { 1 } else { 0 };
    let right: Vec<usize> =
        (0..game.hand(SOLVER).len()).filter(|&index| forced(&after(&game, index), SOLVER) >= least).collect();
    assert_eq!(right, [puzzle.about.answer], "{}", puzzle.about.id);
}

#[test]
fn every_bundled_puzzle_has_exactly_one_answer_and_is_written_as_it_is_read() {
    for puzzle in BUNDLED.iter() {
        if puzzle.is_a_duel() {
            assert_has_one_answer(puzzle);
        } else {
            let game = puzzle.record().latest();
            let firsts: Vec<usize> = puzzle.answers(&Brain::new(&game), &game).iter().map(|places| places[0]).collect();
            assert_eq!((game.choosers(), firsts), (vec![SOLVER], vec![puzzle.about.answer]));
        }
        assert_eq!(&Puzzle::read(&puzzle.to_json().to_string()).unwrap(), puzzle);
    }
    assert_eq!(BUNDLED.iter().map(|puzzle| &puzzle.about.id).collect::<HashSet<_>>().len(), BUNDLED.len());
}

#[test]
fn a_hundred_are_mined_and_each_chapter_runs_from_easy_to_hard() {
    let mined: Vec<&Puzzle> = BUNDLED.iter().filter(|puzzle| puzzle.about.chapter != Chapter::FirstSteps).collect();
    assert!(mined.len() >= 100 && mined.is_sorted_by_key(|puzzle| (puzzle.about.chapter, puzzle.about.grade)));
    assert!(
        Chapter::VARIANTS.iter().all(|&chapter| BUNDLED.iter().filter(|it| it.about.chapter == chapter).count() >= 7)
    );
    for puzzle @ Puzzle { about, question } in mined {
        let game = question.game();
        let brain = Brain::new(&puzzle.record().setup.start());
        assert!(BestPlay::after(&brain, &game, about.answer).rounds() > 1, "{}", about.id);
        let is_obvious = grade(&brain, question, about.answer) == Strength::Easy;
        assert!(!is_obvious || about.chapter <= Chapter::BeltsAndGears, "{}", about.id);
    }
}

#[test]
fn each_day_has_its_own_puzzle() {
    let days: Vec<Date> = date(2026, 12, 20).series(jiff::Span::new().days(1)).take(22).collect();
    let puzzles: Vec<Puzzle> = days.into_iter().chain([Date::MIN, Date::MAX]).map(daily).collect();
    for (index, puzzle) in puzzles.iter().enumerate() {
        assert_has_one_answer(puzzle);
        assert!(puzzles[..index].iter().all(|earlier| earlier.question != puzzle.question));
    }
    assert_eq!(daily(date(2026, 12, 20)), puzzles[0]);
}

/// This day's comes from a game that outlasts the deck.
#[test]
fn a_days_puzzle_is_the_one_that_it_was() {
    let released = fs::read_to_string(sample("daily-2026-12-19.json")).unwrap();
    assert_eq!(daily(date(2026, 12, 19)), Puzzle::read(&released).unwrap());
}

fn scorecard_in(folder: &TempDir) -> Scorecard {
    let mut scorecard = Scorecard::new(&Home::at(folder.path()), GAME);
    scorecard.read().unwrap();
    scorecard
}

fn folder_with(progress: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("puzzles")).unwrap();
    fs::write(folder.path().join("puzzles/roborace.txt"), progress).unwrap();
    folder
}

#[test]
fn stored_progress_still_finds_every_one_of_its_puzzles() {
    let text = fs::read_to_string(sample("puzzles-1.txt")).unwrap();
    let scorecard = scorecard_in(&folder_with(&text));
    let with = |status| BUNDLED.iter().filter(|puzzle| scorecard.status(&puzzle.about.id) == status).count();
    assert_eq!([with(Status::Solved), with(Status::SolvedFirstTry)], [39, 76]);
    assert_eq!(scorecard.streak(date(2026, 12, 25)), 2);
}

#[test]
fn two_windows_keep_each_others_progress() {
    let folder = tempdir().unwrap();
    let [mut one, mut two] = [scorecard_in(&folder), scorecard_in(&folder)];
    one.mark("a", Mark::Solved).unwrap();
    two.mark("b", Mark::Missed).unwrap();
    one.mark("b", Mark::Solved).unwrap();
    two.mark("a", Mark::Missed).unwrap();
    let later = scorecard_in(&folder);
    assert_eq!([later.status("a"), later.status("b")], [Status::SolvedFirstTry, Status::Solved]);
}

#[test]
fn a_line_that_a_crash_cut_short_costs_only_itself() {
    let folder = folder_with("a solved\nb sol");
    scorecard_in(&folder).mark("c", Mark::Solved).unwrap();
    let later = scorecard_in(&folder);
    assert_eq!(["a", "b", "c"].map(|id| later.status(id).is_solved()), [true, false, true]);
}

#[test]
fn a_streak_stands_until_a_whole_day_is_missed() {
    let folder = tempdir().unwrap();
    let mut scorecard = scorecard_in(&folder);
    for day in [date(2026, 12, 29), date(2026, 12, 31), date(2027, 1, 1)] {
        scorecard.mark(&daily_id(day), Mark::Solved).unwrap();
    }
    assert_eq!([1, 2, 3].map(|day| scorecard.streak(date(2027, 1, day))), [2, 2, 0]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn mangled_puzzles_and_progress_never_panic(seed: u64) {
        let line = BUNDLED[seed as usize % BUNDLED.len()].to_json().to_string();
        if let Ok(puzzle) = Puzzle::read(&String::from_utf8_lossy(&mangled(&line, seed))) {
            prop_assert_eq!(puzzle.question.game().phase(), Phase::Play(puzzle.question.player()));
        }
        let folder = folder_with(mangled("a missed\na solved\n", seed));
        let mut scorecard = Scorecard::new(&Home::at(folder.path()), GAME);
        prop_assert!(scorecard.mark("fresh", Mark::Solved).is_ok() && scorecard.status("fresh").is_solved());
    }
}
