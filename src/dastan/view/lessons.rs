//! Dastan's lessons, as the puzzle book needs them.

use super::play::Play;
use super::thumbnail;
use crate::common::job::Keyed;
use crate::common::words::capitalised;
use crate::dastan::lessons::{GAME, LESSONS, Lesson, SOLVER};
use crate::dastan::narration;
use crate::dastan::rules::{Game, Step};
use crate::play::strength::Strength;
use crate::play::table::Table;
use crate::widgets::controls::Picture;
use crate::widgets::puzzle_book::{About, Chapter, Puzzle};
use crate::widgets::table_page::TablePage;

impl Puzzle for Lesson {
    type View = Play;

    const BOOK_TITLE: &str = "Dastan lessons";
    const GAME: &str = GAME;
    const STAND_IN: Strength = Strength::Medium;

    fn chapters() -> Vec<Chapter> {
        vec![
            Chapter { name: "The game", teaches: "The queue, the offer, Kotlas and scoring." },
            Chapter { name: "The extensions", teaches: "One position for each, to show what it does." },
        ]
    }

    fn all() -> &'static [Self] {
        &LESSONS
    }

    fn about(&self) -> About {
        let Self { id, title, task, idea, moral, chapter, .. } = self.clone();
        About { id, chapter: chapter as usize, title, goal: self.goal_in_words(), grade: None, task, idea, moral }
    }

    fn picture(&self) -> Picture {
        thumbnail::of(*self.record().position())
    }

    fn set_out(&self) -> TablePage<Play> {
        let goal = self.goal();
        let mut table = Table::new(self.record(), goal.computer());
        table.ends_early_when = Some(Box::new(move |game| goal.verdict(game).is_some()));
        TablePage::with_view(table, Play::default())
    }

    fn allows(&self, _: &Play, game: &Game, step: &Step) -> bool {
        match *step {
            Step::Action(action) => self.goal().allows(game, action),
            Step::Chance(_) => true,
        }
    }

    fn show_move(&self, page: &mut TablePage<Play>) -> Option<String> {
        let action = self.goal().right_actions(page.table.history().current()).next()?;
        page.view.hint = Keyed::answered(page.table.revision(), vec![action]);
        Some(format!("{}.", capitalised(&narration::plan(&[action], true))))
    }

    fn why_it_fails(&self, page: &TablePage<Play>, _: usize) -> String {
        let score = page.record().position().scores()[SOLVER];
        narration::ending(page.record())
            .unwrap_or_else(|| format!("That leaves you on {score} points, and the game goes on."))
    }
}
