//! Other scripts, other keyboards and other systems.

use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers, Shape};
use egui_kittest::Harness;

use super::user::User;
use crate::widgets::theme;

/// The letters that a label shows, from the left of the screen to the right.
fn as_drawn(text: &'static str) -> String {
    let mut harness = Harness::builder().with_context_setup(theme::install).build_ui(|ui| _ = ui.label(text));
    harness.run();
    let mut letters = Vec::new();
    for clipped in &harness.output().shapes {
        let Shape::Text(shape) = &clipped.shape else { continue };
        let row = &shape.galley.rows[0];
        for glyph in row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing() && glyph.advance_width > 0.0) {
            let corners = &row.visuals.mesh.vertices[glyph.first_vertex as usize..][..2];
            letters.push((corners[0].pos.x + corners[1].pos.x, glyph.chr));
        }
    }
    letters.sort_by(|one, other| one.0.total_cmp(&other.0));
    letters.into_iter().map(|(_, letter)| letter).collect()
}

#[test]
fn a_hebrew_or_arabic_name_reads_leftward_and_the_english_round_it_does_not() {
    let leftward = |name: &str| name.chars().rev().filter(|&letter| letter != ' ').collect::<String>();
    assert_eq!(as_drawn("שרה בת-אל 12, Blue 9"), format!("{}12,Blue9", leftward("שרה בת-אל")));
    assert_eq!(as_drawn("Then عمر سعد hits דן."), format!("Then{}hits{}.", leftward("عمر سعد"), leftward("דן")));
}

fn press_at(user: &mut User, place: Key, types: Key) {
    for pressed in [true, false] {
        let (physical_key, modifiers) = (Some(place), Modifiers::NONE);
        user.harness.event(Event::Key { key: types, physical_key, pressed, repeat: false, modifiers });
    }
    user.settle();
}

#[test]
fn on_azerty_the_number_row_plays_a_card_and_the_number_pads_arrows_do_not() {
    let [mut by_mouse, mut by_key] = [User::new(), User::new()];
    by_mouse.start();
    by_key.start();
    press_at(&mut by_key, Key::Num3, Key::PageDown);
    assert_eq!(by_key.position(), by_mouse.position());
    by_mouse.play_card(3);
    press_at(&mut by_key, Key::Num4, Key::Quote);
    assert_eq!(by_key.position(), by_mouse.position());
}

#[test]
fn on_azerty_a_robot_is_steered_by_the_same_places() {
    let mut user = User::new();
    user.clicks(&["Games", "RoboGame", "Robot 1", "You, at the keyboard", "Start the match"]);
    user.wait_for("At tick 1 it senses");
    press_at(&mut user, Key::W, Key::Z);
    user.wait_for("At tick 2 it senses");
}

#[test]
fn a_mac_is_told_of_cmd() {
    let mut user = User::new();
    user.harness.ctx.set_os(OperatingSystem::Mac);
    user.press(Key::F1);
    user.must_see("Cmd+Z, Cmd+Y");
    user.press(Key::Escape);
    user.click("View");
    assert!(!user.sees("Ctrl"));
}

#[test]
fn a_save_that_fails_names_the_cause_and_offers_another_place() {
    let mut user = User::new();
    user.start();
    user.ctrl(Key::S);
    user.choose_file(&user.path("no such folder/race.json"));
    user.must_see("its folder does not exist");
    user.click("Save as…");
    user.choose_file(&user.path("race.json"));
    user.must_see("Saved race.json");
}
