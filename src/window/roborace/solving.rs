//! One puzzle on the table: the solver plays the whole line against the best defence.

use egui::Ui;

use crate::app::Race;
use crate::play::scorecard::Scorecard;
use crate::play::table::Table;
use crate::race::computer::advice::Hint;
use crate::race::files::record::Record;
use crate::race::narration;
use crate::race::puzzles::{Aim, Puzzle};
use crate::race::rematch::Match;
use crate::rules::{GameState, Step};
use crate::widgets::coach::{Brief, Coach, Exercise, Standing};
use crate::widgets::desk::Desk;
use crate::widgets::puzzle_guide::Request;

pub struct Solving {
    puzzle: Puzzle,
    pub race: Race,
    coach: Coach,
}

impl Solving {
    pub fn new(puzzle: Puzzle) -> Self {
        let record = puzzle.record();
        let lead = puzzle.question.lead(record.history.start());
        Self { race: Race::of_puzzle(record, lead), puzzle, coach: Coach::default() }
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
        let (about, task) = (&self.puzzle.about, &self.puzzle.task());
        let brief = Brief {
            id: &about.id,
            place,
            title: &about.title,
            task,
            idea: &about.idea,
            moral: self.puzzle.moral(),
            onward,
        };
        self.coach.show(ui, room, &mut PuzzleRace { race: &mut self.race, aim: about.aim }, &brief, scorecard, desk)
    }
}

struct PuzzleRace<'a> {
    race: &'a mut Race,
    aim: Aim,
}

impl Exercise for PuzzleRace<'_> {
    type Record = Record;

    fn table(&self) -> &Table<Record> {
        self.race.scene().table
    }

    fn allows(&self, game: &GameState, step: &Step) -> bool {
        self.aim.allows(self.race.page.brain(), game, step)
    }

    fn standing(&self) -> Standing {
        match self.race.scene() {
            scene if scene.outcome().is_some() => Standing::GameOver,
            scene if scene.has_ended() => Standing::LineOver,
            scene if scene.person().is_some() => Standing::SolversTurn,
            _ => Standing::Waiting,
        }
    }

    fn play_for_the_person(&mut self, does: bool) {
        self.race.play_for_the_person(does);
    }

    fn take_back(&mut self, moment: usize) {
        self.race.take_back(moment);
    }

    fn show_move(&mut self) -> String {
        let scene = self.race.scene();
        let Some(player) = scene.person() else { return String::new() };
        let index = self.race.page.brain().surest_card(scene.game);
        let why = format!("Play {}.", scene.game.hand(player)[index]);
        let line = scene.game.preview(index).into_iter().collect();
        self.race.page.show_hint(Hint { index, line, why: why.clone() });
        why
    }

    fn why_it_fails(&self, moment: usize) -> String {
        let scene = self.race.scene();
        let ending = match scene.outcome() {
            Some(outcome) => narration::verdict(outcome, scene.setup().names()),
            None => "The cards run out, and you have not won.".to_owned(),
        };
        match scene.table.history().steps()[moment] {
            Step::Play { card, .. } => format!("{} fails. {ending}", scene.game.card(card)),
            _ => ending,
        }
    }
}
