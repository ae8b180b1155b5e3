//! The save format.

use std::fs;

use proptest::prelude::*;
use roborace::common::dice::Dice;
use roborace::common::text::decode;
use roborace::race::files::save;
use serde_json::{Value, json};

use crate::support::*;

fn first_version() -> String {
    fs::read_to_string(sample("save-v1.json")).unwrap()
}

fn refusal(change: impl FnOnce(&mut Value)) -> String {
    let mut save: Value = serde_json::from_str(&first_version()).unwrap();
    change(&mut save);
    save::read(&save.to_string()).err().expect("it is refused").to_string()
}

/// Any change to the rules or their wording shows here as a diff.
#[test]
fn version_one_opens_and_tells_the_same_story() {
    let transcript = fs::read_to_string(sample("save-v1.transcript")).unwrap();
    assert_eq!(save::read(&first_version()).unwrap().transcript(), transcript.lines().collect::<Vec<_>>());
}

#[test]
fn a_save_replays_its_own_deals_and_not_the_seeds() {
    let reseeded = first_version().replacen("\"seed\": ", "\"seed\": 1", 1);
    assert_eq!(save::read(&reseeded).unwrap().log(), save::read(&first_version()).unwrap().log());
}

#[test]
fn a_seed_deals_the_same_cards_in_every_release() {
    let record = save::read(&first_version()).unwrap();
    for (moment, step) in record.history.steps().iter().enumerate() {
        assert!(record.history.state_at(moment).chance().is_none_or(|dealt| dealt == *step));
    }
}

#[test]
fn a_damaged_impossible_or_newer_save_is_refused_with_its_cause() {
    let cut_short = save::read(&first_version()[..900]).err().unwrap().to_string();
    for (said, words) in [
        (cut_short, "damaged"),
        (refusal(|save| save["version"] = json!(2)), "newer RoboRace"),
        (refusal(|save| save["game"] = json!("chess")), "not of RoboRace"),
        (refusal(|save| drop(save.as_object_mut().unwrap().remove("deck"))), "missing field `deck`"),
        (refusal(|save| save["rules"]["health"] = json!(0)), "from 1 to 20"),
        (refusal(|save| save["map"]["tiles"]["12,1"] = json!("Pit")), "'12,1'"),
        (refusal(|save| save["shown"] = json!(9999)), "shows step 9999"),
        (refusal(|save| save["steps"][0] = json!({"draw": [3, 3]})), "step 1 is impossible: a card was dealt"),
        (refusal(|save| save["steps"][1]["place"]["at"] = json!([2, 2])), "step 2 is impossible: a robot starts"),
        (refusal(|save| save["steps"][4]["play"]["card"] = json!(0)), "step 5 is impossible: that card"),
    ] {
        assert!(said.contains(words), "{said}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mangled_save_is_refused_or_plays_on(seed: u64) {
        let text = save::write(&wild_game(seed % 8));
        match save::read(&decode(&mangled(&text, seed))) {
            Ok(mut record) => {
                play_on(&mut record, &mut Dice::new(seed, "test", 0), 10);
                prop_assert_eq!(save::read(&save::write(&record))?.transcript(), record.transcript());
            }
            Err(faults) => prop_assert!(!faults.is_empty()),
        }
    }
}
