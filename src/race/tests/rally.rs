//! A named test for each of Rally's rules, on the smallest board that shows it. `support::drawn` explains the pictures.

use super::one_round::*;
use super::support::drawn;
use crate::race::forecast::Forecast;
use crate::race::maps::warnings::summary;
use crate::rules::CardAction::*;
use crate::rules::Player::{One, Two};
use crate::rules::*;

fn rally(rows: &'static [&'static str], action: CardAction) -> Case {
    on(rows, action).under(|_| HouseRules::rally())
}

fn robot(after: &After, player: Player) -> Robot {
    after.game.robot(player).unwrap()
}

fn placed(deck_size: u32, rules: HouseRules) -> GameState {
    let deck = Deck::new((0..deck_size).map(|speed| Card::new(speed, TurnAround)).collect()).unwrap();
    let mut game = GameState::new(Board::empty(3), deck, rules, 1);
    game.draw_for_first().unwrap();
    while let Phase::Place(player) = game.phase() {
        game.place_robot(player, game.open_corners()[0], Direction::North).unwrap();
    }
    game
}

#[test]
fn seven_cards_are_dealt_and_three_played() {
    let mut game = placed(14, HouseRules::rally());
    game.deal().unwrap();
    assert_eq!(Player::BOTH.map(|player| game.hand(player).len()), [7, 7]);
    let mut played = 0;
    while let Phase::Play(player) = game.phase() {
        game.play_card(player, 0).unwrap();
        game.finish_round(&mut Ignore);
        played += 1;
    }
    assert_eq!((played, game.phase(), game.hand(One).len()), (6, Phase::Deal, 0));
}

#[test]
fn a_hand_has_five_to_seven_cards() {
    let allowed = [4, 5, 6, 7, 8].map(|cards| HouseRules::default().with_hand_size(cards).is_some());
    assert_eq!(allowed, [false, true, true, true, false]);
}

#[test]
fn a_deck_too_small_for_the_hands_is_refused_with_both_counts() {
    for hand in HouseRules::HAND_SIZES {
        let needed = 2 * u32::from(hand);
        let rules = HouseRules::default().with_hand_size(hand).unwrap();
        assert!(placed(needed, rules).deal().is_ok());
        for cards in *Deck::SIZES.start() as u32..needed {
            let mut game = placed(cards, rules);
            let refusal = game.deal().unwrap_err();
            assert!(refusal.is_deck_too_small());
            assert_eq!(
                refusal.to_string(),
                format!("the deck has {cards} cards, and two hands of {hand} need {needed}")
            );
            assert_eq!(game, placed(cards, rules));
        }
    }
}

#[test]
fn a_preset_sets_its_three_rules_and_leaves_the_rest() {
    let hidden = HouseRules::default().with_hands(Hands::Hidden);
    assert_eq!(Preset::Rally.applied_to(hidden), HouseRules::rally().with_hands(Hands::Hidden));
    assert_eq!(Preset::of(hidden), Some(Preset::Lab));
    assert_eq!(Preset::of(hidden.with_out(Out::Reboots)), None);
}

#[test]
fn the_pad_is_one_square_or_on_an_even_board_four() {
    let pad = |side, rules| Board::empty(side).pad(rules).into_iter().map(<[i16; 2]>::from).collect::<Vec<_>>();
    assert_eq!(pad(5, HouseRules::rally()), [[3, 3]]);
    assert_eq!(pad(4, HouseRules::rally()), [[2, 2], [2, 3], [3, 2], [3, 3]]);
    assert!(pad(5, HouseRules::default()).is_empty());
}

#[test]
fn ending_a_round_on_the_pad_passes_it_and_makes_it_home() {
    let after = rally(&[". . 2v", "1> . ."], Forward1).gives(&[". . 2^", ". 1> ."], [5, 5]);
    assert_eq!((robot(&after, One).has_passed(), robot(&after, One).home()), (true, Square::new(2, 2)));
    assert_eq!(Player::BOTH.map(|player| after.game.next_goal(player)), [Some(Goal::Flag), Some(Goal::Pad)]);
    assert_eq!(after.log().last().unwrap(), "Blue passes the pad on row 2, column 2, and its flag now counts.");
}

#[test]
fn driving_across_the_pad_does_not_pass_it() {
    let after = rally(&[". . 2v", "1> . ."], Forward2).gives(&[". . 2^", ". . 1>"], [5, 5]);
    assert!(!robot(&after, One).has_passed());
}

#[test]
fn a_robot_passes_once_and_keeps_that_home() {
    let after = rally(&[". . . 2v", ". 1>P . ."], Forward1).gives(&[". . . 2^", ". . 1> ."], [5, 5]);
    assert_eq!(robot(&after, One).home(), Square::new(2, 2));
    assert!(!after.events.iter().any(|event| matches!(event, Event::Passed { .. })));
}

#[test]
fn the_pad_keeps_its_walls_and_loses_every_other_action() {
    rally(&[". . 2v", "1> O*)sS] ."], Forward2).gives(&[". . 2^", ". 1> ."], [4, 5]);
}

#[test]
fn a_flag_counts_only_after_the_pad() {
    let before = rally(&["1> A .", ". . .", ". 2^ ."], Forward1).gives(&[". 1> .", ". . .", ". 2v ."], [5, 5]);
    let after = rally(&["1> A .", ". P .", ". 2^ ."], Forward1).gives(&[". 1> .", ". . .", ". 2v ."], [5, 5]);
    assert_eq!((before.ending(), after.ending()), (None, Some((One, Victory::Destination))));
}

#[test]
fn a_robot_that_falls_returns_home_with_its_facing_and_starting_health() {
    let case = rally(&["a . 2v", ". . .", "1> O ."], Forward1).under(|rules| rules.with_health(9).unwrap());
    let after = case.gives(&["1> . 2^"], [9, 5]);
    assert!(after.ending().is_none() && !robot(&after, One).has_fallen());
    assert_eq!(after.log().last().unwrap(), "Blue reboots at home, on row 1, column 1, with 9 health.");
}

#[test]
fn a_robot_out_of_health_after_the_pad_returns_to_the_pad() {
    let after = rally(&["1^ . 2v", ". P ."], Forward1).with_health([1, 5]).gives(&[". . 2^", ". 1^ ."], [5, 5]);
    assert!(robot(&after, One).has_passed());
}

#[test]
fn a_taken_home_gives_the_nearest_square_by_row_and_then_column() {
    rally(&["1> O .", ". 2vP ."], Forward1).gives(&[". . .", "1> 2^ ."], [5, 5]);
    rally(&[". . .", ". 2vP .", "1> O ."], Forward1).gives(&[". 1> .", ". 2^ ."], [5, 5]);
}

#[test]
fn the_square_of_a_reboot_does_nothing_that_round() {
    rally(&["a*)e . 2v", ". . .", "1> O ."], Forward1).gives(&["1> . 2^"], [5, 5]);
}

#[test]
fn two_robots_with_one_home_return_in_player_order() {
    let case = || rally(&[". . .", ". PQ .", "1> O 2<"], Forward1);
    case().against(100, Forward1).gives(&[". 2< .", ". 1> ."], [5, 5]);
    case().against(900, Forward1).gives(&[". 1> .", ". 2< ."], [5, 5]);
}

#[test]
fn a_robot_that_is_out_neither_passes_nor_wins() {
    let on_pad = rally(&["a . 2v", "1> ] ."], Forward2).with_health([1, 5]).gives(&["1> . 2^"], [5, 5]);
    assert!(!robot(&on_pad, One).has_passed());
    let on_flag = rally(&["1> A* 2v", ". P ."], Forward1).with_health([1, 5]).gives(&[". . 2^", ". 1> ."], [5, 4]);
    assert_eq!(on_flag.ending(), None);
}

#[test]
fn a_win_comes_before_any_reboot() {
    let case = rally(&["1> A .", ". P .", "2> O ."], Forward1).against(900, Forward1);
    let after = case.gives(&[". 1> .", ". . .", ". 2> ."], [5, 0]);
    assert!(after.ending() == Some((One, Victory::Destination)) && robot(&after, Two).has_fallen());
}

#[test]
fn with_no_square_to_return_to_a_robot_loses() {
    let case = on(&["1> O", "O 2^"], Forward1).under(|rules| rules.with_out(Out::Reboots));
    // The robot starts on a pit only because the position is made up.
    let stranded = on(&["1>O O", "O 2^"], Forward1).under(|rules| rules.with_out(Out::Reboots));
    assert_eq!(case.gives(&["1> .", ". 2v"], [5, 5]).ending(), None);
    let after = stranded.gives(&[". 1>", ". 2v"], [0, 5]);
    assert_eq!(after.ending(), Some((Two, Victory::Knockout)));
    assert_eq!(after.log().last().unwrap(), "Orange wins: Blue has no square on which to reboot.");
}

#[test]
fn with_the_checkpoint_alone_a_fall_still_loses_and_nothing_else_happens() {
    let case = on(&["1> O .", "2> . ."], Forward1).against(100, Forward1);
    let after = case.under(|rules| rules.with_checkpoint(Checkpoint::Centre)).gives(&[". 1> .", ". 2> ."], [0, 5]);
    assert!(after.ending() == Some((Two, Victory::Fall)) && !robot(&after, Two).has_passed());
}

#[test]
fn with_reboots_alone_the_flag_counts_at_once() {
    let case = on(&["1> A .", ". . .", ". 2^ ."], Forward1).under(|rules| rules.with_out(Out::Reboots));
    assert_eq!(case.gives(&[". 1> .", ". . .", ". 2v ."], [5, 5]).ending(), Some((One, Victory::Destination)));
}

#[test]
fn a_card_says_when_it_passes_or_reboots() {
    let words = |rows| Forecast::of(&rally(rows, Forward1).game()).unwrap().outlooks[0].caption();
    assert_eq!(words(&[". . 2v", "1> . ."]), "Passes the pad");
    assert_eq!(words(&["1> O 2v"]), "Falls, reboots");
    assert!(!words(&["1> A 2v"]).contains("Wins"));
    assert_eq!(words(&["1> A 2v", ". P ."]), "Wins");
}

#[test]
fn the_warnings_know_the_pad() {
    let fenced_in = drawn(&[". . . . .", ". . O . .", ". O . O .", ". . O . ."]).0;
    assert!(!summary(&fenced_in, HouseRules::default()).concat().contains("reached"));
    let found = summary(&fenced_in, HouseRules::rally());
    assert_eq!(found.iter().filter(|line| line.contains("the pad cannot be reached")).count(), 4, "{found:?}");

    let covered = drawn(&[". . .", ". O* ."]).0;
    assert_eq!(summary(&covered, HouseRules::default()).len(), 1);
    assert_eq!(summary(&covered, HouseRules::rally()), [""; 0]);
}
