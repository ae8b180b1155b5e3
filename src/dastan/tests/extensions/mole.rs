//! The mole.

use crate::dastan::files::board_text;
use crate::dastan::tests::scene::*;

fn scene() -> Scene {
    Scene::drawn(&[Extension::Mole], [Ryott; 2], ["1.....", ".xx...", "......", "..oo..", "......", ".....2"])
}

/// Player 1's mole is under (3,3), and it is their turn again.
fn dug_in() -> Scene {
    let mut scene = scene();
    scene.play(path(1, (2, 3), (3, 3), Way::Dive)).says("digs from (2,3) to under (3,3)").play(go((6, 6), (5, 6)));
    scene
}

#[test]
fn a_piece_goes_under_as_part_of_an_ordinary_move() {
    dug_in().scores([99, 99]).shows(["1.....", ".x....", "......", "..oo..", ".....2", "......"]);
}

#[test]
fn it_passes_under_any_piece_and_shows_as_an_m_to_its_left() {
    let mut scene = dug_in();
    assert!(board_text::board(&scene.play(path(1, (3, 3), (4, 3), Way::Tunnel)).position).contains("|M\"|"));
    assert!(board_text::board(&scene.play(path(1, (4, 3), (4, 4), Way::Dive)).position).contains("|M |m\"|"));
}

#[test]
fn a_piece_above_ground_cannot_capture_it() {
    let mut scene = scene();
    scene.play(path(1, (2, 3), (3, 3), Way::Dive)).play(go((4, 3), (3, 3))).scores([99, 99]);
    assert_eq!(scene.position.pieces(One).len(), 3);
}

#[test]
fn coming_up_captures_what_stands_there() {
    let mut scene = dug_in();
    scene.play(path(1, (3, 3), (4, 3), Way::Surface)).says("comes up on (4,3)").scores([99, 99]);
    scene.shows(["1.....", ".x....", "......", "..xo..", ".....2", "......"]);
}

#[test]
fn it_cannot_come_up_under_its_own_side() {
    let mut scene = dug_in();
    scene.play(go((2, 2), (3, 2))).play(go((5, 6), (6, 6)));
    scene.refuses(path(1, (3, 3), (3, 2), Way::Surface), Refusal::OwnPiece).play(path(1, (3, 3), (3, 2), Way::Tunnel));
}

#[test]
fn each_player_digs_once_a_game() {
    let mut scene = dug_in();
    scene.refuses(path(1, (2, 2), (3, 2), Way::Dive), Refusal::MoleSpent);
    scene.play(path(1, (3, 3), (3, 4), Way::Surface)).play(go((5, 6), (6, 6)));
    scene.refuses(path(1, (3, 4), (3, 5), Way::Dive), Refusal::MoleSpent);
}

#[test]
fn it_cannot_dig_to_a_kotla() {
    let mut scene = scene();
    scene.refuses(path(1, (2, 3), (1, 3), Way::Dive), Refusal::Foundations);
    scene.play(path(1, (2, 2), (2, 3), Way::Dive)).play(go((6, 6), (5, 6)));
    for way in [Way::Tunnel, Way::Surface] {
        scene.refuses(path(1, (2, 3), (1, 3), way), Refusal::Foundations);
    }
}

#[test]
fn one_mole_captures_another() {
    let mut scene = scene();
    scene.play(path(1, (2, 3), (3, 3), Way::Dive)).play(path(1, (4, 3), (3, 3), Way::Dive)).scores([99, 100]);
    assert_eq!(scene.position.mole(One), Mole::Spent);
}

#[test]
fn a_mole_that_comes_up_takes_the_mole_and_the_piece_on_that_square() {
    let mut scene = scene();
    scene.play(path(1, (2, 3), (3, 3), Way::Dive)).play(path(1, (4, 4), (4, 3), Way::Dive));
    assert_eq!(scene.play(path(1, (3, 3), (4, 3), Way::Surface)).position.pieces(Two).len(), 1);
}

#[test]
fn a_mirza_cannot_go_under() {
    scene().refuses(path(1, (1, 1), (2, 1), Way::Dive), Refusal::MirzaCannotDig);
}
