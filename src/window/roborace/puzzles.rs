//! RoboRace's puzzles: the list, today's, and the one that is being solved.

use std::collections::HashMap;

use egui::Ui;
use jiff::civil::Date;

use super::solving::Solving;
use crate::app::Race;
use crate::common::job::Job;
use crate::play::scorecard::{Scorecard, today};
use crate::race::puzzles::{BUNDLED, Chapter, GAME, Puzzle, mining};
use crate::race::view::tiles::{TileLook, game_thumbnail};
use crate::rules::GameState;
use crate::widgets::desk::Desk;
use crate::widgets::puzzle_guide;
use crate::widgets::puzzle_list::{self, Entry, Heading, PuzzleList, read_scorecard};
use crate::widgets::sprites::Sprites;
use crate::widgets::theme::palette;

pub enum Exit {
    Back,
    /// The first chapter is done.
    RealGame,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Which {
    Bundled(usize),
    Daily(Date),
}

pub struct Puzzles {
    scorecard: Scorecard,
    /// The desk's count of returns to the window, when the scorecard was last read.
    read_at: u64,
    list: PuzzleList,
    pictures: HashMap<usize, (GameState, Sprites<TileLook>)>,
    daily: Option<Job<(Date, Puzzle)>>,
    solving: Option<(Which, Solving)>,
}

impl Puzzles {
    /// At the chapter of the first unsolved puzzle.
    pub fn new(desk: &mut Desk) -> Self {
        let headings = Chapter::ALL.map(|chapter| Heading { name: chapter.name(), teaches: chapter.teaches() });
        let entry = |puzzle: &Puzzle| Entry {
            id: puzzle.about.id.clone(),
            chapter: puzzle.about.chapter as usize,
            title: puzzle.about.title.clone(),
            goal: puzzle.goal(),
            grade: puzzle.about.lesson.is_none().then_some(puzzle.about.grade),
        };
        let mut puzzles = Self {
            scorecard: read_scorecard(GAME, desk),
            read_at: desk.returns(),
            list: PuzzleList::new("Puzzles", headings.into(), BUNDLED.iter().map(entry).collect()),
            pictures: HashMap::new(),
            daily: None,
            solving: None,
        };
        let next = puzzles.list.next_unsolved(None, &puzzles.scorecard);
        puzzles.list.chapter = next.map_or(0, |index| BUNDLED[index].about.chapter as usize);
        puzzles
    }

    /// At the first unsolved puzzle of the first chapter, or else at its start.
    pub fn for_newcomer(desk: &mut Desk) -> Self {
        let mut puzzles = Self::new(desk);
        let next = puzzles.list.next_unsolved(None, &puzzles.scorecard);
        puzzles.open(next.filter(|&index| BUNDLED[index].about.chapter == Chapter::FirstSteps).unwrap_or(0));
        puzzles
    }

    pub fn race(&self) -> Option<&Race> {
        self.solving.as_ref().map(|(_, solving)| &solving.race)
    }

    pub fn race_mut(&mut self) -> Option<&mut Race> {
        self.solving.as_mut().map(|(_, solving)| &mut solving.race)
    }

    fn open(&mut self, index: usize) {
        self.daily = None;
        self.list.chapter = BUNDLED[index].about.chapter as usize;
        self.solving = Some((Which::Bundled(index), Solving::new(BUNDLED[index].clone())));
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Exit> {
        if let Some((date, puzzle)) = desk.collect(&mut self.daily) {
            self.solving = Some((Which::Daily(date), Solving::new(puzzle)));
        }
        let Some((which, solving)) = &mut self.solving else { return self.show_list(ui, desk) };
        let which = *which;
        let is_last_lesson = matches!(which, Which::Bundled(index) if is_last_lesson(index));
        let (place, onward) = match which {
            Which::Bundled(index) => (self.list.place_of(index), if is_last_lesson { "Play a game" } else { "Next" }),
            Which::Daily(date) => (format!("Today's puzzle · streak {}", self.scorecard.streak(date)), "Next"),
        };
        let next = match (solving.show(ui, [&place, onward], &mut self.scorecard, desk)?, which) {
            (puzzle_guide::Request::Next, _) if is_last_lesson => return Some(Exit::RealGame),
            (puzzle_guide::Request::Next | puzzle_guide::Request::Skip, Which::Bundled(index)) => {
                Some(index + 1).filter(|&next| next < BUNDLED.len())
            }
            (puzzle_guide::Request::Next, Which::Daily(_)) => self.list.next_unsolved(None, &self.scorecard),
            _ => None,
        };
        match next {
            Some(index) => self.open(index),
            None => self.solving = None,
        }
        None
    }

    fn show_list(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Exit> {
        if std::mem::replace(&mut self.read_at, desk.returns()) != desk.returns() {
            // A fault in reading has been told of already.
            let _ = self.scorecard.read();
        }
        let colours = palette(ui);
        let date = today();
        let request = self.list.show(ui, &self.scorecard, Some(date), |index, painter, rect| {
            let staged = || (BUNDLED[index].question.game(), Sprites::default());
            let (game, sprites) = self.pictures.entry(index).or_insert_with(staged);
            game_thumbnail(painter, rect, game, sprites, colours);
        });
        match request? {
            puzzle_list::Request::Open(index) => self.open(index),
            puzzle_list::Request::Today => self.daily = Some(desk.spawn(move |_| (date, mining::daily(date)))),
            puzzle_list::Request::Leave => return Some(Exit::Back),
        }
        ui.ctx().request_repaint();
        None
    }
}

fn is_last_lesson(index: usize) -> bool {
    BUNDLED.iter().rposition(|puzzle| puzzle.about.chapter == Chapter::FirstSteps) == Some(index)
}
