//! Moves, hints, undo and the timeline.

use egui::{Key, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::left_button;
use crate::dastan::record::Record;
use crate::dastan::tests::scene::*;
use crate::play::seat::Seat;
use crate::play::strength::Strength;
use crate::window::tests::user::User;

#[test]
fn two_people_play_a_whole_game_by_clicking() {
    let mut user = User::at_dastan();
    user.click("Start");
    user.must_see("Blue, drag a piece, or click one.");
    user.click_cells(&[(2, 4)]);
    user.click("Blue's slot 3: cuirassier");
    user.must_see("Blue scores −2 (−7 for slot 3, +5 for their Kotla).");
    user.click_cells(&[(4, 4)]);
    user.must_see("Blue has 98 points");
    user.click("Orange's slot 2: chowkidar");
    user.click_cells(&[(5, 2), (4, 1)]);
    user.must_see("Orange has 101 points");
    user.click_cells(&[(2, 2), (3, 2), (4, 1), (3, 1)]);
    user.must_see("Blue has 102 points");
    user.must_see("Orange has 105 points");
    user.click("Take the jazair into slot 1 for 8 points");
    user.click_cells(&[(4, 4)]);
    user.must_see("Orange's Mirza is lost. Orange wins");
    user.click_cells(&[(6, 4)]);
    user.must_see("Blue has 104 points");
    user.must_see("New game");
    user.click("Undo");
    user.must_see("Blue has 94 points");
    user.click("Redo");
    user.must_see("Orange wins on score.");
    user.click("New game");
    user.must_see("Start");
}

#[test]
fn a_game_can_be_played_from_the_keyboard() {
    let mut user = User::playing_dastan(&record(Choices::default(), 1));
    user.presses(&[
        Key::Num0,
        Key::ArrowDown,
        Key::ArrowRight,
        Key::Enter,
        Key::Num2,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::Enter,
    ]);
    user.must_see("(3,1): Blue's piece");
    user.presses(&[Key::O, Key::Num2]);
    user.must_see("Orange has 94 points");
}

#[test]
fn a_click_that_does_nothing_says_why() {
    let mut user = User::playing_dastan(&record(Choices::default(), 1));
    user.click_cells(&[(4, 4)]);
    user.must_see("First pick one of your own pieces.");
    user.click_cells(&[(2, 2), (6, 6)]);
    user.must_see("None of your options reaches (6,6).");
    user.press(Key::Num1);
    user.click_cells(&[(4, 2)]);
    user.must_see("A ryott cannot go from (2,2) to (4,2).");
    user.press(Key::Num4);
    user.must_see("Only slots 1 to 3 can make a move, not slot 4.");
}

#[test]
fn the_computer_replies_and_undo_takes_back_both_moves() {
    let mut game = record(Choices::default(), 1);
    game.seats[Two] = Seat::new(Two.into(), "", Some(Strength::Easy));
    let mut user = User::playing_dastan(&game);
    user.click_cells(&[(2, 2), (3, 2)]);
    user.wait_for("turn 3");
    user.click("Undo");
    user.must_see("turn 1");
    user.must_see("Blue has 100 points");
}

#[test]
fn a_hint_names_a_winning_move() {
    let mut setup = Choices::default().deal(0).unwrap();
    setup.armies[One].pieces[0] = cell((6, 3));
    let game = Record::new(setup, Side::BOTH.map(Seat::usual).into(), 1).unwrap();
    let mut user = User::playing_dastan(&game);
    user.click("Hint");
    user.wait_for("Hint: move (6,3) to (6,4) with slot 1.");
}

#[test]
fn the_timeline_and_the_log_come_to_rest_past_what_chance_deals() {
    let mut game = record(Choices::default(), 1);
    for action in [Action::TakeOffer(Slot::First), Action::TakeOffer(Slot::Second)] {
        game.play(action).unwrap();
    }
    let mut user = User::playing_dastan(&game);
    user.harness.get_by_label_contains("Blue scores −6").click();
    user.settle();
    user.must_see("Blue has 86 points");

    user.click("More");
    let track = user.harness.get_by_label("Timeline").rect();
    let pos = track.lerp_inside([0.3, 0.5]);
    user.harness.hover_at(pos);
    user.harness.event(left_button(pos, true));
    user.settle();
    for _ in 0..4 {
        user.must_see("Blue has 92 points");
        user.harness.step();
    }
    user.harness.event(left_button(pos, false));
    user.settle();
    user.harness.get_by_label("Timeline").focus();
    user.settle();
    user.press(Key::ArrowLeft);
    user.must_see("Blue has 100 points");
}

#[test]
fn a_different_move_after_undo_asks_before_it_drops_the_future() {
    let mut user = User::playing_dastan(&record(Choices::default(), 1));
    user.click_cells(&[(2, 2), (3, 2)]);
    user.click("Undo");
    user.click_cells(&[(2, 3), (3, 3)]);
    user.must_see("Play on from here?");
    user.press(Key::Enter);
    user.must_see("(3,3): Blue's piece");
    user.must_see("(2,2): Blue's piece");
}

#[test]
fn resigning_asks_first() {
    let mut user = User::playing_dastan(&record(Choices::default(), 1));
    user.clicks(&["Resign", "Cancel"]);
    user.must_see("Blue, drag");
    user.clicks(&["Resign", "Resign the game"]);
    user.must_see("Orange wins.");
}

#[test]
fn a_piece_is_dragged_on_a_board_either_way_up() {
    let mut user = User::playing_dastan(&record(Choices::default(), 1));
    user.drag_piece((2, 2), (3, 2));
    user.must_see("(3,2): Blue's piece");
    user.press(Key::F);
    let top = |user: &User, words| user.harness.get_by_label_contains(words).rect().top();
    assert!(top(&user, "(6,4): ") < top(&user, "(1,3): ") && top(&user, "Orange has") < top(&user, "Blue has"));
    user.drag_piece((5, 5), (1, 1));
    user.must_see("None of your options reaches (1,1).");
    user.drag_piece((5, 2), (4, 2));
    user.must_see("(4,2): Orange's piece");
}

#[test]
fn the_newest_move_stays_in_sight_when_the_window_shrinks() {
    let mut user = User::at_dastan();
    user.harness.set_size(vec2(1280.0, 1000.0));
    user.open(&in_tests("samples/showcase.txt"));
    user.settle();
    let last_drawn =
        |user: &User| user.harness.query_all_by_role(Role::ListItem).last().unwrap().accesskit_node().label();
    let newest = last_drawn(&user);
    user.harness.set_size(vec2(1024.0, 640.0));
    user.settle();
    user.settle();
    assert_eq!(last_drawn(&user), newest);
}
