//! The shelf as pictures, and the record against the computer.

use std::fs;

use super::user::User;
use crate::play::seat::Holder;
use crate::play::strength::Strength;
use crate::race::computer::Brain;
use crate::race::files::record::Record;
use crate::race::files::save;
use crate::race::maps::bundled::standard_setup;

/// A game that a person won against easy.
fn won_game() -> String {
    let mut record = Record::new(standard_setup(1));
    let brain = Brain::new(record.history.start());
    while let Some(step) = record.history.current().chance().or(brain.decide(record.history.current(), Strength::Easy))
    {
        record.history.push(step).unwrap();
    }
    let loser = record.outcome().unwrap().winner().other();
    record.setup.seats[loser].holder = Holder::Computer(Strength::Easy);
    save::write(&record)
}

#[test]
fn a_long_shelf_shows_what_is_in_sight_counts_all_and_names_a_damaged_file() {
    let mut user = User::launch();
    let folder = user.path("shelf/races");
    fs::create_dir_all(&folder).unwrap();
    let game = won_game();
    for number in 0..200 {
        fs::write(folder.join(format!("game {number}.json")), game.clone() + &" ".repeat(number)).unwrap();
    }
    fs::write(folder.join("game 0, copied.json"), &game).unwrap();
    fs::write(folder.join("a torn one.json"), &game[..500]).unwrap();
    user.click("My games and maps");
    user.wait_for("Against easy: 200 won, 0 lost");
    user.wait_for("Damaged");
    user.must_see("Foundry · Lab rules · ");
    assert!((4..20).contains(&user.count("Open game ")));
    user.click("Next, play medium");
    user.must_see("Medium computer");
}
