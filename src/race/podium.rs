//! The order in which the racers finish, though only the winner reaches a flag.

use std::fmt;

use super::files::record::Record;
use crate::common::words::count;
use crate::play::series::Series;
use crate::rules::{Event, GameState, Goal, Headcount, Player, Square};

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
            Self::ShortOfPad(squares) => write!(out, "{} from the pad", count(squares.into(), "square")),
            Self::Left(_) => write!(out, "Out of the race"),
        }
    }
}

/// What a win comes to. `standings` have it counted.
pub fn headline(standings: &Series, winner: Player, racers: Headcount) -> String {
    let wins = standings.wins(winner);
    let games = standings.winners().len();
    match (racers.is_crowd(), standings.winner().is_some()) {
        _ if standings.is_lone_race() => "Victory!".to_owned(),
        (true, true) => "The match!".to_owned(),
        (true, false) => format!("{wins} of {} wins", standings.wins_needed()),
        (false, true) => format!("The match, {wins}–{}!", games - wins),
        (false, false) => format!("Game {games} of {}: {wins}–{}", standings.length(), games - wins),
    }
}

/// The winner first. Equals stay in the order of play. It is empty until the race has ended.
pub fn podium(record: &Record) -> Vec<(Player, Finish)> {
    let Some(outcome) = record.outcome() else { return Vec::new() };
    let game = record.latest();
    let mut leavers = Vec::new();
    for event in record.history.events().iter().flatten() {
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
    let distance = |to: Square| robot.at().row().abs_diff(to.row()) + robot.at().column().abs_diff(to.column());
    match game.arena().rules.next_goal(robot) {
        Goal::Flag => Finish::ShortOfFlag(distance(robot.destination())),
        Goal::Pad => Finish::ShortOfPad(game.pad().into_iter().map(distance).min().unwrap_or(0)),
    }
}
