//! The extensions' controls, previews and warnings.

use egui::Key;

use crate::dastan::record::Record;
use crate::dastan::tests::scene::*;
use crate::play::seat::Seat;
use crate::play::strength::Strength;
use crate::window::tests::user::User;

#[test]
fn controls_appear_only_with_their_extension() {
    let mut user = User::at_dastan();
    let controls = ["Multi-move", "Dig under", "Aqrab", "Swap Mirza", "Chainmail", "Peek", "Throw bomb"];
    user.click("Start");
    assert!(!controls.iter().any(|control| user.sees(control)));
    user.ctrl(Key::N);
    user.clicks(&["Everything", "Rows: 7", "Columns: 10", "Start"]);
    user.must_see("Dastan 7×10");
    assert!(controls.iter().all(|control| user.sees(control)));
}

#[test]
fn each_extensions_action_can_be_made() {
    use Extension::{Aqrab, Giant, Mole, MultiMove, Muraqib, QuantumMirza};
    let mut user = User::playing_dastan(&record(choices(&[Aqrab, Giant, Mole, MultiMove, Muraqib, QuantumMirza]), 1));
    user.click_cells(&[(1, 1), (6, 6)]);
    user.must_see("(6,6): Orange's Muraqib");
    user.press(Key::A);
    user.click_cells(&[(2, 2)]);
    user.must_see("(2,2): Blue's piece (Aqrab)");
    user.press(Key::Q);
    user.click_cells(&[(2, 5)]);
    user.must_see("(2,5): Blue's Mirza");
    user.press(Key::Num1);
    user.click_cells(&[(2, 5), (2, 4)]);
    user.must_see("(2,4): Blue's Giant");
    user.press(Key::D);
    user.click_cells(&[(5, 5), (4, 5)]);
    user.must_see("(4,5): Orange's piece (mole)");
    user.press(Key::Num9);
    user.click_cells(&[(2, 2), (3, 1), (4, 1)]);
    user.must_see("(5,2): Orange's piece (paralysed)");
    user.press(Key::D);
    user.click_cells(&[(3, 6)]);
    user.must_see("Mole used");
}

#[test]
fn the_bomb_is_thrown_from_beside_the_offer() {
    let armed = |game: &Record| game.position().bomb().is_some();
    let game = (0..).map(|seed| record(choices(&[Extension::Bomb]), seed)).find(armed).unwrap();
    let mut user = User::playing_dastan(&game);
    user.click("Throw bomb");
    user.click_cells(&[(5, 2)]);
    user.must_see("(5,2): Orange's piece, the bomb");
}

#[test]
fn pointing_at_a_move_warns_of_the_machine() {
    let game = record(choices(&[Extension::InspectionMachine]), 1);
    let (from, to) = if game.position().machine() == Some(cell((3, 6))) { ((2, 5), (3, 5)) } else { ((2, 2), (3, 2)) };
    let mut user = User::playing_dastan(&game);
    user.click_cells(&[from]);
    user.point_at_cell(to);
    user.must_see("The inspection machine could take a piece that lands there.");
}

#[test]
fn the_last_move_under_a_limit_says_who_wins_though_a_roll_follows() {
    let choices = Choices { limit: Some(1), ..choices(&[Extension::Bomb]) };
    let game = (0..).map(|seed| record(choices, seed)).find(|game| game.position().bomb().is_some());
    let mut user = User::playing_dastan(&game.unwrap());
    user.click_cells(&[(2, 2)]);
    user.point_at_cell((3, 2));
    user.must_see("This move ends the game, and Blue wins.");
}

#[test]
fn a_first_leg_that_would_paralyse_is_refused() {
    let mut game = record(choices(&[Extension::Aqrab, Extension::MultiMove]), 1);
    for action in [go((2, 5), (2, 6)), Action::MakeAqrab(cell((5, 2))), go((5, 5), (5, 6))] {
        game.play(action).unwrap();
    }
    let mut user = User::playing_dastan(&game);
    user.click("Blue's slot 2: cuirassier");
    user.press(Key::Num9);
    user.click_cells(&[(2, 2), (4, 2)]);
    user.must_see("The piece on (4,2) is paralysed");
}

#[test]
fn chainmail_goes_on_while_the_other_player_looks_away() {
    let mut user = User::playing_dastan(&record(choices(&[Extension::Chainmail]), 1));
    user.press(Key::C);
    user.must_see("Orange, look away");
    user.click("Ready");
    user.click_cells(&[(2, 2)]);
    user.click("OK");
    user.must_see("Chainmail ×1");
    assert!(!user.sees("chainmail)") && !user.sees("Board, at (2,2)"));
    user.click_cells(&[(2, 3), (3, 3), (5, 2), (4, 2), (3, 3), (4, 4), (4, 2)]);
    user.must_see("Blue's piece on (2,2) is captured");
    user.click_cells(&[(2, 2)]);
    user.must_see("(2,2): Blue's piece (chainmail)");
    user.must_see("Orange, drag");
}

#[test]
fn the_preview_shows_giants_and_digging_before_they_are_asked_for() {
    let mut user = User::playing_dastan(&record(choices(&[Extension::Giant, Extension::Mole]), 1));
    user.click_cells(&[(1, 3)]);
    user.must_see("joins the piece on (2,2), and becomes a Giant");
    user.click_cells(&[(2, 2)]);
    user.click("Pick that piece");
    user.must_see("Press D, and instead: Blue's piece digs from (2,2) to under (2,3)");
    user.click_cells(&[(1, 3), (2, 3)]);
    user.click("Make a Giant");
    user.must_see("(2,3): Blue's Giant");
}

#[test]
fn c_and_then_enter_puts_chainmail_on() {
    let mut game = record(choices(&[Extension::Chainmail]), 1);
    let mut user = User::playing_dastan(&game);
    user.presses(&[Key::C, Key::Enter, Key::Enter]);
    user.must_see("The chainmail is on");
    game.seats[Two] = Seat::new(Two.into(), "", Some(Strength::Easy));
    let mut user = User::playing_dastan(&game);
    user.presses(&[Key::C, Key::Enter]);
    user.must_see("Chainmail ×1");
}

#[test]
fn undo_does_not_let_one_player_peek_at_the_others_mail() {
    let mut game = record(choices(&[Extension::Chainmail]), 1);
    for action in [Action::WearChainmail(cell((2, 2))), go((2, 3), (3, 3))] {
        game.play(action).unwrap();
    }
    let peeks = |user: &User| user.controls("Peek").count();
    let mut user = User::playing_dastan(&game);
    assert_eq!(peeks(&user), 1);
    user.click("Undo");
    assert_eq!(peeks(&user), 0);
    user.clicks(&["Take the jazair into slot 5 for 0 points", "Play on"]);
    assert_eq!(peeks(&user), 0);
    user.click_cells(&[(2, 4), (3, 4)]);
    assert_eq!(peeks(&user), 1);
}
