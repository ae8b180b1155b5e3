//! Health.

use crate::dastan::files::board_text;
use crate::dastan::tests::scene::*;

fn scene(option: MoveOption) -> Scene {
    Scene::drawn(&[Extension::Health], [option, Ryott], ["1.....", "x.....", "..x...", "..ox..", "..o...", ".....2"])
}

#[test]
fn every_piece_starts_with_ten_and_so_does_the_mirza() {
    let position = Scene::start(&[Extension::Health]).position;
    assert_eq!(position.placed().map(|(piece, _)| position.health(piece)).collect::<Vec<_>>(), [10; 10]);
}

#[test]
fn damage_is_the_slot_plus_the_distance_and_is_announced() {
    scene(Ryott).play(go((3, 3), (4, 3))).says("takes 2 damage, and has 8 health left");
    scene(Jazair).play(path(3, (2, 1), (4, 3), Way::Over)).says("takes 7 damage, and has 3 health left");
}

#[test]
fn a_survivor_shares_the_square_with_the_attacker_on_the_left() {
    let mut scene = scene(Ryott);
    scene.play(go((3, 3), (4, 3))).scores([99, 100]);
    assert!(board_text::board(&scene.position).contains("|!\"|"));
    scene.play(go((4, 3), (4, 4)));
    assert!(board_text::board(&scene.position).contains("| !|\"!|"));
}

#[test]
fn no_third_piece_lands_on_a_shared_square() {
    let mut scene = scene(Ryott);
    scene.play(go((3, 3), (4, 3))).refuses(go((5, 3), (4, 3)), Refusal::OwnPiece);
    scene.play(go((6, 6), (5, 6))).refuses(go((4, 4), (4, 3)), Refusal::OwnPiece);
}

#[test]
fn either_piece_may_leave_a_shared_square() {
    let mut scene = scene(Ryott);
    scene.play(go((3, 3), (4, 3))).play(go((6, 6), (5, 6))).play(go((4, 3), (4, 2))).play(go((4, 3), (3, 3)));
    scene.shows(["1.....", "x.....", "..o...", ".x.x..", "..o..2", "......"]);
}

#[test]
fn points_come_when_the_piece_is_removed() {
    Scene::drawn(&[Extension::Health], [Jazair, Ryott], ["1.....", "x...x.", "......", "..o...", "......", ".....2"])
        .play(path(2, (2, 1), (4, 3), Way::Over))
        .scores([96, 100])
        .play(go((4, 3), (4, 4)))
        .play(go((4, 3), (3, 4)))
        .play(go((4, 4), (4, 3)))
        .play(go((2, 5), (4, 3)))
        .says("has 0 health left")
        .says("+1 for capturing a piece")
        .shows(["1.....", "......", "...x..", "..x...", "......", ".....2"]);
}

#[test]
fn both_pieces_on_a_shared_kotla_stand_on_it() {
    Scene::drawn(&[Extension::Health], [Ryott; 2], ["1.....", "......", "o.....", "......", "...x..", "...2.."])
        .play(go((5, 4), (6, 4)))
        .play(go((3, 1), (4, 1)))
        .scores([100, 104]);
}
