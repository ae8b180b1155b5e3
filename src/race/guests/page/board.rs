//! A page's board: the map, the flags and robots, and what the guest's choices would bring.

use maud::{Markup, html};

use super::choices::{self, Offer};
use super::picture::Picture;
use super::pieces::{self, Pose, at, facing, piece};
use super::visit::{Task, Visit};
use crate::race::guests::wish::Wish;
use crate::race::look::goal_to_mark;
use crate::race::narration;
use crate::rules::GameState;

pub fn board(visit: &Visit, offers: &[Offer]) -> Markup {
    let game = visit.game;
    // The number keeps a browser from showing the last race's map.
    let map = |theme: &str| format!("{}/{theme}.svg?{}", visit.code, visit.sight.moment.line);
    let own_robot = visit.seat().map(|seat| format!("robot-{}", seat.number()));
    html! {
        section #stage aria-label="Board" {
            input #zoom type="checkbox";
            label.zoom for="zoom" { "Zoom" }
            div #window {
                div #board.crowd[game.racers().is_crowd()] style={ "--side:" (game.board().side()) }
                    data-own=[own_robot] {
                    picture {
                        source srcset=(map("light")) media="(prefers-color-scheme: light)";
                        img.map src=(map("dark")) alt={ (visit.sight.map_name) ", " (game.board().size()) };
                    }
                    div aria-hidden="true" {
                        div { (goals(game)) }
                        div { @for (player, robot) in game.robots() { (Pose::of(game, player, robot).robot(0.0)) } }
                        div.forecast { (forecasts(visit, offers)) }
                        div #effects data-keep {}
                    }
                }
            }
            ul.unseen {
                @for (player, robot) in game.robots() { li { (narration::whereabouts(visit.names()[player], robot)) } }
            }
        }
    }
}

fn goals(game: &GameState) -> Markup {
    let arena = game.arena();
    let middle = f32::from(game.board().side() + 1) / 2.0;
    html! {
        // A flag may stand on another robot's home.
        @for (player, robot) in game.robots().filter(|(_, robot)| !arena.is_pad(robot.home())) {
            (piece(Picture::Home(player), &at(robot.home())))
        }
        @for (player, robot) in game.robots() {
            @let goal = goal_to_mark(arena, robot);
            (piece(Picture::Flag(player, goal), &at(robot.destination())))
            @if let Some(goal) = goal {
                (piece(Picture::OnPad(player, goal, game.racers().is_crowd()), &format!("--x:{middle};--y:{middle}")))
            }
        }
    }
}

/// The program so far is always in sight, and each offer's marks while its button is pointed at.
fn forecasts(visit: &Visit, offers: &[Offer]) -> Markup {
    let rounds = visit.program_previews();
    html! {
        @for (place, round) in rounds.iter().enumerate() {
            (pieces::preview(round, Some(&rounds[..place]), visit.game))
        }
        @if let Task::Facing(player, corner) = visit.task {
            div.provisional { (choices::start(visit.game, player, corner, visit.game.board().facings_from(corner)[0])) }
        }
        @for (number, offer) in offers.iter().enumerate() {
            @match (offer.square, offer.wish) {
                (Some(square), Wish::Face(_, way)) => {
                    label.lit.arrow for={ "offer-" (number) } style=(facing(square, way)) {}
                }
                (Some(square), _) => label.lit for={ "offer-" (number) } style=(at(square)) {},
                (None, _) => {}
            }
            div data-offer=(number) { (offer.marks) }
        }
    }
}
