//! A round with three or four robots.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::support::*;
use crate::common::dice::Dice;
use crate::common::player::ByPlayer;
use crate::race::files::answer::answer_json;
use crate::race::files::question::RoundQuestion;
use crate::race::forecast::Forecast;
use crate::race::narration::{headlines, sentences};
use crate::rules::*;

/// Robots on a 6×6 board, each as (row, column, facing, health, card). They move in the order of their numbers.
fn question(tiles: Value, robots: &[(i16, i16, &str, i32, &str)]) -> Value {
    let robot = |&(row, column, facing, health, _)| json!({"at": [row, column], "facing": facing, "health": health, "goal": [6, 6]});
    let card = |(place, robot): (usize, &(_, _, _, _, &str))| json!({"speed": 90 - 10 * place, "action": robot.4});
    json!({
        "size": 6,
        "tiles": tiles,
        "robots": robots.iter().map(robot).collect::<Vec<_>>(),
        "cards": robots.iter().enumerate().map(card).collect::<Vec<_>>(),
    })
}

/// The referee's answer, and its log as one text.
fn ask(question: &Value) -> (Value, String) {
    let question = RoundQuestion::read(&question.to_string(), None).unwrap();
    let (round, events) = question.play();
    let names = ByPlayer::from_list(&["Ann", "Bo", "Cy", "Di"][..round.robots.count().get()]).unwrap();
    let log: Vec<String> = sentences(&events, names).into_iter().map(|line| line.text).collect();
    (answer_json(&question.position, round, &events), log.join("\n"))
}

fn each(answer: &Value, key: &str) -> Value {
    answer["robots"].as_array().unwrap().iter().map(|robot| robot[key].clone()).collect()
}

/// Player 1 backs into the other three, who end up facing south, where they hit nobody.
fn line_of_four(tiles: Value) -> Value {
    let idle = |column| (2, column, "north", 5, "Turn Around");
    question(tiles, &[(2, 1, "west", 5, "Backward 1"), idle(2), idle(3), idle(4)])
}

#[test]
fn a_line_moves_as_one_and_the_log_says_who_shoved_whom() {
    let (answer, log) = ask(&line_of_four(json!({})));
    assert_eq!(each(&answer, "at"), json!([[2, 2], [2, 3], [2, 4], [2, 5]]));
    assert_eq!(each(&answer, "health"), json!([4, 3, 3, 4]));
    for words in ["Cy goes third, at speed 70", "Di is shoved east by Cy", "Bo loses 1 health in a collision with Cy"] {
        assert!(log.contains(words), "{log}");
    }
}

#[test]
fn the_headlines_name_each_blow_once_and_the_right_way_round() {
    let mut question = line_of_four(json!({"2,6": "Pit"}));
    question["cards"][0]["action"] = json!("Backward 2");
    let (_, events) = RoundQuestion::read(&question.to_string(), None).unwrap().play();
    let lines = headlines(events.into_iter(), ByPlayer::from_list(&["Ann", "Bo", "Cy", "Di"]).unwrap());
    assert_eq!(lines, ["Ann rams Bo.", "Bo rams Cy.", "Cy rams Di.", "Di falls.", "Di is out."]);
}

#[test]
fn a_cards_caption_says_which_rival_it_hits() {
    let caption = |question: Value| {
        let game = RoundQuestion::read(&question.to_string(), None).unwrap().as_turn().game();
        Forecast::of(&game).unwrap().outlooks[0].caption()
    };
    let idle = |row, column| (row, column, "north", 5, "Turn Around");
    let shooter = (2, 1, "north", 5, "Turn Right 90");
    assert_eq!(caption(question(json!({}), &[shooter, idle(4, 2), idle(2, 4)])), "Hits Green");
    assert_eq!(caption(question(json!({}), &[shooter, idle(2, 4)])), "Hits them");
    let backs_into_one_and_shoots_another = (2, 3, "west", 5, "Backward 1");
    let both = question(json!({}), &[backs_into_one_and_shoots_another, idle(2, 4), idle(2, 1)]);
    assert_eq!(caption(both), "Loses 1, hits a rival");
}

#[test]
fn a_wall_stops_the_line_where_it_stands_and_spares_those_beyond() {
    let (answer, log) = ask(&line_of_four(json!({"2,3": "Block East"})));
    assert_eq!(each(&answer, "at"), json!([[2, 1], [2, 2], [2, 3], [2, 4]]));
    assert_eq!(each(&answer, "health"), json!([4, 3, 3, 5]));
    assert!(log.contains("Cy would be shoved east by Bo, but is blocked"), "{log}");
}

#[test]
fn a_robot_that_falls_leaves_and_the_race_goes_on() {
    let (answer, log) = ask(&line_of_four(json!({"2,5": "Pit"})));
    assert_eq!(
        (&answer["left"], &answer["order"], &answer["winner"]),
        (&json!([4]), &json!([1, 2, 3, 4]), &json!(null))
    );
    assert!(log.ends_with("Di is out of the race."), "{log}");
}

#[test]
fn a_beam_stops_at_the_first_robot_and_one_that_has_left_is_not_there() {
    let idle = |column| (1, column, "north", 5, "Turn Around");
    let mut question = question(json!({}), &[(1, 1, "west", 5, "Turn Around"), idle(3), idle(4), idle(5)]);
    let (answer, log) = ask(&question);
    assert_eq!(each(&answer, "health"), json!([5, 4, 5, 5]));
    assert!(log.contains("Ann fires east and hits Bo.\nBo loses 1 health to Ann's laser"), "{log}");
    (question["robots"][1], question["cards"][1]) = (Value::Null, Value::Null);
    assert_eq!(each(&ask(&question).0, "health"), json!([5, null, 4, 5]));
}

#[test]
fn when_all_are_out_the_fallen_leave_first_and_the_last_one_left_wins() {
    let robots = [(1, 1, "north", 1, "Forward 1"), (1, 3, "north", 1, "Forward 1"), (4, 5, "south", 5, "Forward 1")];
    let (answer, log) = ask(&question(json!({"5,5": "Pit"}), &robots));
    assert_eq!((&answer["left"], &answer["winner"]), (&json!([3, 1]), &json!(2)));
    assert!(log.ends_with("Bo wins: both are out of health, and Ann, who moved first, is out first."), "{log}");
}

#[test]
fn a_robot_with_no_square_to_reboot_on_leaves() {
    let robots = [(1, 1, "north", 5, "Turn Left"), (1, 2, "north", 5, "Turn Right"), (2, 1, "south", 5, "Turn Right")];
    let mut question = question(json!({"2,1": "Pit", "2,2": "Pit"}), &robots);
    question["size"] = json!(2);
    question["rules"] = json!({"out": "reboots"});
    for robot in question["robots"].as_array_mut().unwrap() {
        robot["goal"] = json!([2, 2]);
    }
    let (answer, _) = ask(&question);
    assert_eq!((&answer["left"], &answer["winner"]), (&json!([3]), &json!(null)));
}

#[test]
fn a_question_that_is_wrong_for_its_number_of_robots_is_refused_with_the_cause() {
    let good = line_of_four(json!({}));
    let (robot, card) = (&good["robots"][0], &good["cards"][0]);
    for (key, value, cause) in [
        ("robots", json!([robot, null, null, null, null]), "two, three or four, but lists 5"),
        ("robots", json!([robot, null, robot, null]), "robots 1 and 3 are both on"),
        ("robots", json!([robot, null, null, null]), "at least two robots must still be racing"),
        ("cards", json!([card, card, card]), "'cards' must list four, as 'robots' does, but lists 3"),
        ("cards", json!([card, null, card, card]), "player 2 must be null in both"),
        ("order", json!([1, 2, 3]), "each player who is still racing once"),
        ("order", json!([1, 2, 2, 4]), "each player who is still racing once"),
        ("order", json!([1, 2, 3, 5]), "each player who is still racing once"),
        ("first", json!(2), "'order' takes the place of 'first'"),
    ] {
        let mut bad = good.clone();
        bad[key] = value;
        let error = RoundQuestion::read(&bad.to_string(), None).expect_err(cause);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_game_for_two_has_nothing_for_a_third_player() {
    let mut game = wild_game(1).history.state_at(4);
    let third = Player::Three;
    assert_eq!((game.robot(third), game.next_goal(third), game.hand(third)), (None, None, Vec::new()));
    assert!(!game.can_move_robot(third, Direction::East));
    assert_eq!(game.play_card(third, 0), Err(Refusal::WrongPhase));
}

/// Robots on squares of their own, in any order.
fn wild_round(racers: usize, arena: Arena, dice: &mut Dice) -> Round {
    let mut free: Vec<Square> = arena.board.size().squares().collect();
    let flag = free[0];
    let mut robot = |_| {
        let at = free.swap_remove(dice.below(free.len()));
        Robot::new(at, *dice.pick(&Direction::ALL).unwrap(), arena.rules.health.into(), flag)
    };
    let robots = ByPlayer::from_list(&(0..racers).map(&mut robot).collect::<Vec<_>>()).unwrap();
    let mut players: Vec<Player> = robots.players().collect();
    dice.shuffle(&mut players);
    Round::in_order(robots, Order::of(players))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_question_is_refused_or_answered_for_each_robot(seed: u64) {
        let line = mangled(&line_of_four(json!({"2,5": "Pit"})).to_string(), seed);
        match RoundQuestion::read(&String::from_utf8_lossy(&line), None) {
            Ok(question) => {
                let (round, events) = question.play();
                prop_assert_eq!(each(&answer_json(&question.position, round, &events), "at").as_array().unwrap().len(), round.robots.count().get());
            }
            Err(why) => prop_assert!(!why.is_empty()),
        }
    }

    #[test]
    fn robots_stay_apart_and_a_phase_at_a_time_equals_all_at_once(seed: u64, racers in 2..=4_usize) {
        let setup = wild_setup(seed);
        let board = setup.map.value.as_played(setup.rules);
        let arena = Arena { board: &board, rules: setup.rules };
        let dice = &mut Dice::new(seed, "crowd", 0);
        let mut round = wild_round(racers, arena, dice);
        for _ in 0..20 {
            while let Phase::Play(_) = round.next() {
                round.play(*dice.pick(setup.deck.value.cards()).unwrap(), &mut Ignore);
            }
            let speeds: Vec<u32> = round.order.iter().map(|&player| round.card(player).unwrap().speed()).collect();
            prop_assert!(speeds.is_sorted_by(|faster, slower| faster >= slower));
            let (mut at_once, mut unheard) = (round, round);
            let (mut all_events, mut events) = (Vec::new(), Vec::new());
            at_once.finish(arena, &mut all_events);
            unheard.finish(arena, &mut Ignore);
            while round.next().is_resolving() {
                round.advance(arena, &mut events);
                let standing = round.order.iter().map(|&player| round.robots[player]).filter(|robot| !robot.has_fallen());
                let squares: Vec<Square> = standing.map(Robot::at).collect();
                for (index, square) in squares.iter().enumerate() {
                    prop_assert!(board.size().contains(*square) && !squares[..index].contains(square));
                }
            }
            prop_assert_eq!((at_once, unheard, all_events), (round, round, events));
            if let Phase::Over(_) = round.next() {
                break;
            }
            prop_assert!(round.order.len() >= 2);
            prop_assert!(round.order.iter().all(|&player| !setup.rules.is_out(round.robots[player])));
        }
    }
}
