//! The review of a race: each card or program that was played, as the hard computer judges it.

use rayon::prelude::*;

use super::reason::{Both, Choice, Voice};
use super::sampler::Sampler;
use super::{Brain, Knowledge, Line, Value, best, graph};
use crate::common::job::Progress;
use crate::common::player::ByPlayer;
use crate::play::review::{MISTAKE, Mistake, Point, Review};
use crate::race::files::record::Record;
use crate::rules::{CardId, GameState, Player, Preview};

/// What was played, or what was better.
#[derive(Clone, Debug)]
pub struct Cards {
    /// One card, or the three of a program.
    pub ids: Vec<CardId>,
    /// The rounds that follow from it, in which the reason for the mistake shows.
    pub line: Vec<Preview>,
}

/// What one choice did to the game.
struct Judged {
    player: Player,
    /// The winning chance that it gave up, judged by what its player could know.
    cost: f32,
    mistake: Option<Mistake<Cards>>,
    swing: Option<graph::Swing>,
}

/// A card or program, and what it is worth to its player.
#[derive(Clone)]
struct Valued {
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
    if step.cards().is_empty() {
        return None;
    }
    let player = step.player()?;
    let game = record.history.state_at(moment);
    let places: Line = step.cards().iter().map(|&card| game.place_in_hand(player, card)).collect::<Option<_>>()?;
    let known = Knowledge::of(&game, player);
    let (played, better) = compare(brain, &known, places);
    let cost = (better.chance - played.chance).max(0.0);
    let mistake = if cost >= MISTAKE {
        explained(brain, record, moment, &known, Both { better: &better, worse: &played })
    } else {
        None
    };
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
fn compare(brain: &Brain, known: &Knowledge, played: Line) -> (Valued, Valued) {
    if brain.rules.has_programs() {
        let sampler = Sampler::of_turn(brain, known);
        let program = |places, chance| Valued { places, value: Value::of_chance(chance), chance };
        let chance_played = sampler.chance(&played);
        let (better, chance_better) = sampler.best_program();
        return (program(played, chance_played), program(better, chance_better));
    }
    let values = brain.values(known);
    let card = |place: usize| {
        let value = values[place];
        // A sampled value is a chance already.
        let chance = if known.lone_rival().is_some() { value.chance(brain.rules) } else { value.chance_at(1.0) };
        Valued { places: Line::from_iter([place]), value, chance }
    };
    (card(played[0]), card(best(&values)))
}

/// `None` if no one difference decides between the two, since a player could learn nothing from that.
fn explained(
    brain: &Brain,
    record: &Record,
    moment: usize,
    known: &Knowledge,
    valued: Both<&Valued>,
) -> Option<Mistake<Cards>> {
    let choice = |valued: &Valued| Choice::new(brain, known, valued.places.clone(), valued.value);
    let reason = brain.reason(known, Both { better: &choice(valued.better), worse: &choice(valued.worse) })?;
    let better = known.cards(&valued.better.places);
    let played = known.cards(&valued.worse.places);
    let called = match (&better[..], &played[..]) {
        ([better], [played]) => Both { better: better.to_string(), worse: played.to_string() },
        _ => Both { better: "the better program".to_owned(), worse: "the program played".to_owned() },
    };
    let names = record.setup.names();
    let choices = Both { better: called.better.as_str(), worse: called.worse.as_str() };
    let mut why = reason.in_words(&Voice { chooser: names[known.player], choices, names });
    if let Some(remark) = reason.speed_remark(Both { better: &better, worse: &played }) {
        why = format!("{why} {remark}");
    }
    let game = record.history.state_at(moment);
    let ids = |valued: &Valued| valued.places.iter().map(|&place| game.hand_ids(known.player)[place]).collect();
    Some(Mistake {
        moment,
        when: when(&game),
        player: known.player,
        played: Cards { ids: ids(valued.worse), line: reason.lines.worse },
        better: Cards { ids: ids(valued.better), line: reason.lines.better },
        chance_played: valued.worse.chance,
        chance_better: valued.better.chance,
        why,
    })
}

/// Such as "Turn 3, round 2". Programs are chosen for a whole turn.
pub(super) fn when(game: &GameState) -> String {
    if game.arena().rules.has_programs() {
        format!("Turn {}", game.turn())
    } else {
        format!("Turn {}, round {}", game.turn(), game.round_number())
    }
}
