//! One puzzle being solved: each move is judged, and a wrong one is played out and then taken back.

use egui::{Context, Ui};

use super::guide::{Clue, Guide, Request, Stage};
use super::{About, Puzzle, Record};
use crate::play::scorecard::{Mark, Scorecard, Status};
use crate::play::table::TableGame;
use crate::widgets::desk::Desk;
use crate::widgets::sound::Sound;
use crate::widgets::table_page::TablePage;

/// How long the end of a wrong line stays up before it is taken back.
const LINGER_SECONDS: f64 = 2.5;

/// Why a wrong move failed, once that has been seen.
struct Failure {
    moment: usize,
    why: String,
}

pub struct Solving<P: Puzzle> {
    pub page: TablePage<P::View>,
    puzzle: P,
    about: About,
    /// The moment of the solver's first choice.
    start: usize,
    /// How many steps had been taken when they were last judged.
    judged: usize,
    /// The moment just before the wrong move, while that move stands.
    slip: Option<usize>,
    failure: Option<Failure>,
    last_clue: Option<Clue>,
    /// The right move in words, while `last_clue` is the move.
    move_clue: Option<String>,
    /// The time at which the line that is showing came to its end.
    ended_at: Option<f64>,
}

impl<P: Puzzle> Solving<P> {
    pub fn new(puzzle: P) -> Self {
        let page = puzzle.set_out();
        let start = page.table.history().cursor();
        Self {
            page,
            about: puzzle.about(),
            puzzle,
            start,
            judged: start,
            slip: None,
            failure: None,
            last_clue: None,
            move_clue: None,
            ended_at: None,
        }
    }

    /// Gives any wish to leave this puzzle.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        place: &str,
        onward: &str,
        scorecard: &mut Scorecard,
        desk: &mut Desk,
    ) -> Option<Request> {
        let pane = self.page.show_exercise(ui, desk)?;
        if self.judge_new_steps() {
            self.mark(Mark::Missed, scorecard, desk);
        }
        self.page.table.stand_in = self.slip.is_some().then_some(P::STAND_IN);
        if self.follow_the_ending(ui.ctx(), desk) {
            self.mark(Mark::Solved, scorecard, desk);
        }
        let is_first_try = scorecard.status(&self.about.id) == Status::SolvedFirstTry;
        let may_move = self.page.is_at_rest() && self.page.table.person().is_some();
        let (stage, text, aside) = match (self.slip, self.ended_at, &self.failure) {
            (Some(_), Some(_), Some(failure)) => (Stage::Refuting, failure.why.as_str(), None),
            (Some(_), ..) => (Stage::Refuting, "Watch what happens, with the best play on both sides.", None),
            (None, Some(_), _) => (Stage::Solved { is_first_try }, self.about.moral.as_str(), None),
            (None, None, _) => {
                (Stage::Trying { last_clue: self.last_clue, may_move }, self.about.task.as_str(), self.aside())
            }
        };
        match (Guide { place, title: &self.about.title, text, aside, stage, onward }).show(ui, pane)? {
            Request::Hint => {
                self.mark(Mark::Missed, scorecard, desk);
                self.give_clue();
            }
            Request::TakeBack => self.page.play_on_from(self.slip?),
            leaving => return Some(leaving),
        }
        None
    }

    fn give_clue(&mut self) {
        self.failure = None;
        if self.last_clue.is_none() {
            self.last_clue = Some(Clue::Idea);
        } else {
            self.last_clue = Some(Clue::Move);
            self.move_clue = self.puzzle.show_move(&mut self.page);
        }
    }

    /// The latest thing that there is to say while the solver thinks.
    fn aside(&self) -> Option<&str> {
        let cursor = self.page.table.history().cursor();
        let failure = self.failure.as_ref().filter(|failure| failure.moment == cursor);
        match (self.last_clue, failure) {
            (Some(Clue::Move), _) => self.move_clue.as_deref(),
            (_, Some(failure)) => Some(&failure.why),
            (Some(Clue::Idea), None) => Some(&self.about.idea),
            (None, None) => (cursor > self.start).then_some("That was right. Go on."),
        }
    }

    /// Judges the solver's steps by whether the aim can still be achieved. True if one has just been found wrong.
    fn judge_new_steps(&mut self) -> bool {
        let table = &self.page.table;
        let history = table.history();
        let before = std::mem::replace(&mut self.judged, history.cursor());
        if before == self.judged {
            return false;
        }
        // The idea holds for the whole line, but a move is for one moment.
        if self.last_clue == Some(Clue::Move) {
            self.last_clue = Some(Clue::Idea);
        }
        if self.slip.is_some_and(|moment| moment < self.judged) {
            return false;
        }
        self.slip = (before..self.judged).find(|&moment| {
            let state = history.state_at(moment);
            let is_solvers = Record::<P>::choosers(&state).into_iter().any(|player| table.is_person(player));
            is_solvers && !self.puzzle.allows(&self.page.view, &state, &history.steps()[moment])
        });
        self.slip.is_some()
    }

    /// Notes when the line ends, and takes a wrong one back a little later. True if a right one has just ended.
    fn follow_the_ending(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        let table = &self.page.table;
        if !self.page.is_at_rest() || !table.choosers().is_empty() || table.due_chance().is_some() {
            self.ended_at = None;
            return false;
        }
        let is_new = self.ended_at.is_none();
        let seconds_left = *self.ended_at.get_or_insert(ctx.time()) + LINGER_SECONDS - ctx.time();
        if is_new {
            self.failure =
                self.slip.map(|moment| Failure { moment, why: self.puzzle.why_it_fails(&self.page, moment) });
            // A game's end has its own sound.
            if !Record::<P>::is_over(table.history().current()) {
                desk.sounds.add(if self.slip.is_some() { Sound::Lament } else { Sound::Fanfare });
            }
        }
        let Some(slip) = self.slip else { return is_new };
        if seconds_left <= 0.0 {
            self.page.play_on_from(slip);
        }
        ctx.request_repaint_after_secs(seconds_left.max(0.0) as f32);
        false
    }

    fn mark(&self, mark: Mark, scorecard: &mut Scorecard, desk: &mut Desk) {
        if let Err(error) = scorecard.mark(&self.about.id, mark) {
            desk.dialogs.remark(format!("Progress will be forgotten: {error}"));
        }
    }
}
