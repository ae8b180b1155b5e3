//! A question as a game that can be played: it starts in mid-race, and ends with its turn.

use super::files::question::{Position, TurnQuestion};
use super::files::record::{Named, Record, Setup};
use super::maps::bundled::standard_deck;
use crate::common::player::ByPlayer;
use crate::play::history::History;
use crate::play::seat::Seat;
use crate::rules::{GameState, Hands, Ignore, Play, Step};

impl TurnQuestion {
    /// Between people, before any card is led. All the hands are in the question, so none is hidden.
    pub fn record(&self, map_name: &str) -> Record {
        let Position { map, rules, round } = &self.position;
        let setup = Setup {
            seats: ByPlayer::from_fn(self.hands.count(), Seat::usual),
            map: Named::new(map_name, map.clone()),
            deck: Named::new("Standard", standard_deck()),
            rules: rules.with_hands(Hands::Open).with_play(Play::Single),
            seed: 0,
        };
        let start = setup.start().staged(*round, self.hands.each_ref().map(Vec::as_slice), self.rounds_left);
        Record { history: History::new(start), ..Record::new(setup) }
    }

    /// The step that plays the led card in the game that [`Self::record`] starts.
    pub fn lead(&self, start: &GameState) -> Option<Step> {
        let player = start.first_player();
        Some(Step::Play { player, card: *start.hand_ids(player).get(self.led?)? })
    }

    /// With any led card down, so that [`Self::player`] is to play.
    pub fn game(&self) -> GameState {
        let mut game = self.record("").history.start().clone();
        if let Some(led) = self.led {
            game.play_into(game.first_player(), led, &mut Ignore).expect("the led card is in the hand");
        }
        game
    }
}
