//! The shelf as a list: every game played and every map made, to open or delete.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui, vec2};

use super::showing::Showing;
use crate::common::faults::Faults;
use crate::common::job::Query;
use crate::common::text::{TextFile, file_stem};
use crate::common::words::count;
use crate::race::files::record::{Named, Record};
use crate::race::view::manual;
use crate::rules::Board;
use crate::store::format::{Format, Kind};
use crate::store::home::{Home, shortened};
use crate::store::migration::shelve_autosaves;
use crate::store::safe_write::WriteError;
use crate::store::shelf::Shelf;
use crate::widgets::confirm::Confirm;
use crate::widgets::controls::note;
use crate::widgets::desk::Desk;
use crate::widgets::frame;
use crate::widgets::screen::Screen;
use crate::widgets::theme::{self, palette};
use crate::{dastan, robogame};

const ROW_HEIGHT: f32 = 46.0;

struct Section {
    name: &'static str,
    /// The screen that opens its files.
    screen: Showing,
    kind: Kind,
    summarise: fn(&Path) -> Result<String, Faults>,
    /// What its autosaves were called in releases that had no shelf.
    autosave_name: &'static str,
    shelve_autosaves: fn(&Home, &str) -> Result<(), WriteError>,
}

const SECTIONS: [Section; 4] = [
    section::<Record>("Races", Showing::RoboRace, "roborace"),
    section::<Named<Board>>("Maps", Showing::Editor, "draft"),
    section::<robogame::record::Record>("RoboGame matches", Showing::RoboGame, "robogame"),
    section::<dastan::record::Record>("Dastan games", Showing::Dastan, "dastan"),
];

const fn section<F: Format>(name: &'static str, screen: Showing, autosave_name: &'static str) -> Section {
    let summarise = |path: &Path| Ok(F::read(&TextFile::read(path)?)?.summary());
    Section { name, screen, kind: F::KIND, summarise, autosave_name, shelve_autosaves: shelve_autosaves::<F> }
}

pub fn take_in_old_autosaves(home: &Home) -> Result<(), WriteError> {
    SECTIONS.iter().try_for_each(|section| (section.shelve_autosaves)(home, section.autosave_name))
}

pub enum Request {
    Open(PathBuf),
    Delete(PathBuf),
    Leave,
}

struct Row {
    path: PathBuf,
    modified: SystemTime,
    summary: Result<String, Faults>,
}

#[derive(Default)]
pub struct ShelfScreen {
    section: usize,
    rows: Query<Vec<Row>>,
    /// Whether `rows` has been asked for, so that a failure is not met again in every frame.
    is_read: bool,
    deleting: Confirm<PathBuf>,
    request: Option<Request>,
}

impl ShelfScreen {
    /// At the section that belongs to that screen.
    pub fn at(screen: Showing) -> Self {
        Self { section: SECTIONS.iter().position(|section| section.screen == screen).unwrap_or(0), ..Self::default() }
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    pub fn reread(&mut self) {
        self.is_read = false;
    }

    fn read(&mut self, shelf: Shelf, desk: &Desk) {
        let summarise = SECTIONS[self.section].summarise;
        self.is_read = true;
        self.rows = Query::asked(desk.spawn(move |progress| {
            let entries = shelf.entries().into_iter().take_while(|_| !progress.is_cancelled());
            entries
                .map(|entry| Row { summary: summarise(&entry.path), path: entry.path, modified: entry.modified })
                .collect()
        }));
    }

    fn show_sections(&mut self, ui: &mut Ui) {
        for (index, section) in SECTIONS.iter().enumerate() {
            if ui.selectable_value(&mut self.section, index, section.name).changed() {
                self.reread();
                ui.ctx().request_repaint();
            }
        }
        if ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Back")).inner.clicked() {
            self.request = Some(Request::Leave);
        }
    }

    fn show_rows(&mut self, ui: &mut Ui) {
        let Some(rows) = self.rows.answer() else { return };
        if rows.is_empty() {
            ui.weak("Nothing is here yet. What you play or draw is put here by itself.");
        }
        ScrollArea::vertical().id_salt(self.section).auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            rows.len(),
            |ui, range| {
                for row in &rows[range] {
                    match show_row(ui, row) {
                        Some(Request::Delete(path)) => {
                            let title = format!("Delete {}?", file_stem(&path));
                            self.deleting.ask(title, "This cannot be undone.", "Delete it", path);
                        }
                        Some(request) => self.request = Some(request),
                        None => {}
                    }
                }
            },
        );
    }
}

fn show_row(ui: &mut Ui, row: &Row) -> Option<Request> {
    let title = file_stem(&row.path);
    let mut request = None;
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW_HEIGHT), Layout::right_to_left(Align::Center), |ui| {
        ui.set_height(ROW_HEIGHT);
        if ui.button("Delete").accessible_name(format!("Delete {title}")).clicked() {
            request = Some(Request::Delete(row.path.clone()));
        }
        if ui.button("Open").accessible_name(format!("Open {title}")).clicked() {
            request = Some(Request::Open(row.path.clone()));
        }
        ui.weak(age(row.modified.elapsed().unwrap_or_default()));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(4.0);
            ui.add(Label::new(RichText::new(&title).font(theme::bold(15.0))).truncate());
            let summary = match &row.summary {
                Ok(summary) => RichText::new(summary).weak(),
                Err(faults) => {
                    RichText::new(format!("Cannot be read: {}", faults.lines().join("; "))).color(palette(ui).bad)
                }
            };
            ui.add(Label::new(summary).truncate());
        });
    });
    request
}

fn age(elapsed: Duration) -> String {
    match elapsed.as_secs() as usize / 60 {
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{} ago", count(minutes, "minute")),
        minutes @ ..2880 => format!("{} ago", count(minutes / 60, "hour")),
        minutes => format!("{} ago", count(minutes / 1440, "day")),
    }
}

impl Screen for ShelfScreen {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let shelf = desk.shelf(SECTIONS[self.section].kind);
        if !self.is_read {
            self.read(shelf.clone(), desk);
        }
        desk.unless_crashed(self.rows.poll());
        let page = frame::form_page(ui, "Shelf", "Every game played and every map made. Only you delete from it.");
        frame::panel(ui, "shelf", page, None, |ui| {
            ui.horizontal(|ui| self.show_sections(ui));
            note(ui, format!("These are ordinary files, in {}", shortened(shelf.folder())));
            ui.separator();
            self.show_rows(ui);
        });
        if let Some(path) = self.deleting.show(ui.ctx()) {
            self.request = Some(Request::Delete(path));
        }
    }

    fn rules(&self, ui: &mut Ui) {
        manual::rules(ui);
    }
}
