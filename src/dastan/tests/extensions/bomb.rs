//! The unguided bomb.

use crate::common::dice::Dice;
use crate::common::stats::Share;
use crate::dastan::files::board_text;
use crate::dastan::tests::scene::*;

/// The bomb is under player 1's piece on (3,3).
fn armed() -> Scene {
    let picture = ["..1...", "x.....", "..x...", "..o...", ".....2", "......"];
    let mut scene = Scene::drawn(&[Extension::Bomb], [Ryott; 2], picture);
    scene.play(Chance::Bomb(Some(cell((3, 3))))).says("A bomb appears under Blue's piece");
    scene
}

fn holders(scene: &Scene) -> [bool; 2] {
    Side::BOTH.map(|player| scene.position.holds_bomb(player))
}

#[test]
fn it_appears_in_33_turns_of_100_and_goes_off_in_10() {
    let (mut appeared, mut exploded) = (Share::default(), Share::default());
    for seed in 0..600 {
        let (mut game, mut dice) = (record(choices(&[Extension::Bomb]), seed), Dice::new(seed, "moves", 0));
        while let Some(&path) = dice.pick(&game.position().moves()) {
            game.play(Action::Move(path)).unwrap();
        }
        for step in game.history.steps() {
            match step {
                Step::Chance(Chance::Bomb(site)) => appeared.record(site.is_some()),
                Step::Chance(Chance::Blast(blast)) => exploded.record(*blast),
                _ => {}
            }
        }
    }
    assert!(appeared.tries > 5_000 && (appeared.fraction() - 0.33).abs() < 0.015, "{appeared:?}");
    assert!(exploded.tries > 15_000 && (exploded.fraction() - 0.10).abs() < 0.007, "{exploded:?}");
}

#[test]
fn it_appears_only_under_the_movers_pieces_outside_the_kotlas() {
    let mut scene = Scene::start(&[Extension::Bomb]);
    for at in [(1, 3), (3, 3), (5, 2)] {
        scene.refuses(Chance::Bomb(Some(cell(at))), Refusal::ImpossibleChance);
    }
    let site = |seed| record(choices(&[Extension::Bomb]), seed).position().bomb();
    assert_eq!((0..100).filter_map(site).collect::<CellSet>(), cells(&[(2, 2), (2, 3), (2, 4), (2, 5)]));
}

#[test]
fn there_is_one_bomb_at_most() {
    let mut scene = armed();
    scene.play(go((2, 1), (3, 1))).play(Chance::Blast(false));
    scene.refuses(Chance::Bomb(Some(cell((4, 3)))), Refusal::ImpossibleChance);
}

#[test]
fn throwing_is_free_and_the_turn_goes_on() {
    armed().play(Action::ThrowBomb(cell((6, 1)))).says("throws the bomb").scores([100, 100]).awaits(One);
}

#[test]
fn it_may_be_thrown_anywhere_but_a_kotla_or_ones_own_pieces() {
    let position = armed().refuses(Action::ThrowBomb(cell((6, 4))), Refusal::BadBombTarget).position;
    let barred = position.geometry().cells() - position.cells_for(Action::ThrowBomb);
    assert_eq!(barred, cells(&[(1, 3), (6, 4), (2, 1), (3, 3)]));
}

#[test]
fn thrown_at_an_enemy_it_is_theirs_to_throw_back() {
    let mut scene = armed();
    scene.play(Action::ThrowBomb(cell((4, 3)))).says("Orange now holds the bomb");
    scene.refuses(Action::ThrowBomb(cell((6, 1))), Refusal::NoBomb).play(go((2, 1), (3, 1)));
    assert_eq!(holders(scene.play(Action::ThrowBomb(cell((3, 1))))), [true, false]);
}

#[test]
fn alone_it_is_nobodys_until_a_piece_picks_it_up() {
    let mut scene = armed();
    assert_eq!(holders(scene.play(go((3, 3), (3, 4))).says("is nobody's")), [false, false]);
    assert!(board_text::board(&scene.position).contains("|? |"));
    assert_eq!(holders(scene.play(go((4, 3), (3, 3)))), [false, true]);
}

#[test]
fn capturing_its_holder_takes_it_over() {
    assert_eq!(holders(armed().play(go((2, 1), (3, 1))).play(go((4, 3), (3, 3)))), [false, true]);
}

#[test]
fn a_blast_removes_the_bomb_and_what_stands_there_for_no_points() {
    let mut scene = armed();
    scene.play(Action::ThrowBomb(cell((4, 3)))).play(go((2, 1), (3, 1))).play(Chance::Blast(true)).says("is blown up");
    scene.shows(["..1...", "......", "x.x...", "......", ".....2", "......"]).scores([104, 100]);
    assert_eq!(scene.position.bomb(), None);
}

#[test]
fn a_mirza_lost_to_it_ends_the_game_on_score() {
    let mut scene = armed();
    scene.play(Action::ThrowBomb(cell((5, 6)))).play(path(3, (2, 1), (3, 1), Way::Over)).play(Chance::Blast(true));
    scene.ended(Some(Two), Ending::MirzaLost(Two));
}

#[test]
fn undo_never_rolls_again() {
    for seed in 0..50 {
        let mut game = record(choices(&[Extension::Bomb]), seed);
        let start = game.history.cursor();
        let rolls = [(1, 2), (1, 4)].map(|to| {
            game.history.seek(start);
            game.play(go((1, 3), to)).unwrap();
            game.history.steps()[start + 1..].to_vec()
        });
        assert_eq!(rolls[0], rolls[1]);
    }
}
