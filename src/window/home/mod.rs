//! The home screen: what it offers first, and where each of its choices leads.

mod page;

use egui::Ui;

use page::{Choice, Offer};

use super::place::Place;
use crate::app::{Page, RoboRace};
use crate::race::files::record::Named;
use crate::race::maps::bundled::MAPS;
use crate::race::puzzles::BUNDLED;
use crate::race::view::new_game::NewGameForm;
use crate::race::view::tiles::game_picture;
use crate::rules::{Board, Preset};
use crate::store::storage::Storage;
use crate::widgets::desk::Desk;

pub struct HomeScreen {
    backdrop: Named<Board>,
    offer: Option<Offer>,
}

impl Default for HomeScreen {
    fn default() -> Self {
        Self { backdrop: MAPS[0].load(), offer: None }
    }
}

impl HomeScreen {
    pub fn refresh(&mut self, roborace: &mut RoboRace, storage: &Storage) {
        roborace.resume(storage);
        self.offer = Some(offer(roborace, storage));
    }

    pub fn show(&mut self, ui: &mut Ui, roborace: &mut RoboRace, desk: &mut Desk) -> Option<Place> {
        let page = match page::show(ui, &self.backdrop.value, self.offer.as_mut()?)? {
            Choice::RoboGame => return Some(Place::NEW_MATCH),
            Choice::Dastan => return Some(Place::NEW_DASTAN),
            Choice::MyGames => return Some(Place::MyGames),
            Choice::Continue => Page::Game,
            Choice::PlayAgain => roborace.start_from_form(&mut desk.storage),
            Choice::PlayComputer => {
                roborace.form.seats.keep_one_person();
                Page::NewGame
            }
            Choice::TwoPlayers => {
                roborace.form.seats.have_two_people();
                Page::NewGame
            }
            Choice::FirstSteps => roborace.first_steps(desk),
            Choice::Puzzles => Page::Puzzles,
            Choice::LabTools => Page::LabTools,
            Choice::Editor => roborace.editor(),
        };
        Some(Place::RoboRace(page))
    }
}

fn offer(roborace: &RoboRace, storage: &Storage) -> Offer {
    if let Some(record) = roborace.unfinished() {
        let game = record.history.current().clone();
        let place = format!("{}, turn {}", record.setup.map.name, game.turn().max(1));
        let detail = record.score().map_or(place.clone(), |score| format!("{score} · {place}"));
        return Offer {
            choice: Choice::Continue,
            title: "Continue",
            line: record.setup.opponents(),
            detail,
            picture: game_picture(game),
        };
    }
    if NewGameForm::remembered_map(&storage.settings).is_none() {
        return Offer {
            choice: Choice::FirstSteps,
            title: "New here?",
            line: "Learn to race by playing".to_owned(),
            detail: "Seven small boards, one idea each".to_owned(),
            picture: game_picture(BUNDLED[2].question.game()),
        };
    }
    let setup = roborace.form.setup();
    let detail = format!("{}, {} rules", setup.map.name, Preset::of(setup.rules).map_or("House", Preset::name));
    Offer {
        choice: Choice::PlayAgain,
        title: "Play again",
        line: setup.opponents(),
        detail,
        picture: game_picture(setup.start()),
    }
}
