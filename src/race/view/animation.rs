//! One phase, acted out from its events. Nothing here works out a rule for itself.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Pos2, Ui, vec2};

use super::board::{self, Beam, figure_pen, stride, tag};
use super::figures;
use crate::race::narration;
use crate::rules::{Event, Force, Player, Robot};
use crate::widgets::canvas::BoardView;
use crate::widgets::pen::polar;
use crate::widgets::theme::palette;

/// An event's place in time, in seconds at normal speed.
struct Beat {
    event: Event,
    start: f32,
    length: f32,
}

pub struct Animation {
    before: [Option<Robot>; 2],
    beats: Vec<Beat>,
    length: f32,
    clock: f32,
}

/// A robot as it looks at this instant.
struct Figure {
    centre: Pos2,
    quarters: f32,
    size: f32,
}

/// How long an event shows, and how long the next one waits for it.
fn timing(event: Event) -> (f32, f32) {
    match event {
        // The shover's step follows, and the two move together.
        Event::Moved { by: Force::Shove, .. } => (0.26, 0.0),
        Event::Moved { by: Force::Card, .. } => (0.26, 0.26),
        Event::Moved { .. } => (0.42, 0.42),
        Event::Turned { quarters, .. } => [(0.34, 0.34), (0.5, 0.5)][usize::from(quarters == 2)],
        Event::Bumped { .. } => (0.3, 0.15),
        Event::Damaged { .. } => (0.9, 0.3),
        Event::Fell { .. } => (0.8, 0.8),
        Event::Fired { .. } => (0.5, 0.25),
        Event::Ordered { .. } => (0.45, 0.45),
        _ => (0.0, 0.0),
    }
}

impl Animation {
    /// `before` is the robots as they were before the events.
    pub fn new(before: [Option<Robot>; 2], events: &[Event]) -> Self {
        let mut start = 0.0;
        let beat = |&event: &Event| {
            let (length, wait) = timing(event);
            start += wait;
            Beat { event, start: start - wait, length }
        };
        let beats: Vec<Beat> = events.iter().map(beat).collect();
        let length = beats.iter().map(|beat| beat.start + beat.length).fold(0.0, f32::max);
        Self { before, beats, length, clock: 0.0 }
    }

    pub fn still(robots: [Option<Robot>; 2]) -> Self {
        Self::new(robots, &[])
    }

    /// Lets time pass. A `stretch` of 0 goes straight to the end.
    pub fn advance(&mut self, seconds: f32, stretch: f32) {
        self.clock = if stretch > 0.0 { (self.clock + seconds / stretch).min(self.length) } else { self.length };
    }

    pub fn is_over(&self) -> bool {
        self.clock >= self.length
    }

    /// The events that have begun, each with how far along it is, from 0 to 1.
    fn begun(&self) -> impl Iterator<Item = (Event, f32)> {
        let along = |beat: &Beat| {
            if self.is_over() { 1.0 } else { ((self.clock - beat.start) / beat.length.max(1e-3)).min(1.0) }
        };
        self.beats.iter().filter(|beat| beat.start <= self.clock).map(move |beat| (beat.event, along(beat)))
    }

    /// The health to show, which drops as the damage is seen.
    pub fn health(&self, of: Player) -> Option<i32> {
        let changes = self.begun().filter_map(|(event, _)| match event {
            Event::Damaged { player, health, .. } | Event::Fell { player, health, .. } if player == of => Some(health),
            Event::Placed { player, robot } if player == of => Some(robot.health()),
            _ => None,
        });
        changes.last().or(self.before[of].map(Robot::health))
    }

    /// With `calm`, robots jump to where they are going, and nothing slides, shakes or drifts.
    pub fn draw(&self, ui: &Ui, view: &BoardView, calm: bool) {
        for player in Player::BOTH {
            if let Some(robot) = self.robot_before(player) {
                board::flag(ui, view, player, robot.destination(), 1.0);
            }
        }
        for (player, figure) in Player::BOTH.into_iter().filter_map(|p| Some((p, self.figure(view, p, calm)?))) {
            let pen =
                figure_pen(view, figure.centre).turned(figure.quarters).scaled(figure.size).faded(figure.size + 0.1);
            figures::robot(pen, player, palette(ui));
        }
        for (event, along) in self.begun().filter(|(_, along)| *along < 1.0) {
            effect(ui, view, event, along, calm);
        }
    }

    fn robot_before(&self, of: Player) -> Option<Robot> {
        let placed = |(event, _)| match event {
            Event::Placed { player, robot } if player == of => Some(robot),
            _ => None,
        };
        self.before[of].or_else(|| self.begun().find_map(placed))
    }

    fn figure(&self, view: &BoardView, of: Player, calm: bool) -> Option<Figure> {
        const FALLEN: f32 = 0.45;
        let robot = self.robot_before(of)?;
        let size = if robot.has_fallen() { FALLEN } else { 1.0 };
        let mut figure = Figure { centre: view.centre(robot.at()), quarters: f32::from(robot.facing() as u8), size };
        for (event, along) in self.begun() {
            let along = if calm { 1.0 } else { along };
            let eased = easing::sin_in_out(along);
            match event {
                Event::Moved { player, way, .. } if player == of => figure.centre += stride(view, way) * eased,
                Event::Turned { player, quarters, .. } if player == of => {
                    figure.quarters += f32::from(quarters) * eased
                }
                Event::Bumped { player, way, .. } if player == of => {
                    figure.centre += stride(view, way) * 0.2 * (along * PI).sin()
                }
                Event::Fell { player, over_edge, .. } if player == of => {
                    figure.size = 1.0 - (1.0 - FALLEN) * eased;
                    figure.quarters += 4.0 * eased;
                    figure.centre +=
                        over_edge.map_or(vec2(0.0, 0.0), |way| stride(view, way) * 0.5 * (along * PI).sin());
                }
                _ => {}
            }
        }
        Some(figure)
    }
}

/// Beams, sparks and the labels of damage.
fn effect(ui: &Ui, view: &BoardView, event: Event, along: f32, calm: bool) {
    let colours = palette(ui);
    let fading = ((1.0 - along) * 4.0).min(1.0);
    match event {
        Event::Fired { from, way, to, end, .. } => {
            Beam { from, way, to, end }.draw(view, if calm { 1.0 } else { (along * 2.5).min(1.0) }, fading);
        }
        Event::Damaged { player, at, amount, cause, .. } => {
            let pen = figure_pen(view, view.centre(at));
            for ray in (0..8).filter(|_| !calm && along < 0.5) {
                let turns = (ray as f32 + 0.5) / 8.0;
                pen.faded(1.0 - along * 2.0).line(
                    &[polar(0.35 + along * 0.5, turns), polar(0.5 + along * 0.7, turns)],
                    0.06,
                    colours.bad,
                );
            }
            let rise = pen.size() * 0.55 + if calm { 0.0 } else { along * 50.0 };
            let text = format!("−{amount} {}", narration::cause(cause));
            let away = if at.row() == 1 { rise } else { -rise };
            tag(ui, view, view.centre(at) + vec2(0.0, away), &text, colours.bad, colours.player(player), fading);
        }
        _ => {}
    }
}
