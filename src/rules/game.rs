//! A whole game: the board, the cards and the round in progress.

use std::sync::Arc;

use super::arena::Arena;
use super::board::Board;
use super::cards::{Card, Deck};
use super::events::{Event, Sink};
use super::house_rules::HouseRules;
use super::piles::{CardId, HAND, Piles};
use super::robot::Robot;
use super::round::{Phase, Round, faster};
use crate::common::dice::{Dice, DiceBag};
use crate::common::grid::{Direction, Square};
use crate::common::player::Player;

#[doc(hidden)]
pub const ROUNDS_PER_TURN: u8 = 3;

/// Why a call changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is waiting for something else.
    #[error("the game is not waiting for that")]
    WrongPhase,
    /// A robot must start on one of [`GameState::open_corners`].
    #[error("a robot starts on a corner, and the second robot on one that shares an edge with the first's")]
    NotAnOpenCorner,
    /// The hand has no such card.
    #[error("that card is not in the player's hand")]
    NotInHand,
    /// A recorded deal names a card that is elsewhere.
    #[error("a card was dealt that was not in the deck")]
    NotInDeck,
}

/// What a game waits for between its rounds; within one, [`Round`] knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Waiting {
    Draw,
    Place(Player),
    Deal,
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
    pub(super) piles: Piles,
    round: Round,
    waiting: Waiting,
    placed: [bool; 2],
    turn: u32,
    rounds_left: u8,
}

impl GameState {
    /// A game that waits for its opening draw. The same seed deals the same cards on every machine.
    pub fn new(board: impl Into<Arc<Board>>, deck: impl Into<Arc<Deck>>, rules: HouseRules, seed: u64) -> Self {
        let (board, deck) = (board.into(), deck.into());
        let unplaced = Robot::new(Square::new(1, 1), Direction::East, 0, Square::new(1, 1));
        let (piles, round) = (Piles::new(deck.cards().len()), Round::new([unplaced; 2], Player::One));
        let (deals, waiting) = (DiceBag::new(seed, "deal"), Waiting::Draw);
        Self { board, deck, rules, seed, deals, piles, round, waiting, placed: [false; 2], turn: 0, rounds_left: 0 }
    }

    /// This game moved to a made-up position at the start of a round. Both robots must be on the board.
    #[doc(hidden)]
    #[must_use]
    pub fn staged(self, round: Round, hands: [&[Card]; 2], rounds_left: u8) -> Self {
        let deck = Arc::new(self.deck.under(hands.into_iter().flat_map(|hand| hand.iter().take(HAND)).copied()));
        let mut piles = Piles::new(deck.cards().len());
        for player in Player::BOTH {
            piles.deck.drain(..hands[player].len().min(HAND)).for_each(|card| piles.hands[player].push(card));
        }
        Self { deck, piles, round, waiting: Waiting::Round, placed: [true; 2], turn: 1, rounds_left, ..self }
    }

    /// What the game is waiting for.
    #[inline]
    pub fn phase(&self) -> Phase {
        match self.waiting {
            Waiting::Round => self.round.next(),
            Waiting::Deal => Phase::Deal,
            Waiting::Place(player) => Phase::Place(player),
            Waiting::Draw => Phase::Draw,
        }
    }

    /// The map.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A player's robot, once it has been placed.
    pub fn robot(&self, player: Player) -> Option<Robot> {
        self.placed[player].then_some(self.round.robots[player])
    }

    /// Who acts first: the owner of the faster card at the last comparison.
    pub fn first_player(&self) -> Player {
        self.round.first
    }

    /// The cards that a player holds, in the order that [`Self::play_card`] counts them.
    pub fn hand(&self, player: Player) -> Vec<Card> {
        self.hand_ids(player).iter().map(|&id| self.card(id)).collect()
    }

    /// The corners that the player who is placing may choose; at other times, none.
    pub fn open_corners(&self) -> Vec<Square> {
        let Phase::Place(player) = self.phase() else { return Vec::new() };
        match self.corners_beside(player.other()) {
            None => self.board.corners().to_vec(),
            Some(beside) => beside.to_vec(),
        }
    }

    /// Draws a card for each player and discards both. The faster card's owner is first.
    pub fn draw_for_first(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut dice = Dice::new(self.seed, "draw", 0);
        self.in_phase(Phase::Draw, |game, events| game.draw_with(|deck| Some(dice.below(deck.len())), events))
    }

    /// Puts a robot on its starting corner. Its destination is the corner opposite.
    pub fn place_robot(&mut self, player: Player, corner: Square, facing: Direction) -> Result<Vec<Event>, Refusal> {
        self.in_phase(Phase::Place(player), |game, events| {
            let beside = game.corners_beside(player.other());
            if !beside.map_or_else(|| game.board.corners().contains(&corner), |beside| beside.contains(&corner)) {
                return Err(Refusal::NotAnOpenCorner);
            }
            let robot = Robot::new(corner, facing, game.rules.health.into(), game.board.opposite(corner));
            (game.round.robots[player], game.placed[player]) = (robot, true);
            game.waiting = if game.placed[player.other()] { Waiting::Deal } else { Waiting::Place(player.other()) };
            events.push(Event::Placed { player, robot });
            Ok(())
        })
    }

    /// Starts a turn by dealing five cards to each player.
    pub fn deal(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.deal_into(&mut events).map(|()| events)
    }

    /// Plays the card at `index` of a player's [`Self::hand`].
    pub fn play_card(&mut self, player: Player, index: usize) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.play_into(player, index, &mut events).map(|()| events)
    }

    /// Whether a step that way would shift the player's robot: false for a wall, a walled edge, or
    /// an opponent that cannot be shoved. A step into a pit is possible, if unwise.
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
        let clear = |square| self.arena().obstacle(square, way).is_none();
        self.robot(player).is_some_and(|robot| {
            let ahead = robot.at.step(way);
            let shoves = self.robot(player.other()).is_some_and(|other| other.stands_on(ahead));
            !robot.fallen && clear(robot.at) && (!shoves || clear(ahead))
        })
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

    /// Ends the round, and the game if a robot is out or home.
    pub fn give_verdict(&mut self) -> Result<Vec<Event>, Refusal> {
        self.advance(Phase::Verdict)
    }

    /// The two corners that share an edge with a player's robot, once it has been placed on one.
    fn corners_beside(&self, player: Player) -> Option<[Square; 2]> {
        self.robot(player).map(|robot| [1, 3].map(|quarters| self.board.turned(robot.at, quarters)))
    }

    #[inline]
    fn expect(&self, phase: Phase) -> Result<(), Refusal> {
        if self.phase() == phase { Ok(()) } else { Err(Refusal::WrongPhase) }
    }

    pub(super) fn in_phase(
        &mut self,
        phase: Phase,
        act: impl FnOnce(&mut Self, &mut Vec<Event>) -> Result<(), Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        self.expect(phase)?;
        let mut events = Vec::new();
        act(self, &mut events).map(|()| events)
    }

    fn advance(&mut self, phase: Phase) -> Result<Vec<Event>, Refusal> {
        self.in_phase(phase, |game, events| {
            game.round.advance(Arena { board: &game.board, rules: game.rules }, events);
            if phase == Phase::Verdict {
                game.end_round();
            }
            Ok(())
        })
    }

    #[inline]
    fn end_round(&mut self) {
        if self.round.whose_card().is_some() {
            self.rounds_left = self.rounds_left.saturating_sub(1);
            if self.rounds_left == 0 {
                self.piles.end_turn(self.rules.hands);
                self.waiting = Waiting::Deal;
            }
        }
    }

    pub(super) fn draw_with(
        &mut self,
        mut choose: impl FnMut(&[CardId]) -> Option<usize>,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        let mut take = || self.piles.take(&mut choose, sink).ok_or(Refusal::NotInDeck);
        let drawn = [take()?, take()?];
        self.piles.discards.extend(drawn);
        let cards = drawn.map(|id| self.card(id));
        let first = faster(cards.map(Card::speed), Player::One);
        (self.round, self.waiting) = (Round::new(self.round.robots, first), Waiting::Place(first));
        sink.report(Event::Drew { cards, first });
        Ok(())
    }

    #[inline]
    pub(super) fn deal_with(
        &mut self,
        mut choose: impl FnMut(&[CardId]) -> Option<usize>,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        for player in Player::BOTH {
            for _ in 0..HAND {
                let card = self.piles.take(&mut choose, sink).ok_or(Refusal::NotInDeck)?;
                self.piles.hands[player].push(card);
            }
        }
        (self.turn, self.rounds_left, self.waiting) = (self.turn + 1, ROUNDS_PER_TURN, Waiting::Round);
        sink.report(Event::Dealt { turn: self.turn });
        Ok(())
    }
}

/// What only our own programs need.
#[doc(hidden)]
impl GameState {
    #[inline]
    pub fn deal_into(&mut self, sink: &mut impl Sink) -> Result<(), Refusal> {
        self.expect(Phase::Deal)?;
        let mut dice = self.deals.dice(self.turn.into());
        self.deal_with(|deck| Some(dice.below(deck.len())), sink)
    }

    #[inline]
    pub fn play_into(&mut self, player: Player, index: usize, sink: &mut impl Sink) -> Result<(), Refusal> {
        if self.waiting != Waiting::Round || self.round.whose_card() != Some(player) {
            return Err(Refusal::WrongPhase);
        }
        let id = self.piles.hands[player].remove(index).ok_or(Refusal::NotInHand)?;
        self.piles.played[player].push(id);
        self.round.play(self.card(id), sink);
        Ok(())
    }

    /// Carries out all that is left of a round whose cards are both down.
    #[inline]
    pub fn finish_round(&mut self, sink: &mut impl Sink) {
        if self.round.is_resolving() {
            self.round.finish(Arena { board: &self.board, rules: self.rules }, sink);
            self.end_round();
        }
    }

    pub fn arena(&self) -> Arena<'_> {
        Arena { board: &self.board, rules: self.rules }
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn round(&self) -> Round {
        self.round
    }

    /// From 1; 0 before the first deal.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// In this turn, the present round included.
    pub fn rounds_left(&self) -> u8 {
        self.rounds_left
    }

    /// The present round of the turn, from 1; between turns, the last.
    pub fn round_number(&self) -> u8 {
        ROUNDS_PER_TURN + 1 - self.rounds_left.clamp(1, ROUNDS_PER_TURN)
    }

    #[inline]
    pub fn card(&self, id: CardId) -> Card {
        self.deck.cards()[usize::from(id.0)]
    }

    #[inline]
    pub fn hand_ids(&self, player: Player) -> &[CardId] {
        self.piles.hands[player].as_slice()
    }

    /// The cards that a player has played this turn.
    pub fn played_ids(&self, player: Player) -> &[CardId] {
        self.piles.played[player].as_slice()
    }

    pub fn undealt_ids(&self) -> &[CardId] {
        &self.piles.deck
    }

    pub fn discard_ids(&self) -> &[CardId] {
        &self.piles.discards
    }

    /// The cards whose place a player cannot know, sorted so that their order says nothing either.
    pub fn unseen_by(&self, player: Player) -> Vec<Card> {
        let mut unseen = self.piles.deck.clone();
        if self.rules.hands == super::Hands::Hidden {
            unseen.extend(self.hand_ids(player.other()).iter().chain(&self.piles.unshown[player.other()]));
        }
        let mut cards: Vec<Card> = unseen.into_iter().map(|id| self.card(id)).collect();
        cards.sort_unstable();
        cards
    }
}
