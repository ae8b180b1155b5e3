//! The editor's tools, without the window.

use std::collections::BTreeSet;

use strum::{IntoEnumIterator, VariantArray};

use crate::common::dice::Dice;
use crate::race::editor::brush::{Brush, Shape, Tool};
use crate::race::editor::easel::Easel;
use crate::race::editor::patch::Transform;
use crate::race::files::map;
use crate::race::maps::bundled::standard_setup;
use crate::race::maps::mirror::{Flip, Symmetry};
use crate::race::maps::resize::resized;
use crate::rules::SquareAction::{Block, Laser, Move, Pit};
use crate::rules::{Board, Direction, GameState, Player, Preview, Robot, Round, Square, SquareAction};

const TRANSFORMS: [Transform; 3] =
    [Transform::Flip(Flip::LeftRight), Transform::Flip(Flip::TopBottom), Transform::Turn];

fn stroke(easel: &mut Easel, tool: Tool, shape: Shape, from: [i16; 2], to: [i16; 2]) {
    easel.begin(&Brush { tool, shape, adds: false }, from.into(), Direction::East);
    easel.move_to(to.into());
    easel.end();
}

/// A letter for each square: a belt's way, `O` for a pit, `#` for only walls.
fn picture(easel: &Easel) -> Vec<String> {
    let board = easel.draft.board();
    let letter = |square| match board.actions(square) {
        [] => '.',
        actions if actions.contains(&Pit) => 'O',
        [Move(way), ..] => way.to_string().chars().next().unwrap(),
        _ => '#',
    };
    let letters: Vec<char> = board.size().squares().map(letter).collect();
    letters.chunks(board.side().into()).map(String::from_iter).collect()
}

/// One gesture with any tool, which may wander before it ends.
fn scribble(easel: &mut Easel, dice: &mut Dice, tools: &[Tool]) {
    let size = easel.draft.board().size();
    let [from, by, to] = [0; 3].map(|_| size.square_at(dice.below(size.area())));
    let tool = dice.pick(tools).unwrap().clone();
    let brush = Brush { tool, shape: *dice.pick(Shape::VARIANTS).unwrap(), adds: dice.percent(50) };
    match (dice.below(6), easel.copy()) {
        (0, Some(patch)) => easel.paste(patch, from),
        (1, Some(_)) => return easel.transform(*dice.pick(&TRANSFORMS).unwrap()),
        _ => easel.begin(&brush, from, Direction::ALL[dice.below(4)]),
    }
    easel.move_to(by);
    easel.move_to(to);
    easel.end();
}

fn every_tool() -> Vec<Tool> {
    let mut tools = vec![Tool::Erase, Tool::Wall { both_sides: true }, Tool::Stamp(vec![Laser; Board::MOST_ACTIONS])];
    tools.extend(SquareAction::all().map(Tool::Paint));
    tools
}

fn scribbled(seed: u64) -> Easel {
    let dice = &mut Dice::new(seed, "edits", 0);
    let mut easel = Easel::new(Board::empty(5 + dice.below(3) as u16));
    for _ in 0..20 {
        scribble(&mut easel, dice, &every_tool());
    }
    easel
}

#[test]
fn a_line_is_straight_and_an_outline_of_belts_is_a_loop() {
    let mut easel = Easel::new(Board::empty(4));
    stroke(&mut easel, Tool::Paint(Pit), Shape::Line, [4, 1], [1, 4]);
    assert_eq!(picture(&easel), ["...O", "..O.", ".O..", "O..."]);
    easel.at_rest().undo();
    stroke(&mut easel, Tool::Paint(Move(Direction::North)), Shape::Outline, [1, 1], [3, 4]);
    assert_eq!(picture(&easel), ["eees", "n..s", "nwww", "...."]);
}

#[test]
fn a_fill_stops_at_walls_and_at_unlike_squares() {
    let mut easel = Easel::new(Board::empty(4));
    stroke(&mut easel, Tool::Wall { both_sides: false }, Shape::Outline, [1, 1], [2, 2]);
    stroke(&mut easel, Tool::Paint(Move(Direction::East)), Shape::Line, [4, 3], [3, 4]);
    stroke(&mut easel, Tool::Paint(Pit), Shape::Fill, [1, 4], [1, 4]);
    assert_eq!(picture(&easel), [".#OO", "##OO", "OOOn", "OOen"]);
}

#[test]
fn on_a_mirrors_line_a_wall_goes_on_both_sides_and_a_belt_stays_single() {
    let mut easel = Easel::new(Board::empty(3));
    easel.draft.symmetry = Symmetry::Both;
    for walls in [&[Block(Direction::East), Block(Direction::West)][..], &[]] {
        stroke(&mut easel, Tool::Wall { both_sides: false }, Shape::Freehand, [1, 2], [1, 2]);
        assert_eq!(easel.draft.board().actions(Square::new(3, 2)), walls);
    }
    stroke(&mut easel, Tool::Paint(Move(Direction::North)), Shape::Freehand, [1, 1], [1, 2]);
    assert_eq!(picture(&easel), ["eew", "...", "eew"]);
    assert_eq!(easel.draft.board().actions(Square::new(1, 2)).len(), 1);
}

#[test]
fn a_mirrored_map_stays_mirrored_at_any_size_whether_or_not_the_mirror_is_on() {
    let sorted = |actions: Vec<SquareAction>| actions.iter().map(|action| action.name()).collect::<BTreeSet<_>>();
    for seed in 0..60 {
        let dice = &mut Dice::new(seed, "mirrored", 0);
        let symmetry = *dice.pick(&[Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::Both]).unwrap();
        let mut easel = Easel::new(Board::empty(4 + dice.below(5) as u16));
        easel.draft.symmetry = symmetry;
        for _ in 0..10 {
            scribble(&mut easel, dice, &every_tool());
        }
        if dice.percent(50) {
            easel.draft.symmetry = Symmetry::None;
        }
        easel.at_rest().resize(2 + dice.below(10) as u16);
        let board = easel.draft.board();
        for &flip in symmetry.flips() {
            for square in board.size().squares() {
                let image = flip.square(square, board.size());
                // A belt or a gear that was painted on the mirror's own line has no image there.
                let is_on_a_line =
                    Symmetry::Both.flips().iter().any(|line| line.square(square, board.size()) == square);
                let flipped = board.actions(square).iter().map(|&action| flip.action(action)).collect();
                assert!(
                    is_on_a_line || sorted(flipped) == sorted(board.actions(image).to_vec()),
                    "seed {seed}, {square}"
                );
            }
        }
    }
}

#[test]
fn an_odd_line_comes_and_goes_in_the_middle_of_a_mirrored_map() {
    let pits = |board: &Board| -> Vec<i16> {
        board.size().squares().filter(|&square| !board.actions(square).is_empty()).map(Square::column).collect()
    };
    let mut board = Board::empty(6);
    for column in [1, 6] {
        board.set(Square::new(1, column), vec![SquareAction::Pit]);
    }
    for (side, columns) in [(7, [1, 7]), (5, [1, 5]), (9, [2, 8])] {
        assert_eq!(pits(&resized(&board, side, Symmetry::None)), columns);
    }
}

#[test]
fn any_gesture_is_at_most_one_step_of_undo_and_leaves_a_map_that_saves_whole() {
    for seed in 0..40 {
        let dice = &mut Dice::new(seed, "edits", 0);
        let mut easel = Easel::new(Board::empty(6));
        let mut seen = vec![easel.draft.board().clone()];
        for _ in 0..25 {
            easel.draft.symmetry = *dice.pick(&Vec::from_iter(Symmetry::iter())).unwrap();
            if dice.percent(8) {
                easel.at_rest().resize(seen[seen.len() - 1].side() % 9 + 2);
            } else {
                scribble(&mut easel, dice, &every_tool());
            }
            assert_eq!(&crate::read_map(map::write(easel.draft.board())).unwrap(), easel.draft.settled());
            seen.push(easel.draft.board().clone());
        }
        seen.dedup();
        for earlier in seen.iter().rev().skip(1) {
            easel.at_rest().undo();
            assert_eq!(easel.draft.board(), earlier);
        }
        assert!(!easel.draft.can_undo() && seen.len() > 5);
    }
}

#[test]
fn drawing_under_a_mirror_keeps_the_map_mirrored() {
    for seed in 0..30 {
        let dice = &mut Dice::new(seed, "mirror", 0);
        let mut easel = Easel::new(Board::empty(6));
        let symmetry = Symmetry::iter().nth(1 + dice.below(3)).unwrap();
        easel.draft.symmetry = symmetry;
        for _ in 0..15 {
            scribble(&mut easel, dice, &every_tool());
        }
        let drawn = easel.draft.board().clone();
        easel.draft.symmetry = Symmetry::None;
        for &flip in symmetry.flips() {
            easel.select_all();
            easel.transform(Transform::Flip(flip));
            assert_eq!(easel.draft.board(), &drawn);
        }
    }
}

#[test]
fn a_flipped_or_turned_map_plays_as_its_image_and_comes_back_whole() {
    for (seed, transform) in (0..30).zip(TRANSFORMS.into_iter().cycle()) {
        let mut easel = scribbled(seed);
        let drawn = easel.draft.board().clone();
        easel.select_all();
        easel.transform(transform);
        let image = |robot: Robot| match transform {
            Transform::Turn => (drawn.turned(robot.at(), 1), robot.facing().turned(1), robot.health()),
            Transform::Flip(flip) => {
                let Move(facing) = flip.action(Move(robot.facing())) else { unreachable!() };
                (flip.square(robot.at(), drawn.size()), facing, robot.health())
            }
        };
        let drive = |board: &Board, (at, facing, health)| {
            let setup = standard_setup(0);
            let game = GameState::new(board.clone(), setup.deck.value, setup.rules, 0);
            let card = crate::rules::Card::new(1, crate::rules::CardAction::Forward2);
            let round = Round::new([Robot::new(at, facing, health, at); 2].into(), Player::One);
            Preview::of(game.arena(), round, card).unwrap().after[Player::One]
        };
        for (square, facing) in drawn.size().squares().zip(Direction::ALL.into_iter().cycle()) {
            let moved = drive(easel.draft.board(), image(Robot::new(square, facing, 500, square)));
            assert_eq!((moved.at(), moved.facing(), moved.health()), image(drive(&drawn, (square, facing, 500))));
        }
        for _ in 0..3 {
            easel.transform(transform);
        }
        assert_eq!(easel.draft.board(), &drawn);
    }
}
