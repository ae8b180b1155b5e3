//! RoboRace's puzzles, as the puzzle book needs them. The solver plays the whole line against the best defence.

use jiff::civil::Date;
use strum::IntoEnumIterator;

use super::Race;
use crate::common::words::count;
use crate::play::strength::Strength;
use crate::race::computer::advice::Hint;
use crate::race::narration;
use crate::race::puzzles::{BUNDLED, Chapter, GAME, Puzzle, mining};
use crate::race::view::tiles::game_picture;
use crate::rules::{GameState, Step};
use crate::widgets::controls::Picture;
use crate::widgets::puzzle_book::{self, About};
use crate::widgets::table_page::TablePage;

impl puzzle_book::Puzzle for Puzzle {
    type View = Race;

    const BOOK_TITLE: &str = "Puzzles";
    const GAME: &str = GAME;
    const STAND_IN: Strength = Strength::Hard;
    const DAILY: Option<fn(Date) -> Self> = Some(mining::daily);

    fn chapters() -> Vec<puzzle_book::Chapter> {
        Chapter::iter()
            .map(|chapter| puzzle_book::Chapter { name: chapter.name(), teaches: chapter.teaches() })
            .collect()
    }

    fn all() -> &'static [Self] {
        &BUNDLED
    }

    fn about(&self) -> About {
        let is_lesson = self.about.lesson.is_some();
        About {
            id: self.about.id.clone(),
            chapter: self.about.chapter as usize,
            title: self.about.title.clone(),
            // Only a lesson's title does not say the aim already.
            goal: if is_lesson { self.goal() } else { count(self.question.rounds_left.into(), "round") },
            grade: if is_lesson { None } else { Some(self.about.grade) },
            task: self.task(),
            idea: self.about.idea.clone(),
            moral: self.moral().to_owned(),
        }
    }

    fn picture(&self) -> Picture {
        game_picture(self.question.game())
    }

    fn set_out(&self) -> TablePage<Race> {
        let mut record = self.record();
        if let Some(lead) = self.question.lead(record.history.start()) {
            record.history.push(lead).expect("the led card is in the hand");
        }
        TablePage::new(record)
    }

    fn allows(&self, race: &Race, game: &GameState, step: &Step) -> bool {
        self.about.aim.allows(&race.brain, game, step)
    }

    fn show_move(&self, page: &mut TablePage<Race>) -> Option<String> {
        let player = page.table.person()?;
        let race = &mut page.view;
        let index = race.brain.surest_card(&race.game);
        let why = format!("Play {}.", race.game.hand(player)[index]);
        let line = race.game.preview(index).into_iter().collect();
        race.page.show_hint(Hint { cards: [index].into_iter().collect(), line, why: why.clone() });
        Some(why)
    }

    fn why_it_fails(page: &TablePage<Race>, moment: usize) -> String {
        let record = page.record();
        let ending = match record.outcome() {
            Some(outcome) => narration::verdict(outcome, record.setup.names()),
            None => "The cards run out, and you have not won.".to_owned(),
        };
        match record.history.steps()[moment] {
            Step::Play { card, .. } => format!("{} fails. {ending}", page.view.game.card(card)),
            _ => ending,
        }
    }
}
