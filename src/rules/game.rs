//! A whole game: the board, the cards and the round in progress.

mod internal;
mod programs;

use std::borrow::Cow;
use std::sync::Arc;

use super::arena::Arena;
use super::board::Board;
use super::cards::{Card, CardId, Deck};
use super::checkpoint::Goal;
use super::events::{Event, Sink};
use super::house_rules::HouseRules;
use super::order::Order;
use super::piles::Piles;
use super::refusal::Refusal;
use super::robot::Robot;
use super::round::{Phase, Round};
use crate::common::dice::DiceBag;
use crate::common::grid::{Direction, Square};
use crate::common::player::{ByPlayer, Headcount, Player};

pub const ROUNDS_PER_TURN: u8 = 3;

/// What the round holds for the robots until they are placed.
const UNPLACED: Robot = Robot::new(Square::new(1, 1), Direction::East, 0, Square::new(1, 1));

/// What a game waits for between its rounds; within one, [`Round`] knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Waiting {
    Draw,
    Place(Player),
    Deal,
    Programs,
    Reveal,
    Round,
}

/// A game of RoboRace, from the opening draw to the verdict. The crate's front page plays one through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    board: Arc<Board>,
    deck: Arc<Deck>,
    rules: HouseRules,
    seed: u64,
    /// A deal's dice depend on its turn and on no choice, so undo cannot re-roll them.
    deals: DiceBag,
    piles: Piles,
    round: Round,
    waiting: Waiting,
    placed: ByPlayer<bool>,
    turn: u32,
    rounds_left: u8,
}

impl GameState {
    /// A game for two that waits for its opening draw. With the same deck and size of hand, the same seed deals the
    /// same cards on every machine, whatever is played.
    pub fn new(board: impl Into<Arc<Board>>, deck: impl Into<Arc<Deck>>, rules: HouseRules, seed: u64) -> Self {
        Self::seating(Headcount::Two, board, deck, rules, seed)
    }

    /// As [`Self::new`], for that many racers.
    pub fn seating(
        racers: Headcount,
        board: impl Into<Arc<Board>>,
        deck: impl Into<Arc<Deck>>,
        rules: HouseRules,
        seed: u64,
    ) -> Self {
        let map: Arc<Board> = board.into();
        let board = match map.as_played(rules) {
            Cow::Borrowed(_) => map.clone(),
            Cow::Owned(played) => Arc::new(played),
        };
        let deck = deck.into();
        Self {
            piles: Piles::new(deck.cards().len(), racers),
            board,
            deck,
            rules,
            seed,
            deals: DiceBag::new(seed, "deal"),
            round: before_the_draw(racers),
            waiting: Waiting::Draw,
            placed: ByPlayer::same(racers, false),
            turn: 0,
            rounds_left: 0,
        }
    }

    /// What the game is waiting for.
    #[inline]
    pub fn phase(&self) -> Phase {
        match self.waiting {
            Waiting::Round => self.round.next(),
            Waiting::Deal => Phase::Deal,
            Waiting::Place(player) => Phase::Place(player),
            Waiting::Draw => Phase::Draw,
            Waiting::Programs => Phase::Program,
            Waiting::Reveal => Phase::Reveal,
        }
    }

    /// Who must place a robot, play a card or commit a program now, by their numbers.
    pub fn choosers(&self) -> Vec<Player> {
        match self.phase() {
            Phase::Place(player) | Phase::Play(player) => vec![player],
            _ => self.racers().players().filter(|&player| self.owes_program(player)).collect(),
        }
    }

    /// How many players the game began with.
    #[inline]
    pub fn racers(&self) -> Headcount {
        self.placed.count()
    }

    /// The map as it is played: the squares of the [`Self::pad`] keep only their walls.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The squares of the checkpoint's pad; without a checkpoint, none.
    pub fn pad(&self) -> Vec<Square> {
        self.board.pad(self.rules)
    }

    /// Where a player's robot must end a round next, once it has been placed.
    pub fn next_goal(&self, player: Player) -> Option<Goal> {
        self.robot(player).map(|robot| self.rules.next_goal(robot))
    }

    /// A player's robot, once it has been placed and until it has left a race that goes on.
    pub fn robot(&self, player: Player) -> Option<Robot> {
        (self.is_racing(player) && self.placed[player]).then(|| self.round.robots[player])
    }

    /// Who acts first: the owner of the fastest card at the last comparison.
    pub fn first_player(&self) -> Player {
        self.round.first()
    }

    /// The cards that a player holds, in the order that [`Self::play_card`] counts them.
    pub fn hand(&self, player: Player) -> Vec<Card> {
        self.hand_ids(player).iter().map(|&id| self.card(id)).collect()
    }

    /// The corners that the player who is placing may choose; at other times, none.
    pub fn open_corners(&self) -> Vec<Square> {
        self.corners_on_offer().to_vec()
    }

    /// Draws a card for each player and discards them. The fastest card's owner is first.
    pub fn draw_for_first(&mut self) -> Result<Vec<Event>, Refusal> {
        events_of(|events| self.draw_into(events))
    }

    /// Puts a robot on its starting corner. Its destination is the corner opposite.
    pub fn place_robot(&mut self, player: Player, corner: Square, facing: Direction) -> Result<Vec<Event>, Refusal> {
        events_of(|events| self.place_into(player, corner, facing, events))
    }

    /// Starts a turn by dealing each player a hand, of five cards unless the house rules say more.
    /// A deck that cannot fill them all is refused with [`Refusal::DeckTooSmall`].
    pub fn deal(&mut self) -> Result<Vec<Event>, Refusal> {
        events_of(|events| self.deal_into(events))
    }

    /// Plays the card at `index` of a player's [`Self::hand`].
    pub fn play_card(&mut self, player: Player, index: usize) -> Result<Vec<Event>, Refusal> {
        events_of(|events| self.play_into(player, index, events))
    }

    /// Whether a step that way would shift the player's robot: false for a wall, a walled edge, or
    /// a line of robots that cannot be shoved. A step into a pit is possible, if unwise.
    ///
    /// ```
    /// # use roborace::rules::*;
    /// # let mut game = GameState::new(roborace::standard_map(), roborace::standard_deck(), HouseRules::default(), 7);
    /// # game.draw_for_first()?;
    /// let player = game.first_player();
    /// game.place_robot(player, Square::new(1, 1), Direction::East)?;
    /// assert!(game.can_move_robot(player, Direction::East));
    /// assert!(!game.can_move_robot(player, Direction::North));
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn can_move_robot(&self, player: Player, way: Direction) -> bool {
        let Some(mover) = self.robot(player).filter(|robot| !robot.fallen) else { return false };
        let is_taken = |square: &Square| self.robots().any(|(_, robot)| robot.stands_on(*square));
        let mut line = std::iter::successors(Some(mover.at), |square| Some(square.step(way))).take_while(is_taken);
        line.all(|square| self.arena().obstacle(square, way).is_none())
    }

    /// Carries out the card that `player` played, a step at a time. The first player goes first.
    ///
    /// ```
    #[doc = include_str!("example_start.txt")]
    /// let first = game.first_player();
    /// assert_eq!(game.move_robot(first.other()), Err(Refusal::WrongPhase));
    /// let events = game.move_robot(first)?;
    /// assert!(matches!(events[0], Event::Moved { by: Force::Card, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_robot(&mut self, player: Player) -> Result<Vec<Event>, Refusal> {
        self.advance(Phase::Move(player))
    }

    /// Lets the squares act on the robots: pits, lasers and gears, then pushers, then belts.
    ///
    /// ```
    #[doc = include_str!("example_start.txt")]
    /// # while let Phase::Move(player) = game.phase() { game.move_robot(player)?; }
    /// // Both robots have driven onto Laser squares.
    /// let events = game.apply_locations()?;
    /// assert!(matches!(events[0], Event::Damaged { cause: Cause::LaserSquare, health: 4, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply_locations(&mut self) -> Result<Vec<Event>, Refusal> {
        self.advance(Phase::Locations)
    }

    /// Fires each robot's laser the way it faces.
    ///
    /// ```
    #[doc = include_str!("example_start.txt")]
    /// # while let Phase::Move(player) = game.phase() { game.move_robot(player)?; }
    /// # game.apply_locations()?;
    /// // The robots face each other along the top row.
    /// let events = game.fire_lasers()?;
    /// assert!(matches!(events[0], Event::Fired { end: BeamEnd::Robot, .. }));
    /// assert!(matches!(events[1], Event::Damaged { cause: Cause::Shot, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fire_lasers(&mut self) -> Result<Vec<Event>, Refusal> {
        self.advance(Phase::Lasers)
    }

    /// Ends the round, and the game if a robot has lost or won. This is also when a robot passes the pad or reboots.
    pub fn give_verdict(&mut self) -> Result<Vec<Event>, Refusal> {
        self.advance(Phase::Verdict)
    }

    #[inline]
    fn expect(&self, phase: Phase) -> Result<(), Refusal> {
        if self.phase() == phase { Ok(()) } else { Err(Refusal::WrongPhase) }
    }

    fn advance(&mut self, phase: Phase) -> Result<Vec<Event>, Refusal> {
        self.expect(phase)?;
        let mut events = Vec::new();
        self.round.advance(Arena { board: &self.board, rules: self.rules }, &mut events);
        if phase == Phase::Verdict {
            self.end_round();
        }
        Ok(events)
    }

    #[inline(always)]
    fn end_round(&mut self) {
        if self.round.whose_card().is_none() {
            return;
        }
        self.rounds_left = self.rounds_left.saturating_sub(1);
        if self.rounds_left == 0 {
            for player in self.racers().players() {
                self.piles.discard_all_of(player, self.rules.hands);
            }
            self.waiting = Waiting::Deal;
            return;
        }
        if self.rules.has_programs() {
            self.waiting = Waiting::Reveal;
        }
        if self.round.order.len() < self.racers().get() {
            self.discard_leavers_cards();
        }
    }

    #[cold]
    fn discard_leavers_cards(&mut self) {
        for player in self.racers().players() {
            if !self.is_racing(player) {
                self.piles.discard_all_of(player, self.rules.hands);
            }
        }
    }

    pub(super) fn draw_with(
        &mut self,
        mut choose: impl FnMut(&[CardId]) -> Option<usize>,
        sink: &mut impl Sink,
    ) -> Result<ByPlayer<CardId>, Refusal> {
        self.expect(Phase::Draw)?;
        let drawn = self.placed.try_map(|_| self.piles.take(&mut choose, sink).ok_or(Refusal::NotInDeck))?;
        self.piles.discards.extend(drawn.iter());
        let cards = drawn.map(|id| self.card(id));
        self.round.order.sort(|player| cards[player].speed());
        let first = self.round.first();
        self.waiting = Waiting::Place(first);
        if self.racers().is_crowd() {
            for (place, player) in (1..).zip(self.round.order) {
                sink.report(Event::DrewPlace { player, card: cards[player], place });
            }
        } else {
            sink.report(Event::Drew { cards: cards.into_pair(), first });
        }
        Ok(drawn)
    }

    #[inline]
    pub(super) fn deal_with(
        &mut self,
        mut choose: impl FnMut(&[CardId]) -> Option<usize>,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        self.expect(Phase::Deal)?;
        self.rules.check_deck(&self.deck, self.racers())?;
        for player in self.racers().players() {
            if !self.is_racing(player) {
                continue;
            }
            for _ in 0..self.rules.hand {
                let card = self.piles.take(&mut choose, sink).ok_or(Refusal::NotInDeck)?;
                self.piles.hands[player].push(card);
            }
        }
        self.turn += 1;
        self.rounds_left = ROUNDS_PER_TURN;
        self.waiting = if self.rules.has_programs() { Waiting::Programs } else { Waiting::Round };
        sink.report(Event::Dealt { turn: self.turn, cards: self.rules.hand.into() });
        Ok(())
    }
}

#[inline]
fn before_the_draw(racers: Headcount) -> Round {
    Round::in_order(ByPlayer::same(racers, UNPLACED), Order::of(racers.players()))
}

/// What a call reports, if it is not refused.
fn events_of<T>(call: impl FnOnce(&mut Vec<Event>) -> Result<T, Refusal>) -> Result<Vec<Event>, Refusal> {
    let mut events = Vec::new();
    call(&mut events)?;
    Ok(events)
}
