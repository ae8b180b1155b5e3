//! A game as a list of steps, for undo and saves. What chance dealt is a step, so a replay rolls no dice.

use super::events::{Event, Ignore};
use super::game::{GameState, Refusal};
use super::piles::{CardId, HAND};
use super::round::Phase;
use crate::common::grid::{Direction, Square};
use crate::common::player::Player;
use crate::play::history::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Step {
    Draw([CardId; 2]),
    Place {
        player: Player,
        corner: Square,
        facing: Direction,
    },
    Deal([[CardId; HAND]; 2]),
    /// The second card of a round takes the game to that round's end.
    Play {
        player: Player,
        card: CardId,
    },
}

impl GameState {
    /// The draw or deal that the game's seed gives now, if one is due.
    #[doc(hidden)]
    pub fn chance(&self) -> Option<Step> {
        match self.phase() {
            Phase::Draw => {
                let mut after = self.clone();
                after.draw_for_first().ok()?;
                Some(Step::Draw(after.discard_ids().try_into().ok()?))
            }
            Phase::Deal => {
                let mut after = self.clone();
                after.deal_into(&mut Ignore).ok()?;
                let hand = |player| after.hand_ids(player).try_into().ok();
                Some(Step::Deal([hand(Player::One)?, hand(Player::Two)?]))
            }
            _ => None,
        }
    }

    /// Takes a step, but stops where the phases of a round would begin.
    #[doc(hidden)]
    pub fn begin(&mut self, step: &Step) -> Result<Vec<Event>, Refusal> {
        fn recorded(cards: &[CardId]) -> impl FnMut(&[CardId]) -> Option<usize> {
            let mut cards = cards.iter();
            move |deck| cards.next().and_then(|card| deck.iter().position(|other| other == card))
        }
        // A recorded deal can turn out wrong half-way, so each step is tried on a copy.
        let mut after = self.clone();
        let events = match *step {
            Step::Draw(cards) => after.in_phase(Phase::Draw, |game, events| game.draw_with(recorded(&cards), events)),
            Step::Deal(hands) => {
                after.in_phase(Phase::Deal, |game, events| game.deal_with(recorded(hands.as_flattened()), events))
            }
            Step::Place { player, corner, facing } => after.place_robot(player, corner, facing),
            Step::Play { player, card } => {
                let index = self.hand_ids(player).iter().position(|&held| held == card);
                after.play_card(player, index.unwrap_or(usize::MAX))
            }
        }?;
        *self = after;
        Ok(events)
    }
}

#[doc(hidden)]
impl Game for GameState {
    type Step = Step;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, step: &Step) -> Result<Vec<Event>, Refusal> {
        let mut events = self.begin(step)?;
        self.finish_round(&mut events);
        Ok(events)
    }
}
