//! A game as a list of steps, for undo and saves. What chance dealt is a step, so a replay rolls no dice.

use super::cards::CardId;
use super::events::{Event, Ignore};
use super::game::GameState;
use super::hand::{Hand, Program};
use super::refusal::Refusal;
use super::round::Phase;
use crate::common::grid::{Direction, Square};
use crate::common::player::{ByPlayer, Player};
use crate::play::history::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Draw(ByPlayer<CardId>),
    Place {
        player: Player,
        corner: Square,
        facing: Direction,
    },
    Deal(ByPlayer<Hand>),
    /// The last card of a round takes the game to that round's end.
    Play {
        player: Player,
        card: CardId,
    },
    /// The last program of a turn takes the game to that turn's end.
    Program {
        player: Player,
        cards: Program,
    },
}

impl Step {
    /// Who chose it, unless chance did.
    pub const fn player(&self) -> Option<Player> {
        match *self {
            Self::Place { player, .. } | Self::Play { player, .. } | Self::Program { player, .. } => Some(player),
            Self::Draw(_) | Self::Deal(_) => None,
        }
    }

    /// The cards that it plays.
    pub fn cards(&self) -> &[CardId] {
        match self {
            Self::Play { card, .. } => std::slice::from_ref(card),
            Self::Program { cards, .. } => cards,
            Self::Draw(_) | Self::Place { .. } | Self::Deal(_) => &[],
        }
    }
}

impl GameState {
    /// The draw or deal that the game's seed gives now, if one is due and the deck is large enough.
    pub(crate) fn chance(&self) -> Option<Step> {
        match self.phase() {
            Phase::Draw => self.clone().draw_into(&mut Ignore).ok().map(Step::Draw),
            Phase::Deal => {
                let mut after = self.clone();
                after.deal_into(&mut Ignore).ok()?;
                Some(Step::Deal(after.hands()))
            }
            _ => None,
        }
    }

    /// Takes a step, but stops where the phases of a round would begin.
    pub(crate) fn begin(&mut self, step: &Step) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        // A recorded draw or deal can turn out wrong half-way, so it is tried on a copy.
        match *step {
            Step::Draw(cards) => {
                if cards.count() != self.racers() {
                    return Err(Refusal::WrongRacers);
                }
                let mut after = self.clone();
                after.draw_with(recorded(cards.iter()), &mut events)?;
                *self = after;
            }
            Step::Deal(ref hands) => {
                let cards = usize::from(self.arena().rules.hand);
                let is_misdealt = |player: Player| hands[player].is_empty() == self.is_racing(player);
                if hands.count() != self.racers() || hands.players().any(is_misdealt) {
                    return Err(Refusal::WrongRacers);
                }
                if hands.iter().any(|hand| !hand.is_empty() && hand.len() != cards) {
                    return Err(Refusal::WrongDeal);
                }
                let mut after = self.clone();
                after.deal_with(recorded(hands.iter().flatten()), &mut events)?;
                *self = after;
            }
            Step::Place { player, corner, facing } => self.place_into(player, corner, facing, &mut events)?,
            Step::Play { player, card } => {
                // A card that is not held gets a place that no hand has, so that a wrong phase is refused first.
                let place = self.place_in_hand(player, card).unwrap_or(usize::MAX);
                self.play_into(player, place, &mut events)?;
            }
            Step::Program { player, cards } => self.commit_into(player, cards, &mut events)?,
        }
        Ok(events)
    }
}

/// Chooses these cards from the deck, one after another.
fn recorded<'a>(mut cards: impl Iterator<Item = &'a CardId>) -> impl FnMut(&[CardId]) -> Option<usize> {
    move |deck| cards.next().and_then(|card| deck.iter().position(|other| other == card))
}

impl Game for GameState {
    type Step = Step;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, step: &Step) -> Result<Vec<Event>, Refusal> {
        let mut events = self.begin(step)?;
        self.finish_step(&mut events);
        Ok(events)
    }
}
