//! The gallery of maps on the new-game form.

use std::fs;

use egui::{Key, Modifiers};
use strum::IntoEnumIterator;

use super::user::User;
use crate::race::files::map;
use crate::race::maps::bundled::{BundledMap, Grade, MAPS, MAPS_FOR_FOUR};

/// At the form, with a map of their own chosen.
fn with_own_map() -> User {
    let mut user = User::new();
    user.clicks(&["Map editor", "Tool: Pit", "Row 2, column 2:", "Map editor"]);
    user.wait_for("Map: My map. 1 pit.");
    user.click("Map: My map");
    user
}

#[test]
fn the_bundled_maps_come_by_grade_with_their_sentences_and_then_the_users_own() {
    let user = with_own_map();
    let listed: Vec<String> = user.texts().into_iter().filter(|text| text.starts_with("Map: ")).collect();
    let by_grade = Grade::iter().flat_map(|grade| MAPS.iter().filter(move |map| map.grade == grade));
    let label = |map: &BundledMap| {
        format!("Map: {}. {} {}–4 racers · {}", map.name, map.idea, map.fewest.get(), map.load().value.size())
    };
    let mut expected: Vec<String> = by_grade.chain(&MAPS_FOR_FOUR).map(label).collect();
    expected.push("Map: My map. 1 pit. 11×11".into());
    assert_eq!(listed, expected);
}

#[test]
fn a_map_of_ones_own_is_copied_renamed_exported_and_deleted() {
    let mut user = with_own_map();
    let text = user.shelf("maps").remove(0);
    user.click("Copy");
    user.wait_for("Map: Copy of My map");
    user.click("Rename…");
    user.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    user.type_in("New name", "Our yard: v1.2");
    user.press(Key::Enter);
    user.wait_for("Map: Our yard  v1.2");
    assert_eq!(user.shelf("maps"), [text.clone(), text.clone()]);

    user.click("Export…");
    user.choose_file(&user.path("for the class"));
    assert_eq!(fs::read_to_string(user.path("for the class.txt")).unwrap(), text);

    user.clicks(&["Map: My map", "Delete", "Delete it"]);
    user.must_see("Foundry · ");
    user.click("Map editor");
    assert!(!user.sees("My map") && user.sees("Our yard"), "the editor has let go of the deleted map");
    assert_eq!(user.restart().shelf("maps"), [text]);
}

#[test]
fn the_other_modes_and_play_again_follow_a_map_that_is_edited_or_deleted() {
    let mut user = with_own_map();
    user.clicks(&["Computer", "Map: My map", "Start game", "Home"]);
    user.must_see("My map, Lab rules");
    user.clicks(&["With friends", "Edit the chosen map", "Row 3, column 3:", "Home"]);
    assert_eq!(map::write(&user.window().screens.roborace.form.quick_setup().map.value), user.shelf("maps")[0]);

    user.click("With friends");
    user.wait_for("Map: My map. 2 pits.");
    user.clicks(&["Delete", "Delete it", "Computer"]);
    user.must_see("Foundry · ");
    user.click("Home");
    user.must_see("Foundry, Lab rules");
}

#[test]
fn editing_ones_own_map_changes_it_and_editing_a_bundled_one_makes_a_copy() {
    let mut user = with_own_map();
    user.clicks(&["Edit the chosen map", "Row 3, column 3:", "Back"]);
    user.wait_for("Map: My map. 2 pits.");
    user.clicks(&["Map: Workshop", "Edit the chosen map", "Tool: Laser", "Row 1, column 1:", "Back"]);
    assert_eq!(user.shelf("maps").len(), 2);
    // The shelf is read on another thread, and the copy pushes the other map down the list when it comes.
    user.wait_for("Map: Workshop. 6 belts");
    user.clicks(&["Map: My map", "Start game"]);
    user.restart().must_see("My map · 11×11");
}
