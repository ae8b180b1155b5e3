//! Chainmail.

use crate::dastan::files::board_text;
use crate::dastan::rules::PieceSet;
use crate::dastan::tests::scene::*;

/// Player 1's piece on (3,3) wears mail, and enemies stand behind it, beside it and before it.
fn mailed(option: MoveOption) -> Scene {
    let picture = ["1.....", "..o...", ".ox...", "o.o...", "......", ".....2"];
    let mut scene = Scene::drawn(&[Extension::Chainmail], [Ryott, option], picture);
    scene.play(Action::WearChainmail(cell((3, 3)))).play(go((1, 1), (1, 2)));
    scene
}

#[test]
fn it_is_free_and_the_turn_goes_on() {
    Scene::start(&[Extension::Chainmail]).play(Action::WearChainmail(cell((2, 2)))).scores([100, 100]).awaits(One);
}

#[test]
fn each_player_has_two_coats_for_their_own_pieces_or_mirza() {
    let wear = |at| Action::WearChainmail(cell(at));
    Scene::start(&[Extension::Chainmail])
        .refuses(wear((5, 2)), Refusal::NoPiece(cell((5, 2))))
        .play(wear((1, 3)))
        .refuses(wear((1, 3)), Refusal::AlreadyMailed)
        .play(wear((2, 2)))
        .refuses(wear((2, 3)), Refusal::NoChainmailLeft);
}

#[test]
fn a_kotla_cannot_wear_it() {
    mailed(Ryott).refuses(Action::WearChainmail(cell((6, 4))), Refusal::NoPiece(cell((6, 4))));
}

#[test]
fn an_attack_from_the_front_is_turned_back_at_no_cost_and_the_attacker_chooses_again() {
    let mut scene = mailed(Ryott);
    scene.play(go((4, 3), (3, 3))).says("turned back by chainmail on (3,3)").scores([99, 100]).awaits(Two);
    scene.shows([".1....", "..o...", ".ox...", "o.o...", "......", ".....2"]);
}

#[test]
fn once_met_it_is_known_and_such_an_attack_is_refused() {
    let mut scene = mailed(Ryott);
    scene.play(go((4, 3), (3, 3))).refuses(go((4, 3), (3, 3)), Refusal::Chainmail);
    assert_eq!(scene.position.seen_by(Two).known_chainmail(), PieceSet::only(scene.piece(One, (3, 3))));
}

#[test]
fn the_front_is_any_row_ahead_of_the_wearer() {
    mailed(Cuirassier).play(go((4, 1), (3, 3))).says("turned back");
}

#[test]
fn it_is_no_help_from_the_side_or_from_behind() {
    for from in [(3, 2), (2, 3)] {
        mailed(Ryott).play(go(from, (3, 3))).says("Blue's piece on (3,3) is captured");
    }
}

#[test]
fn nothing_that_the_other_player_sees_depends_on_who_wears_it() {
    let [first, second] = [(3, 3), (3, 4)].map(|wearer| {
        let picture = ["1.....", "......", "..xx..", "..oo..", "......", ".....2"];
        let mut scene = Scene::drawn(&[Extension::Chainmail], [Ryott; 2], picture);
        let log = scene.play(Action::WearChainmail(cell(wearer))).says("secretly").events.clone();
        let position = scene.play(go((1, 1), (1, 2))).position;
        (log, position.seen_by(Two), position.actions(), position.threats(One), board_text::board(&position))
    });
    assert_eq!(first, second);
}
