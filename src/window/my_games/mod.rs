//! My games: every game played and every map made, as pictures, and the record against each computer.

mod item;
mod rows;
mod section;

use std::path::PathBuf;

use egui::{Align, Layout, RichText, Ui};

use rows::{Rows, Wish};
pub use section::take_in_old_autosaves;
use section::{SECTIONS, Section};

use super::showing::Showing;
use crate::common::job::Query;
use crate::common::text::file_stem;
use crate::common::words::capitalised;
use crate::play::results::Results;
use crate::play::strength::Strength;
use crate::store::home::shortened;
use crate::store::shelf::Entry;
use crate::widgets::confirm::Confirm;
use crate::widgets::controls::note;
use crate::widgets::desk::Desk;
use crate::widgets::frame;
use crate::widgets::screen::Screen;
use crate::widgets::theme::{self, palette};

pub enum Request {
    Open(PathBuf),
    Review(PathBuf),
    Delete(PathBuf),
    /// A race against the computer at that level.
    Challenge(Strength),
    Leave,
}

/// What is known of one section. The list comes at once, and the record when every file has been read.
struct Listing {
    entries: Query<Vec<Entry>>,
    results: Query<Results>,
    rows: Rows,
}

impl Listing {
    fn start(section: &Section, desk: &Desk) -> Self {
        let shelf = desk.shelf(section.kind);
        let counted = shelf.clone();
        let bout = section.bout;
        let mut results = Query::default();
        if section.has_computer() {
            results = Query::asked(desk.spawn(move |progress| {
                let entries = counted.entries().into_iter().take_while(|_| !progress.is_cancelled());
                Results { bouts: entries.filter_map(|entry| bout(&entry.path)).collect() }
            }));
        }
        Self { entries: Query::asked(desk.spawn(move |_| shelf.entries())), results, rows: Rows::default() }
    }
}

#[derive(Default)]
pub struct MyGames {
    section: usize,
    listing: Option<Listing>,
    deleting: Confirm<PathBuf>,
    request: Option<Request>,
}

impl MyGames {
    /// At the section that belongs to that screen.
    pub fn at(screen: Showing) -> Self {
        Self { section: SECTIONS.iter().position(|section| section.screen == screen).unwrap_or(0), ..Self::default() }
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    pub fn reread(&mut self) {
        self.listing = None;
    }

    fn show_sections(&mut self, ui: &mut Ui) {
        for (index, section) in SECTIONS.iter().enumerate() {
            if ui.selectable_value(&mut self.section, index, section.name).changed() {
                self.reread();
            }
        }
        if ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Back")).inner.clicked() {
            self.request = Some(Request::Leave);
        }
    }

    fn show_section(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let section = &SECTIONS[self.section];
        let listing = self.listing.get_or_insert_with(|| Listing::start(section, desk));
        desk.unless_crashed(listing.entries.poll());
        desk.unless_crashed(listing.results.poll());
        if section.has_computer() {
            let challenge = ui.horizontal(|ui| show_results(ui, listing.results.answer(), section)).inner;
            self.request = self.request.take().or(challenge.map(Request::Challenge));
        }
        note(ui, format!("These are ordinary files, in {}", shortened(desk.shelf(section.kind).folder())));
        let Some(entries) = listing.entries.answer() else { return };
        if entries.is_empty() {
            ui.weak("Nothing is here yet. What you play or draw is put here by itself.");
        }
        match listing.rows.show(ui, entries, section, desk) {
            Some((Wish::Open, path)) => self.request = Some(Request::Open(path)),
            Some((Wish::Review, path)) => self.request = Some(Request::Review(path)),
            Some((Wish::Delete, path)) => {
                self.deleting.ask(format!("Delete {}?", file_stem(&path)), "This cannot be undone.", "Delete it", path);
            }
            None => {}
        }
    }
}

/// Gives a level that the user wants to play.
fn show_results(ui: &mut Ui, results: Option<&Results>, section: &Section) -> Option<Strength> {
    ui.set_min_height(30.0);
    let Some(results) = results else {
        ui.weak("Counting your games against the computer…");
        return None;
    };
    for level in Strength::ALL {
        let [wins, losses] = results.wins_and_losses(level);
        ui.label(RichText::new(capitalised(level.name())).font(theme::bold(14.0)));
        ui.label(format!("{wins} won, {losses} lost"))
            .accessible_name(format!("Against {level}: {wins} won, {losses} lost"));
        ui.add_space(8.0);
    }
    let next = results.next_level();
    let suggestion = RichText::new(format!("Next, play {next}")).color(palette(ui).accent);
    let chosen = ui.with_layout(Layout::right_to_left(Align::Center), |ui| match section.screen {
        Showing::RoboRace => ui.button(suggestion).clicked(),
        _ => {
            ui.label(suggestion);
            false
        }
    });
    chosen.inner.then_some(next)
}

impl Screen for MyGames {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let page = frame::form_page(ui, "My games", "Every game played and every map made. Only you delete from here.");
        frame::panel(ui, "my games", page, None, |ui| {
            ui.horizontal(|ui| self.show_sections(ui));
            ui.separator();
            self.show_section(ui, desk);
        });
        if let Some(path) = self.deleting.show(ui.ctx()) {
            self.request = Some(Request::Delete(path));
        }
    }
}
