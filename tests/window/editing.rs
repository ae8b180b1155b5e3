//! The map editor.

use std::fs;

use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use roborace::common::dice::Dice;
use roborace::race::editor::brush::{Brush, Tool};
use roborace::race::editor::draft::Draft;
use roborace::race::files::map;
use roborace::rules::{Board, Direction, SquareAction};

use crate::user::User;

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
    assert_eq!(map::write(&roborace::read_map(&saved).unwrap()).as_bytes(), saved);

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
    user.clicks(&["Four-way symmetry", "Tool: Push South", "Row 2, column 3:", "Tool: Pit", "Row 1, column 1:"]);
    user.must_see("Row 3, column 10: Push West");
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
    user.clicks(&["Run the fairness report", "Cancel"]);
    fs::write(user.path("tiny.txt"), "2\nAction:\nAction:\nAction:\nAction:").unwrap();
    let tiny = user.path("tiny.txt");
    user.window().desk.drop_file(tiny);
    user.settle();
    user.click("Run the fairness report");
    user.wait_for("Wins in 4000 games");
}

#[test]
fn any_edited_map_saves_whole_and_undoes_to_the_start() {
    for seed in 0..60 {
        let dice = &mut Dice::new(seed, "edits", 0);
        let (mut draft, mut brush) = (Draft::new(Board::empty(6)), Brush::default());
        let mut tools = vec![Tool::Erase, Tool::Wall { both_sides: true }, Tool::Stamp(vec![SquareAction::Laser; 2])];
        tools.extend(SquareAction::all().map(Tool::Paint));
        for _ in 0..25 {
            (brush.tool, brush.adds, draft.symmetrical) =
                (dice.pick(&tools).unwrap().clone(), dice.percent(50), dice.percent(50));
            let size = draft.board().size();
            let [from, to] = [0; 2].map(|_| size.square_at(dice.below(size.area())));
            brush.press(&mut draft, from, Direction::ALL[dice.below(4)]);
            brush.drag(&mut draft, to);
            brush.lift(&mut draft);
            match dice.below(10) {
                0 => draft.resize(2 + dice.below(8) as u16),
                1 => draft.undo(),
                _ => {}
            }
            assert_eq!(&roborace::read_map(map::write(draft.board())).unwrap(), draft.board());
        }
        for _ in 0..60 {
            draft.redo();
        }
        let end = draft.board().clone();
        for _ in 0..60 {
            draft.undo();
        }
        assert_eq!(draft.board(), &Board::empty(6));
        for _ in 0..60 {
            draft.redo();
        }
        assert_eq!(draft.board(), &end);
    }
}
