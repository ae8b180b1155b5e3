//! Events and results as sentences. The window and the command line tell the same story.

use super::record::{Participant, Record, Retirement};
use super::rules::{Event, Obstacle, Seat};
use crate::common::words::{count, list};

/// "Blue (champion)".
pub fn who(record: &Record, seat: Seat) -> String {
    format!("{} ({})", seat.name(), record.robot(seat).name)
}

pub fn obstacle(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Building => "a building",
        Obstacle::Robot(seat) => seat.name(),
        Obstacle::OuterWall => "the outer wall",
    }
}

pub fn points(points: u32) -> String {
    count(points as usize, "point")
}

pub fn event(seat: Seat, event: &Event) -> String {
    let what = match event {
        Event::Blocked(by) => format!("cannot step into {}, and skips", obstacle(*by)),
        Event::Abandoned { crumbs } => format!("steps without crumbs, and loses {}", count(*crumbs, "crumb")),
        Event::Backtracked { crumbs } => format!("backtracks, and loses {}", count(*crumbs, "crumb")),
        Event::Captured { buildings, points: gained, .. } => {
            format!("captures {} for {}", count(*buildings, "building"), points(*gained))
        }
        Event::Denied { spoiler, owner, points_missed, .. } => {
            format!("is denied {}: the loop holds {}'s building at {spoiler}", points(*points_missed), owner.name())
        }
        Event::NothingInside { .. } => "closes a loop with no unowned building inside".to_owned(),
    };
    format!("{} {what}.", seat.name())
}

/// Whether the log of a whole match has room for the event: the rest can happen on every tick.
pub fn is_headline(event: &Event) -> bool {
    matches!(event, Event::Captured { .. } | Event::Denied { points_missed: 1.., .. })
}

pub fn retirement(seat: Seat, retirement: &Retirement) -> String {
    format!("{} is retired: it {}.", seat.name(), retirement.why)
}

/// Why and when a robot was retired, followed by the end of its log.
pub fn retirement_in_full(robot: &Participant) -> Option<String> {
    const LAST_LINES: usize = 12;
    let Retirement { tick, why, .. } = robot.retirement.as_ref()?;
    let when = if *tick == 0 { "Before its first move".to_owned() } else { format!("At tick {tick}") };
    let mut text = format!("{when} it {why}.");
    if !robot.log.is_empty() {
        text += " Its log ends:";
        for line in &robot.log[robot.log.len().saturating_sub(LAST_LINES)..] {
            text += "\n  ";
            text += &line.text;
        }
    }
    Some(text)
}

/// How the match ended, or that it did not.
pub fn result(record: &Record) -> String {
    let end = record.latest();
    let ticks = count(end.ticks_played() as usize, "tick");
    if !record.is_finished() {
        return format!("The match was stopped after {ticks}.");
    }
    let leaders = record.leaders();
    let names = list(&leaders.iter().map(|&seat| who(record, seat)).collect::<Vec<_>>());
    let best = points(end.scores().into_iter().max().unwrap_or(0));
    match (record.robots().len(), leaders.len()) {
        (1, _) => format!("{names} scores {best} of {} in {ticks}.", end.city().total_value()),
        (_, 1) => format!("{names} wins with {best} after {ticks}."),
        _ => format!("{names} share first place with {best} after {ticks}."),
    }
}

/// Every capture, denial and retirement in order, then the result.
pub fn transcript(record: &Record) -> Vec<String> {
    let headlines = record.events().filter(|(_, happened)| is_headline(happened));
    let mut entries: Vec<(u32, Seat, String)> = headlines
        .map(|(index, happened)| {
            let (tick, seat) = record.turn_of(index);
            (tick, seat, event(seat, &happened))
        })
        .collect();
    for seat in record.start().seats() {
        if let Some(retired) = &record.robot(seat).retirement {
            entries.push((retired.tick, seat, retirement(seat, retired)));
        }
    }
    entries.sort_by_key(|&(tick, seat, _)| (tick, seat));
    let robots: Vec<String> = record.start().seats().map(|seat| who(record, seat)).collect();
    let opening = format!("{}, seed {}: {}.", record.setup().title, record.setup().seed, list(&robots));
    let middle = entries.into_iter().map(|(tick, _, sentence)| format!("Tick {tick}: {sentence}"));
    [opening].into_iter().chain(middle).chain([result(record)]).collect()
}
