//! The Muraqib.

use crate::dastan::files::board_text;
use crate::dastan::tests::scene::*;

fn place(at: At) -> Action {
    Action::PlaceMuraqib(cell(at))
}

/// Player 2's Muraqib is on (3,1).
fn posted() -> Scene {
    let picture = ["..1...", "x.x...", "......", "..o...", "......", "...2.."];
    let mut scene = Scene::drawn(&[Extension::Muraqib], [Ryott; 2], picture);
    scene.play(place((1, 6))).play(place((3, 1)));
    scene
}

#[test]
fn each_player_places_one_on_an_empty_square_before_the_first_move() {
    let mut scene = Scene::start(&[Extension::Muraqib]);
    scene.refuses(go((2, 2), (3, 2)), Refusal::MuraqibDue).refuses(place((2, 2)), Refusal::NotEmpty);
    scene.play(place((3, 3))).awaits(Two).refuses(place((3, 3)), Refusal::NotEmpty).play(place((3, 4))).awaits(One);
    scene.refuses(place((4, 4)), Refusal::MuraqibSettled).scores([100, 100]);
    assert!(board_text::board(&scene.position).contains("|M |m |"));
}

#[test]
fn after_an_enemy_move_it_names_each_threatened_piece_and_from_where() {
    let position =
        posted().play(go((2, 3), (3, 3))).says("Orange's Muraqib warns of an attack on (4,3) from (3,3)").position;
    assert_eq!(position.warnings(), [Threat { from: cell((3, 3)), target: cell((4, 3)) }]);
}

#[test]
fn it_goes_by_slots_1_to_3_of_the_queue_as_the_move_left_it() {
    let mut scene = Scene::start(&[Extension::Muraqib]);
    scene.play(place((1, 1))).play(place((6, 6))).play(go((2, 2), (3, 2)));
    // The cuirassier in slot 2 reaches (5,2); the jazair, which would reach (5,4), is still in slot 4.
    assert_eq!(scene.position.warnings(), [Threat { from: cell((3, 2)), target: cell((5, 2)) }]);
}

#[test]
fn it_blocks_nothing_and_is_silent_in_its_burrow_until_the_piece_leaves() {
    let mut scene = posted();
    scene.play(go((2, 1), (3, 1))).says("Orange's Muraqib hides").scores([104, 100]).play(go((6, 4), (6, 5)));
    assert_eq!(scene.play(go((2, 3), (3, 3))).position.warnings(), []);
    scene.play(go((6, 5), (6, 4))).play(go((3, 1), (2, 1))).says("back on watch").says("warns of an attack");
}
