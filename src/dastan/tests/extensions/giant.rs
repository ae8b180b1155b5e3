//! The Giant.

use crate::dastan::tests::scene::*;

/// Player 1's Mirza has landed on the piece below it, on (3,3).
fn formed(rows_4_to_6: [&str; 3]) -> Scene {
    let [fourth, fifth, sixth] = rows_4_to_6;
    let mut scene = Scene::drawn(&[Extension::Giant], [Ryott; 2], ["......", "..1...", "..xx..", fourth, fifth, sixth]);
    scene.play(go((2, 3), (3, 3))).says("becomes a Giant");
    scene
}

#[test]
fn it_forms_when_the_mirza_lands_on_its_own_piece_and_captures_nothing_yet() {
    formed([".o....", "......", "2....."])
        .scores([99, 100])
        .shows(["......", "......", "..Gx..", ".o....", "......", "2....."]);
}

#[test]
fn only_a_mirza_forms_it_and_only_once() {
    Scene::start(&[Extension::Giant]).refuses(go((2, 3), (1, 3)), Refusal::OwnPiece);
    formed(["......", "......", "2....."]).play(go((6, 1), (5, 1))).refuses(go((3, 3), (3, 4)), Refusal::OwnPiece);
}

#[test]
fn it_captures_every_enemy_on_or_next_to_its_landing_square() {
    formed([".oo.o.", "...o..", "2....."])
        .play(go((6, 1), (5, 1)))
        .play(go((3, 3), (4, 3)))
        .shows(["......", "......", "...x..", "..G.o.", "2.....", "......"])
        .scores([101, 99]);
}

#[test]
fn it_captures_a_mirza_next_to_it() {
    let mut scene = formed(["......", "2.....", "......"]);
    scene.play(go((5, 1), (5, 2))).play(go((3, 3), (4, 3))).ended(Some(One), Ending::MirzaLost(Two));
}

#[test]
fn landing_next_to_the_enemy_kotla_captures_it_for_no_points_and_the_score_decides() {
    let mut scene = formed(["......", "......", "2....."]);
    scene.play(go((6, 1), (5, 1))).play(go((3, 3), (4, 3))).play(go((5, 1), (6, 1))).play(go((4, 3), (5, 3)));
    scene.says("Orange's Kotla on (6,4) is captured").scores([97, 98]).ended(Some(Two), Ending::KotlaLostToGiant(Two));
}

#[test]
fn any_piece_captures_it_for_20_which_ends_the_game() {
    let mut scene = formed(["..o...", "......", "2....."]);
    scene.play(go((4, 3), (3, 3))).scores([99, 119]).ended(Some(Two), Ending::MirzaLost(One));
}
