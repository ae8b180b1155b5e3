//! What happens where two extensions meet: the manual's table, a row at a time.

use crate::dastan::rules::Extension::{
    Aqrab, Bomb, Chainmail, Giant, Health, InspectionMachine, Mole, MultiMove, Muraqib, QuantumMirza, Wrap,
};
use crate::dastan::tests::scene::*;

/// A Mirza above its own piece, two enemies in front of them, and a spare piece each.
fn ranks(extensions: &[Extension]) -> Scene {
    Scene::drawn(extensions, [Ryott; 2], ["x.....", "..1...", "..x...", "..oo..", "......", "o....2"])
}

fn health(scene: &Scene, owner: Side, at: At) -> u8 {
    scene.position.health(scene.piece(owner, at))
}

#[test]
fn a_giant_keeps_the_mirzas_health_and_damages_each_enemy_in_reach() {
    let mut scene = ranks(&[Health, Giant]);
    scene.play(go((1, 1), (1, 2))).play(go((4, 3), (3, 3)));
    scene.refuses(go((2, 3), (3, 3)), Refusal::OwnPiece).play(go((1, 2), (1, 1))).play(go((3, 3), (4, 3)));
    scene.play(go((2, 3), (3, 3))).play(go((6, 1), (5, 1))).play(go((3, 3), (3, 4)));
    assert_eq!([(One, (3, 4)), (Two, (4, 3)), (Two, (4, 4))].map(|(owner, at)| health(&scene, owner, at)), [10, 8, 8]);
}

#[test]
fn damage_is_measured_round_the_side() {
    Scene::drawn(&[Health, Wrap], [Ryott; 2], ["1.....", "......", "x....o", "......", "......", ".....2"])
        .play(go((3, 1), (3, 6)))
        .says("takes 2 damage");
}

#[test]
fn each_leg_of_a_multi_move_deals_its_own_damage() {
    let mut scene = ranks(&[Health, MultiMove]);
    scene.play(multi((3, 3), &[(5, (4, 3)), (2, (4, 4))]));
    assert_eq!([health(&scene, Two, (4, 3)), health(&scene, Two, (4, 4))], [4, 7]);
}

#[test]
fn both_players_hold_a_bomb_on_a_shared_square_and_its_blast_ignores_health() {
    let mut scene = ranks(&[Health, Bomb]);
    scene.play(Chance::Bomb(Some(cell((3, 3))))).play(go((1, 1), (1, 2))).play(go((4, 3), (3, 3))).says("Both players");
    scene.play(Chance::Blast(true)).shows([".x....", "..1...", "......", "...o..", "......", "o....2"]);
}

#[test]
fn sharing_an_aqrabs_square_counts_as_next_to_it() {
    let mut scene = ranks(&[Health, Aqrab]);
    scene.play(Action::MakeAqrab(cell((3, 3)))).play(go((3, 3), (4, 3)));
    scene.refuses(go((4, 3), (5, 3)), Refusal::Paralysed(cell((4, 3))));
}

#[test]
fn a_blast_spares_a_mole_and_ignores_chainmail_and_the_aqrabs_armour() {
    let mut scene = ranks(&[Bomb, Mole, Chainmail, Aqrab]);
    scene.play(Chance::Bomb(Some(cell((3, 3))))).play(Action::ThrowBomb(cell((4, 3))));
    scene.play(path(1, (3, 3), (4, 3), Way::Dive)).play(Action::WearChainmail(cell((4, 3))));
    scene.play(Action::MakeAqrab(cell((4, 3)))).play(go((6, 1), (5, 1))).play(Chance::Blast(true));
    assert_eq!(Side::BOTH.map(|owner| scene.position.pieces(owner).len()), [3, 3]);
}

#[test]
fn the_machine_takes_a_bomb_with_its_prey_and_a_blast_destroys_the_machine() {
    let mut scene = Scene::start(&[Bomb, InspectionMachine]);
    scene.play(Chance::Machine(cell((3, 6)))).play(Chance::Bomb(Some(cell((2, 5))))).play(go((2, 2), (3, 2)));
    scene.play(Chance::Machine(cell((2, 5)))).says("with the bomb");

    let picture = ["..1...", "x.....", "......", "......", "......", "...2.."];
    let mut scene = Scene::drawn(&[Bomb, InspectionMachine], [Ryott; 2], picture);
    scene
        .play(Chance::Machine(cell((3, 6))))
        .play(Chance::Bomb(Some(cell((2, 1)))))
        .play(Action::ThrowBomb(cell((2, 5))));
    scene
        .play(go((2, 1), (2, 2)))
        .play(Chance::Machine(cell((2, 5))))
        .play(Chance::Blast(true))
        .says("machine on (2,5) is blown up");
}

#[test]
fn the_machine_ignores_a_mole_and_sends_a_muraqib_to_ground() {
    let mut scene = Scene::start(&[InspectionMachine, Mole, Muraqib]);
    scene
        .play(Chance::Machine(cell((3, 6))))
        .play(Action::PlaceMuraqib(cell((4, 5))))
        .play(Action::PlaceMuraqib(cell((1, 1))));
    scene.play(path(2, (2, 5), (3, 6), Way::Dive)).play(Chance::Machine(cell((4, 5)))).says("Blue's Muraqib hides");
}

#[test]
fn a_mole_is_out_of_reach_of_giant_sting_swap_and_multi_move() {
    let mut scene = ranks(&[Mole, Giant, Aqrab, QuantumMirza, MultiMove]);
    scene.play(go((2, 3), (3, 3))).play(path(1, (4, 3), (4, 2), Way::Dive));
    scene.refuses(path(1, (3, 3), (3, 2), Way::Dive), Refusal::MirzaCannotDig);
    scene.play(Action::MakeAqrab(cell((3, 3)))).play(go((3, 3), (3, 2)));
    scene.refuses(Action::SwapMirza(cell((4, 2))), Refusal::NoPiece(cell((4, 2))));
    scene.refuses(multi((4, 2), &[(1, (5, 2)), (2, (5, 3))]), Refusal::NoPiece(cell((4, 2))));
    scene.play(path(1, (4, 2), (5, 2), Way::Tunnel));
}

#[test]
fn secret_mail_turns_a_giant_back_and_known_mail_is_spared_by_it() {
    let mut scene = ranks(&[Giant, Chainmail]);
    scene.play(go((2, 3), (3, 3))).play(Action::WearChainmail(cell((4, 4)))).play(go((6, 1), (5, 1)));
    scene.play(go((3, 3), (3, 4))).says("turned back").play(go((3, 3), (3, 4)));
    scene.shows(["x.....", "......", "...G..", "...o..", "o.....", ".....2"]);
}

#[test]
fn a_giants_short_move_spares_an_aqrab_and_is_paralysed_by_it() {
    let picture = ["1.....", "x.....", "......", "..o...", "......", ".....2"];
    let mut scene = Scene::drawn(&[Giant, Aqrab], [Ryott; 2], picture);
    scene.play(go((1, 1), (2, 1))).play(Action::MakeAqrab(cell((4, 3)))).play(go((4, 3), (4, 2)));
    scene.play(go((2, 1), (3, 1))).says("Blue's Giant on (3,1) is paralysed");
}

#[test]
fn a_giant_formed_by_the_first_leg_sweeps_on_the_second() {
    ranks(&[Giant, MultiMove])
        .play(multi((2, 3), &[(1, (3, 3)), (2, (3, 4))]))
        .shows(["x.....", "......", "...G..", "......", "......", "o....2"]);
}

#[test]
fn secret_mail_on_either_leg_turns_back_the_whole_multi_move() {
    let mut scene = ranks(&[Chainmail, MultiMove]);
    scene.play(go((1, 1), (1, 2))).play(Action::WearChainmail(cell((4, 4)))).play(go((6, 1), (5, 1)));
    scene.play(multi((3, 3), &[(1, (3, 4)), (2, (4, 4))])).says("turned back").scores([99, 99]).awaits(One);
    scene.shows([".x....", "..1...", "..x...", "..oo..", "o.....", ".....2"]);
}

#[test]
fn a_paralysed_piece_has_no_second_leg_and_cannot_swap() {
    let mut scene = ranks(&[Aqrab, MultiMove, QuantumMirza]);
    scene.play(go((1, 1), (1, 2))).play(Action::MakeAqrab(cell((4, 3)))).play(go((4, 3), (4, 2)));
    scene.refuses(Action::SwapMirza(cell((3, 3))), Refusal::Paralysed(cell((3, 3))));
    scene.play(go((1, 2), (2, 2))).play(go((6, 1), (5, 1)));
    scene.refuses(multi((2, 2), &[(1, (3, 2)), (2, (3, 1))]), Refusal::Paralysed(cell((3, 2))));
}

#[test]
fn mail_and_sting_go_with_a_piece_that_swaps_and_the_bomb_stays_behind() {
    let mut scene = ranks(&[QuantumMirza, Chainmail, Aqrab, Bomb]);
    let at = cell((1, 1));
    scene
        .play(Chance::Bomb(Some(at)))
        .play(Action::WearChainmail(at))
        .play(Action::MakeAqrab(at))
        .play(Action::SwapMirza(at));
    let (piece, position) = (scene.piece(One, (2, 3)), scene.position);
    assert_eq!(
        (position.secret_chainmail(), position.aqrab(One), position.bomb()),
        (piece.into(), Some(piece), Some(at))
    );
}
