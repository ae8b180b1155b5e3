//! Heats and the final.

use std::collections::HashMap;
use std::path::Path;

use super::tournament::{plan, run};
use crate::robogame::tournament::{Folder, Plan, Results, about};

fn heats(robots: usize, per_match: usize, heats: u32) -> Plan {
    Plan { per_match, heats: Some(heats), cities: 3, ticks: 2, ..plan(&vec!["random"; robots]) }
}

/// How often each pair was in a group together.
fn meetings(results: &Results) -> Vec<u64> {
    let seats = results.matches[0].robots.len() as u64;
    let rows = results.standings();
    rows.iter().flat_map(|row| row.against[..row.robot].iter().map(|share| share.tries / seats)).collect()
}

#[test]
fn each_robot_plays_its_heats_on_every_city_from_every_seat() {
    for (robots, per_match, each) in [(30, 4, 1), (15, 4, 2), (7, 3, 2), (9, 2, 3), (5, 4, 3), (16, 4, 1)] {
        let plan = heats(robots, per_match, each);
        let results = run(&plan, None).unwrap();
        assert_eq!(Some(results.matches.len() as u64), plan.match_count(robots));
        let mut counts: HashMap<(u64, usize), Vec<u32>> = HashMap::new();
        for played in &results.matches {
            for (seat, &robot) in played.robots.iter().enumerate() {
                counts.entry((played.seed, robot)).or_insert(vec![0; per_match])[seat] += 1;
            }
        }
        assert_eq!(counts.len(), 3 * robots);
        assert!(
            counts
                .values()
                .all(|seats| seats.iter().all(|&count| count == seats[0] && (each..=each + 1).contains(&count)))
        );
        let totals: Vec<u64> = results.standings().iter().map(|row| row.wins.tries).collect();
        assert!(totals.iter().max().unwrap() - totals.iter().min().unwrap() <= per_match as u64, "{totals:?}");
    }
}

#[test]
fn meetings_are_spread_evenly_and_follow_from_the_seed() {
    let class = Plan { cities: 6, ..heats(30, 4, 1) };
    let results = run(&class, None).unwrap();
    assert_eq!(results.matches, run(&class, None).unwrap().matches);
    // There are 288 meetings among 435 pairs, so next to none need meet twice.
    assert!(meetings(&results).iter().filter(|&&times| times > 1).count() <= 4);
    let small = meetings(&run(&Plan { cities: 9, ..heats(8, 4, 1) }, None).unwrap());
    assert!(small.iter().max().unwrap() - small.iter().min().unwrap() <= 2, "{small:?}");
    let groups = |results: &Results| results.matches.iter().map(|played| played.robots.clone()).collect::<Vec<_>>();
    assert_ne!(groups(&results), groups(&run(&Plan { seed: 5, ..class }, None).unwrap()));
}

#[test]
fn a_late_entry_keeps_every_played_heat_and_a_rerun_plays_nothing() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    let mut plan = heats(12, 4, 1);
    assert_eq!(run(&plan, Some(&folder)).unwrap().scheduled, 36);
    plan.robots.push("greedy".into());
    let late = run(&plan, Some(&folder)).unwrap();
    assert_eq!((late.resumed, late.scheduled), (36, 48));
    assert_eq!(run(&plan, Some(&folder)).unwrap().resumed, 48);
    assert_eq!(folder.results().unwrap().1.matches, late.matches);
}

#[test]
fn the_final_is_of_the_best_four_on_new_cities_and_changes_no_standing() {
    let robots = ["random", "greedy", "predictable", "random", "greedy", "champion"];
    let without = Plan { per_match: 4, heats: Some(2), ..plan(&robots) };
    let results = run(&Plan { has_final: true, ..without.clone() }, None).unwrap();
    assert_eq!(results.matches, run(&without, None).unwrap().matches);
    let best: Vec<usize> = results.standings().iter().take(4).map(|row| row.robot).collect();
    assert_eq!((results.finals.len(), results.final_standings().len()), (4, 4));
    for played in &results.finals {
        assert!(best.iter().all(|robot| played.robots.contains(robot)));
        assert!(results.matches.iter().all(|heat| heat.seed != played.seed));
    }
}

#[test]
fn the_sample_with_teams_heats_and_a_final_opens_whole() {
    let (plan, results) = Folder::at(Path::new("tests/robogame/samples/tournament-3")).results().unwrap();
    assert_eq!((plan.teams.len(), plan.heats, plan.has_final), (1, Some(1), true));
    assert_eq!((results.unfinished(), results.matches.len(), results.finals.len()), (None, 8, 4));
    let team = results.names.iter().position(|name| name == "ann and bob").unwrap();
    assert_eq!(results.details[team].members.len(), 2);
}

#[test]
fn a_stored_plan_with_no_robots_and_no_heats_counts_no_matches() {
    assert_eq!(heats(0, 4, 0).match_count(0), Some(0));
}

#[test]
fn a_length_of_time_is_told_roughly() {
    assert_eq!(
        [10.0, 70.0, 400.0, 7000.0].map(about),
        ["under a minute", "about 1 minute", "about 7 minutes", "about 2 hours"]
    );
}
