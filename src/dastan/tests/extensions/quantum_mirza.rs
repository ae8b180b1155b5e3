//! The quantum Mirza.

use crate::dastan::tests::scene::*;

fn swap(at: At) -> Action {
    Action::SwapMirza(cell(at))
}

#[test]
fn the_swap_is_free_and_the_turn_goes_on() {
    let mut scene = Scene::start(&[Extension::QuantumMirza]);
    scene.play(swap((2, 5))).says("swaps the Mirza").scores([100, 100]).awaits(One);
    scene.shows(["..x...", ".xxx1.", "......", "......", ".oooo.", "...2.."]);
}

#[test]
fn it_needs_another_of_the_players_own_pieces() {
    Scene::start(&[Extension::QuantumMirza])
        .refuses(swap((5, 2)), Refusal::NoPiece(cell((5, 2))))
        .refuses(swap((3, 3)), Refusal::NoPiece(cell((3, 3))))
        .refuses(swap((1, 3)), Refusal::SwapWithItself);
}

#[test]
fn it_is_allowed_once_in_each_turn() {
    let mut scene = Scene::start(&[Extension::QuantumMirza]);
    scene.play(swap((2, 5))).refuses(swap((2, 2)), Refusal::AlreadySwapped).play(go((2, 2), (3, 2)));
    scene.play(swap((5, 2))).play(go((5, 5), (4, 5))).play(swap((3, 2)));
}

#[test]
fn the_end_is_judged_after_the_turns_move() {
    let swapped = || {
        let picture = ["..1...", "x.....", "......", "......", "......", "2..x.."];
        let mut scene = Scene::drawn(&[Extension::QuantumMirza], [Ryott; 2], picture);
        scene.play(swap((6, 4))).awaits(One);
        scene
    };
    swapped().play(go((2, 1), (3, 1))).ended(Some(One), Ending::MirzaOnEnemyKotla(One));
    swapped().play(go((6, 4), (5, 4))).awaits(Two);
}
