//! A race as the guests may know it: a copy for each seat, and what everybody has seen happen.

use std::fmt;
use std::sync::{Arc, OnceLock};

use axum::body::Bytes;

use crate::common::player::ByPlayer;
use crate::common::words::Sentence;
use crate::play::seat::Seat;
use crate::play::series::Series;
use crate::play::table::TableGame;
use crate::race::files::record::Record;
use crate::race::look::timing;
use crate::race::maps::picture::{self, Format, Style};
use crate::race::podium::{Finish, podium};
use crate::rules::{Event, GameState, Player};

/// A page that is no more than this many steps behind has them acted out. The log goes back as far.
const RECENT_STEPS: usize = 12;
const LOG_LINES: usize = 30;

/// What a choice is meant for. Each form carries it, so that one from an earlier moment does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occasion {
    line: u32,
    turn: u32,
    rounds_left: u8,
}

impl Occasion {
    pub fn of(game: &GameState, line: u32) -> Self {
        Self { line, turn: game.turn(), rounds_left: game.rounds_left() }
    }
}

impl fmt::Display for Occasion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}.{}", self.line, self.turn, self.rounds_left)
    }
}

/// How far a page has followed the race.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    pub line: u32,
    steps: usize,
}

/// One phase of a round.
pub struct Act {
    /// How many steps came before the one that set it off.
    step: usize,
    /// As anybody saw it before the phase.
    pub before: GameState,
    pub events: Vec<Event>,
    /// What its length is multiplied by, as in the window.
    pub stretch: f32,
}

/// The map as SVG in each theme, once a page has asked for it.
#[derive(Default)]
struct Boards {
    light: OnceLock<Bytes>,
    dark: OnceLock<Bytes>,
}

pub struct Sight {
    pub moment: Moment,
    pub seats: ByPlayer<Seat>,
    pub map_name: String,
    /// The oldest first.
    pub log: Vec<Sentence>,
    pub standings: Series,
    pub podium: Vec<(Player, Finish)>,
    public: GameState,
    private: ByPlayer<GameState>,
    acts: Vec<Act>,
    /// A large map takes long to draw, so these are handed on from sight to sight.
    boards: Arc<Boards>,
}

impl Sight {
    /// After the race's last step, wherever the host is looking.
    pub fn of(record: &Record, line: u32, earlier: Option<&Self>) -> Self {
        let record = with_last_step_finished(record);
        let game = record.history.current();
        let steps = record.history.steps().len();
        let first = steps.saturating_sub(RECENT_STEPS);
        let mut log = record.narrate(&record.history.events()[first..].concat());
        log.drain(..log.len().saturating_sub(LOG_LINES));
        Self {
            moment: Moment { line, steps },
            seats: record.setup.seats.clone(),
            map_name: record.setup.map.name.clone(),
            log,
            standings: record.standings(),
            podium: podium(&record.history),
            public: game.seen_by(None),
            private: ByPlayer::from_fn(game.racers(), |seat| game.seen_by(Some(seat))),
            acts: acts_from(first, &record),
            boards: earlier.map(|earlier| earlier.boards.clone()).unwrap_or_default(),
        }
    }

    pub fn is_of(&self, record: &Record, line: u32) -> bool {
        self.moment == Moment { line, steps: record.history.steps().len() } && self.seats == record.setup.seats
    }

    /// `None` is somebody who only watches.
    pub fn seen_by(&self, seat: Option<Player>) -> &GameState {
        seat.map_or(&self.public, |seat| &self.private[seat])
    }

    pub fn occasion(&self) -> Occasion {
        Occasion::of(&self.public, self.moment.line)
    }

    pub fn names(&self) -> ByPlayer<&str> {
        self.seats.each_ref().map(|seat| seat.name.as_str())
    }

    /// What a page at that moment has yet to act out. One that has lost the thread jumps to the present.
    pub fn acts_since(&self, seen: Moment) -> &[Act] {
        if seen.line != self.moment.line || seen.steps + RECENT_STEPS < self.moment.steps {
            return &[];
        }
        &self.acts[self.acts.partition_point(|act| act.step < seen.steps)..]
    }

    /// The map as SVG.
    pub fn board(&self, dark: bool) -> Bytes {
        let draw = || picture::export(self.public.arena(), Format::Svg, Style { dark, square_pixels: None });
        let board = if dark { &self.boards.dark } else { &self.boards.light };
        board.get_or_init(|| draw().expect("only a PNG can be too large").into()).clone()
    }
}

/// The window applies a step a phase at a time. The guests get all of it at once, and act it out alongside.
fn with_last_step_finished(record: &Record) -> Record {
    let mut record = record.clone();
    if let Some(last) = record.history.steps().last().cloned() {
        record.history.seek(record.history.steps().len() - 1);
        record.history.push(last).expect("a step that was accepted once is accepted again");
    }
    record
}

fn acts_from(first: usize, record: &Record) -> Vec<Act> {
    let mut game = record.history.state_at(first);
    let mut acts = Vec::new();
    for (number, step) in record.history.steps().iter().enumerate().skip(first) {
        game.begin(step).expect("a step that was accepted once is accepted again");
        let stretch = timing::squeeze(&game);
        while game.phase().is_resolving() {
            let before = game.seen_by(None);
            let Some(events) = game.resolve_phase() else { break };
            acts.push(Act { step: number, before, events, stretch });
        }
    }
    acts
}
