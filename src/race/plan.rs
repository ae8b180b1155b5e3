//! The planner: up to three cards in order, and where they lead if nobody interferes. It commits nothing.

use crate::rules::{CardId, GameState, Player, Preview, Round};

#[derive(Clone, Default)]
pub struct Plan {
    cards: Vec<CardId>,
    /// A round for each card, until the robot is out.
    line: Vec<Preview>,
    turn: u32,
}

impl Plan {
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
        self.line.clear();
        let mut robots = game.round().robots;
        for &card in &self.cards {
            let Some(round) = Preview::of(game.arena(), Round::new(robots, player), game.card(card)) else { return };
            robots = round.after;
            self.line.push(round);
            if game.arena().rules.is_out(robots[player]) {
                return;
            }
        }
    }
}
