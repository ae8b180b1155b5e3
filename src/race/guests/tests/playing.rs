//! Choices, seats and the host's part.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use super::browser::{Browser, between};
use super::hall::{Hall, record, table_for};
use crate::play::seat::{Holder, Seat};
use crate::play::strength::Strength;
use crate::race::guests::page::Picture;
use crate::rules::{HouseRules, Player, Preset, Step};

fn lab() -> HouseRules {
    HouseRules::default()
}

#[test]
fn forms_alone_play_every_rule_set_with_any_number_and_every_picture_named_is_served() {
    for preset in [Preset::Lab, Preset::Rally, Preset::Party] {
        for players in ["guest,guest", "guest,guest,medium", "guest,guest,medium,medium"] {
            let hall = Hall::new(players, preset.rules());
            let guests = hall.seat(["Ann", "Bo"]);
            let is_done =
                || hall.with(|table, _| table.record().outcome().is_some() || table.history().current().turn() > 4);
            while !is_done() {
                assert!(guests.iter().any(Browser::press_first) || is_done(), "{players} under {preset} is stuck");
                let page = guests[0].page();
                assert!(page.contains("Waiting for") || page.contains("The race is over."), "{page}");
                for file in between(&page, "src=\"static/", "\"").filter(|&file| file != "follow.js") {
                    assert!(Picture::named(file).is_some(), "{file}");
                }
            }
        }
    }
}

#[test]
fn every_picture_has_a_name_of_its_own_and_is_valid() {
    let mut files = std::collections::HashSet::new();
    for picture in Picture::all() {
        assert!(files.insert(picture.file()), "{} is used twice", picture.file());
        resvg::usvg::Tree::from_str(&picture.svg(), &Default::default(), &Default::default()).unwrap();
    }
}

#[test]
fn joining_twice_takes_one_seat_namesakes_are_numbered_and_latecomers_watch() {
    let hall = Hall::new("guest,easy,guest", lab());
    let first = Browser::join(&hall.link(), "Ann");
    first.post(&[("wish", "join"), ("name", "Ann")]);
    first.must_see("Waiting for 1 more guest to join.");
    assert_eq!(hall.steps(), []);

    Browser::join(&hall.link(), " Ann\u{202e}");
    assert_eq!(hall.with(|table, _| table.record().setup.opponents()), "Ann, Orange and Ann 2");
    let late = Browser::join(&hall.link(), "Cy");
    late.must_see("you are watching");
    assert!(late.choices().is_empty() && !hall.steps().is_empty());
}

#[test]
fn a_stale_page_plays_nothing_and_nobody_plays_out_of_turn() {
    let hall = Hall::new("guest,guest", lab());
    let [ann, bo] = hall.seat(["Ann", "Bo"]);
    let before = hall.steps().len();
    let stale = ann.choices();
    bo.press(&stale[0]);
    assert_eq!(hall.steps().len(), before);

    ann.press(&stale[0]);
    assert!(bo.press_first());
    if ann.choices().is_empty() {
        assert!(bo.press_first());
    }
    let steps = hall.steps();
    for button in &stale {
        ann.press(button);
    }
    assert_eq!(hall.steps(), steps);
    assert_eq!(ann.choices().len(), 4);
}

#[test]
fn a_double_tap_adds_one_card_and_a_commit_plays_the_cards_that_it_showed() {
    let hall = Hall::new("guest,guest", HouseRules::party());
    let [ann, _] = hall.seat(["Ann", "Bo"]);
    let cards = ann.choices();
    for place in [3, 3, 0, 0, 5, 6] {
        ann.press(&cards[place]);
    }
    let [commit] = &ann.choices()[..] else { panic!("only Commit is left") };
    // In another tab, the program is changed.
    ann.post(&[("occasion", &commit.occasion), ("wish", &cards[0].wish.replace("add", "out"))]);
    ann.must_see("choose your third card");
    ann.press(commit);
    ann.press(commit);

    let hand = hall.with(|table, _| table.history().current().hand_ids(Player::One).to_vec());
    let programs: Vec<Step> = hall.steps().into_iter().filter(|step| matches!(step, Step::Program { .. })).collect();
    assert_eq!(programs, [Step::Program { player: Player::One, cards: [hand[3], hand[0], hand[5]] }]);
    ann.must_see("Waiting for Bo.");
}

#[test]
fn a_choice_waits_while_the_host_looks_back_and_is_dropped_if_its_moment_is_undone() {
    let hall = Hall::new("guest,guest", lab());
    let [ann, bo] = hall.seat(["Ann", "Bo"]);
    let dealt = hall.steps().len();
    hall.with(|table, _| table.seek(1));
    assert!(ann.press_first());
    ann.must_see("who has paused");
    assert_eq!(hall.steps().len(), dealt);
    hall.with(|table, _| table.seek(dealt));
    assert_eq!(hall.steps().len(), dealt + 1);

    hall.with(|table, _| table.seek(dealt));
    assert!(bo.press_first());
    hall.with(|table, _| table.drop_future_and_resume());
    assert!(ann.press_first());
    assert_eq!((hall.steps().len(), bo.choices().len()), (dealt + 1, 5));
}

#[test]
fn a_seat_goes_to_another_device_or_to_the_computer_in_mid_race() {
    let hall = Hall::new("guest,guest", HouseRules::party());
    let [ann, bo] = hall.seat(["Ann", "Bo"]);
    let cards = ann.choices();
    hall.with(|_, hosting| hosting.remove(Player::One));
    ann.post(&[("wish", "join"), ("name", "Ann")]);
    ann.must_see("Ask the host for the new link");
    bo.must_see("Waiting for you and somebody to take Blue's seat.");

    let cy = Browser::join(&hall.link(), "Cy");
    assert_eq!(cy.choices()[0].wish, cards[0].wish);
    hall.with(|table, _| table.reseat(Player::One, Seat::new(Player::One, "Cy", Holder::Computer(Strength::Easy))));
    cy.must_see("you are watching");
    bo.must_see("Waiting for you.");
    bo.post(&[("wish", "leave")]);
    Browser::visit(&hall.link()).must_see("Take Orange's seat");
}

#[test]
fn several_free_seats_are_counted_and_not_listed() {
    let hall = Hall::new("guest,guest,guest", HouseRules::party());
    let [ann, bo, cy] = hall.seat(["Ann", "Bo", "Cy"]);
    for guest in [ann, bo] {
        guest.post(&[("wish", "leave")]);
    }
    cy.must_see("Waiting for you and people to take 2 free seats.");
}

#[test]
fn guests_go_along_to_another_race_with_their_names() {
    let hall = Hall::new("guest,guest", lab());
    let [ann, _] = hall.seat(["Ann", "Bo"]);
    let stale = ann.choices();
    hall.with(|table, hosting| {
        *table = table_for(record("easy,guest,guest", lab(), 2));
        hosting.move_to(table);
    });
    assert_eq!(hall.with(|table, _| table.record().setup.opponents()), "Blue, Bo and Ann");
    let steps = hall.steps();
    ann.press(&stale[0]);
    assert_eq!(hall.steps(), steps);
}

#[test]
fn a_page_that_follows_gets_each_round_as_a_film_and_hears_of_the_closing() {
    let hall = Hall::new("guest,guest", lab());
    let [ann, bo] = hall.seat(["Ann", "Bo"]);
    let lines = BufReader::new(Browser::visit(&hall.link()).get("/updates").into_body().into_reader()).lines();
    let mut updates =
        lines.filter_map(|line| serde_json::from_str::<Value>(line.unwrap().strip_prefix("data: ")?).ok());
    assert_eq!(updates.next().unwrap()["film"]["length"], 0);

    assert!(ann.press_first() && bo.press_first());
    let film = updates.find(|update| update["film"]["length"] != 0).unwrap()["film"].to_string();
    assert!(film.contains("Ann carries out") && film.contains("robot-2"), "{film}");

    let link = hall.link();
    drop(hall);
    assert!(updates.last().unwrap()["page"].as_str().unwrap().contains("The host has closed the table."));
    assert!(super::browser::agent().get(link).call().is_err());
}
