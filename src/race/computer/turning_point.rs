//! The moment that decided a finished race, picked out of its review.

use super::review::{Cards, when};
use crate::common::words::list;
use crate::play::review::{Mistake, Point, Review, percent};
use crate::race::files::record::Record;
use crate::race::narration;
use crate::rules::{Event, Player, Victory};

pub struct TurningPoint<'a> {
    /// Just before a choice.
    pub moment: usize,
    /// Where a second try begins. A deal cannot be changed, so that is a turn earlier.
    pub retry: usize,
    /// Such as "Turn 3, round 2".
    pub when: String,
    /// A sentence on how the chances changed.
    pub swing: String,
    pub mistake: Option<&'a Mistake<Cards>>,
}

impl<'a> TurningPoint<'a> {
    /// A loser's worst lasting mistake, a person's before a computer's, or else the winner's greatest gain.
    pub fn of(review: &'a Review<Cards>, record: &Record) -> Option<Self> {
        let winner = record.winner()?;
        let is_person = |player: Player| record.setup.seats[player].computer().is_none();
        let lasting = review.mistakes.iter().filter(|it| it.player != winner && !is_made_good(review, it));
        let worst =
            lasting.max_by(|a, b| is_person(a.player).cmp(&is_person(b.player)).then(a.cost().total_cmp(&b.cost())));
        match worst {
            // A computer's slip is no news to a person who has lost to another.
            Some(mistake) if is_person(mistake.player) || is_person(winner) => Some(Self::at_mistake(mistake, record)),
            _ => Self::at_greatest_gain(review, record, winner),
        }
    }

    fn at_mistake(mistake: &'a Mistake<Cards>, record: &Record) -> Self {
        let name = record.setup.names()[mistake.player];
        let choice = match mistake.played.ids[..] {
            [card] => record.history.start().card(card).to_string(),
            _ => "One program".to_owned(),
        };
        let (from, to) = (percent(mistake.chance_better), percent(mistake.chance_played));
        let swing = format!("{choice} cut {name}'s chance from {from} to {to}.");
        Self {
            moment: mistake.moment,
            retry: mistake.moment,
            when: mistake.when.clone(),
            swing,
            mistake: Some(mistake),
        }
    }

    fn at_greatest_gain(review: &Review<Cards>, record: &Record, winner: Player) -> Option<Self> {
        let gain = |[before, after]: &[Point; 2]| after.chances[winner] - before.chances[winner];
        // One deal gets the blame only if the deals together gave more than the play did.
        let total = 1.0 - review.points.first()?.chances[winner];
        let was_luck = 2.0 * review.luck(winner) > total;
        let swings = review.points.array_windows().filter(|[_, after]| after.is_luck == was_luck);
        let [before, after] = swings.max_by(|a, b| gain(a).total_cmp(&gain(b)))?;
        let steps = record.history.steps();
        let choice_from = |from: usize| (from..steps.len()).find(|&moment| !steps[moment].cards().is_empty());
        let moment = choice_from(before.moment)?;
        let last_deal = review.points.iter().rfind(|point| point.is_luck && point.moment <= before.moment);
        let retry = match last_deal {
            Some(deal) if was_luck => choice_from(deal.moment).unwrap_or(moment),
            _ => moment,
        };
        let names = record.setup.names();
        let cause = match (steps[moment].player(), steps[moment].cards()) {
            _ if was_luck => "The deal".to_owned(),
            (Some(player), &[card]) if record.setup.is_head_to_head() => {
                format!("{}'s {}", names[player], record.history.start().card(card))
            }
            _ => "The play in this turn".to_owned(),
        };
        let (from, to) = (percent(before.chances[winner]), percent(after.chances[winner]));
        let swing = format!("{cause} lifted {}'s chance from {from} to {to}.", names[winner]);
        Some(Self { moment, retry, when: when(&record.history.state_at(moment)), swing, mistake: None })
    }
}

/// For a race of two that ended in a knockout: where the loser's health went, cause by cause.
pub fn toll(record: &Record) -> Option<String> {
    let outcome = record.outcome()?;
    if !record.setup.is_head_to_head() || outcome.by() != Victory::Knockout || outcome.stranded {
        return None;
    }
    let loser = outcome.loser?;
    let mut losses: Vec<(&str, i32)> = Vec::new();
    for event in record.history.events().iter().flatten() {
        if let Event::Damaged { player, amount, cause, .. } = *event
            && player == loser
        {
            match losses.iter_mut().find(|(known, _)| *known == narration::cause(cause)) {
                Some((_, total)) => *total += amount,
                None => losses.push((narration::cause(cause), amount)),
            }
        }
    }
    losses.sort_by_key(|&(_, total)| -total);
    let part = |(index, (cause, total))| format!("{total} {} {cause}s", if index == 0 { "went to" } else { "to" });
    let parts: Vec<String> = losses.into_iter().enumerate().map(part).collect();
    Some(format!("Of {}'s health, {}.", record.setup.names()[loser], list(&parts)))
}

/// Whether its player was later as well off as they would have been.
fn is_made_good(review: &Review<Cards>, mistake: &Mistake<Cards>) -> bool {
    let mut later = review.points.iter().filter(|point| point.moment > mistake.moment);
    later.any(|point| point.chances[mistake.player] >= mistake.chance_better)
}
