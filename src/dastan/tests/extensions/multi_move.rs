//! The multi-move.

use crate::dastan::tests::scene::*;

fn start() -> Scene {
    Scene::start(&[Extension::MultiMove])
}

#[test]
fn any_two_slots_cost_25_in_all_and_kotla_points_are_paid_once() {
    let mut scene = start();
    scene.play(multi((2, 2), &[(5, (4, 2)), (4, (4, 4))])).says("−25 for the multi-move").scores([80, 100]).awaits(Two);
    scene.shows(["..1...", "..xxx.", "......", "...x..", ".oooo.", "...2.."]);
}

#[test]
fn both_options_go_to_the_back_in_the_order_used() {
    let queue = |legs| start().play(multi((2, 2), legs)).position.queue(One).0;
    assert_eq!(queue(&[(1, (3, 2)), (3, (4, 2))]), [Chowkidar, Faujdar, Jazair, Ryott, Cuirassier]);
    assert_eq!(queue(&[(3, (3, 2)), (1, (4, 2))]), [Chowkidar, Faujdar, Jazair, Cuirassier, Ryott]);
}

#[test]
fn the_slots_must_differ() {
    start().refuses(multi((2, 2), &[(1, (3, 2)), (1, (4, 2))]), Refusal::SameSlot);
}

#[test]
fn both_legs_must_be_legal_and_the_second_starts_where_the_first_ends() {
    let short = Refusal::OutOfReach { option: Faujdar, from: cell((3, 2)), to: cell((2, 1)) };
    start()
        .refuses(multi((2, 2), &[(1, (2, 3)), (3, (3, 3))]), Refusal::OwnPiece)
        .refuses(multi((2, 2), &[(1, (3, 2)), (4, (2, 1))]), short)
        .refuses(multi((2, 2), &[(1, (3, 2))]), Refusal::SecondLegMissing);
}

#[test]
fn both_legs_capture() {
    Scene::drawn(&[Extension::MultiMove], [Ryott; 2], ["1.....", "......", "xoo...", "......", "......", ".....2"])
        .play(multi((3, 1), &[(1, (3, 2)), (2, (3, 3))]))
        .shows(["1.....", "......", "..x...", "......", "......", ".....2"])
        .scores([77, 100]);
}

#[test]
fn a_first_leg_that_ends_the_game_is_the_last() {
    Scene::drawn(&[Extension::MultiMove], [Ryott; 2], ["1.....", "......", "x2....", "......", "......", "......"])
        .refuses(multi((3, 1), &[(5, (3, 2)), (1, (3, 3))]), Refusal::FirstLegEnds)
        .play(multi((3, 1), &[(5, (3, 2))]))
        .ended(Some(Two), Ending::MirzaLost(Two));
}
