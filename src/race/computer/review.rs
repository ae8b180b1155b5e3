//! The review of a race: each card or program that was played, as the hard computer judges it.

use rayon::prelude::*;

use super::lines::Rehearsal;
use super::sampler::Sampler;
use super::{Brain, Knowledge, Line, Value, best, graph};
use crate::common::job::Progress;
use crate::common::player::ByPlayer;
use crate::common::words::list;
use crate::play::review::{MISTAKE, Mistake, Point, Review};
use crate::race::files::record::Record;
use crate::race::narration::{self, rival_name};
use crate::rules::{CardId, Player};

/// One card, or the three of a program.
pub type Cards = Vec<CardId>;

/// What one choice did to the game.
struct Judged {
    player: Player,
    /// The winning chance that it gave up, judged by what its player could know.
    cost: f32,
    mistake: Option<Mistake<Cards>>,
    swing: Option<graph::Swing>,
}

/// A card or program, and what it is worth to its player.
struct Choice {
    places: Line,
    value: Value,
    chance: f32,
}

/// A cancelled review leaves out the choices that it had not come to.
pub fn review(brain: &Brain, record: &Record, progress: &Progress) -> Review<Cards> {
    let steps = record.history.steps();
    progress.set_total(steps.iter().filter(|step| !step.cards().is_empty()).count() as u64);
    let moments = (0..steps.len()).into_par_iter().take_any_while(|_| !progress.is_cancelled());
    let choices: Vec<Judged> =
        moments.filter_map(|moment| judge(brain, record, moment)).inspect(|_| progress.advance()).collect();
    let mut review = Review::new(record.setup.racers());
    review.points = if record.setup.is_head_to_head() {
        graph::by_cards(&record.history, choices.iter().filter_map(|choice| choice.swing))
    } else {
        graph::by_turns(brain, &record.history)
    };
    if let Some(winner) = record.winner() {
        let chances = ByPlayer::from_fn(record.setup.racers(), |player| f32::from(player == winner));
        review.points.push(Point { moment: steps.len(), chances, is_luck: false, label: None });
    }
    for choice in choices {
        review.costs[choice.player].push(choice.cost);
        review.mistakes.extend(choice.mistake);
    }
    review
}

fn judge(brain: &Brain, record: &Record, moment: usize) -> Option<Judged> {
    let step = &record.history.steps()[moment];
    let player = step.player().filter(|_| !step.cards().is_empty())?;
    let game = record.history.state_at(moment);
    let places: Line = step.cards().iter().map(|&card| game.place_in_hand(player, card)).collect::<Option<_>>()?;
    let known = Knowledge::of(&game, player);
    let (played, better) = compare(brain, &known, places);
    let cost = (better.chance - played.chance).max(0.0);
    let mistake = (cost >= MISTAKE).then(|| Mistake {
        moment,
        when: if record.setup.rules.has_programs() {
            format!("Turn {}", game.turn())
        } else {
            format!("Turn {}, round {}", game.turn(), game.round_number())
        },
        player,
        played: step.cards().to_vec(),
        better: better.places.iter().map(|&place| game.hand_ids(player)[place]).collect(),
        chance_played: played.chance,
        chance_better: better.chance,
        why: difference(brain, &known, &played, &better, record.setup.names()),
    });
    let swing = record.setup.is_head_to_head().then(|| {
        let (played, better) = if known.is_open() {
            (played, better)
        } else {
            compare(brain, &known.with_hands_in_sight(&game), played.places)
        };
        graph::Swing { moment, player, before: better.chance, after: played.chance }
    });
    Some(Judged { player, cost, mistake, swing })
}

/// What was played, and the best that its player could know of.
fn compare(brain: &Brain, known: &Knowledge, played: Line) -> (Choice, Choice) {
    if brain.rules.has_programs() {
        let sampler = Sampler::of_turn(brain, known);
        let program = |places, chance| Choice { places, value: Value::of_chance(chance), chance };
        let chance_played = sampler.chance(&played);
        let (better, chance_better) = sampler.best_program();
        return (program(played, chance_played), program(better, chance_better));
    }
    let values = brain.values(known);
    let card = |place: usize| {
        let value = values[place];
        // A sampled value is a chance already.
        let chance = if known.lone_rival().is_some() { value.chance(brain.rules) } else { value.chance_at(1.0) };
        Choice { places: Line::from_iter([place]), value, chance }
    };
    (card(played[0]), card(best(&values)))
}

/// Why `better` is the better choice. It claims only what the search proved, or what the two lines of play show.
fn difference(brain: &Brain, known: &Knowledge, played: &Choice, better: &Choice, names: ByPlayer<&str>) -> String {
    let other = rival_name(known.round.order, known.player, names);
    let name = |choice: &Choice| narration::cards(choice.places.iter().map(|&place| known.hand[place]));
    let played_name = name(played);
    let better_name = name(better);
    if better.value.is_win() {
        return format!("{better_name} wins this turn, whatever {other} plays. {played_name} does not.");
    }
    if played.value.is_loss() {
        return format!("{played_name} loses this turn, if {other} plays well. {better_name} does not.");
    }
    if brain.rules.has_programs() {
        let alone = Rehearsal::new(brain, known.round.robots[known.player], &known.hand, played.places.len());
        if alone.cost(&played.places) <= alone.cost(&better.places) {
            return format!(
                "If nobody interferes, {played_name} does as well. But {better_name} does better against what \
                 {other} is likely to play."
            );
        }
    }
    let facts_after = |choice: &Choice| {
        let line = brain.expected_line(known, &choice.places);
        let mut facts = brain.what_happens(&line, known.player, names);
        facts.extend(brain.where_the_other_ends(&line, names));
        facts
    };
    let worse = facts_after(played);
    let best = facts_after(better);
    if worse == best {
        return format!(
            "{better_name} does about as much in the short run, but leaves you better placed than {played_name}."
        );
    }
    let only_in = |facts: &[String], others: &[String]| {
        let own: Vec<&String> = facts.iter().filter(|fact| !others.contains(fact)).collect();
        list(&if own.is_empty() { facts.iter().collect() } else { own })
    };
    let condition = if brain.foresees(known) {
        "With best play to the end of the turn"
    } else if !brain.rules.has_programs() && known.round.order.last() == Some(&known.player) {
        "In this round"
    } else {
        "If nobody interferes"
    };
    format!(
        "{condition}: after {played_name}, {}. After {better_name}, {}.",
        only_in(&worse, &best),
        only_in(&best, &worse)
    )
}
