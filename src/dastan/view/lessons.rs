//! The lessons: their list, and the one that is on the table.

use egui::Ui;

use super::play::Play;
use super::session::Session;
use super::thumbnail;
use crate::common::words::capitalised;
use crate::dastan::lessons::{Chapter, GAME, Goal, LESSONS, Lesson, SOLVER};
use crate::dastan::narration;
use crate::dastan::record::Record;
use crate::dastan::rules::{Game, Position, Step};
use crate::play::scorecard::Scorecard;
use crate::play::strength::Strength;
use crate::play::table::Table;
use crate::widgets::coach::{Brief, Coach, Exercise, Standing};
use crate::widgets::desk::Desk;
use crate::widgets::puzzle_guide::Request;
use crate::widgets::puzzle_list::{self, Entry, Heading, PuzzleList, read_scorecard};
use crate::widgets::theme::palette;

pub struct Lessons {
    scorecard: Scorecard,
    list: PuzzleList,
    pictures: Vec<Position>,
    open: Option<Open>,
    /// A lesson that was opened from a switch leads back to the form.
    is_from_form: bool,
}

struct Open {
    index: usize,
    play: Play,
    goal: Goal,
    coach: Coach,
}

impl Lessons {
    pub fn new(desk: &mut Desk) -> Self {
        let headings = vec![
            Heading { name: "The game", teaches: "The queue, the offer, Kotlas and scoring." },
            Heading { name: "The extensions", teaches: "One position for each, to show what it does." },
        ];
        let entry = |lesson: &Lesson| Entry {
            id: lesson.id.clone(),
            chapter: lesson.chapter as usize,
            title: lesson.title.clone(),
            goal: lesson.goal_in_words(),
            grade: None,
        };
        Self {
            scorecard: read_scorecard(GAME, desk),
            list: PuzzleList::new("Dastan lessons", headings, LESSONS.iter().map(entry).collect()),
            pictures: LESSONS.iter().map(|lesson| *lesson.record().position()).collect(),
            open: None,
            is_from_form: false,
        }
    }

    pub fn at(index: usize, desk: &mut Desk) -> Self {
        let mut lessons = Self { is_from_form: true, ..Self::new(desk) };
        lessons.open(index);
        lessons
    }

    pub fn session(&self) -> Option<&Session> {
        self.open.as_ref().map(|open| &open.play.session)
    }

    fn open(&mut self, index: usize) {
        let lesson = &LESSONS[index];
        let goal = lesson.goal();
        let play = Play::new(Session::with_goal(lesson.record(), Some(goal)));
        self.list.chapter = lesson.chapter as usize;
        self.open = Some(Open { index, play, goal, coach: Coach::default() });
    }

    /// True if the user wants to go back to the form.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        let Some(Open { index, play, goal, coach }) = &mut self.open else { return self.show_list(ui) };
        let Lesson { id, title, task, idea, moral, chapter, .. } = &LESSONS[*index];
        let next = Some(*index + 1).filter(|&next| next < LESSONS.len());
        let ends_basics = *chapter == Chapter::Basics && next.is_some_and(|next| LESSONS[next].chapter != *chapter);
        let leads_to_form = self.is_from_form || ends_basics || next.is_none();
        let onward = if leads_to_form { "Play a game" } else { "Next" };

        let room = play.show_table(ui, desk).aside;
        let room = room.with_max_y(room.bottom().min(room.top() + 400.0));
        let brief = Brief { id, place: &self.list.place_of(*index), title, task, idea, moral, onward };
        let exercise = &mut OnTable { session: &mut play.session, goal: *goal };
        match (coach.show(ui, room, exercise, &brief, &mut self.scorecard, desk), next) {
            (None, _) => {}
            (Some(Request::Next), _) if leads_to_form => return true,
            (Some(Request::Skip), _) if self.is_from_form => return true,
            (Some(Request::Next | Request::Skip), Some(next)) => self.open(next),
            (Some(_), _) => {
                self.open = None;
                self.is_from_form = false;
            }
        }
        false
    }

    fn show_list(&mut self, ui: &mut Ui) -> bool {
        let colours = palette(ui);
        let request = self.list.show(ui, &self.scorecard, None, |index, painter, rect| {
            thumbnail::paint(painter, rect, &self.pictures[index], colours);
        });
        if let Some(puzzle_list::Request::Open(index)) = request {
            self.open(index);
            ui.ctx().request_repaint();
        }
        matches!(request, Some(puzzle_list::Request::Leave))
    }
}

struct OnTable<'a> {
    session: &'a mut Session,
    goal: Goal,
}

impl Exercise for OnTable<'_> {
    type Record = Record;

    fn table(&self) -> &Table<Record> {
        &self.session.table
    }

    fn allows(&self, game: &Game, step: &Step) -> bool {
        !matches!(*step, Step::Action(action) if !self.goal.allows(game, action))
    }

    fn standing(&self) -> Standing {
        match &*self.session {
            session if session.animation.stage().is_some() => Standing::Waiting,
            session if session.position().outcome().is_some() => Standing::GameOver,
            session if session.is_lesson_over() => Standing::LineOver,
            session if session.person().is_some() => Standing::SolversTurn,
            _ => Standing::Waiting,
        }
    }

    fn play_for_the_person(&mut self, does: bool) {
        self.session.table.stand_in = does.then_some(Strength::Medium);
    }

    fn take_back(&mut self, moment: usize) {
        self.session.seek(moment);
        self.session.table.play_on();
    }

    fn show_move(&mut self) -> String {
        let Some(action) = self.goal.right_actions(self.table().history().current()).next() else {
            return String::new();
        };
        self.session.show_hint(action);
        format!("{}.", capitalised(&narration::plan(&[action], true)))
    }

    fn why_it_fails(&self, _: usize) -> String {
        let (record, scores) = (self.session.record(), self.session.position().scores());
        let short = || format!("That leaves you on {} points, and the game goes on.", scores[SOLVER]);
        narration::ending(record).unwrap_or_else(short)
    }
}
