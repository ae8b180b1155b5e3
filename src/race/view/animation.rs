//! One phase, acted out from its events. Nothing here works out a rule for itself.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Color32, LayerId, Order, Rect, Ui, vec2};

use super::board::{self, robot_pen};
use super::effects::{self, Stage};
use super::pose::{Pose, REBOOT_JUMP};
use super::tiles::TileLook;
use crate::common::player::ByPlayer;
use crate::race::look::timing::{self, Beat};
use crate::race::look::{CROWN, Figure, Mood};
use crate::rules::{Event, GameState, Player, Robot, Square};
use crate::widgets::canvas::BoardView;
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, palette};

/// How many times longer the deciding move takes.
const SLOW_MOTION: f32 = 2.8;

/// Each robot, unless it has yet to be placed or has left the race.
pub fn robots_on_board(game: &GameState) -> ByPlayer<Option<Robot>> {
    ByPlayer::from_fn(game.racers(), |player| game.robot(player))
}

pub struct Animation {
    before: ByPlayer<Option<Robot>>,
    beats: Vec<Beat>,
    /// Beats of earlier phases whose labels can still be seen. They start before 0.
    fading: Vec<Beat>,
    length: f32,
    clock: f32,
    slowness: f32,
    /// How many beats [`Self::newly_begun`] has given.
    told: usize,
}

impl Animation {
    /// `before` is the robots as they were before the events.
    pub fn new(before: ByPlayer<Option<Robot>>, events: &[Event]) -> Self {
        let beats = timing::beats(events);
        let length = timing::length(&beats);
        Self { before, beats, fading: Vec::new(), length, clock: 0.0, slowness: 1.0, told: 0 }
    }

    /// As [`Self::new`], but this one's labels stay for long enough to be read.
    pub fn followed_by(&self, before: ByPlayer<Option<Robot>>, events: &[Event]) -> Self {
        let fading = self.glowing().map(|beat| Beat { start: beat.start - self.clock, ..*beat }).collect();
        Self { fading, ..Self::new(before, events) }
    }

    /// In slow motion, for the round that decides a game.
    pub fn slowed(self) -> Self {
        Self { slowness: SLOW_MOTION, ..self }
    }

    /// How long the game waits for it at normal speed, in seconds.
    pub fn seconds(&self) -> f32 {
        self.length * self.slowness
    }

    /// Lets time pass. A `stretch` of 0 goes straight to the end.
    pub fn advance(&mut self, seconds: f32, stretch: f32) {
        const LONG_AFTER: f32 = 10.0;
        let slowness = if self.is_over() { 1.0 } else { self.slowness };
        let passed = if stretch > 0.0 { seconds / (stretch * slowness) } else { f32::INFINITY };
        self.clock = (self.clock + passed).min(self.length + LONG_AFTER);
    }

    /// Whether the game may go on.
    pub fn is_over(&self) -> bool {
        self.clock >= self.length
    }

    /// The events that have begun since the last call, so that sounds keep time with them. A drive counts once.
    pub fn newly_begun(&mut self) -> Vec<Event> {
        let events: Vec<Event> = self.events_begun().skip(self.told).collect();
        self.told += events.len();
        events
    }

    /// How far the card at that place in a hand of `count` has been dealt, from 0 to 1.
    pub fn dealt(&self, place: usize, count: usize) -> f32 {
        const FLIGHT: f32 = 0.55;
        let Some(deal) = self.beats.iter().find(|beat| matches!(beat.event, Event::Dealt { .. })) else { return 1.0 };
        if self.clock >= deal.end() {
            return 1.0;
        }
        let delay = (1.0 - FLIGHT) * place as f32 / (count.max(2) - 1) as f32;
        ((deal.along(self.clock) - delay) / FLIGHT).clamp(0.0, 1.0)
    }

    /// How far the cards of a program's round have been turned up, from 0 to 1.
    pub fn turned_up(&self) -> f32 {
        let reveal = self.beats.iter().find(|beat| matches!(beat.event, Event::Revealed { .. }));
        reveal.map_or(1.0, |beat| beat.along(self.clock))
    }

    /// All of its events, whether or not they have been seen yet.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.beats.iter().map(|beat| beat.event)
    }

    /// The health to show, which drops as the damage is seen.
    pub fn health(&self, of: Player) -> Option<i32> {
        let changes = self.begun().filter_map(|beat| match beat.event {
            Event::Rebooted { player, robot, .. } if player == of && beat.along(self.clock) >= REBOOT_JUMP => {
                Some(robot.health())
            }
            Event::Damaged { player, health, .. } | Event::Fell { player, health, .. } if player == of => Some(health),
            Event::Placed { player, robot } if player == of => Some(robot.health()),
            _ => None,
        });
        changes.last().or(self.before[of].map(Robot::health))
    }

    /// How a player's robot looks at this instant, on the board and in its portrait.
    pub fn figure(&self, player: Player, game: &GameState) -> Figure {
        let rules = game.arena().rules;
        let health = self.health(player).unwrap_or(if game.is_racing(player) { rules.health.into() } else { -1 });
        Figure::in_race(game, player, health)
    }

    /// Draws flags, robots and all that moves. `game` is as the events left it.
    /// With `calm`, nothing slides, shakes or drifts: a robot jumps to where it is going, and leaves a trail.
    pub fn draw(&self, ui: &Ui, view: &BoardView, game: &GameState, calm: bool) {
        let stage = Stage { view, arena: game.arena(), dark: palette(ui).dark, calm, racers: game.racers() };
        let playing = || self.begun().filter(|beat| self.clock < beat.end());
        for beat in playing() {
            stage.machinery(beat, beat.along(self.clock));
        }
        board::goals(
            view,
            game.arena(),
            ByPlayer::from_fn(game.racers(), |player| Some(self.progress(player, self.robot(player)?))),
        );
        if calm {
            for beat in self.glowing() {
                stage.trail(beat, self.clock - beat.start);
            }
        }
        let pose = |player| Some(self.pose(view, player, self.robot(player)?, calm));
        let mut poses: Vec<Pose> = game.racers().players().filter_map(pose).collect();
        poses.sort_by(|a, b| b.depth.total_cmp(&a.depth));
        for pose in &poses {
            Figure::new(pose.player).glow(robot_pen(view, pose.centre).faded(pose.opacity * (1.0 - pose.depth)));
        }
        for beat in playing() {
            stage.underfoot(beat, beat.along(self.clock), self.robots_now());
        }
        for pose in &poses {
            self.draw_robot(ui, view, self.figure(pose.player, game), pose, calm);
        }
        for &square in self.robots_now().iter().flatten() {
            view.pen(square).layers(&TileLook::at(game.arena(), square).wall_caps());
        }
        if game.racers().is_crowd() {
            for pose in &poses {
                board::robot_number(robot_pen(view, pose.centre).faded(pose.opacity * (1.0 - pose.depth)), pose.player);
            }
        }
        for beat in playing() {
            stage.flash(beat, beat.along(self.clock));
        }
        stage.labels(self.glowing(), self.clock, &poses);
        // Under a dialog time stands still, so there is nothing new to draw.
        let is_running = ui.is_enabled() && ui.memory(|memory| memory.top_modal_layer().is_none());
        if is_running && self.glowing().any(|beat| calm || !matches!(beat.event, Event::Moved { .. })) {
            ui.ctx().request_repaint();
        }
    }

    fn draw_robot(&self, ui: &Ui, view: &BoardView, figure: Figure, pose: &Pose, calm: bool) {
        if figure.mood == Mood::Happy && view.painter.clip_rect().contains(pose.centre) {
            return self.draw_winner(ui, view, figure, pose, calm);
        }
        let shade = Color32::WHITE.lerp_to_gamma(Color32::from_gray(175), pose.depth);
        let pen = robot_pen(view, pose.centre).turned(pose.quarters).grown(pose.size()).faded(pose.opacity);
        let figure = if pose.is_struck || pose.depth > 0.0 { figure.with_mood(Mood::Dazed) } else { figure };
        figure.draw(pen.tinted(if pose.is_struck { theme::rgb(0xff9a9a) } else { shade }));
    }

    /// The winner hops under its crown. It is often in a corner, so nothing clips it.
    fn draw_winner(&self, ui: &Ui, view: &BoardView, figure: Figure, pose: &Pose, calm: bool) {
        let party = self.glowing().find(|beat| matches!(beat.event, Event::Ended { .. }));
        let along = match party {
            Some(beat) if !calm => (self.clock - beat.start) / beat.afterglow(),
            _ => 1.0,
        };
        let painter = ui
            .ctx()
            .layer_painter(LayerId::new(ui.layer_id().order.max(Order::Middle), view.response.id.with("winner")));
        let size = robot_pen(view, pose.centre).size();
        let ground = Pen::new(&painter, Rect::from_center_size(pose.centre, vec2(size, size)));
        let hop = (along * 5.0 * PI).sin().abs() * (1.0 - along);
        let pen = ground.moved([0.0, -0.22 * hop]).grown(1.0 + 0.2 * hop);
        figure.draw(pen.turned(pose.quarters));
        let neck = pen.turned(pose.quarters).heading() * -0.07;
        let crown = pen.moved([neck.x, neck.y - 0.4]).scaled(0.85);
        crown.grown(easing::back_out((along * 8.0).min(1.0))).art(CROWN);
        if along < 1.0 {
            effects::confetti(ground, figure.player, along);
        }
    }

    fn begun(&self) -> impl Iterator<Item = &Beat> {
        self.beats.iter().filter(|beat| beat.start <= self.clock)
    }

    fn events_begun(&self) -> impl Iterator<Item = Event> {
        self.begun().map(|beat| beat.event)
    }

    /// The beats whose afterglow can be seen.
    fn glowing(&self) -> impl Iterator<Item = &Beat> {
        self.fading.iter().chain(self.begun()).filter(|beat| self.clock < beat.start + beat.afterglow())
    }

    /// A robot that is on the board, as it was before it began to move.
    fn robot(&self, of: Player) -> Option<Robot> {
        let placed = self.events_begun().filter_map(|event| match event {
            Event::Placed { player, robot } if player == of => Some(robot),
            _ => None,
        });
        placed.last().or(self.before[of])
    }

    /// The square on which each robot stands, or for which it is making.
    fn robots_now(&self) -> ByPlayer<Option<Square>> {
        let mut squares = self.before.map(|robot| robot.map(Robot::at));
        for beat in self.begun() {
            match beat.event {
                Event::Moved { player, from, way, .. } => {
                    squares[player] = Some((0..beat.steps).fold(from, |square, _| square.step(way)))
                }
                Event::Placed { player, robot } | Event::Rebooted { player, robot, .. } => {
                    squares[player] = Some(robot.at())
                }
                _ => {}
            }
        }
        squares
    }

    fn pose(&self, view: &BoardView, player: Player, robot: Robot, calm: bool) -> Pose {
        let mut pose = Pose::at_rest(view, player, robot);
        for beat in self.begun() {
            pose.apply(view, beat.event, beat.steps, if calm { 1.0 } else { beat.along(self.clock) });
        }
        pose
    }

    /// Where a robot would reboot and whether it has passed the pad, as far as has been seen.
    fn progress(&self, of: Player, robot: Robot) -> Robot {
        let passing = self.events_begun().find_map(|event| match event {
            Event::Passed { player, at } if player == of => Some(at),
            _ => None,
        });
        passing.map_or(robot, |at| robot.with_progress(at, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::rules::{BeamEnd, Cause, Direction};

    const NOBODY: [Option<Robot>; 2] = [None; 2];
    const AT: Square = Square::new(2, 2);
    const SHOT: Event = Event::Damaged {
        player: Player::One,
        at: AT,
        amount: 1,
        health: 4,
        cause: Cause::Shot,
        other: Some(Player::Two),
    };

    fn fired(end: BeamEnd) -> Event {
        Event::Fired {
            player: Player::Two,
            from: AT.step(Direction::East),
            way: Direction::West,
            to: AT,
            end,
            other: None,
        }
    }

    #[test]
    fn a_miss_takes_no_time() {
        assert!(Animation::new(NOBODY.into(), &[fired(BeamEnd::Wall), fired(BeamEnd::Edge)]).is_over());
        assert!(!Animation::new(NOBODY.into(), &[fired(BeamEnd::Robot), SHOT]).is_over());
    }

    #[test]
    fn a_label_outlasts_its_phase_without_holding_up_the_game() {
        let mut shot = Animation::new(NOBODY.into(), &[fired(BeamEnd::Robot), SHOT]);
        shot.advance(shot.seconds(), 1.0);
        let mut next = shot.followed_by(NOBODY.into(), &[]);
        assert!(next.is_over());
        assert_eq!(next.glowing().last().map(|beat| beat.event), Some(SHOT));
        next.advance(1.0, 1.0);
        assert_eq!(next.glowing().count(), 0, "so the window comes to rest");
    }

    #[test]
    fn hearts_come_back_only_as_a_rebooted_robot_lands() {
        let [wreck, robot] = [0, 5].map(|health| Robot::new(AT, Direction::East, health, AT));
        let reboot = Event::Rebooted { player: Player::One, from: AT, robot };
        let mut animation = Animation::new([Some(wreck), None].into(), &[reboot]);
        assert_eq!(animation.health(Player::One), Some(0));
        animation.advance(animation.seconds() / 2.0, 1.0);
        assert_eq!(animation.health(Player::One), Some(5));
    }

    #[test]
    fn slow_motion_takes_longer_but_is_as_easily_skipped() {
        let usual = Animation::new(NOBODY.into(), &[SHOT]).seconds();
        let mut slow = Animation::new(NOBODY.into(), &[SHOT]).slowed();
        slow.advance(2.0 * usual, 1.0);
        assert!(!slow.is_over());
        slow.advance(0.0, 0.0);
        assert!(slow.is_over());
    }
}
