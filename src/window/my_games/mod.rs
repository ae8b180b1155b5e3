//! My games: every game played and every map made, as pictures, and the record against each computer.

mod item;
mod rows;
mod section;

use std::path::PathBuf;

use egui::{Align, Layout, RichText, Ui};
use strum::IntoEnumIterator;

use rows::{Rows, Wish};
pub use section::take_in_old_autosaves;
use section::{SECTIONS, Section};

use super::place::Place;
use crate::common::job::Query;
use crate::common::text::file_stem;
use crate::common::words::capitalised;
use crate::play::results::Results;
use crate::play::strength::Strength;
use crate::store::home::shortened;
use crate::store::shelf::{Entry, Shelf};
use crate::widgets::controls::note;
use crate::widgets::desk::Desk;
use crate::widgets::dialogs::Confirm;
use crate::widgets::frame;
use crate::widgets::theme::{BUTTON, GAP, Text, palette};

pub enum Request {
    Open(PathBuf),
    Review(PathBuf),
    Delete(PathBuf),
    /// A race against the computer at that level.
    Challenge(Strength),
    Back,
}

/// What is known of one section. The list comes at once, and the record when every file has been read.
#[derive(Default)]
struct Listing {
    entries: Query<Vec<Entry>>,
    results: Query<Results>,
    rows: Rows,
}

#[derive(Default)]
pub struct MyGames {
    section: usize,
    listing: Listing,
    deleting: Confirm<PathBuf>,
}

impl MyGames {
    /// Shows the section that has what is made on that screen, or else what is made in its game.
    pub fn turn_to(&mut self, place: Place) {
        let own = SECTIONS.iter().position(|section| section.place == place);
        let of_game = SECTIONS.iter().position(|section| section.place.front_door() == place.front_door());
        self.section = own.or(of_game).unwrap_or(0);
    }

    pub fn refresh(&mut self) {
        self.listing = Listing::default();
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) -> Option<Request> {
        let page = frame::form(ui, "My games", "Every game played and every map made. Only you delete from here.");
        let request = page.panel().fill(|ui| {
            let goes_back = ui.horizontal(|ui| self.show_sections(ui)).inner;
            ui.separator();
            self.show_section(ui, desk).or(goes_back.then_some(Request::Back))
        });
        self.deleting.show(ui.ctx()).map(Request::Delete).or(request)
    }

    /// True if Back was clicked.
    fn show_sections(&mut self, ui: &mut Ui) -> bool {
        for (index, section) in SECTIONS.iter().enumerate() {
            if ui.selectable_value(&mut self.section, index, section.name).changed() {
                self.refresh();
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Back")).inner.clicked()
    }

    fn show_section(&mut self, ui: &mut Ui, desk: &Desk) -> Option<Request> {
        let section = &SECTIONS[self.section];
        let Listing { entries, results, rows } = &mut self.listing;
        let shelf = Shelf::new(&desk.storage.home, section.kind);
        let listed = shelf.clone();
        entries.follow((), || desk.tasks.spawn(move |_| listed.entries()));
        let mut challenge = None;
        if matches!(section.place, Place::RACE | Place::DASTAN) {
            let counted = shelf.clone();
            results.follow((), || desk.tasks.spawn(move |progress| section.results(&counted, progress)));
            challenge = ui.horizontal(|ui| show_results(ui, results.latest(), section)).inner;
        }
        note(ui, format!("These are ordinary files, in {}", shortened(shelf.folder())));
        let entries = entries.latest()?;
        if entries.is_empty() {
            ui.weak("Nothing is here yet. What you play or draw is put here by itself.");
        }
        match rows.show(ui, entries, section, &desk.tasks) {
            Some((Wish::Open, path)) => Some(Request::Open(path)),
            Some((Wish::Review, path)) => Some(Request::Review(path)),
            Some((Wish::Delete, path)) => {
                self.deleting.ask(format!("Delete {}?", file_stem(&path)), "This cannot be undone.", "Delete it", path);
                None
            }
            None => challenge.map(Request::Challenge),
        }
    }
}

/// Gives a level that the user wants to play.
fn show_results(ui: &mut Ui, results: Option<&Results>, section: &Section) -> Option<Strength> {
    ui.set_min_height(BUTTON);
    let Some(results) = results else {
        ui.weak("Counting your games against the computer…");
        return None;
    };
    for level in Strength::iter() {
        let tally = format!("{} won, {} lost", results.wins(level), results.losses(level));
        ui.label(Text::Strong.of(capitalised(level.name())));
        ui.label(&tally).accessible_name(format!("Against {level}: {tally}"));
        ui.add_space(GAP);
    }
    let next = results.next_level();
    let suggestion = RichText::new(format!("Next, play {next}")).color(palette(ui).accent);
    let shown = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if section.place == Place::RACE { ui.button(suggestion) } else { ui.label(suggestion) }
    });
    shown.inner.clicked().then_some(next)
}
