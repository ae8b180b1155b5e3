//! Cups: their files, their points, their saves, and what the shelf says has been won.

use std::fs;
use std::sync::Arc;

use proptest::prelude::*;
use rayon::prelude::*;
use tempfile::tempdir;

use super::support::*;
use crate::common::job::Progress;
use crate::common::stats::Share;
use crate::common::text::TextFile;
use crate::play::series::Series;
use crate::play::strength::Strength;
use crate::race::computer::Brain;
use crate::race::cups::{self, BUNDLED, Cabinet, Medal, Trophy};
use crate::race::files::cup::Cup;
use crate::race::files::record::Record;
use crate::race::files::{FileKind, kind_of, save};
use crate::race::podium::{Finish, headline};
use crate::rules::Player::{Four, One, Three, Two};
use crate::rules::*;
use crate::store::format::Format;
use crate::store::home::Home;
use crate::store::shelf::Shelf;

const TYPED: &str = "Cup: Class Cup\nIdea: Belts, then pits.\nRules: Rally\nRivals: Dash, medium\nRace: Funnel\nRace: Ring Road\nRace: Island\n";

fn read(text: &str) -> Result<Cup, String> {
    cups::read(&TextFile { path: "Class Cup.txt".into(), text: text.into() }).map_err(|faults| faults.to_string())
}

/// Gives the last race, with `level` in the person's seat.
fn play_cup(cup: &Arc<Cup>, level: Strength, seed: u64) -> Record {
    let mut race = cups::first_race(cup, "", 10 * seed);
    loop {
        let brain = Brain::new(race.history.start());
        play_out(&mut race, &brain, level);
        let Some(next) = cups::next_race(&race, race.setup.seed + 1) else { return race };
        assert!(next.continues(&race), "a cup keeps its file");
        race = next;
    }
}

#[test]
fn a_cup_reads_the_same_however_it_was_typed() {
    let clean = read(TYPED).unwrap();
    assert_eq!((clean.rules, clean.maps.len(), clean.rivals[1].name.as_str()), (HouseRules::rally(), 3, "Green"));
    for text in [
        TYPED.replace('\n', "\r\n\r\n"),
        TYPED.replace(": ", ";"),
        TYPED.replace(": ", "\t"),
        TYPED.replace(": ", " = "),
        TYPED.replace("Dash, medium", "DASH and Medium").replace("Ring Road", "ringroad").replace("Rules", "RULES"),
        TYPED
            .replace("Rivals: Dash, medium", "Rival 1: Dash\nRival 2: medium")
            .replace("Race: Funnel", "Race 1: Funnel"),
        TYPED.replace("Cup: Class Cup\n", ""),
        format!("Year 9, for Friday\n# to try\n{TYPED},,,\n"),
    ] {
        assert_eq!(kind_of(&text), FileKind::Cup, "{text}");
        assert_eq!(read(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_faulty_cup_is_refused_with_its_line_and_cause() {
    for (old, new, message) in [
        (
            "Funnel",
            "Funel",
            "line 5: 'Funel' is neither a bundled map nor a file beside the cup; did you mean 'Funnel'?",
        ),
        ("Funnel", "../secret.txt", "line 5: '../secret.txt' is a path"),
        ("Race: Island\n", "", "this cup has 2 races; it needs three to five"),
        ("Race: Island", "Rase: Island", "line 7: found 'Rase: Island'"),
        ("Dash,", "Dosh,", "line 4: unknown rival 'Dosh'; the rivals are Dash, Crab"),
        ("medium", "Dash", "line 4: Dash is named twice"),
        ("medium", "easy, easy, easy", "line 4: a cup has at most three rivals"),
        ("Rivals: Dash, medium\n", "", "this cup has no rival"),
        ("Rules: Rally", "Rules: Rally\nRules: Lab", "line 4: 'Rules' is given on line 3 already"),
        ("Rally", "Relay", "line 3: found 'Relay'; the rules are lab, rally or party"),
    ] {
        let found = read(&TYPED.replace(old, new)).unwrap_err();
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn a_cup_takes_a_map_from_its_folder_and_its_save_needs_that_file_no_more() {
    let folder = tempdir().unwrap();
    fs::copy(sample("map.txt"), folder.path().join("ours.txt")).unwrap();
    let file = TextFile { path: folder.path().join("cup.txt"), text: TYPED.replace("Island", "ours") };
    let cup = Arc::new(cups::read(&file).unwrap());
    drop(folder);
    let saved = save::read(&save::write(&cups::first_race(&cup, "Dash", 1))).unwrap();
    assert_eq!(saved.cup, Some(cup));
    assert_eq!(saved.setup.names().as_slice(), ["Dash 2", "Dash", "Green"]);
}

#[test]
fn points_go_by_place_and_a_tie_to_whoever_was_ahead_last() {
    let mut series = Series::cup(3).counting(&[One, Two, Three, Four]).counting(&[Two, One, Four, Three]);
    assert_eq!([One, Two, Three, Four].map(|player| series.points(player)), [6, 6, 1, 1]);
    assert_eq!((series.ranking(), series.winner()), (vec![Two, One, Four, Three], None));
    series = series.counting(&[Three, Four, One, Two]);
    assert_eq!(series.winner(), Some(One));
    assert_eq!(Series::cup_after(3, vec![vec![One, One]], Headcount::Two), None);
}

#[test]
fn an_ending_speaks_to_whoever_reads_it() {
    let mut seats = table_of(Headcount::Two, HouseRules::default(), 1).setup.seats;
    let podium = [(Two, Finish::Won), (One, Finish::Left(0))];
    let lone = Series::default().counting(&[Two, One]);
    assert_eq!(headline(&lone, &podium, &seats, None), "Orange wins!");
    assert_eq!(headline(&lone, &podium, &seats, Some(Two)), "You win!");
    seats[Two].holder = Some(Strength::Easy).into();
    assert_eq!(headline(&lone, &podium, &seats, Some(One)), "Orange beats you");
    let cup = Series::cup(3).counting(&[One, Two]).counting(&[One, Two]).counting(&[Two, One]);
    assert_eq!(headline(&cup, &podium, &seats, Some(One)), "You win the cup!");
    let lost_match = Series::best_of(3).counting(&[Two]).counting(&[Two]);
    assert_eq!(headline(&lost_match, &podium, &seats, Some(One)), "Orange wins the match");
}

#[test]
fn trophies_are_counted_from_the_shelf_and_only_for_the_very_same_cup() {
    let folder = tempdir().unwrap();
    let shelf = Shelf::new(&Home::at(folder.path()), Record::KIND);
    let count = || Cabinet::count(&shelf, &Progress::default());
    let won = (0..)
        .map(|seed| play_cup(&BUNDLED[0], Strength::Medium, seed))
        .find(|race| Trophy::of(race).is_some())
        .unwrap();
    assert!(!cups::is_a_setback(&won));
    let mut easier = Cup::clone(&BUNDLED[0]);
    easier.maps.reverse();
    shelf.put(&Record { cup: Some(Arc::new(easier)), ..won.clone() }).unwrap();
    assert_eq!((count().places.len(), count().places[0].trophy), (7, None));
    shelf.put(&Record { has_had_help: true, ..won.clone() }).unwrap();
    assert_eq!(count().places[0].trophy, Some(Trophy::PLAIN_GOLD));
    assert_eq!(count().suggestion().unwrap().cup, BUNDLED[1]);
    shelf.put(&won).unwrap();
    assert_eq!(count().places[0].trophy, Some(Trophy { medal: Medal::Gold, is_unaided: true }));
    shelf.put(&cups::first_race(&BUNDLED[4], "", 1)).unwrap();
    assert_eq!(count().suggestion().unwrap().cup, BUNDLED[4]);
}

#[test]
fn the_sample_of_a_cup_opens_whole() {
    let text = fs::read_to_string(sample("series-2.json")).unwrap();
    let race = save::read(&text).unwrap();
    assert_eq!((race.score().unwrap().as_str(), race.series.races().len()), ("Rookie Cup, race 3 of 3", 2));
    assert_eq!(race.cup.as_ref(), Some(&BUNDLED[0]), "a trophy stays with its cup");
    assert_eq!(save::write(&race), text);
}

#[test]
fn no_name_in_a_save_turns_its_sentence_round() {
    let text = fs::read_to_string(sample("series-2.json")).unwrap();
    let marked = text.replace(r#""name": ""#, r#""name": "\u202e"#).replace(r#""name":""#, r#""name":"\u2067"#);
    assert_eq!(save::write(&save::read(&marked).unwrap()), text);
}

#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_cups() {
    const TRIES: u64 = 300;
    let golds = BUNDLED.each_ref().map(|cup| {
        let is_gold = |&seed: &u64| play_cup(cup, Strength::Medium, seed).standings().winner() == Some(cups::ENTRANT);
        let share = Share::new((90_000..90_000 + TRIES).into_par_iter().filter(is_gold).count() as u64, TRIES);
        println!("{}: {share}", cup.name);
        share.fraction()
    });
    assert!(golds[0] >= 0.8 && golds.is_sorted_by(|a, b| a > b));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_mangled_cup_or_save_of_one_never_panics(seed: u64) {
        if let Ok(cup) = read(&String::from_utf8_lossy(&mangled(TYPED, seed))) {
            prop_assert!(save::read(&save::write(&cups::first_race(&Arc::new(cup), "", 1))).is_ok());
        }
        let text = fs::read_to_string(sample("series-2.json")).unwrap();
        if let Ok(race) = save::read(&String::from_utf8_lossy(&mangled(&text, seed))) {
            prop_assert!(!race.summary().is_empty());
        }
    }
}
