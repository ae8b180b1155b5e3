//! The review of a game: each turn that was played, as the hard computer judges it.

use std::ops::Range;

use rayon::prelude::*;

use super::evaluate::{PROVEN, Value, evaluate};
use super::turn::prepared;
use super::{Effort, plan_turn};
use crate::common::job::Progress;
use crate::common::player::{ByPlayer, Headcount, Player};
use crate::common::words::count;
use crate::dastan::narration;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Phase, Position, Side, Step};
use crate::play::review::{MISTAKE, Mistake, Point, Review, between_two};
use crate::play::strength::Strength;

/// A turn takes up to four searches, so each gets a small part of hard's budget.
const EFFORT: Effort = Effort::of(Strength::Hard).scaled(6);
/// A value of this much means odds of e to 1, a 73% chance.
/// A measurement in `tests/figures.rs` checks it against games between medium computers.
const SPREAD: f32 = 1_400.0;

/// A position as a search judges it for one player.
#[derive(Clone)]
struct Verdict {
    position: Position,
    value: Value,
    /// The best turn for whoever is to move.
    best: Vec<Action>,
}

impl Verdict {
    fn of(position: &Position, player: Side, progress: &Progress) -> Self {
        let plan = plan_turn(position, EFFORT, 0, progress);
        let value = match position.chooser() {
            None => evaluate(position, player),
            Some(mover) if mover == player => plan.value,
            Some(_) => -plan.value,
        };
        Self { position: *position, value, best: plan.actions }
    }

    fn chance(&self) -> f32 {
        1.0 / (1.0 + (-self.value as f32 / SPREAD).exp())
    }
}

/// The chance of winning, from 0 to 1, that a review gives to a player.
#[cfg(test)]
pub fn winning_chance(position: &Position, player: Side) -> f32 {
    Verdict::of(position, player, &Progress::default()).chance()
}

/// What one turn did to the game.
struct Judged {
    /// Its steps, up to its move.
    steps: Range<usize>,
    turn: u32,
    player: Side,
    /// The chances before and after it.
    before: ByPlayer<f32>,
    after: ByPlayer<f32>,
    /// Whether the machine or a blast then removed something.
    met_chance: bool,
    cost: f32,
    mistake: Option<Mistake<Vec<Action>>>,
}

/// A cancelled review leaves out the turns that it had not come to.
pub fn review(record: &Record, progress: &Progress) -> Review<Vec<Action>> {
    let turns = turns(record);
    progress.set_total(turns.len() as u64);
    let turns = turns.into_par_iter().take_any_while(|_| !progress.is_cancelled());
    let judged: Vec<Judged> =
        turns.map(|steps| judge(record, steps, progress)).inspect(|_| progress.advance()).collect();

    let mut review = Review::new(Headcount::Two);
    let mut is_luck = false;
    for Judged { steps, turn, player, before, after, met_chance, cost, mistake } in judged {
        review.points.push(Point { moment: steps.start, chances: before, is_luck, label: Some(turn.to_string()) });
        if met_chance {
            review.points.push(Point { moment: steps.end, chances: after, is_luck: false, label: None });
        }
        is_luck = met_chance;
        review.costs[player].push(cost);
        review.mistakes.extend(mistake);
    }
    let end = record.history.steps().len();
    if let Some(outcome) = record.history.state_at(end).position().outcome() {
        let chance = outcome.winner.map_or(0.5, |winner| f32::from(winner == Side::One));
        review.points.push(Point { moment: end, chances: between_two(Player::One, chance), is_luck, label: None });
    }
    review
}

/// The steps of each turn, from its first choice to its move.
fn turns(record: &Record) -> Vec<Range<usize>> {
    let mut turns = Vec::new();
    let mut start = None;
    for moment in 0..record.history.steps().len() {
        let before = *record.history.state_at(moment).position();
        let after = *record.history.state_at(moment + 1).position();
        if before.phase() == Phase::Acting {
            let first = *start.get_or_insert(moment);
            if after.plies() > before.plies() {
                turns.push(first..moment + 1);
                start = None;
            }
        }
    }
    turns
}

fn judge(record: &Record, steps: Range<usize>, progress: &Progress) -> Judged {
    let history = &record.history;
    let player = history.state_at(steps.start).position().mover();
    let before = history.state_at(steps.start).position().seen_by(player);
    let mut after = history.state_at(steps.end).position().seen_by(player);
    after.pass_chance_quietly();
    let action = |step: &Step| if let Step::Action(action) = *step { Some(action) } else { None };
    let played: Vec<Action> = history.steps()[steps.clone()].iter().filter_map(action).collect();

    let verdict = Verdict::of(&before, player, progress);
    let after_played = Verdict::of(&after, player, progress);
    let mut mistake = None;
    let mut cost = 0.0;
    // Both turns are judged from the position after them, so that they are searched equally deep.
    if played != verdict.best
        && let Some(bettered) = followed_by(before, &verdict.best)
    {
        let after_better = Verdict::of(&bettered, player, progress);
        cost = (after_better.chance() - after_played.chance()).max(0.0);
        mistake = (cost >= MISTAKE).then(|| Mistake {
            moment: steps.start,
            when: format!("Turn {}", before.plies() + 1),
            player: player.into(),
            why: difference(record, player, &verdict.best, &after_played, &after_better),
            played,
            better: verdict.best.clone(),
            chance_played: after_played.chance(),
            chance_better: after_better.chance(),
        });
    }
    let rolls = history.steps()[steps.end..].iter().take_while(|step| matches!(step, Step::Chance(_))).count();
    let next = *history.state_at(steps.end + rolls).position();
    let met_chance = next.occupied() != after.occupied() || next.outcome() != after.outcome();
    let turn = before.plies() + 1;
    let chance = |verdict: &Verdict| between_two(player.into(), verdict.chance());
    Judged { steps, turn, player, before: chance(&verdict), after: chance(&after_played), met_chance, cost, mistake }
}

fn followed_by(mut position: Position, actions: &[Action]) -> Option<Position> {
    for &action in actions {
        position = prepared(&position, action)?;
    }
    Some(position)
}

/// Why `better` is the better turn. It claims only what the search found, or what the two positions show.
fn difference(record: &Record, player: Side, better: &[Action], played: &Verdict, best: &Verdict) -> String {
    let after = &played.position;
    let bettered = &best.position;
    let other = record.names()[player.other()];
    let advice = narration::plan(better, true);
    let answer = narration::plan(&played.best, true);
    if best.value > PROVEN {
        let how = if bettered.outcome().is_some() { "at once" } else { "by force" };
        return format!("There was a win {how}: {advice}.");
    }
    let answered = followed_by(*after, &played.best).unwrap_or(*after);
    let lost = after.pieces(player).len() - answered.pieces(player).len();
    let lead = |position: &Position| position.scores()[player].saturating_sub(position.scores()[player.other()]);
    let fault = match after.outcome() {
        Some(_) => "This ends the game without a lead".to_owned(),
        None if answered.outcome().is_some_and(|end| end.winner == Some(player.other())) => {
            format!("{other} can now win at once: {answer}")
        }
        None if played.value < -PROVEN => format!("{other} can now force a win: {answer}"),
        None if lost > 0 => format!("{other} can now capture: {answer}"),
        None if lead(after) < lead(bettered) => {
            format!("This gives up {}", count(lead(bettered).abs_diff(lead(after)) as usize, "point"))
        }
        None => format!("{other}'s best answer is now to {answer}"),
    };
    format!("{fault}. It was better to {advice}.")
}
