//! A game as a list of what was done, and each score as it was earned.

use super::record::Record;
use super::rules::{Action, Cause, Event, Move, Reason, Side, Silent, Step, Way};
use crate::common::words::capitalised;

/// A step that is worth a row of the move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// How many steps have been taken, this one included.
    pub moment: usize,
    pub turn: u32,
    /// Whose action it was. Chance is nobody's.
    pub player: Option<Side>,
    pub scored: Option<Scored>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    /// What the step brought.
    pub points: i32,
    /// The player's score after it.
    pub total: i32,
}

pub fn entries(record: &Record) -> Vec<Entry> {
    let mut position = *record.history.start().position();
    let mut entries = Vec::new();
    for (moment, (&step, events)) in (1..).zip(record.history.steps().iter().zip(record.history.events())) {
        let before = position;
        position.apply(step, &mut Silent).expect("a history holds only steps that were accepted");
        let player = before.chooser();
        let mut scored = None;
        if let Some(player) = player
            && events.iter().any(|event| matches!(event, Event::Scored { .. }))
        {
            let total = position.scores()[player];
            scored = Some(Scored { points: total.saturating_sub(before.scores()[player]), total });
        }
        if player.is_some() || chance_in_brief(events).is_some() {
            entries.push(Entry { moment, turn: before.plies() + 1, player, scored });
        }
    }
    entries
}

/// A step in a few words: "Ryott (2,2) × (3,2)". It holds no secret.
pub fn in_brief(step: Step, events: &[Event]) -> String {
    let Step::Action(action) = step else { return chance_in_brief(events).unwrap_or_default() };
    match (action, events.first()) {
        (_, Some(Event::TurnedBack { from, wearer, .. })) => format!("{from} meets mail on {wearer}"),
        (_, Some(Event::OfferTaken { option, slot, .. })) => format!("Offer: {option} to {slot}"),
        (Action::Move(path), _) => move_in_brief(path, events),
        (Action::MultiMove(multi), _) => format!("Multi {}{}", multi.from, legs(events)),
        (Action::ThrowBomb(cell), _) => format!("Bomb to {cell}"),
        (Action::WearChainmail(_), _) => "Chainmail".to_owned(),
        (Action::MakeAqrab(cell), _) => format!("Aqrab on {cell}"),
        (Action::SwapMirza(cell), _) => format!("Mirza swaps to {cell}"),
        (Action::PlaceMuraqib(cell), _) => format!("Muraqib on {cell}"),
        (Action::TakeOffer(slot), _) => format!("Offer to {slot}"),
        (Action::Pass, _) => "Pass".to_owned(),
        (Action::Resign, _) => "Resigns".to_owned(),
    }
}

fn move_in_brief(path: Move, events: &[Event]) -> String {
    let option = events.iter().find_map(|event| match event {
        Event::Moved { option, .. } => Some(option.name()),
        _ => None,
    });
    let name = match path.way {
        _ if events.iter().any(|event| matches!(event, Event::GiantFormed { .. })) => "Giant",
        Way::Over => option.unwrap_or_default(),
        Way::Dive => "Dig",
        Way::Tunnel => "Tunnel",
        Way::Surface => "Come up",
    };
    format!("{} {}{}", capitalised(name), path.from, legs(events))
}

/// Each landing, after "×" if it struck something and otherwise "→".
fn legs(events: &[Event]) -> String {
    let strikes = |event: &Event| matches!(event, Event::Damaged { .. } | Event::Removed { cause: Cause::Capture, .. });
    let leg = |events: &[Event]| match events {
        [Event::Moved { path, .. }, rest @ ..] => {
            Some(format!(" {} {}", if rest.iter().any(strikes) { '×' } else { '→' }, path.to))
        }
        _ => None,
    };
    events.chunk_by(|_, next| !matches!(next, Event::Moved { .. })).filter_map(leg).collect()
}

fn chance_in_brief(events: &[Event]) -> Option<String> {
    events.iter().find_map(|event| match *event {
        Event::BombAppeared { at, .. } => Some(format!("A bomb on {at}")),
        Event::BombExploded(at) => Some(format!("Blast on {at}")),
        Event::MachineLeft { at, .. } => Some(format!("The machine takes {at}")),
        _ => None,
    })
}

/// What a player's points have come from, and gone on, so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    pub start: i32,
    pub kotlas: i32,
    pub captures: i32,
    pub moves: i32,
    pub offers: i32,
}

impl Earnings {
    pub fn of(record: &Record, player: Side) -> Self {
        let history = &record.history;
        let mut earnings = Self { start: history.start().position().scores()[player], ..Self::default() };
        for event in history.events()[..history.cursor()].iter().flatten() {
            if let Event::Scored { player: scorer, points, reason } = *event
                && scorer == player
            {
                let total = match reason {
                    Reason::OwnKotla | Reason::EnemyKotla => &mut earnings.kotlas,
                    Reason::Capture(_) => &mut earnings.captures,
                    Reason::Move(_) | Reason::MultiMove => &mut earnings.moves,
                    Reason::Offer(_) => &mut earnings.offers,
                };
                *total += points;
            }
        }
        earnings
    }
}
