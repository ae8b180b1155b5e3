//! The Aqrab.

use crate::dastan::files::board_text;
use crate::dastan::tests::scene::*;

fn make(at: At) -> Action {
    Action::MakeAqrab(cell(at))
}

/// Player 1's Aqrab is on (3,3), with an enemy next to it on (4,4), and it is player 2's turn.
fn stung(option: MoveOption) -> Scene {
    let picture = ["1.....", "......", "..x...", "...o..", "o.o...", ".....2"];
    let mut scene = Scene::drawn(&[Extension::Aqrab], [Ryott, option], picture);
    scene.play(make((3, 3))).says("Orange's piece on (4,4) is paralysed").play(go((1, 1), (1, 2)));
    scene
}

#[test]
fn it_is_free_once_a_game_and_the_turn_goes_on() {
    let mut scene = Scene::start(&[Extension::Aqrab]);
    scene.play(make((1, 3))).scores([100, 100]).awaits(One).refuses(make((2, 2)), Refusal::AqrabSpent);
}

#[test]
fn it_shows_as_a_dollar_or_a_pound() {
    let board = board_text::pieces(&stung(Ryott).play(make((5, 1))).position);
    assert_eq!([&board[2], &board[4]], ["..$...", "£.\"..."]);
}

#[test]
fn an_enemy_next_to_it_cannot_move_until_it_leaves() {
    let mut scene = stung(Ryott);
    scene.refuses(go((4, 4), (4, 5)), Refusal::Paralysed(cell((4, 4)))).play(go((6, 6), (5, 6)));
    scene.play(go((3, 3), (2, 3))).says("can move again").play(go((4, 4), (4, 5)));
}

#[test]
fn it_moves_and_captures_as_any_piece() {
    let mut scene = stung(Ryott);
    scene.play(go((5, 3), (4, 3))).play(go((3, 3), (4, 3))).says("Orange's piece on (4,3) is captured");
}

#[test]
fn only_a_move_of_more_than_two_squares_captures_it() {
    let mut scene = stung(Jazair);
    scene.refuses(go((5, 3), (3, 3)), Refusal::AqrabTooNear).play(go((5, 1), (3, 3))).says("is captured");
    scene.refuses(make((1, 2)), Refusal::AqrabSpent);
}

#[test]
fn two_side_by_side_paralyse_each_other() {
    let mut scene = stung(Ryott);
    scene.play(make((4, 4))).refuses(go((4, 4), (4, 5)), Refusal::Paralysed(cell((4, 4))));
    scene.play(go((6, 6), (5, 6))).refuses(go((3, 3), (2, 3)), Refusal::Paralysed(cell((3, 3))));
}
