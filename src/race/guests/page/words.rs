//! The two lines at the head of a page: what its visitor is to do, and whom the table is waiting for.

use maud::{Markup, html};

use super::choices::Offer;
use super::pieces::livery;
use super::visit::{Task, Visit};
use crate::common::words::{count, list};
use crate::race::guests::room::Status;
use crate::race::narration;
use crate::rules::{Phase, Player};

pub fn heading(visit: &Visit, offers: &[Offer]) -> Markup {
    html! {
        header {
            (sentences(&prompt(visit), &waiting(visit), None))
            @for (number, offer) in offers.iter().enumerate().filter(|(_, offer)| !offer.sentence.is_empty()) {
                p.about id={ "about-" (number) } data-offer=(number) {
                    (offer.sentence) span.unseen { " " (offer.destination) }
                    @if matches!(visit.task, Task::Card(_)) { span.again aria-hidden="true" { " Tap again to play it." } }
                }
            }
        }
    }
}

/// The style sheet lights the card of the `mover`.
pub fn sentences(first: &str, second: &str, mover: Option<Player>) -> Markup {
    html! { div #say class=[mover.map(livery)] role="status" { h1 { (first) } p { (second) } } }
}

fn prompt(visit: &Visit) -> String {
    let game = visit.game;
    let name = visit.seat().map_or("", |seat| visit.names()[seat]);
    match (visit.task, game.phase()) {
        _ if visit.room.status == Status::Closed => "The host has closed the table.".to_owned(),
        (Task::Join, _) => "There is a seat for you.".to_owned(),
        (_, Phase::Over(outcome)) => narration::verdict(outcome, visit.names()),
        (Task::Corner(_), _) => format!("{name}, pick a corner to start from."),
        (Task::Facing(..), _) => format!("{name}, pick the way to face."),
        (Task::Card(_), _) => format!("{name}, choose a card."),
        (Task::Program(_), _) => match visit.program.as_ref().map_or(0, |program| program.cards().len()) {
            0 => format!("{name}, choose three cards, in order."),
            1 => format!("{name}, choose your second card."),
            2 => format!("{name}, choose your third card."),
            _ => format!("{name}, commit your program, or change it."),
        },
        (Task::Wait, phase) => match visit.seat() {
            None if visit.room.vacancies().is_empty() => "The seats are taken, so you are watching.".to_owned(),
            None => "You are watching. Ask the host for the new link to take a seat.".to_owned(),
            Some(_) if phase == Phase::Draw => format!("You are in, {name}."),
            Some(seat) if !game.is_racing(seat) => "You are out of the race.".to_owned(),
            Some(_) if phase == Phase::Program => "Your program is in.".to_owned(),
            Some(_) if game.turn() == 0 => "The robots take their corners.".to_owned(),
            Some(_) => turn(visit),
        },
    }
}

fn turn(visit: &Visit) -> String {
    let game = visit.game;
    match game.phase() {
        Phase::Play(_) => format!("Turn {}, round {} of 3.", game.turn(), game.round_number()),
        _ => format!("Turn {}.", game.turn()),
    }
}

fn waiting(visit: &Visit) -> String {
    let room = visit.room;
    let vacancies = room.vacancies();
    let due = visit.game.racers().players().filter(|&player| room.waits_for(player));
    let (empty, mut choosing): (Vec<Player>, Vec<Player>) = due.partition(|seat| vacancies.contains(seat));
    // "You" comes first.
    choosing.sort_by_key(|&player| visit.seat() != Some(player));
    let who = |player| if visit.seat() == Some(player) { "you" } else { visit.names()[player] }.to_owned();
    let mut awaited: Vec<String> = choosing.into_iter().map(who).collect();
    match empty[..] {
        [] => {}
        [seat] => awaited.push(format!("somebody to take {}'s seat", visit.names()[seat])),
        _ => awaited.push(format!("people to take {} free seats", empty.len())),
    }
    match (room.status, visit.game.phase()) {
        (Status::Closed, _) => "The race is kept on the host's computer.".to_owned(),
        (_, Phase::Over(_)) if visit.sight.standings.winner().is_none() => {
            "Waiting for the host to start the next race.".to_owned()
        }
        (_, Phase::Over(_)) => "The race is over.".to_owned(),
        (Status::Gathering, _) => format!("Waiting for {} to join.", count(vacancies.len(), "more guest")),
        (Status::Paused, _) => "Waiting for the host, who has paused the race.".to_owned(),
        (Status::Playing, Phase::Deal) => "Waiting for the deal.".to_owned(),
        (Status::Playing, _) if awaited.is_empty() => "Waiting for the table.".to_owned(),
        (Status::Playing, _) => format!("Waiting for {}.", list(&awaited)),
    }
}
