//! When each event of a phase shows, in seconds at normal speed. What is no news takes no time.

use crate::rules::{BeamEnd, Cause, Event, Force, GameState, Victory};

const SQUARE: f32 = 0.1;
/// What a drive takes beyond its squares, to start and stop.
const EASE: f32 = 0.06;
const DEAL: f32 = 0.55;
const SHAKE: f32 = 0.12;
/// This leaves time for the slow move that wins a race, and a turn still takes under eight seconds.
const LONGEST_SHOW: f32 = 6.5;

/// An event's place in time.
#[derive(Clone, Copy)]
pub struct Beat {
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
            // A label keeps off a beam's line for as long as it shows.
            Event::Damaged { .. } | Event::Fell { .. } | Event::Fired { end: BeamEnd::Robot, .. } => 1.1,
            Event::Passed { .. } | Event::Rebooted { .. } => 1.5,
            Event::Moved { .. } => 0.7,
            Event::Ended { .. } => 2.4,
            _ => 0.0,
        }
    }
}

/// In the order in which they start.
pub fn beats(events: &[Event]) -> Vec<Beat> {
    let events = with_running_totals(events);
    let runs: Vec<&[Event]> = events.chunk_by(Event::is_same_drive).collect();
    let firsts: Vec<Event> = runs.iter().map(|run| run[0]).collect();
    let mut beats = Vec::new();
    let mut start = 0.0;
    for (place, run) in runs.into_iter().enumerate() {
        let event = run[0];
        let steps = run.len() as u8;
        let (length, mut wait) = timing(event, steps);
        let mut beat = Beat { event, steps, start, length };
        let later = &firsts[place + 1..];
        match (firsts[..place].last(), event) {
            // A line moves as one, at the pace of the step that shoves it.
            (_, Event::Moved { by: Force::Shove, .. }) => beat.length = shoving_step(later),
            // Its front robot may fall, which the rest do not wait for.
            (Some(Event::Moved { by: Force::Shove, .. }), Event::Fell { .. }) => {
                beat.start += shoving_step(later);
                wait = 0.0;
            }
            (Some(Event::Damaged { cause: Cause::Collision, .. }), Event::Fell { .. }) => wait = 0.0,
            // The wrecks stay on the board if their leaving ends the race.
            (_, Event::Left { .. }) if later.iter().any(is_win_by_leaving) => continue,
            _ if later.first().is_some_and(|&next| go_together(event, next)) => wait = 0.0,
            _ => {}
        }
        beats.push(beat);
        start += wait;
    }
    beats.sort_by(|a, b| a.start.total_cmp(&b.start));
    beats
}

/// How long the game waits for them all.
pub fn length(beats: &[Beat]) -> f32 {
    beats.iter().map(Beat::end).fold(0.0, f32::max)
}

/// Each blow's amount becomes the total so far of its kind, so that one label can stand for a long shove.
pub(super) fn with_running_totals(events: &[Event]) -> Vec<Event> {
    let mut totals = events.to_vec();
    for (place, event) in totals.iter_mut().enumerate() {
        let Event::Damaged { player, cause, other, amount, .. } = event else { continue };
        for earlier in &events[..place] {
            if let Event::Damaged { player: victim, cause: why, other: by, amount: more, .. } = earlier
                && (victim, why, by) == (player, cause, other)
            {
                *amount += more;
            }
        }
    }
    totals
}

/// How long the first step among those events takes that is not itself shoved.
fn shoving_step(events: &[Event]) -> f32 {
    let step = events.iter().find(|event| matches!(event, Event::Moved { by, .. } if *by != Force::Shove));
    step.map_or(0.0, |&step| timing(step, 1).0)
}

fn is_win_by_leaving(event: &Event) -> bool {
    matches!(event, Event::Ended { outcome } if outcome.by() != Victory::Destination)
}

/// Whether two events in a row are alike, and independent enough to be shown at once.
fn go_together(first: Event, second: Event) -> bool {
    matches!(
        (first, second),
        (Event::Moved { by: Force::Belt, .. }, Event::Moved { by: Force::Belt, .. })
            | (Event::Turned { by: Force::Gear, .. }, Event::Turned { by: Force::Gear, .. })
            | (Event::Damaged { cause: Cause::Collision, .. }, Event::Damaged { cause: Cause::Collision, .. })
            | (Event::Played { .. }, Event::Played { .. })
            | (Event::Rebooted { .. }, Event::Rebooted { .. })
    )
}

/// How long the phases take that are due before the next choice or deal.
fn seconds_to_come(game: &GameState) -> f32 {
    let mut game = game.clone();
    let phases = std::iter::from_fn(|| game.resolve_phase());
    phases.map(|events| length(&beats(&events))).sum()
}

/// What the length of those phases is multiplied by, so that even the busiest turn is over in good time.
pub fn squeeze(game: &GameState) -> f32 {
    LONGEST_SHOW / seconds_to_come(game).max(LONGEST_SHOW)
}

/// How long an event shows, and how long the next one waits for it.
fn timing(event: Event, steps: u8) -> (f32, f32) {
    let whole = |length| (length, length);
    match event {
        // The shover's step follows.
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
        Event::Revealed { .. } => whole(0.3),
        Event::Left { .. } => whole(0.4),
        _ => whole(0.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::strength::Strength;
    use crate::race::computer::Brain;
    use crate::race::files::record::Setup;
    use crate::race::maps::bundled::standard_setup;
    use crate::rules::{Direction, Headcount, HouseRules, Ignore, Player, Square};

    /// For each step that sets robots moving in ten races: how long that takes, unsqueezed, the shortest first.
    fn lengths(racers: Headcount, rules: HouseRules) -> Vec<f32> {
        let mut lengths = Vec::new();
        for seed in 0..10 {
            let mut game = Setup { rules, ..standard_setup(seed).seating(racers) }.start();
            let brain = Brain::new(&game);
            while let Some(step) = game.chance().or_else(|| brain.decide(&game, Strength::Medium)) {
                game.begin(&step).unwrap();
                assert!(
                    (0.5..=1.0).contains(&squeeze(&game))
                        && squeeze(&game) * seconds_to_come(&game) < LONGEST_SHOW + 0.01
                );
                lengths.extend(game.phase().is_resolving().then(|| seconds_to_come(&game)));
                game.finish_step(&mut Ignore);
            }
        }
        lengths.sort_by(f32::total_cmp);
        assert!(lengths.len() > 30);
        lengths
    }

    #[test]
    fn nine_rounds_in_ten_for_two_take_under_a_second_and_a_half() {
        let rounds = lengths(Headcount::Two, HouseRules::default());
        assert!(rounds[rounds.len() * 9 / 10] < 1.35, "{rounds:?}");
    }

    #[test]
    fn even_a_busy_turn_of_four_is_squeezed_only_a_little() {
        let turns = lengths(Headcount::Four, HouseRules::party());
        assert!(turns[turns.len() * 9 / 10] < 1.35 * LONGEST_SHOW, "{turns:?}");
    }

    #[test]
    fn a_line_moves_as_one_even_on_a_belt_and_with_its_front_falling() {
        let (way, at) = (Direction::East, Square::new(1, 4));
        let step = |player, column, by| Event::Moved { player, from: Square::new(1, column), way, by, other: None };
        let fall = Event::Fell { player: Player::Three, at, over_edge: None, health: 0 };
        let beats = beats(&[
            step(Player::Three, 3, Force::Shove),
            fall,
            step(Player::Two, 2, Force::Shove),
            step(Player::One, 1, Force::Belt),
        ]);
        assert!(beats[..3].iter().all(|beat| (beat.start, beat.length) == (0.0, 0.24)));
        assert_eq!((beats[3].event, beats[3].start), (fall, 0.24));
    }
}
