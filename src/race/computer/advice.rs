//! A hint: the card or program that `hard` would play, the line of play that it expects, and what that line shows.

use super::knowledge::OtherHands;
use super::search::{Depth, Wanted};
use super::{Brain, Knowledge, Line, best};
use crate::common::player::ByPlayer;
use crate::common::words::{count, list};
use crate::play::strength::Strength;
use crate::race::narration::{self, rival_name};
use crate::rules::{Ignore, Phase, Player, Preview};

#[derive(Clone, Debug)]
pub struct Hint {
    /// One card, or the three of a program.
    pub cards: Line,
    /// A round at a time, as far as can be foreseen.
    pub line: Vec<Preview>,
    pub why: String,
}

impl Brain {
    pub fn hint(&self, known: &Knowledge, names: ByPlayer<&str>) -> Hint {
        let other = rival_name(known.round.order, known.player, names);
        let (cards, is_forced_win) = if self.rules.has_programs() {
            (self.program(known, Strength::Hard), false)
        } else {
            let values = self.values_to(known, Depth::Beyond, Wanted::BestCard);
            let place = best(&values);
            (Line::from_iter([place]), values[place].is_win())
        };
        let line = self.expected_line(known, &cards);
        let reason = if is_forced_win {
            format!("it wins this turn, whatever {other} plays")
        } else {
            let span = match &line[..] {
                [round, ..] if !round.exact => format!("unless {other} interferes"),
                [_] => "this round".to_owned(),
                rounds => format!("over {} of best play", count(rounds.len(), "round")),
            };
            format!("{span}, {}", list(&self.what_happens(&line, known.player, names)))
        };
        let why = format!("Play {}: {reason}.", narration::cards(cards.iter().map(|&place| known.hand[place])));
        Hint { cards, line, why }
    }

    /// The rounds that follow from the cards at those places. Only a lone rival's open hand lets them be foreseen.
    pub(super) fn expected_line(&self, known: &Knowledge, cards: &[usize]) -> Vec<Preview> {
        if self.rules.has_programs() {
            Preview::line(self.arena(), known.round, known.player, cards.iter().map(|&place| known.hand[place]))
        } else if self.foresees(known) {
            self.best_play(known, cards[0])
        } else {
            Preview::of(self.arena(), known.round, known.hand[cards[0]]).into_iter().collect()
        }
    }

    pub(super) fn foresees(&self, known: &Knowledge) -> bool {
        !self.rules.has_programs() && known.is_open() && known.lone_rival().is_some()
    }

    /// The rest of the turn after the card at `place`, if `hard` then chooses for both players.
    fn best_play(&self, known: &Knowledge, mut place: usize) -> Vec<Preview> {
        let mut now = known.clone();
        let mut line = Vec::new();
        while let OtherHands::Open(hands) = &mut now.others {
            let card = hands[now.player].remove(place);
            if let Some(mut preview) = Preview::of(self.arena(), now.round, card).filter(|preview| preview.exact) {
                preview.player = known.player;
                line.push(preview);
                now.rounds_left -= 1;
            }
            now.round.play(card, &mut Ignore);
            now.round.finish(self.arena(), &mut Ignore);
            let (Phase::Play(next), 1..) = (now.round.next(), now.rounds_left) else { break };
            now.player = next;
            now.hand = hands[next].clone();
            place = self.search(&now, Depth::Beyond);
        }
        line
    }

    /// `None` if the line has ended the game, or there is not one rival with a way to its flag.
    pub(super) fn where_the_other_ends(&self, line: &[Preview], names: ByPlayer<&str>) -> Option<String> {
        let last = line.last().filter(|last| last.exact && last.outcome().is_none())?;
        let [rival] = *last.rivals() else { return None };
        let rounds = self.rounds_from_flag(last.after[rival])?;
        Some(format!("{} ends about {} from its flag", names[rival], count(rounds as usize, "round")))
    }

    pub(super) fn what_happens(&self, line: &[Preview], player: Player, names: ByPlayer<&str>) -> Vec<String> {
        let Some(last) = line.last() else { return Vec::new() };
        if let Some(outcome) = last.outcome() {
            let words = if outcome.winner() == player { "you win" } else { "you lose even so" };
            return vec![words.to_owned()];
        }
        if last.loses(player) {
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
        for rival in last.rivals() {
            let name = names[rival];
            match damage(rival) {
                _ if last.loses(rival) => facts.push(format!("{name} is out")),
                _ if reboots(rival) => facts.push(format!("{name} reboots")),
                0 => {}
                lost => facts.push(format!("{name} loses {lost} health")),
            }
        }
        match self.rounds_from_flag(last.after[player]) {
            None => {}
            Some(0) => facts.push("you end on your flag".to_owned()),
            Some(rounds) => facts.push(format!("you end about {} from your flag", count(rounds as usize, "round"))),
        }
        facts
    }
}
