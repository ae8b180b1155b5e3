//! A game in progress: its record, its log, and the computer's thinking. It draws nothing.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::animation::Animation;
use crate::common::job::Job;
use crate::common::player::Player;
use crate::common::words::Sentence;
use crate::dastan::computer::{Effort, Plan, plan_turn};
use crate::dastan::narration;
use crate::dastan::record::Record;
use crate::dastan::rules::{Action, Game, Position, Refusal, Step};
use crate::play::strength::Strength;
use crate::widgets::desk::Desk;

/// How long a computer's turn takes at least, at the normal pace, so that it can be followed.
const COMPUTER_PAUSE_SECONDS: f32 = 0.35;

pub struct Session {
    record: Record,
    /// Each line, with the moment from which it is true.
    log: Vec<(usize, Sentence)>,
    pub animation: Animation,
    thinking: Option<Job<Plan>>,
    planned: VecDeque<Action>,
    idle_seconds: f32,
    hinting: Option<Job<Plan>>,
    hint: Vec<Action>,
    paused: bool,
    /// Counts changes of position, so that others can tell when what they hold is stale.
    revision: u64,
    pub file: Option<PathBuf>,
    pub unsaved: bool,
}

impl Session {
    pub fn new(record: Record, file: Option<PathBuf>) -> Self {
        let mut session = Self {
            record,
            log: Vec::new(),
            animation: Animation::default(),
            thinking: None,
            planned: VecDeque::new(),
            idle_seconds: 0.0,
            hinting: None,
            hint: Vec::new(),
            paused: false,
            revision: 0,
            file,
            unsaved: false,
        };
        session.narrate_from(0);
        session.seek(session.record.history.cursor());
        session
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn log(&self) -> &[(usize, Sentence)] {
        &self.log
    }

    /// The lines of the log that are not undone.
    pub fn log_so_far(&self) -> &[(usize, Sentence)] {
        &self.log[..self.log.partition_point(|(moment, _)| *moment <= self.record.history.cursor())]
    }

    pub fn is_person(&self, player: Player) -> bool {
        self.record.seats[player].computer.is_none()
    }

    /// The person who must choose now.
    pub fn person(&self) -> Option<Player> {
        self.position().chooser().filter(|&player| self.is_person(player))
    }

    /// A computer does not play while paused, or over moves that could still be redone.
    pub fn computer_waits(&self) -> bool {
        self.position().chooser().is_some()
            && self.person().is_none()
            && (self.paused || self.record.history.has_future())
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    pub fn play_on(&mut self) {
        self.paused = false;
        self.record.history.drop_future();
        self.narrate_from(self.record.history.cursor());
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let first = self.record.history.cursor();
        self.record.play(action)?;
        let history = &self.record.history;
        for (step, events) in history.events().iter().enumerate().skip(first) {
            let [before, after] = [step, step + 1].map(|moment| *history.state_at(moment).position());
            self.animation.add(before, events, after);
        }
        self.narrate_from(first);
        self.unsaved = true;
        self.moved_on();
        Ok(())
    }

    fn narrate_from(&mut self, first: usize) {
        self.log.truncate(self.log.partition_point(|(moment, _)| *moment < first));
        self.log.extend(narration::log_from(&self.record, first));
    }

    fn moved_on(&mut self) {
        (self.thinking, self.hinting, self.idle_seconds) = (None, None, 0.0);
        self.hint.clear();
        self.revision += 1;
    }

    /// The moments at which the game can rest, since no chance is due.
    pub fn resting_moments(&self) -> Vec<usize> {
        let steps = self.record.history.steps();
        (0..=steps.len()).filter(|&moment| !matches!(steps.get(moment), Some(Step::Chance(_)))).collect()
    }

    /// Goes to a moment, or on past it to where no chance is due.
    pub fn seek(&mut self, moment: usize) {
        let history = &mut self.record.history;
        history.seek(moment);
        while history.has_future() && history.current().roll().is_some() {
            history.seek(history.cursor() + 1);
        }
        // A save that was edited by hand can end just before a roll.
        let known = history.steps().len();
        self.record.roll_on();
        self.narrate_from(known);
        self.planned.clear();
        self.animation.skip();
        self.moved_on();
    }

    /// Undo stops where a person had a choice; between two computers, at every choice.
    fn is_stop(&self, game: &Game) -> bool {
        let watched = !Player::BOTH.into_iter().any(|player| self.is_person(player));
        self.record.awaits_person(game) || watched && game.position().chooser().is_some()
    }

    pub fn undo_target(&self) -> Option<usize> {
        self.record.history.undo_target(|game| self.is_stop(game))
    }

    pub fn redo_target(&self) -> Option<usize> {
        self.record.history.redo_target(|game| self.is_stop(game))
    }

    fn think(&self, level: Strength, desk: &Desk) -> Job<Plan> {
        let (position, seed) = (*self.position(), self.record.seed());
        desk.spawn(move |progress| plan_turn(&position, Effort::of(level), seed, progress))
    }

    pub fn ask_for_hint(&mut self, desk: &Desk) {
        if self.person().is_some() && self.hinting.is_none() {
            self.hinting = Some(self.think(Strength::Hard, desk));
        }
    }

    pub fn is_hinting(&self) -> bool {
        self.hinting.is_some()
    }

    pub fn hint(&self) -> &[Action] {
        &self.hint
    }

    /// Lets that much time pass. True if more will happen without any input.
    pub fn advance(&mut self, seconds: f32, desk: &Desk) -> bool {
        if let Some(plan) = Job::finish(&mut self.hinting) {
            self.hint = plan.actions;
        }
        let computer = self.position().chooser().and_then(|player| self.record.seats[player].computer);
        let computer = computer.filter(|_| !self.computer_waits());
        if let Some(level) = computer {
            self.run_computer(level, seconds, desk);
        }
        self.animation.advance(seconds, &desk.settings);
        // A computer that is thinking wakes the window itself.
        self.animation.stage().is_some() || computer.is_some() && self.thinking.is_none()
    }

    fn run_computer(&mut self, level: Strength, seconds: f32, desk: &Desk) {
        if let Some(plan) = Job::finish(&mut self.thinking) {
            self.planned = plan.actions.into();
        }
        if self.planned.is_empty() && self.thinking.is_none() {
            self.thinking = Some(self.think(level, desk));
        }
        if self.animation.stage().is_none() {
            self.idle_seconds += seconds;
            let rested = self.idle_seconds >= COMPUTER_PAUSE_SECONDS * desk.settings.pace.stretch();
            if let Some(action) = self.planned.pop_front_if(|_| rested) {
                let played = self.act(action);
                debug_assert!(played.is_ok(), "a plan is dropped whenever its position is left");
            }
        }
    }
}
