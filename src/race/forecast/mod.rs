//! What each card in a hand would bring, against every reply that its owner could meet, and which replies can hurt.
//!
//! It uses only what that player may know, and all of it comes from running the real round. Where the replies are too
//! many to try, under programs or against several hidden hands, it says what a card does if nobody interferes.

mod outlook;

use std::cmp::Reverse;

use outlook::contact;
pub use outlook::{Fact, Outlook};
use strum::VariantArray;

use super::plan::Plan;
use crate::common::player::ByPlayer;
use crate::rules::{Card, Cause, Event, GameState, Hands, Ignore, Phase, Player, Preview, Round};

/// The worst that one of a rival's cards can do.
pub struct Threat {
    pub rival: Player,
    pub theirs: Card,
    /// The card against which it does that.
    pub ours: Card,
    pub round: Preview,
    /// Completes "It can …".
    pub deed: &'static str,
    victim: Player,
}

impl Threat {
    fn of(victim: Player, rival: Player, round: &Preview, cards: ByPlayer<Option<Card>>) -> Option<Self> {
        let is_shove = |event: &Event| match *event {
            Event::Moved { player, other: Some(shover), .. } => player == victim && shover == rival,
            _ => false,
        };
        let deed = match contact(round, rival, victim) {
            _ if round.wins(rival) && Fact::Outraced.holds(round, victim) => "win",
            _ if round.events.iter().any(is_shove) => "shove you",
            Some(Cause::Shot) => "shoot you",
            Some(_) => "collide",
            None => return None,
        };
        Some(Self { rival, theirs: cards[rival]?, ours: cards[victim]?, round: round.clone(), deed, victim })
    }

    /// A key that sorts the worst threat first.
    fn mildness(&self) -> (usize, Reverse<i32>) {
        let gravest = Fact::VARIANTS.iter().position(|fact| !fact.is_good() && fact.holds(&self.round, self.victim));
        (gravest.unwrap_or(Fact::VARIANTS.len()), Reverse(self.round.damage(self.victim)))
    }

    pub fn in_full(&self, names: ByPlayer<&str>) -> String {
        let outlook = Outlook::of(std::slice::from_ref(&self.round), self.victim);
        let theirs = self.theirs.action();
        let ours = self.ours.action();
        let result = outlook.in_full(super::narration::rival_name(self.round.racing, self.victim, names));
        format!("{}'s {theirs} can {}, if you play {ours}. {result}", names[self.rival], self.deed)
    }
}

#[derive(Default)]
pub struct Forecast {
    /// For each card in the hand, unless none has a round left to be played in.
    pub outlooks: Vec<Outlook>,
    /// Only of cards that can be seen.
    pub threats: Vec<Threat>,
}

impl Forecast {
    /// For whoever is to play a single card.
    pub fn of(game: &GameState) -> Option<Self> {
        let Phase::Play(player) = game.phase() else { return None };
        let round = game.round();
        let is_open = game.arena().rules.hands == Hands::Open;
        let to_reply = round.order.iter().skip_while(|&&racer| racer != player).count() - 1;
        if !is_open && to_reply > 1 {
            return Some(Self::alone(game, round, player));
        }
        let mut in_sight = round.order.without(player).to_vec();
        in_sight.retain(|&rival| is_open || round.card(rival).is_some());
        let mut forecast = Self::default();
        for ours in game.hand(player) {
            let mut rounds = Vec::new();
            play_out(game, round, &[ours], &mut rounds);
            for (preview, cards) in &rounds {
                for &rival in &in_sight {
                    forecast.threats.extend(Threat::of(player, rival, preview, *cards));
                }
            }
            let previews: Vec<Preview> = rounds.into_iter().map(|(preview, _)| preview).collect();
            forecast.outlooks.push(Outlook::of(&previews, player));
        }
        forecast.threats.sort_by_cached_key(Threat::mildness);
        Some(forecast)
    }

    /// For each card as the next step of a program.
    pub fn after(plan: &Plan, game: &GameState, player: Player) -> Self {
        let mut round = game.round();
        if let Some(last) = plan.line().last() {
            if plan.program().is_some() || last.wins(player) || last.loses(player) {
                return Self::default();
            }
            round.robots = last.after;
        }
        Self::alone(game, round, player)
    }

    fn alone(game: &GameState, round: Round, player: Player) -> Self {
        let outlook = |card| Outlook::of(&[Preview::alone(game.arena(), round, player, card)], player);
        Self { outlooks: game.hand(player).into_iter().map(outlook).collect(), threats: Vec::new() }
    }

    /// The worst that this card of a rival's can do, if anything.
    pub fn threat(&self, rival: Player, theirs: Card) -> Option<&Threat> {
        self.threats.iter().find(|threat| threat.rival == rival && threat.theirs == theirs)
    }
}

/// Adds each way in which the round can go, with everyone's card, if whoever is to play has those `choices`.
fn play_out(game: &GameState, round: Round, choices: &[Card], rounds: &mut Vec<(Preview, ByPlayer<Option<Card>>)>) {
    for &card in choices {
        let mut after = round;
        after.play(card, &mut Ignore);
        if let Phase::Play(next) = after.next() {
            play_out(game, after, &replies(game, after, next), rounds);
        } else {
            let cards = ByPlayer::from_fn(game.racers(), |player| after.card(player));
            rounds.extend(Preview::of(game.arena(), round, card).map(|preview| (preview, cards)));
        }
    }
}

/// A hidden reply matters only by its action, and by which of the cards that are down it is faster than.
fn replies(game: &GameState, round: Round, rival: Player) -> Vec<Card> {
    let (Hands::Hidden, Phase::Play(chooser)) = (game.arena().rules.hands, game.phase()) else {
        return game.hand(rival);
    };
    let down: Vec<Card> = round.order.iter().filter_map(|&player| round.card(player)).collect();
    let kind = |card: &Card| (card.action().name(), down.iter().filter(|other| card.speed() > other.speed()).count());
    let mut cards = game.unseen_by(chooser);
    cards.sort_by_key(kind);
    cards.dedup_by_key(|card| kind(card));
    cards
}
