//! The planner: up to three cards in order, and where they lead if nobody interferes. It commits nothing.

use crate::rules::{CardId, GameState, Player, Preview, Program};

#[derive(Clone, Default)]
pub struct Plan {
    cards: Vec<CardId>,
    /// A round for each card, until the robot has won or lost.
    line: Vec<Preview>,
    turn: u32,
}

impl Plan {
    /// The cards must be in the player's hand.
    pub fn of(cards: &[CardId], game: &GameState, player: Player) -> Self {
        let mut plan = Self { cards: cards.to_vec(), ..Self::default() };
        plan.trace(game, player);
        plan
    }

    pub fn cards(&self) -> &[CardId] {
        &self.cards
    }

    pub fn line(&self) -> &[Preview] {
        &self.line
    }

    /// A card's place in the plan, from 1.
    pub fn step_of(&self, card: CardId) -> Option<usize> {
        self.cards.iter().position(|&planned| planned == card).map(|index| index + 1)
    }

    /// Takes a card out of the plan, or puts it at the end. False if the turn has no round left for it.
    pub fn toggle(&mut self, card: CardId, game: &GameState, player: Player) -> bool {
        match self.step_of(card) {
            Some(_) => self.cards.retain(|&planned| planned != card),
            None if self.cards.len() < usize::from(game.rounds_left()) => self.cards.push(card),
            None => return false,
        }
        self.trace(game, player);
        true
    }

    /// Puts a card at that step, from 1, or as near it as leaves no gap. A card that was there takes this one's place.
    pub fn put(&mut self, card: CardId, step: usize, game: &GameState, player: Player) {
        let planned = self.cards.len();
        match self.step_of(card) {
            Some(from) => self.cards.swap(from - 1, step.min(planned) - 1),
            None if step <= planned => self.cards[step - 1] = card,
            None => self.cards.push(card),
        }
        self.trace(game, player);
    }

    /// The plan as a program, once it has three cards.
    pub fn program(&self) -> Option<Program> {
        self.cards[..].try_into().ok()
    }

    /// At the player's next choice: drops the steps that have been played, and all of it if the rest no longer holds.
    pub fn renew(&mut self, game: &GameState, player: Player) {
        let played = self.cards.iter().take_while(|card| game.played_ids(player).contains(card)).count();
        self.cards.drain(..played);
        let robot = game.round().robots[player];
        let expected = self.line.get(played).map(|round| round.before[player]);
        let holds = self.turn == game.turn()
            && expected.is_some_and(|expected| expected.at() == robot.at() && expected.facing() == robot.facing())
            && self.cards.iter().all(|card| game.hand_ids(player).contains(card));
        self.cards.truncate(if holds { game.rounds_left().into() } else { 0 });
        self.trace(game, player);
    }

    fn trace(&mut self, game: &GameState, player: Player) {
        self.turn = game.turn();
        self.line = Preview::line(game.arena(), game.round(), player, self.cards.iter().map(|&card| game.card(card)));
    }
}
