//! Schedules, standings, and a tournament's folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::job::Progress;
use crate::common::stats::Share;
use crate::robogame::programs::{Source, tell_apart};
use crate::robogame::tournament::{self, Folder, Options, Plan, Played, Results, TournamentError};

pub fn plan(robots: &[&str]) -> Plan {
    let robots = robots.iter().map(PathBuf::from).collect();
    Plan { robots, levels: vec![2], cities: 2, ticks: 120, ..Plan::with_seed(4) }
}

pub fn run(plan: &Plan, folder: Option<&Folder>) -> Result<Results, TournamentError> {
    tournament::run(plan, &Options { folder: folder.cloned(), ..Options::default() }, &Progress::default())
}

#[test]
fn every_robot_has_every_seat_equally_often_on_the_same_cities() {
    for (per_match, matches) in [(2, 40), (3, 60), (4, 40)] {
        let plan = Plan { per_match, ticks: 20, ..plan(&["random", "random", "greedy", "predictable", "random"]) };
        let results = run(&plan, None).unwrap();
        assert_eq!((results.matches.len(), plan.match_count(5)), (matches, Some(matches as u64)));
        for (robot, seat) in (0..5).flat_map(|robot| (0..per_match).map(move |seat| (robot, seat))) {
            let here = |played: &&Played| played.robots[seat] == robot && played.seed == results.matches[0].seed;
            assert_eq!(results.matches.iter().filter(here).count(), matches / 10);
        }
    }
}

#[test]
fn a_shared_first_place_is_a_draw_and_level_robots_share_a_rank() {
    let played = |robots: [usize; 2], scores: [u32; 2]| Played {
        city: "test".into(),
        seed: 0,
        ticks: 1,
        robots: robots.to_vec(),
        scores: scores.to_vec(),
        retirements: vec![None, None],
        slips: Vec::new(),
        replay: None,
    };
    let matches = vec![played([0, 1], [3, 3]), played([2, 0], [5, 1]), played([1, 2], [1, 9])];
    let names = ["a", "b", "c"].map(String::from).to_vec();
    let table = Results { names, details: vec![Default::default(); 3], matches, ..Results::default() }.standings();
    let rows: Vec<_> = table.iter().map(|row| (row.robot, row.rank, row.wins.hits, row.draws, row.points)).collect();
    assert_eq!(rows, [(2, 1, 2, 0, 14), (0, 2, 0, 1, 4), (1, 2, 0, 1, 4)]);
    assert_eq!(table[0].against, [Share::new(1, 1), Share::new(1, 1), Share::new(0, 0)]);
}

#[test]
fn a_folder_resumes_with_only_what_is_missing_or_damaged() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = Folder::at(scratch.path().join("out"));
    let first = run(&plan(&["random", "greedy"]), Some(&folder)).unwrap();
    fs::remove_file(first.matches[0].replay.as_ref().unwrap()).unwrap();
    fs::write(first.matches[3].replay.as_ref().unwrap(), "{\"game\":").unwrap();

    let again = run(&folder.plan().unwrap().unwrap(), Some(&folder)).unwrap();
    assert_eq!((first.resumed, again.resumed, &again.matches), (0, 2, &first.matches));
    let joined = run(&plan(&["random", "greedy", "predictable"]), Some(&folder)).unwrap();
    assert_eq!((joined.resumed, joined.matches.len()), (4, 12));
    let other = run(&Plan { seed: 5, ..plan(&["random", "greedy"]) }, Some(&folder));
    assert!(matches!(other, Err(TournamentError::OtherTournament { seed: 4, .. })));
}

#[test]
fn another_kind_of_tournament_never_takes_a_folders_place() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, pairs) = (Folder::at(scratch.path()), plan(&["random", "greedy", "random"]));
    let played = run(&pairs, Some(&folder)).unwrap();
    for other in [Plan { per_match: 3, ..pairs.clone() }, Plan { against: vec!["predictable".into()], ..pairs }] {
        assert!(run(&other, Some(&folder)).is_err_and(|error| error.to_string().contains("meet in pairs")));
        assert_eq!(folder.results().unwrap().1, played);
    }
}

#[test]
fn other_settings_in_the_same_folder_keep_the_earlier_tables() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, first) = (Folder::at(scratch.path()), plan(&["random", "greedy"]));
    let read = |name: &str| fs::read_to_string(scratch.path().join(name)).ok();
    run(&first, Some(&folder)).unwrap();
    run(&first, Some(&folder)).unwrap();
    let tables = (read("standings.csv"), read("matches.csv"));
    assert_eq!(read("standings.earlier-1.csv"), None);
    run(&Plan { ticks: 20, ..first }, Some(&folder)).unwrap();
    assert_eq!((read("standings.earlier-1.csv"), read("matches.earlier-1.csv")), tables);
    assert_ne!(read("matches.csv"), tables.1);
}

#[test]
fn a_plan_with_odd_names_and_extreme_numbers_is_read_back() {
    let scratch = tempfile::tempdir().unwrap();
    let city = scratch.path().join(format!("Zoë's #1; 城市 🤖 {}.txt", "x".repeat(100)));
    fs::write(&city, "...\n.1.\n'...\n...").unwrap();
    let folder = Folder::at(scratch.path().join("out"));
    let mut plan = Plan { levels: Vec::new(), city_files: vec![city], seed: u64::MAX, ..plan(&["random", "greedy"]) };
    plan.robots.push(scratch.path().join("a \"missing\"\nrobot"));
    let first = run(&plan, Some(&folder)).unwrap();
    assert!(first.warnings[0].contains("line 3: skipped"), "{:?}", first.warnings);
    assert_eq!(folder.plan().unwrap().as_ref(), Some(&plan));
    assert_eq!(run(&plan, Some(&folder)).unwrap().resumed, first.matches.len());
}

#[test]
fn a_plan_too_large_to_read_back_is_not_written() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = Folder::at(scratch.path());
    let mut plan = plan(&["random", "greedy"]);
    plan.corrections.insert("x".repeat(17 << 20), Default::default());
    assert!(run(&plan, Some(&folder)).is_err_and(|error| error.to_string().contains("16 MiB")));
    assert_eq!(folder.plan().unwrap(), None);
}

#[test]
fn the_sample_folder_resumes_without_playing_again() {
    let (scratch, sample) = (tempfile::tempdir().unwrap(), Path::new("tests/robogame/samples/tournament-1"));
    fs::create_dir(scratch.path().join("replays")).unwrap();
    let replays = fs::read_dir(sample.join("replays")).unwrap().map(|entry| entry.unwrap().path());
    for file in replays.chain([sample.join("tournament.json")]) {
        fs::copy(&file, scratch.path().join(file.strip_prefix(sample).unwrap())).unwrap();
    }
    let folder = Folder::at(scratch.path());
    let stored = folder.plan().unwrap().unwrap();
    assert_eq!(stored, Plan { levels: vec![1], cities: 1, ticks: 60, ..plan(&["greedy", "predictable"]) });
    let results = run(&stored, Some(&folder)).unwrap();
    assert_eq!((results.resumed, results.matches.len()), (2, 2));
}

#[test]
fn cancelling_keeps_the_finished_matches() {
    let progress = Progress::default();
    let plan = Plan { cities: 200, ticks: 2000, levels: vec![1], ..plan(&["random", "predictable"]) };
    let results = std::thread::scope(|scope| {
        let running = scope.spawn(|| tournament::run(&plan, &Options::default(), &progress).unwrap());
        while progress.done() == 0 && !running.is_finished() {
            std::thread::yield_now();
        }
        progress.cancel();
        running.join().unwrap()
    });
    assert!((1..results.scheduled).contains(&results.matches.len()));
    assert!(results.matches.iter().all(|played| played.ticks == 2000));
}

#[test]
fn impossible_plans_are_refused() {
    let two = plan(&["random", "greedy"]);
    let one_missing = run(&plan(&["random", "no such robot"]), None);
    assert!(matches!(one_missing, Err(TournamentError::TooFewRobots(why)) if why.len() == 1));
    assert!(matches!(run(&Plan { levels: vec![4], ..two.clone() }, None), Err(TournamentError::OutOfRange)));
    assert!(matches!(run(&Plan { per_match: 9, ..two.clone() }, None), Err(TournamentError::OutOfRange)));
    assert!(matches!(run(&Plan { ticks: 0, ..two }, None), Err(TournamentError::Play(_))));
    assert!(matches!(run(&Plan { per_match: 4, ..plan(&["random"; 60]) }, None), Err(TournamentError::TooManyMatches)));
}

#[test]
fn namesakes_are_told_apart() {
    let typed = ["ann/MyRobot.java", "bo/MyRobot.java", "greedy", "Greedy", "ann/MyRobot.java", "cy.py"];
    let names = tell_apart(&typed.map(|name| Source::named(name.as_ref())));
    assert_eq!(names, ["ann/MyRobot", "bo/MyRobot", "greedy", "greedy 2", "ann/MyRobot 2", "cy"]);
}

#[test]
fn against_an_opponent_the_matches_grow_in_step_with_the_class() {
    let plan = Plan { against: vec!["predictable".into()], ..plan(&["random", "greedy", "predictable", "random"]) };
    let results = run(&plan, None).unwrap();
    assert_eq!((results.matches.len(), plan.match_count(3)), (12, Some(12)));
    let played: Vec<u64> = results.standings().iter().map(|row| row.wins.tries).collect();
    assert_eq!(played, [4, 4, 4, 12]);
}

#[test]
fn results_open_from_their_folder_alone_and_say_if_they_are_unfinished() {
    let scratch = tempfile::tempdir().unwrap();
    let city = scratch.path().join("R&D town.txt");
    fs::write(&city, "...\n.1.\n...").unwrap();
    let folder = Folder::at(scratch.path().join("out"));
    let plan = Plan { city_files: vec![city.clone()], levels: Vec::new(), ..plan(&["random", "greedy", "<i>gone"]) };
    let played = run(&plan, Some(&folder)).unwrap();
    fs::remove_file(city).unwrap();
    assert_eq!(folder.results().unwrap().1, played);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let page = read("results.html");
    assert!(page.contains("R&amp;D town") && page.matches("<svg").count() == 4);
    assert!(read("standings.csv").contains("<i>gone") && !page.contains("gone") && !page.contains("Retired"));

    fs::remove_file(played.matches[0].replay.as_ref().unwrap()).unwrap();
    assert_eq!(folder.write_results(&folder.results().unwrap().1), [""; 0]);
    assert!(read("standings.csv").contains("3 of 4 matches played") && read("results.html").contains("Unfinished"));
    assert_eq!(read("results.earlier-1.html"), page);
}

#[test]
fn the_sample_folders_open_with_their_standings() {
    for (sample, names) in [("tournament-1", ["greedy", "predictable"]), ("tournament-2", ["Renamed", "predictable"])] {
        let (_, results) = Folder::at(Path::new("tests/robogame/samples").join(sample)).results().unwrap();
        assert!(!results.were_confined);
        assert_eq!((results.names, results.matches.len(), results.scheduled), (names.map(String::from).into(), 2, 2));
    }
}
