//! Saving, continuing, the review, lessons and positions.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::dastan::files;
use crate::dastan::record::Record;
use crate::dastan::tests::scene::*;
use crate::play::seat::{Holder, Seat};
use crate::window::tests::user::User;

#[test]
fn the_next_window_continues_the_game() {
    let mut user = User::at_dastan();
    user.click("Start");
    user.click_cells(&[(2, 2), (3, 2)]);
    let mut user = user.relaunch();
    user.choose_dastan();
    user.click("Continue");
    user.must_see("(3,2): Blue's piece");
    user.must_see("Orange, drag");
}

#[test]
fn a_game_is_saved_and_a_corrupt_save_leaves_it_running() {
    let mut user = User::playing_dastan(&record(Choices::default(), 1));
    let path = user.path("game.txt");
    user.click_cells(&[(2, 2), (3, 2)]);
    user.press(Key::S);
    user.click("Replace");
    let saved = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, saved.replace("move,1,2,2,1,3,2", "move,1,2,2,1,9,2")).unwrap();
    user.open(&path);
    user.must_see("line 14: row 9, column 2 is off the 6×6 board");
    user.click("OK");
    user.must_see("(3,2): Blue's piece");
}

#[test]
fn a_finished_game_is_reviewed_tried_again_and_rematched() {
    let setup = Scene::setup(&[], [Ryott; 2], ["..1...", "...o..", "......", "......", "...x..", "...2.."]);
    let mut game = Record::new(setup, Seat::all(["Ann", ""].into(), [Holder::Person; 2].into()), 1).unwrap();
    for action in [go((1, 3), (1, 4)), go((2, 4), (1, 4))] {
        game.play(action).unwrap();
    }
    let mut user = User::playing_dastan(&game);
    user.must_see("Orange took the Mirza, and wins 109 to 99.");
    user.click("Review");
    user.wait_for("Blunder by Ann");
    user.press(Key::ArrowUp);
    user.must_see("There was a win at once");
    user.click("Try again");
    user.click_cells(&[(5, 4), (6, 4)]);
    user.must_see("Ann wins.");
    user.click("Rematch");
    user.must_see("Blue, drag");
    user.must_see("(6,4): Ann's Mirza");
}

#[test]
fn a_lesson_takes_back_a_wrong_move_and_remembers_its_solving() {
    let mut user = User::at_dastan();
    user.clicks(&["Learn to play", "Next unsolved"]);
    user.click_cells(&[(2, 2), (3, 2)]);
    user.must_see("Not that one");
    user.clicks(&["Take it back", "Hint", "Show me"]);
    user.must_see("Move (5,3) to (6,4) with slot 2.");
    user.click_cells(&[(5, 3), (6, 4)]);
    user.must_see("Solved");
    user.click("Next");
    user.must_see("Hold your Kotla");
    let mut user = user.relaunch();
    user.choose_dastan();
    user.click("Learn to play");
    user.must_see("1 of 19 solved, 0 at the first try");
}

#[test]
fn a_switch_opens_its_lesson_and_leads_back_to_the_form() {
    let mut user = User::at_dastan();
    user.click("Show me: wrap");
    user.click_cells(&[(4, 5), (5, 1)]);
    user.must_see("Solved at the first try!");
    user.click("Back");
    user.click("14. Aqrab");
    user.must_see("With the Aqrab on six rows");
    user.click("Mayhem");
    assert!(!user.sees("on six rows"));
}

#[test]
fn a_position_is_set_up_and_saved_as_an_ordinary_game() {
    let mut user = User::at_dastan();
    user.clicks(&["Set up a position", "Clear the pieces"]);
    user.click_cells(&[(4, 4), (1, 3)]);
    user.must_see("A Mirza stays on the board");
    user.click("Put down Blue's Mirza");
    user.click_cells(&[(3, 3)]);
    user.click("Put down Orange's Mirza");
    user.click_cells(&[(1, 3)]);
    user.must_see("the Mirza of player 2 starts on an enemy Kotla");
    user.click("Who moves first");
    user.harness.get_all_by_label("Orange").last().unwrap().click();
    user.settle();
    user.click("Save as…");
    let path = user.path("lesson.txt");
    user.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    user.harness.event(egui::Event::Text(path.display().to_string()));
    user.settle();
    user.press(Key::Enter);
    user.settle();
    user.click("Play from here");
    user.must_see("Orange, drag");
    let saved = files::read(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!((saved.position().standing(One), saved.position().mover()), (cells(&[(3, 3), (4, 4)]), Two));
}
