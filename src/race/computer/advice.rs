//! A hint: the card that `hard` would play, the line of play that it expects, and what that line shows.

use super::knowledge::OtherHand;
use super::search::{Depth, Wanted};
use super::{Brain, Knowledge, best};
use crate::common::words::{count, list};
use crate::rules::{Event, Ignore, Phase, Player, Preview};

#[derive(Clone, Debug)]
pub struct Hint {
    /// The card's place in the hand.
    pub index: usize,
    /// A round at a time, to the end of the turn. Under hidden hands it is this round alone.
    pub line: Vec<Preview>,
    pub why: String,
}

impl Brain {
    /// `other` is the opponent's name.
    pub fn hint(&self, known: &Knowledge, other: &str) -> Hint {
        let values = self.judge(known).values(known, Depth::Beyond, Wanted::BestCard);
        let index = best(&values);
        let line = self.expected_line(known, index);
        let reason = if values[index].is_win() {
            format!("it wins this turn, whatever {other} plays")
        } else {
            let span = match &line[..] {
                [round] if !round.exact => format!("unless {other} interferes"),
                [_] => "this round".to_owned(),
                rounds => format!("over {} of best play", count(rounds.len(), "round")),
            };
            format!("{span}, {}", list(&self.what_happens(&line, known.player, other)))
        };
        Hint { index, line, why: format!("Play {}: {reason}.", known.hand[index]) }
    }

    /// The rounds that follow from the card at `index`, if `hard` then chooses for both players.
    pub(super) fn expected_line(&self, known: &Knowledge, mut index: usize) -> Vec<Preview> {
        let player = known.player;
        let mut now = known.clone();
        let mut line = Vec::new();
        loop {
            let card = now.hand.remove(index);
            let preview = Preview::of(self.arena(), now.round, card).map(|preview| Preview { player, ..preview });
            let OtherHand::Open(other_hand) = &mut now.other_hand else { return preview.into_iter().collect() };
            now.round.play(card, &mut Ignore);
            if now.round.next().is_resolving() {
                now.round.finish(self.arena(), &mut Ignore);
                now.rounds_left -= 1;
                line.extend(preview);
            }
            let Phase::Play(next) = now.round.next() else { return line };
            if now.rounds_left == 0 {
                return line;
            }
            if next != now.player {
                std::mem::swap(&mut now.hand, other_hand);
                now.player = next;
            }
            index = self.search(&now, Depth::Beyond);
        }
    }

    /// `None` if the line has ended the game, or the other robot has no way to its flag.
    pub(super) fn where_the_other_ends(&self, line: &[Preview], player: Player, other: &str) -> Option<String> {
        let last = line.last().filter(|last| last.exact && !matches!(last.events.last(), Some(Event::Ended { .. })))?;
        let rounds = self.rounds_from_flag(last.after[player.other()])?;
        Some(format!("{other} ends about {} from its flag", count(rounds as usize, "round")))
    }

    pub(super) fn what_happens(&self, line: &[Preview], player: Player, other: &str) -> Vec<String> {
        let Some(last) = line.last() else { return Vec::new() };
        if let Some(Event::Ended { outcome }) = last.events.last() {
            let words = if outcome.winner() == player { "you win" } else { "you lose even so" };
            return vec![words.to_owned()];
        }
        if self.rules.is_out(last.after[player]) {
            return vec!["you are out".to_owned()];
        }
        let damage = |who| line.iter().map(|round| round.damage(who)).sum::<i32>();
        let reboots = |who| line.iter().any(|round| round.reboots(who));
        let mut facts = Vec::new();
        if line.iter().any(|round| round.passes(player)) {
            facts.push("you pass the pad".to_owned());
        }
        facts.push(match damage(player) {
            _ if reboots(player) => "you reboot".to_owned(),
            0 => "you take no damage".to_owned(),
            lost => format!("you lose {lost} health"),
        });
        match damage(player.other()) {
            _ if reboots(player.other()) => facts.push(format!("{other} reboots")),
            0 => {}
            lost => facts.push(format!("{other} loses {lost} health")),
        }
        match self.rounds_from_flag(last.after[player]) {
            None => {}
            Some(0) => facts.push("you end on your flag".to_owned()),
            Some(rounds) => facts.push(format!("you end about {} from your flag", count(rounds as usize, "round"))),
        }
        facts
    }
}
