//! Events and squares as plain sentences. Every point of damage gets its cause.

use crate::common::player::ByPlayer;
use crate::common::words::{Sentence, capitalised, list, ordinal};
use crate::rules::{
    Arena, BeamEnd, Card, Cause, Direction, Edge, Event, Force, GameState, HouseRules, Order, Out, Outcome, Phase,
    Player, Robot, Square, SquareAction, Victory, Walls,
};

/// The log lines for a run of events. A drive of several steps makes one line.
pub fn sentences(events: &[Event], names: ByPlayer<&str>) -> Vec<Sentence> {
    let mut lines = Vec::new();
    for run in events.chunk_by(Event::is_same_drive) {
        let (about, text) = sentence(run[0], run.len(), names);
        lines.push(Sentence { about, text });
    }
    lines
}

fn sentence(event: Event, steps: usize, names: ByPlayer<&str>) -> (Option<Player>, String) {
    let by = |player: Player, deed: String| (Some(player), format!("{} {deed}.", names[player]));
    let name = |other: Option<Player>| other.map_or("another robot", |other| names[other]);
    match event {
        Event::Drew { cards: [one, two], first } => {
            let tie = if one.speed() == two.speed() { ", as player 1" } else { "" };
            let draws = format!("{} draws {one} and {} draws {two}", names[Player::One], names[Player::Two]);
            (Some(first), format!("{draws}: {} is first{tie}.", names[first]))
        }
        Event::Placed { player, robot } => {
            by(player, format!("starts on {}, facing {}; the flag is on {}", robot.at, robot.facing, robot.destination))
        }
        Event::Reshuffled { cards } => (None, format!("The deck has run out, so the {cards} discards are shuffled.")),
        Event::Dealt { turn, cards } => (None, format!("Turn {turn}: {} cards each.", hand_size(cards))),
        Event::Played { player, card } => by(player, format!("plays {card}")),
        Event::Ordered { first, speeds: [one, two] } if one == two => {
            by(first, format!("stays first: both speeds are {one}"))
        }
        Event::Ordered { first, speeds: [one, two] } => {
            by(first, format!("goes first: {} beats {}", one.max(two), one.min(two)))
        }
        Event::Moved { player, from, way, by: force, other } => {
            let to = (0..steps).fold(from, |square, _| square.step(way));
            match force {
                Force::Card => by(player, format!("drives {steps} {way} to {to}")),
                _ => by(player, format!("is {} to {to}", forced(force, way, name(other)))),
            }
        }
        Event::Turned { player, quarters, to, by: force } => {
            let turn = match quarters {
                -1 => "left",
                1 => "right",
                _ => "around",
            };
            match force {
                Force::Card => by(player, format!("turns {turn} to face {to}")),
                _ => by(player, format!("is turned {turn} by a gear, to face {to}")),
            }
        }
        Event::Bumped { player, way, by: Force::Card, .. } => by(player, format!("cannot drive {way}, and stops")),
        Event::Bumped { player, way, by: force, other } => {
            by(player, format!("would be {}, but is blocked", forced(force, way, name(other))))
        }
        Event::Damaged { player, amount, health, cause, other, .. } => {
            let why = match cause {
                Cause::Wall => "hitting a wall".into(),
                Cause::Edge => "hitting the board's edge".into(),
                Cause::Collision => format!("in a collision with {}", name(other)),
                Cause::Pusher => "to a pusher".into(),
                Cause::LaserSquare => "to a laser square".into(),
                Cause::Shot => format!("to {}'s laser", name(other)),
            };
            by(player, format!("loses {amount} health {why} ({health} left)"))
        }
        Event::Fell { player, over_edge: Some(way), .. } => {
            by(player, format!("falls off the {way} edge and loses all health"))
        }
        Event::Fell { player, at, .. } => by(player, format!("falls into the pit on {at} and loses all health")),
        Event::LostCard { player } => by(player, "has fallen, so its card is lost".into()),
        Event::Fired { player, way, end, other, .. } => match end {
            BeamEnd::Robot => by(player, format!("fires {way} and hits {}", name(other))),
            BeamEnd::Wall => by(player, format!("fires {way} into a wall")),
            BeamEnd::Edge => by(player, format!("fires {way} and misses")),
        },
        Event::Passed { player, at } => by(player, format!("passes the pad on {at}, and its flag now counts")),
        Event::Rebooted { player, robot, .. } => {
            let place = if robot.at == robot.home { "at home" } else { "as near home as it can" };
            by(player, format!("reboots {place}, on {}, with {} health", robot.at, robot.health))
        }
        Event::Ranked { player, place, speed } => {
            by(player, format!("goes {}, at speed {speed}", ordinal(place.into())))
        }
        Event::DrewPlace { player, card, place } => {
            by(player, format!("draws {card}, and is {}", ordinal(place.into())))
        }
        Event::Committed { player } => by(player, "commits a program".into()),
        Event::Revealed { round } => (None, format!("Round {round}: the cards are turned up.")),
        Event::Left { player } => by(player, "is out of the race".into()),
        Event::Ended { outcome } => (Some(outcome.winner), verdict(outcome, names)),
    }
}

/// What matters most among those events, in a few words each: who hits whom, and who falls, passes or reboots.
pub fn headlines(events: impl Iterator<Item = Event>, names: ByPlayer<&str>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    // Both robots of a collision are damaged, the one behind first.
    let mut rammed = None;
    for event in events {
        let (player, deed) = match event {
            Event::Damaged { player, cause: Cause::Shot, other: Some(shooter), .. } => {
                (shooter, format!("shoots {}", names[player]))
            }
            Event::Damaged { player, .. } if rammed.take() == Some(player) => continue,
            Event::Damaged { player, other: Some(ahead), .. } => {
                rammed = Some(ahead);
                (player, format!("rams {}", names[ahead]))
            }
            Event::Fell { player, .. } => (player, "falls".to_owned()),
            Event::Passed { player, .. } => (player, "passes the pad".to_owned()),
            Event::Rebooted { player, .. } => (player, "reboots".to_owned()),
            Event::Left { player } => (player, "is out".to_owned()),
            _ => continue,
        };
        let line = format!("{} {deed}.", names[player]);
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

fn hand_size(cards: usize) -> String {
    match cards {
        5 => "five".into(),
        6 => "six".into(),
        7 => "seven".into(),
        _ => cards.to_string(),
    }
}

fn forced(force: Force, way: Direction, other: &str) -> String {
    match force {
        Force::Shove => format!("shoved {way} by {other}"),
        Force::Pusher => format!("pushed {way} by a pusher"),
        _ => format!("carried {way} by a belt"),
    }
}

/// What is going on in a phase of the game's round. `is_blocked` is for a move whose first step cannot be made.
pub fn commentary(phase: Phase, game: &GameState, is_blocked: bool, events: &[Event], names: ByPlayer<&str>) -> String {
    let headlines = headlines(events.iter().copied(), names);
    let card = if let Phase::Move(player) = phase { game.round().card(player) } else { None };
    match (phase, card) {
        (Phase::Reveal, _) => "The cards are turned up.".to_owned(),
        // Between two, who hits whom needs no saying.
        _ if names.count().is_crowd() && !headlines.is_empty() => headlines.join(" "),
        (Phase::Move(player), Some(card)) if is_blocked => {
            format!("{} tries {card}, but the way is blocked.", names[player])
        }
        (Phase::Move(player), Some(card)) => format!("{} carries out {card}.", names[player]),
        (Phase::Locations, _) => "The squares act on the robots.".to_owned(),
        (Phase::Lasers, _) => "The robots fire.".to_owned(),
        _ => sentences(events, names).pop().map(|line| line.text).unwrap_or_default(),
    }
}

/// Who won, and why.
pub fn verdict(outcome: Outcome, names: ByPlayer<&str>) -> String {
    let winner = names[outcome.winner];
    let loser = outcome.loser.map_or("the other robot", |loser| names[loser]);
    if outcome.stranded {
        return format!("{winner} wins: {loser} has no square on which to reboot.");
    }
    match (outcome.by, outcome.by_order) {
        (Victory::Destination, false) => format!("{winner} wins by reaching the flag."),
        (Victory::Destination, true) if names.count().is_crowd() => {
            format!("{winner} wins: of those who reached their flags, {winner} moved first.")
        }
        (Victory::Destination, true) => {
            format!("{winner} wins: both reached their flags, and {winner} moved first.")
        }
        (_, false) if names.count().is_crowd() => format!("{winner} wins, as the last robot in the race."),
        (Victory::Fall, false) => format!("{winner} wins: {loser} fell."),
        (Victory::Fall, true) => {
            format!("{winner} wins: both robots fell, and {loser}, who moved first, is out first.")
        }
        (Victory::Knockout, false) => format!("{winner} wins: {loser} is out of health."),
        (Victory::Knockout, true) => {
            format!("{winner} wins: both are out of health, and {loser}, who moved first, is out first.")
        }
    }
}

/// What to call whoever may get in a player's way: by name, if only one other is racing.
pub fn rival_name(racing: Order, player: Player, names: ByPlayer<&str>) -> &str {
    match *racing.without(player) {
        [rival] => names[rival],
        _ => "a rival",
    }
}

/// One card with its speed, or a program: "Forward 2 › Turn Left 90 (speed 80) › Forward 1". There a card has its speed
/// if another in the hand has the same action.
pub fn cards(cards: &[Card], hand: &[Card]) -> String {
    let name = |card: &Card| {
        let has_twin = hand.iter().any(|other| other.action() == card.action() && other != card);
        if has_twin || cards.len() == 1 { card.to_string() } else { card.action().name().to_owned() }
    };
    cards.iter().map(name).collect::<Vec<_>>().join(" › ")
}

/// A cause of damage in a word or two, for a label on the board.
pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Wall => "wall",
        Cause::Edge => "edge",
        Cause::Collision => "collision",
        Cause::Pusher => "pusher",
        Cause::LaserSquare => "laser square",
        Cause::Shot => "shot",
    }
}

/// What one action does to a robot.
pub fn effect(action: SquareAction, rules: HouseRules) -> String {
    match action {
        SquareAction::Push(way) => {
            format!("a pusher. A robot that stops here loses 1 health and is pushed one square {way}.")
        }
        SquareAction::Move(way) => format!("a belt. A robot that stops here is carried one square {way}."),
        SquareAction::Pit => match rules.out {
            Out::Loses => "a robot that enters falls and loses, even in the middle of a card.".into(),
            Out::Reboots => "a robot that enters falls, even in the middle of a card, and reboots at home.".into(),
        },
        SquareAction::Block(way) if rules.walls == Walls::Both => {
            format!("a wall on the {way} side. It stops robots (1 health) and beams both ways.")
        }
        SquareAction::Block(way) => {
            format!("a one-way wall. It stops robots (1 health) and beams leaving to the {way}, but lets them in.")
        }
        SquareAction::RotateLeft => "a gear. A robot that stops here is turned left.".into(),
        SquareAction::RotateRight => "a gear. A robot that stops here is turned right.".into(),
        SquareAction::Laser => "a robot that stops here loses 1 health. Driving across is safe.".into(),
    }
}

/// What the checkpoint's pad does.
fn pad_effect(rules: HouseRules) -> &'static str {
    match rules.out {
        Out::Loses => "The pad: a robot must end a round here before its flag counts.",
        Out::Reboots => "The pad: a robot must end a round here before its flag counts. From then on it reboots here.",
    }
}

/// For a screen reader.
pub fn whereabouts(name: &str, robot: Robot) -> String {
    format!("{name}'s robot on {}, facing {}, with its flag on {}", robot.at(), robot.facing(), robot.destination())
}

/// A square and what it holds, in one line.
pub fn square_label(square: Square, actions: &[SquareAction]) -> String {
    let names: Vec<&str> = actions.iter().take(12).map(|action| action.name()).collect();
    format!("{}: {}", capitalised(&square.to_string()), if names.is_empty() { "floor".into() } else { list(&names) })
}

/// A square with a line on each thing that it does.
pub fn square_explained(arena: Arena, square: Square) -> String {
    let actions = arena.board.actions(square);
    let mut lines = vec![capitalised(&square.to_string())];
    // A wall that has another behind it lets nothing in.
    let has_wall_behind =
        |way: Direction| arena.board.actions(square.step(way)).contains(&SquareAction::Block(way.opposite()));
    for action in SquareAction::all() {
        let is_backed = matches!(action, SquareAction::Block(way) if has_wall_behind(way));
        let rules = if is_backed { arena.rules.with_walls(Walls::Both) } else { arena.rules };
        match actions.iter().filter(|&&other| other == action).count() {
            0 => {}
            1 => lines.push(format!("{action}: {}", effect(action, rules))),
            times => lines.push(format!("{action}, {times} times: {}", effect(action, rules))),
        }
    }
    if arena.is_pad(square) {
        lines.push(pad_effect(arena.rules).into());
    } else if actions.is_empty() {
        lines.push("Plain floor.".into());
    }
    if Direction::ALL.iter().any(|&way| !arena.board.size().contains(square.step(way))) {
        let edge =
            if arena.rules.edge == Edge::Pit { "a drop: a robot that crosses it falls" } else { "a wall (1 health)" };
        lines.push(format!("The board's edge is {edge}."));
    }
    lines.join("\n")
}
