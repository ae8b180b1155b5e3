//! The house rule `play`: under `programs`, each player secretly puts three cards in order for the whole turn.

use super::{GameState, Waiting, events_of};
use crate::rules::{CardId, Event, Phase, Player, Program, Refusal, Sink};

impl GameState {
    /// Commits the cards at those places of a player's [`Self::hand`], to be played in that order.
    ///
    /// ```
    /// # use roborace::rules::*;
    /// # let (map, deck) = (roborace::standard_map(), roborace::standard_deck());
    /// let mut game = GameState::seating(Headcount::Three, map, deck, HouseRules::party(), 7);
    /// game.draw_for_first()?;
    /// while let Phase::Place(player) = game.phase() {
    ///     game.place_robot(player, game.open_corners()[0], Direction::East)?;
    /// }
    /// game.deal()?;
    /// for player in game.choosers() {
    ///     game.commit_program(player, [4, 0, 2])?;
    /// }
    /// game.turn_up_cards()?;
    /// assert_eq!(game.phase(), Phase::Move(game.first_player()));
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn commit_program(&mut self, player: Player, places: [usize; 3]) -> Result<Vec<Event>, Refusal> {
        // A place past the hand's end gives a card that no hand has, which is refused in its turn.
        let program = places.map(|place| self.hand_ids(player).get(place).copied().unwrap_or(CardId(u16::MAX)));
        events_of(|events| self.commit_into(player, program, events))
    }

    /// Begins a round by playing the next card of every program.
    pub fn turn_up_cards(&mut self) -> Result<Vec<Event>, Refusal> {
        self.expect(Phase::Reveal)?;
        let mut events = Vec::new();
        self.reveal_into(&mut events);
        Ok(events)
    }

    pub(crate) fn commit_into(
        &mut self,
        player: Player,
        program: Program,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        if !self.owes_program(player) {
            return Err(Refusal::WrongPhase);
        }
        if !program.iter().all(|card| self.hand_ids(player).contains(card)) {
            return Err(Refusal::NotInHand);
        }
        let [first, second, third] = program;
        if first == second || first == third || second == third {
            return Err(Refusal::CardUsedTwice);
        }
        self.piles.programs[player] = Some(program);
        if !self.round.order.iter().any(|&racer| self.owes_program(racer)) {
            self.waiting = Waiting::Reveal;
        }
        sink.report(Event::Committed { player });
        Ok(())
    }

    pub(crate) fn owes_program(&self, player: Player) -> bool {
        self.waiting == Waiting::Programs && self.is_racing(player) && self.piles.programs[player].is_none()
    }

    /// What a player has committed in this turn. Only its owner may see it.
    pub(crate) fn program(&self, player: Player) -> Option<Program> {
        self.piles.programs[player]
    }

    pub(super) fn reveal_into(&mut self, sink: &mut impl Sink) {
        let round = self.round_number();
        sink.report(Event::Revealed { round });
        self.waiting = Waiting::Round;
        for player in self.round.order {
            let card = self.piles.programs[player].expect("every racer has committed")[usize::from(round) - 1];
            let place = self.place_in_hand(player, card).expect("a program's cards stay in the hand");
            self.play_into(player, place, sink).expect("the cards are played in order");
        }
    }
}
