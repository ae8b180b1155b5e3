//! The rule book's examples, whose answers were worked out from the rules' text, run as tests of the rules.

use serde_json::Value;

use crate::race::files::answer::answer_json;
use crate::race::files::question::RoundQuestion;
use crate::race::rule_book::{EXAMPLES, Source, TEXT};
use crate::rules::{Cause, Event, Knockout};

#[test]
fn every_example_plays_as_it_says() {
    for (example, line) in EXAMPLES.iter().zip(TEXT.lines()) {
        let expected = &serde_json::from_str::<Value>(line).unwrap()["expect"];
        let (round, events) = example.question.play();
        assert_eq!(&answer_json(&example.question.position, round, &events), expected, "{}", example.about.name);
        let written = example.question.to_json().to_string();
        assert_eq!(RoundQuestion::read(&written, None).unwrap(), example.question);
    }
    assert!(EXAMPLES.len() >= 30);
}

#[test]
fn no_example_from_the_assignment_leans_on_a_ruling() {
    for example in EXAMPLES.iter().filter(|example| example.about.source == Source::Assignment) {
        let (round, events) = example.question.play();
        let has = |wanted| events.iter().any(|event| matches!(*event, Event::Damaged { cause, .. } if cause == wanted));
        let is_pinned = has(Cause::Collision) && has(Cause::Wall);
        let [one, two] = example.question.cards.into_pair().map(Option::unwrap);
        assert!(!has(Cause::Edge) && !is_pinned && one.speed() != two.speed(), "{}", example.about.name);

        let mut below_zero = example.question.clone();
        below_zero.position.rules = below_zero.position.rules.with_knockout(Knockout::BelowZero);
        assert_eq!(below_zero.play().0.next(), round.next(), "{}", example.about.name);
    }
}
