//! The inspection machine.

use crate::common::dice::Dice;
use crate::dastan::narration;
use crate::dastan::record::Record;
use crate::dastan::tests::scene::*;
use crate::play::seat::Seat;

/// On these boards the machine starts on (3,6) or on (4,1).
fn scene(picture: [&str; 6], start: At) -> Scene {
    let mut scene = Scene::drawn(&[Extension::InspectionMachine], [Faujdar; 2], picture);
    scene.play(Chance::Machine(cell(start))).says("The inspection machine starts");
    scene
}

fn usual() -> Scene {
    scene(["..1...", ".xxxx.", "......", "......", ".oooo.", "...2.."], (3, 6))
}

/// Every square that chance might give the machine now.
fn possible(scene: &Scene) -> CellSet {
    let rolls = (0..60).filter_map(|seed| scene.position.roll(&mut Dice::new(seed, "test", 0)));
    rolls.map(|chance| if let Chance::Machine(cell) = chance { cell } else { panic!("{chance:?}") }).collect()
}

#[test]
fn it_starts_farthest_from_its_targets_and_then_from_the_kotlas() {
    let mut scene = Scene::start(&[Extension::InspectionMachine]);
    assert_eq!(possible(&scene), cells(&[(3, 6), (4, 1)]));
    scene.refuses(Chance::Machine(cell((3, 3))), Refusal::ImpossibleChance);
}

#[test]
fn after_a_turn_it_takes_one_step_toward_the_nearest_target() {
    let mut scene = scene(["..1...", "......", "......", "......", "......", "...2.."], (3, 6));
    assert_eq!(possible(scene.play(go((1, 3), (1, 5)))), cells(&[(2, 5)]));
    scene.refuses(Chance::Machine(cell((1, 5))), Refusal::ImpossibleChance);
    scene.play(Chance::Machine(cell((2, 5)))).says("steps from (3,6) to (2,5)").awaits(Two);
}

#[test]
fn it_chooses_at_random_between_equally_near_targets() {
    let mut scene = scene(["..1...", "x.....", "......", "......", "......", "...2.."], (3, 6));
    assert_eq!(possible(scene.play(go((2, 1), (2, 2)))), cells(&[(2, 5), (4, 5)]));
}

#[test]
fn it_takes_the_first_piece_it_reaches_for_no_points_and_leaves() {
    let mut scene = usual();
    scene.play(go((2, 2), (2, 1))).play(Chance::Machine(cell((2, 5)))).says("leaves the board");
    scene.shows(["..1...", "x.xx..", "......", "......", ".oooo.", "...2.."]).scores([104, 100]);
    assert_eq!((scene.position.machine(), scene.play(go((5, 2), (5, 1))).position.phase()), (None, Phase::Acting));
}

#[test]
fn nobody_can_land_on_it() {
    let mut scene = Scene::start(&[Extension::InspectionMachine]);
    scene.play(Chance::Machine(cell((3, 6)))).refuses(path(2, (2, 5), (3, 6), Way::Over), Refusal::Machine);
}

#[test]
fn whoever_loses_a_kotla_to_it_loses_whatever_the_score() {
    let mut scene = scene(["..1...", "x.....", "......", "......", "......", "...2.."], (3, 6));
    scene.play(go((2, 1), (2, 2))).play(Chance::Machine(cell((2, 5))));
    scene.play(go((6, 4), (6, 2))).play(Chance::Machine(cell((1, 4))));
    scene.play(go((2, 2), (2, 1))).play(Chance::Machine(cell((1, 3)))).scores([108, 99]);
    scene.ended(Some(Two), Ending::KotlaLostToMachine(One));
}

#[test]
fn whoever_loses_a_mirza_to_it_loses_whatever_the_score() {
    let mut scene = scene(["..x...", ".xxx1.", "......", "......", ".oooo.", "...2.."], (3, 6));
    scene.play(go((2, 2), (2, 1))).play(Chance::Machine(cell((2, 5)))).scores([104, 100]);
    scene.ended(Some(Two), Ending::MirzaLostToMachine(One));
}

#[test]
fn if_it_takes_both_mirzas_from_a_shared_square_the_score_decides() {
    let picture = ["..x...", ".xx12.", "......", "......", ".oooo.", "...o.."];
    let setup = Scene::setup(&[Extension::InspectionMachine, Extension::Health], [Faujdar; 2], picture);
    let mut game = Record::new(setup, Side::BOTH.map(Seat::usual).into(), 1).unwrap();
    game.history.push(Chance::Machine(cell((3, 6))).into()).unwrap();
    game.play(go((2, 4), (2, 5))).unwrap();
    assert_eq!(narration::ending(&game).unwrap(), "The machine took both Mirzas. Blue leads 104 to 100, and wins.");
}
