//! The order in which the racers finish, though only the winner reaches a flag.

use std::fmt;

use crate::common::player::ByPlayer;
use crate::common::words::{count, ordinal};
use crate::play::history::History;
use crate::play::seat::Seat;
use crate::play::series::Series;
use crate::rules::{Event, GameState, Goal, Phase, Player};

/// Why a racer finishes where they do. Each is ahead of those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Won,
    /// That many squares from it, counting rows apart plus columns apart.
    ShortOfFlag(u16),
    ShortOfPad(u16),
    /// With that many others leaving later.
    Left(usize),
}

impl fmt::Display for Finish {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Won => write!(out, "Winner"),
            Self::ShortOfFlag(0) => write!(out, "On its flag"),
            Self::ShortOfFlag(squares) => write!(out, "{} from its flag", count(squares.into(), "square")),
            Self::ShortOfPad(0) => write!(out, "On the pad"),
            Self::ShortOfPad(squares) => write!(out, "{} from the pad", count(squares.into(), "square")),
            Self::Left(_) => write!(out, "Out of the race"),
        }
    }
}

/// What a race that has ended comes to, as told to `reader` if only one player is reading. `standings` have it counted.
pub fn headline(
    standings: &Series,
    podium: &[(Player, Finish)],
    seats: &ByPlayer<Seat>,
    reader: Option<Player>,
) -> String {
    let in_this_race: Vec<Player> = podium.iter().map(|&(player, _)| player).collect();
    let (prize, order) = match standings.winner() {
        Some(_) if standings.is_cup() => (" the cup", standings.ranking()),
        Some(_) if !standings.is_lone_race() => (" the match", in_this_race),
        _ => ("", in_this_race),
    };
    let winner = &seats[order[0]];
    match order.iter().position(|&player| Some(player) == reader) {
        Some(0) => format!("You win{prize}!"),
        Some(place) if order.len() > 2 && prize.is_empty() => format!("You finish {}", ordinal(place + 1)),
        Some(place) if order.len() > 2 && standings.is_cup() => format!("You are {} in the cup", ordinal(place + 1)),
        Some(_) if prize.is_empty() => format!("{} beats you", winner.name),
        None if winner.computer().is_none() => format!("{} wins{prize}!", winner.name),
        _ => format!("{} wins{prize}", winner.name),
    }
}

/// The winner first. Equals stay in the order of play. It is empty until the race has ended.
pub fn podium(history: &History<GameState>) -> Vec<(Player, Finish)> {
    let game = history.state_at(usize::MAX);
    let Phase::Over(outcome) = game.phase() else { return Vec::new() };
    let mut leavers = Vec::new();
    for event in history.events().iter().flatten() {
        if let Event::Left { player } = *event {
            leavers.push(player);
        }
    }
    // A race for two reports nobody as leaving.
    if leavers.is_empty() {
        leavers.extend(outcome.loser);
    }
    let racing = game.round().order.into_iter().filter(|player| !leavers.contains(player));
    let mut places: Vec<(Player, Finish)> = racing
        .map(|player| (player, if player == outcome.winner() { Finish::Won } else { shortfall(&game, player) }))
        .collect();
    places.extend(leavers.iter().rev().enumerate().map(|(later, &player)| (player, Finish::Left(later))));
    places.sort_by_key(|&(_, finish)| finish);
    places
}

fn shortfall(game: &GameState, player: Player) -> Finish {
    let robot = game.round().robots[player];
    let distance = |to| robot.at().steps_to(to);
    match game.arena().rules.next_goal(robot) {
        Goal::Flag => Finish::ShortOfFlag(distance(robot.destination())),
        Goal::Pad => Finish::ShortOfPad(game.pad().into_iter().map(distance).min().unwrap_or(0)),
    }
}
