//! Events and actions as sentences. Events hold no secrets, so neither does a log.

use std::collections::{BTreeMap, BTreeSet};

use super::record::Record;
use super::rules::{
    Action, Cause, Cell, Chance, Ending, Event, Extension, Move, Outcome, Piece, Position, Rank, Reason, Setup, Side,
    Step, Threat, Way,
};
use crate::common::player::ByPlayer;
use crate::common::words::{Sentence, list};

/// A game's log from a moment on, each line with the number of steps after which it has happened.
pub fn log_from(record: &Record, first: usize) -> impl Iterator<Item = (usize, Sentence)> {
    (first..=record.history.steps().len()).flat_map(move |moment| {
        let told = match moment {
            0 => opening(record.setup(), record.names()),
            _ => lines(&record.history.events()[moment - 1], record.names()),
        };
        told.into_iter().map(move |line| (moment, line))
    })
}

pub fn opening(setup: &Setup, names: ByPlayer<&str>) -> Vec<Sentence> {
    let line = |player: Side| {
        let formation = setup.formation(player)?.name();
        Some(about(player, format!("{} lines up in the {formation} formation.", names[player])))
    };
    Side::BOTH.into_iter().filter_map(line).collect()
}

/// The log of one step: what happened, then one line that itemises the points, then any warnings or result.
pub fn lines(events: &[Event], names: ByPlayer<&str>) -> Vec<Sentence> {
    let is_result = |event: &&Event| matches!(event, Event::Ended(_));
    let mut lines: Vec<Sentence> = events.iter().filter(|e| !is_result(e)).filter_map(|e| sentence(e, names)).collect();
    lines.extend(bill(events).map(|(player, sum)| about(player, format!("{} scores {sum}.", names[player]))));
    lines.extend(warning(events, names));
    lines.extend(events.iter().filter(is_result).filter_map(|event| sentence(event, names)));
    lines
}

fn about(player: Side, text: String) -> Sentence {
    Sentence { about: Some(player.into()), text }
}

fn neutral(text: String) -> Sentence {
    Sentence { about: None, text }
}

/// "+4", "−3" or "0".
pub fn signed(points: i32) -> String {
    match points {
        ..0 => format!("−{}", points.unsigned_abs()),
        0 => "0".to_owned(),
        1.. => format!("+{points}"),
    }
}

/// Who scored in a step, and how: "−1 for slot 1", or "+4 (−1 for slot 1, +5 for their Kotla)".
fn bill(events: &[Event]) -> Option<(Side, String)> {
    let mut scorer = None;
    let mut total = 0;
    let mut items = Vec::new();
    for event in events {
        if let Event::Scored { player, points, reason } = *event {
            let item = match reason {
                Reason::Offer(slot) => format!("the offer into {slot}"),
                Reason::Move(slot) => slot.to_string(),
                Reason::MultiMove => "the multi-move".to_owned(),
                Reason::Capture(rank) => format!("capturing a {rank}"),
                Reason::OwnKotla => "their Kotla".to_owned(),
                Reason::EnemyKotla => "the enemy Kotla".to_owned(),
            };
            items.push(format!("{} for {item}", signed(points)));
            scorer = Some(player);
            total += points;
        }
    }
    let itemised = items.join(", ");
    Some((scorer?, if items.len() == 1 { itemised } else { format!("{} ({itemised})", signed(total)) }))
}

pub fn cells(cells: impl IntoIterator<Item = Cell>) -> String {
    list(&cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>())
}

fn warning(events: &[Event], names: ByPlayer<&str>) -> Option<Sentence> {
    let mut warned = None;
    let mut attackers = BTreeMap::<Cell, BTreeSet<Cell>>::new();
    for event in events {
        if let Event::MuraqibWarned { player, threat: Threat { from, target } } = *event {
            warned = Some(player);
            attackers.entry(target).or_default().insert(from);
        }
    }
    // Pieces that have the same attackers share a clause.
    let mut targets = BTreeMap::<BTreeSet<Cell>, Vec<Cell>>::new();
    for (target, from) in attackers {
        targets.entry(from).or_default().push(target);
    }
    let attacks: Vec<String> =
        targets.into_iter().map(|(from, on)| format!("on {} from {}", cells(on), cells(from))).collect();
    warned
        .map(|player| about(player, format!("{}'s Muraqib warns of an attack {}.", names[player], attacks.join("; "))))
}

fn sentence(event: &Event, names: ByPlayer<&str>) -> Option<Sentence> {
    let by = |player: Side, deed: String| about(player, format!("{} {deed}.", names[player]));
    let of = |player: Side, fate: String| about(player, format!("{}'s {fate}.", names[player]));
    Some(match *event {
        Event::OfferTaken { player, slot, option, replaced } => {
            by(player, format!("takes the {option} into {slot}, in place of a {replaced}"))
        }
        Event::OfferDrawn(option) => neutral(format!("The offer is now a {option}.")),
        Event::Moved { piece, rank, option, path } => {
            of(piece.owner(), format!("{} as a {option}", journey(rank, path)))
        }
        Event::Removed { cause: Cause::Merger, .. } | Event::Scored { .. } | Event::MuraqibWarned { .. } => {
            return None;
        }
        Event::Removed { piece, rank, at, cause } => of(piece.owner(), format!("{rank} on {at} is {}", fate(cause))),
        Event::KotlaTaken { owner, at, cause } => of(owner, format!("Kotla on {at} is {}", fate(cause))),
        Event::Passed(player) => by(player, "has no legal move, and passes".into()),
        Event::Ended(outcome) => Sentence { about: outcome.winner.map(Into::into), text: result(outcome, names) },
        Event::Damaged { piece, rank, at, damage, left } => {
            of(piece.owner(), format!("{rank} on {at} takes {damage} damage, and has {left} health left"))
        }
        Event::BombAppeared { player, at } => {
            about(player, format!("A bomb appears under {}'s piece on {at}.", names[player]))
        }
        Event::BombThrown { player, from, to } => by(player, format!("throws the bomb from {from} to {to}")),
        Event::BombHeld { holders, at } => match Side::BOTH.into_iter().find(|&side| holders[side]) {
            None => neutral(format!("The bomb lies on {at}, and is nobody's.")),
            Some(holder) if holders[holder.other()] => neutral(format!("Both players now stand on the bomb on {at}.")),
            Some(holder) => by(holder, format!("now holds the bomb, on {at}")),
        },
        Event::BombExploded(at) => neutral(format!("The bomb goes off on {at}!")),
        Event::MachineArrived(at) => neutral(format!("The inspection machine starts on {at}.")),
        Event::MachineStepped { from, to } => neutral(format!("The inspection machine steps from {from} to {to}.")),
        Event::MachineLeft { with_bomb, .. } => neutral(format!(
            "The inspection machine leaves the board{}.",
            if with_bomb { " with the bomb" } else { "" }
        )),
        Event::MachineDestroyed(at) => neutral(format!("The inspection machine on {at} is blown up.")),
        Event::GiantFormed { player, at } => of(player, format!("Mirza joins the piece on {at}, and becomes a Giant")),
        Event::ChainmailWorn(player) => by(player, "secretly puts chainmail on a piece".into()),
        Event::TurnedBack { attacker, from, wearer } => {
            of(attacker.owner(), format!("attack from {from} is turned back by chainmail on {wearer}, at no cost"))
        }
        Event::MuraqibPlaced { player, at } => by(player, format!("places the Muraqib on {at}")),
        Event::MuraqibWatching { player, watching: true } => of(player, "Muraqib is back on watch".into()),
        Event::MuraqibWatching { player, watching: false } => of(player, "Muraqib hides in its burrow".into()),
        Event::AqrabMade { player, at } => by(player, format!("makes an Aqrab on {at}")),
        Event::Paralysed { piece, rank, at, paralysed } => {
            of(piece.owner(), format!("{rank} on {at} {}", if paralysed { "is paralysed" } else { "can move again" }))
        }
        Event::Swapped { mirza, from, to, .. } => {
            by(mirza.owner(), format!("swaps the Mirza on {from} with the piece on {to}"))
        }
    })
}

fn journey(rank: Rank, Move { from, to, way, .. }: Move) -> String {
    match way {
        Way::Over => format!("{rank} moves from {from} to {to}"),
        Way::Dive => format!("piece digs from {from} to under {to}"),
        Way::Tunnel => format!("mole tunnels from {from} to {to}"),
        Way::Surface => format!("mole tunnels from {from} and comes up on {to}"),
    }
}

fn fate(cause: Cause) -> &'static str {
    match cause {
        Cause::Capture => "captured",
        Cause::Blast => "blown up",
        Cause::Machine => "taken by the inspection machine",
        Cause::Merger => "now part of a Giant",
    }
}

/// "Orange's Mirza is lost. Blue wins on score."
pub fn result(outcome: Outcome, names: ByPlayer<&str>) -> String {
    let (why, how) = match outcome.ending {
        Ending::MirzaLost(player) => (format!("{}'s Mirza is lost", names[player]), " on score"),
        Ending::MirzaOnEnemyKotla(player) => (format!("{}'s Mirza is in the enemy Kotla", names[player]), " on score"),
        Ending::KotlaLostToGiant(player) => (format!("{}'s Kotla falls to the Giant", names[player]), " on score"),
        Ending::KotlaLostToMachine(player) => (format!("{}'s Kotla falls to the machine", names[player]), ""),
        Ending::MirzaLostToMachine(player) => (format!("{}'s Mirza falls to the machine", names[player]), ""),
        Ending::Resignation(player) => (format!("{} resigns", names[player]), ""),
        Ending::TwoPasses => ("Both players have passed".to_owned(), " on score"),
        Ending::MoveLimit => ("The move limit is reached".to_owned(), " on score"),
    };
    match outcome.winner {
        Some(winner) => format!("{why}. {} wins{how}.", names[winner]),
        None => format!("{why}. The scores are level: a draw."),
    }
}

/// How the game that is showing ended, if it has: "Blue took the Mirza, but Orange leads 112 to 109, and wins."
pub fn ending(record: &Record) -> Option<String> {
    let position = record.position();
    let names = record.names();
    let Outcome { winner, ending } = position.outcome()?;
    let last_step = record.history.steps()[..record.history.cursor()].last();
    let was_blast = matches!(last_step, Some(Step::Chance(Chance::Blast(_))));
    let was_machine = matches!(last_step, Some(Step::Chance(Chance::Machine(_))));
    let lost_outright =
        |loser: Side, how: String| Some(format!("{how}, so {} wins whatever the score.", names[loser.other()]));
    let (deed, doer) = match ending {
        Ending::MirzaLost(owner) if was_blast => (format!("The bomb blew up {}'s Mirza", names[owner]), None),
        // One Mirza alone would be `MirzaLostToMachine`.
        Ending::MirzaLost(_) if was_machine => ("The machine took both Mirzas".to_owned(), None),
        Ending::MirzaLost(owner) => {
            (format!("{} took the {}", names[owner.other()], position.rank(Piece::mirza(owner))), Some(owner.other()))
        }
        Ending::MirzaOnEnemyKotla(owner) => {
            (format!("{} brought the Mirza into the enemy Kotla", names[owner]), Some(owner))
        }
        Ending::KotlaLostToGiant(owner) => {
            (format!("{} took the Kotla with the Giant", names[owner.other()]), Some(owner.other()))
        }
        Ending::TwoPasses => ("Both players passed".to_owned(), None),
        Ending::MoveLimit => ("The move limit was reached".to_owned(), None),
        Ending::KotlaLostToMachine(owner) => {
            return lost_outright(owner, format!("The machine took {}'s Kotla", names[owner]));
        }
        Ending::MirzaLostToMachine(owner) => {
            return lost_outright(owner, format!("The machine took {}'s Mirza", names[owner]));
        }
        Ending::Resignation(loser) => return lost_outright(loser, format!("{} resigned", names[loser])),
    };
    let scores = position.scores();
    Some(match winner {
        Some(winner) => {
            let name = names[winner];
            let score = format!("{} to {}", scores[winner], scores[winner.other()]);
            match doer {
                Some(doer) if doer == winner => format!("{deed}, and wins {score}."),
                Some(_) => format!("{deed}, but {name} leads {score}, and wins."),
                None => format!("{deed}. {name} leads {score}, and wins."),
            }
        }
        None => format!("{deed}. Both have {}, so it is a draw.", scores[Side::One]),
    })
}

/// A whole turn as advice.
pub fn plan(actions: &[Action], in_private: bool) -> String {
    actions.iter().map(|&action| advice(action, in_private)).collect::<Vec<_>>().join(", then ")
}

/// An action as advice: "take the offer into slot 1". A secret is told only `in_private`.
fn advice(action: Action, in_private: bool) -> String {
    match action {
        Action::Move(Move { slot, from, to, way }) => {
            let verb = match way {
                Way::Over => "move",
                Way::Dive => "dig under from",
                Way::Tunnel => "tunnel from",
                Way::Surface => "come up from",
            };
            format!("{verb} {from} to {to} with {slot}")
        }
        Action::MultiMove(multi) => {
            let legs = [Some(multi.first), multi.second].into_iter().flatten();
            let legs: Vec<String> = legs.map(|leg| format!("to {} with {}", leg.to, leg.slot)).collect();
            format!("multi-move {} {}", multi.from, list(&legs))
        }
        Action::Pass => "pass".to_owned(),
        Action::Resign => "resign".to_owned(),
        Action::TakeOffer(slot) => format!("take the offer into {slot}"),
        Action::ThrowBomb(cell) => format!("throw the bomb to {cell}"),
        Action::WearChainmail(cell) if in_private => format!("put chainmail on {cell}"),
        Action::WearChainmail(_) => "put on chainmail (hold Peek to see where)".to_owned(),
        Action::MakeAqrab(cell) => format!("make an Aqrab on {cell}"),
        Action::SwapMirza(cell) => format!("swap the Mirza with {cell}"),
        Action::PlaceMuraqib(cell) => format!("place the Muraqib on {cell}"),
    }
}

/// All that everyone knows of a piece: "Blue's Mirza (Aqrab, 7 health, paralysed)".
pub fn describe(position: &Position, piece: Piece, names: ByPlayer<&str>) -> String {
    let owner = piece.owner();
    let health = format!("{} health", position.health(piece));
    let traits = [
        (position.is_underground(piece), "mole"),
        (position.aqrab(owner) == Some(piece), "Aqrab"),
        (position.known_chainmail().contains(piece), "chainmail"),
        (position.has(Extension::Health), health.as_str()),
        (position.paralysed(owner).contains(piece), "paralysed"),
    ];
    let traits: Vec<&str> = traits.into_iter().filter(|(applies, _)| *applies).map(|(_, word)| word).collect();
    let name = format!("{}'s {}", names[owner], position.rank(piece));
    if traits.is_empty() { name } else { format!("{name} ({})", traits.join(", ")) }
}
