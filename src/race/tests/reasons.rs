//! Each reason that a review or a hint gives is read as a player would read it, and held against its two lines of play.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde_json::json;

use super::support::*;
use crate::common::dice::Dice;
use crate::common::job::Progress;
use crate::play::review::{MISTAKE, Mistake};
use crate::play::strength::Strength;
use crate::race::computer::review::{Cards, review};
use crate::race::computer::turning_point::{TurningPoint, toll};
use crate::race::computer::{Brain, Knowledge};
use crate::race::files::question::RoundQuestion;
use crate::race::files::record::Record;
use crate::race::maps::bundled::every_map;
use crate::rules::CardAction::*;
use crate::rules::*;

/// What a sentence says of one choice: how often, or how much.
fn figure(half: &str) -> f32 {
    let said = half.split_once(", ").map_or(half, |(_, said)| said);
    let number = said.split([' ', '.']).find_map(|word| word.parse().ok());
    number.unwrap_or(if said.starts_with("not") { 0.0 } else { 10.0 })
}

/// The title of a reason, and what it says of the better choice less what it says of the other.
fn read(why: &str, better: &str) -> (String, f32) {
    let (title, rest) = why.split_once(": ").unwrap();
    let (first, second) = rest.split(". ").next().unwrap().split_once("; ").unwrap();
    let gap = if title.starts_with("A forced") { 1.0 } else { figure(first) - figure(second) };
    let leads = first.trim_start_matches("after ").starts_with(better);
    (title.to_owned(), if leads { gap } else { -gap })
}

/// Whether a player wants more of what has that title.
fn is_welcome(title: &str) -> bool {
    ["A win", "A forced win", "The pad", "A reboot for", "Health", "Holding"]
        .iter()
        .any(|start| title.starts_with(start))
}

/// How much of it a line has.
fn amount(title: &str, line: &[Preview], player: Player, record: &Record, brain: &Brain) -> f32 {
    let last = line.last().unwrap();
    let subject = record.setup.seats.find(|seat| title.contains(&seat.name)).unwrap_or(player);
    let is_beaten = !last.wins(player) && (last.outcome().is_some() || last.loses(player));
    match title {
        _ if title.contains("win") => f32::from(last.wins(player)),
        _ if title.contains("reboot") => {
            let rounds = if title.contains("next turn") { &line[line.len().saturating_sub(3)..] } else { line };
            f32::from(rounds.iter().any(|round| round.reboots(subject)))
        }
        _ if title.starts_with("A fall") => f32::from(is_beaten && last.falls(player)),
        _ if title.starts_with("A ") => f32::from(is_beaten),
        "The pad" => f32::from(last.after[player].has_passed()),
        _ if title.to_lowercase().contains("health") => last.after[subject].health() as f32,
        _ => brain.rounds_from_flag(last.after[subject]).map_or(f32::INFINITY, |rounds| rounds as f32),
    }
}

/// Gives the reason's title.
fn check(mistake: &Mistake<Cards>, record: &Record, brain: &Brain) -> String {
    let game = record.history.state_at(mistake.moment);
    let better = match mistake.better.ids[..] {
        [card] => game.card(card).to_string(),
        _ => "the better program".to_owned(),
    };
    let (title, stated) = read(&mistake.why, &better);
    let [of_better, of_played] = [&mistake.better, &mistake.played].map(|cards| {
        assert_eq!(cards.line[0].before, game.round().robots);
        assert!(cards.line.array_windows().all(|[round, next]| round.after == next.before));
        amount(&title, &cards.line, mistake.player, record, brain)
    });
    let sign = if is_welcome(&title) { 1.0 } else { -1.0 };
    let place = format!("seed {}, step {}: {}", record.setup.seed, mistake.moment, mistake.why);
    assert!(sign * stated > 0.0, "the words favour the mistake at {place}");
    assert!(sign * (of_better - of_played) > 0.0, "the lines show {of_better} and {of_played} at {place}");
    let actions = |cards: &Cards| cards.ids.iter().map(|&card| game.card(card).action()).collect::<Vec<_>>();
    assert_eq!(mistake.why.contains(" the point"), actions(&mistake.better) == actions(&mistake.played), "{place}");
    record.setup.seats.iter().fold(title, |title, seat| title.replace(&seat.name, "a rival"))
}

/// Easy computers play under each kind of rules in turn. Gives the titles, and how many costly choices had none.
fn check_games(seeds: std::ops::Range<u64>) -> (Vec<String>, usize) {
    let kinds = [
        (Headcount::Two, HouseRules::default()),
        (Headcount::Two, HouseRules::party()),
        (Headcount::Two, HouseRules::default().with_hands(Hands::Hidden)),
        (Headcount::Four, HouseRules::party()),
        (Headcount::Two, HouseRules::rally()),
        (Headcount::Three, HouseRules::rally()),
        (Headcount::Two, HouseRules::default()),
    ];
    let of_game = |seed: u64| {
        let (racers, rules) = kinds[seed as usize % kinds.len()];
        let mut setup = table_of(racers, rules, seed).setup;
        setup.map = every_map().nth((seed as usize + 1) % every_map().count()).unwrap().load();
        let mut record = Record::new(setup);
        let brain = Brain::new(record.history.start());
        play_out(&mut record, &brain, Strength::Easy);
        let found = review(&brain, &record, &Progress::default());
        if let Some(point) = TurningPoint::of(&found, &record) {
            assert!(!record.history.steps()[point.moment].cards().is_empty(), "one can try again from there");
            assert!(point.retry <= point.moment && !record.history.steps()[point.retry].cards().is_empty());
            assert!(point.mistake.is_none_or(|mistake| Some(mistake.player) != record.winner()));
        }
        if let Some(toll) = toll(&record).filter(|_| rules == HouseRules::default()) {
            let told: i32 = toll.split(' ').filter_map(|word| word.parse::<i32>().ok()).sum();
            let left = record.history.current().round().robots[record.winner().unwrap().other()].health();
            assert_eq!(told, 5 - left, "{toll}");
        }
        let costly = found.costs.iter().flatten().filter(|&&cost| cost >= MISTAKE).count();
        let titles: Vec<String> = found.mistakes.iter().map(|mistake| check(mistake, &record, &brain)).collect();
        (titles, costly - found.mistakes.len())
    };
    let (titles, unnamed): (Vec<_>, Vec<_>) = seeds.into_par_iter().map(of_game).unzip();
    (titles.concat(), unnamed.iter().sum())
}

#[test]
fn only_a_knockout_has_its_toll_told() {
    // Blue drives onto its flag, while Orange loses its last health to the edge.
    let race = |out: &str| {
        let question = json!({
            "size": 4,
            "rules": {"out": out},
            "robots": [
                {"at": [4, 3], "facing": "east", "health": 5, "goal": [4, 4]},
                {"at": [1, 1], "facing": "north", "health": 1, "goal": [1, 4]},
            ],
            "cards": [{"speed": 2, "action": "Forward 1"}, {"speed": 1, "action": "Forward 1"}],
        });
        let mut record = RoundQuestion::read(&question.to_string(), None).unwrap().as_turn().record("");
        play_on(&mut record, &mut Dice::new(0, "test", 0), 2);
        assert_eq!(record.winner(), Some(Player::One));
        record
    };
    assert_eq!(toll(&race("reboots")), None);
    let mut knockout = race("loses");
    knockout.history.seek(0);
    assert_eq!(toll(&knockout).unwrap(), "Of Orange's health, 1 went to edges.");
}

#[test]
fn every_reason_in_four_games_favours_the_better_choice() {
    assert!(check_games(0..4).0.len() >= 3);
}

#[test]
#[ignore = "a measurement for docs/performance.md"]
fn measure_reasons() {
    let (titles, unnamed) = check_games(5000..5224);
    let mut counts = BTreeMap::new();
    for title in &titles {
        *counts.entry(title).or_insert(0) += 1;
    }
    println!("{} mistakes, and {unnamed} costly choices with no reason: {counts:#?}", titles.len());
}

fn hint(rows: &[&str], ours: &[Card], theirs: &[Card]) -> String {
    let game = staged(rows, HouseRules::default(), [5, 5], [ours, theirs], 1);
    Brain::new(&game).hint(&Knowledge::of(&game, Player::One), NAMES.into()).why
}

#[test]
fn a_hint_says_when_the_speed_is_the_point() {
    let rows = ["1> . A", ". . .", "B . 2<"];
    assert_eq!(
        hint(&rows, &[Card::new(100, Forward2), Card::new(700, Forward2)], &[Card::new(400, Forward2)]),
        "Play Forward 2 (speed 700). A forced win: this card wins this turn, whatever Orange plays; Forward 2 (speed 100) does \
         not. The speed is the point: the faster card moves sooner."
    );
}

#[test]
fn a_hint_claims_no_difference_where_there_is_none() {
    let rows = ["1> . . . . . .", "", "", "", "", "", "B . . . . 2^ A"];
    let why = hint(&rows, &[Card::new(100, Forward2), Card::new(110, Forward2)], &[Card::new(400, TurnLeft)]);
    assert!(why.ends_with("It looks best over the whole turn, though no one thing decides."), "{why}");
}
