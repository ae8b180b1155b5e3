//! Rounds acted out on a page, in time with the window. The script knows no rule: it only swaps in these pieces.

use maud::{Markup, html};
use serde::Serialize;

use super::pieces::{self, Pose};
use super::{cards, desk, roster, words};
use crate::common::player::ByPlayer;
use crate::race::guests::sight::Act;
use crate::race::look::timing::{self, Beat};
use crate::race::look::{Figure, Remark};
use crate::race::narration;
use crate::rules::{BeamEnd, Event, GameState, Phase, Player};

/// How far into the next square a robot gets that is blocked.
const LUNGE: f32 = 0.24;

/// An element that takes the place of the one with its id, or else an effect that shows for a while.
#[derive(Serialize)]
pub struct Cue {
    /// In milliseconds from the film's start.
    at: u32,
    html: String,
}

#[derive(Default, Serialize)]
pub struct Film {
    /// In the order of their times.
    pub cues: Vec<Cue>,
    /// In milliseconds.
    length: u32,
}

impl Film {
    pub fn of(acts: &[Act], names: ByPlayer<&str>) -> Self {
        let Some(Act { before: game, .. }) = acts.first() else { return Self::default() };
        let poses = ByPlayer::from_fn(game.racers(), |player| Pose::of(game, player, game.round().robots[player]));
        let mut camera = Camera { names, poses, clock: 0.0, cues: Vec::new() };
        for (place, act) in acts.iter().enumerate() {
            // Programs' cards are shown from the moment that they are turned up, though only the next act has them down.
            let game = &act.before;
            let with_cards_down = match game.phase() {
                Phase::Reveal => acts.get(place + 1),
                Phase::Move(player) if player == game.first_player() && !game.arena().rules.has_programs() => Some(act),
                _ => None,
            };
            if let Some(Act { before, .. }) = with_cards_down {
                camera.cue(0.0, desk::table_with(&cards::down(before.round(), names)));
            }
            camera.shoot(act);
        }
        camera.cues.sort_by_key(|cue| cue.at);
        Self { cues: camera.cues, length: milliseconds(camera.clock) }
    }
}

fn milliseconds(seconds: f32) -> u32 {
    (seconds * 1000.0) as u32
}

struct Camera<'a> {
    names: ByPlayer<&'a str>,
    poses: ByPlayer<Pose>,
    /// When the act in hand starts, in seconds.
    clock: f32,
    cues: Vec<Cue>,
}

impl Camera<'_> {
    fn shoot(&mut self, act: &Act) {
        let beats = timing::beats(&act.events);
        let length = timing::length(&beats) * act.stretch;
        if length > 0.0 {
            self.announce(act);
        }
        for beat in beats {
            self.show(Beat { start: beat.start * act.stretch, length: beat.length * act.stretch, ..beat }, &act.before);
        }
        self.clock += length;
    }

    fn announce(&mut self, act: &Act) {
        let phase = act.before.phase();
        let mover = if let Phase::Move(player) = phase { Some(player) } else { None };
        let commentary = narration::commentary(phase, &act.before, false, &act.events, self.names);
        self.cue(0.0, words::sentences(&commentary, &format!("Round {} of 3", act.before.round_number()), mover));
    }

    fn show(&mut self, beat: Beat, game: &GameState) {
        match beat.event {
            Event::Moved { player, way, .. } => {
                self.poses[player] = self.poses[player].moved(way, beat.steps.into());
                self.cue(beat.start, self.poses[player].slide(beat.length));
            }
            Event::Turned { player, quarters, .. } => {
                self.poses[player].quarters += i32::from(quarters);
                self.pose(beat, self.poses[player]);
            }
            Event::Bumped { player, way, .. } => {
                let half = beat.length / 2.0;
                self.cue(beat.start, self.poses[player].moved(way, LUNGE).slide(half));
                // It is back before its next beat can begin.
                self.cue(beat.start + half / 2.0, self.poses[player].slide(half));
            }
            Event::Damaged { player, health, .. } => self.set_health(beat, player, health, game),
            Event::Fell { player, health, .. } => {
                self.poses[player].has_fallen = true;
                self.poses[player].quarters += 4;
                self.pose(beat, self.poses[player]);
                self.set_health(beat, player, health, game);
            }
            Event::Rebooted { player, robot, .. } => {
                self.pose(Beat { length: 0.0, ..beat }, Pose::of(game, player, robot));
                self.set_health(beat, player, robot.health(), game);
            }
            Event::Left { player } => self.pose(beat, Pose { has_left: true, ..self.poses[player] }),
            Event::Fired { player, from, way, to, end: BeamEnd::Robot, .. } => {
                self.cue(beat.start, html! { div.effect.flash { (pieces::beam(player, from, way, to)) } });
            }
            _ => {}
        }
        // There is room for only the latest word on each robot.
        if let Some(remark) = Remark::on(beat.event, game.racers()) {
            self.cue(
                beat.start,
                html! { div.effect id={ "remark-" (remark.player.number()) } { (pieces::label(&remark, game, 0)) } },
            );
        }
    }

    fn pose(&mut self, beat: Beat, pose: Pose) {
        self.poses[pose.figure.player] = pose;
        self.cue(beat.start, pose.robot(beat.length));
    }

    fn set_health(&mut self, beat: Beat, player: Player, health: i32, game: &GameState) {
        self.poses[player].figure = Figure::in_race(game, player, health);
        self.cue(beat.start, roster::condition(self.poses[player].figure, health));
    }

    fn cue(&mut self, start: f32, element: Markup) {
        self.cues.push(Cue { at: milliseconds(self.clock + start), html: element.into_string() });
    }
}
