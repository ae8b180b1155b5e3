//! When each event of a phase shows, in seconds at normal speed. What is no news takes no time.

use crate::rules::{BeamEnd, Event, Force};

const SQUARE: f32 = 0.1;
/// What a drive takes beyond its squares, to start and stop.
const EASE: f32 = 0.06;
const DEAL: f32 = 0.55;
const SHAKE: f32 = 0.12;

/// An event's place in time.
#[derive(Clone, Copy)]
pub(super) struct Beat {
    pub event: Event,
    /// The steps of one drive make one beat, so that the robot does not stop on each square.
    pub steps: u8,
    pub start: f32,
    /// How long the game waits for it.
    pub length: f32,
}

impl Beat {
    pub fn end(&self) -> f32 {
        self.start + self.length
    }

    /// From 0 to 1.
    pub fn along(&self, clock: f32) -> f32 {
        if clock >= self.end() { 1.0 } else { ((clock - self.start) / self.length).max(0.0) }
    }

    /// How long after its start its label or confetti can be seen. The game does not wait for those.
    pub fn afterglow(&self) -> f32 {
        match self.event {
            Event::Damaged { .. } | Event::Fell { .. } => 1.1,
            Event::Passed { .. } | Event::Rebooted { .. } => 1.5,
            Event::Moved { .. } => 0.7,
            Event::Ended { .. } => 2.4,
            _ => 0.0,
        }
    }
}

pub(super) fn beats(events: &[Event]) -> Vec<Beat> {
    let mut beats = Vec::new();
    let mut start = 0.0;
    for run in events.chunk_by(is_same_drive) {
        let event = run[0];
        let steps = run.len() as u8;
        let (length, wait) = timing(event, steps);
        beats.push(Beat { event, steps, start, length });
        start += wait;
    }
    beats
}

fn is_same_drive(first: &Event, second: &Event) -> bool {
    match (*first, *second) {
        (Event::Moved { player, by: Force::Card, .. }, Event::Moved { player: also, by: Force::Card, .. }) => {
            player == also
        }
        _ => false,
    }
}

/// How long an event shows, and how long the next one waits for it.
fn timing(event: Event, steps: u8) -> (f32, f32) {
    let whole = |length| (length, length);
    match event {
        // The shover's step follows, and the two move together.
        Event::Moved { by: Force::Shove, .. } => (EASE + SQUARE, 0.0),
        Event::Moved { by: Force::Belt, .. } => whole(0.24),
        Event::Moved { .. } => whole(EASE + SQUARE * f32::from(steps)),
        Event::Turned { by: Force::Gear, .. } => whole(0.24),
        Event::Turned { quarters, .. } => whole(0.1 + 0.07 * f32::from(quarters.abs())),
        // The damage lands when the robot is furthest forward.
        Event::Bumped { .. } => (0.18, 0.07),
        Event::Damaged { .. } => (SHAKE, 0.05),
        Event::Fell { .. } => whole(0.45),
        Event::Fired { end: BeamEnd::Robot, .. } => (0.3, 0.08),
        Event::Placed { .. } => whole(0.2),
        Event::Passed { .. } => whole(0.4),
        Event::Rebooted { .. } => whole(0.65),
        Event::Dealt { .. } => whole(DEAL),
        Event::Played { .. } => whole(0.14),
        _ => whole(0.0),
    }
}
