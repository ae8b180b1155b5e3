//! The map editor.

use std::fs;

use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;

use super::user::{User, text_of};
use crate::race::files::map;

fn in_editor() -> User {
    let mut user = User::new();
    user.click("Map editor");
    user
}

fn drag(user: &mut User, squares: &[&str]) {
    let points: Vec<_> = squares.iter().map(|square| user.control(square).rect().center()).collect();
    user.harness.hover_at(points[0]);
    user.harness.drag_at(points[0]);
    for &point in points.iter() {
        user.harness.hover_at(point);
    }
    user.harness.drop_at(points[points.len() - 1]);
    user.settle();
}

#[test]
fn a_map_is_drawn_saved_and_played_and_the_draft_stays() {
    let mut user = in_editor();
    drag(&mut user, &["Row 2, column 2:", "Row 2, column 4:", "Row 4, column 4:"]);
    user.clicks(&["Tool: Laser", "Row 6, column 6:"]);
    let drawn = [
        "Row 2, column 3: Move East",
        "Row 2, column 4: Move South",
        "Row 4, column 4: Move South",
        "Row 6, column 6: Laser",
    ];
    user.click("Save");
    user.choose_file(&user.path("ours.txt"));
    let saved = fs::read(user.path("ours.txt")).unwrap();
    assert_eq!(map::write(&crate::read_map(&saved).unwrap()).as_bytes(), saved);

    user.click("Play this map");
    for square in drawn.iter() {
        user.must_see(square);
    }
    user.clicks(&["North-west corner", "Face east", "North-east corner", "Face south"]);
    user.play_to_the_end();
    user.click("Map editor");
    for square in drawn.iter() {
        user.must_see(square);
    }
}

#[test]
fn a_click_on_an_edge_makes_a_wall_and_another_removes_it() {
    let mut user = in_editor();
    user.click("Tool: Two-way wall");
    for walls in [2, 0] {
        let edge = user.control("Row 3, column 3:").rect().right_center() - vec2(3.0, 0.0);
        user.harness.hover_at(edge);
        user.harness.drag_at(edge);
        user.harness.drop_at(edge);
        user.settle();
        assert_eq!(
            user.controls("Row 3, column 3: Block East").count() + user.controls("Row 3, column 4: Block West").count(),
            walls
        );
    }
}

#[test]
fn symmetry_warnings_picking_up_and_undo_work_together() {
    let mut user = in_editor();
    user.clicks(&[
        "Mirror",
        "Mirror both ways",
        "Tool: Push South",
        "Row 2, column 3:",
        "Tool: Pit",
        "Row 1, column 1:",
    ]);
    user.must_see("Row 10, column 9: Push North");
    user.wait_for("Warnings: 4");
    user.ctrl(Key::Z);
    user.wait_for("No warnings");
    user.control("Row 2, column 3:").click_secondary();
    user.settle();
    user.must_see("to paint Push South");
}

#[test]
fn the_inspector_and_the_keyboard_edit_a_square() {
    let mut user = in_editor();
    user.harness.get_by_role(egui::Role::Grid).focus();
    user.settle();
    user.presses(&[Key::ArrowDown, Key::ArrowRight, Key::Enter]);
    user.clicks(&["Add an action", "Push North", "List Push North earlier"]);
    user.must_see("Row 2, column 2: Push North and Move East");
    user.click("Remove Move East");
    assert!(!user.sees("and Move East"));
}

#[test]
fn a_name_with_a_dot_gets_its_extension_and_later_changes_survive_a_restart() {
    let mut user = in_editor();
    user.ctrl(Key::S);
    user.choose_file(&user.path("maze v1.2"));
    assert!(user.path("maze v1.2.txt").exists());
    user.clicks(&["Tool: Pit", "Row 5, column 5:"]);
    let mut user = user.restart();
    user.click("Map editor");
    user.must_see("Row 5, column 5: Pit");
    user.must_see("maze v1.2 11×11");
}

#[test]
fn a_faulty_map_opens_with_its_bad_squares_marked() {
    let mut user = in_editor();
    fs::write(user.path("bad.txt"), "2\nAction:\nAction: Lazer\nAction:\nAction:").unwrap();
    user.ctrl(Key::O);
    user.choose_file(&user.path("bad.txt"));
    user.click("OK");
    user.wait_for("Row 1, column 2: unknown action 'Lazer'");
    user.clicks(&["Tool: Laser", "Row 1, column 2: floor"]);
    user.wait_for("No warnings");
}

#[test]
fn the_fairness_report_can_be_cancelled_and_run() {
    let mut user = in_editor();
    user.window().desk.tasks.runs_inline = false;
    user.clicks(&["Run the fairness report", "Cancel"]);
    fs::write(user.path("tiny.txt"), "2\nAction:\nAction:\nAction:\nAction:").unwrap();
    let tiny = user.path("tiny.txt");
    user.window().desk.dialogs.drop_file(tiny);
    user.settle();
    user.click("Run the fairness report");
    user.wait_for("Wins in 4000 games");
    user.must_see("with contact: ");
    user.clicks(&["Heat map", "Show contact"]);
    user.must_see("Collisions and hits");
}

fn squares_with(user: &User, action: &str) -> usize {
    user.controls("Row ").filter(|square| text_of(square).contains(action)).count()
}

fn at_first_square() -> User {
    let mut user = in_editor();
    user.harness.get_by_role(egui::Role::Grid).focus();
    user.settle();
    user
}

#[test]
fn shapes_are_drawn_from_the_keyboard_and_each_is_one_step_of_undo() {
    use Key::{ArrowDown as Down, ArrowRight as Right, Enter};
    for (key, squares) in [(Key::L, 5), (Key::O, 8), (Key::R, 9)] {
        let mut user = at_first_square();
        user.presses(&[key, Enter, Right, Right, Down, Down, Enter]);
        assert_eq!(squares_with(&user, "Move"), squares);
        user.ctrl(Key::Z);
        assert!(squares_with(&user, "Move") == 0 && user.controls("Undo").next().is_none());
    }
    let mut user = at_first_square();
    user.presses(&[Key::F, Enter]);
    user.must_see("Row 11, column 11: Move East");
}

#[test]
fn a_selection_is_moved_turned_and_pasted_into_another_map_from_the_keyboard() {
    use Key::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, Enter};
    let mut user = at_first_square();
    user.presses(&[Enter, Key::S, Enter, Right, Enter]);
    user.presses(&[Enter, Down, Down, Right, Enter]);
    user.must_see("Row 3, column 2: Move East");
    user.must_see("Row 1, column 1: floor");
    user.press(Key::Z);
    user.must_see("Row 3, column 2: Move South");
    user.harness.event(egui::Event::Copy);
    user.settle();

    user.ctrl(Key::N);
    user.harness.event(egui::Event::Paste("Move South".into()));
    user.settle();
    user.presses(&[Key::Y, Left, Left, Enter]);
    user.must_see("Row 4, column 1: Move North");
    user.ctrl(Key::Z);
    assert!(squares_with(&user, "Move") == 0);
}

#[test]
fn a_selection_is_dragged_and_escape_cancels_a_paste() {
    let mut user = in_editor();
    user.clicks(&["Tool: Pit", "Row 2, column 2:", "Select"]);
    drag(&mut user, &["Row 2, column 2:", "Row 3, column 3:"]);
    drag(&mut user, &["Row 3, column 3:", "Row 5, column 8:"]);
    user.must_see("Row 4, column 7: Pit");
    user.must_see("Row 2, column 2: floor");
    user.clicks(&["Cut", "Paste"]);
    assert!(squares_with(&user, "Pit") == 1 && user.sees("Put it down"));
    user.press(Key::Escape);
    assert_eq!(squares_with(&user, "Pit"), 0);
}

#[test]
fn a_drag_that_leaves_the_map_stops_at_its_edge_and_carries_on_when_it_comes_back() {
    let mut user = in_editor();
    user.click("Tool: Laser");
    let [start, back] = ["Row 3, column 9:", "Row 5, column 9:"].map(|it| user.control(it).rect().center());
    user.harness.hover_at(start);
    user.harness.drag_at(start);
    for point in [start + vec2(300.0, 0.0), back + vec2(300.0, 0.0), back] {
        user.harness.hover_at(point);
    }
    user.harness.drop_at(back);
    user.settle();
    for square in ["3, column 11", "4, column 11", "5, column 11", "5, column 9"] {
        user.must_see(&format!("Row {square}: Laser"));
    }
    user.must_see("Row 4, column 9: floor");
}

#[test]
fn a_short_run_follows_each_pause_under_the_chosen_rules_and_then_the_window_rests() {
    let mut user = in_editor();
    user.clicks(&["Tool: Pit", "Outline"]);
    drag(&mut user, &["Row 5, column 5:", "Row 7, column 7:"]);
    user.wait_for("over 240 games");
    assert!(!user.sees("at a flag: 0.0%") && !user.sees("the pad cannot"));
    user.click("Rally");
    user.wait_for("at a flag: 0.0%");
    user.wait_for("the pad cannot be reached");
    user.harness.run_steps(8);
    assert_eq!(user.harness.run(), 1, "an idle window asks for no more frames");
    user.click("Play this map");
    user.presses(&[Key::Num1; 4]);
    assert_eq!(user.playable_cards().len(), 7);
}

#[test]
fn a_picture_is_exported_as_png_or_svg() {
    let mut user = in_editor();
    for (typed, name, start) in [("sheet", "sheet.png", &b"\x89PNG"[..]), ("sheet.svg", "sheet.svg", b"<svg")] {
        user.click("Picture…");
        user.choose_file(&user.path(typed));
        assert!(fs::read(user.path(name)).unwrap().starts_with(start));
    }
}
