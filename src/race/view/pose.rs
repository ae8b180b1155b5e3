//! Where a robot is at one instant of an animation.

use std::f32::consts::{PI, TAU};

use egui::Pos2;
use egui::emath::easing;

use super::board::stride;
use crate::rules::{Cause, Event, Player, Robot};
use crate::widgets::canvas::BoardView;

const FALLEN_SIZE: f32 = 0.5;
/// How far through a reboot the wreck has gone, and the robot starts to come down on its home.
pub(super) const REBOOT_JUMP: f32 = 0.35;

pub(super) struct Pose {
    pub player: Player,
    pub centre: Pos2,
    pub quarters: f32,
    pub opacity: f32,
    /// How far it is down a pit, from 0 to 1.
    pub depth: f32,
    pub is_struck: bool,
    swell: f32,
}

impl Pose {
    pub fn at_rest(view: &BoardView, player: Player, robot: Robot) -> Self {
        Self {
            player,
            centre: view.centre(robot.at()),
            quarters: f32::from(robot.facing() as u8),
            opacity: 1.0,
            depth: if robot.has_fallen() { 1.0 } else { 0.0 },
            is_struck: false,
            swell: 1.0,
        }
    }

    pub fn size(&self) -> f32 {
        self.swell * (1.0 - (1.0 - FALLEN_SIZE) * self.depth)
    }

    /// Adds an event that is that far `along`, from 0 to 1. A move is that many `steps` long.
    pub fn apply(&mut self, view: &BoardView, event: Event, steps: u8, along: f32) {
        let me = self.player;
        let eased = easing::sin_in_out(along);
        match event {
            Event::Placed { player, .. } if player == me => self.land(along),
            Event::Moved { player, way, .. } if player == me => {
                self.centre += stride(view, way) * f32::from(steps) * eased;
            }
            Event::Turned { player, quarters, .. } if player == me => self.quarters += f32::from(quarters) * eased,
            Event::Bumped { player, way, .. } if player == me => self.centre += stride(view, way) * 0.24 * lunge(along),
            Event::Fired { player, way, other: Some(target), .. } if me == player || me == target => {
                let kick = if player == me { -0.12 * lunge(along) } else { 0.14 * lunge(along * 1.4 - 0.4) };
                self.centre += stride(view, way) * kick;
            }
            Event::Damaged { player, cause, .. } if player == me && along < 1.0 => {
                self.is_struck = true;
                if cause != Cause::Shot {
                    self.centre.x += view.tile_size() * 0.05 * (along * 2.0 * TAU).sin() * (1.0 - along);
                }
            }
            Event::Fell { player, over_edge, .. } if player == me => {
                self.depth = easing::quadratic_in(along);
                self.quarters += 4.0 * eased;
                if let Some(way) = over_edge {
                    // It comes to rest on its last square, where the rules report it.
                    self.centre += stride(view, way) * 0.55 * (along * PI).sin();
                }
            }
            Event::Left { player } if player == me => self.opacity = 1.0 - along,
            Event::Passed { player, .. } if player == me => self.swell = 1.0 + 0.22 * (along * PI).sin(),
            Event::Rebooted { player, .. } if player == me && along < REBOOT_JUMP => {
                self.opacity = 1.0 - along / REBOOT_JUMP;
            }
            Event::Rebooted { player, robot, .. } if player == me => {
                *self = Self::at_rest(view, me, robot);
                self.land((along - REBOOT_JUMP) / (1.0 - REBOOT_JUMP));
            }
            _ => {}
        }
    }

    /// Comes down from above.
    fn land(&mut self, along: f32) {
        self.swell = 1.0 + 0.8 * (1.0 - easing::bounce_out(along));
        self.opacity = (along * 4.0).min(1.0);
    }
}

/// Quickly out to 1, and slowly back to 0.
fn lunge(along: f32) -> f32 {
    const PEAK: f32 = 0.35;
    let along = along.clamp(0.0, 1.0);
    if along < PEAK { easing::quadratic_in(along / PEAK) } else { easing::quadratic_in((1.0 - along) / (1.0 - PEAK)) }
}
