//! A small panel for each racer: health, how they stand, and their hand if it lies open.

use maud::{Markup, html};

use super::cards::card;
use super::picture::Picture;
use super::pieces::livery;
use super::visit::Visit;
use crate::common::words::count;
use crate::race::forecast::Forecast;
use crate::race::guests::room::Status;
use crate::race::look::{Badge, Figure};
use crate::rules::{Phase, Player, Robot};

pub fn roster(visit: &Visit, forecast: &Forecast) -> Markup {
    html! {
        ul #roster aria-label="Racers" {
            @for player in visit.game.racers().players() { (racer(visit, player, forecast)) }
        }
    }
}

fn racer(visit: &Visit, player: Player, forecast: &Forecast) -> Markup {
    let game = visit.game;
    let full = if game.is_racing(player) { game.arena().rules.health.into() } else { 0 };
    let health = game.robot(player).map_or(full, Robot::health);
    let is_own = visit.seat() == Some(player);
    let standings = &visit.sight.standings;
    html! {
        li.(livery(player)).own[is_own].awaited[visit.room.waits_for(player)].out[!game.is_racing(player)] {
            strong.name { (visit.names()[player]) @if is_own { span.unseen { " (you)" } } }
            (condition(Figure::in_race(game, player, health), health))
            small {
                span.state { (state(visit, player)) }
                @if !standings.is_lone_race() { span.wins { (count(standings.wins(player), "win")) } }
            }
            @if !is_own && visit.sight.podium.is_empty() && !game.hand_ids(player).is_empty() {
                div.open-hand {
                    @for held in game.hand(player) {
                        @let threat = forecast.threat(player, held);
                        span title=(held) {
                            (card(held, player, threat.map(|_| Badge::Warning)))
                            @if let Some(threat) = threat { span.unseen { "It can " (threat.deed) ". " } }
                        }
                    }
                }
            }
        }
    }
}

/// The part that changes while a round is acted out.
pub fn condition(figure: Figure, health: i32) -> Markup {
    html! {
        div.condition id={ "condition-" (figure.player.number()) } {
            (Picture::Face(figure).img())
            span.health { (Picture::Heart.img()) b { (health.max(0)) } span.unseen { " health" } }
        }
    }
}

fn state(visit: &Visit, player: Player) -> &'static str {
    let game = visit.game;
    match game.phase() {
        Phase::Over(outcome) if outcome.winner() == player => "Winner",
        _ if visit.room.status == Status::Closed => "",
        _ if visit.room.vacancies().contains(&player) => "Free seat",
        _ if !game.is_racing(player) => "Out",
        _ if visit.room.waits_for(player) => "Choosing",
        Phase::Draw | Phase::Program => "Ready",
        Phase::Play(_) if game.round().card(player).is_some() => "Played",
        _ => "",
    }
}
