//! A named test for each rule, on the smallest board that shows it. `support::drawn` explains the pictures.

use super::one_round::*;
use crate::rules::CardAction::*;
use crate::rules::Player::{One, Two};
use crate::rules::*;

#[test]
fn the_higher_draw_is_first_and_both_cards_are_discarded() {
    for seed in 0..20 {
        let mut game = new_game(crate::standard_deck(), seed);
        let [Event::Drew { cards, first, .. }] = game.draw_for_first().unwrap()[..] else { panic!() };
        assert!(cards[first].speed() > cards[first.other()].speed());
        assert_eq!((game.phase(), game.undealt_ids().len(), game.discard_ids().len()), (Phase::Place(first), 79, 2));
    }
}

#[test]
fn an_equal_draw_makes_player_one_first() {
    let mut game = new_game(Deck::new(vec![Card::new(5, Forward1); 10]).unwrap(), 0);
    game.draw_for_first().unwrap();
    assert_eq!(game.phase(), Phase::Place(One));
}

#[test]
fn the_second_corner_shares_an_edge_with_the_first_and_flags_lie_opposite() {
    let mut game = new_game(crate::standard_deck(), 0);
    game.draw_for_first().unwrap();
    let (first, second) = (game.first_player(), game.first_player().other());
    assert_eq!(game.place_robot(second, Square::new(1, 1), Direction::East), Err(Refusal::WrongPhase));
    assert_eq!(game.place_robot(first, Square::new(1, 2), Direction::East), Err(Refusal::NotAnOpenCorner));
    game.place_robot(first, Square::new(1, 5), Direction::West).unwrap();
    assert_eq!(game.robot(first), Some(Robot::new(Square::new(1, 5), Direction::West, 5, Square::new(5, 1))));
    assert_eq!(game.open_corners(), [Square::new(5, 5), Square::new(1, 1)]);
    assert_eq!(game.place_robot(second, Square::new(5, 1), Direction::East), Err(Refusal::NotAnOpenCorner));
}

#[test]
fn a_turn_is_five_cards_and_three_rounds_and_the_deck_is_refilled_in_mid_deal() {
    let mut game = new_game(Deck::new(vec![Card::new(5, TurnAround); 10]).unwrap(), 0);
    game.draw_for_first().unwrap();
    game.place_robot(One, Square::new(1, 1), Direction::North).unwrap();
    game.place_robot(Two, Square::new(1, 5), Direction::North).unwrap();
    assert!(matches!(game.deal().unwrap()[0], Event::Reshuffled { cards: 2, .. }));
    for held in [5, 4, 3] {
        assert_eq!((game.hand(One).len(), game.hand(Two).len()), (held, held));
        assert_eq!(game.play_card(Two, 0), Err(Refusal::WrongPhase));
        assert_eq!(game.play_card(One, held), Err(Refusal::NotInHand));
        game.play_card(One, 0).and_then(|_| game.play_card(Two, 0)).unwrap();
        game.finish_round(&mut Ignore);
    }
    assert_eq!((game.phase(), game.discard_ids().len()), (Phase::Deal, 10));
}

#[test]
fn the_faster_card_moves_first_and_its_owner_leads_next() {
    let after = on(&["1> . . .", ". 2^ . ."], Forward1).against(900, Forward1).gives(&[". 1> 2^ ."], [4, 3]);
    assert_eq!(after.game.first_player(), Two);
}

#[test]
fn equal_speeds_keep_the_order() {
    let after = on(&["1v . . 2v"], Forward1).against(500, Forward1).gives(&[". . . .", "1v . . 2v"], [5, 5]);
    assert_eq!(after.game.first_player(), One);
}

#[test]
fn backward_keeps_the_facing() {
    on(&[". . 1> .", "2v . . ."], Backward2).gives(&["1> . . .", "2^ . . ."], [4, 5]);
}

#[test]
fn turns_go_left_right_and_around() {
    on(&["1v . .", ". . 2<"], TurnLeft).gives(&["1> . .", ". . 2>"], [5, 5]);
    on(&["1v . .", ". . 2<"], TurnRight).gives(&["1< . .", ". . 2>"], [5, 5]);
}

#[test]
fn a_wall_blocks_leaving_costs_one_and_ends_the_card() {
    on(&["1> ] . .", ". . . 2<"], Forward3).gives(&[". 1> . .", ". . . 2>"], [4, 5]);
}

#[test]
fn a_wall_does_not_block_entering() {
    on(&["1> [ . .", ". . . 2<"], Forward2).gives(&[". . 1> .", ". . . 2>"], [5, 5]);
}

#[test]
fn two_way_walls_block_entering_before_any_collision() {
    on(&["1> [2v ."], Forward2).under(|rules| rules.with_walls(Walls::Both)).gives(&["1> 2^ ."], [4, 5]);
}

#[test]
fn the_edge_is_a_wall() {
    on(&[". 1> .", "2> . ."], Forward3).gives(&[". . 1>", "2< . ."], [4, 5]);
}

#[test]
fn an_open_edge_drops_a_robot_but_a_wall_there_still_holds() {
    let open = |rules: HouseRules| rules.with_edge(Edge::Pit);
    let after = on(&[". 1> .", "2> . ."], Forward3).under(open).gives(&[". . 1>", "2< . ."], [0, 5]);
    assert_eq!(after.ending(), Some((Two, Victory::Fall)));
    on(&[". 1> ]", "2> . ."], Forward3).under(open).gives(&[". . 1>", "2< . ."], [4, 5]);
}

#[test]
fn shoving_costs_both_one_for_every_square() {
    on(&["1< 2v . ."], Backward2).gives(&[". . 1< 2^"], [3, 3]);
}

#[test]
fn a_pinned_robot_pays_for_the_collision_and_the_wall() {
    let after = on(&["1< 2v] ."], Backward3).gives(&["1< 2^ ."], [4, 3]);
    let expected = [
        "Blue cannot drive east, and stops.",
        "Blue loses 1 health in a collision with Orange (4 left).",
        "Orange loses 1 health in a collision with Blue (4 left).",
        "Orange would be shoved east by Blue, but is blocked.",
        "Orange loses 1 health hitting a wall (3 left).",
    ];
    assert_eq!(after.log()[3..8], expected);
}

#[test]
fn can_move_robot_knows_walls_edges_and_pinned_robots() {
    let game = on(&["1>_ 2v] .", ". O ."], Forward1).game();
    assert_eq!(Direction::ALL.map(|way| game.can_move_robot(One, way)), [false; 4]);
    assert_eq!(Direction::ALL.map(|way| game.can_move_robot(Two, way)), [false, false, true, false]);
    assert!(on(&["1> 2v ."], Forward1).game().can_move_robot(One, Direction::East));
}

#[test]
fn a_pit_catches_a_robot_in_mid_card() {
    let after = on(&["1> O . .", ". . . 2<"], Forward3).gives(&[". 1> . .", ". . . 2>"], [0, 5]);
    assert_eq!(after.ending(), Some((Two, Victory::Fall)));
}

#[test]
fn a_fallen_robot_loses_its_card_and_neither_fires_nor_is_hit() {
    let after = on(&["1> 2< O"], Forward1).gives(&[". 1> 2<"], [4, 0]);
    assert!(after.log().contains(&"Orange has fallen, so its card is lost.".to_owned()));
}

#[test]
fn a_fall_keeps_a_health_that_is_already_below_zero() {
    let below = |rules: HouseRules| rules.with_knockout(Knockout::BelowZero);
    on(&["1> 2< O"], Forward1).under(below).with_health([5, 0]).gives(&[". 1> 2<"], [4, -1]);
}

#[test]
fn a_laser_square_hits_only_a_robot_that_stops_and_each_laser_counts() {
    on(&["1> * . .", ". . . 2<"], Forward2).gives(&[". . 1> .", ". . . 2>"], [5, 5]);
    on(&["1> ** . .", ". . . 2<"], Forward1).gives(&[". 1> . .", ". . . 2>"], [3, 5]);
}

#[test]
fn rotations_add_up() {
    on(&["1> )) . .", ". . . 2<(()"], Forward1).gives(&[". 1< . .", ". . . 2^"], [5, 5]);
}

#[test]
fn laser_and_gear_act_before_the_belt_whatever_the_listed_order() {
    on(&["1> e(* . .", ". . . 2<"], Forward1).gives(&[". . 1^ .", ". . . 2>"], [4, 5]);
}

#[test]
fn a_pit_comes_before_its_squares_other_actions() {
    on(&["1v*)eO . .", ". . 2<"], TurnLeft).gives(&["1> . .", ". . 2>"], [0, 5]);
}

#[test]
fn a_push_costs_one_and_comes_before_the_move() {
    on(&["1> sE . .", ". . . 2<"], Forward1).gives(&[". . 1> .", ". . . 2>"], [4, 5]);
}

#[test]
fn a_failed_push_is_paid_for_and_leaves_the_move() {
    on(&["1> Ne . .", ". . . 2<"], Forward1).gives(&[". . 1> .", ". . . 2>"], [3, 5]);
}

#[test]
fn several_moves_are_tried_in_order_until_one_shifts() {
    on(&["1> nes . .", ". . . 2<"], Forward1).gives(&[". . 1> .", ". . . 2>"], [4, 5]);
}

#[test]
fn the_new_square_turns_and_burns_but_does_not_shift_again() {
    on(&["1> e eE*( .", ". . . 2<"], Forward1).gives(&[". . 1^ .", ". . . 2>"], [4, 5]);
}

#[test]
fn a_belt_can_carry_a_robot_into_a_pit() {
    assert_eq!(
        on(&["1> e O", "2> . ."], Forward1).gives(&[". . 1>", "2< . ."], [0, 5]).ending(),
        Some((Two, Victory::Fall))
    );
}

#[test]
fn a_robot_shoved_off_its_belt_suffers_its_new_square_and_rides_no_further() {
    on(&["1ve 2ve *e ."], TurnAround).gives(&[". 1^ 2^ ."], [4, 3]);
}

#[test]
fn every_push_comes_before_any_move() {
    on(&["1ve 2vS .", ". . ."], TurnAround).gives(&[". 1^ .", ". 2^ ."], [4, 4]);
}

#[test]
fn beams_cross_pits() {
    on(&["1< O 2>"], TurnAround).gives(&["1> . 2<"], [4, 4]);
}

#[test]
fn a_wall_stops_a_beam_one_way_or_under_the_house_rule_both() {
    on(&["1< ] 2>"], TurnAround).gives(&["1> . 2<"], [4, 5]);
    on(&["1< ] 2>"], TurnAround).under(|rules| rules.with_walls(Walls::Both)).gives(&["1> . 2<"], [5, 5]);
}

#[test]
fn a_wall_on_the_shooters_own_square_stops_its_beam() {
    on(&["1<] . 2v"], TurnAround).gives(&["1> . 2^"], [5, 5]);
}

#[test]
fn a_robot_at_zero_still_fires_and_the_first_player_is_out_first() {
    let after = on(&["1< . 2>"], TurnAround).with_health([1, 1]).gives(&["1> . 2<"], [0, 0]);
    assert_eq!(after.ending(), Some((Two, Victory::Knockout)));
}

#[test]
fn under_below_zero_a_robot_at_zero_plays_on() {
    let below = |rules: HouseRules| rules.with_knockout(Knockout::BelowZero);
    assert_eq!(
        on(&["1< . 2>"], TurnAround).under(below).with_health([1, 1]).gives(&["1> . 2<"], [0, 0]).ending(),
        None
    );
}

#[test]
fn a_fall_counts_before_a_knockout() {
    let after = on(&["1> 2< O"], Forward1).with_health([1, 5]).gives(&[". 1> 2<"], [0, 0]);
    assert_eq!(after.ending(), Some((One, Victory::Fall)));
}

#[test]
fn a_knockout_counts_before_a_destination() {
    let after = on(&["1> A* .", ". . 2<"], Forward1).with_health([1, 5]).gives(&[". 1> .", ". . 2>"], [0, 5]);
    assert_eq!(after.ending(), Some((Two, Victory::Knockout)));
}

#[test]
fn the_first_player_wins_when_both_arrive() {
    let after = on(&["1> A .", "2> B ."], Forward1).against(900, Forward1).gives(&[". 1> .", ". 2> ."], [5, 5]);
    assert_eq!(after.ending(), Some((Two, Victory::Destination)));
}

#[test]
fn only_ending_the_round_on_the_destination_wins() {
    assert_eq!(on(&["1> A . .", ". . . 2<"], Forward2).gives(&[". . 1> .", ". . . 2>"], [5, 5]).ending(), None);
    assert_eq!(on(&["1> Ae . .", ". . . 2<"], Forward1).gives(&[". . 1> .", ". . . 2>"], [5, 5]).ending(), None);
}
