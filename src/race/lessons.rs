//! The first game: five puzzles, each won by using one idea.

use crate::play::history::History;
use crate::play::strength::Strength;
use crate::race::files::record::{Named, Record, Setup};
use crate::race::maps::bundled::standard_setup;
use crate::rules::CardAction::{self, Backward1, Forward1, Forward2, Forward3, TurnAround, TurnLeft, TurnRight};
use crate::rules::Direction::{self, East, North, South, West};
use crate::rules::SquareAction::{self, Block, Laser, Move, Pit, Push, RotateRight};
use crate::rules::{Board, Card, Player, Robot, Round, Square};

type Cards = &'static [(u32, CardAction)];

pub struct Lesson {
    pub title: &'static str,
    pub task: &'static str,
    /// Shown once it is won.
    pub moral: &'static str,
    squares: &'static [([i16; 2], SquareAction)],
    /// The learner's and the computer's: square, facing and health.
    robots: [([i16; 2], Direction, i32); 2],
    /// The computer's hand has one card for each round.
    hands: [Cards; 2],
}

const IDLING: Cards = &[(60, TurnAround), (90, TurnAround)];

pub const LESSONS: [Lesson; 5] = [
    Lesson {
        title: "Cards",
        task: "You are Blue. Reach the blue flag in two cards. Point at a card to see what it would do, and click to play it.",
        moral: "Cards act the way the robot faces. In a full game you get five a turn, and play three.",
        squares: &[],
        robots: [([5, 2], North, 5), ([1, 1], North, 5)],
        hands: [&[(520, Forward3), (80, TurnLeft), (110, TurnRight), (200, Backward1)], IDLING],
    },
    Lesson {
        title: "Speed",
        task: "Orange is about to reach its flag. If both of you arrive in one round, the faster card wins. Beat Orange to it.",
        moral: "The faster card moves first, and its owner must show a card first in the next round.",
        squares: &[],
        robots: [([5, 3], East, 5), ([1, 3], East, 5)],
        hands: [&[(270, Forward2), (610, Forward1), (630, Forward2)], &[(420, Forward2)]],
    },
    Lesson {
        title: "One-way walls",
        task: "A wall stops you only on the side with the teeth. From the smooth side you drive straight through. Reach the flag in two cards.",
        moral: "Hitting the teeth, or the board's edge, costs 1 health and ends the card.",
        squares: &[([5, 2], Block(West)), ([5, 4], Block(West)), ([4, 2], Block(East)), ([4, 4], Block(East))],
        robots: [([5, 1], East, 5), ([1, 3], East, 5)],
        hands: [&[(260, Backward1), (590, Forward3), (140, Forward1)], IDLING],
    },
    Lesson {
        title: "Belts, gears and pits",
        task: "The square that you stop on acts: a belt carries you, and a gear turns you. A pit ends your race. Reach the flag in two cards.",
        moral: "Belts and gears are free moves. Point at any square to read what it does.",
        squares: &[([4, 1], Pit), ([5, 3], Pit), ([5, 4], Pit), ([4, 4], Move(East)), ([4, 5], RotateRight)],
        robots: [([4, 2], East, 5), ([1, 1], East, 5)],
        hands: [&[(190, Forward1), (330, Backward1), (340, Forward2)], IDLING],
    },
    Lesson {
        title: "Lasers and pushers",
        task: "Laser squares and pushers cost 1 health if you stop on them. Robots fire too, every round, and Orange has 1 health left. Shoot it in two cards.",
        moral: "A robot with no health is out. That is the whole game: enjoy the race!",
        squares: &[([3, 2], Laser), ([3, 4], Push(South))],
        robots: [([3, 1], East, 5), ([1, 3], East, 1)],
        hands: [&[(250, Forward1), (500, Forward2), (650, Forward3), (170, TurnLeft)], IDLING],
    },
];

impl Lesson {
    pub fn record(&self) -> Record {
        let mut board = Board::empty(5);
        for &(square, action) in self.squares {
            board.set(square.into(), vec![action]);
        }
        let mut setup = Setup { map: Named::new(self.title, board), ..standard_setup(0) };
        setup.seats[Player::Two].computer = Some(Strength::Random);
        let robots = Player::BOTH.map(|player| {
            let (at, facing, health) = self.robots[player];
            let flag_row = match player {
                Player::One => 5,
                Player::Two => 1,
            };
            Robot::new(at.into(), facing, health, Square::new(flag_row, 5))
        });
        let [ours, theirs] =
            self.hands.map(|hand| hand.iter().map(|&(speed, action)| Card::new(speed, action)).collect::<Vec<_>>());
        let start = setup.start().staged(Round::new(robots, Player::Two), [&ours, &theirs], theirs.len() as u8);
        Record { history: History::new(start), setup }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{GameState, Ignore, Phase};

    /// Whether the learner wins, for every way to play a lesson.
    fn endings(game: &GameState) -> Vec<bool> {
        let Phase::Play(player) = game.phase() else {
            return vec![matches!(game.phase(), Phase::Over(outcome) if outcome.winner() == Player::One)];
        };
        let play = |index| {
            let mut game = game.clone();
            game.play_card(player, index).unwrap();
            game.finish_round(&mut Ignore);
            endings(&game)
        };
        (0..game.hand(player).len()).flat_map(play).collect()
    }

    #[test]
    fn every_lesson_can_be_won_and_can_be_failed() {
        for lesson in &LESSONS {
            let endings = endings(lesson.record().history.current());
            assert!(endings.contains(&true) && endings.contains(&false), "{}", lesson.title);
        }
    }
}
