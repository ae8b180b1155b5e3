//! The extensions' controls, previews and warnings.

use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

use super::user::{User, home};
use crate::dastan::record::Record;
use crate::dastan::tests::scene::*;
use crate::play::seat::Seat;
use crate::play::strength::Strength;

#[test]
fn controls_appear_only_with_their_extension() {
    let home = home();
    let mut user = User::arrives(home.path());
    let controls = ["Multi-move", "Dig under", "Aqrab", "Swap Mirza", "Chainmail", "Peek", "Throw bomb"];
    user.click("Start");
    assert!(!controls.iter().any(|control| user.can_see(control)));
    user.0.key_press_modifiers(Modifiers::COMMAND, Key::N);
    user.settle().click("Everything").click("Rows: 7").click("Columns: 10").click("Start").sees("Dastan 7×10");
    assert!(controls.iter().all(|control| user.can_see(control)));
}

#[test]
fn each_extensions_action_can_be_made() {
    use Extension::{Aqrab, Giant, Mole, MultiMove, Muraqib, QuantumMirza};
    let home = home();
    let mut user =
        User::plays(home.path(), &record(choices(&[Aqrab, Giant, Mole, MultiMove, Muraqib, QuantumMirza]), 1));
    user.squares(&[(1, 1), (6, 6)]).sees("(6,6): Orange's Muraqib");
    user.press(Key::A).squares(&[(2, 2)]).sees("(2,2): Blue's piece (Aqrab)");
    user.press(Key::Q).squares(&[(2, 5)]).sees("(2,5): Blue's Mirza");
    user.press(Key::Num1).squares(&[(2, 5), (2, 4)]).sees("(2,4): Blue's Giant");
    user.press(Key::D).squares(&[(5, 5), (4, 5)]).sees("(4,5): Orange's piece (mole)");
    user.press(Key::Num9).squares(&[(2, 2), (3, 1), (4, 1)]).sees("(5,2): Orange's piece (paralysed)");
    user.press(Key::D).squares(&[(3, 6)]).sees("Mole used");
}

#[test]
fn the_bomb_is_thrown_from_beside_the_offer() {
    let armed = |game: &Record| game.position().bomb().is_some();
    let (home, game) = (home(), (0..).map(|seed| record(choices(&[Extension::Bomb]), seed)).find(armed).unwrap());
    User::plays(home.path(), &game).click("Throw bomb").squares(&[(5, 2)]).sees("(5,2): Orange's piece, the bomb");
}

#[test]
fn pointing_at_a_move_warns_of_the_machine() {
    let (home, game) = (home(), record(choices(&[Extension::InspectionMachine]), 1));
    let (from, to) = if game.position().machine() == Some(cell((3, 6))) { ((2, 5), (3, 5)) } else { ((2, 2), (3, 2)) };
    let mut user = User::plays(home.path(), &game);
    user.squares(&[from]).0.get_by_label_contains(&format!("{}: empty", cell(to))).hover();
    user.settle().sees("The inspection machine could take a piece that lands there.");
}

#[test]
fn the_last_move_under_a_limit_says_who_wins_though_a_roll_follows() {
    let choices = Choices { limit: Some(1), ..choices(&[Extension::Bomb]) };
    let (home, game) = (home(), (0..).map(|seed| record(choices, seed)).find(|game| game.position().bomb().is_some()));
    let mut user = User::plays(home.path(), &game.unwrap());
    user.squares(&[(2, 2)]).0.get_by_label_contains("(3,2): empty").hover();
    user.settle().sees("This move ends the game, and Blue wins.");
}

#[test]
fn a_first_leg_that_would_paralyse_is_refused() {
    let (home, mut game) = (home(), record(choices(&[Extension::Aqrab, Extension::MultiMove]), 1));
    for action in [go((2, 5), (2, 6)), Action::MakeAqrab(cell((5, 2))), go((5, 5), (5, 6))] {
        game.play(action).unwrap();
    }
    let mut user = User::plays(home.path(), &game);
    user.click("Blue's slot 2: cuirassier").press(Key::Num9).squares(&[(2, 2), (4, 2)]);
    user.sees("The piece on (4,2) is paralysed");
}

#[test]
fn chainmail_goes_on_while_the_other_player_looks_away() {
    let home = home();
    let mut user = User::plays(home.path(), &record(choices(&[Extension::Chainmail]), 1));
    user.press(Key::C).sees("Orange, look away").click("Ready").squares(&[(2, 2)]).click("OK").sees("Chainmail ×1");
    assert!(!user.can_see("chainmail)") && !user.can_see("Board, at (2,2)"));
    user.squares(&[(2, 3), (3, 3), (5, 2), (4, 2), (3, 3), (4, 4), (4, 2)]).sees("Blue's piece on (2,2) is captured");
    user.squares(&[(2, 2)]).sees("(2,2): Blue's piece (chainmail)").sees("Orange, drag");
}

#[test]
fn the_preview_shows_giants_and_digging_before_they_are_asked_for() {
    let home = home();
    let mut user = User::plays(home.path(), &record(choices(&[Extension::Giant, Extension::Mole]), 1));
    user.squares(&[(1, 3)]).sees("joins the piece on (2,2), and becomes a Giant");
    user.squares(&[(2, 2)])
        .click("Pick that piece")
        .sees("Press D, and instead: Blue's piece digs from (2,2) to under (2,3)");
    user.squares(&[(1, 3), (2, 3)]).click("Make a Giant").sees("(2,3): Blue's Giant");
}

#[test]
fn c_and_then_enter_puts_chainmail_on() {
    let (home, mut game) = (home(), record(choices(&[Extension::Chainmail]), 1));
    User::plays(home.path(), &game).press(Key::C).press(Key::Enter).press(Key::Enter).sees("The chainmail is on");
    game.seats[Two] = Seat::new(Two.into(), "", Some(Strength::Easy));
    User::plays(home.path(), &game).press(Key::C).press(Key::Enter).sees("Chainmail ×1");
}

#[test]
fn undo_does_not_let_one_player_peek_at_the_others_mail() {
    let (home, mut game) = (home(), record(choices(&[Extension::Chainmail]), 1));
    for action in [Action::WearChainmail(cell((2, 2))), go((2, 3), (3, 3))] {
        game.play(action).unwrap();
    }
    let peeks =
        |user: &User| user.0.get_all_by_label("Peek").filter(|peek| !peek.accesskit_node().is_disabled()).count();
    let mut user = User::plays(home.path(), &game);
    assert_eq!(peeks(&user), 1);
    assert_eq!(peeks(user.click("Undo")), 0);
    assert_eq!(peeks(user.click("Take the jazair into slot 5 for 0 points").click("Play on")), 0);
    assert_eq!(peeks(user.squares(&[(2, 4), (3, 4)])), 1);
}
