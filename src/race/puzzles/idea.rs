//! What a puzzle turns on, found from the events of its solution.

use super::solving::{Aim, BestPlay};
use super::{Chapter, SOLVER};
use crate::race::computer::Brain;
use crate::race::files::question::TurnQuestion;
use crate::rules::{Board, Cause, Event, Force, GameState, Outcome, Player, Preset, SquareAction, Victory};

const RIVAL: Player = Player::Two;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idea {
    Order,
    Reverse,
    Belt,
    Gear,
    Pusher,
    WallBrake,
    EdgeBrake,
    OneWay,
    Shot,
    ShoveIntoPit,
    Shove,
    Faster,
    Slower,
    Reply,
    Escape,
    Spoil,
    Pad,
    SendBack,
    OwnReboot,
    Plenty,
}

impl Idea {
    pub const fn chapter(self) -> Chapter {
        match self {
            Self::Order | Self::Reverse => Chapter::Driving,
            Self::Belt | Self::Gear | Self::Pusher => Chapter::BeltsAndGears,
            Self::WallBrake | Self::EdgeBrake | Self::OneWay => Chapter::Walls,
            Self::Shot => Chapter::Lasers,
            Self::ShoveIntoPit | Self::Shove => Chapter::Shoving,
            Self::Faster | Self::Slower => Chapter::SpeedAndOrder,
            Self::Reply => Chapter::TheReply,
            Self::Escape | Self::Spoil => Chapter::Defence,
            Self::Pad | Self::SendBack | Self::OwnReboot | Self::Plenty => Chapter::Rally,
        }
    }

    pub const fn words(self) -> &'static str {
        match self {
            Self::Order => "Count the squares to the flag, and work back from the last card.",
            Self::Reverse => "A robot drives backwards as well as it drives forwards.",
            Self::Belt => "Stop on a belt, and it carries you a square for free.",
            Self::Gear => "Stop on a gear, and it turns you without a card.",
            Self::Pusher => "A pusher costs 1 health, but it moves you too.",
            Self::WallBrake => "Driving into a wall costs only 1 health, and can be worth it.",
            Self::EdgeBrake => "A card that goes too far is stopped by the edge, for only 1 health.",
            Self::OneWay => "From its smooth side, a wall lets you straight through.",
            Self::Shot => "Forget the flag: end a round facing Orange, with nothing in between.",
            Self::ShoveIntoPit => "Orange can be shoved, and there is a pit near by.",
            Self::Shove => "Driving into Orange moves it, and costs it health.",
            Self::Faster => "Two of your cards make the same move, but the faster goes first.",
            Self::Slower => "Two of your cards make the same move, and here the slower is the better.",
            Self::Reply => "Orange's card is down. Work out where it will stand before you choose.",
            Self::Escape => "Forget the race: your robot is in danger.",
            Self::Spoil => "Orange is about to reach its flag, unless you get in its way.",
            Self::Pad => "The flag counts only after you have ended a round on the pad.",
            Self::SendBack => "A robot that is out goes back to its home, and that goes for Orange too.",
            Self::Plenty => "You have passed the pad, so your flag counts. Find the cards that end on it.",
            Self::OwnReboot => "Being put out is not the end: a reboot may leave you better placed.",
        }
    }
}

/// A position in which only the card at `answer` achieves `aim`, by way of `line`.
pub struct Solved<'a> {
    pub brain: &'a Brain,
    pub question: &'a TurnQuestion,
    pub game: &'a GameState,
    pub aim: Aim,
    pub answer: usize,
    pub line: &'a BestPlay,
}

impl Solved<'_> {
    /// Every idea that the solution shows, the most telling first.
    pub fn ideas(&self) -> Vec<Idea> {
        if Preset::of(self.question.position.rules) == Some(Preset::Rally) {
            return self.in_rally().into_iter().collect();
        }
        match self.aim {
            Aim::Survive => self.in_defence().into_iter().collect(),
            Aim::Win => [self.in_speed(), self.in_fighting(), self.in_reply(), self.in_driving()]
                .into_iter()
                .flatten()
                .collect(),
        }
    }

    /// How each of the other cards fails.
    pub fn refutations(&self) -> Vec<BestPlay> {
        let others = (0..self.game.hand_ids(SOLVER).len()).filter(|&index| index != self.answer);
        others.map(|index| BestPlay::after(self.brain, self.game, index)).collect()
    }

    fn in_rally(&self) -> Option<Idea> {
        match self.aim {
            Aim::Win if self.line.reboots(SOLVER) => Some(Idea::OwnReboot),
            Aim::Win if self.line.has(|event| matches!(event, Event::Passed { player: SOLVER, .. })) => Some(Idea::Pad),
            _ if self.line.reboots(RIVAL) => Some(Idea::SendBack),
            Aim::Win => Some(Idea::Plenty),
            Aim::Survive => None,
        }
    }

    fn in_defence(&self) -> Option<Idea> {
        let endings: Vec<Victory> = self.refutations().iter().filter_map(BestPlay::outcome).map(Outcome::by).collect();
        let collides = self.line.has(|event| matches!(event, Event::Damaged { cause: Cause::Collision, .. }));
        if !endings.contains(&Victory::Destination) {
            Some(Idea::Escape)
        } else {
            (collides && endings.iter().all(|&by| by == Victory::Destination)).then_some(Idea::Spoil)
        }
    }

    fn in_speed(&self) -> Option<Idea> {
        let hand = self.game.hand(SOLVER);
        let right = hand[self.answer];
        let twin = hand.iter().find(|&&card| card != right && card.action() == right.action())?;
        Some(if right.speed() > twin.speed() { Idea::Faster } else { Idea::Slower })
    }

    /// Against another lead the answer would fail, and a different card would win.
    fn in_reply(&self) -> Option<Idea> {
        let led = self.question.led?;
        let changes_answer = |other: usize| {
            let game = TurnQuestion { led: Some(other), ..self.question.clone() }.game();
            let winners = Aim::Win.cards(self.brain, &game);
            !winners.is_empty() && !winners.contains(&self.answer)
        };
        (0..self.question.hands[RIVAL].len()).filter(|&other| other != led).any(changes_answer).then_some(Idea::Reply)
    }

    fn in_fighting(&self) -> Option<Idea> {
        self.line.outcome().filter(|outcome| outcome.by() != Victory::Destination)?;
        let is_shove = |event: &Event| matches!(event, Event::Moved { player: RIVAL, by: Force::Shove, .. });
        let mut latest_first = self.line.events.iter().rev();
        let last_move = latest_first.clone().find(|event| matches!(event, Event::Moved { player: RIVAL, .. }));
        match latest_first
            .find(|event| matches!(event, Event::Fell { player: RIVAL, .. } | Event::Damaged { player: RIVAL, .. }))?
        {
            Event::Fell { .. } => last_move.is_some_and(is_shove).then_some(Idea::ShoveIntoPit),
            _ if self.line.events.iter().any(is_shove) => Some(Idea::Shove),
            Event::Damaged { cause: Cause::Shot, .. } => Some(Idea::Shot),
            _ => None,
        }
    }

    fn in_driving(&self) -> Option<Idea> {
        let shown: Vec<Idea> =
            self.line.events.iter().filter_map(|&event| shown_by(event, self.game.board())).collect();
        let first_shown = |ideas: &[Idea]| ideas.iter().copied().find(|idea| shown.contains(idea));
        // A square's help is worth seeing in a fight too, but a bump in a fight is an accident.
        let is_race =
            self.line.outcome()?.by() == Victory::Destination && !self.line.has(|event| event.contact().is_some());
        let in_race = || first_shown(&[Idea::WallBrake, Idea::EdgeBrake, Idea::Reverse]).unwrap_or(Idea::Order);
        first_shown(&[Idea::OneWay, Idea::Pusher, Idea::Gear, Idea::Belt]).or(is_race.then(in_race))
    }
}

fn shown_by(event: Event, board: &Board) -> Option<Idea> {
    match event {
        Event::Moved { player: SOLVER, by: Force::Belt, .. } => Some(Idea::Belt),
        Event::Moved { player: SOLVER, by: Force::Pusher, .. } => Some(Idea::Pusher),
        Event::Moved { player: SOLVER, from, way, .. } => {
            board.actions(from.step(way)).contains(&SquareAction::Block(way.opposite())).then_some(Idea::OneWay)
        }
        Event::Turned { player: SOLVER, by: Force::Gear, .. } => Some(Idea::Gear),
        Event::Damaged { player: SOLVER, cause: Cause::Wall, .. } => Some(Idea::WallBrake),
        Event::Damaged { player: SOLVER, cause: Cause::Edge, .. } => Some(Idea::EdgeBrake),
        Event::Played { player: SOLVER, card } if card.action().steps() < 0 => Some(Idea::Reverse),
        _ => None,
    }
}
