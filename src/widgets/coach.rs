//! One puzzle of any game being solved: each move is judged, and a wrong one is played out and then taken back.

use egui::{Rect, Ui};

use super::desk::Desk;
use super::puzzle_guide::{Guide, Request, Stage};
use super::sound::Sound;
use crate::play::attempt::{Attempt, Clue};
use crate::play::scorecard::{Mark, Scorecard, Status};
use crate::play::table::{Step, Table, TableGame};

/// How long the end of a wrong line stays up before it is taken back.
const LINGER_SECONDS: f64 = 2.5;

/// A puzzle on a game's table.
pub trait Exercise {
    type Record: TableGame;

    fn table(&self) -> &Table<Self::Record>;
    /// Whether the aim can still be achieved after that step.
    fn allows(&self, state: &<Self::Record as TableGame>::State, step: &Step<Self::Record>) -> bool;
    fn standing(&self) -> Standing;
    /// Lets the computer take the solver's seat, or gives it back.
    fn play_for_the_person(&mut self, does: bool);
    /// Goes back to that moment, and forgets what came after.
    fn take_back(&mut self, moment: usize);
    /// Marks the right move on the board, and puts it in words.
    fn show_move(&mut self) -> String;
    /// About the line that has just ended, whose wrong move was made at that moment.
    fn why_it_fails(&self, moment: usize) -> String;
}

/// How far the line has come, on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    SolversTurn,
    Waiting,
    /// The puzzle's line is over, though the game is not.
    LineOver,
    GameOver,
}

/// What a puzzle says.
pub struct Brief<'a> {
    pub id: &'a str,
    /// Such as "Walls · 3 of 12".
    pub place: &'a str,
    pub title: &'a str,
    pub task: &'a str,
    pub idea: &'a str,
    pub moral: &'a str,
    /// The label of the button that leads on once it is solved.
    pub onward: &'a str,
}

#[derive(Default)]
pub struct Coach {
    attempt: Attempt,
    /// The moment of the solver's first choice.
    start: Option<usize>,
    /// Why the last wrong move failed, with the moment at which it was made.
    failure: Option<(usize, String)>,
    /// The second hint, while [`Attempt::clue`] says that it holds.
    move_hint: String,
    /// When the line that is showing came to its end.
    ended_at: Option<f64>,
}

impl Coach {
    /// Follows the play and shows the guide in `room`. Gives any wish to go to another puzzle, or to the list.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        exercise: &mut impl Exercise,
        brief: &Brief,
        scorecard: &mut Scorecard,
        desk: &mut Desk,
    ) -> Option<Request> {
        if let Some(mark) = self.follow(exercise, desk) {
            record(brief, mark, scorecard, desk);
        }
        let is_first_try = scorecard.status(brief.id) == Status::SolvedFirstTry;
        let (stage, text, aside) = match (self.attempt.slip(), self.ended_at.is_some(), &self.failure) {
            (Some(_), true, Some((_, why))) => (Stage::Refuting, why.as_str(), None),
            (Some(_), ..) => (Stage::Refuting, "Watch what happens, with the best play on both sides.", None),
            (None, true, _) => (Stage::Solved { is_first_try }, brief.moral, None),
            (None, false, _) => {
                let may_move = exercise.standing() == Standing::SolversTurn;
                let aside = self.aside(exercise.table().history().cursor(), brief);
                (Stage::Trying { clue: self.attempt.clue(), may_move }, brief.task, aside)
            }
        };
        let guide = Guide { place: brief.place, title: brief.title, text, aside, stage, onward: brief.onward };
        let request = guide.show(ui, room)?;
        ui.ctx().request_repaint();
        match request {
            Request::Hint => {
                record(brief, Mark::Missed, scorecard, desk);
                self.failure = None;
                if self.attempt.next_clue() == Clue::Move {
                    self.move_hint = exercise.show_move();
                }
            }
            Request::TakeBack => self.take_back(exercise),
            Request::Next | Request::Skip | Request::List => return Some(request),
        }
        None
    }

    /// The latest thing that there is to say while the solver thinks.
    fn aside<'a>(&'a self, cursor: usize, brief: &Brief<'a>) -> Option<&'a str> {
        let failure = self.failure.as_ref().filter(|(moment, _)| *moment == cursor);
        match (self.attempt.clue(), failure) {
            (Some(Clue::Move), _) => Some(&self.move_hint),
            (_, Some((_, why))) => Some(why),
            (Some(Clue::Idea), None) => Some(brief.idea),
            (None, None) => self.start.is_some_and(|start| cursor > start).then_some("That was right. Go on."),
        }
    }

    /// Judges each move as it is made, and each line as it ends.
    fn follow(&mut self, exercise: &mut impl Exercise, desk: &mut Desk) -> Option<Mark> {
        let has_slipped = self.attempt.judge(exercise.table(), |state, step| exercise.allows(state, step));
        exercise.play_for_the_person(self.attempt.slip().is_some());
        let standing = exercise.standing();
        if standing == Standing::SolversTurn {
            self.start.get_or_insert(exercise.table().history().cursor());
        }
        let now = desk.ctx().time();
        match (matches!(standing, Standing::LineOver | Standing::GameOver), self.ended_at, self.attempt.slip()) {
            (false, ..) => self.ended_at = None,
            (true, None, slip) => {
                self.ended_at = Some(now);
                self.failure = slip.map(|moment| (moment, exercise.why_it_fails(moment)));
                // A game's end has its own sound.
                if standing == Standing::LineOver {
                    desk.sound(if slip.is_some() { Sound::Lament } else { Sound::Fanfare });
                }
                desk.ctx().request_repaint();
                if slip.is_none() {
                    return Some(Mark::Solved);
                }
            }
            (true, Some(then), Some(_)) if now < then + LINGER_SECONDS => {
                desk.ctx().request_repaint_after_secs((then + LINGER_SECONDS - now) as f32);
            }
            (true, Some(_), Some(_)) => {
                self.take_back(exercise);
                desk.ctx().request_repaint();
            }
            (true, Some(_), None) => {}
        }
        has_slipped.then_some(Mark::Missed)
    }

    fn take_back(&mut self, exercise: &mut impl Exercise) {
        if let Some(moment) = self.attempt.slip() {
            exercise.take_back(moment);
        }
    }
}

fn record(brief: &Brief, mark: Mark, scorecard: &mut Scorecard, desk: &mut Desk) {
    if let Err(error) = scorecard.mark(brief.id, mark) {
        desk.remark(format!("Progress will be forgotten: {error}"));
    }
}
