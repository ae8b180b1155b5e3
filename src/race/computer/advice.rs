//! A hint: the card that `hard` would play, and why.

use super::{Brain, Knowledge, Value, best};
use crate::common::words::list;
use crate::rules::{Ignore, Phase, Player, Round};

#[derive(Clone, Debug)]
pub struct Hint {
    /// The card's place in the hand.
    pub index: usize,
    pub why: String,
}

impl Brain {
    /// `other` is the opponent's name.
    pub fn hint(&self, known: &Knowledge, other: &str) -> Hint {
        let values = self.values(known);
        let index = best(&values);
        let safe_cards = values.iter().filter(|value| !Value::is_loss(**value)).count();
        let reason = if values[index].is_win() {
            format!("it wins this turn, whatever {other} plays")
        } else if safe_cards == 0 {
            "every card loses against the best replies, but this one holds out as long as any".into()
        } else if safe_cards == 1 && values.len() > 1 {
            "with any other card you can be forced to lose this turn".into()
        } else {
            self.merits(known, index, other)
        };
        Hint { index, why: format!("Play {}: {reason}.", known.hand[index]) }
    }

    /// The round that a card leads to: exactly for the second player, and without the opponent for the first.
    fn foresee(&self, known: &Knowledge, index: usize) -> Round {
        let (mut round, player, card) = (known.round, known.player, known.hand[index]);
        round.play(card, &mut Ignore);
        round.finish(self.arena(), &mut Ignore);
        if round.card(player).is_some() && round.next() == Phase::Play(player.other()) {
            round.robots[player] = Round::alone(self.arena(), player, round.robots[player], card, &mut Ignore);
        }
        round
    }

    fn merits(&self, known: &Knowledge, index: usize, other: &str) -> String {
        let (player, before, after) = (known.player, known.round, self.foresee(known, index));
        let distance = |round: Round| self.rounds_to_go(round.robots[player]);
        let loss = |player: Player| before.robots[player].health() - after.robots[player].health();
        let safe = (0..known.hand.len())
            .map(|card| self.foresee(known, card))
            .filter(|round| !round.robots[player].has_fallen());
        let nearest = safe.map(distance).fold(f32::INFINITY, f32::min);

        let mut merits = vec![if distance(after) <= nearest {
            "leaves you best placed for your flag".to_owned()
        } else if known.rounds_left > 1 {
            "works best with the cards still to be played this turn".to_owned()
        } else {
            "leaves you the best chances for the next deal".to_owned()
        }];
        if loss(player.other()) > 0 {
            merits.push(format!("costs {other} {} health", loss(player.other())));
        }
        merits.push(match loss(player) {
            0 => "takes no damage".to_owned(),
            lost => format!("is worth the {lost} health that it costs you"),
        });
        format!("it {}", list(&merits))
    }
}
