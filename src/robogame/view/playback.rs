//! A match being watched: its record, a cursor into it, and the indexes that keep each frame cheap. It draws nothing.

use crate::play::history::History;
use crate::robogame::narration;
use crate::robogame::record::{Record, Retirement};
use crate::robogame::robots::Log;
use crate::robogame::rules::{Event, Match, Move, Seat, Senses};

/// A line of the match's log. A moment is a count of moves, and this line has happened from `moment` on.
pub struct Headline {
    pub moment: usize,
    pub seat: Seat,
    pub text: String,
}

/// A robot's score just after one of its captures.
#[derive(Clone, Copy)]
pub struct Gain {
    pub tick: u32,
    pub score: u32,
}

/// One robot's next turn, as seen from the cursor.
pub struct Turn<'a> {
    pub tick: u32,
    pub senses: Senses,
    /// `None` if it has not been made yet, or never will be.
    pub answer: Option<(Move, Option<&'a Event>)>,
}

pub struct Playback {
    record: Record,
    history: History<Match>,
    headlines: Vec<Headline>,
    /// For each seat.
    gains: [Vec<Gain>; 4],
    /// For each seat, the moments just before its illegal moves.
    illegal: [Vec<usize>; 4],
}

impl Playback {
    /// With the cursor at the start.
    pub fn new(record: Record) -> Self {
        let history = History::new(record.start().clone());
        let mut playback =
            Self { record, history, headlines: Vec::new(), gains: Default::default(), illegal: Default::default() };
        playback.catch_up();
        for seat in playback.record.start().seats() {
            playback.announce_retirement(seat);
        }
        playback
    }

    /// Adds moves at the end, leaving the cursor where it is.
    pub fn extend(&mut self, moves: impl IntoIterator<Item = Move>) {
        for chosen in moves {
            self.record.push(chosen);
        }
        self.catch_up();
    }

    pub fn retire(&mut self, seat: Seat, retirement: Retirement) {
        self.record.robot_mut(seat).retirement = Some(retirement);
        self.announce_retirement(seat);
    }

    pub fn copy_logs(&mut self, logs: &[Log]) {
        for (seat, log) in self.record.start().seats().zip(logs) {
            log.copy_into(&mut self.record.robot_mut(seat).log);
        }
    }

    fn catch_up(&mut self) {
        let cursor = self.cursor();
        let known = self.end();
        if known == self.record.moves().len() {
            return;
        }
        self.history.seek(known);
        for (index, &chosen) in self.record.moves().iter().enumerate().skip(known) {
            let Ok([event]) = self.history.push(chosen) else { continue };
            let (tick, seat) = self.record.turn_of(index);
            match event {
                Event::Blocked(_) => self.illegal[seat.index()].push(index),
                Event::Captured { points, .. } => {
                    let gains = &mut self.gains[seat.index()];
                    gains.push(Gain { tick, score: gains.last().map_or(0, |gain| gain.score) + points });
                }
                _ => {}
            }
            if narration::is_headline(event) {
                let text = format!("Tick {tick}: {}", narration::event(seat, event));
                self.headlines.push(Headline { moment: index + 1, seat, text });
            }
        }
        self.history.seek(cursor);
    }

    fn announce_retirement(&mut self, seat: Seat) {
        let Some(retirement) = &self.record.robot(seat).retirement else { return };
        let moment = (retirement.tick.saturating_sub(1) as usize).saturating_mul(self.robots()).min(self.end());
        let text = format!("Tick {}: {}", retirement.tick, narration::retirement(seat, retirement));
        self.headlines
            .insert(self.headlines.partition_point(|line| line.moment <= moment), Headline { moment, seat, text });
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn robots(&self) -> usize {
        self.record.robots().len()
    }

    /// The state at the cursor.
    pub fn state(&self) -> &Match {
        self.history.current()
    }

    pub fn cursor(&self) -> usize {
        self.history.cursor()
    }

    pub fn end(&self) -> usize {
        self.history.steps().len()
    }

    pub fn is_at_end(&self) -> bool {
        !self.history.has_future()
    }

    /// How many ticks are behind the cursor.
    pub fn tick(&self) -> usize {
        self.cursor().div_ceil(self.robots())
    }

    pub fn last_tick(&self) -> usize {
        self.end().div_ceil(self.robots())
    }

    /// Goes to the end of that tick, or as far as the match has got.
    pub fn seek_tick(&mut self, tick: usize) {
        self.history.seek(tick.saturating_mul(self.robots()));
    }

    pub fn next_tick_state(&self) -> Match {
        self.history.state_at(self.cursor() + self.robots())
    }

    pub fn headlines(&self) -> &[Headline] {
        &self.headlines
    }

    pub fn gains(&self, seat: Seat) -> &[Gain] {
        &self.gains[seat.index()]
    }

    pub fn illegal_moves(&self, seat: Seat) -> usize {
        self.illegal[seat.index()].len()
    }

    /// The tick to seek in order to see the robot's next illegal move, going round to its first.
    pub fn next_illegal(&self, seat: Seat) -> Option<usize> {
        let moments = &self.illegal[seat.index()];
        let later = moments.partition_point(|&moment| moment < self.cursor() + self.robots());
        moments.get(later).or(moments.first()).map(|moment| moment / self.robots())
    }

    pub fn turn(&self, seat: Seat) -> Turn<'_> {
        let robots = self.robots();
        let index = self.cursor() + (seat.index() + robots - self.cursor() % robots) % robots;
        let answer = self.history.steps().get(index).map(|&chosen| (chosen, self.history.events()[index].first()));
        Turn { tick: self.record.turn_of(index).0, senses: self.history.state_at(index).senses(seat), answer }
    }

    /// Each robot's latest capture or denial within that many ticks, with how fresh it is, from 1 down to 0.
    pub fn recent_loops(&self, ticks: usize) -> Vec<(Seat, &Event, f32)> {
        let span = ticks * self.robots();
        let past = &self.headlines[..self.headlines.partition_point(|line| line.moment <= self.cursor())];
        let recent = past.iter().rev().take_while(|line| self.cursor() - line.moment < span);
        let latest = |seat: Seat| {
            let line = recent.clone().find(|line| line.seat == seat)?;
            let event = self.history.events().get(line.moment.checked_sub(1)?)?.first()?;
            let freshness = 1.0 - (self.cursor() - line.moment) as f32 / span as f32;
            (self.record.turn_of(line.moment - 1).1 == seat).then_some((seat, event, freshness))
        };
        self.state().seats().filter_map(latest).collect()
    }
}
