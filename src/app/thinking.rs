//! The computer's work for one game, all of it off the UI thread: its moves, hints and the review.

use std::sync::Arc;

use crate::common::job::Job;
use crate::play::history::History;
use crate::play::strength::Strength;
use crate::race::computer::advice::Hint;
use crate::race::computer::review::{Review, review};
use crate::race::computer::{Brain, Knowledge};
use crate::rules::{GameState, Player, Step};
use crate::store::settings::Pace;
use crate::widgets::desk::Desk;

/// At normal speed the computer waits this long, so that people can follow who played what.
const COURTESY_SECONDS: f32 = 0.45;

pub(super) struct Thinking {
    brain: Arc<Brain>,
    choosing: Option<Job<Option<Step>>>,
    hinting: Option<Job<Hint>>,
    pub hint: Option<Hint>,
    /// True for the one frame in which the hint arrives.
    pub hint_is_new: bool,
    pub reviewing: Option<Job<Review>>,
    pub review: Option<Review>,
}

impl Thinking {
    pub fn new(game: &GameState) -> Self {
        Self {
            brain: Arc::new(Brain::new(game)),
            choosing: None,
            hinting: None,
            hint: None,
            hint_is_new: false,
            reviewing: None,
            review: None,
        }
    }

    /// The computer's step once it is ready. The first call sets it thinking.
    pub fn step(&mut self, game: &GameState, level: Strength, desk: &Desk) -> Option<Step> {
        if self.choosing.is_none() {
            let (brain, game) = (self.brain.clone(), game.clone());
            let wait = courtesy(desk.settings.pace);
            self.choosing = Some(desk.spawn(move |_| {
                std::thread::sleep(wait);
                brain.decide(&game, level)
            }));
        }
        Job::finish(&mut self.choosing).flatten()
    }

    pub fn is_choosing(&self) -> bool {
        self.choosing.is_some()
    }

    pub fn ask_hint(&mut self, game: &GameState, player: Player, other: &str, desk: &Desk) {
        let (brain, known, other) = (self.brain.clone(), Knowledge::of(game, player), other.to_owned());
        self.hinting = Some(desk.spawn(move |_| brain.hint(&known, &other)));
    }

    pub fn ask_review(&mut self, history: &History<GameState>, desk: &Desk) {
        let (brain, history) = (self.brain.clone(), history.clone());
        self.reviewing = Some(desk.spawn(move |progress| review(&brain, &history, progress)));
    }

    pub fn shows_review(&self) -> bool {
        self.reviewing.is_some() || self.review.is_some()
    }

    /// Takes in whatever has finished.
    pub fn collect(&mut self) {
        let arrived = Job::finish(&mut self.hinting);
        self.hint_is_new = arrived.is_some();
        self.hint = arrived.or(self.hint.take());
        self.review = Job::finish(&mut self.reviewing).or(self.review.take());
    }

    /// Drops the move and the hint, which were for a position that has gone.
    pub fn interrupt(&mut self) {
        (self.choosing, self.hinting, self.hint) = (None, None, None);
    }

    pub fn forget_review(&mut self) {
        (self.reviewing, self.review) = (None, None);
    }
}

fn courtesy(pace: Pace) -> std::time::Duration {
    std::time::Duration::from_secs_f32(COURTESY_SECONDS * pace.stretch())
}
