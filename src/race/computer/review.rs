//! The review of a race: each card that was played, as the hard computer judges it.

use rayon::prelude::*;

use super::{Brain, Knowledge, Value, best};
use crate::common::job::Progress;
use crate::common::words::list;
use crate::play::history::History;
use crate::play::review::{MISTAKE, Mistake, Point, Review, for_player_one};
use crate::race::files::record::Record;
use crate::rules::{CardId, GameState, Hands, Player, Step};

/// What one card did to the game.
struct Judged {
    moment: usize,
    player: Player,
    /// Player 1's chances before and after it, with both hands in sight.
    before: f32,
    after: f32,
    /// The winning chance that it gave up, judged by what its player could know.
    cost: f32,
    mistake: Option<Mistake<CardId>>,
}

/// A cancelled review leaves out the cards that it had not come to.
pub fn review(brain: &Brain, record: &Record, progress: &Progress) -> Review<CardId> {
    let history = &record.history;
    progress.set_total(2 * record.rounds_played() as u64);
    let moments = (0..history.steps().len()).into_par_iter().take_any_while(|_| !progress.is_cancelled());
    let cards: Vec<Judged> =
        moments.filter_map(|moment| judge(brain, record, moment)).inspect(|_| progress.advance()).collect();

    let mut review = Review { points: points(history, &cards), mistakes: Vec::new(), costs: Default::default() };
    if let Some(outcome) = record.outcome() {
        let chance = for_player_one(outcome.winner(), 1.0);
        review.points.push(Point { moment: history.steps().len(), chance, is_luck: false, label: None });
    }
    for card in cards {
        review.costs[card.player].push(card.cost);
        review.mistakes.extend(card.mistake);
    }
    review
}

/// A deal's luck is the jump from the chances as the last card left them to those with the new hands.
fn points(history: &History<GameState>, cards: &[Judged]) -> Vec<Point> {
    let mut points = Vec::new();
    let mut before_deal = 0.5;
    let mut turn = 0;
    for &Judged { moment, before, after, .. } in cards {
        let follows_deal = matches!(history.steps()[..moment].last(), Some(Step::Deal(_)));
        if follows_deal {
            turn += 1;
            points.push(Point { moment: moment - 1, chance: before_deal, is_luck: false, label: None });
        }
        points.push(Point {
            moment,
            chance: before,
            is_luck: follows_deal,
            label: follows_deal.then(|| format!("T{turn}")),
        });
        before_deal = after;
    }
    points
}

fn judge(brain: &Brain, record: &Record, moment: usize) -> Option<Judged> {
    let Step::Play { player, card } = record.history.steps()[moment] else { return None };
    let game = record.history.state_at(moment);
    let rules = record.setup.rules;
    let played = game.hand_ids(player).iter().position(|&held| held == card)?;
    let known = Knowledge::of(&game, player);
    let values = brain.values(&known);
    let in_sight = match rules.hands {
        Hands::Open => values.clone(),
        Hands::Hidden => brain.values(&known.clone().with_hands_in_sight(&game)),
    };

    let better = best(&values);
    let chance_better = values[better].chance(rules);
    let chance_played = values[played].chance(rules);
    let cost = chance_better - chance_played;
    let mistake = (cost >= MISTAKE).then(|| Mistake {
        moment,
        when: format!("Turn {}, round {}", game.turn(), game.round_number()),
        player,
        played: card,
        better: game.hand_ids(player)[better],
        chance_played,
        chance_better,
        why: difference(brain, &known, &values, played, better, record.setup.names()[player.other()]),
    });
    let chance = |index: usize| for_player_one(player, in_sight[index].chance(rules));
    Some(Judged { moment, player, before: chance(best(&in_sight)), after: chance(played), cost, mistake })
}

/// Why `better` is the better card. It claims only what the search proved, or what the two lines of play show.
fn difference(brain: &Brain, known: &Knowledge, values: &[Value], played: usize, better: usize, other: &str) -> String {
    let played_card = known.hand[played];
    let better_card = known.hand[better];
    if values[better].is_win() {
        return format!("{better_card} wins this turn, whatever {other} plays. {played_card} does not.");
    }
    if values[played].is_loss() {
        return format!("{played_card} loses this turn, if {other} plays well. {better_card} does not.");
    }
    let facts_after = |index| {
        let line = brain.expected_line(known, index);
        let mut facts = brain.what_happens(&line, known.player, other);
        facts.extend(brain.where_the_other_ends(&line, known.player, other));
        facts
    };
    let worse = facts_after(played);
    let best = facts_after(better);
    let only_in = |facts: &[String], others: &[String]| {
        let own: Vec<&String> = facts.iter().filter(|fact| !others.contains(fact)).collect();
        list(&if own.is_empty() { facts.iter().collect() } else { own })
    };
    let condition = if known.is_open() { "With best play to the end of the turn" } else { "If nobody interferes" };
    if worse == best {
        return format!(
            "{better_card} does about as much in the short run, but leaves you better placed than {played_card}."
        );
    }
    format!(
        "{condition}: after {played_card}, {}. After {better_card}, {}.",
        only_in(&worse, &best),
        only_in(&best, &worse)
    )
}
