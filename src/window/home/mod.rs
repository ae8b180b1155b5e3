//! The home screen: what it offers first, and where each of its choices leads.

mod page;

use egui::Ui;

use page::{Choice, Offer};

use super::place::Place;
use crate::app::{Page, RoboRace};
use crate::common::words::list;
use crate::race::cups::{self, Cabinet};
use crate::race::files::named::Named;
use crate::race::files::record::Record;
use crate::race::look;
use crate::race::maps::bundled::MAPS;
use crate::race::puzzles::BUNDLED;
use crate::race::view::new_game::{Mode, NewGameForm};
use crate::race::view::tiles::game_picture;
use crate::rules::{Board, Preset};
use crate::widgets::desk::Desk;
use crate::widgets::pen::Pen;

/// The large card, and the two under it.
const MOST_OFFERS: usize = 3;

pub struct HomeScreen {
    backdrop: Named<Board>,
    /// The likeliest first. A cup follows them, once the trophies have been counted.
    offers: Vec<Offer>,
}

impl Default for HomeScreen {
    fn default() -> Self {
        Self { backdrop: MAPS[0].load(), offers: Vec::new() }
    }
}

impl HomeScreen {
    pub fn refresh(&mut self, roborace: &mut RoboRace, desk: &mut Desk) {
        roborace.resume(&desk.storage);
        roborace.cups.refresh(desk);
        self.offers = Vec::from_iter(roborace.unfinished().map(continuation));
        roborace.form.update_kept_maps();
        self.offers.push(quick_race(&roborace.form));
        if self.offers.len() + 1 < MOST_OFFERS && roborace.has_lessons_left(desk) {
            self.offers.push(lessons());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, roborace: &mut RoboRace, desk: &mut Desk) -> Option<Place> {
        let mut cup = roborace.cups.cabinet().and_then(next_cup);
        let offers = self.offers.iter_mut().chain(&mut cup).collect();
        let page = match page::show(ui, &self.backdrop.value, offers)? {
            Choice::RoboGame => return Some(Place::NEW_MATCH),
            Choice::Dastan => return Some(Place::NEW_DASTAN),
            Choice::MyGames => return Some(Place::MyGames),
            Choice::Continue => Page::Game,
            Choice::QuickRace => {
                roborace.form.fill_in_quick_race();
                roborace.start_from_form(&mut desk.storage)
            }
            Choice::Computer => {
                roborace.form.switch_to(Mode::Computer);
                Page::NewGame
            }
            Choice::Friends => {
                roborace.form.switch_to_friends();
                Page::NewGame
            }
            Choice::NextCup => {
                roborace.cups.choose(None);
                Page::Cups
            }
            Choice::Cups => Page::Cups,
            Choice::FirstSteps => roborace.first_steps(desk),
            Choice::Puzzles => Page::Puzzles,
            Choice::LabTools => Page::LabTools,
        };
        Some(Place::RoboRace(page))
    }
}

fn continuation(record: &Record) -> Offer {
    let game = record.history.current().clone();
    let place = format!("{}, turn {}", record.setup.map.name, game.turn().max(1));
    let detail = record.score().map_or(place.clone(), |score| format!("{score} · {place}"));
    let line = record.setup.opponents();
    Offer { choice: Choice::Continue, title: "Continue".to_owned(), line, detail, picture: game_picture(game) }
}

fn quick_race(form: &NewGameForm) -> Offer {
    let setup = form.quick_setup();
    let (title, line) = match setup.seats.iter().find_map(|seat| seat.computer()) {
        Some(level) if !form.has_raced() => ("Race now", format!("You against the {level} computer")),
        _ => ("Play again", setup.opponents()),
    };
    let detail = format!("{}, {} rules", setup.map.name, Preset::name_for(setup.rules));
    Offer { choice: Choice::QuickRace, title: title.to_owned(), line, detail, picture: game_picture(setup.start()) }
}

fn lessons() -> Offer {
    Offer {
        choice: Choice::FirstSteps,
        title: "New here?".to_owned(),
        line: "Learn by playing".to_owned(),
        detail: "Nine small boards".to_owned(),
        picture: game_picture(BUNDLED[2].question.game()),
    }
}

fn next_cup(cabinet: &Cabinet) -> Option<Offer> {
    let cups::Place { cup, trophy, .. } = cabinet.suggestion()?;
    let rivals: Vec<&str> = cup.rivals.iter().map(|seat| seat.name.as_str()).collect();
    let layers = look::trophy(trophy.or(Some(cups::Trophy::PLAIN_GOLD)));
    Some(Offer {
        choice: Choice::NextCup,
        title: format!("Next: {}", cup.name),
        line: format!("Against {}", list(&rivals)),
        detail: format!("{} races", cup.maps.len()),
        picture: Box::new(move |ui, rect| Pen::new(ui.painter(), rect).layers(&layers)),
    })
}
