//! What the home screen offers, and where each of its choices leads.

use egui::Ui;

use super::puzzles::Puzzles;
use super::{Page, Request, RoboRace};
use crate::app::Race;
use crate::race::puzzles::BUNDLED;
use crate::race::view::new_game::NewGameForm;
use crate::rules::Preset;
use crate::widgets::desk::Desk;
use crate::window::home::{Choice, Offer};
use crate::window::showing::Showing;

impl RoboRace {
    pub(super) fn show_home(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.returns_to = Page::Home;
        let setup = self.form.setup();
        let is_new_here = NewGameForm::remembered_map(&desk.settings).is_none();
        let unfinished = self.game.get().map(Race::scene).filter(|_| self.unfinished().is_some());
        let offer = if let Some(scene) = unfinished {
            let [one, two] = scene.setup().names();
            let place = format!("{}, turn {}", scene.setup().map.name, scene.game.turn().max(1));
            let lines = [format!("{one} against {two}"), place];
            Offer { choice: Choice::Continue, title: "Continue", lines, game: scene.game }
        } else if is_new_here {
            let game = self.next_game.get_or_insert_with(|| BUNDLED[2].question.game());
            let lines = ["Learn to race by playing".to_owned(), "Seven small boards, one idea each".to_owned()];
            Offer { choice: Choice::FirstSteps, title: "New here?", lines, game }
        } else {
            let [one, two] = setup.names();
            let rules = Preset::of(setup.rules).map_or("House", Preset::name);
            let lines = [format!("{one} against {two}"), format!("{}, {rules} rules", setup.map.name)];
            let game = self.next_game.get_or_insert_with(|| setup.start());
            Offer { choice: Choice::PlayAgain, title: "Play again", lines, game }
        };
        if let Some(choice) = self.home.show(ui, &offer) {
            self.next_game = None;
            self.follow(choice, desk);
        }
    }

    fn follow(&mut self, choice: Choice, desk: &mut Desk) {
        match choice {
            Choice::Continue => self.page = Page::Game,
            Choice::PlayAgain => self.start_from_form(desk),
            Choice::PlayComputer => {
                self.form.seat_one_person();
                self.go_to_form(desk);
            }
            Choice::TwoPlayers => {
                self.form.seat_two_people();
                self.go_to_form(desk);
            }
            Choice::FirstSteps => self.page = Page::Puzzles(Box::new(Puzzles::for_newcomer(desk))),
            Choice::Puzzles => self.page = Page::Puzzles(Box::new(Puzzles::new(desk))),
            Choice::LabTools => self.page = Page::LabTools,
            Choice::Editor => self.request = Some(Request::Show(Showing::Editor)),
            Choice::RoboGame => self.request = Some(Request::Show(Showing::RoboGame)),
            Choice::Dastan => self.request = Some(Request::Show(Showing::Dastan)),
            Choice::MyGames => self.request = Some(Request::Show(Showing::MyGames)),
        }
    }
}
