//! A two-player game in progress: whose turn it is, the computer's thinking, pacing, the log, undo and seeking.
//!
//! The table says which step is due. The game applies it, once, and hands it back with its events.

use std::collections::VecDeque;
use std::sync::Arc;

use super::history::{Game, History};
use super::seat::Seat;
use super::strength::Strength;
use crate::common::job::{Crash, Job, Progress, Waker};
use crate::common::player::{ByPlayer, Player};
use crate::common::words::Sentence;

/// At the normal pace a computer takes at least this long over a step, so that people can follow it.
const COURTESY_SECONDS: f32 = 0.35;

pub type Step<G> = <<G as TableGame>::State as Game>::Step;
pub type Event<G> = <<G as TableGame>::State as Game>::Event;

/// Plans the next steps of whoever must choose. It is called on another thread.
pub type Computer<S> = Arc<dyn Fn(&S, Strength, &Progress) -> Vec<<S as Game>::Step> + Send + Sync>;

/// A game's record, as the table sees it.
pub trait TableGame {
    type State: Game<Step: PartialEq + Send> + Send + 'static;

    /// Play stops here, so that whatever is played can be saved and opened again.
    const MOST_STEPS: usize;

    fn history(&self) -> &History<Self::State>;
    fn history_mut(&mut self) -> &mut History<Self::State>;
    fn seats(&self) -> &ByPlayer<Seat>;
    /// Who must choose in that state, if anyone.
    fn chooser(state: &Self::State) -> Option<Player>;
    /// What chance deals in that state, if it is due.
    fn chance(&self, state: &Self::State) -> Option<Step<Self>>;
    fn narrate(&self, events: &[Event<Self>]) -> Vec<Sentence>;

    /// The lines that come before any step.
    fn opening(&self) -> Vec<Sentence> {
        Vec::new()
    }
}

/// Whether the game moves on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Live,
    /// Waiting, because the user asked.
    Paused,
    /// Waiting, because the user has gone to an earlier moment.
    LookingBack,
    /// Playing the recorded future, people's choices too.
    Replaying,
}

/// A line of the log, which is true once `moment` steps have been taken.
pub struct Line {
    pub moment: usize,
    pub sentence: Sentence,
}

/// What the computer has in hand for the position that is showing.
struct Thinking<S> {
    job: Option<Job<Vec<S>>>,
    plan: VecDeque<S>,
    rested_seconds: f32,
}

impl<S> Default for Thinking<S> {
    fn default() -> Self {
        Self { job: None, plan: VecDeque::new(), rested_seconds: 0.0 }
    }
}

pub struct Table<G: TableGame> {
    record: G,
    computer: Computer<G::State>,
    thinking: Thinking<Step<G>>,
    flow: Flow,
    /// A computer that plays the people's seats for the time being.
    pub stand_in: Option<Strength>,
    log: Vec<Line>,
    /// How many lines of the log have happened on the screen.
    told: usize,
    /// Whether the last step accepted was a new one, and not the recorded future played again.
    is_step_new: bool,
    has_been_played: bool,
    revision: u64,
}

impl<G: TableGame> Table<G> {
    pub fn new(record: G, computer: Computer<G::State>) -> Self {
        let mut log: Vec<Line> = record.opening().into_iter().map(|sentence| Line { moment: 0, sentence }).collect();
        for (moment, events) in (1..).zip(record.history().events()) {
            log.extend(record.narrate(events).into_iter().map(|sentence| Line { moment, sentence }));
        }
        let cursor = record.history().cursor();
        let mut table = Self {
            record,
            computer,
            thinking: Thinking::default(),
            flow: Flow::Live,
            stand_in: None,
            log,
            told: 0,
            is_step_new: false,
            has_been_played: false,
            revision: 0,
        };
        table.seek(cursor);
        table
    }

    pub fn record(&self) -> &G {
        &self.record
    }

    pub fn history(&self) -> &History<G::State> {
        self.record.history()
    }

    /// A number that changes with the position, so that others can tell when what they hold is stale.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether anyone has made a new choice since the game was put on the table.
    pub fn has_been_played(&self) -> bool {
        self.has_been_played
    }

    pub fn log(&self) -> &[Line] {
        &self.log
    }

    pub fn log_so_far(&self) -> &[Line] {
        &self.log[..self.told]
    }

    pub fn name(&self, player: Player) -> &str {
        &self.record.seats()[player].name
    }

    pub fn is_person(&self, player: Player) -> bool {
        self.record.seats()[player].computer.is_none()
    }

    pub fn people(&self) -> usize {
        Player::BOTH.into_iter().filter(|&player| self.is_person(player)).count()
    }

    /// Whether that player's win is good news, which it is unless a computer has beaten a person.
    pub fn is_cheered(&self, winner: Player) -> bool {
        self.is_person(winner) || self.people() == 0
    }

    /// Why nobody may play on, if the game has grown as long as a save can be.
    pub fn limit_reached(&self) -> Option<String> {
        let is_full = self.history().cursor() >= G::MOST_STEPS && !self.history().has_future();
        is_full.then(|| format!("The game stops here: a saved game holds at most {} steps.", G::MOST_STEPS))
    }

    /// Who must choose now.
    pub fn chooser(&self) -> Option<Player> {
        G::chooser(self.history().current()).filter(|_| self.limit_reached().is_none())
    }

    /// The person who may choose now.
    pub fn person(&self) -> Option<Player> {
        self.chooser()
            .filter(|&player| self.is_person(player) && self.stand_in.is_none() && self.flow != Flow::Replaying)
    }

    pub fn flow(&self) -> Flow {
        self.flow
    }

    pub fn is_running(&self) -> bool {
        matches!(self.flow, Flow::Live | Flow::Replaying)
    }

    /// Whether a computer has been asked for its step, which it then plays even in a pause.
    pub fn is_thinking(&self) -> bool {
        self.thinking.job.is_some() || self.is_resting()
    }

    /// Whether a computer knows its step, and only time must pass.
    pub fn is_resting(&self) -> bool {
        !self.thinking.plan.is_empty()
    }

    /// Waits from now on, for the user to step.
    pub fn pause(&mut self) {
        if self.flow != Flow::LookingBack {
            self.flow = Flow::Paused;
        }
    }

    /// Runs on, through the recorded future if there is one.
    pub fn resume(&mut self) {
        self.flow = if self.history().has_future() { Flow::Replaying } else { Flow::Live };
    }

    /// A person's own choice sets the game going again, unless they have paused it.
    pub fn stop_looking_back(&mut self) {
        if self.flow == Flow::LookingBack {
            self.flow = Flow::Live;
        }
    }

    /// Runs on from here, dropping the recorded future.
    pub fn play_on(&mut self) {
        self.record.history_mut().drop_future();
        self.log.truncate(self.told);
        self.flow = Flow::Live;
        self.revision += 1;
    }

    /// Whether taking this step would drop the recorded future, about which a person should be asked.
    pub fn would_branch(&self, step: &Step<G>) -> bool {
        self.history().next_step().is_some_and(|recorded| recorded != step)
    }

    /// What chance deals now: what it dealt before, if this moment has been played already.
    pub fn due_chance(&self) -> Option<Step<G>> {
        let fresh = self.record.chance(self.history().current()).filter(|_| self.limit_reached().is_none())?;
        Some(self.history().next_step().cloned().unwrap_or(fresh))
    }

    /// The step that needs no person, once it is ready. `seconds` have passed, and `stretch` slows a computer.
    /// If the computer fails, the game is paused where it stands.
    pub fn due_step(&mut self, seconds: f32, stretch: f32, waker: &Waker) -> Result<Option<Step<G>>, Crash> {
        let recorded = self.history().next_step().cloned();
        let Some(player) = self.chooser() else { return Ok(self.due_chance()) };
        match self.record.seats()[player].computer.or(self.stand_in) {
            None => Ok(recorded.filter(|_| self.flow == Flow::Replaying)),
            Some(_) if recorded.is_some() => Ok(recorded),
            Some(strength) => {
                self.think(strength, waker)?;
                self.thinking.rested_seconds += seconds;
                let is_rested = self.thinking.rested_seconds >= COURTESY_SECONDS * stretch;
                Ok(self.thinking.plan.front().filter(|_| is_rested).cloned())
            }
        }
    }

    fn think(&mut self, strength: Strength, waker: &Waker) -> Result<(), Crash> {
        if let Some(plan) = Job::finish(&mut self.thinking.job) {
            self.thinking.plan = plan.inspect_err(|_| self.flow = Flow::Paused)?.into();
        }
        if !self.is_thinking() {
            let computer = self.computer.clone();
            let state = self.history().current().clone();
            self.thinking.job = Some(Job::spawn(waker.clone(), move |progress| computer(&state, strength, progress)));
        }
        Ok(())
    }

    /// Takes in a step that the game has applied, and that has led to `state`.
    pub fn accept(&mut self, step: Step<G>, events: Vec<Event<G>>, state: &G::State) {
        let is_choice = self.chooser().is_some();
        // The rest of a plan outlives its own steps and what chance deals between them, and nothing else.
        if self.thinking.plan.pop_front_if(|planned| *planned == step).is_none() && is_choice {
            self.thinking.plan.clear();
        }
        self.thinking.job = None;
        self.thinking.rested_seconds = 0.0;

        let moment = self.history().cursor() + 1;
        self.is_step_new = self.history().next_step() != Some(&step);
        self.tell(moment, &events);
        if self.is_step_new {
            self.record.history_mut().push_applied(step, events, state.clone());
            self.has_been_played |= is_choice;
        } else {
            self.record.history_mut().seek(moment);
        }
        if !self.history().has_future() && self.flow == Flow::Replaying {
            self.flow = Flow::Live;
        }
    }

    /// Takes in more of the last step, from a game that applies a step a phase at a time.
    /// The step must be finished before the next one, and before any seeking.
    pub fn accept_more(&mut self, events: Vec<Event<G>>, state: &G::State) {
        self.tell(self.history().cursor(), &events);
        if self.is_step_new {
            self.record.history_mut().extend_last(events, state.clone());
        }
        if !self.history().has_future() && self.flow == Flow::LookingBack && G::chooser(state).is_some() {
            self.flow = Flow::Live;
        }
    }

    fn tell(&mut self, moment: usize, events: &[Event<G>]) {
        let sentences = self.record.narrate(events);
        let told = self.told + sentences.len();
        if self.is_step_new {
            self.log.truncate(self.told);
            self.log.extend(sentences.into_iter().map(|sentence| Line { moment, sentence }));
        }
        self.told = told.min(self.log.len());
        self.revision += 1;
    }

    /// Goes to the moment after that many steps, and drops whatever the computer was thinking.
    pub fn seek(&mut self, moment: usize) {
        self.record.history_mut().seek(moment);
        self.told = self.log.partition_point(|line| line.moment <= moment);
        self.thinking = Thinking::default();
        self.revision += 1;
        if self.flow != Flow::Paused {
            self.flow = if self.history().has_future() { Flow::LookingBack } else { Flow::Live };
        }
    }

    /// Where undo goes: the latest earlier moment at which it stops.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.history().cursor()).rev().find(|&moment| self.is_undo_stop(moment))
    }

    /// Where redo goes: the next moment at which undo stops, or else the end.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.history().steps().len();
        (self.history().cursor() + 1..=end).find(|&moment| moment == end || self.is_undo_stop(moment))
    }

    /// Undo stops where a person had a choice; between two computers, at every choice.
    fn is_undo_stop(&self, moment: usize) -> bool {
        G::chooser(&self.history().state_at(moment)).is_some_and(|player| self.is_person(player) || self.people() == 0)
    }
}
