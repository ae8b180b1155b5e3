//! The base game, board sizes and wrap.

use strum::VariantArray;

use super::scene::*;
use crate::dastan::files::board_text;

const APART: [&str; 6] = ["..1...", "......", "..x...", "...o..", "......", "...2.."];

#[test]
fn the_move_tree_has_its_known_sizes() {
    let start = Scene::start(&[]).position;
    assert_eq!([1, 2, 3, 4].map(|depth| perft(&start, depth)), [45, 2_340, 96_630, 4_377_439]);
}

#[test]
fn each_option_reaches_its_own_squares() {
    let reach = |option| Scene::drawn(&[], [option; 2], APART).reach((3, 3));
    assert_eq!(reach(Ryott), cells(&[(2, 3), (4, 3), (3, 2), (3, 4)]));
    assert_eq!(reach(Chowkidar), cells(&[(2, 2), (2, 4), (4, 2), (4, 4), (3, 1), (3, 5)]));
    assert_eq!(reach(Faujdar), cells(&[(3, 1), (3, 2), (3, 4), (3, 5)]));
    assert_eq!(reach(Cuirassier), cells(&[(4, 3), (5, 3), (4, 1), (4, 5)]));
    assert_eq!(reach(Jazair), cells(&[(5, 3), (5, 1), (5, 5), (3, 1), (3, 5), (2, 2), (2, 4)]));
}

#[test]
fn forward_is_the_other_way_for_player_2() {
    let mut scene = Scene::drawn(&[], [Ryott, Cuirassier], APART);
    assert_eq!(scene.play(go((3, 3), (2, 3))).reach((4, 4)), cells(&[(3, 4), (2, 4), (3, 2), (3, 6)]));
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    Scene::start(&[])
        .refuses(go((2, 2), (2, 3)), Refusal::OwnPiece)
        .refuses(go((5, 2), (4, 2)), Refusal::NoPiece(cell((5, 2))))
        .refuses(go((2, 2), (4, 2)), Refusal::OutOfReach { option: Ryott, from: cell((2, 2)), to: cell((4, 2)) })
        .refuses(go((2, 5), (2, 7)), Refusal::OffBoard(cell((2, 7))))
        .refuses(path(4, (2, 2), (2, 1), Way::Over), Refusal::SlotTooDeep(Slot::Fourth))
        .refuses(Action::Pass, Refusal::MustMove)
        .refuses(Chance::Offer(Ryott), Refusal::ImpossibleChance);
}

#[test]
fn slots_cost_1_4_and_7_and_the_option_goes_to_the_back() {
    for (number, to, score, queue) in [
        (1, (3, 2), 104, [Chowkidar, Cuirassier, Faujdar, Jazair, Ryott]),
        (2, (3, 1), 101, [Ryott, Cuirassier, Faujdar, Jazair, Chowkidar]),
        (3, (4, 2), 98, [Ryott, Chowkidar, Faujdar, Jazair, Cuirassier]),
    ] {
        let position = Scene::start(&[]).play(path(number, (2, 2), to, Way::Over)).scores([score, 100]).position;
        assert_eq!(position.queue(One), Queue(queue));
    }
}

#[test]
fn the_offer_overwrites_a_slot_as_often_as_wanted() {
    let mut scene = Scene::start(&[]);
    for (number, next, score) in [(1, Ryott, 92), (2, Faujdar, 86), (3, Ryott, 82), (4, Ryott, 80), (5, Jazair, 80)] {
        scene.play(Action::TakeOffer(slot(number))).play(Chance::Offer(next)).scores([score, 100]).awaits(One);
    }
    assert_eq!(scene.position.queue(One), Queue([Jazair, Ryott, Faujdar, Ryott, Ryott]));
}

#[test]
fn undo_never_redraws_an_offer() {
    let mut offers = Vec::new();
    for seed in 0..40 {
        let mut game = record(Choices::default(), seed);
        game.play(Action::TakeOffer(Slot::Fifth)).unwrap();
        offers.push(game.position().offer());
        game.history.seek(0);
        game.play(go((2, 2), (3, 2))).unwrap();
        game.play(Action::TakeOffer(Slot::First)).unwrap();
        assert_eq!(offers.last(), Some(&game.position().offer()));
    }
    assert!(MoveOption::VARIANTS.iter().all(|option| offers.contains(option)));
}

#[test]
fn captures_and_kotlas_pay_and_the_log_itemises_them() {
    Scene::drawn(&[], [Ryott; 2], ["..1...", "......", "......", "......", "...x..", "2..o.."])
        .play(go((5, 4), (6, 4)))
        .says("Blue scores +6 (−1 for slot 1, +1 for capturing a piece, +5 for their Kotla, +1 for the enemy Kotla).")
        .scores([106, 100]);
}

#[test]
fn capturing_the_mirza_ends_the_game() {
    Scene::drawn(&[], [Ryott; 2], ["1.....", "......", "......", "......", "x.....", "2....."])
        .play(go((5, 1), (6, 1)))
        .scores([104, 100])
        .ended(Some(One), Ending::MirzaLost(Two));
}

#[test]
fn whoever_ends_the_game_can_lose_or_draw() {
    let near = || Scene::drawn(&[], [Ryott; 2], ["......", "......", "......", "......", "...1..", "2....."]);
    near().play(go((5, 4), (6, 4))).ended(None, Ending::MirzaOnEnemyKotla(One));
    let mut scene = near();
    scene.play(path(2, (5, 4), (6, 4), Way::Over)).ended(Some(Two), Ending::MirzaOnEnemyKotla(One));
    scene.refuses(Action::Resign, Refusal::GameOver);
}

#[test]
fn a_pass_scores_nothing_and_two_in_a_row_end_the_game() {
    Scene::drawn(&[], [Cuirassier; 2], ["2.....", "......", "......", "......", "......", "1....."])
        .play(Action::Pass)
        .scores([100, 100])
        .play(Action::Pass)
        .ended(None, Ending::TwoPasses);
}

#[test]
fn resigning_loses_whatever_the_score() {
    let mut scene = Scene::start(&[]);
    scene.play(go((2, 2), (3, 2))).play(path(3, (5, 2), (3, 4), Way::Over)).scores([104, 98]);
    scene.play(Action::Resign).ended(Some(Two), Ending::Resignation(One));
}

#[test]
fn a_move_limit_ends_the_game_on_score() {
    let mut scene = Scene::of(&Choices { limit: Some(2), ..Choices::default() }.deal(0).unwrap());
    scene.play(go((2, 2), (3, 2))).play(path(2, (5, 2), (4, 1), Way::Over)).ended(Some(One), Ending::MoveLimit);
}

#[test]
fn every_size_starts_as_ruled() {
    for (columns, pieces, kotlas) in [
        (6, ".!!!!.", [&[3][..], &[4]]),
        (7, ".!!!!!.", [&[4], &[4]]),
        (8, ".!!!!!!.", [&[4], &[5]]),
        (9, ".!!!.!!!.", [&[3, 7], &[3, 7]]),
        (10, ".!!!..!!!.", [&[3, 8], &[3, 8]]),
    ] {
        for rows in SIDES {
            let size = Size::new(rows, columns);
            let starts = (0..20).map(|seed| *record(Choices { size, ..Choices::default() }, seed).position());
            let starts: Vec<Position> = starts.collect();
            let board = board_text::pieces(&starts[0]);
            assert_eq!([&board[1], &board[board.len() - 2]], [pieces, &pieces.replace('!', "\"")]);
            for (player, row) in [(One, 1), (Two, rows as i16)] {
                let expected: CellSet =
                    BySide::from_array(kotlas)[player].iter().map(|&column| cell((row, column))).collect();
                let mirzas: CellSet = starts.iter().filter_map(|start| start.place(Piece::mirza(player))).collect();
                assert_eq!((starts[0].kotlas(player), mirzas), (expected, expected));
                assert_eq!(starts[0].pieces(player).len(), pieces.matches('!').count() + 1);
            }
        }
    }
}

#[test]
fn other_sizes_are_refused() {
    for size in [Size::new(5, 6), Size::new(6, 11), Size::new(0, 0), Size::square(u16::MAX)] {
        let fault = Choices { size, ..Choices::default() }.deal(0).unwrap_err();
        assert_eq!(fault.to_string(), format!("a board has 6 to 10 rows and 6 to 10 columns, not {size}"));
    }
}

#[test]
fn each_of_two_kotlas_pays() {
    let picture = ["..1......", "......x..", ".........", ".........", ".........", "2.x...x.."];
    Scene::drawn(&[], [Ryott; 2], picture).play(go((2, 7), (1, 7))).scores([100 - 1 + 5 + 5 + 1 + 1, 100]);
}

#[test]
fn wrap_joins_the_sides_but_not_the_ends() {
    let mut scene = Scene::start(&[Extension::Wrap]);
    assert_eq!(scene.reach((1, 3)), cells(&[(1, 2), (1, 4)]));
    scene.play(path(3, (2, 5), (3, 1), Way::Over));
    let geometry = scene.position.geometry();
    assert_eq!(geometry.distance(cell((2, 5)), cell((3, 1))), 3);
    assert_eq!(geometry.on_or_next_to(cell((1, 1))), cells(&[(1, 6), (1, 1), (1, 2), (2, 6), (2, 1), (2, 2)]));
}

#[test]
fn the_board_is_copied_in_the_console_programs_symbols() {
    let expected = [
        "   1  2  3  4  5  6",
        "  -------------------",
        "1 |  |  |K1|  |  |  |",
        "2 |  | !| !| !| !|  |",
        "3 |  |  |  |  |  |  |",
        "4 |  |  |  |  |  |  |",
        "5 |  | \"| \"| \"| \"|  |",
        "6 |  |  |  |k2|  |  |",
        "  -------------------",
    ];
    assert_eq!(board_text::board(&Scene::start(&[]).position).lines().collect::<Vec<_>>(), expected);
}
