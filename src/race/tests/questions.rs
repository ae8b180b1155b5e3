//! What `referee` and `advise` answer to one line.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::support::{mangled, seeded};
use crate::cli::{advise, referee};

fn question() -> Value {
    serde_json::from_str(include_str!("../../../tests/roborace/question.json")).unwrap()
}

#[test]
fn referee_refuses_impossible_positions() {
    for (path, value, words) in [
        ("/robots/0/at", json!([1, 3]), "robots 1 and 2 are both on"),
        ("/robots/0/at", json!([0, 1]), "off the 4×4 board"),
        ("/robots/1/facing", json!("up"), "unknown facing"),
        ("/size", json!(100_000), "from 2 to 128"),
        ("/cards", json!([]), "must list two"),
    ] {
        let mut line = question();
        *line.pointer_mut(path).unwrap() = value;
        assert!(referee::answer(&line.to_string(), None).unwrap_err().contains(words), "{line}");
    }
}

#[test]
fn referee_gives_home_and_passed_only_under_rallys_rules() {
    let mut line = question();
    line["rules"] = json!({"checkpoint": "centre", "out": "reboots", "health": 9});
    line["robots"][0]["health"] = json!(1);
    line["robots"][1]["passed"] = json!(true);
    line["robots"][1]["home"] = json!([2, 2]);
    let robots = &referee::answer(&line.to_string(), None).unwrap()["robots"];
    let rebooted =
        json!({"at": [3, 3], "facing": "east", "health": 9, "fallen": false, "home": [3, 3], "passed": false});
    assert_eq!((&robots[0], &robots[1]["home"], &robots[1]["passed"]), (&rebooted, &json!([2, 2]), &json!(true)));
    line["robots"][1]["home"] = json!([5, 2]);
    assert!(referee::answer(&line.to_string(), None).unwrap_err().contains("'home' is row 5, column 2, off"));
}

#[test]
fn advise_takes_hands_of_up_to_seven() {
    let with_turns = |turns: usize| {
        let mut hand = vec![json!({"speed": 1, "action": "Turn Around"}); turns];
        hand.push(json!({"speed": 2, "action": "Forward 1"}));
        let mut line = question();
        line["hands"][0] = json!(hand);
        advise::answer(&line.to_string(), None)
    };
    assert_eq!(with_turns(6).unwrap()["card"], 6);
    assert!(with_turns(7).unwrap_err().contains("a hand has 8 cards"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mangled_line_gets_an_answer_or_a_reason(seed: u64) {
        let line = String::from_utf8_lossy(&mangled(&question().to_string(), seed)).into_owned();
        for answer in [referee::answer(&line, None), advise::answer(&line, None)] {
            prop_assert!(answer.map_or_else(|why| !why.is_empty(), |answer| answer.is_object()));
        }
    }
}
