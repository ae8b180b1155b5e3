//! One puzzle on the table: the solver plays the whole line against the best defence.

use egui::Ui;

use crate::app::Race;
use crate::play::attempt::{Attempt, Clue};
use crate::play::scorecard::{Mark, Scorecard, Status};
use crate::race::computer::advice::Hint;
use crate::race::narration;
use crate::race::puzzles::{Puzzle, SOLVER};
use crate::race::rematch::Match;
use crate::race::view::play::Scene;
use crate::rules::Step;
use crate::widgets::desk::Desk;
use crate::widgets::puzzle_guide::{Guide, Request, Stage};
use crate::widgets::sound::Sound;

/// How long the end of a wrong line stays up before it is taken back.
const LINGER_SECONDS: f64 = 2.5;

pub struct Solving {
    puzzle: Puzzle,
    pub race: Race,
    attempt: Attempt,
    /// Why the last wrong card failed, with the moment at which it was played.
    failure: Option<(usize, String)>,
    /// The second hint, while [`Attempt::clue`] says that it holds.
    card_hint: String,
    /// When the line that is showing came to its end.
    ended_at: Option<f64>,
}

impl Solving {
    pub fn new(puzzle: Puzzle) -> Self {
        let record = puzzle.record();
        let lead = puzzle.question.lead(record.history.start());
        Self {
            race: Race::of_puzzle(record, lead),
            puzzle,
            attempt: Attempt::default(),
            failure: None,
            card_hint: String::new(),
            ended_at: None,
        }
    }

    /// Gives any wish to go to another puzzle, or to the list.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        [place, onward]: [&str; 2],
        scorecard: &mut Scorecard,
        desk: &mut Desk,
    ) -> Option<Request> {
        let (_, room) = self.race.show(ui, Match::new(1, 0), desk);
        self.follow(scorecard, desk);

        let scene = self.race.scene();
        let task = self.puzzle.task();
        let is_first_try = scorecard.status(&self.puzzle.about.id) == Status::SolvedFirstTry;
        let (stage, text, aside) = match (self.attempt.slip(), scene.has_ended(), &self.failure) {
            (Some(_), true, Some((_, why))) => (Stage::Refuting, why.as_str(), None),
            (Some(_), ..) => (Stage::Refuting, "Watch what happens, with the best play on both sides.", None),
            (None, true, _) => (Stage::Solved { is_first_try }, self.puzzle.moral(), None),
            (None, false, _) => {
                let stage = Stage::Trying { clue: self.attempt.clue(), may_move: scene.person().is_some() };
                (stage, task.as_str(), self.aside(scene))
            }
        };
        let request = Guide { place, title: &self.puzzle.about.title, text, aside, stage, onward }.show(ui, room)?;
        ui.ctx().request_repaint();
        match request {
            Request::Hint => self.give_hint(scorecard, desk),
            Request::TakeBack => self.take_back(),
            Request::Next | Request::Skip | Request::List => return Some(request),
        }
        None
    }

    /// The latest thing that there is to say while the solver thinks.
    fn aside(&self, scene: Scene) -> Option<&str> {
        let failure = self.failure.as_ref().filter(|(moment, _)| *moment == scene.table.history().cursor());
        match (self.attempt.clue(), failure) {
            (Some(Clue::Move), _) => Some(&self.card_hint),
            (_, Some((_, why))) => Some(why),
            (Some(Clue::Idea), None) => Some(&self.puzzle.about.idea),
            (None, None) => (!scene.game.played_ids(SOLVER).is_empty()).then_some("That was right. Go on."),
        }
    }

    /// Judges each card as it is played, and each line as it ends.
    fn follow(&mut self, scorecard: &mut Scorecard, desk: &mut Desk) {
        let (aim, brain) = (self.puzzle.about.aim, self.race.page.brain());
        if self.attempt.judge(self.race.scene().table, |game, step| aim.allows(brain, game, step)) {
            self.mark(Mark::Missed, scorecard, desk);
        }
        self.race.play_for_the_person(self.attempt.slip().is_some());

        let scene = self.race.scene();
        let now = desk.ctx().time();
        match (scene.has_ended(), self.ended_at, self.attempt.slip()) {
            (false, ..) => self.ended_at = None,
            (true, None, slip) => {
                self.ended_at = Some(now);
                self.failure = slip.map(|moment| (moment, why_it_fails(scene, moment)));
                // A game's end has its own sound.
                if scene.outcome().is_none() {
                    desk.sound(if slip.is_some() { Sound::Lament } else { Sound::Fanfare });
                }
                if slip.is_none() {
                    self.mark(Mark::Solved, scorecard, desk);
                }
                desk.ctx().request_repaint();
            }
            (true, Some(then), Some(_)) if now < then + LINGER_SECONDS => {
                desk.ctx().request_repaint_after_secs((then + LINGER_SECONDS - now) as f32);
            }
            (true, Some(_), Some(_)) => {
                self.take_back();
                desk.ctx().request_repaint();
            }
            (true, Some(_), None) => {}
        }
    }

    fn mark(&self, mark: Mark, scorecard: &mut Scorecard, desk: &mut Desk) {
        if let Err(error) = scorecard.mark(&self.puzzle.about.id, mark) {
            desk.remark(format!("Progress will be forgotten: {error}"));
        }
    }

    fn take_back(&mut self) {
        if let Some(moment) = self.attempt.slip() {
            self.race.take_back(moment);
        }
    }

    fn give_hint(&mut self, scorecard: &mut Scorecard, desk: &mut Desk) {
        self.mark(Mark::Missed, scorecard, desk);
        self.failure = None;
        let scene = self.race.scene();
        if let (Clue::Move, Some(player)) = (self.attempt.next_clue(), scene.person()) {
            let index = self.race.page.brain().surest_card(scene.game);
            let why = format!("Play {}.", scene.game.hand(player)[index]);
            let line = scene.game.preview(index).into_iter().collect();
            self.card_hint = why.clone();
            self.race.page.show_hint(Hint { index, line, why });
        }
    }
}

fn why_it_fails(scene: Scene, moment: usize) -> String {
    let ending = match scene.outcome() {
        Some(outcome) => narration::verdict(outcome, scene.setup().names()),
        None => "The cards run out, and you have not won.".to_owned(),
    };
    match scene.table.history().steps()[moment] {
        Step::Play { card, .. } => format!("{} fails. {ending}", scene.game.card(card)),
        _ => ending,
    }
}
