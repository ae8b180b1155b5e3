//! A position as it is being set up, which may not yet be one that can be played.

use std::sync::Arc;

use crate::common::player::ByPlayer;
use crate::race::files::question::{Position, RoundQuestion};
use crate::rules::{
    Arena, Board, Card, CardAction, Direction, Headcount, HouseRules, Order, Player, Robot, Round, Square, SquareAction,
};

/// One player's robot and card.
#[derive(Clone, PartialEq)]
pub struct Side {
    pub at: Square,
    pub facing: Direction,
    pub health: u8,
    pub flag: Square,
    pub home: Square,
    pub has_passed: bool,
    pub action: CardAction,
    pub speed: u32,
}

impl Side {
    pub fn robot(&self) -> Robot {
        Robot::new(self.at, self.facing, self.health.into(), self.flag).with_progress(self.home, self.has_passed)
    }

    pub fn card(&self) -> Card {
        Card::new(self.speed, self.action)
    }

    pub fn new(robot: Robot, card: Card) -> Self {
        Self {
            at: robot.at(),
            facing: robot.facing(),
            health: robot.health().try_into().unwrap_or(0),
            flag: robot.destination(),
            home: robot.home(),
            has_passed: robot.has_passed(),
            action: card.action(),
            speed: card.speed(),
        }
    }

    /// On the pad for a robot that has passed it, and otherwise opposite its flag.
    pub fn choose_home(&mut self, Arena { board, rules }: Arena) {
        let pad = board.pad(rules);
        let on_pad = pad.contains(&self.at).then_some(self.at).or(pad.first().copied());
        self.home = match on_pad {
            Some(square) if self.has_passed => square,
            _ => board.opposite(self.flag),
        };
    }

    /// A flag in a corner stays in that corner.
    pub fn move_to_map(&mut self, old_corners: [Square; 4], arena: Arena) {
        let size = arena.board.size();
        let corner = old_corners.iter().position(|&corner| corner == self.flag);
        self.flag = corner.map_or(size.clamp(self.flag), |corner| arena.board.corners()[corner]);
        self.at = size.clamp(self.at);
        self.choose_home(arena);
    }
}

/// All that a position's file holds.
#[derive(Clone, PartialEq)]
pub struct Staging {
    pub map: Arc<Board>,
    pub rules: HouseRules,
    pub sides: ByPlayer<Side>,
    /// Those who are racing. The others' sides mean nothing.
    pub order: Order,
}

/// What a robot plays until another card is picked for it.
pub fn usual_card(player: Player) -> Card {
    match player {
        Player::One => Card::new(520, CardAction::Forward3),
        Player::Two => Card::new(250, CardAction::Forward1),
        Player::Three => Card::new(120, CardAction::TurnLeft),
        Player::Four => Card::new(10, CardAction::TurnRight),
    }
}

impl Staging {
    pub fn of(RoundQuestion { position, cards }: RoundQuestion) -> Self {
        let Position { map, rules, round } = position;
        let side = |player: Player| Side::new(round.robots[player], cards[player].unwrap_or(usual_card(player)));
        Self { map: Arc::new(map), rules, sides: ByPlayer::from_fn(cards.count(), side), order: round.order }
    }

    pub fn question(&self) -> RoundQuestion {
        let round = Round::in_order(self.sides.each_ref().map(Side::robot), self.order);
        let position = Position { map: Board::clone(&self.map), rules: self.rules, round };
        RoundQuestion {
            position,
            cards: ByPlayer::from_fn(self.sides.count(), |player| Some(self.racing(player)?.card())),
        }
    }

    pub fn racing(&self, player: Player) -> Option<&Side> {
        self.order.contains(&player).then(|| &self.sides[player])
    }

    pub fn standing_on(&self, square: Square) -> Option<Player> {
        self.order.into_iter().find(|&player| self.sides[player].at == square)
    }

    /// Whether each robot has a square of its own, with no pit.
    pub fn is_playable(&self, arena: Arena) -> bool {
        self.order.iter().all(|&player| {
            let at = self.sides[player].at;
            self.standing_on(at) == Some(player) && !arena.board.actions(at).contains(&SquareAction::Pit)
        })
    }

    /// Keeps that many robots. A new one, or one that had left, comes last in the order, on the first free square.
    pub fn seat(&mut self, racers: Headcount, arena: Arena) {
        let stand_in = self.sides[self.order[0]].clone();
        self.sides = ByPlayer::from_fn(racers, |player| self.sides.get(player).unwrap_or(&stand_in).clone());
        self.order = Order::of(self.order.into_iter().filter(|&player| self.sides.get(player).is_some()));
        for player in racers.players() {
            if self.order.contains(&player) {
                continue;
            }
            let is_free =
                |&at: &Square| self.standing_on(at).is_none() && !arena.board.actions(at).contains(&SquareAction::Pit);
            let at = arena.board.size().squares().find(is_free).unwrap_or(stand_in.at);
            let flag = arena.board.corners()[(player as usize + 2) % 4];
            let robot = Robot::new(at, Direction::South, arena.rules.health.into(), flag);
            self.sides[player] = Side::new(robot.with_progress(arena.board.opposite(flag), false), usual_card(player));
            self.order = Order::of(self.order.into_iter().chain([player]));
        }
    }
}
