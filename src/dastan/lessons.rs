//! Short positions that each teach one thing, and the exact search that judges a try at them.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::computer::{Effort, plan_turn};
use super::files;
use super::record::Record;
use super::rules::{Action, Extension, Game, Side, Step};
use crate::play::history::{Game as _, History};
use crate::play::strength::Strength;
use crate::play::table::Computer;

/// The name under which progress is kept.
pub const GAME: &str = "dastan";
pub const SOLVER: Side = Side::One;

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/puzzles/dastan.json")).expect("the built-in lessons are sound")
});

#[derive(Clone, Deserialize)]
pub struct Lesson {
    /// It never changes, since progress is kept under it. An extension's lesson has that extension's name.
    pub id: String,
    pub chapter: Chapter,
    pub title: String,
    pub task: String,
    /// The first hint.
    pub idea: String,
    /// What is said once it is solved.
    pub moral: String,
    aim: Aim,
    /// The lines of a save, which ends where the lesson starts.
    save: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chapter {
    Basics,
    Extensions,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Aim {
    /// Within that many of the solver's turns.
    Win(u32),
    /// That score or more, after one turn.
    Reach(i32),
    /// Not to have lost after the other player's next turn.
    Survive,
}

impl Lesson {
    /// The place in [`LESSONS`] of the lesson that shows an extension.
    pub fn of(extension: Extension) -> Option<usize> {
        LESSONS.iter().position(|lesson| lesson.id == extension.name())
    }

    /// The game, with no steps before the lesson's own.
    pub fn record(&self) -> Record {
        let mut record = files::read(&self.save.join("\n")).expect("a built-in lesson is a sound save");
        record.history = History::new(*record.history.current());
        record
    }

    pub fn goal(&self) -> Goal {
        let plies = match self.aim {
            Aim::Win(turns) => 2 * turns - 1,
            Aim::Reach(_) => 1,
            Aim::Survive => 2,
        };
        Goal { aim: self.aim, last_ply: self.record().position().plies() + plies }
    }

    pub fn goal_in_words(&self) -> String {
        match self.aim {
            Aim::Win(1) => "Win this turn".to_owned(),
            Aim::Win(turns) => format!("Win in {turns} turns"),
            Aim::Reach(score) => format!("Reach {score} points"),
            Aim::Survive => "Do not lose next turn".to_owned(),
        }
    }
}

/// A lesson's aim, and the time that there is for it. It is judged with the game's own dice.
#[derive(Clone, Copy)]
pub struct Goal {
    aim: Aim,
    pub last_ply: u32,
}

impl Goal {
    /// Whether the aim was met, once the line has ended.
    pub fn verdict(self, game: &Game) -> Option<bool> {
        let position = game.position();
        let winner = position.outcome().and_then(|outcome| outcome.winner);
        let has_ended = position.outcome().is_some() || position.plies() >= self.last_ply;
        has_ended.then(|| match self.aim {
            Aim::Win(_) => winner == Some(SOLVER),
            Aim::Reach(score) => position.scores()[SOLVER] >= score,
            Aim::Survive => winner != Some(SOLVER.other()),
        })
    }

    /// Whether the aim can still be forced after that action, with at most one more offer in each turn.
    pub fn allows(self, game: &Game, action: Action) -> bool {
        self.follows(game, action, true)
    }

    /// The actions that keep the aim within reach. Offers come last, since one into slot 5 seldom spoils anything.
    pub fn right_actions(self, game: &Game) -> impl Iterator<Item = Action> {
        let mut actions = game.position().actions();
        actions.sort_by_key(|&action| is_offer(action));
        actions.into_iter().filter(move |&action| self.follows(game, action, !is_offer(action)))
    }

    /// As [`Self::allows`]. `may_buy` says whether an offer may still be taken in this turn.
    fn follows(self, game: &Game, action: Action, may_buy: bool) -> bool {
        let mut next = *game;
        let mut due = Some(Step::from(action));
        while let Some(step) = due
            && next.apply(&step).is_ok()
        {
            due = next.roll().map(Step::Chance);
        }
        if let Some(is_met) = self.verdict(&next) {
            return is_met;
        }
        let may_buy = may_buy || next.position().plies() != game.position().plies();
        let actions = next.position().actions().into_iter().filter(|&action| may_buy || !is_offer(action));
        let mut results = actions.map(|action| self.follows(&next, action, may_buy && !is_offer(action)));
        if next.position().mover() == SOLVER { results.any(|is_met| is_met) } else { results.all(|is_met| is_met) }
    }

    /// A computer that plays as medium does, but as the defender never lets a wrong move go unpunished.
    pub fn computer(self) -> Computer<Record> {
        Arc::new(move |game, _, progress| {
            let position = game.position();
            let natural = plan_turn(position, Effort::of(Strength::Medium), game.seed(), progress).actions;
            let natural = natural.first().copied();
            let refutation = if position.mover() == SOLVER { None } else { self.refutation(game, natural) };
            refutation.or(natural).into_iter().map(Step::from).collect()
        })
    }

    /// A defender's action that puts the aim out of reach: `preferred`, if that does.
    fn refutation(self, game: &Game, preferred: Option<Action>) -> Option<Action> {
        let position = game.position();
        let is_second_offer = |action| is_offer(action) && position.offer_taken_this_turn();
        let mut actions = preferred.into_iter().chain(position.actions());
        actions.find(|&action| !is_second_offer(action) && !self.follows(game, action, !is_offer(action)))
    }
}

fn is_offer(action: Action) -> bool {
    matches!(action, Action::TakeOffer(_))
}
