//! A hint: the card that `hard` would play, and why.

use super::knowledge::OtherHand;
use super::{Brain, Knowledge, best};
use crate::common::words::list;
use crate::rules::{Card, Goal, Ignore, Phase, Preview};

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
        let safe_cards = values.iter().filter(|value| !value.is_loss()).count();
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

    fn merits(&self, known: &Knowledge, index: usize, other: &str) -> String {
        let player = known.player;
        let foresee = |card| Preview::of(self.arena(), known.round, card);
        let Some(preview) = foresee(known.hand[index]) else { return "it is the best card".into() };
        let before = preview.before[player];
        let after = preview.after[player];
        let landings = known.hand.iter().filter_map(|&card| Some(foresee(card)?.after[player]));
        let distances = landings.filter(|robot| !robot.has_fallen()).map(|robot| self.distance(robot));
        let nearest = distances.fold(f32::INFINITY, f32::min);

        let placing = if preview.passes(player) {
            "passes the pad"
        } else if preview.reboots(player) && self.distance(after) < self.distance(before) {
            "reboots you, which gains ground"
        } else if preview.reboots(player) {
            "reboots you with full health, which is worth the ground lost"
        } else if self.distance(after) <= nearest && self.rules.next_goal(after) == Goal::Pad {
            "leaves you best placed for the pad"
        } else if self.distance(after) <= nearest {
            "leaves you best placed for your flag"
        } else if known.rounds_left > 1 {
            "works best with the cards still to be played this turn"
        } else {
            "leaves you the best chances for the next deal"
        };
        let mut merits = vec![placing.to_owned()];
        let endings = self.endings(known, known.hand[index]).unwrap_or_else(|| vec![preview]);
        let their_loss = endings.iter().map(|ending| ending.damage(player.other())).min().unwrap_or(0);
        if endings.iter().all(|ending| ending.reboots(player.other())) {
            merits.push(format!("makes {other} reboot"));
        } else if their_loss > 0 {
            merits.push(format!("costs {other} {their_loss} health"));
        }
        if !endings.iter().all(|ending| ending.reboots(player)) {
            let losses = || endings.iter().map(|ending| ending.damage(player));
            merits.push(match losses().max().unwrap_or(0) {
                0 => "takes no damage".to_owned(),
                most if losses().all(|lost| lost == most) => format!("is worth the {most} health that it costs you"),
                most => format!("is worth risking {most} health"),
            });
        }
        format!("it {}", list(&merits))
    }

    /// The round as it would go with each reply to `card`, if there is a reply to come and the other hand shows.
    fn endings(&self, known: &Knowledge, card: Card) -> Option<Vec<Preview>> {
        let OtherHand::Open(replies) = &known.other_hand else { return None };
        let mut round = known.round;
        round.play(card, &mut Ignore);
        let awaits_reply = round.next() == Phase::Play(known.player.other());
        awaits_reply.then(|| replies.iter().filter_map(|&reply| Preview::of(self.arena(), round, reply)).collect())
    }
}
